"""How far is each vertex of a weighted graph from the start?"""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from bot.i18n import catalogue
from bot.inputs.atoms import Integer, scaled
from bot.inputs.groups import MOST_TYPED, Many
from bot.inputs.params import Param
from bot.inputs.rows import Row
from bot.inputs.shape import Shape
from bot.problems.dijkstra.solve import Network, printed, shortest_paths
from bot.teaching.contract import Problem
from bot.teaching.judge import Edge, Goal, Judge, Limits, Trait

_ = catalogue(__file__)

_MOST_VERTICES, _MOST_EDGES = 20_000, 300_000


def _scattered(rng: Random, vertices: int, count: int) -> Network:
    everyone = range(1, vertices + 1)
    starts, hops = sorted(rng.choices(everyone, k=count)), rng.choices(everyone[:-1], k=count)
    ends = ((u + hop - 1) % vertices + 1 for u, hop in zip(starts, hops, strict=True))
    edges = zip(starts, ends, rng.choices(range(1, 11), k=count), strict=True)
    return Network(vertices, rng.choice(everyone), tuple(edges))


def _largest(rng: Random) -> Iterator[Network]:
    chain = pairwise(range(_MOST_VERTICES, 0, -1))
    yield Network(_MOST_VERTICES, _MOST_VERTICES, tuple((u, v, 10) for u, v in chain))
    yield _scattered(rng, _MOST_VERTICES, _MOST_EDGES)
    # Fewer edges cost more, so any order but the nearest first improves a vertex many times.
    # The edges are listed from the far end, so each pass over them gets one step further.
    edges = [
        (u, u - step, 2 * step - 1) for step in (1, 2) for u in range(step + 1, _MOST_VERTICES + 1)
    ]
    yield Network(_MOST_VERTICES, _MOST_VERTICES, tuple(edges))


def _random(rng: Random, size: float) -> Network:
    vertices = scaled(rng, size, 2, 1000)
    return _scattered(rng, vertices, rng.randint(1, 3 * vertices))


_ROAD = Row(Integer("u", 1, "V"), Integer("v", 1, "V"), Integer("w", 1, 999, judge=(1, 10)))
_SAMPLE = ((5, 1, 1), (1, 2, 2), (1, 3, 3), (2, 3, 4), (2, 4, 5), (3, 4, 6))

JUDGE = Judge(
    number=1753,
    format=_(
        "Input: `V E`, then `K`, then E lines `u v w`: an edge from u to v of weight w. V ≤ "
        "20,000, 1 ≤ E ≤ 300,000, u ≠ v and 1 ≤ w ≤ 10. A pair may have several edges. Output: V "
        "lines, each a distance or `INF`."
    ),
    shape=Shape(
        Network,
        "V E / K / edges",
        Param(
            _("vertices"), _("V: the vertices are numbered 1 to V"), Integer("V", 1, _MOST_VERTICES)
        ),
        Param(_("start"), _("K: the vertex to start from"), Integer("K", 1, "V")),
        Param(
            _("edges"),
            _("Up to {most} edges as from, to, weight (1 to 999): 1 2 5, 2 3 1", most=MOST_TYPED),
            Many(Integer("E", 1, _MOST_EDGES), _ROAD),
        ),
    ),
    requires=lambda network: all(u != v for u, v, _w in network.edges),
    samples=(Network(5, 1, _SAMPLE),),
    edges=(
        Edge(Network(2, 2, ((1, 2, 10),)), _("The start is not vertex 1, and no edge leaves it")),
        Edge(
            Network(2, 1, ((1, 2, 9), (1, 2, 3), (2, 1, 1))),
            _("The lighter of two edges comes second, and one leads back"),
        ),
        Edge(Network(3, 3, ((3, 2, 10), (2, 1, 10))), _("A distance above the largest weight")),
    ),
    largest=_largest,
    generate=_random,
    limits=Limits(1, 256),
    goal=Goal(
        min,
        _(
            "It misses a shorter route. Usually it settles a vertex before the shortest distance "
            "to it is known, or does not pass an improvement on. Vertices have to be settled in "
            "order of their whole distance from the start."
        ),
    ),
    traits=(
        Trait(
            _("a vertex cannot be reached"),
            lambda net: len(shortest_paths(net).dist) < net.vertices,
        ),
        Trait(
            _("two edges join the same pair"),
            lambda net: len({e[:2] for e in net.edges}) < len(net.edges),
        ),
        Trait(_("the start is not vertex 1"), lambda net: net.start != 1),
        Trait(
            _("the first path found to a vertex is not its shortest"),
            lambda net: any(turn.is_stale for turn in shortest_paths(net).turns),
        ),
    ),
)

PROBLEM = Problem(
    id="dijkstra",
    title=_("Shortest paths"),
    technique=_("Dijkstra's algorithm"),
    short_forms=("shortest path", "graph", "다익스트라", "데이크스트라", "그래프"),
    place=340,
    description=_("How far is each vertex of a weighted graph from the start?"),
    statement=_(
        "A graph has vertices 1 to V and E one-way edges, each with a positive weight. A path's "
        "length is the sum of its weights. For each vertex, find the length of the shortest path "
        "to it from vertex K: 0 for K itself, and INF if there is no path."
    ),
    example=Network(
        5, 1, ((1, 2, 5), (1, 3, 2), (3, 2, 1), (2, 4, 3), (3, 4, 7), (4, 3, 1), (5, 1, 4))
    ),
    judge=JUDGE,
    solve=shortest_paths,
    is_quick=lambda network: network.vertices + len(network.edges) <= 600,
    output=lambda paths: printed(paths.vertices, paths.dist),
)
