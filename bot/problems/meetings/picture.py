"""The meetings on a timeline, in the order they are considered: taken and skipped."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from bot.i18n import catalogue
from bot.pictures.canvas import MARGIN, WIDTH, Canvas, Picture, text_width
from bot.pictures.palette import BLUE, INK, LINE, MUTED, PAPER, SHADE
from bot.problems.meetings.explain import spans
from bot.problems.meetings.solve import Decision, Meeting, Requests, decisions
from bot.problems.steps import abridged

_ = catalogue(__file__)

_TOP = 32
_ROW = 32
_RIGHT = WIDTH - MARGIN - 12
_SMALLEST_STEP = 8
"""Times closer than this many pixels would look the same."""


def draw_timeline(requests: Requests, taken: list[Meeting]) -> Picture:
    made = decisions(requests)
    counts = accumulate(int(decision.taken) for decision in made)
    rows = abridged(list(zip(made, counts, strict=True)), 8, 3)
    shown = [row[0] for row in rows if row]
    size = 22 if made[-1].meeting[1] < 10**5 else 18
    names_right = MARGIN + max(text_width(_name(decision), size) for decision in shown)
    moments = sorted({moment for decision in shown for moment in decision.meeting})
    places, to_scale = _places(moments, names_right + 28)
    axis = _TOP + _ROW * len(rows) - 6
    canvas = Canvas(max(100, axis + 42))
    _axis(canvas, axis, places, [decision.meeting[1] for decision in shown if decision.taken])
    for index, row in enumerate(rows):
        y = _TOP + _ROW * index
        if row is None:
            canvas.ellipsis(names_right - 20, y, MUTED, upright=True)
            continue
        decision, count = row
        ink = INK if decision.taken else MUTED
        canvas.text(names_right, y, _name(decision), size, ink, "right")
        left, right = (places[moment] for moment in decision.meeting)
        _bar(canvas, left, right, y, count if decision.taken else None)
        if count > decision.taken and (free := places.get(decision.free)) is not None:
            canvas.dashes((free, y - _ROW + 14), (free, y + (-12 if decision.taken else 12)), BLUE)
    caption = _(
        "A row for each meeting, sorted by end. Numbered blue bars are taken: {taken}. A dashed "
        "line marks when the room is free again, and a grey bar that starts before it is skipped. "
        "{scale}",
        taken=spans(taken),
        scale=_("Time runs to the right.")
        if to_scale
        else _("Times run to the right in order, but not to scale."),
    )
    return Picture(canvas, caption)


def _name(decision: Decision) -> str:
    return "{}-{}".format(*decision.meeting)


def _places(moments: Sequence[int], left: float) -> tuple[dict[int, float], bool]:
    """The x of each moment, and whether they could be drawn to scale."""
    if len(moments) == 1:
        return {moments[0]: (left + _RIGHT) / 2}, True
    unit = (_RIGHT - left) / (moments[-1] - moments[0])
    if all(unit * (b - a) >= _SMALLEST_STEP for a, b in pairwise(moments)):
        return {moment: left + unit * (moment - moments[0]) for moment in moments}, True
    step = (_RIGHT - left) / (len(moments) - 1)
    return {moment: left + step * index for index, moment in enumerate(moments)}, False


def _axis(canvas: Canvas, y: float, places: Mapping[int, float], ends: Sequence[int]) -> None:
    """Label the ends of the meetings taken, then whichever other moments have room."""
    canvas.line([(min(places.values()) - 12, y), (max(places.values()) + 12, y)], LINE)
    used: list[tuple[float, float]] = []
    for moment in (*ends, *places):
        tick, half = places[moment], text_width(str(moment), 20) / 2 + 6
        x = min(tick, WIDTH - half)
        if all(abs(x - other) >= half + room for other, room in used):
            used.append((x, half))
            canvas.line([(tick, _TOP - 16), (tick, y)], SHADE)
            canvas.line([(tick, y), (tick, y + 6)], LINE)
            canvas.text(x, y + 20, moment, 20, BLUE if moment in ends else MUTED)


def _bar(canvas: Canvas, left: float, right: float, y: float, number: int | None) -> None:
    if left == right:
        left, right = left - 4, right + 4
    if number is None:
        canvas.box(left, y - 11, right, y + 11, SHADE, MUTED, 1.5, 3)
        return
    canvas.box(left, y - 12, right, y + 12, BLUE, radius=3)
    width = text_width(str(number), 20) + 8
    if right - left >= width:
        canvas.text((left + right) / 2, y, number, 20, PAPER)
    elif right + width <= WIDTH:
        canvas.text(right + 6, y, number, 20, BLUE, "left")
    else:
        canvas.text(left - 6, y, number, 20, BLUE, "right")
