"""What each click and key means on the battle screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Event

from game.board.space import Spot
from game.engine.orders import Aimed
from game.ui.app import App
from game.ui.battle.commander import Commander, Offer
from game.ui.battle.director import Director
from game.ui.battle.pointer import Pointed, next_floor, occupant, step_cursor, under_mouse
from game.ui.hud.board import indoors
from game.ui.hud.prospect import board_scene
from game.ui.hud.viewfinder import view_commands
from game.ui.keys import ENTER, SHIFTS, command_of, number_of

if TYPE_CHECKING:
    from game.ui.scenes.battle import BattleScene

_STEPS = {"up": -1, "down": 1, "left": -1, "right": 1}
_CONFIRM = "confirm"
"""Enter's command, which cannot be bound."""


class Controls:
    def __init__(self, app: App, screen: "BattleScene") -> None:
        self._app, self._screen = app, screen
        self.looks_behind = False
        """Whether the mouse passes figures and decks, as it does with Shift or the middle button."""

    @property
    def _director(self) -> Director:
        return self._screen.director

    def pointed(self) -> Pointed:
        app, screen, commander = self._app, self._screen, self._director.commander
        if app.mouse and not screen.cursor and (hotspot := app.canvas.hotspot_at(app.mouse)):
            return Pointed(control=hotspot.name)
        scene = board_scene(self._director)
        if screen.cursor:
            return Pointed(unit=unit) if (unit := occupant(scene, screen.cursor)) else Pointed(screen.cursor)
        if app.mouse is None:
            return Pointed()
        is_usable = commander.can_use_tile if commander else lambda _: False
        air = commander.air if commander and not commander.armed else []
        cut = screen.lens.cut(app, scene.board, indoors(self._director))
        if commander and cut.board is not scene.board and screen.lens.ceiling is None:
            shown = commander.armed.area if commander.armed else commander.reach
            air = [*air, *(spot for spot in shown if cut.has_removed(scene.board, spot))]
        return under_mouse(app.painter, screen.lens.camera, scene, app.mouse, is_usable, air, self.looks_behind, cut)

    def handle(self, event: Event) -> None:
        screen, mouse = self._screen, self._app.mouse
        hotspot = self._app.canvas.hotspot_at(mouse) if mouse else None
        if event.type == pygame.MOUSEWHEEL and hotspot:
            screen.log.scroll(event.y * 2 * hotspot.name.startswith("log"))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and self._director.encore:
            self._director.step_in()  # the lens does not hear of the press, so its release is no click
        elif screen.lens.handle(event, mouse):
            screen.cursor = None
            self._click(event.button)
        elif event.type == pygame.MOUSEMOTION:
            screen.cursor = None
            self._look()
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key in SHIFTS:
            self.looks_behind = event.type == pygame.KEYDOWN
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
            self._escape()
        elif event.type == pygame.KEYDOWN and not screen.lens.takes(event):
            self._key(_CONFIRM if event.key in ENTER else command_of(event))

    def _look(self) -> None:
        """A target stays in the panel when the pointer leaves it, so that its diagram can be reached."""
        commander, (_, unit, control) = self._director.commander, self.pointed()
        if control.startswith("plan "):
            self._screen.coach.pick(int(control.split()[1]))
        elif commander and unit and unit in commander.targets():
            self._director.subject = unit
        elif commander and commander.listed and control.startswith("entry "):
            commander.entry = min(int(control.removeprefix("entry ")), len(commander.listed.orders) - 1)
        elif commander and commander.is_reading:
            commander.entry = next((n for n, a in enumerate(commander.actions) if a.name == control), commander.entry)
        if commander:
            commander.is_aiming = False

    def _click(self, button: int) -> None:
        director, was_idle = self._director, self._director.is_idle
        if self._screen.coach.is_carrying_out:
            director.hurry()
        elif button != pygame.BUTTON_RIGHT and director.hurry():
            shifted, self.looks_behind = self.looks_behind, self.looks_behind or button == pygame.BUTTON_MIDDLE
            if was_idle or self.pointed().unit:  # a click on the ground was only meant to skip
                self._act()
            self.looks_behind = shifted
        elif unit := self.pointed().unit:
            director.subject = unit
        elif button == pygame.BUTTON_RIGHT and director.commander:
            director.commander.reopen()

    def _act(self) -> None:
        spot, unit, _ = self.pointed()
        if unit:
            self._director.click_unit(unit)
        elif spot:
            self._director.click_tile(spot)

    def _key(self, command: str) -> None:
        screen, director, coach = self._screen, self._director, self._screen.coach
        anytime: dict[str, Callable[[], object]] = view_commands(self._app) | {
            "log": screen.log.toggle,
            "scroll_up": partial(screen.log.scroll, 5),
            "scroll_down": partial(screen.log.scroll, -5),
            "survey": screen.open_survey,
            "step_in": director.stop_repeats,
        }
        if screen.log.is_open:
            steps = {way: partial(screen.log.step, _STEPS[way]) for way in ("up", "down")}
            anytime |= {**steps, _CONFIRM: screen.log.read_rule}
        was_idle = director.is_idle
        if command in anytime:
            anytime[command]()
        elif director.encore:
            director.step_in()
        elif director.hurry() and (commander := director.commander) and not coach.is_carrying_out:
            if command == "coach":
                screen.cursor = None
                coach.toggle()
            elif (coach.is_open and self._coach_key(command)) or (command == _CONFIRM and not was_idle):
                return
            elif commander.listed:
                self._list_key(commander, len(commander.listed.orders), command)
            elif not (commander.phases.book and not commander.armed and self._book_key(commander, command)):
                self._command_key(commander, command)

    def _coach_key(self, command: str) -> bool:
        """Returns whether the key was the coach's. One that begins an order of the player's own dismisses it."""
        coach = self._screen.coach
        if command in ("up", "down"):
            coach.step(_STEPS[command])
        elif command == _CONFIRM:
            coach.carry_out(coach.picked)
        elif (number := number_of(command)) is not None:
            coach.pick(number)
        else:
            if command in (*_STEPS, "next_target", "other_floor", "aim_back", "aim_on"):
                coach.dismiss()
            return False
        return True

    def _list_key(self, commander: Commander, length: int, command: str) -> None:
        if command in ("up", "down"):
            commander.entry = (commander.entry + _STEPS[command]) % length
        elif command == _CONFIRM:
            self._director.pick_entry(commander.entry)
        elif (number := number_of(command)) is not None:
            self._director.pick_entry(number)

    def _book_key(self, commander: Commander, command: str) -> bool:
        """Returns whether the key was the book's."""
        if command == "next_target":
            commander.is_folded = not commander.is_folded
        elif commander.is_reading and command in _STEPS:
            commander.entry = (commander.entry + _STEPS[command]) % len(commander.actions)
        elif commander.is_reading and command == _CONFIRM:
            self._director.press(commander.actions[commander.entry])
        else:
            return False
        return True

    def _command_key(self, commander: Commander, command: str) -> None:
        screen, director, board = self._screen, self._director, commander.view.board
        cursor = screen.cursor or commander.view.spot(commander.unit)
        actions: dict[str, Callable[[], object]] = {
            _CONFIRM: partial(self._confirm, commander),
            "other_floor": lambda: self._move_cursor(next_floor(board, cursor)),
            "next_target": partial(self._next_target, commander),
            "next_unit": partial(director.look_at, _next(commander.actors, commander.unit)),
            "aim_back": partial(self._next_aim, commander, -1),
            "aim_on": partial(self._next_aim, commander, 1),
            "repeat": lambda: director.take(commander.repeat()),
            "face": partial(self._next_facing, commander),
            "end": director.end,
            "standing_orders": screen.open_standing_orders,
            "type_order": screen.open_order_line,
        }
        if way := screen.lens.way(command):
            self._move_cursor(step_cursor(board, cursor, way, commander.air))
        elif command in actions:
            actions[command]()
        elif (number := number_of(command)) is not None and number < len(commander.actions):
            director.press(commander.actions[number])

    def _confirm(self, commander: Commander) -> None:
        is_on_itself = self.pointed().unit == commander.unit
        if self._screen.cursor and (commander.armed or not (is_on_itself or commander.is_aiming)):
            self._act()
        elif (subject := self._director.subject) and subject in commander.targets():
            self._director.attack(subject)

    def _move_cursor(self, spot: Spot) -> None:
        self._screen.cursor = spot
        self._screen.lens.reveal(spot)
        self._screen.lens.follow(spot)
        self._look()

    def _next_facing(self, commander: Commander) -> None:
        if commander.can_face:
            self._screen.cursor = self._app.mouse = None  # so that the board shows the facing, and nothing else
            self._director.face(commander.final_facing().turned(1))

    def _next_target(self, commander: Commander) -> None:
        """With nobody in range, the enemies are stepped through all the same, to be looked at."""
        if units := commander.targets() or commander.view.enemies(commander.unit):
            subject = self._director.subject
            stay = subject in units and self.pointed().unit != subject
            self._move_cursor(commander.view.spot(str(subject) if stay else _next(units, subject)))
            self._director.subject = self.pointed().unit

    def _next_aim(self, commander: Commander, step: int) -> None:
        target, commander.is_aiming = self._director.subject, True
        offer = commander.on_unit(target) if target else None
        aims = commander.aims(target) if target else []
        if target and aims and isinstance(offer, Offer) and isinstance(offer.order, Aimed):
            diagram = self._director.tableau.units[target].diagram
            drawn = ["", *(part.name for part in diagram.parts)] if diagram else []
            commander.set_aim(_next([aim for aim in drawn if aim in aims] or aims, offer.order.aim, step))

    def _escape(self) -> None:
        screen, commander = self._screen, self._director.commander
        if screen.coach.is_open or screen.coach.is_carrying_out:
            screen.coach.dismiss()
        elif commander and (commander.armed or commander.listed or commander.is_folded or commander.is_aiming):
            commander.reopen()
        elif screen.log.is_open:
            screen.log.toggle()
        else:
            screen.open_menu()


def _next(values: list[str], current: str | None, step: int = 1) -> str:
    return values[(values.index(current) + step) % len(values)] if current in values else values[0]
