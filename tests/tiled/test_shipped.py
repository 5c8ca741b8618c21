"""The shipped maps: that they are sound and fair, and that the showpiece has what it promises."""

import tomllib
from functools import cache

import pytest

from game.board import squares
from game.board.blocks import Terrain
from game.board.paths import flood, openings
from game.board.sight import has_line, has_low_cover
from game.board.space import LEVEL, Spot, distance, footprint
from game.files.shipped import MAPS, SCENARIOS, shipped_maps
from game.files.tiled import load_map
from game.play.skirmishing.deployment import landmark_of, zones_of
from game.play.skirmishing.skirmish import SIDES

NAMES = ["courtyard", "millrace", "quarry"]
MOVE, RIFLE_RANGE = 5, 6

each_map = pytest.mark.parametrize("name", NAMES)
fantasy_map = pytest.mark.parametrize("name", ["hollow", "priory", "tollbridge"])
every_map = pytest.mark.parametrize("name", [path.stem for path in shipped_maps()])


@cache
def shipped(name):
    return load_map(MAPS / f"{name}.tmx")


def starts(name, side):
    units = tomllib.loads((SCENARIOS / f"{name}.toml").read_text())["unit"]
    return [shipped(name).board.surfaces(*unit["at"])[-1] for unit in units if unit["side"] == side]


@cache
def soldier_steps(board, start, widest_gap=1):
    """Climbing one level at most, and dropping no further than does no harm."""
    return [end for end in openings(board, start, widest_gap) if -2 * LEVEL <= end.h - start.h <= LEVEL]


def steps_from(board, start, widest_gap=1):
    reached = flood([start], lambda spot: [(end, 1) for end in soldier_steps(board, spot, widest_gap)])
    return {spot: way.cost for spot, way in reached}


@each_map
def test_the_squads_start_in_their_areas(name):
    zones = zones_of(shipped(name), ["blue", "red"])
    assert all(spot in zone for side, zone in zones.items() for spot in starts(name, side))


@every_map
def test_a_map_has_no_warnings_and_marks_what_a_skirmish_needs(name):
    game_map = shipped(name)
    assert game_map.warnings == ()
    assert {area.kind for area in game_map.areas} - {"check"} == {"deploy", "landmark"}
    sides = {area.properties["side"] for area in game_map.areas if area.kind == "deploy"}
    assert sides == set(SIDES[:2] if name == "courtyard" else SIDES)


@every_map
def test_a_soldier_can_walk_from_every_area_to_the_landmark_and_two_sides_are_as_far_from_it(name):
    board, landmark = shipped(name).board, landmark_of(shipped(name))
    ways = [steps_from(board, spot) for spot in landmark.spots]
    zones = zones_of(shipped(name), SIDES)
    assert all(landmark.spots[0] in steps_from(board, spot) for zone in zones.values() for spot in zone)
    blue, red = (min(way[spot] for way in ways for spot in zones[side]) for side in ("blue", "red"))
    assert blue == red


@fantasy_map
def test_a_large_body_gets_from_every_area_to_the_landmark_with_no_check(name):
    game_map, large = shipped(name), (2, 2)
    tested = {spot for area in game_map.areas if area.kind == "check" for spot in game_map.spots(area)}

    def links(spot):
        ends = squares.steps_from(game_map.board, spot, large)
        return [(end, 1) for end in ends if tested.isdisjoint(footprint(end, large))]

    assert tested
    for zone in zones_of(game_map, SIDES).values():
        assert landmark_of(game_map).spots[0] in dict(flood(zone, links))


@each_map
def test_nobody_can_be_shot_on_the_first_move(name):
    assert min(distance(a, b) for a in starts(name, "blue") for b in starts(name, "red")) > MOVE + RIFLE_RANGE


@each_map
def test_only_the_tops_of_walls_are_out_of_reach(name):
    board = shipped(name).board
    out_of_reach = set(board.all_surfaces()) - steps_from(board, starts(name, "blue")[0]).keys()
    assert all(spot.h > LEVEL and board.terrain(spot) is Terrain.CONCRETE for spot in out_of_reach)


@each_map
def test_there_is_a_way_back_from_everywhere(name):
    board, home = shipped(name).board, starts(name, "red")[0]
    ways_in = {spot: [] for spot in steps_from(board, home)}
    for spot in ways_in:
        for end in soldier_steps(board, spot):
            ways_in[end].append((spot, 1))
    assert dict(flood([home], ways_in.get)).keys() == ways_in.keys()


@pytest.mark.parametrize(
    ("name", "blues_goal", "reds_goal"),
    [
        ("courtyard", Spot(5, 5, 0), Spot(6, 4, 0)),
        ("millrace", Spot(8, 7, 4), Spot(8, 7, 4)),
        ("millrace", Spot(8, 1, 2), Spot(8, 1, 2)),
        ("quarry", Spot(3, 3, 6), Spot(3, 3, 6)),
    ],
    ids=["pool", "bridge", "mill", "top bench"],
)
def test_both_squads_are_as_far_from_the_middle(name, blues_goal, reds_goal):
    def steps(side, goal):
        return sorted(steps_from(shipped(name).board, start)[goal] for start in starts(name, side))

    assert steps("blue", blues_goal) == steps("red", reds_goal)


def test_millrace_has_every_terrain():
    board = shipped("millrace").board
    assert {board.terrain(spot) for spot in board.all_surfaces()} == set(Terrain) - {Terrain.VOID}


def test_millraces_bridge_is_walked_over_and_waded_under():
    board = shipped("millrace").board
    river, deck = board.surfaces(8, 8)
    assert (board.terrain(river), board.terrain(deck), deck.z) == ("water", "concrete", 2)
    assert steps_from(board, Spot(3, 8, 2), widest_gap=0)[Spot(13, 8, 2)] == 10
    assert steps_from(board, Spot(8, 9, 0), widest_gap=0)[Spot(8, 6, 0)] == 3
    assert not has_line(board, Spot(7, 8, 4), river)


def test_millraces_cleft_is_a_short_cut_for_those_who_jump():
    board = shipped("millrace").board
    west, east = Spot(7, 13, 0), Spot(9, 13, 0)
    assert board.column(8, 13) == ()
    assert (steps_from(board, west)[east], steps_from(board, west, widest_gap=0)[east]) == (1, 6)


def test_millraces_half_blocks_hide_legs_and_its_whole_blocks_hide_all():
    board = shipped("millrace").board
    assert has_line(board, Spot(7, 13, 0), Spot(2, 13, 0))
    assert has_low_cover(board, Spot(7, 13, 0), Spot(2, 13, 0))
    assert not has_line(board, Spot(7, 12, 0), Spot(2, 12, 0))
