"""The stone game in words: the table from 0, its period, the proof, and the move to play."""

from bot.i18n import Message, catalogue
from bot.problems.steps import Part, Step, Table, abridged, listed, trap_step
from bot.problems.stone.game import Game
from bot.problems.stone.moves import Powers
from bot.problems.stone.pattern import Pattern
from bot.problems.stone.proof import marks, proof
from bot.problems.stone.solve import Outcome, Position
from bot.problems.stone.summary import verdict
from bot.problems.stone.traps import traps

_ = catalogue(__file__)

_TABLE_ROWS = 7


def explain(position: Position, outcome: Outcome) -> list[Step]:
    game = position.game
    steps = [
        _idea(game),
        _table(game),
        _period(game.pattern()),
        proof(game),
        Step(_("Your pile"), _place(position), *_play(position, outcome)),
        _cost(position),
    ]
    return steps + trap_step(traps(position, outcome), most=2)


def _idea(game: Game) -> Step:
    return Step(
        _("Winning and losing piles"),
        game.rules(),
        _(
            "Both players have the same moves, so only the size of the pile matters. Mark a pile "
            "**W** if the player about to move wins, and **L** if they lose. While there is a "
            "move, it is W if some move hands the opponent an L, and L if every move hands them "
            "a W."
        ),
    )


def _table(game: Game) -> Step:
    pattern, smallest = game.pattern(), game.moves.smallest
    stuck, movable = range(smallest), range(smallest, smallest + _TABLE_ROWS)

    def row(pile: int) -> tuple[object, ...]:
        left = [pile - move for move in game.legal_moves(pile)]
        return pile, " ".join(f"{n}{pattern.mark(n)}" for n in left) or "-", pattern.mark(pile)

    if smallest == 1:
        start = _("With 0 stones you cannot move, so 0 is {mark}.", mark=pattern.mark(0))
    else:
        start = _(
            "With fewer than {smallest} stones you cannot move, so those piles are {mark}.",
            smallest=smallest,
            mark=pattern.mark(0),
        )
    piles = [*abridged(stuck, 1, 1), *movable]
    last_of_each = {pattern.mark(pile): pile for pile in movable}
    return Step(
        _("Build the table from 0"),
        _(
            "{start} Each later row lists the piles you can leave (→), which are already marked.",
            start=start,
        ),
        Table(("N", "→", "W/L"), [None if pile is None else row(pile) for pile in piles]),
        *(_read_row(game, pile) for pile in sorted(last_of_each.values())),
    )


def _read_row(game: Game, pile: int) -> Message:
    if winning := game.winning_moves(pile):
        return _(
            "{pile} is W: taking {move} leaves {left}, an L. One such move is enough.",
            pile=pile,
            move=winning[0],
            left=pile - winning[0],
        )
    return _(
        "{pile} is L: all it can leave ({left}) is marked W.",
        pile=pile,
        left=listed([pile - move for move in game.legal_moves(pile)]),
    )


def _period(pattern: Pattern) -> Step:
    start, period, _wins = pattern
    runs = [range(start + lap * period, start + (lap + 1) * period) for lap in range(3)]
    remainders = pattern.losing_remainders()
    return Step(
        _("Find the period"),
        _("Carry on, and the marks repeat every **{period}** piles:", period=period)
        if start == 0
        else _(
            "Carry on. The first piles do not fit the pattern, but from pile {start} the marks "
            "repeat every **{period}** piles:",
            start=start,
            period=period,
        ),
        marks(pattern, runs),
        _.plural(
            "Divided by {period}, an L pile in these rows leaves the remainder **{remainders}**.",
            "Divided by {period}, the L piles in these rows leave the remainders **{remainders}**.",
            len(remainders),
            period=period,
            remainders=listed(remainders, head=6, tail=2),
        ),
    )


def _place(position: Position) -> Message:
    stones, pattern = position.stones, position.game.pattern()
    mark, place = pattern.mark(stones), pattern.place(stones)
    if stones < pattern.start:
        return _(
            "{stones} comes before the repeating starts, so only the table can tell: **{mark}**.",
            stones=stones,
            mark=mark,
        )
    remainder = f"`{stones} % {pattern.period} = {stones % pattern.period}`"
    if place == stones:
        return _("{remainder}, and that remainder is **{mark}**.", remainder=remainder, mark=mark)
    return _(
        "{remainder}, so your pile plays like a pile of {place}: **{mark}**.",
        remainder=remainder,
        place=place,
        mark=mark,
    )


def _play(position: Position, outcome: Outcome) -> list[Part]:
    game, stones = position.game, position.stones
    parts: list[Part] = [verdict(position, outcome)]
    legal, winning = game.legal_moves(stones), game.winning_moves(stones)
    if winning and game.legal_moves(stones - winning[0]):
        parts.append(_("That is an L for the opponent. Keep handing them an L on every turn."))
    if len(winning) > 1:
        parts.append(_("All the winning moves: {moves}.", moves=listed(winning, head=4, tail=0)))
    if legal and not outcome.first_wins:
        parts += _replies(game, stones, legal)
    return parts


def _replies(game: Game, stones: int, legal: list[int]) -> list[Part]:
    rows = []
    for move in legal[:4]:
        reply = min(game.winning_moves(stones - move), default=0)
        rows.append((move, reply or "-", f"{stones - move - reply}" + "L" * bool(reply)))
    parts: list[Part] = [Table(("SK", "CY", "→"), [*rows, *[None] * (len(legal) > len(rows))])]
    if any(reply != "-" for _move, reply, _left in rows):
        parts.insert(0, _("Each row is what SK takes, CY's reply, and the pile left for SK."))
    if any(reply == "-" for _move, reply, _left in rows):
        parts.append(_("A dash means that CY cannot move, and so has won."))
    return parts


def _cost(position: Position) -> Step:
    pattern = position.game.pattern()
    if isinstance(position.moves, Powers):
        slow, quick = "O(N log N)", _("With the period it takes one remainder, O(1).")
    else:
        slow = "O(N)"
        quick = _(
            "The first {piles} rows prove the period, and then any N takes one remainder.",
            piles=len(pattern.wins) + position.moves.sizes[-1],
        )
    return Step(
        _("What it costs"),
        _(
            "Filling the table up to N is {slow}: {rows} rows here. A judge has time for about "
            "10^8 steps, and its N goes up to 10^12. {quick}",
            slow=slow,
            rows=position.stones + 1,
            quick=quick,
        ),
    )
