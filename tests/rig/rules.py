"""What Discord refuses: size limits on messages, modals and commands, and option ranges."""

import re
from collections.abc import Iterable, Iterator, Sized
from typing import Any

Json = dict[str, Any]

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
ROW, BUTTON, TEXT_INPUT, TEXT_DISPLAY, LABEL, RADIO, CHECKBOX = 1, 2, 4, 10, 18, 21, 23
MAX_UPLOAD = 10 * 1024 * 1024
MAX_INTEGER = 2**53 - 1
_OPTION_TYPES = {3: (str,), 4: (int,), 5: (bool,), 6: (int,), 10: (int, float)}


class Refusal(Exception):
    """An error response of the REST API."""

    def __init__(self, status: int, code: int, message: str, **extra: Any) -> None:
        super().__init__(f"{status} ({code}) {message} {extra or ''}".strip())
        self.status, self.code = status, code
        self.body: Json = {"code": code, "message": message, **extra}


def require(condition: object, field: str, problem: str) -> None:
    if not condition:
        errors = {field: {"_errors": [{"code": "BASE_TYPE_INVALID", "message": problem}]}}
        raise Refusal(400, 50035, "Invalid Form Body", errors=errors)


def _size(field: str, value: Sized | None, most: int, least: int = 0) -> None:
    size = len(value or "")
    require(least <= size <= most, field, f"Must be {least} to {most} in length, is {size}.")


def walk(components: Iterable[Json] | None) -> Iterator[Json]:
    """Every component of a tree, in reading order."""
    for component in components or ():
        yield component
        yield from walk(component.get("components"))
        yield from walk(component[key] for key in ("accessory", "component") if key in component)


def embed_texts(embed: Json) -> Iterator[tuple[str, str, int]]:
    """(field, text, limit) for each piece of text in an embed, in reading order."""
    yield "author", embed.get("author", {}).get("name", ""), 256
    yield "title", embed.get("title", ""), 256
    yield "description", embed.get("description", ""), 4096
    for field in embed.get("fields", ()):
        yield "fields.name", field["name"], 256
        yield "fields.value", field["value"], 1024
    yield "footer", embed.get("footer", {}).get("text", ""), 2048


def _check_components(parts: list[Json], label_limit: int) -> None:
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    require(len(ids) == len(set(ids)), "components", "Component custom id cannot be duplicated")
    for part in parts:
        _size("components.custom_id", part.get("custom_id", "-"), 100, 1)
        _size("components.label", part.get("label"), label_limit)
        limit = 100 if part["type"] == TEXT_INPUT else 150
        _size("components.placeholder", part.get("placeholder"), limit)
        _size("components.options", part.get("options"), 25)
        for option in part.get("options", ()):
            for key in ("label", "value", "description"):
                _size(f"components.options.{key}", option.get(key), 100)
        if part["type"] == ROW:
            _size("components.row", part["components"], 5, 1)
        if part["type"] == TEXT_DISPLAY:
            _size("components.content", part["content"], 4000, 1)


def check_message(data: Json, files: dict[str, bytes]) -> None:
    content, embeds = data.get("content"), data.get("embeds") or []
    parts = list(walk(data.get("components")))
    if any(len(blob) > MAX_UPLOAD for blob in files.values()):
        raise Refusal(413, 40005, "Request entity too large")
    if not ((content or "").strip() or embeds or parts or files):
        raise Refusal(400, 50006, "Cannot send an empty message")
    _size("attachments", files, 10)
    _size("content", content, 2000)
    _size("embeds", embeds, 10)
    for embed in embeds:
        _size("embeds.fields", embed.get("fields"), 25)
        for field, text, limit in embed_texts(embed):
            _size(f"embeds.{field}", text, limit)
    _size("embeds.total", "".join(text for e in embeds for _, text, _ in embed_texts(e)), 6000)
    _check_components(parts, label_limit=80)
    if data["flags"] & COMPONENTS_V2:
        require(not content and not embeds, "content", "Cannot be used with IS_COMPONENTS_V2")
        _size("components", parts, 40)
        _size("components.text", "".join(part.get("content", "") for part in parts), 4000)
    else:
        rows = data.get("components") or []
        _size("components", rows, 5)
        require(all(row["type"] == ROW for row in rows), "components", "Needs IS_COMPONENTS_V2")


def check_modal(data: Json) -> None:
    _size("title", data.get("title"), 45, 1)
    _size("custom_id", data.get("custom_id"), 100, 1)
    _size("components", data.get("components"), 5, 1)
    _check_components(list(walk(data["components"])), label_limit=45)


def check_command(node: Json) -> None:
    """A command, sub-command or option as sent for registration."""
    for name in (node["name"], *(node.get("name_localizations") or {}).values()):
        require(re.fullmatch(r"[-_'\w]{1,32}", name) and name == name.lower(), "name", name)
    for text in (node.get("description"), *(node.get("description_localizations") or {}).values()):
        _size(f"{node['name']}.description", text, 100, 1)
    for key in ("min_value", "max_value"):
        require(abs(node.get(key) or 0) <= MAX_INTEGER, key, "Must be within 2**53 - 1")
    options = node.get("options") or []
    _size("options", options, 25)
    _size("choices", node.get("choices"), 25)
    needed = [bool(option.get("required")) for option in options]
    require(needed == sorted(needed, reverse=True), "options", "Required options must come first")
    for option in options:
        check_command(option)


def check_value(option: Json, value: Any) -> None:
    """Raise ValueError for a value that Discord's client would not let a user send."""
    ok = type(value) in _OPTION_TYPES.get(option["type"], ())
    if ok and option["type"] in (4, 10):
        ok = option.get("min_value", -MAX_INTEGER) <= value <= option.get("max_value", MAX_INTEGER)
    if ok and option["type"] == 3:
        ok = option.get("min_length", 0) <= len(value) <= option.get("max_length", 6000)
    if ok and option.get("choices"):
        ok = any(choice["value"] == value for choice in option["choices"])
    if not ok:
        raise ValueError(f"Discord would not send {value!r} for option {option}")
