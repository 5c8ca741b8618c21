"""A looser wording means just what the plain one does."""

import pytest

from tests.pvp.table import altered
from tests.sheets.bench import PASSIVE, sheet_of, told, with_line, written, zap

COUNTER = {"Type": "Passive Secondary", "Range": "1-1", "Condition": "when hit"}
SELF = {"Range": "Self"}
HEAL = {"Effect": "heals 30 DP"}


@pytest.mark.parametrize(
    ("others", "field", "loose", "plain"),
    [
        (COUNTER, "Condition", "Unit is attacked by an adjacent enemy", "when attacked"),
        (COUNTER, "Condition", "Unit is hit by a melee attack", "when hit"),
        (COUNTER, "Condition", "Soldier is attacked from within his FOV or Blindspot", "when attacked"),
        (COUNTER, "Condition", "Enemy unit enters FOV during the enemy turn", "an enemy enters FOV"),
        (COUNTER, "Condition", "An enemy moves within range and FOV", "an enemy enters FOV"),
        (COUNTER, "Effect", "Counter-attacks the aggressor for -15DP", "15DP"),
        (PASSIVE, "Effect", "Damage is absorbed by the Shield instead", "Shield absorbs the damage"),
        (HEAL, "Condition", "Target is an ally; Targeted location is not destroyed", "None"),
        (HEAL, "Range", "self or adjacent ally", "0-1"),
        (HEAL, "Range", "1-2 or self", "0-2"),
        (HEAL, "Range", "one ally within 3 tiles", "1-3"),
        ({}, "Range", "an adjacent enemy", "1-1"),
        ({}, "Effect", "+30DP to targeted location (Flesh only)", "heals 30 DP"),
        ({"Condition": "Target is mechanical"}, "Effect", "+40DP to targeted location", "repairs 40 DP"),
        ({}, "Effect", "Causes EMP to all machines 0-2 tiles away from target", "inflicts EMP within 2 tiles"),
        ({}, "Effect", "10DP, dazes the target (Daze)", "10DP; Daze"),
        ({}, "Effect", "Restores 20 Fuel, 10 Stamina and 5 Shield", "+20 Fuel; +10 Stamina; +5 Shield"),
        ({}, "Effect", "Restores 20 Stamina and 10 DP", "+20 Stamina; heals 10 DP"),
        ({}, "Effect", "Target loses 10 Stamina and 1 MP", "target loses 10 Stamina; target loses 1 MP"),
        ({}, "Effect", "User gains 5 Fuel, 20DP to target", "20DP; user gains 5 Fuel"),
        ({}, "Effect", "Restores 5 Fuel and 20 damage to the Head", "20 damage to the Head; user gains 5 Fuel"),
        ({}, "Effect", "10DP; Soldier loses 5 Fuel", "10DP; user loses 5 Fuel"),
        (SELF, "Effect", "All armor is ejected as a set; MP+2 (up to MP Max)", "ejects all armour; +2 MP"),
        (SELF, "Effect", "Rifle is removed from Inventory; MP+1", "drops the Rifle; +1 MP"),
        (SELF, "Effect", "Hovers for 2 turns, rendering all terrain ratings null", "grants hover for 2 turns"),
        (SELF, "Effect", "Climb Max +3; does not require a wall", "Climb Max +3"),
        (SELF, "Effect", "Unit can go up 4 tiles vertically using thrusters", "grants thrusters up to 4 levels"),
        (SELF, "Effect", "Can wall-jump beyond Climb Max", "can climb walls"),
        (SELF | {"Effect": "can climb walls"}, "Condition", "Unit is next to a wall", "None"),
        (SELF | {"Effect": "ejects all armour"}, "Condition", "Armor equipped", "None"),
        (SELF, "Effect", "Visor Mode: night", "sets Visor Mode to night"),
    ],
)
def test_a_field_may_be_worded_loosely(others, field, loose, plain):
    assert zap(**others | {field: loose}) == zap(**others | {field: plain})
    assert told(written(**others | {field: loose}), "warning") == []


