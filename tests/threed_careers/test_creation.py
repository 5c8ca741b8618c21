"""The rulebook's "Creating a character", "Culture", "Profession" and "Skill Details", in the builder."""

import pytest

from game.engine.problems import InputError
from game.rules.threed.careers import creation
from tests.threed_careers.desk import ROLLED, Builder, Camp, queued
from tests.threed_sheets.desk import BARE, SWORD


def test_a_roll_of_83_percent_is_83_points_and_00_is_100():
    assert [creation.percentile(queued(*dice)) for dice in ((8, 3), (10, 10), (10, 7), (4, 10))] == [83, 100, 7, 40]


def test_scores_of_75_and_up_may_be_thrown_out():
    assert creation.percentile(queued(7, 5, 10, 10, 7, 4), discard=75) == 74
    builder = Builder().click("Throw out", "75")
    rolls = builder.person.creation.rolls
    assert (max(rolls) < 75, rolls[1:4], rolls[5:]) == (True, (17, 60, 40), (30, 70, 50))
    assert max(builder.click("Eight scores", "Roll again").person.creation.rolls) < 75
    assert builder.form.faults == ()


def test_eight_scores_make_four_pairs_from_2_to_200():
    person = creation.rolled(Builder(BARE).person, queued(*[10, 1] * 2, *[10, 10] * 2, *[8, 3] * 4))
    assert person.maps == (2, 200, 166, 166)


def test_the_player_pairs_and_assigns_the_scores():
    builder = Builder().click("Desire, second", "90, Reaction")
    assert builder.person.maps == (83 + 90 + 23, 115, 17 + 30 + 15, 135)
    assert '"Marra"  # after her aunt' in builder.text


def test_a_culture_that_has_a_figure_brings_it_and_takes_it_away():
    builder = Builder().click("Look", "Knight")
    looks = [builder.click("Culture", name).person.character.look for name in ("Elf", "Dragon", "Wolf", "Human")]
    assert looks == ["knight", "drake", "wolf", "duelist"]


def test_an_elf_of_500_is_a_human_of_22_and_has_the_printed_bonuses():
    builder = Builder().click("Culture", "Elf").type("Real age", "500 years")
    assert (builder.figure("Human Age").value, builder.person.free_axp) == ("22", 22)
    assert (builder.person.maps, builder.skills) == ((100 + 18, 100 + 16, 120 + 20, 120 + 14), ["Balance"])
    assert builder.click("Culture", "Human").skills == []


def test_each_year_to_the_peak_is_a_point_for_aptitudes_only():
    builder = Builder().click("Vigor from age", "+5", 4).click("Mind from age", "+1", 4)
    assert (builder.person.maps[1::2], builder.person.free_lxp) == ((119, 155), 30)
    assert "0 age points are left" in builder.refusal("Desire from age", "+1")
    assert builder.type("Real age", "50").person.experience.age_points == (0, 4, 0, 6)


def test_far_past_the_peak_the_player_chooses_which_points_go():
    builder = Builder().type("Real age", "70")
    assert "must give up 10 points" in builder.form.faults[0]
    assert (builder.click("Reaction from age", "-5", 2).person.maps.reaction, builder.form.faults) == (125, ())
    assert builder.refusal("Mind from age", "-1")


def test_a_culture_limits_all_but_desire_after_everything_is_added():
    builder = Builder(ROLLED, {"83, 17, 60, 40": "100, 100, 100, 100", "123": "223", "115": "215"})
    builder.click("Culture", "Goblin")
    assert builder.person.maps[:2] == (214, 200)
    assert "limits Mind to 200" in builder.refusal("Mind from life", "+1")
    assert builder.click("Desire from life", "+5", 6).person.maps.desire == 244


def test_a_build_keeps_to_its_culture_and_flesh_to_its_gender():
    builder = Builder(ROLLED, {"body_flesh = 18": "body_flesh = 25"})
    assert "15% to 25%" in builder.refusal("Body Flesh", "+")
    assert builder.click("Gender", "Male").person.character.body_flesh == 20
    dwarf = builder.click("Culture", "Dwarf").person
    assert (dwarf.character.height, dwarf.character.weight, dwarf.real_age, builder.form.faults) == (52, 1580, 72, ())
    assert "give from 62 in to 76 in" in Builder(ROLLED, {"height = 68": "height = 90"}).form.faults[0]


def test_0_to_50_lxps_go_on_aptitudes_or_skills():
    builder = Builder().click("Life experience", "+5", 4)
    assert "0 to 50" in builder.refusal("Life experience", "+1")
    builder.click("Add a skill", "Taunt").click("LXPs left", "Spread")
    held = builder.person.experience
    assert (held.earned_lxp, held.skill_lxp, held.aptitude_lxp, held.life_points) == (50, 3, 47, (12, 12, 12, 11))
    assert "costs 2 LXPs, and 0 are left" in builder.refusal("Add a skill", "First Aid")
    assert builder.click("Taunt", "Remove").person.free_lxp == 3


