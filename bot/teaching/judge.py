"""A problem as the judge sets it: its input, its limits, and inputs worth trying."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple, TypeVar

from bot.i18n import Message
from bot.inputs.shape import Shape
from bot.teaching.limits import Limits as Limits

Input = TypeVar("Input")

_MOST_DRAWS = 10_000


@dataclass(frozen=True)
class Edge(Generic[Input]):
    """A boundary input, short enough to show, and what it catches. That never tells the output."""

    given: Input
    catches: Message


@dataclass(frozen=True)
class Trait(Generic[Input]):
    """A kind of input that programs fail on. Its name is a clause: "a vertex has no edge"."""

    name: Message
    holds: Callable[[Input], bool]


class Goal(NamedTuple):
    """For a problem that asks for the best of many choices."""

    best: Callable[[int, int], int]
    """`min` or `max`."""
    advice: Message
    """For a program that often falls short of the best, and never beats it."""


@dataclass(frozen=True, kw_only=True)
class Judge(Generic[Input]):
    number: int
    title: str = ""
    """The judge's own, where our Korean title differs from it."""
    format: Message
    """The input and output formats, with the judge's limits."""
    shape: Shape[Input]
    requires: Callable[[Input], bool] = lambda given: True
    """What the judge promises beyond the shape's bounds, such as no repeated edge."""
    objection: Callable[[Input, str], Message | None] | None = None
    """Where several outputs are right: the rule that this one breaks, or None if it is right."""
    samples: tuple[Input, ...]
    edges: tuple[Edge[Input], ...]
    largest: Callable[[Random], Iterable[Input]]
    """A few inputs at full size, including those on which slow methods are slowest."""
    generate: Callable[[Random, float], Input] | None = None
    """In place of the shape's random inputs, where those would be dull or seldom allowed."""
    limits: Limits | None = None
    goal: Goal | None = None
    traits: tuple[Trait[Input], ...] = ()
    """Beyond those that the shape gives, such as N = 1, A > B or equal entries."""

    @property
    def url(self) -> str:
        return f"https://www.acmicpc.net/problem/{self.number}"

    def write(self, given: Input) -> str:
        return self.shape.write(given)

    def allows(self, given: Input) -> bool:
        """Whether it is within the judge's limits, which may be narrower than ours."""
        return self.shape.judge_allows(given) and self.requires(given)

    def accepts(self, given: Input, output: str, expected: str) -> bool:
        """`expected` is our own output for the input."""
        return output == expected or bool(self.objection and not self.objection(given, output))

    def random(self, rng: Random, size: float) -> Input:
        """An allowed input. The size runs from 0 (tiny) to 1 (large, but solved in about 10 ms)."""
        drawn = ((self.generate or self.shape.random)(rng, size) for _draw in range(_MOST_DRAWS))
        return next(given for given in drawn if self.allows(given))
