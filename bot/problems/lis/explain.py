"""The longest increasing subsequence in words: the O(N²) table, then the O(N log N) tails."""

from collections.abc import Sequence

from bot.i18n import Message, catalogue
from bot.problems.lis.mistakes import EQUALS, GREEDY, LAST_ENTRY, NEIGHBOURS
from bot.problems.lis.solve import Longest, Row, placements, predecessor
from bot.problems.mistakes import warnings
from bot.problems.steps import GAP, PHONE_COLUMNS, Step, Table, Working, listed, trap_step

_ = catalogue(__file__)

_WHOLE = 13
"""Lists up to this long, which includes every quiz question, are traced without a gap."""


def witness(row: Row, found: Longest) -> Message:
    return listed(found.positions, " → ", show=lambda position: str(row.numbers[position]))


def summarise(row: Row, found: Longest) -> Message:
    return _.plural(
        "No number has a greater one after it, so the longest increasing subsequence has length "
        "**{n}**: {numbers} on its own.",
        "The longest increasing subsequence has length **{n}**: {numbers}.",
        len(found.positions),
        numbers=witness(row, found),
    )


def explain(row: Row, found: Longest) -> list[Step]:
    steps = [_idea(), _table(row, found), _tails(row.numbers, found), _cost(len(row.numbers))]
    traps = (GREEDY, LAST_ENTRY, EQUALS, NEIGHBOURS)
    return steps + trap_step(warnings(traps, row, len(found.positions)), most=2)


def _idea() -> Step:
    return Step(
        _("Decide where it ends"),
        _(
            "Whether a number can extend a subsequence depends only on that subsequence's last "
            "number. So let `dp[i]` be the length of the longest one that **ends exactly at** "
            "`A[i]`."
        ),
        _(
            "That subsequence is `A[i]` alone, or it comes from an earlier, smaller `A[j]`. The "
            "best way to reach `A[j]` is already known: `dp[j]`. Trying every j misses nothing:"
        ),
        Working(
            [
                "dp[i] = 1",
                "for j in 1 .. i-1:",
                "  if A[j] < A[i]:",
                "    dp[i] = max(dp[i], dp[j]+1)",
            ]
        ),
    )


def _traced(count: int, end: int) -> list[int | None]:
    """The positions to show: the first few, where the longest ends, and the last."""
    if count <= _WHOLE:
        return list(range(count))
    shown: list[int | None] = list(range(6))
    for position in sorted({end, count - 2, count - 1}.difference(range(6))):
        shown += [position] if shown[-1] == position - 1 else [None, position]
    return shown


def _table(row: Row, found: Longest) -> Step:
    numbers, (table, positions) = row.numbers, found

    def line(i: int) -> tuple[object, ...]:
        j = predecessor(table, i)
        return i + 1, numbers[i], table[i], "-" if j is None else j + 1

    rows = [None if i is None else line(i) for i in _traced(len(numbers), positions[-1])]
    title, figure = _("Fill the table from the left"), Table(("i", "A", "dp", "j"), rows)
    if len(positions) == 1:
        alone = _(
            "No number has a smaller one before it, so there is no j to extend and every `dp` "
            "stays 1. The answer is the largest `dp`: **1**."
        )
        return Step(title, figure, alone)
    j, i = positions[-2:]
    return Step(
        title,
        figure,
        _(
            "Column j is the row that each one extends. Row {i} holds {number:d}. Among the "
            "smaller numbers above it, the best `dp` is {best}, in row {j}. So it gets "
            "{best} + 1 = {length}.",
            i=i + 1,
            number=numbers[i],
            best=table[j],
            j=j + 1,
            length=table[i],
        ),
        _(
            "The answer is the largest `dp`, **{length}**. Following j back from there visits "
            "rows {rows}, which in order hold {numbers}.",
            length=table[i],
            rows=listed(positions[::-1], head=5, tail=2, show=lambda p: str(p + 1)),
            numbers=witness(row, found),
        ),
    )


def _tails(numbers: Sequence[int], found: Longest) -> Step:
    shown = _traced(len(numbers), found.positions[-1])
    width, wanted = len(str(len(numbers))), set(shown)
    tails: list[int] = []
    lines = {
        i: _tails_line(f"{i + 1:{width}}:", tails, length - 1)
        for i, length in enumerate(placements(numbers, tails))
        if i in wanted
    }
    unread = iter(numbers)
    is_subsequence = all(tail in unread for tail in tails)
    return Step(
        _("Faster: keep only the smallest endings"),
        _(
            "Of two subsequences of the same length, the one that ends lower is never harder to "
            "extend. So for each length k keep just `tails[k]`, the smallest ending so far."
        ),
        _(
            "A new x extends the longest one that ends below x, and becomes the smallest ending "
            "for the next length. So it **replaces the first entry ≥ x**, or goes at the end if "
            "there is none. Here is `tails` after each row, with x in brackets:"
        ),
        Working([GAP if i is None else lines[i] for i in shown]),
        _replacement(numbers[: shown.index(None) if None in shown else None], found.table),
        _(
            "There is one entry for each length that can be reached, so the final length of "
            "`tails` is the answer: **{length}**.",
            length=len(tails),
        ),
        None
        if is_subsequence
        else _(
            "Only its length counts: {tails} is not a subsequence of your list, because those "
            "endings belong to different subsequences.",
            tails=listed(tails, head=4, tail=2),
        ),
    )


def _replacement(numbers: Sequence[int], table: Sequence[int]) -> Message | None:
    """The last of these rows that lowers an ending, in words."""
    endings: dict[int, int] = {}
    message = None
    for i, (number, length) in enumerate(zip(numbers, table, strict=False), 1):
        if number < endings.get(length, number):
            message = _(
                "In row {i} nothing grows, but length {length} can now end at {new:d} instead of "
                "{old:d}, which leaves more room for later numbers.",
                i=i,
                length=length,
                new=number,
                old=endings[length],
            )
        endings[length] = number
    return message


def _tails_line(label: str, tails: Sequence[int], slot: int) -> str:
    """As many entries around the changed one as fit a phone."""
    before, after = min(slot, 14), min(len(tails) - slot - 1, 14)
    while True:
        cells = [
            f"[{tails[k]}]" if k == slot else str(tails[k])
            for k in range(slot - before, slot + after + 1)
        ]
        cut_left, cut_right = before < slot, slot + after + 1 < len(tails)
        line = " ".join([label, *[GAP] * cut_left, *cells, *[GAP] * cut_right])
        if len(line) <= PHONE_COLUMNS:
            return line
        before, after = (before - 1, after) if before > after else (before, after - 1)


def _cost(count: int) -> Step:
    return Step(
        _("What it costs"),
        _(
            "Trying every subsequence means 2^N cases. The table compares each pair once, O(N²): "
            "{pairs} here, and half a million at the judge's N = 1,000, which is fast enough.",
            pairs=count * (count - 1) // 2,
        ),
        _(
            "Each x goes in after the smaller entries, so `tails` stays sorted and "
            "binary search (`bisect_left`, `lower_bound`) finds the place. That is O(N log N), "
            "and copes even with N = 1,000,000."
        ),
    )
