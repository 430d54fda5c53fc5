"""A step in words and lines of text. The lines are raw: a member's program wrote them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from rich.cells import cell_len

from bot import excerpts
from bot.i18n import Message, catalogue, joined, quoted, shortened
from bot.traces import MOST_STEPS, RETURNED, Trace, navigation
from bot.traces.navigation import Change
from bot.traces.references import COMMENTS, is_assigned, references
from bot.traces.values import MISSING, Value, differences, name_of_part, part_of, written

_ = catalogue(__file__)

VARIABLES, STACK, OUTPUT, RESULT = _("Variables"), _("Calls"), _("Output so far"), _("Result")
OUTCOMES = {"true": _("true"), "false": _("false"), "loop_end": _("ends")}
_MOST_PARTS = 3
_MOST_CALLS = 5
_LONGEST_WHOLE = 30
_SHORT = re.compile(r"(?:(?:  |, )\w+ = [-\w.]+)+")
"""Numbers and the like that have not changed. Several can share a line."""


def title(trace: Trace, at: int) -> Message:
    return _("Step {at:d} of {count:d}", at=at + 1, count=len(trace.steps))


def event(trace: Trace, at: int) -> Message:
    """What the step did."""
    gap = _("**I left out steps before this one,** so what it shows as changed is theirs too.")
    return joined([*[gap] * (at in trace.gaps), _event(trace, at)])


def _event(trace: Trace, at: int) -> Message:
    step = trace.steps[at]
    line, name = step.line, quoted(trace.calls[step.call].name)
    if step.kind == "turn":
        turn = navigation.turn_number(trace, at)
        return _("Line {line:d}: the loop goes on, **turn {turn:d}**.", line=line, turn=turn)
    if step.kind == "return" and RETURNED in step.variables:
        value = quoted(written(trace.value(at, RETURNED), trace.language), 60)
        return _("Line {line:d}: {name} returns {value}.", line=line, name=name, value=value)
    return {
        "call": _("Line {line:d}: {name} is called.", line=line, name=name),
        "true": _("Line {line:d}: the condition is **true**.", line=line),
        "false": _("Line {line:d}: the condition is **false**.", line=line),
        "loop_end": _("Line {line:d}: the loop **ends**.", line=line),
        "crash": _("Line {line:d} **does not finish**.", line=line),
    }.get(step.kind, _("Line {line:d} has run.", line=line))


def ending(trace: Trace) -> Message:
    if trace.ending == "cut":
        return _(
            "**The run goes on, but I kept only {count} of its steps.** I keep up to {most}, "
            "and fewer if its values are large. Try a smaller input.",
            count=len(trace.steps),
            most=MOST_STEPS,
        )
    if trace.ending == "crashed":
        return joined(
            [_("**It crashes here.**"), *([quoted(trace.error, 200)] if trace.error else [])]
        )
    if trace.ending == "stopped":
        return _("**I stopped it here,** at a limit on time, memory or output.")
    return _("The run ends here.")


def code_lines(trace: Trace, at: int, around: int, widest: int) -> list[str]:
    """Without comments. The current line is never cut. Indents shrink to a space a level."""
    line = trace.steps[at].line
    comment = COMMENTS.get(trace.language, "//")
    written_lines = [
        n
        for n, text in enumerate(trace.lines, 1)
        if n == line or (text.strip() and not text.lstrip().startswith(comment))
    ]
    start = max(0, min(written_lines.index(line) - around, len(written_lines) - 2 * around - 1))
    shown = {
        n: trace.lines[n - 1].expandtabs(4) for n in written_lines[start : start + 2 * around + 1]
    }
    indents = sorted({len(text) - len(text.lstrip()) for text in shown.values()})
    lines = []
    for number, text in shown.items():
        indent = " " * indents.index(len(text) - len(text.lstrip()))
        head = f"{number:>{len(str(max(shown)))}}{'>' if number == line else ' '} {indent}"
        if number == line:
            lines += wrapped(head + text.strip(), widest, len(head) + 1, 6)
        else:
            lines += excerpts.beginning(head + text.strip(), 1, widest)
    return lines


def changes(trace: Trace, at: int, most: int = 80) -> Iterator[str]:
    for name, old in navigation.changed(trace, at).items():
        is_replaced = is_assigned(trace, at, name)
        yield from _change(name, old, trace.value(at, name), is_replaced, trace.language, most)


def variable_lines(trace: Trace, at: int, count: int, widest: int, drawn: str = "") -> list[str]:
    """What changed, marked with a *, then what the line names, then the rest as far as fits.

    The variable that is `drawn` in a picture is not also written out whole.
    """
    step, moved = trace.steps[at], navigation.changed(trace, at)
    texts = [f"* {change}" for change in changes(trace, at, 3 * widest)]
    done = {text.split()[1] for text in texts} | {drawn}
    named = references(trace, at)
    recent = navigation.by_recency(trace, at)
    for name, path in [
        *(r for r in named if r.path),
        *((r.name, ()) for r in named),
        *((n, ()) for n in recent),
    ]:
        value = trace.value(at, name)
        if (label := name_of_part(name, value, path)) not in done and name != RETURNED:
            done.add(label)
            room = widest * (3 if name in moved or any(name == r.name for r in named) else 1) - 6
            texts.append(
                shortened(
                    f"  {label} = {written(part_of(value, path), trace.language)}",
                    max(room, widest),
                )
            )
    lines: list[str] = []
    for place, text in enumerate(texts):
        beside = f"{lines[-1]}, {text[2:]}" if lines and _SHORT.fullmatch(lines[-1] + text) else ""
        if beside and cell_len(beside) <= widest:
            lines[-1] = beside
            continue
        if len(lines) >= count and place < len(texts) - 1:
            left = ", ".join(dict.fromkeys(each[2:].split()[0] for each in texts[place:]))
            return [*lines, *excerpts.beginning(f"  … {left}", 1, widest)]
        lines += wrapped(text, widest, 4, 4)
    return lines if step.variables else []


def stack_lines(trace: Trace, at: int, widest: int) -> list[str]:
    """The innermost first, each with its line. Empty until there is a call from a call."""
    stack = trace.stack(at)
    if len(stack) < 2:
        return []
    lines, call = [], trace.steps[at].call
    for name, line in islice(reversed(stack), _MOST_CALLS):
        text = f"{name}({_arguments(trace, at, call)})" if name else "<main>"
        place = f" :{line}"
        lines.append(excerpts.beginning(text, 1, widest - len(place))[0] + place)
        call = trace.calls[call].caller
    return lines + [f"… +{len(stack) - _MOST_CALLS}"] * (len(stack) > _MOST_CALLS)


def output_lines(trace: Trace, at: int, count: int, widest: int) -> list[str]:
    """The end of a long last line is the part that is new."""
    if not (text := trace.printed(at).rstrip()):
        return []
    *earlier, last = text.rsplit("\n", count)
    last = last if cell_len(last) <= 2 * widest else "…" + last[1 - widest :]
    before = excerpts.ending("\n".join(earlier), count - 1, widest) if earlier else []
    return [*before, *wrapped(last, widest, 0, 3)]


def history_lines(
    trace: Trace, name: str, rows: Sequence[Change], widest: int
) -> list[tuple[int, int, str]]:
    """For each, the step's number, its line and the new value."""
    found = []
    for before, at in rows:
        new = trace.value(at, name)
        old = MISSING if before is None else trace.value(before, name)
        paths = list(islice(differences(old, new), 2))
        path = paths[0] if len(paths) == 1 else ()
        text = written(part_of(new, path), trace.language)
        text = f"{name_of_part('', new, path)} = {text}" if path else text
        found.append((at + 1, trace.steps[at].line, excerpts.beginning(text, 1, widest)[0]))
    return found


