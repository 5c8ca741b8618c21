"""What a spot is worth to end a turn on: how near the unit's goal it is, and what would come at it there."""

from collections.abc import Iterator, Sequence

from game.board.space import Spot
from game.engine.dice import mix
from game.engine.tactics.distances import Field
from game.engine.tactics.missions import Role
from game.rules.darkorder.reach import reaches
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.arms import Arm
from game.rules.darkorder.tactics.dangers import Dangers
from game.rules.darkorder.tactics.routes import Walker
from game.rules.darkorder.tactics.scouting import is_anyone_unseen, places_to_look
from game.rules.darkorder.traits import STRIDE

_VICTORY = 1000.0

# These are in the unit's usual actions.
_PULL = {Role.RUNNER: 0.4, Role.HOLDER: 0.25}  # for each square nearer
_PULL_TO_FIGHT = 0.07
_HOLDING, _HOLDING_TOO = 4.0, 0.1
_ELBOW_ROOM = 0.02  # for each square that a shooter keeps between itself and the nearest foe

_CAUTION_BOLD, _CAUTION_SHY, _CAUTION_SURVIVOR = 0.25, 0.6, 1.5
_CAUTION_WARD, _CAUTION_HURT_WARD = 0.12, 0.6  # its stake is higher already
_PATIENCE = 14  # rounds over which caution fades, so that no stand-off lasts
_LONG_ARM = 3  # the least range of a shooter
_AMBUSH = 0.6  # what one counts for that is still to come
_SHELTER, _SHELTER_WAITING = 0.5, 0.9  # the danger that hiding saves: the blows may only fall on a friend instead
_SPOTS_A_PAUSE = 25


class Ground:
    def __init__(self, appraisal: Appraisal, walker: Walker, seed: int) -> None:
        self._appraisal, self._box, self._unit, self._seed = appraisal, appraisal.box, appraisal.unit, seed
        self._mission, self._pace = appraisal.mission, appraisal.paces[appraisal.unit]
        self._area, self._dangers = frozenset(self._mission.area), Dangers(appraisal)
        self._is_waiting = self._mission.role in (Role.WARD, Role.SURVIVOR)
        self._range = max(appraisal.arms(self._unit), default=Arm(0, 1)).range
        self._pull = appraisal.style.drive * self._pace * _PULL.get(self._mission.role, _PULL_TO_FIGHT)
        self._caution = appraisal.style.caution * self._find_caution()
        self._room = _ELBOW_ROOM * self._pace * (not appraisal.style.is_beginner)
        self.ambush = appraisal.ambush(self._unit) if appraisal.foes[self._unit] else 0.0
        self.hunted = [foe for foe in self._mission.quarry if foe in appraisal.spots] or appraisal.foes[self._unit]
        self._worths: dict[Spot, tuple[float, float]] = {}
        self._way: Field | None = None
        if goals := self._goals():
            # Going round a unit is worth a longer way as the rounds pass, so that no jam lasts.
            others = (spot for other, spot in appraisal.spots.items() if other != self._unit and spot not in goals)
            crowd = ((frozenset([spot]), 2 + self._box.clock.round // 2) for spot in others)
            self._way = Field(self._box.board, tuple(goals), (*crowd, *walker.tolls(self._pull)))

    @property
    def is_searching(self) -> bool:
        return is_anyone_unseen(self._box, self._unit)

    def prepare(self) -> Iterator[None]:
        return self._dangers.prepare()

    def weigh(self, spots: Sequence[Spot]) -> Iterator[None]:
        """Must be run for a spot before it is asked about."""
        yield from self._dangers.measure(spots)
        if self._way:
            yield from self._way.measure(spots)
        shelter = _SHELTER_WAITING if self._is_waiting else _SHELTER
        for count, spot in enumerate(spot for spot in spots if spot not in self._worths):
            loss, unseen = self._dangers.at(spot)
            whim = mix(self._seed, *spot) % 100 * self._pace / 1e5
            hidden = unseen * (_AMBUSH * self.ambush + shelter * self._caution * loss)
            self._worths[spot] = self._progress(spot) - self._caution * loss + whim, hidden
            if count % _SPOTS_A_PAUSE == 0:
                yield

    def rest(self, spot: Spot, cover: float) -> float:
        """`cover` is the chance that it is hidden by then."""
        plain, hidden = self._worths[spot]
        return plain + cover * hidden

    def fear(self, spot: Spot) -> float:
        """What `rest` takes off for the enemy's reply."""
        return self._caution * self._dangers.at(spot)[0]

    def life_at_risk(self, spot: Spot) -> float:
        return min(1.0, self._dangers.damage(spot) / self._appraisal.hp(self._unit))

    def to_go(self, spot: Spot) -> int:
        """The squares to what the unit is after."""
        return self._way.squares(spot) if self._way else 0

    def _find_caution(self) -> float:
        role, wounds = self._mission.role, 1 - self._appraisal.health(self._unit)
        if role is Role.SURVIVOR:
            return _CAUTION_SURVIVOR
        if role is Role.WARD:
            return _CAUTION_WARD + _CAUTION_HURT_WARD * wounds
        patience = max(0.0, 1 - self._box.clock.round / _PATIENCE) * (0.5 if self._mission.is_pressed else 1)
        return patience * (_CAUTION_SHY if self._range >= _LONG_ARM else _CAUTION_BOLD)

    def _goals(self) -> list[Spot]:
        if self._area or self._is_waiting:
            return self._mission.area
        if self.hunted:
            return [self._appraisal.spots[foe] for foe in self.hunted]
        if self.is_searching:
            return places_to_look(self._box, self._unit, self._seed, self._mission.rally)
        return []

    def _progress(self, spot: Spot) -> float:
        appraisal, mission = self._appraisal, self._mission
        if spot in self._area:
            is_needed = not any(appraisal.spots[friend] in self._area for friend in mission.friends)
            return _VICTORY if mission.role is Role.RUNNER else self._pace * (_HOLDING if is_needed else _HOLDING_TOO)
        blocking = -self._pull * STRIDE * (spot in mission.exits)  # the way of a friend who must reach it
        marks = (appraisal.spots[foe] for foe in self.hunted)
        if not self._area and self._range > 1 and any(reaches(self._box, spot, mark, self._range) for mark in marks):
            room = min(self._range, appraisal.gap_from(self._unit, spot) or 0)
            return blocking + self._room * room
        if not self._way:
            return blocking
        short = self._range - 1 if self.hunted and not self._area else 0  # of where it need walk to
        squares = self._way.squares(spot)
        return blocking - self._pull * max(squares - short, squares / self._range if short else 0)
