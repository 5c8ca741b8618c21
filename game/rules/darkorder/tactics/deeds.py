"""Everything that a unit could do besides move, and what each would gain from wherever it stood."""

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple

from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.orders import End, Order
from game.engine.tactics.sandbox import Work
from game.engine.tactics.searching import last_seen
from game.rules.darkorder.components import Hiding
from game.rules.darkorder.legality import hide_refusal, power_refusal
from game.rules.darkorder.model import Aim, Do, Form, Power, Stat, Weapon
from game.rules.darkorder.orders import Attack, Cast, Hide, Search, Use
from game.rules.darkorder.reach import SEARCH, is_caught, range_of, reaches, touched
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.arms import chance
from game.rules.darkorder.tactics.effects import Effects, Touch
from game.rules.darkorder.tactics.scouting import finds
from game.rules.darkorder.traits import active_powers

_IDLE_SEARCH = 0.002  # in actions: with nothing else to do, it may as well look for traps and lurkers
_WIDEST = 2  # squares from a unit at which an area is aimed
_PLAIN_TO_SEE = (Do.DAMAGE, Do.DRAIN, Do.HEAL, Do.STRIKE)  # the effects whose worth a beginner sees

Wounds = dict[str, tuple[float, float]]
"""For each unit that is touched, the share of its hit points that it would lose, and the chance that it would fall."""


class Deed(NamedTuple):
    order: Order
    gain: Callable[[Spot], float | None]
    """From a spot, or None if it cannot be done there."""
    most: float
    """No gain is greater."""
    cover: float
    """The chance that the unit is hidden afterwards."""
    strikes: bool = False
    is_quiet: bool = False
    """Whether it neither hides the unit nor gives it away."""
    reveals: bool = False
    wounds: Callable[[Spot], Wounds] = lambda stand: {}
    power: Power | None = None


def does(power: Power, *kinds: Do) -> bool:
    return any(effect.do in kinds for effect in power.effects)


def invocation(unit: str, power: Power, target: str | Spot | None) -> Order:
    return (Use if power.form is Form.ITEM else Cast)(unit, power.name, target=target)


