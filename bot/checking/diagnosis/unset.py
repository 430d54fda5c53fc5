"""A local variable in C or C++ that is added to before it has a value.

It often starts at 0 by luck, here and not on the judge, so no run can be relied on to show it.
"""

import re

from tree_sitter import Node

from bot.checking.diagnosis.lines import place
from bot.checking.source_files import Source
from bot.checking.syntax import field_text, line_of, parse, text_of, walk
from bot.checking.tracing.declarations import declared_by
from bot.i18n import Message, catalogue, quoted

_ = catalogue(__file__)

_NUMBERS = ("primitive_type", "sized_type_specifier")


def unset_variable(source: Source | None) -> Message | None:
    if source is None or source.language not in ("c", "cpp"):
        return None
    for declaration in walk(parse(source.text, source.language), "declaration"):
        block, kind = declaration.parent, declaration.child_by_field_name("type")
        if not (block and block.type == "compound_statement" and kind and kind.type in _NUMBERS):
            continue
        if re.search(r"\b(?:static|extern)\b", text_of(declaration)):
            continue
        for variable in declared_by(declaration):
            if variable.is_set or "*" in variable.shape or _is_in_macro(source, variable.name):
                continue
            named = (n for n in walk(block, "identifier") if text_of(n) == variable.name)
            uses = [n for n in named if n.start_byte > declaration.start_byte][1:]
            if uses and _adds_to(uses[0]) and not any(map(_may_set, uses)):
                return _(
                    "⚠️ **{name} is never given a starting value,** so it may start at anything, "
                    "and at something else on the judge. It is first used at {place}",
                    name=quoted(variable.name),
                    place=place(source, line_of(uses[0])),
                )
    return None


def _is_in_macro(source: Source, name: str) -> bool:
    return bool(re.search(rf"#\s*define.*\b{re.escape(name)}\b", source.text))


def _whole(use: Node) -> tuple[Node, Node]:
    """With its indices, and what holds that."""
    while use.parent and use.parent.type == "subscript_expression":
        if use != use.parent.child_by_field_name("argument"):
            break
        use = use.parent
    assert use.parent
    return use, use.parent


def _adds_to(use: Node) -> bool:
    whole, holder = _whole(use)
    is_target = whole == holder.child_by_field_name("left")
    is_compound = holder.type == "assignment_expression" and field_text(holder, "operator") != "="
    return holder.type == "update_expression" or (is_compound and is_target)


def _may_set(use: Node) -> bool:
    """In a loop, a later line can run first."""
    whole, holder = _whole(use)
    if holder.type == "assignment_expression" and whole == holder.child_by_field_name("left"):
        return field_text(holder, "operator") == "="
    return holder.type == "pointer_expression" or field_text(holder, "operator") == ">>"
