"""From code to a report, through the real runner."""

import io
import zipfile
import zlib

import pytest

from bot.i18n import Refusal
from bot.languages import TOOLCHAINS
from bot.runner.client import Runner
from bot.runner.protocol import MOST_TESTS_BYTES, MOST_TEXT, Check, Underway
from bot.source_code import Code
from bot.suites import Test
from bot.teaching import programs
from bot.verdicts import CheckResult
from tests.runner.asking import DOUBLING, checked, printed, ran, unpacked
from tests.runner.service import ROOT, started_runner

RIGHT = Code("python", "print(2 * int(input()))")
WRONG_FROM_7 = "n = int(input()); print(2 * n + (7 <= n < 100))"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


async def test_it_has_every_language(runner):
    assert (await runner.greeting()).languages == tuple(TOOLCHAINS)


async def test_a_known_mistake_is_named_in_korean(runner):
    events, code = [], Code("python", (ROOT / "examples" / "winrate.py").read_text("utf-8"))
    report = await runner.ask("a", Check(code, "winrate", "ko"), CheckResult, events.append)
    assert (report.verdict, report.mistakes) == ("wrong_answer", ("float-formula",))
    assert (report.input, report.expected, report.actual) == ("50 29\n", "2", "0")
    assert report.headline == "**틀렸어요.**" and "부동소수점" in report.findings[0]
    assert events[0] == Underway("컴파일 중") and len(events) > 2


async def test_our_own_program_passes_and_is_not_called_correct(runner):
    source = "\n".join(programs.program("stone", "python"))
    report = await checked(runner, source, against="stone")
    assert report.verdict == "passed" and report.tried > 100
    assert "not a proof" in report.findings[-1]


async def test_the_sanitizers_name_a_line_of_c(runner):
    source = '#include <stdio.h>\nint a[2], n;\nint main() { scanf("%d", &n);\nputchar(a[n + 1]); }'
    report = await checked(runner, source, "c")
    assert report.test == "small"
    assert "line 4" in report.findings[0] and "out of bounds" in report.findings[0]


async def test_javas_endless_recursion_is_named_and_not_taken_for_lack_of_memory(runner):
    source = "package a;\npublic class B { public static void main(String[] c) {\nmain(c); } }"
    output = await ran(runner, source, "java")
    assert "**StackOverflowError** at line 3" in output.findings[0]


async def test_a_signal_is_named(runner):
    assert "SIGABRT" in (await ran(runner, "import os; os.abort()")).headline


@pytest.mark.parametrize(
    "code",
    [
        Code("python", "n = 0\nwhile True: n += 1"),
        Code("c", "int main() { volatile int n = 0;\nwhile (1) n = 1; }"),
        Code("javascript", "let n = 0\nwhile (true) n += 1"),
        Code("java", "class A { public static void main(String[] a) {\nwhile (true) {} } }"),
    ],
)
async def test_the_profiler_finds_an_endless_loop(runner, code):
    report = await checked(runner, code.text, code.language, tests=DOUBLING[:1], seconds=0.1)
    assert "• line 2" in report.findings[0]


async def test_what_does_not_compile_shows_no_path(runner):
    report = await checked(runner, "print(")
    assert report.verdict == "compile_error" and 'File "Main.py", line 1' in report.errors


async def test_what_stops_before_reading_is_told_apart(runner):
    report = await checked(runner, "import no_such_module", against="stone")
    assert report.verdict == "not_started" and "no_such_module" in report.errors


async def test_a_trusted_program_finds_what_the_tests_miss(runner):
    assert (await checked(runner, WRONG_FROM_7)).verdict == "passed"
    found = await checked(runner, WRONG_FROM_7, trusted=RIGHT, shape="N=1..9")
    assert (found.input, found.expected, found.actual, found.test) == ("7\n", "14", "15", None)


@pytest.mark.parametrize(
    ("tests", "cause"),
    [
        ({"trusted": RIGHT, "generator": Code("python", "exit(3)")}, "generator failed"),
        ({"trusted": Code("python", "("), "shape": "N=1..9"}, "Trusted.py does not compile"),
        ({"trusted": RIGHT, "shape": "N="}, "N="),
    ],
)
async def test_a_setters_fault_is_not_the_members(runner, tests, cause):
    report = await checked(runner, RIGHT.text, tests=(), **tests)
    assert report.verdict == "bad_tests" and cause in report.findings[0]


