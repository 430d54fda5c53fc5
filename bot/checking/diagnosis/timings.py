"""A program's time and memory, beside the judge's limits and our own program's time."""

from collections.abc import Iterator

from bot.checking.diagnosis.costly_lines import slow_reading
from bot.checking.diagnosis.hotspots import taking_time
from bot.checking.diagnosis.lines import code_at
from bot.checking.diagnosis.profiles import profile, watched_seconds
from bot.checking.executors import built
from bot.checking.program import SPARE_OUTPUT
from bot.checking.source_files import Source
from bot.checking.subject import Subject
from bot.checking.trials import Trial, Trials
from bot.i18n import Message, Refusal, catalogue, joined
from bot.languages import CODE_LANGUAGES, TAUGHT_LANGUAGES, CodeLanguage, file_name
from bot.teaching import programs
from bot.teaching.contract import AnyProblem

_ = catalogue(__file__)

_OUR_SECONDS = 10
_NEAR = 0.5
"""Of the time limit. A judge's machine can well be twice as slow."""
_START_UP = 0.5
"""Java can take this long to do nothing."""
_MANY_LINES = 200_000


def yardsticks(trials: Trials, trial: Trial) -> Message | None:
    lesson, allowed, language = trials.problem.lesson, trials.allowed, trials.program.language
    if not (lesson and language):
        return None
    limits = _(
        "{language} gets {seconds:g} s and {megabytes} MB.",
        language=CODE_LANGUAGES[language].name,
        seconds=allowed.seconds,
        megabytes=allowed.megabytes,
    )
    return joined(filter(None, [limits, _our_time(lesson, language, trial)]))


def warnings(trials: Trials) -> list[Message]:
    """For a program that never failed."""
    if not (subject := trials.subject):
        return []
    slowest = max([*trials.done, *trials.undecided], key=lambda trial: trial.run.seconds)
    found = list(_on_time(subject, slowest)) if slowest.text else []
    if found and (beside := yardsticks(trials, slowest)):
        found.append(beside)
    return found


def _on_time(subject: Subject, slowest: Trial) -> Iterator[Message]:
    source, limit, text = subject.source, subject.allowed.seconds, slowest.text
    took, lines = slowest.run.seconds, text.count("\n")
    is_near = took > max(_NEAR * limit, min(limit, _START_UP))
    if is_near and subject.allowed.is_known and not slowest.doubt:
        yield _("**Warning:** its slowest run took {took:.2f} s, so it may time out.", took=took)
    may_read_slowly = source.language == "python" and lines >= _MANY_LINES
    may_read_slowly = may_read_slowly and bool(slow_reading(source, source.text, text))
    seen = profile(subject, text, watched_seconds(text)) if is_near or may_read_slowly else None
    if seen is None:
        return
    reading = sum("input()" in code_at(source, each.lines[-1]) for each in seen.samples)
    if may_read_slowly and reading > len(seen.samples) / 4:
        yield _(
            "**Warning:** it reads {lines} lines with `input()`, on code that takes {share:.0%} of "
            "its time. That can be far slower on a judge, and time out. Put "
            "`input = sys.stdin.readline` at the top.",
            lines=lines,
            share=reading / len(seen.samples),
        )
    elif is_near:
        yield taking_time(seen, text)


def _our_time(problem: AnyProblem, language: CodeLanguage, trial: Trial) -> Message | None:
    alike = (code for code in TAUGHT_LANGUAGES if language in (code, CODE_LANGUAGES[code].extends))
    if not ((code := next(alike, "")) and programs.methods(problem.id)):
        return None
    text = "\n".join(programs.program(problem.id, code))
    try:
        with built(
            Source(file_name("Main", code), text, code), _OUR_SECONDS, is_cached=True
        ) as ours:
            run = ours.run(trial.text, 2 * len(trial.expected) + SPARE_OUTPUT)
    except Refusal:
        return None
    if run.failure:
        return None
    return _(
        "Our {language} program takes {seconds:.2f} s on the same input here.",
        language=TAUGHT_LANGUAGES[code],
        seconds=max(run.seconds, 0.01),
    )
