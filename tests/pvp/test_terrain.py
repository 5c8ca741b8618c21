"""The ground's part in a fight: ways of moving, knock-back, blocks that break, water and smoke."""

import pytest

from tests.pvp.table import HOVERER, SOLDIER, Table, altered, stacked, with_command, with_movement, with_passive

FOG = ("fog",)
BEAM = with_command("Beam", Effect="30DP to target; inflicts Shock", Damage="energy")
BREAKER = with_command("Hit", Effect="100DP to target")


def mover(row, sheet):
    """a, at the west end of a row, with an enemy out of the way."""
    return Table("a red 0,0 east", "b blue 0,2 east", on=f"{row} {'.' * len(row)} c{'.' * (len(row) - 1)}", a=sheet)


def shoved(row, tiles=2, b=SOLDIER, others=()):
    shover = with_command("Shove", Effect=f"Knocks back {tiles} tiles")
    return Table("a red 0,0 east", "b blue 1,0 west", *others, on=row, a=shover, b=b).play("a: use Shove on b")


def test_a_hovering_unit_pays_one_for_any_terrain_even_one_rated_f():
    assert mover("cmwc", altered({"Water: C": "Water: F"}, HOVERER)).play("a: move 3,0")["a"]["mp"] == 1


def test_a_hovering_unit_may_stay_over_void():
    table = mover("c...c", HOVERER).play("a: move 2,0").next_round()
    assert (table["a"]["at"], table["a"]["out"]) == ([2, 0, 0], False)


def test_a_hovering_unit_takes_no_harm_from_a_drop():
    assert mover("Xc", HOVERER).play("a: move 1,0").armor("a", "Left Leg") == [75]


def test_a_unit_whose_hovering_runs_out_over_void_is_lost():
    table = mover("c...c", with_command("Float", Range="Self", Effect="Grants hover for 1 turn"))
    assert table.play("a: use Float", "a: move 2,0").next_round().logged("out") == ["a is out: fell into the void."]


def test_a_unit_that_spends_what_keeps_it_aloft_falls_even_if_it_misses():
    sheet = with_passive("Lift", "Tertiary", Condition="Stamina at least 50", Effect="Grants hover")
    sheet = with_command("Hit", sheet=sheet, Cost="60 Stamina", Accuracy="d6r>5")
    table = Table(on="c..ccc", a=sheet, dice=[1]).play("a: move 1,0", "a: use Hit on b")
    assert table["a"]["out"]


@pytest.mark.parametrize(
    ("line", "row", "climbs"),
    [
        ("Thrusters: 2", "cT", True),
        ("Thrusters: 2", "cX", False),
        ("Wall Climb: 2", "cT", True),
        ("Wall Climb: 2", "cX", False),
        ("Thrusters: 2", "cB", True),
        ("Wall Climb: 2", "cB", False),
    ],
)
def test_thrusters_pass_climb_max_anywhere_and_wall_climbing_only_beside_a_wall(line, row, climbs):
    table = mover(row, with_movement(line))
    assert (f"a: move 1,0,{4 if 'X' in row else 2}" in table.legal_orders()) == climbs


def test_a_climb_past_climb_max_still_pays_for_each_level():
    assert mover("cT", with_movement("Wall Climb: 2")).play("a: move 1,0")["a"]["mp"] == 1.2


def test_deep_water_is_swum_at_no_climbing_cost_and_blocks_no_shot():
    pool = stacked("wwcccc", "1,0 water 1", "1,0 water 2")
    assert Table(on=pool).play("a: use Rifle on b").attackers() == "a"
    assert Table(on=pool).play("a: move 1,0")["a"]["mp"] == 2.9


@pytest.mark.parametrize(
    ("row", "x"), [("cccccc", 4), ("ceeeee", 3), ("csssss", 2), ("ccsccc", 2), ("ccc#cc", 2), ("cchccc", 1), ("ccc", 2)]
)
def test_knock_back_ends_sooner_on_earth_and_sand_and_at_a_wall_or_the_maps_edge(row, x):
    assert shoved(row, 3)["b"]["at"] == [x, 0, 0]


def test_knock_back_stops_at_another_unit():
    assert shoved("cccccc", 3, others=["c blue 3,0 west"])["b"]["at"] == [2, 0, 0]


@pytest.mark.parametrize(("ground", "leg"), [("c", 35), ("e", 45), ("s", 55), ("w", 75)])
def test_a_unit_knocked_off_a_height_falls_and_soft_ground_breaks_the_fall(ground, leg):
    table = shoved(f"XX{ground}c")
    assert (table["b"]["at"], table.armor("b", "Left Leg", "Right Leg")) == ([2, 0, 0], [leg, leg])


