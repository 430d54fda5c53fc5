"""The rows that the parts measure, and how they are printed."""

import math
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

from tests.rig.replies import Reply

HEADER = ("Measure", "Floor", "Tutorial-style", "Dolbot", "Target", "Met")


class Row(NamedTuple):
    measure: str
    floor: str
    tutorial: str
    dolbot: str
    target: str = ""
    is_met: bool | None = None

    @property
    def cells(self) -> Sequence[str]:
        return [*self[:-1], {True: "yes", False: "NO", None: ""}[self.is_met]]


def amount(value: float, unit: str) -> str:
    return f"{value:,.{2 if value < 10 else 0}f} {unit}".strip()


def ratio(values: Sequence[float], bases: Sequence[float]) -> float:
    """Each round against its own base, so that the machine's drift cancels out."""
    return median(value / base for value, base in zip(values, bases, strict=True))


def against(values: Sequence[float], bases: Sequence[float], unit: str) -> str:
    return f"{amount(median(values), unit)} ({ratio(values, bases):.2f} ×)" if values else ""


def against_floor(measure: str, unit: str, most: float, *figures: Sequence[float]) -> Row:
    """From each round's figure for the floor, the tutorial-style bot and Dolbot."""
    floor, tutorial, dolbot = figures
    cells = amount(median(floor), unit), against(tutorial, floor, unit)
    is_met = ratio(dolbot, floor) <= most
    return Row(measure, *cells, against(dolbot, floor, unit), f"≤ {most} × floor", is_met)


def median_ms(replies: Iterable[Reply]) -> float:
    """The time to the first response. A missed deadline counts as endless."""
    return 1000 * median(r.latency if r.type and r.latency else math.inf for r in replies)


def print_cells(cells: Iterable[str]) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_header(names: Sequence[str]) -> None:
    print()
    print_cells(names)
    print_cells("---" for _name in names)
