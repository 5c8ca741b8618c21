"""Rulings in the middle of an attack, a reaction or a typed throw."""

import pytest

from game import ai
from game.engine.refusals import OrderError
from tests.dragon.table import Table as Dragon
from tests.dragon.table import sheet
from tests.pvp.table import GUARD, Table, timeline_dice, with_command
from tests.referee.bench import Bench, every_ruleset
from tests.referee.meddling import begin, meddle, state_of
from tests.threed.table import LOW
from tests.threed.table import Table as ThreeD


@every_ruleset
def test_an_edit_that_changes_nothing_leaves_every_decision_as_it_was(ruleset):
    bench = Bench(ruleset, typed=True)
    battle, kinds = bench.battle, set()
    for _ in range(70):
        if battle.decision is None:
            break
        _, stack, dice, _ = state_of(battle)
        kinds.add(battle.decision.kind)
        _, after, later, _ = state_of(bench.play(f"set a facing {bench['a']['facing']}").battle)
        assert (after, later) == (stack, dice)
        battle.submit(ai.decide(battle, "normal"))
    assert kinds >= {"order", "dice"}


def test_dice_that_have_been_typed_stand_unless_the_edit_makes_them_moot():
    bench = Bench("3d-rpg", typed=True).play("roll 2", "roll 3", "set c vigor 9")
    assert bench.battle.decision.earlier == (2, 3)
    bench = Bench("3d-rpg", "c,blue,6,3", "a,red,1,1", "b,blue,2,1", typed=True).play("roll 2", "set c out")
    assert (bench.battle.decision.earlier, bench.battle.decision.why[:3]) == ((), "a's")


@pytest.mark.parametrize("ruling", ["set a position 0,6", "set a out", "set b out", "set b facing east"])
def test_a_counter_is_no_longer_offered_once_it_cannot_be_made(ruling):
    units = "a red 0,0 east", "b blue 5,0 west", "c red 9,6 east", "d blue 13,6 west"
    table = Table(*units, b=GUARD, asks="b", a=with_command("Hit")).play("a: use Hit on b")
    assert table.engine.decision.topic() == "Guard"
    assert getattr(table.play(ruling).reload().engine.decision, "command", "") != "Guard"
    assert table["b"]["status"]["Shield"] == 30


def test_an_attack_lands_on_what_the_referee_has_just_set():
    table = Table(b=GUARD, asks="b", a=with_command("Hit")).play("a: use Hit on b", "set b Shield 4").reload()
    assert table.play("b: react use")["b"]["status"]["Shield"] == 0


def test_on_the_timeline_only_a_move_that_is_still_to_come_can_be_put_off():
    table = Table(turn_order="timeline", dice=timeline_dice(2, 4))
    assert (table.refusal("set a initiative 7"), table.refusal("set b initiative 2")) == ("locked", "bad-value")
    assert table.play("set b initiative 8", "a: end").state()["second"] == 8


def test_a_deed_is_given_up_when_its_weapon_is_taken_away():
    table = ThreeD(dice=LOW + LOW)
    weapon = table["a"]["sheet"]["weapon"]
    table.play("a: attack b", f"set a {weapon} 0")
    assert table["a"]["sheet"]["weapon"] != weapon
    assert (table.play("b: end").asked[:2], table.entries("attack")) == (("a", 1), [])


def test_a_character_whose_target_is_moved_away_in_mid_roll_chooses_again():
    bench = Bench("dark-order", typed=True).until("a").play("a: attack b", "set b position 9,6")
    assert (bench.battle.decision.kind, bench.battle.decision.unit, bench.logged("attack")) == ("order", "a", [])


def test_a_unit_that_is_given_hit_points_while_it_rolls_to_rise_does_not_die():
    table = Dragon(b=sheet("Phoenix"), hp={"b": 1}).begin()
    table.order("a: attack b")
    table._roll("a melee 9")
    table._roll("b seize")
    assert table.wanted == "b's roll to rise"
    table.order("set b hp 5")
    assert (table.fate("b"), table["b"]["hp"], table.asked) == ("alive", 5, "b")


def test_the_count_follows_an_edit_of_initiative():
    table = Dragon("a red 0,0", "b blue 1,0", "c blue 5,5").begin(a="maneuver 5", b="maneuver 3")
    table.order("set a initiative 1")
    assert table.asked == "b"
    table.order("set b actions 0")
    assert table.asked == "a"


def test_no_ruling_is_taken_once_the_battle_is_over():
    with pytest.raises(OrderError, match="over"):
        Bench("dark-order").play("set a out", "set a in")


@pytest.mark.parametrize("name", ["causeway", "first-blood", "spell-duel", "night-hunt"])
def test_a_battle_survives_random_rulings_and_is_saved_and_replayed_exactly(name, tmp_path):
    counts = meddle(begin(name, 3, typed=True, asks=True), 3, 70, tmp_path, "random")
    assert counts.total() - counts["refused"] > 3


def test_a_spell_on_a_hiding_friend_survives_an_edit_that_does_not_touch_it():
    bench = Bench("dark-order", "a,red,1,1,paladin", "f,red,2,1", "b,blue,6,3", typed=True).until("a")
    asked = bench.play("set f hp 5", "set f hiding yes", "a: cast Mending Hands on f").battle.decision
    assert asked.kind == "dice"
    assert bench.play("set b facing north").battle.decision == asked
