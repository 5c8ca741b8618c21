"""The camp: promotion, mounts, and passing items."""

from game.engine.careers import Company
from game.engine.ruleset import CardFile
from game.rules.dragon.careers import CAREERS
from game.rules.dragon.careers.camp import MOST_HANDED
from tests.clicking import choices_of
from tests.dragon_careers.band import builder, choice, control, figures, made, take, tent, who
from tests.dragon_careers.test_builder import WHIP
from tests.dragon_sheets.desk import RULESET_LINE, SHIPPED


def test_7e_and_g16_a_promotion_is_chosen_at_sixteen_and_is_for_good():
    assert "level 16 or more" in choice(tent(made(xp=149)), "Promotion", "Gargoyle").refusal
    company = take(tent(made("light", xp="172 1/2", items=["Dawn Blade"])), "Promotion", "Gargoyle")
    after = who(company.sheets[0])
    assert (after.name, after.fighter.die.name, after.fighter.hit_points) == ("Ann", "Gargoyle", 72)
    assert (after.xp, after.entries) == (172.5, ["Dawn Blade"])
    assert "Promotion" not in [each.label for each in tent(company).controls()]


def test_a_promotion_is_to_a_die_of_its_own_species_or_to_a_title():
    offered = [each.label for each in control(tent(made(species="Dragonkin", level=16)), "Promotion").choices]
    assert offered == [
        "Dragonvictor",
        "Dragonvedette",
        "Dragonstallion",
        "Dragonlord",
        "Dragonmaster",
        "Dragonslayer",
        "King",
    ]


def test_7a_a_member_mounts_and_dismounts():
    change = choice(tent(made(level=6)), "Mount", "Mount").take()
    assert change.news == ("Ann now rolls the Lizard Rider, with 24 hit points.",)
    assert take(tent(change.subject), "Mount", "Dismount").sheets == (made(level=6),)


def test_an_item_passes_with_its_colour_or_its_whole_card():
    company = Company((made(more=WHIP, items=["Gold Dragonstaff"]), made("magic", name="Bo")))
    held = who(company.sheets[0]).fighter.items
    assert choice(tent(company), "Dragonstaff", "Give to Bo").detail == "would use it"
    company = take(tent(company), "Dragonstaff", "Give to Bo")
    company = take(CAREERS.camp(company, SHIPPED, 1), "Whip", "Give to Bo")
    assert [who(sheet).fighter.items for sheet in company.sheets] == [(), held]


def test_recruits_cannot_be_stripped_without_end():
    company = Company((made(), ""))
    for _ in range(MOST_HANDED):
        company = take(tent(company.with_sheet(1, made(name="Bo", items=["Mantlet"])), 1), "Mantlet", "Give to Ann")
    company = company.with_sheet(1, made(name="Bo", items=["Mantlet"]))
    assert "no time" in choice(tent(company, 1), "Mantlet", "Give to Ann").refusal
    assert figures(CAREERS.camp(company, SHIPPED, 1))["Hand-overs left"] == "0"


def test_a_full_pack_takes_no_more_until_something_is_thrown_away():
    company = Company((made(items=["Mantlet"]), made(items=["Trueflyer"] * 20)))
    assert "20 items" in choice(tent(company), "Mantlet", "Give to Ann (2)").refusal
    company = take(tent(company, 1), "Trueflyer (20)", "Throw away")
    assert len(who(take(tent(company), "Mantlet", "Give to Ann (2)").sheets[1]).entries) == 20


def test_3i_a_recruit_who_comes_hurt_can_rest():
    assert take(tent(made(more="[current]\nhp = 1\n")), "Condition", "Rest").sheets == (made(),)


def test_the_camp_shows_everyones_progress_and_opens_with_nobody():
    assert control(CAREERS.camp(Company((made(xp="12 1/3"),)), SHIPPED, 1), "Ann").value == "Level 2, 12 1/3 of 20 XP"
    assert list(CAREERS.camp(Company(()), SHIPPED, 1).controls()) == []


def test_7e_a_king_of_the_players_own_is_offered_as_a_promotion():
    king = '[[die]]\nname = "King"\nspecies = "Dwarves"\nclass = "heavy"\nfaces = "ID 4, melee 4, save 4"\n'
    shelf = (*SHIPPED, CardFile("king.toml", RULESET_LINE + king))
    (sheet,) = take(tent(made(level=16), shelf=shelf), "Promotion", "King").sheets
    assert (who(sheet, shelf).fighter.health, who(sheet, shelf).fighter.hit_points) == (4, 64)


def test_what_is_for_good_asks_first_and_nothing_else_does():
    form = tent(Company((made(level=16, items=["Mantlet"]), made(name="Bo"))))
    asking = {each.label for found in form.controls() for each in choices_of(found) if each.warning}
    assert asking == {"Throw away", "Androsphinx", "Gargoyle", "Roc", "Umber Hulk"}
    assert choice(tent(made("magic", level=16, items=["Mantlet"])), "Promotion", "Dragonlord").warning == (
        "Ann gives up the Wizard die for good. It leaves the Dwarves for the Eldarim."
    )
    assert "from 32 to 64" in choice(tent(made("magic", level=16)), "Promotion", "Roc").warning
    assert not choice(builder(made(level=16)), "Die or monster", "Roc").warning


def test_a_die_of_the_players_own_is_not_given_up_unasked():
    pony = '[[die]]\nname = "Pony"\nspecies = "Dwarves"\nclass = "cavalry"\nfaces = "ID 1, melee 1, save 1"\n'
    form = tent(made("", "", die="Pony", level=6), shelf=(*SHIPPED, CardFile("pony.toml", RULESET_LINE + pony)))
    warnings = {choice(form, "Mount", "Dismount").warning, choice(form, "Larger die", "Take it up").warning}
    assert warnings == {"Ann gives up the Pony die for good."}
    assert not choice(tent(made("cavalry")), "Mount", "Dismount").warning
