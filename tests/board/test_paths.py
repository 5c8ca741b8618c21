from functools import partial
from random import Random

import pytest

from game.board.blocks import Block, Edit, Terrain
from game.board.paths import cheapest, flood, openings, path_to
from game.board.space import Spot, distance
from tests.boards import board

START = Spot(0, 0, 0)


def ends(drawing, h=0, widest_gap=0):
    """The openings from the first cell of a row, each as x and z."""
    return [(end.x, end.z) for end in openings(board(drawing), Spot(0, 0, h), widest_gap)]


def walking(drawing):
    """Level steps that cost 1, or 5 into swamp."""
    ground = board(drawing)

    def links(spot):
        level = (end for end in openings(ground, spot) if end.h == spot.h)
        return [(end, 5 if ground.terrain(end) is Terrain.SWAMP else 1) for end in level]

    return links


def test_steps_are_orthogonal_and_stay_on_the_map():
    assert {end.cell for end in openings(board("cc cc"), START)} == {(1, 0), (0, 1)}


def test_a_step_may_rise_or_drop_any_height():
    assert (ends("cX"), ends("Xh", h=8)) == ([(1, 4)], [(1, 0.5)])


def test_from_the_ground_both_the_deck_and_the_way_under_it_are_open():
    assert ends("cB") == [(1, 0), (1, 2)]


def test_nobody_passes_through_a_deck():
    assert (ends("BB"), ends("BB", h=4)) == ([(1, 0)], [(1, 2)])


def test_a_low_roof_bars_climbing_out_from_under_it_and_dropping_in():
    assert ends("Bh") == []
    assert ends("hB", h=1) == [(1, 2)]


def test_a_jump_crosses_no_more_than_the_widest_gap():
    assert [ends("c..c", widest_gap=gap) for gap in (0, 1, 2)] == [[], [], [(3, 0)]]


def test_a_jump_lands_no_higher_than_it_began():
    assert (ends("c.h", widest_gap=1), ends("h.c", h=1, widest_gap=1)) == ([], [(2, 0)])


def test_lower_ground_is_a_gap_and_level_ground_is_not():
    assert ends("#c#", h=2, widest_gap=1) == [(1, 0), (2, 1)]
    assert ends("ccc", widest_gap=1) == [(1, 0)]


def test_a_block_in_the_air_over_a_gap_stops_a_jump():
    ground = board("c.c").edited((Edit(1, 0, Block(1, Terrain.CONCRETE)),))
    assert list(openings(ground, START, 1)) == [Spot(1, 0, 2)]


def test_a_flood_gives_each_spot_once_and_the_cheapest_first():
    found = list(flood([START], walking("cmc cmc ccc")))
    assert len(found) == len(dict(found)) == 9
    assert [way.cost for _, way in found] == sorted(way.cost for _, way in found)


def test_a_flood_spends_its_whole_budget_and_no_more():
    assert [spot.x for spot, _ in flood([START], walking("ccccc"), budget=2)] == [0, 1, 2]


def test_the_cheapest_path_may_be_the_longer():
    reached = dict(flood([START], walking("cmc ccc")))
    assert [spot.cell for spot in path_to(reached, Spot(2, 0, 0))] == [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0)]
    assert path_to(reached, START) == (START,)


def test_equal_paths_are_chosen_between_in_a_fixed_order():
    assert path_to(dict(flood([START], walking("cc cc"))), Spot(1, 1, 0))[1] == Spot(0, 1, 0)


def test_a_flood_from_several_starts_measures_to_the_nearest():
    reached = dict(flood([Spot(4, 0, 0), START], walking("ccccc")))
    assert [reached[Spot(x, 0, 0)].cost for x in range(5)] == [0, 1, 2, 1, 0]


@pytest.mark.parametrize("seed", range(20))
def test_the_cheapest_way_is_the_very_one_that_a_flood_finds(seed):
    chance = Random(seed)
    links = walking(" ".join("".join(chance.choices("ccccm.", k=7)) for _ in range(7)))
    barred = [Spot(chance.randrange(7), chance.randrange(7), 0) for _ in range(3)]
    start, budget = Spot(3, 3, 0), 9
    reached = dict(flood([start], links, budget, barred))
    for goal in (Spot(x, y, 0) for x in range(7) for y in range(7)):
        way = cheapest(start, links, goal.__eq__, partial(distance, goal), budget, barred=barred)
        flooded = [(spot, reached[spot].cost) for spot in path_to(reached, goal)] if goal in reached else []
        assert list((way or {}).items()) == flooded
