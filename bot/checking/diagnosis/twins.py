"""A change to the failing input that leaves the answer alone, and yet makes the program pass."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, islice, permutations

from bot.checking.inferred import inferred_source
from bot.checking.trials import Trial, Trials
from bot.excerpts import on_one_line
from bot.i18n import Message, Refusal, catalogue, quoted
from bot.suites import Unanswered
from bot.verdicts import Verdict

_ = catalogue(__file__)

_LONGEST_TEXT, _LONGEST_SHOWN = 600, 120
_MOST_ORDERS = 12


def passing_twin(trials: Trials, failure: Trial) -> Message | None:
    if failure.run.is_exhausted or failure.problem.function or len(failure.text) > _LONGEST_TEXT:
        return None
    lines = failure.text.strip().split("\n")
    if (apart := _cases_apart(trials, failure, lines)) or len(failure.text) > _LONGEST_SHOWN:
        return apart
    tried = (_attempt(trials, each) for each in islice(_orders(lines), _MOST_ORDERS))
    others = [other for other in tried if other]
    if not (others and _is_unordered(trials, failure, others)):
        return None
    return _other_order(others) or _needless_entry(trials, failure, lines)


def _cases_apart(trials: Trials, failure: Trial, lines: list[str]) -> Message | None:
    """Cases come after their count, or else up to a last line that ends them."""

    def splits() -> Iterator[tuple[list[str], list[str]]]:
        for at in range(1, len(lines)):
            if lines[0].strip() == "2":
                yield ["1", *lines[1:at]], ["1", *lines[at:]]
            yield [*lines[:at], lines[-1]], lines[at:]

    for halves in splits() if "\n" in failure.expected else ():
        first, second = (_attempt(trials, half) for half in halves)
        if not (first and second and first.verdict is second.verdict is Verdict.PASSED):
            continue
        if failure.expected.split() == f"{first.expected} {second.expected}".split():
            return _(
                "**It passes the parts of this input, each by itself.** So something carries over "
                "from one case to the next. Look for a variable or a list that is not reset, or "
                "for input that a case leaves unread."
            )
    return None


def _is_unordered(trials: Trials, failure: Trial, others: Sequence[Trial]) -> bool:
    """Whether no order changes the right answer, of this input or of longer ones."""
    short = [trial for trial in trials.done if 0 < len(trial.text) <= _LONGEST_TEXT]
    for trial in sorted(short, key=lambda trial: -len(trial.text))[:_MOST_ORDERS]:
        for mixed in islice(_orders(trial.text.strip().split("\n")), 1):
            if (other := _attempt(trials, mixed)) and not trial.accepts(other.expected):
                return False
    return all(failure.accepts(other.expected) for other in others)


def _other_order(others: Sequence[Trial]) -> Message | None:
    if (twin := next((each for each in others if each.verdict is Verdict.PASSED), None)) is None:
        return None
    return _(
        "**The order of the entries changes its output,** and not the right answer. It passes "
        "{text}. Usually it counts on an order that the input does not promise, or breaks a tie "
        "by position.",
        text=quoted(on_one_line(twin.text), 2 * _LONGEST_SHOWN),
    )


def _orders(lines: list[str]) -> Iterator[list[str]]:
    """Of the most lines that are alike, or else of the last line's words. Never the first line."""
    runs = groupby(range(1, len(lines)), lambda at: len(lines[at].split()))
    places = max((list(run) for _width, run in runs), key=len, default=[])
    if places[1:]:
        start, end = places[0], places[-1] + 1
        yield from ([*lines[:start], *each, *lines[end:]] for each in _mixed(lines[start:end]))
    elif places:
        yield from ([*lines[:-1], " ".join(each)] for each in _mixed(lines[-1].split()))


def _mixed(entries: Sequence[str]) -> list[tuple[str, ...]]:
    rising = sorted(entries, key=lambda entry: [(len(word), word) for word in entry.split()])
    some = [rising, rising[::-1], entries[::-1], *islice(permutations(entries), _MOST_ORDERS)]
    return [each for each in dict.fromkeys(map(tuple, some)) if each != tuple(entries)]


def _needless_entry(trials: Trials, failure: Trial, lines: list[str]) -> Message | None:
    """Shrinking has tried the input without each entry."""
    passed = (
        t for t in trials.done if t.verdict is Verdict.PASSED and t.expected == failure.expected
    )
    bodies = {tuple(t.text.strip().split("\n")[1:]) for t in passed if len(t.text) <= _LONGEST_TEXT}
    needless = [
        line for at, line in enumerate(lines) if at and (*lines[1:at], *lines[at + 1 :]) in bodies
    ]
    if len(needless) != 1 or len(lines) < 3:
        return None
    return _(
        "**The entry {entry} leads it astray.** Without that, the right answer is the same, and "
        "it passes. Step through to see what it does with that entry.",
        entry=quoted(needless[0]),
    )


def _attempt(trials: Trials, lines: list[str]) -> Trial | None:
    """None unless the input is known to be legal."""
    problem, text = trials.problem, "\n".join(lines) + "\n"
    with suppress(Refusal, ValueError):
        if problem.lesson:
            given = problem.lesson.from_judge(text)
            return trials.on(given) if problem.allows(given) else None
        if source := inferred_source(problem):
            is_legal = source.allows(source.structure.layout.read(text))
        else:
            is_legal = bool(problem.validator and not problem.shape and problem.allows(text))
        return trials.on(Unanswered("", text)) if is_legal else None
    return None
