"""Chance Dice, initiative, and orders that span seconds."""

from fractions import Fraction

import pytest

from game.engine.dice import Dice
from game.engine.mechanics.chance import chance_at_most, roll_chance
from game.engine.mechanics.timeline import SECONDS, acting_order, start_second
from tests.engine.toy import give, reloaded, skirmish, staged, wizard
from tests.engine.toy_steps import Heaving, Struck

START_ODDS = {
    100: [0.000085, 0.014576, 0.041744, 0.079141, 0.125341, 0.171486, 0.177281, 0.164610, 0.116854, 0.108882],
    182: [0.163580, 0.138449, 0.170964, 0.183368, 0.153910, 0.108453, 0.061300, 0.019719, 0.000257, 0.000001],
}


def chance(*dice):
    waiting = list(dice)
    roll = roll_chance(lambda sides, why: waiting.pop(0), "a test")
    assert not waiting
    return roll


def landings(entries):
    return [(entry.round, entry.second) for entry in entries if isinstance(entry.event, Struck)]


@pytest.mark.parametrize(
    ("dice", "total"),
    [((5, 7, 3), 123), ((1, 7, 3), 77), ((7, 1, 3), 77), ((1, 1, 3), 17), ((2, 2, 10, 10, 4), 64), ((1, 2, 10, 4), 16)],
)
def test_two_d12_give_the_tens_and_any_1_takes_the_whole_exploding_d10_away(dice, total):
    assert chance(*dice).total == total


def test_a_chance_roll_shows_its_working():
    assert str(chance(1, 2, 10, 4)) == "(1 + 2) x 10 - 10 - 4 = 16"


@pytest.mark.parametrize(
    ("target", "exact"),
    [
        (0, "61111111111/720000000000000"),
        (20, "61111111111/7200000000000"),
        (89, "2967899/14400000"),
        (100, "37567679/144000000"),
        (135, "145012345679/288000000000"),
        (200, "1283209879012345679/1440000000000000000"),
        (250, "143876543209879012345679/144000000000000000000000"),
    ],
)
def test_the_odds_of_chance_dice_are_right_to_twelve_places(target, exact):
    assert abs(chance_at_most(target) - Fraction(exact)) < Fraction(1, 10**12)


def test_each_25_points_of_margin_move_the_start_by_a_second():
    early = {0: 4, 25: 4, 26: 3, 50: 3, 51: 2, 76: 1, 100: 1, 101: 0, 999: 0}
    late = {-1: 5, -25: 5, -26: 6, -51: 7, -76: 8, -100: 8, -101: 9, -999: 9}
    assert {margin: start_second(margin) for margin in early | late} == early | late


@pytest.mark.parametrize("initiative", START_ODDS)
def test_the_odds_of_each_start_second_match_the_table(initiative):
    odds = [0] * SECONDS
    for total in range(-100, 360):
        odds[start_second(initiative - total)] += chance_at_most(total) - chance_at_most(total - 1)
    assert odds == pytest.approx(START_ODDS[initiative], abs=1e-6)


def test_units_act_by_margin_and_then_in_scenario_order():
    battle = skirmish().begin(Dice(1, entered=(9, 9, 1, 6, 6, 5, 6, 6, 1, 6, 6, 5)))
    starts = [(unit, start.second) for unit, start in acting_order(battle.view())]
    assert starts == [("Cy", 4), ("Bo", 4), ("Old Ogre", 4), ("Ada", 7)]
    assert (battle.decision.unit, battle.view().clock.second) == ("Cy", 4)


def test_an_order_that_spans_seconds_lands_later_while_others_act():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0, health=9))
    assert landings(give(battle, "a: do Heave on b", "b: move 2,0", "b: move 1,0", "b: move 2,0")) == []
    assert landings(give(battle, "b: end")) == [(1, 3)]
    assert (battle.decision.unit, battle.view().clock.second) == ("a", 4)


def test_an_order_carries_into_the_next_round_and_lands_before_its_unit_starts():
    scenario = skirmish()._replace(units=(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0, health=9)))
    late = (12, 12, 9) * 4
    battle = scenario.begin(Dice(1, entered=late))
    assert landings(give(battle, "a: do Heave on b", "b: end")) == [(2, 2)]
    assert (battle.decision.unit, battle.view().clock.second) == ("a", 9)


def test_an_order_under_way_is_saved():
    battle = staged(wizard("a", "blue", 0, 0), wizard("b", "red", 1, 0))
    give(battle, "a: do Heave on b", "b: move 2,0")
    twin = reloaded(battle)
    assert twin.view().get("a", Heaving) == Heaving("b", 2)
    assert landings(give(twin, "b: end")) == [(1, 3)]
