"""The battle as its steps hold it: everything a view can read, and the ways to change it."""

import itertools
from typing import TYPE_CHECKING, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.board.blocks import Board, Edit
from game.board.space import Direction, Spot
from game.engine.components import (
    AsksReactions,
    Component,
    Facing,
    Hidden,
    Identity,
    Out,
    Outcome,
    Position,
    Sighting,
    Sightings,
    TerrainEdits,
)
from game.engine.dice import Dice, Labelled
from game.engine.events import Ended, Entry, Event, Joined, Stepped, TerrainChanged, Turned, WentOut
from game.engine.setup import Profile, Recruit, Setup
from game.engine.steps import Step, Steps
from game.engine.view import View
from game.engine.world import BATTLE

if TYPE_CHECKING:
    from game.engine.ruleset import Ruleset

C = TypeVar("C", bound=Component, covariant=True)
S = TypeVar("S", bound=Step, covariant=True)


class Snapshot(Struct, Generic[C, S], frozen=True):
    """All that changes in a battle. It is generic so that a save can name the types that its ruleset allows."""

    entities: tuple[tuple[str, tuple[C, ...]], ...]
    stack: tuple[S, ...]
    dice: Dice
    orders_given: int = 0


AnySnapshot = Snapshot[Component, Step]


def components_of(recruit: Recruit) -> tuple[Component, ...]:
    return (
        Identity(recruit.profile.name, recruit.side, recruit.side),
        Position(recruit.spot, recruit.profile.size_facing(recruit.facing)),
        Facing(recruit.facing or Direction.SOUTH),
        *([AsksReactions()] if recruit.asks_reactions else []),
        *recruit.profile.components,
    )


class State(View):
    def __init__(self, rules: "Ruleset", setup: Setup, base: Board, snapshot: AnySnapshot) -> None:
        super().__init__(rules, setup, base, snapshot.entities, snapshot.stack)
        self.dice = snapshot.dice
        self.orders_given = snapshot.orders_given
        self.news: list[Entry[Event]] = []
        """What has happened since the battle last collected it."""

    def snapshot(self) -> AnySnapshot:
        return Snapshot(self._world.snapshot(), tuple(self._stack), self.dice, self.orders_given)

    def restore(self, snapshot: AnySnapshot) -> None:
        self._world.restore(snapshot.entities)
        self._stack = list(snapshot.stack)
        self.dice, self.orders_given = snapshot.dice, snapshot.orders_given

    def sees(self, side: str, unit: str) -> bool:
        """A side always sees the units that it or an ally controls; the ruleset says which others."""
        if self.has(unit, Hidden):
            return False
        return not self.are_hostile(side, self.controller(unit)) or self.rules.sees(self, side, unit)

    def unseen_by(self, side: str) -> list[str]:
        return [unit for unit in self._world.units() if not self.sees(side, unit)]

    def note_sighting(self, unit: str, look: str) -> None:
        """Have each enemy side that sees a unit remember where, for its marker once it is hidden."""
        known = {seen.side: seen for seen in (self.find(unit, Sightings) or Sightings(())).by_side}
        for side in (side.name for side in self.sides if self.are_hostile(side.name, self.controller(unit))):
            if self.sees(side, unit):
                position = self.get(unit, Position)
                known[side] = Sighting(side, position.spot, self.get(unit, Facing).way, look, position.size)
        self.put(unit, Sightings(tuple(known.values())))

    def as_known_to(self, side: str, dice: Dice) -> AnySnapshot:
        """The one filter between the battle and a side.

        An unseen unit stays as a placeholder, so that ids keep their order and the side does not think it has won.
        """
        unseen = set(self.unseen_by(side))

        def placeholder(unit: str) -> tuple[Component, ...]:
            owner = self.get(unit, Identity).owner
            sightings = (self.find(unit, Sightings) or Sightings(())).by_side
            return Identity("", owner, owner), Hidden(next((seen for seen in sightings if seen.side == side), None))

        # A unit's sightings would tell its owner whether the enemy has seen it.
        entities = tuple(
            (unit, placeholder(unit) if unit in unseen else tuple(c for c in own if not isinstance(c, Sightings)))
            for unit, own in self._world.snapshot()
        )
        return Snapshot(entities, tuple(step for step in self._stack if unseen.isdisjoint(step.units())), dice)

    def push(self, steps: Steps) -> None:
        self._stack.extend(reversed(steps))

    def pop(self) -> Step | None:
        return self._stack.pop() if self._stack else None

    def put(self, unit: str, component: Component) -> None:
        self._world.put(unit, component)

    def drop(self, unit: str, kind: type[Component]) -> None:
        self._world.drop(unit, kind)

    def share(self, component: Component) -> None:
        """Put a component that belongs to the whole battle."""
        self._world.put(BATTLE, component)

    def roll(self, sides: int, why: str, unit: str | None = None, die: Labelled | None = None) -> int:
        """With typed dice, the player of `unit` is asked for it, or else the player of the step's unit."""
        value, self.dice = self.dice.roll(sides, why, unit, die)
        return value

    def emit(self, event: Event, *named: str) -> None:
        """A side learns of it only if it sees the event's unit, and each other unit that is `named` in it."""
        units = (event.unit, *named) if event.unit is not None else named
        seen_by = tuple(side.name for side in self.sides if all(self.sees(side.name, unit) for unit in units))
        clock = self.clock
        self.news.append(Entry(clock.round, clock.second, seen_by, event))

    def step_to(self, unit: str, spot: Spot) -> None:
        position = self.get(unit, Position)
        self.put(unit, replace(position, spot=spot))
        self.emit(Stepped(unit, position.spot, spot))

    def turn(self, unit: str, way: Direction, cause: str = "") -> None:
        """Face a unit. The turn is logged only if it has a cause."""
        before = self.get(unit, Facing).way
        if way != before:
            self.put(unit, Facing(way))
            self.emit(Turned(unit, before, way, cause))

    def take_out(self, unit: str, cause: str) -> None:
        self.emit(WentOut(unit, cause))
        self.put(unit, Out())

    def revive(self, unit: str) -> None:
        self.drop(unit, Out)
        self.emit(Joined(unit, self.spot(unit), revived=True))

    def spawn(self, summoner: str, profile: Profile, spot: Spot) -> str:
        """Add a unit to its summoner's side, and return its id: `SUMMONER-N`."""
        taken = {unit.casefold() for unit in self._world.units()}  # orders name units in any letter case
        unit = next(name for n in itertools.count(1) if (name := f"{summoner}-{n}").casefold() not in taken)
        recruit = Recruit(unit, self.controller(summoner), profile, spot)
        self._world.create(unit, components_of(recruit))
        self.put(unit, self.get(summoner, Facing))
        self.emit(Joined(unit, spot, revived=False))
        return unit

    def edit_terrain(self, edit: Edit) -> None:
        self.share(TerrainEdits((*self.get(BATTLE, TerrainEdits).edits, edit)))
        self.emit(TerrainChanged(None, edit))

    def end(self, outcome: Outcome) -> None:
        self.share(outcome)
        self._stack.clear()
        self.emit(Ended(None, outcome.winner, outcome.why))
