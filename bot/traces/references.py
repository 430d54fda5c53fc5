"""The variables, and the parts of them, that a step's line names."""

import re
from typing import NamedTuple

from bot.traces import RETURNED, Trace
from bot.traces.navigation import changed
from bot.traces.values import MISSING, Group, Path, Value, part_of

COMMENTS = {"python": "#"}
_TEXT = r'(?<!f)"(?:\\.|[^"\\])*"|' + r"(?<!f)'(?:\\.|[^'\\])*'"
_NAME = re.compile(r"(?<![\w$.])(?:this(?:\.|->))?((?:self\.)?[^\W\d][\w$]*)")
_INDEX = re.compile(r"\[([^\[\]]+)\]|\.(?:get|charAt|at)\(([^()]+)\)")
_SUBSCRIPT = re.compile(r"(?<=[\w\]])\[[^\[\]]*\]")
_SUM = re.compile(r"(?:[-+]?[\w.]+)(?:[-+*][\w.]+)*")
_HANDS_ON = {
    *("append", "add", "push", "push_back", "max", "min", "join", "map", "get"),
    *("str", "String", "valueOf", "toString", "to_string"),
}


class Reference(NamedTuple):
    name: str
    path: Path = ()
    """Empty for the whole."""

    def value(self, trace: Trace, at: int) -> Value:
        is_there = self.name in trace.steps[at].variables
        return part_of(trace.value(at, self.name), self.path) if is_there else MISSING


def references(trace: Trace, at: int) -> list[Reference]:
    """In the line's order. `a[i + 1]` is that item, unless the line has itself changed `i`."""
    step, found = trace.steps[at], []
    code = _bare_code(trace, at)
    moved = changed(trace, at)
    for named in _NAME.finditer(code):
        if (name := named[1]) not in step.variables or name == RETURNED:
            continue
        value, path, end = trace.value(at, name), list[Value](), named.end()
        while index := _INDEX.match(code, end):
            key = _evaluate(trace, at, index[1] or index[2], moved)
            if trace.language == "python" and isinstance(value, Group) and value.is_sequence:
                key = key + value.size if isinstance(key, int) and key < 0 else key
            if key is None or (value := part_of(value, (key,))) == MISSING:
                break
            path.append(key)
            end = index.end()
        found.append(Reference(name, tuple(path)))
    return list(dict.fromkeys(found))


def stands_alone(trace: Trace, at: int, name: str) -> bool:
    """Whether the line has it outside an index, arithmetic and a comparison."""
    code = _SUBSCRIPT.sub("", _SUBSCRIPT.sub("", _bare_code(trace, at)))
    sign = r"[-*/%]" if "''" in code else r"[-+*/%]"  # beside a text, + joins
    sign = rf"(?:{sign}|[!=<>]=|(?<![<>])[<>](?![<>]))"
    uses = re.finditer(rf"([\w)] *{sign}+ *)?(?<!\w){re.escape(name)}(?!\w)( *{sign}(?!>))?", code)
    return any(not (use[1] or use[2]) for use in uses)


def only_copies(trace: Trace, at: int, is_text: bool) -> bool:
    """Whether the line hands a value on as it is, or as text, and works nothing out."""
    code = _SUBSCRIPT.sub("", _SUBSCRIPT.sub("", _bare_code(trace, at)))
    if re.search(r"[-*/%<>?&|^]|[!=]=|\b(?:if|for)\b", code) or ("+" in code and not is_text):
        return False
    own = {call.name for call in trace.calls}
    return set(re.findall(r"(\w+) *\(", code)) <= _HANDS_ON | own


def is_assigned(trace: Trace, at: int, name: str) -> bool:
    """Whether the line gives the whole variable a new value, as the head of a loop does too."""
    after = r" *(?:=(?!=)|:| in | of )" if trace.steps[at].kind == "turn" else r" *=(?!=)"
    return bool(re.search(rf"(?<![\w.]){re.escape(name)}{after}", _bare_code(trace, at)))


def _bare_code(trace: Trace, at: int) -> str:
    comment = COMMENTS.get(trace.language, "//")
    return re.sub(f"{_TEXT}|{comment}.*", "''", trace.code(at)[:400])


def _evaluate(trace: Trace, at: int, index: str, moved: dict[str, Value]) -> Value:
    """A variable, or sums and products of whole numbers. None for anything else."""
    if not _SUM.fullmatch(index := index.replace(" ", "")):
        return None
    terms: list[int] = []
    for sign, term in re.findall(r"([-+*]?)([\w.]+)", index):
        is_known = term in trace.steps[at].variables and moved.get(term, MISSING) == MISSING
        value = int(term) if term.isdecimal() else trace.value(at, term) if is_known else None
        if not isinstance(value, int):
            return value if term == index else None
        terms.append(terms.pop() * value if sign == "*" else -value if sign == "-" else value)
    return sum(terms)
