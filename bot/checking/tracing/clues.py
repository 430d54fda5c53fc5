"""What can be said of where a program goes wrong, without an edit that mends it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from bot.checking.parallel import on_every_core
from bot.checking.program import SPARE_OUTPUT, Program, Run
from bot.checking.subject import Subject
from bot.checking.tracing import as_trace, watched
from bot.checking.tracing.log import Log
from bot.i18n import Message, Refusal, catalogue
from bot.traces.origins import find_mismatch, tell_origin

_ = catalogue(__file__)

_LEAST_PASSING, _MOST_PASSING = 5, 12
_MOST_SPANS = 4
_SECONDS = 0.5


def find_clues(
    subject: Subject, failing: str, unwatched: Run, expected: str | None, passing: Sequence[str]
) -> list[Message]:
    """The lines that only the failing input reaches, and where the wrong value came from.

    Empty where nothing is known. The first of `passing` are used, so put varied, small ones there.
    """
    try:
        with watched(subject) as program:
            trace = as_trace(subject, program.run(failing, SPARE_OUTPUT), unwatched)
            lines = {step.line for step in trace.steps}
            reached = _tell_lines(subject, program, lines, passing[:_MOST_PASSING])
    except Refusal:
        return []
    mismatch = (
        None if expected is None else find_mismatch(expected, trace.output, trace.is_function)
    )
    return list(filter(None, [reached, mismatch and tell_origin(trace, mismatch)]))


def _tell_lines(
    subject: Subject, program: Program, lines: set[int], passing: Sequence[str]
) -> Message | None:
    count = 0
    brief = replace(program, timeout=_SECONDS)
    jobs = (partial(brief.run, text, SPARE_OUTPUT) for text in passing)
    with on_every_core(jobs, program.memory) as passes:
        for run in passes:
            log = Log(run.errors, subject.source.text)
            if not (lines := lines - {step.line for step in log.steps}):
                return None
            count += not (log.is_cut or run.failure)  # or it may have gone on to reach them
    runs = groupby(enumerate(sorted(lines)), lambda each: each[1] - each[0])
    spans = [[line for _place, line in run] for _gap, run in runs]
    if count < _LEAST_PASSING or len(spans) > _MOST_SPANS:
        return None
    listed = ", ".join(f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]) for span in spans)
    return _.plural(
        "This input reaches line {lines}, and none of {count} passing inputs does.",
        "This input reaches lines {lines}, and none of {count} passing inputs does.",
        len(lines),
        lines=listed,
        count=count,
    )
