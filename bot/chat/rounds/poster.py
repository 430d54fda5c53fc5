"""Brings public messages up to date: send or edit, then mark it done. Each channel by itself."""

import logging
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

import aiohttp
import discord

from bot.chat.rounds.access import lacking_in
from bot.chat.rounds.posts import footer_of, post_of
from bot.chat.services import Services
from bot.chat.ticker import now
from bot.storage.database import Unavailable
from bot.study import outbox, rounds
from bot.study.rounds import Round

log = logging.getLogger(__name__)

_UNKNOWN_MESSAGE = 10008
_GONE = (10003, 10004)
_OPEN = "is_open AND channel_id IS NOT NULL"
_CLOCK_SLACK_SECONDS = 300
_MOST_SEARCHED = 1000


async def load_open_questions(services: Services) -> None:
    for (guild_id,) in await services.database.all(
        f"SELECT DISTINCT guild_id FROM rounds WHERE {_OPEN}"
    ):
        await _note_open_questions(services, guild_id)


async def _note_open_questions(services: Services, guild_id: int | None) -> None:
    asked = await rounds.where(services.database, f"guild_id = ? AND {_OPEN}", guild_id)
    services.open_questions.replace(guild_id, [(r.topic, r.question.given) for r in asked])


async def post_due(services: Services, at: float) -> float | None:
    by_channel = defaultdict(list)
    for asked in await outbox.due(services.database, at):
        by_channel[asked.channel_id].append(asked.id)
    for channel_id, round_ids in by_channel.items():
        services.ticker.spawn(channel_id, partial(_post_in_order, services, round_ids))
    return await outbox.next_due(services.database, at)


async def _post_in_order(services: Services, round_ids: list[int]) -> None:
    for round_id in round_ids:
        # Read again: the tick may have seen it while an earlier task was still posting it.
        asked = await rounds.get(services.database, round_id)
        if asked is None or asked.post_at is None or asked.post_at > now():
            continue
        await _note_open_questions(services, asked.guild_id)
        if trouble := await _try_posting(services, asked):
            async with services.database.transaction() as transaction:
                await outbox.failed(transaction, asked, trouble, now())
            await _note_open_questions(services, asked.guild_id)


async def _try_posting(services: Services, asked: Round) -> outbox.Trouble | None:
    if asked.message_id is None and lacking_in(services.client, asked.channel_id):
        return "permission"
    try:
        await _post(services, asked)
    except discord.HTTPException as error:
        log.warning("Cannot post question %d in channel %d: %s", asked.id, asked.channel_id, error)
        if error.code in _GONE:
            return "channel"
        return "permission" if isinstance(error, discord.Forbidden) else "outage"
    except (aiohttp.ClientError, OSError) as error:
        log.warning("Cannot reach Discord to post question %d: %r", asked.id, error)
        return "outage"
    except Unavailable:
        raise
    except Exception:
        log.exception("Question %d could not be shown", asked.id)
        return "outage"
    return None


async def _post(services: Services, asked: Round) -> None:
    database = services.database
    channel = services.client.get_partial_messageable(asked.channel_id, guild_id=asked.guild_id)
    message_id = asked.message_id or (
        await _find(services, channel, asked) if asked.was_sent else None
    )
    if not asked.message_id and (message_id or await outbox.is_wanted(database, asked)):
        async with database.transaction() as transaction:
            if not await outbox.about_to_send(transaction, asked, now()):
                return
        if message_id is None:
            post = await post_of(database, asked)
            # Discord drops a repeat of the same nonce, such as discord.py's retry after a 500.
            sent = await channel.send(nonce=f"{asked.id}-{asked.revision}", **post.for_sending())
            await _mark_shown(services, asked, sent.id)
            return
    try:
        if message_id:
            post = await post_of(database, asked)
            await channel.get_partial_message(message_id).edit(**post.for_editing())
    except discord.NotFound as error:
        if error.code != _UNKNOWN_MESSAGE:
            raise
        async with database.transaction() as transaction:
            await outbox.deleted(transaction, asked, now())
    else:
        await _mark_shown(services, asked, message_id)


async def _mark_shown(services: Services, asked: Round, message_id: int | None) -> None:
    async with services.database.transaction() as transaction:
        await outbox.shown(transaction, asked, message_id, now() + services.pace.count_seconds)


async def _find(
    services: Services, channel: discord.PartialMessageable, asked: Round
) -> int | None:
    """The round's message, if a crash or a time-out came between sending it and noting that."""
    since = discord.utils.time_snowflake(
        datetime.fromtimestamp(asked.asked_at - _CLOCK_SLACK_SECONDS, UTC)
    )
    with suppress(discord.NotFound):  # sending will say whether the channel is gone
        async for message in channel.history(limit=_MOST_SEARCHED, after=discord.Object(since)):
            is_ours = message.author == services.client.user and message.embeds
            if is_ours and footer_of(asked) in [embed.footer.text for embed in message.embeds]:
                return message.id
    return None
