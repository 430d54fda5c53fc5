"""Recording in each language, and moving about what was recorded."""

import json
import zlib

import pytest
from click.testing import CliRunner
from rich.cells import cell_len

from bot.checking.source_files import NotBuilt
from bot.checking.tracing.clues import find_clues
from bot.cli import main
from bot.i18n import Refusal
from bot.traces import MOST_STEPS, navigation, overview, packed, pages, unpacked
from bot.traces.origins import find_mismatch, tell_origin, trail, wrong_step
from bot.traces.pictures import picture
from bot.traces.values import written
from tests.traces.recording import PROGRAMS, step_at, subject, sums, traced

IN_EACH = pytest.mark.parametrize("name", ["sums.py", "sums.js", "Sums.java", "sums.c", "sums.cpp"])


def last_values(trace):
    at = len(trace.steps) - 1
    return {name: written(trace.value(at, name)) for name in trace.steps[at].variables}


@IN_EACH
def test_a_step_has_its_lines_effect(name):
    trace = sums(name)
    assert (trace.output, trace.ending) == ("sum\n4\n", "finished")
    assert "total = 0 → 4" in pages.changes(trace, step_at(trace, "total +=", -1))
    assert [*pages.changes(trace, step_at(trace, "grid[1][i]", -1))] == ["grid[1][2] = 0 → 4"]
    tests = [step.kind for step in trace.steps if "i ==" in trace.lines[step.line - 1]]
    assert [kind for kind in tests if kind != "line"] == ["false", "true", "false"]
    assert unpacked(packed(trace)) == trace


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("sums.py", {"queue": "queue[0, 2]", "heap": "heap[-2, 0]", "seen": "{0: 0, 2: 2}"}),
        ("sums.js", {"queue": "[0, 2]", "seen": "{0: 0, 2: 2}"}),
        ("Sums.java", {"queue": "queue[0, 2]", "heap": "heap[-2, 0]", "spot": "Spot(x=7)"}),
        ("sums.c", {"queue": "[0, 2]", "word": '"sum"', "spot": "Spot(x=7)", "wild": "?"}),
        ("sums.cpp", {"queue": "queue[0, 2]", "heap": "heap[-2, 0]", "spot": "Spot(x=7)"}),
        ("sums.cpp", {"flags": "[false, false, false]", "sized": "[0, 0, 0]", "two": '"two"'}),
    ],
)
def test_values_look_like_what_they_are(name, wanted):
    assert wanted.items() <= last_values(sums(name)).items()


@IN_EACH
def test_skipping_a_turn_a_loop_and_a_call(name):
    trace = sums(name)
    at = step_at(trace, "i ==")
    turn = navigation.after_turn(trace, at)
    assert (trace.value(turn, "i"), navigation.turn_number(trace, turn)) == (1, 2)
    assert trace.steps[navigation.after_loop(trace, at)].kind == "loop_end"
    call = [
        at for at, step in enumerate(trace.steps) if step.kind == "call" and "x" in step.variables
    ][-1]
    assert trace.value(navigation.after_call(trace, call), "return") == 4
    assert "total +=" in trace.lines[trace.stack(call)[0][1] - 1]


@IN_EACH
def test_the_wrong_word_is_followed_back_to_its_last_change(name):
    trace = sums(name)
    mismatch = find_mismatch("sum\n6\n", trace.output)
    at = wrong_step(trace, mismatch)
    assert "4" in trace.printed(at) and "4" not in trace.printed(at - 1)
    assert trail(trace, mismatch)[-1].at == step_at(trace, "total +=", -1)
    assert "`4` where `6` is expected. That comes from `total`" in tell_origin(
        trace, mismatch
    ).text("en")


