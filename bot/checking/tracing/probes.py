"""Inserts probes into a Java, C, C++ or JavaScript program, which keeps its lines' numbers.

A probe before a statement notes its line, and one after it shows the variables in scope.
"""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from tree_sitter import Node

from bot.checking.source_files import Source
from bot.checking.subject import Instrumented
from bot.checking.syntax import (
    BLOCKS,
    DECLARATIONS,
    FUNCTIONS,
    LOOPS,
    Splice,
    field_text,
    line_of,
    parse,
    splice,
    text_of,
    walk,
)
from bot.checking.tracing.declarations import Variable, declared_by, mentioned, parameters_of
from bot.checking.tracing.dialects import DIALECTS, RESULT, Dialect

_CLASSES = ("class_body", "enum_body_declarations", "field_declaration_list")
_BLOCKS = (*BLOCKS, "constructor_body")
_JUMPS = ("break_statement", "continue_statement", "goto_statement", "throw_statement")
_UNTRACED = re.compile(r"operator\b.*|compare(?:To)?|equals|hashCode|toString|__lt__", re.DOTALL)
"""A library calls these, in an order that tells the reader nothing."""
_SET_UP = re.compile(r"sync_with_stdio|\bc(?:in|out)\.tie\b|^\W*use strict|^;$")

Scope = dict[str, Variable]


class _Function(NamedTuple):
    outer: Scope
    result: Variable | None


def insert_probes(source: Source, spared: Collection[int] = ()) -> Instrumented:
    """The `spared` lines get none."""
    text = re.sub(r"\A#!.*", "", source.text)
    if source.language == "c":  # the parser wants a function's type, which C takes to be int
        text = re.sub(r"(?m)^(?=main\s*\(.*\)\s*\{)(?<!\w\n)", "int ", text)
    root = parse(text, source.language)
    dialect = DIALECTS[source.language](root)
    inserter = _Inserter(dialect, spared)
    if source.language == "javascript":
        inserter.statements(root, {})
    else:
        inserter.top_level(root, {})
    text = dialect.preamble() + splice(text, [*inserter.edits, *dialect.other_edits()])
    return Instrumented(source._replace(text=text), dialect.flags, dialect.beside)


def statement_lines(root: Node) -> set[int]:
    """Those that surely have a step if they run, in Python too."""
    kinds = (*_JUMPS, "expression_statement", "return_statement", "if_statement", "elif_clause")
    found = {
        line_of(node)
        for node in walk(root, *kinds)
        if not (node.has_error or node.children[0].type == "string")
        and not _SET_UP.search(text_of(node).partition("{")[0])
    }
    for node in walk(root, *FUNCTIONS):
        if _UNTRACED.fullmatch(_name_of(node)) or "constexpr" in text_of(node).partition("{")[0]:
            found -= set(range(line_of(node), node.end_point.row + 2))
    return found


