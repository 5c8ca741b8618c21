"""The rulebook's "Recovery", "LXPs and Training", "Losing Skills" and "Experience", in camp."""

import pytest

from game.engine.careers import Company
from game.rules.threed.careers import CAREERS, learning
from game.rules.threed.careers.days import enlisted
from game.rules.threed.careers.stock import stock_of
from game.rules.threed.model import Skill
from tests.clicking import choices_of
from tests.threed.table import chance
from tests.threed_careers.desk import ROLLED, VETERAN, Camp, queued
from tests.threed_sheets.desk import SHIPPED

HURT = "current = { desire = 10, mind = 20, vigor = 120 }\n"


def keen(*arguments, **stores):
    return Camp(*arguments, **stores).click("Unpractised skills", "All practise")


def test_recovery_15_gives_4_each_in_an_hour_and_30_in_eight_however_they_are_broken_up():
    assert Camp(HURT).wait("An hour").caps == (14, 24, 140, 124)
    assert Camp(HURT).wait("Eight hours").caps == Camp(HURT).wait("An hour", 8).caps == (40, 50, 140, 147)


def test_vigor_23_limits_the_day_to_23_and_the_next_day_to_what_it_has_then():
    camp = Camp("current = { desire = 10, vigor = 23 }\n")
    assert camp.wait("Eight hours").caps[::3] == camp.wait("Eight hours", 2).caps[::3] == (15, 28)
    assert camp.wait("A day").caps[::3] == (22, 35)


@pytest.mark.parametrize("vigor", [4, 22, 23, 24, 99])
def test_a_day_never_heals_more_in_all_than_current_vigor(vigor):
    assert vigor - 4 < sum(Camp(f"current = [1, 1, 1, {vigor}]\n").wait("A day").caps) - 3 - vigor <= vigor


def test_one_point_of_vigor_heals_in_the_end():
    camp = Camp("current = [1, 1, 1, 1]\n")
    assert camp.wait("A day").caps == (2, 2, 2, 2)
    assert "current" not in camp.wait("Until all are healed").text
    assert (camp.news[1:], camp.refusal("Until all are healed", "Pass")) == (
        ("Hurgar is healed.",),
        "nobody is hurt; choose another span",
    )


def test_an_lxp_is_a_point_of_an_aptitude():
    camp = Camp(HURT).click("Vigor from life", "+5", 4)
    assert (camp.person.maps.vigor, camp.caps[3], camp.person.experience.aptitude_lxp) == (167, 140, 20)
    assert "0 life points are left" in camp.refusal("Mind from life", "+1")


@pytest.mark.parametrize(("roll", "hours"), [(105, 704), (133, 900), (201, 900)])
def test_a_desire_check_made_by_28_trains_28_percent_faster(roll, hours):
    parry = stock_of(SHIPPED).named(Skill, "Parry")
    person = learning.studying(enlisted(Camp().person), parry, None, queued(*chance(roll))).subject
    assert (person.career_so_far.training.hours, person.free_lxp) == (hours, 16)


def test_a_skill_is_known_only_when_its_training_ends_which_wounds_and_practice_put_off():
    lesson = '[career]\ntraining = { skill = "Parry", hours = 70, paid = 4 }\n'
    assert "Parry" in Camp(lesson).wait("A week").skills
    assert "Parry" not in Camp(HURT + lesson).wait("A week").skills
    camp = keen(lesson).wait("A week")
    assert ("Parry" not in camp.skills, "training in Parry" in camp.refusal("Learn a skill", "Trip")) == (True, True)
    assert "Hurgar has learned Parry." in camp.wait("Until a training ends").news
    assert (camp.subject.stores["hours"], camp.person.free_lxp) == (240, 16)
    assert camp.click("Parry", "Practise").control("Parry").value == "lapses in 10 days"


