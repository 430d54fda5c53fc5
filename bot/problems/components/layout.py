"""Where each component goes: its vertices on a ring, and the rings packed in rows."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.pictures.canvas import WIDTH, Point
from bot.problems.components.solve import Components, Forest, Pair

VERTEX_RADIUS = 23
_PITCH = 68
_PADDING = VERTEX_RADIUS + 12
_GAP = 10
_TALLEST = 680
_MOST_PANELS = 18
_MOST_WHOLE, _MOST_IN_SMALL_GRAPH = 12, 20
_PART = 9


class Panel(NamedTuple):
    """One component in a box: the vertices on its ring, and how many are left out."""

    ring: list[int]
    hidden: int
    centre: Point = (0, 0)

    @property
    def radius(self) -> float:
        count = len(self.ring)
        if count == 1:
            return 0
        return max(_PITCH / 2 / math.sin(math.pi / count), min(96, 20 * count))

    @property
    def height(self) -> float:
        return 2 * (self.radius + _PADDING)

    @property
    def width(self) -> float:
        return 2 * _PADDING if len(self.ring) == 2 else self.height

    def places(self) -> dict[int, Point]:
        x, y = self.centre
        turn = math.tau / len(self.ring)
        return {
            vertex: (x + self.radius * math.sin(turn * i), y - self.radius * math.cos(turn * i))
            for i, vertex in enumerate(self.ring)
        }


def arrange(groups: Components, forest: Forest, joins: Iterable[Pair]) -> tuple[list[Panel], float]:
    """Panels for as many of the largest components as fit, and the height that they take."""
    tree = defaultdict(list)
    for u, v in joins:
        tree[u].append(v)
        tree[v].append(u)
    most_whole = _MOST_IN_SMALL_GRAPH if len(tree) <= _MOST_IN_SMALL_GRAPH else _MOST_WHOLE

    rows: list[list[Panel]] = [[]]
    for group in sorted(groups, key=len, reverse=True)[:_MOST_PANELS]:
        count = len(group) if len(group) <= most_whole else _PART
        ring = _walk(tree, forest.find(group[0]), count)
        panel = Panel(ring, len(group) - len(ring))
        if _width([*rows[-1], panel]) > WIDTH - 2 * _GAP:
            rows.append([])
        rows[-1].append(panel)

    placed: list[Panel] = []
    top: float = _GAP
    for row in rows:
        height, left = max(panel.height for panel in row), (WIDTH - _width(row)) / 2
        if placed and top + height > _TALLEST:
            break
        for panel in row:
            placed.append(panel._replace(centre=(left + panel.width / 2, top + height / 2)))
            left += panel.width + _GAP
        top += height + _GAP
    return placed, top


def _width(row: Sequence[Panel]) -> float:
    return sum(panel.width + _GAP for panel in row) - _GAP


def _walk(tree: Mapping[int, list[int]], start: int, count: int) -> list[int]:
    """Depth first: any first few are connected, and on a ring the tree's edges never cross."""
    ring: list[int] = []
    stack = [start]
    while len(ring) < count:
        ring.append(stack.pop())
        stack += [vertex for vertex in reversed(tree[ring[-1]]) if vertex not in ring]
    return ring
