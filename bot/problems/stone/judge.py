"""The stone game as problem 9661 sets it."""

from collections.abc import Sequence

from bot.i18n import catalogue
from bot.problems.judge import Edge, Judge, expect, scaled
from bot.problems.stone.game import Game
from bot.problems.stone.solve import Position

_ = catalogue(__file__)

_MOST = 10**12


def _read(numbers: Sequence[int]) -> Position:
    expect(numbers, 1, "N")
    return Position(numbers[0])


JUDGE = Judge(
    number=9661,
    format=_(
        "Input: `N`, with 1 ≤ N ≤ 1,000,000,000,000. Output: `SK` if the first player wins, "
        "`CY` if the second does."
    ),
    read=_read,
    write=lambda position: f"{position.stones}\n",
    allows=lambda position: position.stones <= _MOST and position.game == Game(),
    samples=(Position(3),),
    edges=(
        Edge(Position(1), _("The smallest pile")),
        Edge(Position(4), _("A pile that one move clears")),
        Edge(Position(17), _("Just past a power of 4, and a loss")),
    ),
    largest=lambda rng: [Position(_MOST - fewer) for fewer in range(5)],
    random=lambda rng, size: Position(scaled(rng, size, 1, _MOST)),
)
