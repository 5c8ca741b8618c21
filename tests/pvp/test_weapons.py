"""Piercing, bolt action, spread, and the options that send an attack elsewhere."""

import pytest

from tests.pvp.table import GUARD, Table, altered, with_command, with_parts, with_status

SNIPER = with_command(
    "Bolt",
    "Active Primary",
    with_status("Slugs: 5"),
    Cost="1 Slugs",
    Effect="25DP to target; 5DP more against non-pierce resistant targets",
    Damage="piercing bullet",
    Description="It must be reloaded after every shot.",
)
SCATTERGUN = with_command(
    "Spray",
    Effect="4DP per hit to the target; half damage to linked parts; half damage in a V behind the target",
    Accuracy="d8r/8",
    Damage="bullet",
)
SHOOT = "a: use Bolt on b"
NEAR = ("a red 0,1 east", "b blue 3,1 west")


@pytest.mark.parametrize(
    ("part", "left"), [("Torso", (100, 95)), ("Head", (100, 76)), ("Neck", (95, 0)), ("Waist", (70, 0))]
)
def test_a_piercing_round_deals_thirty_to_kevlar_or_flesh_and_twenty_four_to_metal(part, left):
    assert Table(a=SNIPER, b=with_parts(Waist="100")).play(f"{SHOOT} at {part}").part("b", part) == left


def test_water_halves_a_piercing_round_bonus_and_all():
    assert Table(on="cccccw", a=SNIPER).play(SHOOT).armor("b", "Torso") == [110]


def test_a_bolt_action_weapon_is_reloaded_between_shots_and_that_is_a_primary():
    table = Table(a=SNIPER).play(SHOOT).next_round()
    assert table.refusal(SHOOT) == "cannot-pay"
    assert table.play("a: use Reload (Bolt)").refusal(SHOOT) == "after-primary"
    assert table.next_round().play(SHOOT)["a"]["status"]["Slugs"] == 3


def test_a_miss_empties_the_chamber_too():
    table = Table(a=altered({"targets\nAccuracy: -": "targets\nAccuracy: d8r>6"}, SNIPER), dice=[6]).play(SHOOT)
    assert table.next_round().refusal(SHOOT) == "cannot-pay"


def test_an_attack_that_ignores_armour_leaves_it_whole():
    table = Table(a=with_command("Hit", Effect="40DP to the target, ignoring armour")).play("a: use Hit on b")
    assert table.part("b", "Torso") == (60, 125)


def test_a_spread_deals_half_its_total_as_one_hit_to_each_linked_part():
    table = Table(*NEAR, a=SCATTERGUN, dice=[4]).play("a: use Spray on b at Torso")
    linked = table.armor("b", "Neck", "Back", "Left Shoulder", "Right Shoulder", "Waist")
    assert (table.armor("b", "Torso", "Head"), linked) == ([125 - 4 * 3, 100], [18, 68, 68, 68, 68])


@pytest.mark.parametrize(
    ("shooter", "caught"),
    [("0,3", {"4,2", "4,4"}), ("1,1", {"4,3", "3,4"}), ("0,2", {"4,2", "4,4"}), ("3,0", {"2,4", "4,4"})],
)
def test_the_v_is_the_two_tiles_diagonally_behind_or_orthogonally_for_a_diagonal_shot(shooter, caught):
    ring = {f"u{x}{y}": f"{x},{y}" for x in (2, 3, 4) for y in (2, 3, 4) if (x, y) != (3, 3)}
    units = [f"a red {shooter} east", "b blue 3,3 west", *(f"{unit} red {at} west" for unit, at in ring.items())]
    table = Table(*units, a=SCATTERGUN, dice=[4]).play("a: use Spray on b at Head")
    assert {at: table.part(unit, "Head")[1] for unit, at in ring.items() if table.part(unit, "Head")[1] < 100} == (
        dict.fromkeys(caught, 93)
    )


def test_a_shield_that_takes_the_whole_spread_spares_the_linked_parts_but_not_the_v():
    table = Table(*NEAR, "c blue 4,2 west", a=SCATTERGUN, b=GUARD, dice=[4]).play("a: use Spray on b at Torso")
    assert table.armor("b", "Neck", "Left Elbow") + table.armor("c", "Torso") == [25, 75, 118]


def test_a_command_pays_from_the_sheets_own_resources_and_reads_its_own_switches():
    sheet = with_command(
        "Storm",
        sheet=with_status("Surge: 100/100", "Motes: 100/100", "Surge Active: yes"),
        Cost="-50 Surge, -75 Motes",
        Condition="Surge Active",
        Effect="-40DP to all locations",
    )
    table = Table(a=sheet).play("a: use Storm on b")
    assert (table.part("b", "Neck"), table.part("b", "Head")) == ((85, 0), (100, 60))
    assert table["a"]["status"] == {"Surge": 50, "Motes": 25, "Surge Active": "yes"}
    assert Table(a=altered({"Active: yes": "Active: no"}, sheet)).refusal("a: use Storm on b") == "condition"


def test_a_lost_ankle_takes_the_foot_with_it():
    stab = "a: use Knife on b at Left Ankle"
    table = Table("a red 0,0 east", "b blue 1,0 west", dice=[5] * 4).play(stab, stab, stab).next_round()
    table.play(stab, "a: end")
    assert (table.part("b", "Left Ankle"), table["b"]["mp"], table["b"]["stamina"]) == ((0, 0), 3, 100)


@pytest.mark.parametrize(
    ("facing", "die", "part", "left"), [("west", 2, "Neck", 4), ("west", 3, "Torso", 104), ("east", 3, "Back", 54)]
)
def test_random_location_draws_one_open_part_for_the_whole_burst(facing, die, part, left):
    table = Table("a red 0,0 east", f"b blue 5,0 {facing}", options=("random_location",), dice=[3, die])
    assert table.refusal("a: use Rifle on b at Head") == "no-part"
    assert table.play("a: use Rifle on b").armor("b", part) == [left]


def test_random_location_leaves_out_what_cover_hides_and_rolls_nothing_for_a_miss():
    assert (
        Table(on="cccchc", options=("random_location",), dice=[3, 12]).refusal("a: use Rifle on b") == "impossible-die"
    )
    table = Table("a red 0,0 east", "b blue 1,0 west", options=("random_location",), dice=[1, 7])
    assert table.play("a: use Knife on b").state()["dice_left"] == 1


@pytest.mark.parametrize(
    ("dice", "torsos"), [([8, 2, 2], [105, 85]), ([8, 4, 1], [105, 125]), ([8, 1, 1], [125, 125]), ([9], [85, 105])]
)
def test_with_scatter_a_missed_throw_strays_by_a_d4_and_a_d2_and_goes_off_there(dice, torsos):
    table = Table("a red 0,0 east", "b blue 4,0 west", "c blue 6,0 west", options=("scatter",), dice=dice)
    table.play("a: use Grenade on b")
    assert (table.armor("b", "Torso") + table.armor("c", "Torso"), table.attackers()) == (torsos, "a")
