"""Luck, with entered dice. The expected figures are worked out here from the rules, apart from the game's odds."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from game.engine.luck import Draw, initiative_draw, pass_or_fail
from game.engine.mechanics.timeline import InitiativeRolled, start_second
from game.files.sheets import read_sheet, shipped_units
from game.report import luck
from game.rules import RULESETS
from game.rules.dragon.logged_odds import terms_of
from game.rules.dragon.model import Result
from game.rules.dragon.odds import totals
from game.rules.dragon.rolls import Purpose, roller_of
from tests.report.battles import begin, order, shipped, text_of
from tests.report.pasting import paste


def _draws(battle, measure):
    return [draw for draw in battle.rules.draws(battle.view(), battle.log) if draw.measure == measure]


def _coins(heads, count):
    return [pass_or_fail("a", "Heads", number < heads, Fraction(1, 2)) for number in range(count)]


def _luck_of(battle, side):
    return text_of(battle).split("## Luck")[1].split("\n## ")[0].split(f"### {side}\n")[1].split("###")[0]


@pytest.mark.parametrize(
    ("heads", "count", "said"),
    [
        (1, 1, "Nothing unusual over 1 roll."),
        (5, 10, "Nothing unusual over 10 rolls."),
        (2, 2, "A little lucky over 2 rolls: dice fall this well or better about 1 time in 4."),
        (2, 10, "Unlucky over 10 rolls: dice fall this badly or worse about 1 time in 18."),  # 56 in 1,024
        (9, 10, "Very lucky over 10 rolls: dice fall this well or better about 1 time in 93."),  # 11 in 1,024
        (0, 10, "Extraordinarily unlucky over 10 rolls: dice fall this badly or worse about 1 time in 1,000."),
        (90, 90, "Extraordinarily lucky over 90 rolls: dice fall this well or better less than 1 time in 10,000."),
    ],
)
def test_coins_are_as_unusual_as_the_binomial_says(heads, count, said):
    assert luck.verdict(_coins(heads, count)) == said


def test_no_verdict_comes_more_often_than_it_says():
    dice = [{0: Fraction(3, 4), 3: Fraction(1, 4)}, dict.fromkeys(range(1, 7), Fraction(1, 6))] * 2
    said = Counter()
    for amounts in product(*dice):
        draws = [Draw("a", "X", amount, odds) for amount, odds in zip(amounts, dice, strict=True)]
        chance = dice[0][amounts[0]] * dice[2][amounts[2]] / 36
        said[luck.verdict(draws).split(" over")[0]] += chance
    for word in ("lucky", "unlucky"):
        rarer = 0
        for degree, most in (("Extraordinarily ", 100), ("Very ", 20), ("", 8), ("A little ", 4)):
            rarer += said[f"{degree}{word}".capitalize()]
            assert rarer <= Fraction(1, most)
        assert rarer > Fraction(1, 6)


def test_a_late_start_is_bad_luck_and_its_odds_are_those_of_the_dice():
    chains = [(10 * tens + ones, Fraction(1, 10 ** (tens + 1))) for tens in range(8) for ones in range(1, 10)]
    odds = Counter()
    for (one, two), (chain, chance) in product(product(range(1, 13), repeat=2), chains):
        odds[start_second(130 - (one + two) * 10 - chain * (-1 if 1 in (one, two) else 1))] += chance / 144
    draw = initiative_draw(InitiativeRolled("a", None, 130, 9))
    assert draw.odds == pytest.approx(odds, abs=1e-7)
    assert "unlucky" in luck.verdict([draw] * 2) and "this badly" in str(*luck.totals([draw] * 2))


def test_pvp_counts_the_hits_rolled_and_nothing_that_cannot_miss(tmp_path):
    text = shipped("pvp-rp", "soldier").read_text("utf-8")
    zap = "[COMMAND LIST]\nZap\nActive Secondary\nRange: 1-9\nEffect: 1DP\nAccuracy: d8r>6 (3-round burst)\n"
    poke = "Poke\nActive Secondary\nRange: 1-9\nEffect: 1DP\nAccuracy: -\n"
    sheet = paste(RULESETS["pvp-rp"], text.replace("[COMMAND LIST]\n", zap + poke), tmp_path)
    battle = begin("pvp-rp", ("a", "red", sheet, 1, 1), ("b", "blue", sheet, 3, 1), dice=[7, 8], turn_order="teams")
    order(battle, "a: use Zap on b", "a: use Zap on b", "a: use Poke on b")
    assert "Hits: 6 against 1.5 expected, in 2 rolls. It goes this well or better about 1 time in 16." in _luck_of(
        battle, "red"
    )
    assert "No rolls." in _luck_of(battle, "blue")


def test_dark_order_weighs_a_swing_by_all_twenty_faces():
    battle = begin("dark-order", ("a", "red", "mage", 1, 1), ("b", "blue", "crusader", 2, 1))
    while battle.decision.unit != "a":
        order(battle, "b: end")
    battle.enter_dice([10])
    order(battle, "a: attack b")
    (draw,), swing = (
        _draws(battle, "Weapon damage"),
        next(e.event.swing for e in battle.log if e.event.kind == "attack"),
    )
    whole = 2 * swing.base + swing.armor * max(0, swing.base - swing.armor) + (9 - swing.armor) * swing.base
    assert (draw.amount, luck.totals([draw])[0].expected) == (2 * swing.base, Fraction(whole, 20))
    assert "Very lucky over 1 roll: dice fall this well or better about 1 time in 20." in _luck_of(battle, "red")


def test_dark_order_counts_checks_but_no_search():
    battle = begin("dark-order", ("a", "red", "mage", 1, 1), ("b", "blue", "mage", 12, 6), dice=[1, 20])
    order(battle, "a: search", "b: hide")
    assert _draws(battle, "Checks passed") == [pass_or_fail("b", "Checks passed", False, Fraction(1, 2))]


def test_3d_gives_the_defense_roll_to_the_defender():
    late, early = [12, 12, 9], [2, 2, 1]
    units = ("a", "red", "spearman", 1, 1), ("b", "blue", "spearman", 2, 1)
    battle = begin("3d-rpg", *units, dice=[*early, *late, *early, *late, 5, 4, 4, 3])
    order(battle, "a: attack b")
    while not _draws(battle, "Random Damage"):
        order(battle, f"{battle.decision.unit}: end")
    found = [_draws(battle, each) for each in ("Attack rolls made", "Defense rolls made", "Random Damage")]
    assert [(draw.unit, draw.amount) for (draw,) in found] == [("a", 1), ("b", 0), ("a", 15)]
    multiplier = Fraction(54 * 1 + 35 * 5 + 7 * 10 + 2 * 50 + 100, 144)
    assert luck.totals(found[2])[0].expected == pytest.approx(multiplier * Fraction(55, 9))


def test_3d_counts_a_sides_one_initiative_roll_once():
    units = ("a", "red", "spearman", 1, 1), ("b", "red", "archer", 2, 1), ("c", "blue", "spearman", 9, 1)
    battle = begin("3d-rpg", *units, options=("group_initiative",))
    assert [draw.unit for draw in _draws(battle, "Seconds waited to start")] == ["a", "c"]


def test_dragon_dice_follows_the_rerolls_of_an_id(tmp_path):
    faces = "ID 1, maneuver 2, maneuver 2, melee 1, save 1, save 1"
    text = f'ruleset = "dragon-dice"\nname = "Imp"\n[die]\nfaces = "{faces}"'
    sheet = paste(RULESETS["dragon-dice"], text, tmp_path)
    battle = begin("dragon-dice", ("a", "red", sheet, 1, 1), ("b", "blue", sheet, 9, 1), dice=[1, 2, 5])
    assert "Maneuver results: 3 against 1.0 expected, in 1 roll." in _luck_of(battle, "red")  # m = (1 + m + 4) / 6
    assert "Maneuver results: 0 against 1.0 expected, in 1 roll." in _luck_of(battle, "blue")


def test_the_terms_in_the_log_keep_every_shipped_dies_odds():
    rules = RULESETS["dragon-dice"]
    paths = [path for path in shipped_units(rules) if read_sheet(path, rules).profile.size == (1, 1)]
    view = begin(rules.name, *((f"u{n}", "rb"[n % 2], path, n % 12, n // 12) for n, path in enumerate(paths))).view()
    for unit, result in product(view.known_units(), (Result.MELEE, Result.SAVE)):
        roller = roller_of(view, unit, Purpose(result))._replace(add=1, redo="if_blank")
        assert totals(terms_of(roller).roller()) == totals(roller)
