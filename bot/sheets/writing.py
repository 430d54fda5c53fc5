"""CSV files that are safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from bot.sheets.cells import join_list
from bot.sheets.guarding import guarded, without_formula
from bot.sheets.header import COLUMNS
from bot.sheets.importing import MAX_BYTES, MAX_ROWS
from bot.sheets.own import OwnQuestion

Cell = str | int | float | None


def csv_bytes(rows: Iterable[Iterable[Cell]]) -> bytes:
    """A table in which numbers stay numbers and no text can act as a formula."""
    file = io.StringIO()
    # All text is quoted, since some programs also split unquoted text at tabs and semicolons.
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_safe, row) for row in rows)
    return file.getvalue().encode("utf-8-sig", "replace")  # without a BOM, Excel garbles Korean


def export_questions(questions: Iterable[OwnQuestion]) -> bytes:
    """One file, which `read_questions` reads as the same questions if it is within the limits."""
    return csv_bytes([list(COLUMNS), *map(_cells, questions)])


def export_parts(questions: Sequence[OwnQuestion]) -> list[bytes]:
    """The export as one file if that can be imported again, or else as several that can."""
    if len(questions) <= MAX_ROWS and len(whole := export_questions(questions)) <= MAX_BYTES:
        return [whole]
    half = len(questions) // 2
    return export_parts(questions[:half]) + export_parts(questions[half:])


def _safe(cell: Cell) -> Cell:
    return cell if cell is None or isinstance(cell, int | float) else without_formula(str(cell))


def _cells(question: OwnQuestion) -> list[str]:
    cells = {
        "question": question.text,
        "answer": question.answer,
        "also": join_list(question.also),
        "choices": join_list(question.choices),
        "explanation": question.explanation,
        "set": question.set_name,
    }
    return [guarded(cells[column]) for column in COLUMNS]
