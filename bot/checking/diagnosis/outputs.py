"""What wrong outputs have in common: their form, or the side on which they miss."""

import re
from collections.abc import Callable, Sequence
from decimal import Decimal

from bot.checking.trials import Trial
from bot.excerpts import on_one_line
from bot.i18n import Message, catalogue, joined, quoted
from bot.teaching.judge import Goal
from bot.verdicts import Verdict

_ = catalogue(__file__)

_VALUE = re.compile(r"-?\d+(?:\.\d+)?|[^\W\d]+")
_INTEGER = re.compile(r"-?\d{1,40}", re.ASCII)
_DECIMAL = re.compile(r"-?\d{1,40}(\.\d+)?([eE][+-]?\d{1,3})?", re.ASCII)
_FEWEST_ALIKE = 5
_FEWEST_ON_ONE_SIDE = 8
_FEWEST_ANSWERS = 3
_FEWEST_FOR_NEVER = 30
_MOST_SHORT = 0.85
_MOST_WORDS = 100
_LONGEST_SHOWN = 80
_MINUS_ONE = re.compile(r"""(?:[=(,<?:"']|\breturn|\belse|[^\w\]]\[)\s*-1\b""")
"""As a value of its own, and not in `count-1` or `row[-1]`."""
_SENTINEL = re.compile(
    r"-?(?:inf|Infinity|214748364[78]|922337203685477580[78]|9007199254740991|987654321|1061109567"
    r"|10{8,}1?(?:\.0)?|9{8,}|1e\+\d+)"
)


def _same_numbers(expected: str, actual: str) -> bool:
    wanted, got = expected.split(), actual.split()
    are_numbers = all(map(_DECIMAL.fullmatch, wanted + got))
    return are_numbers and list(map(Decimal, wanted)) == list(map(Decimal, got))


def _same_values(expected: str, actual: str) -> bool:
    values = _VALUE.findall(expected)
    return bool(values) and values == _VALUE.findall(actual)


def _ends_with_answer(expected: str, actual: str) -> bool:
    wanted, got = expected.split(), actual.split()
    # More numbers on the answer's own line are as likely a wrong answer as a stray print.
    is_apart = actual.endswith(f"\n{expected}") or any(
        c.isalpha() for c in actual[: -len(expected)]
    )
    return bool(wanted) and got[-len(wanted) :] == wanted and is_apart


_FORMS: tuple[tuple[Callable[[str, str], bool], Message], ...] = (
    (lambda expected, actual: not actual.strip(), _("**It printed nothing.**")),
    (
        lambda expected, actual: expected.split() == actual.split(),
        _("**The values are right.** Only the spaces or line breaks differ."),
    ),
    (
        lambda expected, actual: expected.lower().split() == actual.lower().split(),
        _("**Only upper and lower case differ.**"),
    ),
    (
        _same_numbers,
        _("**The values are right,** but written another way, as `3.0` is for `3`."),
    ),
    (
        _same_values,
        _("**The values are right.** Only the brackets, commas or other marks differ."),
    ),
    (
        _ends_with_answer,
        _(
            "**The right answer comes after other output.** A judge reads all of it, so remove "
            "any prompts and debugging prints."
        ),
    ),
    (
        lambda expected, actual: actual.startswith(f"{expected}\n"),
        _("**The right answer is followed by extra lines.** A judge reads those too."),
    ),
)


def wrong_form(failure: Trial, tried: Sequence[Trial]) -> Message | None:
    """How the failure's output differs, if that is not in its values."""
    if failure.verdict is not Verdict.WRONG:
        return None
    for fits, remark in _FORMS:
        if fits(failure.expected, failure.actual):
            others = [one for one in _wrong(tried) if not fits(one.expected, one.actual)]
            return joined([remark, _unexplained(others)]) if others else remark
    return None


def _unexplained(wrong: Sequence[Trial]) -> Message:
    """A stray print fails on every input, so the smallest of all shows no other fault."""
    rest = _("That does not explain {count} of the other wrong outputs.", count=len(wrong))
    least = min(wrong, key=lambda one: len(one.text))
    given, answer = on_one_line(least.text), on_one_line(least.expected)
    if not (given and answer) or max(len(given), len(answer)) > _LONGEST_SHOWN:
        return rest
    example = _(
        "One is for the input {text}, whose answer is {answer}.",
        text=quoted(given, 2 * _LONGEST_SHOWN),
        answer=quoted(answer, 2 * _LONGEST_SHOWN),
    )
    return joined([rest, example])


