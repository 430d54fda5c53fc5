"""Each kind of evidence, and that it says no more than it saw."""

import re
import shutil
from dataclasses import dataclass
from itertools import combinations, islice, pairwise
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from bot.checking import inputs
from bot.checking.checkable import Checkable
from bot.checking.diagnosis.errors import meaning_of
from bot.checking.diagnosis.growth import growth
from bot.checking.diagnosis.hotspots import taking_memory, taking_time
from bot.checking.diagnosis.outputs import telling_value, wrong_form, wrong_values
from bot.checking.diagnosis.partial_match import one_of_several
from bot.checking.diagnosis.profiles import profile
from bot.checking.diagnosis.timings import warnings
from bot.checking.diagnosis.traits import nearest_pass, separating_trait
from bot.checking.diagnosis.unset import unset_variable
from bot.checking.engine import CheckRequest, check
from bot.checking.executors import built
from bot.checking.inputs import Seeded
from bot.checking.limits import allowance
from bot.checking.program import Program, Run
from bot.checking.search import Progress
from bot.checking.source_files import Source
from bot.checking.subject import Subject
from bot.checking.suspects import Suspect
from bot.checking.trials import Trial
from bot.languages import language_named
from bot.problems import problems
from bot.problems.cleaner.solve import walled
from bot.suites import Suite, Test
from bot.verdicts import Verdict
from tests.checking.programs import python
from tests.checking.test_command import dolbot

FLAWED = Path(__file__).parent / "flawed"
FAULTY = Path(__file__).parent / "faulty"
STOPPED = Run(Verdict.TIMED_OUT, 0, "", "", 5, 5, True)


def flawed(name, folder):
    return shutil.copy(FLAWED / f"{name}.py.txt", folder / "main.py")


def source_at(path):
    return Source(path.name, path.read_text(), language_named(path.name))


def result_of(path, text, expected):
    request = CheckRequest(source_at(path), "en", suite=Suite([Test("", text, expected)]))
    return list(check(request, Progress()))[-1]


def trial_of(problem, given, text, expected, run):
    verdict = run.failure or (Verdict.PASSED if run.output == expected else Verdict.WRONG)
    checkable = problem and Checkable.from_lesson(problem)
    return Trial(checkable, given, Test("", text, expected), run, verdict)


def warnings_for(problem, code, text, run):
    program = Program((), 5, source=Source("main.py", code, "python"))
    trials = SimpleNamespace(
        problem=Checkable.from_lesson(problem),
        program=program,
        subject=Subject(program.source, allowance(problem.judge.limits, "python")),
        allowed=allowance(problem.judge.limits, "python"),
        done=[trial_of(problem, None, text, run.output, run)],
        undecided=[],
    )
    return said(*warnings(trials))


def said(*messages):
    return " ".join(message.text("en") for message in messages if message)


def watched(name, code, text="", seconds=0.5, explain=taking_time):
    language = language_named(name)
    if (tool := TOOLS.get(Path(name).suffix)) and not shutil.which(tool):
        pytest.skip(f"needs {tool}")
    allowed = allowance(None, language)._replace(megabytes=200)
    seen = profile(Subject(Source(name, code, language), allowed), text, seconds)
    return said(explain(seen, text))


def printing(output, seconds=0.01, memory=0):
    return Run(None, 0, output, "", seconds, 5, True, memory)


def outcome(expected, actual):
    return trial_of(None, None, "", expected, printing(actual))


def imagined(name, output):
    """The results of a program that prints `output(given, right answer)`."""
    problem = problems()[name]
    givens = dict.fromkeys([*inputs.chosen(problem), *islice(inputs.randoms(problem, 0, 0.4), 150)])
    answers = ((given, problem.answer(given)) for given in givens)
    judge = problem.judge
    tried = [
        trial_of(problem, g, judge.write(g), a, printing(str(output(g, a)))) for g, a in answers
    ]
    return min((t for t in tried if t.failed), key=lambda trial: len(trial.text)), tried


