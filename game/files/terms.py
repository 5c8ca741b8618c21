"""A scenario's `[[goal]]` and `[[side]]` tables: what the sides fight for, and with whom."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.board.space import Spot
from game.engine.components import Side
from game.engine.goals import Goal, GoalKind
from game.engine.places import surfaces_at
from game.engine.problems import hint
from game.engine.reading.tables import Table, tidy
from game.engine.refusals import Refusal
from game.files.muster import read_place
from game.files.tiled import GameMap, MapArea

PLAYERS = ("human", "easy", "normal", "hard", "random")
"""The seats of `game.play`, which lies above this package. A test keeps the two lists alike."""
HOLD_ROUNDS = 3
ANY = "any"
_GROUND = ("area", "at", "name")
_TAKES = {
    GoalKind.DEFEAT: (),
    GoalKind.HOLD: (*_GROUND, "rounds"),
    GoalKind.REACH: (*_GROUND, "unit"),
    GoalKind.KILL: ("unit",),
    GoalKind.PROTECT: ("unit",),
    GoalKind.SURVIVE: ("rounds",),
}
_PARTICULARS = (*_GROUND, "unit", "rounds")


class Cast(NamedTuple):
    """Who a goal may name. `owners` gives each unit's side."""

    sides: tuple[Side, ...]
    owners: Mapping[str, str]

    def are_friends(self, one: str, other: str) -> bool:
        return one == other or any(side.name == one and other in side.allies for side in self.sides)


def read_sides(
    entries: Sequence[Table], names: Sequence[str], homes: Mapping[str, str]
) -> tuple[tuple[Side, ...], dict[str, str]]:
    """The sides, each with all its allies whoever named them, and the player of each that has one."""
    known = {tidy(name): name for name in names}
    pairs: set[frozenset[str]] = set()
    players: dict[str, str] = {}
    for entry in entries:
        entry.allow_only(("name", "allies", "player"), "a side", homes)
        entry.require({"name": '"red"'}, "this side")
        name, listed = entry.text("name"), entry.raw("allies")
        allies = [str(ally) for ally in (listed if isinstance(listed, list) else [listed]) if ally is not None]
        for key, typed in (("name", name), *(("allies", ally) for ally in allies)):
            if typed is not None and tidy(typed) not in known:
                entry.error(key, f"no unit is on a side '{typed[:60]}'; {hint(typed, names)}")
        player = entry.choice("player", PLAYERS)
        if side := known.get(tidy(name or "")):
            pairs |= {frozenset((side, known.get(tidy(ally), side))) for ally in allies}
            players |= {side: player} if player else {}
    sides = tuple(Side(name, tuple(o for o in names if o != name and {name, o} in pairs)) for name in names)
    if len(sides) > 1 and all(len(side.allies) == len(sides) - 1 for side in sides):
        entries[-1].error("allies", "every side is allied with every other, so none has an enemy; remove an ally")
    return sides, players


def _kind_of(objective: MapArea) -> GoalKind | None:
    implied = GoalKind.HOLD if objective.properties.get("rounds") else GoalKind.REACH
    written = tidy(objective.properties.get("goal", "").removesuffix(".")) or implied
    return next((kind for kind in GoalKind if kind == written), None)


def has_ground(objective: MapArea) -> bool:
    """Whether its goal is about the ground that it covers."""
    return (kind := _kind_of(objective)) is not None and "area" in _TAKES[kind]


def absentee(objective: MapArea, cast: Cast) -> str | None:
    """Whom it names that is not in the battle, and the mend."""
    side, unit = (objective.properties.get(key, "") for key in ("side", "unit"))
    sides, kind = [ANY, *(each.name for each in cast.sides)], _kind_of(objective)
    if side and tidy(side) not in map(tidy, sides):
        return f"no side '{side[:60]}' plays; {hint(side, sides)}"
    if unit and kind and "unit" in _TAKES[kind] and tidy(unit) not in map(tidy, cast.owners):
        return f"no unit '{unit[:60]}' plays; to keep it, play the map with its own units"
    return None


