"""What it is worth to end the round on a spot: nearer what the unit is after, and out of harm's way."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.areas import surfaces_within
from game.board.sight import has_line
from game.board.space import Spot, footprint
from game.engine.dice import mix
from game.engine.tactics.missions import Role
from game.engine.tactics.sandbox import Sandbox, Work
from game.engine.tactics.searching import place_to_search, warm_trails
from game.rules.threed.components import Stats
from game.rules.threed.pace import speed_of
from game.rules.threed.ranges import SQUARE, feet
from game.rules.threed.tactics.arms import Arm
from game.rules.threed.tactics.distances import Field, field, floor_at, floor_under, way_to
from game.rules.threed.tactics.outlook import Outlook, appeal
from game.rules.threed.tactics.tempo import blows_a_round, second_to_cover
from game.rules.threed.tactics.walks import Walker

VICTORY = 10.0
FOOT = 0.0001
"""The bother of walking one."""

_PULL, _PULL_HOLD, _PULL_EXIT = 0.0008, 0.0015, 0.004  # for each foot nearer
_ROOM, _ROOM_ENOUGH = 0.0004, 50  # for each foot between a shooter and a foe that must close in, and up to how many
_HOLDING, _HOLDING_TOO = 0.5, 0.02
_CAUTION_CLOSE, _CAUTION_FAR = 0.4, 0.7
_PATIENCE = 12  # rounds over which caution fades, so that no stand-off lasts
_SECTOR = 8  # cells across
_MOST_FOES = 5
_LATTICE = 4


class Standing(NamedTuple):
    """`worth` is for ending the round on a spot, and `exposure` the price of being there for the rest of this one."""

    worth: float
    exposure: float
    danger: float
    """The share of its life that it is likely to lose there, before it acts in the next round."""


class _Foe(NamedTuple):
    name: str
    body: tuple[Spot, ...]
    field: Field
    arm: Arm
    threat: float
    """What one of its blows would take."""
    distraction: float
    """How much the unit's friends draw it, which is less if the battle hangs on the unit."""
    initiative: int
    speed: int
    prey: list[tuple[Arm, float]]
    """What each of the unit's arms would gain against it."""


