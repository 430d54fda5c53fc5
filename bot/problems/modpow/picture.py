"""The exponent's bits, and under them the ladder of squarings that they spell."""

from bot.i18n import catalogue, joined
from bot.pictures.canvas import MARGIN, Canvas, Picture, text_width
from bot.pictures.palette import BLUE, GREEN, MUTED, ORANGE
from bot.pictures.shapes import Cell, cell, strip
from bot.problems.modpow.solve import Power, Rung, ladder
from bot.problems.steps import abridged

_ = catalogue(__file__)

_BIT, _EXPONENT, _SQUARE, _SPARE = 44, 152, 348, 592
_CELL_WIDTH, _CELL_HEIGHT = 208, 38
_TOP = 146
_ROW = 68


def draw_ladder(power: Power, answer: int) -> Picture:
    rungs = ladder(power)
    shown = abridged(rungs, 3, 3)
    canvas = Canvas(_TOP + _ROW * (len(shown) - 1) + 44)
    canvas.text(MARGIN, 44, "B =", 26, align="left")
    bits = [rung and _bit(rung) for rung in abridged(rungs, 10, 5)]
    strip(canvas, 44, bits, 44, left=84, right=min(696, 84 + 48 * len(bits)))
    for x, name in ((_EXPONENT, "e"), (_SQUARE, "r * r % C"), (_SPARE, "r * A % C")):
        canvas.text(x, _TOP - 42, name, 22, MUTED)

    for row, rung in enumerate(shown):
        y = _TOP + _ROW * row
        if rung is None:
            for x in (_BIT, _EXPONENT, _SQUARE):
                canvas.ellipsis(x, y, MUTED, upright=True)
        else:
            _draw_rung(canvas, y, power, rung)
        if row < len(shown) - 1:
            _descend(canvas, y, from_spare=rung is not None and rung.exponent % 2 == 1)

    caption = [
        _(
            "The bits of B = {exponent}, then a row for each bit, with the exponent e reached so "
            "far. The first row is A modulo C. Each later row squares the remainder r (blue), "
            "and a 1 bit also multiplies it by A (orange). The answer is {answer} (green).",
            exponent=power.exponent,
            answer=answer,
        )
    ]
    if None in shown:
        caption.append(_("Dots stand for the middle, which is left out."))
    return Picture(canvas, joined(caption))


def _bit(rung: Rung) -> Cell:
    return Cell(1, ORANGE) if rung.exponent % 2 else Cell(0)


def _draw_rung(canvas: Canvas, y: float, power: Power, rung: Rung) -> None:
    base, modulus = power.base % power.modulus, power.modulus
    cell(canvas, _BIT, y, 40, _CELL_HEIGHT, _bit(rung))
    canvas.text(_EXPONENT + 2, y, rung.exponent, 24, room=172)
    if rung.exponent == 1:
        sums = [(_SPARE, str(power.base), base, ORANGE)]
    else:
        sums = [(_SQUARE, f"{rung.half}*{rung.half}", rung.squared, BLUE)]
        if rung.exponent % 2:
            sums.append((_SPARE, f"{rung.squared}*{base}", rung.value, ORANGE))
            reach = _CELL_WIDTH / 2 + 2
            canvas.arrow([(_SQUARE + reach, y), (_SPARE - reach, y)], MUTED, 2)
    for x, product, value, colour in sums:
        text = f"{product} % {modulus} = {value}"
        if modulus > 1000 or text_width(text, 18) > _CELL_WIDTH - 6:
            text = str(value)
        is_answer = rung.exponent == power.exponent and x == sums[-1][0]
        what = Cell(text, GREEN, "solid") if is_answer else Cell(text, colour)
        cell(canvas, x, y, _CELL_WIDTH, _CELL_HEIGHT, what, 24)


def _descend(canvas: Canvas, y: float, from_spare: bool) -> None:
    """The arrow from a row's result to the next squaring."""
    start, end = y + _CELL_HEIGHT / 2, y + _ROW - _CELL_HEIGHT / 2
    elbow = [(_SPARE, start), (_SPARE, start + 11), (_SQUARE, start + 11)]
    canvas.arrow([*(elbow if from_spare else [(_SQUARE, start)]), (_SQUARE, end)], MUTED, 2)
