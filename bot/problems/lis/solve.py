"""The longest strictly increasing subsequence, in O(N log N). Positions count from 0 here."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

Search = Callable[[list[int], int], int]


class Row(NamedTuple):
    numbers: tuple[int, ...]


class Longest(NamedTuple):
    table: list[int]
    """For each position, the length of the longest increasing subsequence that ends there."""
    positions: list[int]
    """Where the numbers of one longest subsequence stand."""


def placements(
    numbers: Sequence[int], tails: list[int], search: Search = bisect_left
) -> Iterator[int]:
    """Put each number into `tails`, and yield the length of the subsequence that it ends."""
    for number in numbers:
        slot = search(tails, number)
        if slot == len(tails):
            tails.append(number)
        else:
            tails[slot] = number
        yield slot + 1


def table_of(numbers: Sequence[int], search: Search = bisect_left) -> list[int]:
    return list(placements(numbers, [], search))


def tails_of(numbers: Sequence[int], search: Search = bisect_left) -> list[int]:
    """For each length, the smallest number that ends an increasing subsequence of that length."""
    tails: list[int] = []
    for _length in placements(numbers, tails, search):
        pass
    return tails


def predecessor(table: Sequence[int], position: int) -> int | None:
    """The position that a longest subsequence ending at `position` comes from.

    Numbers with the same table entry never rise, so the nearest of them is small enough.
    """
    wanted = table[position] - 1
    return next(j for j in range(position - 1, -1, -1) if table[j] == wanted) if wanted else None


def longest(row: Row) -> Longest:
    table = table_of(row.numbers)
    positions = [table.index(max(table))]
    while (earlier := predecessor(table, positions[-1])) is not None:
        positions.append(earlier)
    return Longest(table, positions[::-1])
