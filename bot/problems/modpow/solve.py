"""A to the power B, modulo C, by squaring."""

from typing import NamedTuple


class Power(NamedTuple):
    base: int
    exponent: int
    modulus: int


class Rung(NamedTuple):
    """One exponent on the way up. `value` is `squared`, times A again if the exponent is odd."""

    exponent: int
    half: int
    squared: int
    value: int


def halvings(exponent: int) -> list[int]:
    """The exponent, its half rounded down, and so on to 1."""
    return [exponent >> shift for shift in range(exponent.bit_length())]


def ladder(power: Power) -> list[Rung]:
    """From exponent 1 up to B. Below the first rung is A⁰ = 1."""
    base, rungs, value = power.base % power.modulus, [], 1
    for exponent in reversed(halvings(power.exponent)):
        squared = value * value % power.modulus
        rung = Rung(exponent, value, squared, squared * base ** (exponent % 2) % power.modulus)
        rungs.append(rung)
        value = rung.value
    return rungs


def remainder(power: Power) -> int:
    return ladder(power)[-1].value


def squarings(exponent: int) -> int:
    return exponent.bit_length() - 1


def extra_factors(exponent: int) -> int:
    return exponent.bit_count() - 1


def multiplications(exponent: int) -> int:
    return squarings(exponent) + extra_factors(exponent)
