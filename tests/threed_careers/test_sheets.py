"""Whatever is clicked, on whatever sheet, gives a sheet that reads and has lost nothing."""

import re
from pathlib import Path
from random import Random

import pytest

from game.engine.careers import Company
from game.files.shipped import UNITS
from game.rules.threed.careers import CAREERS
from game.rules.threed.careers.sheets import open_person
from game.rules.threed.record import Career, Creation, Experience, Training
from game.rules.threed.sheet import read_sheet
from tests.clicking import choices_of
from tests.threed_careers.desk import ROLLED, VETERAN, Builder, Camp, shelf_with
from tests.threed_sheets.desk import BARE, SHIPPED, SWORD, read, told

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/sheets-3d-rpg.md").read_text().partition("## Career keys")[2]
STARTER = (ROOT / "assets/starters/3d-rpg.toml").read_text()
UNTIDY = """Ruleset = "3d-rpg"
Character Name = "Odo"  # kept
Desire = 140
Mind = "130"
Reaction = 150
Vigour = 120
Human Age = 25
Real-Age = "563 years"
Culture = "elf"
picture = me.png
Carried Weight = 60
attack = 150
XP = 12
caps = [100, 100, 100, 100]
armour = "helm; Leathers"
weapons = ["2 Daggers", { name = "Javelin", count = 2 }, { name = "Stick", length = 30, weight = 2 }]

# my own
[[Weapon]]
name = "Eel Spear"
length = 74
weight = 4
count = 2

[[skill]]
name = "Whistle"  # loud
categories = [
  "general",
]
lxp = 3
lore_months = 1
[skill.requires]
desire = 100

[[skill]]
name = "Hum"
categories = ["general"]
"""
SHEETS = {
    "rolled": ROLLED,
    "untidy": UNTIDY,
    "bare": BARE + SWORD,
    "starter": STARTER,
    "wolf": (UNITS / "3d-rpg/wolf.toml").read_text(),
}
CLICKS = 14


def clicked(form, chance):
    for page in form.pages:
        assert len({control.label for control in page.controls}) == len(page.controls)
    assert all("; " in each.refusal for control in form.controls() for each in choices_of(control) if each.refusal)
    able = [[each for each in choices_of(control) if not each.refusal] for control in form.controls()]
    subject, news = chance.choice(chance.choice([each for each in able if each])).take()
    assert "left as it was" not in " ".join(news)
    return subject


def remarks(text):
    return set(re.findall(r"#[^#\n]*$", text, re.MULTILINE))


@pytest.mark.parametrize("name", SHEETS)
def test_clicking_at_random_in_the_builder_and_then_in_camp(name, seed=0):
    text, chance = SHEETS[name], Random(f"{name}{seed}")
    for _ in range(CLICKS):
        text = clicked(CAREERS.builder(text, SHIPPED, 1), chance)
    company = Company((text,), {"coin": 500})
    for turn in range(CLICKS):
        form = CAREERS.tent(company, 0, SHIPPED, turn) if turn % 3 else CAREERS.camp(company, SHIPPED, turn)
        company = clicked(form, chance)
    assert read_sheet(company.sheets[0], SHIPPED).profile
    assert remarks(SHEETS[name]) <= remarks(company.sheets[0])


def test_a_written_card_that_is_removed_stays_as_remarks():
    builder = Builder(UNTIDY).click("Whistle", "Remove")
    assert (builder.skills, builder.text.count("\n# ")) == (["Hum", "Balance"], 10)


def test_an_untidy_list_is_edited_in_place_and_baggage_keeps_its_weight():
    builder = Builder(UNTIDY)
    baggage = builder.person.character.items[-1]
    builder.click("Dagger x2", "One more").click("Stick", "Remove").click("Buy armour", "Greaves")
    assert 'weapons = ["Dagger x3", { name = "Javelin", count = 2 }]' in builder.text
    assert (builder.person.character.items[-1], read_sheet(builder.text, SHIPPED).problems) == (baggage, ())
    assert "change its count in the text" in builder.refusal("Eel Spear x2", "One more")


def test_a_human_age_that_falls_between_two_years_of_a_short_life_is_kept():
    assert Builder(BARE + 'culture = "Wolf"\n', {"25": "28"}).click("Gender", "Male").person.character.age == 28


def test_a_change_touches_only_its_own_line():
    assert Builder(STARTER).type("Name", "Ilse").text == STARTER.replace('"Marra"', '"Ilse"')


def test_the_starter_and_a_fresh_sheet_break_no_rule():
    for text in (STARTER, CAREERS.fresh_sheet(SHIPPED, 1), CAREERS.fresh_sheet((), 2)):
        assert CAREERS.builder(text, SHIPPED, 1).faults == read_sheet(text, SHIPPED).problems == ()


