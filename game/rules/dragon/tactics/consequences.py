"""What any effect is worth, and so any icon, breath or attack. It mirrors `steps.effects`."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.components import Out
from game.rules.dragon.causes import Cause, amount_of, can_touch, health_limit
from game.rules.dragon.components import Fallen, Turns, Vitals
from game.rules.dragon.harm import Harm
from game.rules.dragon.magic import spells_of
from game.rules.dragon.model import Boon, Do, Effect, Fighter, Flag, Result, Who
from game.rules.dragon.odds import least_wasteful, odds_of_test
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.tactics.appraisal import SPELL_POINT
from game.rules.dragon.tactics.boons import Boons, does
from game.rules.dragon.tactics.chances import FATAL, Roll, attack_toll
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.tactics.summons import Summons
from game.rules.dragon.traits import can_move, codex_of, has_flag, statuses_on
from game.rules.dragon.zones import can_trade_blows, slips_away, squares_between

_SPREADING = 1.5  # how much more a failed test is worth if it passes on
_RETURN = 0.4  # the chance that a dead unit is brought back by an army that can
_FLIGHT = 0.7  # actions that a unit loses in coming back to the fight
_SENDING = 0.4  # actions that a teleport is usually as good as
_LAST_COUNT = -6  # a caster that will act below this count buys no more actions


class Consequences:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._box, self._appraisal = outlook, outlook.box, outlook.appraisal
        self._boons, self._summons = Boons(outlook), Summons(outlook)
        self._attacks: dict[tuple[str, str, Result], float] = {}
        self._known: dict[tuple[Effect, Cause], float] = {}

    def attack(self, unit: str, target: str, result: Result = Result.MELEE) -> float:
        """With all that the attacker's icons set off, and the defender's."""
        if not can_trade_blows(self._box, unit, target):
            return 0.0
        if (unit, target, result) not in self._attacks:
            outlook, is_melee = self._outlook, result is Result.MELEE
            attack = outlook.attack_roll(unit, target, result)
            save = self._appraisal.roll(target, Purpose(Result.SAVE, against_melee=is_melee))
            reflected = attack_toll(attack, is_melee, save, self._box.get(target, Vitals).pool).reflected
            answer = attack.at_least(1) * self.icons(save, target, unit)
            answer += reflected * self._appraisal.losing(unit, {1: 1.0})
            value = outlook.damage(attack, target, is_melee) + self.icons(attack, unit, target)
            # What comes back may make another target better, but must not keep two units from ever fighting.
            self._attacks[unit, target, result] = value + max(answer, -0.7 * abs(value))
        return self._attacks[unit, target, result]

    def icons(self, roll: Roll, unit: str, target: str = "") -> float:
        target = target or next(iter(self._outlook.foes[unit]), "")
        return sum(
            chance * self.of(mark.rule.effects, Cause(unit, mark.name, target, amount=mark.amount))
            for mark, chance in roll.marks.items()
        )

    def of(self, effects: Iterable[Effect], cause: Cause) -> float:
        value = 0.0
        for effect in effects:
            key = effect, cause if effect.on is Who.TARGET else self._regardless(effect, cause)
            if key not in self._known:
                self._known[key] = self._effect(effect, cause)
            value += self._known[key]
        return value

    def _regardless(self, effect: Effect, cause: Cause) -> Cause:
        """With no more of its target than the effect goes by, so that it is weighed once."""
        if not cause.target or effect.health == "target" or effect.do in (Do.BREATHE, Do.SHARE):
            return cause
        return replace(cause, target=self._box.controller(cause.target))

    def _effect(self, effect: Effect, cause: Cause) -> float:
        box, source, target = self._box, cause.source, cause.target
        if not target and (effect.on in (Who.TARGET, Who.TARGET_ARMY, Who.THEIR_PICK) or effect.health == "target"):
            return 0.0
        if effect.do is Do.SHARE:
            return self._shared(effect, cause)
        if effect.on in (Who.TARGET, Who.SELF):
            return self._on(source if effect.on is Who.SELF else target, effect, cause)
        if effect.on in (Who.PICKED_ENEMIES, Who.PICKED_DEAD):
            return self._picked(effect, cause)
        is_theirs = effect.on in (Who.TARGET_ARMY, Who.THEIR_PICK)
        army = "" if effect.on is Who.EVERYONE else box.controller(target if is_theirs else source)
        units = [
            unit
            for unit in self._appraisal.stakes
            if army in ("", box.controller(unit)) and box.has(unit, Out) == (effect.on is Who.OWN_DEAD)
        ]
        if effect.on is Who.THEIR_PICK:
            return min((self._on(unit, effect, cause) for unit in units), key=abs, default=0.0)
        if effect.boon and effect.do is Do.GRANT:
            holders = [unit for unit in units if effect.species in ("", box.get(unit, Fighter).species)]
            return self._boons.on_army(army, effect.species, effect.boon, cause, holders)
        return sum(self._on(unit, effect, cause) for unit in units)

    def _shared(self, effect: Effect, cause: Cause) -> float:
        """A spell's hex is divided. Of anything else, the standing order gives every share to the target."""
        box, boon, picked = self._box, effect.boon or Boon(), list[str]()
        army = [unit for unit in self._outlook.bodies if box.controller(unit) == box.controller(cause.target)]
        is_divided = cause.is_spell and effect.shared_hex and army
        for _ in range(amount_of(effect.amount, cause)):
            picked.append(least_wasteful(box, army, boon, picked) if is_divided else cause.target)
        boons = {unit: replace(boon, add=amount_of(boon.add, cause) * picked.count(unit)) for unit in picked}
        return sum(self._on(unit, Effect(Do.GRANT, boon=own), cause) for unit, own in boons.items())

    def _picked(self, effect: Effect, cause: Cause) -> float:
        """The largest first, as the standing order takes them."""
        box, source, value = self._box, cause.source, 0.0
        left, limitless = health_limit(box, effect, cause) or 1000, replace(effect, health=0)
        dead = [u for u in self._appraisal.stakes if box.has(u, Out) and box.controller(u) == box.controller(source)]
        units = dead if effect.on is Who.PICKED_DEAD else self._outlook.foes.get(source, [])
        for unit in sorted(units, key=lambda unit: -box.get(unit, Fighter).health):
            if (health := box.get(unit, Fighter).health) <= left:
                left, value = left - health, value + self._on(unit, limitless, cause)
        return value

    def _on(self, unit: str, effect: Effect, cause: Cause) -> float:
        box, outlook, appraisal = self._box, self._outlook, self._appraisal
        if unit not in appraisal.stakes or not can_touch(box, unit, effect, cause):
            return 0.0
        amount, vitals = amount_of(effect.amount, cause), box.get(unit, Vitals)
        match effect.do:
            case Do.HURT:
                return appraisal.suffering(unit, Harm(amount, saves=effect.saves))
            case Do.KILL | Do.LEAVE:
                return appraisal.losing(unit, {FATAL: 1.0})
            case Do.BURY:
                return -_RETURN * appraisal.worth(unit, self._hp_on_return(unit)) * bool(self._hp_on_return(unit))
            case Do.HEAL:
                return appraisal.worth(unit, min(vitals.most, vitals.hp + amount)) - appraisal.worth(unit, vitals.hp)
            case Do.REVIVE | Do.RAISE:
                return appraisal.worth(unit, min(amount or vitals.most, vitals.most))
            case Do.GRANT if effect.boon:
                return self._granted(unit, effect.boon, cause)
            case Do.TEST:
                passes_on = _SPREADING if effect.spreads else 1
                branches = (effect.on_id, 1), (effect.passed, 1), (effect.failed, passes_on)
                odds, aimed = odds_of_test(box, unit, effect), replace(cause, target=unit)
                return sum(
                    float(p) * n * self.of(each, aimed) for p, (each, n) in zip(odds, branches, strict=True) if p
                )
            case Do.FLEE:
                return self._flight(unit, cause)
            case Do.SEND:
                return _SENDING * outlook.sign(unit) * outlook.pace(unit)
            case Do.SUMMON:
                return self._summons.dragon(cause.tile) if cause.tile else self._summons.kin(cause.source)
            case Do.STRIKE:
                return self._strike(unit, effect, cause)
            case Do.LURE:
                allies = (u for u in outlook.bodies if u != unit and box.controller(u) == box.controller(unit))
                return -sum(outlook.action(ally) for ally in allies if outlook.gap(ally, unit) <= STRIDE)
            case Do.HASTEN if not (outlook.is_dragon(unit) or self._is_overtime(cause.source)):
                return appraisal.roll(unit, Purpose(Result.MANEUVER)).mean * outlook.action(unit)
            case Do.SLOW if box.get(unit, Turns).left:
                return -outlook.action(unit)
            case Do.CAST:
                return amount * SPELL_POINT * outlook.rate(unit) * outlook.sign(unit)
            case Do.BREATHE if cause.target:
                colour = box.get(unit, Fighter).colour
                return self.of(codex_of(box).breath_of(colour), replace(cause, name=f"{colour} breath"))
        return 0.0

    def _is_overtime(self, caster: str) -> bool:
        """Actions that buy more actions can keep a round from ever ending, and so a spell from running out."""
        turns = self._box.get(caster, Turns)
        return turns.count - turns.left < _LAST_COUNT

    def _granted(self, unit: str, boon: Boon, cause: Cause) -> float:
        is_new = boon.stacks or all(status.name != cause.name for status in statuses_on(self._box, unit))
        lingering = self.of(boon.each_round, Cause(cause.source, cause.name, unit)) if is_new else 0.0
        return self._boons.on_unit(unit, boon, cause) + self._boons.rounds(boon, unit) * lingering

    def _hp_on_return(self, unit: str) -> int:
        """The most that any of its army could bring it back with."""
        box, codex, most = self._box, codex_of(self._box), self._box.get(unit, Vitals).most
        effects: list[Effect] = []
        for ally in (ally for ally in self._outlook.bodies if not box.are_enemies(ally, unit)):
            icons = (codex.icon_named.get(face.icon) for face in box.get(ally, Fighter).die.faces)
            effects += [each for icon in icons if icon for rule in icon.rules for each in rule.effects]
            if Result.MAGIC in self._appraisal.arms[ally]:
                effects += [each for spell in spells_of(box, ally) for each in spell.effects]
        is_late = box.get(unit, Fallen).round >= box.clock.round - 1
        means = (each for each in effects if does((each,), Do.REVIVE, Do.RAISE))
        return max(
            (is_late * each.amount if isinstance(each.amount, int) and each.amount else most for each in means),
            default=0,
        )

    def _flight(self, unit: str, cause: Cause) -> float:
        box, outlook = self._box, self._outlook
        is_held = cause.is_spell and has_flag(box, unit, Flag.NO_RETREAT)
        if is_held or outlook.is_dragon(unit) or not can_move(box, unit):
            return 0.0
        beside = [foe for foe in outlook.foes[unit] if outlook.gap(unit, foe) == 1 and can_move(box, foe)]
        struck = 0.0 if slips_away(box, unit) else sum(outlook.blow(foe, unit) for foe in beside)
        return struck - _FLIGHT * outlook.action(unit) * (self._appraisal.arms[unit][0] is not Result.MAGIC)

    def _strike(self, unit: str, effect: Effect, cause: Cause) -> float:
        box, outlook, body = self._box, self._outlook, self._box.footprint(unit)
        if effect.foe == "source":
            return outlook.blow(unit, cause.source)
        is_driven = effect.foe == "nearest_friend"
        others = (u for u in outlook.bodies if u != unit and box.are_enemies(unit, u) != is_driven)
        gaps = {other: squares_between(body, outlook.bodies[other]) for other in others}
        victim = min(gaps, key=gaps.__getitem__, default=None)
        if victim is None or (is_driven and (gaps[victim] > STRIDE + 1 or not can_move(box, unit))):
            return 0.0
        return outlook.blow(unit, victim)
