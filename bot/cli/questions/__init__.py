"""`dolbot questions FILE`: what an import would make of a file."""

import sys
from pathlib import Path

import click

from bot.cli.terminal import BAD_INPUT, fail, language_option, styled
from bot.i18n import Language, Message, Refusal, catalogue, quoted
from bot.sheets.importing import MAX_BYTES, Sheet, read_questions
from bot.sheets.own import OwnQuestion

_ = catalogue(__file__)

_INDENT = "   "


@click.command("questions", short_help="Check a file of your group's own questions.")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@language_option
def command(file: Path, language: Language) -> None:
    """Read a CSV or TSV file as /questions import does, and print its questions.

    Faults and duplicates go to stderr, by row. The exit status is 2 if there is a fault.
    """
    try:
        with file.open("rb") as opened:
            sheet = read_questions(opened.read(MAX_BYTES + 1))
    except OSError as error:
        path = quoted(str(file), 200)
        fail(language, _("Cannot read {path}: {reason}", path=path, reason=error.strerror))
    except Refusal as refusal:
        fail(language, refusal.reason)
    for number, entry in enumerate(sheet.questions, 1):
        click.echo(f"{number}. {_described(entry.question, language)}\n")
    for remark in _remarks(sheet):
        click.echo(styled(remark, language), err=True)
    summary = _(
        "Questions: {questions}. Duplicates: {duplicates}. Faults: {faults}.",
        questions=len(sheet.questions),
        duplicates=len(sheet.duplicates),
        faults=len(sheet.faults),
    )
    click.echo(summary.text(language))
    if sheet.faults:
        sys.exit(BAD_INPUT)


def _described(question: OwnQuestion, language: Language) -> str:
    """Printed unstyled, so that backticks and stars in a question stay as they were written."""
    details = [_("Answer: {text}", text=question.answer)]
    details += [_("Also right: {text}", text=other) for other in question.also]
    if question.explanation:
        details.append(_("Explanation: {text}", text=question.explanation))
    details.append(_("Set: {name}", name=question.set_name))
    lines = [
        question.text,
        *(f"({number}) {choice}" for number, choice in enumerate(question.choices, 1)),
        *(detail.text(language) for detail in details),
    ]
    return "\n".join(lines).replace("\n", "\n" + _INDENT)


def _remarks(sheet: Sheet) -> list[Message]:
    repeats = [
        (row, _("The same as row {row:d}, so it is left out.", row=earlier))
        for row, earlier in sheet.duplicates
    ]
    by_row = sorted([*sheet.faults, *repeats], key=lambda remark: remark[0])
    return [*sheet.notes, *(_("Row {row:d}: {text}", row=row, text=text) for row, text in by_row)]
