"""Which items give the greatest value within a weight?"""

from collections.abc import Iterator
from random import Random

from bot.i18n import catalogue
from bot.inputs.atoms import Integer, scaled
from bot.inputs.groups import Many
from bot.inputs.params import Param
from bot.inputs.rows import Row
from bot.inputs.shape import Shape
from bot.problems.knapsack.solve import Bag, pack, taken
from bot.teaching.contract import Problem
from bot.teaching.judge import Edge, Goal, Judge, Limits, Trait

_ = catalogue(__file__)

_MOST_ITEMS, _HEAVIEST, _DEAREST = 100, 100_000, 1000


def _items(rng: Random, count: int, weights: range, dearest: int) -> tuple[tuple[int, int], ...]:
    return tuple((rng.choice(weights), rng.randint(0, dearest)) for _item in range(count))


def _largest(rng: Random) -> Iterator[Bag]:
    yield Bag(_items(rng, _MOST_ITEMS, range(1, 4000), _DEAREST), _HEAVIEST)
    # Only one fits at a time, so that trying selections is quick.
    yield Bag(_items(rng, _MOST_ITEMS, range(900, 1001), _DEAREST), 1000)


def _random(rng: Random, size: float) -> Bag:
    """The weights are to scale with the limit, so that there is something to choose."""
    limit = scaled(rng, size, 2, 3000)
    weights = range(1, limit // rng.choice((1, 1, 2)) + 2)
    count, dearest = scaled(rng, size, 1, _MOST_ITEMS), scaled(rng, size, 3, _DEAREST)
    return Bag(_items(rng, count, weights, dearest), limit)


def _chosen_weights(bag: Bag) -> list[int]:
    return [bag.items[number - 1][0] for number in taken(pack(bag))]


JUDGE = Judge(
    number=12865,
    format=_(
        "Input: `N K`, then N lines of `W V`, a weight and a value. 1 ≤ N ≤ 100, K and W are from "
        "1 to 100,000, and V from 0 to 1,000. Output: the greatest total value."
    ),
    shape=Shape(
        Bag,
        "N K / items",
        Param(
            _("items"),
            _(
                "Each weight and value, such as 6-13, 4-8, 3-6. Up to 100 items, with values up "
                "to 1,000"
            ),
            Many(
                Integer("N", 1, _MOST_ITEMS),
                Row(Integer("W", 1, _HEAVIEST), Integer("V", 0, _DEAREST)),
            ),
        ),
        Param(
            _("limit"),
            _("The weight that the bag holds, from 1 to 100,000"),
            Integer("K", 1, _HEAVIEST),
        ),
    ),
    samples=(Bag(((6, 13), (4, 8), (3, 6), (5, 12)), 7),),
    edges=(
        Edge(Bag(((_HEAVIEST, 5),), 1), _("An item far heavier than the limit")),
        Edge(Bag(((1, 0), (2, 3)), 9), _("A worthless item, and room to spare")),
        Edge(Bag(((2, 3), (1, 2), (1, 2)), 2), _("The most valuable item crowds out two others")),
        Edge(Bag(((_HEAVIEST, _DEAREST),), _HEAVIEST), _("The greatest limit, weight and value")),
    ),
    largest=_largest,
    generate=_random,
    limits=Limits(2, 512),
    goal=Goal(
        max,
        _(
            "It misses the best combination. Usually it adds items in some order while they fit, "
            "and never tries leaving out one that fits. Each item has to be tried both in and "
            "out."
        ),
    ),
    traits=(
        Trait(_("an item is heavier than the limit"), lambda bag: max(bag.items)[0] > bag.limit),
        Trait(_("two items weigh the same"), lambda bag: len(dict(bag.items)) < len(bag.items)),
        Trait(_("an item would fit twice"), lambda bag: 2 * min(bag.items)[0] <= bag.limit),
        Trait(
            _("the best selection fills the bag exactly"),
            lambda bag: sum(_chosen_weights(bag)) == bag.limit,
        ),
        Trait(_("the best selection has several items"), lambda bag: len(_chosen_weights(bag)) > 1),
    ),
)

PROBLEM = Problem(
    id="knapsack",
    title=_("The knapsack"),
    technique=_("DP in two dimensions"),
    short_forms=(
        "dp",
        "dynamic programming",
        "0/1 knapsack",
        "디피",
        "동적 계획법",
        "배낭",
        "냅색",
    ),
    place=315,
    description=_("Which items give the greatest value without going over a weight?"),
    statement=_(
        "There are N items, each with a weight and a value. Your bag holds a total weight of at "
        "most K. An item is taken whole or left, and there is only one of each. Find the greatest "
        "total value that you can carry."
    ),
    example=Bag(((3, 5), (5, 9), (4, 7), (1, 2)), 7),
    judge=JUDGE,
    solve=pack,
    is_quick=lambda bag: len(bag.items) * bag.limit <= 20_000,
    output=lambda choices: str(choices[-1].best),
)
