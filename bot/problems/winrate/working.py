"""Steps and arithmetic that every kind of answer shares."""

from collections.abc import Iterable

from bot.i18n import Message, catalogue
from bot.problems.steps import PHONE_COLUMNS, Step, Table, Working
from bot.problems.winrate.solve import Record, percent

_ = catalogue(__file__)


def present_rate(record: Record, what_next: Message) -> Step:
    return Step(
        _("The rate now"),
        _(
            "With X = {games} played and Y = {wins} won, the rate is {exact}%. Only the whole "
            "part is shown: Z = `100*Y//X` = **{rate}**.",
            games=record.games,
            wins=record.wins,
            exact=percent(record),
            rate=record.rate,
        ),
        what_next,
    )


def inequalities(*sides: tuple[object, object]) -> Working:
    """Lines of `left ≥ right`. One that is too wide for a phone breaks before the sign."""
    lines = []
    for left, right in sides:
        line = f"{left} ≥ {right}"
        lines += [line] if len(line) <= PHONE_COLUMNS else [str(left), f"  ≥ {right}"]
    return Working(lines)


def multiplied_out(record: Record) -> list[tuple[str, str]]:
    games, wins, goal = record.games, record.wins, record.goal
    return [
        ("(Y+n)/(X+n)", f"{goal}/100"),
        (f"100({wins}+n)", f"{goal}({games}+n)"),
        (f"{100 * wins} + 100n", f"{goal * games} + {times_n(goal)}"),
    ]


def times_n(factor: int) -> str:
    return "n" if factor == 1 else f"{factor}n"


def rates_after(record: Record, counts: Iterable[int]) -> Table:
    later = [(more, record.after(more)) for more in counts]
    return Table(("n", "Y+n", "X+n", "%"), [(n, r.wins, r.games, percent(r)) for n, r in later])
