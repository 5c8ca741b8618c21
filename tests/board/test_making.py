"""Generated maps are even and connected, and come back from their files as they were made."""

from functools import cache
from hashlib import sha256

import pytest

from game.board.blocks import Terrain
from game.board.making import SIZES, STYLES, make_map
from game.board.ranging import unreached
from game.engine.mechanics.roaming import movers_of
from game.engine.setup import Recruit
from game.files.library import read_candidate, read_field
from game.files.making.generated import passing_map
from game.files.sheets import stock_sheet
from game.rules import RULESETS

each_map = pytest.mark.parametrize(
    ("style", "size"), [(style, size) for n, style in enumerate(STYLES) for size in SIZES if size != "large" or n % 2]
)


@cache
def made(style, size):
    return make_map(5, style, size)


@each_map
def test_it_is_the_same_from_the_opposite_camp(style, size):
    field, last = made(style, size), SIZES[size] - 1
    assert {(last - x, last - y): column for (x, y), column in field.board.columns.items()} == field.board.columns
    for one, other in (field.camps[:2], field.camps[2:], [field.landmark] * 2):
        assert {(last - x, last - y, h) for x, y, h in one} == set(other)
    assert all(field.board.terrain(spot) not in (Terrain.WATER, Terrain.SWAMP) for spot in sum(field.camps, ()))


@each_map
def test_each_rulesets_plain_fighter_walks_from_any_camp_to_the_others_and_the_middle(style, size):
    field = made(style, size)
    goals = [[spot] for spot in (*field.landmark, *(camp[-1] for camp in field.camps))]
    for rules, camp in zip(RULESETS.values(), field.camps, strict=True):
        walker = Recruit("a", "blue", read_candidate(stock_sheet(rules), rules).profile, camp[0])
        assert not unreached(field.board, list(movers_of(rules, field.board, [walker]).values()), goals)


@pytest.mark.parametrize("style", STYLES)
def test_its_file_holds_what_was_made(style):
    field, read = made(style, "small"), read_field(passing_map(5, style, "small"))
    assert (read.name, read.map.board.columns, read.map.warnings) == (field.name, field.board.columns, ())
    assert [tuple(read.map.spots(area)) for area in read.map.areas] == [*field.camps, field.landmark]


def test_to_name_what_the_seed_would_pick_changes_nothing():
    first = make_map(-3)
    again = make_map(-3, first.style, first.size)
    assert (first._replace(board=None), first.board.columns) == (again._replace(board=None), again.board.columns)
    assert make_map(4, first.style, first.size).board.columns != first.board.columns


def test_a_seed_that_was_passed_on_gives_the_same_ground_on_every_machine():
    surfaces = [
        (*spot, str(f.board.terrain(spot)))
        for s in STYLES
        for f in [made(s, "small")]
        for spot in sorted(f.board.all_surfaces())
    ]
    assert sha256(repr(surfaces).encode()).hexdigest()[:12] == "d4560c78bd2e"
