"""Edits of an expression: a part left out or exchanged, or something put around it."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from tree_sitter import Node

from bot.checking.mending.edits import NUMBERS, STRINGS, Context, Edit, replacing
from bot.checking.mending.names import NUMBER
from bot.checking.mending.tokens import is_target, is_variable, nearby
from bot.checking.syntax import CALLS, field_text, text_of, walk

BINARY = ("binary_operator", "binary_expression", "boolean_operator", "comparison_operator")
_UNARY = ("unary_operator", "unary_expression", "not_operator", "cast_expression")
ELEMENTS = ("subscript", "subscript_expression", "array_access")
_MEMBERS = ("attribute", "field_access", "field_expression", "member_expression")
_LISTS = ("argument_list", "arguments", "tuple", "expression_list", "pattern_list", "list")
_BOUNDS = ("slice", "subscript_argument_list", "dimensions_expr", "array_declarator")
_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**", "<<", ">>")
_ORDERS = ("<", "<=", ">", ">=", "==", "!=", "===", "!==")
_PRINTS = ("print", "println", "log", "printf", "write", "append")


def edit_expression(node: Node, context: Context) -> Iterator[Edit]:
    parts = [child for child in node.named_children if child.type != "comment"]
    if node.type in BINARY and len(parts) == 2:
        edit = _edit_comparison if operator_of(node) in _ORDERS else _edit_binary
        yield from edit(node, context)
    elif node.type in _UNARY:
        yield from replacing(node, 3.5, text_of(parts[-1]))
    elif node.type in CALLS:
        yield from _edit_call(node, context)
    elif node.type in _LISTS and len(parts) <= 4:
        yield from _edit_list(node)
    elif node.type in ELEMENTS:
        yield from _edit_element(node)
    elif "conditional" in node.type or "ternary" in node.type:
        for case in (str.title, str.upper):  # YES and NO are wrong together
            yield from replacing(node, 1.5, _in_case(text_of(node), case))
    if node.parent and node == _condition_of(node.parent):
        yield from _edit_condition(node, context)
    if _is_value(node, context):
        yield from _wrap(node, context)


def _in_case(text: str, case: Callable[[str], str]) -> str:
    return re.sub(r"""["'][A-Za-z]{2,}["']""", lambda word: case(word[0]), text)


def operator_of(node: Node | None) -> str:
    return text_of(node.children[1]) if node and node.type in BINARY else ""


def _condition_of(parent: Node) -> Node | None:
    if parent.type in ("parenthesized_expression", "condition_clause") and parent.parent:
        is_test = parent.parent.type in ("if_statement", "while_statement")
        return parent.named_children[-1] if is_test else None
    found = parent.child_by_field_name("condition")
    return found if found and found.children[:1] and text_of(found.children[0]) != "(" else None


def _grouped(node: Node) -> str:
    is_loose = node.type in BINARY or "conditional" in node.type or "ternary" in node.type
    return f"({text_of(node)})" if is_loose else text_of(node)


def _edit_condition(node: Node, context: Context) -> Iterator[Edit]:
    """Its opposite, or one more test for a boundary."""
    no, both, either = ("not ", "and", "or") if context.is_python else ("!", "&&", "||")
    yield from replacing(node, 4.5, no + _grouped(node))
    visible = context.names.visible_at(node)
    mentioned = dict.fromkeys(map(text_of, walk(node, "identifier")))
    own = _grouped(node) if operator_of(node) == either else text_of(node)
    for name in [name for name in mentioned if visible.get(name) == NUMBER][:3]:
        yield from replacing(node, 5, f"{own} {both} {name} > 0", f"{own} {either} {name} == 0")
        yield from replacing(node, 6, f"{own} {both} {name} > 1", f"{own} {either} {name} == 1")
        yield from replacing(node, 6, f"{name} >= 0 {both} {own}", f"{name} < 0 {either} {own}")


def _edit_comparison(node: Node, context: Context) -> Iterator[Edit]:
    operator, first, second = operator_of(node), node.children[0], node.children[-1]
    left, right = text_of(first), text_of(second)
    if operator == "==" and node.parent and node.parent.type == "expression_statement":
        yield from replacing(node, 0.5, f"{left} = {right}")
    if first.type in ELEMENTS and second.type in ELEMENTS:  # a table counts from 1, a text from 0
        yield from replacing(node, 3.5, f"{left[:-1]} - 1] {operator} {right[:-1]} - 1]")
    are_objects = second.type not in NUMBERS and first.type not in BINARY
    if context.is_java and operator in ("==", "!=") and are_objects:
        yield from replacing(node, 3, f"{'!' * (operator == '!=')}{left}.equals({right})")


def _edit_binary(node: Node, context: Context) -> Iterator[Edit]:
    operator, first, second = operator_of(node), node.children[0], node.children[-1]
    left, right = text_of(first), text_of(second)
    yield from replacing(node, 2 if right == "1" and operator in "+-" else 3.5, left)
    yield from replacing(node, 4, right)
    if operator in ("-", "/", "//", "%", "**", "and", "&&"):
        yield from replacing(node, 4, f"{_grouped(second)} {operator} {_grouped(first)}")
    for inner in (first, second):  # the other way to group three
        if (between := operator_of(inner)) and between not in _ORDERS:
            a, b = text_of(inner.children[0]), text_of(inner.children[-1])
            after, before = f"({b} {operator} {right})", f"({left} {operator} {a})"
            regrouped = f"{a} {between} {after}" if inner == first else f"{before} {between} {b}"
            yield from replacing(node, 4, regrouped)
    if operator_of(first) == operator == "+" and first.children[-1].type in STRINGS:
        head, between = text_of(first.children[0]), text_of(first.children[-1])
        yield from replacing(node, 4, f"{right} + {between} + {head}")
    if operator == "*" and context.is_python and left.startswith("[["):  # its rows are one list
        yield from replacing(node, 2, f"{left[:-1]} for _ in range({right})]")
    if operator in ("/", "//") and second.type not in BINARY:
        yield from replacing(node, 4, f"({left} + {right} - 1) {operator} {right}")
    if context.is_typed:
        yield from _widen_operand(first, operator, context)


def _widen_operand(first: Node, operator: str, context: Context) -> Iterator[Edit]:
    left = text_of(first)
    if operator == "/":
        yield from replacing(first, 4, f"(double) {left}")
    if context.has_large_numbers and operator in ("*", "+", "<<") and first.type not in STRINGS:
        if operator_of(first) != operator:
            cost = 3.5 if operator == "+" else 1
            yield from replacing(first, cost, f"({context.wide_type}) {left}")
        if operator == "*":
            yield from replacing(first, 3.5, *(f"{left} % {each}" for each in context.moduli))


def _edit_element(node: Node) -> Iterator[Edit]:
    """Its index in its place, or two indices exchanged."""
    inner = node.named_children[0]
    first, second = text_of(inner), text_of(node)
    if not is_target(node) and second[len(first) + 1 : -1].isidentifier():
        yield from replacing(node, 5.5, second[len(first) + 1 : -1])
    if inner.type in ELEMENTS:
        table = text_of(inner.children[0])
        yield from replacing(node, 4, table + second[len(first) :] + first[len(table) :])


def _edit_call(node: Node, context: Context) -> Iterator[Edit]:
    listed = node.child_by_field_name("arguments")
    if listed is None or listed.type == "generator_expression":
        return
    name, given = _name_called(node), listed.named_children
    if name in (*_PRINTS, "range", "map"):
        if name == "range" and len(given) == 1:
            yield from replacing(given[0], 3, f"1, {text_of(given[0])}")
            yield from replacing(given[0], 3, f"1, {text_of(given[0])} + 1")
        if name == "range":
            yield from replacing(node, 4.5, f"reversed({text_of(node)})")
        elif name == "print" and context.is_python and len(given) == 1:
            spread = f"*{_grouped(given[0]).removeprefix('*')}"
            yield from replacing(given[0], 3.5, spread, f'{spread}, sep=""', spread[1:])
        return
    if len(given) == 1 or name in ("min", "max"):
        yield from replacing(node, 4, *map(_grouped, given))
    if context.is_python:
        yield from _edit_python_call(name, listed, context)
    elif context.source.language == "javascript" and name == "sort" and not given:
        yield from replacing(listed, 1, "((a, b) => a - b)")


def _edit_python_call(name: str, arguments: Node, context: Context) -> Iterator[Edit]:
    if name in ("sort", "sorted"):
        yield from _edit_order(arguments)
    elif name in ("input", "readline") and "readline" in context.source.text:
        yield from replacing(arguments, 3.5, "().rstrip()")
    elif name == "pop" and not arguments.named_children:
        yield from replacing(arguments, 3, "(0)")


def _edit_order(arguments: Node) -> Iterator[Edit]:
    """A Python sort the other way, or with a rule for entries whose keys are the same."""
    if "reverse" not in text_of(arguments):
        opened = text_of(arguments)[:-1] + ", " * bool(arguments.named_children)
        yield from replacing(arguments, 3.5, f"{opened}reverse=True)")
    for argument in arguments.named_children:
        if field_text(argument, "name") == "key" and (key := argument.child_by_field_name("value")):
            if body := key.child_by_field_name("body"):
                yield from replacing(body, 2, f"({text_of(body)}, {field_text(key, 'parameters')})")
            else:
                yield from replacing(key, 2, f"lambda x: ({text_of(key)}(x), x)")


def _name_called(call: Node | None) -> str:
    if call is None or call.type not in CALLS:
        return ""
    return (field_text(call, "function") or field_text(call, "name")).rpartition(".")[2]


def _edit_list(node: Node) -> Iterator[Edit]:
    name, text = _name_called(node.parent), text_of(node).encode()
    for first, second in pairwise(node.named_children):
        between = text[first.end_byte - node.start_byte : second.start_byte - node.start_byte]
        if "comment" in (first.type, second.type):
            continue
        if name not in ("map", "min", "max") and second.type != "keyword_argument":
            exchanged = text_of(second) + between.decode() + text_of(first)
            yield Edit(4, first.start_byte, second.end_byte, exchanged)
        if name in (*_PRINTS, "range", "sort", "sorted", "min", "max"):
            yield Edit(4.5, first.start_byte, second.end_byte, text_of(first))
            yield Edit(4.5, first.start_byte, second.end_byte, text_of(second))


def _is_value(node: Node, context: Context) -> bool:
    """One that may be a number."""
    parent = node.parent
    if parent is None or parent.type in ("expression_statement", *_MEMBERS):
        return False
    if parent.type in (*ELEMENTS, *CALLS) and node == parent.named_children[0]:
        return False
    if node.type == "identifier":
        is_known = is_variable(node) and text_of(node) in context.names.visible_at(node)
        return is_known and not is_target(node)
    if node.type in BINARY:
        return operator_of(node) in _ARITHMETIC and not text_of(node).startswith(("cout", "cin"))
    return node.type in (*CALLS, *ELEMENTS, *_MEMBERS) and not is_target(node)


def _wrap(node: Node, context: Context) -> Iterator[Edit]:
    text, parent = text_of(node), node.parent
    assert parent
    is_number = node.type != "identifier" or context.names.visible_at(node)[text] == NUMBER
    outer, called = operator_of(parent), _name_called(parent.parent) * (parent.type in _LISTS)
    is_result = called in _PRINTS or parent.type == "return_statement" or outer == "<<"
    is_assigned = "assignment" in parent.type or parent.type.endswith("declarator")
    if context.is_python and not outer:
        yield from _wrap_collection(node, is_number, is_result, is_assigned)
    elif context.source.language == "javascript":
        yield from _as_number(node, is_assigned or outer in ("+", *_ORDERS))
    if not is_number or outer in ("+", "-") or _name_called(node) in ("input", "map", "range"):
        return
    is_tight = (outer in _ARITHMETIC and not is_result) or parent.type in _UNARY
    cost = 3.5 if is_result or outer in _ORDERS else 4.5 + 0.5 * is_tight
    cost = 2 if called == "range" or parent.type in _BOUNDS else cost
    own = _grouped(node) if operator_of(node) in ("<<", ">>") else text
    if not text.replace(" ", "").endswith(("+1", "-1")):
        moved = (f"({own} {sign} 1)" if is_tight else f"{own} {sign} 1" for sign in "+-")
        yield from replacing(node, 4 if parent.type in ELEMENTS else cost, *moved)
    if operator_of(node) == "-" or is_result:
        limited = (context.call("abs", text), context.call("max", "0", text))
        yield from replacing(node, 3.7, *limited)
    if is_result or is_assigned:
        yield from _wrap_result(node, context, 2.5 if is_result else 4)
    if (is_result or is_assigned or outer in _ORDERS or called == "range") and not is_tight:
        yield from replacing(node, 6, f"-{_grouped(node)}", f"2 * {_grouped(node)}")
        others = nearby(node, NUMBER, context)[:4] * (node.type != "identifier")
        yield from replacing(node, 6, *(name for name, _cost in others))


def _as_number(node: Node, may_matter: bool) -> Iterator[Edit]:
    """JavaScript adds and compares what it has read as text."""
    if _name_called(node) == "split":
        yield from replacing(node, 2, f"{text_of(node)}.map(Number)")
    elif may_matter:
        yield from replacing(node, 4, f"Number({text_of(node)})")


def _wrap_result(node: Node, context: Context, cost: float) -> Iterator[Edit]:
    text, grouped = text_of(node), _grouped(node)
    for modulus in context.moduli:
        yield from replacing(node, cost, f"{grouped} % {modulus}")
        if context.is_typed and "-" in text:
            yield from replacing(node, 4, f"({grouped} % {modulus} + {modulus}) % {modulus}")
    if context.is_python:
        yield from replacing(node, cost + 2, f"int({text})")
    elif context.is_typed and cost < 4:
        yield from replacing(node, 5, f"({context.wide_type}) {grouped}", f"(char) {grouped}")


def _wrap_collection(
    node: Node, may_be_number: bool, is_result: bool, is_assigned: bool
) -> Iterator[Edit]:
    text = text_of(node)
    if not may_be_number or _name_called(node) in ("list", "split", "sorted"):
        yield from replacing(node, 5, f"sorted({text})", f"set({text})", f"{text}[::-1]")
        yield from replacing(node, 4, *[f"''.join({text})"] * is_result)
    if _name_called(node) == "map" and is_assigned:
        yield from replacing(node, 3, f"list({text})")
    if _name_called(node) == "split":
        yield from replacing(node, 4, f"list(map(int, {text}))")
    if is_assigned and (node.type in ELEMENTS or not may_be_number):
        yield from replacing(node, 5, f"{text}[:]")
