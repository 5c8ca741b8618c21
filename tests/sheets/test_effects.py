"""Every effect but damage, in the words that players use."""

import pytest
from msgspec.structs import replace

from game.rules.pvp.model import (
    Afflict,
    Ailment,
    Bar,
    Change,
    Cure,
    Guard,
    Mend,
    Nature,
    NotEmpty,
    Push,
    Restock,
    SetMode,
    Shed,
    Smoke,
    Trait,
    Trigger,
)
from tests.sheets.bench import PASSIVE, part, stock, told, wordings, written, zap

SHOCK = Ailment("Shock", 1, bars=(Bar.PRIMARIES, Bar.COUNTERS))
BLEEDING = Ailment("Bleeding Out", None, drain=20, bleeds=True)
BURNING = Ailment("Burning", 3, damage=5)


def boost(turns, *changes, **more):
    return Afflict(Ailment("Zap", turns, tuple(Change(*change) for change in changes), **more))


EFFECTS = [
    (Mend(30), "heals 30 DP | Heals an ally for 30 HP | +30DP to targeted location | restores 30 health"),
    (Mend(10, everywhere=True), "restores 10 HP to all body parts | heals every location by 10"),
    (Mend(20, repair=True, part="Torso"), "repairs 20 DP on the Torso | restores 20 armour to the torso"),
    (Restock("Stamina", 20), "restores 20 Stamina | +20 stamina | Stamina +20 | target regains 20 Stamina"),
    (Restock("Fuel", -5), "drains 5 Fuel from the target | -5 Fuel | reduces the target's Fuel by 5"),
    (Restock("Rifle magazines", 1), "gives the target 1 Rifle magazine | gives one Rifle mag"),
    (Restock("Rifle rounds", None), "refills the target's Rifle rounds"),
    (SetMode(0, ("yes",)), "activates Overdrive | turns on Overdrive | Overdrive is activated | turns Overdrive on"),
    (SetMode(0, ("no",)), "deactivates Overdrive | switches off Overdrive | ends Overdrive"),
    (SetMode(0, ("yes", "no")), "toggles Overdrive | turns Overdrive on or off"),
    (SetMode(1, ("night",)), "sets Visor Mode to night | switch to night mode | Visor Mode becomes night"),
    (SetMode(1, ("day", "night")), "switches Visor between day and night | toggles night mode"),
    (Afflict(SHOCK), "inflicts Shock | shocks the target | Shock | causes Shock/Daze | target is shocked"),
    (Afflict(replace(SHOCK, turns=2)), "inflicts Shock for 2 turns | Shock (2 turns) | causes Shock. Lasts two rounds"),
    (Afflict(replace(SHOCK, name="Daze")), "dazes the target | stuns the enemy"),
    (Afflict(BLEEDING), "causes Bleeding Out | causes bleeding | leaves the target bleeding"),
    (Afflict(Ailment("EMP", 1, bars=(Bar.COMMANDS,), only=Nature.MACHINE)), "inflicts EMP | applies the EMP status"),
    (Cure(("Shock", "EMP")), "removes Shock and EMP | cures shock, EMP"),
    (Cure(("Bleeding Out",)), "stops bleeding | treats the target's Bleeding Out"),
    (Cure(), "cures all ailments | removes all negative status effects"),
    (Push(2), "knocks the target back 2 tiles | knockback 2 | pushes them two squares away | 2-tile knock-back"),
    (boost(3, (Trait.MP, 20), (Trait.FOV, 1)), "MP+2, FOV+1 for three turns | gains 2 MP for 3 turns and +1 FOV"),
    (boost(2, (Trait.MP, -5)), "reduces the target's MP by 0.5 for 2 turns | target loses 0,5 MP (2 turns)"),
    (boost(None, (Trait.CLIMB_MAX, 2)), "permanently raises Climb Max by 1"),
    (boost(2, (Trait.HOVER, 1)), "grants hover for 2 turns | can fly for 2 turns"),
    (boost(1, (Trait.THRUSTERS, 8)), "grants thrusters up to 4 levels | thrusters 4 this turn"),
    (boost(1, (Trait.WALL_CLIMB, 6)), "lets the unit climb walls | grants wall-jumping"),
    (boost(1, bars=(Bar.MOVING,)), "target cannot move | immobilises the target | target can't move next turn"),
    (Shed((part("Left Leg"), part("Right Leg")), mp=10), "jettisons leg armor, MP +1 | ejects both legs; gain 1 MP"),
    (Shed(items=(stock("Rifle"),), mp=10), "discards Rifle; gain 1 MP permanently | drops the Rifle and +1 MP"),
    (Shed(tuple(range(23))), "ejects all armour | purges its armor as a set"),
    (Shed(tuple(range(23)), one_part=True), "ejects the armour of one part | sheds armor from the chosen location"),
    (Smoke(), "creates smoke | throws a smoke grenade"),
    (
        Smoke(2, 3),
        """deploys a smoke screen with a radius of 2, lasting 3 turns
        | creates a 2 tile radius smoke cloud that blocks line of sight for 3 rounds""",
    ),
]
GUARDS = [
    (Guard(percent=100), "dodges the attack | negates all damage | the attack misses"),
    (Guard(percent=25), "reduces incoming damage by 25% | takes 75% damage | blocks 25% of the damage"),
    (Guard(percent=50), "halves the damage | takes half damage"),
    (Guard(part=part("Left Arm")), "the attack is redirected to the Left Arm | Left Arm takes the hit"),
    (Guard(stock("Shield")), "Shield absorbs damage | blocks the attack with the Shield"),
]


