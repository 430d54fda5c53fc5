"""The graph, with each component in a box and a colour of its own."""

import math
from itertools import cycle

from bot.i18n import Message, catalogue, joined
from bot.pictures.canvas import WIDTH, Canvas, Picture, Point
from bot.pictures.palette import ACCENTS, INK, LINE, MUTED, PAPER, Colour, tint
from bot.problems.components.layout import VERTEX_RADIUS, Panel, arrange
from bot.problems.components.solve import Components, Graph, Pair, grow

_ = catalogue(__file__)


def draw_components(graph: Graph, groups: Components) -> Picture:
    forest, joins = grow(graph)
    panels, height = arrange(groups, forest, joins)
    left_out = len(groups) - len(panels)
    canvas = Canvas(max(100, height + 44 * bool(left_out)))
    home = {vertex: panel for panel in panels for vertex in panel.ring}
    colours = {v: c for panel, c in zip(panels, cycle(ACCENTS)) for v in panel.ring}
    places = {vertex: place for panel in panels for vertex, place in panel.places().items()}

    for panel in panels:
        _frame(canvas, panel, colours[panel.ring[0]])
    visible = {_ordered(u, v) for u, v in graph.edges if u in home and v in home}
    merging = {_ordered(u, v) for u, v in joins} & visible
    for u, v in sorted(visible - merging):
        if u == v:
            canvas.circle(places[u][0] + 17, places[u][1] - 17, 13, outline=MUTED, width=1.5)
        else:
            canvas.line(_route(home[u], places[u], places[v]), MUTED, 1.5)
    for u, v in sorted(merging):
        canvas.line(_route(home[u], places[u], places[v]), colours[u], 5)
    for vertex, (x, y) in places.items():
        is_root, colour = forest.parent[vertex] == vertex, colours[vertex]
        canvas.circle(x, y, VERTEX_RADIUS, colour if is_root else tint(colour), colour)
        size = 24 if vertex < 100 else 20 if vertex < 1000 else 18
        canvas.text(x, y, vertex, size, PAPER if is_root else INK)
    if left_out:
        canvas.ellipsis(WIDTH / 2 - 30, height + 16, MUTED)
        canvas.text(WIDTH / 2 - 6, height + 16, f"+{left_out}", 26, MUTED, "left")
    return Picture(canvas, _caption(graph, panels, len(groups)))


def _ordered(u: int, v: int) -> Pair:
    return (u, v) if u < v else (v, u)


def _frame(canvas: Canvas, panel: Panel, colour: Colour) -> None:
    (x, y), half = panel.centre, panel.height / 2
    reach = panel.width / 2
    canvas.box(x - reach, y - half, x + reach, y + half, outline=LINE, radius=14)
    if panel.hidden:
        canvas.text(x + half - 8, y + half - 16, f"+{panel.hidden}", 20, colour, "right")


def _route(panel: Panel, start: Point, end: Point) -> list[Point]:
    """Straight, unless that would graze a vertex between the two: then it bows inward."""
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    inset = panel.radius - math.dist(middle, panel.centre)
    neighbours = inset < panel.radius * (1 - math.cos(math.pi / len(panel.ring))) + 1
    if neighbours or inset > 2 * VERTEX_RADIUS:
        return [start, end]
    pull = 0.75 * (2 * VERTEX_RADIUS - inset) / (panel.radius - inset)
    dx, dy = (pull * (c - m) for c, m in zip(panel.centre, middle, strict=True))
    return [
        (
            start[0] + (end[0] - start[0]) * t + 4 * t * (1 - t) * dx,
            start[1] + (end[1] - start[1]) * t + 4 * t * (1 - t) * dy,
        )
        for t in (step / 8 for step in range(9))
    ]


def _caption(graph: Graph, panels: list[Panel], count: int) -> Message:
    parts = [
        _(
            "Each box is one component, of {count} in all. A filled vertex is a root.",
            count=count,
        )
    ]
    if graph.edges:
        parts.append(
            _("A thick edge merged two groups; a thin grey one found its ends already together.")
        )
    if any(panel.hidden for panel in panels):
        parts.append(_("A box with a + shows only part of its component: + counts the rest."))
    if len(panels) < count:
        parts.append(
            _(
                "The largest come first. Components not drawn: {rest}.",
                rest=count - len(panels),
            )
        )
    return joined(parts)
