"""What it is worth to end a move on a spot: nearer what the unit is after, and out of harm's way."""

from collections.abc import Collection, Iterator, Mapping

from game.board.space import Spot, distance
from game.engine.dice import mix
from game.engine.tactics.missions import Role
from game.engine.tactics.searching import warm_trails
from game.rules.pvp.aiming import can_reach, parts_to_mend
from game.rules.pvp.components import Body
from game.rules.pvp.fitness import full_mp
from game.rules.pvp.model import TENTHS, Command, Mend, Sheet
from game.rules.pvp.steps.commands import Pending
from game.rules.pvp.tactics.arms import arsenal, is_armed, is_at_hand, needs_stillness, punch
from game.rules.pvp.tactics.briefing import Briefing
from game.rules.pvp.tactics.dangers import Dangers
from game.rules.pvp.tactics.distances import Distances
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.tactics.scouting import could_see, foes_to_watch, places_to_search
from game.rules.pvp.worth import worth

VICTORY = 10.0

_CAUTION, _CAUTION_HURT, _CAUTION_HELPLESS = 0.3, 0.8, 2.0
_HURT = 0.65  # the worth below which a unit draws back
_IN_NEED = 0.8  # the worth below which a friend is worth a healer's walk
_PULL_FAR, _PULL_NEAR = 0.022, 0.002  # for each MP to go, beyond and within striking distance
_PULL_EXIT = 0.04
_SAFE = 14 * TENTHS  # a unit that flees is content this far off
_BEHIND = 2 * TENTHS  # how far a runner keeps behind its escort
_BOLT = 0.4  # the patience at which it waits for them no longer, and a search turns to breaking walls
_HOLDING = 0.15
_LINED_UP = 0.3  # the share of an attack's worth in standing ready for one that forbids a walk first
_LOST_CONTACT = 0.2  # for leaving the side with no foe in sight
_IN_THE_WAY = 0.1  # for standing where a friend must get to
_HEIGHT = 0.001


