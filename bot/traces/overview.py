"""A whole run at a glance: how often each line ran, and with which values."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from bot.i18n import Language, Message, catalogue, joined
from bot.traces import RETURNED, Trace, pages
from bot.traces.navigation import changed
from bot.traces.references import references
from bot.traces.values import Group, name_of_part, written

_ = catalogue(__file__)

_BRANCH = re.compile(r"[\s}]*(?:else|case|default|except|catch|finally|do)\b|\s*while *\(true\)")
_MOST_UNRUN = 3
_MOST_SPANS = 5
_LONGEST = 30


class Line(NamedTuple):
    number: int
    steps: list[int]
    times: int | None
    """For a loop, its turns. None for a line such as `else`, which has no steps."""


def lines(trace: Trace) -> list[Line]:
    """Those that do something. Of a long stretch that never ran, only the first."""
    steps = defaultdict[int, list[int]](list)
    for at, step in enumerate(trace.steps):
        steps[step.line].append(at)
    branches = (n for n, text in enumerate(trace.lines, 1) if _BRANCH.match(text))
    numbers = {*steps, *branches, *trace.statements, *(first for first, _last in trace.loops)}
    found = []
    for has_run, run in groupby(sorted(numbers), steps.__contains__):
        stretch = [n for n in run if 0 < n <= len(trace.lines)]
        for number in stretch if has_run else stretch[:_MOST_UNRUN]:
            own = steps.get(number, [])
            is_bare = number not in trace.statements and _BRANCH.match(trace.lines[number - 1])
            found.append(Line(number, own, _count(trace, own) if has_run or not is_bare else None))
    return found


def lead(trace: Trace) -> Message:
    told = [_("Each row has a line's number, then **how often it ran**, or a loop's turns.")]
    ran = {step.line for step in trace.steps}
    runs = groupby(sorted(ran | trace.statements), ran.__contains__)
    spans = [list(run) for has_run, run in runs if not has_run]
    listed = [f"{span[0]}–{span[-1]}" if span[1:] else str(span[0]) for span in spans]
    if trace.ending == "cut" or trace.gaps:
        told.append(_("The run was long, so the counts are only of the steps that I kept."))
    if listed and trace.ending == "finished":
        shown = ", ".join([*listed[:_MOST_SPANS], *["…"] * (len(listed) > _MOST_SPANS)])
        count = sum(map(len, spans))
        told.append(
            _.plural(
                "**Line {lines} never ran.**", "**Lines {lines} never ran.**", count, lines=shown
            )
        )
    return joined(told)


def rows(trace: Trace, every: Sequence[Line], shown: Sequence[Line], widest: int) -> list[str]:
    """Indents shrink to a space for each level, the same on every page."""
    texts = {line.number: trace.lines[line.number - 1].expandtabs(4) for line in every}
    indents = {number: len(text) - len(text.lstrip()) for number, text in texts.items()}
    levels = sorted(set(indents.values()))
    counts = ["" if line.times is None else f"×{line.times}" for line in shown]
    width, found = max(map(len, counts)), []
    for line, count in zip(shown, counts, strict=True):
        indent = " " * min(levels.index(indents[line.number]), widest // 4)
        head = f"{line.number:>{len(str(shown[-1].number))}} {count:<{width}} {indent}"
        # One that never ran has no page of its own, on which to read the rest.
        most = _MOST_UNRUN if line.times == 0 and not line.steps else 1
        found += pages.wrapped(head + texts[line.number].strip(), widest, len(head), most)
    return found


def tally(trace: Trace, line: Line) -> Message:
    kinds = Counter(trace.steps[at].kind for at in line.steps)
    if kinds["true"] or kinds["false"]:
        return _("true ×{true:d}, false ×{false:d}", true=kinds["true"], false=kinds["false"])
    if kinds["turn"] or kinds["loop_end"]:
        return _("turns ×{turns:d}, ends ×{ends:d}", turns=kinds["turn"], ends=kinds["loop_end"])
    return _("ran ×{count:d}", count=line.times)


def run_text(trace: Trace, at: int, language: Language) -> str:
    kind = trace.steps[at].kind
    marks = [pages.OUTCOMES[kind].text(language)] if kind in pages.OUTCOMES else []
    return " ".join([*marks, *_values(trace, at)])


def _values(trace: Trace, at: int) -> Iterator[str]:
    """What the step changed or returned, then the values that its line names."""
    step, moved = trace.steps[at], changed(trace, at)
    if RETURNED in step.variables:
        yield f"→{written(trace.value(at, RETURNED), trace.language, _LONGEST)}"
    told = [] if at in trace.gaps else list(pages.changes(trace, at, _LONGEST))
    yield from (text.replace(" = ", "=", 1).replace(" → ", "→", 1) for text in told)
    done = {text.partition(" = ")[0] for text in told}
    named = references(trace, at)
    for each in named:
        label = name_of_part(each.name, trace.value(at, each.name), each.path)
        text = written(value := each.value(trace, at), trace.language, _LONGEST)
        # The start of a large collection takes the most room, and says the least.
        is_bulky = isinstance(value, Group) and text.endswith("…") and len(named) > 1
        if not (label in done or is_bulky) and (each.path or each.name not in moved or not told):
            yield f"{label}={text}"


def _count(trace: Trace, steps: list[int]) -> int:
    """A line such as `if (x) y++;` has two steps when it runs once."""
    kinds = Counter(trace.steps[at].kind for at in steps)
    if kinds["turn"] or kinds["loop_end"]:
        return kinds["turn"]
    return kinds["call"] or kinds["true"] + kinds["false"] or len(steps)
