"""Skill checks, each effect that a card can have, and a map's obstacles."""

import pytest
from msgspec.structs import replace

from game.board.space import Spot
from game.engine.mechanics.chance import chance_at_most
from game.engine.mechanics.obstacles import Obstacle, Trial
from game.engine.showing.panels import percent
from game.rules.threed import RULESET
from game.rules.threed.model import Area, Bonus, Category, Change, Item, Points, Target
from tests.threed.table import BODY, HIGH, LOW, OPENING, SWORD, WEAK, Table, chance, duelist, hit, skill

FOCUS = skill("Focus", bonus=Bonus(attack=30), duration=4)
SWEEP = skill(
    "Sweeping Blow 1",
    modifier=-10,
    duration=None,
    opening=True,
    needs_weapon=True,
    sweep=3,
    one_blow=True,
    range=5,
    bonus=Bonus(damage=-50),
)
BOLT = skill("Bolt", target=Target.ENEMY, range=30, time=2, damage_force=150, drain=Points(mind=10))
MEND = skill("Mend", target=Target.FRIEND, time=1, heal=30)
RING = ("a red 2,2", "b blue 3,2", "c blue 1,2", "d blue 2,1", "e blue 2,3", "f blue 4,2", "g red 1,1")


def knowing(*skills, units=(), **terms):
    dice = LOW + HIGH * (len(units) - 1 if units else 1)
    return Table(*units, **{"a": duelist(skills=skills), "dice": dice} | terms)


def lost(table, unit):
    return 400 - sum(table.caps(unit))


@pytest.mark.parametrize(
    ("category", "target"),
    [("general", 46 + 25), ("mental", 82), ("physical", 64), ("reactive", 73), ("specialized", 91)],
)
def test_each_category_is_checked_on_current_points_with_the_modifier(category, target):
    card = replace(FOCUS, check=Category(category), modifier=4)
    for roll, attack in ((target + 4, 188), (target + 5, 158)):
        table = knowing(card, caps={"a": Points(91, 82, 73, 64)}).play("a: use Focus", dice=chance(roll))
        assert table["a"]["stats"]["attack"] == attack


def test_an_instant_skill_takes_no_time_lasts_its_duration_and_is_tried_once_a_round():
    table = knowing(FOCUS).play("a: use Focus", dice=LOW)
    assert (table.asked, table.refuses("a: use Focus")) == (("a", 1, 1), "tried")
    assert table.play("a: wait 3")["a"]["stats"]["attack"] == 188
    assert table.play("a: wait")["a"]["stats"]["attack"] == 158
    table.play("a: end", "b: end", "a: use Focus", dice=OPENING + LOW)


def test_initiative_time_adds_to_the_second_and_a_skill_does_not_stack_with_itself():
    table = knowing(replace(FOCUS, time=2)).play("a: use Focus", "a: use Focus", dice=LOW * 2)
    assert (table.times("check"), table["a"]["stats"]["attack"]) == ([(1, 3), (1, 6)], 188)


def test_a_slow_skill_carries_over_like_a_blow():
    table = knowing(replace(FOCUS, time=10)).play("a: use Focus", "b: end", dice=OPENING + LOW)
    assert (table.times("check"), table.refuses("a: attack b")) == ([(2, 1)], "spent")


def test_a_skill_that_lasts_into_the_next_round_alters_its_initiative():
    table = knowing(skill("Ready", bonus=Bonus(initiative=50), duration=15))
    table.play("a: use Ready", "a: end", "b: end", dice=LOW + chance(131) + HIGH)
    assert table.asked == ("a", 2, 2)


def test_a_hex_lowers_an_enemys_defense_and_a_ward_raises_a_friends_armour():
    hex_ = skill("Hex", target=Target.ENEMY, range=30, bonus=Bonus(defense=-20), duration=9)
    ward = skill("Ward", target=Target.FRIEND, range=30, bonus=Bonus(armor=40), duration=9)
    table = knowing(hex_, ward)
    assert [table.refuses(f"a: use {line}") for line in ("Hex", "Hex on a", "Ward on b")] == ["no-target"] * 2 + [
        "wrong-target"
    ]
    table.play("a: use Ward", "a: use Hex on b", dice=LOW * 2)
    assert (table["b"]["stats"]["defense"], table.asked) == (37, ("a", 1, 2))
    assert RULESET.card(table.view, "a").panels[-2].parts[0].armor.value == 40


