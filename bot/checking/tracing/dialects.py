"""What a probe looks like in each language, and what the language needs beside its probes."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from tree_sitter import Node

from bot.checking.source_files import Extra
from bot.checking.syntax import Splice, field_text, text_of, walk
from bot.checking.tracing.declarations import Variable, declared_by
from bot.checking.tracing.log import LIMITS

# Read at once, since the runner may not be able to after it gives up root.
RUNTIMES = {
    path.name: path.read_text("utf-8")
    for path in (Path(__file__).parent / "runtimes").iterdir()
    if path.is_file()
}
RESULT = "dolbot_result"
Shown = Sequence[tuple[str, Variable]]
"""Each variable with its name in the log."""


def _runtime(name: str) -> str:
    return re.sub("|".join(LIMITS), lambda found: str(LIMITS[found[0]]), RUNTIMES[name])


class Dialect:
    """JavaScript's, from which the others depart."""

    prefix = "dolbot."
    conjunction = "&&"
    beside: Extra = (("dolbot-trace.cjs", _runtime("trace.cjs")),)
    flags: Sequence[str] = ()
    checks_assignment = False
    """Whether the compiler refuses to read a variable that may have no value."""
    hoists = True
    """Whether a function sees variables that are declared after it."""

    def __init__(self, root: Node) -> None:
        self.root, self.text = root, text_of(root)

    def preamble(self) -> str:
        """It leaves the numbers of the lines as they are."""
        if any(node.type == "import_statement" for node in self.root.children):
            return 'import "./dolbot-trace.cjs";'
        return 'require("./dolbot-trace.cjs");'

    def other_edits(self) -> Iterator[Splice]:
        return iter(())

    def shows(self, variable: Variable) -> bool:
        return True

    def can_wrap(self, statement: Node, test: Node) -> bool:
        return all(child.type != "constexpr" for child in statement.children)

    def at(self, line: int) -> str:
        """A true expression."""
        return f"{self.prefix}at({line})"

    def step(self, kinds: str, line: int, shown: Shown) -> tuple[str, str]:
        """What goes before and after a condition, to make an expression of the same truth."""
        listed = ",".join(f'"{label}":()=>{each.name}' for label, each in shown)
        return f'dolbot.step("{kinds}",{line},', f",{{{listed}}})"

    def frame(self, name: str) -> tuple[str, str]:
        """What goes before and after a function's statements."""
        return f'{self.prefix}enter("{name}");try{{', f"}}finally{{{self.prefix}leave();}}"

    def result(self, function: Node) -> Variable | None:
        """What can hold the value that it returns."""
        return Variable(RESULT, "const")


class _Java(Dialect):
    prefix = "DolbotTrace."
    conjunction = "&"  # after &&, what a condition assigns would not count as assigned
    beside = (("DolbotTrace.java", _runtime("Trace.java")),)
    flags = ("-XDstringConcat=inline", "{folder}/DolbotTrace.java")
    checks_assignment = True

    def preamble(self) -> str:
        return ""

    def other_edits(self) -> Iterator[Splice]:
        for node in self.root.children:
            if node.type == "package_declaration":  # from which the runtime is out of sight
                yield Splice(node.start_byte, node.end_byte, "")

    def shows(self, variable: Variable) -> bool:
        """The runtime flushes the writers that it is shown, which would hide a missing flush."""
        if variable.type.endswith(("Writer", "Stream")):
            return bool(re.search(rf"\b{re.escape(variable.name)}\.(?:flush|close)\b", self.text))
        return (variable.name, variable.type[:6]) != ("args", "String")

    def can_wrap(self, statement: Node, test: Node) -> bool:
        """Not one that gives a variable its value only when it is true."""
        kinds = {node.type for node in walk(test)}
        is_partial = "assignment_expression" in kinds and bool(kinds & {"&&", "||"})
        patterns = (field_text(node, "name") for node in walk(test, "instanceof_expression"))
        return not (is_partial or any(patterns))

    def step(self, kinds: str, line: int, shown: Shown) -> tuple[str, str]:
        listed = "".join(f',"{label}",{each.name}' for label, each in shown)
        return f'DolbotTrace.step("{kinds}",{line},', f"{listed})"

    def result(self, function: Node) -> Variable | None:
        kind = field_text(function, "type")
        return Variable(RESULT, kind + field_text(function, "dimensions")) if kind else None


