"""What lies flat on much of the board and seldom changes: fog, bands, danger, zones and the tops of cut walls.

Blended afresh, a screen of them would take longer than all the rest of a frame, so they are laid into the chunks.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import Surface

from game.board.space import Spot
from game.draw.markings import bands, marks, zones
from game.draw.projection import Projection
from game.draw.scene import Mark, Scene
from game.draw.turning import turned_marks, turned_spot


class Wash(NamedTuple):
    spot: Spot
    picture: Surface
    shows_through: bool = False
    """Whether it is seen faintly where terrain hides it."""


class Washes(NamedTuple):
    """The fields of a scene that are washes."""

    caps: Sequence[Spot] = ()
    unwatched: Sequence[Spot] = ()
    danger: Sequence[tuple[Spot, int]] = ()
    bands: Sequence[Mark] = ()
    zones: Sequence[Mark] = ()

    @classmethod
    def of(cls, scene: Scene) -> "Washes":
        return cls(scene.caps, scene.unwatched, scene.danger, scene.bands, scene.zones)

    def laid(self, projection: Projection, turn: int) -> Iterator[Wash]:
        """From the bottom up, on the turned board."""
        for spots, picture in ((self.caps, marks.cap(projection)), (self.unwatched, marks.shade(projection))):
            yield from (Wash(turned_spot(spot, turn), picture) for spot in spots)
        enemies = {turned_spot(spot, turn): count for spot, count in self.danger if count}
        for spot, borders in zones.edges([turned_spot(spot, turn) for spot, count in self.danger if not count]):
            yield Wash(spot, zones.fringe(borders, projection))
        for spot, borders in zones.edges(enemies):
            yield Wash(spot, zones.menace(min(enemies[spot], zones.MOST_PIPS), borders, projection))
        for mark, is_odd, borders in bands.edged(turned_marks(tuple(self.bands), turn)):
            yield Wash(mark.spot, bands.tile(mark.colour, is_odd, borders, projection))
        for zone, borders in zones.bordered(turned_marks(tuple(self.zones), turn)):
            yield Wash(zone.spot, zones.hatching(zone.colour, borders, projection), shows_through=True)
