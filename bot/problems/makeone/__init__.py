"""How few steps take N down to 1?"""

from bot.i18n import catalogue
from bot.inputs.atoms import Integer, scaled
from bot.inputs.params import Param
from bot.inputs.shape import Shape
from bot.problems.makeone.solve import MOST, Start, descend
from bot.problems.makeone.traits import TRAITS
from bot.teaching.contract import Problem
from bot.teaching.judge import Edge, Goal, Judge, Limits

_ = catalogue(__file__)


JUDGE = Judge(
    number=1463,
    format=_("Input: `N`, with 1 ≤ N ≤ 1,000,000. Output: the fewest steps."),
    shape=Shape(Start, "N", Param(_("n"), _("N, the number to start from"), Integer("N", 1, MOST))),
    samples=(Start(2), Start(10)),
    edges=(
        Edge(Start(1), _("The smallest N allowed")),
        Edge(Start(3), _("The table ends at the first multiple of 3")),
        Edge(Start(28), _("Subtracting beats halving an even number")),
        Edge(Start(642), _("Halving beats dividing by 3")),
    ),
    largest=lambda rng: (Start(MOST), Start(MOST - 1)),
    generate=lambda rng, size: Start(scaled(rng, size, 1, 50_000)),
    limits=Limits(0.15, 128, python_seconds=1.5),
    goal=Goal(
        min,
        _(
            "It misses a shorter way. Usually it picks an operation by a rule, where all three "
            "have to be compared for every number."
        ),
    ),
    traits=TRAITS,
)

PROBLEM = Problem(
    id="makeone",
    title=_("Down to one"),
    technique=_("Dynamic programming"),
    short_forms=("dp", "dynamic programming", "디피", "동적 계획법", "다이나믹 프로그래밍"),
    place=300,
    description=_("How few steps take N to 1, subtracting 1 or dividing by 2 or 3?"),
    statement=_(
        "Start from a whole number N. In one step you may subtract 1, divide by 2 or divide by "
        "3, but a division is allowed only when it leaves no remainder. What is the least "
        "number of steps that reaches 1?"
    ),
    example=Start(10),
    judge=JUDGE,
    solve=descend,
    is_quick=lambda start: start.n <= 3000,
    output=lambda descent: str(descent.steps),
)
