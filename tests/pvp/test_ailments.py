"""Ailments, and when they begin and end."""

import pytest

from tests.pvp.table import GUARD, MACHINE, SOLDIER, Table, altered, with_command, with_note, with_passive

GIVE = "a: use Give on b"
CUTTER = with_command("Give", Effect="Causes Bleeding Out")


def giving(ailment, note=None):
    sheet = with_command("Give", Effect=f"Inflicts {ailment}")
    return with_note(f"{ailment}: {note}", sheet) if note else sheet


def test_emp_takes_a_machines_commands_for_one_turn_and_leaves_it_its_legs():
    table = Table(a=giving("EMP"), b=with_command("Hit", sheet=MACHINE)).play(GIVE, "a: end")
    assert {table.refusal(f"b: {order}") for order in ("use Hit on a", "use Rifle on a", "equip Pistol")} == {"barred"}
    assert table.play("b: move 4,0", "b: end", "a: end", "b: use Hit on a").attackers() == "ab"


def test_emp_does_nothing_to_the_living():
    table = Table(a=giving("EMP")).play(GIVE, "a: end", "b: use Rifle on a")
    assert (table["b"]["ailments"], table.attackers()) == ({}, "ab")


@pytest.mark.parametrize("name", ["Shock", "Daze"])
def test_shock_and_daze_bar_a_primary_but_not_a_secondary_for_one_turn(name):
    table = Table(a=giving(name), b=with_command("Jab", "Active Secondary")).play(GIVE, "a: end")
    assert table.refusal("b: use Rifle on a") == "barred"
    assert table.play("b: use Jab on a", "b: end", "a: end", "b: use Rifle on a").attackers() == "abb"


def test_shock_bars_counters_from_the_hit_until_it_wears_off():
    table, hit = Table(a=with_command("Hit", sheet=giving("Shock")), b=GUARD).play(GIVE), "a: use Hit on b"
    shields = [table.play(hit).next_round()["b"]["status"]["Shield"] for _ in range(3)]
    assert shields == [30, 30, 20]


def test_a_miss_gives_no_ailment():
    table = Table(a=with_command("Give", Effect="Inflicts Shock", Accuracy="d6r>3"), dice=[3]).play(GIVE)
    assert (table["b"]["ailments"], table.attackers()) == ({}, "a")


def test_bleeding_out_drains_at_the_start_of_each_own_turn_until_the_unit_is_out():
    table = Table(a=CUTTER, b=altered({"Stamina: 100/100": "Stamina: 25/100"})).play(GIVE)
    stamina = [table["b"]["stamina"], *(table.next_round()["b"]["stamina"] for _ in range(3))]
    assert (stamina, table["b"]["out"]) == ([25, 15, 5, 0], True)


def test_a_cure_stops_the_bleeding():
    patient = with_command("Bind", Range="Self", Effect="Cures Bleeding Out")
    table = Table(a=CUTTER, b=patient).play(GIVE, "a: end")
    assert table["b"]["stamina"] == 90
    assert table.play("b: use Bind", "b: end", "a: end")["b"]["stamina"] == 100


def test_a_cure_for_everything_spares_what_is_good():
    sheet = with_command("Focus", Range="Self", Effect="+1 FOV for 3 turns")
    table = Table(a=CUTTER, b=with_command("Purge", sheet=sheet, Range="Self", Effect="Cures all ailments"))
    assert list(table.play(GIVE, "a: end", "b: use Focus", "b: use Purge")["b"]["ailments"]) == ["Focus"]


def test_an_ailment_of_the_sheets_own_bites_once_for_each_of_its_turns():
    table = Table(a=giving("Burn", "6 damage per turn for 2 turns.")).play(GIVE)
    assert [table.next_round().armor("b", "Torso") for _ in range(3)] == [[119], [113], [113]]
    assert table["b"]["ailments"] == {}


def test_an_ailment_given_again_is_renewed_and_does_not_stack():
    table = Table(a=giving("Burn", "6 damage per turn for 2 turns.")).play(GIVE, GIVE).next_round().play(GIVE)
    assert [table.next_round().armor("b", "Torso") for _ in range(3)] == [[113], [107], [107]]


def test_an_ailment_can_kill_and_end_the_battle():
    table = Table(a=giving("Burn", "300 damage per turn for 2 turns.")).play(GIVE, "a: end")
    assert table.state()["outcome"]["winner"] == "red"


def test_a_slowed_unit_starts_so_many_turns_with_less_mp():
    table = Table(a=giving("Mired", "-3 MP for 2 turns.")).play(GIVE, "a: end")
    assert [table["b"]["mp"], *(table.play("b: end", "a: end")["b"]["mp"] for _ in range(2))] == [1, 1, 4]


def test_a_boon_that_a_unit_gives_itself_works_at_once_and_counts_that_turn():
    sheet = with_command("Dash", sheet=altered({"MP Max: 4": "MP Max: 6"}), Range="Self", Effect="+3 MP for 2 turns")
    table = Table(a=sheet).play("a: use Dash")
    assert [table["a"]["mp"], *(table.next_round()["a"]["mp"] for _ in range(2))] == [6, 6, 4]


def test_an_ailment_that_shortens_sight_stops_a_counter_from_afar():
    sheet = with_passive("Counter", sheet=SOLDIER, Range="1-9", Condition="When attacked")
    assert Table(a=giving("Dazzled", "-1 FOV for 1 turn."), b=sheet).play(GIVE).attackers() == "a"


def test_an_ailment_goes_to_everyone_whom_a_blast_hurts():
    blast = with_command("Give", Effect="1DP to all parts; splash damage of 1DP within 1 tile; inflicts Shock")
    table = Table("a red 0,0 east", "b blue 5,0 west", "c red 5,1 west", "d blue 7,0 west", a=blast).play(GIVE)
    assert [unit for unit in "abcd" if table[unit]["ailments"]] == ["b", "c"]


def test_a_pulse_round_a_unit_spares_that_unit():
    pulse = with_command("Pulse", Range="Self", Effect="Inflicts Shock on everyone within 2 tiles")
    table = Table("a red 0,0 east", "b blue 2,0 west", "c blue 3,0 west", a=pulse)
    assert table.preview("a: use Pulse").lines[0] == "Reaches b"
    table.play("a: use Pulse")
    assert [unit for unit in "abc" if table[unit]["ailments"]] == ["b"]
