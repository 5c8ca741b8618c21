"""The coach in the window: it thinks between frames, holds its plans while they are shown, and carries one out."""

from game.ai.coach import Advice, advise
from game.play.effort import Effort
from game.play.errand import Errand
from game.ui.battle.director import Director

_THINKING = 0.001  # seconds of each update, besides what is left of the frame


class Coach:
    def __init__(self, director: Director) -> None:
        self._director = director
        self._effort: Effort[list[Advice]] | None = None
        self._asked: tuple[int, str] | None = None
        """The battle's edition, and the unit."""
        self._errand: Errand | None = None
        self.picked = 0
        self.setback = ""
        """Why the last plan was dropped, if that is why these are shown."""

    @property
    def is_open(self) -> bool:
        return self._asked is not None and self._asked == self._question()

    @property
    def plans(self) -> list[Advice]:
        """There are none while it thinks."""
        return (self._effort.result or []) if self._effort and self.is_open else []

    @property
    def plan(self) -> Advice | None:
        return plans[self.picked] if (plans := self.plans) else None

    @property
    def is_thinking(self) -> bool:
        return self.is_open and not self.plans

    @property
    def is_carrying_out(self) -> bool:
        return self._errand is not None

    def toggle(self) -> None:
        if self.is_open:
            self.dismiss()
        else:
            self._ask()

    def dismiss(self) -> None:
        """It also drops what is left of a plan that is being carried out."""
        self._effort, self._asked, self._errand, self.setback = None, None, None, ""

    def pick(self, index: int) -> None:
        if 0 <= index < len(self.plans):
            self.picked = index

    def step(self, way: int) -> None:
        self.pick((self.picked + way) % max(1, len(self.plans)))

    def carry_out(self, index: int) -> None:
        if plans := self.plans:
            self.dismiss()
            self._errand = Errand(self._director.match.battle, plans[index])
            self.update()

    def think(self, seconds: float) -> None:
        if self._effort and self.is_open:
            self._effort.spend(seconds)

    def update(self) -> None:
        director, question = self._director, self._question()
        if errand := self._errand:
            if errand.is_over or director.encore:
                self.dismiss()
            elif director.commander and (order := errand.next_order()):
                director.catch_up(errand.unit)
                director.give([order])
            elif director.commander:
                director.catch_up(errand.unit)
                self._ask()
                self.setback = errand.setback
        elif self._asked and question and self._asked != question and self._asked[0] == question[0]:
            self._ask()  # another unit has been taken in hand
        elif not self.is_open:
            self.dismiss()
        self.think(_THINKING)

    def _question(self) -> tuple[int, str] | None:
        commander = self._director.commander
        return (self._director.match.battle.edition, commander.unit) if commander else None

    def _ask(self) -> None:
        self.dismiss()
        if commander := self._director.commander:
            commander.reopen()
            self._asked, self.picked = self._question(), 0
            self._effort = Effort(advise(self._director.match.battle, commander.unit))
