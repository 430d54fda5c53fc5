"""Where the inputs of a check come from."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count, cycle, islice, takewhile
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from bot.checking.program import Program
from bot.i18n import Message, catalogue
from bot.inputs.reductions import is_tiny, numbers_of, size_of, with_numbers
from bot.inputs.shape import Shape
from bot.suites import Test, Unanswered
from bot.teaching.contract import AnyProblem

_ = catalogue(__file__)

USUAL_CASES = 200
RANDOM_SECONDS = 15
"""When no count is given, random inputs stop after this long, for programs that start slowly."""
_RANDOM = _("Random inputs")
_SIZES = (0.1, 0.3, 0.2, 0.5, 0.0, 0.7, 0.15, 0.4, 0.25, 1.0)
"""Mixed, so that even a few cases cover the range, and mostly small, where most bugs show."""
_TINY_SIZE = 0.45
_LONG_LIST = 10_000
_SHORT_TEXT = 20_000
_MOST_NUDGED = 12
_MOST_REPEATS = 1000
_RISING = 40
"""How many inputs it takes a shape to get from its smallest size to its largest."""
_RETREAT = 0.8


class Seeded(NamedTuple):
    """The input that a generator prints for this seed."""

    generator: Program
    seed: int


class Largest(Unanswered, frozen=True):
    """As large as a statement allows, which may be more than any of the judge's tests."""


class Stretched(Largest, frozen=True):
    """As small or as large as a validator allows."""

    seconds: float
    """The trusted program's."""


Draw = Test | Unanswered | Seeded | Any
"""Anything else is the values of the problem's shape."""


class Stage(NamedTuple):
    title: Message
    size: int
    batches: Iterable[Iterable[Draw]]
    """Each is finished before the next is begun."""
    wants_shortest: bool = False
    """For inputs that cannot be shrunk: all are tried, since a later one may be shorter."""


class InputSource:
    def stages(self, seed: int, cases: int | None) -> Iterator[Stage]:
        raise NotImplementedError

    def small(self, seed: int) -> Iterator[Draw]:
        """To try in place of a large counterexample, and to look for a pattern in."""
        raise NotImplementedError

    def retreats_from(self, given: Any) -> bool:
        """Hears that the trusted program could not keep up, and says whether that is all right."""
        return False


@dataclass
class GivenTests(InputSource):
    tests: Sequence[Test]

    def stages(self, seed: int, cases: int | None) -> Iterator[Stage]:
        yield Stage(_("Tests"), len(self.tests), [self.tests])

    def small(self, seed: int) -> Iterator[Draw]:
        return takewhile(lambda test: len(test.input) <= _SHORT_TEXT, self.tests)


@dataclass
class FixedInputs(InputSource):
    """A collection's, without outputs. They may be large."""

    size: int
    inputs: Callable[[], Iterator[Unanswered]]

    def stages(self, seed: int, cases: int | None) -> Iterator[Stage]:
        yield Stage(_("Fixed inputs"), self.size, [self.inputs()])

    def small(self, seed: int) -> Iterator[Draw]:
        return takewhile(lambda each: len(each.input) <= _SHORT_TEXT, self.inputs())

    def retreats_from(self, given: Any) -> bool:
        return isinstance(given, Unanswered)


@dataclass
class GeneratedInputs(InputSource):
    generators: Sequence[Program]
    """They take turns."""
    is_optional: bool = False
    """Whether an input that is too much for the trusted program is left out, or is a fault."""

    def stages(self, seed: int, cases: int | None) -> Iterator[Stage]:
        wanted = USUAL_CASES if cases is None else cases
        draws = in_time(islice(self.small(seed), wanted), cases, RANDOM_SECONDS)
        yield Stage(_RANDOM, wanted, [draws], wants_shortest=True)

    def small(self, seed: int) -> Iterator[Draw]:
        return map(Seeded, cycle(self.generators), count(seed + 1))

    def retreats_from(self, given: Any) -> bool:
        return self.is_optional and isinstance(given, Seeded)


