"""Picks a file to open."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Event, FRect

from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.scene import Scene

_SUFFIXES = {".toml", ".tmx", ".tmj", ".json", ".txt", ".md"}  # listed; any other file can be typed
_COLOURS = {
    "normal_bg": theme.BUTTON,
    "hovered_bg": theme.BUTTON_HOVER,
    "disabled_bg": theme.BUTTON_OFF,
    "selected_bg": theme.BUTTON_CHOSEN,
    "active_bg": theme.BUTTON_CHOSEN,
    "dark_bg": theme.PANEL[:3],
    "normal_text": theme.TEXT,
    "normal_border": theme.EDGE,
    "hovered_border": theme.GOLD,
    "disabled_border": theme.EDGE,
}


class FileBrowser(Scene):
    lies_over = True

    def __init__(self, app: App, picked: Callable[[Path], object], title: str) -> None:
        import pygame_gui  # slow to import, and only this needs it

        self._app, self._picked = app, picked
        self._picked_event, self._closed_event = pygame_gui.UI_FILE_DIALOG_PATH_PICKED, pygame_gui.UI_WINDOW_CLOSE
        pygame.font.init()
        colours = {name: "#{:02x}{:02x}{:02x}".format(*colour) for name, colour in _COLOURS.items()}
        self._manager = pygame_gui.UIManager(app.screen.size, {"defaults": {"colours": colours}})
        rect = app.canvas.pixels(FRect(0, 0, 720, 500).move_to(center=app.canvas.area.center))
        self._dialog = dialog = pygame_gui.windows.UIFileDialog(
            rect,
            self._manager,
            title,
            initial_file_path=f"{Path.cwd()}/",
            allowed_suffixes=_SUFFIXES,
            allow_existing_files_only=True,
        )
        # A game has no business deleting a player's files.
        dialog.delete_button.hide()
        self._entry = dialog.file_path_text_line
        self._entry.focus()
        self._entry.select_range = [0, len(self._entry.get_text())]

    @property
    def is_moving(self) -> bool:
        return True

    def handle(self, event: Event) -> None:
        text = self._entry.get_text().strip(' "')
        typed = Path.home() / text[2:] if text.startswith("~/") else Path(self._dialog.current_directory_path, text)
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == self._picked_event:
            self._pick(Path(event.text))
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER) and not is_folder(typed):
            self._pick(typed)
        elif event.type == self._closed_event or key == pygame.K_ESCAPE:
            self._app.close(self)
        else:
            self._manager.process_events(event)

    def update(self, seconds: float) -> None:
        self._manager.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(canvas.area, theme.VEIL, radius=0)
        self._manager.draw_ui(canvas.surface)

    def _pick(self, path: Path) -> None:
        self._app.close(self)
        self._picked(path)


def is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
