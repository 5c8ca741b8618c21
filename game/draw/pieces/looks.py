"""The figures' SVG sources, assembled into drawings that pygame's loader can read."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple, cast
from xml.etree.ElementTree import Element, fromstring, tostring

from game.draw.ink import INK, WHITE, blend, code
from game.draw.pieces.gestures import AT_REST, Gait, Stance, limb_transform
from game.draw.pieces.part_names import Sense, sense_of
from game.draw.scene import Colour
from game.draw.sources import group, inlined, source, with_paints
from game.files.shipped import ASSETS

View = Literal["front", "back", "above", "fallen"]

SOLDIER_HEIGHT = 108
"""From the feet to the top of the helmet, in the units of the sources."""
PERSON = "person"

_FOLDER = ASSETS / "figures"
_PARTS = "parts"
_SHARED = (_PARTS, "wounds", "ailments")
_SOLDIER_PORTRAIT = "30 3 64 64"
_SIDE_LIGHT, _SIDE, _SIDE_DARK = "#8fc0ff", "#3a8eff", "#24509a"
PEN = 'stroke="#12141e" stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round"'
_LIMB = re.compile(r"\{(\S+) (\S+)\}")
_USUAL = {"head": "64 31 1", "chest": "62 65 1"}
_USUAL_DROPS = {"legs": "18 4", "beast": "10"}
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
    drops: tuple[int, ...]
    """How far its body is from the ground, and then, if that differs, how far its ankles are."""

    def origin(self, view: View) -> tuple[int, int]:
        """The point of its source that is put on its cell."""
        return (0, 0) if self.long else (64, 114 if view in ("front", "back") else 64)


class Anchor(NamedTuple):
    """A part of the body, and how large it is beside a soldier's."""

    x: float
    y: float
    scale: float


class Cuts(NamedTuple):
    gone: frozenset[Sense] = frozenset()
    """The parts that are left off a drawing."""
    bare: frozenset[Sense] = frozenset()
    """Those that leave a stump. A hand that went with its arm leaves none."""


WHOLE = Cuts()


@cache
def look_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.svg") if path.stem not in _SHARED))


@lru_cache(maxsize=64)
def look_named(name: str) -> Look:
    """Any name will do, since it comes from a player's sheet: an unknown one is the soldier."""
    name = name if name in look_names() else "soldier"
    root = source(_file(name))
    height, scale = int(root.get("data-height", SOLDIER_HEIGHT)), float(root.get("data-scale", 1))
    portrait, gait = root.get("data-portrait", _SOLDIER_PORTRAIT), cast(Gait, root.get("data-gait", "legs"))
    stuff, drops = root.get("data-stuff", "flesh"), root.get("data-drop", _USUAL_DROPS.get(gait, "0"))
    return Look(name, height, scale, portrait, "data-long" in root.attrib, gait, stuff, tuple(map(int, drops.split())))


def build_of(name: str) -> str:
    """The shape of a look's body diagram."""
    return source(_file(look_named(name).name)).get("data-build", PERSON)


@cache
def crown_of(look: Look, view: View) -> tuple[int, int]:
    """Where the bar goes, right and down from the feet, in the units of the source."""
    across, down = group(_file(look.name), view).get("data-crown", f"0 {-look.height}").split()
    return int(across), int(down)


@cache
def anchor_of(look: Look, view: View, part: Literal["head", "chest"]) -> Anchor:
    standing = source(_file(look.name)).get(f"data-{part}", _USUAL[part])
    usual = _LAID_FLAT.get((view, look.long), {}).get(part, standing)
    return Anchor(*map(float, group(_file(look.name), view).get(f"data-{part}", usual).split()))


@cache
def parts_of(look: Look, view: View) -> tuple[Sense, ...]:
    """Those that can be left off."""
    shapes = inlined(_file(look.name), view).iterfind(".//*[@data-part]")
    return tuple(dict.fromkeys(part for shape in shapes for parts in _needs(shape) for part in parts))


def drawing(look: Look, view: View, colour: Colour, stance: Stance = AT_REST, cuts: Cuts = WHOLE) -> str:
    """SVG elements, with the limbs in a stance and the sources' three blues changed to tones of a side's colour."""
    return _LIMB.sub(lambda limb: limb_transform(limb[1], stance, float(limb[2])), _dyed(look, view, colour, cuts))


@cache
def shared_part(file: str, part: str) -> str:
    return f"<g {PEN}>{tostring(inlined(_file(file), part), 'unicode')}</g>"


def stump(look: Look, x: float, y: float, turn: float, scale: float) -> str:
    """What is left of a lost part. Unturned, it hangs down from the point."""
    placing = f"translate({x} {y}) rotate({turn}) scale({scale})"
    return f'<g transform="{placing}">{shared_part("wounds", f"{look.stuff}-stump")}</g>'


@lru_cache(maxsize=256)
def _dyed(look: Look, view: View, colour: Colour, cuts: Cuts) -> str:
    elements = _assembled(look, view, cuts)
    tones = {_SIDE_LIGHT: blend(colour, WHITE, 0.42), _SIDE: colour, _SIDE_DARK: blend(colour, INK, 0.42)}
    return re.sub("|".join(tones), lambda blue: code(tones[blue[0]]), elements)


@lru_cache(maxsize=256)
def _assembled(look: Look, view: View, cuts: Cuts) -> str:
    """Each limb gets a blank for its transform, which `drawing` fills in."""
    whole = inlined(_file(look.name), view)
    for shape in whole.findall(".//*[@data-part]"):
        _cut(shape, look, cuts)
    for limb in whole.iterfind(".//g[@data-limb]"):
        x, y = map(float, limb.attrib["data-joint"].split())
        blank = f"{{{limb.get('data-limb')} {limb.get('data-swing', 1)}}}"
        limb.attrib = {"transform": f"translate({x} {y}) {blank} translate({-x} {-y})"}
    return with_paints(f"<g {PEN}>{tostring(whole, 'unicode')}</g>", _file(_PARTS))


def _needs(shape: Element) -> list[list[Sense]]:
    """It goes when all of any one list are lost."""
    return [list(map(sense_of, each.split("+"))) for each in shape.attrib["data-part"].split(",")]


def _cut(shape: Element, look: Look, cuts: Cuts) -> None:
    lost = [parts for parts in _needs(shape) if cuts.gone.issuperset(parts)]
    if not lost:
        return
    place, transform = shape.get("data-stump"), shape.get("transform", "")
    shape.clear()
    shape.tag, shape.attrib = "g", {"transform": transform}
    if place and any(map(cuts.bare.issuperset, lost)):
        shape.append(fromstring(stump(look, *map(float, place.split()))))


def _file(name: str) -> Path:
    return _FOLDER / f"{name}.svg"
