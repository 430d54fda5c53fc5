"""The circle, with arrows from each person who leaves to the next."""

import math
from itertools import pairwise

from bot.i18n import catalogue, joined
from bot.pictures.canvas import WIDTH, Canvas, Picture, Point
from bot.pictures.palette import BLUE, GREEN, INK, LINE, MUTED, ORANGE, PAPER, blend, tint
from bot.problems.josephus.solve import Circle

_ = catalogue(__file__)

_MOST_SEATS = 20
_ALL_ARROWS = 10
_FIRST_FEW = 6
_SEAT = 25


def draw_circle(circle: Circle, order: list[int]) -> Picture:
    seats = _seats(circle.people, order)
    radius = max(150, 10.5 * len(seats))
    middle = radius + _SEAT + 44
    canvas = Canvas(2 * middle)

    def place(slot: float, distance: float = radius) -> Point:
        angle = math.tau * slot / len(seats)
        return WIDTH / 2 + distance * math.sin(angle), middle - distance * math.cos(angle)

    canvas.circle(WIDTH / 2, middle, radius + 1, outline=LINE)
    linked = order if circle.people <= _ALL_ARROWS else order[:_FIRST_FEW]
    for index, pair in reversed(list(enumerate(pairwise(linked)))):
        start, end = (place(seats.index(person), radius - _SEAT - 3) for person in pair)
        canvas.arrow([start, end], blend(BLUE, PAPER, 0.6 * index / len(linked)))
    for slot, person in enumerate(seats):
        x, y = place(slot)
        if person is None:
            canvas.circle(x, y, 18, PAPER)
            for offset in (-9, 0, 9):
                canvas.circle(*place(slot + offset * len(seats) / math.tau / radius), 2.5, MUTED)
            continue
        colour = {order[0]: GREEN, order[-1]: ORANGE}.get(person)
        canvas.circle(x, y, _SEAT, colour or tint(BLUE))
        canvas.text(x, y, person, 26, PAPER if colour else INK, room=2 * _SEAT - 4)
        turn = f"#{order.index(person) + 1}"
        sideways = abs(x - WIDTH / 2) / radius * 6 * len(turn)
        canvas.text(*place(slot, radius + _SEAT + 17 + sideways), turn, 22, colour or MUTED)

    caption = [
        _(
            "The circle, counted clockwise from person 1 at the top. Beside each person, # gives "
            "the turn in which they leave. Person {last} (orange) is the last.",
            last=order[-1],
        )
    ]
    if circle.people > 1:
        caption.append(
            _(
                "The arrows follow the first {count} to leave, from person {first} (green).",
                count=len(linked),
                first=order[0],
            )
        )
    if None in seats:
        caption.append(_("Dots stand for people who are not drawn."))
    return Picture(canvas, joined(caption))


def _seats(people: int, order: list[int]) -> list[int | None]:
    """Everyone, or the people who matter with None for each stretch between them."""
    if people <= _MOST_SEATS:
        return list(range(1, people + 1))
    seats: list[int | None] = [1]
    for before, person in pairwise(sorted({1, people, *order[:_FIRST_FEW], order[-1]})):
        between = range(before + 1, person)
        seats += [None, person] if len(between) > 1 else [*between, person]
    return seats
