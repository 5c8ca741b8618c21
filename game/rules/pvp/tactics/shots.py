"""What it is worth to give one command from one spot at one mark, found by the functions that would resolve it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from game.board.space import Spot, distance
from game.engine.refusals import Refusal
from game.engine.tactics.missions import Mission
from game.engine.tactics.sandbox import Work
from game.engine.timeline import SECONDS, Start
from game.rules.pvp.aiming import Aim, barred_parts, can_reach, chooses_part, parts_for
from game.rules.pvp.blocks import dp_left
from game.rules.pvp.components import Activity, Body, Phase, Stores
from game.rules.pvp.forecast import Case, cases, replies
from game.rules.pvp.impact import blocks_hit, impact_of, recipients
from game.rules.pvp.legality import take_aim
from game.rules.pvp.model import Command, Guard, Push, SetMode, Shed, Sheet, Smoke, Trigger
from game.rules.pvp.orders import Use
from game.rules.pvp.sight import notices
from game.rules.pvp.steps.effects import apply_effects
from game.rules.pvp.tactics.appraisal import Appraiser
from game.rules.pvp.tactics.arms import punch
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.tactics.screens import concealment
from game.rules.pvp.tactics.walks import Walk
from game.rules.pvp.worth import chance_to_land, ranked_aims, usual_hits, worth

BOTHER = 0.002
"""Charged for each command, so that one that gains nothing is never given."""

_FRIENDLY_FIRE = 1.5  # harm to a friend weighs this much more than harm to a foe
_PARTS_TRIED = 2
_SHIELD_DP = 0.002  # for each that a shield loses, since it must go before anything behind it can
_STAYS_PUT, _STAYS_IN_SIGHT = 0.3, 0.7  # the chances that a foe that moves first is still there when a command lands
_BREACH, _BREACH_BEGUN = 0.15, 0.03

_Tally = defaultdict[str, float]


class Shot(NamedTuple):
    order: Use
    value: float


class Shots:
    """Values one unit's commands as things stand. Most spots give the same answer, so answers are remembered."""

    def __init__(self, box: Sandbox, unit: str, mission: Mission, appraiser: Appraiser) -> None:
        self._box, self._unit, self._mission, self._appraiser = box, unit, mission, appraiser
        self._board = box.board
        self.others = {spot: other for spot, other in box.occupants().items() if other != unit}
        self._known: dict[Hashable, Shot | None] = {}
        self._angles: dict[tuple[Spot, str], Hashable] = {}

    def best(self, walk: Walk, command: Command, centre: Spot, uses: int, is_wall: bool = False) -> Work[Shot | None]:
        """The best order for so many uses at the end of a walk, on a mark in reach. None if none is legal."""
        key = (command, uses, is_wall, self._situation(walk.end, command, centre))
        if key not in self._known:
            with self._box.trial():
                self._box.walk(self._unit, walk.end, walk.cost)
                shots = []
                for order in self._orders(command, centre, uses):
                    yield
                    shots.append((yield from self._weigh(order, command, uses, is_wall)))
                self._known[key] = max(filter(None, shots), key=lambda shot: shot.value, default=None)
        return self._known[key]

    def _situation(self, origin: Spot, command: Command, centre: Spot) -> Hashable:
        """All about the two spots that can change the answer."""
        attack = command.attack
        if centre == origin and not (attack or command.radius or command.is_hostile):
            return None
        if distance(origin, centre) <= spread_of(command) or command.group:
            return origin, centre
        dx, dy = centre.x - origin.x, centre.y - origin.y
        has_direction = (attack and attack.behind_percent) or any(isinstance(e, Push) for e in command.effects)
        direction = (_sign(dx), _sign(dy), _sign(abs(dx) - abs(dy))) if has_direction else None
        target = self.others.get(centre)
        return centre, direction, self._angle(origin, target) if target and command.is_hostile else None

    def _angle(self, origin: Spot, target: str) -> Hashable:
        """Which of the target's parts are open from a spot, and which of its counters could answer."""
        if (origin, target) not in self._angles:
            box, spot = self._box, self._box.spot(target)
            counters = [c for c in box.get(target, Sheet).commands if c.trigger and c.trigger.is_counter]
            is_aware = bool(counters) and notices(box, target, origin)
            answers = tuple(can_reach(self._board, spot, c, origin) for c in counters) if is_aware else None
            self._angles[origin, target] = tuple(barred_parts(box, origin, target)), answers
        return self._angles[origin, target]

    def _orders(self, command: Command, centre: Spot, uses: int) -> list[Use]:
        box, unit = self._box, self._unit
        origin = box.spot(unit)
        target = unit if centre == origin else self.others.get(centre)
        mark = (target or centre) if command.reach else None
        if target is None or not chooses_part(box, command):
            return [Use(unit, command.name, target=mark)]
        anatomy, parts = box.get(target, Sheet).anatomy, parts_for(box, origin, command, target)
        if command.attack:
            ranked = ranked_aims(anatomy, box.get(target, Body), command.attack.blow, command.accuracy, uses)
            # The ranking is exact unless the blow spreads to linked parts.
            tried = _PARTS_TRIED + 1 if command.attack.linked_percent else 1
            parts = [part for _, part in ranked if part in parts][:tried] or parts[:1]
        elif target == unit and command.reach is None and len(parts) > _PARTS_TRIED:
            thinnest = min(parts[1:], key=box.get(unit, Body).armor.__getitem__)  # the cheapest plate to eject
            parts = [parts[0], thinnest]
        else:
            parts = parts[:_PARTS_TRIED]
        names = [anatomy.parts[part].name for part in parts] or [""]
        return [Use(unit, command.name, target=mark, aim=name) for name in names]

    def _weigh(self, order: Use, command: Command, uses: int, is_wall: bool) -> Work[Shot | None]:
        box, unit = self._box, self._unit
        aim = take_aim(box, order)
        if isinstance(aim, Refusal):
            return None
        origin, occupants = box.spot(unit), box.occupants()
        marked = recipients(box, unit, origin, command, aim.spot, occupants)
        outcomes = list(cases(box, unit, origin, command, aim))
        lands = sum(float(case.probability) for case in outcomes if case.hits)
        changes, reached = yield from self._damage(command, marked, outcomes, uses)
        value = 0.0
        if command.effects or command.refills:
            effects, screen = yield from self._effects(command, aim, list(reached) if command.attack else marked)
            value = lands * screen
            for other, change in effects.items():
                changes[other] += reached.get(other, lands) * change
        for other, change in changes.items():
            stake = self._mission.stake(other)
            is_own_goal = stake > 0 > change and command.is_hostile
            value += stake * change * (_FRIENDLY_FIRE if is_own_goal else self._still_there(command, aim, other))
        if is_wall:
            value += self._breach(command, aim, uses)
        value -= self._mission.stake(unit) * self._reprisal(command, aim, lands)
        # What a unit spends on itself weighs as much as what it gains, or a key unit would squander its stores.
        price = self._appraiser.price(unit, command, uses) * (self._mission.stake(unit) if aim.target == unit else 1)
        return Shot(order, value - price - BOTHER * uses)

    def _damage(
        self, command: Command, marked: list[str], outcomes: list[Case], uses: int
    ) -> Work[tuple[_Tally, _Tally]]:
        """For each victim: the expected change in its worth, and the chance that it lives to suffer any effects.

        Several uses are taken to roll alike.
        """
        box, changes, reached = self._box, _Tally(float), _Tally(float)
        if not command.attack:
            return changes, reached
        occupants = box.occupants()
        for case in (case for case in outcomes if case.hits):
            chance = float(case.probability)
            for aim in [Aim(box.spot(other), other) for other in marked] if command.group else [case.aim]:
                impact = impact_of(box, self._unit, command.attack, aim, case.hits * uses, occupants, case.guards)
                for victim in impact.units():
                    anatomy = box.get(victim, Sheet).anatomy
                    left = worth(anatomy, impact.body_after(box, victim))
                    changes[victim] += chance * (left - worth(anatomy, box.get(victim, Body)))
                    reached[victim] += chance * (left > 0 and victim in impact.hurt_units())
                if impact.absorbed:
                    changes[occupants[aim.spot]] -= chance * _SHIELD_DP * sum(impact.absorbed.values())
            yield
        return changes, reached

    def _effects(self, command: Command, aim: Aim, touched: list[str]) -> Work[tuple[dict[str, float], float]]:
        """If the roll is passed: the change in each unit's worth, and the worth of any smoke."""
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
            hidden = concealment(box, unit, self._mission) if smokes else 0.0
            if command.attack:
                apply_effects(box, unit, command, aim, touched, usual_hits(command.accuracy))
            else:
                box.land(unit, command, aim)
            screen = concealment(box, unit, self._mission) - hidden if smokes else 0.0
            after = yield from self._fettles(before)
        return {other: after[other] - before[other] for other in before}, screen

    def _fettles(self, units: Iterable[str]) -> Work[dict[str, float]]:
        found = {}
        for unit in units:
            yield
            found[unit] = self._appraiser.fettle(unit)
        return found

    def _reprisal(self, command: Command, aim: Aim, lands: float) -> float:
        """What the target's counter-commands would take from the attacker."""
        box, unit = self._box, self._unit
        if not command.is_hostile:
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


def spread_of(command: Command) -> int:
    """How far from its mark a command is felt."""
    splash = command.attack.splash if command.attack else None
    return max(command.radius, splash.far if splash else 0)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
