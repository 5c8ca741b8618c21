"""The chance that a dragon's breath, once it is let loose, rolls over a square."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cache

from game.board.sight import Walls, has_line
from game.board.space import Cell, Spot
from game.board.squares import Size, ring_around
from game.engine.components import Position
from game.engine.view import View
from game.rules.dragon.dragons import breath_cells, breath_starts, mouth_of, prey_of

_Cones = dict[Cell, list[Cell]]
"""For each cell, the mouth of each breath that covers it. Both are counted from the dragon's corner."""


class Breaths:
    """Those of one dragon, from any of some poses."""

    def __init__(self, view: View, dragon: str, poses: Iterable[Position]) -> None:
        self._board, self._shares, prey = view.board, dict[Spot, Fraction](), prey_of(view, dragon)
        self._poses: list[tuple[int, int, int, int, _Cones]] = []
        for pose in poses:
            (x, y, h), starts = pose.spot, breath_starts(view, dragon, pose, prey)
            fixed = (starts[0][0] - x, starts[0][1] - y) if len(starts) == 1 else None
            self._poses.append((x, y, h, len(starts), _cones(pose.size, fixed)))

    def reach(self, spot: Spot) -> bool:
        walls = Walls(self._board, spot)
        return any(self._open(mouths, corner, spot, walls) for _, mouths, corner in self._towards(spot))

    def share(self, spot: Spot) -> Fraction:
        """From the pose that is worst for a unit there."""
        if spot not in self._shares:
            best, walls = (0, 1), Walls(self._board, spot)
            for starts, mouths, corner in sorted(self._towards(spot), key=lambda each: each[0] / len(each[1])):
                if len(mouths) * best[1] <= best[0] * starts:
                    break
                if (count := self._open(mouths, corner, spot, walls)) * best[1] > best[0] * starts:
                    best = count, starts
            self._shares[spot] = Fraction(*best)
        return self._shares[spot]

    def _towards(self, spot: Spot) -> Iterator[tuple[int, list[Cell], tuple[int, int, int]]]:
        """For each pose from which it is in some breath, walls aside: how many starts there are, and those mouths."""
        east, south, _ = spot
        for x, y, h, starts, cones in self._poses:
            if mouths := cones.get((east - x, south - y)):
                yield starts, mouths, (x, y, h)

    def _open(self, mouths: list[Cell], corner: tuple[int, int, int], spot: Spot, walls: Walls) -> int:
        x, y, h = corner
        placed = (Spot(x + dx, y + dy, h) for dx, dy in mouths)
        return sum(not walls.hide(mouth) and has_line(self._board, mouth, spot) for mouth in placed)


@cache
def _cones(size: Size, fixed: Cell | None) -> _Cones:
    """From every square of the zone, or from the one that is `fixed`."""
    position, cones = Position(Spot(0, 0, 0), size), defaultdict[Cell, list[Cell]](list)
    for start in [fixed] if fixed else ring_around(position.spot, size):
        mouth = mouth_of(position, start).cell
        for cell in breath_cells(position, start):
            cones[cell].append(mouth)
    return dict(cones)
