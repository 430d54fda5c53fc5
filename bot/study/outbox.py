"""Which rounds have a message to send or edit, and what came of trying."""

from typing import Literal

from bot.storage.database import Reader, Transaction
from bot.study import daily, quiz, rounds
from bot.study.rounds import Round

RETRY_SECONDS = 30
PATIENCE_SECONDS = 15 * 60

Trouble = Literal["channel", "permission", "outage"]


async def due(reader: Reader, now: float) -> list[Round]:
    return await rounds.where(reader, "post_at <= ? ORDER BY +id", now)


async def next_due(reader: Reader, now: float) -> float | None:
    at: float | None = await reader.value("SELECT min(post_at) FROM rounds WHERE post_at > ?", now)
    return at


async def about_to_send(transaction: Transaction, asked: Round, now: float) -> bool:
    """False if the round has just been dropped as unseen."""
    if not await transaction.run("UPDATE rounds SET was_sent = 1 WHERE id = ?", asked.id):
        return False
    if asked.kind == "quiz":
        await quiz.start_clock(transaction, asked.quiz_id, now)
    return True


async def shown(
    transaction: Transaction, asked: Round, message_id: int | None, again_at: float
) -> None:
    """The message is as this revision says. If the round has changed since, it is due again."""
    await transaction.run(
        """UPDATE rounds SET message_id = ?, failing_since = NULL,
            post_at = CASE WHEN revision = ? THEN NULL WHEN is_open THEN ? ELSE post_at END
        WHERE id = ?""",
        message_id,
        asked.revision,
        again_at,
        asked.id,
    )


async def is_wanted(reader: Reader, asked: Round) -> bool:
    """Whether a round without a message should get one."""
    if asked.kind == "daily":
        return asked.is_open
    return (await quiz.get(reader, asked.quiz_id)).position == asked.position


async def deleted(transaction: Transaction, asked: Round, now: float) -> None:
    """A quiz cannot go on or finish without its message, so that is sent again. Others are not."""
    if asked.kind == "quiz" and await _is_live(transaction, asked, now):
        await transaction.run(
            """UPDATE rounds SET message_id = NULL, was_sent = 0, revision = revision + 1
            WHERE id = ?""",
            asked.id,
        )
    else:
        await shown(transaction, asked, asked.message_id, now)


async def _is_live(reader: Reader, asked: Round, now: float) -> bool:
    """Whether its quiz is running, or has only just finished."""
    live = await quiz.get(reader, asked.quiz_id)
    is_recent = now < asked.asked_at + live.plan.seconds + quiz.HOST_SECONDS
    return live.stage != "over" or (live.ending == "finished" and is_recent)


async def failed(transaction: Transaction, asked: Round, trouble: Trouble, now: float) -> None:
    is_new_daily = asked.kind == "daily" and asked.message_id is None
    since = asked.failing_since or now
    if is_new_daily and trouble != "outage":
        await daily.could_not_post(transaction, asked, trouble)
    elif is_new_daily or (trouble != "channel" and now - since < PATIENCE_SECONDS):
        sql = "UPDATE rounds SET post_at = ?, failing_since = ? WHERE id = ?"
        await transaction.run(sql, now + RETRY_SECONDS, since, asked.id)
        return
    elif asked.kind == "quiz" and (trouble == "channel" or asked.message_id is None):
        await quiz.end(transaction, await quiz.get(transaction, asked.quiz_id), "lost", now)
    sql = "UPDATE rounds SET post_at = NULL, failing_since = NULL WHERE id = ?"
    await transaction.run(sql, asked.id)
