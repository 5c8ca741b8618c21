"""The numbers and words on tiles, placed so that each can be read."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.board.space import Spot, levels
from game.draw import cover
from game.draw.cache import cached
from game.draw.ink import INK, WHITE, Sprite, blank, blend, centred
from game.draw.land.relief import Relief
from game.draw.markings.marks import PATH_COLOUR
from game.draw.projection import Projection
from game.draw.scene import Colour, Mark
from game.draw.text import caption, text

_SMALLEST_LABELLED_TILE = 28
_CHALK: Colour = (240, 228, 186)
_DIM: Colour = (208, 216, 228)


_pixel = lru_cache(maxsize=2048)(Projection.pixel)


class Labels(NamedTuple):
    lying: list[Sprite]
    """These go under the figures: a number on a soldier's chest would seem to be about him."""
    raised: list[Sprite]
    """Those of the path and of strong marks, which go over everything."""


def labels(
    relief: Relief, projection: Projection, marks: Sequence[Mark], path: Sequence[Spot], avoid: Sequence[Rect]
) -> Labels:
    """A lying label is left out if it would overprint something in `avoid`, or a label that matters more."""
    placed = Labels([], [])
    if not projection.is_at_least(_SMALLEST_LABELLED_TILE):
        return placed
    size = projection.type_size(1 / (4.4 if projection.top_down else 5.6), 10, 20)
    route = set(path[1:])
    taken = list(avoid)
    hidden = {mark: cover.is_hidden(relief, projection, mark.spot) for mark in marks if mark.label}
    for mark in sorted(hidden, key=lambda mark: (mark.spot not in route, not mark.strong, hidden[mark])):
        on_route = mark.spot in route
        if on_route:
            label = _plate(mark.label, size, PATH_COLOUR)
        elif hidden[mark]:
            # The brackets say that it is not about the surface it is printed on.
            label = caption(f"({mark.label})", max(10, size - 3), _DIM)
        else:
            label = caption(mark.label, size, WHITE)
        place = label.get_rect(center=_pixel(projection, mark.spot))
        if on_route and mark.spot == path[-1]:
            # The arrow's head keeps the middle of the tile.
            taken.append(place)
            place = place.move(0, -(projection.depth // 4 + place.h // 2))
        elif hidden[mark] and projection.top_down and not on_route:
            place.y += place.h + 2  # Clear of the label on the deck above it.
        if on_route or mark.strong:
            placed.raised.append((label, place.topleft))
        elif place.collidelist(taken) < 0:
            placed.lying.append((label, place.topleft))
        taken.append(place)
    return placed


def zone_labels(
    projection: Projection, zones: Sequence[Mark], avoid: Sequence[Rect], trunks: Sequence[Rect] = ()
) -> Iterator[Sprite]:
    """Each is at the near edge of its tile, or close by, clear of all in `avoid` and if it can be of the figures."""
    taken = list(avoid)
    for zone in zones:
        if zone.label and projection.is_at_least(_SMALLEST_LABELLED_TILE):
            plate = _plate(zone.label, projection.type_size(1 / 6, 11, 16), blend(zone.colour, WHITE, 0.55))
            middle, edge = plate.get_rect(center=projection.pixel(zone.spot)), projection.depth // 2 - 2
            aside, downs = projection.tile // 2, (edge, 0, -edge, edge + middle.h)
            places = [middle.move(across, down) for across in (0, -aside, aside) for down in downs]
            if free := [place for place in places if place.collidelist(taken) < 0]:
                taken.append(min(free, key=lambda place: len(place.collidelistall(trunks))))
                yield plate, taken[-1].topleft


def height_number(relief: Relief, projection: Projection, x: int, y: int) -> Iterator[Sprite]:
    """A raised cell's height in its corner, when it is seen from above."""
    slabs, tile = relief.slabs(x, y), projection.tile
    if projection.top_down and tile >= _SMALLEST_LABELLED_TILE and slabs and slabs[-1].high:
        number = caption(str(levels(slabs[-1].high)), max(9, round(tile / 5.5)), _CHALK)
        yield number, projection.pixel((x - 0.41, y - 0.41, 0))


@cached(megabytes=1)
def _plate(label: str, size: int, colour: Colour) -> pygame.Surface:
    """A label on a bead, for where a path or hatching would otherwise run through it."""
    words = text(label, size - 1, INK, bold=True)
    words = words.subsurface(words.get_bounding_rect())
    plate = blank((words.get_width() + size // 2 + 1, words.get_height() + size // 3 + 2))
    pygame.draw.rect(plate, INK, plate.get_rect(), border_radius=size // 2)
    pygame.draw.rect(plate, colour, plate.get_rect().inflate(-2, -2), border_radius=size // 2 - 1)
    plate.blit(*centred(words, plate.get_rect().center))
    return plate
