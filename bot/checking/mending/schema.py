"""Many edits in one build, each behind a switch: a mutant schema.

An edit is switched at its site, the statement or the whole expression that holds it.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import NamedTuple

from tree_sitter import Node

from bot.checking import metering
from bot.checking.mending.edits import Context, Edit
from bot.checking.mending.statements import SIMPLE
from bot.checking.program import Program
from bot.checking.source_files import NotBuilt
from bot.checking.subject import Subject
from bot.checking.syntax import BLOCKS, Splice, field_text, splice, text_of, walk

_MOST_BUILDS = 6
_CONDITIONED = ("if_statement", "elif_clause", "while_statement", "do_statement", "for_statement")
_GROUPS = ("parenthesized_expression", "condition_clause")
_LISTS = ("initializer_list", "array_initializer", "argument_list", "arguments")
_DECLARATORS = ("variable_declarator", "init_declarator")
_NEVER = ("case_label", "switch_label", "template_argument_list", "preproc_def", "enumerator")
_PRIMITIVE = re.compile(r"int|long|double|float|char|short|byte")
_ERROR_LINE = re.compile(
    r"^(?!/usr)\S+?:(\d+)(?::(?:\d+:)? +(?:error|required from|note: in expansion)|$)"
    r'|File ".*", line (\d+)|\(\S+, line (\d+)\)',
    re.MULTILINE,
)
_FLOW_ERROR = re.compile(
    r"^.*(?:missing return|might not have been|might already|effectively final|lambda body)",
    re.MULTILINE,
)
_WIDER = re.compile(r"\((?:long|double)\)|\dL")
_SWITCH = re.compile(r"(?:dolbot_|Meter\.)(?:edit==(\d+)|on\((\d+)\))")


class Site(NamedTuple):
    start: int
    end: int
    around: str = "{}"
    """What goes around each version of an expression."""
    outside: str = "{}"
    """And around them all."""
    is_statement: bool = False


class Schema:
    """Sites are numbered from 1, and an edit by its place in `edits`."""

    def __init__(self, context: Context, edits: Sequence[Edit]) -> None:
        self._context, self._data, self.edits = context, context.source.text.encode(), edits
        self._sites = dict(enumerate(_find_sites(context.root, context), 1))
        starts = [site.start for site in self._sites.values()]
        self.site_of: dict[int, int] = {}
        """Lacks the edits that need a build of their own."""
        for index, edit in enumerate(edits):
            site = self._sites.get(number := bisect_right(starts, edit.start))
            if site and edit.end <= site.end and not edit.text[:1].isspace():  # not an indent
                self.site_of[index] = number

    @contextmanager
    def built(
        self, subject: Subject, wanted: Collection[int]
    ) -> Iterator[tuple[Program, set[int]]]:
        """With the edits that the compiler took. Raises NotBuilt."""
        kept = {index for index in wanted if self.site_of[index] in self._sites}
        source = self._context.source
        ticks = list(metering.insert_ticks(source))
        with ExitStack() as closing:
            for attempt in range(1, _MOST_BUILDS + 1):
                text = splice(source.text, [*self._switches(kept), *ticks])
                try:
                    changed = metering.with_meter(source._replace(text=text))
                    program = closing.enter_context(subject.built(changed))
                    break
                except NotBuilt as failure:
                    if attempt == _MOST_BUILDS or not self._drop(kept, text, failure.errors):
                        raise
            yield replace(program, is_rough=True), kept

    def _switches(self, kept: Collection[int]) -> Iterator[Splice]:
        at_site = defaultdict(list)
        for index in sorted(kept):
            at_site[self.site_of[index]].append(index)
        for number, site in self._sites.items():
            versions = {index: self._version(site, self.edits[index]) for index in at_site[number]}
            yield Splice(site.start, site.end, self._switch(number, site, versions))

    def _version(self, site: Site, edit: Edit) -> str:
        data = self._data
        return (
            data[site.start : edit.start] + edit.text.encode() + data[edit.end : site.end]
        ).decode()

    def _switch(self, number: int, site: Site, versions: Mapping[int, str]) -> str:
        """Each version has a line to itself, so that an error's line tells which to drop."""
        prefix = metering.prefix(self._context.source.language)
        on, own = f"{prefix}on({number})", self._own_text(number).decode()
        cases = [(f"{prefix}edit=={index}", text) for index, text in versions.items()]
        if self._context.is_python and site.is_statement:
            line = self._data[self._data.rfind(b"\n", 0, site.start) + 1 : site.start].decode()
            margin = line[: len(line) - len(line.lstrip())] + " " * bool(line.strip())
            rest = "".join(f"\n{margin}elif {test}: {text}" for test, text in cases)
            return f"\n{margin}if not {on}: {own}{rest}"
        if self._context.is_python:
            rest = "".join(f"({text}) if {test} else\n" for test, text in cases)
            return f"(\n({own}) if not {on} else\n{rest}None)"
        if site.is_statement:
            rest = "".join(f"if({test}){{{text}}} else\n" for test, text in cases)
            return f"{{\nif(!{on}){{{own}}} else\n{rest}{{{own}}}}}"
        own, cases = site.around.format(own), [(c, site.around.format(v)) for c, v in cases]
        rest = "".join(f"{test} ? ({text}) :\n" for test, text in cases)
        return site.outside.format(f"\n(!{on} ? ({own}) :\n{rest}({own}))")

    def _drop(self, kept: set[int], text: str, errors: str) -> bool:
        """Leaves out what the compiler rejected, and says whether there was anything."""
        lines, before = text.split("\n"), (len(kept), len(self._sites))
        faults, suspects = set[int](), set[int]()
        if self._context.is_java and _FLOW_ERROR.search(errors):
            # Without an assignment or a jump, any later line may find a variable without a value.
            faults = set(filter(self._changes_flow, kept))
            errors = _FLOW_ERROR.sub("", errors) if faults else errors
        for found in _ERROR_LINE.finditer(errors):
            row = int(found[found.lastindex or 1]) - 1 - self._context.is_python
            switches = (_SWITCH.search(line) for line in reversed(lines[max(0, row - 8) : row + 1]))
            if switch := next(filter(None, switches), None):
                is_edit = switch[1] and switch.string == lines[min(row, len(lines) - 1)]
                site = int(switch[2] or self.site_of[int(switch[1])])
                if is_edit or (switch[1] and b"\n" in self._own_text(site)):
                    faults.add(int(switch[1]))
                else:
                    suspects.add(site)
        for name in re.findall(r"undefined reference to `(\w+)'", errors):  # C's are found late
            faults |= {index for index in kept if name in self.edits[index].text}
        if "bad return type in lambda" in errors:  # which is told at the call, not at the edit
            returns = {i for i in kept if self._own_text(self.site_of[i]).startswith(b"return")}
            faults |= {i for i in returns if _WIDER.search(self.edits[i].text)} or returns
        if not faults:
            self._sites = {n: site for n, site in self._sites.items() if n not in suspects}
            faults = {index for index in kept if self.site_of[index] in suspects}
        kept -= faults
        return before != (len(kept), len(self._sites))

    def _own_text(self, number: int) -> bytes:
        site = self._sites[number]
        return self._data[site.start : site.end]

    def _changes_flow(self, index: int) -> bool:
        site = self._sites[number := self.site_of[index]]
        head = re.match(r"\w+\s*=(?!=)|return|break|continue", self._own_text(number).decode())
        version = self._version(site, self.edits[index])
        return bool(site.is_statement and head and not version.startswith(head[0]))


