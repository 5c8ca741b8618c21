"""Costs, limits, conditions, triggers and manual commands."""

import pytest

from game.board.blocks import Terrain
from game.rules.pvp.model import (
    ANY_RANGE,
    Cost,
    FromBehind,
    Has,
    InHand,
    InMode,
    Intact,
    Level,
    Nature,
    NotEmpty,
    Rank,
    StandingOn,
    Still,
    StockKind,
    TargetIs,
    Trait,
    TraitCost,
    Trigger,
    Unseen,
)
from tests.sheets.bench import PASSIVE, part, sheet_of, stock, told, wordings, written, zap

FUEL = stock("Fuel")
CONDITIONS = [
    (InHand("Rifle"), "Rifle equipped | the Rifle must be in hand | only while holding a Rifle"),
    (NotEmpty(stock("Rifle rounds")), "Rifle Magazine not empty | has Rifle ammo left"),
    (NotEmpty(stock("Shield")), "Shield must be intact"),
    (Level(0, 0, 29), "Stamina below 30 | stamina < 30 | Stamina is 29 or less | when Stamina drops under 30%"),
    (Level(FUEL, 20), "at least 20 Fuel | must have 20 fuel | Fuel >= 20 | Fuel is above 19 | 20+ Fuel"),
    (Level(FUEL, 50), "Fuel is full | Fuel reaches 50"),
    (Level(FUEL, 0, 0), "Fuel is empty | no Fuel left | Fuel is 0"),
    (Level(FUEL, 10, 20), "Fuel between 10 and 20 | Fuel 10-20"),
    (Level(part("Head"), 0, 49, of_part=True), "Head DP below half | Head is under 50 | Head HP < 50%"),
    (Intact((part("Left Hand"), part("Right Hand"))), "both hands | Left Hand and Right Hand must be intact"),
    (InMode(0, "yes"), "Overdrive Active | Overdrive is on | only usable while Overdrive is active"),
    (InMode(0, "no"), "Overdrive is not active | Overdrive must be off | cannot be used while Overdrive is active"),
    (InMode(1, "day"), "Visor Mode is day | in day mode | Visor in Day mode | Visor Mode: day"),
    (InMode(1, "day", negated=True), "Visor Mode is not day | not in day mode"),
    (Still(), "has not moved this turn | user must not have moved | stationary | cannot be used after moving"),
    (StandingOn((Terrain.SAND, Terrain.EARTH)), "standing on sand or earth | on sand/earth"),
    (StandingOn((Terrain.WATER,), negated=True), "not in water | cannot be used in water | unless standing in water"),
    (Has("Bleeding Out", of_target=True), "target is bleeding | the enemy has Bleeding Out"),
    (Has("Shock", negated=True), "not Shocked | cannot be used while shocked | user doesn't have Shock"),
    (TargetIs(Nature.MACHINE), "target is a machine | target must be mechanical | target is not alive | robots only"),
    (FromBehind(), "behind the target | must attack from behind | user is behind the enemy"),
    (Unseen(), "target is unaware | undetected | target cannot see the user"),
]
TRIGGERS = [
    (Trigger.TARGETED, "Unit is targeted | when targeted by an attack"),
    (Trigger.ATTACKED, "when attacked | after being attacked by an enemy"),
    (Trigger.HIT, "when hit | on being hit | whenever this unit takes damage"),
    (Trigger.SIGHTED, "an enemy enters FOV | when a foe moves into range | enemy steps into its field of view"),
]


@pytest.mark.parametrize(("wording", "condition"), wordings(CONDITIONS))
def test_a_condition_is_read_from_any_of_its_wordings(wording, condition):
    assert zap(Condition=wording, Effect="heals 5 DP").conditions == (condition,)


@pytest.mark.parametrize(("wording", "trigger"), wordings(TRIGGERS))
def test_a_counter_attack_keeps_its_reach(wording, trigger):
    command = zap(Type="Passive Primary", Condition=wording)
    assert (command.trigger, command.reach) == (trigger, (1, 3))


@pytest.mark.parametrize(
    ("condition", "effect", "trigger", "reach"),
    [
        ("at the start of each turn", "+5 Fuel", Trigger.TURN, None),
        ("None", "regenerates 5 Fuel per turn", Trigger.TURN, None),
        ("Stamina below 30", "+20 Stamina", Trigger.LEVEL, None),
        ("Stamina below 30", "+1 MP for 2 turns", Trigger.LEVEL, None),
        ("while Stamina is below 30", "-1 MP", Trigger.ALWAYS, None),
        ("-", "+1 FOV", Trigger.ALWAYS, None),
        ("when hit", "+5 Fuel", Trigger.HIT, None),
        ("-", "when hit, shocks the attacker", Trigger.HIT, ANY_RANGE),
    ],
)
def test_a_passive_commands_trigger_is_stated_or_implied(condition, effect, trigger, reach):
    command = zap(**PASSIVE, Condition=condition, Effect=effect)
    assert (command.trigger, command.reach) == (trigger, reach)


