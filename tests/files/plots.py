"""Maps drawn in letters, with objects placed by cell.

c ground, w water, . void; on ground: 1 a block, # a wall three high, R a roof at height 2.
"""

from tests.tiled.tmx import layer, marker, objects, properties, tmx, unit, write

_LEVELS = ("c1#R", "1#", "#R", "#")


def plot(folder, drawing, *entries, **values):
    rows = drawing.split()

    def painted(level):
        tiles = dict.fromkeys(_LEVELS[level], "c") | {" ": " "} | ({} if level else {"w": "w"})
        return "".join(tiles.get(letter, ".") for letter in " ".join(rows))

    layers = (layer(painted(level), f"Level {level}") for level in range(len(_LEVELS)))
    values = {"ruleset": "pvp-rp"} | values
    text = tmx(properties(values), *layers, objects(*entries), width=len(rows[0]), height=len(rows))
    return write(folder / "plot.tmx", text)


def fighter(name, side, x, y, **values):
    return unit(name, attributes={"x": 16 * x + 8, "y": 16 * y + 8}, **{"side": side, "sheet": "stock"} | values)


def area(class_, x, y, width=1, height=1, name="", **values):
    box = {"x": 16 * x, "y": 16 * y, "width": 16 * width, "height": 16 * height, "name": name}
    return marker(class_, attributes=box, **values)
