"""The rate climbing through the threshold, over a table of the moments that matter."""

from fractions import Fraction

from bot.i18n import Message, catalogue
from bot.pictures.canvas import MARGIN, WIDTH, Canvas, Picture, Point
from bot.pictures.palette import BLUE, GREEN, LINE, MUTED, ORANGE, PAPER, tint
from bot.pictures.shapes import Cell, table
from bot.problems.winrate.solve import NEVER, Record, percent

_ = catalogue(__file__)

_LEFT, _RIGHT = MARGIN + 16, WIDTH - MARGIN - 64
_TOP, _BOTTOM, _AXIS = 44, 232, 268
_TABLE_TOP, _ROW = 304, 44
_MOST_DOTS = 24


def draw_climb(record: Record, answer: int) -> Picture:
    if answer > 0:
        span, moments = answer + max(2, answer // 3), sorted({0, answer - 1, answer})
    elif answer == NEVER and record.wins < record.games:
        span, moments = 9 * record.games, [0, record.games, 9 * record.games]
    else:
        span, moments = record.games + 3, [0, record.games + 3]
    canvas = Canvas(_TABLE_TOP + _ROW * (len(moments) + 1) + MARGIN)
    _chart(canvas, record, answer, span)
    rows = []
    for more in moments:
        later = record.after(more)
        colour = GREEN if later.rate >= record.goal else BLUE
        shown = Cell(f"{later.rate}%", colour, "solid" if more == answer else "pale")
        rows.append([Cell(f"+{more}"), Cell(percent(later, "...")), shown])
    table(canvas, _TABLE_TOP, ("n", "100(Y+n)/(X+n)", "Z"), rows, (3, 2.4, 1.2), _ROW)
    return Picture(canvas, _caption(record, answer))


def _chart(canvas: Canvas, record: Record, answer: int, span: int) -> None:
    def exact(more: int) -> Fraction:  # at 10^15 games a float cannot tell one win from the next
        return Fraction(100 * (record.wins + more), record.games + more)

    goal = min(record.goal, 100)
    low, high = min(exact(0), Fraction(goal)), max(exact(span), Fraction(goal))

    def height(rate: Fraction | int) -> float:
        share = float((rate - low) / (high - low)) if high > low else 0.7
        return _BOTTOM - (_BOTTOM - _TOP) * share

    def place(more: int) -> Point:
        return _LEFT + (_RIGHT - _LEFT) * more / span, height(exact(more))

    threshold = height(goal)
    if answer != NEVER:
        canvas.box(_LEFT, _TOP - 20, _RIGHT, threshold, tint(GREEN), radius=0)
    canvas.line([(_LEFT, _TOP - 20), (_LEFT, _AXIS), (_RIGHT, _AXIS)], LINE)
    canvas.dashes((_LEFT, threshold), (_RIGHT, threshold), ORANGE, 3)
    canvas.text(_RIGHT + 14, threshold, f"{goal}%", 24, ORANGE, "left")
    counts = range(span + 1) if span <= _MOST_DOTS else [span * i**2 // 1024 for i in range(33)]
    canvas.line([place(more) for more in counts], BLUE, 4)
    for more in counts if span <= _MOST_DOTS else (0,):
        canvas.circle(*place(more), 6, BLUE)
    x, y = place(0)
    canvas.text(x + 12, y + 20, percent(record, "...") + "%", 22, BLUE, "left")
    canvas.text(_LEFT, _AXIS + 20, 0, 22, MUTED)
    if answer > 0:
        canvas.dashes(place(answer), (place(answer)[0], _AXIS), GREEN)
        canvas.text(place(answer)[0], _AXIS + 20, f"n = {answer}", 24, GREEN)
    else:
        canvas.text(_RIGHT, _AXIS + 20, f"n = {span}", 22, MUTED, "right")
    if answer != NEVER:
        canvas.circle(*place(answer), 11, GREEN, PAPER)


def _caption(record: Record, answer: int) -> Message:
    if answer > 0:
        story = _(
            "It first reaches the dashed line, {goal}%, at n = {answer}.",
            goal=record.goal,
            answer=answer,
        )
    elif answer == 0:
        story = _("It has reached the dashed line, {goal}%, from the start.", goal=record.goal)
    elif record.wins == record.games:
        story = _("It stays at 100%.")
    else:
        story = _("It bends towards the dashed line, 100%, and never touches it.")
    return _(
        "The blue line is the win rate after n more wins. {story} The table gives the exact "
        "rate, and Z, the rate shown.",
        story=story,
    )
