"""Runs a copy of a program that counts its loops' turns and its calls, and notes where it is.

Every hundredth of a second, a script writes the memory held, the lines of the calls that are under
way, and the counts. Nothing is kept for the end, so the run can be stopped in any way.
"""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from bot.checking.metering import after_c_names, after_script, with_python_prelude
from bot.checking.program import MOST_OUTPUT, Run
from bot.checking.source_files import Source, plan_build
from bot.checking.subject import Instrumented, Subject
from bot.checking.syntax import (
    BLOCKS,
    CALLS,
    FUNCTIONS,
    LOOPS,
    Splice,
    line_of,
    parse,
    splice,
    text_of,
    walk,
)
from bot.i18n import Refusal

# Read at once, since the runner may not be able to after it gives up root.
_SCRIPTS = {
    path.name: path.read_text("utf-8")
    for path in (Path(__file__).parent / "scripts").iterdir()
    if path.is_file()
}
_C_NAMES = (
    "extern volatile signed dolbot_line; extern volatile long long dolbot_turns[];"
    "signed dolbot_enter(void); void dolbot_leave(signed *);"
    "\n#define dolbot_at(line) (dolbot_line = line, 1)"
)
_C_ENTRY = "signed dolbot_from __attribute__((cleanup(dolbot_leave))) = dolbot_enter();"
_SEQUENCES = (*BLOCKS, "case_statement", "switch_case", "switch_block_statement_group")
_BRANCHES = ("if_statement", "else_clause")
_STATEMENT = re.compile(
    r"(?!case_|compound_|empty_).*_statement|for_range_loop|(\w*variable_|lexical_)?declaration"
)
_RECORD = re.compile(
    r"^dolbot-sample (\d+);([\d ]*);([\d ]*)\n|^Stack \(most recent.*\n((?:  File .*\n)+)",
    re.MULTILINE,
)
_KEPT_ERRORS = 4 << 20
_FEWEST_SAMPLES = 3
_MOST_SECONDS = 3


class Sample(NamedTuple):
    lines: list[int]
    """Of the calls under way, from the outermost, and then the line that is running."""
    kilobytes: int


class Profile(NamedTuple):
    source: Source
    run: Run
    samples: list[Sample]
    turns: dict[Node, int]
    """Of each loop and function, in the order of the text."""
    bits: int = 0
    """Of the largest integer in a variable. This and the rest are known only in Python."""
    queue: tuple[int, str, int, int] | None = None
    """The longest one's length and name, how many entries were looked at, and how many differed."""
    lists: Sequence[str] = ()
    """The names of the long ones."""


def watched_seconds(text: str) -> float:
    """Long enough for most programs to get past reading it."""
    return min(0.6 + len(text) / 2**21, _MOST_SECONDS)


def profile(subject: Subject, text: str, seconds: float) -> Profile | None:
    """Nothing for a program that ends at once, or for Python, C and C++ on Windows."""
    source = subject.source
    root = parse(source.text, source.language)
    sites = [node for node in walk(root, *LOOPS, *FUNCTIONS) if _is_countable(node)]
    is_python = source.language == "python"
    marks = list(_python_marks(source, sites) if is_python else _marks(source, root, sites))
    marked = source._replace(text=splice(source.text, marks))
    try:
        with subject.built(_with_script(marked, len(sites))) as program:
            brief = replace(program, timeout=seconds, run_warm=None, kept_errors=_KEPT_ERRORS)
            run = brief.run(text, MOST_OUTPUT)
    except Refusal:
        return None
    samples, counts = _read(run, marked)
    if len(samples) < _FEWEST_SAMPLES:
        return None
    values = re.findall(r"^dolbot-values (.*)\n", run.errors, re.MULTILINE)
    turns = dict(zip(sites, counts, strict=False))
    return Profile(source, run, samples, turns, *json.loads(values[-1] if values else "[]"))


