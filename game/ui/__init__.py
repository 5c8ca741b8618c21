"""The window."""

from game.play.match import Match
from game.play.watch import Watch
from game.ui.app import App
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.watching import WatchScene


def open_app(match: Match | None = None, watch: Watch | None = None, name: str = "") -> App:
    """The window with the menu in it and, if there is one, a battle on top. `name` is the watched file's."""
    import icepool  # noqa: F401 - the first odds would otherwise stall a frame for a tenth of a second

    app = App()
    app.push(MenuScene(app))
    if watch:
        WatchScene(app, watch, name, is_eager=True).open(match)
    elif match:
        app.push(BattleScene(app, match))
    return app
