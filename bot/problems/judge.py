"""A problem as the judge sets it: its input format, its limits, and inputs worth trying."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from bot.i18n import Message, Refusal, catalogue, verbatim
from bot.problems.params import Integer

_ = catalogue(__file__)

Input = TypeVar("Input")


@dataclass(frozen=True)
class Edge(Generic[Input]):
    """A boundary input, short enough to show, and what it catches."""

    given: Input
    catches: Message


@dataclass(frozen=True, kw_only=True)
class Judge(Generic[Input]):
    number: int
    format: Message
    """The input and output formats, with the judge's limits."""
    read: Callable[[Sequence[int]], Input]
    """From all the numbers on stdin. Refuses a wrong count, through `expect`."""
    write: Callable[[Input], str]
    """The exact lines, each ending in a line break."""
    allows: Callable[[Input], bool]
    """Whether a valid input is also within the judge's limits, which may be narrower than ours."""
    samples: tuple[Input, ...]
    edges: tuple[Edge[Input], ...]
    largest: Callable[[Random], Iterable[Input]]
    """A few inputs at full size, including those on which slow methods are slowest."""
    random: Callable[[Random, float], Input]
    """An allowed input. The size runs from 0 (tiny) to 1 (large, but solved in about 10 ms)."""

    @property
    def url(self) -> str:
        return f"https://www.acmicpc.net/problem/{self.number}"


def expect(numbers: Sequence[int], count: int, layout: str) -> None:
    """Refuse judge input that does not have `count` numbers. `layout` is like `N A B`."""
    if len(numbers) != count:
        raise Refusal(
            _.plural(
                "The input `{layout}` should have {n} number, but I found {found}.",
                "The input `{layout}` should have {n} numbers, but I found {found}.",
                count,
                layout=layout,
                found=len(numbers),
            )
        )


def counted(numbers: Sequence[int], most: int, layout: str, each: int = 1) -> tuple[int, ...]:
    """What follows N, in an input of N and then N items of `each` numbers."""
    count = numbers[0] if numbers else 1
    Integer(1, most).check(count, verbatim("N"))
    expect(numbers, 1 + each * count, layout)
    return tuple(numbers[1:])


def scaled(rng: Random, size: float, low: int, high: int) -> int:
    """A number from `low` up to a ceiling that grows geometrically with `size` to `high`."""
    return rng.randint(low, min(high, low + max(3, round((high - low) ** size))))