def test_a_teacher_is_paid_once_and_saves_a_third():
    lesson = '[career]\ntraining = { skill = "Parry", hours = 900, paid = 4 }\n'
    assert "costs 15, and the purse has 14" in Camp(lesson, coin=14).refusal("Teacher", "Hire")
    camp = Camp(lesson, coin=20).click("Teacher", "Hire, 15")
    assert (camp.person.career_so_far.training.hours, camp.subject.stores["coin"]) == (600, 5)
    assert (camp.control("Teacher").value, choices_of(camp.control("Teacher"))) == ("hired", ())


def test_a_higher_type_of_general_skill_is_only_for_a_profession_that_lists_it():
    medic = {'"Frost Fetter"': '"First Aid"'}
    assert "needs General training" in Camp("", medic).refusal("Learn a skill", "Field Surgery")
    camp = keen("", medic | {'"Soldier"': '"Knight"'}).click("Learn a skill", "Field Surgery")
    assert {"First Aid", "Field Surgery"} <= {*camp.wait("Until a training ends").skills}
    assert camp.click("Knight", "Leave").skills == ["Flame Pebble", "First Aid"]


def test_giving_up_a_training_costs_half_so_its_check_is_not_rolled_again_for_free():
    camp = Camp().click("Learn a skill", "Feint")
    assert "Desire 133: (" in camp.news[0]
    assert camp.click("Learning Feint", "Give up").person.free_lxp == 17


def test_flame_pebble_gives_its_10_towards_flame_stone_and_serves_until_then():
    camp = keen().click("Learn a skill", "Upgrade to Flame Stone")
    assert (camp.person.free_lxp, "Flame Pebble" in camp.skills) == (15, True)
    assert camp.refusal("Flame Pebble", "Unlearn")
    assert camp.wait("Until a training ends").skills == ["Sweeping Blow 1", "Frost Fetter", "Flame Stone"]
    assert camp.person.free_lxp == 15


def test_unlearning_a_skill_of_12_gives_back_6():
    camp = Camp().click("Frost Fetter", "Unlearn")
    assert (camp.person.free_lxp, "Frost Fetter" in camp.skills) == (26, False)


def test_a_skill_lapses_for_a_third_when_unused_as_long_as_it_took_and_only_after_a_warning():
    camp = Camp().wait("A week", 4).wait("A day")
    assert "Sweeping Blow 1 lapses in 1 day" in camp.common.advice[0]
    assert "Hurgar's Sweeping Blow 1 would lapse" in camp.refusal("A day", "Pass")
    camp.click("Unpractised skills", "Let lapse")
    warnings = [camp.choice(span, "Pass").warning for span in ("An hour", "A day")]
    assert warnings == ["", "Hurgar's Sweeping Blow 1 will lapse."]
    camp.wait("A day")
    assert (camp.skills, camp.person.free_lxp) == (["Flame Pebble", "Frost Fetter"], 21)
    assert (camp.click("Flame Pebble", "Practise").wait("A year").skills, camp.person.free_lxp) == (
        ["Flame Pebble"],
        25,
    )


def test_a_culture_s_own_skill_never_lapses():
    assert Camp("", {"Human": "Elf"}, lapses=1).wait("A year").skills == ["Balance"]


def test_leaving_a_profession_loses_its_skills_for_a_third():
    camp = Camp().click("Wizard", "Leave")
    assert (camp.skills, camp.person.free_lxp) == (["Sweeping Blow 1"], 20 + 3 + 4)
    assert "needs Mental training" in camp.refusal("Learn a skill", "Steady Aim")


def test_a_profession_is_taken_up_with_its_minimums_and_its_years():
    camp = Camp("", {"133": "120"}, lapses=1)
    assert "needs 125 Desire" in camp.refusal("Take up a profession", "Priest")
    camp.click("Take up a profession", "Thief").wait("A year", 2)
    assert len(camp.person.character.professions) == 2
    assert camp.wait("A year").person.character.professions[-1].name == "Thief"