async def test_outputs_that_are_cut_show_where_they_part(runner):
    test = Test("", "", "a\n" * MOST_TEXT + "b")
    report = await checked(runner, f"print('a\\n' * {MOST_TEXT} + 'c')", tests=(test,))
    assert report.difference == (MOST_TEXT + 1, "b", "c") and len(report.actual) == MOST_TEXT


JAVA = "class Main { public static void main(String[] a) throws Exception { %s } }"
AS_ON_A_JUDGE = {
    "a large array": ("java", JAVA % "System.out.print(new byte[129 << 20].length >> 27);"),
    "threads": (
        "java",
        JAVA % "for (int i = 0; i < 8; i++) new Thread(() -> { try { Thread.sleep(200); }"
        " catch (Exception e) {} }).start(); System.out.print(1);",
    ),
    "a raised stack": (
        "python",
        "from resource import *\n"
        "setrlimit(RLIMIT_STACK, getrlimit(RLIMIT_STACK)[1:] * 2)\nprint(1)",
    ),
    "an array barely touched": (
        "c",
        "volatile int a[20001][20001]; int main() { a[9][9] = '1'; putchar(a[9][9]); }",
    ),
    "./dev/stdin": ("javascript", "console.log(+require('fs').readFileSync('./dev/stdin'))"),
}


@pytest.mark.parametrize("name", AS_ON_A_JUDGE)
async def test_what_a_judge_allows_runs(runner, name):
    language, source = AS_ON_A_JUDGE[name]
    assert await printed(runner, source, language=language, text="1") == ["1"]


async def test_where_the_host_has_less_than_the_judge_the_input_is_undecided():
    source = "n = int(input())\nheld = b'x' * (400 << 20) if n == 1 else 0\nprint(2 * n + %d)"
    small = "from bot.runner.service import startup; startup._megabytes_for_a_job = lambda: 288"
    with started_runner(small) as (path, _process):
        right = await checked(Runner(path), source % 0, megabytes=512)
        wrong = await checked(Runner(path), source % 1, megabytes=512)
        greedy = await checked(Runner(path), source % 0, megabytes=256)
    assert (right.verdict, right.test, right.tried) == ("undecided", "small", 2)
    assert (wrong.verdict, wrong.test) == ("wrong_answer", "large")
    assert greedy.verdict == "out_of_memory"


async def test_a_zip_gives_its_tests_and_rules(runner):
    flags = "output_validator_flags: float_tolerance 0.1"
    files = {
        "1.in": "1\n".encode("utf-16"),
        "1.ans": "정답입니다".encode("cp949"),
        "testdata.yaml": flags,
    }
    [test] = (await unpacked(runner, zipped(files))).tests
    assert (test.input, test.output, test.comparison.tolerance) == ("1\n", "정답입니다", 0.1)


@pytest.mark.parametrize(
    ("archive", "cause"),
    [
        (b"text", "zip file"),
        (zipped({"1.in": bytes(MOST_TESTS_BYTES), "1.out": "1"}), "8 MB"),
        (zipped({f"{n}.{end}": "" for n in range(201) for end in ("in", "out")}), "200 tests"),
    ],
    ids=["no zip", "large", "many"],
)
async def test_a_bad_zip_is_refused(runner, archive, cause):
    with pytest.raises(Refusal, match=cause):
        await unpacked(runner, archive)


async def test_a_zip_that_understates_its_size_is_refused(runner):
    packer = zlib.compressobj(wbits=-15)
    megabyte = packer.compress(bytes(1 << 20)) + packer.flush(zlib.Z_FULL_FLUSH)
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("1.in", megabyte * 200)
        entry = archive.getinfo("1.in")
        entry.compress_type, entry.file_size = zipfile.ZIP_DEFLATED, 1
    with pytest.raises(Refusal, match="damaged"):
        await unpacked(runner, buffer.getvalue())


async def test_the_largest_zip_fits_in_that_memory(runner):
    text = "😀" + "1\n" * (MOST_TESTS_BYTES // 2 - 9)
    tests = await unpacked(runner, zipped({"1.in": text, "1.out": "1"}))
    assert tests.tests[0].input == text
