import pytest

from tests.pvp.table import Table, altered, with_parts


def walker(on, *more, **sheets):
    """`a` stands at the west end of the first row, and its enemy at the east end of the last."""
    rows = on.split()
    return Table("a red 0,0 east", f"b blue {len(rows[0]) - 1},{len(rows) - 1} west", *more, on=on, **sheets)


def after(table, order):
    table.play(order)
    return table["a"]["at"], table["a"]["mp"]


def test_three_tiles_of_concrete_cost_two_point_four():
    assert after(Table(), "a: move 3,0") == ([3, 0, 0], 1.6)


def test_four_mp_is_five_tiles_of_concrete_and_not_six():
    table = Table()
    assert table.refusal("a: move 0,6") == "too-far"
    assert after(table, "a: move 0,5") == ([0, 5, 0], 0)
    assert table.refusal("a: move 0,6") == "too-far"


def test_steps_are_orthogonal():
    assert after(Table(), "a: move 1,1") == ([1, 1, 0], 2.4)


@pytest.mark.parametrize(
    ("rating", "left"), [("A", 3.5), ("B", 3.2), ("-", 3), ("Null", 3), ("C", 2.9), ("D", 2.8), ("E", 2.5)]
)
def test_each_rating_has_its_price(rating, left):
    assert after(walker("ccc", a=altered({"Concrete: B": f"Concrete: {rating}"})), "a: move 1,0")[1] == left


@pytest.mark.parametrize(("terrain", "left"), [("c", 3.2), ("e", 3.2), ("s", 3.2), ("w", 2.9), ("m", 2.8)])
def test_the_soldier_pays_by_the_terrain_that_it_leaves(terrain, left):
    assert after(walker(f"{terrain}mc"), "a: move 1,0")[1] == left


def test_a_path_adds_up_each_tile_left():
    assert after(walker("mwcccc"), "a: move 2,0")[1] == 1.7


def test_terrain_rated_f_cannot_be_entered():
    assert walker("cwcc", a=altered({"Water: C": "Water: F"})).refusal("a: move 1,0") == "no-path"


def test_the_cheapest_path_is_taken():
    table = walker("cmmmcc cccccc", a=altered({"Swamp: D": "Swamp: E", "Concrete: B": "Concrete: A"}))
    assert after(table, "a: move 4,0") == ([4, 0, 0], 1)  # six tiles round at 0.5, not 0.5 + 3 x 1.5


@pytest.mark.parametrize(("on", "z", "left"), [("c#cc", 1, 2.2), ("chcc", 0.5, 2.7), ("h#cc", 1, 2.7)])
def test_climbing_costs_by_the_height_gained(on, z, left):
    assert after(walker(on), "a: move 1,0") == ([1, 0, z], left)


@pytest.mark.parametrize("on", ["cTcc", "hTcc"])
def test_a_step_rises_no_more_than_climb_max(on):
    assert walker(on).refusal("a: move 1,0") == "no-path"


def test_climb_max_and_cost_come_from_the_sheet():
    climber = altered({"Climb Max: 1": "Climb Max: 2", "Climb Cost: 1": "Climb Cost: 1.5"})
    assert after(walker("cTcc", a=climber), "a: move 1,0") == ([1, 0, 2], 0.2)


def test_a_jump_costs_the_tile_left_and_the_gap():
    assert after(walker("c.cc"), "a: move 2,0") == ([2, 0, 0], 2.2)


def test_a_gap_may_be_no_wider_than_jump_max():
    assert walker("c..cc").refusal("a: move 3,0") == "no-path"
    assert after(walker("c..cc", a=altered({"Jump Max: 1": "Jump Max: 2"})), "a: move 3,0") == ([3, 0, 0], 1.2)


def test_a_jump_lands_no_higher_than_it_began():
    assert walker("c.hc").refusal("a: move 2,0") == "no-path"
    assert after(walker("#.cc"), "a: move 2,0") == ([2, 0, 0], 2.2)


