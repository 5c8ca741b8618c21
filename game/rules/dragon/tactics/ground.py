"""What a spot is worth to a unit: what it could do from there, how near its goal it is, and what would come at it."""

from collections.abc import Iterator, Sequence

from game.board.areas import surfaces_within
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.components import Hidden
from game.engine.tactics.distances import Field
from game.engine.tactics.missions import Mission, Role
from game.engine.tactics.sandbox import Work
from game.engine.tactics.searching import place_to_search, warm_trails
from game.rules.dragon.components import Summoned, Vitals
from game.rules.dragon.legality import landings, missile_range
from game.rules.dragon.model import Result
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.tactics.consequences import Consequences
from game.rules.dragon.tactics.dangers import Bearing, Dangers
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.tactics.walks import Walker
from game.rules.dragon.zones import zone_of

VICTORY = 1000.0

# These are in the unit's usual actions.
_PULL = {Role.RUNNER: 0.6, Role.HOLDER: 0.2}  # for each square nearer
_PULL_TO_FIGHT = 0.06
_HOLDING, _HOLDING_TOO = 5.0, 0.1

_SOON, _NEXT_ROUND = 0.9, 0.5  # what an action counts for that is still to come
_CHARGE = 0.85  # the same for one that needs a clear run
_CAUTION = {Role.WARD: 0.8, Role.SURVIVOR: 1.0}
_CAUTION_BOLD, _CAUTION_SHY = 0.25, 0.6
_PATIENCE, _LEAST_PATIENCE = 15, 0.3  # rounds over which caution fades, so that no stand-off lasts
_SECTOR, _ROUNDS_A_SECTOR = 10, 3
_TRAIL_ROUNDS = 6  # a side follows old sightings for so long, and then sweeps for as long
_SPOTS_A_PAUSE = 25


