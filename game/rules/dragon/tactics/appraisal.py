"""What each unit is worth, and so what any harm to it is.

A unit's strength is the root of its damage in a round times the damage that it can take. So the frail, the dangerous
and the nearly dead are the best targets, and the last hit point counts most.
"""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from game.engine.components import Hidden, Identity
from game.engine.tactics.missions import Mission
from game.engine.tactics.plans import Style
from game.engine.tactics.sandbox import Sandbox
from game.rules.dragon.causes import can_return
from game.rules.dragon.components import Statuses, Summoned, Vitals
from game.rules.dragon.dragons import prey_of
from game.rules.dragon.harm import Harm
from game.rules.dragon.model import Class, Fighter, Result, first_level
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.tactics.chances import Toll, actions_after, attack_toll, toll_of, wounds_of
from game.rules.dragon.tactics.known_rolls import PLAIN, known_rolls, roll_for
from game.rules.dragon.tactics.temper import temper_of
from game.rules.dragon.traits import codex_of, full_hp, is_magic_user, species_of

SPELL_POINT = 0.7
"""The damage that one is usually as good as."""

_ICON = 0.75  # the same for each point of an icon that has effects
_USUAL_BLOW = 3.0
_USUAL_LOOK = 8.0  # puts a beginner's values on the same scale as the others'
_LEAST_MIGHT = 0.3
_MOST_MATCHED = 4  # foes against which a unit is sized up
_PAST_SAVES = 0.77  # the share of a blow that usually gets through
_TOUGHEST = 0.2  # the least share that is taken to
_CHARMED = 0.3  # it will go back to its owner
_STRAY = 0.15  # a summoned dragon that is after a friend: killing it wins nothing, and takes long


