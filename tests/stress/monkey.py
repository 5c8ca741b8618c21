"""Works the real window at random, through the game's own loop, and notes each crash and dead end.

An outing takes some way in from the menu, makes random gestures there, and must then find its way back.
"""

import traceback
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle
from random import Random

import pygame
import pytest

from game.rules import TITLES
from game.ui import open_app
from game.ui.builder import BuilderScene
from game.ui.manual.reader import ReaderScene
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.die import DieScene
from tests.stress.cage import Cage
from tests.stress.gestures import USUAL, WAYS_OUT, Hands

GESTURES = {"click": 44, "key": 30, "text": 3, "wheel": 4, "drag": 4, "resize": 0.8, "drop": 0.25}
ASIDES = {"hover": 6, "wait": 3, "meddle": 0.2}
"""These are not counted as events."""
_FRAME, _MOST_TRIES, _PATIENCE = 100, 60, 3000  # milliseconds; tries at a way out; frames without an order
_FOUND = ("Warbands", "New warband", "ruleset {name}", "Enter", *("Recruit", "entry A random character") * 2)
_MOST_FAULTS, _LARGE = 10, ("builder", "text", "camp")
_BOREDOM = {"ReaderScene": 3, "SettingsScene": 5, "SurveyScene": 8, "Entry": 5, "Dialog": 4, "RangeScene": 10}
_BOREDOM |= {"RefereeScene": 80, "ReplayScene": 150, "BattleScene": 150, "BuilderScene": 100, "CampScene": 100}
"""The gestures that a side screen gets before Escape becomes likely, where that is not 30."""
_TURN = "next ruleset"
WAYS_IN = {
    "battle": ("group {title}", "SCENARIO", "Start"),
    "house rules": ("group {title}", "SCENARIO", "Players", "HOUSE", "Done", "Start"),
    "referee": ("group {title}", "SCENARIO", "Players", "REFEREE", "Done", "Start", "WAIT", "F3"),
    "result": ("group {title}", "SCENARIO", "Start", "WAIT", "PLAY", "Menu", "Concede", "Concede", "WAIT"),
    "replay": ("group {title}", "SCENARIO", "Start", "WAIT", "PLAY", "Menu", "Concede", "Concede", "WAIT", "Replay"),
    "builder": ("Characters", "RULESET"),
    "text": ("Characters", "RULESET", "Random", "page Text"),
    "skirmish": ("Skirmish", "RULESET"),
    "deploy": ("Skirmish", "RULESET", "Deploy"),
    "camp": _FOUND,
    "march": (*_FOUND, "Skirmish", "Enter"),
    "campaign": ("Warbands", "Go on", "Enter", "Campaign"),
    "quick battle": ("Quick Battle",),
    "tutorial": ("Tutorial",),
    "saves": ("group Saves", "SCENARIO", "R"),
    "dropped": ("DROP", "Start"),
    "files": ("Open a file",),
    "settings": ("Settings",),
    "rules": ("Rules",),
    "menu": (),
}
"""Buttons, or keys where there is none of that name. Capitals stand for several, which `_step` knows."""


class FaultError(Exception):
    """One that the game did not raise."""


class _Stop(BaseException):
    """It passes through the window's own rescue."""


@dataclass
class Tally:
    gestures: Counter = field(default_factory=Counter)
    scenes: Counter = field(default_factory=Counter)
    """The events that each has been on top for."""
    orders: Counter = field(default_factory=Counter)
    """Those given in each ruleset's battles, by people and AIs."""
    outings: int = 0
    faults: list = field(default_factory=list)

    @property
    def events(self):
        return sum(self.gestures[kind] for kind in GESTURES)


def run(seed, events, folder, stay=150, ways=tuple(WAYS_IN)):
    """`folder` is an empty one, and `stay` the mean number of events in an outing."""
    with pytest.MonkeyPatch.context() as patch, Cage(folder, seed, patch) as cage:
        monkey = Monkey(seed, cage, events, stay, ways)
        patch.setattr(pygame, "Clock", lambda: monkey)
        patch.setattr(pygame, "quit", lambda: None)
        patch.setattr("game.ui.app.rescue", monkey.crashed)
        while monkey.tally.events < events and len(monkey.tally.faults) < _MOST_FAULTS:
            monkey.open_window()
    return monkey.tally


