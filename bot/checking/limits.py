"""What a judge would allow a program, and whether a run that was stopped had as much."""

import re
from typing import NamedTuple

from bot.checking.program import Program, Run
from bot.i18n import Message, catalogue
from bot.languages import TOOLCHAINS, CodeLanguage
from bot.teaching.limits import Limits
from bot.verdicts import Verdict

_ = catalogue(__file__)

USUAL_SECONDS = 5
_USUAL_LIMITS = Limits(2, 512)
_START_UP_SECONDS = 1
_SLOWER_MACHINE = 2
_RUNTIME_MEGABYTES = 64
"""What a JVM or Node holds beside its heap."""
_NO_MEMORY = re.compile("MemoryError|bad_alloc|heap out of memory")


class JudgeLimits(NamedTuple):
    """The judge's limits for one language."""

    seconds: float
    megabytes: int
    timeout: float
    """When a run is stopped. That can be later, since this machine may be the slower one."""
    is_known: bool = True


def allowance(
    limits: Limits | None, language: CodeLanguage, timeout: float | None = None
) -> JudgeLimits:
    """An unknown language gets the most that any does. A `timeout` is taken for the judge's."""
    is_known, limits = limits is not None or timeout is not None, limits or _USUAL_LIMITS
    extras = TOOLCHAINS.get(language, TOOLCHAINS["python"]).extras
    seconds, megabytes = limits.seconds, limits.megabytes
    if limits.has_extra_time:
        seconds = extras.time_factor * seconds + extras.seconds
    if limits.has_extra_memory:
        megabytes = extras.memory_factor * megabytes + extras.megabytes
    if language == "python":
        seconds = limits.python_seconds or seconds
    seconds = max(seconds, _START_UP_SECONDS if is_known else USUAL_SECONDS)
    patience = max(seconds, min(USUAL_SECONDS, _SLOWER_MACHINE * seconds))
    return JudgeLimits(timeout or seconds, megabytes, timeout or patience, is_known)


def runtime_megabytes(language: CodeLanguage) -> int:
    toolchain = TOOLCHAINS.get(language)
    return _RUNTIME_MEGABYTES if toolchain and toolchain.manages_memory else 0


def doubt_about(
    run: Run, program: Program, allowed: JudgeLimits, *, is_easy: bool
) -> Message | None:
    """Why the judge might not have stopped it. An easy input needs little of any right program."""
    is_out_of_memory = run.failure is Verdict.OUT_OF_MEMORY or (
        run.failure is Verdict.CRASHED and bool(_NO_MEMORY.search(run.errors))
    )
    if not (is_out_of_memory or run.failure is Verdict.TIMED_OUT):
        return None
    had = (program.memory >> 20) - runtime_megabytes(program.language)
    if is_out_of_memory:
        limit, is_short = _("{megabytes} MB", megabytes=had), had < allowed.megabytes
    else:
        seconds = min(run.seconds, run.timeout)
        limit, is_short = _("{seconds:.2g} s", seconds=seconds), seconds < allowed.seconds
    if allowed.is_known:
        short = _("It needed over {limit}. The judge allows more than I can give it.", limit=limit)
        return short if is_short else None
    unknown = _("It needed over {limit}, and I do not know the judge's limit.", limit=limit)
    return unknown if is_short or not is_easy else None