def test_a_unit_knocked_into_the_void_is_out_unless_it_hovers():
    assert shoved("cc..c").state()["outcome"]["winner"] == "red"
    assert shoved("cc..c", b=HOVERER)["b"]["at"] == [3, 0, 0]


def test_a_unit_that_falls_on_another_lands_beside_it():
    table = shoved("XXcc", others=["c blue 2,0 west"])
    assert (table["b"]["at"], table["c"]["at"]) == ([3, 0, 0], [2, 0, 0])


def test_a_blast_throws_units_away_from_its_middle():
    blast = with_command("Blast", Effect="1DP to all parts; splash damage of 1DP within 1 tile; knocks back 1 tile")
    table = Table("a red 0,2 east", "b blue 5,2 west", "c blue 5,3 west", "d blue 4,2 west", a=blast)
    assert [table.play("a: use Blast on 5,2")["b"]["at"], table["c"]["at"], table["d"]["at"]] == [
        [6, 2, 0],
        [5, 4, 0],
        [3, 2, 0],
    ]


@pytest.mark.parametrize(("terrain", "shots"), [("concrete", 3), ("earth", 2), ("sand", 1)])
def test_a_block_stands_until_its_dp_is_gone_and_then_the_line_is_open(terrain, shots):
    table = Table(on=stacked("cccccc", f"2,0 {terrain} 1"), a=BREAKER)
    for _ in range(shots):
        assert table.reload().refusal("a: use Hit on b") == "no-line"
        table.play("a: use Hit on 2,0")
    assert table.play("a: use Hit on b", "a: move 2,0")["a"]["at"] == [2, 0, 0]


def test_level_zero_cannot_be_broken_nor_a_block_behind_another():
    table = Table(on="cc##cc", a=BREAKER)
    assert (table.refusal("a: use Hit on 1,0"), table.refusal("a: use Hit on 3,0")) == ("no-target", "no-line")


def test_a_wall_shields_from_the_blast_that_breaks_it():
    table = Table(on=stacked("cccccc", "4,0 sand 1"), dice=[9, 9]).play("a: use Grenade on 3,0")
    assert table.logged("terrain") == ["The sand block at 4,0,1 has 20 DP left."]
    table.play("a: use Grenade on 3,0")
    assert (table.engine.view().board.surfaces(4, 0)[0].z, table.armor("b", "Torso")) == (0, [125])


def test_a_unit_whose_block_is_blown_up_falls():
    units = ("a red 0,0 east", "b blue 4,0 west")
    table = Table(*units, on=stacked("ccccc", "4,0 sand 4"), dice=[9]).play("a: use Grenade on b")
    assert table.refusal("a: use Grenade on 4,0,4") == "no-surface"
    assert (table["b"]["at"], table.part("b", "Left Leg")) == ([4, 0, 0], (95, 0))


def test_a_bridge_over_void_takes_its_unit_with_it():
    table = Table("a red 0,0 east", "b blue 4,0 west", on=stacked("cccc.", "4,0 sand 1"), dice=[9])
    assert table.play("a: use Grenade on b").logged("out") == ["b is out: fell into the void."]


def test_energy_does_nothing_to_a_unit_in_water_and_the_steam_hides_it_for_a_round():
    table = Table(on="cccccw", options=FOG, a=BEAM).play("a: use Beam on b")
    assert (table.armor("b", "Torso"), table["b"]["ailments"]) == ([125], {})
    seen = [list(table.state("red")["units"]), *(list(table.play(f"{u}: end").state("red")["units"]) for u in "ab")]
    assert seen == [["a"], ["a"], ["a", "b"]]


def test_a_unit_that_hovers_over_water_is_not_in_it():
    table = Table(on="cccccw", a=BEAM, b=HOVERER, dice=[1]).play("a: use Beam on b", "a: use Rifle on b")
    assert table.armor("b", "Torso") == [125 - 30 - 7]


SMOKER = with_command("Smoke", sheet=with_command("Hit"), Effect="Creates smoke within 1 tile for 2 rounds")


def test_smoke_hides_what_lies_beyond_it_for_its_rounds():
    table = Table(options=FOG, a=SMOKER).play("a: use Smoke on 3,1")
    assert ["b" in table.state("red")["units"], *("b" in table.next_round().state("red")["units"] for _ in "12")] == [
        False,
        False,
        True,
    ]


@pytest.mark.parametrize(("place", "attackers"), [("0,0", "a"), ("4,0", "ab")])
def test_smoke_stops_no_shot_but_hides_its_source_from_all_but_a_neighbour(place, attackers):
    counter = with_passive("Counter", Range="1-9", Condition="When attacked")
    table = Table(f"a red {place} east", "b blue 5,0 west", a=SMOKER, b=counter)
    assert table.play("a: use Smoke on 4,1", "a: use Hit on b").attackers() == attackers
