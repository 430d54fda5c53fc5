"""A program's syntax tree, from tree-sitter, and edits that leave its line numbers true."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import tree_sitter_c
import tree_sitter_cpp
import tree_sitter_java
import tree_sitter_javascript
import tree_sitter_python
from tree_sitter import Language, Node, Parser

from bot.languages import CodeLanguage

_GRAMMARS = {
    "c": Language(tree_sitter_c.language()),
    "cpp": Language(tree_sitter_cpp.language()),
    "java": Language(tree_sitter_java.language()),
    "javascript": Language(tree_sitter_javascript.language()),
    "python": Language(tree_sitter_python.language()),
}
LOOPS = (
    *("while_statement", "do_statement", "for_statement"),
    *("for_in_statement", "enhanced_for_statement", "for_range_loop"),
)
FUNCTIONS = (
    *("function_definition", "method_declaration", "constructor_declaration", "lambda_expression"),
    *("function_declaration", "function_expression", "arrow_function", "method_definition"),
)
DECLARATIONS = (
    *("declaration", "local_variable_declaration", "field_declaration"),
    *("lexical_declaration", "variable_declaration"),
)
BLOCKS = ("block", "compound_statement", "statement_block")
CALLS = ("call", "call_expression", "method_invocation")


class Splice(NamedTuple):
    """New text for a span of a program, which is counted in bytes as a node's is."""

    start: int
    end: int
    text: str


def parse(text: str, language: CodeLanguage) -> Node:
    """Never fails: what it cannot read becomes a node of the type ERROR."""
    return Parser(_GRAMMARS[language]).parse(text.encode()).root_node


def walk(node: Node, *types: str) -> Iterator[Node]:
    """The node and all below it, in the order of the text. With `types`, only those."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        waiting += reversed(node.children)
        if not types or node.type in types:
            yield node


def line_of(node: Node) -> int:
    return node.start_point.row + 1


def text_of(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def field_text(node: Node, name: str) -> str:
    return text_of(node.child_by_field_name(name))


def splice(text: str, splices: Iterable[Splice]) -> str:
    """They must not overlap. The line breaks that one removes are put back after it."""
    data, parts, at = text.encode(), [], 0
    for start, end, new in sorted(splices, key=lambda each: each[:2]):
        lost = data.count(b"\n", start, end) - new.count("\n")
        parts += [data[at:start], new.encode(), b"\n" * lost]
        at = end
    return b"".join([*parts, data[at:]]).decode()
