"""Slash commands from plain descriptions, in both languages, all served by the one reply path."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import app_commands

from bot.chat.services import Services
from bot.chat.serving import serve
from bot.i18n import Language, Message, language_of, shortened

Handler = Callable[..., Awaitable[None]]
"""Takes the Reply, then the options that were given, by name."""

Suggester = Callable[[Services, discord.Interaction, Language], Awaitable[list[tuple[str, str]]]]
"""Gives every (label, value) on offer. Those that match what has been typed are shown."""


@dataclass(frozen=True)
class Option:
    label: Message
    """Its English is the option's name, and the handler's argument."""
    description: Message
    type: Any = str
    required: bool = False
    choices: Sequence[tuple[Message, str | int]] = ()
    suggest: Suggester | None = None


@dataclass(frozen=True)
class Slash:
    name: str
    description: Message
    handler: Handler
    options: Sequence[Option] = ()
    servers_only: bool = False
    organisers_only: bool = False
    """Only hides it from others. The handler still calls `require_organiser`."""


@dataclass(frozen=True)
class Group:
    name: str
    description: Message
    commands: Sequence[Slash]
    servers_only: bool = True
    organisers_only: bool = False


def number(low: int, high: int) -> Any:
    return app_commands.Range[int, low, high]


def text(longest: int) -> Any:
    return app_commands.Range[str, 1, longest]


class Korean(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        message = string.extras.get("source")
        return message.text("ko") if message and locale is discord.Locale.korean else None


def build(
    spec: Slash | Group, services: Services
) -> app_commands.Command[Any, ..., None] | app_commands.Group:
    built: app_commands.Command[Any, ..., None] | app_commands.Group
    if isinstance(spec, Group):
        built = app_commands.Group(name=spec.name, description=_translatable(spec.description))
        for member in spec.commands:
            built.add_command(_command(member, f"{spec.name} {member.name}", services))
    else:
        built = _command(spec, spec.name, services)
    in_dms = not (spec.servers_only or spec.organisers_only)
    built.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=in_dms)
    built.allowed_installs = app_commands.AppInstallationType(guild=True)
    if spec.organisers_only:
        built.default_permissions = discord.Permissions(manage_guild=True)
    return built


def _translatable(message: Message) -> app_commands.locale_str:
    return app_commands.locale_str(message.text("en"), source=message)


def _command(
    spec: Slash, full_name: str, services: Services
) -> app_commands.Command[Any, ..., None]:
    async def callback(interaction: discord.Interaction, **options: Any) -> None:
        given = {name: value for name, value in options.items() if value is not None}
        await serve(
            services, interaction, "command", full_name, given, lambda r: spec.handler(r, **given)
        )

    # discord.py reads the options from the callback's signature.
    named = {option.label.template: option for option in spec.options}
    kind, empty = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.empty
    parameters = [inspect.Parameter("interaction", kind, annotation=discord.Interaction)]
    parameters += [
        inspect.Parameter(name, kind, default=empty if o.required else None, annotation=o.type)
        for name, o in named.items()
    ]
    callback.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    for name, option in named.items():
        app_commands.rename(**{name: _translatable(option.label)})(callback)
        app_commands.describe(**{name: _translatable(option.description)})(callback)
        if option.choices:
            choices = [
                app_commands.Choice(name=_translatable(m), value=v) for m, v in option.choices
            ]
            app_commands.choices(**{name: choices})(callback)
        if option.suggest:
            app_commands.autocomplete(**{name: _completer(option.suggest, services)})(callback)
    return app_commands.Command(
        name=spec.name, description=_translatable(spec.description), callback=callback
    )


def _completer(suggest: Suggester, services: Services) -> Any:
    async def complete(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        offered = await suggest(services, interaction, language_of(interaction.locale.value))
        wanted = _loose(typed)
        matches = [pair for pair in offered if wanted in _loose(" ".join(pair))]
        return [app_commands.Choice(name=shortened(n, 100), value=v) for n, v in matches[:25]]

    return complete


def _loose(words: str) -> str:
    return words.casefold().replace("_", " ").strip()