@pytest.mark.parametrize(
    ("name", "causes"),
    [
        ("cables-zero-and-strict", ["ZeroDivisionError at line 7", "Starting the search at 0"]),
        ("chase-bits-of-gap", ["only the gap between N and K"]),
        ("chase-debug-prints", ["comes after other output"]),
        ("josephus-two-lines", ["line 2: n = int(input())", "several values as one number"]),
        ("lis-greedy-each-start", ["taking each number that beats"]),
        ("makeone-presets-zero", ["IndexError at line 4", "N ≤ 2"]),
        ("nextgreater-one-hop", ["neither the next number nor", "and passes"]),
    ],
)
def test_a_flaw_that_no_model_matches_gets_its_cause(name, causes, tmp_path):
    report = dolbot("check", name.split("-")[0], str(flawed(name, tmp_path))).stdout
    assert all(cause in " ".join(report.split()) for cause in causes), report
    assert "Likely mistake" not in report and "dolbot-" not in report


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("11659_square-table.py", "memory was growing at line"),
        ("1654_accumulate-overflow.cpp", "does not fit its type"),
        ("2178_every-path.java", "exponential"),
        ("1753_zero-means-unseen.py", "values that should be 0"),
        ("2252_gives-up-with-minus-one.py", "it gives up where"),
    ],
)
def test_exhaustion_overflow_and_telling_outputs_get_their_cause(name, cause):
    path = FAULTY / name
    if path.suffix in TOOLS and not shutil.which(TOOLS[path.suffix]):
        pytest.skip(f"needs {TOOLS[path.suffix]}")
    limit = "20" if "memory" in cause else "1"  # filling the memory can take a busy machine long
    report = dolbot("check", name.split("_")[0], "--timeout", limit, str(path)).stdout
    assert cause in " ".join(report.split()), report


def test_a_whole_power_is_not_taken_for_many_multiplications(tmp_path):
    path = flawed("modpow-power-operator", tmp_path)
    report = dolbot("check", "modpow", "--timeout", "0.3", str(path)).stdout
    report = " ".join(report.split())
    assert "whole = base**times" in report and "grows huge" in report
    assert "0.3 s and 288 MB" in report and "Our Python" in report
    assert "B multiplications" not in report


def test_a_search_down_a_long_path_meets_pythons_limit(tmp_path):
    judge = problems()["components"].judge
    text = judge.write(problems()["components"].input(1000, tuple(pairwise(range(1, 1001)))))
    remarks = " ".join(
        result_of(flawed("components-recursion-limit", tmp_path), text, "1").findings
    )
    assert "**RecursionError** at line 1" in remarks and "setrecursionlimit" in remarks


def test_a_queue_full_of_repeats_is_seen(tmp_path):
    edges = [f"{u} {v}" for u, v in combinations(range(1, 601), 2)]
    code = flawed("components-marks-on-pop", tmp_path).read_text()
    remark = watched("main.py", code, "\n".join([f"600 {len(edges)}", *edges]), 1.5)
    assert "The queue `todo`" in remark and "when it joins" in remark


@pytest.mark.parametrize(
    ("first_line", "is_warned"), [("", True), ("input = open(0).readline", False)]
)
def test_reading_many_lines_with_input_gets_a_warning(first_line, is_warned):
    problem = problems()["components"]
    text = "1000 200000\n" + "1 2\n" * 200_000
    code = first_line + "\n" + (FLAWED / "components-slow-input.py.txt").read_text()
    remarks = warnings_for(problem, code, text, printing("999"))
    assert ("200,001 lines with `input()`" in remarks) == is_warned == bool(remarks)


@pytest.mark.parametrize(("seconds", "warning"), [(4, "may time out"), (1, "")])
def test_a_right_program_is_warned_only_near_its_languages_limit(seconds, warning):
    remarks = warnings_for(problems()["stone"], "", "3\n", printing("SK", seconds))
    assert warning in remarks and bool(remarks) == bool(warning)