@pytest.mark.parametrize(("wording", "effect"), wordings(EFFECTS))
def test_an_effect_is_read_from_any_of_its_wordings(wording, effect):
    assert zap(Effect=wording).effects == (effect,)


@pytest.mark.parametrize(("wording", "guard"), wordings(GUARDS))
def test_a_guard_meets_the_attack_before_it_lands(wording, guard):
    command = zap(**PASSIVE, Condition="when attacked", Effect=wording)
    assert (command.effects, command.trigger, command.reach) == ((guard,), Trigger.TARGETED, None)


def test_a_guards_cost_with_no_number_is_its_shield():
    command = zap(**PASSIVE, Cost="Shield DP", Effect="attack directed to Left Arm")
    shield = stock("Shield")
    assert (command.guard, command.costs) == (Guard(shield, part("Left Arm")), ())
    assert command.conditions == (NotEmpty(shield),)


@pytest.mark.parametrize(
    ("wording", "on_self"),
    [
        ("10DP; restores 5 Stamina", [True]),
        ("10DP; target regains 5 Stamina", [False]),
        ("10DP; drains 5 Stamina", [False]),
        ("10DP; the user loses 5 Stamina and loses 5 Fuel", [True, True]),
        ("10DP; the user gains 1 MP and inflicts Shock", [False, True]),
        ("drains 5 Fuel and gains 5 Fuel", [False, True]),
    ],
)
def test_help_in_a_hostile_command_is_for_its_user_unless_it_says_otherwise(wording, on_self):
    assert [effect.on_self for effect in zap(Effect=wording).effects] == on_self


@pytest.mark.parametrize(
    "fields",
    [
        {"Effect": "inflicts Burning (5 damage per turn for 3 turns)"},
        {"Effect": "inflicts Burning", "Description": "Burning targets take 5 DP each turn. Lasts 3 turns."},
        {"Effect": "inflicts Burning", "Description": "Nasty stuff.\nBurning: -5DP/turn for 3 turns"},
        {"Effect": "causes Burning", "Description": "The target loses 5 HP a turn for three turns."},
        {"Effect": "burns the target", "notes": "Burning: On fire! 5 damage a turn, 3 turns."},
        {"Effect": "inflicts BURNING for 3 turns", "notes": "burning - 5 dmg every round"},
    ],
)
def test_a_sheet_defines_an_ailment_in_an_effect_a_description_or_a_note(fields):
    assert (zap(**fields).effects, told(written(**fields), "warning")) == ((Afflict(BURNING),), [])


def test_an_override_keeps_what_it_does_not_speak_of():
    command = zap(Effect="causes Bleeding Out", notes="Bleeding Out: -5 Stamina/Turn.")
    assert command.effects == (Afflict(replace(BLEEDING, drain=5)),)


def test_an_ailment_that_nothing_defines_is_an_error_that_shows_how():
    ((line, message),) = told(written(Effect="inflicts Dread"))
    assert line == "Effect: inflicts Dread"
    assert "'Dread: 5 damage per turn for 3 turns'" in message


def test_an_area_with_no_damage_is_the_commands_radius():
    assert {zap(**fields).radius for fields in ({"Effect": "EMP within 2 tiles"}, {"Effect": "EMP", "Radius": 2})} == {
        2
    }


def test_a_rule_in_a_description_counts_and_flavour_does_not():
    command = zap(
        Description="Shocking! A cruel thing, thrown, they say. Smoke. It also knocks the target back 1 tile."
    )
    assert (command.attack, command.effects) == (zap().attack, (Push(1),))


@pytest.mark.parametrize(
    "description",
    ["If the target is wet, causes Shock.", "Deals 25 damage.", "Steals 5 Stamina at dusk.", "Cannot move."],
)
def test_a_doubtful_rule_in_a_description_changes_nothing_and_says_so(description):
    assert replace(zap(Description=description), description="") == zap()
    assert [line for line, _ in told(written(Description=description), "warning")] == [f"Description: {description}"]


def test_a_gain_of_mp_with_no_room_under_mp_max_earns_a_warning():
    text = written(Range="Self", Effect="+1 MP").replace("MP Max: 7", "MP Max: 4")
    assert [line for line, _ in told(text, "warning")] == ["Effect: +1 MP"]
