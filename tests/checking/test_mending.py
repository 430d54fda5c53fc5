"""The search for a small edit, through the terminal."""

import json
import shutil
from dataclasses import replace

import pytest

from bot.checking.engine import CheckRequest, check
from bot.checking.mending.edits import Context
from bot.checking.mending.mutator import list_edits
from bot.checking.search import Progress
from bot.checking.source_files import Source
from bot.checking.syntax import Splice, splice
from bot.problems import problems
from tests.checking.test_command import dolbot
from tests.checking.test_diagnosis import TOOLS

RIGHT = "n, *row = map(int, open(0).read().split())\nprint(sum(map(int.__lt__, row, row[1:])))"
FAULTY = {
    "main.py": """import sys
sys.stdin = open("input.txt")
n = int(input()); row = list(map(int, input().split()))
rises = 0
for i in range(1, n):
    if row[i - 1] <= row[i]: rises += 1  # 오르막
print(rises)
""",
    "Main.java": """public class Main {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n, rises; n = in.nextInt(); int[] row = new int[n];
    rises = 0; for (int i = 0; i < n; i++) row[i] = in.nextInt();
    for (int i = 1; i < n - 1; i++) if (row[i - 1] < row[i]) rises++;
    System.out.println(rises);
    System.exit(0);
  }
}
""",
    "main.c": """#include <stdio.h>
int row[99], n, rises = 0;
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++) scanf("%d", row + i);
  for (int i = 1; i < n; i++) rises += row[i - 1] > row[i];
  printf("%d", rises);
}
""",
    "main.js": """const reader = require("readline").createInterface({ input: process.stdin });
reader.on("line", (line) => lines.push(line.split(" ").map(Number)));
reader.on("close", () => {
  const [[n], row] = lines;
  let rises = 0;
  for (let i = 1; i < n - 1; i++) if (row[i - 1] < row[i]) rises++;
  console.log(rises);
});
const lines = [];
""",
}


def checked(folder, name, code, *options):
    (folder / "right.py").write_text(RIGHT)
    (folder / name).write_text(code, "utf-8")
    against = ("--against", str(folder / "right.py"), "--shape", "N=1..30 / A[N]=1..9")
    return dolbot("check", *against, *options, str(folder / name)).stdout


@pytest.mark.parametrize("name", FAULTY)
def test_one_line_is_mended_and_the_rest_stays_as_written(name, tmp_path):
    if (tool := TOOLS.get((tmp_path / name).suffix)) and not shutil.which(tool):
        pytest.skip(f"needs {tool}")
    result = json.loads(checked(tmp_path, name, FAULTY[name], "--json"))
    assert result["line"] == 6
    pairs = zip(FAULTY[name].split("\n"), result["mended"].split("\n"), strict=True)
    assert [line for line, (old, new) in enumerate(pairs, 1) if old != new] == [6]


def test_a_hint_tells_no_more_than_was_asked(tmp_path):
    report = " ".join(checked(tmp_path, "main.py", FAULTY["main.py"], "--hint", "1").split())
    assert "Look at lines 1–6" in report and "--hint 2" in report and "row[i]" not in report


def test_a_loop_is_named_by_its_code_and_a_line_with_its_doubt(tmp_path):
    code = FAULTY["main.py"].replace(
        ": rises += 1  # 오르막", ":\n        # up\n        rises += 1"
    )
    report = " ".join(checked(tmp_path, "main.py", code, "--hint", "2").split())
    assert "lines 5–8. It starts with for i in range(1, n):" in report
    assert "at line 6" in report and "make up for a fault on another line" in report


def test_a_function_is_mended(tmp_path):
    (statement := tmp_path / "statement.txt").write_text(
        "Input: n = 3\nOutput: 6\n\nConstraints:\n1 <= n <= 1000"
    )
    (right := tmp_path / "right.py").write_text("def solution(n):\n  return n * (n + 1) // 2")
    (own := tmp_path / "own.py").write_text("def solution(n):\n  return sum(range(n))")
    options = ("--tests", str(statement), "--against", str(right), "--function", "solution")
    report = dolbot("check", *options, "--hint", "3", str(own)).stdout
    assert "+ return sum(range(n + 1))" in report


def test_one_edit_does_not_spoil_the_others_in_its_build(tmp_path):
    code = """n, *row = map(int, open(0).read().split())
def count():
    k = 0
    for i in range(1, n):
        k += row[i - 1] <= row[i]
    return k
print(count())"""
    assert json.loads(checked(tmp_path, "main.py", code, "--json"))["line"] == 5


def test_no_line_is_named_for_two_faults(tmp_path):
    code = "n = int(input())\nrow = input().split()\nprint(len(set(row)) * 7 % 5)"
    result = json.loads(checked(tmp_path, "main.py", code, "--json"))
    assert result["line"] is result["mended"] is None and "no single" in result["hints"][0]


def test_an_edit_that_cures_most_failures_gives_a_part_and_no_line(tmp_path):
    code = FAULTY["main.py"].replace("print(rises)", "print(rises + (n == 7) + (n == 7))")
    result = json.loads(checked(tmp_path, "main.py", code, "--json"))
    assert result["line"] is result["mended"] is None
    assert "lines 1–6" in result["hints"][0] and "more to mend" in result["hints"][0]


