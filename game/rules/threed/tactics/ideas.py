"""What a unit might do. An idea is worth what it yields in the rest of this round, plus the ground it ends on."""

import math
from typing import NamedTuple

from game.board.space import Spot, footprint
from game.engine.mechanics.timeline import SECONDS
from game.engine.orders import Order
from game.engine.tactics.missions import Role
from game.engine.tactics.sandbox import Sandbox, Work
from game.rules.threed.components import Bout
from game.rules.threed.deeds import Deed, Kind, is_instant, range_of, wind_up
from game.rules.threed.gear import holdings_of
from game.rules.threed.legality import card_refusal, refusal
from game.rules.threed.model import Skill
from game.rules.threed.offers import uses_of
from game.rules.threed.orders import Take
from game.rules.threed.ranges import TOUCH, feet
from game.rules.threed.tactics.arms import order_for
from game.rules.threed.tactics.burdens import Burdens
from game.rules.threed.tactics.footwork import Footwork
from game.rules.threed.tactics.ground import FOOT, VICTORY, Ground
from game.rules.threed.tactics.outlook import Outlook
from game.rules.threed.tactics.skills import Skills
from game.rules.threed.tactics.strikes import Strike, Strikes
from game.rules.threed.tactics.tempo import HASTE, LAST
from game.rules.threed.tactics.walks import Dash, Walk, Walker

_WORTHWHILE = 0.004  # the least gain for which a card is played
_TOLL = 0.0005  # for each foot that an obstacle is as bad as
_STRAYING = 0.003  # for each foot that a ward walks to do something
_UNHURRIED = (Role.WARD, Role.SURVIVOR)
_WINDING = 1.4  # how much longer than a straight line a way back may be
_DODGING = 30  # rounds over which the wish to dodge fades, so that no chase lasts


class Idea(NamedTuple):
    """A walk and then an order, or either alone, or neither. Only the best few are put to the rules."""

    value: float
    walk: Walk
    dash: Dash
    order: Order | None = None
    evades: frozenset[str] = frozenset()
    """The foes whose blows it steps away from, or waits to."""


class Extra(NamedTuple):
    """An order that leaves the second free, and so comes on top of whatever else is best."""

    order: Order
    gain: float
    needs_a_blow: bool


