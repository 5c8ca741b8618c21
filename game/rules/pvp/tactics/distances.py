"""How far it is to walk from anywhere to a set of spots."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import islice

from msgspec.structs import replace

from game.board.blocks import Board
from game.board.paths import Links, flood
from game.board.space import Spot, distance
from game.rules.pvp.aiming import Aim
from game.rules.pvp.fitness import mobility_of
from game.rules.pvp.model import TENTHS, Afflict, Mobility, Sheet, Trait
from game.rules.pvp.routes import Ways
from game.rules.pvp.steps.effects import apply_effects
from game.rules.pvp.tactics.arms import is_at_hand
from game.rules.pvp.tactics.sandbox import Sandbox

_MOST_SPOTS = 8000  # beyond these, a great map is crossed as the crow flies
_SPOTS_A_PAUSE = 4
_GRANT = 3 * TENTHS  # the bother of a way that needs a command first
_NO_WAY = 50 * TENTHS
_WAYS = (Trait.CLIMB_MAX, Trait.JUMP_MAX, Trait.HOVER, Trait.THRUSTERS, Trait.WALL_CLIMB)


@lru_cache(maxsize=32)
def _links_into(board: Board, mobility: Mobility) -> Links:
    ways = Ways(board, mobility)
    return cache(lambda spot: [(start, cost) for start, cost in ways.into(spot) if cost <= mobility.mp_max])


class _Field:
    """A flood back from the goals that goes only as far as it has been asked to."""

    def __init__(self, board: Board, mobility: Mobility, goals: tuple[Spot, ...]) -> None:
        self.costs: dict[Spot, int] = {}
        self._flood = islice(flood(goals, _links_into(board, mobility)), _MOST_SPOTS)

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
        extras = dict.fromkeys(_granted_gaits(box, unit), _GRANT) | {_gait(box, unit): 0}
        self._fields = [(_field(box.board, gait, self.goals), extra) for gait, extra in extras.items()]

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


def _gait(box: Sandbox, unit: str) -> Mobility:
    """How a unit gets about, with only the most MP that one step could take: so a boost begins no flood again."""
    now = mobility_of(box, unit)
    return replace(now, mp=0, mp_max=max(now.mp, now.mp_max))


def _granted_gaits(box: Sandbox, unit: str) -> Iterator[Mobility]:
    for command in box.get(unit, Sheet).commands:
        is_own = not (command.trigger or command.is_hostile) and (command.reach is None or command.reach[0] == 0)
        if is_own and any(isinstance(effect, Afflict) and _opens_ways(effect) for effect in command.effects):
            with box.trial():
                box.begin_turn(unit)
                if is_at_hand(box, unit, command):
                    apply_effects(box, unit, command, Aim(box.spot(unit), unit), [unit], 1)
                gait = _gait(box, unit)
            yield gait


def _opens_ways(effect: Afflict) -> bool:
    return any(change.trait in _WAYS and change.amount > 0 for change in effect.ailment.changes)
