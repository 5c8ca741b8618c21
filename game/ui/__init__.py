"""The window. This module imports nothing else at first, so that the menu can show itself early."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.play.match import Match
    from game.play.watch import Watch
    from game.ui.app import App


def open_app(match: "Match | None" = None, watch: "Watch | None" = None, name: str = "") -> "App":
    """The window with the menu in it and, if there is one, a battle on top. `name` is the watched file's."""
    from game.ui.app import App
    from game.ui.scenes.battle import BattleScene
    from game.ui.scenes.dialog import problem_dialog
    from game.ui.scenes.menu import MenuScene
    from game.ui.scenes.watching import WatchScene

    app = App()
    app.push(MenuScene(app))
    if watch:
        WatchScene(app, watch, name, is_eager=True).open(match)
    elif match:
        app.push(BattleScene(app, match))
    if app.problems:
        app.push(problem_dialog(app, app.problems, "Some settings keep their defaults"))
    return app