class Ideas:
    def __init__(self, box: Sandbox, outlook: Outlook, walker: Walker, ground: Ground, burdens: Burdens) -> None:
        self._box, self._outlook, self._walker, self._ground, self._burdens = box, outlook, walker, ground, burdens
        unit, self._role, self._now = outlook.unit, outlook.mission.role, outlook.now
        self._unit, self._is_beginner = unit, outlook.style.is_beginner
        self._skills, self._footwork = Skills(box, unit, outlook), Footwork(box, unit, outlook, walker)
        self._strikes = Strikes(box, unit, outlook, walker, burdens)
        self._haven = -math.inf, walker.here
        """The worth of the best place to end the round, and where it is. A unit may still go there after a deed."""
        self.found: list[Idea] = []
        self.extras: list[Extra] = []

    def survey(self) -> Work[None]:
        worth, exposure, _ = yield from self._ground.value(self._walker.here)
        staying = Idea(worth - exposure, self._walker.to(self._walker.here), Dash(self._now, (), 0.0))
        self.found.append(staying)
        yield from self._walks()
        yield from self._strikes.survey()
        yield from self._footwork.survey(self._outlook.temper.footwork * self._outlook.patience(_DODGING))
        yield from self._blows()
        yield from self._uses()
        yield from self._fetches()
        if self._footwork.chasers:
            yield from self._evasions(staying, exposure)

    def _walks(self) -> Work[None]:
        walker = self._walker
        for spot in (yield from self._ground.places()):
            walk, (value, exposure, _) = walker.to(spot), (yield from self._ground.value(spot))
            for dash in walker.dashes(walk.feet, 0 if value > VICTORY / 2 else LAST):
                haste = HASTE ** (dash.second - self._now) if value > VICTORY / 2 else 1
                worth = value * haste - self._cost(walk, dash)
                if walk.feet:
                    self.found.append(Idea(worth - exposure, walk, dash))
                self._haven = max(self._haven, (worth, spot))

    def _blows(self) -> Work[None]:
        box, unit, strikes, best = self._box, self._unit, self._strikes, None
        for strike in strikes.found:
            deed = strike.arm.on(strike.target)
            for second, dash in self._timings(strike.walk, strike.arm.wind_up):
                gain = strikes.worth(strike, second) + self._skills.worth(deed, second + 1)
                if gain > 0:
                    value = yield from self._deed_value(gain, second, strike.walk, dash, strike)
                    self.found.append(Idea(value, strike.walk, dash, order_for(box, unit, deed)))
                    best = (value, strike) if best is None or value > best[0] else best
                yield
        if best:  # so that a skill is judged by the blow that would follow it
            self._outlook.marks[unit] = best[1].target
            self._outlook.intent = best[1].arm.deed
            self._outlook.stands[unit] = footprint(best[1].walk.end, self._walker.size)

    def _uses(self) -> Work[None]:
        """The skills and items that strike no blow. A beginner thinks only of those that heal."""
        box, unit = self._box, self._unit
        for card in holdings_of(box, unit).usable:
            is_ignored = (isinstance(card, Skill) and card.damage_force) or (self._is_beginner and not card.heal)
            if is_ignored or card_refusal(box, unit, Deed(Kind.USE, card.name, unit)):
                continue
            for use in uses_of(box, unit, card):
                deed = Deed(Kind.USE, card.name, str(use.target or unit))
                order = order_for(box, unit, deed)
                if is_instant(box, unit, deed):
                    if (gain := self._skills.worth(deed, self._now)) > _WORTHWHILE and not refusal(box, order):
                        self.extras.append(Extra(order, gain, isinstance(card, Skill) and card.one_blow))
                elif walk := (yield from self._walker.into_range(range_of(box, unit, deed), deed.target)):
                    for second, dash in self._timings(walk, wind_up(box, unit, deed))[-1:]:
                        if (gain := self._skills.worth(deed, second + 1)) > _WORTHWHILE:
                            value = yield from self._deed_value(gain, second, walk, dash)
                            self.found.append(Idea(value, walk, dash, order))
                yield

    def _fetches(self) -> Work[None]:
        walker = self._walker
        for name, spot, gain in self._burdens.to_take():
            if walk := (yield from walker.nearest(TOUCH, [spot])):
                for dash in walker.dashes(walk.feet)[-1:]:
                    if (second := dash.second + bool(walk.feet)) < SECONDS:
                        value = yield from self._deed_value(gain, second, walk, dash)
                        self.found.append(Idea(value, walk, dash, Take(self._unit, name)))

    def _evasions(self, staying: Idea, exposure: float) -> Work[None]:
        """Step out of range now, or wait to. It may then go on dodging, or stop and strike."""
        footwork, now = self._footwork, self._now
        spells = [range(start, stop) for start in range(now + 1, SECONDS) for stop in range(start + 1, SECONDS + 1)]
        blows = {spell: self._strikes.after(spell.start - 1, None, spell.stop) for spell in spells}
        blows = {range(0): 0.0} | {spell: gain for spell, gain in blows.items() if gain}
        yield
        coming = frozenset(chaser.unit for chaser in footwork.chasers if chaser.due > now)
        waiting = [(staying.walk, staying.dash, frozenset[str]())] * bool(coming)
        for walk, dash, escaped in (*waiting, *(yield from footwork.dodges())):
            yields = max(gain + footwork.relief(spell, escaped) for spell, gain in blows.items())
            ground, _ = yield from self._ending(now, walk)
            value = yields + ground - exposure - self._cost(walk, dash)
            self.found.append(Idea(value, walk, dash, None, escaped or coming))

    def _timings(self, walk: Walk, seconds: int) -> list[tuple[int, Dash]]:
        """The seconds on which a deed could land, each with its sprint. None if the round's end would cut it off."""
        due = self._now + seconds
        if due >= SECONDS and self._box.get(self._unit, Bout).has_struck and not self._is_beginner:
            return []
        dashes = self._walker.dashes(walk.feet, min(due, LAST))
        can_wait = self._role in _UNHURRIED or self._is_beginner
        return [(max(due, dash.second), dash) for dash in dashes if not (dash.sprint and can_wait)]

    def _deed_value(self, gain: float, second: int, walk: Walk, dash: Dash, blow: Strike | None = None) -> Work[float]:
        strikes, footwork, now = self._strikes, self._footwork, self._now
        if second < SECONDS:
            stops = range(second + 1, SECONDS + 1) if footwork.chasers else [SECONDS]
            rest = max(strikes.after(second, blow, stop) + footwork.relief(range(now, stop)) for stop in stops)
        else:
            rest = 0.0 if self._is_beginner else -strikes.forfeit()
        yields = self._outlook.survival(self._unit, second) * (gain * HASTE ** (second - now) + rest)
        ground, exposure = yield from self._ending(second, walk)
        straying = _STRAYING * walk.feet * (self._role is Role.WARD)
        return yields + ground - exposure - straying - self._cost(walk, dash)

    def _ending(self, second: int, walk: Walk) -> Work[tuple[float, float]]:
        """The worth of where it can end the round, if it is free after this second, and its exposure until then."""
        ground, exposure, _ = yield from self._ground.value(walk.end)
        if second < LAST and self._can_still_reach(self._haven[1], walk):
            ground = max(ground, self._haven[0])
        return ground, exposure

    def _can_still_reach(self, spot: Spot, walk: Walk) -> bool:
        # Nothing is gained by putting off a win, and a ward cannot count on getting back.
        if self._role is Role.RUNNER or (self._role is Role.WARD and walk.feet):
            return False
        return not walk.feet or walk.feet + _WINDING * feet(walk.end, spot) <= self._walker.feet_left

    def _cost(self, walk: Walk, dash: Dash) -> float:
        return FOOT * walk.feet + _TOLL * walk.toll + self._outlook.price(self._unit, dash.drain)
