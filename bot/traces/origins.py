"""Where an output first goes wrong, and where the value that it shows came from."""

import re
from bisect import bisect_right
from itertools import islice, zip_longest
from typing import NamedTuple

from bot.i18n import Message, catalogue, joined, quoted, shortened
from bot.traces import RETURNED, Trace
from bot.traces.extras import find_extras
from bot.traces.navigation import changed
from bot.traces.references import is_assigned
from bot.traces.sources import Origin, Sought, are_close, follow
from bot.traces.values import MISSING, name_of_part

_ = catalogue(__file__)

_WORD = re.compile(r"\S+")
_PRINTS = re.compile(r"print|write|log|cout|put")
_CONSTANT = re.compile(r"= *-?\d+ *(?:$|[;#])")
_LONGEST_REST = 2000
_LONGEST_WANTED = 24
_MOST_WORDS = 20_000


class Mismatch(NamedTuple):
    word: int
    """How many words of the output are right."""
    rest: str
    """The words that should follow, or a function's result. It may be cut, with a …, to fit."""


class _Wrong(NamedTuple):
    at: int
    word: re.Match[str] | None
    """None if the output ends too soon."""
    wanted: str | None
    """Empty where the output should end, and None if only the extras are wrong."""
    extras: set[int]
    """Lines that print more than the answer, and are looked past."""


def find_mismatch(expected: str, actual: str, is_function: bool = False) -> Mismatch | None:
    if is_function:
        is_same = expected.replace(" ", "").strip() == actual.replace(" ", "").strip()
        return None if is_same else Mismatch(0, shortened(expected.strip(), _LONGEST_REST))
    words = expected.split()
    for place, (wanted, got) in enumerate(zip_longest(words, actual.split(), fillvalue="")):
        if wanted != got and not are_close(wanted, got):
            return Mismatch(place, shortened(" ".join(words[place:]), _LONGEST_REST))
    return None


def wrong_step(trace: Trace, mismatch: Mismatch) -> int | None:
    """The one that printed it, or the last. None if that step was not kept."""
    wrong = _find_wrong(trace, mismatch)
    return wrong.at if wrong else None


def trail(trace: Trace, mismatch: Mismatch) -> list[Origin]:
    """The changes that the wrong word came through, the latest first."""
    wrong = _find_wrong(trace, mismatch)
    if not (wrong and wrong.word) or wrong.wanted is None:
        return []
    word = wrong.word
    if trace.is_function:
        return follow(trace, wrong.at, Sought(word[0], word[0]))
    start, end = len(trace.printed(wrong.at - 1)), len(trace.printed(wrong.at))
    same = next(n for n, (a, b) in enumerate(zip_longest(f"{word[0]} ", wrong.wanted)) if a != b)
    stop = min(word.start() + same + 1, word.end())
    is_indented = re.search(r"(?:\A|\s) \Z", trace.output[: word.start()][-2:])
    if is_indented and wrong.wanted.endswith(word[0]):  # a blank stands for a character
        stop = word.start()
    alike = [m.span() for m in _WORD.finditer(trace.output, start, end) if m[0] == word[0]]
    place = (alike.index(word.span()), len(alike)) if word.span() in alike else (0, 1)
    return follow(trace, wrong.at, Sought(word[0], trace.output[start:stop], place))


def tell_origin(trace: Trace, mismatch: Mismatch) -> Message | None:
    """Only what was seen. The fault can lie before any line that this names."""
    wrong = _find_wrong(trace, mismatch)
    if wrong is None or (wrong.word is None and trace.ending != "finished"):
        return None
    lines, count = ", ".join(map(str, sorted(wrong.extras))), len(wrong.extras)
    if wrong.wanted is None:
        right = _.plural(
            "Without what line {lines} prints, the output is right on this input.",
            "Without what lines {lines} print, the output is right on this input.",
            count,
            lines=lines,
        )
        return joined(
            [right, _("Remove any debugging prints and check again: they can hide another fault.")]
        )
    past = _.plural(
        "Line {lines} prints more than the answer, so I look past it.",
        "Lines {lines} print more than the answer, so I look past them.",
        count,
        lines=lines,
    )
    found = trail(trace, mismatch)
    return joined([*[past] * bool(count), _tell_word(trace, wrong), *_tell_trail(trace, found)])