class _Inserter:
    """Edits at one place keep the order in which they are made."""

    def __init__(self, dialect: Dialect, spared: Collection[int]) -> None:
        self.dialect, self.spared = dialect, spared
        self.edits: list[Splice] = []
        self.function = _Function({}, None)
        self.is_top = True

    def top_level(self, parent: Node, scope: Scope) -> None:
        for node in parent.named_children:
            if node.type == "declaration" and not node.has_error and "extern" not in text_of(node):
                found = declared_by(node)
                scope |= {v.name: v._replace(is_set=True, is_global=True) for v in found}
            elif node.type == "namespace_definition":
                self.top_level(node.children[-1], dict(scope))
                continue
            self._nested(node, scope)

    def statements(self, parent: Node, scope: Scope) -> None:
        children = parent.named_children
        if self.dialect.hoists and parent.type in ("program", "statement_block"):
            found = (v for node in children if node.type in DECLARATIONS for v in declared_by(node))
            scope |= {v.name: v._replace(is_set=False, is_global=self.is_top) for v in found}
        for node in children:
            self._statement(node, scope)

    def _statement(self, node: Node, scope: Scope) -> None:
        if node.type == "if_statement":
            self._test(node, "tf", scope)
            for field in ("consequence", "alternative"):
                for branch in node.children_by_field_name(field):
                    self._statement(branch, dict(scope))
        elif node.type in LOOPS:
            if not self.dialect.checks_assignment:  # or it would seem new at each turn
                _mark_set(scope, node)
            self._loop(node, dict(scope))
        elif node.type in (*DECLARATIONS, *_JUMPS, "expression_statement", "return_statement"):
            self._simple(node, scope)
        elif _holds_statements(node):
            self.statements(node, dict(scope))
        else:
            self._nested(node, scope)
        if not self.dialect.checks_assignment and node.type.endswith(("_statement", "_loop")):
            _mark_set(scope, node)

    def _simple(self, node: Node, scope: Scope) -> None:
        line, at = line_of(node), self.dialect.at(line_of(node))
        is_declaration = node.type in DECLARATIONS
        declared = list(declared_by(node)) if is_declaration and not node.has_error else []
        is_idle = is_declaration and not any(each.is_set for each in declared)
        is_idle = is_idle or bool(_SET_UP.search(text_of(node).partition("{")[0]))
        is_probed = not (is_idle or node.has_error or line in self.spared)
        result = self.function.result
        if not is_probed:
            self._nested(node, scope)
        elif node.type == "return_statement" and result and node.named_child_count:
            keyword = node.children[0]
            holder = f"{{{at};{result.type} {result.shape}{RESULT}="
            self.edits.append(Splice(keyword.start_byte, keyword.end_byte, holder))
            self._nested(node, scope)
            self._after(node, f";{self._step('r', line, scope, result)}return {RESULT};}}")
        elif node.type in (*_JUMPS, "return_statement"):
            self._before(node, f"{{{at};{self._step('l', line, scope)}")
            self._nested(node, scope)
            self._after(node, "}")
        else:
            self._before(node, f"{at};" if is_declaration else f"{{{at};")
            self._nested(node, scope)
            _mark_set(scope, node)
            self._declare(scope, declared)
            end = "" if text_of(node).endswith(";") else ";"
            self._after(node, end + self._step("l", line, scope) + "}" * (not is_declaration))
        self._declare(scope, declared)

    def _declare(self, scope: Scope, declared: list[Variable]) -> None:
        scope |= {each.name: each._replace(is_global=self.is_top) for each in declared}

    def _loop(self, node: Node, scope: Scope) -> None:
        body, line = node.child_by_field_name("body"), line_of(node)
        if body is None:
            return
        for start in (
            *node.children_by_field_name("initializer"),
            *node.children_by_field_name("init"),
        ):
            _mark_set(scope, start)
            self._declare(scope, list(declared_by(start)) if start.type in DECLARATIONS else [])
        if node.type == "do_statement":
            self._statement(body, dict(scope))
            self._test(node, "od", scope)
        elif self._test(node, "od", scope) or line in self.spared or body.has_error:
            self._statement(body, scope)
        else:
            self._declare(scope, list(declared_by(node)))
            self._before(body, f"{{{self.dialect.at(line)};{self._step('o', line, scope)}")
            self._statement(body, scope)
            self._after(body, "}")

    def _test(self, node: Node, kinds: str, scope: Scope) -> bool:
        """A constant condition is left alone, since Java reasons from it."""
        test = node.child_by_field_name("condition")
        if test and test.type == "condition_clause":
            test = (
                None
                if test.child_by_field_name("initializer")
                else test.child_by_field_name("value")
            )
        elif test and test.type in ("parenthesized_expression", "expression_statement"):
            test = next((each for each in test.named_children if not each.is_extra), None)
        if not test or test.has_error or test.type in ("true", "declaration", "empty_statement"):
            return False
        line = line_of(test if node.type == "do_statement" else node)
        if line in self.spared or not self.dialect.can_wrap(node, test):
            return False
        _mark_set(scope, test)
        before, after = self.dialect.step(kinds, line, list(self._shown(scope)))
        self._before(test, f"{before}{self.dialect.at(line)}{self.dialect.conjunction}(")
        self._nested(test, scope)
        self._after(test, f"){after}")
        return True

    def _nested(self, root: Node, scope: Scope) -> None:
        """The functions and classes in what is otherwise left alone."""
        waiting = [root]
        while waiting:
            node = waiting.pop()
            if node.type in FUNCTIONS:
                self._function(node, scope)
            elif node.type in _CLASSES:
                self._class(node, scope)
            else:
                waiting += reversed(node.named_children)

    def _class(self, body: Node, scope: Scope) -> None:
        scope = dict(scope)
        for node in body.named_children:
            if node.type == "field_declaration" and not node.has_error:
                is_static = bool(re.match(r"[\w\s]*\bstatic\b", text_of(node)))
                if not is_static or body.type != "field_declaration_list":  # it may have no address
                    found = declared_by(node)
                    scope |= {v.name: v._replace(is_set=True, is_global=is_static) for v in found}
        for node in body.named_children:
            self._nested(node, scope)

    def _function(self, node: Node, scope: Scope) -> None:
        body, name, line = node.child_by_field_name("body"), _name_of(node), line_of(node)
        if body is None or body.type not in _BLOCKS:
            for child in [body] if body else []:
                self._nested(child, scope | {each.name: each for each in parameters_of(node)})
            return
        if not self.is_top and node.type == "function_definition":  # a macro's loop
            self.statements(body, dict(scope))
            return
        head = text_of(node)[: -len(text_of(body))]
        if _UNTRACED.fullmatch(name) or "constexpr" in head or body.children[-1].is_missing:
            return
        named = mentioned(body) - _final_fields(node)
        outer = {
            key: each._replace(is_set=True)
            for key, each in (self.function.outer | scope).items()
            if each.is_global or key in named
        }
        before = self.function, self.is_top
        self.function, self.is_top = _Function(outer, self.dialect.result(node)), False
        own = {each.name: each for each in parameters_of(node)}
        start = next(iter(_children(body, "explicit_constructor_invocation")), body.children[0])
        opening, closing = self.dialect.frame(re.sub(r"[^\w:$]", "", name) or "λ")
        line = line_of(node.child_by_field_name("name") or node)
        if is_framed := line not in self.spared:
            self._after(start, opening + self._step("c", line, own))
        self.statements(body, own)
        if is_framed:
            self._before(body.children[-1], closing)
        self.function, self.is_top = before

    def _shown(self, scope: Scope) -> Iterator[tuple[str, Variable]]:
        for name, each in (self.function.outer | scope).items():
            if each.is_set and self.dialect.shows(each) and name != "_":
                yield "^" * (each.is_global or name not in scope) + name, each

    def _step(self, kind: str, line: int, scope: Scope, result: Variable | None = None) -> str:
        shown = [*([("return", result)] if result else []), *self._shown(scope)]
        before, after = self.dialect.step(kind, line, shown)
        return f"{before}1>0{after};"

    def _before(self, node: Node, text: str) -> None:
        self.edits.append(Splice(node.start_byte, node.start_byte, text))

    def _after(self, node: Node, text: str) -> None:
        self.edits.append(Splice(node.end_byte, node.end_byte, text))


def _holds_statements(node: Node) -> bool:
    is_compound = node.type.endswith(("_statement", "_clause"))
    return is_compound or node.type in _BLOCKS or node.type.startswith(("preproc", "switch_"))


def _mark_set(scope: Scope, node: Node) -> None:
    """Whatever has named a variable has either read it or given it a value."""
    if unset := {name for name, each in scope.items() if not each.is_set}:
        scope |= {name: scope[name]._replace(is_set=True) for name in unset & mentioned(node)}


def _children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.children if child.type == kind]


def _final_fields(function: Node) -> set[str]:
    """A constructor may not read them before it has set them."""
    if function.type != "constructor_declaration" or not function.parent:
        return set()
    fields = _children(function.parent, "field_declaration")
    return {v.name for each in fields if "final" in text_of(each) for v in declared_by(each)}


def _name_of(function: Node) -> str:
    """Or that of the variable which it is put in."""
    if declarator := field_text(function, "declarator"):
        return declarator.partition("(")[0].strip("*& ")
    holder = function.parent
    given = holder and holder.type.endswith("_declarator") and text_of(holder.children[0])
    return field_text(function, "name") or given or ""