class Ground:
    def __init__(self, outlook: Outlook, consequences: Consequences, unit: str, seed: int, magic: float) -> None:
        """`magic` is what an action of it is worth."""
        self._outlook, self._consequences, self._box, self._unit = outlook, consequences, outlook.box, unit
        self._seed, self._magic, self._pace = seed, magic, outlook.pace(unit)
        self._mission = outlook.mission if unit == outlook.unit else Mission(self._box, unit)
        self._area = frozenset(self._mission.area)
        self._quarry = [foe for foe in self._mission.quarry if foe in outlook.bodies]
        self._span, arms = missile_range(self._box, unit), outlook.appraisal.arms[unit]
        self.walker = Walker(outlook, unit)
        self.dangers = Dangers(outlook, unit, self._quarry, self._span[-1] * (Result.MISSILE in arms))
        self._gains: dict[tuple[str, Result], float] = {}
        self._deeds: dict[Spot, float] = {}
        self._ends: dict[Spot, float] = {}
        self._way: Field | None = None
        self.style, self._caution, self._pull = Result.MELEE, 0.0, 0.0

    def prepare(self) -> Iterator[None]:
        box, unit, outlook, role = self._box, self._unit, self._outlook, self._mission.role
        arms = outlook.appraisal.arms[unit]
        for foe in self.dangers.foes:
            for result in (result for result in arms if result is not Result.MAGIC):
                self._gains[foe.name, result] = self._consequences.attack(unit, foe.name, result)
                yield
        bests = {result: max((g for (_, r), g in self._gains.items() if r is result), default=0.0) for result in arms}
        # Keeping out of reach is worth something too.
        bests |= {Result.MAGIC: 2 * self._magic, Result.MISSILE: 1.3 * bests.get(Result.MISSILE, 0.0)}
        self.style = max(arms, key=bests.__getitem__) if self._gains else arms[0]

        is_shy = self.style is not Result.MELEE
        patience = max(_LEAST_PATIENCE * is_shy, 1 - box.clock.round / _PATIENCE)
        vitals = box.get(unit, Vitals)
        wariness = min(1.0, _CAUTION_SHY * (2 - vitals.hp / vitals.most)) if is_shy else _CAUTION_BOLD
        usual = patience * wariness * (not box.has(unit, Summoned))
        self._caution = outlook.style.caution * _CAUTION.get(role, usual) * (0.5 if self._mission.is_pressed else 1)
        self._pull = outlook.style.drive * self._pace * _PULL.get(role, _PULL_TO_FIGHT)

    def is_settled(self) -> Work[bool]:
        """Whether its best target is at hand, and no other spot could save as much as a step away would cost."""
        here, mission = self.walker.here, self._mission
        if self.style is Result.MAGIC or mission.role is not Role.FIGHTER or mission.exits:
            return False
        yield from self.dangers.measure([here])
        bearings = self.dangers.bearings(here)
        deed, (harm, mauling) = self._deed(here, bearings), self.dangers.at(bearings)
        is_best = deed > self._magic and deed >= max(self._gains.values(), default=0.0)
        if not is_best or mauling or deed - self.walker.leaving(here) < -self._caution * harm:
            return False
        self._deeds[here], self._ends[here] = deed, _NEXT_ROUND * deed + self._caution * harm
        return True

    def _chart(self) -> None:
        box, unit, outlook = self._box, self._unit, self._outlook
        if goals := self._goals():
            # Going round a unit is worth a longer way as the rounds pass, so that no jam lasts.
            bodies = (frozenset(body) for other, body in outlook.bodies.items() if other != unit)
            crowd = ((body, 2 + box.clock.round // 2) for body in bodies)
            self._way = Field(box.board, tuple(goals), (*crowd, *self.walker.tolls(self._pull)))

    def _goals(self) -> list[Spot]:
        box, unit, mission, stakes = self._box, self._unit, self._mission, self._outlook.appraisal.stakes
        if mission.area or mission.role in (Role.WARD, Role.SURVIVOR):
            return mission.area
        foes = [other for other in self._outlook.bodies if stakes[other] < 0]
        owned = [foe for foe in foes if not (box.has(foe, Summoned) and self._outlook.is_dragon(foe))]
        if hunted := self._quarry or owned:
            if self.style is Result.MAGIC:
                return []
            return [spot for foe in hunted for spot in zone_of(box, foe) or self._outlook.bodies[foe]]
        trails = [] if box.clock.round // _TRAIL_ROUNDS % 2 else warm_trails(box, unit)
        if not box.each(Hidden) or trails or mission.rally:
            return trails or mission.rally
        return surfaces_within(box.board, place_to_search(box, unit, self._seed, _SECTOR, _ROUNDS_A_SECTOR), 2)

    def landings(self, most: int) -> list[Spot]:
        """About so many of the spots that a teleport could reach: at its goal, by its foes, and anywhere."""
        box, free = self._box, landings(self._box, self._unit)
        far = 1 if self.style is Result.MELEE else self._span[-1]
        marks = [box.spot(foe.name) for foe in self.dangers.foes]
        goal = [spot for spot in self._mission.area if spot in free]
        posts = [spot for spot in free if any(squares_apart(spot, mark) == far for mark in marks)]
        return list(dict.fromkeys(spot for some in (goal, posts, free) for spot in some[:: 1 + 2 * len(some) // most]))

    def weigh(self, spots: Sequence[Spot]) -> Iterator[None]:
        """Must be run for a spot before it is asked about."""
        if not self._ends:
            self._chart()
        yield from self.dangers.measure(spots)
        if self._way:
            yield from self._way.measure(spots)
        for count, spot in enumerate(spot for spot in spots if spot not in self._ends):
            bearings = self.dangers.bearings(spot)
            deed = self._deeds[spot] = self._deed(spot, bearings)
            harm, mauling = self.dangers.at(bearings)
            whim = (self._seed + spot.x * 7919) * (spot.y + 31) % 101 * self._pace / 1e5
            danger = self._caution * (harm + min(mauling, 0)) + _CAUTION_BOLD * max(mauling, 0)
            self._ends[spot] = _NEXT_ROUND * deed + danger + self._progress(spot, deed) + whim
            if count % _SPOTS_A_PAUSE == 0:
                yield

    def deed(self, spot: Spot) -> float:
        """The best action from there."""
        return self._deeds[spot]

    def rest(self, spot: Spot, actions: int, haven: float | None = None) -> float:
        """Being there with so many actions left. The last may go on reaching ground that is worth `haven`."""
        deed, staying = _SOON * self._deeds[spot], self._ends[spot]
        if not actions:
            return staying
        leaving = staying if haven is None else haven + self.walker.leaving(spot) - self._pace / 100
        return (actions - 1) * deed + max(deed + staying, leaving)

    def _deed(self, spot: Spot, bearings: Sequence[Bearing]) -> float:
        best, gains = self._magic, self._gains
        for foe, (walk, gap, is_open) in zip(self.dangers.foes, bearings, strict=True):
            if gap <= STRIDE and walk <= STRIDE and (melee := gains[foe.name, Result.MELEE]) > best:
                best = max(best, _CHARGE * melee + self.walker.leaving(spot) if walk else melee)
            if is_open and gap in self._span and (shot := gains.get((foe.name, Result.MISSILE), 0.0)) > best:
                best = max(best, shot + self.walker.struck_at(spot))
        return best

    def _progress(self, spot: Spot, deed: float) -> float:
        role = self._mission.role
        if spot in self._area:
            friends = (self._outlook.bodies[friend] for friend in self._mission.friends)
            holding = _HOLDING if all(map(self._area.isdisjoint, friends)) else _HOLDING_TOO
            return VICTORY if role is Role.RUNNER else holding * self._pace
        if not self._way or (self.style is Result.MISSILE and deed > self._magic and not self._area):
            return 0.0
        is_in_the_way = spot in self._mission.exits  # of a friend who must reach it
        return -self._pull * (self._way.squares(spot) + STRIDE * is_in_the_way)
