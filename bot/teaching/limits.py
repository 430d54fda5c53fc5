"""A judge's limits, apart from the rest so that running a program loads no input's shape."""

from typing import NamedTuple


class Limits(NamedTuple):
    """As the statement gives them, before the judge adds to them for a slower language."""

    seconds: float
    megabytes: int
    python_seconds: float | None = None
    """Where the statement gives Python a limit of its own."""
    has_extra_time: bool = True
    has_extra_memory: bool = True
