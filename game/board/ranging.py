"""All the ground that a gait can get to, found fast enough to flood the largest map."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.board.blocks import MAX_LEVELS, Board, Terrain
from game.board.gaits import Gait, outdoing
from game.board.shapes import BASE, Frame, Shape, layout_for
from game.board.space import LEVEL, Spot
from game.board.squares import Size

_SKY = (MAX_LEVELS + 2) * LEVEL + BASE


class Mover(NamedTuple):
    gait: Gait
    spot: Spot


class _Stance(NamedTuple):
    """All that a step's landing depends on, besides the column that it lands in."""

    height: int
    highest: int
    highest_water: int
    hovers: bool


class _Landings(dict[int, tuple[int, ...]]):
    """From one stance, by the number of a shape: what to add to its cell to get each spot that the step may end on."""

    def __init__(self, stance: _Stance, gait: Gait, shapes: list[Shape], area: int) -> None:
        self._stance, self._gait, self._shapes, self._area = stance, gait, shapes, area

    def __missing__(self, number: int) -> tuple[int, ...]:
        shape, gait, (height, highest, highest_water, hovers) = self._shapes[number], self._gait, self._stance
        ends = [
            end
            for end, terrain in shape.floors
            if height - gait.drop <= end <= (highest_water if terrain is Terrain.WATER else highest)
            and terrain in gait.enters
            and shape.is_clear(end, max(height, end) + LEVEL)
        ]
        if hovers and shape.on_map and shape.is_clear(0, height + LEVEL):
            ends.append(height)
        self[number] = found = tuple(end * self._area for end in ends)
        return found


class _Exits(NamedTuple):
    steps: tuple[_Landings, ...]
    """By how far up a wall beside it goes, if that is of any use."""
    jumps: _Landings
    gap: int


class _Pose:
    """The steps of a body that lies one way. Spots are numbered by a `Frame`."""

    def __init__(self, board: Board, gait: Gait, size: Size) -> None:
        frame = Frame(board)
        self._gait, self._footings, self._area, self._row = gait, dict(gait.footings), frame.area, frame.row
        self._cells, self._shapes = layout_for(board, gait, size)
        # A jump ends at the map's edge, or at the first column with a floor as high as the jumper.
        self._tops = [max(dict(shape.floors), default=-1) if shape.on_map else _SKY for shape in self._shapes]
        self._landings: dict[_Stance, _Landings] = {}
        self._exits: dict[tuple[int, int], _Exits] = {}

    def bears(self, number: int) -> bool:
        height, cell = divmod(number, self._area)
        return any(floor == height for floor, _ in self._shapes[self._cells[cell]].floors)

    def beyond(self, numbers: Iterable[int]) -> set[int]:
        """The spots one step from any of these."""
        cells, area, row, known, diagonals = self._cells, self._area, self._row, self._exits, self._gait.diagonals
        found: set[int] = set()
        add = found.add
        for number in numbers:
            height, cell = divmod(number, area)
            steps, jumps, gap = known.get((cells[cell], height)) or self._learn(cells[cell], height)
            landings = steps[min(self._wall_beside(cell, height), len(steps) - 1) if len(steps) > 1 else 0]
            west, east = landings[cells[cell - 1]], landings[cells[cell + 1]]
            for end in west:
                add(end + cell - 1)
            for end in east:
                add(end + cell + 1)
            for ahead in (cell - row, cell + row):
                for end in (straight := landings[cells[ahead]]):
                    add(end + ahead)
                if diagonals and (straight or west):
                    for end in landings[cells[ahead - 1]]:
                        add(end + ahead - 1)
                if diagonals and (straight or east):
                    for end in landings[cells[ahead + 1]]:
                        add(end + ahead + 1)
            for way in (-1, 1, -row, row) if gap else ():
                over, left = cell + way, gap
                while left and self._tops[cells[over]] < height:
                    over, left = over + way, left - 1
                    for end in jumps[cells[over]]:
                        add(end + over)
        return found

    def _wall_beside(self, cell: int, height: int) -> int:
        shapes, cells, row = self._shapes, self._cells, self._row
        return max([_run(shapes[cells[cell + way]].wall >> height) for way in (-1, 1, -row, row)])

    def _learn(self, number: int, height: int) -> _Exits:
        shape, gait = self._shapes[number], self._gait
        terrain = dict(shape.floors).get(height, Terrain.VOID)
        overhead = shape.solid >> height
        ceiling = height + _run(~overhead) - LEVEL if overhead else _SKY
        footing = self._footings.get(terrain)

        def landings(rise: int, is_step: bool) -> _Landings:
            highest = min(height + rise, ceiling) if footing and ceiling >= height else -1
            swims = is_step and gait.swims and terrain is Terrain.WATER and highest >= 0
            stance = _Stance(height, highest, ceiling if swims else highest, is_step and gait.hovers and bool(footing))
            if stance not in self._landings:
                self._landings[stance] = _Landings(stance, gait, self._shapes, self._area)
            return self._landings[stance]

        rise, wall_rise, gap = footing or (0, 0, 0)
        walls = range(min(wall_rise, _SKY) + 1 if wall_rise > rise else 1)
        exits = _Exits(tuple(landings(max(rise, wall), True) for wall in walls), landings(0, False), gap)
        self._exits[number, height] = exits
        return exits