@pytest.mark.parametrize(
    ("times", "is_told"),
    [
        ({200: 0.11, 400: 1.01}, True),
        ({200: 0.11, 400: 0.21}, False),
        ({200: 0.11, 400: 0.31}, False),  # the run that was stopped belies that rate
    ],
)
def test_growth_is_told_only_where_it_is_steep_and_steady(times, is_told):
    problem = problems()["lis"]

    @dataclass
    class Timed:
        timeout: float = 5
        run_warm: None = None

        def run(self, text, _most):
            return printing("", times.get(int(text.split()[0]), 0.01))

    failure = trial_of(problem, problem.input((1,) * 800), "", "", STOPPED)
    remark = said(growth(Timed(), failure, 0.01).remark)
    assert ("400 took" in remark and "about 10 times" in remark) == bool(remark) == is_told


_SUMS = "long f(int n) {\nlong t = 0;\nfor (int j = 0; j < n; j++) t += j % 7;\nreturn t; }"
_CALLS = "long t = 0;\nfor (int i = 0; i < 1000000; i++)\nif (i >= 0) t += f(50000); else t--;"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.c", f"{_SUMS}\nint main() {{ {_CALLS} return t; }}"),
        ("a.cpp", f"{_SUMS}\nint main() {{ {_CALLS} return t; }}"),
        (
            "Main.java",
            f"class Main {{ static {_SUMS}\npublic static void main(String[] a) {{ {_CALLS} }} }}",
        ),
        (
            "a.js",
            f"{_SUMS}\n{_CALLS}".replace("long f(int", "function f(")
            .replace("long", "let")
            .replace("int", "let"),
        ),
        (
            "a.py",
            "def f(n):\n t = 0\n for j in range(n):\n  t += j\n\nfor i in range(10**6): f(50000)",
        ),
    ],
)
def test_the_loops_and_calls_that_multiply_are_counted(name, code):
    outer, call, inner = watched(name, code, seconds=0.8).splitlines()[1:]
    assert "line 6" in outer and "line 1" in call and call.endswith("calls") and "line 3" in inner
    assert re.search(r"turns, (50|4\d),000 for each", inner)


@pytest.mark.parametrize(
    ("line", "cause"),
    [("t += same(i) + b.get(i);", "`get` there"), ('s += same(i) + " ";', "StringBuilder")],
)
def test_a_library_call_is_named_at_its_own_line(line, cause):
    body = f"""List<Integer> b = new LinkedList<>(Collections.nCopies(400000, 1));
String s = ""; long t = 0; for (int i = 0; i < 400000; i++) {{
{line}
t++; }}"""
    code = "import java.util.*;" + JAVA_MAIN % (body, "static int same(int i) { return i; }")
    remark = watched("Main.java", code, seconds=1)
    assert "line 5" in remark and cause in remark


def test_a_slow_table_is_not_taken_for_trying_every_selection():
    problem = problems()["knapsack"]
    (mistake,) = (each for each in problem.mistakes if each.id == "every-selection")
    answer = problem.answer(mistake.example)
    passed = trial_of(problem, mistake.example, "", answer, printing(answer))
    assert Suspect(problem, mistake, [mistake.example]).is_refuted([passed])


JAVA_MAIN = "public class Main {\npublic static void main(String[] a) {\n%s\n}\n%s\n}"
CRASHES = {
    "eof.py": ("input()\ninput()", "line 2", "read more than"),
    "library.py": ("import statistics\nstatistics.mean([])", "StatisticsError** at line 2", ""),
    "Deep.java": (JAVA_MAIN % ("f();", "static void f() { f(); }"), "line 5", "too deep"),
    "Int.java": (
        JAVA_MAIN % ("new java.util.Scanner(System.in).nextInt();", ""),
        "line 3",
        "large",
    ),
    "missing.js": ("const a = [];\nconsole.log(a[1][0]);", "line 2", "not there"),
    "overflow.c": (
        '#include <stdio.h>\nint main() { long long n; scanf("%lld", &n); int a = n / 9;\n'
        'printf("%d", a * a); }',
        "line 3",
        "does not fit its type",
    ),
    "index.cpp": (
        "#include <vector>\nint main() { std::vector<int> v(3);\nv[3] = 1; }",
        "line 3",
        "index is outside",
    ),
}
TOOLS = {".java": "javac", ".js": "node", ".c": "gcc", ".cpp": "g++"}


