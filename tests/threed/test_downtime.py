"""The rulebook's worked examples of rest, age and learning."""

from fractions import Fraction

from game.rules.threed.downtime import age_points, months_to_learn, points_of_rest, refund, rested
from game.rules.threed.model import Points
from tests.threed.table import skill

MAPS = Points(200, 200, 200, 147)


def test_recovery_15_gives_four_each_in_an_hour_and_thirty_in_eight():
    hurt = Points(10, 20, 200, 120)
    assert rested(hurt, MAPS, 15, 1) == Points(14, 24, 200, 124)
    assert rested(hurt, MAPS, 15, 8) == Points(40, 50, 200, 147)


def test_vigor_23_limits_a_day_to_23():
    assert points_of_rest(15, 8, 23) == 23


def test_age_adds_a_point_a_year_to_the_peak_and_then_takes_one():
    assert [age_points(age, 30) for age in (22, 30, 45, 70)] == [22, 30, 15, -10]


def test_a_skill_of_10_leaves_5_to_pay_for_one_of_15_and_one_of_12_gives_back_6_or_4():
    assert 15 - refund(skill("Flame Pebble", lxp=10), "upgraded") == 5
    assert [refund(skill("Any", lxp=12), how) for how in ("unlearned", "lapsed")] == [6, 4]


def test_a_desire_check_made_by_28_learns_28_percent_faster():
    assert 5 / months_to_learn(skill("Any", lore_months=5), 28) == Fraction(128, 100)
    assert months_to_learn(skill("Any", lore_months=5), -9) == 5