class Ground:
    def __init__(self, briefing: Briefing, seed: int) -> None:
        self._box, self._unit, self._mission = box, unit, mission = briefing.box, briefing.unit, briefing.mission
        self._board, self._patience, self._foes = box.board, briefing.appraiser.patience, briefing.foes
        self._style, self._stakes, self._seed = briefing.style, briefing.stakes, seed
        self._is_sweeping = False
        self._is_armed, patients = is_armed(box, unit), self._patients()
        self._flees = not mission.area and (mission.role is Role.WARD or not (self._is_armed or patients))
        self._is_escorted = mission.role is Role.RUNNER and unit in mission.key_units and bool(mission.friends)
        self.distances = Distances(box, unit, self._goals(patients))
        self.dangers = Dangers(briefing)
        self._caution = briefing.style.caution * self._choose_caution()
        self._watched = foes_to_watch(box, unit) if mission.role is Role.FIGHTER and not self._flees else []
        self._striking = 0
        """The walk, in tenths, from which the unit's best attack is one move away."""
        self._vanguard = 0
        """How far the foremost of its escort has yet to go."""
        self._marks: list[tuple[Command, Spot, float]] = []
        """Commands that will need a line to a spot from where this move ends, and what each is worth."""
        self._values: dict[Spot, float] = {}

    @property
    def seeks(self) -> bool:
        """Whether the unit wants to get to its goals, rather than away from them."""
        return not self._flees and self._mission.role is not Role.SURVIVOR and bool(self.distances.goals)

    def walled_off(self) -> tuple[Spot, ...]:
        """What it is after, if it has no way to walk there. A mere guess is worth no wall until patience runs out."""
        is_worth_it = self.seeks and not (self._is_sweeping and self._patience > _BOLT)
        return self.distances.goals if is_worth_it and not self.distances.has_way(self._box.spot(self._unit)) else ()

    def prepare(self) -> Iterator[None]:
        box, unit = self._box, self._unit
        yield from self.dangers.survey()
        if self._is_escorted and self._patience > _BOLT:
            escort = [box.spot(friend) for friend in self._mission.friends]
            yield from self.distances.measure(escort)
            self._vanguard = min(map(self.distances.tenths, filter(self.distances.has_way, escort)), default=0)
        if not self._foes:
            return
        nearest, punches = min(self._foes, key=lambda foe: box.distance(unit, foe)), {}
        for command, uses in arsenal(box, unit).items():
            punches[command] = punch(box, command, nearest, uses)
            if needs_stillness(command):
                self._marks += [(command, box.spot(foe), _LINED_UP * punches[command]) for foe in self._foes]
            yield
        if (best := max(punches, key=punches.__getitem__, default=None)) and best.reach:
            self._striking = TENTHS * min(best.reach[1], 12) + (0 if needs_stillness(best) else full_mp(box, unit))
        for each in (box.find(unit, Pending) or Pending()).commands:
            command, target = box.get(unit, Sheet).command(each.command), each.aim.target
            if target in self._foes:
                self._marks.append((command, box.spot(target), punch(box, command, target)))

    def survey(self, spots: Collection[Spot]) -> Iterator[None]:
        """Must be run for a spot before it is asked about."""
        new = [spot for spot in spots if spot not in self._values]
        yield from self.distances.measure(new)
        for spot in new:
            yield from self.dangers.measure(spot)
            self._values[spot] = self._value(spot)
            yield

    def value(self, spot: Spot, fallen: Mapping[str, float]) -> float:
        """Given the chance that each foe has `fallen` by then."""
        return self._values[spot] - self.fear(spot, fallen)

    def fear(self, spot: Spot, fallen: Mapping[str, float]) -> float:
        """What the enemy's reply takes off a spot's value."""
        if self._values.get(spot, VICTORY) == VICTORY:
            return 0.0
        return self._stakes.of(self._unit) * self._caution * self.dangers.likely(spot, fallen)

    def _goals(self, patients: list[str]) -> list[Spot]:
        box, unit, mission = self._box, self._unit, self._mission
        foes = [box.spot(foe) for foe in self._foes]
        if mission.area:
            return mission.area
        if self._flees:
            return foes
        if patients:
            return [box.spot(friend) for friend in patients]
        if hunted := [box.spot(foe) for foe in mission.quarry if foe in self._foes] or foes:
            return hunted
        if mission.role is Role.SURVIVOR:
            return []
        if trails := warm_trails(box, unit):
            return trails
        self._is_sweeping = True
        return places_to_search(box, unit, mission, self._seed)

    def _patients(self) -> list[str]:
        """The badly hurt friends that this unit could mend."""
        box, unit = self._box, self._unit
        helpful = (c for c in box.get(unit, Sheet).commands if c.reach and not c.trigger and not c.is_hostile)
        mends = [e for c in helpful for e in c.effects if isinstance(e, Mend) and is_at_hand(box, unit, c)]
        return [
            friend
            for friend in (self._mission.friends if mends else ())
            if _health(box, friend) < _IN_NEED and any(parts_to_mend(box, friend, mend) for mend in mends)
        ]

    def _choose_caution(self) -> float:
        mission, is_hurt = self._mission, _health(self._box, self._unit) < _HURT
        if self._flees and not self._is_armed:
            return _CAUTION_HELPLESS
        if mission.role is Role.SURVIVOR or (mission.role is Role.WARD and is_hurt):
            return _CAUTION_HURT
        if mission.role is Role.WARD:  # its stake already makes it wary, and it never grows bolder
            return _CAUTION
        if self._is_escorted:
            return self._patience * _CAUTION_HURT
        if mission.is_pressed or mission.area:  # the goal will not wait for a safer moment
            is_hurt = False
        return self._patience * (_CAUTION_HURT if is_hurt else _CAUTION) * (0.5 if mission.is_pressed else 1)

    def _value(self, spot: Spot) -> float:
        box, unit, mission = self._box, self._unit, self._mission
        if mission.role is Role.RUNNER and spot in mission.area:
            return VICTORY
        harm = self._stakes.of(unit) * self.dangers.certain(spot)
        lined_up = (value for command, mark, value in self._marks if can_reach(self._board, spot, command, mark))
        value = self._style.drive * self._progress(spot) - harm + max(lined_up, default=0.0)
        if self._watched and not any(could_see(box, unit, spot, foe) for foe in self._watched):
            value -= _LOST_CONTACT
        value -= _IN_THE_WAY * (spot in mission.exits)
        whim = mix(self._seed, *spot) % 100 / 1e6
        return value + _HEIGHT * spot.h + whim

    def _progress(self, spot: Spot) -> float:
        mission, goals = self._mission, self.distances.goals
        if not goals or (mission.role is Role.SURVIVOR and not self._flees):
            return 0.0
        walk = self.distances.tenths(spot)
        if self._flees:
            # A foe that cannot be walked to can still shoot.
            gap = min(walk, 2 * TENTHS * min(distance(spot, goal) for goal in goals))
            return (_PULL_NEAR if self._is_armed else _PULL_FAR) * min(gap, _SAFE) / TENTHS
        if mission.area:
            pull = _PULL_EXIT if mission.role is Role.RUNNER else _PULL_FAR
            # Whatever lies in wait should meet the escort first.
            off_pace = abs(walk - self._vanguard - _BEHIND) if self._vanguard else walk
            return _HOLDING * (spot in mission.area) - pull * off_pace / TENTHS
        near = _PULL_NEAR / self._patience
        return -(near * walk + _PULL_FAR * max(0, walk - self._striking)) / TENTHS


def _health(box: Sandbox, unit: str) -> float:
    return worth(box.get(unit, Sheet).anatomy, box.get(unit, Body))