def wrong_values(tried: Sequence[Trial]) -> Message | None:
    wrong = _wrong(tried)
    if len(wrong) < _FEWEST_ALIKE:
        return None
    if len({one.actual for one in tried}) == 1 and len({one.expected for one in tried}) > 1:
        return _("**It printed the same thing** for all {count} inputs.", count=len(tried))
    if len({one.expected for one in wrong}) < _FEWEST_ANSWERS or not all(
        _INTEGER.fullmatch(text) for one in wrong for text in (one.expected, one.actual)
    ):
        return None
    misses = {int(one.actual) - int(one.expected) for one in wrong}
    counts = _("It was wrong on {wrong} of {all} inputs.", wrong=len(wrong), all=len(tried))
    is_high, is_low = min(misses) > 0, max(misses) < 0
    if len(misses) == 1:
        by = abs(min(misses))
        lead = (
            _("**Each wrong answer is {by} too high.**", by=by)
            if is_high
            else _("**Each wrong answer is {by} too low.**", by=by)
        )
        return joined([lead, counts])
    if len(wrong) < _FEWEST_ON_ONE_SIDE or not (is_high or is_low):
        return None
    lead = (
        _("**It is never below the right answer.**")
        if is_high
        else _("**It is never above the right answer.**")
    )
    return joined([lead, counts])


def short_of_the_best(goal: Goal, tried: Sequence[Trial]) -> Message | None:
    """Not where it fails nearly everywhere, as after a slip."""
    wrong, pairs = _wrong(tried), list[tuple[str, str]]()
    for one in wrong:
        right, got = one.expected.split(), one.actual.split()
        if len(right) != len(got):
            return None
        pairs += [pair for pair in zip(right, got, strict=True) if pair[0] != pair[1]]
    numbers = [(int(a), int(b)) for a, b in pairs if all(map(_INTEGER.fullmatch, (a, b)))]
    is_varied = len({a for a, _b in numbers}) >= _FEWEST_ANSWERS and len(numbers) == len(pairs)
    is_partial = _FEWEST_ALIKE <= len(wrong) <= _MOST_SHORT * len(tried)
    if not (is_varied and is_partial and all(goal.best(a, b) == a for a, b in numbers)):
        return None
    return joined([_("**Where it is wrong, a better answer exists.**"), goal.advice])


def telling_value(failure: Trial, tried: Sequence[Trial], code: str) -> Message | None:
    """A value that stands for "none yet", or one that is always the one that is got wrong."""
    if failure.verdict is not Verdict.WRONG:
        return None
    answers = {word for one in tried for word in one.expected.split()}
    known = answers | set(failure.text.split())
    for word in failure.actual.split()[:_MOST_WORDS]:
        if word not in known and _SENTINEL.fullmatch(word):
            return _(
                "**It printed {value},** which looks like a starting value that nothing replaced. "
                "Either the search misses a case, or the case with no answer needs its own output.",
                value=quoted(word),
            )
    may_give_up = _MINUS_ONE.search(code) and failure.actual == "-1"
    if may_give_up and "-1" not in answers and len(tried) >= _FEWEST_FOR_NEVER:
        return _(
            "**It printed -1,** which was not the answer to any of {count} inputs. If that means "
            "that it gave up, it gives up where there is an answer.",
            count=len(tried),
        )
    lists = [(one.expected.split(), one.actual.split()) for one in _wrong(tried)]
    if len(lists) < _FEWEST_ALIKE or any(len(right) != len(got) for right, got in lists):
        return None
    missed = {a for right, got in lists for a, b in zip(right, got, strict=True) if a != b}
    if len(missed) == 1 and sum(len(right) > 2 for right, _got in lists) >= _FEWEST_ANSWERS:
        return _(
            "**Only the values that should be {value} are wrong,** in all {count} wrong outputs. "
            "Look at how it treats that case.",
            value=quoted(missed.pop()),
            count=len(lists),
        )
    return None


def _wrong(tried: Sequence[Trial]) -> list[Trial]:
    return [one for one in tried if one.verdict is Verdict.WRONG]
