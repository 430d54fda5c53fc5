"""The one table of programming languages. To add a language, add its row."""

from typing import NamedTuple

CodeLanguage = str
"""An id in the table, which is also the tag of its code blocks. Empty where it is not known."""


class Extras(NamedTuple):
    """What Baekjoon adds to a statement's limits for a slower language."""

    time_factor: int = 1
    seconds: int = 0
    memory_factor: int = 1
    megabytes: int = 0


class HeadStart(NamedTuple):
    """Work that a compiler need do only once. In a command, {kept} is the folder that keeps it."""

    wanted_by: str
    """A pattern in the source."""
    file: tuple[str, str]
    """The name and text of what `make` starts from."""
    make: str
    flags: str
    """With which a build uses it."""


class Toolchain(NamedTuple):
    """In a command, {source} is the file, {folder} its folder and {main} its main class.

    {heap} and {stack} are megabytes, for a runtime that manages its own memory.
    """

    build: str
    run: str
    self_test: str
    """A program that prints one more than the digit on stdin."""
    extras: Extras = Extras()
    driver: str = ""
    """The file in `bot/checking/functions/drivers` that calls a function."""
    has_sanitizers: bool = False
    is_named_by_class: bool = False
    """Whether the source file must be called after its public class."""
    settings: str = ""
    """A path from the tool's folder to settings in /etc, which the sandbox then has to show."""

    head_start: HeadStart | None = None
    older: tuple[str, str] | None = None
    """A pattern in errors that only a newer standard gives, and the flag for the older one."""
    warm_driver: str = "warm.py"
    """The file in `bot/checking/warm/drivers` that runs a program again and again."""
    needs_own_process: str = r"\b(?:fork|popen|system) ?\("
    """A pattern in a source that could leave something behind for the next warm run."""

    @property
    def is_native(self) -> bool:
        return " " not in self.run

    @property
    def is_compiled(self) -> bool:
        return "{source}" not in self.run

    @property
    def manages_memory(self) -> bool:
        return "{heap}" in self.run


class LanguageSpec(NamedTuple):
    name: str
    endings: tuple[str, ...]
    """The usual one first."""
    aliases: tuple[str, ...] = ()
    """Other tags of code blocks, and names of interpreters."""
    signs: tuple[str, ...] = ()
    """Patterns in its lines, without their comments, strings and indents. Each is one vote."""
    hallmark: str = ""
    """A pattern that outvotes all signs."""
    extends: CodeLanguage = ""
    """A language whose programs pass for this one's."""
    toolchain: Toolchain | None = None
    """None for a language that is only highlighted."""
    is_taught: bool = False
    """Whether every problem of ours has programs in it."""


# Templates read from a file of their own unless ONLINE_JUDGE is defined.
_GCC = "-O2 -DONLINE_JUDGE"
_TO_PROGRAM = "-o {folder}/program {source}"
_GXX = f"g++ -std=gnu++20 {_GCC}"
# Left alone, a JVM sizes its heap and its threads by the whole machine.
_JVM = "-Xmx{heap}m -XX:+UseSerialGC -XX:ActiveProcessorCount=1 -XX:-UsePerfData"
_JAVAC = f"javac {_JVM.replace('-X', '-J-X')} -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none"

