"""Why a program ran out of time or memory: its line, its growth, and a small input."""

from collections.abc import Callable
from typing import Any

from bot.checking.diagnosis.growth import Growth, growth
from bot.checking.diagnosis.hotspots import taking_memory, taking_time
from bot.checking.diagnosis.profiles import profile, watched_seconds
from bot.checking.diagnosis.sanitizers import sanitized
from bot.checking.diagnosis.timings import yardsticks
from bot.checking.diagnosis.traits import nearest_pass
from bot.checking.match_mistakes import blame
from bot.checking.parallel import on_every_core
from bot.checking.program import Stop
from bot.checking.search import Findings
from bot.checking.subject import BUILD_BYTES
from bot.checking.trials import Trial, Trials
from bot.i18n import Message, catalogue
from bot.inputs.reductions import is_tiny
from bot.verdicts import Verdict

_ = catalogue(__file__)

_TINY_TEXT = 60


def explain_exhaustion(
    trials: Trials, findings: Findings, seed: int
) -> tuple[Findings, list[Message | None]]:
    """Each inquiry has to wait for slow runs, so they go on side by side."""
    failure, program = findings.failure, trials.program
    assert failure
    is_small = len(failure.text) <= _TINY_TEXT
    is_endless = bool(trials.problem.lesson) and is_tiny(failure.judge.shape, failure.given)
    can_grow, start_up = bool(trials.problem.lesson) and not is_endless, trials.start_up
    is_slow = failure.verdict is Verdict.TIMED_OUT
    jobs: list[Callable[[Stop], Any]] = [
        lambda _stop: blame(trials, failure, seed),
        lambda _stop: _find_busiest(trials, failure),
        lambda _stop: growth(program, failure, start_up) if can_grow and is_slow else Growth(),
        lambda _stop: yardsticks(trials, failure) if can_grow else None,
        lambda _stop: sanitized(trials.subject, failure) if is_small else None,
    ]
    with on_every_core(jobs, max(program.memory, BUILD_BYTES)) as results:
        blamed, busiest, grown, beside, fault = results
    small = None if grown.stalling is None else trials.on(grown.stalling)
    shown = small if small and small.run.is_exhausted else failure
    remarks = [fault or busiest]
    if is_endless:
        remarks.append(nearest_pass(failure, trials.done))
    if shown is not failure:
        beside = None  # it is about the larger input
    return findings._replace(failure=shown, blamed=blamed), [*remarks, grown.remark, beside]


def _find_busiest(trials: Trials, failure: Trial) -> Message | None:
    if (subject := trials.subject) is None:
        return None
    if failure.verdict is Verdict.OUT_OF_MEMORY:
        seen = profile(subject, failure.text, 2 * trials.program.timeout)
        return taking_memory(seen, failure.text) if seen and seen.run.failure else None
    seen = profile(subject, failure.text, watched_seconds(failure.text))
    return seen and taking_time(seen, failure.text)
