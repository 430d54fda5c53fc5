"""Looks for the one small edit with which a program passes a whole check."""

from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from time import monotonic
from typing import Literal, NamedTuple

from bot.checking import metering
from bot.checking.inputs import USUAL_CASES, GivenTests
from bot.checking.mending import screen
from bot.checking.mending.edits import Context, Edit
from bot.checking.mending.mutator import list_edits
from bot.checking.mending.schema import Schema
from bot.checking.parallel import on_every_core
from bot.checking.program import Program, Stop
from bot.checking.search import Progress, find_failure, small_inputs
from bot.checking.source_files import NotBuilt, Source
from bot.checking.subject import BUILD_BYTES, Instrumented, Subject
from bot.checking.syntax import Splice, splice
from bot.checking.trials import SHORT_INPUT, Trial, Trials
from bot.i18n import Refusal

LEAST_INPUTS = 100
SEARCH_SECONDS = 25
_LONGEST_PROGRAM = 20_000
_BATCHES = (300, 900, 1200)
"""The likeliest edits come in a small build, since they are usually enough."""
_BUILDS_OF_THEIR_OWN = 6
_URGENT_COST = 1
_OTHER_SEED = 1000
_FEWEST_ANSWERS = 6


class Mend(NamedTuple):
    source: Source
    line: int
    passed: int
    """How many inputs."""


class Improvement(NamedTuple):
    """An edit that cures most of the short inputs that failed, and breaks none. It is no mend."""

    line: int
    cured: int
    failed: int
    lack: Literal["answers", "speed", "inputs"] = "answers"
    """Some are still wrong, it is slow with or without the edit, or too few inputs can be made."""


