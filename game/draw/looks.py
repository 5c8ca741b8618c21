"""The figures' SVG sources, assembled into drawings that pygame's loader can read."""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, tostring

from game.draw.ink import INK, WHITE, blend, code, parsed
from game.draw.scene import Colour
from game.files.shipped import ASSETS

View = Literal["front", "back", "above", "fallen"]

SOLDIER_HEIGHT = 108
"""From the feet to the top of the helmet, in the units of the sources."""

_FOLDER = ASSETS / "figures"
_SHARED = "parts"
_SOLDIER_PORTRAIT = "30 3 64 64"
_SIDE_LIGHT, _SIDE, _SIDE_DARK = "#8fc0ff", "#3a8eff", "#24509a"
_PEN = 'stroke="#12141e" stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round"'


class Look(NamedTuple):
    name: str
    height: int
    scale: float
    """How much larger than its source it stands, for one too tall to fit a source's square."""
    portrait: str
    """The view box, on the front view, of its portrait."""
    long: bool
    """Drawn to lie along 4 x 2 cells, with the middle of them at 0,0 of its source."""


@cache
def look_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.svg") if path.stem != _SHARED))


@lru_cache(maxsize=64)
def look_named(name: str) -> Look:
    """Any name will do, since it comes from a player's sheet: an unknown one is the soldier."""
    name = name if name in look_names() else "soldier"
    root = _source(name)
    height, scale = int(root.get("data-height", SOLDIER_HEIGHT)), float(root.get("data-scale", 1))
    return Look(name, height, scale, root.get("data-portrait", _SOLDIER_PORTRAIT), "data-long" in root.attrib)


@cache
def crown_of(look: Look, view: View) -> tuple[int, int]:
    """Where the bar goes, right and down from the feet, in the units of the source."""
    across, down = _group(look.name, view).get("data-crown", f"0 {-look.height}").split()
    return int(across), int(down)


def drawing(look: Look, view: View, colour: Colour, box: str, transform: str = "") -> str:
    """The SVG of a square view box, with the sources' three blues changed to tones of a side's colour."""
    tones = {_SIDE_LIGHT: blend(colour, WHITE, 0.42), _SIDE: colour, _SIDE_DARK: blend(colour, INK, 0.42)}
    elements = re.sub("|".join(tones), lambda blue: code(tones[blue[0]]), _assembled(look.name, view))
    return f'<svg width="128" height="128" viewBox="{box}"><g transform="{transform}">{elements}</g></svg>'


@cache
def _assembled(name: str, view: View) -> str:
    paints = "".join(tostring(defs, "unicode") for defs in _source(_SHARED).iter("defs"))
    return f"{paints}<g {_PEN}>{tostring(_part(name, view), 'unicode')}</g>"


def _part(name: str, part: str) -> Element:
    return _inlined(_group(name, part), name)


def _group(name: str, part: str) -> Element:
    return next(group for group in _source(name).iter("g") if group.get("id") == part)


def _inlined(element: Element, name: str) -> Element:
    """A copy in which each `use`, which the loader would skip, is replaced by what it refers to."""
    if element.tag == "use":
        file, _, part = element.attrib["href"].partition("#")
        copy = Element("g", transform=element.get("transform", ""))
        copy.append(_part(file.removesuffix(".svg") or name, part))
    else:
        copy = Element(element.tag, element.attrib)
        copy.extend([_inlined(child, name) for child in element])
    return copy


@cache
def _source(name: str) -> Element:
    return parsed(_FOLDER / f"{name}.svg")
