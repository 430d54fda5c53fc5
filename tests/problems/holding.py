"""Checks on any problem's output, shared by the contract test and each problem's own tests."""

import re
from itertools import combinations
from pathlib import Path
from random import Random

from bot.i18n import LANGUAGES
from bot.pictures.canvas import SMALLEST_TEXT, WIDTH, text_width
from bot.problems.asking import generate, pose
from bot.problems.questions import LEVELS
from bot.problems.steps import PHONE_COLUMNS, Table, Working, markdown

HANGUL = re.compile("[가-힣]")
EMBED_DESCRIPTION = 4096


def cases(number):
    """The rows of a case file: the judge's input, its output, and where the row came from."""
    lines = (Path(__file__).parent / "cases" / f"{number}.tsv").read_text().splitlines()
    return [line.split("\t") for line in lines]


def questions(problem, each_level=60):
    """Seeded (level, values, question) triples."""
    rng = Random(problem.id)
    for level in LEVELS:
        for _ in range(each_level):
            values = generate(problem, rng, level)
            yield level, values, pose(problem, values)


def assert_reads_well(message, limit):
    english, korean = message.text("en"), message.text("ko")
    assert HANGUL.search(korean), korean
    for text in (english, korean):
        assert 0 < len(text) <= limit, text
        assert text.count("`") % 2 == 0, text
        prose = re.sub("`[^`]*`", "", text)
        assert prose.count("**") % 2 == 0, text
        assert not re.search(r"[*_{}]|\|\||~~|Message\(|None\b(?! )", prose.replace("**", "")), text


def assert_picture_is_legible(canvas):
    assert 100 <= canvas.height <= 900
    boxes = []
    for label in canvas.labels:
        assert label.text.isascii() and label.size >= SMALLEST_TEXT, label
        right, half = label.left + text_width(label.text, label.size), label.size * 0.36
        assert label.left >= 0 and right <= WIDTH and half <= label.y <= canvas.height - half, label
        boxes.append((label.left, right, label.y - half, label.y + half, label.text))
    for a, b in combinations(boxes, 2):
        assert a[1] <= b[0] or b[1] <= a[0] or a[3] <= b[2] or b[3] <= a[2], f"{a} overlaps {b}"


def assert_teaches(problem, given):
    """The sentence, the steps and the picture fit Discord and a phone, in both languages."""
    result = problem.solve(given)
    assert_reads_well(problem.summarise(given, result), 600)
    steps = problem.explain(given, result)
    assert len(steps) >= 3
    for step in steps:
        assert_reads_well(step.title, 60)
        for part in step.parts:
            if isinstance(part, Table | Working):
                assert max(map(len, part.lines())) <= PHONE_COLUMNS, part.lines()
                assert not HANGUL.search("".join(part.lines()))
            else:
                assert_reads_well(part, 700)
    for language in LANGUAGES:
        assert len(markdown(steps, language)) <= EMBED_DESCRIPTION
    picture = problem.draw(given, result)
    assert_reads_well(picture.caption, 1024)
    assert not re.search("[*`]", picture.caption.text("en") + picture.caption.text("ko"))
    assert_picture_is_legible(picture.canvas)
    return picture
