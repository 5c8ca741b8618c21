"""Each kind of effect, on cards that the AI has never met, and every shipped power."""

from functools import cache

import pytest
from msgspec.structs import replace

from game.engine.goals import Goal, GoalKind
from game.engine.mechanics.obstacles import Obstacle, Trial
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios
from game.rules.darkorder import RULESET
from game.rules.darkorder.model import UNARMED, Aim, Boon, Character, Do, Effect, Form, Stats
from tests.darkorder.table import SWORD, Table, ability, cultist, grant, ranger, spell
from tests.darkorder_ai.stage import ARCHER, BOLT, LONG, SURE, deeds, spots, staged, turn

BLAST = spell(Effect(Do.DAMAGE, 6), aim=Aim.SQUARE, radius=1, spares_friends=False, name="Blast")
HEAL = spell(Effect(Do.HEAL, 6), aim=Aim.FRIEND, range=1, name="Heal")
EDGE = ability(grant(Boon(damage=3)), is_swift=True, name="Edge")
BRUTE = cultist(stats=Stats(16, 13, 5, 8, 5), weapons=(replace(SWORD, training=4), UNARMED))


def caster(*powers):
    return ranger(*powers, stats=SURE, weapons=(UNARMED,))


def test_an_area_takes_in_every_foe_that_it_can_and_spares_a_friend():
    table = Table("a red 0,3", "f red 5,3", "b blue 6,3", "c blue 8,3", a=caster(BOLT, BLAST))
    assert deeds(table)[0].startswith("cast Blast")
    assert table.hp("fbc") == [25, 13, 13]


def test_it_does_not_pay_for_more_than_it_needs():
    cheap, dear = replace(BOLT, name="Cheap", cost=1), replace(BOLT, name="Dear", cost=12, training=3)
    assert deeds(Table(a=caster(dear, cheap), points={"b": (4, 0)})) == ["cast Cheap on b"]


def test_it_spends_nothing_while_nothing_is_to_be_gained():
    table = Table("a red 0,2", "b blue 29,2", on=LONG, a=caster(BOLT, BLAST, HEAL, EDGE))
    assert not [line for line in turn(table) if line.startswith("cast")]


@pytest.mark.parametrize(("form", "verb"), [(Form.SPELL, "cast"), (Form.ITEM, "use")])
def test_it_walks_to_heal_a_friend_who_is_badly_hurt_but_not_a_scratch(form, verb):
    units, healer = ("a red 0,2", "f red 4,2", "b blue 29,2"), caster(replace(HEAL, form=form))
    assert deeds(Table(*units, on=LONG, a=healer, points={"f": (4, 0)})) == [f"{verb} Heal on f"]
    assert f"{verb} Heal on f" not in deeds(Table(*units, on=LONG, a=healer, points={"f": (24, 0)}))


def test_it_restores_magic_that_has_run_out():
    water = ability(Effect(Do.RESTORE, 8), form=Form.ITEM, cost=0, name="Water")
    assert deeds(Table(a=caster(BOLT, water), points={"a": (25, 0)})) == ["use Water"]
    assert deeds(Table(a=caster(BOLT, water))) == ["cast Bolt on b"]


def test_something_swift_comes_before_the_action_and_is_not_renewed_early():
    table = Table(a=ranger(replace(EDGE, effects=(grant(Boon(damage=1, turns=3)),))), dice=[20])
    assert deeds(table) == ["cast Edge", "attack b with Sword"]
    assert deeds(table.play("b: end")) == ["attack b with Sword"]


def test_it_hastens_itself_to_reach_a_foe():
    haste = ability(grant(Boon(move=2)), is_swift=True, name="Haste")
    assert deeds(Table("a red 0,0", "b blue 9,0", a=ranger(haste))) == ["cast Haste", "attack b with Sword"]


def test_it_stuns_the_most_dangerous():
    stun = spell(grant(Boon(stuns=True)), aim=Aim.ENEMY, name="Stun")
    table = Table("a red 0,0", "b blue 3,0", "c blue 4,0", a=caster(stun), b=cultist(weapons=(UNARMED,)), c=BRUTE)
    assert deeds(table) == ["cast Stun on c"]


def test_it_cleanses_a_poison():
    cure = ability(Effect(Do.CLEANSE), is_swift=True, name="Cure")
    poison = ability(grant(Boon(health=-2, turns=4)), aim=Aim.ENEMY)
    table = Table(a=ranger(cure), b=cultist(poison), dice=[20])
    assert deeds(table) == ["attack b with Sword"]
    assert deeds(table.play("b: cast Art on a"))[0] == "cast Cure"


