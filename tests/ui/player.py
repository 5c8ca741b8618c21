"""A player at the real window, who acts only by posting mouse and key events."""

import pygame
from msgspec.structs import replace
from pygame import Event

from game.board.space import Direction, Spot
from game.engine.orders import Aimed, End, Face, Move
from game.ui.battle.pointer import Pointed
from game.ui.scenes.battle import BattleScene

EARLY, LATE = (2, 2, 1), (12, 12, 1)
"""Chance Dice that make any check or start a round early, and that fail it or start late."""

ARROWS = {(0, -1): pygame.K_UP, (1, 0): pygame.K_RIGHT, (0, 1): pygame.K_DOWN, (-1, 0): pygame.K_LEFT}


class Player:
    def __init__(self, app):
        self.app = app
        self.clicks = 0
        pygame.event.clear()
        self.post(Event(pygame.WINDOWLEAVE))

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def screen(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, BattleScene))

    @property
    def director(self):
        return self.screen.director

    @property
    def battle(self):
        return self.director.match.battle

    def post(self, *events):
        for event in events:
            pygame.event.post(event)
        self.app.step(0)

    def wait(self):
        """Until a person is asked for something: an order, or an answer to a dialog."""
        for _ in range(20_000):
            if self.scene is not self.screen or self.director.commander:
                return self.app.step(0)
            self.scene.update(5)
        raise AssertionError("the window never came back to a person")

    def settle(self):
        """Until all that has been asked about the order in view is on the screen."""
        while (commander := self.director.commander) and commander.lookout.is_awaited:
            self.screen.work(1)
            self.app.step(0)

    def run_until(self, done):
        """In steps short enough to stop at any moment, but with no frames drawn between them."""
        for _ in range(20_000):
            if done():
                return self.app.step(0)
            self.scene.update(0.05)
        raise AssertionError("it never came to that")

    def run_until_playing(self, kind):
        """Until an event of this kind is a little way into being played."""
        animator = self.director.animator
        self.run_until(lambda: any(isinstance(event, kind) for event in animator.events))
        self.app.step(0.05)

    def hover(self, pixel):
        self.post(Event(pygame.MOUSEMOTION, pos=pixel))

    def click(self, pixel, button=pygame.BUTTON_LEFT):
        self.clicks += 1
        press, release = (
            Event(kind, pos=pixel, button=button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        )
        self.post(Event(pygame.MOUSEMOTION, pos=pixel), press, release)

    def key(self, *keys):
        self.post(*(Event(kind, key=key) for key in keys for kind in (pygame.KEYDOWN, pygame.KEYUP)))

    def type(self, words):
        self.post(*(Event(pygame.TEXTINPUT, text=letter) for letter in words))

    def buttons(self):
        return {hotspot.name: hotspot for hotspot in self.app.canvas.hotspots}

    def pixel_of_button(self, name):
        return self.app.canvas.pixels(self.buttons()[name].rect).center

    def press(self, name):
        self.click(self.pixel_of_button(name))

    def pixel_of(self, thing):
        """Somewhere on a unit or tile that the mouse reaches, or None if it is wholly hidden."""
        camera, mouse = self.screen.lens.camera, self.app.mouse
        self.screen.cursor = None
        wanted = Pointed(thing) if isinstance(thing, Spot) else Pointed(unit=thing)
        x, y = camera.to_screen(thing if isinstance(thing, Spot) else self.director.tableau.figures[thing].centre)
        step = max(1, camera.tile // 10)
        offsets = sorted(((dx, dy) for dx in range(-4, 5) for dy in range(-9, 3)), key=lambda d: abs(d[0]) + abs(d[1]))
        try:
            for dx, dy in offsets:
                self.app.mouse = pixel = (x + dx * step, y + dy * step)
                if self.screen.pointed() == wanted:
                    return pixel
            return None
        finally:
            self.app.mouse = mouse

    def click_on(self, thing, button=pygame.BUTTON_LEFT):
        """As a player would: directly, else with Shift, else from the other view."""
        for _ in range(2):
            if pixel := self.pixel_of(thing):
                return self.click(pixel, button)
            self.post(Event(pygame.KEYDOWN, key=pygame.K_LSHIFT))
            if pixel := self.pixel_of(thing):
                self.click(pixel, button)
            self.post(Event(pygame.KEYUP, key=pygame.K_LSHIFT))
            if pixel:
                return None
            self.key(pygame.K_v)
        raise AssertionError(f"{thing} cannot be clicked in either view")

    def action_for(self, order):
        """An action may list only a sample of the tiles that it can be aimed at."""
        actions = self.director.commander.actions
        listing = [action for action in actions if order in action.orders]
        return listing[0] if listing else next(a for a in actions if a.untargeted == replace(order, target=None))

    def give_by_mouse(self, order):
        if order.unit != self.director.commander.unit:
            self.press(f"turn {order.unit}")
        if isinstance(order, Move):
            self.click_on(Spot(*order.to))
        elif isinstance(order, Face):
            self.press(f"face {order.way}")
        elif isinstance(order, End):
            self.press(self.director.wording.ending)
        else:
            action = self.action_for(order)
            self.press(action.name)
            if action.menu:
                self.press(f"entry {action.orders.index(order)}")
            elif isinstance(order, Aimed) and order.aim:
                self.click_on(order.target, pygame.BUTTON_RIGHT)
                self.press(f"part {order.aim}")
            elif isinstance(order, Aimed) and order.target:
                self.click_on(self.director.commander.view.occupants().get(order.target, order.target))

    def give_by_keys(self, order):
        self._key_until(pygame.K_n, lambda: self.director.commander.unit == order.unit)
        commander = self.director.commander
        if isinstance(order, Move):
            self._steer(Spot(*order.to))
        elif isinstance(order, Face):
            self.key(pygame.K_f)
            self._key_until(pygame.K_f, lambda: self.director.commander.final_facing() == Direction(order.way))
        elif isinstance(order, End):
            self.key(pygame.K_SPACE)
        else:
            action = self.action_for(order)
            self.key(ord(self.app.keys.numbered(commander.actions.index(action)).lower()))
            if action.menu:
                self.key(*[pygame.K_DOWN] * action.orders.index(order), pygame.K_RETURN)
            elif isinstance(order, Aimed) and isinstance(order.target, Spot):
                self._steer(order.target)
            elif isinstance(order, Aimed) and order.target:
                self._key_until(pygame.K_TAB, lambda: self.screen.cursor and self.screen.pointed().unit == order.target)
                self._key_until(pygame.K_e, lambda: commander.on_unit(order.target).order == order)
                self.key(pygame.K_RETURN)

    def _steer(self, goal):
        def cursor():
            return self.screen.cursor or self.director.commander.view.spot(self.director.commander.unit)

        for attempt in range(60):
            dx, dy = goal.x - cursor().x, goal.y - cursor().y
            if dx and (attempt % 2 or not dy):
                self.key(ARROWS[dx // abs(dx), 0])
            elif dy:
                self.key(ARROWS[0, dy // abs(dy)])
        self._key_until(pygame.K_u, lambda: self.screen.cursor == goal)
        self.key(pygame.K_RETURN)

    def _key_until(self, key, done):
        for _ in range(30):
            if done():
                return
            self.key(key)
        raise AssertionError(f"pressing {pygame.key.name(key)} never got there")


def state_of(battle):
    """To compare battles by: a snapshot keeps a unit's components in no set order."""
    snapshot = battle.snapshot()
    return replace(snapshot, entities=tuple((unit, {type(c): c for c in has}) for unit, has in snapshot.entities))
