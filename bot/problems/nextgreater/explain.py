"""The next greater element in words: numbers wait on a stack until their answer arrives."""

from collections import Counter
from collections.abc import Iterator

from bot.i18n import Message, catalogue
from bot.problems.mistakes import Failure
from bot.problems.nextgreater import mistakes
from bot.problems.nextgreater.solve import NONE, Found, Row
from bot.problems.nextgreater.trace import trace
from bot.problems.steps import Step, Working, listed, trap_step

_ = catalogue(__file__)


def pairs(found: Found) -> Message:
    head, tail = (8, 3) if max(found.numbers) < 10**4 else (4, 1)
    positions = range(len(found.numbers))
    return listed(positions, ", ", head, tail, lambda i: f"{found.numbers[i]} → {found.answer(i)}")


def summarise(row: Row, found: Found) -> Message:
    return _(
        "Each number, with the first greater one to its right (-1 if there is none): **{pairs}**.",
        pairs=pairs(found),
    )


def explain(row: Row, found: Found) -> list[Step]:
    left, comparisons = found.unanswered(), found.scan_comparisons()
    steps = [_idea(), _follow(found, left), _why(), _cost(len(row.numbers), len(left), comparisons)]
    return steps + trap_step(_traps(found, comparisons), most=2)


def _idea() -> Step:
    return Step(
        _("Let the numbers wait"),
        _(
            "Instead of searching ahead from each number, read the list once and let each "
            "number **wait** for its answer. A new number x is the answer for every waiting "
            "number smaller than x."
        ),
        _(
            "From oldest to newest, the waiting numbers never rise: a greater one would have "
            "ended the wait of those before it. So x answers the newest first, which is how a "
            "stack works. One that stays in order like this is a **monotonic stack**. It stores "
            "positions, to know where each answer goes."
        ),
        Working(
            [
                "ans = [-1] * N; st = []",
                "for i, x in enumerate(A):",
                "  while st and A[st[-1]] < x:",
                "    ans[st.pop()] = x",
                "  st.append(i)",
            ]
        ),
    )


def _follow(found: Found, left: list[int]) -> Step:
    return Step(
        _("Follow the stack"),
        _(
            "Each x pops the smaller numbers, becomes their answer, and is pushed. The stack is "
            "shown by value, with its top on the right."
        ),
        trace(found),
        _busiest_turn(found),
        _.plural(
            "At the end, {numbers} is still waiting, so its answer stays -1.",
            "At the end, {numbers} are still waiting, so their answers stay -1.",
            len(left),
            numbers=listed(left, head=4, tail=2),
        ),
    )


def _busiest_turn(found: Found) -> Message | None:
    pops = Counter(target for target in found.targets if target != NONE)
    if not pops:
        return None
    ((busiest, _count),) = pops.most_common(1)
    numbers, earlier = found.numbers, range(busiest - 1, -1, -1)
    popped = listed([numbers[i] for i in earlier if found.targets[i] == busiest], head=4, tail=1)
    below = next((numbers[i] for i in earlier if numbers[i] >= numbers[busiest]), None)
    if below is None:
        return _(
            "The {x:d} at position {position} is the answer for {popped}, and empties the stack.",
            x=numbers[busiest],
            position=busiest + 1,
            popped=popped,
        )
    return _(
        "The {x:d} at position {position} is the answer for {popped}. It stops at {below:d}, "
        "which is not smaller, and need look no deeper.",
        x=numbers[busiest],
        position=busiest + 1,
        popped=popped,
        below=below,
    )


def _why() -> Step:
    return Step(
        _("Why it is the nearest"),
        _(
            "Everything above a waiting number is no greater than it. So the first greater x to "
            "arrive pops all of those, reaches it, and pops it too. Nothing earlier could pop "
            "it, and nothing later gets the chance."
        ),
    )


def _cost(count: int, left: int, comparisons: int) -> Step:
    return Step(
        _("Two loops, yet O(N)"),
        _(
            "The `while` can run long for one x, but each number is pushed once and popped at "
            "most once: 2N moves at most, here {pushes} in and {pops} out.",
            pushes=count,
            pops=count - left,
        ),
        _.plural(
            "Scanning right from every number takes {n} comparison here, and N(N−1)/2 on a list "
            "that only falls: 500 billion at the judge's N = 1,000,000.",
            "Scanning right from every number takes {n} comparisons here, and N(N−1)/2 on a list "
            "that only falls: 500 billion at the judge's N = 1,000,000.",
            comparisons,
        ),
    )


def _traps(found: Found, comparisons: int) -> Iterator[Message]:
    count = len(found.numbers)
    if comparisons > mistakes.TOO_MANY_COMPARISONS:
        yield mistakes.SCAN.warning(Failure.TOO_SLOW)
    elif count > 3 and comparisons == count * (count - 1) // 2:
        yield _(
            "On this list every scan to the right runs to the very end. At full size, the same "
            "shape is what gets the two plain loops a time-out."
        )
    for mistake, method in mistakes.BROKEN_STACKS:
        wrong = method(found.numbers)
        at = next((i for i in range(count) if wrong.answer(i) != found.answer(i)), None)
        if at is not None:
            yield _(
                "**{name}** goes wrong for the {x:d} at position {position}: it gets {wrong:d} "
                "instead of {right:d}. {advice}",
                name=mistake.name,
                x=found.numbers[at],
                position=at + 1,
                wrong=wrong.answer(at),
                right=found.answer(at),
                advice=mistake.advice,
            )
