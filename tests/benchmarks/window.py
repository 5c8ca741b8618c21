"""Times the window at 1920 x 1080. Run it as `python -m tests.benchmarks.window [frames|large|start|idle] [RULESET]`.

`frames` and `large` draw in software with no screen, each case in a process of its own. `start` and `idle` run the
real command, and need a display; `xvfb-run -s '-screen 0 2560x1440x24'` gives one.
"""

import compileall
import math
import os
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median, quantiles

import pygame
from pygame import Event

from game import ai
from game.ai.garbage import NEVER, full_collections
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.setup import Recruit, Setup
from game.engine.tactics.sandbox import finished
from game.files.library import shipped_candidates
from game.files.scenarios import Scenario
from game.files.shipped import shipped_scenarios
from game.play.match import HUMAN, Match
from game.rules import RULESETS
from game.ui import open_app
from game.ui.hud.prospect import marked_scene
from tests.benchmarks.frames import hills, milliseconds

SIZE, TILE, FRAME = (1920, 1080), 64, 1 / 60
LOOKING = 1.5
FRAMES, SPEED, UNITS, STARTS = 1500, 12, 40, 7
BARE = "import pygame; pygame.display.init(); pygame.display.set_mode((1920, 1080)); pygame.display.flip()"
# Prints the time of the first frames, and then quits or stays.
SPY = """
import os, sys, time, pygame
flips, flip = int(os.environ["FLIPS"]), pygame.display.flip
def spy():
    global flips
    flip(); print(time.time(), flush=True); flips -= 1
    flips or os._exit(0)
pygame.display.flip = spy
"""
GAME = "from game.cli import main; main(sys.argv[1:])"