def test_a_profession_needs_its_minimums_and_its_years():
    builder = Builder()
    assert "needs 130 Mind, not 115" in builder.refusal("Add a profession", "Wizard")
    builder.click("Add a profession", "Knight").click("Add a profession", "Hunter")
    assert "be 9 months older" in builder.refusal("Add a profession", "Raider")
    assert "1 year more than it has lived" in builder.click("Human Age", "-").form.faults[0]


def test_general_and_specialized_are_open_to_all_and_climbing_needs_two_categories():
    builder = Builder().click("Add a skill", "First Aid").click("Add a skill", "Devotion")
    assert "needs Physical and Reactive training" in builder.refusal("Add a skill", "Climbing")
    assert "needs Reactive training" in builder.click("Add a profession", "Raider").refusal("Add a skill", "Climbing")
    assert "Climbing" in builder.click("Add a profession", "Soldier").click("Add a skill", "Climbing").skills


def test_sweeping_blow_2_needs_type_1_and_125_vigor_and_costs_10_in_all():
    builder = Builder().click("Add a profession", "Raider")
    assert "builds on Sweeping Blow 1" in builder.refusal("Add a skill", "Sweeping Blow 2")
    builder.click("Add a skill", "Sweeping Blow 1")
    weak = Builder(builder.text).click("Vigor, first", "40, Mind")
    assert "needs 125 Vigor, not 105" in weak.refusal("Add a skill", "Sweeping Blow 2")
    builder.click("Add a skill", "Upgrade to Sweeping Blow 2")
    assert (builder.skills, builder.person.free_lxp) == (["Sweeping Blow 2"], 20)


def test_a_card_that_no_longer_suits_is_kept_and_explained():
    builder = Builder(BARE).click("Add a profession", "Soldier").type("Vigor", "60")
    assert builder.form.faults == ("Soldier needs 90 Vigor, not 60; raise it, or remove the card",)


def test_gear_is_bought_from_the_purse_and_its_weight_slows():
    builder = Builder()
    before = int(builder.figure("Movement").value)
    builder.click("Buy armour", "Breastplate").click("Buy a weapon", "Javelin").click("Javelin", "One more")
    assert (builder.control("Purse").value, before - int(builder.figure("Movement").value)) == (
        "138 of 300 left; 24 lb carried",
        7,
    )
    assert "costs 150, and the purse has 138" in builder.refusal("Buy an item", "Lucky Ring")
    assert "at most 1" in builder.refusal("Buy armour", "Breastplate")
    assert 'weapons = ["Javelin"]' in builder.click("Javelin x2", "Remove").text


def test_200_pounds_at_23_percent_is_46_of_flesh_and_every_figure_has_its_formula():
    builder = Builder(BARE + SWORD, {"170": "200", "= 15\n": "= 23\n"})
    assert (builder.figure("Flesh Weight").value, builder.figure("Damage Force").value) == ("46", "154")
    assert [" = " in figure.help for figure in builder.form.figures] == [True] * 14


@pytest.mark.parametrize(
    ("movement", "told"),
    [
        (86, []),
        (85, ["Rate of 5, which is cumbersome"]),
        (36, ["Rate of 9, which is cumbersome"]),
        (35, ["Rate of 10, so no blow lands"]),
        (9, ["counts as 10", "Rate of 12"]),
        (250, []),
        (251, ["over 250"]),
    ],
)
def test_slow_weapons_and_strange_movement_are_advised_against(movement, told):
    advice = Builder(f"{BARE}movement = {movement}\n{SWORD}").form.advice[1:]
    assert len(advice) == len(told)
    assert all(words in line for words, line in zip(told, advice, strict=True))


@pytest.mark.parametrize(
    ("label", "typed"), [("Name", " "), ("Real age", "old"), ("Real age", "0"), ("Real age", "2000")]
)
def test_what_is_typed_wrongly_is_told_how_to_mend(label, typed):
    with pytest.raises(InputError, match=r"; (type|give)"):
        Builder().type(label, typed)


def test_a_total_edited_by_hand_is_kept_until_it_is_added_up_again():
    builder = Builder(ROLLED, {"vigor = 135": "vigor = 160"}).click("Vigor from age", "+1")
    assert "Vigor is 161, but its dice and points make 136" in builder.form.faults[0]
    assert builder.click("Eight scores", "Add up").person.maps.vigor == 136


def test_a_percentage_of_lxps_may_be_for_skills_only():
    builder = Builder().click("For skills only", "75%").click("LXPs left", "Spread evenly")
    assert (builder.person.experience.aptitude_lxp, builder.form.faults) == (7, ())
    assert "75% of its LXPs are for skills only" in builder.refusal("Mind from life", "+1")
    assert "75% of its LXPs are for skills only" in Camp(text=builder.text).refusal("Mind from life", "+1")
    assert "take 7 back" in builder.click("For skills only", "100%").form.faults[0]
