"""The cases with nothing to count: the target is already reached, or never will be."""

from bot.i18n import catalogue
from bot.problems.steps import Step, trap_step
from bot.problems.winrate.solve import Record
from bot.problems.winrate.working import inequalities, multiplied_out, present_rate, rates_after

_ = catalogue(__file__)


def already_reached(record: Record) -> list[Step]:
    return [
        present_rate(record, _("The target is T = {goal}%.", goal=record.goal)),
        Step(
            _("It is already reached"),
            _("Compare in whole numbers, so that nothing is rounded:"),
            inequalities(
                ("Y/X", "T/100"),
                (f"100×{record.wins}", f"{record.goal}×{record.games}"),
                (100 * record.wins, record.goal * record.games),
            ),
            _("That is true before any more games, so the answer is **0**."),
        ),
        Step(
            _("In code, test this first"),
            _(
                "The usual formula, `(T*X-100*Y)/(100-T)` rounded up, is for a rate below the "
                "target. Past the target it can go negative, and at T = 100 it divides by zero."
            ),
        ),
    ]


def perfect(record: Record) -> list[Step]:
    return [
        present_rate(record, _("No game has been lost.")),
        Step(
            _("More wins change nothing"),
            _("Each win adds 1 to both the wins and the games, so the two stay equal."),
            rates_after(record, (1, 2)),
            _("The rate is 100% for ever, so the answer is **−1**."),
        ),
        Step(
            _("This is not the only hopeless case"),
            _(
                "99% never changes either, because 100% needs a record with no loss at all. So "
                "test `Z >= 99`, not just `X == Y`, before any formula or search."
            ),
        ),
    ]


def out_of_reach(record: Record) -> list[Step]:
    if record.target is None:
        goal = _("Wins only raise the rate, so Z can change only by reaching T = 100%.")
        trap = _("`X == Y` is not the only hopeless case. Test `Z >= 99` first.")
    else:
        goal = _("The target is T = {goal}%.", goal=record.goal)
        trap = _("Test for a target of 100 first.")
    return [
        present_rate(record, goal),
        Step(
            _("The inequality has no solution"),
            _("Each win adds 1 to both the wins and the games. After n more wins we need:"),
            inequalities(*multiplied_out(record), (record.wins, record.games)),
            _("n cancels out, and what is left is false. No n works, so the answer is **−1**."),
        ),
        Step(
            _("Ever closer, never there"),
            _.plural(
                "The {n} lost game stays in the record. Its share shrinks, but never to zero.",
                "The {n} lost games stay in the record. Their share shrinks, but never to zero.",
                record.games - record.wins,
            ),
            rates_after(record, (9 * record.games, 99 * record.games)),
        ),
        *trap_step(
            [
                _(
                    "{trap} Otherwise the formula divides by 100−T = 0, a binary search returns "
                    "the end of its range, and a loop that adds one win at a time never stops.",
                    trap=trap,
                ),
            ]
        ),
    ]
