"""What a report tells, and to whom."""

import pytest

from game.engine.mechanics.fog import FOG
from game.files.sheets import shipped_units
from game.files.sitting import Sitting
from game.report import Report
from game.rules import RULESETS
from tests.report.battles import begin, order, text_of

_WALLED = " ".join(["eeeeXeee"] * 5)


def _fogged(ruleset, hidden, x, y):
    stock = RULESETS[ruleset].stock_unit
    units = ("a", "red", stock, 0, 1), ("b", "blue", stock, 2, 1), ("lurker", "blue", hidden, x, y)
    return begin(ruleset, *units, ground=_WALLED, options=(FOG,))


def _rounds(last):
    battle = begin("dark-order", ("a", "red", "mage", 1, 1), ("b", "blue", "mage", 9, 1), dice=[20] * 9)
    while battle.view().clock.round <= last:
        order(battle, f"{battle.decision.unit}: hide")
    return battle


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_side_learns_nothing_of_a_unit_that_it_has_not_seen(ruleset):
    rules = RULESETS[ruleset]
    twins = _fogged(ruleset, rules.stock_unit, 6, 0), _fogged(ruleset, shipped_units(rules)[0], 7, 4)
    for battle in twins:
        while battle.decision.side != "red":
            order(battle, f"{battle.decision.unit}: end")
    one, other = (Report(battle, Sitting(), "red") for battle in twins)
    assert (one.stem, one.text(), one.picture()) == (other.stem, other.text(), other.picture())
    assert "lurker" not in one.text() and "### lurker, of blue" in text_of(twins[0])
    assert "### a, of red" in one.text() and "### b, of blue" not in one.text() and "\n- b (" in one.text()


def test_without_fog_a_side_has_every_sheet_but_a_hidden_units():
    units = ("a", "red", "mage", 1, 1), ("b", "blue", "mage", 12, 1), ("c", "blue", "rogue", 12, 6)
    text = text_of(order(begin("dark-order", *units, dice=[1]), "c: hide"), "red")
    assert "### b, of blue" in text and "### c" not in text and "- c: last seen at 12,6,0." in text


def test_the_last_round_is_the_last_in_which_an_order_was_given():
    battle = _rounds(3)
    whole, last = text_of(battle), text_of(battle, last_round=True)
    assert [f"### Round {number}" in whole for number in (1, 2, 3)] == [True, True, True]
    assert [f"### Round {number}" in last for number in (1, 2, 3)] == [False, False, True]
    assert "Checks passed: 0 against 1.5 expected, in 3 rolls" in whole
    assert "Checks passed: 0 against 0.5 expected, in 1 roll." in last


def test_it_opens_with_who_is_to_act_or_who_won():
    battle, names = _rounds(0), {"red": "Zoë", "blue": "Omar"}
    assert "The Dark Order, round 1. To act: Zoë (red), with a.\n\n- Defeat every enemy." in text_of(
        battle, names=names
    )
    assert "Won by Omar (blue)" in text_of(order(battle, "concede"), names=names)


def test_a_long_name_in_any_script_makes_a_name_that_a_file_can_have():
    battle = begin("dark-order", ("a", "𠮷" * 99, "mage", 1, 1), ("b", "blue", "mage", 9, 1), name="../" + "𠮷" * 99)
    stem = Report(battle, Sitting(), "𠮷" * 99).stem
    assert len(stem.encode()) < 240 and "/" not in stem
