"""Writes a generated map as a TMX file that uses the kit beside it, laid out as the shipped maps are."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape
from itertools import count

from game.board.blocks import Terrain
from game.board.making import STYLES, MadeMap
from game.board.space import Cell, Spot
from game.engine.showing.looks import PROPS
from game.files.making.kit import TILE

SIDES = ("blue", "red", "green", "yellow")
_TERRAINS = tuple(Terrain)
"""The kit has these in this order as whole blocks, and then again as halves."""
_FIRST_PROP = 2 * len(_TERRAINS) + 1
_SQUADS = {"blue": ("Ash", "Birch", "Cedar"), "red": ("Raven", "Rook", "Wren")}
_PLACES = (3, 1, 15)
"""Which cells of the first camp hold a unit. Counted from the other end, they are its twin's."""
_SHADE = 15
"""Tiled shows each level this much darker than the one above."""


def tmx_text(made: MadeMap, ruleset: str) -> str:
    style, side = STYLES[made.style], made.board.bounds.width
    top = max(column[-1].level for column in made.board.columns.values())
    areas = [(f"{name.title()} start", "deploy", camp, name) for name, camp in zip(SIDES, made.camps, strict=True)]
    areas.append((made.landmark_name, "landmark", made.landmark, ""))
    units, ids = list(_units(made, len(areas) + 1)), count(1)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{side}" height="{side}" '
        f'tilewidth="{TILE}" tileheight="{TILE}" infinite="0" backgroundcolor="#1c2028" '
        f'nextlayerid="{top + 5}" nextobjectid="{len(areas) + len(units) + 1}">',
        *_properties(
            1,
            ("generated", "", made.recipe),
            ("indoors", ' type="bool"', str(style.indoors).lower()),
            ("name", "", made.name),
            ("region", ' propertytype="Region"', style.region),
            ("ruleset", ' propertytype="Ruleset"', ruleset),
        ),
        ' <tileset firstgid="1" source="terrain.tsx"/>',
        f' <tileset firstgid="{_FIRST_PROP}" source="props.tsx"/>',
        f' <tileset firstgid="{_FIRST_PROP + len(PROPS)}" source="units.tsx"/>',
    ]
    for level in range(top + 1):
        blocks = {cell: b for cell, column in made.board.columns.items() for b in column if b.level == level}
        gids = {
            cell: 1 + _TERRAINS.index(block.terrain) + len(_TERRAINS) * block.half for cell, block in blocks.items()
        }
        grey = bytes([255 - _SHADE * (top - level)] * 3).hex()
        tint = f' tintcolor="#{grey}"' * (level < top)
        lines += [f' <layer id="{next(ids)}" name="Level {level}" width="{side}" height="{side}"{tint}>']
        lines += _data(gids, side)
    lines += [f' <layer id="{next(ids)}" name="Props" width="{side}" height="{side}">']
    lines += _properties(2, ("level", ' type="int"', str(top)))
    lines += _data({cell: _FIRST_PROP + PROPS.index(prop) for cell, prop in made.props.items()}, side)
    lines += [f' <objectgroup id="{next(ids)}" name="Areas">']
    lines += [line for number, area in enumerate(areas, 1) for line in _area(number, *area)]
    lines += [" </objectgroup>", f' <objectgroup id="{next(ids)}" name="Units">', *units, " </objectgroup>"]
    return "\n".join([*lines, "</map>", ""])


def _units(made: MadeMap, first: int) -> Iterator[str]:
    """So that it plays as it is. Tiled places a token by its lower left corner."""
    ids = count(first)
    for (side, names), camp in zip(_SQUADS.items(), (made.camps[0], made.camps[1][::-1]), strict=True):
        for name, place in zip(names, _PLACES, strict=True):
            corner = f'x="{camp[place].x * TILE}" y="{(camp[place].y + 1) * TILE}"'
            yield f'  <object id="{next(ids)}" template="templates/unit-{side}.tx" name="{name}" {corner}/>'


def _properties(depth: int, *properties: tuple[str, str, str]) -> list[str]:
    """Each is a name, the attribute that gives its type, and a value."""
    entries = (f' <property name="{name}"{kind} value="{escape(value)}"/>' for name, kind, value in properties)
    return [" " * depth + line for line in ("<properties>", *entries, "</properties>")]


def _data(gids: Mapping[Cell, int], side: int) -> list[str]:
    rows = (",".join(str(gids.get((x, y), 0)) for x in range(side)) for y in range(side))
    return ['  <data encoding="csv">', ",\n".join(rows), "</data>", " </layer>"]


def _area(number: int, name: str, kind: str, square: Sequence[Spot], side: str) -> Iterator[str]:
    first, last = square[0], square[-1]
    start = (
        f'  <object id="{number}" name="{escape(name)}" type="{kind}" x="{first.x * TILE}" y="{first.y * TILE}" '
        f'width="{(last.x - first.x + 1) * TILE}" height="{(last.y - first.y + 1) * TILE}"'
    )
    if side:
        yield from (f"{start}>", *_properties(3, ("side", ' propertytype="Side"', side)), "  </object>")
    else:
        yield f"{start}/>"