def test_sweeping_blow_1_strikes_three_foes_within_five_feet_for_50_less():
    table = knowing(SWEEP, units=RING).play("a: use Sweeping Blow (Type 1)", dice=chance(109))
    assert len(table.preview("a: attack b").area) == 3
    table.play("a: attack b", dice=hit() + HIGH + hit())
    assert (table.times(), [lost(table, unit) for unit in "bcdefg"]) == ([(1, 3)] * 3, [121, 0, 121, 0, 0, 0])
    assert lost(table.play("a: attack e", dice=hit()), "e") == 171


def test_sweeping_blow_2_reaches_five_within_ten_feet_for_25_less():
    second = replace(SWEEP, name="Sweeping Blow 2", modifier=5, sweep=5, range=10, bonus=Bonus(damage=-25))
    table = knowing(second, units=RING).play("a: use Sweeping Blow", "a: attack f", dice=chance(125) + hit() * 5)
    assert ([lost(table, unit) for unit in "bcdefg"], table["a"]["at"]) == ([146] * 5 + [0], [2, 2, 0])


def test_a_failed_sweep_leaves_ordinary_attacks():
    table = knowing(SWEEP, units=RING).play("a: use Sweeping Blow 1", "a: attack b", dice=chance(111) + hit())
    assert [lost(table, unit) for unit in "bc"] == [171, 0]


def test_a_sweep_is_declared_first_with_a_weapon_and_ends_with_the_round():
    assert knowing(SWEEP).play("a: wait").refuses("a: use Sweeping Blow 1") == "too-late"
    assert knowing(SWEEP).play("a: drop Sword").refuses("a: use Sweeping Blow 1") == "no-weapon"
    table = knowing(SWEEP).play("a: use Sweeping Blow 1", "a: end", "b: end", dice=LOW + OPENING)
    assert table["a"]["sheet"]["effects"] == []


def test_a_technique_shapes_only_the_next_blow():
    thrust = skill("Thrust", one_blow=True, no_defense=True, areas=(Area.LEGS,), bonus=Bonus(damage=-100))
    table = knowing(thrust).play("a: use Thrust", "a: attack b", dice=LOW + LOW + WEAK)
    assert table.caps("b") == (100, 100, 29, 100)
    table.play("a: attack b", dice=LOW + LOW)


def test_a_spells_check_stands_for_attack_and_it_costs_points_either_way():
    table = knowing(BOLT, units=("a red 0,0", "b blue 6,0")).play(
        "a: use Bolt on b", dice=chance(119) + HIGH + BODY + WEAK
    )
    assert (lost(table, "b"), table.caps("a")[1], table["a"]["at"][0]) == (95, 100, 0)
    table.play("a: use Bolt on b", dice=chance(121))
    assert (table.times(), lost(table, "b"), table.caps("a")[1]) == ([(1, 3), (1, 6)], 95, 90)
    assert knowing(BOLT, caps={"a": Points(9, 10, 9, 9)}).refuses("a: use Bolt on b") == "too-weak"


def test_a_blast_catches_friends_and_the_preview_warns_of_it():
    units = ("a red 0,0", "b blue 5,0", "c red 6,0", "d blue 7,0")
    table = knowing(replace(BOLT, radius=5, no_defense=True), units=units)
    assert "Also c" in table.preview("a: use Bolt on b").warnings[0]
    table.play("a: use Bolt on b", dice=LOW + (BODY + WEAK) * 2)
    assert [lost(table, unit) for unit in "bcd"] == [95, 95, 0]


def test_a_blessing_with_a_radius_reaches_only_friends():
    table = knowing(replace(FOCUS, radius=5), units=RING).play("a: use Focus", dice=LOW)
    assert [table[unit]["stats"]["attack"] for unit in "abg"] == [188, 125, 155]


