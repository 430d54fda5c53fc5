"""What hides a loop, or is slow in itself, on a line that was seen to take the time."""

import re

from bot.checking.diagnosis.profiles import Profile
from bot.checking.source_files import Source
from bot.i18n import Message, catalogue, quoted

_ = catalogue(__file__)

_MANY_VALUES = 100_000
_HIDES_A_LOOP = 5e-6
"""Seconds for one run of a line."""
_WHOLE_LIST = re.compile(
    r"(?P<owner>\w*)\.(?P<method>index|count|remove|insert|erase|sort|reverse|contains|indexOf"
    r"|includes|shift|unshift|splice|slice|substr|substring|deleteCharAt|copy|find"
    r"|pop(?=\(\w)|get(?=\(\w)|add(?=\(\w+,))\("
    r"|\b(?P<function>sum|sorted|sort|deepcopy|strlen|memset|fill|accumulate|find|m(?:in|ax)_element"
    r"|m(?:in|ax)(?=\([^,]+$))\("
)
_KEYED = r"(?i)(?:set|map)\b[^;=()\n]*\b{0}\b|\b{0}\s*=\s*(?:new )?(?:\w*(?:set|dict|map)\b|\{{)"
_READING = {
    "python": (
        r"\binput\(\)",
        r"(?m)^[^#\n]*(\binput\s*=[^=]|\bdef input\b)",
        _("`input()` is slow on this much input. Put `input = sys.stdin.readline` at the top."),
    ),
    "java": (
        r"\.next(?:Int|Long|Line|Double)?\(\)",
        r"(?s)\A(?!.*new\s+Scanner\b)",
        _("`Scanner` is slow on this much input. Use `BufferedReader`."),
    ),
    "cpp": (
        r"\bcin\s*>>",
        r"(?s)sync_with_stdio.*\btie\b|\btie\b.*sync_with_stdio",
        _(
            "`cin` is slow on this much input without `ios::sync_with_stdio(false)` and "
            "`cin.tie(nullptr)`."
        ),
    ),
}
"""The call, what shows that it is not the slow kind, and the advice."""
_PRINTING = re.compile(r"System\.out\.print|console\.log|\bendl\b")


def slow_reading(source: Source, code: str, text: str) -> Message | None:
    if source.language not in _READING:
        return None
    call, cure, advice = _READING[source.language]
    pieces = text.count("\n") + text.count(" ") * (source.language != "python")
    is_slow = pieces >= _MANY_VALUES and re.search(call, code) and not re.search(cure, source.text)
    return advice if is_slow else None


def costly_call(seen: Profile, code: str, seconds: float) -> Message | None:
    """One run of the line takes at least those seconds."""
    text = seen.source.text
    if seconds >= _HIDES_A_LOOP:
        for name in re.findall(r"\bin\s+(\w+)\b(?![.(\[])", re.sub(r"\bfor\b.*?\bin\b", "", code)):
            if name in seen.lists:
                return _(
                    "{name} is a long list, and `in` can go through all of it each time. A `set` "
                    "answers at once.",
                    name=quoted(name),
                )
        for call in _WHOLE_LIST.finditer(code):
            name = call["method"] or call["function"]
            is_keyed = call["owner"] and re.search(_KEYED.format(call["owner"]), text)
            if not is_keyed and (name != "get" or "LinkedList<" in text):
                return _("`{name}` there can go through the whole list each time.", name=name)
        grown = re.search(r"\b(\w+)\s*(?:\+=|=\s*\1\s*\+)", code)
        if grown and re.search(rf"\bString [^;()]*\b{grown[1]}\b", text):
            return _("Adding to a `String` copies all of it each time. Use a `StringBuilder`.")
    is_often = seen.run.output.count("\n") >= _MANY_VALUES // 2
    if is_often and (printing := _PRINTING.search(code)):
        return _(
            "{name} writes each piece at once, which is slow. Gather the output and print it once.",
            name=quoted(printing[0]),
        )
    return None
