"""`dolbot run`: start the bot."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress

import click

from bot.cli.terminal import fail, system_language
from bot.i18n import Refusal, catalogue
from bot.settings import Settings, load_settings

_ = catalogue(__file__)

BAD_SETTING = 78


@click.command("run")
def command() -> None:
    """Start the bot. Settings come from the environment or .env."""
    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s"
    )
    # A drawing thread gives the event loop its turn after 1 ms, not Python's usual 5.
    sys.setswitchinterval(0.001)
    try:
        settings = load_settings()
        if not settings.token:
            raise Refusal(_("DISCORD_TOKEN is not set. Copy .env.example to .env and fill it in."))
        asyncio.run(_run(settings))
    except Refusal as refusal:
        fail(system_language(), refusal.reason, status=BAD_SETTING)


async def _run(settings: Settings) -> None:
    import discord

    from bot.chat.client import Dolbot
    from bot.storage.database import Database

    database = await Database.open(settings.database_path)
    try:
        async with Dolbot(settings, database) as bot:
            stop = asyncio.Event()
            for signum in (signal.SIGTERM, signal.SIGINT):
                with suppress(NotImplementedError):
                    asyncio.get_running_loop().add_signal_handler(signum, stop.set)
            running = asyncio.create_task(bot.start(settings.token))
            stopped = asyncio.create_task(stop.wait())
            await asyncio.wait([running, stopped], return_when=asyncio.FIRST_COMPLETED)
            await bot.finish()
            if running.done():
                running.result()
    except discord.LoginFailure:
        raise Refusal(_("Discord rejected the token. Reset it in the Developer Portal.")) from None
    finally:
        await database.close()
