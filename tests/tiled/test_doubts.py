"""Warnings for units and areas that play, but hardly as they were meant to."""

import pytest

from game.files.tiled import load_map
from tests.files.plots import area, fighter, plot
from tests.tiled.tmx import warnings

HOUSE = "cccccc 1R1RR1 cccccc"


def door(x, width=1, **values):
    return area("check", x, 1, width, **{"test": "strength", "once": True} | values)


@pytest.mark.parametrize(("side", "meant"), [("rde", "red"), ("Bleu", "blue"), ("reds", "red")])
@pytest.mark.parametrize("slip", [lambda side: fighter("c", side, 2, 0), lambda side: area("deploy", 2, 0, side=side)])
def test_a_misspelt_side(tmp_path, slip, side, meant):
    path = plot(tmp_path, "ccc", fighter("a", "red", 0, 0), fighter("b", "blue", 1, 0), slip(side))
    assert warnings(load_map(path)) == [
        f"layer \"Units\", cell 2,0: '{side.lower()}' plays as a side of its own; did you mean '{meant}'?"
    ]


@pytest.mark.parametrize("sides", [("red", "red2"), ("green", "grey"), ("bleu", "rouge"), ("team a", "team b")])
def test_sides_that_are_meant_to_differ(tmp_path, sides):
    units = (fighter(f"u{x}", side, x, 0) for x, side in enumerate(sides))
    assert warnings(load_map(plot(tmp_path, "cc", *units))) == []


@pytest.mark.parametrize(("x", "width"), [(1, 1), (3, 2)])
def test_a_door_dropped_on_the_floor_over_its_doorway(tmp_path, x, width):
    house = plot(tmp_path, HOUSE, door(x, width))
    assert warnings(load_map(house)) == [
        f'layer "Units", cell {x},1: this check is on the floor over a doorway; '
        "set its 'level' to 0 to put it in the doorway, or to 2 to leave it there"
    ]


@pytest.mark.parametrize(
    ("drawing", "check"),
    [
        ("ccc 1R1 ccc", door(1, level=0)),
        ("ccc 1R1 ccc", door(1, level=2)),
        ("ccc 1R1 ccc", door(1, once=False)),
        ("ccc #R# ccc", door(1)),
        ("RRR RRR RRR", door(1)),
    ],
    ids=["in the doorway", "upstairs on purpose", "no door", "in a doorway upstairs", "over a room"],
)
def test_a_check_that_is_where_it_was_meant(tmp_path, drawing, check):
    assert warnings(load_map(plot(tmp_path, drawing, check))) == []
