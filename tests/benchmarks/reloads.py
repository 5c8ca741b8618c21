"""How long after a save the window shows the new map: python -m tests.benchmarks.reloads

It runs the window's own loop, on a display if there is one. Each save turns one tile of the ground to sand or back.
"""

import os
import re
import shutil
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from game.engine.dice import Dice
from game.files.shipped import MAPS
from game.play.opening import scenario_named
from game.play.watch import Watch
from game.ui import open_app
from game.ui.scene import Scene
from tests.tiled.tmx import layer, objects, tmx, unit, write

SAVES = 8


class Editor(Scene):
    """Saves at the worst moment, just after the watch has looked, and times the frame that shows the result."""

    def __init__(self, app, path):
        self.app, self.path, self.delays = app, path, []
        self.saved_at, self.before, self.rest = None, None, 0.0

    def poll(self, seconds):
        self.rest += seconds
        if self.saved_at is None and self.rest > 1:
            self.before, text = self.app.scenes[-1].director, self.path.read_text()
            self.path.write_text(re.sub(r'(?<="csv">)(\s*)\d+', rf"\g<1>{2 + len(self.delays) % 2}", text, count=1))
            self.saved_at = time.perf_counter()
        return False

    def draw_over(self, canvas):
        if self.saved_at and self.app.scenes[-1].director is not self.before:
            self.delays.append(time.perf_counter() - self.saved_at)
            self.saved_at, self.rest = None, 0.0
            if len(self.delays) == SAVES:
                self.app.scenes.clear()


def field(side):
    rows = ["".join(".c.h"[(x * 7 + y * 3) % 23 % 4 * (x % 5 == 2)] for x in range(side)) for y in range(side)]
    units = unit("a", side="blue"), unit("b", attributes={"y": side * 16 - 8})
    ground = layer(" ".join(["e" * side] * side))
    return tmx(ground, layer(" ".join(rows), "Level 1"), objects(*units), width=side, height=side)


def main():
    os.environ.setdefault("SDL_VIDEODRIVER", "x11" if "DISPLAY" in os.environ else "dummy")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(shutil.copytree(MAPS, Path(name, "maps")))
        fields = [write(folder / f"{side} x {side}.tmx", field(side)) for side in (64, 128, 256)]
        print(f"{'map':16}{'median s':>10}{'most s':>10}")
        for path in (folder / "manor.tmx", folder / "tollbridge.tmx", *fields):
            watch = Watch(partial(scenario_named, path, 1, most_sides=2, fill=True), Dice(1), ["human"] * 2)
            app = open_app(watch.reload(), watch, path.name)
            app.scenes.insert(-1, editor := Editor(app, path))
            app.run()
            print(f"{path.stem:16}{statistics.median(editor.delays):10.2f}{max(editor.delays):10.2f}")


if __name__ == "__main__":
    main()
