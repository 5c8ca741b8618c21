"""Asks for a name, and saves the battle under it."""

import os
from functools import partial
from pathlib import Path

from game.engine.problems import InputError
from game.files.disk import make_folder
from game.files.library import headline
from game.files.resuming import named_path
from game.files.saves import write_save
from game.play.match import Match
from game.ui import theme
from game.ui.app import App
from game.ui.scenes.dialog import Choice, Dialog, Row
from game.ui.scenes.naming import LONGEST, NamingScene


class SaveScene(NamingScene):
    title = "Save the battle"

    def __init__(self, app: App, match: Match) -> None:
        view = match.battle.view()
        stage = f"round {view.clock.round}" if match.battle.decision else "finished"
        super().__init__(app, f"{view.setup.name[: LONGEST - len(stage) - 2]}, {stage}")
        self.match = match

    def _path(self) -> Path:
        return named_path(self.name)

    def _save(self, replace: bool = False) -> None:
        app, path = self._app, self._path()
        if not replace and os.path.lexists(path):
            rows = [Row(" · ".join(filter(None, headline(path)[:2]))), Row(str(path), theme.MUTED)]
            self._ask_to_replace(rows)
            return
        try:
            make_folder(path.parent)
            write_save(self.match.battle, path, self.match.sitting)
        except InputError as error:
            rows = [Row(str(error)), Row("The battle goes on, and every earlier save is as it was.", theme.MUTED)]
            choices = [Choice("Try again", partial(self._save, replace)), Choice("Back")]
            app.push(Dialog(app, "The battle was not saved", rows, choices, colour=theme.DANGER))
        else:
            app.close(self)
            app.push(Dialog(app, "Saved", [Row("The battle is now in the menu."), Row(str(path), theme.MUTED)]))
