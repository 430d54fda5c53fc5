"""How many meetings fit in one room?"""

from collections.abc import Iterator
from random import Random

from bot.i18n import Refusal, catalogue
from bot.inputs.atoms import Integer, scaled
from bot.inputs.groups import MOST_TYPED, Many
from bot.inputs.params import Param
from bot.inputs.rows import Row
from bot.inputs.shape import Shape
from bot.problems.meetings.solve import Requests, schedule, span
from bot.problems.meetings.traits import TRAITS
from bot.teaching.contract import Problem
from bot.teaching.judge import Edge, Goal, Judge, Limits

_ = catalogue(__file__)


MOST_MEETINGS = 100_000
LATEST = 2**31 - 1
_SAMPLE_STARTS = (1, 3, 0, 5, 3, 5, 6, 8, 8, 2, 12)


def _scattered(rng: Random, count: int, latest: int, longest: int) -> Requests:
    starts = (rng.randint(0, latest) for _ in range(count))
    return Requests(tuple((s, min(latest, s + rng.randint(0, longest))) for s in starts))


def _largest(rng: Random) -> Iterator[Requests]:
    yield _scattered(rng, MOST_MEETINGS, LATEST, 10**6)
    yield Requests(tuple((LATEST - i - 1, LATEST - i) for i in range(MOST_MEETINGS)))
    yield Requests(((LATEST, LATEST),) * MOST_MEETINGS)  # ties, for a home-made quicksort


def _random(rng: Random, size: float) -> Requests:
    latest = scaled(rng, size, 3, LATEST)
    return _scattered(rng, scaled(rng, size, 1, 5000), latest, latest // rng.randint(1, 3))


def _validate(requests: Requests) -> None:
    for number, (start, end) in enumerate(requests.times, 1):
        if start > end:
            raise Refusal(
                _(
                    "Meeting {number} ({times}) ends before it starts. Give the start first.",
                    number=number,
                    times=span((start, end)),
                )
            )


JUDGE = Judge(
    number=1931,
    format=_(
        "Input: `N`, then N lines of `start end`, with 1 ≤ N ≤ 100,000 and times from 0 to "
        "2³¹−1. Output: the number of meetings."
    ),
    shape=Shape(
        Requests,
        "N / times",
        Param(
            _("times"),
            _("Each start and end, such as 1-4, 3-5, 5-7. Up to {most} meetings", most=MOST_TYPED),
            Many(
                Integer("N", 1, MOST_MEETINGS),
                Row(Integer("start", 0, LATEST), Integer("end", 0, LATEST)),
            ),
        ),
        validate=_validate,
    ),
    samples=(Requests(tuple(zip(_SAMPLE_STARTS, range(4, 15), strict=True))),),
    edges=(
        Edge(Requests(((0, 0),)), _("One meeting of no length, at time 0")),
        Edge(Requests(((1, 1),) * 3), _("Identical meetings of no length")),
        Edge(Requests(((1, 3), (2, 2))), _("A meeting of no length inside another")),
        Edge(Requests(((0, LATEST), (LATEST, LATEST))), _("The latest time allowed")),
    ),
    largest=_largest,
    generate=_random,
    limits=Limits(2, 128),
    goal=Goal(
        max,
        _(
            "It passes over meetings that would fit. Usually its order or its choice keeps a "
            "meeting that blocks others. The one that ends first leaves the most room."
        ),
    ),
    traits=TRAITS,
)

PROBLEM = Problem(
    id="meetings",
    title=_("One meeting room"),
    technique=_("Greedy choice"),
    short_forms=("greedy", "sorting", "그리디", "탐욕법", "정렬", "exchange argument"),
    place=220,
    description=_("How many of these meetings fit in one room?"),
    statement=_(
        "N meetings ask for the same room, each with a fixed start and end. The room holds one "
        "at a time, and a meeting cannot be interrupted. One may start at the very moment that "
        "another ends, and a meeting may end the moment it starts. At most how many can be held?"
    ),
    example=Requests(((0, 6), (1, 4), (3, 5), (4, 7), (6, 9), (8, 10))),
    judge=JUDGE,
    solve=schedule,
    is_quick=lambda requests: len(requests.times) <= 500,
    output=lambda taken: str(len(taken)),
)