@pytest.mark.parametrize("name", CRASHES)
def test_a_fault_gets_its_line_and_its_meaning(name, tmp_path):
    code, line, meaning = CRASHES[name]
    (path := tmp_path / name).write_text(code)
    if path.suffix in TOOLS and not shutil.which(TOOLS[path.suffix]):
        pytest.skip(f"needs {TOOLS[path.suffix]}")
    remarks = " ".join(result_of(path, "9000000000\n", "1").findings)
    assert line in remarks and meaning in remarks


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("f.py", "def solution(n):\n  return [][n]"),
        ("f.js", "function solution(n) {\n  return [][n].x; }"),
        ("F.java", "class Solution { int solution(int n) {\n  return (new int[0])[n]; } }"),
    ],
    ids=["Python", "JavaScript", "Java"],
)
def test_a_functions_traceback_shows_only_the_learners_code(name, code, tmp_path):
    (path := tmp_path / name).write_text(code)
    if path.suffix in TOOLS and not shutil.which(TOOLS[path.suffix]):
        pytest.skip(f"needs {TOOLS[path.suffix]}")
    report = dolbot(
        "check", "--function", "solution", "--tests", "-", str(path), stdin="1\t2"
    ).stdout
    assert "at line 2: return" in report
    assert not any(ours in report.lower() for ours in ("dolbot", "reflect", "node:")), report


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_c_that_a_judges_older_gcc_only_warns_of_is_built(tmp_path):
    (path := tmp_path / "main.c").write_text(
        "#include <stdio.h>\n#include <stdlib.h>\n"
        "int order(int *a, int *b) { return *a - *b; }\n"
        'main() { int none = NULL, a[] = {strlen("ab"), none};\n'
        'qsort(a, 2, sizeof *a, order); printf("%d %d", a[0], a[1]); }'
    )
    assert result_of(path, "", "0 2").verdict is Verdict.PASSED


def test_a_pattern_is_found_across_a_folder_of_tests(tmp_path):
    for n in range(6):
        (tmp_path / f"{n}.in").write_text(f"{n}\n")
        (tmp_path / f"{n}.out").write_text(f"{2 * n}\n")
    (path := tmp_path / "main.c").write_text(
        '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d", 2 * n + 1); }'
    )
    if not shutil.which("gcc"):
        pytest.skip("needs gcc")
    report = dolbot("check", "--tests", str(tmp_path), str(path)).stdout
    assert "is 1 too high" in report and "run-time checks" not in report


@pytest.mark.parametrize(
    ("expected", "actual", "remark"),
    [
        ("1 2", "1\n2", "line breaks"),
        ("SK", "sk", "case"),
        ("3", "3.0", "written another way"),
        ("<1, 2>", "[1, 2]", "brackets"),
        ("4", "Enter N: 4", "after other output"),
        ("4", "4\ndone", "extra lines"),
        ("4", "", "nothing"),
        ("4", "14", ""),
        ("4", "-4", ""),
        ("2 -1", "3 2 -1", ""),
    ],
)
def test_a_wrong_form_is_named(expected, actual, remark):
    found = said(wrong_form(outcome(expected, actual), []))
    assert remark in found and bool(found) == bool(remark)


def test_reading_on_after_the_answer_is_not_blamed_on_a_count(tmp_path):
    (path := tmp_path / "main.py").write_text("print(input())\nprint(input())")
    assert "then tried to read more" in " ".join(result_of(path, "1\n", "1").findings)
    assert "which count" in " ".join(result_of(path, "1\n", "2").findings)


