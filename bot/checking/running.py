"""One run of a program, within limits on time, memory and output."""

import os
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from subprocess import TimeoutExpired
from tempfile import TemporaryFile
from threading import Thread
from time import monotonic
from typing import IO

import psutil

from bot.checking.processes import Family, adopting_orphans, holding_signals
from bot.i18n import Refusal, catalogue, quoted

_ = catalogue(__file__)

MOST_MEMORY = min(2 << 30, psutil.virtual_memory().total // 2)
"""This protects the learner's machine. A judge's limit is far lower."""

_KEPT_ERRORS = 8192
_TICK = 0.02


class Verdict(Enum):
    PASSED = auto()
    WRONG = auto()
    CRASHED = auto()
    TIMED_OUT = auto()
    OUT_OF_MEMORY = auto()
    FLOODED = auto()


@dataclass(frozen=True)
class Run:
    failure: Verdict | None
    """None when the program ended normally, whatever it printed."""
    status: int
    output: str
    errors: str
    """The end of stderr."""
    seconds: float
    timeout: float
    has_read: bool


@dataclass(frozen=True)
class Program:
    command: tuple[str, ...]
    timeout: float
    memory: int = MOST_MEMORY
    is_strict_on_traps: bool = False
    """Whether an input that only a known slow method finds hard gets less than `timeout`."""

    def run(self, text: str, most_output: int) -> Run:
        # A file, as on a judge: unlike a pipe, it cannot block us when nobody reads it.
        with TemporaryFile() as stdin, holding_signals() as signals, adopting_orphans():
            stdin.write(text.encode())
            stdin.seek(0)
            family = self._start(stdin)
            started = monotonic()
            try:
                output = _Reader(family.head.stdout, most_output, keeps_end=False)
                errors = _Reader(family.head.stderr, _KEPT_ERRORS, keeps_end=True)
                failure = self._watch(family, output, signals)
                seconds = monotonic() - started
            finally:
                family.end()
            has_read = os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0
        printed, status = output.text(), family.head.returncode
        if output.is_full:
            failure = Verdict.FLOODED
        elif status and not failure:
            failure = Verdict.CRASHED
        return Run(failure, status, printed, errors.text(), seconds, self.timeout, has_read)

    def _start(self, stdin: IO[bytes]) -> Family:
        name, *arguments = self.command
        if sys.platform == "win32":
            name = shutil.which(name) or name  # Windows itself would not find a .bat or .cmd
        try:
            return Family([name, *arguments], stdin)
        except OSError as error:
            raise Refusal(
                _("Cannot start {name}: {reason}", name=quoted(name, 200), reason=error.strerror)
            ) from error

    def _watch(self, family: Family, output: "_Reader", signals: list[int]) -> Verdict | None:
        """Waits until the program ends or has to be stopped."""
        deadline = monotonic() + self.timeout
        while not (signals or output.is_full):
            output.join(_TICK)  # stdout closing is the earliest sign of the end
            with suppress(TimeoutExpired):
                family.head.wait(0 if output.is_alive() else _TICK)
                break
            if monotonic() > deadline:
                return Verdict.TIMED_OUT
            if family.memory() > self.memory:
                return Verdict.OUT_OF_MEMORY
        return None


class _Reader(Thread):
    """Drains a pipe, keeping only its first or its last `most` bytes."""

    def __init__(self, pipe: IO[bytes] | None, most: int, *, keeps_end: bool) -> None:
        super().__init__(daemon=True)
        assert pipe
        self._pipe, self._most, self._keeps_end = pipe, most, keeps_end
        self._kept = bytearray()
        self.is_full = False
        self.start()

    def run(self) -> None:
        with self._pipe:
            while not self.is_full and (chunk := os.read(self._pipe.fileno(), 1 << 16)):
                self._kept += chunk
                if self._keeps_end:
                    del self._kept[: -self._most]
                else:
                    self.is_full = len(self._kept) > self._most

    def text(self) -> str:
        """Bytes that are not UTF-8 become escapes such as \\xff."""
        self.join(1)  # a process that got away could hold the pipe open for ever
        return self._kept[: self._most].decode(errors="backslashreplace")
