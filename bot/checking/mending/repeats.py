"""Edits that take their text from elsewhere in the program, which a slip has usually left right."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import combinations

from tree_sitter import Node

from bot.checking.mending.edits import Context, Edit, replacing
from bot.checking.mending.expressions import BINARY, ELEMENTS, operator_of
from bot.checking.mending.names import NUMBER
from bot.checking.mending.statements import SIMPLE
from bot.checking.mending.tokens import is_target, is_variable, nearby
from bot.checking.syntax import BLOCKS, CALLS, LOOPS, text_of, walk

_NEAR_LINES = 6
_LONGEST = 120
_START = re.compile(
    r"(?:[\w<>\[\], ]+ )?(\w+) *= *((?:-?\d|[Tt]rue|[Ff]alse|[\"'\[{]|new |\w+\(\)|float\().*?);?"
)
_ADDING = re.compile(r"\w+(?:\[(\w+)\]|\.get\((\w+)\))(?:\[|\.(?:append|add|push|emplace))")


def edit_repeat(node: Node, context: Context) -> Iterator[Edit]:
    if node.type in CALLS:
        yield from _call_another(node, context)
    elif node.type in LOOPS:
        yield from _start_afresh(node, context)
    if node.end_byte - node.start_byte > _LONGEST:
        return
    if node.type in (*BINARY, *ELEMENTS):
        yield from _borrow(node, context)
    if node.type in SIMPLE or (
        node.parent and node.parent.child_by_field_name("condition") == node
    ):
        yield from _rename(node, context)


def _call_another(call: Node, context: Context) -> Iterator[Edit]:
    """As when one traversal was copied from another."""
    called = call.child_by_field_name("function") or call.child_by_field_name("name")
    if called and text_of(called) in context.functions:
        count = context.functions[text_of(called)]
        yield from replacing(called, 3.5, *(n for n, c in context.functions.items() if c == count))


def _borrow(node: Node, context: Context) -> Iterator[Edit]:
    visible, row = context.names.visible_at(node), node.start_point.row
    others = dict.fromkeys(
        text_of(other)
        for other in context.nodes_of(node.type)
        if 0 < abs(other.start_point.row - row) <= _NEAR_LINES
        and other.start_point.row == other.end_point.row
        and operator_of(other) == operator_of(node)
        and all(text_of(name) in visible for name in _variables(other))
    )
    others.pop(text_of(node), None)
    if not is_target(node):
        yield from replacing(node, 5.5, *get_close_matches(text_of(node), list(others), 2, 0.7))


def _rename(node: Node, context: Context) -> Iterator[Edit]:
    """A name wrong at each mention, or two exchanged, or a link also made the other way."""
    text, visible = text_of(node), context.names.visible_at(node)
    mentions = [each for each in _variables(node) if text_of(each) in visible]
    names = [text_of(each) for each in mentions]

    def renamed(new: dict[str, str]) -> str:
        return re.sub(r"(?<![\w.])\w+", lambda word: new.get(word[0], word[0]), text)

    for name, mention in dict(zip(names, mentions, strict=True)).items():
        if names.count(name) > 1:
            for other, cost in nearby(mention, visible[name], context)[:4]:
                yield from replacing(node, cost + 0.5, renamed({name: other}))
    numbers = [name for name in dict.fromkeys(names) if visible[name] == NUMBER][:4]
    adding = _ADDING.match(text) if node.type in SIMPLE else None
    for one, other in combinations(numbers, 2):
        exchanged = renamed({one: other, other: one})
        yield from replacing(node, 5.5, exchanged)
        if adding and one in adding.groups():
            yield from replacing(node, 3.5, f"{text.rstrip(';')}; {exchanged}")


def _start_afresh(loop: Node, context: Context) -> Iterator[Edit]:
    """A variable that is set up before the loop, and was meant to be at each turn."""
    body = loop.child_by_field_name("body")
    if not (body and body.type in BLOCKS):
        return
    places = [each for each in body.named_children if each.type == "expression_statement"]
    statement: Node | None = loop
    while places and statement and (statement := statement.prev_named_sibling):
        start = _START.fullmatch(text_of(statement))
        if start and re.search(rf"\b{start[1]}\b", text_of(body)):
            first = places[0]
            yield from replacing(first, 3.5, f"{start[1]} = {start[2]}; {text_of(first)}")


def _variables(node: Node) -> Iterator[Node]:
    return filter(is_variable, walk(node, "identifier"))