@pytest.mark.parametrize(
    ("body", "is_told"),
    [
        ("long long n, sum; cin >> n; while (n--) sum += n; cout << sum;", True),
        ("int sum[26]; sum[0]++;", True),
        ("int sum = 0; sum++;", False),
        ("static int sum; sum++;", False),
        ("int sum; cin >> sum; sum--;", False),
        ("int sum[9]; memset(sum, 0, 36); sum[0]++;", False),
        ("int sum; for (int i = 0; i < 9; i++) if (i) sum++; else sum = 0;", False),
        ("string sum; sum += 'a';", False),
    ],
)
def test_a_variable_with_no_starting_value_is_named(body, is_told):
    remark = said(unset_variable(Source("a.cpp", f"int main() {{\n{body} }}", "cpp")))
    assert ("`sum` is never given" in remark and "line 2" in remark) == bool(remark) == is_told


@pytest.mark.parametrize(
    ("code", "is_search"),
    [
        ("q = [1]\nwhile q:\n  q.append(bytes(99)); q.append([1] * 20); q.pop()", True),
        ("import itertools\nn = 12\nrows = list(itertools.permutations(range(n)))\nn = 0", False),
    ],
)
def test_the_line_that_fills_the_memory_is_named(code, is_search):
    remark = watched("main.py", code, seconds=20, explain=taking_memory)
    assert "growing at** line 3" in remark and ("takes from `q`" in remark) == is_search


def test_a_wrong_form_does_not_hide_wrong_values():
    tried = [outcome("1", "1.0"), outcome("2", "5.0")]
    assert "does not explain 1" in said(wrong_form(tried[0], tried))
    tried.append(trial_of(None, None, "2\n3 4\n", "7", printing("12.0")))
    assert "`2 / 3 4`, whose answer is `7`" in said(wrong_form(tried[0], tried[::2]))


@pytest.mark.parametrize(
    ("misses", "remark"),
    [
        ([1] * 5, "1 too high"),
        ([-2] * 5, "2 too low"),
        ([1] * 4, ""),
        ([1, 2] * 4 + [-1] + [0] * 9, ""),
        ([1, -2] * 5, ""),
    ],
)
def test_a_side_is_named_only_when_enough_misses_all_agree(misses, remark):
    tried = [outcome(str(10 * n), str(10 * n + miss)) for n, miss in enumerate(misses)]
    found = said(wrong_values(tried))
    assert remark in found and bool(found) == bool(remark)


def test_a_trait_comes_from_the_shape_for_free():
    failure, tried = imagined("tournament", lambda draw, right: 0 if draw.a > draw.b else right)
    assert "A > B" in said(separating_trait(failure, tried))


@pytest.mark.parametrize("name", ["lis", "meetings", "tournament", "winrate", "stone", "cables"])
def test_failures_at_random_get_no_trait_and_no_mistake(name):
    rng = Random(1)
    failure, tried = imagined(name, lambda given, right: right if rng.random() > 0.3 else 0)
    assert separating_trait(failure, tried) is None
    assert one_of_several(problems()[name], failure, tried) is None


@pytest.mark.parametrize("problem", problems().values(), ids=list(problems()))
def test_each_declared_trait_holds_for_some_inputs_and_not_others(problem):
    givens = [*inputs.chosen(problem), *islice(inputs.randoms(problem, 0), 60)]
    for trait in problem.judge.traits:
        assert {trait.holds(given) for given in givens} == {True, False}, trait.name.template


def test_a_pass_on_another_grid_does_not_differ_in_one_number():
    problem = problems()["cleaner"]

    def tried(floor, facing, output):
        given = walled(floor, 1, 1, facing)
        return trial_of(problem, given, problem.judge.write(given), "1", printing(output))

    failure = tried("00 00", 1, "0")
    assert nearest_pass(failure, [tried("00", 0, "1")]) is None
    assert nearest_pass(failure, [tried("00 00", 0, "1")])


