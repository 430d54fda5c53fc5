"""All that is believed of a problem's inputs: it makes them, tests them and makes them smaller."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from random import Random
from typing import Any

from bot.inference.drawing import Drawing, TooLarge
from bot.inference.facts import Between, Compared, Fact
from bot.inference.layouts import Layout
from bot.inference.quantities import EACH, Case, Kind, Kinds, Path, Quantity, measured
from bot.inference.variation import descending, vary
from bot.inputs.reductions import Axis

Cases = list[Case]

_TRIES = 30
_MOST_IN_CORNER = 3
_VARIED = 0.3
_MOST_TRIMMED = 300


@dataclass(frozen=True)
class Structure:
    layout: Layout
    names: Sequence[str]
    kinds: Kinds
    facts: list[Fact]
    samples: Cases

    def allows(self, cases: Cases) -> bool:
        return bool(cases) and all(fact.holds(case) for case in cases for fact in self.facts)

    @property
    def has_stated_range(self) -> bool:
        return any(isinstance(fact, Between) and fact.is_stated for fact in self.facts)

    def random(self, rng: Random, size: float | None) -> Cases | None:
        """Of a size from 0 to 1, or else a largest. Two cases show what is not reset between."""
        wanted = rng.choice((1, 2, 3)) if size and self.layout.has_cases else 1
        cases: Cases = []
        for _try in range(2 if size is None else _TRIES):
            with suppress(TooLarge, ValueError):
                case = Drawing(self.kinds, self.facts, self.samples, rng, size).case()
                if size and rng.random() < _VARIED:
                    case = vary(rng.choice((case, rng.choice(self.samples))), self.kinds, rng)
                for count, (length, offset) in self._counts.items():  # mending can drop entries
                    if (lengths := length.within(case)) and len(count.path) == 1:
                        case[count.path[0]] = lengths[0] - offset
                cases += [case] if self.allows([case]) else []
            if len(cases) == wanted:
                break
        return cases or None

    def largest(self, rng: Random) -> Iterator[Cases]:
        """A random one, then with its lists in descending order, which slows many a plain scan."""
        if cases := self.random(rng, None):
            yield cases
            if (falling := [descending(cases[0], self.kinds)]) != cases and self.allows(falling):
                yield falling

    def corners(self) -> list[Cases]:
        """For an input of a few numbers, each of them at either end of its range."""
        ends = {f.subject.path: (f.low, f.high) for f in self.facts if isinstance(f, Between)}
        are_numbers = all(kind is Kind.NUMBER and p in ends for p, kind in self.kinds.items())
        if not are_numbers or len(self.kinds) > _MOST_IN_CORNER:
            return []
        return [[list(case)] for case in product(*(ends[path] for path in sorted(self.kinds)))]

    def axes(self, cases: Cases) -> Iterator[Axis]:
        """The cases, then in each the lists and texts that have to keep one length."""
        yield Axis(len, lambda given, start, end: given[:start] + given[end:])
        for at in range(min(len(cases), 3)):
            for tied in self._ties:
                yield Axis(partial(_length, at, tied), partial(self._cut, at, tied))

    def with_less_text(self, cases: Cases) -> Iterator[Cases]:
        """Each has one inner list or text shorter, where those need not be equally long."""
        for path, value in list(_inner(cases, ()))[:_MOST_TRIMMED]:
            for at in range(min(len(value), _MOST_TRIMMED)):
                yield _changed(cases, path, partial(_without, at, at + 1))

    def numbers(self, cases: Cases) -> list[int]:
        return [leaf for leaf in self._leaves(cases) if type(leaf) is int]

    def with_numbers(self, cases: Cases, numbers: Iterable[int]) -> Cases:
        rest = iter(numbers)

        def renumber(value: Any) -> Any:
            if isinstance(value, list):
                return list(map(renumber, value))
            return next(rest) if type(value) is int else value

        counts = self._count_places
        return [[v if p in counts else renumber(v) for p, v in enumerate(c)] for c in cases]

    def count_letters(self, cases: Cases) -> int:
        """And whatever else is not a number."""
        others = (leaf for leaf in self._leaves(cases) if type(leaf) is not int)
        return len(cases) - 1 + sum(len(o) or 1 if isinstance(o, str) else 1 for o in others)

    def _leaves(self, cases: Cases) -> list[Any]:
        found: list[Any] = []
        waiting = [v for case in cases for p, v in enumerate(case) if p not in self._count_places]
        waiting.reverse()
        while waiting:
            if isinstance(value := waiting.pop(), list) and value:
                waiting += reversed(value)
            elif value != []:
                found.append(value)
        return found

    @cached_property
    def _equalities(self) -> list[Compared]:
        comparisons = (fact for fact in self.facts if isinstance(fact, Compared))
        return [fact for fact in comparisons if fact.sign == "==" and fact.subject.is_length]

    @cached_property
    def _counts(self) -> dict[Quantity, tuple[Quantity, int]]:
        """The numbers that only say how long something is."""
        counted = (fact for fact in self._equalities if not fact.other.is_length)
        return {fact.other: (fact.subject, fact.offset) for fact in counted}

    @cached_property
    def _count_places(self) -> set[int]:
        return {count.path[0] for count in self._counts if len(count.path) == 1}

    @cached_property
    def _ties(self) -> list[list[Quantity]]:
        groups = [{quantity} for quantity in measured(self.kinds) if quantity.is_length]
        for fact in self._equalities:
            pair = {fact.subject, fact.other}
            joined = pair.union(*(group for group in groups if group & pair))
            groups = [group for group in groups if not group & pair] + [joined]
        return sorted(sorted(group, key=lambda q: (not q.is_length, q.path)) for group in groups)

    def _cut(self, at: int, tied: list[Quantity], cases: Cases, start: int, end: int) -> Cases:
        lost = max(0, min(end, _length(at, tied, cases)) - start)
        for quantity in tied:
            cut = partial(_without, start, end) if quantity.is_length else lambda n: n - lost
            cases = _changed(cases, (at, *quantity.path), cut)
        return cases


def _length(at: int, tied: list[Quantity], cases: Cases) -> int:
    values = Quantity(tied[0].path).within(cases[at]) if at < len(cases) else []
    return max(map(len, values), default=0)


def _without(start: int, end: int, value: Any) -> Any:
    rest = value[:start] + value[end:]
    while isinstance(rest, list) and rest[-1:] == [None]:  # a tree is written without these
        rest.pop()
    return rest


def _changed(value: Any, path: Path, change: Callable[[Any], Any]) -> Any:
    if not path:
        return change(value)
    return [
        _changed(entry, path[1:], change) if path[0] in (EACH, at) and entry is not None else entry
        for at, entry in enumerate(value)
    ]


def _inner(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    if len(path) > 2 and isinstance(value, str | list):
        yield path, value
    if isinstance(value, list):
        for at, entry in enumerate(value[:_MOST_TRIMMED]):
            yield from _inner(entry, (*path, at))
