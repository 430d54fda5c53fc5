"""Where programs are built and run: bare in a learner's terminal, or in the runner's sandbox.

The choice holds for the whole process, so that no part of a check can forget to pass it on.
"""

import math
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory
from typing import NamedTuple, Protocol

import psutil

from bot.checking import build_cache, warm
from bot.checking.limits import runtime_megabytes
from bot.checking.processes import clean_environment
from bot.checking.program import Program
from bot.checking.source_files import (
    COMPILER_HEAP,
    Extra,
    NotBuilt,
    Source,
    plan_build,
    write_files,
)
from bot.i18n import Refusal, catalogue
from bot.languages import CODE_LANGUAGES, TOOLCHAINS, CodeLanguage, HeadStart

_ = catalogue(__file__)

_BUILD_SECONDS = 120
# Not this virtual environment's, whose packages no judge has and which starts more slowly.
_OWN_TOOLS = {"python3": getattr(sys, "_base_executable", sys.executable)}


class Recipe(NamedTuple):
    flags: Sequence[str]
    beside: Extra
    head_start: Path | None
    """The folder that the flags name, which the compiler has to see."""
    cache_key: object | None


class Executor(Protocol):
    @property
    def most_seconds(self) -> float: ...

    @property
    def most_megabytes(self) -> int:
        """For all the runs of one check that go on at once."""

    def tool(self, name: str) -> str: ...

    def prepare(self, language: CodeLanguage, command: Sequence[str], folder: Path) -> bool:
        """Runs a compiler on our own files in the folder, and says whether that worked."""

    def build(
        self, source: Source, timeout: float, megabytes: int, recipe: Recipe
    ) -> AbstractContextManager[Program]: ...


class _OwnMachine:
    most_seconds = math.inf
    most_megabytes = psutil.virtual_memory().total // 2 >> 20

    def tool(self, name: str) -> str:
        return _OWN_TOOLS.get(name, name)

    def prepare(self, language: CodeLanguage, command: Sequence[str], folder: Path) -> bool:
        return not _run_tool(command, language).returncode

    @contextmanager
    def build(
        self, source: Source, timeout: float, megabytes: int, recipe: Recipe
    ) -> Iterator[Program]:
        """A copy is built, so nothing is written beside the original."""
        if source.command:
            yield Program(source.command, timeout, megabytes << 20, source=source)
            return
        heap = megabytes - runtime_megabytes(source.language)

        def compile_in(folder: Path) -> None:
            plan = plan_build(source, folder, heap, recipe.flags)
            write_files(folder, [(plan.file, source.text), *recipe.beside])
            done = _run_tool(plan.build, source.language)
            if done.returncode:
                errors = (done.stdout + done.stderr).decode(errors="backslashreplace")
                raise NotBuilt(source.name, errors.replace(str(folder / plan.file), source.name))

        with TemporaryDirectory(prefix="dolbot-") as name:
            folder = Path(name)
            if recipe.cache_key and (cached := build_cache.kept(recipe.cache_key, compile_in)):
                shutil.copytree(cached, folder, dirs_exist_ok=True)  # the cache may drop it
            else:
                compile_in(folder)
            command = _with_own_tool(plan_build(source, folder, heap).run, source.language)
            yield Program(command, timeout, megabytes << 20, source=source, folder=folder)


_executor: Executor = _OwnMachine()


def use_executor(executor: Executor) -> None:
    global _executor
    _executor = executor


