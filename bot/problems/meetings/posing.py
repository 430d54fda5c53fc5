"""The timetables and the wording that every question starts from."""

from collections.abc import Iterable
from random import Random

from bot.i18n import catalogue
from bot.problems.meetings.solve import Meeting, Requests, schedule, span
from bot.problems.questions import Values

_ = catalogue(__file__)

RULE = _("One room holds one meeting at a time. A meeting may start the moment another ends.")
HINTS = (
    _("Which first meeting leaves the most time for all the others?"),
    _(
        "Go through them in order of their ends, equal ends by start, and take each one that "
        "still fits."
    ),
)


def requests_in(values: Values) -> Requests:
    return Requests(tuple((start, end) for start, end in values["times"]))


def in_full(times: Iterable[Meeting]) -> str:
    return ", ".join(map(span, times))


def draw_times(rng: Random, count: int, answer: int, instants: int = 0) -> list[Meeting]:
    """Different meetings, of which `answer` fit and `instants` have no length."""
    while True:
        starts = rng.choices(range(3 * answer + 3), k=count - instants)
        times = [(start, start + rng.randint(1, 7)) for start in starts]
        times += [(end, end) for _start, end in rng.sample(times, instants)]
        if len(set(times)) == count and len(schedule(Requests(tuple(times)))) == answer:
            return rng.sample(times, count)
