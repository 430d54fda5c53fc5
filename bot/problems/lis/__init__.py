"""How long is the longest increasing subsequence of a list?"""

from collections.abc import Iterator
from random import Random

from bot.i18n import catalogue
from bot.inputs.atoms import Integer
from bot.inputs.groups import MOST_TYPED, Many
from bot.inputs.params import Param
from bot.inputs.shape import Shape
from bot.problems.lis.solve import Row, longest
from bot.problems.lis.traits import TRAITS
from bot.teaching.contract import Problem
from bot.teaching.judge import Edge, Goal, Judge, Limits

_ = catalogue(__file__)


_MOST_NUMBERS = 1_000_000
"""Ours, which the O(N log N) method can afford. The judge stops at `_LIMIT`."""
_LIMIT = 1000

_EXAMPLE = Row((10, 20, 10, 30, 20, 50))


def _largest(rng: Random) -> Iterator[Row]:
    rising = range(1, _LIMIT + 1)
    yield Row(tuple(rising))
    yield Row(tuple(reversed(rising)))
    yield Row(tuple(rng.choices(rising, k=_LIMIT)))


JUDGE = Judge(
    number=11053,
    format=_(
        "Input: `N`, then the N numbers on one line, with 1 ≤ N ≤ 1,000 and each number from 1 "
        "to 1,000. Output: the length."
    ),
    shape=Shape(
        Row,
        "N / numbers",
        Param(
            _("numbers"),
            _("The list, such as 10 20 10 30. Up to {most} numbers", most=MOST_TYPED),
            Many(
                Integer("N", 1, _MOST_NUMBERS, judge=(1, _LIMIT)),
                Integer("A", -(10**9), 10**9, judge=(1, _LIMIT)),
                across=True,
            ),
        ),
    ),
    samples=(_EXAMPLE,),
    edges=(
        Edge(Row((1,)), _("A single number")),
        Edge(Row((5, 4, 3, 2, 1)), _("A list that only falls")),
        Edge(Row((1, _LIMIT, _LIMIT)), _("The largest value, twice")),
        Edge(Row((1, 2, 3, 1, 4)), _("The nearest smaller number is not the best one to extend")),
        Edge(Row((1, 8, 9, 2, 3, 4)), _("A good start that has to be given up")),
    ),
    largest=_largest,
    limits=Limits(1, 256),
    goal=Goal(
        max,
        _(
            "It misses the longest subsequence. Usually it builds on one earlier element, such as "
            "the last or the nearest, where any smaller one before could be the best."
        ),
    ),
    traits=TRAITS,
)

PROBLEM = Problem(
    id="lis",
    title=_("Longest increasing subsequence"),
    technique=_("DP with binary search"),
    short_forms=("dp", "dynamic programming", "디피", "동적 계획법", "다이나믹 프로그래밍"),
    place=320,
    description=_("How long is the longest increasing subsequence of a list?"),
    statement=_(
        "You have a list of N numbers. Cross out any of them and keep the rest in order, so that "
        "each number kept is greater than the one before it. The numbers kept need not have been "
        "neighbours. At most how many can you keep?"
    ),
    example=_EXAMPLE,
    judge=JUDGE,
    solve=longest,
    is_quick=lambda row: len(row.numbers) <= 500,
    output=lambda found: str(len(found.positions)),
)
