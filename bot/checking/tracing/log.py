"""Reads what a runtime wrote on stderr, among whatever the program wrote there.

A record is U+001E and a line of fields with tabs between. The first field is one of:

    > NAME                       a call begins
    <                            it ends
    @ LINE                       a line begins
    KIND LINE PRINTED VARIABLES  a step, with a letter of `_KINDS` and the bytes printed so far
    X                            steps are left out from here, up to the next one if any

A variable is NAME=JSON, or NAME alone if its JSON is as when it was last written. A name that
begins with ^ is not the call's own. A value is as `bot.traces.values` says. A runtime shows the
first 100 items of a collection, 20 of one inside it and 8 below that, and about 600 in all.

Once most of its room is used, a runtime leaves out each step that it has written `FEW_RUNS` times
with the same outcome. That keeps the end of a long loop, and what follows it. It ends the run when
it has left out `MOST_SKIPPED` records, or some times as many in a language that is faster.
"""

import re
from contextlib import suppress

from bot.traces import MOST_LOG_BYTES, MOST_STEPS, Call, Kind, Step

LIMITS = {
    "MOST_STEPS": MOST_STEPS,
    "MOST_BYTES": MOST_LOG_BYTES,
    "FEW_RUNS": 200,
    "MOST_SKIPPED": 4_000_000,
}
_RECORD = re.compile("\x1e([^\n\x1e]*)\n")
_KINDS: dict[str, Kind] = {
    "l": "line",
    "c": "call",
    "r": "return",
    "t": "true",
    "f": "false",
    "o": "turn",
    "d": "loop_end",
}
_HEAP = re.compile(r"\bheap(?:push|pop|ify)\w*\(\s*([\w.]+)\s*[,)]")
_QUEUE = re.compile(r"\b(?:Queue|Deque)<.*?>\s+(\w+)\s*[=;]|\b(\w+)\.(?:shift\(\)|pop\(0\))")


class Log:
    def __init__(self, errors: str, code: str) -> None:
        self.steps: list[Step] = []
        self.calls = [Call("", 0, 0)]
        self.is_cut = False
        self.gaps: list[int] = []
        self.values: dict[str, int] = {}
        self._latest: dict[str, int] = {}
        self._lines = [0]
        """The line that each call is at."""
        self._call = self._newest_with_step = 0
        self._unfinished: tuple[int, int] | None = None
        """The line that began last and its call, if no step has followed."""
        self._line_count = code.count("\n") + 1
        self._kinds = {"".join(names): "queue" for names in _QUEUE.findall(code)}
        self._kinds |= dict.fromkeys(_HEAP.findall(code), "heap")
        for record in _RECORD.findall(errors):
            with suppress(ValueError, LookupError):  # the program can write records too
                self._read(*record.removesuffix("\r").split("\t"))

    def add_crash(self) -> None:
        """At the line that it did not get past."""
        if self._unfinished:
            line, call = self._unfinished
            before = next((step for step in reversed(self.steps) if step.call == call), None)
            known = (before.variables, before.own) if before else ({}, 0)
            printed = self.steps[-1].printed if self.steps else 0
            self.steps.append(Step("crash", line, call, printed, *known))

    def _read(self, *fields: str) -> None:
        mark = fields[0]
        if mark == ">":
            self.calls.append(Call(fields[1][:60], self._call, self._lines[self._call]))
            self._lines.append(0)
            self._call = len(self.calls) - 1
        elif mark == "<":
            ended, self._call = self._call, self.calls[self._call].caller
            self._lines[ended] = 0
            if self.is_cut and ended > self._newest_with_step:
                del self.calls[ended:], self._lines[ended:]
        elif mark == "@":
            self._lines[self._call] = line = self._line(fields[1])
            self._unfinished = line, self._call
        elif mark == "X":
            self.is_cut = True
        elif len(self.steps) < MOST_STEPS:
            self._add_step(_KINDS[mark], self._line(fields[1]), int(fields[2]), fields[3:])

    def _line(self, field: str) -> int:
        return max(1, min(int(field), self._line_count))

    def _add_step(self, kind: Kind, line: int, printed: int, fields: tuple[str, ...]) -> None:
        own: dict[str, int] = {}
        shared: dict[str, int] = {}
        for field in fields:
            label, is_new, text = field.partition("=")
            name = label.removeprefix("^")
            if is_new:
                if name in self._kinds and text.startswith('["list"'):
                    text = text.replace("list", self._kinds[name], 1)
                self._latest[label] = self.values.setdefault(text, len(self.values))
            (own if name == label else shared)[name] = self._latest[label]
        printed = max(printed, self.steps[-1].printed if self.steps else 0)
        if self.is_cut:
            self.gaps.append(len(self.steps))
            self.is_cut = False
        self._newest_with_step = max(self._newest_with_step, self._call)
        self.steps.append(Step(kind, line, self._call, printed, own | shared, len(own)))
        if not self._call:  # so a callback, or a function that the judge calls, has no caller
            self._lines[0] = 0
        # A call that has just returned leaves its caller's line unfinished.
        caller = self.calls[self._call]
        is_back = kind == "return" and caller.line
        self._unfinished = (caller.line, caller.caller) if is_back else None
