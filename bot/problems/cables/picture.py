"""The interval closing in on the answer, and the cables cut at that length."""

from collections.abc import Sequence

from bot.i18n import catalogue, joined
from bot.pictures.canvas import MARGIN, WIDTH, Canvas, Picture
from bot.pictures.palette import BLUE, GREEN, INK, LINE, MUTED, ORANGE, PAPER, SHADE, tint
from bot.problems.cables.solve import Order, Probe, Search
from bot.problems.steps import abridged

_ = catalogue(__file__)

_ROW = 27
_HEAD = 34
_PANEL_ROWS = 5
_RIGHT = 400
_MID_X, _COUNT_X = 540, 668
_NARROWEST_PIECE = 5


def draw_search(order: Order, found: Search) -> Picture:
    tried, cables = found.probes, abridged(order.lengths, 2, 1)
    is_zoomed = len(tried) > _PANEL_ROWS + 1
    first = min(_PANEL_ROWS, len(tried) // 2)
    panels = [tried[:first], tried[first:][-_PANEL_ROWS:]] if is_zoomed else [tried]
    is_cut = len(tried) > sum(map(len, panels))
    rows = sum(map(len, panels)) + is_cut + len(cables)
    canvas = Canvas(_HEAD * (len(panels) + 1) + _ROW * rows + 24)
    canvas.text(_MID_X, 24, "mid", 20, MUTED, "right")
    canvas.text(_COUNT_X, 24, "count", 20, MUTED, "right")
    y = _panel(canvas, 8, panels[0], found.length)
    if is_cut:
        canvas.ellipsis((MARGIN + _RIGHT) / 2, y + _ROW / 2 + 4, MUTED, upright=True)
    if is_zoomed:
        y = _panel(canvas, y + _ROW * is_cut, panels[1], found.length)
    _cuts(canvas, y + _HEAD, cables, found.length)
    caption = _(
        "Each row is one test: the bar is the lengths still in doubt and the dot is the middle "
        "one. A green tick means enough pieces and an orange cross too few. The bars close in on "
        "the dashed line at {length} cm. At the bottom, the cables are cut to that length, with "
        "offcuts in grey.",
        length=found.length,
    )
    zoom = _("The second group of rows is magnified.")
    return Picture(canvas, joined([caption, zoom]) if is_zoomed else caption)


def _panel(canvas: Canvas, top: float, tried: Sequence[Probe], answer: int) -> float:
    """Probes on a scale that the first of them fills. Returns the bottom."""
    low, high = min(tried[0].low, answer), tried[0].high
    unit = (_RIGHT - MARGIN) / (high - low + 1)

    def centre(length: int) -> float:
        return MARGIN + (length - low + 0.5) * unit

    canvas.text(MARGIN, top + _HEAD / 2, low, 20, MUTED, "left")
    canvas.text(_RIGHT, top + _HEAD / 2, high, 20, MUTED, "right")
    bottom = top + _HEAD + _ROW * len(tried)
    rows = [(top + _HEAD + _ROW * (row + 0.5), probe) for row, probe in enumerate(tried)]
    for y, probe in rows:
        canvas.line([(MARGIN, y), (_RIGHT, y)], SHADE)
        left, right = centre(probe.low) - unit / 2, centre(probe.high) + unit / 2
        canvas.box(left, y - 10, right, y + 10, tint(BLUE), radius=0)
    canvas.dashes((centre(answer), top + _HEAD - 2), (centre(answer), bottom + 2), BLUE)
    for y, probe in rows:
        colour = GREEN if probe.is_enough else ORANGE
        canvas.circle(centre(probe.middle), y, 7, colour)
        ink = BLUE if probe.middle == answer else INK
        canvas.text(_MID_X, y, probe.middle, 22, ink, "right", room=_MID_X - _RIGHT - 8)
        canvas.text(_COUNT_X, y, probe.pieces, 22, colour, "right", room=_COUNT_X - _MID_X - 12)
        _verdict(canvas, WIDTH - MARGIN - 6, y, probe.is_enough)
    return bottom


def _verdict(canvas: Canvas, x: float, y: float, is_enough: bool) -> None:
    if is_enough:
        canvas.line([(x - 8, y), (x - 3, y + 6), (x + 8, y - 7)], GREEN, 3)
    else:
        for slope in (-6, 6):
            canvas.line([(x - 6, y - slope), (x + 6, y + slope)], ORANGE, 3)


def _cuts(canvas: Canvas, top: float, cables: Sequence[int | None], length: int) -> None:
    canvas.line([(MARGIN, top - _HEAD / 2), (WIDTH - MARGIN, top - _HEAD / 2)], LINE, 1)
    unit = (_RIGHT - MARGIN) / max(cable or 0 for cable in cables)
    for row, cable in enumerate(cables):
        y = top + _ROW * (row + 0.5)
        if cable is None:
            canvas.ellipsis((MARGIN + _RIGHT) / 2, y, MUTED)
            continue
        pieces = cable // length
        canvas.box(MARGIN, y - 7, MARGIN + max(2, cable * unit), y + 7, LINE, radius=0)
        if pieces:
            canvas.box(MARGIN, y - 7, MARGIN + pieces * length * unit, y + 7, BLUE, radius=0)
        if length * unit >= _NARROWEST_PIECE:
            for x in (MARGIN + cut * length * unit for cut in range(1, pieces + 1)):
                canvas.line([(x, y - 8), (x, y + 8)], PAPER)
        working = f"{cable} // {length} = {pieces}"
        canvas.text(WIDTH - MARGIN, y, working, 22, INK, "right", room=WIDTH - MARGIN - _RIGHT - 8)