class Monkey:
    """It stands in for the loop's clock, and so gets its turn before every frame."""

    def __init__(self, seed, cage, events, stay, ways):
        self.chance, self.cage, self.tally = Random(f"monkey {seed}"), cage, Tally()
        self.hands, self._seed, self._events, self._stay = Hands(self.chance, cage), seed, events, stay
        self._ways, self._rulesets = cycle(ways), cycle(self.chance.sample(list(TITLES), len(TITLES)))
        self._trail, self._frames, self._seen = deque(maxlen=12), iter(()), (None, 0)

    def open_window(self):
        """Until it is quit, or a fault is met. The next one finds the same home."""
        pygame.display.init()
        pygame.display.set_mode(USUAL, pygame.RESIZABLE)
        pygame.event.clear()
        self._frames = self._outings()
        with suppress(_Stop):
            self.app = self.hands.app = open_app()
            self.app.run()

    def tick(self, _rate):
        self._inspect()
        next(self._frames)
        self.cage.milliseconds += _FRAME
        return _FRAME

    def crashed(self, error, _battles):
        """In place of the rescue, to which the loop hands whatever a frame raises."""
        stack = " > ".join(map(_name, self.app.scenes))
        where = f"seed {self._seed}, event {self.tally.events}, in {stack}"
        story = [where, *self._trail, self.hands.did, "".join(traceback.format_exception(error, limit=-8))]
        self.tally.faults.append("\n".join(story))
        self.cage.trespasses.clear()
        raise _Stop

    def _inspect(self):
        """For faults that the game has caught."""
        if self.cage.trespasses:
            raise FaultError(self.cage.trespasses.pop())
        if isinstance(scene := self.app.scenes[-1], BuilderScene):
            for problem in scene.shop.review.reading.problems:
                if "the builder failed" in problem.message:
                    text = scene.shop.text
                    scene.shop.discard()
                    raise FaultError(f"{problem.message}\n{text}")
        if screen := self._battle():
            battle, (last, given) = screen.match.battle, self._seen
            self._seen = battle, len(battle.history.orders)
            self.tally.orders[battle.rules.name] += max(0, self._seen[1] - given) * (battle is last)

    def _battle(self):
        return next((scene for scene in self.app.scenes if isinstance(scene, BattleScene)), None)

    def _outings(self):
        yield from self._go_back()
        while self.tally.events < self._events:
            way, ruleset = next(self._ways), next(self._rulesets)
            self.tally.outings += 1
            self._note(f"way in: {way}, {ruleset}")
            for step in WAYS_IN[way]:
                yield from self._step(step.format(name=ruleset, title=TITLES[ruleset]), ruleset)
            length = self.chance.uniform(0.5, 1.5) * self._stay * (2 if self._battle() or way in _LARGE else 0.6)
            until = min(self._events, self.tally.events + length)
            yield from self._roam(until)
            yield from self._go_back()
        raise _Stop

    def _roam(self, until):
        """It tires of the screens that open over the outing's own, and stops once it has fallen out of those."""
        scenes, dwelt = self.app.scenes, Counter()
        own = self._battle() or next((scene for scene in scenes[::-1] if not scene.lies_over), None)
        is_inside = len(scenes) > 1
        while self.tally.events < until and not (is_inside and len(scenes) == 1):
            dwelt[top := scenes[-1]] += 1
            patience = _BOREDOM.get(type(top).__name__, 30)
            if top is not own and dwelt[top] > patience and self.chance.random() < 0.3:
                yield from self._back_off(dwelt[top] % 2)
            elif isinstance(top, DieScene) and self.chance.random() < 0.7:
                yield from self._step("R", "")  # or real dice would take up most of a battle's events
            else:
                yield from self._gesture()

    def _note(self, words):
        self._trail.append(self.hands.did)
        self.hands.did = f"  {_name(self.app.scenes[-1])}: {words}"

    def _gesture(self):
        scene, weights = self.app.scenes[-1], GESTURES | ASIDES
        weights["text"] *= 6 if scene.takes_text else 1
        weights["wait"] *= 10 if isinstance(scene, BattleScene) and not scene.director.commander else 1
        (kind,) = self.chance.choices(list(weights), list(weights.values()))
        self._note(kind)
        self.tally.gestures[kind] += 1
        self.tally.scenes[_name(scene)] += kind in GESTURES
        yield from self._wait(self.chance.choice((1, 2, 3, 10))) if kind == "wait" else getattr(self.hands, kind)()
        if self.chance.random() < 0.6:  # or the next one comes in the same frame, and meets the same hotspots
            yield

    def _wait(self, frames):
        """At most so long. A battle must by then have moved on, or be waiting for a person."""
        scene = self.app.scenes[-1]
        for _ in range(frames):
            yield
            if self.app.scenes[-1] is not scene or not scene.is_moving:
                return

    def _await_person(self):
        """Or, between AIs, a few orders. A battle that neither asks nor moves is a dead end."""
        screen, idle, orders = self._battle(), 0, 0
        while screen and self.app.scenes[-1] is screen and not screen.director.commander and orders < 8:
            edition = screen.match.battle.edition
            if screen.match.battle.decision is None and not screen.is_moving:
                return
            if screen.is_playing:
                self.hands.strike(pygame.K_RETURN)  # which skips the animation
            yield
            has_moved = screen.match.battle.edition != edition
            idle, orders = 0 if has_moved else idle + 1, orders + has_moved
            if idle > _PATIENCE:
                raise FaultError("dead end: the battle neither moves nor asks")

    def _step(self, step, ruleset):
        hands, chance = self.hands, self.chance
        self._note(step)
        if step == "WAIT":
            yield from self._await_person()
        elif step == "PLAY":
            for _ in range(3):
                yield from self._step("Space", ruleset)
                yield from self._await_person()
        elif step == "SCENARIO":
            if len(self.app.scenes) == 1:
                hands.press(chance.choice(self.app.scenes[0].shown).title)
            for _ in range(chance.choice((0, 0, 0, 1, 2, 3, 4))):
                hands.strike(pygame.K_2)  # who sits at the second side
        elif step in ("HOUSE", "REFEREE"):
            rules = [name for name in hands.controls() if name not in ("Done", "Keyboard") and name[0].isupper()]
            is_ticked = self.app.scenes[0].house.sitting.referee
            for name in chance.sample(rules, min(2, len(rules))) if step == "HOUSE" else ["Referee"] * (not is_ticked):
                hands.press(name)
        elif step == "RULESET":
            for _ in range(list(TITLES).index(ruleset)):
                yield from self._step(_TURN, ruleset)
        elif step == "DROP":
            yield from hands.drop()
        elif step in hands.controls():
            hands.press(step)
        elif step in ("Enter", "Space", "F3", "R"):
            hands.strike(pygame.key.key_code(step.replace("Enter", "Return")))
        yield

    def _go_back(self):
        """By Escape and by the buttons in sight, and no other way."""
        hands = self.hands
        self._note("going back")
        hands.size_to(USUAL)
        yield
        yield from self._await_person()
        for attempt in range(_MOST_TRIES):
            if len(self.app.scenes) == 1:
                return
            yield from self._back_off(attempt % 5 < 4)
        raise FaultError("dead end: no way back to the menu was found")

    def _back_off(self, tries_buttons):
        hands, top = self.hands, self.app.scenes[-1]
        self._note("backing off")
        controls = hands.controls() if tries_buttons and not isinstance(top, ReaderScene) else ()
        if way := next((name for name in WAYS_OUT if name in controls), None):
            hands.press(way)
        else:
            hands.strike(pygame.K_ESCAPE)
        yield


def _name(scene):
    name = f"{type(scene).__module__.split('.')[2]}.{type(scene).__name__}".removeprefix("scenes.")
    if isinstance(scene, BattleScene):
        return f"{name} {scene.match.battle.rules.name}"
    return f"{name} {scene.shop.rules.name}" if isinstance(scene, BuilderScene) else name
