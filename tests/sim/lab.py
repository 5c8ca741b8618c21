"""Battles small enough to play by the dozen."""

from tests.skirmish.folders import write_map
from tests.tiled.tmx import write

STOCK = ("pvp-rp", "3d-rpg", "dragon-dice", "dark-order")


def write_brawl(folder, ruleset="dark-order", sides=("red", "blue"), terms="", drawing="ccc ccc"):
    """A stock unit for each side, all within a step or two."""
    write_map(folder / "pit.tmx", drawing)
    places = ("0, 0", "2, 1", "2, 0", "0, 1")
    units = (
        f'[[unit]]\nid = "{side[0]}"\nside = "{side}"\nsheet = "stock"\nat = [{at}]\n'
        for side, at in zip(sides, places, strict=False)
    )
    return write(
        folder / "pit.toml", f'name = "Pit"\nruleset = "{ruleset}"\nmap = "pit.tmx"\n{terms}\n{"".join(units)}'
    )


def untimed(document):
    return document | {"think_ms": None}