def _change(
    name: str, old: Value, new: Value, is_replaced: bool, language: str, most: int
) -> Iterator[str]:
    """A short list that takes another's place is shown whole, or it would seem to be edited."""
    is_whole = is_replaced and len(written(new, language)) <= _LONGEST_WHOLE
    paths = [] if is_whole else list(islice(differences(old, new), _MOST_PARTS + 1))
    for path in paths if 0 < len(paths) <= _MOST_PARTS else [()]:
        before, after = (written(part_of(each, path), language, most) for each in (old, new))
        is_told = part_of(old, path) != MISSING and len(before) <= 12 and before != after
        yield f"{name_of_part(name, new, path)} = {f'{before} → ' * is_told}{after}"


def _arguments(trace: Trace, at: int, call: int) -> str:
    entry = next((place for place in range(at + 1) if trace.steps[place].call == call), at)
    step = trace.steps[entry]
    names = list(step.variables)[: step.own] if (step.kind, step.call) == ("call", call) else []
    texts = (written(trace.value(entry, n), trace.language) for n in names if "." not in n)
    short = (text if len(text) <= 8 else "…" for text in texts)
    return ", ".join(
        each for text, run in groupby(short) for each in ([text] if text == "…" else run)
    )


def wrapped(text: str, widest: int, indent: int, most: int) -> list[str]:
    """At spaces where it can be. A phone would wrap to the margin, under the line numbers."""
    rest, lines = excerpts.visible(text[: widest * most]), list[str]()
    indent = min(indent, widest // 2)
    while cell_len(rest) > widest and len(lines) < most - 1:
        end = next(n for n in range(widest, 0, -1) if cell_len(rest[:n]) <= widest)
        space = rest.rfind(" ", max(widest // 2, indent + 4), end + 1)
        lines.append(rest[: space if space > 0 else end])
        rest = " " * indent + rest[len(lines[-1]) :].lstrip()
    return [*lines, *excerpts.beginning(rest, 1, widest)]