class Ground:
    def __init__(self, box: Sandbox, outlook: Outlook, walker: Walker, seed: int) -> None:
        unit, mission, style = outlook.unit, outlook.mission, outlook.style
        self._box, self._unit, self._mission, self._outlook, self._walker = box, unit, mission, outlook, walker
        self._seed, self._board, self._area = seed, box.board, frozenset(mission.area)
        self._initiative, self._speed = box.get(unit, Stats).initiative, speed_of(box, unit)
        self._shoots = unit in outlook.favourites and not outlook.favourites[unit].reach.by_hand
        wariness = style.caution * outlook.patience(_PATIENCE) * (0.5 if mission.is_pressed else 1)
        self._is_shy = self._shoots or mission.role is Role.WARD
        self._caution = wariness * (_CAUTION_FAR if self._is_shy else _CAUTION_CLOSE)
        self._drive, self._room = style.drive, _ROOM * style.caution * self._shoots
        self._is_alone = not any(self._area.intersection(box.footprint(friend)) for friend in mission.friends)
        goals = self._goals()
        self._way = field(self._board, walker.size, tuple(goals), walker.tolls) if goals else None
        self._foes: list[_Foe] = []
        self._values: dict[Spot, Standing] = {}

    def prepare(self) -> Iterator[None]:
        box, unit, outlook = self._box, self._unit, self._outlook
        for foe in sorted(outlook.foes[unit], key=lambda foe: outlook.gap(unit, foe))[:_MOST_FOES]:
            way = way_to(box, foe)
            yield from way.measure(under := floor_under(box, unit))
            if outlook.gap(unit, foe) > SQUARE:
                outlook.walks[unit, foe] = outlook.walks[foe, unit] = min(map(way.feet, under))
            arm, draws = outlook.favourites[foe], outlook.appeals[foe]
            threat = outlook.worth[unit] * outlook.harm(arm.blow, unit).share
            prey = [(own, outlook.harm(own.blow, foe).share - own.drain) for own in self._mainstays()]
            self._foes.append(
                _Foe(
                    foe,
                    box.footprint(foe),
                    way,
                    arm,
                    threat,
                    sum(draw for other, draw in draws.items() if other != unit) / self._mission.stake(unit),
                    box.get(foe, Stats).initiative,
                    speed_of(box, foe),
                    [(own, outlook.worth[foe] * share) for own, share in prey],
                )
            )
            yield

    def places(self) -> Work[list[Spot]]:
        """The spots worth weighing: the closest, a lattice of the rest, and the furthest along the unit's way."""
        walker, here = self._walker, self._walker.here
        spots = [spot for spot in walker.spots if self._area or walker.is_a_walk_away(spot)]
        roams = spots if self._is_shy and self._foes else []
        picked = [spot for spot in roams if not ((spot.x - here.x) % _LATTICE or (spot.y - here.y) % _LATTICE)]
        picked += [*spots[:9], *[spot for spot in spots if self._is_in_area(spot)][:9]]
        if way := self._way:
            yield from way.measure(spots)
            ahead = sorted(spots, key=lambda spot: way.feet(spot) + walker.effort(spot) / 8)
            picked += [*ahead[:3], *[spot for spot in ahead if walker.is_a_walk_away(spot)][:6]]
            for feet_left in (walker.feet_left, walker.feet_left // 2):
                picked += [spot for spot in ahead if walker.effort(spot) <= feet_left][:2]
        return list(dict.fromkeys(picked))

    def value(self, spot: Spot) -> Work[Standing]:
        if spot not in self._values:
            if self._way:
                yield from self._way.measure([spot])
            for foe in self._foes:
                yield from foe.field.measure([floor_at(self._board, spot)])
            whim = mix(self._seed, *spot) % 100 / 1e6
            prospects, exposure, danger = self._prospects(spot)
            self._values[spot] = Standing(self._progress(spot) + prospects + whim, exposure, danger)
            yield
        return self._values[spot]

    def to_go(self, spot: Spot) -> int:
        """The feet to what the unit is after, from a spot that has been valued."""
        return self._way.feet(spot) if self._way else 0

    def _is_in_area(self, spot: Spot) -> bool:
        return not self._area.isdisjoint(footprint(spot, self._walker.size))

    def _mainstays(self) -> list[Arm]:
        """Its best arm, and any other that is not soon used up and reaches further."""
        best = self._outlook.favourites[self._unit]
        further = (arm for arm in self._outlook.arms(self._unit) if arm.uses > 2 and arm.reach.feet > best.reach.feet)
        return [best, *further]

    def _goals(self) -> list[Spot]:
        box, unit, mission = self._box, self._unit, self._mission
        foes = self._outlook.foes[unit]
        if mission.area:
            return mission.area
        if mission.role in (Role.WARD, Role.SURVIVOR):
            return []
        if hunted := [foe for foe in mission.quarry if foe in foes] or foes:
            return [spot for foe in hunted for spot in floor_under(box, foe)]
        if spots := warm_trails(box, unit) or mission.rally:
            return spots
        return surfaces_within(self._board, place_to_search(box, unit, self._seed, _SECTOR, 1), 2)

    def _progress(self, spot: Spot) -> float:
        if not self._way:
            return 0.0
        role, walk = self._mission.role, self._drive * self._way.feet(spot)
        if role is Role.RUNNER:
            return VICTORY if self._is_in_area(spot) else -_PULL_EXIT * walk
        if role is Role.HOLDER:
            return (_HOLDING if self._is_alone else _HOLDING_TOO) if self._is_in_area(spot) else -_PULL_HOLD * walk
        if self._shoots and any(self._can_shoot(spot, foe, self._outlook.favourites[self._unit]) for foe in self._foes):
            return 0.0
        return -_PULL * walk * (0.25 if self._shoots else 1) - _PULL * _ROOM_ENOUGH * (spot in self._mission.exits)

    def _can_shoot(self, spot: Spot, foe: _Foe, arm: Arm) -> bool:
        return arm.reach.covers(self._board, footprint(spot, self._walker.size), foe.body)

    def _prospects(self, spot: Spot) -> Standing:
        """The harm that it could do in the next round from here, less what it would be likely to take."""
        best = danger = exposure = 0.0
        room = _ROOM_ENOUGH
        for foe in self._foes:
            walk, crow = foe.field.feet(floor_at(self._board, spot)), feet(spot, foe.body[0])
            is_open = (self._shoots or not foe.arm.reach.by_hand) and has_line(self._board, spot, foe.body[0])
            for arm, gain in foe.prey:
                earliest = second_to_cover(_to_close(arm, walk, crow, is_open), self._speed)
                best = max(best, gain * blows_a_round(arm.cycle, self._initiative, earliest))
            gap = _to_close(foe.arm, walk, crow, is_open)
            blows = blows_a_round(foe.arm.cycle, foe.initiative, second_to_cover(gap, foe.speed))
            threat = foe.threat * appeal(gap) / (appeal(gap) + foe.distraction)
            danger += threat * blows
            exposure += threat * len(self._outlook.blows_to_come(foe.name, foe.arm, gap))
            room = min(room, walk if foe.arm.reach.by_hand else room)
        loss = (exposure + danger / 2) / self._outlook.worth[self._unit]
        return Standing(best - self._caution * danger + self._room * room, self._caution * exposure, loss)


def _to_close(arm: Arm, walk: int, crow: int, is_open: bool) -> int:
    """About the feet to go before an arm is in range of something `walk` feet away on foot."""
    if arm.reach.by_hand:
        return max(0, walk - arm.reach.feet)
    return max(0, crow - arm.reach.feet, 0 if is_open else min(walk, 2 * crow) // 2)
