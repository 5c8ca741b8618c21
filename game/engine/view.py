"""Questions about a battle. Legality, previews, the window and the AI ask them of one side's view."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING, ClassVar

from game.board.blocks import Board, Terrain
from game.board.sight import has_line
from game.board.space import Direction, Spot, distance, footprint, gap, towards
from game.engine.components import (
    AsksReactions,
    Cloak,
    Clock,
    Component,
    Facing,
    Fact,
    Hidden,
    Identity,
    Out,
    Outcome,
    Position,
    Secret,
    Secrets,
    Side,
    Sides,
    Stance,
    StandingOrders,
    TerrainEdits,
)
from game.engine.index import Entities, Index, reads
from game.engine.setup import Setup
from game.engine.steps import Decision, Step
from game.engine.world import BATTLE, C

if TYPE_CHECKING:
    from game.engine.ruleset import Ruleset


class View:
    """A battle that can be read but not changed."""

    _store: ClassVar[type[Index]] = Index

    def __init__(self, rules: "Ruleset", setup: Setup, base: Board, entities: Entities, stack: Iterable[Step]) -> None:
        self.rules = rules
        self.setup = setup
        self.base = base
        """The board before any edit."""
        self._world = self._store(entities)
        self._held, self.answers = self._world.held, self._world.answers
        self._stack = list(stack)

    def supposing(self, changes: Mapping[str, Iterable[Component]]) -> "View":
        """The same battle with some components of some units replaced, to ask how things would then stand."""
        other = View(self.rules, self.setup, self.base, self._world.snapshot(), self._stack)
        for unit, components in changes.items():
            for component in components:
                other._world.put(unit, component)
        return other

    def get(self, unit: str, kind: type[C]) -> C:
        component: C = self._held[unit][kind]
        return component

    def find(self, unit: str, kind: type[C]) -> C | None:
        return self._held[unit].get(kind)

    def has(self, unit: str, kind: type[Component]) -> bool:
        return kind in self._held[unit]

    def each(self, kind: type[C]) -> list[tuple[str, C]]:
        """Every unit with this kind of component, in scenario order."""
        return [(unit, own[kind]) for unit, own in self._held.items() if kind in own]

    def components(self, unit: str) -> tuple[Component, ...]:
        return tuple(self._held[unit].values())

    def each_of(self, unit: str, base: type[C]) -> list[C]:
        """A unit's components that derive from `base`, in a fixed order."""
        own = self._held[unit]
        return [own[kind] for kind in _derived(tuple(own), base)]

    def shared(self, kind: type[C]) -> C | None:
        """A component that belongs to the whole battle."""
        return self._held[BATTLE].get(kind)

    @property
    def board(self) -> Board:
        return self._edited_board() if self._held[BATTLE][TerrainEdits].edits else self.base

    @reads(TerrainEdits)
    def _edited_board(self) -> Board:
        return self.base.edited(self.get(BATTLE, TerrainEdits).edits)

    @property
    def clock(self) -> Clock:
        clock: Clock = self._held[BATTLE][Clock]
        return clock

    @property
    def outcome(self) -> Outcome | None:
        return self.find(BATTLE, Outcome)

    @property
    def secrets(self) -> tuple[Secret, ...]:
        """A side's own view has none, since it holds only what the side has learned."""
        return secrets.held if (secrets := self.shared(Secrets)) else ()

    def unknown_to(self, side: str) -> set[Fact]:
        return {secret.fact for secret in self.secrets if side in secret.kept_from}

    @reads(Secrets, Hidden, Cloak)
    def is_open(self) -> bool:
        """Whether every side knows everything, as in most battles without fog. It saves asking about each unit."""
        return not (self.rules.conceals(self) or self.secrets or self.each(Hidden))

    def sees(self, side: str, unit: str) -> bool:
        """A side always sees the units that it or an ally controls, and the fallen that it knows of."""
        own = self._held[unit]
        if Hidden in own:
            return False
        if own[Identity].controller not in self._hostile_to(side):
            return True
        if Out in own:
            return Fact.fall_of(unit) not in self.unknown_to(side)
        return self.rules.sees(self, side, unit)

    @property
    def decision(self) -> Decision | None:
        """The open question, if the battle goes on and this view knows of it."""
        return self._stack[-1] if self._stack and isinstance(self._stack[-1], Decision) else None

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.get(BATTLE, Sides).sides

    @reads(Sides)
    def side(self, name: str) -> Side:
        return next(side for side in self.sides if side.name == name)

    def are_hostile(self, one: str, other: str) -> bool:
        """Whether two sides fight. An alliance that either has named holds for both."""
        return one != other and other in self._hostile_to(one)

    @reads(Sides)
    def _hostile_to(self, name: str) -> frozenset[str]:
        friends = (name, *self.side(name).allies)
        return frozenset(side.name for side in self.sides if side.name not in friends and name not in side.allies)

    def controller(self, unit: str) -> str:
        identity: Identity = self._held[unit][Identity]
        return identity.controller

    @reads(Sides, Identity)
    def are_enemies(self, unit: str, other: str) -> bool:
        return self.are_hostile(self.controller(unit), self.controller(other))

    def stance(self, unit: str, topic: str) -> Stance:
        """The unit's standing order for a kind of reaction."""
        given = dict(orders.stances) if (orders := self.find(unit, StandingOrders)) else {}
        return given.get(topic, Stance.ASK if self.has(unit, AsksReactions) else Stance.ALWAYS)

    def known_units(self) -> list[str]:
        """The units that this view can place, fallen ones too."""
        return [unit for unit, own in self._held.items() if Position in own]

    def standing(self) -> list[str]:
        return [unit for unit, own in self._held.items() if Position in own and Out not in own]

    def enemies(self, unit: str) -> list[str]:
        hostile, held = self._hostile_to(self.controller(unit)), self._held
        return [other for other in self.standing() if held[other][Identity].controller in hostile]

    def friends_of(self, side: str) -> list[str]:
        """The standing units that a side or an ally controls."""
        hostile, held = self._hostile_to(side), self._held
        return [unit for unit in self.standing() if held[unit][Identity].controller not in hostile]

    def spot(self, unit: str) -> Spot:
        position: Position = self._held[unit][Position]
        return position.spot

    def footprint(self, unit: str) -> tuple[Spot, ...]:
        position: Position = self._held[unit][Position]
        return footprint(position.spot, position.size)

    @reads(Position, Out)
    def occupants(self) -> Mapping[Spot, str]:
        """Who stands where. The fallen take no room."""
        places = [(unit, own[Position]) for unit, own in self._held.items() if Position in own and Out not in own]
        return {spot: unit for unit, position in places for spot in footprint(position.spot, position.size)}

    def has_room(self, spot: Spot, size: tuple[int, int], unit: str | None = None) -> bool:
        """Whether a body of `size` could stand at `spot`, not counting `unit` as in its own way."""
        board, occupants = self.board, self.occupants()
        return all(
            board.terrain(under) is not Terrain.VOID and occupants.get(under, unit) == unit
            for under in footprint(spot, size)
        )

    def distance(self, unit: str, other: str) -> int:
        return gap(self.footprint(unit), self.footprint(other))

    def has_line(self, unit: str, other: str) -> bool:
        """Whether any cell of one unit has a clear line to any cell of the other."""
        return any(has_line(self.board, a, b) for a in self.footprint(unit) for b in self.footprint(other))

    def way_to_nearest_enemy(self, unit: str) -> Direction:
        """The unit's present facing if that serves, or if no enemy is known."""
        current = self.get(unit, Facing).way
        theirs = [spot for enemy in self.enemies(unit) for spot in self.footprint(enemy)]
        nearest = min(product(self.footprint(unit), theirs), key=lambda pair: distance(*pair), default=None)
        return current if nearest is None else towards(*nearest, current)


@lru_cache(maxsize=1024)
def _derived(kinds: tuple[type[Component], ...], base: type[Component]) -> list[type[Component]]:
    return sorted((kind for kind in kinds if issubclass(kind, base)), key=lambda kind: kind.__name__)
