"""The range: a battle that is never autosaved, and whose menus lead back to the builder."""

from functools import partial

from game.engine.ruleset import Ruleset
from game.engine.setup import Profile
from game.play.building.proving import Practice, practice
from game.ui import theme
from game.ui.app import App
from game.ui.hud.corner import Button
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.dialog import Choice, Dialog, Row
from game.ui.scenes.pauses import Menus
from game.ui.scenes.prompts import result_dialog

_BACK = "Back to the builder"


class RangeScene(BattleScene):
    def __init__(self, app: App, rules: Ruleset, profile: Profile) -> None:
        """Raises InputError."""
        self._set_up = partial(practice, rules, profile)
        self.practice: Practice = self._set_up()
        super().__init__(app, self.practice)
        self._menus = _RangeMenus(app, self)

    @property
    def is_precious(self) -> bool:
        return False

    def _keep(self) -> None:
        """It would push a real battle out of the autosaves, and take its place under Continue."""

    def begin_again(self, targets_fight: bool) -> None:
        self.practice = self._set_up()
        self.practice.targets_fight = targets_fight
        self.restart(self.practice)

    def _buttons(self) -> list[Button]:
        leave = partial(self._app.close, self)
        return [*super()._buttons(), Button("Builder", "", leave, is_on=True, tip="Leave the range, and build on.")]


class _RangeMenus(Menus):
    def __init__(self, app: App, scene: RangeScene) -> None:
        super().__init__(app, scene)
        self._range = scene

    def pause(self) -> Dialog:
        scene, fight = self._range, self._range.practice.targets_fight
        choices = [
            Choice("Resume"),
            Choice("Begin again", partial(scene.begin_again, fight)),
            Choice(
                "Halt the targets" if fight else "Let them fight",
                partial(setattr, scene.practice, "targets_fight", not fight),
            ),
            Choice("How to play", scene.open_help),
            Choice("Rules", scene.open_rules),
            self._leaving(_BACK),
        ]
        state = "The targets are fighting back." if fight else "The targets stand still, and only defend themselves."
        rows = [Row(state), Row("Nothing that happens here is kept, or changes your character.", theme.MUTED)]
        return Dialog(self._app, "The range", rows, choices, across=3)

    def result(self) -> Dialog:
        again = partial(self._range.begin_again, self._range.practice.targets_fight)
        choices = self._leaving(_BACK), Choice("Begin again", again), Choice("See the board")
        return result_dialog(self._app, self._range.director, choices)

    def save(self) -> None:
        self._range.director.tell("the range is not saved; save your character in the builder")