def crowded(ruleset, side):
    """Two armies of twenty, near enough to fight, in the middle of four levels of hills."""
    board, rules, chance, middle = hills(side, side, 4), RULESETS[ruleset], Random(1), side // 2
    profiles = cycle(p for each in shipped_candidates(rules) if (p := each.profile).drawable and p.size == (1, 1))
    units = []
    for name, columns in (("blue", range(-10, 0)), ("red", range(1, 11))):
        cells = chance.sample([(middle + dx, middle + dy) for dx in columns for dy in range(-10, 11)], UNITS // 2)
        units += [
            Recruit(f"{name.title()}{n}", name, next(profiles), board.surfaces(*at)[-1]) for n, at in enumerate(cells)
        ]
    setup = Setup("Crowd", next(iter(rules.turn_orders), ""), 30)
    return Scenario(rules, setup, board, (Side("blue"), Side("red")), tuple(units)).begin(Dice(1))


def course():
    """Pans of `SPEED` pixels, in widening loops that reach the edges of a 64 x 64 map."""
    place = pygame.Vector2()
    for frame in range(FRAMES):
        angle = math.sqrt(frame * SPEED / 36)
        goal = pygame.Vector2(math.cos(angle) * 90, math.sin(angle) * 45) * angle
        step = place.move_towards(goal, SPEED) - place
        place += step
        yield step


def p99(times):
    return quantiles(times, n=100)[-1]


def pyscroll_times(side):
    """A flat orthogonal map with cells of the same width, and as many sprites."""
    import pyscroll

    class Flat(pyscroll.data.PyscrollDataAdapter):
        tile_size, map_size, visible_tile_layers = (TILE, TILE), (side, side), (0,)
        tiles = tuple(pygame.Surface((TILE, TILE)).convert() for _ in range(6))

        def get_animations(self):
            return ()

        def reload_data(self):
            pass

        def _get_tile_image(self, x, y, layer):
            return self.tiles[(x + y) % len(self.tiles)]

    group = pyscroll.PyscrollGroup(pyscroll.BufferedRenderer(Flat(), SIZE))
    centre, chance, times = pygame.Vector2(side * TILE / 2), Random(1), []
    for _ in range(UNITS):
        sprite = pygame.sprite.Sprite(group)
        sprite.image = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
        sprite.rect = sprite.image.get_rect(
            center=centre + pygame.Vector2(chance.randint(-640, 640), chance.randint(-400, 400))
        )
    for step in course():
        centre += step
        times.append(milliseconds(group.center, centre) + milliseconds(group.draw, pygame.display.get_surface()))
    return times


class Sitter:
    """The window on a crowded battle, with the danger overlay on and a path shown."""

    def __init__(self, ruleset, side):
        battle = crowded(ruleset, side)
        self.app = open_app(Match(battle, {"blue": HUMAN, "red": HUMAN}))
        pygame.display.set_mode(SIZE)
        self.screen, self.camera = self.app.scenes[-1], self.app.scenes[-1].lens.camera
        self.screen.director.shows_danger = True
        self.app.step(3)
        while self.camera.tile != TILE:
            self.screen.lens.zoom(1 if self.camera.tile < TILE else -1)
        self.home = self.screen.director.tableau.figures[self.screen.director.commander.unit].centre
        self.screen.cursor = max(self.screen.director.commander.reach)
        self.settle((side / 2, side / 2, 0))

    def settle(self, point):
        """Give it the spare time that it would have while a player took the position in."""
        self.screen.lens.let_go()
        self.camera.look_at(point)
        for _ in range(4):
            self.app.frame(FRAME)
            self.app.painter.work(LOOKING)
            self.screen.prepare(LOOKING)

    def scrolling(self):
        """All of `App.frame`, with the baking of new ground that fills its spare time."""
        for step in course():
            self.screen.lens.pan(*step)
            self.app.painter.tide += 1
            yield milliseconds(self.app.frame, FRAME)

    def board(self):
        scene, painter = marked_scene(self.screen.director, None, None), self.app.painter
        for step in course():
            self.screen.lens.pan(*step)
            yield milliseconds(painter.paint, self.app.screen, self.camera, scene)
            painter.work(0.003)

    def hovering(self):
        """From the mouse's arrival on a tile or an enemy to the frame that has all its answers."""
        self.settle(self.home)
        commander, figures = self.screen.director.commander, self.screen.director.tableau.figures
        points = [*[*commander.reach][:120], *(figures[unit].centre for unit in commander.view.enemies(commander.unit))]
        for point in points:
            pygame.event.post(Event(pygame.MOUSEMOTION, pos=self.camera.to_screen(point)))
            taken = milliseconds(self.app.step, FRAME)
            while commander.lookout.is_awaited:
                taken += milliseconds(self.app.frame, FRAME)
            yield taken

    def playing(self):
        """The frames in which orders are being animated, sixty a second, since autosaves are written between them."""
        director, self.screen.cursor, self.app.mouse = self.screen.director, None, None
        clock = pygame.Clock()
        for _ in range(30):
            self.app.close_above(self.screen)
            director.give([finished(ai.think(director.match.battle, "easy"))])
            while director.animator.busy:
                taken = milliseconds(self.app.frame, FRAME)
                yield from [taken] * director.animator.busy
                clock.tick(1 / FRAME)
            director.skip_to_rest()


def frames(ruleset, side):
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    import icepool  # noqa: F401 - the window loads it in its first idle frame

    with full_collections(NEVER):
        sitter = Sitter(ruleset, side)
        whole, hovers = list(sitter.scrolling()), list(sitter.hovering())
        sitter.settle((side / 2, side / 2, 0))
        board, playing = median(sitter.board()), list(sitter.playing())
        memory, flat = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024, median(pyscroll_times(side))
    return (
        f"{ruleset}, {side} x {side}: board {board:.2f} ms, {board / flat:.1f} times pyscroll's {flat:.2f}; "
        f"frame median {median(whole):.1f}, p99 {p99(whole):.1f}; animating median {median(playing):.1f}, "
        f"p99 {p99(playing):.1f}; hover median {median(hovers):.1f}, "
        f"p95 {quantiles(hovers, n=20)[-1]:.1f}, worst {max(hovers):.1f}; {memory:.0f} MB"
    )


def launch(script, words=(), flips=1):
    """Seconds from the command to each of its first frames."""
    began, command = time.time(), [sys.executable, "-c", SPY + script, *words]
    settings = {"FLIPS": str(flips), "PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    printed = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True, check=True).stdout
    return [float(line) - began for line in printed.split()]


def opening(name):
    """Seconds from picking a scenario in a menu that has only just opened, to the battle's first frame."""
    app = open_app()
    app.step(0)
    menu, began = app.scenes[0], time.perf_counter()
    menu.choose(next(listing for listing in menu.listings if listing.path.stem == name))
    menu.start()
    app.step(0)
    return time.perf_counter() - began


def apart(measure, *arguments):
    """In a process of its own, which has nothing cached."""
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(measure, *arguments).result()


def start():
    compileall.compile_dir(Path(ai.__file__).parent.parent, quiet=1)  # as installing does
    rounds = [(*launch(BARE), *launch(GAME, flips=2)) for _ in range(STARTS)]
    bare, shown, answering = map(median, zip(*rounds, strict=True))
    print(f"bare window {bare:.2f} s; menu {shown:.2f} s, {shown / bare:.1f} times; takes input at {answering:.2f} s")
    ways = {"menu": partial(apart, opening), "command": lambda name: launch(GAME, ("play", name))[0]}
    for way, measure in ways.items():
        opened = {path.stem: median(measure(path.stem) for _ in range(3)) for path in shipped_scenarios()}
        slowest = max(opened, key=opened.get)
        print(f"{way} to battle: median {median(opened.values()):.2f} s, slowest {opened[slowest]:.2f} s ({slowest})")


def idle():
    """Linux only. It leaves out the display server's share."""
    for words in ((), ("play", "millrace", "--seats", "human,human"), ("play", "toll", "--seats", "human,human")):
        with subprocess.Popen([sys.executable, "-m", "game", *words], stderr=subprocess.DEVNULL) as game:
            ticks = []
            for wait in (8, 15):
                time.sleep(wait)
                ticks.append(sum(map(int, Path(f"/proc/{game.pid}/stat").read_text().split()[13:15])))
            game.kill()
        print(
            f"{' '.join(words[:2]) or 'menu'}: {(ticks[1] - ticks[0]) / os.sysconf('SC_CLK_TCK') / wait:.1%} of a core"
        )


def main(part="frames", *rulesets):
    with tempfile.TemporaryDirectory() as home:
        os.environ["HIGHGROUND_HOME"] = home
        Path(home, "settings.toml").write_text(f"width = {SIZE[0]}\nheight = {SIZE[1]}\n")
        if part in ("start", "idle"):
            if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
                sys.exit(f"`{part}` needs a display; put xvfb-run -s '-screen 0 2560x1440x24' before the command")
            return {"start": start, "idle": idle}[part]()
        for ruleset in rulesets or RULESETS:
            print(apart(frames, ruleset, 256 if part == "large" else 64), flush=True)
    return None


if __name__ == "__main__":
    main(*sys.argv[1:])
