"""Times the window's frames while `hard` thinks, 4 against 4. Run it as `python -m tests.benchmarks.thinking`.

A frame is all of `App.frame` at 1280 x 720: events, update, drawing if the picture has changed, the thinking that
fills its spare time, and any autosave. It counts if the AI did any thinking in it. The window is given the
processor's clock for the wall's, so that other programs neither lengthen a frame nor shorten its thinking.
"""

import os
import sys
import tempfile
import time
from statistics import median, quantiles
from unittest import mock

import pygame
from msgspec.structs import replace

from game import ai
from game.ai.garbage import NEVER, full_collections
from game.engine.dice import Dice
from game.engine.mechanics.fog import FOG
from game.play.match import HUMAN, Match, seated_sides
from game.rules import RULESETS
from game.ui import open_app
from game.ui.canvas import BASE_SIZE
from tests.benchmarks.arena import scenario

FRAMES = 1000
FRAMES_A_BATTLE = 250
FRAME, FAST_FORWARD = 1 / 60, 0.5


class Watched:
    """Stands in for `ai.think`, and notes when a thought is worked on."""

    def __init__(self):
        self._think, self.has_worked = ai.think, False

    def __call__(self, battle, level):
        thought = self._think(battle, level)
        try:
            while True:
                self.has_worked = True
                yield next(thought)
        except StopIteration as done:
            return done.value


def frames_of(ruleset, seed):
    """Milliseconds for each frame of thought. A person plays as `normal` would, and every other battle is under fog."""
    found = scenario(ruleset, seed, size=4)
    battle = found._replace(setup=replace(found.setup, options=(FOG,) * (seed % 2))).begin(Dice(seed))
    person, rival = seated_sides(battle)
    app, watched, times = open_app(Match(battle, {person: HUMAN, rival: "hard"})), Watched(), []
    pygame.display.set_mode(BASE_SIZE)
    screen = app.scenes[-1]
    app.step(0)
    while battle.decision and len(times) < FRAMES_A_BATTLE:
        app.close_above(screen)
        if screen.match.awaits_person and screen.director.is_idle:
            screen.director.give([ai.decide(battle, "normal")])
            watched.has_worked = screen.match.awaits_ai
        seconds, watched.has_worked = FRAME if watched.has_worked else FAST_FORWARD, False
        with mock.patch.object(ai, "think", watched):
            began = time.process_time()
            app.frame(seconds)
            times += [(time.process_time() - began) * 1000] * watched.has_worked
    return times


def frame_times(ruleset):
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        mock.patch.dict(os.environ, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", HIGHGROUND_HOME=home),
        mock.patch.object(time, "perf_counter", time.process_time),
        full_collections(NEVER),
    ):
        times, seed = [], 0
        while len(times) < FRAMES:
            times += frames_of(ruleset, seed)
            seed += 1
        return times


def frame_p99(ruleset_name: str) -> float:
    """In milliseconds."""
    return quantiles(frame_times(ruleset_name), n=100)[-1]


def main():
    for ruleset in sys.argv[1:] or RULESETS:
        times = frame_times(ruleset)
        figures = (
            f"median {median(times):.1f}, 99th percentile {quantiles(times, n=100)[-1]:.1f}, most {max(times):.1f}"
        )
        print(f"{ruleset}: {len(times)} frames; {figures} ms")


if __name__ == "__main__":
    main()
