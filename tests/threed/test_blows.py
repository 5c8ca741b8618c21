"""One blow, from the Attack roll to the death check; and its odds."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from game.engine.dice import Dice
from game.engine.mechanics.chance import chance_at_most
from game.rules.threed.blows import guard_of
from game.rules.threed.deeds import blow_of, deed_of
from game.rules.threed.forecast import forecast
from game.rules.threed.model import Aptitude, Area, Armor, Points
from game.rules.threed.wounds import least_on_desire, shares
from tests.threed.table import (
    ARMS,
    BODY,
    GLANCE,
    HEAD,
    HELM,
    HIGH,
    LEGS,
    LOW,
    SWORD,
    WEAK,
    Table,
    chance,
    duelist,
    guard,
    hit,
)

MAIL = Armor(name="Mail", rank=20, areas=(Area.BODY, Area.ARMS))
CRITICAL = [1, 2, 10, 4]
BOW = replace(SWORD, name="Bow", weight=30, range=40, ammunition=2, reload=2, projectile_force=90)
JAVELIN = replace(SWORD, name="Javelin", weight=40, range=30, count=2)


def struck(dice, line="a: attack b", **terms):
    return Table(**terms).play(line, dice=dice)


def lost(table, unit="b"):
    return sum(table[unit]["sheet"]["maps"].values()) - sum(table.caps(unit))


@pytest.mark.parametrize(
    ("dice", "text"),
    [
        (chance(159), "a misses b with Sword."),
        (chance(158) + chance(57), "b avoids a's Sword."),
        (chance(158) + chance(58) + BODY + WEAK, "a hits b's Body with Sword: weak hit, 171 damage."),
    ],
)
def test_attack_then_defense_and_one_log_entry(dice, text):
    assert [entry["text"] for entry in struck(dice).entries("attack")] == [text]


def test_the_log_gives_every_roll_and_sum():
    assert struck(hit(HEAD, [5, 6, 7])).entries("attack")[0]["why"] == [
        "Attack 158: (2 + 2) x 10 + 5 = 45, made",
        "Defense 57: (12 + 12) x 10 + 9 = 249, failed",
        "Area: d12 shows 1, Head",
        "Random Damage: 5 + 6, Normal hit: (7) x 1 = 7",
        "Total Damage: 154 Damage Force + 72 Movement Force + 7 Random = 233",
        "Less 31 armour and 55 Toughness: 147",
    ]


@pytest.mark.parametrize("face", range(1, 13))
def test_the_d12_picks_the_area_and_so_the_aptitude(face):
    caps = struck(hit([face], GLANCE), b=guard(armor=())).caps("b")
    assert caps.index(6) == (1 if face <= 2 else 3 if face <= 7 else 2)


def test_head_armour_31_leaves_70_of_101_and_toughness_53_leaves_105_of_158():
    def through(force, area, **target):
        weapon = replace(SWORD, length=force, weight=0, penetration=0)
        table = Table(a=duelist(weapons=(weapon,), movement=200), b=guard(**target))
        return lost(table.play("a: set force 0", "a: attack b", dice=hit(area)))

    assert through(101, HEAD, maps=Points(1, 100, 100, 1), body_flesh=0) == 70
    assert through(158, LEGS, maps=Points(100, 100, 200, 90)) == 105


def test_a_glance_halves_only_damage_force_rounding_up():
    assert lost(struck(hit(BODY, GLANCE), a=duelist(weapons=(replace(SWORD, penetration=25),)))) == 78 + 72 - 55


def test_armour_stacks_and_can_stop_a_blow_whole():
    plate = replace(MAIL, name="Plate", rank=151, areas=(Area.BODY,))
    assert lost(struck(hit(ARMS), b=guard(armor=(MAIL, plate)))) == 151
    table = struck(hit(BODY), b=guard(armor=(MAIL, plate)))
    assert (lost(table), table.entries("damage"), "no damage" in table.said()) == (0, [], True)


@pytest.mark.parametrize(("against", "damage"), [(("cutting", 15), 136), (("cutting", -50), 171), (("fire", 9), 151)])
def test_armour_is_stronger_or_weaker_against_a_kind_of_damage(against, damage):
    assert lost(struck(hit(), b=guard(armor=(replace(MAIL, against=(against,)),)))) == damage


def test_several_areas_use_the_mean_rank_and_share_the_damage_with_the_remainder_on_vigor():
    flail = replace(SWORD, areas=(Area.HEAD, Area.ARMS))
    table = struck(LOW + HIGH + WEAK, a=duelist(weapons=(flail,)), b=guard(armor=(HELM, MAIL)))
    assert table.caps("b") == (100, 28, 28, 99)  # 226 - 26 - 55 = 145


def test_the_standing_order_puts_the_least_on_desire():
    assert struck(hit(HEAD)).caps("b") == (59, 1, 100, 100)


def test_the_least_on_desire_is_the_least():
    luck = random.Random(1)
    for _ in range(2000):
        caps, damage = Points(*(luck.randint(1, 12) for _ in range(4))), luck.randint(1, 40)
        struck_ones = luck.sample(list(Aptitude)[1:], luck.randint(1, 3))
        most = min(damage, caps.desire - 1)
        safe = (n for n in range(most) if min(caps.less(shares(damage, struck_ones, n))) > 0)
        assert least_on_desire(caps, damage, struck_ones) == next(safe, most)


def test_a_defender_who_is_asked_may_take_any_amount_on_desire():
    table = struck(hit(HEAD), asks="b")
    assert (table.state()["to_act"]["kind"], table.legal_orders()) == (
        "reaction",
        [f"b: react {n}" for n in (41, 99, 100, 0)],
    )
    assert [table.refuses(line) for line in ("b: react 101", "b: react -1", "b: wait", "a: react 5")] == [
        "not-asked"
    ] * 4
    assert table.play("b: react 70").caps("b") == (30, 30, 100, 100)


def test_emptying_desire_forces_its_own_death_check():
    table = struck(hit(HEAD), asks="b").play("b: react 100", dice=chance(99))
    assert (table.caps("b"), "keeps 1 Desire" in table.said()) == ((1, 60, 100, 100), True)


def test_a_unit_told_never_keeps_its_desire():
    table = Table(dice=HIGH + LOW).play(
        "b: standing desire never", "b: end", "a: attack b", dice=HIGH * 2 + hit() + LOW
    )
    assert table.caps("b") == (100, 100, 100, 1)


@pytest.mark.parametrize(("roll", "is_out"), [(99, False), (101, True)])
def test_a_death_check_is_against_the_maximum(roll, is_out):
    table = struck(hit(BODY, CRITICAL) + chance(roll))
    assert (table["b"]["out"], table.caps("b")) == (is_out, (1, 100, 100, int(not is_out)))


def test_each_later_wound_brings_another_check():
    table = struck(hit(BODY, CRITICAL) + LOW).play("a: attack b", dice=hit(BODY, GLANCE) + HIGH)
    assert (len(table.entries("death-check")), table.state()["outcome"]["winner"]) == (2, "red")


@pytest.mark.parametrize(("roll", "is_out"), [(79, False), (81, True)])
def test_the_overflow_penalty_is_one_for_each_point_left_over(roll, is_out):
    dice = hit(BODY, [5, 5, 10, 1]) + chance(roll)  # 171 + 55, of which Desire and Vigor take 199 and 7 here
    assert struck(dice, options=["overflow_penalty"], b=guard(maps=Points(100, 100, 100, 103)))["b"]["out"] == is_out


@pytest.mark.parametrize(("damage", "ranks"), [([5, 6, 1], 80), ([5, 5, 5], 70), ([1, 1, 9], 50)])
def test_a_good_hit_wears_the_outermost_piece(damage, ranks):
    armor = (replace(MAIL, rank=50), replace(MAIL, name="Coat", rank=30))
    table = Table(options=["armor_wear"], b=guard(armor=armor, maps=Points(2000, 100, 1, 100), movement=10))
    assert table.play("a: attack b", dice=hit(BODY, damage))["b"]["sheet"]["armor"]["arms"] == ranks


def test_armour_does_not_wear_without_the_option():
    assert struck(hit(HEAD, [5, 5, 1]))["b"]["sheet"]["armor"]["head"] == 31


@pytest.mark.parametrize(("area", "attack", "aptitude"), [("head", 108, "mind"), ("legs", 133, "reaction")])
def test_a_called_shot_is_harder_and_rolls_no_area(area, attack, aptitude):
    table = struck(chance(attack) + HIGH + WEAK, f"a: attack b at {area}", options=["called_shots"])
    assert table["b"]["caps"][aptitude] == 1
    assert lost(struck(chance(attack + 1), f"a: attack b at {area}", options=["called_shots"])) == 0
    assert Table().refuses(f"a: attack b at {area}") == "no-aim"


def test_a_weapon_may_deny_defense():
    assert lost(struck(LOW + BODY + WEAK, a=duelist(weapons=(replace(SWORD, no_defense=True),)))) == 171


def test_movement_force_can_be_chosen_and_restored():
    table = Table()
    assert [table.refuses(f"a: set force {n}") for n in (73, -1)] == ["bad-amount"] * 2
    assert lost(table.play("a: set force 10", "a: attack b", dice=hit())) == 109
    assert lost(table.play("a: set force max", "a: attack b", dice=hit(ARMS))) == 109 + 171


def test_penetration_is_set_within_its_range():
    assert Table().refuses("a: set penetration 5") == "not-adjustable"
    table = Table(a=duelist(weapons=(replace(SWORD, penetration=500, least_penetration=1),)))
    assert (table["a"]["stats"]["damage_force"], table.refuses("a: set penetration 0")) == (630, "bad-amount")
    assert lost(table.play("a: set penetration 4", "a: attack b", dice=hit())) == 151


def test_a_bow_closes_to_its_range_has_its_own_force_reloads_and_runs_out():
    table = Table("a red 0,0", "b blue 10,0", a=duelist(weapons=(BOW,))).play("a: attack b", dice=hit())
    assert (table["a"]["at"][0], lost(table)) == (2, 104 + 90 - 55)
    table.play("a: attack b", dice=HIGH)
    assert (table.times(), table.refuses("a: attack b")) == ([(1, 1), (1, 4)], "no-ammunition")
    assert "a: attack b with Fists" in table.legal_orders()


def test_a_shot_needs_a_line_of_sight():
    table = Table("a red 0,0", "b blue 4,0", on="ccTcc ccccc ccccc", a=duelist(weapons=(BOW,)))
    assert table.play("a: attack b", dice=HIGH)["a"]["at"] != [0, 0, 0]


def test_a_thrown_weapon_has_the_throwers_force_and_lies_where_it_struck():
    table = Table("a red 0,0", "b blue 6,0", a=duelist(weapons=(JAVELIN,))).play("a: throw b", dice=hit())
    assert (table["a"]["at"][0], lost(table), table["a"]["sheet"]["items"]) == (0, 114 + 72 - 55, {"Javelin": 1})
    table.play("a: throw at b with Javelin", dice=HIGH)
    assert table.refuses("a: throw b with Javelin") == "not-held"
    assert table.play("a: move 5,0", "a: take Javelin")["a"]["sheet"]["items"] == {"Javelin": 1}


@pytest.mark.parametrize("line", ["a: attack a", "a: attack c"])
def test_only_an_enemy_is_attacked(line):
    assert Table("a red 0,0", "b blue 1,0", "c red 0,1", dice=LOW + HIGH * 2).refuses(line) == "wrong-target"


@pytest.mark.parametrize(
    ("weapon", "options"), [(SWORD, ()), (SWORD, ("overflow_penalty",)), (replace(SWORD, areas=tuple(Area)), ())]
)
def test_the_odds_shown_are_those_of_the_dice(weapon, options):
    target = guard(armor=(HELM, replace(MAIL, rank=180)))
    table = Table(a=duelist(weapons=(weapon,)), b=target, options=options, caps={"b": Points(20, 30, 100, 25)})
    battle, seen, trials = table._battle, Counter(), 1500
    order, before = battle.read("a: attack b"), battle.snapshot()
    odds = forecast(blow_of(table.view, "a", deed_of(table.view, order)), guard_of(table.view, "b", "cutting"))
    assert sum(each.probability for each in table.preview("a: attack b").chances) == 1
    for seed in range(trials):
        battle.restore(replace(before, dice=Dice(seed)))
        events = [entry.event for entry in battle.submit(order)]
        seen.update({event.kind for event in events} | {"hit" for event in events if getattr(event, "hits", 0)})
    for share, kind in ((odds.hit, "hit"), (odds.wound, "damage"), (odds.kill, "out")):
        assert abs(seen[kind] / trials - share) < 3.5 * (share * (1 - share) / trials) ** 0.5


def test_the_odds_of_a_simple_blow_by_hand():
    table = Table(b=guard(armor=()), caps={"b": Points(1, 1, 1, 1)})
    odds = forecast(
        blow_of(table.view, "a", deed_of(table.view, table._battle.read("a: attack b"))), guard_of(table.view, "b")
    )
    lands = chance_at_most(158) * (1 - chance_at_most(57))
    assert odds == (chance_at_most(158), lands, lands, lands * (1 - chance_at_most(100)), lands)
