"""Measures how kind the dice are to a side, so that a few games can tell two players apart.

Each order that rolls is played again with other dice. Its luck is the side's chance of winning after the real roll,
less the mean after the others. However rough that chance, luck has a mean of 0, so taking it off a score adds no bias.
"""

from math import exp
from statistics import fmean

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.components import Identity
from game.engine.dice import Dice, mix
from game.engine.tactics.sandbox import finished

_SETTLED = 0.43
_REROLLS = 10
_ALIVE, _STEEPNESS = 0.4, 5.0


class Fortune:
    def __init__(self, battle, side):
        self._side, self._healths, self.luck = side, {}, 0.0
        view, rules = battle.view(), battle.rules
        pieces = finished(rules.sketch(view, view.standing()[0], rules.styles.hard)).pieces if rules.sketch else ()
        self._worths = {piece.unit: abs(piece.worth) for piece in pieces}
        self._newcomer = min(self._worths.values(), default=1.0)

    def submit(self, battle, order):
        before = battle.snapshot()
        battle.submit(order)
        view = battle.view()
        if battle.snapshot().dice == before.dice:
            return
        twin, chances = Battle(battle.rules, view.setup, view.base, before), []
        for reroll in range(_REROLLS):
            twin.restore(replace(before, dice=Dice(mix(before.dice.seed, before.dice.rolled, reroll))))
            twin.submit(order)
            chances.append(self.chance(twin.view()))
        self.luck += self.chance(view) - fmean(chances)

    def is_settled(self, view):
        """Whether the rest is not worth the time that it would take."""
        return abs(self.chance(view) - 0.5) > _SETTLED

    def chance(self, view):
        """Of winning, with a draw as half."""
        if outcome := view.outcome:
            return 0.5 if outcome.winner is None else float(self._side in outcome.winners)
        strengths = [0.0, 0.0]
        for unit in view.standing():
            is_foe = view.are_hostile(self._side, view.get(unit, Identity).owner)
            strengths[is_foe] += self._worths.get(unit, self._newcomer) * (
                _ALIVE + (1 - _ALIVE) * self._health(view, unit)
            )
        return 1 / (1 + exp(_STEEPNESS * (strengths[1] - strengths[0]) / (sum(strengths) or 1)))

    def _health(self, view, unit):
        """Components are shared until they change, so they serve as a key by identity."""
        components = view.components(unit)
        if (key := tuple(map(id, components))) not in self._healths:
            self._healths[key] = float(view.rules.card(view, unit).health), components
        return self._healths[key][0]
