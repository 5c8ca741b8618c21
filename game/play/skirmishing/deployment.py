"""Where the sides of a skirmish may start, and where their units stand unless a player moves them."""

import heapq
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain, islice
from typing import NamedTuple

from game.board.blocks import Board, Terrain
from game.board.paths import flood, openings
from game.board.space import LEVEL, Spot, distance, footprint
from game.engine.goals import middle
from game.engine.setup import Profile
from game.files.muster import bears
from game.files.tiled import GameMap

_ZONE, _CENTRE, _HUDDLE = 12, 5, 5  # tiles, where a map marks none
_ARENA = 1000  # tiles
_LEAST_SHARE = 4  # lower ground is chosen over a stretch up to this many times its size
_WET = (Terrain.WATER, Terrain.SWAMP)

Zone = tuple[Spot, ...]


class Landmark(NamedTuple):
    name: str
    spots: Zone


def zones_of(game_map: GameMap, sides: Sequence[str], settled: Mapping[str, Zone] | None = None) -> dict[str, Zone]:
    """A side gets the areas of its name, or else the next that no side has claimed, or else far-off ground.

    One that is `settled` keeps that ground instead.
    """
    marked: dict[str, list[Spot]] = {}
    for number, area in enumerate(game_map.areas):
        if area.kind == "deploy" and (spots := game_map.spots(area)):
            marked.setdefault(area.properties.get("side", "").lower() or str(number), []).extend(spots)
    zones = {side: tuple(marked.pop(side)) for side in sides if side in marked} | dict(settled or {})
    spare = map(tuple, marked.values())
    for side in sides:
        if side not in zones:
            zones[side] = next(spare, ()) or _far_ground(game_map.board, list(zones.values()), len(sides))
    return {side: zones[side] for side in sides}


def ground_around(board: Board, spots: Zone) -> Zone:
    """These spots, and as many of the nearest as make room for a squad."""
    return tuple(islice(_outward(board, spots), max(_HUDDLE, len(spots))))


def landmark_of(game_map: GameMap) -> Landmark:
    """The ground to fight over: the map's first landmark, or its first objective, or else its middle."""
    for kind in ("landmark", "objective"):
        for area in game_map.areas:
            if area.kind == kind and (spots := game_map.spots(area)):
                return Landmark(area.name or "the centre", tuple(spots))
    board = game_map.board
    return Landmark("the centre", tuple(islice(_outward(board, [middle(_mainland(board))]), _CENTRE)))


def fits(board: Board, profile: Profile, spot: Spot, taken: Collection[Spot]) -> bool:
    return all(bears(board, under, profile.floats) and under not in taken for under in footprint(spot, profile.size))


def arrange(board: Board, zone: Zone, squad: Sequence[Profile], taken: Collection[Spot]) -> list[Spot | None]:
    """A place for each unit: dry, near the zone's middle, and not shoulder to shoulder, where one blast would do.

    The largest choose first. Those that do not fit spill onto the nearest ground, or get None if there is none.
    """
    if not zone:
        return [None] * len(squad)
    if 2 * (middle(zone).y - board.bounds.top) < board.bounds.height - 2 and _is_even(board):
        # Ties go to the north, which would put one of two sides nearer the middle.
        turn = partial(_turned, board)
        twins = _arrange(board, tuple(turn(spot) for spot in reversed(zone)), squad, {turn(spot) for spot in taken})
        return [spot and turn(spot, profile.size) for spot, profile in zip(twins, squad, strict=True)]
    return _arrange(board, zone, squad, taken)


@lru_cache(maxsize=4)
def _is_even(board: Board) -> bool:
    """Whether it is the same after half a turn."""
    return all(board.column(*_turned(board, Spot(*cell, 0)).cell) == column for cell, column in board.columns.items())


def _turned(board: Board, corner: Spot, size: tuple[int, int] = (1, 1)) -> Spot:
    left, top, width, height = board.bounds
    return Spot(2 * left + width - corner.x - size[0], 2 * top + height - corner.y - size[1], corner.h)


