"""The structure of a problem's inputs, from small legal ones and its validator's complaints.

Testlib names the range that a value violates, so one value that is too large shows its bounds.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import Any

from bot.inference.bounds import with_ranges
from bot.inference.facts import Between, Compared, Fact, Letters, OneOf
from bot.inference.infer import infer_layout
from bot.inference.quantities import EACH, Case, Kind, Path, Quantity, measured
from bot.inference.relations import Relations
from bot.inference.structure import Structure
from bot.inference.subjects import Subjects

_RANGE = re.compile(r"violates the range \[(\S+), (\S+)\]")
_CUES = "distinct, sorted, connected tree"
_HUGE = (2**31 - 1, 9 * 10**18)
_LONG_TEXT = 1_234_567
_FEW_CODES = 30


def probe(texts: Sequence[str], complaint: Callable[[str], str]) -> Structure | None:
    """Whatever holds in all the texts is believed. The validator has the last word on an input."""
    if (bare := infer_layout(texts, is_function=False)) is None:
        return None
    samples = [case for text in texts for case in bare.layout.read(text)]
    samples.sort(key=lambda case: [value for value in case if type(value) is int])
    bare = replace(bare, samples=samples, names=[f"v{at}" for at in range(len(bare.names))])
    relations = Relations(Subjects(bare.names, bare.kinds), samples, [_CUES], bare.facts)
    found = [*map(_as_letters, relations.find()), *_commands(bare)]
    facts, tied = [*bare.facts], {f.subject for f in found + bare.facts if _is_tie(f)}

    def ask(case: Case) -> str:
        return complaint(bare.layout.write([case]))

    for quantity in measured(bare.kinds):
        having = [case for case in samples if quantity.within(case)]
        if bare.kinds[quantity.path] is Kind.NUMBER and having:
            facts += _number_range(quantity, having, ask, facts)
        elif bare.kinds[quantity.path] is Kind.TEXT and quantity not in tied and having:
            facts += _text_length(quantity, having[-1], ask)
    wide = {f.subject for f in facts if isinstance(f, Between) and f.high - f.low > _FEW_CODES}
    facts += (f for f in found if not (isinstance(f, OneOf) and f.subject in wide))
    return replace(bare, facts=with_ranges(facts, bare.kinds, samples))


def _as_letters(fact: Fact) -> Fact:
    """So many different words are random ones, and not commands."""
    words = fact.choices if isinstance(fact, OneOf) else ()
    if len(words) > _FEW_CODES and all(str(word).isalpha() for word in words):
        return Letters(fact.subject, "".join(sorted(set("".join(words)))))
    return fact


def _is_tie(fact: Fact) -> bool:
    return isinstance(fact, Compared) and fact.sign == "=="


def _commands(bare: Structure) -> Iterator[Fact]:
    """Lines such as `push 3` and `pop` are only ever repeated."""
    for path, kind in bare.kinds.items():
        if path[1:] == (EACH,) and kind is Kind.LIST:
            rows = Quantity(path).across(bare.samples)
            if any(isinstance(word, str) for row in rows for word in row):
                yield OneOf(Quantity(path), tuple(rows))


def _number_range(
    quantity: Quantity, cases: Sequence[Case], ask: Callable[[Case], str], known: Sequence[Fact]
) -> Iterator[Fact]:
    def range_in(case: Case) -> tuple[int, int] | None:
        for huge in _HUGE:
            if words := ask(_with_first(case, quantity.path, huge)):
                found = _RANGE.search(words)
                if found:
                    return _value(found[1]), _value(found[2])
                is_any_int = huge > _HUGE[0]
                return (min(quantity.across(cases)), _HUGE[0]) if is_any_int else None
        return None

    first, last = range_in(cases[0]), range_in(cases[-1])
    if not (first and last):
        return
    if first == last:
        yield Between(quantity, *first)
        return
    singles = [f for f in known if isinstance(f, Between) and f.subject.path[1:] == ()]
    raised = cases[-1]
    for span in (each for each in singles if not each.subject.is_length):
        (place,) = span.subject.path
        if (offset := first[1] - cases[0][place]) == last[1] - cases[-1][place]:
            yield Between(quantity, min(first[0], last[0]), span.high + offset)
            yield Compared(quantity, "<=", span.subject, offset)
            return
        raised = _with_first(raised, (place,), span.high - span.high // 10)  # the least drawn
    if quantity.is_single and (most := range_in(raised)):  # as for M up to N(N - 1)/2
        yield Between(quantity, *most)


def _text_length(quantity: Quantity, case: Case, ask: Callable[[Case], str]) -> Iterator[Fact]:
    """The limit ends a pattern such as `[a-z]{1,100}`, and most of a validator's own messages."""
    text = Quantity(quantity.path).within(case)[0]
    words = ask(_with_first(case, quantity.path, text.ljust(_LONG_TEXT, text[-1])))
    numbers = re.findall(r"\d+", re.sub(r"\(stdin, line \d+\)|\[[^\]]*\]", "", words))
    if limits := [n for n in map(int, numbers) if len(text) <= n < _LONG_TEXT]:
        yield Between(quantity, 1, limits[-1])


def _with_first(case: Case, path: Path, value: Any) -> Case:
    inner = changed = deepcopy(case)
    for step in path[:-1]:
        inner = next(filter(None, inner)) if step == EACH else inner[step]
    inner[max(0, path[-1])] = value
    return changed


def _value(written: str) -> int:
    """Testlib writes 200000000 as `2*10^8`."""
    factor, _power, zeros = written.partition("10^")
    return int({"": "1", "-": "-1"}.get(factor, factor.rstrip("*")) + "0" * int(zeros or 0))
