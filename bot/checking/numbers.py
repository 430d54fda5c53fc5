"""Any problem's input as plain numbers to rearrange, by the kinds of its parameters alone."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from bot.i18n import Refusal
from bot.problems.contract import AnyProblem
from bot.problems.params import Integer, Numbers, Pairs

_TINY = 10


def is_allowed(problem: AnyProblem, given: Any) -> bool:
    try:
        return problem.judge.allows(problem.check(given))
    except Refusal:
        return False


def list_names(problem: AnyProblem) -> list[str]:
    return [param.name for param in problem.params if isinstance(param.kind, Numbers | Pairs)]


def _numeric(problem: AnyProblem, given: Any) -> Iterator[tuple[str, object, Any]]:
    for param in problem.params:
        value = getattr(given, param.name)
        if value is not None and isinstance(param.kind, Integer | Numbers | Pairs):
            yield param.name, param.kind, value


def numbers_of(problem: AnyProblem, given: Any) -> list[int]:
    numbers: list[int] = []
    for _name, kind, value in _numeric(problem, given):
        if isinstance(kind, Integer):
            numbers.append(value)
        else:
            numbers += chain.from_iterable(value) if isinstance(kind, Pairs) else value
    return numbers


def with_numbers(problem: AnyProblem, given: Any, numbers: Iterable[int]) -> Any:
    """An input of the same shape that holds other numbers. It may not be allowed."""
    rest = iter(numbers)
    fields: dict[str, object] = {}
    for name, kind, value in _numeric(problem, given):
        if isinstance(kind, Integer):
            fields[name] = next(rest)
        else:
            entries = zip(rest, rest, strict=False) if isinstance(kind, Pairs) else rest
            fields[name] = tuple(islice(entries, len(value)))
    return given._replace(**fields)


def size_of(problem: AnyProblem, given: Any) -> tuple[int, int]:
    """Orders inputs: fewer numbers first, then lower ones."""
    numbers = numbers_of(problem, given)
    return len(numbers), sum(map(abs, numbers))


def is_tiny(problem: AnyProblem, given: Any) -> bool:
    """So small that even a slow method finishes at once."""
    numbers = numbers_of(problem, given)
    return len(numbers) <= _TINY and all(abs(number) <= _TINY for number in numbers)
