"""Where it fails: the trait that separates its failures from the rest, and an input that passes."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, zip_longest
from typing import Any, NamedTuple

from bot.checking.inputs import Largest, Seeded
from bot.checking.trials import Trial
from bot.excerpts import on_one_line
from bot.i18n import Message, catalogue, joined, quoted, verbatim
from bot.inputs.atoms import Integer
from bot.inputs.groups import Many
from bot.inputs.reductions import numbers_of
from bot.inputs.shape import Shape
from bot.suites import Test
from bot.teaching.judge import Judge, Trait

_ = catalogue(__file__)

_LONGEST_TEXT = 12_000
_LONGEST_SHOWN = 60
_FEWEST_FAILURES = 4
_FEWEST_WITHOUT = 8
_STRONG, _NOTABLE = 0.7, 0.4
"""Correlations. The lower one is too little for a bound that was fitted to the failures: the
inputs tried are often the counterexample's neighbours, which share its numbers by chance."""

Measure = Callable[[Any], int]


class _Split(NamedTuple):
    name: Message
    having: int
    failed_having: int
    lacking: int
    failed_lacking: int

    @property
    def correlation(self) -> float:
        failed = self.failed_having + self.failed_lacking
        rest = self.having + self.lacking - failed
        lead = self.failed_having * self.lacking - self.failed_lacking * self.having
        return lead / math.sqrt(self.having * self.lacking * failed * rest or 1)

    def is_telling(self, least: float) -> bool:
        if self.lacking < _FEWEST_WITHOUT or not self.having:
            return False
        if self.failed_having < _FEWEST_FAILURES:  # as for N = 1, which may be a single input
            return self.failed_having == self.having and not self.failed_lacking
        if self.failed_lacking:  # neither needed nor enough, it just goes along with the cause
            return self.failed_having == self.having and self.correlation >= _STRONG
        return self.correlation >= least


def separating_trait(failure: Trial, tried: Sequence[Trial]) -> Message | None:
    if len(failure.text) > _LONGEST_TEXT:
        return None
    tried = [trial for trial in tried if len(trial.text) <= _LONGEST_TEXT]
    if not failure.problem.lesson:  # shrinking leaves zeros and ones in whatever it touches
        tried = [trial for trial in tried if isinstance(trial.drawn, Seeded | Test | Largest)]
        # Any trait goes with length, and the shortest inputs pass for that alone.
        tried = [trial for trial in tried if len(trial.text.split()) >= len(failure.text.split())]
    alike = {trial for trial in tried if trial.fails_like(failure)}
    telling = []
    for name, holds, least in _traits(failure, alike):
        if holds(failure):
            having = set(filter(holds, tried))
            counts = len(having), len(having & alike), len(tried) - len(having), len(alike - having)
            if (split := _Split(name, *counts)).is_telling(least):
                telling.append(split)
    if (best := max(telling, key=lambda split: split.correlation, default=None)) is None:
        return None
    return _(
        "**Where it fails:** {name}. It failed this way on {failed_having} of {having} such "
        "inputs, and on {failed_lacking} of the other {lacking}.",
        **best._asdict(),
    )


def nearest_pass(failure: Trial, tried: Sequence[Trial]) -> Message | None:
    """One that differs in a single number, by as little as can be found."""
    if len(failure.text) > _LONGEST_SHOWN:
        return None
    shape, words = failure.judge.shape, failure.text.split()
    numbers, near = numbers_of(shape, failure.given), []
    for trial in tried:
        if not trial.failed and len(trial.text) <= _LONGEST_SHOWN:
            others = numbers_of(shape, trial.given)
            gaps = [abs(a - b) for a, b in zip(numbers, others, strict=False) if a != b]
            # Grids and words are not among the numbers.
            changed = sum(a != b for a, b in zip_longest(words, trial.text.split()))
            if len(gaps) == changed == 1:
                near.append((gaps[0], trial))
    if not near:
        return None
    nearest = min(near, key=lambda pair: pair[0])[1]
    return _(
        "This input differs in one number, and passes: {text}",
        text=quoted(on_one_line(nearest.text), 2 * _LONGEST_SHOWN),
    )


def measures(shape: Shape[Any]) -> dict[str, Measure]:
    """The single numbers and the lengths of the lists, by the judge's names."""
    found: dict[str, Measure] = {}
    for field, part in shape.fields.items():
        if isinstance(part, Integer):
            found[part.name] = partial(lambda field, given: getattr(given, field), field)
        elif isinstance(part, Many):
            found[part.count.name] = partial(lambda field, given: len(getattr(given, field)), field)
    return found


