"""What learners get wrong about sums of ranges."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.i18n import catalogue
from bot.inputs.groups import spaced
from bot.problems.prefix.solve import Queries, add_up, prefix_sums, total_length
from bot.teaching.mistakes import Failure, Mistake

_ = catalogue(__file__)

_TOO_MANY_ADDITIONS = 10**9


def _by(formula: Callable[[Sequence[int], int, int], int], queries: Queries) -> str:
    prefixes = prefix_sums(queries.numbers)
    return spaced((formula(prefixes, i, j) for i, j in queries.ranges), "\n")


def _afresh(queries: Queries) -> str | Failure:
    if total_length(queries) > _TOO_MANY_ADDITIONS:
        return Failure.TOO_SLOW
    return spaced(add_up(queries).answers, "\n")


MISTAKES: tuple[Mistake[Queries], ...] = (
    Mistake(
        id="fresh-sum",
        name=_("Adding up each range afresh"),
        advice=_(
            "The sums are right, but take up to N × M additions, even when `sum()` hides the "
            "loop. Build the prefix sums once, before the ranges."
        ),
        run=_afresh,
        example=Queries((1, 2, 3), ((1, 3), (1, 3))),
        on_paper=False,
        needs_full_size=True,
    ),
    Mistake(
        id="subtracts-start",
        name=_("Subtracting `P[i]`"),
        advice=_(
            "That takes away the i-th number too. Subtract `P[i-1]`, which ends just before it."
        ),
        run=partial(_by, lambda p, i, j: p[j] - p[i]),
        example=Queries((4, 2), ((1, 2),)),
    ),
    Mistake(
        id="no-leading-zero",
        name=_("Leaving out the 0 at the start of the sums"),
        advice=_(
            "A range from position 1 then reads index -1, which in Python is the last sum. Start "
            "with `P[0] = 0`."
        ),
        run=partial(_by, lambda p, i, j: p[j] - p[i - 1 or -1]),
        example=Queries((1, 2), ((1, 1),)),
        on_paper=False,
    ),
    Mistake(
        id="leaves-out-end",
        name=_("Stopping before position j"),
        advice=_("Unlike a slice, the range includes its end. Use `P[j]`, not `P[j-1]`."),
        run=partial(_by, lambda p, i, j: p[j - 1] - p[i - 1]),
        example=Queries((1, 2, 4), ((2, 3),)),
    ),
    Mistake(
        id="last-sum-missing",
        name=_("Never filling in the last sum"),
        advice=_("P has N + 1 cells, so the loop must reach k = N."),
        run=partial(_by, lambda p, i, j: (p[j] if j < len(p) - 1 else 0) - p[i - 1]),
        example=Queries((1, 2), ((2, 2),)),
        on_paper=False,
    ),
)
