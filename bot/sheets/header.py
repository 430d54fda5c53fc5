"""Finding the header of a question file, and with it the delimiter and the columns."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bot.i18n import Refusal, catalogue, quoted
from bot.sheets.rows import Row, rows_of

_ = catalogue(__file__)

COLUMNS = {
    "question": ("questions", "문제", "질문", "문항"),
    "answer": ("answers", "correctanswer", "정답", "답"),
    "also": ("otheranswers", "다른정답", "추가정답", "복수정답", "인정답안"),
    "choices": ("choice", "options", "option", "보기", "선택지"),
    "explanation": ("해설", "풀이", "설명"),
    "set": ("setname", "세트", "세트이름", "묶음", "문제집"),
}
ONE_CHOICE = "one choice"
"""A column such as `choice 1` or `보기 2`. There may be several."""

_MAX_TITLE_ROWS = 50
_DELIMITERS = ",\t;|"
_BY_NAME = {name: column for column, names in COLUMNS.items() for name in (column, *names)}
_NUMBERED_CHOICE = re.compile(r"(?:choice|option|보기|선택지)[1-9a-f]")
_DECLARED = re.compile(r'\ufeff*"?sep=(.)"?[,;\t ]*(?:\r*\n|\r)', re.IGNORECASE)


class Table(NamedTuple):
    titles: list[Row]
    header: Row
    columns: list[str | None]
    """What each cell of the header stands for."""
    body: Iterator[Row]


def find_table(text: str) -> Table:
    delimiters = _DELIMITERS
    if declared := _DECLARED.match(text):  # Excel obeys this line, and gives it no row number
        delimiters, text = declared[1] + delimiters, text[declared.end() :]
    for delimiter in delimiters:
        rows = rows_of(text, delimiter)
        titles: list[Row] = []
        for row in islice(rows, _MAX_TITLE_ROWS + 1):
            columns = columns_of(row)
            if "question" in columns and "answer" in columns:
                _refuse_repeats(row, columns)
                return Table(titles, row, columns, rows)
            titles.append(row)
    raise Refusal(
        _(
            "I found no header. Above the questions, add a row that names the columns: "
            "at least `question` and `answer`."
        )
    )


def columns_of(row: Row) -> list[str | None]:
    known = {cell: _column(cell) for cell in set(row.cells)}
    return [known[cell] for cell in row.cells]


def _column(cell: str) -> str | None:
    plain = unicodedata.normalize("NFKC", cell[:80]).casefold()
    name = re.sub(r"\(.*\)|[\W_]", "", plain)  # `Set name (optional)` is `setname`
    return ONE_CHOICE if _NUMBERED_CHOICE.fullmatch(name) else _BY_NAME.get(name)


def _refuse_repeats(header: Row, columns: list[str | None]) -> None:
    for column in COLUMNS:
        names = [cell for cell, found in zip(header.cells, columns, strict=True) if found == column]
        if len(names) > 1:
            raise Refusal(
                _(
                    "The columns {first} and {second} mean the same. Rename or delete one.",
                    first=quoted(names[0]),
                    second=quoted(names[1]),
                )
            )
