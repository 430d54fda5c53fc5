"""What learners get wrong about the knapsack."""

from collections.abc import Callable
from math import comb

from bot.i18n import catalogue
from bot.problems.knapsack.solve import Bag, best_value, table_for
from bot.problems.knapsack.table import Item
from bot.teaching.mistakes import Failure, Mistake

_ = catalogue(__file__)

_TOO_MANY_SELECTIONS = 10**9


def greedily(bag: Bag, worth: Callable[[Item], float]) -> int:
    room, total = bag.limit, 0
    for weight, value in sorted(bag.items, key=worth, reverse=True):
        if weight <= room:
            room, total = room - weight, total + value
    return total


def _reusing(bag: Bag) -> str:
    """Any number of copies of an item can be made from bundles of 1, 2, 4 and so on."""
    bundles: list[Item] = []
    for weight, value in sorted(bag.items):
        # One that copies of a lighter item can match is never needed.
        if not any(weight // w * v >= value for w, v in bundles):
            doublings = range((bag.limit // weight).bit_length())
            bundles += [(weight << times, value << times) for times in doublings]
    return str(best_value(Bag(tuple(bundles), bag.limit)))


def _not_copying(bag: Bag) -> str:
    table, row = table_for(bag), 0
    for item in bag.items:
        row = table.cleared_below(table.with_item(row, item), item[0])
    return str(table.cell(row, bag.limit))


def _trying_all(bag: Bag) -> str | Failure:
    """Of the lightest few, any selection of a small enough size fits."""
    weights = enumerate(sorted(weight for weight, _value in bag.items), 1)
    fitting = max(comb(count, min(count // 2, bag.limit // weight)) for count, weight in weights)
    return Failure.TOO_SLOW if fitting > _TOO_MANY_SELECTIONS else str(best_value(bag))


REUSES = Mistake(
    id="reuses-items",
    name=_("Taking the same item again"),
    advice=_(
        "The smaller cell must not hold this item yet. Read it from the row above, or with a "
        "single row, go from the greatest room down."
    ),
    run=_reusing,
    example=Bag(((1, 1),), 2),
)
REFUSES_EXACT_FIT = Mistake[Bag](
    id="refuses-exact-fit",
    name=_("Refusing an item that fits exactly"),
    advice=_("An item fits a room equal to its weight, so the cell where `c = w` must try it too."),
    run=lambda bag: str(best_value(Bag(bag.items, bag.limit - 1))),
    example=Bag(((1, 1),), 1),
)
MISTAKES: tuple[Mistake[Bag], ...] = (
    Mistake(
        id="best-ratio",
        name=_("Taking the best value per weight first"),
        advice=_(
            "That is right only if items can be cut. A whole item can leave room that nothing "
            "fills."
        ),
        run=lambda bag: str(greedily(bag, lambda item: item[1] / item[0])),
        example=Bag(((1, 2), (3, 3)), 3),
    ),
    REUSES,
    Mistake(
        id="every-selection",
        name=_("Trying every selection"),
        advice=_(
            "The answer is right, but 100 items have 2¹⁰⁰ selections. Keep just the best value "
            "for each weight limit."
        ),
        run=_trying_all,
        # A table is tiny here. At full size, one in Python can run out of time as well.
        example=Bag(tuple((1, value) for value in range(1, 37)), 18),
        on_paper=False,
    ),
    Mistake(
        id="row-not-copied",
        name=_("Leaving a cell at 0 where the item does not fit"),
        advice=_("The earlier items still fit there. Copy the cell above."),
        run=_not_copying,
        example=Bag(((1, 1), (2, 1)), 1),
        on_paper=False,
    ),
    Mistake(
        id="one-per-weight",
        name=_("Keeping only the best item of each weight"),
        advice=_("Two items of the same weight can both go in. Keep them all."),
        run=lambda bag: str(best_value(Bag(tuple(dict(sorted(bag.items)).items()), bag.limit))),
        example=Bag(((1, 1), (1, 1)), 2),
    ),
    REFUSES_EXACT_FIT,
)
