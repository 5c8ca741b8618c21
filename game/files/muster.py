"""Turns the units that a scenario or map lists into recruits standing on the board."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.board.blocks import MAX_LEVELS, Board, Terrain
from game.board.space import LEVEL, Direction, Spot, footprint, levels
from game.engine.markup import plain
from game.engine.places import Place, surfaces_at
from game.engine.problems import InputError, hint
from game.engine.reading.tables import Table
from game.engine.refusals import OrderError, Refusal
from game.engine.ruleset import Ruleset
from game.engine.setup import MAX_UNITS, Profile, Recruit
from game.engine.words import Words
from game.files.sheets import STOCK, find_sheet, read_sheet, sheets_in, shipped_units

_REQUIRED = {"id": '"a"', "side": '"red"', "sheet": '"soldier"', "at": "[1, 1]"}
_KEYS = (*_REQUIRED, "facing", "reactions")


class Muster:
    def __init__(self, rules: Ruleset, board: Board | None, homes: Mapping[str, str]) -> None:
        """With no board, as when the map is broken, everything but the places is still checked."""
        self._rules, self._board, self._homes = rules, board, homes
        self._profiles: dict[Path, Profile | None] = {}
        self._sides: dict[str, str] = {}
        self.owners: dict[str, str] = {}
        """The side of each unit, even one that has some other fault, so that a goal which names it adds no error."""
        self.entries: dict[str, Table] = {}
        """Where each unit is written."""
        self._ids: set[str] = set()
        self._taken: dict[Spot, str] = {}

    @property
    def sides(self) -> list[str]:
        """In the order first named, and as first spelled."""
        return list(self._sides.values())

    def enlist(self, entries: Sequence[Table]) -> list[Recruit]:
        if len(entries) > MAX_UNITS:
            entries[MAX_UNITS].error("", f"a battle holds at most {MAX_UNITS} units; remove some")
            return []
        return [recruit for entry in entries if (recruit := self._recruit(entry))]

    def _recruit(self, entry: Table) -> Recruit | None:
        entry.allow_only(_KEYS, "a unit", self._homes)
        entry.require(_REQUIRED, "this unit")
        unit, side, profile = self._id(entry), entry.text("side"), self._profile(entry)
        side = side and self._sides.setdefault(side.casefold(), side)
        facing = Direction(way) if (way := entry.choice("facing", Direction)) else None
        spot = self._spot(entry, unit or "another unit", profile, facing)
        if unit and side:
            self.owners[unit], self.entries[unit] = side, entry
        asks = entry.choice("reactions", ("ask", "standing")) == "ask"
        if unit and side and profile and spot:
            return Recruit(unit, side, profile, spot, facing, asks)
        return None

    def _id(self, entry: Table) -> str | None:
        unit = " ".join(plain(entry.text("id") or "").split())
        spoken = " ".join(re.findall(r"\w+|\S", unit.casefold()))
        if "id" in entry and (not re.match(r"\w", unit) or re.search(r"[:#,]", unit) or len(unit) > 40):
            mend = "start it with a letter or digit, keep it to 40 characters, and leave out ':', '#' and ','"
            entry.error("id", f"orders could not name a unit '{unit[:60]}'; {mend}")
        elif unit and spoken in self._ids:
            entry.error("id", f"two units are called '{unit}'; rename one")
        self._ids.add(spoken)
        return unit or None

    def _profile(self, entry: Table) -> Profile | None:
        name, folder = entry.text("sheet"), Path(entry.file).parent
        if name is None:
            return None
        path = find_sheet(name, folder, self._rules)
        if path is None:
            known = [STOCK, *(path.stem for path in shipped_units(self._rules))]
            known += [path.name for path in sheets_in(folder, self._rules)]
            entry.error("sheet", f"there is no sheet '{name[:80]}' beside this file or shipped; {hint(name, known)}")
            return None
        if path not in self._profiles:
            try:
                profile, problems, _ = read_sheet(path, self._rules)
            except InputError as error:
                profile, problems = None, error.problems
            self._profiles[path] = profile
            entry.problems.extend(problems)
        return self._profiles[path]

    def _spot(self, entry: Table, unit: str, profile: Profile | None, facing: Direction | None) -> Spot | None:
        board = self._board
        if "at" not in entry or board is None or (place := read_place(entry, entry.raw("at"))) is None:
            return None
        floats = profile is not None and profile.floats
        surfaces = surfaces_at(board, place)
        if floats and board.bounds.holds(place.x, place.y) and not board.column(place.x, place.y):
            surfaces = [Spot(place.x, place.y, place.h or 0)]
            if not 0 <= surfaces[0].h <= MAX_LEVELS * LEVEL:
                entry.error("at", f"{unit} cannot hover at {place}; give a height from 0 to {MAX_LEVELS}")
        if isinstance(surfaces, Refusal):
            entry.error("at", _adrift(board, unit, place, is_typed=entry.line("at") is not None))
            return None
        body = footprint(surfaces[-1], profile.size_facing(facing) if profile else (1, 1))
        if bad := next((spot for spot in body if not bears(board, spot, floats)), None):
            mend = "move it to level ground with room for all of it"
            entry.error("at", f"{unit} covers {len(body)} cells, and at {bad} it is {_plight(board, bad)}; {mend}")
            return None
        if shared := next((spot for spot in body if spot in self._taken), None):
            other = self._taken[shared]
            entry.error("at", f"two units are in one place: {other} already stands at {shared}; move {unit} or {other}")
        self._taken = dict.fromkeys(body, unit) | self._taken
        return surfaces[-1]


def _plight(board: Board, spot: Spot) -> str:
    """Where a unit is that has nothing to stand on."""
    if not board.bounds.holds(*spot.cell):
        return "off the map"
    if not board.column(*spot.cell):
        return "over void"
    return "in mid-air" if board.is_clear(*spot.cell, spot.h, spot.h + LEVEL) else "inside a wall"


def _adrift(board: Board, unit: str, place: Place, is_typed: bool) -> str:
    """What is wrong with a place that has no surface. A scenario types its places, and a map has objects in them."""
    (x, y, h), (left, top, width, height) = place, board.bounds
    start = f"{unit} is {_plight(board, Spot(x, y, h or 0))}" + f" at {place}" * is_typed
    if not board.bounds.holds(x, y):
        return f"{start}; move it to a cell from {left},{top} to {left + width - 1},{top + height - 1}"
    if h is None or not (surfaces := board.surfaces(x, y)):
        return f"{start}; move it onto ground, or paint a tile under it"
    if is_typed:
        return f"{start}; move it to open floor, or use {' or '.join(map(str, surfaces))}"
    choices = " or ".join(str(spot.z) for spot in surfaces)
    return f"{start} on level {levels(h)}; move it to open floor, or set its 'level' to {choices} to stand in this cell"


def bears(board: Board, spot: Spot, floats: bool) -> bool:
    """Whether a unit may start at a spot: on a surface or, if it floats, over void."""
    over_void = board.bounds.holds(*spot.cell) and not board.column(*spot.cell)
    return floats if over_void else board.terrain(spot) is not Terrain.VOID


def read_place(entry: Table, at: object) -> Place | None:
    """A tile under the key `at`."""
    words = Words(",".join(map(str, at)) if isinstance(at, list) else str(at))
    try:
        place = words.place()
        words.finish("")
    except OrderError:
        entry.error("at", f"at cannot be {str(at)[:60]}; write [X, Y], or [X, Y, Z] with Z in whole or half levels")
        return None
    return place
