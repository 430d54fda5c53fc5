"""The bracket with the two players' paths meeting."""

from bot.i18n import catalogue, joined
from bot.pictures.canvas import MARGIN, WIDTH, Canvas, Picture, text_width
from bot.pictures.palette import BLUE, GREEN, LINE, MUTED, ORANGE, Colour
from bot.pictures.shapes import Cell, cell
from bot.problems.steps import abridged
from bot.problems.tournament.solve import Draw, Round, has_bye, match_of, rounds

_ = catalogue(__file__)

_ROW = 76
_HEIGHT = 40
_LEFT = MARGIN + 52
_MIDDLE = (_LEFT + WIDTH - MARGIN) / 2
_TOP = 48
_WHOLE_BRACKET_ROUNDS = 4


def draw_bracket(draw: Draw, answer: int) -> Picture:
    played = list(rounds(draw))
    if answer <= _WHOLE_BRACKET_ROUNDS and max(draw.a, draw.b) <= 96:
        canvas = _whole_bracket(played)
        holds_last = (draw.players - 1) >> answer == (draw.a - 1) >> answer
        shows_bye = holds_last and any(now.players % 2 for now in played[:-1])
    else:
        shown = abridged(played, 2, 3)
        canvas = _two_paths(played, shown)
        shows_bye = any(now and has_bye(max(now.a, now.b), now.players) for now in shown)
    cell(canvas, _MIDDLE, _TOP, 190, 44, Cell(f"R{answer}: A vs B", GREEN, "solid"))
    caption = _(
        "The bracket from the bottom up, a row for each round R, with each player's number in "
        "that round. A (blue) starts as {a} and B (orange) as {b}. They meet in round {answer}.",
        a=draw.a,
        b=draw.b,
        answer=answer,
    )
    if shows_bye:
        caption = joined([caption, _("A dashed line is a bye: going through without playing.")])
    return Picture(canvas, caption)


def _blank(row_count: int) -> Canvas:
    return Canvas(_TOP + _ROW * row_count + 56)


def _advance(
    canvas: Canvas, x: float, y: float, next_x: float, colour: Colour | None, bye: bool
) -> None:
    """The line from a player up to the winner of their match."""
    elbow, ink, width = y - _ROW / 2, colour or LINE, 4 if colour else 2
    if bye:
        canvas.dashes((x, y - _HEIGHT / 2), (next_x, y - _ROW + _HEIGHT / 2), ink, width)
    else:
        canvas.line([(x, y), (x, elbow), (next_x, elbow), (next_x, y - _ROW)], ink, width)


def _whole_bracket(played: list[Round]) -> Canvas:
    """Every player of the smallest part of the bracket that holds both A and B."""
    answer, first = len(played), played[0]
    canvas = _blank(answer)
    offset = (first.a - 1) >> answer << answer
    numbers = range(offset + 1, min(first.players, offset + (1 << answer)) + 1)
    pitch = (WIDTH - MARGIN - _LEFT) / len(numbers)
    places = {p: _LEFT + (p - offset - 0.5) * pitch for p in numbers}
    boxes = []
    for now in played:
        y = _TOP + _ROW * (answer - now.number + 1)
        canvas.text(MARGIN - 6, y, f"R{now.number}", 22, MUTED, "left")
        winners = {match_of(p): (x + places.get(p + 1, x)) / 2 for p, x in places.items() if p % 2}
        if now.number == answer:
            winners = dict.fromkeys(winners, _MIDDLE)
        colours = {now.a: BLUE, now.b: ORANGE}
        for p in sorted(places, key=colours.__contains__):
            x, colour = places[p], colours.get(p)
            _advance(canvas, x, y, winners[match_of(p)], colour, has_bye(p, now.players))
            name = {now.a: "A", now.b: "B"}.get(p, "") if now.number == 1 else ""
            what = Cell(p, colour, "solid" if colour else "pale", below=name)
            boxes.append((x, y, min(64, pitch * now.number - 4), what))
        places = winners
    for x, y, width, what in boxes:
        cell(canvas, x, y, width, _HEIGHT, what, 24)
    return canvas


def _two_paths(played: list[Round], shown: list[Round | None]) -> Canvas:
    """Only A, B and their opponents, with the middle rounds of a long run left out."""
    canvas = _blank(len(shown))
    half = _MIDDLE - _LEFT
    sides = (-1, 1) if played[0].a < played[0].b else (1, -1)
    for row, now in enumerate(shown):
        y = _TOP + _ROW * (len(shown) - row)
        if now is not None:
            canvas.text(MARGIN - 6, y, f"R{now.number}", 22, MUTED, "left")
        for side, colour, name in zip(sides, (BLUE, ORANGE), "AB", strict=True):
            x = _MIDDLE + side * half / 2
            if now is None:
                canvas.ellipsis(x, y, colour, upright=True)
                canvas.line([(x, y - _HEIGHT / 2), (x, y - _ROW + _HEIGHT / 2)], colour, 4)
                continue
            player, last = now.a if name == "A" else now.b, now is played[-1]
            bye = has_bye(player, now.players)
            width = max(64, text_width(str(player), 24) + 20)
            if last:
                _advance(canvas, x, y, _MIDDLE, colour, bye)
            elif bye:
                _advance(canvas, x, y, x, colour, bye)
            else:
                canvas.line([(x, y), (x, y - _ROW + _HEIGHT / 2)], colour, 4)
                _opponent(canvas, x, y, width, player, room=half / 2)
            what = Cell(player, colour, "solid", below=name if row == 0 else "")
            cell(canvas, x, y, width, _HEIGHT, what, 24)
    return canvas


def _opponent(canvas: Canvas, x: float, y: float, width: float, player: int, room: float) -> None:
    if 1.5 * width + 12 > room:
        return
    step = 1 if player % 2 else -1
    beside, elbow = x + step * (width + 8), y - _ROW / 2
    canvas.line([(beside, y), (beside, elbow), (x + 2 * step, elbow)], LINE)
    cell(canvas, beside, y, width, _HEIGHT, Cell(player + step), 24)
