"""The strip of piles with its period and N's place in it, over the moves from N."""

from itertools import pairwise

from bot.i18n import catalogue
from bot.pictures.canvas import MARGIN, WIDTH, Canvas, Picture
from bot.pictures.palette import BLUE, GREEN, INK, LINE, MUTED, ORANGE, PURPLE
from bot.pictures.shapes import Cell, cell, columns, strip
from bot.problems.stone.game import Game
from bot.problems.stone.pattern import Pattern
from bot.problems.stone.solve import Outcome, Position

_ = catalogue(__file__)

_STRIP, _PILE, _LEAVES = 116, 244, 384
_MOST_CELLS = 16
_MOST_MOVES = 5
_LONGEST_LABEL = 10**4
_MIDDLE = WIDTH / 2


def draw_piles(position: Position, outcome: Outcome) -> Picture:
    game, stones = position.game, position.stones
    pattern, legal = game.pattern(), game.legal_moves(stones)
    canvas = Canvas(_LEAVES + 66 if legal else _PILE + 50)
    piles = _shown_piles(pattern, pattern.place(stones))
    own = stones if stones in piles else pattern.place(stones)
    cells = [None if p is None else _cell(pattern, p, p == own, above=p) for p in piles]
    centres = dict(zip(piles, strip(canvas, _STRIP, cells, widest=64), strict=True))
    _brackets(canvas, pattern, centres, columns(len(piles), widest=64)[1])
    elbow = _STRIP + 58
    path = [(_MIDDLE, _PILE - 24), (_MIDDLE, elbow), (centres[own], elbow)]
    canvas.arrow([*path, (centres[own], _STRIP + 30)], INK)
    if legal:
        _moves(canvas, game, stones)
    name = f"N = {stones}"
    if stones >= pattern.start:
        name += f",  N % {pattern.period} = {stones % pattern.period}"
    colour = BLUE if outcome.first_wins else ORANGE
    width = min(WIDTH - 2 * MARGIN, 40 + 15 * len(name))
    cell(canvas, _MIDDLE, _PILE, width, 48, Cell(name, colour, "solid"))
    caption = _(
        "Piles from 0, marked W (blue) if the player to move wins and L (orange) if they lose. A "
        "bracket spans one period of {period}. The upward arrow finds N = {stones} in the "
        "pattern: {mark}. Below N are its moves, if any, and the marks they lead to; a thick "
        "green arrow is a winning move.",
        period=pattern.period,
        stones=stones,
        mark=pattern.mark(stones),
    )
    return Picture(canvas, caption)


def _cell(pattern: Pattern, pile: int, solid: bool, above: object = "", below: object = "") -> Cell:
    colour = BLUE if pattern.is_winning(pile) else ORANGE
    return Cell(pattern.mark(pile), colour, "solid" if solid else "pale", above, below)


def _shown_piles(pattern: Pattern, place: int) -> list[int | None]:
    """Whole periods when they fit. Otherwise the ends of the first, and N's neighbourhood."""
    start, period, _wins = pattern
    if start + period <= _MOST_CELLS:
        return list(range(start + (_MOST_CELLS - start) // period * period))
    end = start + period - 1
    kept = {0, 1, start, start + 1, place - 1, place, place + 1, end}
    if start == 0:
        kept |= {2, 3, end - 1}
    piles: list[int | None] = [0]
    for before, pile in pairwise(sorted(p for p in kept if 0 <= p <= end)):
        piles += [pile] if pile == before + 1 else [pile - 1 if pile == before + 2 else None, pile]
    return piles


def _brackets(
    canvas: Canvas, pattern: Pattern, centres: dict[int | None, float], pitch: float
) -> None:
    first, y = pattern.start, _STRIP - 70
    while (last := first + pattern.period - 1) in centres:
        left, right = centres[first] - pitch / 2 + 5, centres[last] + pitch / 2 - 5
        canvas.line([(left, y + 10), (left, y), (right, y), (right, y + 10)], PURPLE, 3)
        canvas.text((left + right) / 2, y - 18, pattern.period, 24, PURPLE)
        first = last + 1


def _moves(canvas: Canvas, game: Game, stones: int) -> None:
    legal, winning = game.legal_moves(stones), game.winning_moves(stones)
    short = game.legal_moves(min(stones, _LONGEST_LABEL))
    shown = sorted(list(dict.fromkeys([*winning[:1], *short]))[:_MOST_MOVES])
    centres, pitch = columns(len(shown) + (len(legal) > len(shown)), widest=130)
    fork = _PILE + 50
    canvas.line([(_MIDDLE, _PILE), (_MIDDLE, fork)], LINE, 3)
    canvas.line([(centres[0], fork), (max(_MIDDLE, centres[len(shown) - 1]), fork)], LINE, 3)
    for x, move in zip(centres, shown, strict=False):
        wins, left = move in winning, stones - move
        canvas.arrow([(x, fork), (x, _LEAVES - 28)], GREEN if wins else LINE, 6 if wins else 3)
        colour = GREEN if wins else MUTED
        canvas.text(x + 10, fork + 24, f"-{move}", 22, colour, "left", room=pitch - 20)
        what = _cell(game.pattern(), left, wins, below=left if left < 10**7 else "")
        cell(canvas, x, _LEAVES, pitch - 16, 48, what)
    if len(legal) > len(shown):
        canvas.ellipsis(centres[-1], _LEAVES, MUTED)
