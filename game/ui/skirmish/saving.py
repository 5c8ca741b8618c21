"""Asks for a name, and saves a skirmish under it."""

from collections.abc import Callable
from pathlib import Path

from game.engine.problems import InputError
from game.files.making.writing import own_scenario_path
from game.play.skirmishing.skirmish import Skirmish
from game.ui import theme
from game.ui.app import App
from game.ui.scenes.dialog import Dialog, Row, problem_dialog
from game.ui.scenes.naming import NamingScene


class SaveScene(NamingScene):
    title = "Save as a scenario"

    def __init__(self, app: App, skirmish: Skirmish, saved: Callable[[Path], object]) -> None:
        super().__init__(app, f"Skirmish in {skirmish.field.name}".replace(" The ", " the "))
        self._skirmish, self._saved = skirmish, saved

    def _path(self) -> Path:
        return own_scenario_path(self.name)

    def _save(self, replace: bool = False) -> None:
        app = self._app
        try:
            path = self._skirmish.save(self.name, replace=replace)
        except FileExistsError:
            self._ask_to_replace([Row(str(self._path()))])
        except InputError as error:
            app.push(problem_dialog(app, error.problems))
        else:
            app.close(self)
            self._saved(path)
            app.push(Dialog(app, "Saved", [Row(f"{self.name} is now in the menu."), Row(str(path), theme.MUTED)]))
