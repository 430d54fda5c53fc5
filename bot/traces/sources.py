"""Follows a printed value back, past the lines that only hand it on, to the one that made it."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from bot.traces import RETURNED, Trace
from bot.traces.navigation import changed, previous_in_call
from bot.traces.references import Reference, only_copies, references, stands_alone
from bot.traces.values import MISSING, Group, Path, Value, written

_MOST_HOPS = 4
_READS = re.compile(r"input|read|scanf|\bcin\b|\bnext[A-Z(]|\bsplit\(")
_PICKS = re.compile(r"\b(?:max|min)(?:_element)?\(")
_MEASURES = re.compile(r"\b(?:len|size|length|count|sum|index|indexOf)\b")
_CHOOSES = re.compile(r"\?.*:| if .* else ")


class Origin(NamedTuple):
    at: int
    reference: Reference
    kept: int | None = None
    """How long a text was before this step added the part where it goes wrong."""


class Sought(NamedTuple):
    word: str
    lead: str
    """What the step put out, up to and with its first wrong character."""
    place: tuple[int, int] = (0, 1)
    """Which of how many such words in it."""


def follow(trace: Trace, at: int, sought: Sought) -> list[Origin]:
    """From a step that printed it, each change that it came through, as far as that is clear."""
    trail: list[Origin] = []
    while len(trail) < _MOST_HOPS:
        found = _source(trace, at, sought, trail[-1].reference if trail else None)
        if found is None or (trail and not _is_further(trace, found, trail)):
            break
        trail.append(found)
        at, value = found.at, found.reference.value(trace, found.at)
        if isinstance(value, Group) or at in trace.gaps or found.reference.name == RETURNED:
            break
        if found.kept is not None:
            sought = Sought(sought.word, sought.lead[found.kept :])
        elif _text_before(trace, at, found.reference.name):
            break  # only its end came from this line
        elif not (isinstance(value, str) and value.startswith(sought.lead)):
            text = _text(value)
            sought = Sought(text, text)
    return trail


def last_change(trace: Trace, at: int, reference: Reference) -> int:
    """The step, this one or an earlier, that gave it the value that it has."""
    value = reference.value(trace, at)
    is_group = isinstance(trace.value(at, reference.name), Group)
    known: dict[int | None, bool] = {}

    def has_it(place: int) -> bool:
        """A large value is slow to read, and is the same at most steps."""
        if (whole := trace.steps[place].variables.get(reference.name)) not in known:
            known[whole] = reference.value(trace, place) == value
        return known[whole]

    while at:
        step, before = trace.steps[at], previous_in_call(trace, at)
        if before is not None and has_it(before):
            at = before
            continue
        # A call may have changed it, or the caller passed it on.
        other = trace.steps[at - 1]
        is_shared = is_group or not (step.is_own(reference.name) or other.is_own(reference.name))
        if other.call == step.call or not is_shared or not has_it(at - 1):
            break
        at -= 1
    return at


def are_close(wanted: str, got: str) -> bool:
    with suppress(ValueError):
        return "." in wanted and math.isclose(float(wanted), float(got), rel_tol=1e-6, abs_tol=1e-9)
    return False


def _is_further(trace: Trace, found: Origin, trail: list[Origin]) -> bool:
    """A line that picks among the input, or among a table's own cells, is the one that decides."""
    step = trace.steps[found.at]
    is_given = step.kind in ("turn", "call") or _READS.search(trace.code(found.at))
    is_seen = any(found.reference.name == each.reference.name for each in trail)
    return not (is_given or is_seen or found.at >= trail[-1].at)


