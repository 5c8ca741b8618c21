"""The figures' SVG sources, assembled into drawings that pygame's loader can read."""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple, cast
from xml.etree.ElementTree import Element, tostring

from game.draw.gestures import AT_REST, Gait, Stance, limb_transform
from game.draw.ink import INK, WHITE, blend, code, parsed
from game.draw.scene import Colour
from game.files.shipped import ASSETS

View = Literal["front", "back", "above", "fallen"]

SOLDIER_HEIGHT = 108
"""From the feet to the top of the helmet, in the units of the sources."""

_FOLDER = ASSETS / "figures"
_PARTS = "parts"
_SHARED = (_PARTS, "wounds", "ailments")
_SOLDIER_PORTRAIT = "30 3 64 64"
_SIDE_LIGHT, _SIDE, _SIDE_DARK = "#8fc0ff", "#3a8eff", "#24509a"
PEN = 'stroke="#12141e" stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round"'
_LIMB = re.compile(r"\{(\S+) (\S+)\}")
_USUAL = {"head": "64 31 1", "chest": "62 65 1"}
_LAID_FLAT = {
    ("above", False): {"head": "64 66 .85", "chest": "45 72 .85"},
    ("fallen", False): {"head": "32 54 .7", "chest": "58 61 .85"},
    ("above", True): {"head": "0 -112 .9", "chest": "0 -6 1.2"},
    ("fallen", True): {"head": "104 14 .9", "chest": "4 4 1.3"},
}


class Look(NamedTuple):
    name: str
    height: int
    scale: float
    """How much larger than its source it stands, for one too tall to fit a source's square."""
    portrait: str
    """The view box, on the front view, of its portrait."""
    long: bool
    """Drawn to lie along 4 x 2 cells, with the middle of them at 0,0 of its source."""
    gait: Gait
    stuff: str
    """What it is made of, which decides how its wounds look."""

    def origin(self, view: View) -> tuple[int, int]:
        """The point of its source that is put on its cell."""
        return (0, 0) if self.long else (64, 114 if view in ("front", "back") else 64)


class Anchor(NamedTuple):
    """A part of the body, and how large it is beside a soldier's."""

    x: float
    y: float
    scale: float


@cache
def look_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.svg") if path.stem not in _SHARED))


@lru_cache(maxsize=64)
def look_named(name: str) -> Look:
    """Any name will do, since it comes from a player's sheet: an unknown one is the soldier."""
    name = name if name in look_names() else "soldier"
    root = _source(name)
    height, scale = int(root.get("data-height", SOLDIER_HEIGHT)), float(root.get("data-scale", 1))
    portrait, gait = root.get("data-portrait", _SOLDIER_PORTRAIT), cast(Gait, root.get("data-gait", "legs"))
    return Look(name, height, scale, portrait, "data-long" in root.attrib, gait, root.get("data-stuff", "flesh"))


@cache
def crown_of(look: Look, view: View) -> tuple[int, int]:
    """Where the bar goes, right and down from the feet, in the units of the source."""
    across, down = _group(look.name, view).get("data-crown", f"0 {-look.height}").split()
    return int(across), int(down)


@cache
def anchor_of(look: Look, view: View, part: Literal["head", "chest"]) -> Anchor:
    usual = _LAID_FLAT.get((view, look.long), {}).get(part) or _source(look.name).get(f"data-{part}", _USUAL[part])
    return Anchor(*map(float, _group(look.name, view).get(f"data-{part}", usual).split()))


def drawing(look: Look, view: View, colour: Colour, stance: Stance = AT_REST) -> str:
    """SVG elements, with the limbs in a stance and the sources' three blues changed to tones of a side's colour."""
    return _LIMB.sub(lambda limb: limb_transform(limb[1], stance, float(limb[2])), _dyed(look.name, view, colour))


@cache
def shared_part(file: str, part: str) -> str:
    return f"<g {PEN}>{tostring(_part(file, part), 'unicode')}</g>"


@lru_cache(maxsize=256)
def _dyed(name: str, view: View, colour: Colour) -> str:
    elements = _assembled(name, view)
    tones = {_SIDE_LIGHT: blend(colour, WHITE, 0.42), _SIDE: colour, _SIDE_DARK: blend(colour, INK, 0.42)}
    return re.sub("|".join(tones), lambda blue: code(tones[blue[0]]), elements)


@cache
def _assembled(name: str, view: View) -> str:
    shapes = shared_part(name, view)
    paints = (paint for defs in _source(_PARTS).iter("defs") for paint in defs if f"#{paint.get('id')})" in shapes)
    return f"<defs>{''.join(tostring(paint, 'unicode') for paint in paints)}</defs>{shapes}"


def _part(name: str, part: str) -> Element:
    return _inlined(_group(name, part), name)


def _group(name: str, part: str) -> Element:
    return next(group for group in _source(name).iter("g") if group.get("id") == part)


def _inlined(element: Element, name: str) -> Element:
    """A copy in which each `use`, which the loader would skip, is replaced by what it refers to.

    Each limb gets a blank for its transform, which `drawing` fills in.
    """
    if element.tag == "use":
        file, _, part = element.attrib["href"].partition("#")
        copy = Element("g", transform=element.get("transform", ""))
        copy.append(_part(file.removesuffix(".svg") or name, part))
    else:
        copy = Element(element.tag, element.attrib)
        copy.extend([_inlined(child, name) for child in element])
    if limb := element.get("data-limb"):
        x, y = map(float, element.attrib["data-joint"].split())
        copy.attrib = {
            "transform": f"translate({x} {y}) {{{limb} {element.get('data-swing', 1)}}} translate({-x} {-y})"
        }
    return copy


@cache
def _source(name: str) -> Element:
    return parsed(_FOLDER / f"{name}.svg")
