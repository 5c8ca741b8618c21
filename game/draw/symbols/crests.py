"""Each side's shape, which says what its colour says for those who cannot tell the colours apart."""

from pygame import Surface

from game.draw.cache import cached
from game.draw.ink import INK, WHITE, around, blend, code, shapes
from game.draw.scene import ALL_SIDE_COLOURS, Colour

# Drawn within 10 of 0,0: a disc, a triangle, a square, a diamond, a star, a cross, an hourglass, a moon and a crown.
_OUTLINES = (
    "M-8 0A8 8 0 0 1 8 0A8 8 0 0 1-8 0Z",
    "M0-9L9.5 7.5H-9.5Z",
    "M-7-7H7V7H-7Z",
    "M0-10L8 0L0 10L-8 0Z",
    "M0-10L2.8-3.4L10-2.8L4.5 2L6.2 9L0 5.2L-6.2 9L-4.5 2L-10-2.8L-2.8-3.4Z",
    "M-3.2-9H3.2V-3.2H9V3.2H3.2V9H-3.2V3.2H-9V-3.2H-3.2Z",
    "M-8-8.5H8L2 0L8 8.5H-8L-2 0Z",
    "M5-8.5A9 9 0 1 0 5 8.5A12 12 0 0 1 5-8.5Z",
    "M-9 7V-7L-4.5-1L0-8L4.5-1L9-7V7Z",
)
_CHARGES = ("", '<circle r="2.6" cy="1"/>', '<path d="M-1.4-7h2.8v14h-2.8z"/>', '<path d="M-7-.4h14v2.8h-14z"/>')
"""What tells the shades of a colour from it and from each other."""


def crest_of(colour: Colour) -> tuple[int, int]:
    """Its outline and its charge. No two sides' colours have the same pair."""
    index = ALL_SIDE_COLOURS.index(colour) if colour in ALL_SIDE_COLOURS else 0
    charge, outline = divmod(index, len(_OUTLINES))
    return outline, charge


@cached(megabytes=1)
def crest(colour: Colour, size: int) -> Surface:
    outline, charge = crest_of(colour)
    path = f'<path d="{_OUTLINES[outline]}"'
    elements = (
        f'<g transform="scale({size / 24})">{path} stroke="{code(INK)}" stroke-width="5"/>'
        f'{path} fill="{code(colour)}" stroke="{code(blend(colour, WHITE, 0.75))}" stroke-width="1.5"/>'
        f'<g fill="{code(INK if max(colour) > 110 else WHITE)}">{_CHARGES[charge]}</g></g>'
    )
    return shapes(elements, around(size, size))
