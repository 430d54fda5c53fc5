"""How many cells are on the shortest way through a maze?"""

from collections.abc import Iterator
from random import Random

from bot.i18n import Refusal, catalogue
from bot.inputs.atoms import Integer, scaled
from bot.inputs.grids import Grid
from bot.inputs.params import Param
from bot.inputs.shape import Shape
from bot.problems.maze.solve import OPEN, WALL, Maze, detour, loops, maze_of, random_maze, search
from bot.teaching.contract import Problem
from bot.teaching.judge import Edge, Goal, Judge, Limits, Trait

_ = catalogue(__file__)

_SIDE = 100


def _validate(maze: Maze) -> None:
    if WALL in (maze.rows[0][0], maze.rows[-1][-1]):
        raise Refusal(
            _(
                "The top left and bottom right cells must be open. Here `1` is open and `0` is a "
                "wall."
            )
        )
    if not search(maze).route:
        raise Refusal(
            _("Walls (`0`) cut the top left off from the bottom right. There has to be a way.")
        )


def _largest(rng: Random) -> Iterator[Maze]:
    hall, wall = OPEN * _SIDE, WALL * (_SIDE - 1)
    yield random_maze(rng, (_SIDE, _SIDE), 0.7)
    yield Maze((hall,) * _SIDE)
    yield Maze(
        (hall, wall + OPEN, hall, OPEN + wall) * (_SIDE // 4 - 1) + (hall,) + (wall + OPEN,) * 3
    )


def _random(rng: Random, size: float) -> Maze:
    rows, columns = (scaled(rng, size, 2, _SIDE) for _side in range(2))
    # A long, narrow maze is seldom passable unless it has few walls.
    fewest_open = 0.65 if max(rows, columns) <= 2 * min(rows, columns) else 0.9
    return random_maze(rng, (rows, columns), rng.uniform(fewest_open, 1))


_SAMPLE = maze_of("101111 101010 101011 111011")

JUDGE = Judge(
    number=2178,
    format=_(
        "Input: `N M`, then N lines of M digits with no spaces, with 2 ≤ N, M ≤ 100. A way always "
        "exists. Output: the number of cells."
    ),
    shape=Shape(
        Maze,
        "N M / rows",
        Param(
            _("rows"),
            _("Up to 100 rows of 1 (open) and 0 (wall), typed as 110 011 001"),
            Grid(Integer("N", 2, _SIDE), Integer("M", 2, _SIDE), WALL + OPEN),
        ),
        validate=_validate,
    ),
    samples=(_SAMPLE,),
    edges=(
        Edge(maze_of("10 11"), _("The smallest maze")),
        Edge(maze_of("111 001"), _("A row starts with 0, and index -1 would be a short cut")),
        Edge(
            maze_of("111 001 111 100 111"), _("More rows than columns, and a way that turns left")
        ),
    ),
    largest=_largest,
    generate=_random,
    limits=Limits(1, 192),
    goal=Goal(
        min,
        _(
            "It misses the shortest route, or counts cells beside it. Usually it keeps the first "
            "route that it finds, or does not visit cells in order of distance."
        ),
    ),
    traits=(
        Trait(_("the way has to go up or left"), lambda maze: detour(maze) > 0),
        Trait(_("some cell can be reached in two ways"), lambda maze: loops(maze) > 0),
        Trait(_("the maze is not square"), lambda maze: len(set(maze.size)) > 1),
        Trait(_("a row starts with 0"), lambda maze: any(row[0] == WALL for row in maze.rows)),
    ),
)

PROBLEM = Problem(
    id="maze",
    title=_("Through a maze"),
    technique=_("Breadth-first search on a grid"),
    short_forms=("bfs", "grid", "flood fill", "너비 우선 탐색", "격자", "미로"),
    place=245,
    description=_("How many cells are on the shortest way through a maze?"),
    statement=_(
        "A maze has N rows of M cells: 1 is open and 0 is a wall. You step up, down, left or "
        "right over open cells, from the top left to the bottom right. How many cells are on the "
        "shortest way, counting both ends?"
    ),
    example=maze_of("11011 11110 10011"),
    judge=JUDGE,
    solve=search,
    is_quick=lambda maze: maze.size[0] * maze.size[1] <= 400,
    output=lambda found: str(len(found.route)),
)
