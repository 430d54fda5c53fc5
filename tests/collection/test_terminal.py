"""`dolbot check --collection`, and what is said of a malformed problem."""

import pytest

from tests.checking.test_command import dolbot
from tests.checking.test_suites import need
from tests.collection.packages import LARGEST, LARGEST_AS_TEXT, write_collection

BOJ = "testcase/boj/39001"


@pytest.fixture
def check(tmp_path):
    def run(name, code, changes=None, *, within=""):
        root = write_collection(tmp_path / "set", changes)
        (main := tmp_path / "main.py").write_text(code)
        result = dolbot("check", "--collection", str(root / within), "--cases=12", name, str(main))
        return result.exit_code, " ".join(result.output.split())

    return run


def test_a_generator_breaks_what_passes_the_sample(check):
    status, said = check("boj.kr/39001", LARGEST_AS_TEXT)
    assert status == 1 and "Wrong answer" in said
    assert "1 test, 1 generator, the right program correct_b.py" in said.replace("`", "")
    assert check("가장 큰 수", LARGEST)[0] == 0


@pytest.mark.parametrize(("count", "is_said"), [(50, True), (40_000, False)])
def test_a_pass_on_short_inputs_alone_says_that_speed_was_not_tested(check, count, is_said):
    fixed = {f"{BOJ}/testcase_long.txt": f"{count}\n{' '.join('7' * count)}\n"}
    status, said = check("39001", LARGEST, fixed)
    assert status == 0 and ("speed was not tested" in said) == is_said


_WITH_RANGES = """import sys
def read(word, most, written):
    if not 1 <= int(word) <= most:
        sys.exit(f"FAIL Integer {word} violates the range [1, {written}]")
    return int(word)
n = read(input(), 30000, 30000)
numbers = [read(word, 2 * 10**8, "2*10^8") for word in input().split()]
sys.exit(%s)"""
_PAIRS = "input()\na = [*map(int, input().split())]\nprint(max(max(x, y) for x in a for y in a))"


def test_a_large_input_is_made_from_the_validators_ranges(check):
    changes = {f"{BOJ}/validator.py": _WITH_RANGES % "len(numbers) != n"}
    status, said = check("39001", LARGEST, changes)
    assert status == 0 and "speed was not tested" not in said
    _status, said = check("39001", _PAIRS, changes)
    assert "Undecided" in said and "30000" in said and "PyPy" in said
    assert "Far slower" in said and "• line 3" in said


def test_the_smallest_input_is_made_though_no_generator_makes_it(check):
    changes = {f"{BOJ}/validator.py": _WITH_RANGES % "len(numbers) != n"}
    status, said = check("39001", "input()\nprint(max(*map(int, input().split())))", changes)
    assert status == 1 and "I made this input up" in said


def test_a_large_input_that_the_validator_rejects_is_not_used(check):
    changes = {f"{BOJ}/validator.py": _WITH_RANGES % "sum(numbers) > 1000"}
    status, said = check("39001", _PAIRS, changes)
    assert status == 0 and "Far slower" not in said


def test_a_failure_on_an_input_that_the_validator_rejects_does_not_count(check):
    illegal = {f"{BOJ}/testcase_negative.txt": "2\n-1 -2\n"}
    assert check("39001", "input()\nprint(max(0, *map(int, input().split())))", illegal)[0] == 0


def test_testlibs_checker_takes_any_right_output(check):
    need("g++")
    assert check("39002", "print(2)", within="testcase/boj")[0] == 0
    status, said = check("39002", "print(3)")
    assert status == 1 and "1000" in said and "3 does not divide it" in said


def test_a_blank_first_line_accuses_nobody(check):
    changes = {
        f"{BOJ}/generator_random.py": "print('\\n1 2')",
        f"{BOJ}/validator.py": "",
    }
    assert check("39001", LARGEST.replace("input()", "int(input())", 1), changes)[0] == 0


def test_kattis_validator_takes_any_right_output(check):
    assert [check("A divisor", f"print({d})")[0] for d in (3, 4)] == [0, 1]


def test_a_problem_without_input_and_an_id_of_several_parts(check):
    assert [check("koi/2020/1/mid/2", f"print({w!r})")[0] for w in ("hello", "bye")] == [0, 1]


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("39009", {}, "has no problem"),
        ("39003", {}, "no right program"),
        ("39001", {f"{BOJ}/metadata.yaml": "title: [a"}, "metadata.yaml"),
        ("39001", {f"{BOJ}/metadata.yaml": "timeLimitMs: soon"}, "timeLimitMs"),
        ("39001", {f"{BOJ}/generator_random.py": "1 / 0"}, "generator failed"),
        ("39001", {f"{BOJ}/generator_random.py": "print(("}, "does not compile"),
        ("39001", {"testcase/other/39001/correct.py": ""}, "baekjoon/39001"),
        ("divisor", {"contest/divisor/data/secret/2.in": "4"}, "2.in"),
        ("divisor", {"contest/divisor/problem.yaml": "type: interactive"}, "talks with"),
        (
            "divisor",
            {"contest/divisor/output_validators/divides/validate.py": "1 / 0"},
            "checker failed",
        ),
    ],
)
def test_the_cause_is_named_and_the_program_is_not_blamed(check, name, changes, cause):
    status, said = check(name, LARGEST if name == "39001" else "print(2)", changes)
    assert status == 2 and cause in said


def test_a_link_cannot_show_a_file_from_outside(check, tmp_path):
    (tmp_path / "private").write_text("not for members")
    (write_collection(tmp_path / "set") / BOJ / "testcase_1.txt").symlink_to(tmp_path / "private")
    status, said = check("39001", "print(0)")
    assert status == 2 and "leaves" in said and "not for members" not in said
