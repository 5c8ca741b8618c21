"""Makes a plot fit to fight on: level camps, trails, cover and steps. It also judges the result."""

from collections.abc import Iterator, Sequence

from game.board.blocks import MAX_LEVELS, Board, Terrain
from game.board.gaits import Footing, Gait, on_squares
from game.board.making.plot import CAMP, WET, Plot, Tile, around, span
from game.board.paths import flood
from game.board.ranging import Mover, spread, unreached
from game.board.space import LEVEL, Cell, Spot

_PLODDER = Gait(tuple((terrain, Footing(LEVEL)) for terrain in Terrain), frozenset(Terrain), drop=LEVEL)
"""It has no diagonals and no jumps, and can take back every step. Each ruleset's walkers go wherever it does."""
_TUMBLER = _PLODDER._replace(drop=MAX_LEVELS * LEVEL, diagonals=True)
_GIANTS = (on_squares((2, 2)), on_squares((4, 2), turns=True))


def level_camps(plot: Plot, h: int, terrain: Terrain) -> None:
    """The ground about them slopes gently to meet them."""
    for cell in plot.cells:
        tile, far = plot[cell], plot.from_camps(cell)
        if far == 0:
            plot[cell] = Tile(h, terrain)
        elif tile.terrain not in (Terrain.WATER, Terrain.VOID):
            plot[cell] = tile._replace(h=max(h - far, min(tile.h, h + far)))


def lay_trails(plot: Plot, terrain: Terrain, goal: Cell = (0, 0), ford: Tile | None = None) -> None:
    """From each camp to the nearest twin of a goal, by a bend. It crosses wet ground only as a `ford`."""
    gate = plot.radius - CAMP
    for start in sorted({min(plot.twins(x, -gate)) for x in (-gate, gate)}):
        end = min(plot.twins(*goal), key=lambda twin: span(twin, start))
        sway = plot.lots.pick((-1, 1)) * plot.lots.between(1, gate // 2)
        bend = ((start[0] + end[0]) // 2 + sway, (start[1] + end[1]) // 2 + (sway if start[1] > 0 else -sway))
        for x, y in (*_line(start, bend), *_line(bend, end)):
            for cell in ((x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)):
                tile = plot[cell]
                if tile.terrain in WET:
                    plot[cell] = ford or tile
                elif tile.terrain is Terrain.EARTH and tile != ford and plot.from_camps(cell):
                    plot[cell] = tile._replace(terrain=terrain)
                plot.keep([cell])


def _line(start: Cell, end: Cell) -> Iterator[Cell]:
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    for step in range(steps + 1):
        x, y = (start[axis] + round((end[axis] - start[axis]) * step / steps) for axis in (0, 1))
        yield x, y


def scatter_cover(plot: Plot, terrain: Terrain, rises: Sequence[int], one_in: int) -> None:
    """Blocks of one to three cells with room between them, about one for every so many cells."""
    left = max(1, len(plot.cells) // one_in)
    for cell in plot.lots.shuffled(plot.cells):
        dx, dy = plot.lots.pick(((1, 0), (0, 1)))
        cells = [cell, (cell[0] + dx, cell[1] + dy), (cell[0] + dy, cell[1] + dx)][: plot.lots.pick((1, 2, 2, 3))]
        fits = plot.is_free(cells) and all(plot[each].terrain not in (Terrain.WATER, Terrain.VOID) for each in cells)
        if left and fits and max(map(abs, cell)) < plot.radius - 1 and plot.from_camps(cell) > 1:
            left, floor = left - 1, max(plot[each].h for each in cells)
            for number, each in enumerate(cells):
                plot[each] = Tile(floor + max(1, plot.lots.pick(rises) - number), terrain, wall=True)
            plot.keep(around(cell, 2))


def cut_steps(plot: Plot) -> None:
    """Open ground that is too high or too low to walk to gets a stair, where the least digging makes one."""

    def is_open(cell: Cell) -> bool:
        return not plot[cell].wall and bool(plot[cell].column)

    def links(spot: Spot) -> list[tuple[Spot, int]]:
        nearby = (Spot(*cell, plot[cell].top) for cell in plot.beside(spot.cell) if is_open(cell))
        return [(near, 1) for near in nearby if abs(near.h - spot.h) <= LEVEL]

    for _ in plot.cells:
        reached = dict.fromkeys(spot.cell for spot, _ in flood([Spot(0, 0, plot[0, 0].top)], links))
        brinks = [(a, b) for a in reached for b in plot.beside(a) if b not in reached and is_open(b)]
        if not brinks:
            return
        foot, step = min(brinks, key=lambda pair: abs(plot[pair[0]].top - plot[pair[1]].top))
        rise = 1 if plot[step].top > plot[foot].top else -1
        plot[step] = plot[step]._replace(h=plot[foot].top + rise)


def is_sound(plot: Plot) -> bool:
    """Whether all open ground is joined, no fall leads to a trap, and the largest bodies get from camp to middle."""
    board, heart = plot.board(), [plot.spot(cell) for cell in plot.heart]
    joined = _reached(board, _PLODDER, heart[0])
    floors = (board.surfaces(*plot.spot(cell).cell) for cell, tile in plot.tiles.items() if not tile.wall)
    if not all(map(joined.issuperset, floors)) or _reached(board, _TUMBLER, heart[0]) != joined:
        return False
    camps = [[plot.spot(cell) for cell in camp] for camp in plot.camps]
    is_level = all(len({spot.h for spot in camp}) == 1 for camp in camps)
    return is_level and not any(unreached(board, [Mover(gait, camps[0][0])], [heart, *camps]) for gait in _GIANTS)


def _reached(board: Board, gait: Gait, start: Spot) -> set[Spot]:
    return {spot for spot, _ in spread(board, Mover(gait, start))}
