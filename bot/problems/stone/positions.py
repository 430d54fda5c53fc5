"""Random games for questions, with tables short enough to build on paper."""

from random import Random

from bot.problems.questions import Values
from bot.problems.stone.game import Game
from bot.problems.stone.moves import MoveList, Moves, Powers, read_moves
from bot.problems.stone.solve import Position

_PILES = {1: (6, 14), 2: (20, 99), 3: (200, 5000)}
_LARGEST_MOVE = {1: 5, 2: 6, 3: 8}
_MOST_ROWS = {1: 14, 2: 16, 3: 22}
_LAST_LOSES = {1: 0.25, 2: 0.4, 3: 0.5}


def random_position(rng: Random, level: int) -> Position:
    while True:
        game = Game(_random_moves(rng, level), rng.random() < _LAST_LOSES[level])
        pattern = game.pattern()
        proving = game.moves.sizes[-1] if isinstance(game.moves, MoveList) else 0
        # A period of 2 is plain parity, where no move matters.
        if pattern.period > 2 and len(pattern.wins) + proving <= _MOST_ROWS[level]:
            return Position(rng.randint(*_PILES[level]), *game)


def _random_moves(rng: Random, level: int) -> Moves:
    if rng.random() < 0.2:
        return Powers(2 * rng.randint(1, level + 1))
    sizes = rng.sample(range(1, _LARGEST_MOVE[level] + 1), rng.randint(2, 3) if level < 3 else 3)
    return MoveList(tuple(sorted(sizes)))


def to_values(position: Position) -> Values:
    return position._asdict() | {"moves": str(position.moves)}


def from_values(values: Values) -> Position:
    return Position(values["stones"], read_moves(values["moves"]), values["last_loses"])
