"""Hide and seek in words: the graph, its layers, the path back, and why first is shortest."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from bot.i18n import Message, catalogue
from bot.problems.chase import mistakes
from bot.problems.chase.solve import FARTHEST, Chase, Search, ceiling, move_between, neighbours
from bot.problems.mistakes import warnings
from bot.problems.steps import GAP, PHONE_COLUMNS, Step, Working, abridged, listed, trap_step

_ = catalogue(__file__)

_LOOP = Working(
    [
        "dist = {N: 0}; q = deque([N])",
        "while q:",
        "  x = q.popleft()",
        "  if x == K: break",
        "  for y in (x-1, x+1, 2*x):",
        "    if y < 0 or y > top:",
        "      continue",
        "    if y not in dist:",
        "      dist[y] = dist[x] + 1",
        "      q.append(y)",
        "print(dist[K])",
    ]
)
_MOST_MOVES_COUNTED = 25


def route(path: Sequence[int]) -> Message:
    """A long walk in one direction is shown by its ends."""
    shown: list[int | None] = [path[0]]
    for _change, steps in groupby(pairwise(path), key=lambda step: step[1] - step[0]):
        shown += abridged([to for _position, to in steps], 2, 2)
    return listed([GAP if p is None else p for p in shown], " → ", head=len(shown))


def summarise(chase: Chase, found: Search) -> Message:
    if not found.moves:
        return _("You are already at {target}, so it takes **0 moves**.", target=chase.target)
    return _.plural(
        "From {start} to {target} takes **{n} move**: {path}.",
        "From {start} to {target} takes **{n} moves**: {path}.",
        found.moves,
        start=chase.start,
        target=chase.target,
        path=route(found.path),
    )


def explain(chase: Chase, found: Search) -> list[Step]:
    steps = [_graph(chase), _layers(chase, found)]
    if found.moves:
        steps.append(_walk(chase, found))
    steps += [_queue(), _why(found)]
    traps = [mistakes.SKIPS_START, mistakes.NEVER_PASSES, mistakes.GREEDY, mistakes.NO_MARKS]
    # These two each take a whole search to try, so only where the table's end is in play.
    if FARTHEST in chase:
        traps.insert(1, mistakes.ONE_CELL_SHORT)
    elif max(chase) > FARTHEST // 2:
        traps.insert(1, mistakes.READS_FIRST)
    return steps + trap_step(warnings(traps, chase, found.moves))


def _graph(chase: Chase) -> Step:
    return Step(
        _("It is a shortest-path problem"),
        _(
            "Take each position x as a point, with an arrow to x−1, x+1 and 2x. From {start} the "
            "arrows lead to {options}. Every move costs the same, so breadth-first search (BFS) "
            "fits: find everything 1 move away, then everything 2 moves away, and so on.",
            start=chase.start,
            options=listed(neighbours(chase.start)),
        ),
        _(
            "We need only search 0 to {top}. Below 0, doubling only takes you further away. "
            "Passing K+1 means stepping back at least twice after a doubling, and stepping back "
            "once before it reaches the same place sooner.",
            top=ceiling(chase),
        )
        if chase.start <= chase.target
        else _(
            "Here K is below N, and only −1 ever goes down. So going up is a waste, and we need "
            "only search 0 to {top}.",
            top=ceiling(chase),
        ),
    )


def _layers(chase: Chase, found: Search) -> Step:
    digits = len(str(found.moves))
    lines = [
        GAP
        if depth is None
        else _layer(f"{depth:{digits}}:", found.layer(depth), found.path[depth])
        for depth in abridged(range(found.moves + 1), 5, 3)
    ]
    return Step(
        _("Spread out layer by layer"),
        _(
            "Layer 0 is the start. Each later layer is every position in that range, not yet "
            "found, that is one move from the layer before. Brackets mark the path to K."
        ),
        Working(lines),
        _(
            "{target} first appears in layer {moves}, so the answer is **{moves}**.",
            target=chase.target,
            moves=found.moves,
        ),
    )


def _layer(name: str, positions: Sequence[int], on_path: int) -> str:
    """As much of a layer as fits one line, always with the path's position."""
    at = positions.index(on_path)
    for count in range(min(len(positions), PHONE_COLUMNS // 2), -1, -1):
        words, previous = [name], -1
        for index in sorted({*range(count), at}):
            word = f"[{on_path}]" if index == at else str(positions[index])
            words += [word] if index == previous + 1 else [GAP, word]
            previous = index
        line = " ".join(words + [GAP] * (previous < len(positions) - 1))
        if len(line) <= PHONE_COLUMNS:
            break
    return line


def _walk(chase: Chase, found: Search) -> Step:
    rows = [
        GAP if step is None else _row(*found.path[step - 1 : step + 1])
        for step in abridged(range(found.moves, 0, -1), 4, 3)
    ]
    return Step(
        _("Read the path back"),
        _(
            "Each time you find a position, write down where you came from. Following those notes "
            "from {target} leads back to the start, one layer at a time.",
            target=chase.target,
        ),
        Working(rows),
    )


def _row(position: int, to: int) -> str:
    move = move_between(position, to).replace("x", "×")
    return f"{to} = {position} {move[0]} {move[1]}"


def _queue() -> Step:
    return Step(
        _("A queue keeps the layers in order"),
        _(
            "New positions join at the back, so a whole layer leaves before the next one starts. "
            "`dist` holds each position's layer and also marks it as found. `top` is "
            "`max(N, K+1)`."
        ),
        _LOOP,
    )


def _why(found: Search) -> Step:
    if found.moves < 2:
        naive = _("Trying all sequences of d moves would take 3^d tries.")
    elif found.moves <= _MOST_MOVES_COUNTED:
        naive = _(
            "Trying all sequences of {moves} moves would take 3^{moves:d} = {count} tries.",
            moves=found.moves,
            count=3**found.moves,
        )
    else:
        naive = _(
            "Trying all sequences of {moves} moves would take 3^{moves:d} tries.", moves=found.moves
        )
    return Step(
        _("Why it always works, and what it costs"),
        _(
            "If K could be reached in fewer moves, an earlier layer would have held it. So the "
            "first visit is the shortest, and no position needs a second. Depth-first search "
            "makes no such promise: it may arrive by a long way round."
        ),
        _(
            "{naive} BFS queues each position at most once, which is O(N+K). Positions queued "
            "here: **{count}**.",
            naive=naive,
            count=len(found.found),
        ),
    )