def test_it_pushes_a_foe_into_a_known_trap():
    pit = Obstacle("Pit", spots((6, 3)), Trial(("dexterity",), 8), stops=False, damage=20)
    shove = ability(Effect(Do.PUSH, 1), aim=Aim.ENEMY, range=1, name="Shove")
    table = Table("a red 3,1", "b blue 5,3", a=ranger(shove), obstacles=(pit,))
    assert (deeds(table), table.at("a")) == (["cast Shove on b"], (4, 3))


def test_it_frightens_a_foe_off_held_ground():
    fear = ability(Effect(Do.FRIGHTEN, 3), radius=2, name="Fear")
    goals = (Goal(GoalKind.HOLD, "blue", spots((5, 3)), rounds=3),)
    assert deeds(staged("a red 1,3", "b blue 5,3", a=ranger(fear), goals=goals)) == ["cast Fear"]


def test_it_teleports_to_reach_a_foe_but_not_when_walking_would_do():
    blink = spell(Effect(Do.TELEPORT, 2), aim=Aim.SQUARE, is_swift=True, name="Blink")
    leap, attack = deeds(Table("a red 0,0", "b blue 9,0", a=ranger(blink, stats=SURE)))
    assert (leap.startswith("cast Blink"), attack) == (True, "attack b with Sword")
    assert deeds(Table("a red 0,0", "b blue 5,0", a=ranger(blink, stats=SURE))) == ["attack b with Sword"]


def test_a_teleport_that_takes_the_action_crosses_a_gap():
    leap = spell(Effect(Do.TELEPORT, 2), aim=Aim.SQUARE, name="Leap")
    goals = (Goal(GoalKind.REACH, "red", spots((8, 0))),)
    table = staged("a red 0,0", "b blue 20,0", on="ccccc..cc...........c", a=caster(leap), goals=goals)
    turn(table)
    assert table.view.outcome.winner == "red"


@cache
def shipped():
    """Each active power in the shipped scenarios, with a character that has it."""
    scenarios = (load_scenario(path) for path in shipped_scenarios() if RULESET.name in path.read_text("utf-8"))
    parts = (part for each in scenarios for unit in each.units for part in unit.profile.components)
    sheets = (part for part in parts if isinstance(part, Character))
    return {power.name: (sheet, power) for sheet in sheets for power in sheet.powers if not power.is_passive}


def positions(sheet):
    """`a` has the sheet, and acts first."""
    slow = replace(BRUTE, stats=Stats(16, 13, 5, 1, 5))
    foes = {"b": slow, "c": slow, "d": slow, "f": replace(ARCHER, stats=slow.stats)}
    crowd = "a red 8,2", "f red 7,2", "b blue 9,1", "c blue 9,2", "d blue 9,3"
    afar = "a red 6,2", "f red 5,2", "b blue 12,1", "c blue 12,2", "d blue 12,3"
    yield Table(*crowd, on=LONG, a=sheet, **foes)
    yield Table(*afar, on=LONG, a=sheet, **foes)
    yield Table(*crowd, on=LONG, a=sheet, points={"a": (4, sheet.most_mp), "f": (4, 0)}, **foes)
    yield Table("a red 0,2", "b blue 29,2", on=LONG, a=sheet, points={"a": (4, sheet.most_mp)}, **foes)
    yield Table(*afar, on=LONG, a=sheet, points={"a": (sheet.most_hp, 0)}, **foes)
    for far in (8, 13):
        yield Table("a red 0,2", f"b blue {far},2", on=LONG, a=sheet, **foes)
    hold = Goal(GoalKind.HOLD, "blue", spots((9, 1), (9, 2), (9, 3)), rounds=3)
    yield staged(*crowd, on=LONG, a=sheet, goals=(hold,), **foes)
    run = Goal(GoalKind.REACH, "blue", spots((29, 2)))
    yield staged("a red 8,2", "b blue 9,2", on=LONG, a=sheet, goals=(run,), **foes)
    lurking = Table("a red 0,2", "b blue 6,2", on=LONG, a=sheet, **foes).play("a: end", "b: hide", dice=[1])
    yield lurking.play("a: end", "b: move 5,4", "b: end")


@pytest.mark.parametrize("name", shipped())
def test_every_shipped_power_is_used_somewhere(name):
    """Its owner keeps its weapons and its passives, so the power must be worth more than a plain attack."""
    sheet, power = shipped()[name]
    if all(effect.do is not Do.RESTORE for effect in power.effects):  # which is worth only what it would buy
        sheet = replace(sheet, powers=tuple(each for each in sheet.powers if each.is_passive or each == power))
    assert any(name in line for table in positions(sheet) for line in turn(table))
