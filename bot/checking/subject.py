"""A member's program with what it takes to build it, as it is or in a changed copy."""

from collections.abc import Collection
from contextlib import AbstractContextManager
from typing import NamedTuple

from bot.checking.executors import built
from bot.checking.limits import JudgeLimits
from bot.checking.program import Program
from bot.checking.source_files import Extra, Source

BUILD_BYTES = 400 << 20
"""What a compiler may hold."""


class Instrumented(NamedTuple):
    source: Source
    flags: Collection[str] = ()
    beside: Extra = ()


class Subject(NamedTuple):
    source: Source
    allowed: JudgeLimits
    function: str = ""

    def built(self, changed: Instrumented | None = None) -> AbstractContextManager[Program]:
        source, flags, beside = changed or Instrumented(self.source)
        if self.function:
            from bot.checking.functions.driver import built_function  # slow to load

            return built_function(source, self.function, self.allowed, [*flags], beside)
        return built(source, self.allowed.timeout, self.allowed.megabytes, [*flags], beside)
