"""The small pictures on cards, made to be read on a dark background."""

from functools import cached_property
from xml.etree.ElementTree import tostring

from pygame import Surface

from game.draw.cache import cached
from game.draw.ink import parsed, rasterise
from game.files.shipped import ASSETS

_PLAIN = "card"
_PEN = 'stroke="#12141e" stroke-width="2"'


class Symbols:
    """A file of small pictures, each a group that is 64 units square. It is read when first needed."""

    def __init__(self, file: str) -> None:
        self._path = ASSETS / file

    @cached_property
    def drawings(self) -> dict[str, str]:
        """The SVG elements of each picture, by its id."""
        root = parsed(self._path)
        paints = "".join(tostring(defs, "unicode") for defs in root.findall("defs"))
        return {group.attrib["id"]: paints + tostring(group, "unicode") for group in root.findall("g")}


def symbol(elements: str, pen: str, size: int) -> Surface:
    """One of the `Symbols.drawings`, with `pen` as the attributes that its shapes inherit."""
    group = f'<g {pen} stroke-linejoin="round" stroke-linecap="round">{elements}</g>'
    return rasterise(f'<svg width="64" height="64">{group}</svg>', (size, size))


_EMBLEMS = Symbols("emblems.svg")


def emblem(name: str, size: int) -> Surface:
    """Square, on a clear background, and shared, so not to be drawn on. An unknown name gives the plain card."""
    return _emblem(name if name in _EMBLEMS.drawings else _PLAIN, max(size, 1))


@cached(megabytes=4)
def _emblem(name: str, size: int) -> Surface:
    return symbol(_EMBLEMS.drawings[name], _PEN, size)
