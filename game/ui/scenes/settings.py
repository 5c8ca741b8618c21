"""The settings, and the keys. Each change takes effect, and is written down, at once."""

from functools import partial

import pygame
from pygame import Event, FRect

from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, columns
from game.ui.display import BASE_SIZE
from game.ui.focus import Focus
from game.ui.hud.viewfinder import SPEEDS, speed_name
from game.ui.keys import BINDINGS, bindable
from game.ui.scene import Scene
from game.ui.widgets import form_box, grid, switch

_PAGES = ("General", "Keys")
_SCALES = (100, 125, 150, 200, 250)
_ROW, _LABEL, _KEY_COLUMNS = 58, 330, 4
_ON_OFF = {True: "On", False: "Off"}
_HINTS = {
    "General": "The arrows and Tab move, and Enter presses.",
    "Keys": "Pick a command, then press its new key. Enter and Esc cannot be changed.",
}


class SettingsScene(Scene):
    lies_over = True

    def __init__(self, app: App, page: str = _PAGES[0]) -> None:
        self._app, self.page, self._focus = app, page, Focus()
        self._binding, self.news = "", ""

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN:
            return
        if self._binding:
            self._bind(event)
        elif event.key == pygame.K_ESCAPE:
            self._app.close(self)
        else:
            self._focus.key(self._app.canvas, event.key)

    def _await_key(self, command: str) -> None:
        self._binding, self.takes_any_key, self.news = command, bool(command), ""

    def _bind(self, event: Event) -> None:
        """A modifier by itself is waited out, since another key may join it."""
        keys, command = self._app.keys, self._binding
        if event.key == pygame.K_ESCAPE:
            self._await_key("")
        elif key := bindable(event):
            self._await_key("")
            if other := keys.bind(command, key):
                self.news = f"{key} was for “{BINDINGS[other].words}”, which now has {keys.label(other) or 'no key'}."
            self._keep()

    def _reset_keys(self) -> None:
        self._await_key("")
        self._app.keys.reset()
        self._keep()

    def _turn_to(self, page: str) -> None:
        self._await_key("")
        self.page = page

    def _set(self, name: str, value: int) -> None:
        if name == "full_screen" and value != self._app.settings.full_screen:
            self._app.switch_full_screen()
        setattr(self._app.settings, name, value)
        if name == "volume":
            self._app.speaker.play("hit")
        self._keep()

    def _keep(self) -> None:
        if failure := self._app.keep_settings():
            self.news = f"The change holds only until you quit. {failure}"

    def draw(self, canvas: Canvas) -> None:
        room = form_box(canvas, (1120, 640) if self.page == "Keys" else (880, 580), "Settings")
        switch(
            canvas,
            "page",
            FRect(room.right - 240, room.y - 2, 240, 30),
            {p: p for p in _PAGES},
            self.page,
            self._turn_to,
        )
        body = FRect(room.x, room.y + 46, room.w, room.h - 96)
        (self._draw_keys if self.page == "Keys" else self._draw_general)(canvas, body)
        done = FRect(room.right - 140, room.bottom - 36, 140, 36)
        if self.page == "Keys":
            canvas.button("Reset the keys", done.move(-148, 0), self._reset_keys)
        canvas.button("Done", done, partial(self._app.close, self), key="Esc", chosen=True)
        words, ink = (self.news, theme.GOLD) if self.news else (_HINTS[self.page], theme.MUTED)
        canvas.paragraph(words[:260], (room.x, done.y + 2), room.w - 310, 12, ink)
        self._focus.draw_ring(canvas)

    def _draw_general(self, canvas: Canvas, room: FRect) -> None:
        app, top = self._app, room.y
        fitting = round(100 * min(side / base for side, base in zip(app.screen.size, BASE_SIZE, strict=True)))
        volumes = {level: str(level or "Off") for level in range(0, 101, 10)}
        scales = {**{scale: f"{scale}%" for scale in _SCALES}, 0: "Largest"}
        sound = "Of every sound." if app.speaker.has_device else "No sound device was found."
        rows: list[tuple[str, str, str, dict[int, str] | dict[bool, str]]] = [
            ("volume", "Volume", sound, volumes),
            (
                "speed",
                "Animations",
                "Any one can also be skipped with a click.",
                {each: speed_name(each) for each in SPEEDS},
            ),
            ("scale", "Size of panels and text", f"This window has room for up to {fitting}%.", scales),
            ("full_screen", "Full screen", f"{app.keys.label('full_screen')} switches it anywhere.", _ON_OFF),
            ("motion", "Ambient motion", "Water ripples, and the camera glides.", _ON_OFF),
            ("lift_roofs", "Lift roofs", "Cuts away the roof over the unit whose move it is.", _ON_OFF),
            ("minimap", "Minimap", "In the corner of the board.", _ON_OFF),
        ]
        for name, title, about, choices in rows:
            canvas.label(title, (room.x, top + 14), 15, bold=True)
            canvas.label(about, (room.x, top + 34), 12, theme.MUTED, width=_LABEL - 10)
            row = FRect(room.x + _LABEL, top + 8, room.w - _LABEL if len(choices) > 2 else 196, 32)
            for cell, (value, label) in zip(columns(row, len(choices)), choices.items(), strict=True):
                is_off, is_now = name == "scale" and value > fitting, value == getattr(app.settings, name)
                tip = f"{label}\nThe window is too small for it; enlarge it, or go full screen." * is_off
                action = (lambda: None) if is_off else partial(self._set, name, value)
                canvas.button(f"{name} {label}", cell, action, label, chosen=is_now, enabled=not is_off, tip=tip)
            top += _ROW

    def _draw_keys(self, canvas: Canvas, room: FRect) -> None:
        down = -(-len(BINDINGS) // _KEY_COLUMNS)
        cells = sorted(grid(room, _KEY_COLUMNS, down), key=lambda cell: (cell.x, cell.y))
        for cell, (command, binding) in zip(cells, BINDINGS.items(), strict=False):
            is_awaited, keys = command == self._binding, ", ".join(self._app.keys.all(command)[:2])
            canvas.button(f"bind {command}", cell, partial(self._await_key, command), "", chosen=is_awaited)
            words, ink = (
                ("Press a key…", theme.TEXT) if is_awaited else (keys or "None", theme.GOLD if keys else theme.DANGER)
            )
            end = canvas.label(words, (cell.right - 8, cell.centery), 12, ink, bold=True, anchor="midright")
            canvas.label(binding.words, (cell.x + 8, cell.centery), 12, width=end.x - cell.x - 12)
