"""Where sides start, and where their units are put."""

from itertools import combinations

from game.board.space import Spot, distance, footprint
from game.engine.setup import Profile
from game.files.tiled import load_map
from game.play.skirmishing.deployment import arrange, landmark_of, zones_of
from game.play.skirmishing.skirmish import SIDES
from tests.boards import board
from tests.skirmish.folders import write_map
from tests.tiled.tmx import marker

SMALL, LARGE = Profile("Small", ()), Profile("Large", (), (2, 2))
OPEN = "cccccccccccc " * 8


def area(kind, x, y, **values):
    return marker(kind, attributes={"x": x * 16 + 8, "y": y * 16 + 8}, **values)


def test_a_side_takes_the_areas_of_its_name_and_then_any_unclaimed(tmp_path):
    areas = area("deploy", 0, 0, side="Red"), area("deploy", 5, 5, side="orcs"), area("deploy", 0, 2, side="red")
    zones = zones_of(load_map(write_map(tmp_path / "m.tmx", OPEN, *areas)), ["blue", "red"])
    assert zones == {"blue": (Spot(5, 5, 0),), "red": (Spot(0, 0, 0), Spot(0, 2, 0))}


def test_with_no_areas_the_sides_start_far_apart(tmp_path):
    game_map = load_map(write_map(tmp_path / "m.tmx"))
    blue, red = zones_of(game_map, SIDES[:2]).values()
    assert min(distance(a, b) for a in blue for b in red) >= 10
    assert all(set(one).isdisjoint(other) for one, other in combinations(zones_of(game_map, SIDES).values(), 2))


def test_on_a_vast_map_the_sides_start_within_a_march_of_each_other(tmp_path):
    blue, red = zones_of(load_map(write_map(tmp_path / "m.tmx", ("c" * 100 + " ") * 100)), SIDES[:2]).values()
    assert 20 < distance(blue[0], red[0]) < 50


def test_nobody_starts_on_an_islet(tmp_path):
    game_map = load_map(write_map(tmp_path / "m.tmx", "c....cccccc .....cccccc .....cccccc"))
    assert all(spot.x >= 5 for zone in zones_of(game_map, SIDES).values() for spot in zone)


def test_the_ground_to_fight_over_is_the_landmark_or_else_the_middle(tmp_path):
    marked = load_map(write_map(tmp_path / "a.tmx", OPEN, area("objective", 0, 0), area("landmark", 1, 1)))
    assert landmark_of(marked).spots == (Spot(1, 1, 0),)
    assert landmark_of(load_map(write_map(tmp_path / "b.tmx"))).spots[0] == Spot(5, 3, 0)


def test_units_keep_dry_and_apart_when_they_can():
    ground = board("ccc cwc ccc")
    spots = arrange(ground, tuple(ground.all_surfaces()), [SMALL] * 3, ())
    assert Spot(1, 1, 0) not in spots
    assert all(distance(a, b) > 1 for a, b in combinations(spots, 2))


def test_a_large_unit_gets_the_only_level_ground_that_fits_it():
    ground = board("cch cc#")
    small, large = arrange(ground, tuple(ground.all_surfaces()), [SMALL, LARGE], ())
    assert large == Spot(0, 0, 0)
    assert small not in footprint(large, LARGE.size)


def test_a_squad_too_large_for_its_area_spills_out_until_the_ground_is_full():
    assert arrange(board("ccc"), (Spot(0, 0, 0),), [SMALL] * 3, {Spot(1, 0, 0)}) == [Spot(0, 0, 0), Spot(2, 0, 0), None]
