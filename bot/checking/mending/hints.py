"""What a member is told of a mend, a little more at each step."""

from msgspec.structs import replace

from bot.checking.diagnosis.lines import code_at, place
from bot.checking.diagnosis.outputs import short_of_the_best
from bot.checking.diagnosis.twins import passing_twin
from bot.checking.mending.search import Improvement, Mend, can_mend, find_mend
from bot.checking.source_files import Source
from bot.checking.syntax import FUNCTIONS, LOOPS, line_of, parse, walk
from bot.checking.tracing.clues import find_clues
from bot.checking.trials import SHORT_INPUT, Trial, Trials
from bot.i18n import Language, Message, catalogue, joined, quoted
from bot.verdicts import CheckResult, Prose, Verdict

_ = catalogue(__file__)

_LEAST_LINES, _MOST_LINES = 4, 20
_STRETCH = 6


def with_hints(
    result: CheckResult, trials: Trials, failure: Trial, seed: int, reader: Language
) -> CheckResult:
    found, subject = find_mend(trials, failure, seed), trials.subject
    if subject and isinstance(found, Mend):
        hints = _ladder(subject.source, found)
        result = replace(result, line=found.line, mended=found.source.as_written())
    else:
        known: list[Message | None] = [_why_not(trials, failure)]
        if subject and isinstance(found, Improvement):
            known = [_partly(subject.source, found)]
        elif can_mend(trials, failure) and not result.mistakes:
            known += _on_the_method(trials, failure)
        said = [*filter(None, known), *_clues(trials, failure)]
        hints = [joined(said, "\n\n")]
    return replace(result, hints=tuple(Prose(hint.text(reader)) for hint in hints))


def _ladder(source: Source, mend: Mend) -> list[Message]:
    found = _(
        "With one small change, it passes all {count} inputs that I tried.", count=mend.passed
    )
    caveat = _("That is not a proof, and another change may be the better one.")
    at = _("**The change is at** {place}", place=place(source, mend.line))
    return [
        joined([found, _part(source, mend.line)], "\n"),
        joined([at, _("That change may make up for a fault on another line.")], "\n"),
        joined([_("With this change, it passes all {count} inputs.", count=mend.passed), caveat]),
    ]


def _partly(source: Source, found: Improvement) -> Message:
    """Without a mend, it names the part and not the line."""
    evidence = _(
        "One small change there cures {cured} of {failed} short inputs that failed, and breaks "
        "none that I tried.",
        cured=found.cured,
        failed=found.failed,
    )
    rest = {
        "answers": _(
            "So there is more to mend. That change may also just make up for a fault elsewhere."
        ),
        "speed": _("With it or without it, it also runs out of time or memory on another input."),
        "inputs": _("This problem has too few inputs for me to name a line."),
    }[found.lack]
    return joined([_part(source, found.line), joined([evidence, rest])], "\n")


def _part(source: Source, line: int) -> Message:
    """A few lines at least, so that the member still has something to find."""
    nodes = walk(parse(source.text, source.language), *LOOPS, *FUNCTIONS)
    for node in reversed(list(nodes)):
        first, last = line_of(node), node.end_point.row + 1
        if first <= line <= last and _LEAST_LINES <= last - first + 1 <= _MOST_LINES:
            part = (
                _("**Look in the loop** on lines {first:d}–{last:d}.", first=first, last=last)
                if node.type in LOOPS
                else _(
                    "**Look in the function** on lines {first:d}–{last:d}.", first=first, last=last
                )
            )
            # A phone shows the program without line numbers.
            start = _("It starts with {code}", code=quoted(code_at(source, first), 60))
            return joined([part, start], "\n")
    count = source.text.rstrip().count("\n") + 1
    last = min(count, -(-line // _STRETCH) * _STRETCH)
    return _("**Look at lines {first:d}–{last:d}.**", first=max(1, last - _STRETCH + 1), last=last)


def _why_not(trials: Trials, failure: Trial) -> Message:
    if can_mend(trials, failure):
        return _("**I found no single small edit that mends it.**")
    if failure.run.is_exhausted:
        return _("One small edit does not cure a method that is too slow or needs too much memory.")
    if trials.subject is None:
        return _("To find the line, I need the source file and not a command.")
    return _(
        "I name a line only when an edit there passes 100 inputs, and I have too few inputs, or "
        "too long a program, for that."
    )


def _on_the_method(trials: Trials, failure: Trial) -> list[Message | None]:
    """A slip can look like any of these, so they wait until the search has found none."""
    lesson = failure.problem.lesson
    goal = lesson.judge.goal if lesson and failure.verdict is Verdict.WRONG else None
    return [goal and short_of_the_best(goal, trials.done), passing_twin(trials, failure)]


def _clues(trials: Trials, failure: Trial) -> list[Message]:
    if not (trials.subject and len(failure.text) <= SHORT_INPUT) or failure.run.is_exhausted:
        return []
    passed = (trial.text for trial in trials.done if trial.verdict is Verdict.PASSED)
    short = [text for text in passed if 0 < len(text) <= SHORT_INPUT]
    lesson = failure.problem.lesson
    has_several = failure.problem.checker or (lesson and lesson.judge.objection)
    is_known = failure.verdict is Verdict.WRONG and not has_several
    expected = failure.expected if is_known else None
    return find_clues(trials.subject, failure.text, failure.run, expected, short)
