"""A program's results on a problem's inputs, judged and remembered."""

import re
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from bot.checking import limits, warm
from bot.checking.checkable import Checkable, HelperFailed
from bot.checking.comparison import trimmed
from bot.checking.diagnosis.tracebacks import read_crash
from bot.checking.inputs import Draw, Largest, Seeded, Stretched
from bot.checking.limits import JudgeLimits
from bot.checking.parallel import on_every_core
from bot.checking.program import SPARE_OUTPUT, Program, Run, Stop
from bot.checking.subject import Subject
from bot.i18n import Message, catalogue
from bot.suites import Test, Unanswered
from bot.teaching.judge import Judge
from bot.teaching.mistakes import Failure
from bot.verdicts import Verdict

_ = catalogue(__file__)

_TOO_DEEP = ("RecursionError", "StackOverflowError", "RangeError")
_EASY_LENGTH = 1000
_SAMPLE = re.compile(r"^\d*$|sample|example", re.IGNORECASE)
"""The name of a statement's own test. Any other can be short and hard, as 14 queens are."""
_LONGEST_KEPT = 1 << 16
SHORT_INPUT = 2000
_BRIEF_SECONDS = 0.25
_MOST_STOPPED = 3
"""Undecided runs in one batch that use up a whole limit. The rest are likely to as well."""


@dataclass(frozen=True, eq=False)
class Trial:
    problem: Checkable
    drawn: Draw
    test: Test
    run: Run
    verdict: Verdict
    doubt: Message | None = None
    """Why it is undecided."""

    @property
    def given(self) -> Any:
        """The values of the problem's shape, if the input was made from that."""
        return None if isinstance(self.drawn, Test | Unanswered | Seeded) else self.drawn

    @property
    def text(self) -> str:
        return self.test.input

    @property
    def expected(self) -> str:
        return self.test.output

    @cached_property
    def actual(self) -> str:
        return trimmed(self.run.output)

    @property
    def judge(self) -> Judge[Any]:
        assert self.problem.lesson
        return self.problem.lesson.judge

    def accepts(self, output: str | Failure) -> bool:
        return isinstance(output, str) and self.problem.accepts(self.test, self.given, output)

    @property
    def failed(self) -> bool:
        return self.verdict.is_failure

    @cached_property
    def _crash(self) -> tuple[int, str, int | None]:
        error, _message, line = read_crash(self.run.errors)
        # A recursion can run out at any of its lines.
        return self.run.status, error, None if error in _TOO_DEEP else line

    def fails_like(self, other: "Trial") -> bool:
        if self.verdict is other.verdict is Verdict.CRASHED:
            return self._crash == other._crash
        return self.verdict is other.verdict


