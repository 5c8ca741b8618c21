"""The rulebook's dice examples, and the rulings' exact tables."""

from fractions import Fraction

import pytest

from game.engine.mechanics.chance import chance_at_most, roll_chance
from game.engine.mechanics.timeline import start_second
from game.rules.threed.random_damage import GLANCE, ROWS, outcomes, roll_damage


def entered(*values):
    queue = list(values)
    return queue, lambda sides, why: queue.pop(0)


@pytest.mark.parametrize(
    ("dice", "total"), [((3, 5, 9), 89), ((6, 8, 10, 10, 8), 168), ((1, 5, 10, 3), 47), ((1, 1, 10, 10, 4), -4)]
)
def test_chance_dice_explode_both_ways(dice, total):
    left, roll = entered(*dice)
    assert (roll_chance(roll, "").total, left) == (total, [])


@pytest.mark.parametrize(
    ("target", "odds"),
    [
        (0, "61111111111/720000000000000"),
        (20, "61111111111/7200000000000"),
        (50, "406111111/7200000000"),
        (89, "2967899/14400000"),
        (100, "37567679/144000000"),
        (130, "67012345679/144000000000"),
        (135, "145012345679/288000000000"),
        (150, "8779012345679/14400000000000"),
        (200, "1283209879012345679/1440000000000000000"),
        (250, "143876543209879012345679/144000000000000000000000"),
    ],
)
def test_the_chance_curve_is_exact(target, odds):
    assert chance_at_most(target) == Fraction(odds)


def test_the_chance_curve_has_its_mean_spread_and_holes():
    shown = {total: chance_at_most(total) - chance_at_most(total - 1) for total in range(-300, 600)}
    mean = sum(total * share for total, share in shown.items())
    assert abs(mean - Fraction(86935, 648)) < 1e-25
    assert float(sum((total - mean) ** 2 * share for total, share in shown.items())) ** 0.5 == pytest.approx(
        51.262, abs=1e-4
    )
    assert chance_at_most(134) < Fraction(1, 2) < chance_at_most(135)
    assert not any(share for total, share in shown.items() if total % 10 == 0)


STARTS = {
    100: """61111111111/720000000000000 10494444444389/720000000000000 60111111089/1440000000000 569814389/7200000000
        18049169/144000000 4938809879/28800000000 2552839506179/14400000000000 158025514403293/960000000000000
        56090124279835393/480000000000000000 156790120987654321/1440000000000000000""",
    182: """157037/960000 12460451/90000000 246188395111/1440000000000 206288580247/1125000000000
        2770372839506179/18000000000000000 1561726427160493837/14400000000000000000
        18389917541563786009/300000000000000000000 28395061726427160493837/1440000000000000000000000
        23086419752624691358027/90000000000000000000000000 123456790120987654321/180000000000000000000000000""",
}


@pytest.mark.parametrize(("initiative", "mean"), [(100, 5.825010), (182, 2.696273)])
def test_each_start_second_has_its_exact_odds(initiative, mean):
    worst = {start_second(initiative - roll): roll for roll in range(-200, 400)}
    by_then = [0, *(chance_at_most(worst[second]) for second in range(9)), 1]
    odds = [by_then[second + 1] - by_then[second] for second in range(10)]
    assert odds == list(map(Fraction, STARTS[initiative].split()))
    assert float(sum(second * share for second, share in enumerate(odds))) == pytest.approx(mean, abs=1e-6)


def test_the_dragon_starts_on_second_3_and_its_slayer_on_5():
    assert (start_second(182 - 151), start_second(-17), start_second(0)) == (3, 5, 4)


def test_random_damage_has_the_printed_rows_and_the_exact_means():
    assert [(row.ways, row.multiplier) for row in ROWS] == [
        (10, 0),
        (35, 0),
        (54, 1),
        (35, 5),
        (7, 10),
        (2, 50),
        (1, 100),
    ]
    listed = list(outcomes())
    assert sum(share for _, _, share in listed) == 1
    assert sum(share for row, _, share in listed if row is GLANCE) == Fraction(5, 72)
    for row in ROWS:
        when_rolled = sum(amount * share for own, amount, share in listed if own is row) / Fraction(row.ways, 144)
        assert abs(when_rolled - row.multiplier * Fraction(55, 9)) < 1e-10
    assert abs(sum(amount * share for _, amount, share in listed) - Fraction(27445, 1296)) < 1e-12
    sword = sum(((77 if row is GLANCE else 154) + amount) * share for row, amount, share in listed)
    assert abs(sword - Fraction(220099, 1296)) < 1e-12


@pytest.mark.parametrize(
    ("dice", "amount"),
    [
        ((12, 9, 10), 0),
        ((10, 10, 10), 0),
        ((7, 8, 7), 7),
        ((5, 6, 10, 2), 12),
        ((1, 9, 4), 20),
        ((1, 4, 3), 30),
        ((1, 2, 10, 4), 700),
        ((1, 1, 10, 10, 1), 2100),
    ],
)
def test_random_damage_never_subtracts_and_rolls_on_only_where_it_adds(dice, amount):
    left, roll = entered(*dice)
    assert (roll_damage(roll, "").amount, left) == (amount, [])
