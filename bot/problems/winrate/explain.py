"""The win rate in words: the inequality, a check on both sides, and binary search."""

from collections.abc import Iterator
from itertools import islice

from bot.i18n import Message, catalogue
from bot.problems.mistakes import warnings
from bot.problems.steps import Step, Table, abridged, trap_step
from bot.problems.winrate import settled
from bot.problems.winrate.judge import MOST_GAMES
from bot.problems.winrate.mistakes import FLOAT_SEARCH, FLOOR_PLUS_ONE, OVERFLOW, ROUNDS_DOWN
from bot.problems.winrate.solve import NEVER, Probe, Record, decimal, probes, search_bound
from bot.problems.winrate.working import (
    inequalities,
    multiplied_out,
    present_rate,
    rates_after,
    times_n,
)

_ = catalogue(__file__)


def explain(record: Record, answer: int) -> list[Step]:
    if answer == 0:
        return settled.already_reached(record)
    if answer == NEVER:
        explained = settled.perfect if record.wins == record.games else settled.out_of_reach
        return explained(record)
    if record.target is None:
        goal = _("So Z changes when the rate reaches T = {goal}%.", goal=record.goal)
    else:
        goal = _("The target is T = {goal}%.", goal=record.goal)
    search = list(probes(record))
    return [
        present_rate(record, goal),
        _inequality(record, answer),
        _check(record, answer),
        _search(record, search, answer),
        _cost(answer, len(search)),
        *trap_step(_traps(record, answer), most=2),
    ]


def _inequality(record: Record, answer: int) -> Step:
    shortfall, gain = record.shortfall, 100 - record.goal
    divided = [("n", decimal(shortfall, gain))] if gain > 1 else []
    return Step(
        _("Solve the inequality"),
        _("Each win adds 1 to both the wins and the games. After n more wins we need:"),
        inequalities(*multiplied_out(record), (times_n(gain), shortfall), *divided),
        _("Games are whole, so round up: **n = {answer}**.", answer=answer)
        if shortfall % gain
        else _("That is already a whole number: **n = {answer}**.", answer=answer),
        _("In general, n is `(T*X-100*Y)/(100-T)`, rounded up."),
    )


def _check(record: Record, answer: int) -> Step:
    return Step(
        _("Check it, and one win fewer"),
        rates_after(record, (answer - 1, answer)),
        _(
            "At n = {before} the rate still shows as {low}%, and at n = {answer} as {high}%. No "
            "smaller n can work, because the rate only climbs: the losses stay the same while "
            "the games grow.",
            before=answer - 1,
            low=record.after(answer - 1).rate,
            answer=answer,
            high=record.after(answer).rate,
        ),
    )


def _search(record: Record, search: list[Probe], answer: int) -> Step:
    bound = search_bound(record)
    return Step(
        _("Or find it by binary search"),
        _(
            "As n grows, “is {goal}% reached?” goes no, …, no, yes, yes, … and we want the "
            "first yes. Try the middle of the range: on yes set `hi = mid`, on no `lo = mid+1`.",
            goal=record.goal,
        ),
        _(
            "Start from lo = 1 and hi = {formula} = {bound}. That is always enough: Z is rounded "
            "down, so 100Y ≥ Z×X. Then T×X − 100Y, the top of the formula, is at most {formula}, "
            "and dividing cannot make it larger.",
            formula="X" if bound == record.games else "(T−Z)×X",
            bound=bound,
        ),
        _trace(search, record.goal) if search else None,
        _("Only **{answer}** is left in the range.", answer=answer),
    )


def _trace(search: list[Probe], goal: int) -> Table:
    wide = search[0].high >= 10**7
    rows = [
        (
            *((step,) if wide else (probe.low, probe.high)),
            probe.middle,
            "✓" if probe.enough else "✗",
        )
        for step, probe in enumerate(search, 1)
    ]
    return Table((*(("#",) if wide else ("lo", "hi")), "mid", f"{goal}%?"), abridged(rows, 3, 3))


def _cost(answer: int, tries: int) -> Step:
    return Step(
        _("What it costs"),
        _(
            "Adding one win at a time is O(X): {answer} here, and up to a billion steps on the "
            "judge. Binary search is O(log X): {tries} here. The formula is one division.",
            answer=_steps(answer),
            tries=_steps(tries),
        ),
    )


def _steps(count: int) -> Message:
    return _.plural("{n} step", "{n} steps", count)


def _traps(record: Record, answer: int) -> Iterator[Message]:
    """The rounding slip that this input exposes, after one of the machine's if there is any."""
    on_machine = (FLOAT_SEARCH, OVERFLOW) if record.games <= MOST_GAMES else ()
    for group in (on_machine, (ROUNDS_DOWN, FLOOR_PLUS_ONE)):
        yield from islice(warnings(group, record, answer), 1)
