"""What a summoned dragonkin is worth, and a dragon on a given square."""

import math

from game.board.space import Spot, footprint
from game.engine.world import BATTLE
from game.rules.dragon.components import Statuses, Summoned, Vitals
from game.rules.dragon.dragons import dragons_of, pose_at
from game.rules.dragon.model import Die, Do, Fighter, Result, first_level
from game.rules.dragon.options import DRAGON_STAYS
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.tactics.boons import does
from game.rules.dragon.tactics.chances import Roll
from game.rules.dragon.tactics.known_rolls import PLAIN, roll_for
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.traits import codex_of, full_hp
from game.rules.dragon.zones import squares_between

_REACH = 3 * STRIDE  # squares within which a friend may be next


class Summons:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._box = outlook, outlook.box
        self._temper = outlook.appraisal.temper
        self._rolls: dict[Die, Roll] = {}
        self._dragons: dict[Spot, float] = {}

    def kin(self, caster: str) -> float:
        box, outlook = self._box, self._outlook
        if (die := codex_of(box).kin_die) is None:
            return 0.0
        strength = math.sqrt(self._melee(die).mean * (full_hp(box, _fighter(die)) + die.pool))
        crowd = sum(box.has(unit, Summoned) and not box.are_enemies(caster, unit) for unit in outlook.bodies)
        return outlook.sign(caster) * self._temper.kin * strength * self._temper.crowding**crowd

    def dragon(self, tile: Spot) -> float:
        """Of any colour, since they differ only in a breath's lesser part."""
        if tile not in self._dragons:
            self._dragons[tile] = self._dragon(tile)
        return self._dragons[tile]

    def _dragon(self, tile: Spot) -> float:
        box, outlook, appraisal = self._box, self._outlook, self._outlook.appraisal
        die = codex_of(box).dragon_die(box.setup.indoors)
        if not (die and (pose := pose_at(box, tile))):
            return 0.0
        attack, body = self._melee(die), footprint(*pose)
        leaves = sum(chance for mark, chance in attack.marks.items() if does(mark.rule.effects, Do.LEAVE))
        rounds = self._temper.dragon_rounds * (1 if DRAGON_STAYS in box.setup.options else 1 - leaves)
        gaps = {unit: squares_between(body, theirs) for unit, theirs in outlook.bodies.items()}
        value = -sum(outlook.action(unit) for unit, gap in gaps.items() if gap == 0)  # knocked down
        if rivals := dragons_of(box):  # the two will fight each other, and leave the rest alone
            rival = min(rivals, key=gaps.__getitem__)
            if len(rivals) == 1:
                value += rounds * (outlook.damage(attack, rival) - outlook.output(rival))
            rounds = 0.3
        victims = [unit for unit, gap in gaps.items() if gap <= 1 and unit not in rivals]
        nearest = min(gaps, key=gaps.__getitem__)
        for victim in victims or [nearest] * (gaps[nearest] <= STRIDE + 1):
            harm = rounds * outlook.damage(attack, victim, shared_by=len(victims) or 1)
            value += min(harm, -appraisal.worth(victim, box.get(victim, Vitals).hp), key=abs)
        nearness = {unit: max(0.0, 1 - gap / _REACH) for unit, gap in gaps.items() if outlook.sign(unit) > 0}
        return value + rounds * min(near**2 * outlook.damage(attack, unit) for unit, near in nearness.items())

    def _melee(self, die: Die) -> Roll:
        """The thinker stands in for a unit that is not there yet."""
        box, unit = self._box, self._outlook.unit
        if die not in self._rolls:
            with box.trial():
                box.put(unit, _fighter(die))
                for holder in (unit, BATTLE):
                    box.put(holder, Statuses())
                self._rolls[die] = roll_for(box, unit, PLAIN[Result.MELEE])
        return self._rolls[die]


def _fighter(die: Die) -> Fighter:
    return Fighter(name=die.name, kind=die.kind, level=first_level(die.health), die=die)
