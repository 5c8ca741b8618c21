"""A home, a clock, chance, a clipboard and a keyboard for a window that is being worked at random."""

import os
import random
import shutil
import sys
import tempfile
import time
from collections import deque
from functools import cache
from itertools import count
from multiprocessing.process import BaseProcess
from pathlib import Path

import pygame

from game.files.making import generated
from game.files.shipped import MAPS, UNITS
from game.rules import RULESETS
from game.sim.games import Game
from game.sim.ledger import Toll
from game.sim.workers import Workers
from game.ui.scenes.browser import FileBrowser

_GLANCE = 0.0005  # seconds that pass at each look at the clock
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.chmod": 1, "os.rename": 2, "os.link": 2}
"""How many of each audit event's first arguments are paths."""
_PROGRAMS = ("subprocess.", "os.exec", "os.spawn", "os.posix_spawn", "os.system", "os.startfile", "webbrowser.")
_watching = deque(maxlen=1)


class TrespassError(Exception):
    """The game tried to write outside its folder, or to start another program."""


class _Bystanders(Workers):
    """In place of the processes that play a skirmish over and over. Each game is given to a team at random."""

    def collect(self, timeout=0):
        winners = random.Random().choice([(), *self._recipe.args[2]])
        return [(self._next_number(), Game(winners, 3, 30, {}, Toll.empty()))] if self._waiting else []


class Cage:
    """Whatever is random or timed in the game follows from the seed, so a fault can be had again."""

    def __init__(self, root, seed, patch):
        self.root, self.trespasses = root.resolve(), []
        self.clipboard, self.mods, self.is_pressed, self.milliseconds = "", 0, False, 0
        self._furnish()
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(self.root))
        patch.setenv("HIGHGROUND_HOME", str(self.root / "home"))
        patch.setattr(tempfile, "tempdir", str(self.root))
        patch.setattr(generated, "_scratch", cache(generated._scratch.__wrapped__))
        patch.chdir(self.root / "desk")
        patch.setattr(sys, "dont_write_bytecode", True)
        self._fix_chance(patch, random.Random(seed))
        self._fence_browser(patch)
        glances = count()
        for clock in ("perf_counter", "process_time"):
            patch.setattr(time, clock, lambda: next(glances) * _GLANCE)
        patch.setattr("game.sim.trial.Workers", _Bystanders)
        patch.setattr(BaseProcess, "start", lambda process: self.audit("os.spawn", (process,)))
        patch.setattr(os, "fsync", lambda _: None)
        patch.setattr(pygame.time, "get_ticks", lambda: self.milliseconds)
        patch.setattr(pygame.key, "get_mods", lambda: self.mods)
        patch.setattr(pygame.mouse, "get_pressed", lambda: (self.is_pressed, False, False))
        patch.setattr(pygame.scrap, "get_text", lambda: self.clipboard)
        patch.setattr(pygame.scrap, "put_text", lambda text: setattr(self, "clipboard", text))

    def __enter__(self):
        _listen()
        _watching.append(self)
        return self

    def __exit__(self, *_):
        _watching.clear()

    def files(self):
        """Those that it began with, and all that the game has written since."""
        return sorted(path for path in self.root.rglob("*") if path.is_file() and path.suffix != ".png")

    def _furnish(self):
        desk = shutil.copytree(MAPS, self.root / "desk", ignore=shutil.ignore_patterns("templates"))
        for ruleset in RULESETS:
            for sheet in sorted((UNITS / ruleset).iterdir())[:3]:
                shutil.copy(sheet, desk / f"{ruleset}-{sheet.name}")
        for name, data in {"empty.txt": b"", "noise.json": bytes(range(256)), "cut.tmx": b"<map width="}.items():
            (desk / name).write_bytes(data)

    def _fix_chance(self, patch, source):
        seed = random.Random.seed
        patch.setattr(random, "_urandom", source.randbytes)
        patch.setattr(random.Random, "seed", lambda own, a=None: seed(own, source.random() if a is None else a))

    def _fence_browser(self, patch):
        """A file from outside would differ between machines, and the builder would rightly save back to it."""
        for name in ("_go", "_open"):

            def fenced(browser, path, method=getattr(FileBrowser, name)):  # noqa: B008 - bound for each name
                method(browser, path if self._holds(path) else self.root)

            patch.setattr(FileBrowser, name, fenced)

    def _holds(self, path):
        return Path(os.path.normpath(Path(os.fsdecode(path)).absolute())).is_relative_to(self.root)

    def audit(self, event, arguments):
        if event == "open":
            paths = arguments[:1] if arguments[2] & _WRITING and arguments[0] != os.devnull else ()
        elif not (paths := arguments[: _CHANGES.get(event, 0)]) and not event.startswith(_PROGRAMS):
            return
        if event.startswith(_PROGRAMS) or not all(isinstance(path, int) or self._holds(path) for path in paths):
            self.trespasses.append(f"{event} {arguments[0]}")
            raise TrespassError(self.trespasses[-1])


@cache
def _listen():
    """An audit hook cannot be taken away, so there is one for all cages."""
    sys.addaudithook(lambda event, arguments: _watching and _watching[0].audit(event, arguments))