def test_healing_walks_to_its_friend_and_raises_the_lowest_points_first():
    table = knowing(MEND, units=("a red 0,0", "b blue 9,0", "c red 3,0"), caps={"c": Points(60, 100, 95, 50)})
    assert (table.play("a: use Mend on c", dice=LOW).caps("c"), table["a"]["at"][0]) == ((70, 100, 95, 70), 2)


def test_a_salve_needs_no_check_is_used_up_and_is_not_wasted():
    bearer = duelist(items=(Item(name="Salve", heal=50),))
    assert Table(a=bearer).refuses("a: use Salve") == "unhurt"
    table = Table(a=bearer, caps={"a": Points(140, 110, 150, 100)}).play("a: use Salve")
    assert (table.caps("a")[3], table.refuses("a: use Salve")) == (120, "not-held")


def test_a_delay_puts_off_the_blow_being_wound_up():
    table = knowing(skill("Trip", target=Target.ENEMY, time=1, delay=1), dice=LOW * 2)
    table.play("a: wait 3", "b: attack a", "a: use Trip on b", "a: end", dice=LOW + HIGH + OPENING)
    assert table.times() == [(1, 9)]


def test_a_delay_holds_an_idle_unit():
    table = knowing(skill("Trip", target=Target.ENEMY, time=1, delay=3), dice=LOW * 2)
    assert table.play("a: use Trip on b", "a: end", dice=LOW).asked == ("b", 1, 6)


def test_a_card_changes_others_while_it_is_held():
    wand = Item(name="Wand", changes=(Change(("Bolt",), modifier=11, time=-5, damage_force=20),))
    hone = skill("Hone", changes=(Change(("Sword",), penetration=6),))
    table = Table(a=duelist(skills=(BOLT, hone), items=(wand,)))
    assert (table["a"]["stats"]["damage_force"], table.refuses("a: use Hone")) == (160, "not-usable")
    table.play("a: use Bolt on b", dice=chance(131) + HIGH + BODY + WEAK)
    assert (lost(table, "b"), table.times()) == (115, [(1, 1)])
    assert table.play("a: drop Wand").preview("a: use Bolt on b").lands == 4


@pytest.mark.parametrize(("roll", "attack"), [(109, 188), (111, 158)])
def test_an_untrained_attempt_is_on_the_mean_aptitude_less_25(roll, attack):
    card = replace(FOCUS, categories=(Category.PHYSICAL, Category.REACTIVE), modifier=60, untrained=True)
    table = Table(a=duelist(untrained=(card,))).play("a: use Focus", dice=chance(roll))
    assert table["a"]["stats"]["attack"] == attack


def corridor(*skills, **fields):
    door = Obstacle(
        **{"name": "Door", "spots": (Spot(2, 0, 0), Spot(3, 0, 0)), "trial": Trial(("vigor",), 11)} | fields
    )
    return Table("a red 0,0", "b blue 7,0", on="c" * 8, a=duelist(skills=skills), setup={"obstacles": (door,)})


def test_an_obstacle_stops_a_unit_that_fails_and_can_be_tried_again_a_second_later():
    table = corridor()
    assert f"Door: {percent(chance_at_most(109))} to pass" in table.preview("a: move 5,0").warnings[0]
    table.play("a: move 5,0", dice=chance(111))
    assert (table["a"]["at"][0], table.asked) == (1, ("a", 1, 2))
    assert table.play("a: move 5,0", dice=chance(109))["a"]["at"][0] == 5
    assert table.play("a: move 0,0", dice=HIGH)["a"]["at"][0] == 4


def test_an_obstacle_passed_once_may_be_gone_for_all():
    table = corridor(once=True)
    assert len(RULESET.markers(table.view)) == 2
    table.play("a: move 5,0", "a: move 0,0", dice=LOW)
    assert (table["a"]["at"][0], RULESET.markers(table.view)) == (0, [])


