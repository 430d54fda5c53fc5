"""Quiz answers that follow from believing in the wrong table."""

from collections import Counter
from collections.abc import Callable, Container

from bot.problems.mistakes import Diagnosis, Mistake, diagnosis
from bot.problems.stone.game import Game
from bot.problems.stone.mistakes import (
    BORROWED_RULE,
    ONLY_MULTIPLES,
    WRONG_ENDING,
    other_ending,
    remembered,
)
from bot.problems.stone.moves import POWERS_OF_FOUR
from bot.problems.stone.pattern import Pattern
from bot.problems.stone.solve import Position

_MULTIPLES_OF_FIVE = Pattern(0, 5, b"\0\1\1\1\1")


def _tempting_tables(game: Game) -> dict[Mistake[Position], Pattern]:
    """Only what this game invites: nobody imagines a last stone that loses unless told so."""
    tables = {}
    if game.last_loses:
        tables[WRONG_ENDING] = other_ending(game).pattern()
    if game.moves != POWERS_OF_FOUR:
        tables[BORROWED_RULE] = remembered(game).pattern()
    if game == Game():
        tables[ONLY_MULTIPLES] = _MULTIPLES_OF_FIVE
    return tables


def from_wrong_tables(
    game: Game, answer_by: Callable[[Pattern], int], innocent: Container[int]
) -> dict[str, Diagnosis]:
    """The answers that exactly one wrong table gives.

    `innocent` holds the right answer, and those that a guess or a slip would give as easily.
    """
    answers = {mistake: answer_by(table) for mistake, table in _tempting_tables(game).items()}
    counts = Counter(answers.values())
    return {
        str(answer): diagnosis(mistake, str(answer))
        for mistake, answer in answers.items()
        if counts[answer] == 1 and answer not in innocent
    }
