"""A random case that keeps to the facts as far as it can. The caller tests what comes out."""

import math
from collections import defaultdict
from contextlib import suppress
from random import Random
from typing import Any, TypeVar

from bot.inference import traits
from bot.inference.facts import (
    Among,
    Between,
    Cells,
    Compared,
    Fact,
    Has,
    Letters,
    Multiple,
    OneOf,
    Reaches,
)
from bot.inference.quantities import (
    EACH,
    Case,
    Kind,
    Kinds,
    Path,
    Quantity,
    entries,
    measured,
    shared_depth,
)

F = TypeVar("F", bound=Fact)

_LONGEST = 24
"""Of a list in a random case, beyond its least. Faults that need more are rare."""
_MOST_VALUES = 100_000
_WORD = 10
_NARROW = 1000
_RETRIES = 20


class TooLarge(Exception):
    pass


class Drawing:
    """`size` runs from 0 to 1. None is for a largest case."""

    def __init__(
        self, kinds: Kinds, facts: list[Fact], samples: list[Case], rng: Random, size: float | None
    ) -> None:
        self._kinds, self._samples, self._rng, self._size = kinds, samples, rng, size
        self._about: dict[Quantity, list[Fact]] = defaultdict(list)
        self._counts = {q for q in measured(kinds) if q.is_length}
        self._links: dict[Quantity, list[Compared]] = defaultdict(list)
        for fact in facts:
            self._about[fact.subject].append(fact)
            if isinstance(fact, Reaches):
                self._counts.add(fact.other)
            if isinstance(fact, Compared) and fact.sign != "!=":
                self._links[fact.subject].append(fact)
                self._links[fact.other].append(fact)
                if fact.subject.is_length and fact.sign == "==":
                    self._counts.add(fact.other)
        self._drawn: dict[Quantity, list[Any]] = defaultdict(list)
        self._extremes: dict[Quantity, tuple[int, int]] = {}
        self._windows: dict[Quantity, tuple[int, int]] = {}
        self._style, self._left = rng.random(), 8 * _MOST_VALUES
        self._shuffle, self._variety = rng.random(), rng.choice((2, 2, 3, 4, 99))
        has_lists = any(kind in (Kind.LIST, Kind.TEXT) for kind in kinds.values())
        self._has_edges = (size or 0) > 0.25 and rng.random() < (0.15 if has_lists else 0.5)

    def case(self) -> Case:
        """Raises TooLarge, and ValueError when there are too few values to choose from."""
        singles = [q for q in measured(self._kinds) if q.is_single]
        if self._size is None:  # so that no small number holds a length down
            singles.sort(key=lambda quantity: quantity not in self._counts)
        else:
            self._rng.shuffle(singles)
        for quantity in singles:
            if not self._facts(Among, quantity):
                self._number(quantity)
        places = [path for path in self._kinds if len(path) == 1]
        borrowers = {q.path[:1] for q in list(self._about) if self._facts(Among, q)}
        values = {path: self._value(path) for path in sorted(places, key=borrowers.__contains__)}
        return [values[path] for path in places]

    def _facts(self, kind: type[F], quantity: Quantity) -> list[F]:
        return [fact for fact in self._about[quantity] if isinstance(fact, kind)]

    def _has(self, path: Path, trait: traits.Trait) -> bool:
        return any(fact.trait is trait for fact in self._facts(Has, Quantity(path)))

    def _value(self, path: Path, position: int = 0) -> Any:
        if (left := self._left) < 0:
            raise TooLarge
        self._left, quantity = left - 1, Quantity(path)
        for fact in self._about[quantity]:
            if isinstance(fact, Among):
                at = self._rng.randrange(len(pool := self._drawn[fact.other]))
                return pool.pop(at) if fact.uses_up else pool[at]
            if isinstance(fact, OneOf) and not (quantity.is_single and quantity in self._drawn):
                self._drawn[quantity].append(value := fact.draw(self._rng))
                return value
        if (kind := self._kinds[path]) is Kind.NUMBER:
            return self._number(quantity)
        if kind is Kind.ROW:
            return self._row(path)
        if self._has(path[:-1], traits.TRIANGLE):
            length = position + 1
        else:
            length = self._number(Quantity(path, True))
        if kind is Kind.TEXT:
            self._drawn[quantity].append(text := self._mend(path, self._text(path, length)))
            return text
        values = self._mend(path, self._list(path, length))
        if len(path) == 1 and self._kinds[path[0], EACH] is not Kind.ROW:
            self._drawn[Quantity((*path, EACH))] = [each for each in values if each is not None]
        return values

    def _row(self, path: Path) -> list[Any]:
        columns = entries(self._kinds, path)
        rules = [rule for column in columns for rule in self._facts(Compared, Quantity(column))]
        apart = [(r.subject.path[-1], r.other.path[-1]) for r in rules if r.sign == "!="]
        for _try in range(_RETRIES):
            row = [self._value(column) for column in columns]
            if all(row[a] != row[b] for a, b in apart if max(a, b) < len(row)):
                break
        return row

    def _list(self, path: Path, length: int) -> list[Any]:
        entry = (*path, EACH)
        if not self._has(path, traits.DISTINCT):
            return [self._value(entry, position) for position in range(length)]
        if self._kinds[entry] is Kind.NUMBER and not self._facts(Among, Quantity(entry)):
            (least, most), (low, high) = self._window(Quantity(entry)), self._room(Quantity(entry))
            least = max(low, min(least, high - length))
            numbers = range(least, min(high, max(most, least + length), least + 2**62) + 1)
            if not self._facts(Multiple, Quantity(entry)):
                return self._note(Quantity(entry), self._rng.sample(numbers, length))
        values: dict[str, Any] = {}
        for _try in range(length + _RETRIES * min(length, _NARROW)):
            if len(values) < length:
                value = self._value(entry)
                values[repr(value)] = value
        return list(values.values())

    def _text(self, path: Path, length: int) -> str:
        """From few letters, and the same few in each text, so that they match now and then."""
        self._left -= length // 4
        alphabet = self._facts(Letters, Quantity(path))[0].alphabet
        letters = Random(self._shuffle).sample(alphabet, len(alphabet))
        if self._shuffle < 0.3 and len(alphabet) > 10:
            letters.sort()
        if self._has(path, traits.DISTINCT):
            return "".join(self._rng.sample(letters[: max(length + 2, self._variety)], length))
        is_varied = self._size is None or (len(alphabet) < 7 and self._style > 0.3)
        letters = letters if is_varied else letters[: self._variety]
        return "".join(self._rng.choices(letters, k=length))

    def _mend(self, path: Path, value: Any) -> Any:
        for fact in self._about[Quantity(path)]:
            with suppress(IndexError, ValueError, TypeError):  # the test that follows refuses it
                if isinstance(fact, Has):
                    mended = fact.trait.mend(value, self._rng)
                    value = "".join(mended) if isinstance(value, str) else mended
                elif isinstance(fact, Cells):
                    value = self._fill(fact, value)
        return value

    def _fill(self, fact: Cells, grid: list[Any]) -> list[Any]:
        rows = [list(row) for row in grid]
        if fact.where == "once":
            rare = [f.value for f in self._facts(Cells, fact.subject) if f.where == "once"]
            usual = [c for row in fact.subject.across(self._samples)[0] for c in row]
            usual = [cell for cell in usual if cell not in rare]
            rows = [[self._rng.choice(usual) if c == fact.value else c for c in r] for r in rows]
            free = [(i, j) for i, r in enumerate(rows) for j, c in enumerate(r) if c not in rare]
            places = [self._rng.choice(free)]
        else:
            places = fact.places(rows)
        for i, j in places:
            rows[i][j] = fact.value
        return ["".join(row) for row in rows] if isinstance(grid[0], str) else rows

    def _number(self, quantity: Quantity) -> int:
        is_shared = quantity.is_length and self._has(quantity.path[:-1], traits.EQUALLY_LONG)
        if (quantity.is_single or is_shared) and (drawn := self._drawn[quantity]):
            return int(drawn[0])
        (low, high), (least, most) = self._room(quantity), self._window(quantity)
        if most < low or least > high:
            least, most = (low, low + most - least) if most < low else (high - most + least, high)
        least, most = max(least, low), min(most, high)
        number = self._rng.randint(least, max(least, most))
        if self._size is not None and self._rng.random() < 0.1:
            number = self._rng.choice((least, most))
        if self._size and self._has_edges and quantity not in self._counts and low < high:
            number = self._edge(low, high) if self._rng.random() < 0.7 else number
        for rule in self._facts(Multiple, quantity):
            number -= (number - rule.remainder) % rule.step
            number += rule.step * (number < low)
        for listed in self._facts(OneOf, quantity):
            near = [choice for choice in listed.choices if least <= choice <= most]
            number = self._rng.choice(near if len(near) > 1 else listed.choices)
        return self._note(quantity, [number])[0]

    def _edge(self, low: int, high: int) -> int:
        """An end of the range, or a number of any magnitude, often next to a round one."""
        rng = self._rng
        base = rng.choice((2, 10))
        power = base ** rng.randint(0, int(math.log(max(-low, high, 1), base)))
        far = rng.choice((power + rng.randint(-1, 1), rng.randint(power, base * power)))
        choices = (low, high, -1, 1, 0, far, far, far, -far, -far)
        return rng.choice([number for number in choices if low <= number <= high])

    def _note(self, quantity: Quantity, numbers: list[int]) -> list[int]:
        self._drawn[quantity] += numbers
        if known := [*numbers, *self._extremes.get(quantity, ())]:
            self._extremes[quantity] = min(known), max(known)
        return numbers

    def _room(self, quantity: Quantity) -> tuple[int, int]:
        """Its range, narrowed by what has been drawn."""
        span = self._facts(Between, quantity)[0]
        low, high = span.low, span.high
        for link in self._links[quantity]:
            is_own = link.subject == quantity
            other, offset = (link.other, link.offset) if is_own else (link.subject, -link.offset)
            if other not in self._extremes:
                ahead = self._facts(Between, other)[0]
                least, most = ahead.high, ahead.low
            elif not shared_depth(quantity, other):
                least, most = self._extremes[other]
            elif other.path < quantity.path:
                least = most = self._drawn[other][-1]
            elif is_own and link.sign == "<=":  # so that a later column has room
                least = most = self._room(other)[1]
            else:
                continue
            if is_own or link.sign == "==":
                high = min(high, least + offset)
            if not is_own or link.sign == "==":
                low = max(low, most + offset)
        return low, high

    def _window(self, quantity: Quantity) -> tuple[int, int]:
        """The part of its range that this case uses."""
        if quantity not in self._windows:
            self._windows[quantity] = self._choose_window(quantity)
        return self._windows[quantity]

    def _choose_window(self, quantity: Quantity) -> tuple[int, int]:
        span, size = self._facts(Between, quantity)[0], self._size
        low, high = span.low, span.high
        if quantity in self._counts:
            if size is not None:
                return low, min(high, low + 2 + round(size * _LONGEST))
            outer = Quantity(quantity.path[:-1], True)
            most = _MOST_VALUES // max([1, *self._drawn[outer]])
            if self._kinds[quantity.path] is Kind.TEXT:  # or most words in a long list are alike
                most = max(most, _WORD)
            lengths = (link.subject for link in self._links[quantity] if link.subject.is_length)
            is_side = any(not length.is_single for length in lengths)
            most = max(low, min(high, int(most**0.5) if is_side and quantity.is_single else most))
            return most, most
        if size is None:
            return (max(low, high - high // 10), high) if quantity.is_single else (low, high)
        style = self._style if self._rng.random() < 0.7 else self._rng.random()
        if style > 0.75 and (size > 0.5 or high - low <= _NARROW):
            return low, high
        reach = 3 + round(size * 20)
        if style < 0.15 and not quantity.is_single:  # a long list with many repeats
            reach = min(self._variety, 3)
        if style > 0.45:
            usual = max(map(abs, quantity.across(self._samples)), default=0)
            reach = max(3 * reach, min(usual, _NARROW**2) * 3 // 2)
        middle = min(max(0, low), high)
        return max(low, middle - reach), min(high, middle + reach)
