"""The battle as its steps hold it: everything a view can read, and the ways to change it."""

import itertools
from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.board.blocks import Board, Edit
from game.board.sight import spots_facing
from game.board.space import Direction, Spot
from game.engine.components import (
    AsksReactions,
    Chart,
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
    Sides,
    Sighting,
    Sightings,
    TerrainEdits,
)
from game.engine.dice import Dice, Labelled
from game.engine.events import (
    BodyGone,
    Ended,
    Entry,
    Event,
    FoundFallen,
    Joined,
    Stepped,
    TerrainChanged,
    Turned,
    WentOut,
)
from game.engine.goals import progress
from game.engine.index import Index, reads
from game.engine.setup import Profile, Recruit, Setup
from game.engine.steps import Procedure, Step, Steps
from game.engine.view import View
from game.engine.world import BATTLE, World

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


class Kept(NamedTuple):
    """What a side's view goes without."""

    units: Set[str]
    facts: Set[Fact]
    veiled: Mapping[str, Component]
    """Components, each as the side may know it."""


_NOTHING = Kept(frozenset(), frozenset(), {})


def components_of(recruit: Recruit) -> tuple[Component, ...]:
    return (
        Identity(recruit.profile.name, recruit.side, recruit.side),
        Position(recruit.spot, recruit.profile.size_facing(recruit.facing)),
        Facing(recruit.facing or Direction.SOUTH),
        *([AsksReactions()] if recruit.asks_reactions else []),
        *recruit.profile.components,
    )