def _source(trace: Trace, at: int, sought: Sought, target: Reference | None) -> Origin | None:
    """Where the value that this step printed, or put in `target`, was before."""
    if target and not only_copies(trace, at, isinstance(target.value(trace, at), str)):
        # As in sb.append(stars[i][j] ? '*' : ' ')
        cells = [r for r in references(trace, at) if r.path]
        is_drawn = len(cells) == 1 and isinstance(target.value(trace, at), str)
        if is_drawn and _CHOOSES.search(trace.code(at)):
            return Origin(last_change(trace, at, cells[0]), cells[0])
        return None
    result = (target or Reference(RETURNED)).value(trace, at)

    def fits(value: Value) -> bool:
        return value == result if trace.is_function else _shows(value, sought.word)

    (nth, count), returned = sought.place, None
    while at and trace.steps[at - 1].kind == "return":  # as in print(solve(n))
        called = trace.calls[trace.steps[at - 1].call]
        if called.caller != trace.steps[at].call or _PICKS.match(f"{called.name.lower()}("):
            break
        is_worked_on = returned and not only_copies(trace, at, False)
        if is_worked_on or not fits(Reference(RETURNED).value(trace, at - 1)):
            return returned
        at, (nth, count), target = at - 1, (0, 1), None
        returned = Origin(at, Reference(RETURNED))
    is_direct = not (trace.is_function or _MEASURES.search(trace.code(at)))
    if is_direct and (gathered := _gathering(trace, at, sought.lead, target)):
        return gathered
    named = [
        _narrowed(trace, at, each, sought)
        for each in references(trace, at)
        if each != target and stands_alone(trace, at, each.name) and not _shifts(trace, at, each)
    ]
    fitting = [r for r, is_part in named if is_part or fits(r.value(trace, at))]
    fitting = [r for r in fitting if r.name not in changed(trace, at)] or fitting * (not target)
    fitting = [r for r in fitting if not isinstance(r.value(trace, at), Group)] or fitting
    if len(fitting) == 1:
        nth, count = 0, 1
    if len(fitting) != count or (returned and not only_copies(trace, at, False)):
        return returned
    return Origin(last_change(trace, at, fitting[nth]), fitting[nth])


def _gathering(trace: Trace, at: int, lead: str, target: Reference | None) -> Origin | None:
    """Where the wrong character came into a text that is put out whole, as a StringBuilder is."""
    for name, _path in references(trace, at):

        def holds(place: int, name: str = name) -> bool:
            value = Reference(name).value(trace, place)
            return isinstance(value, str) and value.startswith(lead)

        if lead and holds(at) and Reference(name) != target:
            while at and (holds(at - 1) or name not in trace.steps[at - 1].variables):
                at -= 1
            at = next(filter(holds, range(at, len(trace.steps))))
            old = _text_before(trace, at, name)
            return Origin(at, Reference(name), None if old is None else len(old))
    return None


def _shifts(trace: Trace, at: int, reference: Reference) -> bool:
    """The last change to a queue or a heap only moved the item to its front."""
    value = reference.value(trace, at)
    return isinstance(value, Group) and value.kind in ("queue", "heap")


def _text_before(trace: Trace, at: int, name: str) -> str | None:
    """What it was, if the step added to the end of a text."""
    old, new = changed(trace, at).get(name), trace.value(at, name)
    return old if isinstance(old, str) and isinstance(new, str) and new.startswith(old) else None


def _narrowed(trace: Trace, at: int, whole: Reference, sought: Sought) -> tuple[Reference, bool]:
    """The item that was picked from a collection or joined with the others, and whether one was."""
    value, code = whole.value(trace, at), trace.code(at)
    if not isinstance(value, Group) or _MEASURES.search(code):
        return whole, False
    is_picked, rest = _PICKS.search(code), "".join(sought.lead.split())
    for path, item in _leaves(value, whole.path):
        text = "".join(_text(item).split())
        if _shows(item, sought.word) if is_picked else rest and text.startswith(rest):
            is_whole_result = trace.is_function and not is_picked
            return (whole, False) if is_whole_result else (Reference(whole.name, path), True)
        if not (is_picked or rest.startswith(text)):
            break
        rest = rest[len(text) :]
    return whole, False


def _leaves(value: Value, path: Path) -> Iterator[tuple[Path, Value]]:
    if isinstance(value, Group) and value.is_sequence:
        for place, item in enumerate(value.items):
            yield from _leaves(item, (*path, place))
    elif not isinstance(value, Group):
        yield path, value


def _text(value: Value) -> str:
    return value if isinstance(value, str) else written(value)


def _shows(value: Value, word: str) -> bool:
    if isinstance(value, Group):
        return value != MISSING and any(_shows(each, word) for each in value.items)
    if isinstance(value, str):
        return word in value.split()
    return written(value) == word.lower() or are_close(word, written(value))
