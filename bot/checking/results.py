"""What a check found, as a result in the reader's language."""

import signal
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from bot.checking.checkable import HelperFailed
from bot.checking.comparison import trimmed
from bot.checking.diagnosis.errors import explain_crash, meaning_of
from bot.checking.diagnosis.tracebacks import without_driver
from bot.checking.grounds import (
    far_slower,
    grounds_of,
    grounds_of_a_pass,
    has_compared,
    is_questioned,
)
from bot.checking.inputs import GivenTests, Seeded
from bot.checking.program import Program, Run
from bot.checking.search import Findings
from bot.checking.source_files import NotBuilt
from bot.checking.trials import Trial, Trials
from bot.i18n import Language, Message, Refusal, catalogue, joined, quoted
from bot.suites import Unanswered
from bot.verdicts import CheckResult, Prose, Verdict

_ = catalogue(__file__)


@dataclass(frozen=True)
class Reporter:
    reader: Language
    sources: Message | None = None
    """What the check rests on. It ends every report."""
    is_bare: bool = False
    """Whether nothing is known of the problem but its samples."""

    def not_built(self, refusal: NotBuilt) -> CheckResult:
        findings = [meaning_of(refusal.errors)]
        return self._result(Verdict.NOT_BUILT, refusal.reason, findings, errors=refusal.errors)

    def not_started(self, trial: Trial, misuse: Message | None = None) -> CheckResult:
        headline, errors = _("**Your program did not start.**"), without_driver(trial.run.errors)
        if misuse:
            headline = _("**Your function cannot be checked as it is.**")
        return self._result(
            Verdict.NOT_STARTED, headline, [misuse or meaning_of(errors)], errors=errors
        )

    def bad_tests(self, refusal: Refusal) -> CheckResult:
        findings, text, errors = [refusal.reason], None, ""
        if isinstance(refusal, NotBuilt):
            errors = refusal.errors
        elif isinstance(refusal, HelperFailed):
            run, text, errors = refusal.run, refusal.text, refusal.errors
            findings += [_headline(run.failure, run)] if run and run.failure else []
        headline = _("**This problem's tests are at fault,** and not your program.")
        return self._result(Verdict.BAD_TESTS, headline, findings, input=text, errors=errors)

    def checked(
        self, trials: Trials, found: Findings, remarks: Sequence[Message] | None
    ) -> CheckResult:
        """Without `remarks`, the cause has not been looked for yet."""
        evidence = remarks or []
        decided, undecided = trials.done, trials.undecided
        tried = len(decided) + len(undecided)
        failure = found.failure
        if failure and is_questioned(failure) and not all(map(is_questioned, undecided)):
            failure, evidence = None, []  # a questioned result says that the given tests pass
        if failure:
            causes = _causes(failure, found, remarks)
            findings = [far_slower(trials, failure), *grounds_of(failure), *causes]
            findings.append(_origin(failure))
            headline = _headline(failure.verdict, found.waited or failure.run)
            mistakes = tuple(blame.mistake.id for blame in found.blamed)
            return self._about(failure, headline, findings, tried=tried, mistakes=mistakes)
        if undecided:
            headline = _(
                "**Undecided:** it passed {passed} of {tried} inputs, and I cannot judge the rest.",
                passed=len(decided),
                tried=tried,
            )
            first = undecided[0]
            findings = [
                far_slower(trials, first),
                first.doubt,
                *grounds_of(first),
                *evidence,
                _origin(first),
            ]
            return self._about(first, headline, findings, tried=tried)
        slowest = max([0.01, *trials.timed])
        notes = [far_slower(trials, *decided), *evidence, *grounds_of_a_pass(trials, self.is_bare)]
        are_given = all(isinstance(source, GivenTests) for source in trials.problem.sources)
        if are_given or not has_compared(trials):
            headline = _.plural(
                "**The {n} test passes,** in {seconds:.2f} s. A judge may have others.",
                "**All {n} tests pass.** The slowest took {seconds:.2f} s. "
                "A judge may have others.",
                tried,
                seconds=slowest,
            )
            return self._result(Verdict.PASSED, headline, notes, tried=tried)
        headline = _.plural(
            "**No counterexample found** in {n} input.",
            "**No counterexample found** in {n} inputs.",
            tried,
        )
        caveat = _("That is not a proof. The slowest run took {seconds:.2f} s.", seconds=slowest)
        return self._result(Verdict.PASSED, headline, [*notes, caveat], tried=tried)

    def ran(self, program: Program, text: str, run: Run) -> CheckResult:
        headline = _("It ran for {seconds:.2f} s.", seconds=max(0.01, run.seconds))
        if run.failure:
            headline = _headline(run.failure, run)
        return self._result(
            run.failure or Verdict.PASSED,
            headline,
            [explain_crash(run, program.source)] if run.failure is Verdict.CRASHED else [],
            input=text,
            actual=trimmed(run.output),
            errors=without_driver(run.errors),
            tried=1,
        )

    def _about(
        self, trial: Trial, headline: Message, findings: Iterable[Message | None], **fields: Any
    ) -> CheckResult:
        has_crashed = trial.run.failure is Verdict.CRASHED
        return self._result(
            trial.verdict,
            headline,
            findings,
            input=trial.text,
            expected=trial.expected,
            actual=trial.actual,
            errors=without_driver(trial.run.errors) if has_crashed else "",
            test=trial.test.name or None,
            is_questioned=is_questioned(trial),
            **fields,
        )

    def _result(
        self, verdict: Verdict, headline: Message, findings: Iterable[Message | None], **fields: Any
    ) -> CheckResult:
        said = (headline, *findings, self.sources)
        first, *rest = (Prose(each.text(self.reader)) for each in said if each)
        return CheckResult(verdict, first, findings=tuple(rest), **fields)