class _Search:
    def __init__(self, trials: Trials, subject: Subject, failure: Trial, seed: int) -> None:
        self._trials, self._subject, self._failure, self._seed = trials, subject, failure, seed
        self._deadline = monotonic() + SEARCH_SECONDS
        self._screen = screen.Screen(trials, failure)
        self._best: Improvement | None = None

    def find(self) -> Mend | Improvement | None:
        failure, source = self._failure, self._subject.source
        context = Context(source, failure.text, failure.expected, failure.actual)
        schema = Schema(context, list_edits(context))
        alone = [index for index in range(len(schema.edits)) if index not in schema.site_of]
        alone = alone[: _BUILDS_OF_THEIR_OWN * (1 if context.is_typed else 6)]
        left = list(schema.site_of)
        for size in _BATCHES:
            batch, left = left[:size], left[size:]
            last = left[0] if left else len(schema.edits)
            due, alone = [i for i in alone if i < last], [i for i in alone if i >= last]
            with suppress(NotBuilt), schema.built(self._subject, batch) as (program, kept):
                reached = self._screen.reached_sites(program)
                left = [index for index in left if schema.site_of[index] in reached]
                # A build of its own costs as much as a hundred switches, so most such edits wait.
                waiting = [i for i in due if schema.edits[i].cost > _URGENT_COST]
                tried = sorted({*due, *(i for i in kept if schema.site_of[i] in reached)})
                tried.sort(key=waiting.__contains__)
                with closing(self._promising(schema, program, tried)) as edits:
                    if found := next(filter(None, map(self._confirm, edits)), None):
                        return found
            if not (left or alone) or self._is_late:
                break
        return self._best

    def _promising(
        self, schema: Schema, program: Program, indices: Sequence[int]
    ) -> Generator[Edit, None, None]:
        """The runs in flight end before one is handed on, since its check needs the cores."""
        left = list(indices)
        while left and not self._is_late:
            jobs = [partial(self._try_edit, schema, program, index) for index in left]
            with on_every_core(jobs, max(program.memory, BUILD_BYTES)) as results:
                for failures in results:
                    edit = schema.edits[left.pop(0)]
                    if failures == 0 or self._is_late:
                        break
                    if failures:
                        self._note(edit, failures)
            if failures == 0:
                yield edit

    @property
    def _is_late(self) -> bool:
        return monotonic() > self._deadline

    def _try_edit(self, schema: Schema, program: Program, index: int, stop: Stop) -> int | None:
        if index in schema.site_of:
            switch = partial(metering.arguments, site=schema.site_of[index], edit=index)
            return self._screen.failures_left(program, program, switch, stop)
        metered = metering.with_ticks(self._edited(schema.edits[index]))
        with suppress(Refusal), self._subject.built(metered) as alone:
            rough = replace(alone, is_rough=True)
            return self._screen.failures_left(program, rough, metering.arguments, stop)
        return None

    def _note(self, edit: Edit, failures: int) -> None:
        """Of two that do equally well, the earlier is the likelier."""
        failed, best = len(self._screen.failing), self._best
        if self._screen.is_telling and (best is None or failures < best.failed - best.cured):
            self._best = Improvement(self._line(edit), failed - failures, failed)

    def _line(self, edit: Edit) -> int:
        return self._subject.source.text.encode().count(b"\n", 0, edit.start) + 1

    def _edited(self, edit: Edit) -> Source:
        source = self._subject.source
        return source._replace(text=splice(source.text, [Splice(*edit[1:])]))

    def _confirm(self, edit: Edit) -> Mend | Improvement | None:
        """The program as the member would hand it in, on inputs that chose none of the edits."""
        source, trials = self._edited(edit), self._trials
        with suppress(Refusal), self._subject.built(Instrumented(source)) as program:
            again = Trials(trials.problem, program, trials.allowed)
            first = again.on(self._failure.drawn)
            if first is None or first.failed:
                return None
            # The first stops by the clock, and a generator may repeat itself.
            for cases in (None, USUAL_CASES, 3 * USUAL_CASES):
                if failure := find_failure(again, self._seed + _OTHER_SEED, cases, Progress()):
                    return self._learn_from(edit, failure)
                if again.undecided:
                    return None
                # A lesson has fewer inputs only where those are all that there are.
                if len(again.done) > LEAST_INPUTS or (cases and trials.problem.lesson):
                    return Mend(source, self._line(edit), len(again.done))
            if len({trial.expected for trial in again.done}) >= _FEWEST_ANSWERS:
                failed = len(self._screen.failing)
                return Improvement(self._line(edit), failed, failed, "inputs")
        return None

    def _learn_from(self, edit: Edit, failure: Trial) -> Improvement | None:
        """Something, if the search can end: no small edit cures a method that is slow as well."""
        if (unedited := self._trials.on(failure.drawn)) is None:
            return None
        if failure.run.is_exhausted:
            failed = len(self._screen.failing)
            is_both = unedited.run.is_exhausted and self._screen.is_telling
            return Improvement(self._line(edit), failed, failed, "speed") if is_both else None
        if not unedited.run.is_exhausted:
            self._screen.put_first(unedited)
        if unedited.failed:
            self._note(edit, 1)
        return None


def can_mend(trials: Trials, failure: Trial) -> bool:
    """One edit does not cure a method that is too slow, and a few samples pass too many edits."""
    subject, sources = trials.subject, trials.problem.sources
    has_inputs = any(not isinstance(s, GivenTests) or len(s.tests) > LEAST_INPUTS for s in sources)
    is_slow = failure.run.is_exhausted and len(failure.text) > SHORT_INPUT
    is_readable = subject is not None and len(subject.source.text) <= _LONGEST_PROGRAM
    return has_inputs and is_readable and not is_slow


def find_mend(trials: Trials, failure: Trial, seed: int) -> Mend | Improvement | None:
    if not (can_mend(trials, failure) and (subject := trials.subject)):
        return None
    if len(trials.done) < screen.SIZE and not failure.run.is_exhausted:
        trials.survey(islice(small_inputs(trials, seed), screen.SIZE), 1)
    return _Search(trials, subject, failure, seed).find()
