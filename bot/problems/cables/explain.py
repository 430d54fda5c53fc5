"""The cables in words: test one length, see that the tests are sorted, then halve."""

from bot.i18n import Message, catalogue
from bot.problems.cables import mistakes
from bot.problems.cables.solve import Order, Probe, Search, pieces_at
from bot.problems.mistakes import warnings
from bot.problems.steps import PHONE_COLUMNS, Step, Table, Working, abridged, listed, trap_step

_ = catalogue(__file__)

_LOOP = Working(
    [
        "lo, hi = 1, max(cables)",
        "while lo <= hi:",
        "  mid = (lo + hi) // 2",
        "  if count(mid) >= N:",
        "    lo = mid + 1",
        "  else:",
        "    hi = mid - 1",
        "print(hi)",
    ]
)
_TRAPS = (
    mistakes.OVERFLOW,
    mistakes.FROM_ZERO,
    mistakes.CAPPED,
    mistakes.STOPS_EARLY,
    mistakes.LAST_MIDDLE,
    mistakes.JOINS_OFFCUTS,
)


def counted(order: Order, length: int) -> Message:
    """The pieces from each cable, added up: `4 + 3 + 2 + 2 = 11`."""
    terms = listed([cable // length for cable in order.lengths], " + ", head=5, tail=1)
    total = pieces_at(order.lengths, length)
    template = "{terms} = {total:d}" if len(order.lengths) > 1 else "{total}"
    return Message(template, {"terms": terms, "total": total})


def summarise(order: Order, found: Search) -> Message:
    return _(
        "The pieces can be up to **{length} cm** long. Pieces from each cable: {cuts}. That "
        "makes {total}, and you need {pieces}.",
        length=found.length,
        cuts=listed(order.lengths, head=5, tail=1, show=lambda n: f"{n} → {n // found.length}"),
        total=pieces_at(order.lengths, found.length),
        pieces=order.pieces,
    )


def explain(order: Order, found: Search) -> list[Step]:
    steps = [_test(order, found.probes[0]), _sorted(), _halve(order, found), _why(order, found)]
    return steps + trap_step(warnings(_TRAPS, order, found.length))


def _test(order: Order, first: Probe) -> Step:
    return Step(
        _("Testing a length is easy"),
        _(
            "The best length is hard to work out directly, but any guess x is easy to test. A "
            "cable of length L gives `L // x` pieces, rounded down because the offcut is lost. "
            "Add them up and call that `count(x)`."
        ),
        _(
            "At {length} cm the count is {sum}. You need N = {pieces}, so {verdict}.",
            length=first.middle,
            sum=counted(order, first.middle),
            pieces=order.pieces,
            verdict=_("this length works") if first.is_enough else _("this length fails"),
        ),
    )


def _sorted() -> Step:
    return Step(
        _("One test settles half the lengths"),
        _(
            "Longer pieces never mean more pieces. So if a length works, every shorter one "
            "does, and if it fails, every longer one does. In order, the lengths go ✓ ✓ ✓ ✗ ✗, "
            "and the answer is the last ✓."
        ),
        _(
            "Let `lo` to `hi` be the lengths still in doubt, and test the middle one. If it "
            "works, look higher. If not, look lower. This is **binary search on the answer**."
        ),
        _LOOP,
    )


def _halve(order: Order, found: Search) -> Step:
    return Step(
        _("Close in on the answer"),
        _(
            "Each row tests the length `mid`: ✓ if its count reaches N = {n}, and ✗ if not.",
            n=order.pieces,
        ),
        _trace(found.probes),
        _(
            "Now `lo` = {above} has passed `hi` = {length}, so no length is in doubt. The "
            "answer is **{length} cm**.",
            above=found.length + 1,
            length=found.length,
        ),
        _(
            "Check: the count is {enough} at {length} cm, but only {too_few} at {above} cm.",
            enough=pieces_at(order.lengths, found.length),
            length=found.length,
            too_few=pieces_at(order.lengths, found.length + 1),
            above=found.length + 1,
        ),
    )


def _trace(tried: tuple[Probe, ...]) -> Table:
    """Large numbers leave no room for the bounds, so the row says which one moves."""
    shown = abridged(tried, 5, 5)
    full = Table(
        ("lo", "hi", "mid", "count", ""),
        [p and (p.low, p.high, p.middle, p.pieces, "✓" if p.is_enough else "✗") for p in shown],
    )
    widths = [max(len(str(p[field])) for p in shown if p) for field in range(4)]
    if sum(map(max, widths, map(len, full.header))) + len("    ✓") <= PHONE_COLUMNS:
        return full
    return Table(
        ("mid", "count", ""),
        [p and (p.middle, p.pieces, "✓ lo↑" if p.is_enough else "✗ hi↓") for p in shown],
    )


def _why(order: Order, found: Search) -> Step:
    longest = max(order.lengths)
    return Step(
        _("Why it always works, and what it costs"),
        _(
            "After every test, all lengths below `lo` work and all above `hi` fail. The gap "
            "shrinks each time, and when it closes, `hi` is the last length that works."
        ),
        _(
            "A test reads all K cables. If the longest is M, trying every length is O(K·M), and "
            "binary search is O(K log M). Here the number of tests is **{halving}**, against "
            "{every}.",
            every=longest,
            halving=len(found.probes),
        ),
        _(
            "Use this whenever you want the greatest or least value that works, one value is "
            "easy to test, and the result flips only once."
        ),
    )
