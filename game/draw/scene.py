"""What there is to paint, as plain data."""

import re
from collections.abc import Sequence
from itertools import cycle
from typing import Literal, NamedTuple

from game.board.blocks import Board
from game.board.space import Direction, Spot
from game.engine.art import Art

Colour = tuple[int, int, int]

Point = tuple[float, float, float]
"""x and y in cells, where whole numbers are cell centres, and h in half levels."""


Gesture = Literal["", "walk", "climb", "strike", "shoot", "cast", "flinch", "fall"]
FRAMES = 8
"""In one gesture. A walk and a climb go round."""


class Figure(NamedTuple):
    id: str
    at: Point
    facing: Direction
    colour: Colour
    size: tuple[int, int] = (1, 1)
    """The footprint, east and south from `at`."""
    health: float = 1.0
    """How full the bar over the head is, from 0 to 1."""
    out: bool = False
    """Drawn fallen, with no bar or ring."""
    active: bool = False
    """It is this unit's move."""
    targeted: bool = False
    flash: float = 0.0
    """How white a hit has turned it, from 0 to 1."""
    label: str = ""
    look: str = "soldier"
    """Which figure it is drawn as. An unknown one is the soldier."""
    floats: bool = False
    """Drawn a little above its spot, which need not be a surface."""
    ghost: bool = False
    """Only where a unit was last seen: pale, with no bar, and never picked."""
    badges: tuple[tuple[str, bool], ...] = ()
    """The name of each ailment, and whether it is harmful."""
    prone: bool = False
    """Drawn lying, but in its colours and with its bar and ring."""
    hiding: bool = False
    """Drawn as half there."""
    fade: float = 0.0
    """How far it has vanished, from 0 to 1. One that has begun to has no bar or ring."""
    outline: bool = False
    """Drawn as it would be behind a wall, since its floor has been cut away."""
    picture: bytes = b""
    """The image file that its sheet names, which is drawn in place of its look."""
    gesture: Gesture = ""
    frame: int = 0
    lost: tuple[str, ...] = ()
    """The names of the parts that it has lost."""
    grounded: bool = False
    """Its body comes down to the ground if its look hovers, or if it has no legs left."""

    @property
    def centre(self) -> Point:
        """The middle of the footprint."""
        x, y, h = self.at
        return x + (self.size[0] - 1) / 2, y + (self.size[1] - 1) / 2, h


Sign = Literal["", "warning", "ring", "cross", "eye"]


class Mark(NamedTuple):
    """A highlight on a surface, or in mid-air."""

    spot: Spot
    colour: Colour
    label: str = ""
    strong: bool = False
    sign: Sign = ""
    """A shape that says what its colour says."""


class Scene(NamedTuple):
    board: Board
    figures: Sequence[Figure] = ()
    marks: Sequence[Mark] = ()
    path: Sequence[Spot] = ()
    clouds: Sequence[Spot] = ()
    """Where steam or smoke stands."""
    zones: Sequence[Mark] = ()
    """Lasting areas, beneath the marks. Neighbours of one colour share an outline."""
    unwatched: Sequence[Spot] = ()
    """Under fog, the ground that no one is looking at."""
    bands: Sequence[Mark] = ()
    """Too much ground to mark tile by tile. Tiles of one label make a band, which is labelled in a few places."""
    threats: Sequence[Spot] = ()
    """Ground that enemies' blows reach: edged and lightly barred, over the marks."""
    art: Art | None = None
    """The map's own pictures."""
    base: Board | None = None
    """The board that those were drawn for, if blocks have been broken or changed since."""
    danger: Sequence[tuple[Spot, int]] = ()
    """Ground that enemies could attack, and how many of them. With none, it is on the fringe of their reach."""
    caps: Sequence[Spot] = ()
    """The tops of walls that have been cut away."""
    blocker: Spot | None = None
    """The top of the block that stops a line of fire."""


# These differ in lightness as well as hue, so that they stay apart for colour-blind players.
_NAMED: dict[str, Colour] = {
    "blue": (58, 142, 255),
    "red": (226, 62, 48),
    "yellow": (250, 214, 56),
    "green": (40, 196, 150),
    "purple": (122, 56, 178),
    "white": (238, 240, 246),
    "orange": (250, 146, 36),
    "black": (66, 68, 78),
}
SIDE_COLOURS: tuple[Colour, ...] = tuple(_NAMED.values())
_GOLD: Colour = (232, 190, 96)
"""Too like yellow to be given to a side that does not ask."""
_SHADES: dict[str, tuple[Colour, ...]] = {
    "blue": ((36, 72, 186), (130, 206, 250), (30, 110, 150)),
    "red": ((156, 22, 44), (250, 122, 112), (150, 66, 34)),
    "yellow": ((176, 168, 28), (252, 244, 150), (130, 120, 44)),
    "green": ((40, 122, 48), (140, 216, 84), (16, 112, 106)),
    "purple": ((182, 116, 232), (78, 28, 112), (176, 52, 166)),
    "white": ((170, 204, 224), (200, 184, 186), (146, 156, 170)),
    "orange": ((196, 92, 16), (255, 192, 130), (150, 96, 50)),
    "black": ((38, 24, 50), (96, 92, 132), (12, 62, 58)),
    "gold": ((200, 140, 16), (255, 236, 176), (150, 110, 40)),
}

ALL_SIDE_COLOURS = (*SIDE_COLOURS, _GOLD, *(tones[shade] for shade in range(3) for tones in _SHADES.values()))


def side_colours(names: Sequence[str]) -> dict[str, Colour]:
    """A side named for a colour gets it, one like "red dragon" a shade of it, and the others unused ones in order."""
    exact = {**_NAMED, "gold": _GOLD}
    shades = {colour: cycle(tones) for colour, tones in _SHADES.items()}
    named = {}
    for name in dict.fromkeys(names):
        first, *rest = re.split(r"[\W_]+", name.lower())
        if first in exact:
            named[name] = next(shades[first]) if rest else exact[first]
    spare = cycle([colour for colour in SIDE_COLOURS if colour not in named.values()] or SIDE_COLOURS)
    return {name: named.get(name) or next(spare) for name in dict.fromkeys(names)}
