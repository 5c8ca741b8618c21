"""Damage and all that rides on it, in the words that players use."""

import pytest

from game.rules.pvp.accuracy import Accuracy
from game.rules.pvp.accuracy import Test as Roll
from game.rules.pvp.model import ANY_RANGE, Attack, Blow, DamageKind, Group, Splash
from tests.sheets.bench import told, wordings, written, zap

EVERYWHERE = Blow(20, everywhere=True)
ATTACKS = [
    (
        Attack(Blow(20)),
        """-20DP | 20 dmg | -20DP/Hit to targeted location | Deals 20 damage to the target. | hits the enemy for 20 HP
        | target loses 20 HP | 20 points of damage to a part of your choice | Damage: 20 | deals 20 per hit""",
    ),
    (
        Attack(EVERYWHERE),
        "-20DP to all locations | target takes 20 damage to every body part | 20 HP to the whole body",
    ),
    (Attack(Blow(20), part="Head"), "20DP to the Head | deals 20 damage to the target's head"),
    (Attack(Blow(1500)), "1,500 damage | 1500DP"),
    (Attack(Blow(20, kind=DamageKind.ENERGY)), "20 energy damage | 20DP (laser) | 20DP; deals energy damage"),
    (Attack(Blow(20, piercing=True)), "20 piercing damage | -20 HP, pierces armor | 20DP. Uses armour-piercing rounds"),
    (Attack(Blow(20, ignores_armor=True)), "20DP ignoring armour | 20DP (bypasses armor) | 20DP, goes through armor"),
    (Attack(Blow(20), thrown=True), "20DP; arcs over walls | 20DP, indirect fire"),
    (
        Attack(Blow(20, flesh_percent=200)),
        "20DP; 2x bonus to flesh | 20DP (x2 vs. flesh) | 20DP and double damage to organics | 20DP, +100% to flesh",
    ),
    (
        Attack(Blow(20, unarmored_percent=150)),
        """20DP; 1.5x multiplier against unarmored targets | 20DP; 1,5x vs unarmoured | 20DP, 150% damage to unarmored
        | 20DP; unarmored targets take 50% more damage""",
    ),
    (Attack(Blow(20, machine_percent=50)), "20DP; half damage to machines | 20DP, -50% vs robots | 20DP; 1/2 to mechs"),
    (Attack(Blow(20, soft_bonus=5)), "-20DP, -5DP against non-pierce resistant targets | 20DP; +5 vs soft targets"),
    (
        Attack(EVERYWHERE, Splash(10, 1, 2)),
        """20DP to all parts; Splash damage of 10DP to all locations 1-2 tiles away from target
        | 20DP to all parts, 50% splash in a 2-tile radius | 20DP to all parts and 10DP to everything within 2 tiles""",
    ),
    (Attack(EVERYWHERE, Splash(20, 1, 2)), "20 damage to all locations within 2 tiles | 20DP in a radius of 2"),
    (Attack(Blow(20), Splash(10, 1, 1)), "20 damage and half to adjacent units | 20DP; 10 splash damage"),
    (
        Attack(Blow(20), linked_percent=50),
        "20DP; half damage to linked parts | 20DP. Also deals 1/2 damage to locations directly linked to the target",
    ),
    (Attack(Blow(20), behind_percent=50), "20DP, deals splash damage behind target in a v-shape"),
    (Attack(Blow(20), behind_percent=25), "20DP; 25% damage in a cone behind the target"),
]


@pytest.mark.parametrize(("wording", "attack"), wordings(ATTACKS))
def test_an_attack_is_read_from_any_of_its_wordings(wording, attack):
    command = zap(Effect=wording)
    assert (command.attack, command.effects) == (attack, ())


@pytest.mark.parametrize(
    ("fields", "kind", "piercing"),
    [
        ({}, DamageKind.PHYSICAL, False),
        ({"Cost": "1 Rifle round"}, DamageKind.BULLET, False),
        ({"Cost": "1 Rifle round", "Description": "Armour-piercing."}, DamageKind.BULLET, True),
        ({"Cost": "1 Rifle round", "Description": "Non-piercing, and not explosive."}, DamageKind.BULLET, False),
        ({"Description": "An energy beam."}, DamageKind.ENERGY, False),
        ({"Description": "An explosive punch.", "Damage": "physical"}, DamageKind.PHYSICAL, False),
    ],
)
def test_the_kind_of_damage_is_stated_or_else_inferred(fields, kind, piercing):
    blow = zap(**fields).attack.blow
    assert (blow.kind, blow.piercing) == (kind, piercing)


@pytest.mark.parametrize(
    ("wording", "accuracy"),
    wordings(
        [
            (Accuracy(), "- | 100% | always hits | none"),
            (Accuracy(Roll.ABOVE, 1, 8, (6,)), "d8r>6 (hit) | 1D8 R > 6 | d8r>=7 | d8, 7+ | d8 > 6"),
            (Accuracy(Roll.ABOVE, 1, 8, (6,), 3), "d8r>6 (3-round burst) | d8r>6, 3-hit combo | d8r>6 (burst x3)"),
            (Accuracy(Roll.BETWEEN, 1, 20, (5, 10)), "d20r>5<10 | d20r=5-10"),
            (Accuracy(Roll.AMONG, 2, 6, (7, 11)), "2d6r=7,11 | 2d6 r=7 or 11"),
            (Accuracy(Roll.ABOVE, 1, 20, (5,)), "75%"),
        ]
    ),
)
def test_an_accuracy_is_read_from_any_of_its_wordings(wording, accuracy):
    assert zap(Accuracy=wording).accuracy == accuracy


@pytest.mark.parametrize(
    ("fields", "reach", "group"),
    [
        ({"Range": "2 to 4 tiles"}, (2, 4), None),
        ({"Range": "up to 3"}, (1, 3), None),
        ({"Range": "-"}, ANY_RANGE, None),
        ({"Range": "-", "Effect": "heals the target for 5 DP"}, ANY_RANGE, None),
        ({"Range": "-", "Effect": "heals 5 DP"}, None, None),
        ({"Range": "Team", "Effect": "heals 5 DP"}, None, Group.TEAM),
        ({"Range": "all"}, None, Group.ALL),
    ],
)
def test_a_range_is_tiles_a_group_or_whatever_the_effect_needs(fields, reach, group):
    assert (zap(**fields).reach, zap(**fields).group) == (reach, group)


@pytest.mark.parametrize(
    "wording",
    [
        "20 damage for 3 turns",
        "20 damage to machines",
        "20 damage to targets with Shock",
        "20 damage to self",
        "20 damage; 2x from behind",
        "20 damage; 10 damage",
        "20 damage with a 50% chance to cause Shock",
        "20 damage, +1 MP while Shocked",
        "20 damage, without moving",
        "reduces damage by 5",
        "reduces MP to 1",
        "hits 2 targets",
        "2 MP",
        "2x bonus to flesh",
        "heals the target",
        "heals 5 DP per turn",
        "dodges the attack",
    ],
)
def test_what_the_rules_cannot_say_is_an_error_and_never_read_as_something_else(wording):
    assert [line for line, _ in told(written(Effect=wording))] == [f"Effect: {wording}"]
