"""The variables that could stand in another's place."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from bot.checking.syntax import DECLARATIONS, FUNCTIONS, LOOPS, text_of, walk
from bot.checking.tracing.declarations import declared_by, parameters_of
from bot.languages import CodeLanguage

NUMBER = "number"
_NUMBERS = ("int", "long", "short", "double", "float", "ll", "size_t", "unsigned", "signed")
_COMPREHENSIONS = (
    *("list_comprehension", "set_comprehension", "dictionary_comprehension"),
    *("generator_expression", "lambda"),
)
_BINDERS = ("assignment", "augmented_assignment", "for_statement", "for_in_clause")
_PATTERNS = ("pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern")
_INDEXED = (
    *("subscript", "subscript_expression", "array_access"),
    *("attribute", "member_expression", "field_access"),
)


class Names:
    def __init__(self, root: Node, language: CodeLanguage) -> None:
        self._root, self._language = root, language
        self._scopes: dict[int, list[tuple[int, str, str]]] = {}

    def visible_at(self, node: Node, is_assigned: bool = False) -> dict[str, str]:
        """Each name with its kind. Two of a kind can be exchanged.

        In Python, to assign an outer name would hide it from the whole function.
        """
        found: dict[str, str] = {}
        scope = node.parent
        while scope:
            if scope.id not in self._scopes:
                self._scopes[scope.id] = list(self._declared_in(scope))
            for start, name, kind in reversed(self._scopes[scope.id]):
                if start <= node.start_byte:
                    found.setdefault(name, kind)
            is_last = is_assigned and self._language == "python" and scope.type in FUNCTIONS
            scope = None if is_last else scope.parent
        return found

    def lines_between(self, name: str, node: Node) -> int:
        """To the nearest mention of the name."""
        return min((abs(row - node.start_point.row) for row in self._rows[name]), default=99)

    def is_unused(self, name: str) -> bool:
        return len(self._rows[name]) == 1

    @cached_property
    def _rows(self) -> dict[str, list[int]]:
        rows = defaultdict(list)
        for node in walk(self._root, "identifier"):
            rows[text_of(node)].append(node.start_point.row)
        return rows

    @cached_property
    def _collections(self) -> set[str]:
        """Where no type is written, use tells them from numbers."""
        indexed = {text_of(node.named_children[0]) for node in walk(self._root, *_INDEXED)}
        loops = walk(self._root, "for_statement", "for_in_clause", "for_in_statement")
        return indexed | {text_of(loop.child_by_field_name("right")) for loop in loops}

    def _kind(self, name: str, written: str = "") -> str:
        if not written or written == "auto":
            return "collection" if name in self._collections else NUMBER
        return NUMBER if written.split()[-1] in _NUMBERS else written.replace(" ", "")

    def _declared_in(self, scope: Node) -> Iterator[tuple[int, str, str]]:
        """With the byte from which each can be used."""
        if self._language == "python":
            if scope.type in ("module", "function_definition", *_COMPREHENSIONS):
                yield from ((0, name, self._kind(name)) for name in _bound_in_python(scope))
            return
        is_class = scope.type in ("class_body", "field_declaration_list")
        declared = [
            (0 if is_class else child.end_byte, variable)
            for child in scope.named_children
            if child.type in DECLARATIONS
            for variable in declared_by(child)
        ]
        if scope.type in FUNCTIONS:
            declared += [(0, variable) for variable in parameters_of(scope)]
        elif scope.type in LOOPS and (body := scope.child_by_field_name("body")):
            declared += [(body.start_byte, variable) for variable in declared_by(scope)]
        for start, (name, written, shape, *_rest) in declared:
            yield start, name, self._kind(name, written + shape)


def _bound_in_python(scope: Node) -> Iterator[str]:
    waiting = list(scope.named_children)
    while waiting:
        node = waiting.pop()
        if node.type in ("parameters", "lambda_parameters"):
            yield from (text_of(next(walk(p, "identifier"), None)) for p in node.named_children)
        elif node.type not in ("function_definition", "class_definition", *_COMPREHENSIONS):
            waiting += node.named_children
            if node.type in _BINDERS and (left := node.child_by_field_name("left")):
                yield from _targets(left)


def _targets(node: Node) -> Iterator[str]:
    if node.type == "identifier" and text_of(node) != "_":
        yield text_of(node)
    elif node.type in _PATTERNS:
        for child in node.named_children:
            yield from _targets(child)
