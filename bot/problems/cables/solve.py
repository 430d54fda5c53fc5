"""The greatest length at which cables give enough equal pieces, by binary search on that length."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

LONGEST = 2**31 - 1
MOST_CABLES = 10_000


class Order(NamedTuple):
    lengths: tuple[int, ...]
    pieces: int


class Probe(NamedTuple):
    """One turn of the search: the lengths still in doubt, the one tried, and what it gave."""

    low: int
    high: int
    middle: int
    pieces: int
    is_enough: bool


class Search(NamedTuple):
    length: int
    probes: tuple[Probe, ...]


def pieces_at(lengths: Sequence[int], length: int) -> int:
    return sum([cable // length for cable in lengths])


def probes(order: Order, low: int = 1) -> Iterator[Probe]:
    high = max(order.lengths)
    while low <= high:
        middle = (low + high) // 2
        pieces = pieces_at(order.lengths, middle)
        is_enough = pieces >= order.pieces
        yield Probe(low, high, middle, pieces, is_enough)
        low, high = (middle + 1, high) if is_enough else (low, middle - 1)


def search(order: Order) -> Search:
    """The length is 0 when no length gives enough."""
    tried = tuple(probes(order))
    return Search(max((probe.middle for probe in tried if probe.is_enough), default=0), tried)
