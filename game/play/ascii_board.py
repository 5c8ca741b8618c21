"""A side's view of the board in ASCII, for a terminal or a forum post.

A tile is three characters: its ground, its height and a sign. Floors that lie over others get a grid of their own.
"""

import string
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from game.board.blocks import Board, Terrain, floors_of
from game.board.space import LEVEL, Cell, Spot, footprint, levels
from game.engine.components import Hidden, Identity, Out, Position, Sighting
from game.engine.goals import goal_markers
from game.engine.showing.panels import Marker
from game.engine.view import View

TILE_WIDTH = 3
MOST = (32, 32)
"""The columns and rows beyond which a map is cropped."""

_GROUND = {Terrain.CONCRETE: ".", Terrain.EARTH: ",", Terrain.SAND: ":", Terrain.WATER: "~", Terrain.SWAMP: "%"}
# Later ones cover earlier ones. Threats and risks would cover half the ground, and a preview tells of them.
_MARKS = {
    "cloud": ("&", "smoke"),
    "goal": ("*", "goal"),
    "check": ("=", "obstacle"),
    "item": ("$", "dropped item"),
    "danger": ("!", "where a blow will land"),
}
_FALLEN = "x"


def board_lines(view: View, centre: Cell | None = None, most: tuple[int, int] = MOST) -> list[str]:
    """A map larger than `most` is cropped round `centre`, or else round the units that the view knows."""
    board, bodies, marks = view.board, _bodies(view), _marks(view)
    left, top, width, height = board.bounds
    xs, ys = window_of(view, centre, most)
    floors = {(x, y): board.surfaces(x, y) for y in ys for x in xs}
    aloft = {spot.cell: tag for spot, tag in bodies.items()}
    usual = _usual_height(board)

    def tile(cell: Cell, storey: int) -> str:
        spots = floors[cell]
        spot = spots[storey] if storey < len(spots) else None
        if spot in bodies:
            return bodies[spot]
        if storey == 0 and cell in aloft:
            return aloft[cell].ljust(TILE_WIDTH, "^")
        if spot is None:
            return ""
        text = marks.get(spot, _GROUND[board.terrain(spot)]) + ("" if spot.h == usual else _height(spot.h))
        return text.ljust(2) + "^" * (storey + 1 < len(spots))

    lines = _grid(xs, ys, 0, tile)
    if (len(xs), len(ys)) != (width, height):
        whole = f"{left},{top} to {left + width - 1},{top + height - 1}"
        lines.append(f"This is part of the map, which runs from {whole}.")
    for storey in range(1, max(map(len, floors.values()))):
        cells = [cell for cell, spots in floors.items() if len(spots) > storey]
        across, down = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
        lines += ["", "Floors above those:", *_grid(across, down, storey, tile)]
    return lines


def window_of(view: View, centre: Cell | None = None, most: tuple[int, int] = MOST) -> tuple[range, range]:
    """The columns and rows that `board_lines` shows."""
    left, top, width, height = view.board.bounds
    x, y = centre or _middle(view)
    return _span(left, width, x, most[0]), _span(top, height, y, most[1])


def legend_lines(view: View) -> list[str]:
    """What the board's characters mean, and where each unit is."""
    board, tags = view.board, tags_of(view)
    columns = [floors_of(column) for column in set(board.columns.values())]
    terrains = {terrain for floors in columns for terrain in floors.values()}
    heights = {h for floors in columns for h in floors}
    marks = set(_marks(view).values())
    ground = [f"{sign} {terrain}" for terrain, sign in _GROUND.items() if terrain in terrains]
    lines = ["North is up. X runs across and Y down.", "Ground:  " + "   ".join([*ground, "(blank) void"])]
    if len(heights) > 1:
        halves = "; + adds a half" * any(h % LEVEL and h != -1 for h in heights) + "; - is -0.5" * (-1 in heights)
        lines.append(f"A number is a height, where it is not {levels(_usual_height(board))}{halves}.")
    signs = [f"{sign} {meaning}" for sign, meaning in (*_MARKS.values(), (_FALLEN, "fallen")) if sign in marks]
    if any(len(floors) > 1 for floors in columns) or any(board.terrain(s) is Terrain.VOID for s in _bodies(view)):
        signs.append("^ a floor or a unit overhead")
    if signs:
        lines.append("Signs:  " + "   ".join(signs))
    for unit in view.standing():
        position = view.get(unit, Position)
        size = "" if position.size == (1, 1) else f", {position.size[0]} by {position.size[1]} tiles"
        lines.append(f"{tags[unit]}  {unit} ({view.controller(unit)}) at {position.spot}{size}")
    for unit, seen in last_seen(view).items():
        lines.append(f"{tags[unit]}? {unit} ({view.get(unit, Identity).owner}) last seen at {seen.spot}")
    return [printable(line) for line in lines]


