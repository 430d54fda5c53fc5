"""The meeting room as problem 1931 sets it."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.i18n import catalogue
from bot.problems.judge import Edge, Judge, counted, scaled
from bot.problems.meetings.solve import Requests

_ = catalogue(__file__)

MOST_MEETINGS = 100_000
LATEST = 2**31 - 1

EXAMPLE = Requests(((0, 6), (1, 4), (3, 5), (4, 7), (6, 9), (8, 10)))


def _read(numbers: Sequence[int]) -> Requests:
    times = counted(numbers, MOST_MEETINGS, "N S1 E1 … SN EN", each=2)
    return Requests(tuple(zip(times[::2], times[1::2], strict=True)))


def _write(requests: Requests) -> str:
    return f"{len(requests.times)}\n" + "".join(f"{s} {e}\n" for s, e in requests.times)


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


JUDGE = Judge(
    number=1931,
    format=_(
        "Input: `N`, then N lines of `start end`, with 1 ≤ N ≤ 100,000 and times from 0 to "
        "2³¹−1. Output: the number of meetings."
    ),
    read=_read,
    write=_write,
    allows=lambda requests: True,
    samples=(_read((11, 1, 4, 3, 5, 0, 6, 5, 7, 3, 8, 5, 9, 6, 10, 8, 11, 8, 12, 2, 13, 12, 14)),),
    edges=(
        Edge(Requests(((0, 0),)), _("One meeting of no length, at time 0")),
        Edge(Requests(((1, 1),) * 3), _("Identical meetings of no length all fit")),
        Edge(Requests(((1, 3), (2, 2))), _("A meeting of no length cannot interrupt another")),
        Edge(Requests(((0, LATEST), (LATEST, LATEST))), _("The latest time allowed")),
    ),
    largest=_largest,
    random=_random,
)
