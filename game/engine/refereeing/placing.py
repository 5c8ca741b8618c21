"""Where a referee may put a unit: on ground that bears it, and on nobody else."""

from dataclasses import dataclass

from game.board.blocks import MAX_LEVELS
from game.board.space import LEVEL, Direction, Spot
from game.board.squares import Size, ring_around, standings
from game.engine.components import Facing, Out, Position
from game.engine.mechanics.crowds import crowded
from game.engine.places import Place, surfaces_at
from game.engine.refereeing.fields import Choice, Field
from game.engine.refusals import OrderError, Refusal
from game.engine.state import State
from game.engine.view import View
from game.engine.words import Words

_FARTHEST = 30  # squares to look for room


def footing(view: View, unit: str, place: Place, size: Size) -> Spot | Refusal:
    """With no height, the highest surface that is free. A fallen unit takes no room, and needs none."""
    spots = _bearing(view, unit, place, size)
    if isinstance(spots, Refusal):
        return spots
    if view.has(unit, Out):
        return spots[-1]
    if free := [spot for spot in spots if not _in_the_way(view, unit, spot, size)]:
        return free[-1]
    other = _in_the_way(view, unit, spots[-1], size)
    return Refusal("occupied", f"{other} is in the way of {unit} at {place}; pick another tile, or move {other} first")


def room_near(view: View, unit: str) -> Spot | None:
    """Where a fallen unit can stand up: where it lies, or else as near as there is room."""
    here, size = view.spot(unit), view.get(unit, Position).size
    taken = crowded(view, size, (other for other in view.standing() if other != unit))
    for far in range(_FARTHEST):
        ring = (spot for cell in ring_around(here, (1, 1), far) for spot in standings(view.board, cell, size))
        if free := [spot for spot in ring if spot not in taken]:
            return min(free, key=lambda spot: (abs(spot.h - here.h), abs(spot.x - here.x) + abs(spot.y - here.y)))
    return None


def _bearing(view: View, unit: str, place: Place, size: Size) -> list[Spot] | Refusal:
    board, (x, y, h) = view.board, place
    if board.bounds.holds(x, y) and not board.column(x, y) and view.rules.card(view, unit).floats:
        if not 0 <= (h or 0) <= MAX_LEVELS * LEVEL:
            return Refusal("no-surface", f"{unit} cannot hover at {place}; give a height from 0 to {MAX_LEVELS}")
        return [Spot(x, y, view.spot(unit).h if h is None else h)]
    if size == (1, 1) or not board.bounds.holds(x, y):
        return surfaces_at(board, place)
    mend = "give its north-west corner, on ground with room for all of it"
    cramped = Refusal("no-room", f"{unit} covers {size[0]} x {size[1]} squares, and does not fit at {place}; {mend}")
    return [spot for spot in standings(board, (x, y), size) if place.matches(spot)] or cramped


def _in_the_way(view: View, unit: str, spot: Spot, size: Size) -> str | None:
    return next((other for other in view.standing() if other != unit and spot in crowded(view, size, [other])), None)


@dataclass(frozen=True, kw_only=True)
class Whereabouts(Field):
    view: View
    unit: str

    @property
    def value(self) -> str:
        return str(self.view.spot(self.unit))

    def read(self, typed: str) -> str:
        found = footing(self.view, self.unit, _place(typed), self.view.get(self.unit, Position).size)
        if isinstance(found, Refusal):
            raise OrderError(found)
        return str(found)

    def write(self, state: State, value: str) -> None:
        x, y, h = _place(value)
        state.put(self.unit, Position(Spot(x, y, h or 0), state.get(self.unit, Position).size))


@dataclass(frozen=True, kw_only=True)
class Heading(Choice):
    """A body that lies along its facing needs room to swing round."""

    view: View
    unit: str

    def read(self, typed: str) -> str:
        view, unit, way = self.view, self.unit, Direction(super().read(typed))
        size = view.rules.referee.size_facing(view, unit, way)
        if size != view.get(unit, Position).size and not isinstance(
            footing(view, unit, Place(*view.spot(unit)), size), Spot
        ):
            raise OrderError(Refusal("no-room", f"{unit} has no room to lie facing {way}; move it first"))
        return way.value


def place_fields(view: View, unit: str, group: str) -> list[Field]:
    def turn(state: State, way: str) -> None:
        state.put(unit, Position(state.spot(unit), state.rules.referee.size_facing(state, unit, Direction(way))))
        state.put(unit, Facing(Direction(way)))

    ways, way = [way.value for way in Direction], view.get(unit, Facing).way.value
    return [
        Whereabouts(name="position", group=group, aliases=("at", "place"), view=view, unit=unit),
        Heading(
            name="facing", group=group, aliases=("face",), chosen=way, options=ways, put=turn, view=view, unit=unit
        ),
    ]


def _place(typed: str) -> Place:
    words = Words(typed)
    place = words.place()
    words.finish("set UNIT position X,Y")
    return place
