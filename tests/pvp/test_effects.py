"""Commands that help: whom they reach, what they cost, and what they restore, set or shed."""

import pytest

from tests.pvp.table import MACHINE, SOLDIER, Table, altered, with_command, with_status

TRIO = ("b blue 5,0 west", "a red 0,0 east", "c red 1,0 east")
AGILE = altered({"MP Max: 4": "MP Max: 6"})


def after_a_wound(effect, part="Neck", damage=85, patient=SOLDIER, **fields):
    """b wounds c, and it is the turn of a, who can Help."""
    helper = with_command("Help", **{"Range": "0-1", "Effect": effect} | fields)
    table = Table(*TRIO, a=helper, b=with_command("Cut", Effect=f"{damage}DP to target"), c=patient)
    return table.play(f"b: use Cut on c at {part}", "b: end")


def own(effect, sheet=SOLDIER, **fields):
    return Table(a=with_command("Do", sheet=sheet, Range="Self", Effect=effect, **fields))


@pytest.mark.parametrize(
    ("effect", "patient", "neck"),
    [
        ("Heals 45 DP", SOLDIER, (85, 0)),
        ("Heals 70 DP", SOLDIER, (100, 0)),
        ("Heals 45 DP", MACHINE, (40, 0)),
        ("Repairs 45 DP", SOLDIER, (40, 25)),
        ("Repairs 70 DP", MACHINE, (100, 10)),
    ],
    ids=["heal", "heal to full", "heal a machine", "repair armour", "repair a machine"],
)
def test_healing_mends_flesh_and_repair_mends_machines_and_then_armour(effect, patient, neck):
    assert after_a_wound(effect, patient=patient).play("a: use Help on c at Neck").part("c", "Neck") == neck


def test_a_heal_that_names_no_part_goes_where_it_is_needed_once_for_each_hit():
    table = after_a_wound("Heals 10 DP", Accuracy="d4r/4")
    table.engine.enter_dice([3])
    assert table.play("a: use Help on c").part("c", "Neck") == (70, 0)


def test_a_lost_part_stays_lost():
    table = after_a_wound("Heals 45 DP to all parts", "Left Hand", 150).play("a: use Help on c")
    assert table.part("c", "Left Hand") == (0, 0)


def test_help_is_for_friends_and_attacks_for_enemies():
    table = after_a_wound("Heals 45 DP", Range="0-9")
    assert (table.refusal("a: use Help on b"), table.refusal("a: use Knife on c")) == ("enemy", "friend")


@pytest.mark.parametrize(("effect", "left"), [("Restores 5 Fuel", 15), ("Restores 50 Fuel", 40), ("Refills Fuel", 40)])
def test_a_stock_is_restored_up_to_its_maximum(effect, left):
    assert own(effect, with_status("Fuel: 10/40")).play("a: use Do")["a"]["status"]["Fuel"] == left


def test_a_drain_is_an_attack_and_stops_at_nothing_left():
    table = Table(a=with_command("Sap", Effect="Drains 60 Stamina from the target"))
    assert [table.play("a: use Sap on b")["b"]["stamina"] for _ in range(2)] == [40, 0]
    assert table.attackers() == "aa"


def test_a_mode_gates_a_command_and_a_command_switches_it():
    sheet = with_command("Slash", sheet=with_status("Blade Mode: gun"), Condition="Blade Mode is sword")
    table = own("Switches Blade Mode between gun and sword", sheet)
    assert table.refusal("a: use Slash on b") == "condition"
    assert table.play("a: use Do", "a: use Slash on b").attackers() == "a"
    assert table.play("a: use Do")["a"]["status"]["Blade Mode"] == "gun"


SQUAD = ("a red 0,0 east", "c red 13,6 east", "b blue 5,0 west", "d blue 0,2 west")


@pytest.mark.parametrize(("reach", "reached"), [("Self", "a"), ("-", "a"), ("Team", "ac"), ("All", "abcd")])
def test_help_reaches_its_user_its_team_or_everyone_at_any_distance(reach, reached):
    tired = altered({"Stamina: 100/100 (+10/turn)": "Stamina: 50/100"})
    sheet = with_command("Cheer", sheet=tired, Range=reach, Effect="Restores 5 Stamina")
    table = Table(*SQUAD, a=sheet, b=tired, c=tired, d=tired).play("a: use Cheer")
    assert "".join(unit for unit in "abcd" if table[unit]["stamina"] == 55) == reached
    assert table.refusal("a: use Cheer on c") == "no-target"