def _read(run: Run, marked: Source) -> tuple[list[Sample], list[int]]:
    """Python's stacks come apart from the rest, and alone while one library call goes on."""
    rows, numbers = marked.text.split("\n"), count(1)
    # The prelude and the counters are not the member's, and neither is their time.
    own_line = [0, 0, *(0 if row.endswith("#dolbot") else next(numbers) for row in rows)]
    file = re.escape(plan_build(marked, Path(), 0).file)
    samples, waiting, counts = list[Sample](), list[list[int]](), ""
    for held, lines, turns, stack in _RECORD.findall(run.errors):
        frames = re.findall(rf'"{file}", line (\d+)', stack)
        found = [own_line[int(line)] for line in frames[::-1]] or list(map(int, lines.split()))
        waiting += [found] if found and found[-1] else []
        if held:
            samples += [Sample(each, int(held)) for each in waiting]
            waiting, counts = [], turns
    samples += [Sample(each, run.memory >> 10) for each in waiting]
    return samples, list(map(int, counts.split()))


def _with_script(source: Source, sites: int) -> Instrumented:
    text, language = source.text, source.language
    if language == "python":
        prelude = f"exec({_SCRIPTS['sample.py']!r}, {{'DOLBOT_SITES': {sites}}})"
        return with_python_prelude(source, prelude)
    name = {"java": "Sample.java", "javascript": "sample.cjs"}.get(language, "sample.c")
    script = _SCRIPTS[name].replace("DOLBOT_SITES", str(sites))
    if language == "javascript":
        return Instrumented(source._replace(text=after_script(script, text)))
    if language != "java":
        text, name = after_c_names(_C_NAMES, text), "dolbot-sample.c"
    return Instrumented(source._replace(text=text), [f"{{folder}}/{name}"], [(name, script)])


def _is_countable(node: Node) -> bool:
    body = node.child_by_field_name("body")
    if not (body and _can_be_marked(node)):
        return False
    return body.type in BLOCKS or (node.type in LOOPS and not body.has_error)


def _can_be_marked(node: Node) -> bool:
    """Not after a macro that stands for a loop's head, nor in code that a compiler may run."""
    if (before := node.prev_sibling) and before.has_error:
        return False
    around: Node | None = node
    while around and around.type not in FUNCTIONS:
        around = around.parent
    return not re.search(r"\b(?:constexpr|async)\b", text_of(around).partition("(")[0])


def _python_marks(source: Source, sites: Sequence[Node]) -> Iterator[Splice]:
    data = source.text.encode()
    for site, node in enumerate(sites):
        start = node.children[-1].start_byte
        indent = data[data.rfind(b"\n", 0, start) + 1 : start].decode()
        end = ";" if indent.strip() else f"#dolbot\n{indent}"
        yield Splice(start, start, f"dolbot_turns[{site}] += 1{end}")


def _marks(source: Source, root: Node, sites: Sequence[Node]) -> Iterator[Splice]:
    """Each statement notes its line, and each function puts its caller's line back."""
    own = "dolbot.Sample." if source.language == "java" else "dolbot_"
    bodies = {node.child_by_field_name("body"): site for site, node in enumerate(sites)}

    def at(node: Node) -> str:
        return f"{own}at({line_of(node)})"

    for parent, node in ((each, child) for each in walk(root) for child in each.children):
        start, before, after = node.start_byte, "", ""
        if (site := bodies.get(node)) is not None:
            turn = f"{own}turns[{site}]+=1;{at(parent)};"
            if parent.type in LOOPS:
                before, after = f"{{{turn}{at(node)};", "}"
            elif source.language in ("c", "cpp"):
                start, before = start + 1, _C_ENTRY + turn
            else:
                kind = "int" if source.language == "java" else "const"
                before = f"{{{kind} dolbot_from{site}={own}enter();{turn}try"
                after = f"finally{{{own}leave(dolbot_from{site});}}}}"
        elif _STATEMENT.fullmatch(node.type) and not node.has_error and _can_be_marked(node):
            if parent.type in _SEQUENCES or (parent == root and source.language == "javascript"):
                before = f"{at(node)};"
            elif parent.type in _BRANCHES:
                before, after = f"{{{at(node)};", "}"
        elif _is_costly_test(node, parent):
            start, before = start + (parent.type != "for_statement"), f"{at(node)}&&"
        yield from (Splice(start, start, before), Splice(node.end_byte, node.end_byte, after))


def _is_costly_test(node: Node, loop: Node) -> bool:
    """A loop's condition with a call in it, which can take `true &&` before it."""
    if loop.type not in LOOPS or node != loop.child_by_field_name("condition"):
        return False
    assigns = re.search(r"[^=!<>]=[^=]", text_of(node))
    return any(walk(node, *CALLS)) and _can_be_marked(loop) and not assigns
