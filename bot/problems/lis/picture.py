"""The list as bars, with a longest increasing subsequence marked."""

from collections.abc import Sequence

from bot.i18n import catalogue
from bot.pictures.canvas import MARGIN, WIDTH, Canvas, Picture, Point
from bot.pictures.palette import BLUE, INK, LINE, MUTED, PAPER
from bot.pictures.shapes import Bar, bars, most_bars
from bot.problems.lis.explain import witness
from bot.problems.lis.solve import Longest, Row

_ = catalogue(__file__)

_TOP = 30
_BASE = 250
_MOST_BARS = 80
_MOST_DOTS = 500
_MOST_MARKS = 100


def draw_subsequence(row: Row, found: Longest) -> Picture:
    numbers, marked = row.numbers, set(found.positions)
    labelled = len(numbers) <= _MOST_BARS and len(numbers) <= most_bars(numbers)
    canvas = Canvas(_BASE + (124 if labelled else 44))
    if len(numbers) > _MOST_BARS:
        _join(canvas, _dots(canvas, numbers, found.positions), 4)
        legend = _("The list from left to right as dots, at most {most} of them.", most=_MOST_DOTS)
    else:
        items = [
            Bar(number, BLUE if i in marked else None, "", number if labelled else "", length)
            for i, (number, length) in enumerate(zip(numbers, found.table, strict=True))
        ]
        rows = ("A", "dp") if labelled else None
        tops = bars(canvas, _TOP, _BASE, items, by_rank=True, thickness=0.7, rows=rows)
        _join(canvas, [tops[i] for i in found.positions], 7 if labelled else 5)
        legend = _("The list from left to right as bars.")
    if labelled:
        legend = _("The list A as bars. Under each is dp, the best length that ends there.")
    else:
        canvas.text(MARGIN, _BASE + 22, "i = 1", 20, MUTED, "left")
        canvas.text(WIDTH - MARGIN, _BASE + 22, f"i = {len(numbers)}", 20, MUTED, "right")
    caption = _(
        "{legend} Heights show only which number is greater. Blue, with rings, marks a longest "
        "increasing subsequence, of length {length}: {numbers}.",
        legend=legend,
        length=len(found.positions),
        numbers=witness(row, found),
    )
    return Picture(canvas, caption)


def _spread(items: Sequence[int], most: int) -> Sequence[int]:
    """At most `most` items, evenly spaced, with the first and the last."""
    if len(items) <= most:
        return items
    return [items[index * (len(items) - 1) // (most - 1)] for index in range(most)]


def _dots(canvas: Canvas, numbers: Sequence[int], positions: Sequence[int]) -> list[Point]:
    """Draw a long list as a cloud, and return the points of the subsequence."""
    cloud, marks = _spread(range(len(numbers)), _MOST_DOTS), _spread(positions, _MOST_MARKS)
    values = sorted({numbers[i] for i in (*cloud, *marks)})
    shares = {value: (rank + 0.5) / len(values) for rank, value in enumerate(values)}

    def point(i: int) -> Point:
        x = MARGIN + (WIDTH - 2 * MARGIN) * i / (len(numbers) - 1)
        return x, _BASE - 8 - (_BASE - _TOP) * shares[numbers[i]]

    canvas.line([(MARGIN, _BASE), (WIDTH - MARGIN, _BASE)], LINE)
    for x, y in map(point, cloud):
        canvas.box(x - 2, y - 2, x + 2, y + 2, LINE, radius=0)
    return [point(i) for i in marks]


def _join(canvas: Canvas, points: Sequence[Point], radius: float) -> None:
    if len(points) > 1:
        canvas.line(points, INK, 2)
    for x, y in points:
        canvas.circle(x, y, radius, PAPER, BLUE, radius / 2.4)
