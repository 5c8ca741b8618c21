"""The kit's props. A map holds only their names, and they are drawn afresh at each zoom."""

from functools import cache
from xml.etree.ElementTree import tostring

from pygame import Rect, Surface

from game.draw.ink import shapes
from game.draw.pieces.cutouts import Cutout, cached_cutouts, merged, traced
from game.draw.sources import group, has_group, inlined, with_paints
from game.engine.art import Image
from game.engine.showing.looks import PROPS
from game.files.images import PROP_MARK
from game.files.shipped import ASSETS

TALLEST = 2
"""In cell widths."""

_FILE = ASSETS / "tileset" / "props.svg"
_CELL, _CELL_FROM_ABOVE = 86, 64
_ROOM = (-60, -136, 120, 164)
_FITTED, _LARGEST_FITTED = 54, 0.9
"""How large a side view may be when it stands in for the view from above, and how far it may be scaled."""


def prop_named(image: Image) -> str:
    """Empty for any other image, and for a prop that this version lacks."""
    name = image.data.removeprefix(PROP_MARK).decode("latin-1") if image.data.startswith(PROP_MARK) else ""
    return name if name in PROPS else ""


@cache
def stands(name: str) -> bool:
    return "data-shadow" in group(_FILE, name).attrib


@cached_cutouts(megabytes=16)
def standing(name: str, width: float, mirrored: bool) -> Cutout:
    """On a cell that is `width` pixels wide. Its shadow keeps within the cell, which nearer ones would paint over."""
    zoom = width / _CELL
    drawing = f'{_shadow(name)}<g transform="scale({-1 if mirrored else 1} 1)">{_drawing(name)}</g>'
    return merged([traced(f'<g transform="scale({zoom})">{drawing}</g>', Rect([edge * zoom for edge in _ROOM]))])


def tile(name: str, size: int) -> Surface:
    """As the top view and Tiled show it."""
    middle, drawing = _CELL_FROM_ABOVE / 2, _drawing(name)
    if has_group(_FILE, f"{name}-above"):
        drawing = f'<g transform="translate({middle} {middle})">{_drawing(f"{name}-above")}</g>'
    elif stands(name):
        picture = standing(name, _CELL, False)
        ink = Rect(picture.corner, picture.size)
        fit = min(_FITTED / max(ink.size), _LARGEST_FITTED)
        placing = f"translate({middle} {middle}) scale({fit}) translate({-ink.centerx} {-ink.centery})"
        drawing = f'<g transform="{placing}">{_shadow(name)}{drawing}</g>'
    return shapes(f'<g transform="scale({size / _CELL_FROM_ABOVE})">{drawing}</g>', Rect(0, 0, size, size))


def _shadow(name: str) -> str:
    """Cast to the east, in three layers for a soft edge."""
    reach = float(group(_FILE, name).attrib["data-shadow"])
    return "".join(
        f'<ellipse cx="{reach / 4}" cy="{reach / 9}" rx="{reach * share}" ry="{reach * share * 0.46}" '
        'fill="#0c1428" fill-opacity=".15"/>'
        for share in (1, 0.85, 0.68)
        if reach
    )


@cache
def _drawing(name: str) -> str:
    return with_paints(f'<g fill="#000" stroke-linecap="round">{tostring(inlined(_FILE, name), "unicode")}</g>', _FILE)
