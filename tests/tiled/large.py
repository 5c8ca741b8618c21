"""Large maps, as XML or JSON, built from repeated pieces so that writing one is quick."""

import base64
import json
import random
import struct
import zlib

from tests.tiled.tmx import TILESET, csv, element, objects, properties, tmx, unit

FORMS = ("csv", "elements", "base64", "zlib", "json", "json-zlib")
CHUNK = 16

_TERRAINS = ["concrete", "earth", "sand", "water", "swamp", "void"]
_JSON_TILES = [{"id": number, "type": name} for number, name in enumerate(_TERRAINS)]
_JSON_TILES += [{"id": 6, "type": "concrete", "properties": [{"name": "half", "value": True}]}, {"id": 7}]


def spelled(form, gids, repeats=1):
    """Tile data that holds `gids` over and over."""
    if form == "elements":
        return "".join(f'\n<tile gid="{gid}"/>' if gid else "\n<tile/>" for gid in gids) * repeats
    if form in ("csv", "json"):
        text = ",\n".join([csv(gids)] * repeats)
        return f"[{text}]" if form == "json" else text
    packed = struct.pack(f"<{len(gids)}I", *gids) * repeats
    text = base64.b64encode(packed if form == "base64" else zlib.compress(packed, 1)).decode()
    return f'"{text}"' if form == "json-zlib" else text


def chunks(form, side, stray=None):
    """The chunks of a square of earth, and of one more tile at `stray`."""
    full, corners = spelled(form, [2] * CHUNK**2), range(0, side, CHUNK)
    parts = [(x, y, full) for y in corners for x in corners]
    parts += [(*stray, spelled(form, [2] + [0] * (CHUNK**2 - 1)))] if stray else []
    if form.startswith("json"):
        entries = (f'{{"data":{data},"height":{CHUNK},"width":{CHUNK},"x":{x},"y":{y}}}' for x, y, data in parts)
        return f"[{','.join(entries)}]"
    return "".join(f'<chunk x="{x}" y="{y}" width="{CHUNK}" height="{CHUNK}">{data}</chunk>\n' for x, y, data in parts)


def document(form, side, layers, units=(), infinite=False):
    """`layers` holds a name and tile data for each, and `units` a side and a cell."""
    coding = {"elements": {}, "csv": {"encoding": "csv"}, "json": {}, "base64": {"encoding": "base64"}}.get(
        form, {"encoding": "base64", "compression": "zlib"}
    )
    size = {"height": side, "width": side}
    places = [(name, {"x": x * 16 + 8, "y": y * 16 + 8}) for name, x, y in units]
    if not form.startswith("json"):
        painted = [element("layer", element("data", data, **coding), name=name, **size) for name, data in layers]
        placed = objects(*(unit("", attributes=place, side=name, sheet="stock") for name, place in places))
        return tmx(properties({"ruleset": "pvp-rp"}), *painted, placed, tiles=TILESET, infinite=int(infinite), **size)

    def listed(**values):
        return [{"name": name, "type": "string", "value": value} for name, value in values.items()]

    key = "chunks" if infinite else "data"
    painted = [
        f'{{"{key}":{data},' + json.dumps({"name": name, "type": "tilelayer"} | coding | size)[1:]
        for name, data in layers
    ]
    placed = [{"type": "unit", "properties": listed(side=name, sheet="stock")} | place for name, place in places]
    painted.append(json.dumps({"name": "Units", "type": "objectgroup", "objects": placed}))
    header = {"infinite": infinite, "layers": "...", "orientation": "orthogonal", "tileheight": 16, "tilewidth": 16}
    header |= {"properties": listed(ruleset="pvp-rp"), "tilesets": [{"firstgid": 1, "tiles": _JSON_TILES}]}
    return json.dumps(header | size | {"type": "map"}, sort_keys=True).replace('"..."', f"[{','.join(painted)}]")


def battlefield(form, side, ground):
    """Four levels, with two sides in far corners. `ground` is plain, noisy, or walled: parted down the middle."""
    rng = random.Random(1)
    units = [("red", x, 0) for x in range(4)] + [("blue", side - 1 - x, side - 1) for x in range(4)]
    layers = []
    for level in range(4):
        gids = rng.choices(range(9), k=side**2) if ground == "noisy" else [2] * side**2
        if ground == "walled" and level:
            gids = [int(x == side // 2) for x in range(side)] * side
        for _, x, y in units if ground == "noisy" else ():
            gids[y * side + x] = 2
        layers.append((f"Level {level}", spelled(form, gids)))
    return document(form, side, layers, units)


def square(form, side, levels=1):
    data = spelled(form, [2] * side, side)
    return document(form, side, [(f"Level {level}", data) for level in range(levels)])


def endless(form, side, levels=1, stray=None):
    below = [(f"Level {level}", data) for data in [chunks(form, side)] * (levels > 1) for level in range(levels - 1)]
    return document(form, 30, [*below, (f"Level {levels - 1}", chunks(form, side, stray))], infinite=True)


def bomb(form, megabytes):
    return document(form, 2, [("Ground", spelled(form, [0] * 2**18, megabytes))])


def crowd(form, count):
    return document(form, 512, [("Ground", spelled(form, [2] * 512, 512))], [("red", 0, 0)] * count)


def pile(form, side, count):
    return document(form, side, [("Ground", spelled(form, [2] * side, side))] * count)
