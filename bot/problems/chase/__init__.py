"""How few moves lead from N to K, stepping by one or doubling?"""

from random import Random

from bot.i18n import catalogue
from bot.inputs.atoms import Integer, scaled
from bot.inputs.params import Param
from bot.inputs.shape import Shape
from bot.problems.chase.solve import FARTHEST, Chase, search
from bot.problems.chase.traits import TRAITS
from bot.teaching.contract import Problem
from bot.teaching.judge import Edge, Goal, Judge, Limits

_ = catalogue(__file__)


def _random(rng: Random, size: float) -> Chase:
    """Mostly upward, since the way down is only a walk."""
    target = scaled(rng, size, 0, FARTHEST // 4)
    return Chase(scaled(rng, size * rng.choice((0.5, 1)), 0, FARTHEST // 4), target)


JUDGE = Judge(
    number=1697,
    format=_(
        "Input: `N K` on one line, with 0 ≤ N, K ≤ 100,000 in either order. "
        "Output: the fewest moves."
    ),
    shape=Shape(
        Chase,
        "N K",
        Param(_("start"), _("N, the position you start from"), Integer("N", 0, FARTHEST)),
        Param(_("target"), _("K, the position to reach"), Integer("K", 0, FARTHEST)),
    ),
    samples=(Chase(5, 17),),
    edges=(
        Edge(Chase(0, 0), _("Both positions at the lower limit")),
        Edge(Chase(0, 2), _("Doubling 0 goes nowhere, and stepping back leaves the table")),
        Edge(Chase(10, 0), _("The target is behind the start")),
        Edge(Chase(1, 15), _("The best path passes the target and steps back")),
        Edge(Chase(FARTHEST // 2, FARTHEST), _("The target is the very last position")),
    ),
    largest=lambda rng: (Chase(0, FARTHEST), Chase(FARTHEST, 0), Chase(75_000, FARTHEST)),
    generate=_random,
    limits=Limits(2, 128),
    goal=Goal(
        min,
        _(
            "It misses a faster way. Usually it picks a move by a rule, or rules one out, such as "
            "a step back or going past the target."
        ),
    ),
    traits=TRAITS,
)

PROBLEM = Problem(
    id="chase",
    title=_("Hide and seek"),
    technique=_("Breadth-first search"),
    short_forms=("bfs", "graph", "shortest path", "너비 우선 탐색", "그래프", "최단 경로"),
    place=250,
    description=_("How few moves lead from N to K, stepping by one or doubling?"),
    statement=_(
        "You stand at position N on a number line, and someone is hiding at position K. In one "
        "move you can go from x to x−1, to x+1 or to 2x. What is the least number of moves that "
        "takes you to K?"
    ),
    example=Chase(5, 17),
    judge=JUDGE,
    solve=search,
    is_quick=lambda chase: max(chase) <= 1000,
    output=lambda found: str(found.moves),
)