class State(View):
    _store: ClassVar[type[Index]] = World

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

    def kept_from(self, side: str) -> Kept:
        return _NOTHING if self.is_open() else self._kept_from(side)

    @reads()
    def _kept_from(self, side: str) -> Kept:
        unseen = frozenset([unit for unit in self._held if unit != BATTLE and not self.sees(side, unit)])
        return Kept(unseen, self.unknown_to(side), self.rules.veil(self, side))

    def witnesses(self, *units: str) -> tuple[str, ...]:
        """The sides that see all of these units."""
        sides = self._side_names()
        for unit in () if self.is_open() else units:
            sides = tuple([side for side in sides if self.sees(side, unit)])
        return sides

    @reads(Sides)
    def _side_names(self) -> tuple[str, ...]:
        return tuple(side.name for side in self.sides)

    def watchers(self, spots: Collection[Spot]) -> tuple[str, ...]:
        """The sides that have any of these spots in sight."""
        return tuple(side.name for side in self.sides if any(map(self.rules.watch(self, side.name), spots)))

    def keep_secret(self, fact: Fact, spots: Sequence[Spot], known_to: Collection[str]) -> None:
        """Every other side with a player goes without the fact, until it has one of these spots in sight."""
        kept_from = tuple(side.name for side in self.sides if side.seated and side.name not in known_to)
        others = tuple(secret for secret in self.secrets if secret.fact != fact)
        held = (*others, Secret(fact, tuple(spots), kept_from)) if kept_from else others
        if held != self.secrets:
            self.share(Secrets(held))

    def learn_by_sight(self) -> None:
        """Each side learns what has happened on the ground that it now watches."""
        watch_of = {side: self.rules.watch(self, side) for secret in self.secrets for side in secret.kept_from}
        for secret in self.secrets:
            if finders := tuple(side for side in secret.kept_from if any(map(watch_of[side], secret.spots))):
                informed = (side.name for side in self.sides if side.name not in secret.kept_from)
                self.keep_secret(secret.fact, secret.spots, (*informed, *finders))
                if secret.fact == Fact.fall_of(unit := str(secret.fact.key)):
                    self.tell(FoundFallen(unit, self.spot(unit)), finders)

    def note_sighting(self, unit: str, look: str) -> None:
        """Have each enemy side that sees a unit remember where, for its marker once it is hidden."""
        hostile, before = self._hostile_to(self.controller(unit)), self.find(unit, Sightings)
        watching = [side for side in self._side_names() if side in hostile and self.sees(side, unit)]
        if before and not watching:
            return
        known = {seen.side: seen for seen in before.by_side} if before else {}
        position, way = self.get(unit, Position), self.get(unit, Facing).way
        for side in watching:
            known[side] = Sighting(side, position.spot, way, look, position.size)
        self.put(unit, Sightings(tuple(known.values())))

    def as_known_to(self, side: str, dice: Dice) -> AnySnapshot:
        """The one filter between the battle and a side.

        An unseen unit stays as a placeholder, so that ids keep their order and the side does not think it has won.
        """
        unseen, unknown, veiled = self.kept_from(side)

        def placeholder(unit: str) -> tuple[Component, ...]:
            owner = self.get(unit, Identity).owner
            sightings = () if owner in progress(self).lost else (self.find(unit, Sightings) or Sightings(())).by_side
            return Identity("", owner, owner), Hidden(next((seen for seen in sightings if seen.side == side), None))

        def known(unit: str) -> tuple[Component, ...]:
            own = self._held[unit].copy()
            for kind in (Sightings, Secrets):  # they would tell what the enemy has seen
                own.pop(kind, None)
            if unknown and unit == BATTLE:
                own |= {kind: chart.without(unknown) for kind, chart in own.items() if isinstance(chart, Chart)}
            if unit in veiled:
                own[type(veiled[unit])] = veiled[unit]
            return tuple(own.values())

        entities = tuple([(unit, placeholder(unit) if unit in unseen else known(unit)) for unit in self._held])
        return Snapshot(entities, tuple(step for step in self._stack if unseen.isdisjoint(step.units())), dice)

    def push(self, steps: Steps) -> None:
        self._stack += steps[::-1]

    def pop_procedure(self) -> Procedure | None:
        """The next step, unless it is a decision or there is none."""
        if self._stack and isinstance(step := self._stack[-1], Procedure):
            self._stack.pop()
            return step
        return None

    def pop(self) -> Step | None:
        return self._stack.pop() if self._stack else None

    def put(self, unit: str, component: Component) -> None:
        if self._held[unit].get(type(component)) != component:  # or answers would be forgotten for nothing
            self._world.put(unit, component)

    def drop(self, unit: str, kind: type[Component]) -> None:
        if kind in self._held[unit]:
            self._world.drop(unit, kind)

    def share(self, component: Component) -> None:
        """Put a component that belongs to the whole battle."""
        self.put(BATTLE, component)

    def roll(self, sides: int, why: str, unit: str | None = None, die: Labelled | None = None) -> int:
        """With typed dice, the player of `unit` is asked for it, or else the player of the step's unit."""
        value, self.dice = self.dice.roll(sides, why, unit, die)
        return value

    @contextmanager
    def behind_the_screen(self) -> Iterator[None]:
        """No player is asked for the dice rolled inside, where the asking would give something away."""
        typed, self.dice = self.dice.typed, replace(self.dice, typed=False)
        try:
            yield
        finally:
            self.dice = replace(self.dice, typed=typed)

    def emit(self, event: Event, *named: str) -> None:
        """A side learns of it only if it sees the event's unit, and each other unit that is `named` in it."""
        self.tell(event, self.witnesses(*named) if event.unit is None else self.witnesses(event.unit, *named))

    def tell(self, event: Event, sides: tuple[str, ...]) -> None:
        clock = self.clock
        self.news.append(Entry(clock.round, clock.second, sides, event))

    def step_to(self, unit: str, spot: Spot) -> None:
        position = self.get(unit, Position)
        self.put(unit, Position(spot, position.size))
        self.emit(Stepped(unit, position.spot, spot))

    def turn(self, unit: str, way: Direction, cause: str = "") -> None:
        """Face a unit. The turn is logged only if it has a cause."""
        before = self.get(unit, Facing).way
        if way != before:
            self.put(unit, Facing(way))
            self.emit(Turned(unit, before, way, cause))

    def take_out(self, unit: str, cause: str) -> None:
        witnesses = self.witnesses(unit)
        self.tell(WentOut(unit, cause), witnesses)
        self.put(unit, Out())
        self.keep_secret(Fact.fall_of(unit), self.footprint(unit), witnesses)

    def revive(self, unit: str) -> None:
        """A body that a side has found stays in its sight, so that side at least sees it go."""
        finders = self.witnesses(unit)
        self.drop(unit, Out)
        self.keep_secret(Fact.fall_of(unit), (), [side.name for side in self.sides])
        self.emit(Joined(unit, self.spot(unit), revived=True))
        if others := tuple(side for side in finders if not self.sees(side, unit)):
            self.tell(BodyGone(None, unit), others)

    def spawn(self, summoner: str, profile: Profile, spot: Spot) -> str:
        """Add a unit to its summoner's side, and return its id: `SUMMONER-N`."""
        taken = {unit.casefold() for unit in self._held}  # orders name units in any letter case
        unit = next(name for n in itertools.count(1) if (name := f"{summoner}-{n}").casefold() not in taken)
        recruit = Recruit(unit, self.controller(summoner), profile, spot)
        self._world.create(unit, components_of(recruit))
        self.put(unit, self.get(summoner, Facing))
        self.emit(Joined(unit, spot, revived=False))
        return unit

    def edit_terrain(self, edit: Edit) -> None:
        edits = TerrainEdits((*self.get(BATTLE, TerrainEdits).edits, edit))
        self.share(edits)
        spots = spots_facing(self.board, Spot(edit.x, edit.y, edit.block.top))
        watchers = self.watchers(spots)
        self.keep_secret(edits.latest, spots, watchers)
        self.tell(TerrainChanged(None, edit), watchers)

    def end(self, outcome: Outcome) -> None:
        self.share(outcome)
        self._stack.clear()
        self.emit(Ended(None, outcome.winner, outcome.why))