@pytest.mark.parametrize(
    ("failed_with", "failed_without", "is_named"), [(17, 1, False), (17, 0, True), (20, 1, True)]
)
def test_a_trait_that_is_neither_needed_nor_enough_is_not_named(
    failed_with, failed_without, is_named
):
    problem = problems()["chase"]

    def tried(n, k, fails):
        given = problem.input(n, k)
        return trial_of(problem, given, f"{n} {k}", "100", printing("0" if fails else "100"))

    starts = range(100, 500, 20)
    trials = [tried(n + n // 20, n - 50 - n // 20, i < failed_with) for i, n in enumerate(starts)]
    trials += [tried(n, n + 7, i < failed_without) for i, n in enumerate(starts)]
    assert bool(separating_trait(trials[0], trials)) == is_named


def test_a_number_that_the_failures_share_by_chance_is_not_named():
    problem = problems()["window"]

    def tried(first, target, fails):
        given = problem.input((first, *[1] * 9), target)
        output = printing("0" if fails else "100")
        return trial_of(problem, given, problem.judge.write(given), "100", output)

    trials = [tried(n, 5000, n < 8) for n in range(1, 19)]
    trials += [tried(1, 5000 + gap, False) for gap in range(-28, 29) if gap]
    assert separating_trait(trials[0], trials) is None


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        ("ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 2", "is negative"),
        ("ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2", "too short"),
        ("TypeError: 'map' object is not subscriptable", "list(map("),
    ],
)
def test_an_error_is_told_from_its_like(error, cause):
    assert cause in said(meaning_of(error))


@pytest.mark.parametrize(
    ("code", "is_said"), [("print(-1)", True), ("cout << -1;", True), ("print(a[-1]-1)", False)]
)
def test_only_a_written_minus_one_is_taken_for_giving_up(code, is_said):
    tried = [outcome(str(n), "-1") for n in range(40)]
    assert ("gave up" in said(telling_value(tried[0], tried, code))) == is_said


@pytest.mark.parametrize(
    ("kind", "guard", "is_named"),
    [("list", "x not in held", True), ("set", "x not in held", False), ("list", "x >= 0", False)],
)
def test_a_search_of_a_long_list_is_named_at_its_own_line(kind, guard, is_named):
    code = f"""held, found = {kind}(range(-50_000, 0)), []
for x in range(10**9):
    if {guard}:
        found.append(1)
    elif x < 0:
        print(x in held)
"""
    remark = watched("main.py", code, seconds=0.3)
    assert ("line 3" in remark and "`set`" in remark) if is_named else "`set`" not in remark


def test_a_loop_that_ends_in_branches_has_a_profile():
    code = """total = 0
for x in range(10**9):
    if x % 2:
        total += 1
    elif x % 3:
        total -= 1
"""
    assert "line 2" in watched("main.py", code)


def test_a_recursion_that_is_slow_from_huge_numbers_is_not_called_exponential(tmp_path):
    (path := tmp_path / "main.py").write_text("""def power(a, b):
    if b == 0:
        return 1
    half = power(a, b // 2)
    return half * half * (a if b % 2 else 1)
a, b, c = map(int, input().split())
print(power(a, b) % c)
""")
    report = dolbot("check", "modpow", "--timeout", "0.5", str(path)).stdout
    assert "digits" in report and "exponential" not in report


@pytest.mark.skipif(not shutil.which("javac"), reason="needs javac")
def test_java_starts_under_a_large_memory_limit():
    source = Source("Main.java", JAVA_MAIN % ("System.out.print(7);", ""), "java")
    with built(source, 20, 2064) as program:
        assert program.run("", 100).output == "7"


def test_a_generators_blank_line_is_an_input():
    generator = Program(python("print()"), 20)
    assert Checkable([]).write(Seeded(generator, 1), None).splitlines() == [""]


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_reading_into_a_pointer_builds_as_on_the_judge(tmp_path):
    code = "#include <iostream>\nchar s[9];\nint main() { std::cin >> s + 1; std::cout << s[1]; }"
    (path := tmp_path / "main.cpp").write_text(code)
    assert result_of(path, "ab\n", "a").verdict is Verdict.PASSED