def test_a_change_is_found_inside_the_call_that_made_it():
    trace = traced("def f(b):\n  b[1] = 5\n  b[0] = 2\nb = [0, 0]\nf(b)\ni = 0\nprint(b[i + 1])")
    assert "`b[1]`, which last changed on line 2" in tell_origin(
        trace, find_mismatch("6", "5")
    ).text("en")


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", "def solution(a):\n    print(1)\n    s = sum(a)\n    return s"),
        (
            "a.js",
            "function solution(a) {\n  console.log(1);\n  const s = a[0] + a[1];\n  return s;\n}",
        ),
        (
            "a.java",
            "class Solution {\n int solution(int[] a) {\n int s = a[0] + a[1];\n return s; } }",
        ),
        (
            "a.cpp",
            "#include <vector>\nint solution(std::vector<int> a) {\nint s = a[0]+a[1];\nreturn s;}",
        ),
    ],
)
def test_a_function(name, code):
    trace = traced(code, "[[1, 2]]", name, "solution")
    told = tell_origin(trace, find_mismatch("4", trace.output, True)).text("en")
    assert told.startswith("Line 4 returns `3`") and "`s`, which last changed on line 3" in told
    assert last_values(trace)["a"] == "[1, 2]"
    assert trace.stack(len(trace.steps) - 1) == [("solution", 4)]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", "def f(a):\n  return a[3]\nprint(f([1]))"),
        ("a.js", "function f(a) {\n  return a[3].x }\nconsole.log(f([1]))"),
        ("a.c", "int f(volatile int *a) {\n  return a[3]; }\nint main() { return f(0); }"),
    ],
)
def test_a_crash_ends_on_its_line(name, code):
    trace = traced(code, name=name)
    last = len(trace.steps) - 1
    assert (trace.ending, trace.steps[last].kind) == ("crashed", "crash")
    assert [line for _name, line in trace.stack(last)] == [3, 2]
    assert "a" in trace.steps[last].variables


def test_a_long_run_is_cut_and_says_so():
    trace = traced("for i in range(10**4):\n" + "    i += 1\n" * 60 + "print(i)")
    assert (trace.ending, len(trace.steps)) == ("cut", MOST_STEPS)
    assert "only 10,000 of its steps" in pages.ending(trace).text("en")
    assert wrong_step(trace, find_mismatch("1", trace.output)) is None


LONG_LOOP = "int t = 0;\nfor (int i = 0; i < 9000; i++)\nt = f(t);\nint r = t % 7;\n"


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (
            "a.py",
            "def f(x): return x + 1\nt = 0\nfor i in range(9000):\n t = f(t)\nr = t % 7\nprint(r)",
        ),
        (
            "a.js",
            f"function f(x) {{ return x + 1 }}\n{LONG_LOOP.replace('int', 'let')}console.log(r)",
        ),
        ("a.c", f'int f(int x) {{ return x + 1; }} int main() {{\n{LONG_LOOP}printf("%d", r); }}'),
        (
            "a.java",
            "class Main { static int f(int x) { return x + 1; } public static void main(String[] a)"
            f" {{\n{LONG_LOOP}System.out.print(r); }} }}",
        ),
    ],
)
def test_the_steps_go_on_after_a_long_loop(name, code):
    trace = unpacked(packed(traced("#include <stdio.h>\n" * (name == "a.c") + code, name=name)))
    mismatch = find_mismatch("1", trace.output)
    (gap,), (found,) = trace.gaps, trail(trace, mismatch)
    assert (trace.ending, trace.steps[gap].kind) == ("finished", "loop_end")
    assert "left out" in pages.event(trace, gap).text("en") and len(trace.calls) < 3000
    assert [*pages.changes(trace, found.at)] == ["r = 5"]


def test_a_run_that_prints_something_else_when_watched_is_refused():
    with pytest.raises(Refusal, match="behaves differently"):
        traced("import sys\nprint(sys.gettrace() is None)")


def test_a_syntax_error_is_told_as_in_the_program_itself():
    with pytest.raises(NotBuilt) as refusal:
        traced("x = 1\nif x\n")
    assert "line 2" in refusal.value.errors


def test_a_line_whose_probe_does_not_compile_goes_without():
    code = (
        "int main() {\n const int k = 2;\n auto f =\n [](int x) {\n return x - k; };\n"
        " return f(2);\n}"
    )
    assert [step.line for step in traced(code, name="a.cpp").steps] == [1, 2, 3, 6]