def test_check_tells_the_record():
    camp = Camp(text=ROLLED).click("Vigor from age", "+5").click("Learn a skill", "Taunt").wait("A week")
    account = " ".join(read_sheet(camp.text, SHIPPED).account)
    for words in (
        "Rolled Desire 83 + 17",
        "Age has given 5 Vigor",
        "7 days past a birthday",
        "Training in Taunt: 7 days",
    ):
        assert words in account


@pytest.mark.parametrize(
    ("more", "problem"),
    [
        ("[creation]\nrolls = [1, 2, 3]", "12: rolls cannot be '[1, 2, 3]'; give eight numbers"),
        ('[creation]\nrolls = "1 2 3 4 5 6 7 101"', "12: rolls cannot be '101'; give a whole number from 1 to 100"),
        (
            '[creation]\nrolls = "00, 40, 55, 55, 75, 75, 60, 59"',
            "6: warning: its rolls, culture and experience make Vigor 119",
        ),
        ("[career]\nbattle = 2", "12: career has no key 'battle'; did you mean 'battles'?"),
        ('[career]\npractises = ["Trip"]', "12: the sheet has no card 'Trip'"),
        ("[career]\ntraining = { hours = 2 }", "12: training is in one thing at a time"),
        ('[career]\ntraining = { skill = "Knitting" }', "11: warning: there is no skill 'Knitting' to train in"),
        ('[item]\nname = "Bone"\nmonster = "very"', "13: monster cannot be 'very'; give true or false"),
    ],
)
def test_a_faulty_record_is_told_at_its_line(more, problem):
    (found,) = told(read(more))
    assert found.startswith(problem)


def test_a_training_whose_card_is_gone_gives_its_lxps_back():
    camp = Camp('[career]\ntraining = { skill = "Knitting", hours = 5, paid = 4 }\n')
    assert (camp.person.free_lxp, camp.wait("A day").person.free_lxp) == (16, 20)


def test_the_page_names_every_key_and_its_example_reads():
    keys = (*Creation._fields, *(key for kind in (Experience, Career, Training) for key in kind.__struct_fields__))
    assert [key for key in keys if f"`{key}`" not in PAGE] == []
    (example,) = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    assert read_sheet(example, SHIPPED).problems == ()


def test_random_characters_are_legal_armed_varied_and_no_monsters():
    texts = [CAREERS.random_sheet(SHIPPED, seed) for seed in range(12)]
    assert CAREERS.random_sheet(SHIPPED, 3) == texts[3]
    for text in texts:
        form, reading = CAREERS.builder(text, SHIPPED, 1), read_sheet(text, SHIPPED)
        assert (form.faults, form.advice, reading.problems) == ((), (), ())
        assert 60 <= CAREERS.strength(reading.profile) <= 200
    cultures = {open_person(text, SHIPPED).person.culture.name for text in texts}
    assert len(cultures) > 2
    assert not cultures & {"Wolf", "Troll"}


def test_random_characters_are_drawn_from_the_player_s_own_cards():
    own = shelf_with(
        '[[culture]]\nname = "Mayfly"\nage_span = 9\nage_peak = 2\nheight = 60\nweight = 100\nmale_flesh = 12\n'
        'female_flesh = 14\n[[profession]]\nname = "Eeler"\ncategories = ["reactive"]\n'
        '[[weapon]]\nname = "Gaff"\nlength = 60\nweight = 3\npenetration = 70\n[[weapon]]\nname = "Broken"\n'
    )[-1:]
    text = CAREERS.random_sheet(own, 1)
    assert all(name in text for name in ("Mayfly", "Eeler", "Gaff"))
    assert CAREERS.builder(text, own, 1).faults == ()
    assert read_sheet(CAREERS.random_sheet((), 1)).profile


def strength(text):
    return CAREERS.strength(read_sheet(text, SHIPPED).profile)


def test_the_stock_unit_has_a_strength_of_100():
    assert strength((UNITS / "3d-rpg/spearman.toml").read_text()) == 100


def test_strength_follows_points_wounds_armour_and_ammunition():
    archer = BARE + 'weapons = ["Longbow"]\n'
    assert (
        strength(VETERAN + "current = [20, 30, 30, 30]\n") < strength(VETERAN) < strength(VETERAN.replace("133", "190"))
    )
    assert strength(archer + "[current]\nshots_left = { Longbow = 1 }\n") < strength(archer)
    assert strength(archer) < strength(archer + 'armor = ["Warded Robe"]\n')
