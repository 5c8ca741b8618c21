"""Changing a sheet's keys without losing what else its player wrote."""

import tomllib

import pytest

from game.engine.reading.current import with_current
from game.engine.reading.drafts import Draft
from game.rules.dragon.sheet.signs import SIGNS

SHEET = """\
# Mine.
name = "Ann # 1"  # for now
Level = 2
weapon = [
    "Axe",  # heirloom
    "Bow x2",
]

# Tables go last.
[training]
# Slowly.
axe = 1

[[weapons]]
name = "Tusk"
"""


def draft(text=SHEET):
    return Draft(text, {"lvl": "level"})


def test_a_value_changes_in_its_place_and_every_remark_stays():
    text = draft().with_values(name="Bo", level=3).text
    assert text == SHEET.replace('"Ann # 1"', '"Bo"').replace("Level = 2", "level = 3")


def test_a_new_key_goes_above_the_tables_and_their_remarks():
    assert "]\nage = 9\n\n# Tables go last.\n[training]" in draft().with_values(age=9).text


def test_a_table_is_replaced_added_or_removed():
    changed = draft().with_values(training={"long bow": 2}, current={"left": {"Bow": 1}}).text
    assert tomllib.loads(changed)["training"] == {"long bow": 2}
    assert changed.endswith("\n\n[current]\nleft = { Bow = 1 }\n")
    assert "# Slowly." in changed
    assert "training" not in tomllib.loads(draft().with_values(training=None).text)


def test_a_list_keeps_the_cards_that_have_tables():
    keys = ("weapons", "weapon")
    assert draft().listed(keys) == ["Axe", "Bow x2"]
    changed = draft().with_list(keys, ["Club"])
    assert 'weapon = ["Club"]  # heirloom' in changed.text
    assert tomllib.loads(changed.text)["weapons"] == [{"name": "Tusk"}]
    assert changed.with_list(keys, []).listed(keys) == []


@pytest.mark.parametrize("typed", ["name = \u201cAnn\u201d\nLvl = 2", "lvl = 2\nname = 'Ann'", 'name = "Ann"'])
def test_a_sheet_is_changed_however_it_was_typed(typed):
    table = draft(typed).with_values(level=5, training={"axe": 1}, age=3).table
    assert [table.raw(key) for key in ("name", "level", "age", "training")] == ["Ann", 5, 3, {"axe": 1}]
    assert not table.problems


def test_an_inline_table_that_becomes_a_headed_one_takes_no_other_key_with_it():
    text = draft("current = { hp = 1 }\nage = 3\n").with_values(current={"hp": 2}).text
    assert tomllib.loads(text) == {"age": 3, "current": {"hp": 2}}


@pytest.mark.parametrize("line", ["picture = me.png", r'picture = "C:\Users\me.png"'])
def test_a_picture_that_only_a_sheets_reader_would_take_for_toml_stays_as_typed(line):
    assert draft(line).with_values(age=3).text == f"{line}\nage = 3\n"
    assert with_current(line, {"hp": 2}, SIGNS) == f"{line}\n\n[current]\nhp = 2\n"


def test_a_line_of_a_long_text_is_not_taken_for_a_table():
    text = draft('notes = """\n[Youth]\nSpent at sea.\n"""\n').with_values(age=3).text
    assert tomllib.loads(text) == {"notes": "[Youth]\nSpent at sea.\n", "age": 3}
