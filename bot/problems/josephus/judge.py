"""The Josephus order as problem 1158 sets it."""

from collections.abc import Sequence
from random import Random

from bot.i18n import catalogue
from bot.problems.josephus.solve import Circle
from bot.problems.judge import Edge, Judge, expect, scaled

_ = catalogue(__file__)

MOST_PEOPLE = 5000


def _read(numbers: Sequence[int]) -> Circle:
    expect(numbers, 2, "N K")
    return Circle(*numbers)


def _random(rng: Random, size: float) -> Circle:
    people = scaled(rng, size, 1, MOST_PEOPLE)
    return Circle(people, rng.randint(1, people))


JUDGE = Judge(
    number=1158,
    format=_(
        "Input: `N K` on one line, with 1 ≤ K ≤ N ≤ 5,000. Output: the order in angle brackets, "
        "with a comma and a space between numbers, as in `<2, 1, 3>`."
    ),
    read=_read,
    write=lambda circle: f"{circle.people} {circle.step}\n",
    allows=lambda circle: circle.step <= circle.people,
    samples=(Circle(7, 3),),
    edges=(
        Edge(Circle(1, 1), _("One person: both brackets and no comma")),
        Edge(Circle(5, 1), _("K is 1, so nobody is skipped")),
        Edge(Circle(6, 6), _("K equals N, so later counts go round more than once")),
        Edge(Circle(12, 4), _("The last in the list leaves, and the count resumes at the front")),
    ),
    largest=lambda rng: (Circle(MOST_PEOPLE, step) for step in (MOST_PEOPLE, 2499, 1)),
    random=_random,
)
