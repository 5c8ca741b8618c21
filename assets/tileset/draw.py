"""Draws the pictures of the tilesets in maps/ from the SVG files beside this one: python -m assets.tileset.draw

They are seen only in Tiled, so they aim to be told apart at a glance. The game draws props from their SVG, by the names
that this writes into props.tsx.
"""

from io import BytesIO
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.draw.land import props
from game.engine.showing.looks import PROPS

SIZE = 64
SOURCES = Path(__file__).resolve().parent
MAPS = SOURCES.parents[1] / "maps"
INK = "#1c2028"
TERRAINS = 6
"""The last is void, which has no half block."""
PROP_COLUMNS = 6
SIDE_COLOURS = ("#3d7fe0", "#d9443c", "#3c9e4d", "#e0b429")


def rasterise(name: str, side_colour: str = "") -> Surface:
    text = (SOURCES / name).read_text(encoding="utf-8").replace("#ff00ff", side_colour)
    return pygame.image.load(BytesIO(text.encode()), name)


def cell(column: int, row: int = 0) -> Rect:
    return Rect(column * SIZE, row * SIZE, SIZE, SIZE)


def terrain() -> Surface:
    """Whole blocks, above half blocks. Those have a clear margin, so that the level beneath shows around them."""
    source, sheet = rasterise("terrain.svg"), Surface((SIZE * TERRAINS, SIZE * 2), pygame.SRCALPHA)
    for column in range(TERRAINS):
        whole, half = cell(column), cell(column, 1)
        sheet.blit(source, whole, whole)
        pygame.draw.rect(sheet, source.get_at((whole.left + 2, 2)).lerp(INK, 0.3), whole, 1)
        if column < TERRAINS - 1:
            sheet.blit(source, half.inflate(-12, -12), whole.inflate(-12, -12))
            sheet.blit(source, half, cell(TERRAINS))
    return sheet


def units() -> Surface:
    sheet = Surface((SIZE * len(SIDE_COLOURS), SIZE), pygame.SRCALPHA)
    for column, colour in enumerate(SIDE_COLOURS):
        sheet.blit(rasterise("unit.svg", colour), cell(column))
    return sheet


def prop_sheet() -> Surface:
    sheet = Surface((SIZE * PROP_COLUMNS, SIZE * -(-len(PROPS) // PROP_COLUMNS)), pygame.SRCALPHA)
    for number, name in enumerate(PROPS):
        sheet.blit(props.tile(name, SIZE), cell(number % PROP_COLUMNS, number // PROP_COLUMNS))
    return sheet


def prop_tileset(size: tuple[int, int]) -> str:
    measures = f'tilewidth="{SIZE}" tileheight="{SIZE}" tilecount="{len(PROPS)}" columns="{PROP_COLUMNS}"'
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', f'<tileset version="1.8" name="props" {measures}>']
    lines += [" <properties>", '  <property name="game_art" type="bool" value="true"/>', " </properties>"]
    lines.append(f' <image source="props.png" width="{size[0]}" height="{size[1]}"/>')
    for number, name in enumerate(PROPS):
        lines += [f' <tile id="{number}">', "  <properties>", f'   <property name="prop" value="{name}"/>']
        lines += ['   <property name="upright" type="bool" value="true"/>'] * props.stands(name)
        lines += ["  </properties>", " </tile>"]
    return "\n".join([*lines, "</tileset>", ""])


def main() -> None:
    sheets = {"terrain": terrain(), "units": units(), "props": prop_sheet()}
    for name, sheet in sheets.items():
        pygame.image.save(sheet, MAPS / f"{name}.png")
    (MAPS / "props.tsx").write_text(prop_tileset(sheets["props"].size), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
