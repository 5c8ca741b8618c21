"""The menus of a battle: the pause, and the result."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.engine.conceding import Concede
from game.engine.problems import InputError
from game.files.warbands.ledger import own_warbands
from game.play.match import Match
from game.ui import theme
from game.ui.app import App
from game.ui.replay import ReplayScene
from game.ui.scenes.dialog import Choice, Dialog, Row, problem_dialog
from game.ui.scenes.players import PlayersScene
from game.ui.scenes.prompts import result_dialog
from game.ui.scenes.saving import SaveScene

if TYPE_CHECKING:
    from game.ui.scenes.battle import BattleScene


class Menus:
    def __init__(self, app: App, battle: "BattleScene") -> None:
        self._app, self._battle = app, battle

    @property
    def _match(self) -> Match:
        return self._battle.match

    def pause(self) -> Dialog:
        battle, match = self._battle, self._match
        choices = [
            Choice("Resume"),
            Choice("Save", self.save),
            Choice("Players", self._players),
            Choice("Report", self._report),
            Choice("How to play", battle.open_help),
            Choice("Rules", battle.open_rules),
            Choice("Settings", battle.open_settings),
            *[Choice("Type an order", battle.open_order_line)] * bool(battle.director.commander),
            Choice("Survey", battle.open_survey),
            *[Choice("Referee", battle.open_referee)] * match.sitting.referee,
            *[Choice("Concede", self._concede)] * self._can_concede,
            self._leaving("Leave"),
        ]
        return Dialog(self._app, "Paused", self._saving_note(), choices, across=4)

    def between_people(self) -> Dialog:
        """Nobody has the screen, so it offers nothing that shows the board."""
        choices = Choice("Resume"), Choice("Save", self.save), self._leaving("Leave")
        return Dialog(self._app, "Paused", self._saving_note(), choices)

    def result(self) -> Dialog:
        choices = [
            *(self._homeward() or self._again()),
            Choice("See the board"),
            Choice("Replay", self._replay),
            Choice("Report", self._report),
            Choice("Save", self.save),
        ]
        return result_dialog(self._app, self._battle.director, choices, self._battle.closing_words)

    def _again(self) -> list[Choice]:
        swap = [Choice("Swap sides", partial(self._rematch, swapped=True))] * self._match.can_swap
        return [self._leaving("Main menu"), Choice("Rematch", partial(self._rematch, swapped=False)), *swap]

    def _homeward(self) -> list[Choice]:
        """A warband's battle counts as soon as its result is shown, whatever is chosen next."""
        if not own_warbands():
            return []
        from game.ui.warband.camp import way_home  # it opens battles, and so imports this module

        to_camp = way_home(self._app, self._match.battle)
        return [Choice("To camp", to_camp)] if to_camp else []

    def save(self) -> None:
        self._app.push(SaveScene(self._app, self._match))

    def _report(self) -> None:
        from game.ui.scenes.reporting import ReportScene  # it is much to load, and seldom wanted

        self._app.push(ReportScene(self._app, self._match))

    def _saving_note(self) -> list[Row]:
        if failure := self._battle.saving_failure:
            return [Row(failure, theme.DANGER)]
        if not self._match.people:
            return [Row("A battle between AIs is kept only if you save it.", theme.MUTED)]
        if not self._battle.is_autosaved:
            return [Row("Once you give an order, every move is saved.", theme.MUTED)]
        return [Row("Every move is saved. After you leave, Continue on the menu brings you back.", theme.MUTED)]

    def _leaving(self, label: str) -> Choice:
        return Choice(label, partial(self._app.close, self._battle))

    def _players(self) -> None:
        match, colours = self._match, self._battle.director.tableau.colours
        people = {side: colours[side] for side in match.people}
        self._app.push(PlayersScene(self._app, people, match.sitting, match.has_real_dice, self._change_dice))

    def _change_dice(self, real: bool) -> None:
        if (match := self._match.with_real_dice(real)) is not self._match:
            self._battle.restart(match)
        else:
            self._battle.director.has_played |= bool(match.battle.history.orders)  # so that the change is autosaved

    @property
    def _can_concede(self) -> bool:
        side, battle = self._match.viewer(), self._match.battle
        return side is not None and battle.refusal(Concede("", side)) is None

    def _concede(self) -> None:
        side = self._match.viewer()
        assert side is not None
        choices = Choice("Fight on"), Choice("Concede", partial(self._battle.director.give, [Concede("", side)]))
        rows = [Row("Your units leave the field. Any allies fight on.")]
        self._app.push(Dialog(self._app, f"Does {self._match.name_of(side)} give up?", rows, choices))

    def _rematch(self, swapped: bool) -> None:
        self._begin(partial(self._match.again, swapped))

    def _replay(self) -> None:
        match = self._match
        self._app.push(ReplayScene(self._app, match.battle, match.sitting, lambda taken: self._begin(lambda: taken)))

    def _begin(self, make: Callable[[], Match]) -> None:
        try:
            self._battle.restart(make(), keeps_camera=False)
        except InputError as error:
            self._app.push(problem_dialog(self._app, error.problems))