def test_what_a_program_writes_on_stderr_does_not_spoil_its_trace():
    trace = traced("import os\nos.write(2, b'\\x1el\\tx\\n\\x1e<\\n\\x1e>\\nno end')\nx = 1")
    assert last_values(unpacked(packed(trace))) == {"x": "1"}


@pytest.mark.parametrize("old,new", [(b'"line",10', b'"line",99'), (b'"double",0', b'"double",2')])
def test_a_trace_that_points_outside_itself_is_refused(old, new):
    with pytest.raises(ValueError, match="not a trace"):
        unpacked(zlib.compress(zlib.decompress(packed(sums())).replace(old, new)))


def test_clues_name_the_lines_that_only_the_failing_input_reaches():
    code = "n = int(input())\nif n > 8:\n    n -= 1\n    n -= 1\nprint(n)"
    with subject(code).built() as program:
        run = program.run("9", 100)
    reached, source = find_clues(subject(code), "9", run, "9", list("12345"))
    assert "lines 3–4, and none of 5 passing" in reached.text("en")
    assert "`n`, which last changed on line 4" in source.text("en")
    assert find_clues(subject(code), "9", run, "9", ["1"]) == [source]


def trace_command(*options):
    result = CliRunner().invoke(main, ["trace", str(PROGRAMS / "sums.py"), *options], input="3\n")
    assert result.exit_code == 0, result.output
    return result.output


def test_the_command(tmp_path):
    steps = json.loads(trace_command("--json"))["steps"]
    assert (steps[0]["line"], steps[0]["variables"]) == (10, {"n": 3, "total": 0, "seen": {}})
    assert steps[-1]["variables"]["grid"] == [[0, 0, 0], [0, 0, 4]]
    assert "grid[1][2] = 0 → 4" in trace_command()
    assert [row.split()[1:] for row in trace_command("--follow", "total").splitlines()[1:]] == [
        ["10", "0"],
        ["15", "4"],
    ]
    assert "×3" in trace_command("--lines")
    (right := tmp_path / "right.txt").write_text("sum\n6\n")
    assert "22> print(total)" in trace_command("--expected", str(right))


def test_a_page_keeps_to_a_phones_columns():
    trace = traced(
        "a, b, 이름 = 1, 2, '가' * 40\nrow = list(range(500))\nc = a + b  # " + "긴 " * 30
    )
    variables = pages.variable_lines(trace, 2, 7, 26)
    assert variables[:2] == ["* c = 3", "  a = 1, b = 2"]
    assert max(map(cell_len, [*variables, *pages.code_lines(trace, 2, 2, 26)])) <= 26


@pytest.mark.parametrize(
    ("value", "caption"),
    [
        ("[[1, 2], [3, 4]]", "x: 2 × 2."),
        ("[[0] * 50 for _ in range(50)]", "x: part of 50 × 50."),
        ("__import__('collections').deque([(0, 1)])", "x: a queue of 1"),
        ("[2, 1]; import heapq; heapq.heapify(x)", "x: a heap of 2"),
    ],
)
def test_a_collection_is_drawn_as_what_it_is(value, caption):
    drawn = picture(traced(f"x = {value}"), 0).picture
    assert drawn.caption.text("en").startswith(caption) and drawn.png().startswith(b"\x89PNG")


def test_a_loops_pair_is_shown_whole_and_its_table_is_drawn():
    trace = traced("rows = [[0, 1], [0, 2]]\nfor row in rows:\n  row[0] = 5")
    assert [*pages.changes(trace, 3)] == ["row = [5, 1] → [0, 2]"]
    assert "row[0] = 0 → 5" in pages.changes(trace, 4) and picture(trace, 3).name == "rows"


def test_a_node_that_the_judge_declares_is_shown():
    code = "class Solution { public: int f(ListNode *a) {\na = a->next;\nreturn a->val; } };"
    trace = traced(code, "[[1, 2]]", "a.cpp", "f")
    assert [*pages.changes(trace, 1)] == ["a = 1->2->null → 2->null"]


