"""Who wins the stone game from a given pile, and how."""

from typing import NamedTuple

from bot.problems.stone.game import Game
from bot.problems.stone.moves import POWERS_OF_FOUR, Moves
from bot.problems.stone.pattern import pattern_of


class Position(NamedTuple):
    stones: int
    moves: Moves = POWERS_OF_FOUR
    last_loses: bool = False

    @property
    def game(self) -> Game:
        return Game(self.moves, self.last_loses)


class Outcome(NamedTuple):
    first_wins: bool
    move: int | None = None
    """The smallest winning move. A first player who wins by being unable to move has none."""


def outcome_of(position: Position) -> Outcome:
    stones, moves, last_loses = position
    pattern = pattern_of(moves, last_loses)
    if not pattern.is_winning(stones):
        return Outcome(False)
    winning = (move for move in moves.up_to(stones) if not pattern.is_winning(stones - move))
    return Outcome(True, next(winning, None))


def winner(first_wins: bool) -> str:
    return "SK" if first_wins else "CY"
