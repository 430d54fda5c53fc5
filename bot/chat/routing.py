"""Buttons and forms, routed by their ids. No view is kept in memory, so all survive a restart."""

from collections.abc import Iterator, Sequence
from typing import Any

import discord

from bot.chat.feature import Feature
from bot.chat.reply import Reply
from bot.chat.services import Services
from bot.chat.serving import serve
from bot.i18n import Refusal, catalogue

_ = catalogue(__file__)


class Router:
    def __init__(self, features: Sequence[Feature]) -> None:
        self._handlers = {
            "button": {name: h for feature in features for name, h in feature.buttons.items()},
            "form": {name: h for feature in features for name, h in feature.forms.items()},
        }

    async def route(self, services: Services, interaction: discord.Interaction) -> None:
        kind = "form" if interaction.type is discord.InteractionType.modal_submit else "button"
        data: dict[str, Any] = dict(interaction.data or {})
        action, *arguments = data["custom_id"].split(":")
        fields = dict(_fields(data))

        async def handle(reply: Reply) -> None:
            if action not in self._handlers[kind]:
                raise Refusal(_("This version of me does not know that button."))
            await self._handlers[kind][action](reply, *arguments, **fields)

        await serve(services, interaction, kind, action, [*arguments, *fields.values()], handle)


def _fields(component: dict[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    for child in filter(None, [*component.get("components", ()), component.get("component")]):
        yield from _fields(child)
