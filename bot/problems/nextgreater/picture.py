"""The list as bars, with a level arrow from each one to the first taller bar on its right."""

from bot.i18n import catalogue
from bot.pictures.canvas import Canvas, Picture
from bot.pictures.palette import BLUE, ORANGE
from bot.pictures.shapes import Bar, bars, most_bars
from bot.problems.nextgreater.explain import pairs
from bot.problems.nextgreater.solve import NONE, Found, Row

_ = catalogue(__file__)

_TOP = 24
_BASE = 250
_THICKNESS = 0.44


def draw_arrows(row: Row, found: Found) -> Picture:
    room = most_bars([max(row.numbers), NONE])
    # A list that has to be cut anyway is cut short enough to read with ease.
    first, shown = _columns(found, room if len(row.numbers) <= room else room * 2 // 3)
    canvas = Canvas(_BASE + 124)
    items = [None if i is None else _bar(found, i) for i in shown]
    tops = bars(canvas, _TOP, _BASE, items, by_rank=True, thickness=_THICKNESS, rows=("A", "ans"))
    places = dict(zip(shown, tops, strict=True))
    for i, (x, y) in places.items():
        if i is not None and found.targets[i] != NONE and found.targets[i] in places:
            pitch = tops[1][0] - tops[0][0]
            edge = places[found.targets[i]][0] - pitch * _THICKNESS / 2
            canvas.arrow([(x, y), (edge, y)], BLUE, 3 if pitch > 40 else 2)
            canvas.circle(x, y, 4.5, BLUE)
    caption = _(
        "{which} Heights show only which number is greater. An arrow runs right from a bar's top "
        "to the first taller bar, its answer (ans). An orange bar meets none, and gets -1. In "
        "order: {pairs}.",
        which=_("The list A as bars.")
        if first == len(row.numbers)
        else _.plural(
            "The first number of the list A as a bar, and any later one that answers it.",
            "The first {n} numbers of the list A as bars, and any later ones that answer them.",
            first,
        ),
        pairs=pairs(found),
    )
    return Picture(canvas, caption)


def _bar(found: Found, position: int) -> Bar:
    number, answer = found.numbers[position], found.answer(position)
    return Bar(number, ORANGE if answer == NONE else None, below=number, note=answer)


def _columns(found: Found, room: int) -> tuple[int, list[int | None]]:
    """How many of the first numbers fit with their answers, and the positions; None is a gap."""
    count = len(found.numbers)
    first = min(count, room)
    while True:
        shown: list[int | None] = list(range(first))
        for target in sorted({target for target in found.targets[:first] if target >= first}):
            shown += [target] if shown[-1] == target - 1 else [None, target]
        if shown[-1] != count - 1:
            shown.append(None)
        if len(shown) <= room:
            return first, shown
        first -= 1
