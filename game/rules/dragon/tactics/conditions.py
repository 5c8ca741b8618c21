"""Each unit's rolls and flags under the boons that it has in the sandbox, remembered from trial to trial."""

from game.engine.tactics.sandbox import Sandbox
from game.engine.world import BATTLE
from game.rules.dragon.components import Statuses
from game.rules.dragon.model import Flag, Result
from game.rules.dragon.rolls import Purpose, roller_of
from game.rules.dragon.tactics.chances import Roll, roll_of
from game.rules.dragon.traits import statuses_on


class _Condition:
    def __init__(self, box: Sandbox, unit: str) -> None:
        self.held = box.get(unit, Statuses), box.get(BATTLE, Statuses)
        """Kept, so that no others get their ids."""
        self.statuses = statuses_on(box, unit)
        self.flags = frozenset(flag for status in self.statuses for flag in status.boon.flags)
        self.rolls: dict[Purpose, Roll] = {}

    def sums(self, result: Result) -> tuple[int, bool, int]:
        """What is added to a result, whether it is halved, and how often it is doubled."""
        add = sum(status.add for status in self.statuses if result in status.boon.to)
        boons = [status.boon for status in self.statuses]
        return add, any(result in boon.halves for boon in boons), sum(result in boon.doubles for boon in boons)


class Conditions:
    def __init__(self, box: Sandbox) -> None:
        self._box = box
        self._conditions: dict[tuple[str, int, int], _Condition] = {}
        self._rolls: dict[tuple[object, ...], Roll] = {}

    def _of(self, unit: str) -> _Condition:
        key = unit, id(self._box.get(unit, Statuses)), id(self._box.get(BATTLE, Statuses))
        if key not in self._conditions:
            self._conditions[key] = _Condition(self._box, unit)
        return self._conditions[key]

    def flags(self, unit: str) -> frozenset[Flag]:
        return self._of(unit).flags

    def roll(self, unit: str, purpose: Purpose) -> Roll:
        condition = self._of(unit)
        if purpose not in condition.rolls:
            if (key := (unit, purpose, condition.flags, condition.sums(purpose.result))) not in self._rolls:
                self._rolls[key] = roll_of(roller_of(self._box, unit, purpose))
            condition.rolls[purpose] = self._rolls[key]
        return condition.rolls[purpose]
