"""What every unit is likely to do in the coming round. A boon is worth the change that it makes in this."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from game.engine.mechanics.fog import FOG
from game.engine.tactics.missions import Mission
from game.engine.tactics.plans import Style
from game.engine.tactics.sandbox import Sandbox
from game.engine.view import View
from game.rules.dragon.causes import Cause
from game.rules.dragon.components import Prone, Summoned, Vitals
from game.rules.dragon.dragons import prey_of
from game.rules.dragon.harm import Harm
from game.rules.dragon.legality import missile_range
from game.rules.dragon.model import Fighter, Flag, Result
from game.rules.dragon.odds import attack_purpose, effect_losses
from game.rules.dragon.rolls import Mark, Purpose
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.tactics.appraisal import SPELL_POINT, Appraisal
from game.rules.dragon.tactics.chances import Roll, Wounds, attack_toll, wounds_of
from game.rules.dragon.tactics.known_rolls import PLAIN, KnownRolls
from game.rules.dragon.zones import can_trade_blows

_MARKS = 2  # the nearest foes, among which a unit is taken to choose
_MARCHING = 0.25  # what an action spent in closing in is worth, of one spent in attacking
_USUAL_HIT_POINT = 0.2
_SAVES = Purpose(Result.SAVE), Purpose(Result.SAVE, against_melee=True)


def moves_to_cover(squares: int) -> int:
    return max(0, -(-squares // STRIDE))


@lru_cache(maxsize=4096)
def _icon_losses(striker: KnownRolls, mark: Mark, target: KnownRolls, vitals: Vitals) -> dict[int, float]:
    """Filled by whoever first asks."""
    return {}


class Outlook:
    def __init__(self, view: View, unit: str, style: Style) -> None:
        box = Sandbox(view)
        # The view holds only what its side sees, so asking that again for each unit would be time lost.
        if FOG in view.setup.options:
            box.setup = replace(view.setup, options=tuple(each for each in view.setup.options if each != FOG))
        self.box, self.unit, self.style, self.mission = box, unit, style, Mission(box, unit)
        self.appraisal = Appraisal(box, unit, self.mission, style)
        self.bodies = {each: box.footprint(each) for each in box.standing()}
        self.foes: dict[str, list[str]] = {}
        """Each unit's, the nearest first."""
        self._edges = {each: (*body[0].cell, *body[-1].cell) for each, body in self.bodies.items()}
        self._damage: dict[tuple[object, ...], float] = {}
        self._icons: dict[tuple[Mark, str], float] = {}
        self._blows: dict[tuple[object, ...], float] = {}
        self._outputs: dict[str, float] = {}
        self._rates: dict[str, float] = {}
        self._marks: dict[str, list[str]] = {}

    def survey(self) -> Iterator[None]:
        yield from self.appraisal.survey()
        armies: dict[str, list[str]] = {}
        for unit in self.bodies:
            if (side := self.box.controller(unit)) not in armies:
                armies[side] = self.box.enemies(unit)
            self.foes[unit] = sorted(armies[side], key=partial(self.gap, unit))
            yield

    def gap(self, unit: str, other: str) -> int:
        west, north, east, south = self._edges[unit]
        left, top, right, bottom = self._edges[other]
        return max(left - east, west - right, top - south, north - bottom, 0)

    def is_dragon(self, unit: str) -> bool:
        return self.box.get(unit, Fighter).is_dragon

    def sign(self, unit: str) -> int:
        return -1 if self.box.are_enemies(self.unit, unit) else 1

    def rate(self, unit: str) -> float:
        """What a point of its damage is usually worth."""
        if unit not in self._rates:
            points = [self.appraisal.hit_point(foe) for foe in self.foes.get(unit, ())]
            self._rates[unit] = sum(points) / len(points) if points else _USUAL_HIT_POINT
        return self._rates[unit]

    def pace(self, unit: str) -> float:
        """What one of its actions is usually worth, to its own side."""
        return self.appraisal.might[unit] * self.rate(unit)

    def attack_roll(self, unit: str, target: str, result: Result) -> Roll:
        return self.appraisal.roll(unit, attack_purpose(self.box, target, result))

    def damage(self, attack: Roll, target: str, is_melee: bool = True, shared_by: int = 1) -> float:
        save = self.appraisal.roll(target, _SAVES[is_melee])
        if (key := (attack, target, is_melee, save, shared_by)) not in self._damage:
            toll = attack_toll(attack, is_melee, save, self.box.get(target, Vitals).pool, shared_by)
            self._damage[key] = self.appraisal.paying(target, toll)
        return self._damage[key]

    def blow(self, unit: str, target: str, result: Result = Result.MELEE) -> float:
        """One attack, with only those of its icons that hurt or kill."""
        ours, theirs = self.appraisal.known_rolls(unit), self.appraisal.known_rolls(target)
        if (key := (ours, theirs, target, result)) not in self._blows:
            is_barred = (ours.flags or theirs.flags) and not can_trade_blows(self.box, unit, target)
            self._blows[key] = 0.0 if is_barred else self._blow(unit, target, result)
        return self._blows[key]

    def _blow(self, unit: str, target: str, result: Result) -> float:
        attack = self.attack_roll(unit, target, result)
        marks = {} if self.is_dragon(unit) else attack.marks
        icons = sum(chance * self._icon(unit, mark, target) for mark, chance in marks.items())
        return self.damage(attack, target, result is Result.MELEE) + icons

    def _icon(self, unit: str, mark: Mark, target: str) -> float:
        if (mark, target) not in self._icons:
            self._icons[mark, target] = self.appraisal.losing(target, self.icon_losses(unit, mark, target))
        return self._icons[mark, target]

    def icon_losses(self, unit: str, mark: Mark, target: str) -> dict[int, float]:
        box, rolls = self.box, self.appraisal.known_rolls
        known = _icon_losses(rolls(unit), mark, rolls(target), box.get(target, Vitals))
        if not known:
            losses = effect_losses(box, target, mark.rule.effects, Cause(unit, mark.name, target, amount=mark.amount))
            known |= {loss: float(chance) for loss, chance in losses.items()}
        return known

    def wounds(self, unit: str, target: str, result: Result) -> Wounds:
        """The same attack in hit points."""
        if not can_trade_blows(self.box, unit, target):
            return Wounds()
        attack, is_melee = self.attack_roll(unit, target, result), result is Result.MELEE
        vitals, save = self.box.get(target, Vitals), self.appraisal.roll(target, _SAVES[is_melee])
        mean, kill = wounds_of(attack_toll(attack, is_melee, save, vitals.pool).losses, vitals.hp)
        for mark, chance in () if self.is_dragon(unit) else attack.marks.items():
            more = wounds_of(self.icon_losses(unit, mark, target), vitals.hp)
            mean, kill = mean + chance * more.mean * (1 - mean / vitals.hp), kill + chance * more.kill * (1 - kill)
        return Wounds(mean, kill)

    def mauling(self, attack: Roll, victims: Sequence[str]) -> float:
        """A dragon's roll, shared among these."""
        return sum(self.damage(attack, victim, shared_by=len(victims)) for victim in victims)

    def marks(self, unit: str) -> list[str]:
        """Whom it may attack next. A dragon attacks all of them."""
        if unit not in self._marks:
            most = 1 if self.box.has(unit, Summoned) else _MARKS  # there may be a great many of them
            self._marks[unit] = self._victims(unit) if self.is_dragon(unit) else self.foes[unit][:most]
        return self._marks[unit]

    def _victims(self, unit: str) -> list[str]:
        around = [other for other in self.bodies if other != unit and self.gap(unit, other) <= 1]
        prey = prey_of(self.box, unit)
        if prey is None or prey in around:
            return around
        return [prey] if self.gap(unit, prey) <= STRIDE + 1 else []

    def magic(self, unit: str) -> float:
        """A guess at one action of magic, to its own side."""
        if Result.MAGIC not in self.appraisal.arms[unit]:
            return 0.0
        points = self.appraisal.roll(unit, PLAIN[Result.MAGIC]).mean
        is_dear = Flag.BACKLASH in self.appraisal.known_rolls(unit).flags
        backlash = abs(self.appraisal.suffering(unit, Harm(round(points)))) if is_dear else 0.0
        return max(0.0, points * SPELL_POINT * self.rate(unit) - backlash)

    def output(self, unit: str) -> float:
        """A round of it, as things really stand."""
        if unit not in self._outputs:
            self._outputs[unit] = self.output_now(unit)
        return self._outputs[unit]

    def output_now(self, unit: str) -> float:
        """The same in a trial."""
        box, appraisal = self.box, self.appraisal
        if Flag.HELPLESS in appraisal.known_rolls(unit).flags:
            return 0.0
        if self.is_dragon(unit):
            return self.mauling(appraisal.roll(unit, PLAIN[Result.MELEE]), self.marks(unit))
        actions, down, sign = appraisal.actions(unit), box.has(unit, Prone), self.sign(unit)
        marching = sign * _MARCHING * self.pace(unit)
        best = sign * self.magic(unit) * appraisal.actions(unit, down)
        for result in appraisal.arms[unit]:
            reach = missile_range(box, unit) if result is Result.MISSILE else range(1, STRIDE + 1)
            for foe in self.marks(unit) if result is not Result.MAGIC else ():
                gap = self.gap(unit, foe)
                attacks = appraisal.actions(unit, down + moves_to_cover(gap - reach[-1]) + (gap < reach[0]))
                blows = attacks * self.blow(unit, foe, result) if attacks else 0.0
                best = max(best, blows + (actions - attacks) * marching, key=lambda value: value * sign)
        return best

    def action(self, unit: str) -> float:
        """One more of its actions, as things stand."""
        return self.output(unit) / self.appraisal.actions(unit)
