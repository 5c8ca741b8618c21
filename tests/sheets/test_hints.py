"""What a forum player might type and the grammar refuses, and what each is then told."""

import pytest

from game.rules.pvp.sheet.prose import MANUAL_HINT
from tests.sheets.bench import told, written

NOTHING_NEAR = f"no phrase that the game knows is like it, so {MANUAL_HINT}"
TABLE = f"""
Effect | burns the target for 3 turns | '5 damage per turn for 3 turns'
Effect | sets the target on fire | '5 damage per turn for 3 turns'
Effect | teleports the user 3 tiles | no effect moves its user, so {MANUAL_HINT}
Effect | swaps places with the target | no effect moves its user
Effect | dashes 3 tiles forward | the nearest is '+2 MP for 1 turn'
Effect | pulls the target 2 tiles closer | but not pulled
Effect | steals 10 Stamina from the target | from the target; the user gains 20 Stamina'
Effect | heals for half the damage dealt | a fixed number, so the nearest is 'heals 30 DP'
Effect | fully heals the user | 'heals 30 DP'
Effect | turns invisible for 2 turns | 'creates smoke
Effect | summons a drone | no effect brings a unit
Effect | revives a dead ally | no effect brings a unit
Effect | +2 Accuracy for 1 turn | nothing changes an Accuracy roll
Effect | 2d6 damage | '-8DP/Hit
Effect | deals 10-20 damage | '-8DP/Hit
Effect | 50% chance to cause Bleeding Out | give the command an Accuracy, or
Effect | 30 damage, doubled if the target is behind cover | its Condition
Effect | reflects the damage back at the attacker | 'Condition: when hit'
Effect | disarms the target | 'target cannot attack for 1 turn'
Effect | puts the target to sleep | 'cannot act for 1 turn'
Effect | blinds the target | '-5 FOV for 2 turns'
Effect | knocks the target down | 'cannot move for 1 turn'
Effect | takes an extra turn | no effect gives another turn
Effect | lowers MP to 1 | by a fixed number
Effect | halves the target's MP | by a fixed number
Effect | destroys the target's armour | only damage wears
Effect | immune to damage for 1 turn | 'dodges the attack'
Effect | gives the user a 20 DP barrier | 'Shield absorbs the damage'
Effect | instantly kills the target | only damage to a vital part kills
Effect | 30 damage to a random limb | the attacker picks the part
Effect | restores 20 Mana | like 'Mana: 20/20'
Effect | creates a wall | {NOTHING_NEAR}
Effect | taunts the enemy | {NOTHING_NEAR}
Effect | reveals hidden enemies | {NOTHING_NEAR}
Cost | all remaining MP | the nearest is '1 MP'
Cost | half of current Stamina | the nearest is '5 Stamina'
Cost | 5 Stamina per tile | a fixed number
Cost | 10 Mana | like 'Mana: 20/20'
Cost | one action | Type says which action
Cost | skips next turn | 'cooldown 2 turns'
Cost | a whole turn to charge | 'Time: 4'
Cost | 10 Stamina or 5 Fuel | make two commands
Condition | target is below half health | only the user's points
Condition | HP under 50% | 'Torso DP below 50%'
Condition | must be crouching | tested as a mode
Condition | user is on higher ground | height and cover are not tested
Condition | after killing an enemy | earlier turns are not tested
Condition | an ally is adjacent | stands nearby is not tested
Condition | every third turn | 'once every 3 turns'
Condition | only on the first turn | 'once per battle'
Condition | has moved at least 3 tiles | how far the user has moved is not tested
Condition | target is facing away | 'behind the target'
Effect | 2x damage against undead | 'double damage against machines'
Effect | target loses some health | {NOTHING_NEAR}
Condition | Missile loaded | 'Rifle magazine not empty'
Condition | only at night | {NOTHING_NEAR}
"""


@pytest.mark.parametrize(("field", "typed", "hint"), [line.split(" | ") for line in TABLE.strip().splitlines()])
def test_a_refusal_speaks_of_what_was_meant_and_names_the_way_out(field, typed, hint):
    [(_, message)] = told(written(**{field: typed}))
    assert hint in message and message.endswith(MANUAL_HINT)
    assert "leave out '" not in message and "did you mean" not in message
    assert told(written(**{field: typed}, Manual="yes")) == []


@pytest.mark.parametrize(
    ("field", "typed", "meant"),
    [("Effect", "deals 30 damge", "deals 30 damage"), ("Cost", "3 Pistl rounds", "3 Pistol rounds")],
)
def test_a_slip_is_put_right(field, typed, meant):
    assert told(written(**{field: typed}))[0][1].endswith(f"did you mean '{meant}'?")
    assert told(written(**{field: meant})) == []


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("blinded", "'FOV-3'"),
        ("falls unconscious", "'Unable to fight'"),
        ("MP halved", "'MP-1'"),
        ("drops weapon", "'unable to use Rifle'"),
        ("screams", "is like it, so leave it out"),
    ],
)
def test_a_critical_result_has_no_manual_to_fall_back_on(typed, hint):
    [(_, message)] = told(written().replace("Critical:", f"Critical:\n  Head: {typed}", 1))
    assert hint in message and message.endswith("leave it out")


def test_an_ailments_unread_rule_is_a_warning_with_a_related_form():
    [(_, message)] = told(written("Rot: -1 MP; cannot see for 2 turns", Effect="inflicts Rot"), "warning")
    assert message.endswith("write it like '-5 FOV for 2 turns', or it changes nothing")


@pytest.mark.parametrize("rule", ["takes double damage", "is vulnerable to bullets", "regenerates"])
def test_no_rule_in_an_ailment_passes_for_flavour(rule):
    [(_, message)] = told(written(f"Rot: -1 MP for 2 turns; {rule}", Effect="inflicts Rot"), "warning")
    assert rule in message and message.endswith("it changes nothing")


def test_an_unknown_word_is_quoted_as_it_was_typed():
    assert "('Mysterious' is neither" in told(written(Condition="Mysterious"))[0][1]
