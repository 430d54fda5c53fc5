"""Explanations as data, and their rendering as Discord markdown."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from bot.i18n import Language, Message, catalogue, verbatim

_ = catalogue(__file__)

T = TypeVar("T")

PHONE_COLUMNS = 32
"""A code block wider than this wraps on a phone."""

GAP = "…"


@dataclass(frozen=True)
class Table:
    """Right-aligned columns of numbers and symbols. No words to translate: Hangul does not align.

    A row that is None marks rows left out. A table too wide for a phone is folded, so that each
    row becomes a few `header value` lines.
    """

    header: Sequence[str]
    rows: Sequence[Sequence[object] | None]

    def lines(self) -> list[str]:
        rows = [[str(cell) for cell in row or ()] for row in (self.header, *self.rows)]
        widths = [max(map(len, column)) for column in zip(*filter(None, rows), strict=True)]
        for space in ("  ", " "):
            if sum(widths) + len(space) * (len(widths) - 1) <= PHONE_COLUMNS:
                return [
                    space.join(map(str.rjust, row, widths)).rstrip() if row else GAP for row in rows
                ]
        return self._folded()

    def _folded(self) -> list[str]:
        width = max(map(len, self.header))
        lines = []
        for row in self.rows:
            pairs = zip(self.header, row or (), strict=False)
            lines += [f"{name.ljust(width)} {cell}" for name, cell in pairs if cell != ""] or [GAP]
            lines.append("")
        return lines[:-1]


@dataclass(frozen=True)
class Working:
    """Lines of arithmetic or pseudocode, shown as they are. Keep each within PHONE_COLUMNS."""

    rows: Sequence[str]

    def lines(self) -> list[str]:
        return list(self.rows)


Part = Message | Table | Working


class Step:
    """One numbered step: a title, then paragraphs, tables and workings. None is skipped."""

    def __init__(self, title: Message, *parts: Part | None) -> None:
        self.title = title
        self.parts = tuple(part for part in parts if part is not None)


def trap_step(traps: Iterable[Message], most: int = 1) -> list[Step]:
    """The closing step, or none if the input falls into no trap. Later traps are never tried."""
    named = list(islice(traps, most))
    title = _.plural("The trap in this input", "The traps in this input", len(named))
    return [Step(title, *named)] if named else []


def abridged(items: Sequence[T], head: int, tail: int) -> list[T | None]:
    """The first and last few items, with None standing for the middle of a long sequence."""
    if len(items) <= head + tail + 1:
        return list(items)
    return [*items[:head], None, *items[len(items) - tail :]]


def listed(
    items: Sequence[T],
    separator: str = ", ",
    head: int = 8,
    tail: int = 3,
    show: Callable[[T], str] = str,
) -> Message:
    """Items for use in a sentence, shortened in the middle."""
    kept = abridged(items, head, tail)
    return verbatim(separator.join(GAP if item is None else show(item) for item in kept))


def spaced(items: Iterable[object]) -> str:
    """Joined in pieces, since a million separate strings would take 60 MB."""
    words, pieces = map(str, items), []
    while piece := list(islice(words, 10_000)):
        pieces.append(" ".join(piece))
    return " ".join(pieces)


def markdown(steps: Sequence[Step], language: Language) -> str:
    blocks = []
    for number, step in enumerate(steps, 1):
        lines = [f"**{number}. {step.title.text(language)}**"]
        for part in step.parts:
            if isinstance(part, Message):
                lines.append(part.text(language))
            else:
                lines += ["```", *part.lines(), "```"]
        blocks.append("\n".join(lines))
    # Discord leaves its own space under a code block.
    return "\n\n".join(blocks).replace("```\n\n", "```\n")
