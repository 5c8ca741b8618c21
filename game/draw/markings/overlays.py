"""What a map maker wants to see of a board: its levels, its terrain, and where a unit can get to."""

from collections.abc import Iterable, Mapping

from game.board.blocks import Board, Terrain
from game.board.space import LEVEL, Spot
from game.draw.camera import Camera
from game.draw.cover import is_hidden
from game.draw.land.relief import relief_of
from game.draw.scene import Colour, Mark
from game.draw.turning import turned_spot

TERRAIN_COLOURS: dict[Terrain, Colour] = {
    Terrain.CONCRETE: (226, 228, 238),
    Terrain.EARTH: (96, 220, 70),
    Terrain.SAND: (255, 196, 50),
    Terrain.WATER: (50, 140, 255),
    Terrain.SWAMP: (196, 96, 226),
}
REACHED: Colour = (86, 168, 255)
CUT_OFF: Colour = (255, 84, 64)

_RAMP: tuple[Colour, ...] = (
    *((70, 130, 255), (40, 214, 214), (90, 224, 90), (240, 230, 70)),
    *((255, 150, 40), (255, 80, 80), (226, 92, 240), (250, 250, 250)),
)


def height_colour(h: int) -> Colour:
    """Each half level has its own, since half a level decides whether a step can be climbed."""
    return _RAMP[h % len(_RAMP)]


def in_plain_sight(board: Board, camera: Camera, spots: Iterable[Spot]) -> list[Spot]:
    """Marks on every floor at once could not be read. The hidden ones are seen by cutting the board away."""
    relief, turn = relief_of(board, camera.quarters), camera.quarters
    return [spot for spot in spots if not is_hidden(relief, camera.projection, turned_spot(spot, turn))]


def level_marks(spots: Iterable[Spot]) -> list[Mark]:
    return [Mark(spot, height_colour(spot.h), str(spot.z)) for spot in spots]


def terrain_marks(board: Board, spots: Iterable[Spot]) -> list[Mark]:
    return [Mark(spot, TERRAIN_COLOURS[terrain := board.terrain(spot)], terrain[:2].title()) for spot in spots]


def reach_marks(steps: Mapping[Spot, int], spots: Iterable[Spot]) -> list[Mark]:
    return [
        Mark(spot, REACHED, str(steps[spot])) if spot in steps else Mark(spot, CUT_OFF, sign="cross") for spot in spots
    ]


def is_shown(h: float, level: int | None) -> bool:
    """Whether a height is within a board that is cut away above `level`."""
    return level is None or h <= level * LEVEL
