import unicodedata

import pytest

from bot.i18n import Refusal
from bot.sheets.grading import TextAnswer

read = TextAnswer().read


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("BFS", " ｂｆｓ. "),
        ("BFS", "`bfs`"),
        ("x = 1", "```python\nx=1\n```"),
        ("-1", "−1"),
        ("너비 우선 탐색", unicodedata.normalize("NFD", "너비우선탐색")),
        ("O(n log n)", "O(nlogn)"),
        ("n^2", "n²"),
        ("2^(n+1)", "2ⁿ⁺¹"),
        ("10^-3", "10⁻³"),
        ("log2 n", "log₂n"),
        ("1000", "1,000"),
        ("1000000개", "1,000,000 개"),
        ("1 2 3", "1,2, 3"),
        ("[100, 200]", "[100,200]"),
        ("a <= b", "a≤b"),
        ("'a'", "‘a’"),
        ("1 + 2", "1+2"),
    ],
)
def test_spelling_does_not_matter(key, typed):
    assert read(key) == read(typed)


@pytest.mark.parametrize(
    ("key", "typed"),
    [
        ("0101", "101"),
        ("1.10", "1.1"),
        ("1 2", "12"),
        ("1,2", "12"),
        ("1 -2", "1-2"),
        ("1. 5", "1.5"),
        (".5", "5"),
        ("100, 200", "100200"),
        ("[100,200]", "[100200]"),
        ("0,100", "0100"),
        ("O(n log n)", "O(log n)"),
        ("n²", "n2"),
        ("2ⁿ", "2n"),
        ("2ⁿ⁺¹", "2^n+1"),
        ("101₂", "1012"),
        ("1½", "11/2"),
        ("5!", "5"),
        ("C++", "C"),
        ("**", "^"),
        ("..", "."),
    ],
)
def test_value_does(key, typed):
    assert read(key) != read(typed)


@pytest.mark.parametrize("typed", ["", " \u200b", "1" * 201])
def test_what_cannot_be_an_answer_is_refused(typed):
    with pytest.raises(Refusal):
        read(typed)


def test_the_key_settles_whether_a_comma_marks_thousands():
    assert TextAnswer(("100, 200",)).read("100,200") == read("100, 200")
    assert TextAnswer(("100200",)).read("100,200") == read("100200")


def test_answers_are_shown_inert_and_as_the_organiser_wrote_them():
    form = TextAnswer(("O(n log n)",))
    assert form.show(form.read("o(nlogn)")) == "`O(n log n)`"
    assert form.show(form.read("`@everyone`")) == "`@everyone`"
