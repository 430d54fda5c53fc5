"""The environment and `.env`, read into one frozen Settings."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values

from bot.i18n import Refusal, catalogue, quoted

_ = catalogue(__file__)


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database_path: Path = Path("dolbot.db")
    guild_id: int | None = None


def load_settings(environment: Mapping[str, str] = os.environ) -> Settings:
    """The environment wins over `.env` in the working folder."""
    values = {**dotenv_values(".env"), **environment}
    guild = (values.get("DISCORD_GUILD_ID") or "").strip()
    if guild and not guild.isdecimal():
        raise Refusal(
            _("DISCORD_GUILD_ID must be a server's id, not {value}.", value=quoted(guild))
        )
    return Settings(
        token=(values.get("DISCORD_TOKEN") or "").strip(),
        database_path=Path(values.get("DATABASE_PATH") or Settings.database_path),
        guild_id=int(guild) if guild else None,
    )
