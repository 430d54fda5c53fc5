"""A program that stops itself after a time, and can switch edits on.

Its last three arguments are a site, the edit to use there, and its milliseconds. With the site 0 it
runs as written, and names on stderr each site that it reaches.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from bot.checking.program import Run
from bot.checking.source_files import Source
from bot.checking.subject import Instrumented
from bot.checking.syntax import BLOCKS, FUNCTIONS, LOOPS, Splice, parse, splice, walk
from bot.languages import CodeLanguage

# Read at once, since the runner may not be able to after it gives up root.
_DRIVERS = {
    path.name: path.read_text("utf-8")
    for path in (Path(__file__).parent / "drivers").iterdir()
    if path.is_file()
}
_C_NAMES = "extern signed dolbot_edit; signed dolbot_on(signed);"
_SIGPROF = 27
_FUTURE = re.compile(r"^from __future__ import [\w, ]+", re.MULTILINE)


def prefix(language: CodeLanguage) -> str:
    """Of the names `edit`, `on` and `tick`."""
    return "dolbot.Meter." if language == "java" else "dolbot_"


def with_meter(source: Source) -> Instrumented:
    text, language = source.text, source.language
    if language == "python":
        return with_python_prelude(source, f"exec({_DRIVERS['meter.py']!r})")
    if language == "java":
        text = re.sub(r"\bSystem\s*\.\s*exit\b", "dolbot.Meter.exit", text)
        flags = [
            "-Xmaxerrs",
            "9999",
            "-XDshould-stop.ifError=FLOW",
            "-nowarn",
        ]  # all errors at once
        flags += ["-XDstringConcat=inline", "{folder}/Meter.java"]
        beside = [("Meter.java", _DRIVERS["Meter.java"])]
    elif language == "javascript":
        text = after_script(_DRIVERS["meter.cjs"], text)
        flags, beside = [], []
    else:
        text = after_c_names(_C_NAMES, text)
        flags = ["-Og", "-w", "-fno-diagnostics-show-caret", "{folder}/dolbot-meter.c"]
        beside = [("dolbot-meter.c", _DRIVERS["meter.c"])]
    return Instrumented(source._replace(text=text), flags, beside)


def with_ticks(source: Source) -> Instrumented:
    return with_meter(source._replace(text=splice(source.text, insert_ticks(source))))


def with_python_prelude(source: Source, statement: str) -> Instrumented:
    """Its lines move down by one."""
    first = "; ".join([*_FUTURE.findall(source.text), statement])
    return Instrumented(source._replace(text=f"{first}\n{_FUTURE.sub('', source.text)}"))


def after_script(script: str, text: str) -> str:
    """JavaScript, with its line numbers kept. The script's first line is a comment."""
    return " ".join(script.splitlines()[1:]) + re.sub("^#!", "//", text)


def after_c_names(names: str, text: str) -> str:
    """C or C++, with its line numbers kept."""
    first = "#include <bits/stdc++.h>\n" * ("bits/stdc++.h" in text)  # which is precompiled
    return f"{first}{names}\n#line 1\n{text}"


def insert_ticks(source: Source) -> Iterator[Splice]:
    """In each loop and function, to look at the clock. In other languages, a signal stops it."""
    if source.language not in ("java", "javascript"):
        return
    tick = f"{prefix(source.language)}tick();"
    for node in walk(parse(source.text, source.language), *LOOPS, *FUNCTIONS):
        body = node.child_by_field_name("body")
        if body and body.type in BLOCKS:
            yield Splice(body.start_byte + 1, body.start_byte + 1, tick)
        elif body and node.type in LOOPS and not body.has_error:
            yield Splice(body.start_byte, body.start_byte, "{" + tick)
            yield Splice(body.end_byte, body.end_byte, "}")


def arguments(seconds: float, site: int = 0, edit: int = 0) -> list[str]:
    return [str(site), str(edit), str(round(1000 * seconds))]


def reached_sites(run: Run) -> set[int]:
    return set(map(int, re.findall(r"@(\d+);", run.errors)))


def has_ended_well(run: Run) -> bool:
    """Java's exit is an exception here, so that it does not end a warm process."""
    return not run.failure or "dolbot-exit" in run.errors


def has_run_out(run: Run) -> bool:
    """Of its own time. A signal ends Python, and the others say so."""
    return run.status == -_SIGPROF or "dolbot-stop" in run.errors
