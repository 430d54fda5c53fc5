"""A quick trial of an edit, on short inputs whose results without it are known."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain, zip_longest

from bot.checking import metering
from bot.checking.comparison import trimmed
from bot.checking.program import SPARE_OUTPUT, Program, Run, Stop
from bot.checking.trials import SHORT_INPUT, Trial, Trials

SIZE = 60
_BUDGETS = (0.008, 0.03, 0.12, 0.5, 2)
_SLOWDOWN = 3
_STALLED_SECONDS = 0.04
_MOST_LEFT = 0.2
"""Of the failures. An edit that leaves more says little of where the fault is."""
_FEWEST_FAILURES = 8
_FEWEST_ANSWERS = 3
_NO_SITE = -1

Switch = Callable[[float], list[str]]
"""The arguments that turn an edit on, for so many seconds."""


class Screen:
    def __init__(self, trials: Trials, failure: Trial) -> None:
        short = (t for t in trials.done if 0 < len(t.text) <= SHORT_INPUT)
        usable = (t for t in short if not (t.run.is_exhausted or t.text == failure.text))
        quickest = sorted(usable, key=lambda trial: trial.run.seconds)
        # An edit that makes it print the commonest answer must not seem to cure much.
        alike = defaultdict(list)
        for trial in quickest:
            alike[trial.failed, trial.expected].append(trial)
        failing, passing = (
            _by_turns(group for key, group in alike.items() if key[0] is has_failed)
            for has_failed in (True, False)
        )
        self._failure, self._others = failure, _by_turns([failing, passing])[:SIZE]
        self._seconds: dict[Trial, float] = {}

    @property
    def failing(self) -> list[Trial]:
        return [self._failure, *(trial for trial in self._others if trial.failed)]

    @property
    def is_telling(self) -> bool:
        """With few failures, or few answers among them, an edit can cure most by chance."""
        answers = {trial.expected for trial in [self._failure, *self._others]}
        return len(self.failing) >= _FEWEST_FAILURES and len(answers) >= _FEWEST_ANSWERS

    def reached_sites(self, schema: Program) -> set[int]:
        """By the failing input. No other site can change what it prints."""
        stalls = self._failure.run.is_exhausted
        arguments = metering.arguments(_STALLED_SECONDS if stalls else schema.timeout)
        whole = replace(schema, kept_errors=1 << 16, run_warm=None)
        return metering.reached_sites(whole.run(self._failure.text, SPARE_OUTPUT, None, arguments))

    def failures_left(
        self, schema: Program, edited: Program, switch: Switch, stop: Stop
    ) -> int | None:
        """None if it leaves many or the one reported, or breaks an input that passed."""
        left, most = 0, _MOST_LEFT * len(self.failing) * self.is_telling
        for trial in [self._failure, *self._others]:
            run = _run(edited, trial, switch, self._seconds_for(schema, trial), stop)
            if metering.has_ended_well(run) and trial.accepts(trimmed(run.output)):
                continue
            if trial is self._failure or stop.is_set():
                return None
            if not trial.failed or (left := left + 1) > most:
                self.put_first(trial)
                return None
        return left

    def put_first(self, trial: Trial) -> None:
        """An input that rules out one edit is likely to rule out the next."""
        self._others = [trial, *(other for other in self._others if other is not trial)]

    def _seconds_for(self, schema: Program, trial: Trial) -> float:
        """A few times what it takes without an edit, by the program's own clock."""

        def unedited(seconds: float) -> list[str]:
            return metering.arguments(seconds, _NO_SITE)

        if trial.run.is_exhausted:
            return _STALLED_SECONDS
        if trial not in self._seconds:
            enough = (
                seconds
                for seconds in _BUDGETS
                if not metering.has_run_out(_run(schema, trial, unedited, seconds, None))
            )
            self._seconds[trial] = _SLOWDOWN * next(enough, _BUDGETS[-1])
        return self._seconds[trial]


def _by_turns(groups: Iterable[list[Trial]]) -> list[Trial]:
    return [trial for trial in chain.from_iterable(zip_longest(*groups)) if trial]


def _run(program: Program, trial: Trial, switch: Switch, seconds: float, stop: Stop | None) -> Run:
    brief = replace(program, timeout=min(program.timeout, 1 + 2 * seconds))
    return brief.run(trial.text, 2 * len(trial.expected) + 100, stop, switch(seconds))