def _find_sites(root: Node, context: Context) -> list[Site]:
    sites: list[Site] = []
    waiting = [root]
    while waiting:
        node = waiting.pop()
        is_inside = bool(sites) and node.end_byte <= sites[-1].end
        if is_inside or node.type in _NEVER or _must_stay(node, context):
            continue
        if site := _as_site(node, context):
            sites.append(site)
        else:
            waiting += reversed(node.named_children)
    return sites


def _must_stay(node: Node, context: Context) -> bool:
    """The compiler needs its value, or it names a reference."""
    if node.type != "declaration":
        return False
    is_static_c = context.source.language == "c" and node.parent == context.root
    return is_static_c or bool(re.match(r"[^=]*(?:\bconst|&)", text_of(node)))


def _as_site(node: Node, context: Context) -> Site | None:
    parent, site = node.parent, Site(node.start_byte, node.end_byte)
    if parent is None or node.has_error or node.type in _LISTS or "comment" in node.type:
        return None
    if node.type.endswith(("declaration", "declarator")) or next(walk(node, *BLOCKS), None):
        return None
    if context.is_python:
        return _python_site(node, parent, site)
    if node.type in SIMPLE:
        return site._replace(is_statement=True) if parent.type != "switch_rule" else None
    language, role = context.source.language, _role(node, parent)
    owner = parent.parent if parent.type in _GROUPS else parent if role == "condition" else None
    if owner and owner.type in _CONDITIONED and node.type not in _GROUPS:
        is_constant = text_of(node) == "true"  # which Java has to see, to know where a loop ends
        return None if is_constant else site._replace(around="!!({})")
    if parent.type == "for_statement" and role != "body":
        return site._replace(outside="dolbot.Meter.use({})" if language == "java" else "{}")
    if parent.type in _LISTS or (parent.type in _DECLARATORS and role == "value"):
        if node.type == "string_literal" and language != "java":
            return None  # it may fill an array
        if parent.type == "argument_list" and language == "java":
            return None  # beside a lambda, whose types it decides
        return site._replace(around=_cast(parent) if language == "java" else "{}")
    return site if parent.type == "dimensions_expr" else None


def _python_site(node: Node, parent: Node, site: Site) -> Site | None:
    """Statements that share a line share a site."""
    if node.type in SIMPLE and not ((before := node.prev_sibling) and before.type == ";"):
        last = node
        while (after := last.next_sibling) and ";" in (after.type, last.type):
            if after.start_point.row > last.end_point.row or after.type == "comment":
                break
            last = after
        return site._replace(end=last.end_byte, is_statement=True)
    role = _role(node, parent)
    is_head = role == "condition" or (role == "right" and parent.type == "for_statement")
    return site if is_head else None


def _role(node: Node, parent: Node) -> str:
    return parent.field_name_for_child(parent.children.index(node)) or ""


def _cast(holder: Node) -> str:
    """A `?:` would widen a Java initialiser to the widest of its versions."""
    declaration: Node | None = holder
    while declaration and declaration.type in ("array_initializer", "variable_declarator"):
        declaration = declaration.parent
    kind = field_text(declaration, "type") if declaration else ""
    if holder.type == "array_initializer":
        kind = kind.partition("[")[0]
    is_primitive = _PRIMITIVE.fullmatch(kind) and not field_text(holder, "dimensions")
    return f"({kind})({{}})" if is_primitive else "{}"
