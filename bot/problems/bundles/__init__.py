"""What is the least cost of joining bundles of cards into one?"""

from collections.abc import Iterator
from random import Random

from bot.i18n import catalogue
from bot.inputs.atoms import Integer
from bot.inputs.groups import MOST_TYPED, Many
from bot.inputs.params import Param
from bot.inputs.shape import Shape
from bot.problems.bundles.mistakes import ONE_PILE
from bot.problems.bundles.solve import Bundles, join_costs
from bot.teaching.contract import Problem
from bot.teaching.judge import Edge, Goal, Judge, Limits, Trait

_ = catalogue(__file__)

_MOST_BUNDLES, _MOST_CARDS = 100_000, 1000


def _largest(rng: Random) -> Iterator[Bundles]:
    yield Bundles(tuple(rng.choices(range(1, _MOST_CARDS + 1), k=_MOST_BUNDLES)))
    yield Bundles((_MOST_CARDS,) * _MOST_BUNDLES)


JUDGE = Judge(
    number=1715,
    format=_(
        "Input: `N`, then N lines of one size each, with 1 ≤ N ≤ 100,000 and sizes from 1 to "
        "1,000. Output: the least total cost."
    ),
    shape=Shape(
        Bundles,
        "N / sizes",
        Param(
            _("sizes"),
            _("Up to {most} bundles of 1 to 1,000 cards, typed as 10 20 40", most=MOST_TYPED),
            Many(Integer("N", 1, _MOST_BUNDLES), Integer("size", 1, _MOST_CARDS)),
        ),
    ),
    samples=(Bundles((10, 20, 40)),),
    edges=(
        Edge(Bundles((1000,)), _("One bundle, so nothing is joined")),
        Edge(Bundles((1000, 1000)), _("A single join, of the largest sizes")),
        Edge(Bundles((9, 8, 7, 2, 1)), _("The sizes come largest first")),
    ),
    largest=_largest,
    limits=Limits(2, 128),
    goal=Goal(
        min,
        _(
            "It merges in a costlier order. Usually a merged bundle is not put back among the "
            "rest, so that the next two are not the smallest."
        ),
    ),
    traits=(
        Trait(
            _("the sizes are not in rising order"),
            lambda given: list(given.sizes) != sorted(given.sizes),
        ),
        Trait(
            _("one growing pile is not the best way"),
            lambda given: ONE_PILE.run(given) != str(sum(join_costs(given))),
        ),
    ),
)

PROBLEM = Problem(
    id="bundles",
    title=_("Joining card bundles"),
    technique=_("Greedy with a heap"),
    short_forms=(
        "heap",
        "priority queue",
        "pq",
        "huffman",
        "greedy",
        "힙",
        "우선순위 큐",
        "그리디",
    ),
    place=280,
    description=_("What is the least cost of joining bundles of cards into one?"),
    statement=_(
        "There are N bundles of cards. Joining a bundle of A cards with one of B costs A + B, and "
        "gives one bundle of A + B cards. Any two may be joined. What is the least total cost of "
        "joining them all into one?"
    ),
    example=Bundles((5, 20, 3, 6, 4)),
    judge=JUDGE,
    solve=join_costs,
    is_quick=lambda given: len(given.sizes) <= 1000,
    output=lambda costs: str(sum(costs)),
)