class _C(Dialect):
    prefix = "dolbot_"
    beside = (("dolbot-trace.h", RUNTIMES["trace.h"]), ("dolbot-trace.c", _runtime("trace.c")))
    # Much quicker to build than -O2, and unlike -O0 it can use the precompiled header.
    flags = ("-Og", "-w", "{folder}/dolbot-trace.c")
    hoists = False

    def __init__(self, root: Node) -> None:
        super().__init__(root)
        self._showers: dict[str, str] = {}
        """For the types that are the program's own structs."""
        self._structs = list(self._describe_structs())

    def preamble(self) -> str:
        return '#include "dolbot-trace.h"\n#line 1\n'

    def other_edits(self) -> Iterator[Splice]:
        yield from self._structs
        for node in walk(self.root, "register", "call_expression"):
            if node.type == "register":  # which has no address
                yield Splice(node.start_byte, node.end_byte, "")
            elif field_text(node, "function") in ("malloc", "calloc", "realloc", "free"):
                yield Splice(node.start_byte, node.start_byte + 1, f"dolbot_{text_of(node)[0]}")

    def shows(self, variable: Variable) -> bool:
        is_opaque = variable.type in ("void", "FILE") or len(variable.shape) > 8
        return not is_opaque and variable.name not in ("argc", "argv")

    def step(self, kinds: str, line: int, shown: Shown) -> tuple[str, str]:
        listed = "".join(f"dolbot_variable({self._arguments(*each)})," for each in shown)
        return f'(dolbot_begin("{kinds}",{line},', f"),{listed}dolbot_end())"

    def frame(self, name: str) -> tuple[str, str]:
        holder = "signed dolbot_frame __attribute__((cleanup(dolbot_leave)))"
        return f'{holder}=dolbot_enter("{name}");', ""

    def result(self, function: Node) -> Variable | None:
        kind, declarator = field_text(function, "type"), field_text(function, "declarator")
        if kind in ("", "auto"):
            kind = declarator.partition("->")[2].strip()
        marks = re.match(r"[*&\s]*", declarator)
        if kind in ("", "void") or not marks or "&" in marks[0] + kind or "{" in kind:
            return None
        is_const = any(text_of(child) == "const" for child in function.children)
        shape = "".join(marks[0].split())
        return Variable(RESULT, "const " * (is_const and bool(shape)) + kind, shape)

    def _arguments(self, label: str, variable: Variable, owner: str = "") -> str:
        name, shape = owner + variable.name, variable.shape
        levels = [name + "[0]" * level for level in range(len(shape) + 1)]
        shower = self._showers.get(variable.type, f"DOLBOT_SHOWER({levels[-1]})")
        sizes = "".join(f",sizeof {level}" for level in levels) if shape else ""
        return f'"{label}",(const void*)&{name},{shower},"{shape}"{sizes}'

    def _list_fields(self, struct: Node, name: str, owner: str = "") -> str:
        body = struct.child_by_field_name("body")
        fields = [
            field
            for node in (body.named_children if body else ())
            if node.type == "field_declaration"
            and not any(
                c.type in ("bitfield_clause", "storage_class_specifier") for c in node.children
            )
            for field in declared_by(node)
            if self.shows(field)
        ]
        listed = "".join(f"dolbot_field({self._arguments(f.name, f, owner)});" for f in fields)
        return f'{{if(dolbot_open("{name}",{len(fields)})){{{listed}dolbot_close();}}}}'

    def _describe_structs(self) -> Iterator[Splice]:
        """A function after each, which lists its fields."""
        for top in self.root.children:
            struct = top if top.type == "struct_specifier" else top.child_by_field_name("type")
            if not struct or struct.type != "struct_specifier" or top.has_error:
                continue
            tag = field_text(struct, "name")
            aliases = top.children_by_field_name("declarator") if "type_def" in top.type else []
            names = [f"struct {tag}"] * bool(tag)
            names += [text_of(each) for each in aliases if each.type == "type_identifier"]
            if not names or top.type == "function_definition":
                continue
            shower = f"dolbot_struct_{names[0].split()[-1]}"
            self._showers.update(dict.fromkeys(names, shower))
            end = (top.next_sibling or top if top is struct else top).end_byte
            head = f"static void {shower}(const void*dolbot_it)"
            if struct.child_by_field_name("body"):
                label, owner = names[-1].split()[-1], f"(({names[0]}*)dolbot_it)->"
                yield Splice(end, end, head + self._list_fields(struct, label, owner))
            else:
                yield Splice(end, end, f"{head};")


class _Cpp(_C):
    def preamble(self) -> str:
        """The precompiled header has to come first."""
        first = "#include <bits/stdc++.h>\n" * ("bits/stdc++.h" in self.text)
        flush = (
            "#include <iostream>\n"
            "static bool dolbot_flushes = (dolbot_flush = [] { std::cout.flush(); });\n"
        )
        return f'{first}#include "dolbot-trace.h"\n{flush * ("cout" in self.text)}#line 1\n'

    def _describe_structs(self) -> Iterator[Splice]:
        for struct in walk(self.root, "struct_specifier", "class_specifier"):
            if (body := struct.child_by_field_name("body")) and not struct.has_error:
                name = re.sub(r"\W.*", "", field_text(struct, "name"), flags=re.DOTALL) or "struct"
                method = f"public:void dolbot_fields()const{self._list_fields(struct, name)}"
                yield Splice(body.end_byte - 1, body.end_byte - 1, method)


DIALECTS = {"javascript": Dialect, "java": _Java, "c": _C, "cpp": _Cpp}