def test_a_failure_may_hurt_and_let_the_unit_through():
    table = corridor(stops=False, damage=20).play("a: move 5,0", dice=HIGH)
    assert (table["a"]["at"][0], table.caps("a")[3]) == (5, 100)


@pytest.mark.parametrize(("skills", "target"), [((), 110), ((skill("Climbing", modifier=44),), 164)])
def test_an_obstacle_calls_for_its_skill_or_else_an_untrained_attempt(skills, target):
    table = corridor(*skills, trial=Trial(("vigor", "reaction"), 0, "Climbing")).play("a: attack b", dice=HIGH)
    assert f") {target}:" in table.entries("check")[0]["why"][0]
    assert (table.times(), table.asked) == ([], ("a", 1, 2))


def test_a_way_goes_round_an_obstacle_when_that_is_short():
    pit = Obstacle("Pit", (Spot(2, 1, 0),), Trial(("reaction",)))
    table = Table("a red 0,1", "b blue 9,1", a=duelist(weapons=(SWORD,)), setup={"obstacles": (pit,)})
    assert table.preview("a: move 4,1").warnings == ()
    assert len(table.preview("a: move 4,1 via 2,1").warnings) == 1


def test_a_skill_on_oneself_leaves_the_first_blow_its_carry_over():
    table = knowing(replace(FOCUS, time=1), dice=chance(185) + HIGH)
    assert table.play("a: use Focus", "a: attack b", "b: end", dice=LOW + OPENING + HIGH).times() == [(2, 0)]


def test_a_preview_leaves_out_the_skills_that_end_before_the_blow_lands():
    table = knowing(FOCUS).play("a: use Focus", dice=LOW)
    assert "Attack 188, Defense 57." in table.preview("a: attack b").lines
    shown = table.play("a: wait 2").preview("a: attack b")
    assert ("Attack 158, Defense 57." in shown.lines, shown.warnings) == (True, ("Focus ends first.",))
    parry = skill("Parry", bonus=Bonus(defense=70), duration=3)
    table = Table(b=duelist(skills=(parry,)), dice=chance(65) + LOW).play("b: use Parry", "b: end", dice=LOW)
    assert (table["b"]["stats"]["defense"], "Attack 158, Defense 74." in table.preview("a: attack b").lines) == (
        144,
        True,
    )


def test_a_sweep_strikes_those_that_its_preview_names_from_where_it_will_stand():
    units = ("a red 0,3", "b blue 5,3", "c blue 5,2", "d blue 5,4", "e blue 4,2", "f blue 4,4")
    table = knowing(SWEEP, units=units).play("a: use Sweeping Blow", dice=LOW)
    shown = {spot.cell for spot in table.preview("a: attack b").area}
    table.play("a: attack b", dice=hit() * 3)
    assert shown == {tuple(table[unit]["at"][:2]) for unit in "bcdef" if lost(table, unit)}


def test_a_sweep_is_not_struck_with_fists_nor_from_beyond_its_own_reach():
    table = knowing(SWEEP, units=RING).play("a: use Sweeping Blow", "a: drop Sword", "a: attack b", dice=LOW + HIGH)
    assert len(table.times()) == 1
    pikeman = duelist(skills=(SWEEP,), weapons=(replace(SWORD, length=72),))
    table = Table("a red 0,0", "b blue 2,0", a=pikeman).play("a: use Sweeping Blow", "a: attack b", dice=LOW + HIGH)
    assert table["a"]["at"][0] == 1


def test_under_fog_a_log_does_not_name_a_unit_that_its_side_cannot_see():
    units, healer = ("a red 0,0", "b blue 12,0", "ghost blue 13,0"), duelist(skills=(MEND, replace(FOCUS, radius=20)))
    table = Table(*units, b=healer, options=["fog"], dice=HIGH + LOW + HIGH)
    table.play("b: use Focus", "b: use Mend on ghost", dice=LOW * 2)
    assert "Focus" in (told := str(table.state("red")["log"])) and "ghost" not in told
    assert "b uses Mend on ghost" in str(table.state("blue")["log"])
