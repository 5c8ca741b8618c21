"""The window."""

from game.play.match import Match
from game.ui.app import App
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.menu import MenuScene


def open_app(match: Match | None = None) -> App:
    """The window with the menu in it and, if there is one, a battle on top."""
    import icepool  # noqa: F401 - the first odds would otherwise stall a frame for a tenth of a second

    app = App()
    app.push(MenuScene(app))
    if match:
        app.push(BattleScene(app, match))
    return app