@pytest.mark.parametrize(
    ("last_line", "expected", "line"),
    [
        ("print(a, b)", "1 9", 2),
        ("print(a, b)", "9 1", 1),
        ("print(row[a])", "9", 3),
        ("print(f(a))", "9", 5),
        ("print(a * b)", "9", None),
        ("print(max(a, b))", "9", None),
    ],
)
def test_equal_values_are_told_apart_or_left_unnamed(last_line, expected, line):
    trace = traced(f"a = 1\nb = 1\nrow = [0, 1]\ndef f(x):\n  y = x\n  return y\n{last_line}")
    found = trail(trace, find_mismatch(expected, trace.output))
    assert (trace.steps[found[0].at].line if found else None) == line


@pytest.mark.parametrize(
    ("code", "expected", "lines"),
    [
        ("a = [0, 0]\na[1] = 2 + 3\na[0] = 1\nb = a[1]\nprint(b)", "9", [4, 2]),
        ("r = []\nfor i in 3, 1:\n  c = i * 2\n  r.append(c)\nprint(max(r))", "9", [4, 3]),
        (
            "r = [1]\nr.append(1 + 1)\nr += [3]\ns = ' '.join(map(str, r))\nprint(s)",
            "1 9 3",
            [4, 2],
        ),
        ("s = ''\ns += 'a'\ns += 'b'\ns += 'c'\nprint(s)", "axc", [3]),
        ("g = [0, 1]\ns = ''\nfor i in 0, 1:\n  s += '*' if g[i] else ' '\nprint(s)", "**", [4, 1]),
        ("def f(n):\n  return f(n - 1) * 1 if n else 5\nr = f(1)\nprint(r)", "9", [3, 2]),
        ("def f():\n  c = 1 + 1\n  return c\nr = max(0, f())\nprint(r)", "9", [4, 2]),
        ("def f():\n  s = 'a'\n  s += 'b'\n  s += 'c'\n  return s\nprint(f())", "axc", [3]),
        ("t = 0\nx = 2 * 2\nt += x\nprint(t)", "9", [3]),
        ("x = int(input())\nbest = max(0, x)\nprint(best)", "9", [2]),
        ("a = 1 + 1\nb = abs(a)\nprint(b)", "9", [2]),
    ],
)
def test_a_value_is_followed_past_copies_to_the_line_that_worked_it_out(code, expected, lines):
    trace = traced(code, "4")
    found = trail(trace, find_mismatch(expected, trace.output))
    assert [trace.steps[each.at].line for each in found] == lines


@pytest.mark.parametrize(
    ("code", "expected", "line", "told"),
    [
        ("n = 2\nprint('n', n)\nprint(n)", "2", 2, "Without what line 2 prints"),
        ("n = 2\nprint([n])\nprint(n)\nprint([n])", "3", 3, "Lines 2, 4 print more"),
        ("print(3)\nprint(1, 2, 3)", "2 1 3", 1, "Line 1 prints `3` where `2`"),
    ],
)
def test_debugging_prints_are_looked_past(code, expected, line, told):
    trace = traced(code)
    mismatch = find_mismatch(expected, trace.output)
    assert trace.steps[wrong_step(trace, mismatch)].line == line
    assert tell_origin(trace, mismatch).text("en").startswith(told)


@IN_EACH
def test_the_overview_counts_a_condition_and_a_loop_by_their_turns(name):
    trace = sums(name)
    lines = {line.number: line for line in overview.lines(trace)}
    at = step_at(trace, "i ==")
    test, loop = lines[trace.steps[at].line], lines[navigation.loop_around(trace, at)[0]]
    assert (test.times, loop.times) == (3, 3)
    assert overview.tally(trace, test).text("en") == "true ×1, false ×2"
    assert "never ran" not in overview.lead(trace).text("en")


def test_a_variable_that_a_loop_fills_stays_in_sight():
    code = "int main() {\nint a[2], i;\nfor (i = 0; i < 2; i++)\na[i] = 77;\nreturn a[0] - 77; }"
    trace = traced(code, name="a.c")
    (change,) = pages.changes(trace, step_at(trace, "= 77", -1))
    assert change.startswith("a[1] = ") and not [*pages.changes(trace, len(trace.steps) - 1)]