@dataclass
class ShapeInputs(InputSource):
    """From tiny inputs up, and no further than the trusted program can go."""

    shape: Shape[Any]
    _most_size: float = 1
    _sizes: dict[int, float] = field(default_factory=dict)

    def stages(self, seed: int, cases: int | None) -> Iterator[Stage]:
        wanted = USUAL_CASES if cases is None else cases
        draws = in_time(islice(self._rising(seed), wanted), cases, RANDOM_SECONDS)
        yield Stage(_RANDOM, wanted, [draws])

    def small(self, seed: int) -> Iterator[Draw]:
        return islice(self._rising(seed), _RISING // 2)

    def retreats_from(self, given: Any) -> bool:
        self._most_size = min(self._most_size, _RETREAT * self._sizes.get(hash(given), math.inf))
        return not is_tiny(self.shape, given)

    def _rising(self, seed: int) -> Iterator[Any]:
        rng = Random(seed)

        def draw(turn: int) -> Any:
            size = self._most_size * (turn / _RISING if turn <= _RISING else rng.random()) ** 2
            given = self.shape.random(rng, size)
            self._sizes.setdefault(hash(given), size)
            return given if self.shape.judge_allows(given) else None

        return _distinct(map(draw, count()), {hash(None)})


@dataclass
class LessonInputs(InputSource):
    """Those of a problem that we teach. All are within the judge's limits."""

    lesson: AnyProblem

    def stages(self, seed: int, cases: int | None) -> Iterator[Stage]:
        """Tiny inputs come before the largest, since a failure on one needs little shrinking."""
        known, total = chosen(self.lesson), USUAL_CASES if cases is None else cases
        seen = set(map(hash, known))

        def random(title: Message, wanted: int, size: float) -> Stage:
            draws = islice(_distinct(randoms(self.lesson, seed, size), seen), wanted)
            return Stage(title, wanted, [in_time(draws, cases, RANDOM_SECONDS / 2)])

        yield Stage(_("Samples, boundaries and known traps"), len(known), [known])
        yield random(_("Tiny inputs"), total // 3, _TINY_SIZE)
        full = [given for given in largest(self.lesson, seed) if given not in known]
        short = [given for given in full if _entries(given) <= _LONG_LIST]
        long = [given for given in full if _entries(given) > _LONG_LIST]
        yield Stage(_("The largest inputs"), len(full), [short, long])
        yield random(_RANDOM, total - total // 3, 1)

    def small(self, seed: int) -> Iterator[Draw]:
        return chain(chosen(self.lesson), randoms(self.lesson, seed, _TINY_SIZE))


def chosen(problem: AnyProblem) -> list[Any]:
    """The samples, then the boundaries and each mistake's example, smallest first."""
    tricky = [edge.given for edge in problem.judge.edges] + [m.example for m in problem.mistakes]
    tricky.sort(key=lambda given: size_of(problem.judge.shape, given))
    return list(dict.fromkeys([*problem.judge.samples, *tricky]))


def largest(problem: AnyProblem, seed: int) -> Iterator[Any]:
    return iter(problem.judge.largest(Random(seed)))


def randoms(problem: AnyProblem, seed: int, most_size: float = 1) -> Iterator[Any]:
    rng = Random(seed)
    return (problem.judge.random(rng, most_size * _SIZES[n % len(_SIZES)]) for n in count())


def neighbours(problem: AnyProblem, given: Any) -> list[Any]:
    """Inputs much like a short one, on which a rare failure may show again or just fail to."""
    numbers = numbers_of(problem.judge.shape, given)
    if len(numbers) > _MOST_NUDGED:
        return []
    nudged = [
        [number + step * (place == moved) for place, number in enumerate(numbers)]
        for step in (-1, 1)
        for moved in range(len(numbers))
    ]
    shifted = [[number + step for number in numbers] for step in (-1, 1, 2, 7, 50)]
    scaled = [[number * factor for number in numbers] for factor in (2, 3, 10)]
    found = (with_numbers(problem.judge.shape, given, other) for other in nudged + shifted + scaled)
    return [other for other in found if problem.judge.allows(other)]


def _entries(given: Any) -> int:
    return sum(len(part) for part in given if isinstance(part, tuple))


def in_time(draws: Iterable[Draw], cases: int | None, seconds: float) -> Iterator[Draw]:
    deadline = monotonic() + (seconds if cases is None else math.inf)
    return takewhile(lambda _draw: monotonic() < deadline, draws)


def _distinct(givens: Iterator[Any], seen: set[int]) -> Iterator[Any]:
    repeats = 0
    for given in givens:
        if (key := hash(given)) not in seen:
            seen.add(key)
            repeats = 0
            yield given
        elif (repeats := repeats + 1) > _MOST_REPEATS:  # the problem has no more to offer
            return
