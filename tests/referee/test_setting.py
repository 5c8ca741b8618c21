"""`set UNIT FIELD VALUE`: what it reads, what it changes, and what follows."""

from functools import reduce

import pytest

from game.engine.refereeing.fields import Ailing, Number
from game.engine.refereeing.rulings import fields_of
from game.files.shipped import UNITS
from game.play.undo import Undo
from tests.referee.bench import TRIO, VITAL, Bench, every_ruleset
from tests.referee.meddling import state_of

SHOWN = {
    "pvp-rp": [
        ("Left Hand flesh 40", "parts.Left Hand.flesh", 40),
        ("torso ARMOUR -25", "parts.Torso.armor", 100),
        ("Back 5", "parts.Back.armor", 5),
        ("mp 1.6", "mp", 1.6),
        ("stamina to 7", "stamina", 7),
        ("Rifle 12", "ammo.Rifle", [12, 2]),
        ("rifle magazines +3", "ammo.Rifle", [12, 5]),
        ("items Rifle 0", "items.Rifle", 0),
        ("Grenade = 9", "items.Grenade", 9),
        ("Shock for 3 turns", "ailments", {"Shock": 3}),
        ("bleeding out", "ailments", {"Shock": 3, "Bleeding Out": None}),
        ("ailment Shock off", "ailments", {"Bleeding Out": None}),
    ],
    "3d-rpg": [
        ("caps vigor 12", "caps.vigor", 12),
        ("initiative 9", "start_second", 9),
        ("start_second 8", "start_second", 8),
    ],
    "dragon-dice": [
        ("hit points 3", "hp", 3),
        ("hp full", "hp", 8),
        ("spell_points 5", "spell_points", 5),
        ("actions 4", "actions", 4),
        ("initiative 0", "initiative", 0),
        ("prone", "sheet.prone", "yes"),
        ("palsy 2 rounds", "sheet.effects", ["Palsy"]),
    ],
    "dark-order": [("HP 3", "hp", 3), ("hp +999", "hp", 35), ("mp 0.  # drained", "mp", 0)],
}


@every_ruleset
def test_each_edit_shows_in_the_public_state_and_logs_one_entry(ruleset):
    bench = Bench(ruleset).until("a")
    common = [("position (4, 5)", "at", [4, 5, 0]), ("FACING North", "facing", "north"), ("out", "out", True)]
    edits = [*SHOWN[ruleset], *common, ("back in", "out", False)]
    for count, (line, path, value) in enumerate(edits, 1):
        assert reduce(dict.get, path.split("."), bench.play(f"Set C {line}")["c"]) == value, line
        assert len(bench.logged()) == count
    assert "The referee sets c's position from 6,3,0 to 4,5,0." in bench.logged()


@pytest.mark.parametrize(
    ("ruleset", "sheet"), [("pvp-rp", "wasp"), ("3d-rpg", "archer"), ("dragon-dice", "lich"), ("dark-order", "hexer")]
)
def test_every_number_and_ailment_takes_the_value_that_it_is_given(ruleset, sheet):
    bench = Bench(ruleset, *TRIO[:2], f"c,blue,6,3,{sheet}").until("a")
    battle, start = bench.battle, bench.battle.mark()
    fields = [each for each in fields_of(battle.view(), "c") if isinstance(each, Number | Ailing) and not each.locked]
    for field in fields:
        value = "1" if isinstance(field, Number) else "2" if field.measure else "on"
        battle.go_to(start)
        told = len(battle.log)
        bench.play(f"set c {field.name} {value}")
        assert bench.value("c", field.name) == value or len(battle.log) > told + 1, field.name
    assert len(fields) >= 6


@every_ruleset
def test_a_mortal_wound_puts_a_unit_out_and_mending_it_brings_the_unit_back(ruleset):
    bench, vital = Bench(ruleset), VITAL[ruleset]
    assert bench.play(f"set c {vital} 0")["c"]["out"] and len(bench.logged("out")) == 1
    assert not bench.play(f"set c {vital} 2")["c"]["out"]
    bench.play(f"set c {vital} 0", "set b position 6,3", "set c in")
    assert (bench["c"]["out"], bench.value("c", vital), bench["c"]["at"]) == (False, "1", [6, 2, 0])
    assert bench.until("c").battle.decision.side == "blue"


@every_ruleset
def test_an_edit_that_ends_the_battle_can_be_undone(ruleset):
    bench = Bench(ruleset)
    before, undo = state_of(bench.battle), Undo(bench.battle)
    assert bench.play(f"set a {VITAL[ruleset]} 0").winners == ("blue",)
    undo.undo(casual=False)
    assert state_of(bench.battle) == before


@every_ruleset
def test_the_turn_of_a_unit_that_is_put_out_passes_on(ruleset):
    bench = Bench(ruleset).until("b").play("set b out")
    assert "b" not in bench.battle.decision.actors(bench.battle.view())


