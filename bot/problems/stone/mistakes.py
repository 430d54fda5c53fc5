"""What learners get wrong about the stone game. Their words describe the judge's game."""

from bot.i18n import catalogue
from bot.problems.mistakes import Failure, Mistake
from bot.problems.stone.solve import Position, winner

_ = catalogue(__file__)

LARGEST_INT = 2**31 - 1
_LARGEST_TABLE = 10**9
_MOST_STEPS = 10**7


def _right(position: Position, stones: int) -> str:
    return winner(position.game.is_winning(stones))


def _greedy(position: Position) -> str:
    left, turns = position.stones, 0
    for move in reversed(position.game.legal_moves(left)):
        turns, left = turns + left // move, left % move
    return winner((turns % 2 == 1) != position.last_loses)


def _repeats_after(position: Position, period: int) -> str:
    return _right(position, (position.stones - 1) % period + 1)


def _builds_table(position: Position) -> str | Failure:
    if position.stones > _MOST_STEPS:
        return Failure.CRASH if position.stones > _LARGEST_TABLE else Failure.TOO_SLOW
    return _right(position, position.stones)


def _cannot_read(position: Position) -> str | Failure:
    return Failure.CRASH if position.stones > LARGEST_INT else _right(position, position.stones)


_TRUE_PERIOD = _(
    "The table repeats every 5, not sooner. Write out at least two full periods before "
    "trusting one, then prove it."
)
_WIDER = _("N goes up to 10^12, and an `int` ends at about 2.1 billion. Use `long long` or `long`.")

PERIOD_FOUR = Mistake(
    id="period-four",
    name=_("Guessing a period of 4"),
    advice=_TRUE_PERIOD,
    run=lambda position: _repeats_after(position, 4),
    example=Position(5),
)
PERIOD_THREE = Mistake(
    id="period-three",
    name=_("Guessing a period of 3"),
    advice=_TRUE_PERIOD,
    run=lambda position: _repeats_after(position, 3),
    example=Position(7),
)
ONLY_MULTIPLES = Mistake(
    id="only-multiples",
    name=_("Thinking that only multiples of 5 lose"),
    advice=_("Remainder 2 loses too: from 2 stones you must take 1, and the other player wins."),
    run=lambda position: winner(position.stones % 5 != 0),
    example=Position(2),
)
MISTAKES = (
    Mistake(
        id="greedy",
        name=_("Always taking the most that fits"),
        advice=_(
            "A good move leaves a losing pile, and need not be large. From 8, taking 4 loses "
            "and taking 1 wins."
        ),
        run=_greedy,
        example=Position(8),
    ),
    PERIOD_FOUR,
    PERIOD_THREE,
    ONLY_MULTIPLES,
    Mistake(
        id="whole-table",
        name=_("Building the table up to N"),
        advice=_("10^12 entries fit in neither memory nor time. Use the table to find the period."),
        run=_builds_table,
        example=Position(10**12),
        on_paper=False,
    ),
    Mistake(
        id="int-crash",
        name=_("Parsing N as a 32-bit integer"),
        advice=_WIDER,
        run=_cannot_read,
        example=Position(2**31),
        on_paper=False,
    ),
    Mistake(
        id="int-capped",
        name=_("Reading N into 32 bits, which caps it"),  # as C++'s cin does
        advice=_WIDER,
        run=lambda position: _right(position, min(position.stones, LARGEST_INT)),
        example=Position(2**31),
        on_paper=False,
    ),
)
