"""The tournament in words: round by round, then the XOR shortcut."""

from collections.abc import Iterator

from bot.i18n import Message, catalogue
from bot.problems.mistakes import warnings
from bot.problems.steps import Step, Table, Working, abridged, listed, trap_step
from bot.problems.tournament.mistakes import DROPS_BYES, HALVES_DOWN, SPLIT
from bot.problems.tournament.solve import Draw, Round, has_bye, match_of, rounds

_ = catalogue(__file__)

_MOST_BITS = 20
_LOOP = Working(["R = 1", "while (A+1)//2 != (B+1)//2:", "  A, B = (A+1)//2, (B+1)//2", "  R += 1"])


def summarise(draw: Draw, answer: int) -> Message:
    return _(
        "In a field of {players}, players {a} and {b} meet in **round {answer}**.",
        players=draw.players,
        a=draw.a,
        b=draw.b,
        answer=answer,
    )


def explain(draw: Draw, answer: int) -> list[Step]:
    played = list(rounds(draw))
    steps = [_rule(draw), _follow(played), _shortcut(draw, answer), _cost(draw, answer)]
    return steps + trap_step(_traps(draw, played))


def _rule(draw: Draw) -> Step:
    return Step(
        _("Your match is your next number"),
        _(
            "Match 1 is 1 against 2, match 2 is 3 against 4, and so on. So player p is in match "
            "`(p+1)//2`: half of p, rounded up. Winners keep their order, so the winner of match "
            "m is number m in the next round."
        ),
        _(
            "A = {a} starts in match {a_match}, and B = {b} in match {b_match}. No other player "
            "matters: renumber these two until a round R puts them in the same match.",
            a=draw.a,
            b=draw.b,
            a_match=match_of(draw.a),
            b_match=match_of(draw.b),
        ),
        _LOOP,
    )


def _follow(played: list[Round]) -> Step:
    last = played[-1]
    wide = played[0].players >= 10**8
    rows = [
        r and _row(r, wide) for r in (abridged(played, 2, 3) if wide else abridged(played, 4, 4))
    ]
    byes = [r.number for r in played if has_bye(max(r.a, r.b), r.players)]
    return Step(
        _("Follow both players"),
        _("Each line is a round R, with the numbers that A and B have in it.")
        if wide
        else _("Each line is a round R, with n players left and the numbers of A and B."),
        Table(("R", "A", "B") if wide else ("R", "n", "A", "B"), rows),
        _.plural(
            "Brackets mark a bye, in round {rounds}: when the number of players is odd, the last "
            "goes through without playing. Their next number is still half, rounded up.",
            "Brackets mark a bye, in rounds {rounds}: when the number of players is odd, the last "
            "goes through without playing. Their next number is still half, rounded up.",
            len(byes),
            rounds=listed(byes, head=3, tail=1),
        )
        if byes
        else None,
        _(
            "In **round {round}** they are numbers {a} and {b}, and both are in match {match}.",
            round=last.number,
            a=last.a,
            b=last.b,
            match=match_of(last.a),
        ),
    )


def _row(played: Round, wide: bool) -> tuple[object, ...]:
    a, b = (f"({p})" if has_bye(p, played.players) else p for p in (played.a, played.b))
    return (played.number, a, b) if wide else (played.number, played.players, a, b)


def _shortcut(draw: Draw, answer: int) -> Step:
    a, b = draw.a - 1, draw.b - 1
    length = max(a, b).bit_length()
    rows = [("A-1", a), ("B-1", b), ("XOR", a ^ b)]
    lines = [f"{name}  {_bits(value, length, answer)}" for name, value in rows]
    return Step(
        _("The shortcut: XOR"),
        _(
            "Count from 0 instead, with A−1 and B−1. Now 0 and 1 both become 0, 2 and 3 become "
            "1, and so on: in binary, each round erases the rightmost digit. The two meet in the "
            "round that erases their leftmost difference, because what remains is equal. XOR "
            "puts a 1 wherever they differ."
        ),
        Working([*lines, " " * lines[-1].index("1") + "^"]),
        _(
            "The leftmost 1 is digit {answer} from the right, so it is round **{answer}**. "
            "In code: `((A-1)^(B-1)).bit_length()`.",
            answer=answer,
        ),
    )


def _bits(value: int, length: int, answer: int) -> str:
    """Binary digits, keeping only those around the highest difference when there are many."""
    digits = f"{value:0{length}b}"
    if length <= _MOST_BITS:
        return digits
    start = max(0, min(length - answer - 4, length - _MOST_BITS))
    end = start + _MOST_BITS
    return "…" * (start > 0) + digits[start:end] + "…" * (end < length)


def _cost(draw: Draw, answer: int) -> Step:
    return Step(
        _("Why it always works, and what it costs"),
        _(
            "Going through without playing renumbers a player just as a win does, so N does not "
            "affect the answer. Both numbers shrink towards 1, so the two always meet, in the "
            "final at the latest. The judge's statement allows −1 for “they never meet”, but no "
            "input needs it."
        ),
        _(
            "Playing out the whole bracket is O(N), as every match puts one player out: N−1 = "
            "{matches} here. Following two players takes one step a round, O(log N): {answer} "
            "here.",
            matches=draw.players - 1,
            answer=answer,
        ),
    )


def _traps(draw: Draw, played: list[Round]) -> Iterator[Message]:
    for early in played[:-1]:
        if abs(early.a - early.b) == 1:
            yield _(
                "In round {round} they are {a} and {b}, side by side, yet in different matches: "
                "{a_match} and {b_match}. Testing `abs(a-b) == 1` stops too early.",
                round=early.number,
                a=early.a,
                b=early.b,
                a_match=match_of(early.a),
                b_match=match_of(early.b),
            )
    yield from warnings((DROPS_BYES, SPLIT, HALVES_DOWN), draw, len(played))
    if draw.a > draw.b:
        yield _("A is greater than B here. A loop that waits for `a+1 == b` never ends.")
