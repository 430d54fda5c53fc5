"""The meeting room in words: the greedy rule, its run, and the exchange argument."""

from collections.abc import Sequence

from bot.i18n import Message, catalogue
from bot.problems.meetings.mistakes import RULES
from bot.problems.meetings.solve import Decision, Meeting, Requests, decisions, span
from bot.problems.steps import Step, Table, abridged, listed, trap_step

_ = catalogue(__file__)

_WIDE = 10**7
"""From here up, times are too long for three columns, or for many to a sentence."""


def spans(meetings: Sequence[Meeting]) -> Message:
    head, tail = (2, 1) if max(end for _start, end in meetings) >= _WIDE else (7, 2)
    return listed(meetings, head=head, tail=tail, show=span)


def summarise(requests: Requests, taken: list[Meeting]) -> Message:
    return _.plural(
        "The room can hold **{n} meeting** out of {count}: {taken}.",
        "The room can hold **{n} meetings** out of {count}: {taken}.",
        len(taken),
        count=len(requests.times),
        taken=spans(taken),
    )


def explain(requests: Requests, taken: list[Meeting]) -> list[Step]:
    made = decisions(requests)
    steps = [_rule(), _run(made, taken), _exchange(made, taken), _cost(len(made))]
    schedules = ((mistake, rule(requests.times)) for mistake, rule in RULES)
    traps = (
        _(
            "**{name}** holds only {count} here: {wrong}. {advice}",
            name=mistake.name,
            count=len(wrong),
            wrong=spans(wrong),
            advice=mistake.advice,
        )
        for mistake, wrong in schedules
        if len(wrong) != len(taken)
    )
    return steps + trap_step(traps, most=2)


def _rule() -> Step:
    return Step(
        _("Take the one that ends first"),
        _(
            "When you pick the next meeting, only one thing about it affects the rest of the "
            "day: when it frees the room. Not its start, not its length. So of those that can "
            "still be held, always take the one that **ends first**. A rule that takes what "
            "looks best now, and never goes back, is called greedy."
        ),
        _(
            "Sort by end, and equal ends by start. That puts a meeting of no length, such as "
            "2–2, after 1–2, so that both fit."
        ),
    )


def _run(made: Sequence[Decision], taken: Sequence[Meeting]) -> Step:
    wide = made[-1].meeting[1] >= _WIDE

    def line(decision: Decision) -> tuple[object, ...]:
        mark = "✓" if decision.taken else "✗"
        return (*decision.meeting, mark) if wide else (decision.free, *decision.meeting, mark)

    skipped = next((decision for decision in made if not decision.taken), None)
    return Step(
        _("Go down the sorted list"),
        _(
            "Keep `free`, the time from which the room is free, at first 0. If `start >= free`, "
            "take the meeting (✓) and set `free` to its end. If not, skip it (✗)."
        ),
        Table(
            ("start", "end", "") if wide else ("free", "start", "end", ""),
            [decision and line(decision) for decision in abridged(made, 8, 3)],
        ),
        _(
            "The first one skipped is {meeting}: the room is in use until {free:d}. The number "
            "of ✓ rows is **{count}**.",
            meeting=span(skipped.meeting),
            free=skipped.free,
            count=len(taken),
        )
        if skipped
        else _("Nothing has to be skipped, so the answer is **{count}**.", count=len(taken)),
    )


def _exchange(made: Sequence[Decision], taken: Sequence[Meeting]) -> Step:
    first, title = taken[0], _("Why nothing beats it: the exchange")
    swap = _(
        "Take any best schedule. If it opens with something other than {first}, swap that for "
        "{first}. The one you dropped cannot have ended before {end:d}, so the rest still fit, "
        "and the count is the same. So our first choice loses nothing.",
        first=span(first),
        end=first[1],
    )
    if len(taken) > 1:
        again = _(
            "What remains is the same problem, from time {end:d} on. The same swap brings in "
            "{second}, and so on, until that best schedule has become ours with no meeting lost.",
            end=first[1],
            second=span(taken[1]),
        )
    else:
        again = _("No other meeting starts at {end:d} or later, so that is all.", end=first[1])
    return Step(title, swap, again, _groups(made, len(taken)))


def _groups(made: Sequence[Decision], count: int) -> Message | None:
    """A proof for this input that can be checked by eye."""
    start = next((i - 1 for i, decision in enumerate(made) if not decision.taken), None)
    if start is None or count == 1:
        return None
    stop = next((i for i in range(start + 1, len(made)) if made[i].taken), len(made))
    return _(
        "To check it, group each ✓ with the ✗ rows right below it, as in {group}. All in a group "
        "clash with each other, so a schedule gets at most one from each, and there are {count} "
        "groups.",
        group=listed([decision.meeting for decision in made[start:stop]], ", ", 3, 1, span),
        count=count,
    )


def _cost(count: int) -> Step:
    return Step(
        _("What it costs"),
        _(
            "Trying every set of meetings means 2^N sets, here 2^{count:d}. The greedy rule "
            "needs one sort, O(N log N), then one look at each meeting.",
            count=count,
        ),
    )
