"""One unit's plans. Each is worth what it yields in the rest of this round, plus the ground that it ends on."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.board.space import Spot, footprint
from game.engine.orders import End, Order
from game.engine.tactics.missions import Mission, Role
from game.engine.tactics.plans import Plan
from game.engine.tactics.sandbox import Sandbox, Work
from game.engine.timeline import SECONDS
from game.engine.view import View
from game.rules.threed.components import Bout
from game.rules.threed.deeds import Deed, Kind, deed_of, is_instant, range_of, wind_up
from game.rules.threed.gear import holdings_of
from game.rules.threed.legality import card_refusal, refusal, uses_of
from game.rules.threed.model import Skill
from game.rules.threed.orders import Attack, Drop, Take, Wait
from game.rules.threed.ranges import TOUCH, feet
from game.rules.threed.steps.tasks import timing
from game.rules.threed.tactics.arms import order_for
from game.rules.threed.tactics.burdens import Burdens
from game.rules.threed.tactics.ground import FOOT, VICTORY, Ground
from game.rules.threed.tactics.outlook import Outlook
from game.rules.threed.tactics.skills import Skills
from game.rules.threed.tactics.strikes import Strike, Strikes
from game.rules.threed.tactics.tempo import HASTE, LAST
from game.rules.threed.tactics.walks import Dash, Walk, Walker

_WORTHWHILE = 0.004  # the least gain for which a card is played
_TOLL = 0.0005  # for each foot that an obstacle is as bad as
_STRAYING = 0.003  # for each foot that a ward walks to do something
_LEG = 2  # seconds of walking, after which a unit looks about it again
_MOST_TRIED = 8
_UNHURRIED = (Role.WARD, Role.SURVIVOR)
_WINDING = 1.4  # how much longer than a straight line a way back may be


class _Idea(NamedTuple):
    """A walk and then an order, or either alone. Only the best few are put to the rules."""

    value: float
    walk: Walk
    dash: Dash
    order: Order | None = None


class Planner:
    def __init__(self, view: View, unit: str, seed: int) -> None:
        self._box, self._unit, self._seed = Sandbox(view), unit, seed
        self._mission = Mission(self._box, unit)
        self._outlook, self._walker = Outlook(self._box, self._mission), Walker(self._box, unit)
        self._burdens, self._skills = Burdens(self._box, unit, self._outlook), Skills(self._box, unit, self._outlook)
        self._strikes = Strikes(self._box, unit, self._outlook, self._walker, self._burdens)
        self._now = self._outlook.now
        self._ground: Ground
        self._haven = -math.inf, self._walker.here
        """The worth of the best place to end the round, and where it is. A unit may still go there after a deed."""

    def plans(self) -> Iterator[Plan | None]:
        box, unit, outlook, walker = self._box, self._unit, self._outlook, self._walker
        yield None
        yield from outlook.survey()
        if burden := self._burdens.to_drop():
            yield Plan((Drop(unit, burden.name),), VICTORY)
            return
        yield from walker.survey(sprinting=bool(self._mission.area))
        self._ground = Ground(box, unit, self._mission, outlook, walker, self._seed)
        yield from self._ground.prepare()
        worth, exposure = yield from self._ground.value(walker.here)
        staying = worth - exposure
        yield Plan((End(unit) if self._now == LAST else Wait(unit),), staying)
        ideas = yield from self._walks()
        yield from self._strikes.survey()
        ideas += yield from self._blows()
        uses, free = yield from self._uses()
        ideas += [*uses, *(yield from self._fetches())]

        best, is_striking = staying, False
        for idea in sorted(ideas, key=lambda idea: -idea.value)[:_MOST_TRIED]:
            if idea.value > staying and (orders := self._orders(idea)):
                best, is_striking = idea.value, isinstance(idea.order, Attack)
                yield Plan(orders, best)
                break
            yield None
        # These leave the second free, so they come on top of whatever else is best.
        for order, gain, needs_a_blow in free:
            if is_striking or not needs_a_blow:
                yield Plan((order,), best + gain)

    def _walks(self) -> Work[list[_Idea]]:
        walker, ideas = self._walker, []
        for spot in (yield from self._ground.places()):
            walk, (value, exposure) = walker.to(spot), (yield from self._ground.value(spot))
            for dash in walker.dashes(walk.feet, 0 if value > VICTORY / 2 else LAST):
                haste = HASTE ** (dash.second - self._now) if value > VICTORY / 2 else 1
                worth = value * haste - self._cost(walk, dash)
                ideas.append(_Idea(worth - exposure, walk, dash))
                self._haven = max(self._haven, (worth, spot))
        return ideas

    def _blows(self) -> Work[list[_Idea]]:
        box, unit, strikes, best = self._box, self._unit, self._strikes, None
        ideas: list[_Idea] = []
        for strike in strikes.found:
            deed = strike.arm.on(strike.target)
            for second, dash in self._timings(strike.walk, strike.arm.wind_up):
                gain = strikes.worth(strike, second) + self._skills.worth(deed, second + 1)
                if gain > 0:
                    value = yield from self._deed_value(gain, second, strike.walk, dash, strike)
                    ideas.append(_Idea(value, strike.walk, dash, order_for(box, unit, deed)))
                    best = (value, strike) if best is None or value > best[0] else best
        if best:  # so that a skill is judged by the blow that would follow it
            self._outlook.marks[unit] = best[1].target
            self._outlook.stands[unit] = footprint(best[1].walk.end, self._walker.size)
        return ideas

    def _uses(self) -> Work[tuple[list[_Idea], list[tuple[Order, float, bool]]]]:
        """The skills and items that strike no blow: those that take time, and those that take none."""
        box, unit, ideas, free = self._box, self._unit, [], []
        for card in holdings_of(box, unit).usable:
            if (isinstance(card, Skill) and card.damage_force) or card_refusal(
                box, unit, Deed(Kind.USE, card.name, unit)
            ):
                continue
            for use in uses_of(box, unit, card):
                deed = Deed(Kind.USE, card.name, str(use.target or unit))
                order = order_for(box, unit, deed)
                if is_instant(box, unit, deed):
                    if (gain := self._skills.worth(deed, self._now)) > _WORTHWHILE and not refusal(box, order):
                        free.append((order, gain, isinstance(card, Skill) and card.one_blow))
                elif walk := (yield from self._walker.into_range(range_of(box, unit, deed), deed.target)):
                    for second, dash in self._timings(walk, wind_up(box, unit, deed))[-1:]:
                        if (gain := self._skills.worth(deed, second + 1)) > _WORTHWHILE:
                            value = yield from self._deed_value(gain, second, walk, dash)
                            ideas.append(_Idea(value, walk, dash, order))
                yield
        return ideas, free

    def _fetches(self) -> Work[list[_Idea]]:
        walker, ideas = self._walker, []
        for name, spot, gain in self._burdens.to_take():
            if walk := (yield from walker.nearest(TOUCH, [spot])):
                for dash in walker.dashes(walk.feet)[-1:]:
                    if (second := dash.second + bool(walk.feet)) < SECONDS:
                        value = yield from self._deed_value(gain, second, walk, dash)
                        ideas.append(_Idea(value, walk, dash, Take(self._unit, name)))
        return ideas

    def _timings(self, walk: Walk, seconds: int) -> list[tuple[int, Dash]]:
        """The seconds on which a deed could land, each with its sprint. None if the round's end would cut it off."""
        due = self._now + seconds
        if due >= SECONDS and self._box.get(self._unit, Bout).has_struck:
            return []
        dashes, can_wait = self._walker.dashes(walk.feet, min(due, LAST)), self._mission.role in _UNHURRIED
        return [(max(due, dash.second), dash) for dash in dashes if not (dash.sprint and can_wait)]

    def _deed_value(self, gain: float, second: int, walk: Walk, dash: Dash, blow: Strike | None = None) -> Work[float]:
        strikes = self._strikes
        rest = strikes.after(second, blow) if second < SECONDS else -strikes.forfeit()
        yields = self._outlook.survival(self._unit, second) * (gain * HASTE ** (second - self._now) + rest)
        ground, exposure = yield from self._ground.value(walk.end)
        if second < LAST and self._can_still_reach(self._haven[1], walk):
            ground = max(ground, self._haven[0])
        straying = _STRAYING * walk.feet * (self._mission.role is Role.WARD)
        return yields + ground - exposure - straying - self._cost(walk, dash)

    def _can_still_reach(self, spot: Spot, walk: Walk) -> bool:
        # Nothing is gained by putting off a win, and a ward cannot count on getting back.
        if self._mission.role is Role.RUNNER or (self._mission.role is Role.WARD and walk.feet):
            return False
        return not walk.feet or walk.feet + _WINDING * feet(walk.end, spot) <= self._walker.feet_left

    def _cost(self, walk: Walk, dash: Dash) -> float:
        return FOOT * walk.feet + _TOLL * walk.toll + dash.drain * self._outlook.worth[self._unit]

    def _orders(self, idea: _Idea) -> tuple[Order, ...]:
        """None if the rules would not have it. A deed closes in by itself, unless it would go a worse way."""
        box, unit, walker, (_, walk, dash, order) = self._box, self._unit, self._walker, idea
        if order and not refusal(box, order) and (deed := deed_of(box, order)):
            _, path, is_lost = timing(box, unit, deed)
            if walker.is_as_good(path, walk):
                return () if is_lost and not dash.sprint else (*dash.sprint, order)
        move = walker.move(walker.first_leg(walk, _LEG)) if walk.feet else None
        return (*dash.sprint, move) if move else ()
