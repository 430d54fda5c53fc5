"""The next greater element as problem 17298 sets it."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.i18n import catalogue
from bot.problems.judge import Edge, Judge, counted, scaled
from bot.problems.nextgreater.solve import Row
from bot.problems.steps import spaced

_ = catalogue(__file__)

LIMIT = 1_000_000
"""The judge's, on both the count and the values."""

EXAMPLE = Row((9, 5, 4, 8, 2, 8))


def _read(numbers: Sequence[int]) -> Row:
    return Row(counted(numbers, LIMIT, "N A1 … AN"))


def _largest(rng: Random) -> Iterator[Row]:
    yield Row((*range(LIMIT - 1, 0, -1), LIMIT))  # every scan runs to the end; the stack fills up
    yield Row(tuple(rng.choices(range(1, LIMIT + 1), k=LIMIT)))


def _random(rng: Random, size: float) -> Row:
    count, highest = scaled(rng, size, 1, 10_000), scaled(rng, size, 2, LIMIT)
    return Row(tuple(rng.choices(range(1, highest + 1), k=count)))


JUDGE = Judge(
    number=17298,
    format=_(
        "Input: `N`, then the N numbers on one line, with N and each number from 1 to 1,000,000. "
        "Output: the N answers, with spaces between them."
    ),
    read=_read,
    write=lambda row: f"{len(row.numbers)}\n{spaced(row.numbers)}\n",
    allows=lambda row: min(row.numbers) >= 1 and max(row.numbers) <= LIMIT,
    samples=(Row((3, 5, 2, 7)), Row((9, 5, 4, 8))),
    edges=(
        Edge(Row((1,)), _("A single number, with nothing to its right")),
        Edge(Row((1, LIMIT, LIMIT)), _("The largest value, twice")),
        Edge(Row((5, 4, 3, 2, 1, 6)), _("The last number empties the whole stack")),
        Edge(Row((1, 3, 1, 2)), _("The same value in two places, with different answers")),
    ),
    largest=_largest,
    random=_random,
)
