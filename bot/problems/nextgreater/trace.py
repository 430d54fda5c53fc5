"""The stack's first and last few turns, as a table that fits a phone."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from bot.problems.nextgreater.solve import Found
from bot.problems.steps import GAP, PHONE_COLUMNS, Table, abridged, spaced

_DEEPEST = 9


class _Turn(NamedTuple):
    """One more than `_DEEPEST` entries are kept, to tell whether any are hidden."""

    number: int
    popped: Sequence[int]
    stack: Sequence[int]


def _turns(numbers: Sequence[int], wanted: Container[int | None]) -> Iterator[_Turn]:
    stack: list[int] = []
    for position, number in enumerate(numbers):
        popped = []
        while stack and stack[-1] < number:
            popped.append(stack.pop())
        stack.append(number)
        if position in wanted:
            yield _Turn(number, popped[: _DEEPEST + 1], stack[-_DEEPEST - 1 :])


def _cells(turn: _Turn, depth: int) -> tuple[str, str, str]:
    popped = [*turn.popped[:depth], *[GAP] * (len(turn.popped) > depth)]
    stack = [*[GAP] * (len(turn.stack) > depth), *turn.stack[-depth:]]
    return str(turn.number), spaced(popped) or "-", spaced(stack)


def trace(found: Found) -> Table:
    wide = max(found.numbers) >= 10**4  # the table is likely to fold, at three lines a turn
    shown = abridged(range(len(found.numbers)), *((3, 2) if wide else (8, 3)))
    turns = list(_turns(found.numbers, set(shown)))
    for depth in range(_DEEPEST, 1, -1):
        rows = [("x", "pop", "stack"), *(_cells(turn, depth) for turn in turns)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        if sum(widths) + 4 <= PHONE_COLUMNS:
            # Padded on the right, so that the bottom of the stack stays in one column.
            rows = [(x, pop.ljust(widths[1]), stack.ljust(widths[2])) for x, pop, stack in rows]
            break
    body = iter(rows[1:])
    return Table(rows[0], [None if position is None else next(body) for position in shown])