class Appraisal:
    def __init__(self, box: Sandbox, unit: str, mission: Mission, style: Style) -> None:
        self._box, self._unit, self._mission, self._style = box, unit, mission, style
        self.temper = temper_of(style)
        self.roll, self.known_rolls = partial(roll_for, box), partial(known_rolls, box)
        # To a beginner, a unit's last hit point is worth no more than its first.
        self._curve = 1.0 if style.is_beginner else 0.5 / style.focus
        self._mettle: dict[str, float] = {}
        self._lives: dict[str, int] = {}
        self._retinues: dict[str, float] = {}
        self._worths: dict[tuple[str, int], float] = {}
        self.stakes: dict[str, float] = {}
        """What a gain in each unit's strength means to this side: negative for a foe."""
        self.might: dict[str, float] = {}
        """The damage of an action, under no boon."""
        self.arms: dict[str, list[Result]] = {}
        """What each can roll for as an action, the best first."""

    def survey(self) -> Iterator[None]:
        box = self._box
        with box.trial():
            for holder, statuses in box.each(Statuses):
                if statuses.held:
                    box.put(holder, Statuses())
            for unit in [*box.standing(), *(unit for unit in box.known_units() if can_return(box, unit))]:
                self.stakes[unit], self._lives[unit] = self._stake(unit), self._further_lives(unit)
                yield from self._size_up(unit)
            for unit in box.standing() if self.temper.reads_matchups else ():
                yield from self._match_up(unit)
        for unit, summoned in box.each(Summoned):
            if unit in self.stakes and not box.get(unit, Fighter).is_dragon:
                strength = self.temper.retinue * self._strength(unit, box.get(unit, Vitals).hp)
                self._retinues[summoned.by] = self._retinues.get(summoned.by, 0.0) + strength

    def _size_up(self, unit: str) -> Iterator[None]:
        fighter = self._box.get(unit, Fighter)
        weights = {Result.MELEE: 1.0, Result.MISSILE: fighter.has_missile_weapon * 1.0}
        weights[Result.MAGIC] = SPELL_POINT * is_magic_user(codex_of(self._box), fighter)
        mights = {}
        for result in (result for result, weight in weights.items() if weight):
            roll = self.roll(unit, PLAIN[result])
            mights[result] = weights[result] * (roll.mean + _ICON * roll.icon_points)
            yield
        self.arms[unit] = sorted(mights, key=lambda result: -mights[result])
        might = self.might[unit] = max(_LEAST_MIGHT, *mights.values())
        if self._style.is_beginner:  # the biggest looks the most urgent
            self._mettle[unit] = math.sqrt(self._full_life(unit)) * fighter.health / _USUAL_LOOK
            return
        menace = max(might, mights.get(Result.MAGIC, 0.0) * self.temper.spell_point / SPELL_POINT)
        toughness = 1 + self.roll(unit, PLAIN[Result.SAVE]).mean / _USUAL_BLOW
        self._mettle[unit] = math.sqrt(menace * self.actions(unit) * toughness)

    def _match_up(self, unit: str) -> Iterator[None]:
        """Size it up again, by what really gets past its foes' saves and past its own."""
        enemies = sorted(self._box.enemies(unit), key=lambda foe: self._box.has(foe, Summoned))
        if not (foes := [foe for foe in enemies if self.arms[foe][0] is not Result.MAGIC][:_MOST_MATCHED]):
            return
        taken = sum(self._net(foe, unit) for foe in foes) / sum(self.might[foe] for foe in foes)
        yield
        if self.arms[unit][0] is Result.MAGIC:
            menace = self.might[unit] * self.temper.spell_point / SPELL_POINT
        else:
            marks = enemies[:_MOST_MATCHED]
            menace = sum(self._net(unit, foe) for foe in marks) / len(marks) / _PAST_SAVES
        self._mettle[unit] = math.sqrt(max(_LEAST_MIGHT, menace) * self.actions(unit) / max(_TOUGHEST, taken))
        yield

    def _net(self, unit: str, target: str) -> float:
        """The damage of its usual attack that gets past the target's saves."""
        result = self.arms[unit][0]
        attack, is_melee = self.roll(unit, PLAIN[result]), result is Result.MELEE
        toll = attack_toll(attack, is_melee, self.roll(target, Purpose(Result.SAVE, against_melee=is_melee)), 0)
        return wounds_of(toll.losses, self._box.get(target, Vitals).most).mean + _ICON * attack.icon_points / 2

    def _stake(self, unit: str) -> float:
        box, stake = self._box, self._mission.stake(unit)
        side = box.controller(self._unit)
        if box.has(unit, Summoned):
            if not box.get(unit, Fighter).is_dragon:
                return self.temper.summoned * stake
            prey = prey_of(box, unit)
            return -_STRAY if prey and not box.are_enemies(self._unit, prey) else _STRAY / 3
        is_theirs = box.are_hostile(side, box.get(unit, Identity).owner)
        if is_theirs == (stake < 0):
            return stake
        # A charmed foe must be killed in the end, and is once there is nobody else to fight.
        is_last = is_theirs and not (box.enemies(self._unit) or box.each(Hidden))
        return -1.0 if is_last and unit != self._unit else _CHARMED * abs(stake)

    def _further_lives(self, unit: str) -> int:
        """The hit points that it has to come as smaller dice, scaled by their might."""
        box, fighter = self._box, self._box.get(unit, Fighter)
        if not species_of(box, unit).rises:
            return 0
        kind = Class.HEAVY if fighter.kind is Class.MONSTER else fighter.kind
        smaller = (
            (health, Fighter(name="", kind=kind, level=first_level(health), die=fighter.die))
            for health in range(1, fighter.health)
        )
        return sum(min(full_hp(box, each), each.hit_points) * health for health, each in smaller) // fighter.health

    def actions(self, unit: str, spent: int = 0) -> float:
        """In a round, once so many have gone on getting there."""
        if self._box.get(unit, Fighter).is_dragon:
            return float(spent == 0)
        return actions_after(self.roll(unit, PLAIN[Result.MANEUVER]), spent)

    def worth(self, unit: str, hp: int) -> float:
        """To this side, with so many hit points."""
        if (key := (unit, hp)) not in self._worths:
            retinue = self._retinues.get(unit, 0.0) * math.sqrt(hp / self._box.get(unit, Vitals).most)
            self._worths[key] = self.stakes[unit] * (self._strength(unit, hp) + retinue)
        return self._worths[key]

    def _strength(self, unit: str, hp: int) -> float:
        life, full = hp + self._lives[unit] + self._box.get(unit, Vitals).pool * (hp > 0), self._full_life(unit)
        return self._mettle[unit] * math.sqrt(full) * math.pow(life / full, self._curve)

    def _full_life(self, unit: str) -> int:
        return self._box.get(unit, Vitals).most + self._lives[unit]

    def hit_point(self, unit: str) -> float:
        """What the next one that it loses is worth, to whoever cares."""
        hp = self._box.get(unit, Vitals).hp
        return abs(self.worth(unit, hp + 1) - self.worth(unit, max(hp, 1))) or abs(self.worth(unit, 1))

    def losing(self, unit: str, losses: Mapping[int, float]) -> float:
        hp = self._box.get(unit, Vitals).hp
        now = self.worth(unit, hp)
        return sum(chance * (self.worth(unit, max(0, hp - loss)) - now) for loss, chance in losses.items() if loss)

    def paying(self, unit: str, toll: Toll) -> float:
        pooled = math.copysign(toll.pooled * self.hit_point(unit), self.stakes[unit]) if toll.pooled else 0.0
        return self.losing(unit, toll.losses) - pooled

    def suffering(self, unit: str, harm: Harm) -> float:
        return self.paying(unit, toll_of(harm, self.roll(unit, harm.purpose), self._box.get(unit, Vitals).pool))