def _headline(verdict: Verdict, run: Run) -> Message:
    match verdict:
        case Verdict.CRASHED:
            return _("**Crash:** it ended with {status}.", status=_status(run.status))
        case Verdict.TIMED_OUT:
            return _(
                "**Time-out:** it was still running after {seconds:g} s of CPU time.",
                seconds=run.timeout,
            )
        case Verdict.OUT_OF_MEMORY:
            return _("**Out of memory:** it was stopped at {size} MB.", size=run.memory >> 20)
        case Verdict.FLOODED:
            return _("**Too much output:** it printed over {size} KB.", size=len(run.output) >> 10)
    return _("**Wrong answer.**")


def _causes(
    failure: Trial, found: Findings, evidence: Sequence[Message] | None
) -> Iterator[Message]:
    """The rule that the counterexample breaks, the mistakes that fit, then the evidence."""
    lesson = failure.problem.lesson
    if lesson and lesson.judge.objection and failure.verdict is Verdict.WRONG:
        broken = lesson.judge.objection(failure.given, failure.actual)
        yield _("Other outputs are right too, but yours breaks a rule. {rule}", rule=broken)
    if failure.problem.checker and failure.verdict is Verdict.WRONG:
        yield from filter(None, [failure.problem.checker(failure.test, failure.actual)])
    for place, blame in enumerate(found.blamed):
        name = blame.mistake.name
        if failure.run.is_exhausted:  # any method as slow would fit as well
            lead = _(
                "It hits the limit on the same inputs as this mistake: **{name}**.",
                name=name,
            )
        elif not blame.is_exact:
            lead = _("It fails on the same inputs as this mistake: **{name}**.", name=name)
        elif place:
            lead = _("This fits just as well: **{name}**.", name=name)
        else:
            lead = _("Likely mistake: **{name}**.", name=name)
        yield joined([lead, blame.mistake.advice], "\n")
    yield from evidence or ()
    if lesson and evidence == [] and not found.blamed:
        yield _("No known mistake clearly fits these results.")
    if found.waited and failure.run.timeout < found.waited.timeout:
        yield _(
            "The time-out was on a larger input. This one stalls it too, and I stopped it after "
            "{seconds:.1f} s.",
            seconds=failure.run.timeout,
        )


def _origin(trial: Trial) -> Message | None:
    if isinstance(trial.drawn, Seeded):
        return _("The generator prints this input for the seed {seed:d}.", seed=trial.drawn.seed)
    name = trial.drawn.name if isinstance(trial.drawn, Unanswered) else trial.test.name
    return _("Test: {name}", name=quoted(name, 100)) if name else None


def _status(status: int) -> Message:
    if status < 0:
        names = {number.value: number.name for number in signal.Signals}
        return _("signal {name}", name=names.get(-status, -status))
    # Windows reports a fault as a large status, which is documented in hexadecimal.
    shown = str(status) if status < 256 else f"0x{status:08X}"
    return _("exit status {status}", status=shown)
