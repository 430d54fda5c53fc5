"""The problems. Pure code: no clock, database or Discord. Each folder here exports `PROBLEM`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from bot.problems.contract import AnyProblem


@cache
def problems() -> dict[str, AnyProblem]:
    """Every problem by id, in the order of the course."""
    folders = (module.name for module in iter_modules(__path__) if module.ispkg)
    found = (import_module(f"{__name__}.{folder}").PROBLEM for folder in folders)
    return {problem.id: problem for problem in sorted(found, key=lambda problem: problem.place)}
