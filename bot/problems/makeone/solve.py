"""The fewest steps from N down to 1, from a table of the same answer for every smaller number."""

from collections.abc import Callable
from typing import NamedTuple

MOST = 1_000_000


class Start(NamedTuple):
    n: int


class Descent(NamedTuple):
    table: bytearray
    """`table[i]` is the fewest steps from i. Two steps always halve i, so it fits in a byte."""
    path: list[int]

    @property
    def steps(self) -> int:
        return len(self.path) - 1


def moves(number: int) -> dict[str, int]:
    """Where each allowed step leads, the division by 3 first and the subtraction last."""
    divisions = {f"/{by}": number // by for by in (3, 2) if number % by == 0}
    return divisions | {"-1": number - 1}


def fill(n: int) -> bytearray:
    table = bytearray(n + 1)
    for i in range(2, n + 1):
        best = table[i - 1]
        if i % 2 == 0 and table[i // 2] < best:
            best = table[i // 2]
        if i % 3 == 0 and table[i // 3] < best:
            best = table[i // 3]
        table[i] = best + 1
    return table


def follow(n: int, choose: Callable[[list[int]], int]) -> list[int]:
    """The path to 1 when `choose` picks from each number's moves."""
    path = [n]
    while path[-1] > 1:
        path.append(choose(list(moves(path[-1]).values())))
    return path


def descend(start: Start) -> Descent:
    table = fill(start.n)
    return Descent(table, follow(start.n, lambda options: min(options, key=table.__getitem__)))


def greedy(n: int) -> list[int]:
    """Always to the smallest number within reach."""
    return follow(n, min)
