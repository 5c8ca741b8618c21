"""What it is worth to give one order from where the unit stands, found by the functions that would resolve it."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from game.engine.mechanics.timeline import SECONDS, Start
from game.engine.refusals import Refusal
from game.engine.tactics.sandbox import Work
from game.rules.pvp.accuracy import chance_to_land, total_hits, usual_hits
from game.rules.pvp.aiming import Aim
from game.rules.pvp.blocks import dp_left
from game.rules.pvp.components import Activity, Body, Phase, Stores
from game.rules.pvp.forecast import Case, cases, replies
from game.rules.pvp.impact import impact_of, recipients
from game.rules.pvp.model import Command, Guard, SetMode, Shed, Sheet, Smoke, Trigger
from game.rules.pvp.orders import Use
from game.rules.pvp.spread import blocks_hit
from game.rules.pvp.steps.effects import apply_effects
from game.rules.pvp.tactics.arms import punch
from game.rules.pvp.tactics.briefing import Briefing
from game.rules.pvp.tactics.lives import Wound, life, life_of
from game.rules.pvp.tactics.screens import concealment
from game.rules.pvp.targeting import take_aim
from game.rules.pvp.worth import worth

BOTHER = 0.002
"""Charged for each command, so that one that gains nothing is never given."""

_FRIENDLY_FIRE = 1.5  # harm to a friend weighs this much more than harm to a foe
_SHIELD_DP = 0.002  # for each that a shield loses, since it must go before anything behind it can
_STAYS_PUT, _STAYS_IN_SIGHT = 0.3, 0.7  # the chances that a foe that moves first is still there when a command lands
_BREACH, _BREACH_BEGUN = 0.15, 0.03

_Tally = defaultdict[str, float]


class Shot(NamedTuple):
    order: Use
    value: float
    wounds: tuple[Wound, ...]


class Scales:
    def __init__(self, briefing: Briefing) -> None:
        self._briefing, self._box, self._unit, self._board = briefing, briefing.box, briefing.unit, briefing.box.board
        self._stakes, self._appraiser = briefing.stakes, briefing.appraiser

    def weigh(self, order: Use, command: Command, uses: int, is_wall: bool) -> Work[Shot | None]:
        box, unit = self._box, self._unit
        aim = take_aim(box, order)
        if isinstance(aim, Refusal):
            return None
        origin, occupants = box.spot(unit), box.occupants()
        marked = recipients(box, unit, origin, command, aim.spot, occupants)
        outcomes = list(cases(box, unit, origin, command, aim))
        lands = sum(float(case.probability) for case in outcomes if case.hits)
        changes, reached, wounds = yield from self._damage(command, marked, _in_a_row(command, outcomes, uses))
        value = 0.0
        if command.effects or command.refills:
            touched = list(reached) if command.attack else marked
            effects, screen, after_effects = yield from self._effects(command, aim, touched)
            value = lands * screen
            for other, change in effects.items():
                changes[other] += reached.get(other, lands) * change
            wounds += [_scaled(wound, reached.get(wound.unit, lands)) for wound in after_effects]
        for other, change in changes.items():
            stake = self._stakes.of(other)
            is_own_goal = stake > 0 > change and command.is_hostile
            value += stake * change * (_FRIENDLY_FIRE if is_own_goal else self._still_there(command, aim, other))
        if is_wall:
            value += self._breach(command, aim, uses)
        value -= self._stakes.of(unit) * self._reprisal(command, aim, lands)
        # What a unit spends on itself weighs as much as what it gains, or a key unit would squander its stores.
        price = self._appraiser.price(unit, command, uses) * (self._stakes.of(unit) if aim.target == unit else 1)
        likely = tuple(_scaled(wound, self._still_there(command, aim, wound.unit)) for wound in wounds)
        return Shot(order, value - self._briefing.style.thrift * price - BOTHER * uses, likely)

    def _damage(
        self, command: Command, marked: list[str], outcomes: list[Case]
    ) -> Work[tuple[_Tally, _Tally, list[Wound]]]:
        """For each victim: the expected change in its worth, the chance that it lives to suffer effects, its wound."""
        box, felt = self._box, self._stakes.felt
        changes, reached, harms, kills = _Tally(float), _Tally(float), _Tally(float), _Tally(float)
        if not command.attack:
            return changes, reached, []
        occupants = box.occupants()
        for case in (case for case in outcomes if case.hits):
            chance = float(case.probability)
            for aim in [Aim(box.spot(other), other) for other in marked] if command.group else [case.aim]:
                impact = impact_of(box, self._unit, command.attack, aim, case.hits, occupants, case.guards)
                for victim in impact.units():
                    anatomy, before = box.get(victim, Sheet).anatomy, box.get(victim, Body)
                    left = worth(anatomy, after := impact.body_after(box, victim))
                    changes[victim] += chance * (felt(left) - felt(worth(anatomy, before)))
                    harms[victim] += chance * (1 - life(anatomy, after) / (life(anatomy, before) or 1))
                    kills[victim] += chance * (not left)
                    reached[victim] += chance * (left > 0 and victim in impact.hurt_units())
                if impact.absorbed:
                    changes[occupants[aim.spot]] -= chance * _SHIELD_DP * sum(impact.absorbed.values())
            yield
        return changes, reached, [Wound(victim, harm, kills[victim]) for victim, harm in harms.items() if harm]

    def _effects(
        self, command: Command, aim: Aim, touched: list[str]
    ) -> Work[tuple[dict[str, float], float, list[Wound]]]:
        """If the roll is passed: the change in each unit's worth, the worth of any smoke, and any falls or cures."""
        box, unit = self._box, self._unit
        is_personal = command.refills or any(
            e.on_self or isinstance(e, SetMode | Shed | Guard) for e in command.effects
        )
        smokes = any(isinstance(effect, Smoke) for effect in command.effects)
        with box.trial():
            # Paid first, so that a refill is not lost on a stock that is still full.
            stores = box.get(unit, Stores)
            box.put(unit, stores.changed({c.stock: stores.amounts[c.stock] - c.amount for c in command.costs}))
            before = yield from self._fettles([*touched, unit] if is_personal else touched)
            lives = {other: life_of(box, other) for other in before}
            hidden = concealment(box, unit, self._briefing.mission) if smokes else 0.0
            if command.attack:
                apply_effects(box, unit, command, aim, touched, usual_hits(command.accuracy))
            else:
                box.land(unit, command, aim)
            screen = concealment(box, unit, self._briefing.mission) - hidden if smokes else 0.0
            after = yield from self._fettles(before)
            harms = {other: 1 - life_of(box, other) / had for other, had in lives.items() if had}
        wounds = [Wound(other, harm, float(harm == 1)) for other, harm in harms.items() if harm]
        return {other: after[other] - before[other] for other in before}, screen, wounds

    def _fettles(self, units: Iterable[str]) -> Work[dict[str, float]]:
        found = {}
        for unit in units:
            yield
            found[unit] = self._appraiser.fettle(unit)
        return found

    def _reprisal(self, command: Command, aim: Aim, lands: float) -> float:
        """What the target's counter-commands would take from the attacker."""
        box, unit = self._box, self._unit
        if not command.is_hostile or self._briefing.style.is_beginner:
            return 0.0
        chances = {Trigger.TARGETED: 1.0, Trigger.ATTACKED: 1.0, Trigger.HIT: lands}
        harm = sum(
            chance * punch(box, reply, unit)
            for trigger, chance in chances.items()
            for reply in replies(box, unit, box.spot(unit), command, aim.target, trigger)
            if reply.is_hostile
        )
        # It fades like any other caution, or a unit might never dare to attack at all.
        return harm * self._appraiser.patience / 2

    def _still_there(self, command: Command, aim: Aim, other: str) -> float:
        """The chance that a delayed command finds a unit where it is now."""
        box, now = self._box, self._box.clock.second
        if not command.time or now is None or other == self._unit:
            return 1.0
        due, start = now + command.time, box.find(other, Start)
        moves_first = min(1.0, max(0, due + 1 - SECONDS) / SECONDS)
        if start and start.second <= due and box.get(other, Activity).phase is Phase.WAITING:
            moves_first = 1.0
        return 1 - moves_first * (1 - (_STAYS_IN_SIGHT if other == aim.target else _STAYS_PUT))

    def _breach(self, command: Command, aim: Aim, uses: int) -> float:
        assert command.attack is not None
        hits = usual_hits(command.accuracy) * uses
        damage = blocks_hit(self._board, command.attack, aim, hits).get(aim.spot, 0) * chance_to_land(command.accuracy)
        return _BREACH_BEGUN + _BREACH * min(1.0, damage / dp_left(self._box, aim.spot)) if damage else 0.0


def _in_a_row(command: Command, outcomes: list[Case], uses: int) -> list[Case]:
    """How so many uses could turn out. Against a guard, or on parts picked by lot, they are taken to roll alike."""
    if uses > 1 and len({(case.aim, case.guards) for case in outcomes}) == 1 and not outcomes[0].guards:
        odds = total_hits(command.accuracy, uses).items()
        return [Case(Fraction(chance), hits, outcomes[0].aim) for hits, chance in odds]
    return [case._replace(hits=case.hits * uses) for case in outcomes]


def _scaled(wound: Wound, chance: float) -> Wound:
    return Wound(wound.unit, chance * wound.harm, chance * wound.kill)
