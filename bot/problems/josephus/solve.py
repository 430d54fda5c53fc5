"""The order in which every K-th person leaves a circle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Circle(NamedTuple):
    people: int
    step: int


class Turn(NamedTuple):
    """One removal from a list of `size` people, counting from index `start` to index `stop`."""

    number: int
    size: int
    start: int
    stop: int
    person: int


def removal_order(circle: Circle) -> list[int]:
    standing, index, order = list(range(1, circle.people + 1)), 0, []
    while standing:
        index = (index + circle.step - 1) % len(standing)
        order.append(standing.pop(index))
    return order


def bracketed(order: Sequence[int]) -> str:
    return f"<{', '.join(map(str, order))}>"


def turns(circle: Circle, order: Sequence[int]) -> Iterator[Turn]:
    start = 0
    for gone, person in enumerate(order):
        size = circle.people - gone
        stop = (start + circle.step - 1) % size
        yield Turn(gone + 1, size, start, stop, person)
        start = stop


def queue_after(people: int, gone: Sequence[int]) -> list[int]:
    """Who is left once `gone` have left in that order, from the next to be counted."""
    last, left_out = gone[-1] if gone else 0, set(gone)
    seats = (*range(last + 1, people + 1), *range(1, last))
    return [person for person in seats if person not in left_out]
