"""The three phases of a move, and how many commands it holds."""

import pytest

from tests.pvp.table import MELEE, Table, altered, with_command

RANKED = with_command(
    "P", "Active Primary", with_command("S", "Active Secondary", with_command("T", "Active Tertiary"))
)


def use(letters):
    return [f"a: use {letter} on b" for letter in letters]


def test_mp_is_not_rounded_between_moves_of_the_movement_phase():
    assert Table().play("a: move 1,0", "a: move 2,0")["a"]["mp"] == 2.4


def test_mp_is_rounded_down_at_the_first_command():
    assert Table().play("a: move 1,0", "a: use Rifle on b")["a"]["mp"] == 3


def test_what_is_left_is_spent_in_the_escape_phase():
    table = Table().play("a: move 1,0", "a: use Rifle on b at Torso", "a: move 0,0", "a: face south")
    assert (table["a"]["mp"], table["a"]["facing"]) == (2.2, "south")


def test_a_move_after_a_command_ends_commands():
    table = Table(a=RANKED).play(*use("S"), "a: move 0,1")
    assert {table.refusal(order) for order in [*use("PST"), "a: equip Pistol"]} == {"escaping"}


def test_facing_ends_neither_the_commands_nor_the_move():
    table = Table(a=RANKED).play(*use("S"), "a: face north", *use("P"), "a: face south")
    assert table.state()["to_act"]["unit"] == "a"


def test_mp_and_commands_return_each_round():
    table = Table(a=RANKED).play("a: move 2,0", *use("P")).next_round()
    assert table["a"]["mp"] == 4
    assert len(table.play(*use("P")).logged("attack")) == 2


@pytest.mark.parametrize("letters", ["P", "SP", "SSS", "TTTTT", "TSTPT", "SSST"])
def test_a_move_holds_a_secondary_and_a_primary_or_three_secondaries_and_any_tertiaries(letters):
    assert len(Table(a=RANKED).play(*use(letters)).logged("attack")) == len(letters)


@pytest.mark.parametrize(
    ("letters", "reason"),
    [
        ("PP", "after-primary"),
        ("PS", "after-primary"),
        ("SPS", "after-primary"),
        ("SSP", "too-many-secondaries"),
        ("SSSS", "too-many-secondaries"),
    ],
)
def test_a_move_holds_no_more(letters, reason):
    *allowed, last = use(letters)
    assert Table(a=RANKED).play(*allowed).refusal(last) == reason


def test_no_grenade_follows_the_rifle():
    table = Table().play("a: move 1,0", "a: use Rifle on b at Torso")
    assert table.refusal("a: use Grenade on b") == "after-primary"


def test_no_repeat_secondary_bars_only_the_same_secondary():
    table = Table(*MELEE, a=RANKED, options=("no_repeat_secondary",)).play("a: use Knife on b")
    assert table.refusal("a: use Knife on b") == "repeated"
    assert len(table.play(*use("STT")).logged("attack")) == 4


def test_a_weapon_is_reloaded_only_in_hand():
    assert Table().refusal("a: use Reload Pistol") == "not-equipped"


def test_attacking_equips_a_weapon_for_free_and_puts_the_last_away():
    table = Table().play("a: move 1,0", "a: use Pistol on b").next_round()
    assert table.refusal("a: use Reload Rifle") == "not-equipped"
    assert table.play("a: use Reload Pistol")["a"]["ammo"]["Pistol"] == [12, 2]


def test_throwing_a_grenade_keeps_the_rifle_in_hand():
    table = Table().play("a: move 1,0", "a: use Grenade on b", "a: use Reload Rifle")
    assert table["a"]["ammo"]["Rifle"] == [30, 1]


def test_an_empty_weapon_put_away_can_be_equipped_and_reloaded_in_one_move():
    table = Table(a=altered({"Pistol: 12|3": "Pistol: 6|3"})).play("a: move 1,0", "a: use Pistol on b").next_round()
    table.play("a: use Rifle on b").next_round()
    assert table.refusal("a: use Pistol on b") == "cannot-pay"
    assert table.play("a: equip Pistol", "a: use Reload Pistol")["a"]["ammo"]["Pistol"] == [6, 2]


def test_equipping_is_a_secondary_and_ends_the_movement_phase():
    table = Table().play("a: move 1,0", "a: equip Pistol", "a: equip Knife")
    assert table["a"]["mp"] == 3
    assert table.refusal("a: use Rifle on b") == "too-many-secondaries"


def test_only_a_weapon_not_in_hand_can_be_equipped():
    assert Table().refusal("a: equip Rifle") == "equipped"
    assert Table().refusal("a: equip Rations") == "unknown-name"


@pytest.mark.parametrize("fields", [{"Condition": "Rifle equipped"}, {}])
def test_a_second_way_to_fire_a_weapon_keeps_that_weapon_in_hand(fields):
    sniper = with_command("Aimed Shot", Cost="1 Rifle round", **fields)
    table = Table(a=sniper).play("a: use Aimed Shot on b", "a: use Aimed Shot on b")
    assert table["a"]["ammo"]["Rifle"] == [28, 2]
    assert table.play("a: use Reload Rifle")["a"]["ammo"]["Rifle"] == [30, 1]


def test_an_attack_draws_the_weapon_that_its_condition_names():
    table = Table(a=with_command("Lunge", Condition="Knife equipped")).play("a: use Lunge on b")
    assert table.refusal("a: use Reload Rifle") == "not-equipped"


def test_any_item_that_a_condition_asks_for_can_be_equipped():
    eater = with_command("Eat", Range="Self", Condition="Rations equipped", Effect="Refills Stamina")
    table = Table(a=altered({"100/100 (+10/turn)": "40/100"}, eater))
    assert table.refusal("a: use Eat") == "not-equipped"
    assert table.play("a: equip Rations", "a: use Eat")["a"]["stamina"] == 100


def test_ammunition_names_the_weapon_that_uses_it():
    renamed = altered(
        {"Pistol: 12|3": "Nine: 12|3", "Pistol is equipped": "Nine equipped", "1 Pistol magazine": "1 Nine magazine"}
    )
    renamed = renamed.replace("Pistol rounds", "Nine rounds").replace("Pistol magazine", "Nine magazine")
    table = Table(a=renamed).play("a: move 1,0", "a: use Pistol on b").next_round()
    assert table.play("a: use Reload Pistol")["a"]["ammo"]["Nine"] == [12, 2]
