"""The table with the path back through it, and the choice made at each number on the path."""

from itertools import pairwise

from bot.i18n import catalogue, joined
from bot.pictures.canvas import MARGIN, Canvas, Picture, curve
from bot.pictures.palette import BLUE, MUTED, ORANGE, Colour
from bot.pictures.shapes import Cell, strip, table
from bot.problems.makeone.explain import MOVES
from bot.problems.makeone.solve import Descent, Start, greedy, moves
from bot.problems.steps import abridged

_ = catalogue(__file__)

_CELLS = 12
_STRIP_Y = 108
_ROW = 40


def draw_table(start: Start, descent: Descent) -> Picture:
    n, greedy_path = start.n, greedy(start.n)
    shows_greedy = n <= _CELLS and len(greedy_path) > len(descent.path)
    steps = abridged(list(pairwise(descent.path)), 3, 2)
    top = _STRIP_Y + (84 if shows_greedy else 36)
    canvas = Canvas(top + (_ROW * (len(steps) + 1) if steps else 0) + 16)
    places = _strip(canvas, n, descent)
    _arches(canvas, descent.path, places, _STRIP_Y - 54, 1, BLUE)
    if shows_greedy:
        _arches(canvas, greedy_path, places, _STRIP_Y + 28, -1, ORANGE)
    sentences = [
        _(
            "The table: under each number i is dp, its fewest steps to 1. The path from {start} "
            "is in blue.",
            start=n,
        )
    ]
    if shows_greedy:
        sentences.append(_("The orange arrows are the longer way that greedy takes."))
    if steps:
        rows = [step and _choices(*step, descent.table) for step in steps]
        table(canvas, top, ("i", *MOVES), rows, (2, 3, 3, 3), _ROW)
        sentences.append(
            _(
                "Below, each row is a number on the path and where its steps lead. The least dp "
                "is taken, in blue."
            )
        )
        if any(choice and choice.colour == ORANGE for row in rows for choice in row or ()):
            sentences.append(_("An orange ring marks a smaller number that is a worse choice."))
    return Picture(canvas, joined(sentences))


def _strip(canvas: Canvas, n: int, descent: Descent) -> dict[int | None, float]:
    """Returns where each number is. None is the gap that holds all those left out."""
    count = _CELLS - 2 if n < 10_000 else 6
    numbers = list(range(1, n + 1)) if n <= _CELLS else [*range(1, count + 1), None, n]
    marked = {i: Cell(descent.table[i], BLUE, "solid", above=i) for i in descent.path}
    cells = [marked.get(i, Cell(descent.table[i], above=i)) if i else None for i in numbers]
    centres = strip(canvas, _STRIP_Y, cells, 44, MARGIN + 36, widest=80)
    edge = centres[0] - ((centres[1] - centres[0]) / 2 if n > 1 else 40) - 8
    canvas.text(edge, _STRIP_Y - 38, "i", 20, MUTED, "right")
    canvas.text(edge, _STRIP_Y, "dp", 20, MUTED, "right")
    return dict(zip(numbers, centres, strict=True))


def _arches(
    canvas: Canvas,
    path: list[int],
    places: dict[int | None, float],
    y: float,
    upward: int,
    colour: Colour,
) -> None:
    stops = [places[number if number in places else None] for number in path]
    for right, left in pairwise(dict.fromkeys(stops)):
        rise = upward * min(40, 10 + (right - left) / 8)
        canvas.arrow(curve((right - 5, y), (left + 5, y), rise), colour)


def _choices(number: int, taken: int, dp: bytearray) -> list[Cell | None]:
    options = moves(number)
    chosen = next(move for move, to in options.items() if to == taken)

    def choice(move: str) -> Cell:
        text = f"dp[{options[move]}] = {dp[options[move]]}"
        if move == chosen:
            return Cell(text, BLUE, "solid")
        return Cell(text, ORANGE, "ringed") if options[move] < taken else Cell(text)

    return [Cell(number, BLUE), *(choice(move) if move in options else None for move in MOVES)]
