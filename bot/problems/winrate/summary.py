"""The answer in a sentence."""

from bot.i18n import Message, catalogue
from bot.problems.winrate.solve import NEVER, Record

_ = catalogue(__file__)


def summarise(record: Record, answer: int) -> Message:
    return _(
        "Winning {wins} of {games} shows as {rate}%. {verdict}",
        wins=record.wins,
        games=record.games,
        rate=record.rate,
        verdict=_verdict(record, answer),
    )


def _verdict(record: Record, answer: int) -> Message:
    if answer == 0:
        return _("The target of {goal}% is **already reached**.", goal=record.goal)
    if answer != NEVER:
        return _.plural(
            "**{n} more win** takes it to {rate}%.",
            "**{n} more wins** in a row take it to {rate}%.",
            answer,
            rate=record.after(answer).rate,
        )
    if record.wins == record.games:
        return _("It **never changes**: there is nothing above 100%.")
    return _("It **never reaches 100%**: a lost game stays lost.")
