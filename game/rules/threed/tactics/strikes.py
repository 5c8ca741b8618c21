"""The blows that a unit could begin now, and what the rest of the round would then yield."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.space import footprint
from game.engine.mechanics.timeline import SECONDS
from game.engine.tactics.sandbox import Sandbox
from game.rules.threed.components import Bout, Stats
from game.rules.threed.deeds import Kind
from game.rules.threed.legality import card_refusal
from game.rules.threed.tactics.arms import Arm, called_shots
from game.rules.threed.tactics.burdens import SPARE, Burdens
from game.rules.threed.tactics.outlook import Outlook
from game.rules.threed.tactics.tempo import HASTE, blows_a_round, run_of_blows
from game.rules.threed.tactics.walks import Walk, Walker

_MOST_TARGETS = 6
_USUAL_BLOW = SECONDS + 7  # when the next round's blows land, on the whole
_ROUNDS_WITHOUT = 2  # for which a thrown weapon is missed


class Strike(NamedTuple):
    """`gain` is the worth of each such blow, and `arrival` the second on which the walk ends without a sprint."""

    arm: Arm
    target: str
    walk: Walk
    gain: float
    arrival: int


class Strikes:
    def __init__(self, box: Sandbox, unit: str, outlook: Outlook, walker: Walker, burdens: Burdens) -> None:
        self._box, self._unit, self._outlook, self._walker, self._burdens = box, unit, outlook, walker, burdens
        self.found: list[Strike] = []

    def survey(self) -> Iterator[None]:
        box, unit, outlook, walker = self._box, self._unit, self._outlook, self._walker
        if box.get(unit, Bout).is_spent or not outlook.foes[unit]:
            return
        foes = sorted(outlook.foes[unit], key=lambda foe: outlook.gap(unit, foe) / outlook.worth[foe])
        if outlook.style.is_beginner:
            foes = [min(foes, key=lambda foe: outlook.walks.get((unit, foe), outlook.gap(unit, foe)))]
        for arm in (arm for arm in outlook.arms(unit) if not card_refusal(box, unit, arm.deed)):
            missed = outlook.style.thrift * self._missed(arm) if arm.deed.kind is Kind.THROW else 0.0
            aims = [arm, *called_shots(box, unit, arm)]
            for foe in foes[:_MOST_TARGETS]:
                if walk := (yield from walker.into_range(arm.reach, foe)):
                    gains = {}
                    for aim in aims:
                        gains[aim] = outlook.gain(unit, aim, foe, footprint(walk.end, walker.size)) - missed
                        yield
                    best = max(gains, key=gains.__getitem__)
                    unhurried = (dash.second for dash in walker.dashes(walk.feet) if not dash.sprint)
                    self.found.append(Strike(best, foe, walk, gains[best], next(unhurried, SECONDS)))

    def _missed(self, arm: Arm) -> float:
        """What it costs to be without a weapon that has been thrown."""
        return SPARE + _ROUNDS_WITHOUT * max(0, -self._burdens.difference(arm.deed.card, -1) if arm.uses == 1 else 0)

    def worth(self, strike: Strike, second: int) -> float:
        """Of one blow that lands then, given what lands before it and what it might forestall."""
        outlook, target = self._outlook, strike.target
        forestalls = outlook.harm(strike.arm.blow, target).kill * outlook.forestalled(target, second)
        return (strike.gain + forestalls) * outlook.survival(target, second)

    def after(self, second: int, first: Strike | None, stop: int) -> float:
        """The best run of blows between this second and `stop`: on the same target, if the deed before is a blow."""
        now, best = self._outlook.now, 0.0
        for strike in self.found:
            arm = strike.arm
            if first and arm.deed.card == first.arm.deed.card and arm.deed.kind is first.arm.deed.kind:
                lands, uses = second + arm.cycle, arm.uses - 1
            else:
                has_put_it_away = bool(first and first.arm.deed.kind is Kind.ATTACK is arm.deed.kind)
                lands, uses = second + 1 + max(arm.wind_up, arm.cycle * has_put_it_away), arm.uses
            if first is None or strike.target == first.target:
                is_there = first and strike.walk.feet <= first.walk.feet
                lands = lands if is_there else max(lands, strike.arrival)
                best = max(best, strike.gain * run_of_blows(range(lands, stop, arm.cycle)[:uses], now))
        return best

    def forfeit(self) -> float:
        """What carrying a deed over costs: every blow of the next round."""
        initiative = self._box.get(self._unit, Stats).initiative
        rates = (each.gain * min(each.arm.uses, blows_a_round(each.arm.cycle, initiative)) for each in self.found)
        return max([0.0, *rates]) * HASTE ** (_USUAL_BLOW - self._outlook.now)
