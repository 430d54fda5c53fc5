"""What multiplies in a slow program, and which line takes its memory."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tree_sitter import Node

from bot.checking.diagnosis.costly_lines import costly_call, slow_reading
from bot.checking.diagnosis.lines import code_at, place
from bot.checking.diagnosis.profiles import Profile, Sample
from bot.checking.syntax import CALLS, LOOPS, field_text, line_of, text_of, walk
from bot.checking.trials import SHORT_INPUT
from bot.i18n import Message, catalogue, joined, quoted

_ = catalogue(__file__)

_MAIN_SHARE = 0.4
_MOST_LEVELS = 4
_MANY_TURNS, _MANY_CALLS = 200_000, 20_000
_SLOW_LINE, _LONG_LINE = 1e-6, 5e-5
"""Seconds for one run of it."""
_HUGE_BITS = 10_000
_LONG_QUEUE = 10_000
_TINY_TEXT = 200
_STEADY_KILOBYTES = 4000
_POWER = re.compile(r"\*\*\s*\(?[A-Za-z_]|\bpow\([^,()]+,[^,()]+\)")
_JOINING = r"\b{}\.(?:offer|add|push|append|emplace|put)\w*\(|heappush\({}\b"
_LEAVING = r"\b{}\.(?:poll|pop|remove|shift|get\(\))|heappop\({}\b"
_REDUCE = _("If only a remainder is wanted, take it after every multiplication.")


def taking_time(seen: Profile, text: str) -> Message:
    """The loops and calls around the busiest place, from the outermost, with their counts."""
    # By the second half of a run that was stopped, the input has usually been read.
    samples = seen.samples[len(seen.samples) // 2 :] if seen.run.failure else seen.samples
    nest, within = _busiest_nest(seen, samples)
    line, count = Counter(sample.lines[-1] for sample in within).most_common(1)[0]
    share, seconds = count / len(samples), min(seen.run.seconds, seen.run.timeout)
    lead = _("**Where the time goes:**")
    if seen.run.failure:
        lead = _("**Where the time goes,** in its first {seconds:.1f} s:", seconds=seconds)
    levels, why = list(_levels(seen, nest)), _on_numbers(seen)
    each = share * seconds / (seen.turns[nest[-1]] if nest else 1)
    if share >= _MAIN_SHARE:
        why = why or _on_line(seen, line, each, text)
    is_shown = levels and line == line_of(nest[-1])
    if not levels or (share >= _MAIN_SHARE and (why or each > _SLOW_LINE) and not is_shown):
        at = place(seen.source, line)
        levels.append(_("• {place} about {share:.0%} of the time", place=at, share=round(share, 1)))
    why = why or _on_recursion(seen, nest, text) or _on_endless(seen, nest, text)
    why = why or _on_queue(seen, nest, text)
    if not why and nest and share >= _MAIN_SHARE and each > _LONG_LINE:
        why = _("That line is slow each time, so it hides a loop, a copy or a new list.")
    return joined(filter(None, [lead, *levels, why]), "\n")


def taking_memory(seen: Profile, text: str) -> Message | None:
    """Goes by the second half of the memory, since reading and garbage can take the first."""
    peak = max(sample.kilobytes for sample in seen.samples) // 2
    growing, taken = [], Counter[int]()
    for sample in seen.samples:
        if sample.kilobytes > peak:
            growing.append(sample)
            taken[sample.lines[-1]] += sample.kilobytes - peak
            peak = sample.kilobytes
    if not growing:
        return None
    line = taken.most_common(1)[0][0]
    nest, _within = _busiest_nest(seen, [each for each in growing if each.lines[-1] == line])
    where = _("**Its memory was growing at** {place}", place=place(seen.source, line))
    why = _on_numbers(seen) or _on_queue(seen, nest, text)
    return joined(filter(None, [where, *_levels(seen, nest), why]), "\n")


def _busiest_nest(seen: Profile, samples: Sequence[Sample]) -> tuple[list[Node], list[Sample]]:
    """Goes inwards while one loop or function has much of the time. With the samples in it."""
    paths = [(_path(seen, sample), sample) for sample in samples]
    nest: list[Node] = []
    while True:
        inner = Counter(n for path, _sample in paths for n in path if n not in nest)
        if not inner or (best := inner.most_common(1)[0])[1] < _MAIN_SHARE * len(samples):
            order = paths[0][0]
            return sorted(nest, key=order.index), [sample for _path, sample in paths]
        nest.append(best[0])
        paths = [(path, sample) for path, sample in paths if best[0] in path]


def _path(seen: Profile, sample: Sample) -> list[Node]:
    lines = dict.fromkeys(sample.lines)
    around = (n for line in lines for n, turns in seen.turns.items() if turns and _has(n, line))
    return list(dict.fromkeys(around))


def _has(node: Node, line: int) -> bool:
    return node.start_point.row < line <= node.end_point.row + 1


def _levels(seen: Profile, nest: Sequence[Node]) -> Iterator[Message]:
    """Of a deep nest, those that multiply most."""
    counts = [1, *(seen.turns[node] for node in nest)]
    factors = {node: b / a for node, (a, b) in zip(nest, pairwise(counts), strict=True)}
    telling = (n for n in nest if (factors[n] if n.type in LOOPS else seen.turns[n]) >= 2)
    kept = sorted(telling, key=factors.__getitem__)[-_MOST_LEVELS:]
    outer = 0
    for node in (each for each in nest if each in kept):
        at, turns = place(seen.source, line_of(node)), seen.turns[node]
        if node.type in LOOPS:
            said = _("• {place} about {count} turns", place=at, count=_rounded(turns))
        else:
            said = _("• {place} about {count} calls", place=at, count=_rounded(turns))
        if outer and turns >= 2 * outer:
            said = _("{said}, {each} for each above", said=said, each=_rounded(turns / outer))
        outer = turns
        yield said


def _rounded(number: float) -> int:
    return round(float(f"{number:.2g}"))


def _on_line(seen: Profile, line: int, seconds: float, text: str) -> Message | None:
    """One run of the line takes at least those seconds."""
    code = code_at(seen.source, line)
    if seen.source.language == "python" and seconds > 0.1 and _POWER.search(code):
        power = _("That one power takes all the time, because the number grows huge.")
        return None if re.search(r"\b(?:for|sum)\b", code) else joined([power, _REDUCE])
    return slow_reading(seen.source, code, text) or costly_call(seen, code, seconds)


def _on_numbers(seen: Profile) -> Message | None:
    if seen.bits <= _HUGE_BITS:
        return None
    digits = _rounded(seen.bits * math.log10(2))
    return joined([_("A number had grown to about {digits} digits.", digits=digits), _REDUCE])


def _on_endless(seen: Profile, nest: Sequence[Node], text: str) -> Message | None:
    """A few small numbers ask for little work, and a search that explodes takes memory."""
    is_tiny = len(text) <= _TINY_TEXT and not re.search(r"\d{4}", text)
    busy = next((node for node in nest if seen.turns[node] > _MANY_CALLS), None)
    is_open = busy and busy.type in ("while_statement", "do_statement")
    held = [sample.kilobytes for sample in seen.samples[len(seen.samples) // 2 :]]
    if not (seen.run.failure and is_tiny and is_open and max(held) - min(held) < _STEADY_KILOBYTES):
        return None
    return _("On an input this small, that usually means a loop that never ends.")


def _on_queue(seen: Profile, nest: Sequence[Node], text: str) -> Message | None:
    """Where one search alone takes far more turns than the input has characters."""
    length, name, looked_at, different = seen.queue or (0, "", 0, 0)
    is_searched = any(name in re.findall(r"\w+", field_text(n, "condition")) for n in nest)
    if is_searched and length > _LONG_QUEUE and 3 * different < looked_at:
        return _(
            "The queue `{name}` held {length} entries, and among the newest {looked_at}, the "
            "number of different values was {different}. So it handles the same place again and "
            "again. Usually, mark a place when it joins the queue, or to count routes, keep a "
            "count for each place.",
            name=name,
            length=length,
            looked_at=looked_at,
            different=different,
        )
    outer = 1
    for loop in nest:
        is_long = seen.turns[loop] > outer * max(_MANY_TURNS, len(text))
        outer = seen.turns[loop]
        for name in re.findall(r"\w+", field_text(loop, "condition")) * is_long:
            ways = (way.format(name, name) for way in (_JOINING, _LEAVING))
            if all(re.search(way, text_of(loop)) for way in ways):
                return _(
                    "That loop takes from {name} and adds to it. In a search, so many turns "
                    "usually mean that a place joins it again and again, or that nothing keeps "
                    "the places within bounds.",
                    name=quoted(name),
                )
    return None


def _on_recursion(seen: Profile, nest: Sequence[Node], text: str) -> Message | None:
    """One that never returns would have run out of stack, and not of time."""
    outer = 1
    for node in nest if len(text) <= SHORT_INPUT else ():
        is_long, outer = seen.turns[node] > outer * _MANY_CALLS, seen.turns[node]
        name = field_text(node, "name") or field_text(node, "declarator").split("(")[0]
        called = (field_text(c, "function") or field_text(c, "name") for c in walk(node, *CALLS))
        if is_long and name in (each.rpartition(".")[2] for each in called if each):
            return _(
                "{name} calls itself, and a short input is already too much. That usually means "
                "exponential time: it tries every path or combination, or solves the same "
                "smaller case again and again.",
                name=quoted(name),
            )
    return None
