"""Standings count right answers and nothing else, so speed never wins and ties are shared."""

import math
from typing import NamedTuple

from bot.storage.database import Reader, Transaction

IN_PERIOD = "guild_id = ? AND kind != 'practice' AND asked_at >= ? AND asked_at < ?"
"""What counts for a server between two times, in its standings and its report alike."""


class Standing(NamedTuple):
    rank: int
    user_id: int
    name: str
    right: int
    answered: int


async def remember_name(transaction: Transaction, guild_id: int, user_id: int, name: str) -> None:
    """Kept because a phone shows a mention of someone it has not loaded as a bare number."""
    await transaction.run(
        "INSERT OR REPLACE INTO members VALUES (?, ?, ?)", guild_id, user_id, name
    )


async def of_quiz(reader: Reader, quiz_id: int) -> list[Standing]:
    return await _ranked(reader, "quiz_id = ?", quiz_id)


async def of_server(
    reader: Reader, guild_id: int, start: float = 0, end: float = math.inf
) -> list[Standing]:
    """Quizzes and daily questions asked in that time."""
    return await _ranked(reader, IN_PERIOD, guild_id, start, end)


async def _ranked(reader: Reader, condition: str, *values: object) -> list[Standing]:
    rows = await reader.all(
        f"""SELECT rank() OVER (ORDER BY sum(is_right) DESC) AS place, user_id, name,
            sum(is_right), count(*)
        FROM graded CROSS JOIN members USING (guild_id, user_id) WHERE {condition}
        GROUP BY user_id ORDER BY place, name""",
        *values,
    )
    return [Standing(*row) for row in rows]