CODE_LANGUAGES: dict[CodeLanguage, LanguageSpec] = {
    "python": LanguageSpec(
        "Python",
        ("py",),
        aliases=("python3", "py3", "pypy", "pypy3"),
        signs=(
            r"^(?:def \w+ ?\(.*|(?:if|elif|while|for|class) .*|else|try):$",
            r"^(?:import [\w., ]+|from [\w.]+ import [\w*(].*)$",
            r"(?<![\w.])(?:print|input)\([^;]*$",
            r"\bsys\.std(?:in|out)\b",
        ),
        toolchain=Toolchain(
            build="python3 -I -m py_compile {source}",
            run="python3 -X utf8 {source}",
            self_test="print(int(input()) + 1)",
            extras=Extras(3, 2, 2, 32),
            needs_own_process=r"\b(?:fork|popen|system|subprocess|multiprocessing)\b",
            driver="call.py",
        ),
        is_taught=True,
    ),
    "c": LanguageSpec(
        "C",
        ("c",),
        signs=(r"^# ?include\b", r"^(?:int|signed) main ?\("),
        toolchain=Toolchain(
            # GCC 14 made errors of these, which a judge with an older one accepts.
            build=f"gcc {_GCC} {_TO_PROGRAM} -lm -Wno-error=implicit-function-declaration"
            " -Wno-error=implicit-int -Wno-error=incompatible-pointer-types"
            " -Wno-error=int-conversion",
            run="{folder}/program",
            self_test="#include <stdio.h>\nint main() { putchar(getchar() + 1); }",
            has_sanitizers=True,
        ),
    ),
    "cpp": LanguageSpec(
        "C++",
        ("cpp", "cc", "cxx", "c++"),
        signs=(
            r"^# ?include ?<(?:\w+|bits/.*)>",
            r"\busing namespace\b|\bstd::|\bcin ?>>|\bcout ?<<|\btemplate ?<|\bvector<|^public:",
        ),
        extends="c",
        toolchain=Toolchain(
            build=f"{_GXX} {_TO_PROGRAM}",
            head_start=HeadStart(
                r"bits/stdc\+\+\.h",
                ("bits/stdc++.h", "#include_next <bits/stdc++.h>\n"),
                f"{_GXX} -x c++-header {{kept}}/bits/stdc++.h",
                "-I{kept}",
            ),
            run="{folder}/program",
            self_test="#include <cstdio>\nint main() { putchar(getchar() + 1); }",
            older=(r"no match for .operator>>.*char\*", "-std=gnu++17"),  # as for cin >> s + 1
            driver="call.cpp",
            has_sanitizers=True,
        ),
        is_taught=True,
    ),
    "java": LanguageSpec(
        "Java",
        ("java",),
        signs=(
            r"^import (?:static )?javax?\.",
            r"\bstatic void main ?\(|^(?:public|private) [\w<>\[\], ]+ \w+ ?\(",
            r"\bSystem\.(?:out|in)\b",
        ),
        toolchain=Toolchain(
            build=f"{_JAVAC} -d {{folder}} {{source}}",
            head_start=HeadStart(
                "",
                (
                    "A.java",
                    "import java.util.*; class A { int f(List<int[]> a) { a.sort((x, y) -> x[0]);"
                    ' for (int[] x : a) switch ("" + x) { default: } return 0; } }',
                ),
                f"{_JAVAC} -J-XX:ArchiveClassesAtExit={{kept}}/javac.jsa {{kept}}/A.java",
                "-J-XX:SharedArchiveFile={kept}/javac.jsa",
            ),
            warm_driver="Warm.java",
            needs_own_process=r"\b(?:Runtime|ProcessBuilder|Files|FileWriter|RandomAccessFile)\b"
            r'|\bset(?:Propert|Default)|(?:OutputStream|Print\w+)\( ?(?:"|new File\()',
            # NewRatio lets one array fill 15/16 of the heap. Without the last two options, an
            # endless recursion would run out of memory, or push its error's name out of sight.
            run=f"java {_JVM} -Xms{{heap}}m -Xss{{stack}}m -XX:NewRatio=15 -Dfile.encoding=UTF-8"
            " -XX:StackReservedPages=0 -XX:MaxJavaStackTraceDepth=30 -cp {folder} {main}",
            self_test="class Main { public static void main(String[] a) throws Exception {"
            " System.out.print((char) (System.in.read() + 1)); } }",
            extras=Extras(2, 1, 2, 16),
            driver="Call.java",
            is_named_by_class=True,
            settings="../conf/security/java.security",
        ),
        is_taught=True,
    ),
    "javascript": LanguageSpec(
        "JavaScript",
        ("js", "mjs", "cjs"),
        aliases=("node", "nodejs"),
        signs=(
            r"\bconsole\.log\b|\brequire ?\(|\bprocess\.std(?:in|out)\b|\breadFileSync\b",
            r"^(?:const|let) \w+ ?=|^function \w+ ?\(|^var \w+ ?= ?function\b",
        ),
        toolchain=Toolchain(
            build="node --check {source}",
            run="node --stack-size=65536 --max-old-space-size={heap} {source}",
            self_test="console.log(+require('fs').readFileSync('dev/stdin') + 1)",
            extras=Extras(3, 2, 2),
            warm_driver="warm.cjs",
            needs_own_process=r"\bprocess\.(?:on|once|chdir)\b|child_process|worker_threads"
            r"|\b(?:write|append)File|(?m:^import )",
            driver="call.cjs",
        ),
    ),
    "csharp": LanguageSpec("C#", ("cs",), aliases=("c#",), hallmark=r"^using System\b"),
    "go": LanguageSpec("Go", ("go",), hallmark=r"^package main$|^func main ?\("),
    "kotlin": LanguageSpec("Kotlin", ("kt",), hallmark=r"^(?:private )?fun \w+ ?\("),
    "ruby": LanguageSpec("Ruby", ("rb",)),
    "rust": LanguageSpec("Rust", ("rs",), hallmark=r"^(?:pub )?fn \w+ ?\("),
    "sql": LanguageSpec("SQL", ("sql",)),
    "swift": LanguageSpec("Swift", ("swift",), hallmark=r"^import Foundation\b|^func \w+ ?\(_"),
    "typescript": LanguageSpec("TypeScript", ("ts",)),
}

TOOLCHAINS = {code: spec.toolchain for code, spec in CODE_LANGUAGES.items() if spec.toolchain}
TAUGHT_LANGUAGES = {code: spec.name for code, spec in CODE_LANGUAGES.items() if spec.is_taught}
"""Each id with its name."""


def language_named(name: str) -> CodeLanguage:
    """By a file's name, a code block's tag or an interpreter's name."""
    word = name.strip().lower().rpartition(".")[2]
    for code, spec in CODE_LANGUAGES.items():
        if word in (code, *spec.endings, *spec.aliases):
            return code
    return ""


def file_name(stem: str, code: CodeLanguage) -> str:
    return f"{stem}.{CODE_LANGUAGES[code].endings[0] if code in CODE_LANGUAGES else 'txt'}"
