"""Days of rest, drill and work, and what a member does with its lessons and coin."""

from game.engine.careers import Company
from game.engine.ruleset import CardFile
from game.rules.darkorder.careers import CAREERS
from tests.clicking import CampClicker
from tests.darkorder_careers.desk import Builder, Camp, made, names, training
from tests.darkorder_sheets.desk import RULESET_LINE, SHIPPED

SPENT = made(more="[current]\nhp = 1\nmp = 0", lessons=0, coin=0)
"""Of 25 health and 20 magic."""


def test_a_day_of_rest_gives_back_half_and_never_passes_the_limits():
    camp = Camp(SPENT, days=3)
    assert [camp.click("Rest").points for _ in range(2)] == [(14, 10), (25, 20)]
    assert (camp.days, camp.refusal("Rest"), "current" in camp.text) == (1, "Everyone is rested.", False)


def test_only_rest_can_borrow_a_day():
    camp = Camp(SPENT)
    assert camp.refusal("Drill") == camp.refusal("Work") != ""
    assert (camp.click("Rest", "Borrow").days, camp.figure("Days owed")) == (-1, "1")


def test_drill_and_work_pay_everyone_and_heal_nobody():
    camp = Camp(SPENT, SPENT, days=3).click("Drill", times=2).click("Work")
    assert (camp.hero.lessons, camp.hero.coin, camp.points, camp.days) == (2, 15, (1, 0), 0)
    assert camp.subject.sheets[1] == camp.text


def test_lessons_that_are_spent_in_camp_do_not_come_back():
    camp = Camp(made(weapons=["Longsword"], lessons=9)).click("Sword", "More").click("Learn a power", "Dawn Lance")
    assert (camp.hero.lessons, training(camp.hero, "Longsword"), names(camp.hero.learnt)) == (1, 4, ["Dawn Lance"])
    assert "do not come back" in camp.refusal("Sword", "Less")
    assert "drill, or gain a level" in camp.refusal("Sword", "More")
    assert "Forget a power" not in [control.label for control in camp.form.controls()]


def test_a_stat_rises_past_15_in_camp_and_health_follows_the_current_fortitude():
    camp = Camp(made((8, 15, 9, 8, 8), "[current]\nhp = 20", lessons=17, coin=90))
    assert "needs Fortitude 17" in camp.refusal("Buy a weapon", "Maul")
    camp.click("Fortitude", "Raise for 8 lessons", times=2).click("Buy a weapon", "Maul")
    assert (camp.hero.stats.fortitude, camp.figure("Health"), camp.hero.lessons) == (17, "24 / 33", 1)
    assert "takes 9 lessons" in camp.refusal("Fortitude")
    assert Camp(made((20, 8, 9, 8, 8), lessons=99)).refusal("Dexterity") == "No stat goes above 20."


def test_the_builder_leaves_a_raised_stat_out_of_the_point_buy():
    builder = Builder(made((8, 16, 9, 8, 8), "[raised]\nfortitude = 1", level=5))
    assert (builder.form.faults, builder.figure("Stat points"), builder.figure("Lessons")) == ((), "14", "2")
    hero = builder.click("Background", "Dwarf").click("", "Spend the rest").hero
    assert (hero.stats.fortitude, hero.bought.fortitude, builder.form.faults) == (17, 15, ())


def test_an_item_needs_training_and_keeps_it_when_it_is_sold():
    camp = Camp(made(lessons=1, coin=15)).click("Buy an item", "Fire Flask")
    assert "Fire Flask cannot be used until it has a training point." in camp.form.advice
    assert training(camp.click("Fire Flask", "More").hero, "Fire Flask") == 1
    hero = camp.click("Fire Flask", "Fewer").hero
    assert (hero.items, hero.coin, camp.control("Fire Flask").value) == ([], 7, "1 / 5")


def test_gear_sells_for_half():
    camp = Camp(made(weapons=["Mace"], armor=["Leather Jack"], coin=26)).click("Mace", "Sell for 12")
    assert (camp.click("Buy armour", "Brigandine").hero.coin, camp.figure("Armour")) == (0, "5")


def test_restocking_takes_no_day_and_goes_as_far_as_the_coin():
    used = '[current]\nleft = { "Healing Draught" = 0 }'
    camp = Camp(made(more=used, items=["Healing Draught x3"], coin=35), days=1)
    assert camp.control("Used items").value == "45 coin to replace"
    hero = camp.click("Used items").hero
    assert (hero.left(hero.items[0]), hero.coin, camp.days) == (2, 5, 1)
    assert "work for a day" in camp.refusal("Used items")


def test_nobody_joins_in_debt():
    hero = Camp(made(armor=["Plate Harness"], more="[training]\nsword = 5"), days=1).click("Work").hero
    assert (hero.lessons, hero.coin) == (0, 15)


def test_wounds_and_spent_magic_lower_strength_and_training_raises_it():
    def strength(camp):
        return CAREERS.strength(camp.hero.profile)

    mage = {"calling": "Mage", "stats": (8, 12, 16, 10, 14), "lessons": 9}
    fresh, hurt, drained = (Camp(made(more=f"[current]\n{line}", **mage)) for line in ("", "hp = 5", "mp = 0"))
    before = strength(fresh)
    assert max(strength(hurt), strength(drained)) < 0.6 * before
    assert strength(fresh.click("Arc Bolt", "More")) > before


def test_parting_with_what_nobody_sells_asks_first():
    relic = RULESET_LINE + '[[weapon]]\nname = "Relic"\ndamage = 3\nrestricted = true\n'
    shelf = (*SHIPPED, CardFile("relic.toml", relic))
    camp = CampClicker(CAREERS, shelf, [made(weapons=["Relic", "Longsword"])], {})
    assert "gone for good" in camp.choice("Relic", "Sell").warning
    assert not camp.choice("Longsword", "Sell").warning


def test_each_page_that_spends_lessons_says_that_it_is_final():
    pages = CAREERS.tent(Company((SPENT,)), 0, SHIPPED, 1).pages
    assert [page.title for page in pages if "do not come back" in page.note] == ["Training", "Powers", "Stats"]