def _run(mask: int) -> int:
    """How many of its lowest bits are set."""
    return (mask ^ (mask + 1)).bit_length() - 1


class Range:
    """One gait on one board. A body that has turned has the number of its spot plus `_turned`."""

    def __init__(self, board: Board, gait: Gait) -> None:
        self._board, self._frame = board, Frame(board)
        wide, deep = gait.size
        self._sizes = [(wide, deep), (deep, wide)] if gait.turns and wide != deep else [gait.size]
        self._poses = [_Pose(board, gait, size) for size in self._sizes]
        self._turned = self._frame.area * _SKY
        self._swing = int((wide - deep) / 2) * (1 - self._frame.row)

    def spot(self, number: int) -> Spot:
        return self._frame.spot(number % self._turned)

    def covering(self, spots: Iterable[Spot]) -> set[int]:
        """Where the body would be on one of these spots."""
        numbers = [self._frame.number(spot) for spot in spots if self._board.bounds.holds(spot.x, spot.y)]
        return {
            number - dx - dy * self._frame.row + pose * self._turned
            for pose, (wide, deep) in enumerate(self._sizes)
            for dx in range(wide)
            for dy in range(deep)
            for number in numbers
        }

    def waves(self, starts: Iterable[Spot], seen: set[int]) -> Iterator[set[int]]:
        """The spots at no steps, then at one, and so on. It adds to `seen`, and passes over what is already there."""
        wave = {self._frame.number(spot) for spot in starts} - seen
        while wave:
            seen |= wave
            yield wave
            wave = self._beyond(wave) - seen

    def _beyond(self, wave: set[int]) -> set[int]:
        if len(self._poses) == 1:
            return self._poses[0].beyond(wave)
        (first, second), turned, swing = self._poses, self._turned, self._swing
        along, across = [n for n in wave if n < turned], [n - turned for n in wave if n >= turned]
        return {
            *first.beyond(along),
            *(number + turned for number in second.beyond(across)),
            *(number + swing + turned for number in along if second.bears(number + swing)),
            *(number - swing for number in across if first.bears(number - swing)),
        }


range_of = lru_cache(maxsize=16)(Range)


def spread(board: Board, mover: Mover) -> Iterator[tuple[Spot, int]]:
    """Each spot that it can get to, with its number of steps, nearest first. Turning may give one twice."""
    ground = range_of(board, mover.gait)
    for steps, wave in enumerate(ground.waves([mover.spot], set())):
        for number in sorted(wave):
            yield ground.spot(number), steps


def unreached(board: Board, movers: Iterable[Mover], targets: Sequence[Collection[Spot]]) -> set[int]:
    """The indexes of the targets that no mover can get onto any spot of."""
    starts: dict[Gait, list[Spot]] = {}
    for gait, spot in movers:
        starts.setdefault(gait, []).append(spot)
    small = {gait: spots for gait, spots in starts.items() if gait.size == (1, 1)}
    left, hopeless = set(range(len(targets))), set[int]()
    if sum(not any(other.covers(gait) for other in small if other != gait) for gait in small) > 1:
        # To show that a target is out of reach takes a whole flood. This one does it for all the gaits at once.
        everyone = {outdoing(small): [spot for spots in small.values() for spot in spots]}
        hopeless = _missed(board, everyone, targets, left)
    left = hopeless | _missed(board, small, targets, left - hopeless)
    return _missed(board, {gait: spots for gait, spots in starts.items() if gait not in small}, targets, left)


def _missed(
    board: Board, starts: Mapping[Gait, list[Spot]], targets: Sequence[Collection[Spot]], sought: set[int]
) -> set[int]:
    left, flooded = set(sought), dict[Gait, set[int]]()
    for gait in sorted(starts, key=lambda gait: -gait.prowess):
        if not left:
            break
        ground, wanted = range_of(board, gait), dict[int, list[int]]()
        for index in left:
            for number in ground.covering(targets[index]):
                wanted.setdefault(number, []).append(index)
        # Nothing new lies beyond ground that an abler gait has been all over.
        flooded[gait] = set().union(*(seen for abler, seen in flooded.items() if abler.covers(gait)))
        for wave in ground.waves(starts[gait], flooded[gait]):
            left.difference_update(index for number in wanted.keys() & wave for index in wanted[number])
            if not left:
                break
    return left
