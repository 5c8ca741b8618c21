"""One unit's plans: a move and then an action, with something swift before or between them if that pays."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.fog import FOG
from game.engine.tactics.plans import Gist, Plan, Style, spread
from game.engine.tactics.sandbox import Sandbox, Work
from game.engine.view import View
from game.rules.darkorder.model import Aim, Do, Power
from game.rules.darkorder.orders import Search
from game.rules.darkorder.reach import range_of
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.arms import chance
from game.rules.darkorder.tactics.deeds import Deed, Deeds, does, invocation
from game.rules.darkorder.tactics.ground import Ground
from game.rules.darkorder.tactics.routes import Route, Walker
from game.rules.darkorder.traits import squares_left

_BOTHER = 0.005  # of a move, in the unit's usual actions
_LEAST_SWIFT = 0.02  # the same for something swift
_TRIES_A_PAUSE = 20
_MOST_DEEDS = 12


class _Choice(NamedTuple):
    value: float
    route: Route
    deed: Deed


class Planner:
    def __init__(self, view: View, unit: str, seed: int, style: Style) -> None:
        self._style = style
        self._box, self._unit, self._seed = Sandbox(view), unit, seed
        # The view holds only what its side sees, so asking that again for each unit would be time lost.
        self._box.setup = replace(view.setup, options=tuple(each for each in view.setup.options if each != FOG))
        self._appraisal = Appraisal(self._box, unit)
        self._walker = Walker(self._appraisal)
        self._ground: Ground
        self._deeds: Deeds

    def plans(self) -> Iterator[Plan | None]:
        box, unit, walker = self._box, self._unit, self._walker
        yield from self._appraisal.survey()
        self._ground, self._deeds = Ground(self._appraisal, walker, self._seed), Deeds(self._appraisal)
        yield from self._ground.prepare()
        leaps = [power for power in self._deeds.powers if does(power, Do.TELEPORT) and power.aim is Aim.SQUARE]
        leap = max((range_of(box, unit, power) for power in leaps if power.is_swift), default=0)
        actions = yield from self._deeds.actions(squares_left(box, unit) + leap)
        walks = yield from walker.walks()
        best = yield from self._best(walks, actions)
        yield self._plan(best)
        if self._style.breadth > 1:
            yield from self._others(walks, actions)
        if best.route.end != walker.here:  # in case something unseen spoils the move
            staying = yield from self._best(walks[:1], actions)
            yield self._plan(staying)
        yield from self._swift(best)
        for power in leaps:
            yield from self._swift_leap(power, best, walks, actions) if power.is_swift else self._leap(power, best)

    def _plan(self, choice: _Choice) -> Plan:
        value, route, deed = choice

        def gist() -> Gist:
            return Gist(route.end, *deed.blows(route.end), sequel=-self._ground.fear(route.end))

        return Plan((*self._walker.orders(route), deed.order), value, gist)

    def _others(self, routes: list[Route], deeds: list[Deed]) -> Iterator[Plan | None]:
        """The best few deeds, each from places that are well apart."""
        bests = []
        for deed in sorted(deeds, key=lambda deed: -deed.most)[:_MOST_DEEDS] + deeds[:1]:
            gains = ((route, deed.gain(route.end)) for route in routes)
            found = [_Choice(self._arriving(r, deed.cover) + r.chance * g, r, deed) for r, g in gains if g is not None]
            if found and not isinstance(deed.order, Search):
                bests.append(sorted(found, key=lambda choice: -choice.value))
            yield None
        bests.sort(key=lambda found: -found[0].value)
        for place, found in enumerate(bests[:5]):
            count = self._style.breadth // (2 if place == 0 or found[0].deed is deeds[0] else 6)
            yield from map(self._plan, spread(found, lambda choice: choice.route.end, count))

    def _best(self, routes: list[Route], deeds: list[Deed]) -> Work[_Choice]:
        """Each deed is tried from the best ground first, until no ground that is left could make it the best."""
        yield from self._ground.weigh([spot for route in routes for spot in (route.end, route.halt) if spot])
        best, ranks = _Choice(-inf, routes[0], deeds[0]), dict[float, list[tuple[float, Route]]]()
        for deed in sorted(deeds, key=lambda deed: (deed.most == inf, -deed.most)):
            if deed.cover not in ranks:
                worths = ((self._arriving(route, deed.cover), route) for route in routes)
                ranks[deed.cover] = sorted(worths, key=lambda pair: -pair[0])
            for count, (worth, route) in enumerate(ranks[deed.cover]):
                if worth + max(0.0, deed.most) <= best.value or (deed.most < 0 and deed.cover <= self._deeds.cover):
                    break
                if (gain := deed.gain(route.end)) is not None and worth + route.chance * gain > best.value:
                    best = _Choice(worth + route.chance * gain, route, deed)
                if count % _TRIES_A_PAUSE == 0:
                    yield
        return best

    def _arriving(self, route: Route, cover: float) -> float:
        rest = self._ground.rest
        stopped = (1 - route.chance) * rest(route.halt, cover) if route.halt else 0.0
        bother = _BOTHER * self._appraisal.paces[self._unit] * (route.end != self._walker.here)
        return route.gain + route.chance * rest(route.end, cover) + stopped - bother

    def _swift(self, best: _Choice) -> Iterator[Plan | None]:
        """Done now, unless it would do as well after the move: by then the unit will know more."""
        here, end, rest = self._walker.here, best.route.end, self._ground.rest
        gains: list[tuple[float, bool, Deed]] = []
        # Hiding either sharpens the blow that follows, or lasts through an action that does not end it.
        hiding = self._ground.ambush if best.deed.strikes else (rest(end, 1) - rest(end, 0)) * best.deed.is_quiet
        for deed in (yield from self._deeds.swift_ones(squares_apart(here, end), best.deed)):
            veil = deed.cover - self._deeds.cover
            is_urgent = deed.reveals and (deed.gain(here) or 0) > 0  # what it shows may change the move
            for stand in [here] if is_urgent else dict.fromkeys((end, here)):
                if (gain := deed.gain(stand)) is not None:
                    gains.append((gain + veil * hiding, stand == end, deed))
            yield None
        gain, is_after, deed = max(gains, key=lambda each: each[:2], default=(0.0, False, best.deed))
        if gain > _LEAST_SWIFT * self._appraisal.paces[self._unit]:
            move = self._walker.orders(best.route)
            orders = (*move, deed.order) if is_after else (deed.order, *move)
            yield Plan((*orders, best.deed.order), best.value + gain)

    def _swift_leap(
        self, power: Power, best: _Choice, walks: list[Route], actions: list[Deed]
    ) -> Iterator[Plan | None]:
        """A teleport, and then a whole turn from where it lands. If it fails, the best walk is still to be had."""
        box, unit, walker = self._box, self._unit, self._walker
        origins = yield from walker.onward((yield from walker.landings(walker.here, range_of(box, unit, power))))
        sure = {route.end for route in walks if route.chance == 1 and not route.gain}
        extras = {spot: self._extra(power, spot, walker.here) for spot in dict.fromkeys(origins.values())}
        routes = [Route(end, gain=extras[at]) for end, at in origins.items() if end not in sure or extras[at] > 0]
        if routes:
            found = yield from self._best(routes, actions)
            gain = chance(box, unit, power.check) * (found.value - best.value) - self._appraisal.price(power)
            if gain > 0:
                yield Plan((invocation(unit, power, origins[found.route.end]),), best.value + gain)

    def _leap(self, power: Power, best: _Choice) -> Iterator[Plan | None]:
        """A teleport as the action, after the best move."""
        box, unit, start = self._box, self._unit, best.route.end
        cover = self._deeds.cover * (not power.is_hostile)
        landings = yield from self._walker.landings(start, range_of(box, unit, power))
        yield from self._ground.weigh(landings)
        worths = {spot: self._ground.rest(spot, cover) + self._extra(power, spot, start) for spot in landings}
        if landing := max(worths, key=worths.__getitem__, default=None):
            gain = chance(box, unit, power.check) * (worths[landing] - self._ground.rest(start, cover))
            value = self._arriving(best.route, cover) + best.route.chance * (gain - self._appraisal.price(power))
            yield Plan((*self._walker.orders(best.route), invocation(unit, power, landing)), value)

    def _extra(self, power: Power, landing: Spot, start: Spot) -> float:
        """From whatever else a teleport does."""
        return self._deeds.worked(power, landing, start) if len(power.effects) > 1 else 0.0
