"""Rule 7e: the Lord, the Master, the King and the Slayer."""

import pytest

from game import ai
from game.engine.careers import Company
from game.engine.dice import Dice
from game.rules.dragon.sheet import read_sheet
from tests.dragon.table import Table
from tests.dragon_careers.band import Outing, builder, built, choice, made, take, tent, who
from tests.dragon_sheets.desk import RULESET_LINE, SHIPPED

TITLES = ("Dragonlord", "Dragonmaster", "Dragonslayer", "King")
SUBJECTS = (made(name="Bo"),) * 3


def titled(die, species=""):
    return made("", species, die=die)


@pytest.mark.parametrize(
    ("title", "sheets", "lack"),
    [
        ("Dragonmaster", [made("magic", level=15)], "level 16"),
        ("Dragonmaster", [made(level=16)], "be a magic user"),
        ("Dragonlord", [made("magic", level=16, items=["Magi Crown"])], "hold an artifact"),
        ("Dragonlord", [made(level=16, items=["Mantlet"])], "be a magic user"),
        ("Dragonslayer", [made(level=16, items=["Dawn Blade", "Mantlet"])], "a large melee item"),
        ("King", [made(level=16), *SUBJECTS[:2]], "3 comrades"),
        ("King", [made(level=16), *SUBJECTS, made(level=17)], "higher level"),
        ("King", [made(level=20), *SUBJECTS, titled("King", "Goblins")], "none of them a King"),
    ],
)
def test_a_title_is_refused_with_what_it_takes(title, sheets, lack):
    assert lack in choice(tent(Company(tuple(sheets))), "Promotion", title).refusal


@pytest.mark.parametrize(
    ("title", "sheet", "species", "hit_points"),
    [
        ("Dragonmaster", made("magic", level=16), "Dwarves", 32),
        ("Dragonlord", made("magic", level=16, items=["Mantlet"]), "Eldarim", 32),
        ("Dragonslayer", made("light", level=17, items=["Vorpal Sword"]), "Dwarves", 68),
        ("King", made("missile", "Goblins", "mounted = true\n", level=16), "Goblins", 64),
    ],
)
def test_a_title_is_earned_and_only_a_lord_leaves_its_species(title, sheet, species, hit_points):
    after = who(take(tent(Company((sheet, *SUBJECTS))), "Promotion", title).sheets[0])
    assert (after.fighter.die.name, after.fighter.species, after.fighter.hit_points) == (title, species, hit_points)
    assert (after.name, after.fighter.health, after.entries) == ("Ann", 4, who(sheet).entries)
    assert Outing(a=after.text).home().sheets == (after.text,)


@pytest.mark.parametrize("title", TITLES)
def test_a_sheet_names_a_title_and_the_builder_offers_it(title):
    assert read_sheet(f'{RULESET_LINE}die = "{title}"', SHIPPED).problems == ()
    assert who(titled(title)).level == 16
    sheet = built(made(level=16), f"Die or monster: {title}")
    assert choice(builder(sheet), "Die or monster", title).is_on and builder(sheet).faults == ()
    assert who(built(sheet, "Species: Goblins")).fighter.health == 3


def test_a_dragonkin_keeps_its_automatic_saves():
    assert who(titled("King", "Dragonkin")).fighter.die.pool == 4


@pytest.mark.parametrize("title", TITLES)
def test_the_computer_fights_with_a_title(title):
    battle = Table("a red 0,0", "b blue 3,0", a=who(titled(title)).fighter, b=who(made()).fighter)._battle
    battle.set_dice(Dice(1))
    while battle.decision:
        battle.submit(ai.decide(battle, "normal"))
    assert battle.view().outcome.winner == "red"
