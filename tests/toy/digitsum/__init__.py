"""The smallest whole problem. docs/adding-a-problem.md walks through it."""

from typing import NamedTuple

from bot.i18n import catalogue
from bot.pictures.canvas import Canvas, Picture
from bot.pictures.palette import BLUE
from bot.pictures.shapes import Bar, bars
from bot.problems.answers import NumberAnswer
from bot.problems.contract import Problem
from bot.problems.judge import Edge, Judge, expect, scaled
from bot.problems.mistakes import Mistake, diagnose
from bot.problems.params import Integer, Param
from bot.problems.questions import Question, QuestionKind
from bot.problems.steps import Step, listed

_ = catalogue(__file__)

MOST = 10**9


class Number(NamedTuple):
    n: int


def digits(given):
    return [int(digit) for digit in str(given.n)]


def explain(given, found):
    return [
        Step(_("Split it"), _("Its digits are {digits}.", digits=listed(found))),
        Step(_("Add them"), _("The digits add up to **{total}**.", total=sum(found))),
        Step(_("The cost"), _("It takes one step for each digit, O(log N).")),
    ]


def draw(given, found):
    canvas = Canvas(240)
    bars(canvas, 40, 200, [Bar(digit, BLUE, above=digit) for digit in found])
    return Picture(canvas, _("A bar for each digit."))


MISTAKES = (
    Mistake(
        id="drops-first",
        name=_("Stopping before the first digit"),
        advice=_("Go on until N is 0, not until it is below 10."),
        run=lambda given: str(sum(digits(given)[1:])),
        example=Number(7),
    ),
    Mistake(
        id="counts",
        name=_("Counting the digits"),
        advice=_("Add the digit itself, not 1."),
        run=lambda given: str(len(digits(given))),
        example=Number(25),
    ),
)


def pose(values):
    given = Number(values["n"])
    key = str(sum(digits(given)))
    return Question(
        prompt=_("What is the sum of the digits of {n}?", n=given.n),
        form=NumberAnswer(),
        key=key,
        hints=(_("Take the digits one at a time."),),
        reason=_("Its digits are {digits}.", digits=listed(digits(given))),
        diagnoses=diagnose(MISTAKES, given, key),
        given=given,
    )


def read(numbers):
    expect(numbers, 1, "N")
    return Number(*numbers)


PROBLEM = Problem(
    id="digitsum",
    title=_("Digit sum"),
    technique=_("Loops"),
    place=100,
    description=_("Add up the digits of a number"),
    statement=_("Add up the digits of a number"),
    input=Number,
    params=(Param(_("n"), _("The number"), Integer(1, MOST)),),
    example=Number(2026),
    judge=Judge(
        number=1,
        format=_("Input: `N`. Output: the sum."),
        read=read,
        write=lambda given: f"{given.n}\n",
        allows=lambda given: True,
        samples=(Number(2026),),
        edges=(Edge(Number(1000), _("Zeros at the end")),),
        largest=lambda rng: [Number(MOST)],
        random=lambda rng, size: Number(scaled(rng, size, 1, MOST)),
    ),
    solve=digits,
    output=lambda found: str(sum(found)),
    summarise=lambda given, found: _("The digits add up to **{total}**.", total=sum(found)),
    explain=explain,
    draw=draw,
    mistakes=MISTAKES,
    questions=(
        QuestionKind("sum", lambda rng, level: {"n": rng.randint(10, 100 ** (level + 1))}, pose),
    ),
)
