"""The layers of the search as a tree, with the shortest path running down it."""

from collections.abc import Sequence

from bot.i18n import catalogue
from bot.pictures.canvas import MARGIN, WIDTH, Canvas, Picture, text_width
from bot.pictures.palette import BLUE, GREEN, LINE, MUTED
from bot.pictures.shapes import Cell, strip
from bot.problems.chase.solve import Chase, Search, move_between
from bot.problems.steps import abridged

_ = catalogue(__file__)

_ROW = 70
_HEIGHT = 38
_TOP = 40
_LEFT = MARGIN + 76


def draw_layers(chase: Chase, found: Search) -> Picture:
    depths = abridged(range(found.moves + 1), 4, 3)
    canvas = Canvas(max(100, 2 * _TOP + _ROW * (len(depths) - 1)))
    above: dict[int, float] = {}
    for row, depth in enumerate(depths):
        y = _TOP + _ROW * row
        if depth is None:
            canvas.ellipsis((_LEFT + WIDTH - MARGIN) / 2, y, BLUE, upright=True)
            above = {}
            continue
        canvas.text(MARGIN - 8, y, f"d={depth}", 22, MUTED, "left", room=_LEFT - MARGIN + 6)
        places = _layer(canvas, y, found, depth)
        _links(canvas, y, places, above, found)
        if above:
            move = move_between(found.path[depth - 1], found.path[depth])
            canvas.text(_LEFT - 16, y - _ROW / 2, move, 24, BLUE, "right")
        above = places
    caption = _(
        "Each row is a layer: the positions first reached in d moves, each joined to the one "
        "that found it. The shortest path is in blue, with its moves on the left. It starts at "
        "{start} and ends at {target}, which is green. Dots, if any, stand for what is left out.",
        start=chase.start,
        target=chase.target,
    )
    return Picture(canvas, caption)


def _layer(canvas: Canvas, y: float, found: Search, depth: int) -> dict[int, float]:
    """Draws the part of a layer around the path. Returns where each position is."""
    positions, on_path = found.layer(depth), found.path[depth]
    pitch = max(52, text_width(str(max(positions)), 26) + 16)
    shown = _around(positions, positions.index(on_path), int((WIDTH - MARGIN - _LEFT) // pitch))
    marked = Cell(on_path, GREEN if depth == found.moves else BLUE, "solid")
    cells = [None if p is None else marked if p == on_path else Cell(p) for p in shown]
    centres = strip(canvas, y, cells, _HEIGHT, _LEFT, widest=pitch + 20)
    return {p: x for p, x in zip(shown, centres, strict=True) if p is not None}


def _around(positions: Sequence[int], index: int, room: int) -> list[int | None]:
    first = max(0, min(index - room // 2, len(positions) - room))
    shown: list[int | None] = list(positions[first : first + room])
    if first > 0:
        shown[0] = None
    if first + room < len(positions):
        shown[-1] = None
    return shown


def _links(
    canvas: Canvas, y: float, places: dict[int, float], above: dict[int, float], found: Search
) -> None:
    links = [p for p in places if found.parent[p] in above]
    for on_path in (False, True):  # the path goes on top
        for position in links:
            if (position == found.path[found.distance[position]]) == on_path:
                parent = (above[found.parent[position]], y - _ROW + _HEIGHT / 2)
                ends = [parent, (places[position], y - _HEIGHT / 2)]
                canvas.line(ends, BLUE if on_path else LINE, 4 if on_path else 2)