def _arrange(board: Board, zone: Zone, squad: Sequence[Profile], taken: Collection[Spot]) -> list[Spot | None]:
    places: list[Spot | None] = [None] * len(squad)
    used, inside, heart = set(taken), set(zone), middle(zone)
    nearby = sorted(zone, key=partial(distance, heart))[: 8 * _ZONE]  # an area may be half of a huge map
    aloof = _aloof(board, tuple(nearby))

    def drawbacks(profile: Profile, spot: Spot) -> tuple[bool, bool, bool, bool, bool, int]:
        body = footprint(spot, profile.size)
        crowded = any(distance(own, other) <= 1 for own in body for other in used)
        # The board is seen along this diagonal, so one of the two would hide the other.
        masked = any(other.x - own.x == other.y - own.y in (-1, 1) for own in body for other in used)
        wet = board.terrain(spot) in _WET
        return not inside.issuperset(body), spot in aloof, wet, crowded, masked, distance(spot, heart)

    for index, profile in sorted(enumerate(squad), key=lambda pair: -pair[1].size[0] * pair[1].size[1]):
        choices = chain(sorted(nearby, key=partial(drawbacks, profile)), _outward(board, zone), board.all_surfaces())
        places[index] = spot = next((spot for spot in choices if fits(board, profile, spot, used)), None)
        used.update(footprint(spot, profile.size) if spot else ())
    return places


def _outward(board: Board, starts: Iterable[Spot]) -> Iterator[Spot]:
    """Ground that an ordinary walker could reach and come back from, the nearest first."""

    def links(spot: Spot) -> Iterator[tuple[Spot, int]]:
        return ((end, 1) for end in openings(board, spot) if abs(end.h - spot.h) <= LEVEL)

    return (spot for spot, _ in flood(starts, links))


@lru_cache(maxsize=4)
def _mainland(board: Board) -> Zone:
    """The ground to fight on, so that no side starts on a roof, a wall or an islet.

    Of a vast map, only the middle: nobody wants to march for fifty rounds before the first shot.
    """
    left, top, width, height = board.bounds
    x, y = left + width // 2, top + height // 2
    cells = heapq.nsmallest(_ARENA, board.columns, key=lambda cell: (abs(cell[0] - x) + abs(cell[1] - y), cell))
    return _main_stretch(board, tuple(spot for cell in cells for spot in board.surfaces(*cell)))


@lru_cache(maxsize=16)
def _aloof(board: Board, spots: Zone) -> frozenset[Spot]:
    """Those of an area's spots that lie apart from its main ground, as when it is drawn across a room's walls."""
    heights = [spot.h for spot in spots]
    if max(heights) - min(heights) <= LEVEL:
        return frozenset()
    return frozenset(spots).difference(_main_stretch(board, spots))


def _main_stretch(board: Board, spots: Zone) -> Zone:
    """Of the stretches of connected ground at these spots, the lowest that has a fair share of the dry ones.

    The largest would not do: the rock around a dungeon has more on top of it than the rooms have floor.
    """
    dry = {spot for spot in spots if board.terrain(spot) not in _WET} or set(spots)
    seen: set[Spot] = set()
    shares: dict[Zone, int] = {}
    for spot in spots:
        if spot not in seen:
            stretch = tuple(islice(_outward(board, [spot]), _ARENA))
            if seen.isdisjoint(stretch):  # otherwise it is more of one that was cut short
                shares[stretch] = len(dry.intersection(stretch))
            seen.update(stretch)
    least = max(shares.values(), default=0) / _LEAST_SHARE
    fair = (stretch for stretch, share in shares.items() if share >= least)
    return min(fair, key=lambda stretch: (min(spot.h for spot in stretch), -len(stretch)), default=())


def _far_ground(board: Board, zones: Sequence[Zone], sides: int) -> Zone:
    ground, claimed = _mainland(board), set(chain(*zones))
    if claimed and claimed.isdisjoint(ground):  # the sides must be able to meet
        ground = _main_stretch(board, next(filter(None, zones))[:_ARENA])
    shunned = [middle(zone) for zone in zones if zone] or [middle(ground)]
    free = [spot for spot in ground if spot not in claimed] or [s for s in board.all_surfaces() if s not in claimed]
    if not free:
        return ()
    corner = max(free, key=lambda spot: (board.terrain(spot) not in _WET, min(distance(spot, far) for far in shunned)))
    size = max(1, min(_ZONE, len(ground) // (2 * sides)))
    return tuple(islice((spot for spot in _outward(board, [corner]) if spot not in claimed), size))
