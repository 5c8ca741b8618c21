"""Commands with a Time, and manual ones: both wait for something before they take effect."""

import pytest

from game.rules.pvp import RULESET
from tests.pvp.table import GUARD, Table, timeline_dice, with_command, with_passive

BLAST = "40DP to all parts; splash damage of 20DP to all parts within 1 tile"
TRIO = ("a red 0,0 east", "b blue 5,0 west", "c red 0,6 east")
KILLER = with_command("Kill", Effect="500DP to target")
HEXER = with_command("Hex", "Active Primary (manual)", Cost="5 Stamina", Effect="Turns the target inside out")


def slow(seconds, *units, effect="10DP to target", **terms):
    """a moves on second 2, b on second 4, and any other on second 7, in both of the first two rounds."""
    sheet = with_command("Slow", Range="1-5", Cost="20 Stamina", Effect=effect, Time=seconds)
    dice = timeline_dice(*(2, 4, 7)[: len(units) or 2]) * 2
    return Table(*units, turn_order="timeline", dice=dice, a=sheet, **terms)


def landings(table):
    return [(entry["round"], entry["second"]) for entry in table.state()["log"] if entry["kind"] == "attack"]


def test_a_delayed_command_is_paid_for_at_once_and_shows_on_the_timeline():
    table = slow(3).play("a: use Slow on b")
    assert (table["a"]["stamina"], landings(table)) == (80, [])
    assert [(turn.second, turn.label) for turn in RULESET.coming(table.engine.view()) if turn.label] == [(5, "Slow")]


@pytest.mark.parametrize(("seconds", "when"), [(1, (1, 3)), (2, (1, 4)), (7, (1, 9)), (8, (2, 0)), (13, (2, 5))])
def test_it_lands_so_many_seconds_later_into_the_next_round_and_across_a_save(seconds, when):
    table = slow(seconds).play("a: use Slow on b").reload().next_round().next_round()
    assert (landings(table), table.armor("b", "Torso")) == ([when], [115])


def test_within_its_second_it_lands_after_the_moves():
    assert landings(slow(2).play("a: use Slow on b", "a: end")) == []


@pytest.mark.parametrize(("place", "torso"), [("4,0", 115), ("6,0", 125), ("3,2", 125)])
def test_aimed_at_a_unit_it_follows_it_but_needs_range_and_a_line_again(place, torso):
    table = slow(3, on="ccccccc c##cccc ccccccc").play("a: use Slow on b", "a: end", f"b: move {place}", "b: end")
    assert table.armor("b", "Torso") == [torso]


@pytest.mark.parametrize(("place", "torso"), [("5,1", 105), ("7,0", 125)])
def test_aimed_at_a_tile_it_lands_there_whoever_has_left(place, torso):
    table = slow(3, effect=BLAST).play("a: use Slow on 5,0", "a: end", f"b: move {place}", "b: end")
    assert (table.armor("b", "Torso"), landings(table)) == ([torso], [(1, 5)])


@pytest.mark.parametrize(("tile", "torso"), [("5,0", 125), ("4,0", 85)])
def test_an_attack_on_all_parts_needs_no_splash_to_be_aimed_at_a_tile(tile, torso):
    table = slow(3, effect="40DP to all parts").play(f"a: use Slow on {tile}", "a: end", "b: move 4,0", "b: end")
    assert (table.armor("b", "Torso"), landings(table)) == ([torso], [(1, 5)])


@pytest.mark.parametrize(("mark", "torso"), [("b", 125), ("5,0", 85)])
def test_only_what_is_aimed_at_a_tile_lands_once_its_user_is_out(mark, torso):
    table = slow(8, *TRIO, effect=BLAST, b=KILLER).play(f"a: use Slow on {mark}", "a: end", "b: use Kill on a")
    assert table.next_round().armor("b", "Torso") == [torso]


def test_it_comes_to_nothing_if_its_target_is_out():
    table = Table(
        *TRIO[:2],
        "c red 5,3 east",
        "d blue 13,6 west",
        turn_order="timeline",
        dice=timeline_dice(2, 4, 5, 7),
        a=with_command("Slow", Time=7),
        c=KILLER,
    )
    table.play("a: use Slow on b", "a: end", "b: end", "c: use Kill on b").next_round()
    assert (table.attackers(), table.logged("effect")[-1]) == ("c", "a has lost its target, and Slow comes to nothing.")


def test_the_target_guards_when_it_lands():
    table = slow(3, b=GUARD).play("a: use Slow on b", "a: end")
    assert [table["b"]["status"]["Shield"], table.play("b: end")["b"]["status"]["Shield"]] == [30, 20]


def test_a_landing_can_end_the_battle():
    table = slow(1, effect="500DP to target").play("a: use Slow on b", "a: end")
    assert (table.state()["outcome"]["winner"], table.state()["second"]) == ("red", 3)


def test_in_team_turns_it_lands_at_once():
    assert Table(a=with_command("Slow", Time=3)).play("a: use Slow on b").armor("b", "Torso") == [115]


def test_a_manual_command_is_paid_for_and_then_waits_for_its_result():
    table = Table(a=HEXER).play("a: use Hex on b").reload()
    assert (table["a"]["stamina"], table.state()["to_act"]["kind"], table.refusal("a: end")) == (
        95,
        "reaction",
        "not-asked",
    )
    assert table.play("a: react done").refusal("a: adjust b Neck -5") == "not-asked"


def test_the_players_enter_damage_healing_stocks_and_mp():
    table = Table(a=HEXER).play("a: use Hex on b", "a: adjust b Neck -45")
    assert table.part("b", "Neck") == (80, 0)
    table.play("a: adjust b Neck +30", "a: adjust b Rifle rounds -50", "a: adjust a Stamina 9", "a: adjust a MP -1")
    assert (table.part("b", "Neck"), table["b"]["ammo"]["Rifle"]) == ((100, 10), [0, 2])
    assert (table["a"]["stamina"], table["a"]["mp"]) == (100, 3)


def test_a_manual_kill_is_judged_when_the_entry_is_done():
    table = Table(a=HEXER).play("a: use Hex on b", "a: adjust b Head -200")
    assert (table.state()["outcome"], table.refusal("a: adjust b Head +5")) == (None, "target-out")
    assert table.play("a: react done").state()["outcome"]["winner"] == "red"


def test_a_manual_counter_is_aimed_at_the_attacker_and_entered_by_its_own_side():
    sheet = with_passive("Hex", "Secondary (manual)", Range="1-9", Condition="When attacked", Effect="Curses it")
    table = Table(b=sheet).play("a: use Rifle on b")
    assert (table.logged("command"), table.state()["to_act"]["side"]) == (["b uses Hex on a."], "blue")


@pytest.mark.parametrize(("tile", "torso"), [("5,0", 125), ("4,0", 115)])
def test_an_attack_on_one_part_can_be_aimed_at_a_tile_too(tile, torso):
    table = slow(3).play(f"a: use Slow on {tile}", "a: end", "b: move 4,0", "b: end")
    assert (landings(table), table.part("b", "Torso")[1]) == ([(1, 5)], torso)
