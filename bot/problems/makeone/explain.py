"""Down to one in words: why greedy fails, the table, and the path back through it."""

from collections.abc import Sequence
from itertools import pairwise

from bot.i18n import Message, catalogue
from bot.problems.makeone.mistakes import COUNTS_ONE, PRESETS, SKIPS_HALVING
from bot.problems.makeone.solve import Descent, Start, greedy, moves
from bot.problems.mistakes import warnings
from bot.problems.steps import Step, Table, Working, abridged, listed, trap_step

_ = catalogue(__file__)

MOVES = ("-1", "/2", "/3")
_FIRST_ROWS = 10
_COUNTED = range(50, 1001)
"""Below these the waste of plain recursion hardly shows."""
_RULE = Working(
    [
        "dp[1] = 0",
        "dp[i] = 1 + min(",
        "  dp[i-1],",
        "  dp[i/2]  if i % 2 == 0,",
        "  dp[i/3]  if i % 3 == 0)",
    ]
)


def route(path: Sequence[int]) -> Message:
    return listed(path, " → ", head=len(path))


def summarise(start: Start, descent: Descent) -> Message:
    if not descent.steps:
        return _("N is already 1, so it takes **0 steps**.")
    return _.plural(
        "From {start} it takes **{n} step** to reach 1: {path}.",
        "From {start} it takes **{n} steps** to reach 1: {path}.",
        descent.steps,
        start=start.n,
        path=route(descent.path),
    )


def explain(start: Start, descent: Descent) -> list[Step]:
    steps = [_greedy(start.n, descent), _rule()]
    if descent.steps:
        steps += [_fill(start.n, descent.table), _walk(descent)]
    steps.append(_why(start.n))
    traps = (*([COUNTS_ONE] if start.n == 1 else []), PRESETS, SKIPS_HALVING)
    return steps + trap_step(warnings(traps, start, descent.steps))


def _greedy(n: int, descent: Descent) -> Step:
    title, path = _("Why greedy fails"), greedy(n)
    rule = _(
        "It is tempting to be **greedy**, and shrink the number as much as possible at each "
        "step: divide by 3 if you can, else by 2, else subtract 1."
    )
    if len(path) == len(descent.path):
        lucky = _(
            "For {start} that happens to be right. But for 10 it goes 10 → 5 → 4 → 2 → 1, while "
            "10 → 9 → 3 → 1 is a step shorter. A smaller number is not always nearer to 1.",
            start=n,
        )
        return Step(title, rule, lucky)
    table = descent.table
    at, taken = next((a, b) for a, b in pairwise(path) if table[b] != table[a] - 1)
    better = min(moves(at).values(), key=table.__getitem__)
    failure = _(
        "Here that takes {count} steps, not {fewest}: {path}. It first goes wrong at {at}. It "
        "picks {taken}, which is {far} steps from 1, but the larger {better} is only {near} away.",
        count=len(path) - 1,
        fewest=descent.steps,
        path=listed(path, " → ", head=6, tail=2),
        at=at,
        taken=taken,
        far=table[taken],
        better=better,
        near=table[better],
    )
    return Step(title, rule, failure)


def _rule() -> Step:
    return Step(
        _("Solve the smaller numbers first"),
        _(
            "Let `dp[i]` be the fewest steps from i to 1. Any first step leaves the same problem "
            "with a smaller number. So do not guess the step: look up each number you could go "
            "to, take the best, and add 1 for getting there. Storing small answers to build "
            "larger ones is **dynamic programming**."
        ),
        _RULE,
    )


def _fill(n: int, table: bytearray) -> Step:
    def row(i: int) -> tuple[object, ...]:
        options = moves(i)
        return (i, *(table[options[move]] if move in options else "·" for move in MOVES), table[i])

    numbers = range(2, n + 1)
    shown = numbers if n <= _FIRST_ROWS + 2 else [*numbers[: _FIRST_ROWS - 3], None, n - 1, n]
    return Step(
        _("Fill the table upward"),
        _(
            "The columns -1, /2 and /3 hold the dp of the number that this step leads to from i, "
            "or a dot if it is not allowed. dp[i] is the least of them plus 1."
        ),
        Table(("i", *MOVES, "dp"), [row(i) if i else None for i in shown]),
        _(
            "The last row is the answer: `dp[{start:d}]` = 1 + min({entries}) = **{steps}**.",
            start=n,
            entries=listed([table[to] for to in reversed(moves(n).values())]),
            steps=table[n],
        ),
    )


def _walk(descent: Descent) -> Step:
    def row(number: int, to: int) -> tuple[object, ...]:
        move = next(move for move, result in moves(number).items() if result == to)
        return (number, descent.table[number], f"{move} →", to)

    rows = [row(*step) for step in pairwise(descent.path)]
    return Step(
        _("Read the path back"),
        _("From N, keep going to a number whose `dp` is 1 less. The table always has one."),
        Table(("i", "dp", "", ""), abridged(rows, 4, 3)),
    )


def _calls(n: int) -> int:
    """How many calls the same rule makes as a recursion that remembers nothing."""
    calls = [0, 1]
    for i in range(2, n + 1):
        calls.append(1 + sum(calls[to] for to in moves(i).values()))
    return calls[n]


def _why(n: int) -> Step:
    counted = n if n in _COUNTED else _COUNTED[-1]
    return Step(
        _("Why it always works, and what it costs"),
        _(
            "Whatever the first step is, the best way on from there is that number's own shortest "
            "path. We try every first step, and each leads to a smaller number, whose entry is "
            "already right. So, from `dp[1]` upward, every entry is right."
        ),
        _(
            "Each entry is worked out once, from at most three others: O(N). Recursion without "
            "a table solves the same numbers over and over: for N = {counted} it makes {calls} "
            "calls, where the table has {counted} entries.",
            counted=counted,
            calls=_calls(counted),
        ),
    )
