"""What learners get wrong about hide and seek."""

from bot.i18n import catalogue
from bot.problems.chase.solve import FARTHEST, Chase, fewest, search
from bot.teaching.mistakes import Failure, Mistake

_ = catalogue(__file__)

_MOST_MOVES_UNMARKED = 16
"""Without marks the queue triples with each move, and 3^17 entries are too many."""


def _one_cell_short(chase: Chase) -> str | Failure:
    touches_last = FARTHEST in chase or FARTHEST in search(chase, FARTHEST).found
    return Failure.CRASH if touches_last else str(fewest(*chase))


def _reads_first(chase: Chase) -> str | Failure:
    found = search(chase, FARTHEST).found
    doubles_out = any(2 * position > FARTHEST for position in found[: found.index(chase.target)])
    return Failure.CRASH if doubles_out else str(fewest(*chase))


def _skips_start(chase: Chase) -> str:
    # It has to leave and come back, except that 0 doubles to itself.
    return str(fewest(*chase) or (2 if chase.start else 1))


def _never_passes(chase: Chase) -> str:
    start, target = chase
    if target > start and target % 2:  # only the last doubling could have gone past
        return str(1 + fewest(start, target - 1))
    return str(fewest(start, target))


def _doubles_greedily(chase: Chase) -> str:
    position, moves = chase.start, 0
    if position == 0 < chase.target:
        position, moves = 1, 1
    while abs(chase.target - 2 * position) < abs(chase.target - position):
        position, moves = 2 * position, moves + 1
    return str(moves + abs(chase.target - position))


def _never_steps_back(chase: Chase) -> str:
    start, target, moves = *chase, 0
    while target > 1 and target // 2 >= start:
        target, moves = target // 2, moves + 1 + target % 2
    return str(moves + abs(target - start))


ONE_CELL_SHORT = Mistake(
    id="one-cell-short",
    name=_("Making an array of 100,000 cells"),
    advice=_("Positions run from 0 to 100,000, which is 100,001 cells."),
    run=_one_cell_short,
    example=Chase(FARTHEST - 1, FARTHEST),
    on_paper=False,
)
READS_FIRST = Mistake(
    id="reads-first",
    name=_("Reading the array before checking the range"),
    advice=_("A doubling can land outside the array. Check the range first, then look it up."),
    run=_reads_first,
    example=Chase(60_000, 60_001),
    on_paper=False,
)
SKIPS_START = Mistake(
    id="skips-start",
    name=_("Never comparing the start with K"),
    advice=_("N may equal K. Compare each position as it leaves the queue, the start included."),
    run=_skips_start,
    example=Chase(5, 5),
    on_paper=False,
)
NEVER_PASSES = Mistake(
    id="never-passes",
    name=_("Never going past the target"),
    advice=_("Doubling to K+1 and stepping back can be the shortest way. Allow K+1 too."),
    run=_never_passes,
    example=Chase(4, 7),
)
GREEDY = Mistake(
    id="greedy",
    name=_("Doubling while it gets closer, then walking"),
    advice=_("A step before a doubling goes as far as two after it, so it can pay to step first."),
    run=_doubles_greedily,
    example=Chase(3, 10),
)
NEVER_BACK = Mistake(
    id="never-back",
    name=_("Never stepping back on the way up"),
    advice=_("A step back can line up a doubling, as in 6 → 5 → 10. Try all three moves."),
    run=_never_steps_back,
    example=Chase(6, 10),
)
NO_MARKS = Mistake(
    id="no-marks",
    name=_("Not marking the positions already found"),
    advice=_(
        "The queue then grows without end. Mark each position as it enters the queue, and keep "
        "them within 0 to 100,000."
    ),
    run=lambda chase: str(m) if (m := fewest(*chase)) <= _MOST_MOVES_UNMARKED else Failure.TOO_SLOW,
    example=Chase(30, 0),
    on_paper=False,
)
MISTAKES = (ONE_CELL_SHORT, READS_FIRST, SKIPS_START, NEVER_PASSES, GREEDY, NEVER_BACK, NO_MARKS)
