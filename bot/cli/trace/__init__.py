"""`dolbot trace`: the steps of a learner's program on one input."""

import json
import sys
from pathlib import Path

import click

from bot.checking.limits import allowance
from bot.checking.processes import on_stop_signals
from bot.checking.source_files import NotBuilt
from bot.checking.subject import Subject
from bot.checking.tracing import record
from bot.cli.files import read_source, read_text
from bot.cli.terminal import fail, language_option, paragraph
from bot.cli.trace import listing
from bot.i18n import Language, Refusal, catalogue
from bot.languages import CODE_LANGUAGES, TOOLCHAINS
from bot.traces import Trace
from bot.traces.origins import find_mismatch, tell_origin, wrong_step

_ = catalogue(__file__)

_PATH = click.Path(path_type=Path)


@click.command("trace", short_help="Step through your program on one input.")
@click.argument("file", type=_PATH)
@click.option(
    "--function",
    metavar="NAME",
    default="",
    help="The program is this function. The input is a JSON list of its arguments.",
)
@click.option("--step", type=click.IntRange(1), metavar="N", help="Show all of that one step.")
@click.option("--follow", metavar="NAME", help="Show each value of that variable.")
@click.option("--lines", "by_line", is_flag=True, help="Show how often each line ran.")
@click.option(
    "--expected",
    type=_PATH,
    metavar="FILE",
    help="The right output. Shows the step that first differs from it.",
)
@click.option("--json", "as_json", is_flag=True, help="Print every step as one JSON object.")
@language_option
def command(
    file: Path,
    function: str,
    step: int | None,
    follow: str | None,
    by_line: bool,
    expected: Path | None,
    as_json: bool,
    language: Language,
) -> None:
    """Run FILE on stdin, and list each line that it runs with what that changed.

    FILE is Python, C, C++, Java or JavaScript.

    \b
    dolbot trace main.py < input.txt
    dolbot trace Main.java --follow count < input.txt
    """
    try:
        wanted = read_text(expected) if expected else None
        trace = _record(file, function, language)
        if as_json:
            click.echo(json.dumps(listing.as_object(trace)))
            return
        mismatch = None if wanted is None else find_mismatch(wanted, trace.output, bool(function))
        at = min(step, len(trace.steps)) - 1 if step else mismatch and wrong_step(trace, mismatch)
        if follow:
            lines = listing.table(trace, follow, language)
        elif by_line:
            lines = listing.counts(trace, language)
        elif at is not None:
            lines = listing.page(trace, at, language)
        else:
            lines = listing.every_step(trace, language)
        click.echo("\n".join(lines))
        if mismatch and (told := tell_origin(trace, mismatch)):
            click.echo("\n" + paragraph(told, language))
    except Refusal as refusal:
        if isinstance(refusal, NotBuilt):
            click.echo(listing.errors(refusal.errors), err=True)
        fail(language, refusal.reason)


def _record(file: Path, function: str, language: Language) -> Trace:
    source = read_source(file)
    if source.language not in TOOLCHAINS:
        names = ", ".join(CODE_LANGUAGES[code].name for code in TOOLCHAINS)
        raise Refusal(_("I step through a source file in: {names}.", names=names))
    if sys.stdin.isatty():
        click.echo(
            paragraph(_("Type the input, then Ctrl-D (on Windows, Ctrl-Z)."), language), err=True
        )
    text = read_text(Path("-"))
    with on_stop_signals(lambda number: sys.exit(128 + number)):
        return record(Subject(source, allowance(None, source.language), function), text)
