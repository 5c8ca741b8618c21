"""The help that lies over the battle screen: what its parts are, and the keys that do something in this battle."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Event, FRect

from game.engine.orders import Standing
from game.ui import theme
from game.ui.app import App
from game.ui.battle.director import Director
from game.ui.canvas import Canvas, columns, line_height
from game.ui.hud.screen import field_of
from game.ui.keys import ENTER, Keys, command_of
from game.ui.scene import Scene
from game.ui.scenes.settings import SettingsScene
from game.ui.widgets import heading

_SIZE, _LEAD, _BOX = 12, 118, (780, 462)
_PARTS = {
    "ribbon": "Who moves when",
    "panel": "The unit to move,\nits target and the odds,\nand its commands",
    "log": "What happened. A line opens to its dice and rule",
    "view": "The camera",
}

Rows = list[tuple[str, str]]


def key_rows(keys: Keys, *rows: tuple[str, str]) -> Rows:
    """Each lead is commands with spaces between, which become their keys. A row with no words is left out."""
    return [("  ".join(map(keys.label, commands.split())), words) for commands, words in rows if words]


def view_rows(keys: Keys) -> Rows:
    return key_rows(
        keys,
        ("pan_up pan_left pan_down pan_right", "Pan, as dragging does."),
        ("zoom_in zoom_out whole_board", "Zoom, as the wheel does; show it all."),
        ("turn_left turn_right", "Turn the board."),
        ("floor_down floor_up", "Cut away a floor; put it back."),
        ("top_view minimap", "The top view; the minimap."),
        ("log", "Open the log. The arrows open a line."),
    )


class HelpScene(Scene):
    lies_over = True

    def __init__(self, app: App, director: Director, read_rules: Callable[[], object]) -> None:
        self._app, self._director, self._read_rules = app, director, read_rules

    def handle(self, event: Event) -> None:
        command = command_of(event)
        if command == "help" or (event.type == pygame.KEYDOWN and event.key in (*ENTER, pygame.K_ESCAPE)):
            self._app.close(self)
        elif command == "rules":
            self._read_rules()
        elif command == "settings":
            self._change_keys()

    def _change_keys(self) -> None:
        self._app.push(SettingsScene(self._app, "Keys"))

    def sections(self) -> Iterator[tuple[str, Rows]]:
        director, keys = self._director, self._app.keys
        rules, tableau, wording = director.match.battle.rules, director.tableau, director.wording
        aims, is_timed = any(unit.takes_aim for unit in tableau.units.values()), tableau.clock.second is not None
        mouse = [
            ("Point", "See what an order would do."),
            ("Click a tile", f"Move there. Its number is {wording.reach}."),
            ("Click an enemy", "Attack." + " Its diagram aims at a part." * aims),
            ("Right click", "Look at a unit, or put a command back."),
            ("Middle, or Shift", "Reach a tile behind a figure."),
        ]
        orders = key_rows(
            keys,
            ("up left down right", "Move the cursor. Enter acts."),
            ("other_floor", "Take the cursor to another floor."),
            (
                "next_target" + " next_unit" * (not is_timed),
                "The next target" + "; the next unit" * (not is_timed) + ".",
            ),
            ("command_1 command_2 command_3", "Pick a command. Each shows its key."),
            ("aim_back aim_on", "Aim at the part before or after." * aims),
            ("repeat", "Repeat the last attack."),
            ("step_in", "Step in, and stop attacks repeating." * bool(rules.again)),
            ("face", "Turn to the next facing." * tableau.has_facing),
            ("end", f"{wording.ending}."),
            ("standing_orders", f"Change the unit's {wording.settings.lower()}." * (Standing in rules.verbs)),
            ("type_order", "Type an order: move 3,4 via 2,2"),
        )
        game = key_rows(
            keys,
            ("danger", "Show all that enemies could attack."),
            ("coach", "Ask the coach for three plans."),
            ("undo redo", "Undo; redo."),
            ("save", "Save under a name."),
            ("speed", "The speed of animations."),
            ("survey", "Survey the map's levels and terrain."),
            ("referee", "Edit a unit, as the referee." * director.match.sitting.referee),
            ("roam", "Reach any button or card by keys."),
            ("full_screen", "Full screen."),
        )
        yield from (("Mouse", mouse), ("Orders", orders))
        yield from (("The view", view_rows(keys)), ("The game", [*game, ("Esc", "Go back, or open the menu.")]))

    def draw(self, canvas: Canvas) -> None:
        field = field_of(canvas)
        parts: dict[str, FRect] = {}
        for name, rect, *_ in self._app.covered:
            if (part := "ribbon" if name.startswith("ribbon ") else name) in _PARTS:
                parts[part] = rect.union(parts.get(part, rect))
        places = [
            canvas.pixels(rect).clamp(window := canvas.surface.get_rect()).clip(window) for rect in parts.values()
        ]
        bright = [(canvas.surface.subsurface(place).copy(), place) for place in places]
        canvas.box(canvas.area, theme.VEIL, radius=0)
        canvas.surface.fblits([(picture, place.topleft) for picture, place in bright])
        for name, rect in parts.items():
            _draw_part(canvas, rect, _PARTS[name])
        box = FRect((0, 0), _BOX).move_to(center=(field.centerx - 84, field.centery - 68))
        room, sections = box.inflate(-40, -28), list(self.sections())
        canvas.box(box, theme.TIP[:3], theme.GOLD, 12)
        canvas.label("How to play", (room.x, room.y + 14), 22, theme.GOLD, bold=True)
        rules, keys, close = columns(FRect(room.right - 390, room.y, 390, 28), 3, 6)
        canvas.button(
            "Read the rules", rules.inflate(16, 0).move(-8, 0), self._read_rules, key=canvas.keys.label("rules")
        )
        canvas.button("Change keys", keys, self._change_keys, key=canvas.keys.label("settings"))
        canvas.button("Close", close, partial(self._app.close, self), key="Esc", chosen=True)
        for column, pair in zip(columns(room, 2, 20), (sections[:2], sections[2:]), strict=True):
            top = column.y + 40
            for title, rows in pair:
                heading(canvas, title, column.x, top)
                top += 18
                for lead, words in rows:
                    lead_end = canvas.label(lead, (column.x, top), _SIZE, bold=True, anchor="topleft", width=200).right
                    left = max(column.x + _LEAD, lead_end + 8)
                    top = canvas.paragraph(words, (left, top), column.right - left, _SIZE, theme.MUTED) + 3
                top += 8


def _draw_part(canvas: Canvas, rect: FRect, words: str) -> None:
    rows = words.splitlines()
    canvas.box(rect.inflate(4, 4), (*theme.WELL, 150), theme.GOLD, 10)
    plate = FRect(0, 0, max(canvas.measure(row, 13, True) for row in rows) + 16, len(rows) * line_height(13) + 8)
    canvas.box(plate := plate.move_to(center=rect.center), theme.GOLD, theme.WELL)
    for number, row in enumerate(rows):
        canvas.label(
            row, (rect.centerx, plate.y + 4 + number * line_height(13)), 13, theme.WELL, bold=True, anchor="midtop"
        )