def printable(text: str) -> str:
    """Text that can neither steer a terminal nor break a line."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def last_seen(view: View) -> dict[str, Sighting]:
    return {unit: hidden.last_seen for unit, hidden in view.each(Hidden) if hidden.last_seen}


def markers_of(view: View) -> list[Marker]:
    return [*goal_markers(view), *(view.rules.markers(view) if view.rules.markers else ())]


def tags_of(view: View) -> dict[str, str]:
    """Two characters for each unit on the board: a capital for its side, and a letter of its name.

    They are not numbered, since a number would tell how many others are hidden.
    """
    capitals: dict[str, str] = {}
    for side in view.sides:
        capitals[side.name] = _free(side.name.upper(), string.ascii_uppercase, capitals.values())
    tags: dict[str, str] = {}
    for unit in (*view.standing(), *last_seen(view)):
        capital = capitals[view.controller(unit)]
        taken = [tag[1] for tag in tags.values() if tag[0] == capital]
        number = unit[-1] if unit[-1].isdigit() else ""
        tags[unit] = capital + _free(number + unit.lower(), string.ascii_lowercase + string.digits, taken)
    return tags


def _free(wanted: str, allowed: str, taken: Iterable[str]) -> str:
    free = set(allowed).difference(taken)
    return next((letter for letter in wanted + allowed if letter in free), "#")


def _bodies(view: View) -> dict[Spot, str]:
    tags = tags_of(view)
    ghosts = {s: f"{tags[unit]}?" for unit, seen in last_seen(view).items() for s in footprint(seen.spot, seen.size)}
    return ghosts | {spot: tags[unit] for spot, unit in view.occupants().items()}


def _marks(view: View) -> dict[Spot, str]:
    markers = markers_of(view)
    fallen = {view.spot(unit): _FALLEN for unit in view.known_units() if view.has(unit, Out)}
    return fallen | {each.spot: sign for kind, (sign, _) in _MARKS.items() for each in markers if each.kind == kind}


def _middle(view: View) -> Cell:
    """Of the units; or, where they are too far apart for one picture, the unit that is nearest to that."""
    left, top, width, height = view.board.bounds
    cells = [view.spot(unit).cell for unit in view.standing()] or [(left + width // 2, top + height // 2)]
    xs, ys = zip(*cells, strict=True)
    x, y = (min(xs) + max(xs) + 1) // 2, (min(ys) + max(ys) + 1) // 2
    if max(xs) - min(xs) < MOST[0] and max(ys) - min(ys) < MOST[1]:
        return x, y
    return min(cells, key=lambda cell: abs(cell[0] - x) + abs(cell[1] - y))


def _span(start: int, length: int, middle: int, most: int) -> range:
    count = min(length, most)
    first = min(max(middle - count // 2, start), start + length - count)
    return range(first, first + count)


@lru_cache(maxsize=2)
def _usual_height(board: Board) -> int:
    """It goes unwritten, so that walls and pits stand out."""
    heights = Counter[int]()
    for column, count in Counter(board.columns.values()).items():
        heights[min(floors_of(column), default=0)] += count
    return max(sorted(heights), key=heights.__getitem__, default=0)


def _height(h: int) -> str:
    return "-" if h == -1 else f"{h // LEVEL}{'+' * (h % LEVEL)}"


def _grid(xs: Sequence[int], ys: Sequence[int], storey: int, tile: Callable[[Cell, int], str]) -> list[str]:
    margin = max(len(str(y)) for y in ys)
    step = 1 + any(len(str(x)) >= TILE_WIDTH for x in xs)  # long numbers would run together
    rows = [" " * (margin + 1) + "".join(str(x).ljust(TILE_WIDTH * step) for x in xs[::step])]
    for y in ys:
        rows.append(f"{y:>{margin}} " + "".join(tile((x, y), storey).ljust(TILE_WIDTH)[:TILE_WIDTH] for x in xs))
    return [row.rstrip() for row in rows]
