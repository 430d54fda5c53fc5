"""How the bot plays. Piles are small, so a plain table does: no period has to be found."""

from random import Random

from bot.problems.stone.game import Game

_GENTLE_LAPSES = 0.5


def winning_table(game: Game, stones: int) -> list[bool]:
    """For each pile from 0 to `stones`, whether the player to move can force a win."""
    wins: list[bool] = []
    for pile in range(stones + 1):
        moves = game.legal_moves(pile)
        wins.append(not all(wins[pile - move] for move in moves) if moves else game.last_loses)
    return wins


def winning_moves(game: Game, pile: int) -> list[int]:
    wins = winning_table(game, pile)
    return [move for move in game.legal_moves(pile) if not wins[pile - move]]


def perfect_move(game: Game, pile: int) -> int:
    """When lost, it takes little: a longer game gives the other player more chances to slip."""
    return max(winning_moves(game, pile), default=game.moves.smallest)


def gentle_move(game: Game, pile: int, rng: Random) -> int:
    if rng.random() < _GENTLE_LAPSES:
        return rng.choice(game.legal_moves(pile))
    return perfect_move(game, pile)