class Deeds:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._box, self._unit = appraisal, appraisal.box, appraisal.unit
        self._effects, self._pace = Effects(appraisal), appraisal.paces[self._unit]
        self._markers = last_seen(self._box)
        self._touched: dict[tuple[str, str | Spot], list[str]] = {}
        self.cover = float(self._box.has(self._unit, Hiding))
        self.powers = [p for p in active_powers(self._box, self._unit) if not power_refusal(self._box, self._unit, p)]
        self._foes = appraisal.foes[self._unit]
        if appraisal.style.is_beginner:
            self._foes = self._foes[:1]
            self.powers = [power for power in self.powers if does(power, *_PLAIN_TO_SEE)]

    def actions(self, far: int) -> Work[list[Deed]]:
        """Those that end the turn, for a unit that may first go so `far`."""
        box, unit, appraisal = self._box, self._unit, self._appraisal
        deeds = [Deed(End(unit), lambda stand: 0.0, 0.0, self.cover, is_quiet=True), self._search()]
        if self._foes and not (appraisal.style.is_beginner or hide_refusal(box, unit)):
            deeds.append(self._hide())
        for foe in self._foes:
            deeds += [self._attack(foe, w) for w in self._effects.weapons if appraisal.gap(unit, foe) <= far + w.range]
            yield
        return deeds + (yield from self._invocations(far, is_swift=False))

    def swift_ones(self, far: int, action: Deed) -> Work[list[Deed]]:
        """Those that could go before an action."""
        self._effects.may_strike = action.strikes or isinstance(action.order, End | Search | Hide)
        return self._invocations(far, is_swift=True)

    def _invocations(self, far: int, is_swift: bool) -> Work[list[Deed]]:
        deeds = []
        for power in (each for each in self.powers if each.is_swift == is_swift and not does(each, Do.TELEPORT)):
            price, odds = self._appraisal.price(power), chance(self._box, self._unit, power.check)
            span = range_of(self._box, self._unit, power)
            for target in self._targets(power, far + span):
                deeds.append(self._invoke(power, target, span, odds, price))
                yield
        return deeds

    def worked(self, power: Power, target: str | Spot | None, stand: Spot) -> float:
        """The gain from a power whose check is passed."""
        gain = sum(touch.gain for _, touch in self._touches(power, target, stand))
        if does(power, Do.REVEAL):
            gain += self._pace * finds(self._box, self._markers, self._centre(target, stand), power.radius)
        return gain

    def _centre(self, target: str | Spot | None, stand: Spot) -> Spot:
        if isinstance(target, Spot):
            return target
        return self._appraisal.spots[target] if target and target != self._unit else stand

    def _touches(self, power: Power, target: str | Spot | None, stand: Spot) -> list[tuple[str, Touch]]:
        """The effects that are marked for its user come last."""
        unit, centre = self._unit, self._centre(target, stand)
        aim = target if target and target != unit else centre
        if (power.name, aim) not in self._touched:
            self._touched[power.name, aim] = [each for each in touched(self._box, unit, power, aim) if each != unit]
        victims = self._touched[power.name, aim]
        if not power.is_hostile and is_caught(self._box, power, centre, stand):
            victims = [*victims, unit]
        touches = [(victim, self._effects.touch(power, victim, stand, centre)) for victim in victims]
        if any(effect.on_self for effect in power.effects):
            touches.append((unit, self._effects.touch(power, unit, stand, centre, on_self=True)))
        return touches

    def _search(self) -> Deed:
        box, odds = self._box, chance(self._box, self._unit, Stat.PERCEPTION)

        def gain(stand: Spot) -> float:
            return self._pace * (_IDLE_SEARCH + odds * finds(box, self._markers, stand, SEARCH))

        most = self._pace * (_IDLE_SEARCH + len(self._markers))
        return Deed(Search(self._unit), gain, most, self.cover, is_quiet=True)

    def _hide(self) -> Deed:
        marks = [self._appraisal.spots[foe] for foe in self._appraisal.foes[self._unit]]

        def gain(stand: Spot) -> float | None:
            return None if any(reaches(self._box, stand, mark, 1) for mark in marks) else 0.0

        return Deed(Hide(self._unit), gain, 0.0, chance(self._box, self._unit, Stat.DEXTERITY))

    def _attack(self, foe: str, weapon: Weapon) -> Deed:
        there, (worth, harm, kill) = self._appraisal.spots[foe], self._effects.attack(foe, weapon)

        def gain(stand: Spot) -> float | None:
            return worth if reaches(self._box, stand, there, weapon.range) else None

        order, wounds = Attack(self._unit, weapon.name, target=foe), {foe: (harm, kill)}
        return Deed(order, gain, worth, 0.0, strikes=True, wounds=lambda stand: wounds)

    def _targets(self, power: Power, far: int) -> Iterator[str | Spot | None]:
        spots, here = self._appraisal.spots, self._appraisal.spots[self._unit]
        wants_foes = power.aim is Aim.ENEMY or (power.aim is Aim.SQUARE and power.is_hostile)
        units = [each for each in spots if (each in self._foes if wants_foes else self._appraisal.stakes[each] > 0)]
        if power.aim is Aim.SELF:
            yield None
        elif power.aim is not Aim.SQUARE:
            yield from (each for each in units if squares_apart(here, spots[each]) <= far)
        else:
            marks = [*(spots[each] for each in units), *(self._markers if does(power, Do.REVEAL) else ())]
            around = range(-min(power.radius, _WIDEST), min(power.radius, _WIDEST) + 1)
            cells = dict.fromkeys((x + dx, y + dy) for x, y, _ in marks for dy in around for dx in around)
            centres = (spot for cell in cells for spot in self._box.board.surfaces(*cell))
            yield from (spot for spot in centres if squares_apart(here, spot) <= far)

    def _invoke(self, power: Power, target: str | Spot | None, span: int, odds: float, price: float) -> Deed:
        box, unit = self._box, self._unit
        there = None if target in (None, unit) else self._appraisal.spots[target] if isinstance(target, str) else target

        def gain(stand: Spot) -> float | None:
            if there and there != stand and not reaches(box, stand, there, span):
                return None
            return odds * self.worked(power, target, stand) - price

        # Most are worth the same from anywhere, and that lets the planner pass over the spots that cannot beat them.
        is_fixed = not does(power, Do.STRIKE, Do.PUSH, Do.FRIGHTEN) and (there is not None or not power.radius)
        most = odds * self.worked(power, target, there or self._appraisal.spots[unit]) - price if is_fixed else inf
        hides = any(e.do is Do.HIDE and (e.on_self or (not there and not power.is_hostile)) for e in power.effects)
        cover = odds if hides else self.cover * (not power.is_hostile)
        is_quiet = not (hides or power.is_hostile)
        order = invocation(unit, power, target)

        def wounds(stand: Spot) -> Wounds:
            totals: dict[str, Touch] = {}
            for victim, touch in self._touches(power, target, stand):
                totals[victim] = totals.get(victim, Touch()).plus(touch, odds)
            return {victim: (touch.harm, touch.kill) for victim, touch in totals.items()}

        return Deed(order, gain, most, cover, does(power, Do.STRIKE), is_quiet, does(power, Do.REVEAL), wounds, power)
