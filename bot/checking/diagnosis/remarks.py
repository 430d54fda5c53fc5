"""Gathers the evidence on a program, and puts the most direct first."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice

from bot.checking import inputs
from bot.checking.diagnosis.errors import explain_crash, is_misreading
from bot.checking.diagnosis.exhaustion import explain_exhaustion
from bot.checking.diagnosis.gaps import gap_probes, only_the_gap
from bot.checking.diagnosis.outputs import telling_value, wrong_form, wrong_values
from bot.checking.diagnosis.partial_match import one_of_several
from bot.checking.diagnosis.sanitizers import sanitized
from bot.checking.diagnosis.timings import warnings
from bot.checking.diagnosis.traits import nearest_pass, separating_trait
from bot.checking.diagnosis.unset import unset_variable
from bot.checking.match_mistakes import Blame, blame
from bot.checking.search import Findings, small_inputs
from bot.checking.trials import Trial, Trials
from bot.i18n import Message, catalogue
from bot.inputs.reductions import size_of
from bot.verdicts import Verdict

_ = catalogue(__file__)

_SURVEYED = 64
_SURVEY_SECONDS = 3
_FEWEST_SURVEYED = 30
"""So many start-ups fit in the survey's time, however slow they are."""


def diagnose(trials: Trials, findings: Findings, seed: int) -> tuple[Findings, list[Message]]:
    """The findings with the known mistakes that fit, and the remarks."""
    source, failure = trials.program.source, findings.failure
    remarks: Iterable[Message | None]
    if failure is None:
        remarks = warnings(trials)
    elif failure.run.is_exhausted:
        findings, remarks = explain_exhaustion(trials, findings, seed)
    else:
        findings = findings._replace(blamed=blame(trials, failure, seed))
        remarks = _on_failure(trials, failure, findings.blamed, seed)
    remarks = [unset_variable(source), *remarks]
    if source and source.redirect_line:
        warning = _(
            "⚠️ **Line {line:d} reads a file.** I gave it stdin instead, and a judge will not. "
            "Remove that before you submit.",
            line=source.redirect_line,
        )
        remarks = [warning, *remarks]
    return findings, [remark for remark in remarks if remark]


def _on_failure(
    trials: Trials, failure: Trial, blamed: Sequence[Blame], seed: int
) -> Iterator[Message | None]:
    source, lesson = trials.program.source, trials.problem.lesson
    has_crashed = failure.verdict is Verdict.CRASHED
    if fault := sanitized(trials.subject, failure):
        yield fault
        return  # after such a fault, its outputs mean nothing
    yield explain_crash(failure.run, source, failure.expected) if has_crashed else None
    if lesson and has_crashed and is_misreading(failure.run):
        yield lesson.judge.format
    elif not any(each.is_exact for each in blamed):
        tried, code = _survey(trials, failure, seed), source.text if source else ""
        yield from _on_results(failure, tried, code, bool(blamed))


def _on_results(
    failure: Trial, tried: Sequence[Trial], code: str, is_blamed: bool
) -> Iterator[Message | None]:
    lesson = failure.problem.lesson
    if form := wrong_form(failure, tried):
        yield form
        if failure.actual:
            return
    if lesson and not is_blamed:
        yield one_of_several(lesson, failure, tried)
    values = None
    if failure.verdict is Verdict.WRONG and not form:
        yield telling_value(failure, tried, code)
        yield only_the_gap(failure, tried) if lesson else None
        yield (values := wrong_values(tried))
    if failure.verdict is Verdict.FLOODED:
        yield _("Look for a debugging print, or a loop that prints and never ends.")
    if not values and tried[1:] and all(trial.failed for trial in tried):
        yield _("It failed on all {count} inputs tried.", count=len(tried))
    yield separating_trait(failure, tried)
    yield nearest_pass(failure, tried) if lesson else None


def _survey(trials: Trials, failure: Trial, seed: int) -> list[Trial]:
    """The search stops at a failure, so a pattern needs more runs. Slow ones are left out."""
    tried = trials.done
    draws = list(islice(small_inputs(trials, seed), _SURVEYED))
    if lesson := trials.problem.lesson:
        near = islice(inputs.neighbours(lesson, failure.given), _SURVEYED // 4)
        every = chain(near, gap_probes(lesson.judge), small_inputs(trials, seed))
        known = {trial.given for trial in tried}
        fresh = (g for g in dict.fromkeys(islice(every, 3 * _SURVEYED)) if g not in known)
        wanted = max(_SURVEYED - len(tried) // 2, _SURVEYED // 4)
        draws = sorted(islice(fresh, wanted), key=partial(size_of, lesson.judge.shape))
    seconds = max(_SURVEY_SECONDS, _FEWEST_SURVEYED * trials.start_up) if lesson else 1
    return trials.survey(draws, seconds)
