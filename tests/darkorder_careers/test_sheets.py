"""Whatever is clicked, on whatever sheet, gives a sheet that reads and has lost nothing."""

import re
from pathlib import Path
from random import Random

import pytest

from game.rules.darkorder.careers import CAREERS
from game.rules.darkorder.sheet import read_sheet
from tests.darkorder_careers.desk import Builder, Camp, made, names, training
from tests.darkorder_sheets.desk import BARE, SHEETS, SHIPPED

ROOT = Path(__file__).parents[2]
STARTER = (ROOT / "assets/starters/dark-order.toml").read_text(encoding="utf-8")
UNTIDY = """Ruleset = "dark-order"
Name = "Odo"  # kept
Race = "dwarf"
Class = "ranger"
LVL = "9"
DEX = 14
Fort = 15
Intelligence = 12
Perception = 11
Will = 9
Gold = 200
armour = "leather jack; buckler"
weapons = ["longbow", "DAGGER"]
items = ["2 Healing Draughts", { name = "Whetstone", count = 2 }]

[TP]
BOW = 4  # years of it

# my own
[[Weapon]]
name = "Eel Spear"
type = "spear"
damage = 3
"""
SAMPLES = {
    "starter": STARTER,
    "untidy": UNTIDY,
    "windows": UNTIDY.replace("\n", "\r\n"),
    "bare": BARE + "armor = 3",
    "hurt": made(items=["Moonwater x2"], more="[current]\nhp = 3  # ouch\nhiding = true\nleft = { Moonwater = 1 }"),
    "troll": SHEETS["troll"],
}
CLICKS = 6


def remarks(text):
    return set(re.findall(r"#[^#\r\n]*", text))


@pytest.mark.parametrize("name", SAMPLES)
def test_clicking_at_random_in_the_builder_and_then_in_camp(name, seed=0):
    builder, chance = Builder(SAMPLES[name]), Random(f"{name}{seed}")
    for _ in range(CLICKS):
        builder.click_any(chance)
        assert builder.news == ()
    camp = Camp(builder.subject, days=9)
    for _ in range(CLICKS):
        camp.click_any(chance)
        assert "Nothing is changed" not in " ".join(camp.news)
    assert read_sheet(camp.text, SHIPPED).profile
    assert remarks(SAMPLES[name]) - {"# ouch"} <= remarks(camp.text)


def test_a_change_touches_only_its_own_line():
    assert Builder(STARTER).click("Willpower", "Less").subject == STARTER.replace("willpower = 9", "willpower = 8")


def test_an_untidy_sheet_is_edited_whatever_its_spellings():
    camp = Camp(UNTIDY).click("Bow", "More").click("Buckler", "Sell").click("Healing Draught", "Fewer")
    hero = camp.hero
    assert (training(hero, "Longbow"), names(hero.character.armor), hero.items[0].count) == (5, ["Leather Jack"], 1)
    assert (hero.coin, "Gold" in camp.text) == (217, False)
    assert "# years of it\nBOW = 5" in camp.text


def test_no_button_throws_away_a_card_that_is_written_out():
    assert "change it there, as text" in Builder(UNTIDY).refusal("Eel Spear", "Sell")


def test_a_list_that_has_no_key_left_is_told_and_the_sheet_is_kept():
    sheet = made(more='[[weapon]]\nname = "Oar"\ndamage = 2\n[[weapons]]\nname = "Gaff"\ndamage = 3\n')
    builder = Builder(sheet).click("Buy a weapon", "Dagger")
    assert (builder.subject, "use one of the two" in builder.news[0]) == (sheet, True)


def test_the_starter_and_the_campaigns_heroes_break_no_rule():
    heroes = (ROOT / f"maps/campaigns/drowned-bell/{name}.toml" for name in ("hedda", "wick", "osmer", "sael"))
    for text in (STARTER, *(path.read_text(encoding="utf-8") for path in heroes)):
        assert Builder(text).form.faults == ()


def test_a_character_can_be_made_with_no_cards_at_hand():
    assert read_sheet(CAREERS.random_sheet((), 1), ()).problems == ()


def test_check_tells_the_career_on_the_page():
    page = (ROOT / "docs/sheets-dark-order.md").read_text("utf-8")
    (sheet,) = re.findall(r"## Career keys.*?```toml\n(.*?)```", page, re.DOTALL)
    reading = read_sheet(sheet, SHIPPED)
    assert reading.problems == ()
    assert "Has 340 experience (level 5 takes 500), 3 lessons to spend and 42 coin." in reading.account
    assert "Has raised Dexterity by 1 since it was made." in reading.account
    assert "stats are a legal 23-point buy" in reading.account[2]