@pytest.mark.parametrize(
    ("plain", "loose"),
    [
        ("Torso: 100/125", "Torso - 100/125"),
        ("MP Max: 7", "MP Max = 7"),
        ("Concrete: B", "Concrete - B (paved)"),
        ("FOV: 5", "FOV - 5"),
        ("Fuel: 50/50", "Fuel - 50/50"),
        ("Visor Mode: day", "Visor Mode = day"),
        ("Torso: Instant Kill", "Torso -> Instant Kill"),
        ("Stamina: 100/100", "Blood (Stamina): 100/100"),
    ],
)
def test_a_line_may_be_laid_out_loosely(plain, loose):
    assert sheet_of(altered({plain: loose}, written())) == sheet_of(written())


@pytest.mark.parametrize("pair", ["L/R Wings", "Left & Right Wing", "Both Wings", "Wings (R/L)"])
def test_one_line_may_give_a_part_on_each_side(pair):
    parts = sheet_of(with_line(f"{pair}: 60", "[VITALITY]")).anatomy.parts
    assert [(part.name, part.flesh) for part in parts[:2]] == [("Left Wing", 60), ("Right Wing", 60)]


def test_stamina_called_energy_leaves_energy_a_kind_of_damage():
    text = written(Cost="5 Energy", Damage="energy").replace("Stamina: 100", "Stamina (Energy): 100")
    assert sheet_of(text).command("Zap") == zap(Cost="5 Stamina", Effect="10 energy damage")


def test_a_word_of_the_units_name_may_still_name_an_ailment():
    text = written(Effect="inflicts Poison (5 damage a turn)")
    assert sheet_of(text.replace("Soldier", "Poison Ivy", 1)) == sheet_of(text)


def test_a_weapon_in_the_inventory_is_the_item_and_not_its_rounds():
    sheet = sheet_of(written(Condition="Rifle in Inventory", **HEAL))
    assert [sheet.stocks[need.stock].kind for need in sheet.command("Zap").conditions] == ["item"]


def test_a_material_may_give_each_source_its_own_amount():
    loose = "Kevlar: Reduces damage from bullets by 2DP, explosions by 4DP."
    plain = "Kevlar: Reduces damage from bullets by 2DP. Reduces damage from explosions by 4DP."
    assert sheet_of(written(notes=loose)) == sheet_of(written(notes=plain))


@pytest.mark.parametrize(
    ("fields", "severity", "said"),
    [
        ({"Range": "self or 3-4"}, "error", "cannot have a gap"),
        ({"Condition": "Target is an ally"}, "warning", "does not limit Zap"),
        ({"Condition": "Unit is next to a wall"}, "warning", "does not limit Zap"),
        (SELF | {"Effect": "Can wall-jump 3 tiles beyond Climb Max"}, "error", "counted from the ground"),
        (COUNTER | {"Range": "1-3", "Condition": "hit in melee"}, "warning", "write 'Range: 1-1'"),
        ({"notes": "Kevlar: Immune to magic."}, "warning", "changes nothing"),
        ({"notes": "Kevlar: Halves damage from behind."}, "warning", "changes nothing"),
    ],
)
def test_what_cannot_be_played_as_worded_is_told(fields, severity, said):
    [(_, message)] = told(written(**fields), severity)
    assert said in message


def test_a_roll_may_be_spoken():
    assert zap(Accuracy="4+ on a d10") == zap(Accuracy="d10r>=4")
    assert zap(Accuracy="8 or more on 2D6") == zap(Accuracy="2d6r>7")


@pytest.mark.parametrize(
    ("effect", "mend"),
    [
        ("10 fire damage to all parts", "or leave out 'fire'"),
        ("25% chance to cause bleeding", "give the command an Accuracy"),
    ],
)
def test_an_effect_that_nearly_reads_is_told_what_is_in_the_way(effect, mend):
    [(_, message)] = told(written(Effect=effect))
    assert mend in message
