"""The one way to cut a program's input or output: it fits a screen, and cannot control it."""

from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

MOST_LINES = 12
WIDEST = 72


class Difference(NamedTuple):
    """Where two texts first part."""

    line: int
    """From 1."""
    one: str
    other: str
    """That line of each, around the place. Empty for a text that has ended."""


def visible(line: str) -> str:
    """Control and invisible characters as escapes, such as \\x1b."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line.expandtabs(4))


def is_short(text: str, count: int = MOST_LINES, widest: int = WIDEST) -> bool:
    lines = text.rstrip("\n").split("\n", count)
    return len(lines) <= count and all(cell_len(line[: widest + 1]) <= widest for line in lines)


def beginning(text: str, count: int = MOST_LINES, widest: int = WIDEST) -> list[str]:
    lines = text.rstrip("\n").split("\n", count)
    return [_cut(line, widest) for line in lines[:count]] + ["…"] * (len(lines) > count)


def ending(text: str, count: int = MOST_LINES, widest: int = WIDEST) -> list[str]:
    """For an error, whose last lines say what it is."""
    lines = text.rstrip().rsplit("\n", count)
    return ["…"] * (len(lines) > count) + [_cut(line, widest) for line in lines[-count:]]


def first_difference(one: str, other: str, widest: int = WIDEST) -> Difference:
    """Cut at their ends, long lines that start alike would look the same. These two line up."""
    pairs = enumerate(zip(one, other, strict=False))
    at = next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))
    if {one[at : at + 1], other[at : at + 1]} == {"", "\n"}:  # one has more lines
        one, other, at = f"{one}\n", f"{other}\n", at + 1
    start = one.rfind("\n", 0, at) + 1
    lead = ""
    if cell_len(one[max(start, at - widest) : at]) >= widest - 2:
        before = one[at - widest // 2 : at]
        start, lead = at - widest // (2 if before.isascii() else 4), "…"
    shown = (lead + text[start : at + widest].partition("\n")[0] for text in (one, other))
    return Difference(one.count("\n", 0, at) + 1, *(_cut(line, widest) for line in shown))


def fenced(lines: list[str], tag: str = "") -> str:
    """As a code block that nothing in it can close."""
    return "```{}\n{}\n```".format(tag, "\n".join(lines).replace("`", "ˋ"))


def _cut(line: str, widest: int) -> str:
    shown = visible(line[: widest + 1].removesuffix("\r"))
    return shown if cell_len(shown) <= widest else set_cell_size(shown, widest - 1) + "…"


def on_one_line(text: str) -> str:
    return " / ".join(text.splitlines())
