"""One unit's plans: a move and then an action, with something swift before or between them if that pays."""

from collections.abc import Iterator
from functools import partial
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.mechanics.fog import FOG
from game.engine.orders import Move
from game.engine.places import Place
from game.engine.tactics.plans import Plan, Style, spread
from game.engine.tactics.sandbox import Sandbox, Work
from game.engine.view import View
from game.rules.darkorder.model import Aim, Do, Power
from game.rules.darkorder.orders import Search
from game.rules.darkorder.reach import range_of
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.arms import chance
from game.rules.darkorder.tactics.deeds import Deed, Deeds, does, invocation
from game.rules.darkorder.tactics.gists import Gists
from game.rules.darkorder.tactics.ground import Ground
from game.rules.darkorder.tactics.routes import Route, Walker
from game.rules.darkorder.traits import squares_left

_LEAST_SWIFT = 0.02  # the least gain for which something swift is done, in the unit's usual actions
_TRIES_A_PAUSE = 20
_DEEDS_TRIED, _DEEDS_KEPT = 12, 5  # with breadth


class _Choice(NamedTuple):
    value: float
    route: Route
    deed: Deed


class _Swift(NamedTuple):
    gain: float
    deed: Deed
    stand: Spot


class Planner:
    def __init__(self, view: View, unit: str, seed: int, style: Style) -> None:
        self._breadth = style.breadth
        self._box, self._unit, self._seed = Sandbox(view), unit, seed
        # The view holds only what its side sees, so asking that again for each unit would be time lost.
        self._box.setup = replace(view.setup, options=tuple(each for each in view.setup.options if each != FOG))
        self._appraisal = Appraisal(self._box, unit, style)
        self._walker = Walker(self._appraisal)
        self._ground: Ground
        self._deeds: Deeds
        self._gists: Gists

    def plans(self) -> Iterator[Plan | None]:
        box, unit, walker = self._box, self._unit, self._walker
        yield from self._appraisal.survey()
        self._ground, self._deeds = Ground(self._appraisal, walker, self._seed), Deeds(self._appraisal)
        self._gists = Gists(self._appraisal, self._ground)
        yield from self._ground.prepare()
        leaps = [power for power in self._deeds.powers if does(power, Do.TELEPORT) and power.aim is Aim.SQUARE]
        leap = max((range_of(box, unit, power) for power in leaps if power.is_swift), default=0)
        actions = yield from self._deeds.actions(squares_left(box, unit) + leap)
        walks = yield from walker.walks()
        best = yield from self._best(walks, actions)
        swift = yield from self._swift(best)
        yield self._plan(best)
        if swift:
            yield self._plan(best, swift)
        for other in (yield from self._others(walks, actions)) if self._breadth > 1 else ():
            # The plan is remade after something swift, so it need only suit the other action roughly.
            suits = swift and swift.stand == walker.here and other.deed.strikes == best.deed.strikes
            yield self._plan(other, swift if suits else None)
        if best.route.end != walker.here:  # in case something unseen spoils the move
            staying = yield from self._best(walks[:1], actions)
            yield self._plan(staying)
        for power in leaps:
            yield from self._swift_leap(power, best, walks, actions) if power.is_swift else self._leap(power, best)

    def _plan(self, choice: _Choice, swift: _Swift | None = None) -> Plan:
        value, route, deed = choice
        orders, deeds = self._walker.orders(route), [(deed, route.end)]
        if swift:
            orders = (swift.deed.order, *orders) if swift.stand == self._walker.here else (*orders, swift.deed.order)
            value, deeds = value + swift.gain, [(swift.deed, swift.stand), *deeds]
        return Plan((*orders, deed.order), value, partial(self._gists.of, route.end, deeds))

    def _others(self, routes: list[Route], deeds: list[Deed]) -> Work[list[_Choice]]:
        """The best few deeds, and doing nothing, each from places that are well apart."""
        bests, idle = [], deeds[0]
        for deed in (*sorted(deeds[1:], key=lambda deed: -deed.most)[:_DEEDS_TRIED], idle):
            least = 0.0 if deed.power else -inf  # a power that gains nothing only wastes its price
            gains = ((route, gain) for route in routes if (gain := deed.gain(route.end)) is not None and gain >= least)
            found = [_Choice(self._arriving(r, deed.cover) + r.chance * g, r, deed) for r, g in gains]
            if found and not isinstance(deed.order, Search):
                bests.append(sorted(found, key=lambda choice: -choice.value))
            yield
        bests.sort(key=lambda found: -found[0].value)
        others = []
        for place, found in enumerate(bests[:_DEEDS_KEPT]):
            count = self._breadth // (2 if place == 0 or found[0].deed is idle else 6)
            others += spread(found, lambda choice: choice.route.end, count)
        return others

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
        bother = self._appraisal.temper.bother * self._appraisal.paces[self._unit] * (route.end != self._walker.here)
        return route.gain + route.chance * rest(route.end, cover) + stopped - bother

    def _swift(self, best: _Choice) -> Work[_Swift | None]:
        """Done now, unless it would do as well after the move: by then the unit will know more."""
        here, end, rest = self._walker.here, best.route.end, self._ground.rest
        found: list[_Swift] = []
        # Hiding either sharpens the blow that follows, or lasts through an action that does not end it.
        hiding = self._ground.ambush if best.deed.strikes else (rest(end, 1) - rest(end, 0)) * best.deed.is_quiet
        for deed in (yield from self._deeds.swift_ones(squares_apart(here, end), best.deed)):
            veil = deed.cover - self._deeds.cover
            is_urgent = deed.reveals and (deed.gain(here) or 0) > 0  # what it shows may change the move
            for stand in [here] if is_urgent else dict.fromkeys((end, here)):
                if (gain := deed.gain(stand)) is not None:
                    found.append(_Swift(gain + veil * hiding, deed, stand))
            yield
        worthwhile = (swift for swift in found if swift.gain > _LEAST_SWIFT * self._appraisal.paces[self._unit])
        return max(worthwhile, key=lambda swift: (swift.gain, swift.stand == end), default=None)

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
                end, landing = found.route.end, origins[found.route.end]
                onward = [Move(unit, Place(*end))] * (end != landing)
                orders = (invocation(unit, power, landing), *onward, found.deed.order)
                yield Plan(orders, best.value + gain, partial(self._gists.of, end, [(found.deed, end)]))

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
            orders = (*self._walker.orders(best.route), invocation(unit, power, landing))
            yield Plan(orders, value, partial(self._gists.of, landing))

    def _extra(self, power: Power, landing: Spot, start: Spot) -> float:
        """From whatever else a teleport does."""
        return self._deeds.worked(power, landing, start) if len(power.effects) > 1 else 0.0
