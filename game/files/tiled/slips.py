"""The names that mean something in a map, and warnings for those that look like a slip for one.

Any other name is the map maker's own business.
"""

from collections.abc import Collection
from functools import lru_cache

from game.engine.problems import nearest
from game.files.tiled.report import Report, quoted

UNIT = "unit"
MARKERS = {
    UNIT: ("sheet", "side", "facing", "level", "reactions"),
    "deploy": ("side", "level"),
    "objective": ("goal", "side", "rounds", "unit", "level"),
    "landmark": ("level",),
    "check": ("test", "difficulty", "on_fail", "once", "hidden", "only", "level"),
}
"""The classes of object, and the properties of each."""
ON_TILES = ("terrain", "half", "upright")
_PROPERTIES = {
    "map": ("name", "description", "ruleset", "turn_order", "round_limit", "fog", "region", "indoors"),
    "tileset": ("game_art",),
    "tile": ON_TILES,
    "layer": ("level", "fill", "ignore", "invisible"),
    **MARKERS,
}

_ON_TILE = "on a tile, in the tileset editor"
_ON_MAP = "in Map > Map Properties"
_HOMES = {
    # A name that other games use as freely, such as a map's `level`, is left out.
    "terrain": (_ON_TILE, ("map", "tileset", "layer", "object", *MARKERS)),
    "half": (_ON_TILE, ("map", "tileset", "layer", "object", *MARKERS)),
    "upright": (_ON_TILE, ("tileset", "layer")),
    "level": ("on the layer", ("tileset", "tile")),
    "fill": ("on the tile layer", ("map", "tileset", "tile")),
    "ignore": ("on a layer", ("tileset", "tile", *MARKERS)),
    "game_art": ("in Tileset > Tileset Properties", ("map", "tile", "layer")),
    **dict.fromkeys(("side", "sheet", "facing"), ("on each object", ("map", "layer"))),
    **dict.fromkeys(("ruleset", "turn_order", "round_limit"), (_ON_MAP, ("tileset", "layer", *MARKERS))),
    **dict.fromkeys(("goal", "rounds"), ("on an object of class 'objective'", ("deploy", "landmark", "check"))),
}
"""For each property, where it belongs, and the kinds of thing that it is put on by mistake."""

_OTHER_WORDS = {
    "level": ("lvl", "lv", "storey"),
    "side": ("team", "faction", "player", "army"),
    "facing": ("face", "faces", "direction", "dir", "heading"),
    "half": ("halfblock", "halfheight", "ishalf", "slab"),
    "terrain": ("terraintype",),
    "ruleset": ("rules",),
    "difficulty": ("dc",),
    "rounds": ("turns",),
    "deploy": ("deployment", "deployzone", "deployarea", "deploymentzone", "deploymentarea"),
    "objective": ("goal",),
    "check": ("skillcheck",),
}
_MEANT = {word: name for name, words in _OTHER_WORDS.items() for word in words}
NEAR_MISS = 0.75
"""Two letters swapped in a word of four are this much alike."""


def check_properties(
    report: Report, place: str, kind: str, names: Collection[str], written: Collection[str], line: int | None
) -> None:
    """`names` are all the properties of a thing of this `kind`, and `written` those that it does not inherit."""
    known = _PROPERTIES.get(kind, ())
    for name in names:
        if name in known:
            continue
        outer, _, inner = name.rpartition(".")
        ignored = f"the {'map ' * (kind == 'map')}property {quoted(name)} is ignored"
        # Beside the real name, a like one is meant to differ. A default is no such sign, as it was there already.
        wanted = tuple(one for one in known if one not in (written if name in written else names))
        if name in _HOMES and kind in _HOMES[name][1]:
            report.warn(place, f"{ignored} here; set it {_HOMES[name][0]}", line)
        elif outer in known:
            report.warn(place, f"the property '{outer}' is ignored, as it holds a class; make it a plain value", line)
        elif outer and outer != "options" and inner in wanted:
            report.warn(place, f"{ignored} inside its class; add '{inner}' as a property of its own", line)
        elif not outer and (meant := _meant(name, wanted)):
            report.warn(place, f"{ignored}; did you mean '{meant}'?", line)


def check_class(report: Report, place: str, name: str, known: Collection[str], line: int | None) -> None:
    if name not in known and (meant := _meant(name, tuple(known))):
        report.warn(place, f"the class {quoted(name)} is ignored; did you mean '{meant}'?", line)


@lru_cache(maxsize=1024)
def _meant(name: str, known: tuple[str, ...]) -> str | None:
    other = _MEANT.get("".join(filter(str.isalpha, name)))
    return other if other in known else nearest(name, known, NEAR_MISS)
