"""The usage log: one row for each command, button and form."""

from typing import Literal, NamedTuple

from bot.storage.batches import Batches, inserting
from bot.storage.database import Reader

Outcome = Literal["ok", "refused", "throttled", "unavailable", "expired", "undelivered", "error"]

LONGEST_INPUT = 300


class Use(NamedTuple):
    at: float
    user_id: int | None
    guild_id: int | None
    kind: str
    command: str
    input: str
    outcome: Outcome
    latency_ms: float


class Summary(NamedTuple):
    total: int
    members: int
    by_command: list[tuple[str, int]]


_INSERT = inserting("usage", Use._fields)


def record(batches: Batches, use: Use) -> None:
    batches.add(_INSERT, use)


async def summary(reader: Reader, guild_id: int | None, user_id: int, since: float) -> Summary:
    """The commands used in a server, or without one, the member's own in DMs."""
    scope = "guild_id = ?" if guild_id else "user_id = ? AND +guild_id IS NULL"
    rows = f"FROM usage WHERE {scope} AND at >= ? AND kind = 'command'"
    values = (guild_id or user_id, since)
    counts = await reader.all(
        f"SELECT command, count(*) AS uses {rows} GROUP BY command ORDER BY uses DESC, command",
        *values,
    )
    members = await reader.value(f"SELECT count(DISTINCT user_id) {rows}", *values)
    return Summary(sum(uses for _command, uses in counts), members, [(c, n) for c, n in counts])