def test_a_human_gains_a_point_at_30_and_then_loses_one_a_year_where_its_player_chooses():
    camp = keen().wait("A year").click("Mind from age", "+1")
    assert (camp.person.maps, camp.person.experience.axp) == ((133, 141, 140, 147), 30)
    assert "Age takes 1 Vigor from Hurgar." in camp.wait("A year").news
    camp.click("Old age takes from", "Desire").wait("A year", 2)
    assert (camp.person.maps, camp.person.experience.axp, camp.person.real_age) == ((131, 141, 140, 146), 27, 33)


def test_an_elf_ages_by_its_own_span():
    camp = keen("", {"Human": "Elf", "age = 29": "real_age = 504"})
    assert [camp.wait("A year").person.free_axp for _ in range(3)] == [0, 0, 1]


def test_age_takes_no_card_away():
    camp = keen("", {"mind = 140": "mind = 130", "= 29": "= 40"}).click("Old age takes from", "Mind").wait("A year")
    assert (camp.person.maps.mind, len(camp.person.character.professions)) == (129, 2)


def test_points_left_from_its_making_come_to_camp():
    person = Camp(text=ROLLED).click("Vigor from age", "+5").person
    assert (person.free_axp, person.free_lxp, person.maps.vigor) == (19, 30, 140)


def test_spent_and_worn_gear_is_made_good_for_coin():
    spent = "[current]\nleft = { Javelin = 0, Bandages = 0 }\nshots_left = { Longbow = 5 }\nwear = { Helm = 8 }\n"
    camp = Camp(spent, coin=25)
    assert camp.control("Spent and worn gear").value == f"{12 + 2 + 8 + 3} coin"
    camp.click("Javelin", "Replace, 6").click("Longbow", "Refill, 8").click("Helm", "Mend, 3")
    assert (camp.control("Javelin").value, camp.subject.stores["coin"]) == ("1 of 2 left", 8)
    assert "current" not in camp.click("Spent and worn gear", "Make good").text
    assert "costs 2, and the purse has 0" in camp.refusal("Buy a weapon", "Quarterstaff")


def test_the_pedlar_buys_back_at_half_but_cannot_be_milked_with_recruits():
    camp = Camp(coin=100).click("Buy a weapon", "Mace").click("Mace", "Sell, 15")
    assert camp.click("Sword", "Discard").subject.stores == {"coin": 85, "pedlar": 0}
    assert Camp(pedlar=40).click("Sword", "Sell, 30").click("Longbow", "Sell, 10").subject.stores["coin"] == 40


def test_a_discard_asks_first_and_a_sale_does_not():
    assert Camp().choice("Sword", "Discard").warning == "You get nothing for the Sword."
    assert not Camp(pedlar=40).choice("Sword", "Sell").warning


def test_an_empty_camp_passes_time():
    form = CAREERS.camp(Company(()), SHIPPED, 1)
    (day,) = choices_of(next(row for row in form.controls() if row.label == "A day"))
    assert day.take().subject.stores == {"hours": 24}


def test_a_skill_that_another_written_card_needs_does_not_stop_the_clock():
    card = '[[skill]]\nname = "{}"\ncategories = ["general"]\nlore_months = {}\n'
    camp = Camp(card.format("Whistle", 1) + card.format("Yodel", 0) + 'builds_on = "Whistle"\n', text=VETERAN, lapses=1)
    assert ("Whistle" in camp.wait("A month").skills, camp.person.career_so_far.days) == (True, 30)
    assert "left as it was" in camp.click("Whistle", "Unlearn").news[0]


@pytest.mark.parametrize("experience", ["47", "{ earned_lxp = 47 }"])
def test_a_veteran_written_by_hand_has_its_age_in_its_points_already(experience):
    assert Camp("[career]\nbattles = 2\n", {"= 47": f"= {experience}"}).person.free_axp == 0