def _tell_word(trace: Trace, wrong: _Wrong) -> Message:
    line, wanted = _printing_line(trace, wrong.at), quoted(wrong.wanted or "", _LONGEST_WANTED)
    if wrong.word is None:
        return _("It ends at line {line:d} without printing {wanted}.", line=line, wanted=wanted)
    got = quoted(trace.output if trace.is_function else wrong.word[0])
    if trace.is_function:
        return _(
            "Line {line:d} returns {got}, and {wanted} is expected.",
            line=line,
            got=got,
            wanted=wanted,
        )
    if not wrong.wanted:
        return _("Line {line:d} prints {got} where the output should end.", line=line, got=got)
    return _(
        "Line {line:d} prints {got} where {wanted} is expected.", line=line, got=got, wanted=wanted
    )


def _tell_trail(trace: Trace, found: list[Origin]) -> list[Message]:
    if not found:
        return []
    *between, last = found
    step, (whole, path) = trace.steps[last.at], last.reference
    name, line = quoted(name_of_part(whole, trace.value(last.at, whole), path)), step.line
    caller = trace.calls[step.call].line
    is_new = changed(trace, last.at).get(whole) == MISSING
    is_first = is_new and (path or _CONSTANT.search(trace.code(last.at)))
    if whole == RETURNED:
        function = quoted(trace.calls[step.call].name)
        told = _("That is what {name} returns on line {line:d}.", name=function, line=line)
    elif last.at in trace.gaps and not is_assigned(trace, last.at, whole):
        told = _("That comes from {name}, which last changed in steps that I left out.", name=name)
    elif last.kept is not None:
        told = _("The difference begins where line {line:d} adds to {name}.", line=line, name=name)
        if caller:
            told = joined([told, _("That was in a call from line {line:d}.", line=caller)])
    elif step.kind == "call" or (path and is_assigned(trace, last.at, whole)) or is_first:
        told = _(
            "That comes from {name}, which **has not changed** since line {line:d}.",
            name=name,
            line=line,
        )
    else:
        told = _(
            "That comes from {name}, which last changed on line {line:d}.", name=name, line=line
        )
    lines = dict.fromkeys(str(trace.steps[each.at].line) for each in reversed(between))
    way = _.plural(
        "It reached the output through line {lines}.",
        "It reached the output through lines {lines}.",
        len(lines),
        lines=", ".join(lines),
    )
    return [told, *[way] * bool(lines)]


def _find_wrong(trace: Trace, mismatch: Mismatch) -> _Wrong | None:
    last = len(trace.steps) - 1
    word = next(islice(_WORD.finditer(trace.output), mismatch.word, None), None)
    wanted = mismatch.rest if trace.is_function else mismatch.rest.partition(" ")[0]
    if word is None or trace.is_function:
        return _Wrong(last, word, wanted, set()) if trace.ending != "cut" else None
    if past := _look_past_extras(trace, mismatch):
        return past
    at = _step_of(trace, len(trace.output[: word.start()].encode()))
    is_lost = at > last and trace.ending == "cut"
    if is_lost or (at in trace.gaps and not _PRINTS.search(trace.code(at))):
        return None
    return _Wrong(min(at, last), word, wanted, set())


def _look_past_extras(trace: Trace, mismatch: Mismatch) -> _Wrong | None:
    is_whole = trace.ending == "finished" and not (trace.gaps or mismatch.rest.endswith("…"))
    words = list(islice(_WORD.finditer(trace.output), _MOST_WORDS))
    if not is_whole or len(words) == _MOST_WORDS:
        return None
    places, size, end = list[int](), 0, 0
    for word in words:
        size, end = size + len(trace.output[end : word.start()].encode()), word.start()
        places.append(min(_step_of(trace, size), len(trace.steps) - 1))
    lines = [_printing_line(trace, at) for at in places]
    expected = [*(word[0] for word in words[: mismatch.word]), *mismatch.rest.split()]
    extras = find_extras([(w[0], line) for w, line in zip(words, lines, strict=True)], expected)
    if not extras:
        return None
    kept = [n for n, line in enumerate(lines) if line not in extras]
    for n, wanted in zip(kept, expected, strict=True):
        if wanted != words[n][0] and not are_close(wanted, words[n][0]):
            return _Wrong(places[n], words[n], wanted, extras)
    first = next(n for n, line in enumerate(lines) if line in extras)
    return _Wrong(places[first], words[first], None, extras)


def _printing_line(trace: Trace, at: int) -> int:
    """What is new as a call begins was printed by the line that calls it."""
    step = trace.steps[at]
    return (step.kind == "call" and trace.calls[step.call].line) or step.line


def _step_of(trace: Trace, byte: int) -> int:
    """One past the last, if that byte came after it."""
    return bisect_right(trace.steps, byte, key=lambda step: step.printed)
