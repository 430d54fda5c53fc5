"""The `dolbot` command. Each sub-command is imported only when it is used."""

import io
import sys
from importlib import import_module
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bot.teaching.contract import AnyProblem

# Each is `command` in the module of that name.
_TOOLS = (
    "run",
    "demo",
    "doctor",
    "backup",
    "restore",
    "stats",
    "questions",
    "check",
    "trace",
    "code",
    "runner",
    "repository",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        from bot.problems import problems

        return [*_TOOLS, *problems()]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _TOOLS:
            command: click.Command = import_module(f"{__name__}.{cmd_name}").command
            return command
        if problem := _problem_called(cmd_name):
            from bot.cli.solve import command_for

            return command_for(problem)
        return None


def _problem_called(name: str) -> "AnyProblem | None":
    from bot.problems import folders, load

    if name in folders():
        return load(name)
    return next((p for p in map(load, folders()) if str(p.judge.number) == name), None)


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="dolbot")
@click.pass_context
def main(ctx: click.Context) -> None:
    """A Discord bot that teaches algorithms. With no command, it starts the bot."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # older Windows code pages lack − and ≤
    if ctx.invoked_subcommand is None:
        ctx.invoke(import_module(f"{__name__}.run").command)