def _traits(
    failure: Trial, alike: set[Trial]
) -> Iterator[tuple[Message, Callable[[Trial], bool], float]]:
    """With the correlation that each needs. Of two that do equally well, the earlier is named."""
    if failure.problem.lesson:
        known = [(trait, _NOTABLE) for trait in failure.judge.traits]
        for trait, least in [*known, *_from_shape(failure.judge, failure.given, alike)]:
            yield trait.name, partial(lambda holds, trial: holds(trial.given), trait.holds), least
    elif not failure.problem.function:
        yield from _from_text(failure)
    name = _("the right answer does not fit in 32 bits")
    yield name, lambda trial: any(abs(n) >= 2**31 for n in _numbers(trial.expected)), _NOTABLE
    if len(failure.expected) <= 2:
        name = _("the right answer is {answer}", answer=quoted(failure.expected))
        yield name, lambda trial: trial.expected == failure.expected, _NOTABLE


def _from_text(failure: Trial) -> Iterator[tuple[Message, Callable[[Trial], bool], float]]:
    """For a problem whose inputs' parts have no names."""
    if first := _numbers(failure.text.partition("\n")[0])[:1]:
        name = _("the first number is {number}", number=first[0])
        yield name, lambda trial: _numbers(trial.text[:40])[:1] == first, _STRONG
    yield _("a value is repeated in the last line"), _repeats_a_value, _NOTABLE
    for name, holds in (
        (_("a number does not fit in 32 bits"), lambda number: abs(number) >= 2**31),
        (_("a number is negative"), lambda number: number < 0),
        (_("a number is 0"), lambda number: number == 0),
    ):
        yield name, partial(lambda test, t: any(map(test, _numbers(t.text))), holds), _STRONG


def _repeats_a_value(trial: Trial) -> bool:
    words = trial.text.strip().rpartition("\n")[2].split()
    return len(set(words)) < len(words)


def _numbers(text: str) -> list[int]:
    return [int(word) for word in re.findall(r"(?<!\S)-?[0-9]{1,40}(?!\S)", text)]


def _from_shape(
    judge: Judge[Any], failed: Any, alike: set[Trial]
) -> Iterator[tuple[Trait[Any], float]]:
    shape, named = judge.shape, measures(judge.shape)
    too_wide: Trait[Any] = Trait(
        _("a number does not fit in 32 bits"),
        lambda given: any(abs(number) >= 2**31 for number in numbers_of(shape, given)),
    )
    yield too_wide, _NOTABLE
    for field, part in shape.fields.items():
        if isinstance(part, Many):
            yield Trait(_("the list has equal entries"), partial(_has_ties, field)), _NOTABLE
    for name, measure in named.items():
        for trait in _of_one(name, measure, failed, [measure(trial.given) for trial in alike]):
            yield trait, _STRONG
    for pair in combinations(named.items(), 2):
        yield _of_two(*pair, failed), _NOTABLE


def _has_ties(field: str, given: Any) -> bool:
    entries = getattr(given, field)
    return len(set(entries)) < len(entries)


def _of_one(name: str, measure: Measure, failed: Any, failing: list[int]) -> Iterator[Trait[Any]]:
    value, least, most = measure(failed), min(failing), max(failing)
    yield Trait(joined([name, "=", value]), lambda given: measure(given) == value)
    yield Trait(joined([name, "≤", most]), lambda given: measure(given) <= most)
    # That only the very smallest inputs pass is true of nearly any mistake.
    if least > _FEWEST_WITHOUT:
        yield Trait(joined([name, "≥", least]), lambda given: measure(given) >= least)
    if len(set(failing)) >= _FEWEST_FAILURES:
        parity = _("{name} is odd", name=name) if value % 2 else _("{name} is even", name=name)
        yield Trait(parity, lambda given: measure(given) % 2 == value % 2)


def _of_two(one: tuple[str, Measure], other: tuple[str, Measure], failed: Any) -> Trait[Any]:
    def sign(given: Any) -> str:
        gap = one[1](given) - other[1](given)
        return ">" if gap > 0 else "<" if gap else "="

    name = verbatim(f"{one[0]} {sign(failed)} {other[0]}")
    return Trait(name, lambda given: sign(given) == sign(failed))
