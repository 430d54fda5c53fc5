"""Edits of a statement: dropped, moved into or out of a block, or declared with a wider type."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from bot.checking.mending.edits import NUMBERS, Context, Edit, is_in_loop, replacing
from bot.checking.syntax import DECLARATIONS, LOOPS, field_text, text_of

SIMPLE = ("expression_statement", "return_statement", "break_statement", "continue_statement")
_PRINTING = re.compile(r"\b(?:print\w*|cout|puts|console\.log)\b")
_COUNTING = re.compile(rb"for\s*\([\w\s]+=\s*([01])(\s*;\s*\w+\s*)(<=?)")
_RISING = re.compile(
    rb"(for ?\(\w+ )(\w+) ?= ?([^;,]+); ?\2 ?(<=?) ?([^;&|]+); ?(?:\2\+\+|\+\+\2)\)"
)


def edit_statement(node: Node, context: Context) -> Iterator[Edit]:
    if node.type in SIMPLE:
        yield from _edit_flow(node, context)
    elif node.type in ("assignment", "assignment_expression") and text_of(node.children[1]) == "=":
        left, right = field_text(node, "left"), node.children[-1]
        if right.type not in NUMBERS and is_in_loop(node) and "," not in left:
            kept = (context.call(name, left, text_of(right)) for name in ("max", "min"))
            yield from replacing(right, 4, *kept)
    elif node.type in ("if_statement", "elif_clause", "else_clause"):
        yield from _edit_branch(node, context)
    elif node.type == "for_statement":
        yield from _shift_loop(node)
        yield from _exchange_loops(node)
    elif node.type in DECLARATIONS and context.is_typed:
        yield from _widen(node, context)
    if context.is_python and node.parent and node.parent.type in ("block", "module"):
        yield from _indent(node, context)


def _edit_flow(node: Node, context: Context) -> Iterator[Edit]:
    """Dropped, or with a jump in its place or after it."""
    text, end = text_of(node), "" if context.is_python else ";"
    is_printing, is_repeated = _PRINTING.search(text), is_in_loop(node)
    yield from replacing(node, 2.5 if is_printing else 3.8, "pass" if context.is_python else ";")
    first, owner = f"{text.rstrip(';')}; ", node.parent and node.parent.parent
    ends_branch = owner and owner.type == "if_statement" and not node.next_named_sibling
    if is_repeated and node.type != "expression_statement":
        yield from replacing(node, 3, f"break{end}", f"continue{end}")
    elif is_repeated and (is_printing or ends_branch):
        yield from replacing(node, 4.5 if is_printing else 5, f"{first}break{end}")
    if node.type == "break_statement" or is_printing:
        leave = "exit()" if context.is_python else "return;"
        leave = "return 0;" if context.source.language in ("c", "cpp") else leave
        yield from replacing(node, 4.5, first + leave if is_printing else leave)


def _edit_branch(node: Node, context: Context) -> Iterator[Edit]:
    keyword, before = node.children[0], node.prev_named_sibling
    other = node.child_by_field_name("alternative")
    if node.type == "elif_clause":
        yield from replacing(keyword, 3.5, "if")
    elif node.type == "if_statement":
        if before and before.type == node.type and not before.child_by_field_name("alternative"):
            yield from replacing(keyword, 3.5, "elif" if context.is_python else "else if")
        if other is None and is_in_loop(node):
            yield from replacing(keyword, 5, "while")
        word = node.prev_sibling
        if word and word.type == "else":
            yield Edit(4.5, word.start_byte, keyword.end_byte, "if")


def _shift_loop(node: Node) -> Iterator[Edit]:
    """Counting downwards, or from 1 in place of 0."""
    if found := _RISING.match(node.text or b""):
        start, name, first, order, last = (each.decode() for each in found.groups())
        last += " - 1" * (order == "<")
        head = f"{start}{name} = {last}; {name} >= {first}; {name}--)"
        yield Edit(4.5, node.start_byte, node.start_byte + found.end(), head)
    if found := _COUNTING.match(node.text or b""):
        first, between, order = found.groups()
        shifted = {(b"0", b"<"): "1{}<=", (b"1", b"<="): "0{}<"}.get((first, order))
        if shifted:
            start, end = node.start_byte + found.start(1), node.start_byte + found.end()
            yield Edit(4, start, end, shifted.format(between.decode()))


def _exchange_loops(outer: Node) -> Iterator[Edit]:
    """With one directly inside it, or inside that, as in Floyd's method."""

    def head_end(loop: Node) -> int:
        return max(each.end_byte for each in loop.children if each.type in (":", ")"))

    data, inner = outer.text or b"", outer
    while body := inner.child_by_field_name("body"):
        parts = [body] if body.type == outer.type else body.named_children
        if [part.type for part in parts if "comment" not in part.type] != [outer.type]:
            return
        inner = next(part for part in parts if part.type == outer.type)
        first, second, end = (
            at - outer.start_byte for at in (head_end(outer), inner.start_byte, head_end(inner))
        )
        exchanged = data[second:end] + data[first:second] + data[:first]
        yield Edit(5, outer.start_byte, outer.start_byte + end, exchanged.decode())


def _widen(node: Node, context: Context) -> Iterator[Edit]:
    if not (kind := node.child_by_field_name("type")):
        return
    text = text_of(node)
    if text_of(kind) == "float":
        yield from replacing(kind, 2, "double")
    if not (context.has_large_numbers and re.search(r"\b(?:int|Integer)\b", text_of(kind))):
        return
    wide = re.sub(r"(?<!\()\bint\b", context.wide_type, text)
    for old, new in (("Integer", "Long"), ("nextInt", "nextLong"), ("parseInt", "parseLong")):
        wide = re.sub(rf"\b{old}\b", new, wide)
    names = "|".join(re.findall(r"(\w+)\s*(?:[=,;(]|\[\w)", text[len(text_of(kind)) :])) or "$^"
    grows = re.search(rf"\b(?:{names})(?:\[[^=\n]*\])? *[+*]=", context.source.text)
    is_counter = bool(node.parent and node.parent.type in LOOPS)
    yield from replacing(node, 4.5 if is_counter else 1 if grows else 2.5, wide)


def _indent(node: Node, context: Context) -> Iterator[Edit]:
    """The last statement of a block moves out of it, and the first after a block into it."""
    data, depth = context.source.text.encode(), node.start_point.column
    start = node.start_byte - depth
    if node.type == "comment" or data[start : node.start_byte].strip():
        return
    margins = []
    block, before = node.parent, node.prev_named_sibling
    if block and block.type == "block" and before and not node.next_named_sibling:
        owner = block.parent
        if owner and not owner.type.endswith("definition") and owner.end_byte == block.end_byte:
            margins.append(owner)
    if before and before.type in (*LOOPS, "if_statement"):
        margins.append(before.named_children[-1].named_children[-1])
    lines = data[start : node.end_byte].decode().split("\n")
    for model in margins:
        margin = data[model.start_byte - model.start_point.column : model.start_byte].decode()
        if not margin.strip():
            moved = (margin + line[depth:] if line.strip() else line for line in lines)
            yield Edit(4, start, node.end_byte, "\n".join(moved))
