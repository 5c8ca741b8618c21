"""One unit's plans. An action is worth what it gains, plus the rest of the round from where it leaves the unit."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.fog import FOG
from game.engine.orders import End, Move, Order
from game.engine.places import Place
from game.engine.tactics.plans import Plan
from game.engine.tactics.sandbox import Sandbox, Work
from game.engine.view import View
from game.rules.dragon.components import Magic, Prone, Turns
from game.rules.dragon.legality import action_refusal, passengers_of, refusal
from game.rules.dragon.magic import cost_of, most_kept, purse, spells_of
from game.rules.dragon.model import Flag, Result
from game.rules.dragon.orders import Attack, Charge, Conjure, Shoot, Stand, Teleport
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.tactics.budget import Budget
from game.rules.dragon.tactics.consequences import Consequences
from game.rules.dragon.tactics.ground import Ground
from game.rules.dragon.tactics.offers import Offers
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.tactics.walks import Walk
from game.rules.dragon.traits import has_flag
from game.rules.dragon.zones import touches

_MOST_PLANS = 4  # more than one, for when something unseen spoils the best
_MOST_POINTS = 20  # that are budgeted at once
_LANDINGS = 90
_BOTHER = 0.005  # of a move, in the unit's usual actions

_Idea = tuple[float, Order]


class Planner:
    def __init__(self, view: View, unit: str, seed: int) -> None:
        self._box, self._unit, self._seed = Sandbox(view), unit, seed
        # The view holds only what its side sees, so asking that again for each unit would be time lost.
        self._box.setup = replace(view.setup, options=tuple(each for each in view.setup.options if each != FOG))
        self._outlook = Outlook(self._box, unit)
        self._consequences = Consequences(self._outlook)
        self._left = self._box.get(unit, Turns).left
        self._ground: Ground
        self._haven: float | None = None
        """The worth of the best place that one move reaches, to end the round on."""

    def castings(self) -> Iterator[Plan | None]:
        box, unit, points = self._box, self._unit, purse(self._box, self._unit)
        if all(cost_of(box, unit, spell) > points for spell in spells_of(box, unit)):
            yield Plan((End(unit),), 0.0)
            return
        yield from self._outlook.survey()
        budget = yield from self._budget(points)
        yield Plan((End(unit),), budget.keeping(points))
        value, offers = budget.best(points)
        if offers:  # hexes first, since they may weaken the saves against the rest
            ordered = sorted(offers, key=lambda offer: (offer.is_attack, -offer.value))
            yield Plan(tuple(offer.cast for offer in ordered), value)

    def sendings(self) -> Iterator[Plan | None]:
        yield from self._outlook.survey()
        ground = yield from self._prepared(self._outlook.magic(self._unit))
        here, spots = ground.walker.here, ground.landings(_LANDINGS)
        yield from ground.weigh([here, *spots])
        yield Plan((End(self._unit),), ground.rest(here, self._left))
        for spot in sorted(spots, key=lambda spot: -ground.rest(spot, self._left))[:_MOST_PLANS]:
            yield Plan((Move(self._unit, Place(*spot)),), ground.rest(spot, self._left))

    def actions(self) -> Iterator[Plan | None]:
        box, unit, outlook = self._box, self._unit, self._outlook
        if box.has(unit, Prone):
            yield Plan((Stand(unit),), 0.0)
            return
        yield from outlook.survey()
        magic = yield from self._magic()
        ground = self._ground = yield from self._prepared(magic)
        walker, bother = ground.walker, _BOTHER * outlook.pace(unit)
        yield from walker.survey()
        yield from ground.weigh(list(walker.walks))
        self._haven = max(ground.rest(walk.end, 0) for walk in walker.walks.values() if walk.chance == 1)

        staying = self._after(walker.here)
        ideas: list[_Idea] = [(staying + magic, Conjure(unit))] * (magic > 0)
        moves = [(self._arriving(walk) - bother, walk) for walk in walker.walks.values() if walk.end != walker.here]
        ideas += [(value, walker.move(walk)) for value, walk in sorted(moves, key=lambda m: -m[0])[:_MOST_PLANS]]
        ideas += yield from self._attacks()
        ideas += yield from self._teleports(bother)

        yield Plan((End(unit),), staying)
        found = 0
        for value, order in sorted(ideas, key=lambda idea: -idea[0]):
            if value <= staying or found == _MOST_PLANS:
                break
            # Only these can be refused for a reason that has not been weighed.
            if not (isinstance(order, Attack | Charge | Shoot) and refusal(box, order)):
                found += 1
                yield Plan((order,), value)

    def _prepared(self, magic: float) -> Work[Ground]:
        ground = Ground(self._outlook, self._consequences, self._unit, self._seed, magic)
        yield from ground.prepare()
        return ground

    def _budget(self, now: int) -> Work[Budget]:
        """For a unit that may spend so many points `now`."""
        box, unit, points = self._box, self._unit, now
        if box.get(unit, Magic).cantrip is None:  # what it keeps is judged by what the next roll would then buy
            rolled = max(self._outlook.appraisal.roll(unit, Purpose(Result.MAGIC)).totals)
            points = max(points, most_kept(box, unit) + rolled)
        most = min(points, max(_MOST_POINTS, now))
        offers = yield from Offers(self._outlook, self._consequences, self._seed, now).within(most)
        return Budget(self._outlook, offers, most)

    def _magic(self) -> Work[float]:
        if action_refusal(self._box, self._unit, Conjure):
            return 0.0
        budget = yield from self._budget(0)
        roll = self._outlook.appraisal.roll(self._unit, Purpose(Result.MAGIC))
        icons = self._consequences.icons(roll, self._unit) if self._outlook.foes[self._unit] else 0.0
        return max(0.0, budget.rolling() + icons)

    def _after(self, spot: Spot) -> float:
        """The rest of the round, once this action has left it there."""
        return self._ground.rest(spot, self._left - 1, self._haven if spot == self._ground.walker.here else None)

    def _arriving(self, walk: Walk, gain: float = 0.0) -> float:
        stopped = (1 - walk.chance) * self._after(walk.halt) if walk.chance < 1 else 0.0
        return walk.harm + walk.chance * (gain + self._after(walk.end)) + stopped

    def _attacks(self) -> Work[list[_Idea]]:
        box, unit, outlook, walker = self._box, self._unit, self._outlook, self._ground.walker
        ideas: list[_Idea] = []
        board, can_shoot = box.board, not action_refusal(box, unit, Shoot)
        for foe, body in outlook.bodies.items():
            if outlook.appraisal.stakes[foe] >= 0 or foe == unit:
                continue
            if can_shoot and not refusal(box, shot := Shoot(unit, target=foe)):
                gain = self._consequences.attack(unit, foe, Result.MISSILE) + walker.struck_at(walker.here)
                ideas.append((gain + self._after(walker.here), shot))
            runs = (walk for walk in walker.direct.values() if touches(board, (walk.end,), body))
            if outlook.gap(unit, foe) <= STRIDE and (run := next(runs, None)):
                kind = Attack if run.end == walker.here else Charge
                ideas.append((self._arriving(run, self._consequences.attack(unit, foe)), kind(unit, target=foe)))
            yield
        return ideas

    def _teleports(self, bother: float) -> Work[list[_Idea]]:
        box, unit, ground = self._box, self._unit, self._ground
        if action_refusal(box, unit, Teleport):
            return []
        spots, is_free = ground.landings(_LANDINGS), has_flag(box, unit, Flag.TELEPORT)
        yield from ground.weigh(spots)
        values = {spot: is_free * ground.deed(spot) + self._after(spot) - bother for spot in spots}
        best = max(values, key=values.__getitem__, default=None)
        return [(values[best], Teleport(unit, self._company(), target=best))] if best else []

    def _company(self) -> tuple[str, ...]:
        """The neighbours that fight as it does, and have nothing to stay for."""
        outlook, mission = self._outlook, self._outlook.mission

        def would_come(friend: str) -> bool:
            is_engaged = any(outlook.gap(friend, foe) == 1 for foe in outlook.foes[friend][:1])
            is_needed = friend in mission.key_units or self._box.spot(friend) in mission.contested
            style = outlook.appraisal.arms[friend][0]
            return style is self._ground.style and not is_needed and not (is_engaged and style is Result.MELEE)

        return passengers_of(self._box, self._unit, tuple(filter(would_come, mission.friends)))
