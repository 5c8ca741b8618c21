"""Times the baking of terrain at 1600 x 900. Run it as `python -m tests.benchmarks.frames`."""

import math
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

import pygame

from game.board.blocks import Block, Board, Bounds, Edit, Terrain
from game.board.space import Direction, distance
from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.scene import SIDE_COLOURS, Figure, Mark, Scene

CASES = [(16, 14, 4), (64, 64, 4), (512, 512, 32)]


def hills(width, height, levels):
    """Rolling ground of every terrain, with a bridge every twelve rows."""
    lowland = (Terrain.WATER, Terrain.SWAMP, Terrain.SAND)
    stacks = [(Block(0, terrain),) for terrain in lowland]
    stacks += [tuple(Block(level, Terrain.EARTH) for level in range(top)) for top in range(1, levels + 1)]
    columns = {}
    for x in range(width):
        for y in range(height):
            swell = (math.sin(x * 1.4 / levels) + math.cos(y * 1.7 / levels + x * 0.4 / levels) + 2) / 4.01
            column = stacks[int(swell * len(stacks))]
            columns[x, y] = (*column, Block(2, Terrain.CONCRETE)) if y % 12 == 8 and len(column) == 1 else column
    return Board(Bounds(0, 0, width, height), columns)


def busy_scene(board):
    """Eight figures, fifty labelled marks and a path, about the middle of the board."""
    x, y = board.bounds.width // 2, board.bounds.height // 2
    spots = [spot for dx in range(-6, 7) for dy in range(-6, 7) for spot in board.surfaces(x + dx, y + dy)]
    spots.sort(key=lambda spot: distance(spot, board.surfaces(x, y)[0]))
    figures = [
        Figure(str(n), spot, Direction.EAST.turned(n), SIDE_COLOURS[n % 2], active=n == 0, label=f"Unit {n}")
        for n, spot in enumerate(spots[:96:12])
    ]
    marks = [Mark(spot, SIDE_COLOURS[0], f"{n / 10}") for n, spot in enumerate(spots[:50])]
    return Scene(board, figures, marks, [board.surfaces(x + dx, y)[0] for dx in range(5)])


def milliseconds(action, *args):
    start = time.perf_counter()
    action(*args)
    return (time.perf_counter() - start) * 1000


def measure(width, height, levels):
    scene = busy_scene(hills(width, height, levels))
    surface, painter = pygame.Surface((1600, 900)), Painter()
    camera = Camera(surface.get_rect())

    def frame(shown=scene):
        return milliseconds(painter.paint, surface, camera, shown)

    def digging(step):
        x, y = width // 2 + step, height // 2
        hole = Edit(x, y, Block(scene.board.column(x, y)[-1].level, Terrain.VOID))
        return frame(scene._replace(board=scene.board.edited((hole,))))

    times = {"first paint": milliseconds(camera.fit, scene.board) + frame()}
    times["after an edit"] = statistics.median(map(digging, range(5)))
    zooms = []
    while camera.tile < 96:
        camera.zoom(1, camera.viewport.center)
        zooms.append(frame())
    times["slowest zoom"] = max(zooms)
    return times


def main():
    for width, height, levels in CASES:
        # A new process for each case, so that its first paint finds nothing imported or cached.
        with ProcessPoolExecutor(1) as process:
            times = process.submit(measure, width, height, levels).result()
        print(f"{width} x {height}, {levels} levels")
        print("  " + ", ".join(f"{name} {value:.1f} ms" for name, value in times.items()))


if __name__ == "__main__":
    main()
