"""The modular power in words: halve the exponent, keep only remainders, climb back up."""

from collections.abc import Callable, Iterator

from bot.i18n import Message, catalogue
from bot.problems.mistakes import warnings
from bot.problems.modpow.mistakes import DROPS_ODD, IN_32_BITS, THREE_FACTORS, UNREDUCED
from bot.problems.modpow.solve import (
    Power,
    Rung,
    extra_factors,
    halvings,
    ladder,
    multiplications,
    squarings,
)
from bot.problems.steps import Step, Table, Working, abridged, listed, trap_step

_ = catalogue(__file__)

_CODE = (
    "def power(e):",
    "    if e == 1:",
    "        return A % C",
    "    h = power(e // 2)",
    "    r = h * h % C",
    "    if e % 2 == 1:",
    "        r = r * A % C",
    "    return r",
)


def summarise(power: Power, answer: int) -> Message:
    return _(
        "{base} to the power {exponent}, divided by {modulus}, leaves **{answer}**.",
        base=power.base,
        exponent=power.exponent,
        modulus=power.modulus,
        answer=answer,
    )


def explain(power: Power, answer: int) -> list[Step]:
    rungs = ladder(power)
    steps = [_halve(power.exponent), _reduce(power), _climb(power, rungs), _cost(power.exponent)]
    return steps + trap_step(_traps(power, rungs))


def _halve(exponent: int) -> Step:
    title = _("Halve the exponent")
    idea = _(
        "`A^B` is B copies of A multiplied together. Split them into two equal halves. Both have "
        "the same product, so work it out once and square it. An odd count leaves one spare A to "
        "multiply in."
    )
    if exponent == 1:
        return Step(title, idea, _("Here B is 1, where the halving stops: `A^1` is just A."))
    return Step(
        title,
        idea,
        _(
            "So `A^{exponent:d} = (A^{half:d})²{spare}`, and the half is the same problem again. "
            "The exponents go {chain}, and `A^1` is just A.",
            exponent=exponent,
            half=exponent // 2,
            spare=" × A" * (exponent % 2),
            chain=listed(halvings(exponent), " → ", head=2 if exponent > 9999 else 4),
        ),
    )


def _reduce(power: Power) -> Step:
    return Step(
        _("Keep only remainders"),
        _(
            "Any number is a multiple of C plus a remainder. Whatever you multiply it by, the "
            "first part stays a multiple of C, so only the remainder matters. We may take `% C` "
            "after every multiplication, and all that we keep stays below C = {modulus}.",
            modulus=power.modulus,
        ),
        _(
            "That goes for A itself: use `{base:d} % {modulus:d} = {reduced:d}` in its place.",
            base=power.base,
            modulus=power.modulus,
            reduced=power.base % power.modulus,
        )
        if power.base >= power.modulus
        else None,
    )


def _climb(power: Power, rungs: list[Rung]) -> Step:
    if len(rungs) == 1:
        return Step(
            _("Nothing to square"),
            _("The answer is `A % C`, which is **{answer}**.", answer=rungs[0].value),
        )
    return Step(
        _("Climb back up"),
        _(
            "r is `A^e % C`. Each line squares the r above it, and multiplies by A when its e is "
            "odd."
        ),
        _table(power, rungs),
        _("The last r is the answer: **{answer}**.", answer=rungs[-1].value),
        _(
            "In binary, B is `{bits}`. Squaring doubles e, which appends a 0, and the spare A "
            "turns that 0 into a 1. So the climb spells out B's bits from the left.",
            bits=listed(f"{power.exponent:b}", "", head=16, tail=8),
        ),
    )


def _table(power: Power, rungs: list[Rung]) -> Table:
    """With as much of the arithmetic as a phone has room for."""
    base, shown = power.base % power.modulus, abridged(rungs, 4, 3)
    room = 28 - len(str(power.exponent)) - len(str(power.modulus))
    styles: tuple[Callable[[Rung], str], ...] = (
        lambda r: f"{r.half}²{f'×{base}' * (r.exponent % 2)} % {power.modulus}",
        lambda r: f"r²{'×A' * (r.exponent % 2)}",
    )
    for style in styles:
        rows = [r and (r.exponent, style(r) if r.exponent > 1 else "", r.value) for r in shown]
        if all(len(row[1]) <= room for row in rows if row):
            return Table(("e", "", "r"), rows)
    return Table(("e", "r"), [r and (r.exponent, r.value) for r in shown])


def _cost(exponent: int) -> Step:
    return Step(
        _("The code, and what it costs"),
        Working(_CODE),
        _(
            "Each bit of B after the first costs a squaring, and each 1 among them a spare A. "
            "Multiplications here: {squarings} + {extra} = **{total}**, O(log B). One copy at a "
            "time takes B−1 = {naive}, O(B).",
            squarings=squarings(exponent),
            extra=extra_factors(exponent),
            total=multiplications(exponent),
            naive=exponent - 1,
        ),
        _(
            "Keep the half in `h`. Calling `power(e // 2)` twice doubles the work at every "
            "level, and you are back at O(B)."
        ),
    )


def _traps(power: Power, rungs: list[Rung]) -> Iterator[Message]:
    # Past the judge's limits, the usual advice about 64 bits would not be enough.
    products = (max(r.half**2, r.squared * power.base * (r.exponent % 2)) for r in rungs[1:])
    if max(products, default=0) >= 2**63:
        yield _(
            "Even two factors overflow a signed 64-bit integer here. Python does not mind; C++ "
            "needs `__int128` and Java `BigInteger`. Within the judge's limits, 64 bits will do."
        )
    overflows = (THREE_FACTORS, IN_32_BITS) if max(power.base, power.modulus) < 2**31 else ()
    yield from warnings((*overflows, UNREDUCED, DROPS_ODD), power, rungs[-1].value)
