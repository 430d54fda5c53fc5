"""Members who read Korean. Left alone, simcord treats everyone as reading en-US."""

from collections.abc import Callable, Mapping
from typing import Any

import discord

DEFAULT_LOCALE = "en-US"


def localise(
    bot: discord.Client, locales: Mapping[int, str], server_locale: Callable[[], str]
) -> None:
    """Mark each interaction with the locales of its member and server, as they are by then."""
    parsers = bot._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_localised(payload: dict[str, Any]) -> None:
        user = payload.get("member", payload)["user"]
        payload["locale"] = locales.get(int(user["id"]), DEFAULT_LOCALE)
        if "guild_id" in payload:
            payload["guild_locale"] = server_locale()
        parse(payload)

    parsers["INTERACTION_CREATE"] = parse_localised


def described_in(locale: str, part: Mapping[str, Any]) -> dict[str, Any]:
    """A command or option for the picker. Names stay, because the page sends back what it shows."""
    shown = dict(part)
    if description := (part.get("description_localizations") or {}).get(locale):
        shown["description"] = description
    if options := part.get("options"):
        shown["options"] = [described_in(locale, option) for option in options]
    if choices := part.get("choices"):
        shown["choices"] = [
            {**choice, "name": (choice.get("name_localizations") or {}).get(locale, choice["name"])}
            for choice in choices
        ]
    return shown