class GoalReader:
    def __init__(self, game_map: GameMap | None, cast: Cast, round_limit: int | None, homes: Mapping[str, str]) -> None:
        """With no map, as when it is broken, or no sides, as on a map with no units, the rest is still checked."""
        self._map, self._cast, self._round_limit, self._homes = game_map, cast, round_limit, homes

    def from_table(self, entry: Table) -> Goal | None:
        entry.allow_only(("kind", "side", *_PARTICULARS), "a goal", self._homes)
        entry.require({"kind": '"hold"'}, "this goal")
        kind = entry.choice("kind", GoalKind)
        if kind is None:
            return None
        for key in _PARTICULARS:
            if key in entry and key not in _TAKES[GoalKind(kind)]:
                entry.error(key, f"a {kind} goal takes no '{key}'; remove it")
        spots, name = self._ground(entry) if "area" in _TAKES[GoalKind(kind)] else ((), "")
        return self._goal(entry, GoalKind(kind), spots, entry.text("name") or name)

    def from_objective(self, entry: Table, area: MapArea) -> Goal | None:
        """`entry` holds the object's properties."""
        kind = entry.choice("goal", GoalKind) if "goal" in entry else _kind_of(area)
        if kind is None:
            return None
        spots = self._spots_of(entry, [area]) if "area" in _TAKES[GoalKind(kind)] else ()
        return self._goal(entry, GoalKind(kind), spots, area.name)

    def _goal(self, entry: Table, kind: GoalKind, spots: tuple[Spot, ...], name: str) -> Goal:
        side = self._side(entry)
        unit = self._unit(entry, kind, side) if "unit" in _TAKES[kind] else None
        rounds = self._rounds(entry, kind) if "rounds" in _TAKES[kind] else 1
        if unit and side is None and kind is not GoalKind.KILL:
            side = self._cast.owners.get(unit)
        return Goal(kind, side, spots, unit, rounds, name if spots else "")

    def _side(self, entry: Table) -> str | None:
        names = [side.name for side in self._cast.sides]
        side = entry.choice("side", [ANY, *names]) if names else None
        return side if side in names else None

    def _unit(self, entry: Table, kind: GoalKind, side: str | None) -> str | None:
        if kind is not GoalKind.REACH:
            entry.require({"unit": '"a"'}, f"this {kind} goal")
        unit = entry.choice("unit", self._cast.owners) if self._cast.sides else None
        if unit and side and self._cast.are_friends(side, self._cast.owners[unit]) == (kind is GoalKind.KILL):
            relation, wanted = ("fights for", "an enemy") if kind is GoalKind.KILL else ("is an enemy of", "a friend")
            entry.error("unit", f"{unit} {relation} {side}; a {kind} goal names {wanted} of its side")
        return unit

    def _rounds(self, entry: Table, kind: GoalKind) -> int:
        if kind is GoalKind.SURVIVE:
            entry.require({"rounds": "8"}, "this survive goal")
        rounds = entry.count("rounds") or HOLD_ROUNDS
        if self._round_limit and rounds > self._round_limit:
            entry.error("rounds", f"it takes {rounds} rounds, but round_limit is {self._round_limit}; change either")
        return rounds

    def _ground(self, entry: Table) -> tuple[tuple[Spot, ...], str]:
        """The spots of a hold or reach goal, and the map's name for them."""
        if ("area" in entry) == ("at" in entry):
            mend = 'give either area = "NAME", for an area of the map, or at = [[X, Y], [X, Y]]'
            entry.error("at", f"this goal needs one place; {mend}")
        elif self._map and "at" in entry:
            return self._listed(entry, self._map), ""
        elif self._map and (name := entry.choice("area", [area.name for area in self._map.areas if area.name])):
            return self._spots_of(entry, [area for area in self._map.areas if tidy(area.name) == tidy(name)]), name
        return (), ""

    def _spots_of(self, entry: Table, areas: Sequence[MapArea]) -> tuple[Spot, ...]:
        assert self._map is not None
        spots = tuple(dict.fromkeys(spot for area in areas for spot in self._map.spots(area)))
        if not spots:
            entry.error("area", "there is nothing to stand on in this area; move it, or change its level")
        return spots

    def _listed(self, entry: Table, game_map: GameMap) -> tuple[Spot, ...]:
        at = entry.raw("at")
        several = isinstance(at, list) and at and isinstance(at[0], list | str)
        spots = []
        for tile in at if several and isinstance(at, list) else [at]:
            if place := read_place(entry, tile):
                surfaces = surfaces_at(game_map.board, place)
                if isinstance(surfaces, Refusal):
                    entry.error("at", surfaces.text)
                else:
                    spots.append(surfaces[-1])
        return tuple(dict.fromkeys(spots))