class Trials:
    """Runs the program at most once on each input."""

    def __init__(
        self,
        problem: Checkable,
        program: Program,
        allowed: JudgeLimits,
        after_run: Callable[[], None] = lambda: None,
    ) -> None:
        self.problem, self.program, self.allowed = problem, program, allowed
        self._after_run = after_run
        self._done: dict[int, Trial] = {}
        self._is_hurried = False

    @property
    def done(self) -> list[Trial]:
        """Those that were decided."""
        return [trial for trial in self._done.values() if not trial.doubt]

    @property
    def undecided(self) -> list[Trial]:
        return [trial for trial in self._done.values() if trial.doubt]

    @property
    def timed(self) -> list[float]:
        """The seconds of the runs in new processes."""
        return [trial.run.seconds for trial in self.done if not trial.run.is_warm]

    @property
    def subject(self) -> Subject | None:
        """None for a command whose source is not known."""
        if not (source := self.program.source) or not source.language:
            return None
        return Subject(source._replace(command=()), self.allowed, self.problem.function)

    @property
    def start_up(self) -> float:
        """About what a run costs that does nothing."""
        finished = (t.run for t in self.done if not (t.run.is_warm or t.run.is_exhausted))
        return min((run.seconds for run in finished), default=_BRIEF_SECONDS / 3)

    @property
    def brief_seconds(self) -> float:
        """Far more than a short input takes, unless it stalls the program."""
        return min(self.program.timeout, _BRIEF_SECONDS + 3 * self.start_up)

    def hurry(self) -> None:
        """The limit has been waited out once. From now on, a short input gets only a brief time."""
        self._is_hurried = True

    def on(self, drawn: Draw) -> Trial | None:
        """None if the trusted program has no answer."""
        with suppress(HelperFailed):
            return self._note(self._attempt(drawn, self.program))
        return None

    def find_failure(self, draws: Iterable[Draw], wants_shortest: bool) -> Trial | None:
        failure, stopped = None, 0
        with closing(self._each(draws, self.program)) as trials:
            for trial in trials:
                if trial.doubt and trial is self.undecided[0]:
                    trial = self.confirm(trial)
                if trial.failed and (failure is None or len(trial.text) < len(failure.text)):
                    failure = trial if (trial := self.confirm(trial)).failed else failure
                stopped += bool(trial.doubt and trial.run.failure)
                is_enough = failure and (failure.run.is_exhausted or not wants_shortest)
                if is_enough or stopped >= _MOST_STOPPED:
                    break
        return failure

    def confirm(self, trial: Trial) -> Trial:
        """The same input in new processes, where its verdict or its time rests on a warm one."""
        is_answered = not (self.problem.lesson or isinstance(trial.drawn, Test))
        if not (trial.run.is_warm or (is_answered and trial.verdict is Verdict.WRONG)):
            return trial
        with warm.new_processes():
            again = self._run_on(trial.drawn, trial.text, self.program, None)
        if again is None or again.verdict is not trial.verdict:
            warm.distrust()
        self._done = {key: done for key, done in self._done.items() if done is not trial}
        if again is None:
            return replace(trial, verdict=Verdict.PASSED)
        self._done[hash(trial.drawn if isinstance(trial.drawn, Test) else trial.text)] = again
        return again

    def survey(self, draws: Iterable[Draw], seconds: float) -> list[Trial]:
        """Until that much CPU time is spent, so that a busy machine finds the same."""
        brief = replace(self.program, timeout=self.brief_seconds)
        known = set(self.done)
        with suppress(HelperFailed), closing(self._each(draws, brief)) as trials:
            for trial in trials:
                if trial not in known and (seconds := seconds - trial.run.seconds) < 0:
                    break
        return [trial for trial in self.done if trial in known or not trial.run.is_exhausted]

    def _each(self, draws: Iterable[Draw], program: Program) -> Generator[Trial, None, None]:
        jobs = (partial(self._attempt, drawn, program) for drawn in draws)
        with on_every_core(jobs, program.memory) as attempts:
            yield from filter(None, map(self._note, attempts))

    def _attempt(
        self, drawn: Draw, program: Program, stop: Stop | None = None
    ) -> tuple[int, Trial] | None:
        """With its key. None for an input that is illegal, or too much for the trusted program."""
        problem, given = self.problem, drawn if isinstance(drawn, Test) else None
        text = given.input if given else problem.write(drawn, stop)
        text = text.replace("\r\n", "\n")  # as a judge's files are, wherever these were saved
        if (key := hash(given or text)) in self._done:
            return key, self._done[key]
        trial = self._run_on(drawn, text, program, stop)
        return (key, trial) if trial else None

    def _run_on(self, drawn: Draw, text: str, program: Program, stop: Stop | None) -> Trial | None:
        problem, given = self.problem, drawn if isinstance(drawn, Test) else None
        if given:
            test = Test(given.name, text, trimmed(given.output), given.comparison)
        else:
            try:
                if (answer := problem.answer(drawn, text, stop)) is None:
                    return None
                test = Test("", text, answer)
            except HelperFailed as failed:
                is_exhausted = failed.run and failed.run.is_exhausted
                if is_exhausted and any(s.retreats_from(drawn) for s in problem.sources):
                    return None
                if problem.forbids(text):
                    return None
                raise
        if self._is_trap(drawn):
            program = replace(program, timeout=min(program.timeout, self.allowed.seconds))
        if is_hurried := self._is_hurried and len(text) <= SHORT_INPUT:
            program = replace(program, timeout=self.brief_seconds)
        run = program.run(text, 2 * len(test.output) + SPARE_OUTPUT, stop)
        trial = Trial(problem, drawn, test, run, run.failure or Verdict.PASSED)
        if not (is_hurried and run.failure is Verdict.TIMED_OUT):
            trial = self._judge(trial)
        is_suspect = not (given or trial.verdict is Verdict.PASSED or (stop and stop.is_set()))
        return None if is_suspect and problem.forbids(text) else trial

    def _judge(self, trial: Trial) -> Trial:
        run, doubt = trial.run, None
        if run.failure:
            is_sample = len(trial.text) <= _EASY_LENGTH and _SAMPLE.search(trial.test.name)
            is_easy = bool(is_sample) or not isinstance(trial.drawn, Test | Largest)
            doubt = limits.doubt_about(run, self.program, self.allowed, is_easy=is_easy)
            is_python = self.program.language == "python" and run.failure is Verdict.TIMED_OUT
            if is_python and isinstance(trial.drawn, Stretched) and not doubt:
                doubt = _(
                    "It would probably time out as Python 3. PyPy can be several times faster."
                )
        elif not trial.accepts(trial.actual):
            doubt = trial.problem.doubt_about(trial.test, trial.actual)
            trial = replace(trial, verdict=Verdict.WRONG)
        elif self.allowed.is_known and run.seconds > self.allowed.seconds:
            doubt = _(
                "Its output is right, but it took {took:.1f} s here, and the judge allows "
                "{seconds:g} s on its own machine.",
                took=run.seconds,
                seconds=self.allowed.seconds,
            )
        return replace(trial, verdict=Verdict.UNDECIDED, doubt=doubt) if doubt else trial

    def _is_trap(self, drawn: Draw) -> bool:
        """Only a known slow method finds such an input hard, so it needs no benefit of doubt."""
        mistakes = self.problem.lesson.mistakes if self.problem.lesson else ()
        return any(m.example == drawn and m.run(drawn) is Failure.TOO_SLOW for m in mistakes)

    def _note(self, attempt: tuple[int, Trial] | None) -> Trial | None:
        if attempt is None:
            return None
        key, trial = attempt
        if key not in self._done:
            self._done[key] = trial if trial.given or trial.failed else self._lightened(trial)
            self._after_run()
        return self._done[key]

    def _lightened(self, trial: Trial) -> Trial:
        """A package's tests need not fit in memory together. The first in doubt may be shown."""
        is_long = len(trial.text) + len(trial.expected) > _LONGEST_KEPT
        if not is_long or isinstance(trial.drawn, Largest) or (trial.doubt and not self.undecided):
            return trial
        test = Test(trial.test.name, "", "")
        return replace(
            trial, drawn=test, test=test, run=replace(trial.run, output="", is_warm=False)
        )
