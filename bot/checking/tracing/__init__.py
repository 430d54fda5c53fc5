"""Records a run as a `Trace`, wherever programs are built and run."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import replace
from functools import partial

from bot.checking.diagnosis.tracebacks import read_crash
from bot.checking.parallel import on_every_core
from bot.checking.program import SPARE_OUTPUT, Program, Run, Stop
from bot.checking.source_files import NotBuilt
from bot.checking.subject import BUILD_BYTES, Subject
from bot.checking.syntax import LOOPS, line_of, parse, walk
from bot.checking.tracing.log import Log
from bot.checking.tracing.probes import insert_probes, statement_lines
from bot.checking.tracing.python_hook import insert_hook
from bot.i18n import Refusal, catalogue
from bot.traces import MOST_LOG_BYTES, Ending, Trace
from bot.verdicts import Verdict

_ = catalogue(__file__)

_BUILDS = 3
_SECONDS = 10
_ERROR_LINE = re.compile(
    r"^(?!\S*[dD]olbot-?[tT]race)\S+?:(\d+):(?:\d+:)? +(?:error|required from)", re.M
)
_UNTRACEABLE = _("I cannot follow this program: it is written in a way that I do not read.")


def record(subject: Subject, text: str) -> Trace:
    """Raises Refusal, as when watching the program changes what it prints."""

    def run(building: AbstractContextManager[Program], stop: Stop) -> Run:
        with building as program:
            return replace(program, run_warm=None).run(text, SPARE_OUTPUT, stop)

    jobs = [partial(run, subject.built()), partial(run, watched(subject))]
    with on_every_core(jobs, max(BUILD_BYTES, subject.allowed.megabytes << 20)) as runs:
        plain, traced = runs
    return as_trace(subject, traced, plain)


@contextmanager
def watched(subject: Subject) -> Iterator[Program]:
    """The program with its probes. A line on which they do not compile goes without."""
    source, spared = subject.source, set[int]()
    with ExitStack() as closing:
        for _attempt in range(_BUILDS):
            try:
                is_python = source.language == "python"
                changed = insert_hook(source) if is_python else insert_probes(source, spared)
                program = closing.enter_context(subject.built(changed))
            except RecursionError:
                break
            except NotBuilt as failure:
                if (lines := set(map(int, _ERROR_LINE.findall(failure.errors)))) <= spared:
                    raise Refusal(_UNTRACEABLE) from failure
                spared |= lines
            else:
                timeout = max(program.timeout, _SECONDS)
                yield replace(
                    program, run_warm=None, timeout=timeout, kept_errors=2 * MOST_LOG_BYTES
                )
                return
    raise Refusal(_UNTRACEABLE)


def as_trace(subject: Subject, run: Run, plain: Run) -> Trace:
    source = subject.source
    log = Log(run.errors, source.text)
    if not _is_faithful(run, plain, log.is_cut, bool(subject.function)):
        raise Refusal(
            _(
                "It behaves differently when I watch it, so its steps would mislead. That happens "
                "with random numbers, a variable that was never set, or an index out of range."
            )
        )
    ending: Ending = "cut" if log.is_cut else "finished"
    if run.failure and not log.is_cut:
        ending = "crashed" if run.failure is Verdict.CRASHED else "stopped"
        log.add_crash()
    if not log.steps:
        raise Refusal(_("It ran no line that I can show."))
    root = parse(source.text, source.language)
    return Trace(
        source.language,
        source.text.split("\n"),
        [(line_of(loop), loop.end_point.row + 1) for loop in walk(root, *LOOPS)],
        log.steps,
        log.calls,
        list(log.values),
        "" if subject.function and ending != "finished" else run.output,
        ending,
        read_crash(plain.errors).message[:300] if ending == "crashed" else "",
        bool(subject.function),
        frozenset(log.gaps),
        frozenset(statement_lines(root)),
    )


def _is_faithful(run: Run, plain: Run, is_cut: bool, is_function: bool) -> bool:
    """A plain run that was killed may have lost what it had yet to flush."""
    if is_cut and is_function:
        return True  # it has printed nothing yet
    if plain.failure:
        is_alike = run.output.startswith(plain.output) or plain.output.startswith(run.output)
        return is_alike and bool(is_cut or run.failure)
    return (
        plain.output.startswith(run.output)
        if is_cut
        else (run.failure, run.output) == (None, plain.output)
    )
