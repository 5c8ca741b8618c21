"""The small pictures on cards, made to be read on a dark background."""

from functools import cache
from xml.etree.ElementTree import Element, tostring

from pygame import Surface

from game.draw.cache import cached
from game.draw.ink import parsed, rasterise
from game.files.shipped import ASSETS

_PLAIN = "card"
_PEN = 'stroke="#12141e" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"'


@cache
def emblem_names() -> tuple[str, ...]:
    return tuple(sorted(group.attrib["id"] for group in _source().findall("g")))


def emblem(name: str, size: int) -> Surface:
    """Square, on a clear background, and shared, so not to be drawn on. An unknown name gives the plain card."""
    return _emblem(name if name in emblem_names() else _PLAIN, max(size, 1))


@cached(megabytes=4)
def _emblem(name: str, size: int) -> Surface:
    paints, group = (
        "".join(tostring(element, "unicode") for element in _source().findall(path))
        for path in ("defs", f"g[@id='{name}']")
    )
    return rasterise(f'<svg width="64" height="64">{paints}<g {_PEN}>{group}</g></svg>', (size, size))


@cache
def _source() -> Element:
    return parsed(ASSETS / "emblems.svg")
