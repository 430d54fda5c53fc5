"""The win rate as problem 1072 sets it."""

from collections.abc import Sequence
from random import Random

from bot.i18n import catalogue
from bot.problems.judge import Edge, Judge, expect, scaled
from bot.problems.winrate.solve import Record

_ = catalogue(__file__)

MOST_GAMES = 10**9


def _read(numbers: Sequence[int]) -> Record:
    expect(numbers, 2, "X Y")
    return Record(*numbers)


def _random(rng: Random, size: float) -> Record:
    games = scaled(rng, size, 1, MOST_GAMES)
    if games >= 100 and rng.random() < 0.3:  # exactly on a whole percent, where rounding bites
        return Record(games // 100 * 100, games // 100 * rng.randint(0, 100))
    return Record(games, rng.randint(0, games))


JUDGE = Judge(
    number=1072,
    format=_(
        "Input: `X Y` on one line, with 1 ≤ X ≤ 1,000,000,000 and 0 ≤ Y ≤ X. "
        "Output: the number of games, or `-1`."
    ),
    read=_read,
    write=lambda record: f"{record.games} {record.wins}\n",
    allows=lambda record: record.games <= MOST_GAMES and record.target is None,
    samples=(
        Record(10, 8),
        Record(100, 80),
        Record(47, 47),
        Record(99_000, 0),
        Record(MOST_GAMES, 470_000_000),
    ),
    edges=(
        Edge(Record(1, 1), _("A perfect record")),
        Edge(Record(100, 98), _("The highest rate that can still change")),
        Edge(Record(MOST_GAMES, MOST_GAMES - 1), _("One loss in a billion games")),
        Edge(Record(MOST_GAMES, 980_000_000), _("The largest answer, equal to X")),
    ),
    largest=lambda rng: (
        Record(MOST_GAMES, 980_000_000),
        Record(MOST_GAMES, 990_000_000),
        Record(MOST_GAMES, 0),
    ),
    random=_random,
)
