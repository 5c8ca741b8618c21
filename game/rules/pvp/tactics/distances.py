"""How far it is to walk from anywhere to a set of spots."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from game.board.paths import flood
from game.board.space import Spot, distance
from game.rules.pvp.aiming import Aim
from game.rules.pvp.model import TENTHS, Afflict, Sheet, Trait
from game.rules.pvp.routes import Ways, ways_of
from game.rules.pvp.steps.effects import apply_effects
from game.rules.pvp.tactics.arms import is_at_hand
from game.rules.pvp.tactics.sandbox import Sandbox

_MOST_SPOTS = 8000  # beyond these, a great map is crossed as the crow flies
_SPOTS_A_PAUSE = 12
_GRANT = 3 * TENTHS  # the bother of a way that needs a command first
_NO_WAY = 50 * TENTHS
_WAYS = (Trait.CLIMB_MAX, Trait.JUMP_MAX, Trait.HOVER, Trait.THRUSTERS, Trait.WALL_CLIMB)


class _Field:
    """A flood back from the goals that goes only as far as it has been asked to."""

    def __init__(self, ways: Ways, goals: tuple[Spot, ...]) -> None:
        self.costs: dict[Spot, int] = {}
        self._flood = islice(flood(goals, ways.into), _MOST_SPOTS)

    def extend(self, spots: Collection[Spot]) -> Iterator[None]:
        while any(spot not in self.costs for spot in spots):
            found = {spot: way.cost for spot, way in islice(self._flood, _SPOTS_A_PAUSE)}
            if not found:
                return
            self.costs |= found
            yield


# The goals seldom move between the orders of one move, and an area never does.
_field = lru_cache(maxsize=32)(_Field)


class Distances:
    """For one unit, on foot or by any way of moving that its own commands can grant."""

    def __init__(self, box: Sandbox, unit: str, goals: Sequence[Spot]) -> None:
        self.goals = tuple(goals)
        own = ways_of(box, unit)
        granted = (ways for ways in _granted_ways(box, unit) if ways is not own)
        self._fields = [(_field(own, self.goals), 0), *((_field(ways, self.goals), _GRANT) for ways in granted)]

    def measure(self, spots: Collection[Spot]) -> Iterator[None]:
        """Must be run for a spot before it is asked about."""
        for field, _ in self._fields:
            yield from field.extend(spots)

    def has_way(self, spot: Spot) -> bool:
        return any(spot in field.costs for field, _ in self._fields)

    def tenths(self, spot: Spot) -> int:
        """With no way there, nearer is still better, since it may bring a foe or a wall into range."""
        ways = [field.costs[spot] + extra for field, extra in self._fields if spot in field.costs]
        return min(ways) if ways else _NO_WAY + TENTHS * min((distance(spot, goal) for goal in self.goals), default=0)


def _granted_ways(box: Sandbox, unit: str) -> Iterator[Ways]:
    for command in box.get(unit, Sheet).commands:
        is_own = not (command.trigger or command.is_hostile) and (command.reach is None or command.reach[0] == 0)
        if is_own and any(isinstance(effect, Afflict) and _opens_ways(effect) for effect in command.effects):
            with box.trial():
                box.begin_turn(unit)
                if is_at_hand(box, unit, command):
                    apply_effects(box, unit, command, Aim(box.spot(unit), unit), [unit], 1)
                ways = ways_of(box, unit)
            yield ways


def _opens_ways(effect: Afflict) -> bool:
    return any(change.trait in _WAYS and change.amount > 0 for change in effect.ailment.changes)
