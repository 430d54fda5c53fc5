"""A recorded run of a program as plain data, which the terminal and Discord both page through."""

import zlib
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from bot.languages import CODE_LANGUAGES, CodeLanguage
from bot.traces.values import Value, read_value

MOST_STEPS = 10_000
MOST_LOG_BYTES = 4 << 20
"""A run whose values take more to write down is cut sooner."""
RETURNED = "return"
"""The name under which a step has the value that it returns."""

Kind = Literal["line", "call", "return", "true", "false", "turn", "loop_end", "crash"]
Ending = Literal["finished", "crashed", "stopped", "cut"]
_Index = Annotated[int, Meta(ge=0)]


class Step(Struct, frozen=True, array_like=True):
    """A line that has just run, and how it left things."""

    kind: Kind
    line: _Index
    call: _Index
    printed: _Index
    """Bytes of the output so far."""
    variables: dict[str, _Index]
    """Places in the trace's `values`."""
    own: _Index
    """So many of the first variables are the call's own."""

    def is_own(self, name: str) -> bool:
        return name in list(self.variables)[: self.own]


class Call(Struct, frozen=True, array_like=True):
    """The first stands for the top level, and has no name."""

    name: str
    caller: _Index
    line: _Index
    """The caller's, or 0."""


class Trace(Struct, frozen=True):
    language: CodeLanguage
    lines: list[str]
    loops: list[tuple[int, int]]
    """The first and last line of each, outer ones first."""
    steps: Annotated[list[Step], Meta(min_length=1, max_length=MOST_STEPS + 1)]
    calls: Annotated[list[Call], Meta(min_length=1)]
    values: list[str]
    """In JSON, since a page needs few of them."""
    output: str
    ending: Ending
    error: str = ""
    is_function: bool = False
    """Its output is then its result."""
    gaps: frozenset[int] = frozenset()
    """The steps before which others were left out, whose changes and output they take over."""
    statements: frozenset[int] = frozenset()
    """Lines that have a step if they run."""

    def value(self, at: int, name: str) -> Value:
        return read_value(self.values[self.steps[at].variables[name]])

    def code(self, at: int) -> str:
        return self.lines[self.steps[at].line - 1]

    def printed(self, at: int) -> str:
        """What a program flushes as it exits counts for its last step."""
        if at == len(self.steps) - 1:
            return self.output
        size = 0 if self.is_function or at < 0 else self.steps[at].printed
        return self.output.encode()[:size].decode(errors="ignore")

    def stack(self, at: int) -> list[tuple[str, int]]:
        """The name and line of each call that is under way, the outermost first."""
        place, line, found = self.steps[at].call, self.steps[at].line, []
        while place:
            call = self.calls[place]
            found.append((call.name, line))
            place, line = call.caller, call.line
        return [*([("", line)] if line else []), *reversed(found)]


def packed(trace: Trace) -> bytes:
    return zlib.compress(msgspec.json.encode(trace), 3)


def unpacked(data: bytes) -> Trace:
    """Slow. Raises ValueError, since the runner is trusted no further than the code it runs."""
    try:
        text = zlib.decompressobj().decompress(data, 3 * MOST_LOG_BYTES)
    except zlib.error as error:
        raise ValueError(error) from None
    trace = msgspec.json.decode(text, type=Trace)
    is_sound = all(
        0 < step.line <= len(trace.lines)
        and step.call < len(trace.calls)
        and max(step.variables.values(), default=-1) < len(trace.values)
        for step in trace.steps
    )
    is_tree = all(call.caller < max(1, place) for place, call in enumerate(trace.calls))
    if not (is_sound and is_tree and trace.language in CODE_LANGUAGES):
        raise ValueError("not a trace")
    return trace
