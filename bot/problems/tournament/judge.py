"""The tournament as problem 1057 sets it."""

from collections.abc import Sequence
from random import Random

from bot.i18n import catalogue
from bot.problems.judge import Edge, Judge, expect, scaled
from bot.problems.tournament.solve import Draw

_ = catalogue(__file__)

_MOST = 100_000


def _read(numbers: Sequence[int]) -> Draw:
    expect(numbers, 3, "N A B")
    return Draw(*numbers)


def _random(rng: Random, size: float) -> Draw:
    players = scaled(rng, size, 2, _MOST)
    return Draw(players, *rng.sample(range(1, players + 1), 2))


JUDGE = Judge(
    number=1057,
    format=_(
        "Input: `N A B` on one line, with 2 ≤ N ≤ 100,000 and A ≠ B in either order. "
        "Output: the round."
    ),
    read=_read,
    write=lambda draw: f"{draw.players} {draw.a} {draw.b}\n",
    allows=lambda draw: draw.players <= _MOST,
    samples=(
        Draw(16, 1, 2),
        Draw(16, 8, 9),
        Draw(1000, 20, 31),
        Draw(65_536, 1000, 35_000),
        Draw(60_000, 101, 891),
    ),
    edges=(
        Edge(Draw(17, 17, 16), _("A bye in every round before the final")),
        Edge(Draw(_MOST, 65_536, 65_537), _("Neighbours who meet only in the final")),
        Edge(Draw(_MOST, _MOST - 1, _MOST), _("The last two players of the largest field")),
    ),
    largest=lambda rng: (Draw(_MOST, 1, _MOST), Draw(_MOST, _MOST, 1)),
    random=_random,
)
