"""A message as plain data, and its conversion to discord.py's arguments within Discord's limits."""

import logging
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.i18n import Language, Message, shortened
from bot.solving import Drawn

log = logging.getLogger(__name__)

MOST_CONTENT = 2000
MOST_DESCRIPTION = 4096
MOST_IN_FIELD = 1024
MOST_IN_EMBEDS = 6000
MOST_CUSTOM_ID = 100
_MOST_IN_ROW = 5

BLUE = discord.Colour(0x0068B4)
GREEN = discord.Colour(0x008060)
ORANGE = discord.Colour(0xC85400)

PRIMARY = discord.ButtonStyle.primary
DANGER = discord.ButtonStyle.danger
_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value


class Button(NamedTuple):
    """`custom_id` is `action:argument:...`. Posted buttons outlive releases, so ids are public."""

    label: str
    custom_id: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False

    def for_sending(self) -> dict[str, Any]:
        return {
            "type": _BUTTON,
            "label": shortened(self.label, 80),
            "custom_id": self.custom_id,
            "style": self.style.value,
            "disabled": self.disabled,
        }


class File(NamedTuple):
    name: str
    data: bytes
    description: str | None = None


class Post(NamedTuple):
    text: str = ""
    embeds: Sequence[discord.Embed] = ()
    rows: Sequence[Sequence[Button]] = ()
    files: Sequence[File] = ()

    def for_sending(self) -> dict[str, Any]:
        arguments: dict[str, Any] = {"content": _fitted(self.text, MOST_CONTENT) or None}
        if self.embeds:
            arguments["embeds"] = _fitted_embeds(self.embeds)
        if any(self.rows):
            arguments["view"] = _Buttons(self.rows)
        if self.files:
            arguments["files"] = [
                discord.File(BytesIO(file.data), file.name, description=file.description)
                for file in self.files
            ]
        return arguments

    def for_editing(self) -> dict[str, Any]:
        arguments = {"embeds": [], "view": None, **self.for_sending()}
        arguments["attachments"] = arguments.pop("files", [])
        return arguments


def in_rows(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    return [buttons[at : at + _MOST_IN_ROW] for at in range(0, len(buttons), _MOST_IN_ROW)]


def moment(at: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone. Style R counts down by itself."""
    return f"<t:{round(at)}:{style}>"


def card(title: str, description: str, colour: discord.Colour = BLUE) -> discord.Embed:
    return discord.Embed(title=shortened(title, 256), description=description, colour=colour)


def add_section(
    embed: discord.Embed, title: Message, lines: Iterable[Message], language: Language
) -> None:
    """A field with as many whole lines as fit. Without lines, there is no field."""
    value = ""
    for line in lines:
        longer = f"{value}\n{line.text(language)}" if value else line.text(language)
        if value and len(longer) > MOST_IN_FIELD:
            break
        value = longer
    if value:
        embed.add_field(
            name=title.text(language), value=_fitted(value, MOST_IN_FIELD), inline=False
        )


def illustrate(embed: discord.Embed, picture: Drawn, language: Language) -> File:
    """Put a picture and its caption in the embed. Returns the file to send with it."""
    caption = picture.caption.text(language)
    embed.set_image(url="attachment://picture.png").set_footer(text=caption)
    return File("picture.png", picture.png, shortened(caption, 1024))


class _Buttons(discord.ui.View):
    """A view that is only sent. Presses are routed by id, so no item is built to receive them."""

    def __init__(self, rows: Sequence[Sequence[Button]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # discord.py does not keep a stopped view

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": _ROW, "components": [button.for_sending() for button in row]}
            for row in self._rows
            if row
        ]


def _fitted(text: str, limit: int) -> str:
    """The last resort: a message cut short is better than one that Discord refuses."""
    if len(text) > limit:
        log.warning("A text of %d characters was cut to %d", len(text), limit)
    return shortened(text, limit)


def _fitted_embeds(embeds: Sequence[discord.Embed]) -> list[discord.Embed]:
    excess = sum(map(len, embeds)) - MOST_IN_EMBEDS
    for embed in sorted(embeds, key=lambda embed: -len(embed.description or "")):
        if text := embed.description:
            limit = min(MOST_DESCRIPTION, max(1, len(text) - excess))
            embed.description = _fitted(text, limit)
            excess -= len(text) - len(embed.description)
    return list(embeds)