@pytest.mark.skipif(not shutil.which("javac"), reason="needs javac")
def test_a_java_comparator_does_not_end_the_search(tmp_path):
    sort = """Integer[] order = {1, 0}; java.util.Arrays.sort(order, (a, b) -> {
      if (a > b) return 1;
      return a - b;
    });
    System.out"""
    code = FAULTY["Main.java"].replace("System.out", sort).replace("System.exit(0);", "")
    assert json.loads(checked(tmp_path, "Main.java", code, "--json"))["line"] == 6


KNAPSACK = """(n, room), *items = [list(map(int, line.split())) for line in open(0)]
total = 0
for weight, value in {}:
    if weight <= room: room, total = room - weight, total + value
print(total)"""
BRACKETS = """seen = ""
for line in open(0).read().splitlines()[:-1]:
    seen += "".join(filter("()[]".count, line))
    while "()" in seen or "[]" in seen: seen = seen.replace("()", "").replace("[]", "")
    print(["yes", "no"][len(seen) > 0])"""


@pytest.mark.parametrize(
    ("problem", "code", "said", "unsaid"),
    [
        ("knapsack", KNAPSACK.format("items"), "order of the entries", "astray"),
        ("knapsack", KNAPSACK.format("sorted(items)"), "leads it astray", "order of the entries"),
        ("knapsack", KNAPSACK.format("sorted(items)"), "misses the best combination", "parts"),
        ("brackets", BRACKETS, "carries over", "best"),
    ],
    ids=["order", "entry", "goal", "cases"],
)
def test_a_method_that_no_edit_mends_gets_a_cause(problem, code, said, unsaid, monkeypatch):
    monkeypatch.setattr("bot.checking.mending.hints.find_mend", lambda *_: None)
    monkeypatch.setattr("bot.checking.diagnosis.remarks.blame", lambda *_: [])
    request = CheckRequest(Source("main.py", code, "python"), "en", problems()[problem])
    *_, result = check(replace(request, wants_line=True), Progress())
    assert said in result.hints[0] and unsaid not in result.hints[0]


def test_a_few_tests_are_no_grounds_for_a_line(tmp_path):
    (tmp_path / "1.in").write_text("1\n")
    (tmp_path / "1.out").write_text("2\n")
    (path := tmp_path / "main.py").write_text("print(int(input()) + 2)")
    result = json.loads(dolbot("check", "--tests", str(tmp_path), "--json", str(path)).stdout)
    assert result["line"] is None and "100 inputs" in result["hints"][0]


@pytest.mark.parametrize(
    ("language", "code", "mended"),
    [
        ("python", "for x in a:\n  t += x\n  print(t)", "for x in a:\n  t += x\nprint(t)"),
        ("python", "if a:\n  t = 1\nb = 2", "if a:\n  t = 1\n  b = 2"),
        ("python", "print('YES' if a else 'NO')", "print('Yes' if a else 'No')"),
        ("python", "g = f()\nx = g[i][j]", "g = f()\nx = g[j][i]"),
        ("python", "a.sort(key=lambda p: p[1])", "a.sort(key=lambda p: (p[1], p))"),
        ("python", "b = sorted(a, key=len)", "b = sorted(a, key=lambda x: (len(x), x))"),
        ("python", "x = a[i] == b[j]", "x = a[i - 1] == b[j - 1]"),
        ("python", "a = map(int, b)", "a = list(map(int, b))"),
        ("python", "g = [[0] * m] * n", "g = [[0] * m for _ in range(n)]"),
        ("python", "def f(x): f(x)\ndef g(x): f(x)", "def f(x): f(x)\ndef g(x): g(x)"),
        ("python", "a, b = f()\ng[a].add(b)", "a, b = f()\ng[a].add(b); g[b].add(a)"),
        ("python", "t = 0\nfor x in a:\n  t += x", "t = 0\nfor x in a:\n  t = 0; t += x"),
        ("python", "i, j = f()\nprint(i, i * 2)", "i, j = f()\nprint(j, j * 2)"),
        ("python", "y = s = 1\nf(y + s * 2)\ng(y + s)", "y = s = 1\nf(y + s * 2)\ng(y + s * 2)"),
        ("python", "for i in a:\n for k in b:\n  f()", "for k in b:\n for i in a:\n  f()"),
        ("c", "void f() { for (;i;) for (;k;) g(); }", "void f() { for (;k;) for (;i;) g(); }"),
        ("cpp", "void f() { int t = 0; }", "void f() { long long t = 0; }"),
        ("cpp", "void f() { t = a * b; }", "void f() { t = (long long) a * b; }"),
        ("java", "class A { void f() { g(a == b); } }", "class A { void f() { g(a.equals(b)); } }"),
        ("javascript", "let a = b.split(c);", "let a = b.split(c).map(Number);"),
        ("javascript", "a.sort();", "a.sort((a, b) => a - b);"),
    ],
)
def test_the_usual_slips_are_among_the_edits(language, code, mended):
    edits = list_edits(Context(Source("main", code, language), "100000", "Yes", "YES"))
    assert mended in {splice(code, [Splice(*edit[1:])]) for edit in edits}
