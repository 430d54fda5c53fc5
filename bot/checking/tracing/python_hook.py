"""A Python program needs no probes: one more line at its top starts `sys.settrace`."""

from tree_sitter import Node

from bot.checking.source_files import Source
from bot.checking.subject import Instrumented
from bot.checking.syntax import Splice, line_of, parse, splice, text_of, walk
from bot.checking.tracing.dialects import RUNTIMES
from bot.checking.tracing.log import LIMITS

_START = '__import__("dolbot_trace").start()'
_TESTS = {"if_statement": "tf", "elif_clause": "tf", "while_statement": "od", "for_statement": "od"}
_SIMPLE = ("expression_statement", "return_statement", "assert_statement", "raise_statement")
_SILENT = (
    *("import_statement", "import_from_statement", "global_statement", "try_statement"),
    *("function_definition", "class_definition", "decorator"),
)


def insert_hook(source: Source) -> Instrumented:
    root = parse(source.text, "python")
    starts: dict[int, int] = {}
    """For each line of a statement that has several, the line by which it is known."""
    bodies = {}
    for node in walk(root, *_TESTS, *_SIMPLE, "decorated_definition"):
        first, last = line_of(node), _last_line(node)
        body = node.child_by_field_name("consequence") or node.child_by_field_name("body")
        if node.type == "decorated_definition":
            starts[first] = line_of(node.children[-1])
            continue
        if body:
            last = line_of(next(child for child in node.children if child.type == ":"))
            if _last_line(body) > last or _TESTS[node.type] == "od":
                is_inline = _last_line(body) == first
                bodies[first] = (_TESTS[node.type], first + (not is_inline), _last_line(body))
        if last > first:
            starts |= dict.fromkeys(range(first, last + 1), first)
    silent = {line_of(node) for node in walk(root, *_SILENT)}
    silent -= {line_of(node) for node in walk(root, *_SIMPLE)}  # as in `import sys; n = 1`
    texts = (
        node for node in walk(root, "expression_statement") if node.children[0].type == "string"
    )
    silent |= {line_of(node) for node in texts}
    words = {text_of(node) for node in walk(root, "identifier")}
    settings = repr((*LIMITS.values(), starts, bodies, silent, words))
    runtime = RUNTIMES["trace.py"].replace('"SETTINGS"', settings)
    if futures := list(walk(root, "future_import_statement")):  # which must come first
        hook = Splice(futures[-1].end_byte, futures[-1].end_byte, f"\n{_START}")
    else:
        hook = Splice(0, 0, f"{_START}\n")
    hooked = source._replace(text=splice(source.text, [hook]))
    return Instrumented(hooked, (), [("dolbot_trace.py", runtime)])


def _last_line(node: Node) -> int:
    return node.end_point.row + 1
