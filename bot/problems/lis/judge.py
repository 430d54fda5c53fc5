"""The longest increasing subsequence as problem 11053 sets it."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.i18n import catalogue
from bot.problems.judge import Edge, Judge, counted, scaled
from bot.problems.lis.solve import Row

_ = catalogue(__file__)

MOST_NUMBERS = 1_000_000
"""Ours, which the O(N log N) method can afford. The judge stops at `_LIMIT`."""
_LIMIT = 1000

EXAMPLE = Row((10, 20, 10, 30, 20, 50))


def _read(numbers: Sequence[int]) -> Row:
    return Row(counted(numbers, MOST_NUMBERS, "N A1 … AN"))


def _allows(row: Row) -> bool:
    return len(row.numbers) <= _LIMIT and all(1 <= number <= _LIMIT for number in row.numbers)


def _largest(rng: Random) -> Iterator[Row]:
    rising = range(1, _LIMIT + 1)
    yield Row(tuple(rising))
    yield Row(tuple(reversed(rising)))
    yield Row(tuple(rng.choices(rising, k=_LIMIT)))


def _random(rng: Random, size: float) -> Row:
    values = range(1, scaled(rng, size, 2, _LIMIT) + 1)
    return Row(tuple(rng.choices(values, k=scaled(rng, size, 1, _LIMIT))))


JUDGE = Judge(
    number=11053,
    format=_(
        "Input: `N`, then the N numbers on one line, with 1 ≤ N ≤ 1,000 and each number from 1 "
        "to 1,000. Output: the length."
    ),
    read=_read,
    write=lambda row: f"{len(row.numbers)}\n{' '.join(map(str, row.numbers))}\n",
    allows=_allows,
    samples=(EXAMPLE,),
    edges=(
        Edge(Row((1,)), _("A single number is a subsequence of length 1")),
        Edge(Row((5, 4, 3, 2, 1)), _("A list that only falls")),
        Edge(Row((1, _LIMIT, _LIMIT)), _("The largest value, twice")),
        Edge(Row((1, 2, 3, 1, 4)), _("The nearest smaller number is not the best one to extend")),
        Edge(Row((1, 8, 9, 2, 3, 4)), _("A good start that has to be given up")),
    ),
    largest=_largest,
    random=_random,
)
