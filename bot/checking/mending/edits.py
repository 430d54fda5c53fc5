"""Small edits of a program, the likeliest first.

A cost is about the logarithm of how many such edits it takes to meet one that mends a program.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from tree_sitter import Node

from bot.checking.mending.names import Names
from bot.checking.source_files import Source
from bot.checking.syntax import FUNCTIONS, LOOPS, field_text, parse, text_of, walk

NUMBERS = (
    *("integer", "float", "number", "number_literal"),
    *("decimal_integer_literal", "decimal_floating_point_literal"),
)
STRINGS = ("string", "string_literal", "char_literal", "character_literal")
_MOST_WORDS = 4


class Edit(NamedTuple):
    cost: float
    start: int
    end: int
    text: str


def replacing(node: Node, cost: float, *texts: str) -> Iterator[Edit]:
    return (Edit(cost, node.start_byte, node.end_byte, text) for text in texts)


def is_in_loop(node: Node) -> bool:
    around = node.parent
    while around and around.type not in (*LOOPS, *FUNCTIONS):
        around = around.parent
    return bool(around and around.type in LOOPS)


@dataclass(frozen=True)
class Context:
    """A program, and the failure that an edit has to mend."""

    source: Source
    input: str
    expected: str
    actual: str

    @property
    def is_python(self) -> bool:
        return self.source.language == "python"

    @property
    def is_java(self) -> bool:
        return self.source.language == "java"

    @property
    def is_typed(self) -> bool:
        return self.source.language in ("java", "c", "cpp")

    @cached_property
    def root(self) -> Node:
        return parse(self.source.text, self.source.language)

    @cached_property
    def names(self) -> Names:
        return Names(self.root, self.source.language)

    @cached_property
    def functions(self) -> dict[str, int]:
        """The program's own, with how many parameters each has."""
        found = {}
        for function in walk(self.root, *FUNCTIONS):
            head = function.child_by_field_name("declarator") or function
            name = field_text(head, "name") or field_text(head, "declarator")
            if name and name != "main" and (listed := head.child_by_field_name("parameters")):
                found[name] = listed.named_child_count
        return found

    @cached_property
    def nodes_of(self) -> Callable[[str], list[Node]]:
        return cache(lambda kind: list(walk(self.root, kind)))

    @cached_property
    def has_large_numbers(self) -> bool:
        """Whether 32 bits may have been too few."""
        outputs = f"{self.expected} {self.actual}"
        return bool(re.search(r"\d{8}", outputs) or re.search(r"\d{5}", self.input))

    @cached_property
    def moduli(self) -> list[str]:
        found = re.findall(r"%=? *(\w*mod\w*|[MP]\b|\d{4,})", self.source.text, re.IGNORECASE)
        found += re.findall(r"\b(mod\w*) *=", self.source.text, re.IGNORECASE)
        return list(dict.fromkeys(found))[:2]

    @cached_property
    def missing_words(self) -> list[str]:
        """What the output should have had."""
        printed = set(self.actual.split())
        wanted = [*self.expected.split("\n")[:1], *self.expected.split()]
        words = (word for word in wanted if word not in printed and 0 < len(word) <= 40)
        return list(dict.fromkeys(words))[:_MOST_WORDS]

    @cached_property
    def input_words(self) -> list[str]:
        return list(dict.fromkeys(re.findall(r"[^\s\d\"'\\]{2,30}", self.input)))[:_MOST_WORDS]

    @cached_property
    def strings(self) -> list[str]:
        texts = (text_of(node) for node in walk(self.root, *STRINGS))
        return list(dict.fromkeys(text for text in texts if len(text) <= 14))

    @property
    def wide_type(self) -> str:
        return "long" if self.is_java else "long long"

    def call(self, name: str, *arguments: str) -> str:
        """Of `abs`, `min` or `max`."""
        if self.source.language == "c" and name != "abs":
            first, second = arguments
            return f"({first} {'<' if name == 'min' else '>'} {second} ? {first} : {second})"
        owner = "Math." * (self.source.language in ("java", "javascript"))
        return f"{owner}{name}({', '.join(arguments)})"
