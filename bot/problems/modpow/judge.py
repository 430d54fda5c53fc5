"""The modular power as problem 1629 sets it."""

from collections.abc import Sequence

from bot.i18n import catalogue
from bot.problems.judge import Edge, Judge, expect, scaled
from bot.problems.modpow.solve import Power

_ = catalogue(__file__)

_MOST = 2**31 - 1


def _read(numbers: Sequence[int]) -> Power:
    expect(numbers, 3, "A B C")
    return Power(*numbers)


JUDGE = Judge(
    number=1629,
    format=_("Input: `A B C` on one line, each from 1 to 2,147,483,647. Output: the remainder."),
    read=_read,
    write=lambda power: f"{power.base} {power.exponent} {power.modulus}\n",
    allows=lambda power: max(power) <= _MOST,
    samples=(Power(10, 11, 12),),
    edges=(
        Edge(Power(1, 1, 1), _("C is 1, so even 1 leaves a remainder of 0")),
        Edge(Power(_MOST, 1, 10), _("B is 1, and A still has to be reduced")),
        Edge(Power(6, 4, 16), _("The remainder reaches 0 on the way")),
        Edge(Power(3, 2**30, _MOST), _("B is a power of two, so there are only squarings")),
        Edge(Power(_MOST - 1, _MOST, _MOST), _("The largest products, with every bit of B set")),
    ),
    largest=lambda rng: (
        Power(rng.randint(10**9, _MOST), exponent, _MOST) for exponent in (_MOST, _MOST - 2)
    ),
    random=lambda rng, size: Power(*(scaled(rng, size, 1, _MOST) for _number in "ABC")),
)