@contextmanager
def built(
    source: Source,
    timeout: float,
    megabytes: int = 512,
    flags: Sequence[str] = (),
    beside: Extra = (),
    *,
    is_cached: bool = False,
) -> Iterator[Program]:
    """With those limits, as far as the machine allows. Raises Refusal.

    In a flag, {folder} is where the files `beside` the source are. Only a problem's own programs
    may be cached, since that writes them to the disk.
    """
    megabytes = min(megabytes + runtime_megabytes(source.language), _executor.most_megabytes)
    timeout = min(timeout, _executor.most_seconds)
    if source.command:
        with _executor.build(source, timeout, megabytes, Recipe((), (), None, None)) as program:
            yield program
        return
    toolchain, driver = TOOLCHAINS[source.language], warm.driver_for(source)
    if driver:
        beside = [*beside, (driver.name, driver.text)]
        if TOOLCHAINS[driver.language].is_compiled:
            flags = [*flags, f"{{folder}}/{driver.name}"]
    compiler = build_cache.version_of(_executor.tool(toolchain.build.split()[0]))
    key = (type(_executor).__name__, compiler, toolchain.build, source, [*flags], [*beside])
    head_start, texts = toolchain.head_start, [source.text, *(text for _name, text in beside)]
    kept = None
    if head_start and any(re.search(head_start.wanted_by, text) for text in texts):
        kept = _prepare(source.language, head_start, compiler)
        flags = [*flags, *([head_start.flags.format(kept=kept)] if kept else [])]
    recipe = Recipe(flags, beside, kept, key if is_cached and toolchain.is_compiled else None)
    with _built_as_judged(source, timeout, megabytes, recipe) as program:
        if driver is None:
            yield program
            return
        assert program.folder
        words = [plan_build(driver, program.folder, 0).run[-1]]
        if toolchain.is_native:
            words = [_executor.tool("python3"), "-I", "-S", *words]
        with closing(warm.Warmer.for_program(program, words)) as warmer:
            yield replace(program, run_warm=warmer.run)


@contextmanager
def _built_as_judged(
    source: Source, timeout: float, megabytes: int, recipe: Recipe
) -> Iterator[Program]:
    """A judge offers several standards, and the member has not said which."""
    older, build = TOOLCHAINS[source.language].older, partial(_executor.build, source, timeout)
    with ExitStack() as builds:
        try:
            program = builds.enter_context(build(megabytes, recipe))
        except NotBuilt as failure:
            if not (older and re.search(older[0], failure.errors)):
                raise
            again = recipe._replace(flags=[*recipe.flags, older[1]])
            program = builds.enter_context(build(megabytes, again))
        yield program


def warm_processes() -> AbstractContextManager[None]:
    return warm.warm_processes(_executor.most_megabytes * 2 // 3)


def _prepare(language: CodeLanguage, head_start: HeadStart, compiler: object) -> Path | None:
    """A failure is remembered as an empty folder."""

    def fill(folder: Path) -> None:
        write_files(folder, [head_start.file])
        words = (word.format(kept=folder, heap=COMPILER_HEAP) for word in head_start.make.split())
        if not _executor.prepare(language, list(words), folder):
            shutil.rmtree(folder)
            folder.mkdir()

    folder = build_cache.kept((compiler, head_start), fill)
    return folder if folder and (folder / head_start.file[0]).exists() else None


def runs_at_once(memory: int) -> int:
    """Of a program that may hold so many bytes."""
    is_linux = hasattr(os, "sched_getaffinity")
    cores = len(os.sched_getaffinity(0)) if is_linux else os.cpu_count() or 1
    return max(1, min(cores, (_executor.most_megabytes << 20) // memory))


def _with_own_tool(command: Sequence[str], language: CodeLanguage) -> tuple[str, ...]:
    tool = _OWN_TOOLS.get(command[0], command[0])
    if not (Path(tool).is_absolute() or shutil.which(tool)):
        raise Refusal(
            _(
                "{language} needs `{tool}`, which is not installed or not on your PATH.",
                language=CODE_LANGUAGES[language].name,
                tool=tool,
            )
        )
    return (tool, *command[1:])


def _run_tool(command: Sequence[str], language: CodeLanguage) -> CompletedProcess[bytes]:
    try:
        return subprocess.run(
            _with_own_tool(command, language),
            capture_output=True,
            stdin=subprocess.DEVNULL,
            env=clean_environment(),
            timeout=_BUILD_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Refusal(_("Compiling took over {seconds} seconds.", seconds=_BUILD_SECONDS)) from None