def test_lower_ground_is_a_gap_too():
    assert after(walker("TcTc"), "a: move 2,0") == ([2, 0, 2], 2.2)


def test_a_unit_that_rates_void_f_cannot_jump():
    assert walker("c.cc", a=altered({"Void: -": "Void: F"})).refusal("a: move 2,0") == "no-path"


@pytest.mark.parametrize(("place", "reason"), [("1,0", "no-surface"), ("2,0,1", "no-surface"), ("9,0", "off-map")])
def test_a_move_must_end_on_a_surface(place, reason):
    assert walker("c.cc").refusal(f"a: move {place}") == reason


@pytest.mark.parametrize(("on", "place", "z"), [("cBcc", "1,0,0", 0), ("cBcc", "1,0", 0), ("TBTc", "1,0,2", 2)])
def test_a_bridge_is_walked_under_or_over(on, place, z):
    assert after(walker(on), f"a: move {place}") == ([1, 0, z], 3.2)


def test_a_bridge_cannot_be_climbed_from_beneath():
    assert walker("cBcc").refusal("a: move 1,0,2") == "no-path"


def test_one_may_walk_under_an_enemy_on_a_bridge():
    assert after(walker("cBcc", "c blue 1,0,2 west"), "a: move 2,0") == ([2, 0, 0], 2.4)


def test_a_drop_of_climb_max_plus_one_is_free():
    table = walker("Tcc")
    assert after(table, "a: move 1,0") == ([1, 0, 0], 3.2)
    assert table.part("a", "Left Leg") == (100, 75)


@pytest.mark.parametrize(("on", "armor"), [("X#c", 55), ("Xcc", 35), ("Xec", 45), ("Xsc", 55), ("Xwc", 75)])
def test_each_level_beyond_deals_twenty_to_both_legs_less_on_soft_ground(on, armor):
    table = walker(on).play("a: move 1,0")
    assert table.part("a", "Left Leg") == table.part("a", "Right Leg") == (100, armor)
    assert table.part("a", "Left Knee") == (100, 75)


def test_a_fatal_fall_ends_the_move_where_it_lands():
    brittle = altered({"Head or Neck": "Legs or Neck"}, with_parts(Left_Leg="10"))
    table = walker("Xcccc", a=altered({"Jump Max: 1": "Jump Max: 0"}, brittle)).play("a: move 3,0")
    assert (table["a"]["at"], table["a"]["out"], table.state()["outcome"]["winner"]) == ([1, 0, 0], True, "blue")


def test_via_takes_the_longer_way_and_pays_for_it():
    assert after(Table(), "a: move 2,0 via 0,1 2,1") == ([2, 0, 0], 0.8)


def test_via_may_lead_back_to_the_start():
    assert after(Table(), "a: move 0,0 via 2,0") == ([0, 0, 0], 0.8)


def test_a_detour_that_cannot_be_paid_is_refused_whole():
    assert Table().refusal("a: move 2,0 via 0,3") == "too-far"


def test_friends_are_passed_through_but_not_stood_on():
    table = walker("cccc", "c red 1,0 east")
    assert table.refusal("a: move 1,0") == "occupied"
    assert after(table, "a: move 2,0") == ([2, 0, 0], 2.4)


def test_enemies_bar_the_way():
    assert walker("cccc", "c blue 1,0 west").refusal("a: move 2,0") == "no-path"
    assert after(walker("cccc cccc", "c blue 1,0 west"), "a: move 2,0") == ([2, 0, 0], 0.8)


def test_every_listed_move_is_within_reach_and_none_is_left_out():
    listed = {order for order in Table().legal_orders() if " move " in order}
    within = {f"a: move {x},{y},0" for x in range(6) for y in range(6) if 0 < x + y <= 5}
    assert listed == within - {"a: move 5,0,0"}
