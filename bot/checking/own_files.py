"""A program that reads its input from a file, as SWEA's templates do, is given stdin instead."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from bot.checking.syntax import Splice, line_of, parse, splice, text_of, walk
from bot.languages import CodeLanguage

_MAY_OPEN = re.compile(r"open(?:_s)?\s*\(|File|ifstream|createReadStream")
_NAMED_FILE = re.compile(r"""["'`][^"'`\n]*(?:\.(?:txt|inp?|dat)|input\w*)["'`]""", re.IGNORECASE)
_NOT_ITS_INPUT = re.compile(r"dev/stdin|\barg[sv]\b")
_CONDITIONS = ("if_statement", "preproc_if", "preproc_ifdef", "ternary_expression")
_CALLS = ("call", "call_expression", "object_creation_expression", "init_declarator")

# What opens a file, and what takes its place. FILE is the first argument. Java's keep the original
# as a dead branch, or a `catch` of FileNotFoundException would no longer compile.
_IN_C = (
    (r"(?:std::)?freopen(?:_s)?\(.*\bstdin\s*\)", "(stdin)"),
    (r'(?:std::)?fopen\(.*"r[tb]?"\s*\)', "stdin"),
    (r"ifstream \w+\s*\(.*\)|\w+\.open\([^,]*\)", 'FILE="/dev/stdin"'),
)
_REPLACEMENTS = {
    "python": ((r"""open\((?!.*,\s*(?:mode\s*=\s*)?["'][wax]).*""", "FILE=0"),),
    "c": _IN_C,
    "cpp": _IN_C,
    "java": (
        (r"new (?:java\.io\.)?FileInputStream\(.*", "(true ? System.in : {})"),
        (
            r"new (?:java\.io\.)?FileReader\(.*",
            "(true ? new java.io.InputStreamReader(System.in) : {})",
        ),
        (r"new Scanner\((?!new \w*(?:Stream|Reader)).*", "(true ? new Scanner(System.in) : {})"),
    ),
    "javascript": (
        (r".*\breadFileSync\([^()]*\)", "FILE=0"),
        (r".*\bcreateReadStream\([^()]*\)", "process.stdin"),
    ),
}


class Redirected(NamedTuple):
    text: str
    line: int
    """The first that opens a file whatever the machine, as it would on the judge too. Or 0."""


def read_stdin_instead(text: str, language: CodeLanguage) -> Redirected:
    if language not in _REPLACEMENTS or not _MAY_OPEN.search(text):
        return Redirected(text, 0)
    found = list(_find_openings(parse(text, language), text, language))
    lines = [line_of(call) for call, _edit in found if not _is_conditional(call)]
    return Redirected(splice(text, [edit for _call, edit in found]), min(lines, default=0))


def _find_openings(root: Node, text: str, language: CodeLanguage) -> Iterator[tuple[Node, Splice]]:
    end = 0
    for call in walk(root, *_CALLS):
        listed = call.children[-1]
        if call.start_byte < end or "argument" not in listed.type or not listed.named_children:
            continue
        file = listed.named_children[0]
        written = " ".join(text_of(call).split())
        if call.type != "object_creation_expression":
            written = written.replace(" ".join(text_of(file).split()), "_", 1)
        if call.type == "init_declarator" and call.parent:
            written = f"{text_of(call.parent.children[0]).removeprefix('std::')} {written}"
        rules = (new for old, new in _REPLACEMENTS[language] if re.fullmatch(old, written))
        if (new := next(rules, None)) and _is_its_input(call, file, text):
            place, end = file if new.startswith("FILE=") else call, call.end_byte
            new = new.removeprefix("FILE=").format(text_of(call))
            yield call, Splice(place.start_byte, place.end_byte, new)


def _is_its_input(call: Node, file: Node, text: str) -> bool:
    name, around = text_of(file), text_of(call.parent)
    if call.type == "object_creation_expression" and re.match(r"\w+\s*=\s*new File", around):
        return False  # the variable's type may need a real file
    for word in re.findall(r"\b[A-Za-z_]\w*", name)[:8]:  # a variable may hold the name
        name += "".join(re.findall(rf"\b{word}\s*=([^;\n]*(?:\n\s*[?:][^;\n]*)*)", text)[:1])
    is_redirect = re.match(r"sys\.stdin\s*=", around) or "freopen" in text_of(call)
    is_named = _NAMED_FILE.search(name) or (is_redirect and re.search("[\"']", name))
    return bool(is_named) and not _NOT_ITS_INPUT.search(name)


def _is_conditional(call: Node) -> bool:
    node = call.parent
    while node and not (node.type in _CONDITIONS and "__name__" not in text_of(node)[:20]):
        node = node.parent
    return node is not None
