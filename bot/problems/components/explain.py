"""Connected components in words: groups with roots, merged edge by edge."""

from collections.abc import Sequence

from bot.i18n import Message, catalogue, joined
from bot.problems.components.mistakes import COUNTS_PARENTS, EVERY_EDGE, ONE_WAY, SKIPS_LONE
from bot.problems.components.solve import Components, Forest, Graph
from bot.problems.mistakes import warnings
from bot.problems.steps import Step, Table, Working, abridged, listed, trap_step

_ = catalogue(__file__)

_MOST_PARENTS = 16
_CODE = (
    "def find(x):",
    "    if p[x] != x:",
    "        p[x] = find(p[x])",
    "    return p[x]",
    "",
    "p = list(range(N+1))",
    "size, count = [1] * (N+1), N",
    "for u, v in edges:",
    "    a, b = find(u), find(v)",
    "    if a == b: continue",
    "    if size[a] < size[b]:",
    "        a, b = b, a",
    "    p[b] = a",
    "    size[a] += size[b]",
    "    count -= 1",
)


def braced(groups: Components) -> Message:
    """The groups as a code span, shortened only when they would not fit a few lines."""
    few = sum(map(len, groups)) <= 40
    head, tail = (40, 0) if few else (5, 1)

    def members(group: list[int]) -> str:
        return "{" + listed(group, ",", head, tail).text("en") + "}"

    return joined(("`", listed(groups, " ", head, tail, members), "`"), "")


def summarise(graph: Graph, groups: Components) -> Message:
    return _.plural(
        "The graph is all in one piece, so it has **{n} component**: {groups}.",
        "The graph has **{n} components**: {groups}.",
        len(groups),
        groups=braced(groups),
    )


def explain(graph: Graph, groups: Components) -> list[Step]:
    steps = [_idea(graph), _edge_by_edge(graph, len(groups)), _proof(), _cost(graph)]
    traps = (SKIPS_LONE, COUNTS_PARENTS, ONE_WAY, EVERY_EDGE)
    return steps + trap_step(warnings(traps, graph, len(groups)))


def _idea(graph: Graph) -> Step:
    return Step(
        _("Give each group one root"),
        _(
            "Before any edge, every vertex is a group by itself, so the count starts at N = "
            "{vertices}. An edge between two groups makes them one.",
            vertices=graph.vertices,
        ),
        _(
            "To tell groups apart, each vertex x points to a parent `p[x]`, at first itself. "
            "Following parents ends at the group's **root**, which is its own parent. That walk "
            "is `find(x)`. Same root means same group, and pointing one root at another merges "
            "two whole groups in one move. This is **union-find**."
        ),
    )


def _edge_by_edge(graph: Graph, count: int) -> Step:
    if not graph.edges:
        nothing = _("Every vertex stays its own root, so the count stays **{count}**.", count=count)
        return Step(_("No edges, so nothing merges"), nothing)
    forest = Forest(graph.vertices)
    rows, merges = _trace(graph, forest), graph.vertices - count
    return Step(
        _("Take the edges one by one"),
        _(
            "For each edge u-v, the `find` column shows the roots of its two ends. `a←b` puts "
            "root b under root a, and the number of groups n drops by one. `a=a` means one group "
            "already, so nothing changes."
        ),
        Table(("u-v", "find", "n"), rows),
        _(
            "Edges that merged two groups: {merges} of {edges}. That leaves {vertices} − "
            "{merges} = **{count}**.",
            merges=merges,
            edges=len(graph.edges),
            vertices=graph.vertices,
            count=count,
        ),
        *_parents(forest.parent[1:]),
    )


def _trace(graph: Graph, forest: Forest) -> list[Sequence[object] | None]:
    """Every edge goes into the forest. The first and last few get a row."""
    shown = abridged(range(len(graph.edges)), 6, 3)
    wanted, count = set(shown), graph.vertices
    rows: dict[int | None, Sequence[object]] = {}
    for index, (u, v) in enumerate(graph.edges):
        if index not in wanted:
            count -= forest.join(u, v)
            continue
        a, b = forest.find(u), forest.find(v)
        count -= forest.join(a, b)
        mark = "=" if a == b else "←" if forest.parent[b] == a else "→"
        rows[index] = (f"{u}-{v}", f"{a}{mark}{b}", count)
    return [rows.get(index) for index in shown]


def _parents(parents: list[int]) -> tuple[Message | Working, ...]:
    if len(parents) > _MOST_PARENTS:
        return ()
    lines = []
    for start in range(0, len(parents), 9):
        part = dict(enumerate(parents[start : start + 9], start + 1))
        lines += ["", "x   " + _columns(list(part)), "p[x]" + _columns(list(part.values()))]
    roots = [vertex for vertex, parent in enumerate(parents, 1) if vertex == parent]
    return Working(lines[1:]), _(
        "The final parents have one root for each component: {roots}.", roots=listed(roots)
    )


def _columns(numbers: list[int]) -> str:
    return "".join(f"{number:3}" for number in numbers)


def _proof() -> Step:
    return Step(
        _("Why the groups are the components"),
        _(
            "Groups merge only along an edge, so a path links any two vertices of a group. And "
            "both ends of every edge finish in the same group, so no path leads out of one. The "
            "order of the edges makes no difference to that."
        ),
    )


def _cost(graph: Graph) -> Step:
    return Step(
        _("The code, and what it costs"),
        Working(_CODE),
        _(
            "Two habits keep `find` short. The smaller group goes under the larger, so a vertex "
            "sinks a level only when its group at least doubles: log₂ N levels at most. And "
            "`find` points every vertex it passes straight at the root (path compression)."
        ),
        _(
            "Together they make it almost O(N + M), here {vertices} + {edges}. The naive way keeps "
            "a group label on each vertex and scans all N to relabel at every merge: O(N² + M).",
            vertices=graph.vertices,
            edges=len(graph.edges),
        ),
    )
