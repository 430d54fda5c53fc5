"""The fewest moves of −1, +1 and ×2 between two positions, by breadth-first search."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

FARTHEST = 100_000
MOVES = ("-1", "+1", "x2")
UNSEEN = -1


class Chase(NamedTuple):
    start: int
    target: int


class Search(NamedTuple):
    """A search that ran until the target came to the front of the queue."""

    found: Sequence[int]
    """Every position that entered the queue, in that order."""
    distance: Sequence[int]
    parent: Sequence[int]
    path: list[int]

    @property
    def moves(self) -> int:
        return len(self.path) - 1

    def layer(self, depth: int) -> Sequence[int]:
        """The positions at a distance, in the queue's order. Whole up to the target's distance."""
        key = self.distance.__getitem__
        first = bisect_left(self.found, depth, key=key)
        return self.found[first : bisect_right(self.found, depth, key=key)]


def neighbours(position: int) -> tuple[int, int, int]:
    return position - 1, position + 1, position * 2


def move_between(position: int, to: int) -> str:
    return MOVES[neighbours(position).index(to)]


def ceiling(chase: Chase) -> int:
    """No shortest path goes higher: stepping back before a doubling beats two steps after it."""
    return max(chase.start, chase.target + 1)


def search(chase: Chase, highest: int | None = None) -> Search:
    start, target = chase
    highest = ceiling(chase) if highest is None else highest
    distance = array("i", [UNSEEN]) * (highest + 1)
    parent = distance[:]
    distance[start] = 0
    found = array("i", [start])
    for position in found:  # it grows as it is read, which makes it the queue
        if position == target:
            break
        for to in neighbours(position):
            if 0 <= to <= highest and distance[to] == UNSEEN:
                distance[to], parent[to] = distance[position] + 1, position
                found.append(to)
    path = [target]
    while path[-1] != start:
        path.append(parent[path[-1]])
    return Search(found, distance, parent, path[::-1])


def fewest(start: int, target: int) -> int:
    """The answer from halving the target, for those who need many answers and no path."""
    if target <= start:
        return start - target
    if target == 1:
        return 1
    if target % 2:
        return 1 + min(fewest(start, target - 1), fewest(start, target + 1))
    return min(target - start, 1 + fewest(start, target // 2))
