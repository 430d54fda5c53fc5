"""A variable's value, whatever its language, and how it is written."""

import json
from collections.abc import Iterator
from itertools import groupby

import msgspec
from msgspec import Struct

from bot.i18n import shortened

_SEQUENCES = ("list", "tuple", "queue", "stack", "heap")
_BRACKETS = {"list": ("[", "]"), "tuple": ("(", ")"), "set": ("{", "}"), "map": ("{", "}")}
_LEAST_RUN = 6
_DEEPEST = 12


class Group(Struct, frozen=True, array_like=True):
    kind: str
    """One of `_SEQUENCES`, set, map, a class's name, or raw for a word such as `inf`."""
    size: int
    items: "tuple[Group | bool | int | float | str | None, ...]"
    """The first few. In a map or an object, keys and values take turns."""

    @property
    def is_sequence(self) -> bool:
        return self.kind in _SEQUENCES

    @property
    def has_keys(self) -> bool:
        return self.kind not in (*_SEQUENCES, "set", "raw")

    @property
    def entries(self) -> "dict[Value, Value]":
        if self.has_keys:
            return dict(zip(self.items[::2], self.items[1::2], strict=False))
        return dict(enumerate(self.items)) if self.is_sequence else {}

    @property
    def is_linked_list(self) -> bool:
        return self.kind != "map" and self.has_keys and self.size == 2 and "next" in self.entries

    @property
    def is_cut(self) -> bool:
        return self.size > len(self.items) // (1 + self.has_keys)


Value = Group | bool | int | float | str | None
Path = tuple[Value, ...]
"""The indexes and keys that lead to a part of a value."""
MISSING = Group("raw", 0, ("?",))


def read_value(text: str) -> Value:
    try:
        value: Value = msgspec.json.decode(text, type=Value)
    except (ValueError, RecursionError):
        return MISSING
    return value if _is_shallow(value, _DEEPEST) else MISSING


def _is_shallow(value: Value, room: int) -> bool:
    if not isinstance(value, Group):
        return True
    return room > 0 and all(
        _is_shallow(each, room - 1) for each in value.items if type(each) is Group
    )


def part_of(value: Value, path: Path) -> Value:
    for key in path:
        if isinstance(value, str) and isinstance(key, int) and 0 <= key < len(value):
            value = value[key]
        else:
            value = value.entries.get(key, MISSING) if isinstance(value, Group) else MISSING
    return value


def differences(old: Value, new: Value, path: Path = ()) -> Iterator[Path]:
    """The smallest parts that have changed. A collection that grows or shifts is one part."""
    if old == new:
        return
    if isinstance(old, Group) and isinstance(new, Group) and old.kind == new.kind:
        before, after = old.entries, new.entries
        is_in_place = new.has_keys or (new.kind == "list" and old.size == new.size)
        is_in_place = is_in_place and not new.is_linked_list  # it is likelier another node
        if is_in_place and before.keys() <= after.keys() and before != after:
            for key, each in after.items():
                yield from differences(before.get(key, MISSING), each, (*path, key))
            return
    yield path


def as_json(value: Value) -> object:
    if not isinstance(value, Group):
        return value
    if value.kind == "raw":
        return written(value)
    if value.has_keys:
        pairs = value.entries.items()
        shown = {k if isinstance(k, str) else written(k): as_json(each) for k, each in pairs}
        return shown | ({"…": "…"} if value.is_cut else {})
    items = [as_json(each) if type(each) is Group else each for each in value.items]
    return items + ["…"] * value.is_cut


def written(value: Value, language: str = "", most: int = 200) -> str:
    return shortened(_written(value, language), most)


def name_of_part(name: str, value: Value, path: Path) -> str:
    for key in path:
        is_field = isinstance(value, Group) and value.has_keys and value.kind != "map"
        name += f".{key}" if is_field else f"[{written(key, most=20)}]"
        value = part_of(value, (key,))
    return name


def _written(value: Value, language: str) -> str:
    if not isinstance(value, Group):
        is_word = value is None or isinstance(value, bool)
        return (
            str(value)
            if is_word and language == "python"
            else json.dumps(value, ensure_ascii=False)
        )
    if value.kind == "raw":
        return "".join(map(str, value.items))
    entries = value.entries
    if value.is_linked_list:
        rest = entries.pop("next")
        return "->".join(_written(each, language) for each in (*entries.values(), rest))
    if value.kind == "map":
        parts = [f"{_written(k, language)}: {_written(v, language)}" for k, v in entries.items()]
    elif value.has_keys:
        parts = [f"{key}={_written(each, language)}" for key, each in entries.items()]
    else:
        parts = list(_with_runs([_written(each, language) for each in value.items], value.is_cut))
    named = (f"{value.kind}(", ")") if value.has_keys else (f"{value.kind}[", "]")
    opening, closing = _BRACKETS.get(value.kind, named)
    return opening + ", ".join([*parts, *["…"] * value.is_cut]) + closing


def _with_runs(parts: list[str], is_cut: bool) -> Iterator[str]:
    """An array is often far longer than the input needs."""
    runs = [(part, len(list(run))) for part, run in groupby(parts)]
    for place, (part, count) in enumerate(runs, 1):
        if count < _LEAST_RUN:
            yield from [part] * count
        else:
            yield from [part, part] if is_cut and place == len(runs) else [f"{part} ×{count}"]