@every_ruleset
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("set a position 2,1", "b is in the way of a at 2,1"),
        ("set a position 0,0,1", "nothing to stand on at 0,0,1; use 0,0,2"),
        ("set a position 1,0", "it is void"),
        ("set a position 9,9", "off the map"),
        ("set a position here", "write a tile as X,Y"),
        ("set a postion 0,1", "no field 'postion'; did you mean 'position'?"),
        ("set a facing nrth", "did you mean 'north'?"),
        ("set a out perhaps", "give yes or no"),
        ("set a", "the field is missing"),
        ("set bb out", "no unit 'bb'; did you mean 'b'?"),
        ("sett a out", "did you mean 'set UNIT FIELD VALUE'?"),
        ("a: reload", "write 'reload UNIT [FILE] [afresh]'"),
        ("set a {} 9999", "give a whole number from 0 to"),
        ("set a {} 1.5", "cannot be '1.5'"),
        ("set a {}", "is missing"),
    ],
)
def test_a_refusal_says_what_to_do_and_changes_nothing(ruleset, line, said):
    assert said in Bench(ruleset, *TRIO[:2], on="T.c ccc").refusal(line.format(VITAL[ruleset]))


def test_a_lost_part_has_the_consequences_that_it_would_in_a_fight():
    bench = Bench("pvp-rp").play("set a Right Hand 0")
    assert "Right Hand" in bench.battle.log[-1].event.text() and "open wound" in bench.battle.log[-1].event.text()
    assert "the sheet gives it none" in bench.refusal("set a Back flesh 1")
    assert "only a machine" in bench.refusal("set a EMP on")


def test_an_ailment_bites_and_runs_out():
    bench = Bench("pvp-rp").play("set b Shock 1", "a: end")
    assert "Shock" in bench.refusal("b: use Rifle on a")
    assert bench.play("b: end", "c: end", "a: end")["b"]["ailments"] == {}


def test_a_unit_may_be_put_under_a_bridge_and_one_that_hovers_over_void():
    bench = Bench("pvp-rp", "a,red,0,0", "b,blue,3,0,wasp", on="cB.c")
    assert bench.play("set a at 1,0")["a"]["at"] == [1, 0, 2]
    assert bench.play("set b at 1,0")["b"]["at"] == [1, 0, 0]
    assert bench.play("set b at 2,0")["b"]["at"] == [2, 0, 0]


def test_a_dragon_needs_room_for_all_of_it_and_lies_along_its_facing():
    bench = Bench("dragon-dice", "a,red,13,6", "c,red,13,0", "b,blue,0,0,drake", typed=True)
    assert "does not fit at 12,3" in bench.refusal("set b position 12,3")
    assert "no room to lie facing north" in bench.play("set b at 0,5", "set b facing east").refusal(
        "set b facing north"
    )
    assert len({spot.y for spot in bench.play("set b at 0,0", "set b facing north").battle.view().footprint("b")}) == 4


def test_names_that_begin_alike_are_told_apart():
    bench = Bench("dark-order", "Set,red,1,1", "Guard,blue,3,1", "Guard hp,blue,5,1")
    bench.play("set Guard hp 3", "set guard hp hp 4", "set Set's hp to 5")
    assert [bench[unit]["hp"] for unit in ("Guard", "Guard hp", "Set")] == [3, 4, 5]
    assert bench.until("Set").play("Set: end").battle.decision.unit != "Set"


@every_ruleset
def test_under_fog_an_edit_is_told_only_to_those_who_saw_the_unit_before_and_after(ruleset):
    bench = Bench(ruleset, "a,red,0,0", "b,blue,4,0", on="ccXcc", options=("fog",)).until("a")
    bench.play(f"set b {VITAL[ruleset]} 5", "set b position 1,0", f"set b {VITAL[ruleset]} 4", "set b position 3,0")
    assert bench.logged(side="red") == [f"The referee sets b's {VITAL[ruleset]} from 5 to 4."]
    assert len(bench.logged(side="blue")) == 4


def test_a_value_may_look_like_the_words_around_it(tmp_path):
    sheet = (UNITS / "pvp-rp" / "soldier.txt").read_text(encoding="utf-8").replace("Pistol", "AT Gun #2")
    (tmp_path / "odd.txt").write_text(sheet, encoding="utf-8")
    bench = Bench("pvp-rp", "a,red,1,1,odd.txt", "b,blue,2,1", folder=tmp_path)
    bench.play("set a weapon at gun #2  # drawn", "set a AT Gun #2 rounds to 3")
    assert (bench.value("a", "weapon"), bench["a"]["ammo"]["AT Gun #2"][0]) == ("AT Gun #2", 3)
