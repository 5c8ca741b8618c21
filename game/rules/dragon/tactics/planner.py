"""One unit's plans. An action is worth what it gains, plus the rest of the round from where it leaves the unit."""

from collections.abc import Callable, Iterator
from functools import partial

from game.board.space import Spot
from game.engine.orders import End, Move, Order
from game.engine.places import Place
from game.engine.tactics.plans import Gist, Plan, spread
from game.engine.tactics.sandbox import Work
from game.rules.dragon.components import Prone, Turns
from game.rules.dragon.legality import action_refusal, passengers_of, refusal
from game.rules.dragon.model import Flag, Result
from game.rules.dragon.orders import Attack, Charge, Conjure, Shoot, Stand, Teleport
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.tactics.casting import Caster
from game.rules.dragon.tactics.consequences import Consequences
from game.rules.dragon.tactics.gists import action_gist
from game.rules.dragon.tactics.ground import Ground
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.tactics.walks import Walk
from game.rules.dragon.traits import has_flag
from game.rules.dragon.zones import zone_of

_LEAST_PLANS = 4  # more than one, for when something unseen spoils the best
_LANDINGS = 90
_BOTHER = 0.005  # of a move, in the unit's usual actions


class Planner:
    def __init__(self, outlook: Outlook, seed: int) -> None:
        self._outlook, self._box, self._unit, self._seed = outlook, outlook.box, outlook.unit, seed
        self._consequences = Consequences(outlook)
        self.caster = Caster(outlook, self._consequences, seed)
        self._left = self._box.get(self._unit, Turns).left
        self._most = max(_LEAST_PLANS, outlook.style.breadth)
        self._ground: Ground
        self._haven: float | None = None
        """The worth of the best place that one move reaches, to end the round on."""

    def sendings(self) -> Iterator[Plan | None]:
        yield from self._outlook.survey()
        ground = yield from self._prepared(self._outlook.magic(self._unit))
        here, spots = ground.walker.here, ground.landings(_LANDINGS)
        yield from ground.weigh([here, *spots])
        ranked = sorted(spots, key=lambda spot: -ground.rest(spot, self._left))
        for spot in (here, *spread(ranked, lambda spot: spot, self._most)):
            order = End(self._unit) if spot == here else Move(self._unit, Place(*spot))
            value = ground.rest(spot, self._left)
            yield Plan((order,), value, self._gist(spot, value))

    def actions(self) -> Iterator[Plan | None]:
        box, unit, outlook = self._box, self._unit, self._outlook
        if box.has(unit, Prone):
            yield Plan((Stand(unit),), 0.0, lambda: Gist(box.spot(unit), motive="gets back on its feet"))
            return
        yield from outlook.survey()
        magic = yield from self.caster.rolling()
        ground = yield from self._prepared(magic)
        here, can_teleport = ground.walker.here, not action_refusal(box, unit, Teleport)
        plans: list[Plan] = []
        if outlook.style.breadth > 1 or can_teleport or not (yield from ground.is_settled()):
            plans += yield from self._moves()
        plans += yield from self._attacks()
        if can_teleport:
            plans += yield from self._teleports()
        staying = self._after(here)
        if magic > 0:
            plans.append(self._plan(Conjure(unit), magic, here, motive=self.caster.hope))

        yield self._plan(End(unit), 0.0, here)
        found = 0
        for plan in sorted(plans, key=lambda plan: -plan.value):
            if found == self._most or (plan.value <= staying and outlook.style.breadth == 1):
                break
            # Only these can be refused for a reason that has not been weighed.
            if not (isinstance(order := plan.orders[0], Attack | Charge | Shoot) and refusal(box, order)):
                found += 1
                yield plan

    def _prepared(self, magic: float) -> Work[Ground]:
        self._ground = Ground(self._outlook, self._consequences, self._unit, self._seed, magic)
        yield from self._ground.prepare()
        return self._ground

    def _gist(self, end: Spot, sequel: float) -> Callable[..., Gist]:
        return partial(action_gist, self._outlook, self._ground, end, sequel)

    def _plan(self, order: Order, gain: float, end: Spot, **details: object) -> Plan:
        """For an action that is sure to end there."""
        after = self._after(end)
        return Plan((order,), gain + after, partial(self._gist(end, after), **details))

    def _after(self, spot: Spot) -> float:
        """The rest of the round, once this action has left it there."""
        return self._ground.rest(spot, self._left - 1, self._haven if spot == self._ground.walker.here else None)

    def _arriving(self, walk: Walk, gain: float = 0.0) -> float:
        stopped = (1 - walk.chance) * self._after(walk.halt) if walk.chance < 1 else 0.0
        return walk.harm + walk.chance * (gain + self._after(walk.end)) + stopped

    def _walking(self, order: Order, value: float, walk: Walk, blow: tuple[str, Result] | None = None) -> Plan:
        gist = self._gist(walk.end, self._after(walk.end))
        return Plan((order,), value, partial(gist, strikers=walk.provoked, blow=blow))

    def _moves(self) -> Work[list[Plan]]:
        ground, walker, bother = self._ground, self._ground.walker, _BOTHER * self._outlook.pace(self._unit)
        yield from walker.survey()
        yield from ground.weigh(list(walker.walks))
        self._haven = max(ground.rest(walk.end, 0) for walk in walker.walks.values() if walk.chance == 1)
        values = {walk: self._arriving(walk) - bother for walk in walker.walks.values() if walk.end != walker.here}
        ranked = sorted(values, key=values.__getitem__, reverse=True)
        chosen = spread(ranked, lambda walk: walk.end, max(_LEAST_PLANS, self._most - 2))
        return [self._walking(walker.move(walk), values[walk], walk) for walk in chosen]

    def _attacks(self) -> Work[list[Plan]]:
        box, unit, outlook, walker = self._box, self._unit, self._outlook, self._ground.walker
        plans, here, can_shoot = [], walker.here, not action_refusal(box, unit, Shoot)
        for foe in outlook.bodies:
            if outlook.appraisal.stakes[foe] >= 0 or foe == unit:
                continue
            if can_shoot and not refusal(box, shot := Shoot(unit, target=foe)):
                gain = self._consequences.attack(unit, foe, Result.MISSILE) + walker.struck_at(here)
                plans.append(self._plan(shot, gain, here, strikers=walker.watching(here), blow=(foe, Result.MISSILE)))
            beside = zone_of(box, foe) if outlook.gap(unit, foe) <= STRIDE else ()
            if beside and (run := next((walk for end, walk in walker.direct.items() if end in beside), None)):
                order = (Attack if run.end == here else Charge)(unit, target=foe)
                value = self._arriving(run, self._consequences.attack(unit, foe))
                plans.append(self._walking(order, value, run, (foe, Result.MELEE)))
            yield
        return plans

    def _teleports(self) -> Work[list[Plan]]:
        unit, ground, bother = self._unit, self._ground, _BOTHER * self._outlook.pace(self._unit)
        spots, is_free = ground.landings(_LANDINGS), has_flag(self._box, unit, Flag.TELEPORT)
        yield from ground.weigh(spots)
        gains = {spot: is_free * ground.deed(spot) - bother for spot in spots}
        best = max(gains, key=lambda spot: gains[spot] + self._after(spot), default=None)
        return [self._plan(Teleport(unit, self._company(), target=best), gains[best], best)] if best else []

    def _company(self) -> tuple[str, ...]:
        """The neighbours that fight as it does, and have nothing to stay for."""
        outlook, mission = self._outlook, self._outlook.mission

        def would_come(friend: str) -> bool:
            is_engaged = any(outlook.gap(friend, foe) == 1 for foe in outlook.foes[friend][:1])
            is_needed = friend in mission.key_units or self._box.spot(friend) in mission.contested
            style = outlook.appraisal.arms[friend][0]
            return style is self._ground.style and not is_needed and not (is_engaged and style is Result.MELEE)

        return passengers_of(self._box, self._unit, tuple(filter(would_come, mission.friends)))