@pytest.mark.parametrize(
    ("fields", "field", "said"),
    [
        ({"Condition": "when hit"}, "Condition", "make Zap Passive"),
        ({"Condition": "Stamina above 20 or Fuel above 20"}, "Condition", "Manual: yes"),
        ({"Condition": "target is Shocked or Dazed"}, "Condition", "a choice"),
        ({"Condition": "target Stamina below 20"}, "Condition", "only the user's points"),
        ({"Condition": "Stamina below 0"}, "Condition", "never hold"),
        ({**PASSIVE, "Condition": "-", "Effect": "+5 Fuel"}, "Condition", "nothing sets off"),
        ({**PASSIVE, "Condition": "when hit; every turn"}, "Condition", "two triggers"),
        ({"Type": "Passive Primary", "Condition": "every turn"}, "Range", "nothing picks a target"),
        ({"Cost": "10 HP"}, "Cost", "[VITALITY]"),
        ({"Cost": "5 Left Arm DP"}, "Cost", "[VITALITY]"),
        ({"Cost": "3 rounds"}, "Cost", "'Rifle rounds' or 'Pistol rounds'"),
        ({"Cost": "5 Feul"}, "Cost", "did you mean '5 Fuel'?"),
        ({"Accuracy": "a coin"}, "Accuracy", "Manual: yes"),
    ],
)
def test_a_fault_is_one_error_at_its_field(fields, field, said):
    ((line, message),) = told(written(**fields))
    assert line.startswith(field)
    assert said in message


@pytest.mark.parametrize(
    "wording", ["5 Fuel, 1 Grenade, 1.5 MP", "-5Fuel; a grenade; 1,5 MP", "Fuel -5 and 1x Grenade + spend 1.5 mp"]
)
def test_a_cost_comes_from_status_or_movement(wording):
    command = zap(Cost=wording)
    assert command.costs == (Cost(FUEL, 5), Cost(stock("Grenade"), 1))
    assert command.trait_costs == (TraitCost(Trait.MP, 15),)


@pytest.mark.parametrize(
    ("fields", "start", "regain", "spent"),
    [
        ({"Condition": "once per battle"}, 1, 0, 1),
        ({"Description": "Can only be used twice per fight."}, 2, 0, 1),
        ({"Uses": "3"}, 3, 0, 1),
        ({"Cost": "twice a turn"}, 2, 2, 1),
        ({"Cooldown": "2"}, 3, 1, 3),
        ({"Effect": "10DP; 2-turn cooldown"}, 3, 1, 3),
        ({"Condition": "once every 3 turns"}, 3, 1, 3),
    ],
)
def test_a_limit_is_a_hidden_stock_that_the_command_spends(fields, start, regain, spent):
    (cost,) = zap(**fields).costs
    charges = sheet_of(written(**fields)).stocks[cost.stock]
    assert (charges.kind, charges.start, charges.regain, cost.amount) == (StockKind.CHARGES, start, regain, spent)


@pytest.mark.parametrize(
    ("own", "rank"),
    [("", Rank.PRIMARY), ("\nReload Zap\nActive Secondary\nRange: Self\nEffect: Reloads\nAccuracy: -", Rank.SECONDARY)],
)
def test_a_single_shot_is_reloaded_by_the_sheets_own_command_or_else_a_new_one(own, rank):
    shot, reload = sheet_of(written(Description=f"Old, and must be reloaded after every shot.{own}")).commands
    assert (reload.rank, reload.refills) == (rank, (shot.costs[0].stock,))


@pytest.mark.parametrize(
    "fields",
    [
        {"Effect": "Swaps places", "Manual": "yes"},
        {"Effect": "Swaps places", "Type": "Active Primary (manual)"},
        {"Effect": "Manual: Swaps places"},
    ],
)
def test_a_manual_command_keeps_what_can_be_read_and_shows_the_rest(fields):
    command = zap(**fields, Cost="5 Fuel; your dignity", Accuracy="d6r>3", Description="Sneaky.")
    assert (command.manual, command.reach, command.costs) == (True, (1, 3), (Cost(FUEL, 5),))
    assert (command.accuracy.sides, command.description) == (6, "Cost: your dignity. Effect: Swaps places. Sneaky.")


@pytest.mark.parametrize("fields", [{"Time": "3"}, {"Delay": "3 seconds"}, {"Effect": "10DP, lands after 3 seconds"}])
def test_a_command_may_be_delayed(fields):
    assert zap(**fields).time == 3


@pytest.mark.parametrize("name", ["Smoke", "Energy", "Damage Charges", "9mm Ammo", "Mk-2 Cells", "Salt and Pepper"])
def test_a_resource_may_have_digits_or_keywords_in_its_name(name):
    text = written(Cost=f"2 {name}", Effect=f"10 energy damage; user regains 1 {name}").replace("Fuel:", f"{name}:")
    command = sheet_of(text).command("Zap")
    assert (command.costs, command.attack.blow.amount, command.effects[0].stock) == ((Cost(FUEL, 2),), 10, name)
