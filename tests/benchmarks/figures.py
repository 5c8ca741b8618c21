"""What a figure costs at 96 pixels a cell: python -m tests.benchmarks.figures"""

from statistics import median
from time import process_time
from typing import get_args

import pygame

from game.board.space import Direction
from game.draw.pieces.figures import body
from game.draw.pieces.looks import look_names
from game.draw.projection import Projection
from game.draw.scene import FRAMES, SIDE_COLOURS, Figure, Gesture

VIEW = Projection(96, False)
ROUNDS = 200


def milliseconds_each(figures):
    screen, start = pygame.Surface((300, 300)), process_time()
    for figure in figures:
        screen.blit(body(figure, VIEW)[0], (0, 0))
    return 1000 * (process_time() - start) / len(figures)


def main():
    crowd = [Figure("one", (0, 0, 0), Direction.EAST, SIDE_COLOURS[0], look=look) for look in look_names()]
    milliseconds_each(crowd)
    print(f"at rest, cached: {1000 * milliseconds_each(crowd * ROUNDS):.1f} microseconds")
    for gesture in filter(None, get_args(Gesture)):
        runs = ([one._replace(gesture=gesture, frame=frame) for frame in range(FRAMES)] for one in crowd)
        times = list(map(milliseconds_each, runs))
        print(f"{gesture}, a new frame: {median(times):.2f} ms for the median look, {max(times):.2f} for the slowest")


if __name__ == "__main__":
    main()