def test_an_attack_on_all_rolls_once_and_hits_everyone_else_in_the_line_of_fire():
    sheet = with_command("Quake", Range="All", Effect="10DP to all parts", Accuracy="d6r>3")
    units = ("a red 2,0 east", "b blue 0,0 east", "c red 3,0 east", "d blue 6,0 west")
    table = Table(*units, on="cccc#cc", a=sheet, dice=[4]).play("a: use Quake")
    assert ([table.part(unit, "Torso")[1] for unit in "abcd"], table.attackers()) == ([125, 115, 115, 125], "a")


def test_an_attack_with_no_range_reaches_any_distance():
    table = Table("a red 0,0 east", "b blue 13,6 west", a=with_command("Hit", Range="-"))
    assert table.play("a: use Hit on b").armor("b", "Torso") == [115]


def test_an_mp_cost_is_paid_after_rounding_down():
    sheet = with_command("Hit", Cost="2 MP")
    assert Table(a=sheet).play("a: move 1,0", "a: use Hit on b")["a"]["mp"] == 1
    assert Table(a=sheet).play("a: move 3,0").refusal("a: use Hit on b") == "cannot-pay"


def test_any_other_trait_is_spent_for_good():
    table = Table(a=with_command("Hit", Cost="1 Climb Max"), on="cccccc #ccccc").play("a: use Hit on b").next_round()
    assert (table.refusal("a: use Hit on b"), table.refusal("a: move 0,1")) == ("cannot-pay", "no-path")


def test_a_cooldown_passes_and_a_limit_of_uses_does_not():
    sheet = with_command("Once", sheet=with_command("Slow", Cooldown="1 turn"), Uses="1 per battle")
    table = Table(a=sheet).play("a: use Slow on b", "a: use Once on b").next_round()
    assert table.refusal("a: use Slow on b") == "cannot-pay"
    assert table.next_round().play("a: use Slow on b").refusal("a: use Once on b") == "cannot-pay"


def test_armour_is_ejected_a_part_at_a_time_for_mp_up_to_mp_max():
    table = own("Ejects the armour of one part; +1.5 MP", AGILE)
    assert [table.play(f"a: use Do at {part}")["a"]["mp"] for part in ("Head", "Waist")] == [5.5, 5.5]
    assert (table.armor("a", "Head", "Waist", "Torso"), table.refusal("a: use Do at Head")) == ([0, 0, 125], "no-part")
    assert table.next_round()["a"]["mp"] == 6


def test_armour_is_ejected_as_a_set_only_once():
    table = own("Ejects all armour as a set; +1 MP", AGILE).play("a: use Do")
    assert ({part["armor"] for part in table["a"]["parts"].values()}, table["a"]["mp"]) == ({0}, 5)
    assert table.refusal("a: use Do") == "cannot-pay"


def test_ejected_armour_cannot_be_repaired():
    sheet = with_command("Weld", sheet=AGILE, Range="Self", Effect="Repairs 40 DP to all parts")
    assert own("Ejects all armour; +1 MP", sheet).play("a: use Do", "a: use Weld").armor("a", "Torso") == [0]


def test_dropped_gear_gives_mp_for_good_and_cannot_be_used():
    table = own("Drops the Rifle; +1 MP", AGILE).play("a: use Do").next_round()
    assert (table["a"]["mp"], table["a"]["items"]["Rifle"]) == (5, 0)
    assert {table.refusal(f"a: {order}") for order in ("use Rifle on b", "equip Rifle", "use Do")} == {"cannot-pay"}


def test_a_lost_foot_comes_off_what_mp_max_allows():
    sheet = with_command("Do", sheet=AGILE, Range="Self", Effect="Drops the Rifle; +5 MP")
    table = Table(a=sheet, b=with_command("Cut", Effect="500DP to target"))
    assert table.play("a: use Do", "a: end", "b: use Cut on a at Left Foot", "b: end")["a"]["mp"] == 5
