"""How the time grows, measured on ever larger parts of an input that is too much."""

from collections.abc import Iterator
from dataclasses import replace
from math import log2
from typing import Any, NamedTuple

from bot.checking.program import MOST_OUTPUT, Program, Run
from bot.checking.trials import Trial
from bot.excerpts import on_one_line
from bot.i18n import Message, catalogue, joined, quoted
from bot.inputs.reductions import numbers_of, tied_lists, with_numbers
from bot.verdicts import Verdict

_ = catalogue(__file__)

_MOST_SECONDS = 0.6
"""Beyond start-up, like the next two."""
_ENOUGH_SECONDS = 0.15
_NOTICEABLE = 0.03
_LONG_LIST = 100
_STEEP = 2.5
"""For twice the size. Less tells nothing, and may be due to a number that was not halved."""
_SHOWN = 3


class Growth(NamedTuple):
    remark: Message | None = None
    stalling: Any = None
    """A short list that is already too much for it."""


def growth(program: Program, failure: Trial, start_up: float) -> Growth:
    brief = replace(program, timeout=min(program.timeout, start_up + _MOST_SECONDS))
    runs = _measure(brief, failure, start_up)
    finished = [max(0, run.seconds - start_up) for run in runs.values() if not run.failure]
    if len(finished) < 2:
        return Growth()
    points = [_point(_size(failure, given), run) for given, run in list(runs.items())[-_SHOWN:]]
    lead = _("**As the input grows:** {points}.", points=joined(points, "; "))
    (before, after), (largest, last) = finished[-2:], list(runs.items())[-1]
    is_short = _list_length(failure) and _is_short(failure, largest)
    if last.failure is Verdict.TIMED_OUT and is_short and _STEEP * before < _MOST_SECONDS / _STEEP:
        return Growth(lead, largest)
    if before < _NOTICEABLE or after < _STEEP * before:
        return Growth()
    reached = _magnitude(failure, [given for given, run in runs.items() if not run.failure][-1])
    stopped, run = (largest, last) if last.failure else (failure.given, failure.run)
    foreseen = after * (after / before) ** log2(_magnitude(failure, stopped) / reached)
    if min(run.seconds, run.timeout) > 1.5 * foreseen + start_up:
        return Growth()  # the run that was stopped belies that rate
    rate = _("Twice the size took about {ratio:.0f} times as long.", ratio=after / before)
    return Growth(joined([lead, rate]))


def _measure(program: Program, failure: Trial, start_up: float) -> dict[Any, Run]:
    """Warm runs pass over the sizes that take no time. The last few are timed in new processes."""
    runs: dict[Any, Run] = {}
    cold = replace(program, run_warm=None)
    for given in _doublings(failure):
        run = program.run(failure.judge.write(given), MOST_OUTPUT)
        if run.is_exhausted or not run.failure:
            runs[given] = run
        is_enough = run.seconds > start_up + _ENOUGH_SECONDS and not _is_short(failure, given)
        if run.is_exhausted or is_enough:
            break
    else:
        runs[failure.given] = failure.run
    return {
        given: cold.run(failure.judge.write(given), MOST_OUTPUT) if run.is_warm else run
        for given, run in list(runs.items())[-_SHOWN:]
    }


def _is_short(failure: Trial, given: Any) -> bool:
    lists = tied_lists(failure.judge.shape)
    return bool(lists) and all(len(getattr(given, names[0])) < _LONG_LIST for names in lists)


def _doublings(failure: Trial) -> Iterator[Any]:
    size = _magnitude(failure, failure.given)
    smaller = (_shrunk(failure, halvings) for halvings in range(size.bit_length() - 1, 0, -1))
    return filter(failure.judge.allows, smaller)


def _magnitude(failure: Trial, given: Any) -> int:
    shape = failure.judge.shape
    if _list_length(failure):
        return max(len(getattr(given, names[0])) for names in tied_lists(shape))
    return max([1, *numbers_of(shape, given)])


def _list_length(failure: Trial) -> int:
    """0 if its lists are so short that the size of its numbers must be what matters."""
    lists = tied_lists(failure.judge.shape)
    length = max((len(getattr(failure.given, names[0])) for names in lists), default=0)
    return length if length >= _LONG_LIST else 0


def _shrunk(failure: Trial, halvings: int) -> Any:
    shape, given = failure.judge.shape, failure.given
    if _list_length(failure):
        lists = {name: getattr(given, name) for names in tied_lists(shape) for name in names}
        return given._replace(**{name: old[: len(old) >> halvings] for name, old in lists.items()})
    numbers = numbers_of(shape, given)
    large = min(_LONG_LIST, max(numbers, default=0))  # a small base or step stays as it is
    return with_numbers(shape, given, (max(1, n >> halvings) if n >= large else n for n in numbers))


def _size(failure: Trial, given: Any) -> Message | str:
    shape = failure.judge.shape
    if not _list_length(failure):
        return quoted(on_one_line(shape.write(given)))
    field = tied_lists(shape)[0][0]
    return _("a list of {count}", count=len(getattr(given, field)))


def _point(size: Message | str, run: Run) -> Message:
    seconds = min(max(run.seconds, 0.01), run.timeout)
    return (
        _("{size} was stopped at {seconds:.1f} s", size=size, seconds=seconds)
        if run.failure
        else _("{size} took {seconds:.2f} s", size=size, seconds=seconds)
    )
