"""Campaign files, and a warband's way through one."""

import shutil
import tomllib

import pytest

from game.campaign.camp import Camp
from game.campaign.homecoming import come_home
from game.campaign.marches import Episode
from game.engine.components import Identity, SheetText
from game.engine.problems import InputError
from game.files.campaigns import load_campaign, shipped_campaigns
from game.files.checks import check
from game.files.scenarios import load_scenario
from game.files.shipped import UNITS
from game.rules import RULESETS
from tests.warbands.bands import CAMPAIGN, conceded, foray, founded, write_campaign


def set_out(folder, ruleset="dark-order", text=CAMPAIGN):
    return Camp.set_out("Band", load_campaign(write_campaign(folder, ruleset, text)))


def fight(camp, loser):
    come_home(camp, conceded(Episode(camp).begin(), loser))
    return Camp.open(camp.ledger.path)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_victories_go_through_a_campaign_whose_files_are_gone(tmp_path, ruleset):
    camp = set_out(tmp_path, ruleset)
    shutil.rmtree(tmp_path)
    camp = fight(camp, "red")
    assert (camp.band.chapter.title, len(camp.profiles), camp.band.news[0]) == ("Two", 3, "So far, so good.")
    camp = fight(camp, "red")
    assert camp.band.chapter is None
    assert camp.band.news[-1] == "Trials is complete."
    assert [fellow.battles for fellow in camp.band.fellows] == [2, 2, 0]
    assert camp.band.chronicle == ("One: won in round 1.", "Two: won in round 1.")


def test_defeat_in_the_dark_order_returns_to_the_last_checkpoint(tmp_path):
    camp = set_out(tmp_path)
    before = camp.band
    camp = fight(fight(camp, "red"), "blue")
    assert (camp.band.chapter.title, camp.band.fellows, camp.band.stores) == ("One", before.fellows, before.stores)
    assert "checkpoint: the camp before One" in camp.band.news[0]


def test_every_battle_is_a_checkpoint_unless_it_says_otherwise(tmp_path):
    camp = fight(set_out(tmp_path, text=CAMPAIGN.replace("checkpoint = false", "")), "red")
    before = camp.band
    camp = fight(camp, "blue")
    assert (camp.band.chapter.title, camp.band.fellows) == ("Two", before.fellows)


def test_a_lost_skirmish_on_the_way_costs_no_progress(tmp_path):
    camp = fight(set_out(tmp_path), "red")
    come_home(camp, conceded(foray(camp).begin(), "blue"))
    assert (camp.band.chapter.title, len(camp.profiles)) == ("Two", 3)


def test_without_checkpoints_a_lost_battle_is_tried_again(tmp_path):
    camp = fight(fight(set_out(tmp_path, "pvp-rp"), "red"), "blue")
    assert (camp.band.chapter.title, len(camp.profiles)) == ("Two", 3)


def test_members_take_the_places_and_goals_of_the_stand_ins(tmp_path):
    camp = set_out(tmp_path)
    camp.dismiss(1)
    (tmp_path / "foe.toml").write_text(
        (UNITS / "dark-order" / "crusader.toml").read_text().replace(f'"{camp.profiles[0].name}"', '"Foe"')
    )
    camp.recruit(tmp_path / "foe.toml")
    camp.promote(1)
    episode, plain = Episode(camp), load_scenario(tmp_path / "one.toml")
    assert [unit.id for unit in episode.scenario.units] == ["Foe 2", camp.profiles[1].name, "Foe"]
    assert [unit.spot for unit in episode.scenario.units] == [unit.spot for unit in plain.units]
    assert set(episode.scenario.units[2].profile.components) == set(plain.units[2].profile.components)
    assert episode.scenario.setup.goals[0].unit == camp.profiles[1].name

    camp.switch_resting(1)
    view = Episode(camp).begin().battle.view()
    assert [unit for unit, identity in view.each(Identity) if identity.owner == "blue"] == ["Foe 2"]
    assert (view.setup.goals[0].unit, view.get("Foe 2", SheetText).text) == ("Foe 2", camp.band.fellows[0].sheet)


def test_a_warband_takes_up_only_a_campaign_of_its_ruleset(tmp_path):
    campaign, camp = load_campaign(write_campaign(tmp_path)), founded(members=1)
    camp.take_up(campaign)
    assert (camp.band.chapter.title, len(camp.profiles)) == ("One", 1)
    with pytest.raises(InputError, match="plays The Dark Order; choose one of PVP-RP"):
        founded("pvp-rp").take_up(campaign)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('"one.toml"', '"onne.toml"', 6, "did you mean 'one.toml'"),
        ('"one.toml"', '"courtyard"', 6, "plays PVP-RP; name a scenario of The Dark Order"),
        ("after =", "afterr =", 7, "did you mean 'after'"),
        ('["stock"]', '["crusadr"]', 8, "did you mean 'crusader'"),
        ("checkpoint = false", 'side = "blu"', 12, "did you mean 'blue'"),
        ("checkpoint = false", 'name = "Two"', 12, "move it to the top"),
        ("false", "3", 12, "give true or false"),
        ('"{ruleset}"', '"dark"', 2, "there is no ruleset 'dark'"),
    ],
)
def test_a_fault_is_told_at_its_line_with_the_mend(tmp_path, old, new, line, words):
    findings = check(path := write_campaign(tmp_path, text=CAMPAIGN.replace(old, new)))
    (problem,) = findings.problems
    assert (findings.kind, problem.file, problem.line) == ("campaign", str(path), line)
    assert words in problem.message


def test_an_untidy_campaign_reads_as_a_clean_one(tmp_path):
    clean = load_campaign(path := write_campaign(tmp_path))
    untidy = path.read_text().replace("[[battle]]", "[[Battle]]").replace('"one.toml"', "\u201cOne\u201d")
    untidy = (
        untidy.replace('["stock", "stock"]', '"stock, Stock"').replace("false", "No").replace("recruits", "Recruit")
    )
    path.write_bytes(untidy.replace("\n", "\r\n").encode("utf-16"))
    assert check(path).ok
    assert load_campaign(path) == clean


def test_the_shipped_campaign_has_five_battles_and_no_warning():
    (path,) = shipped_campaigns()
    findings = check(path.parent.name)
    assert (findings.problems, findings.fields["ruleset"], len(findings.fields["battles"])) == ([], "dark-order", 5)


def test_each_shipped_story_names_what_its_goals_name():
    (path,) = shipped_campaigns()
    numbers = {3: "three", 8: "eight", 12: "twelve"}
    for battle in tomllib.loads(path.read_text())["battle"]:
        scenario, story = load_scenario(path.parent / battle["scenario"]), battle["before"].casefold()
        # Any warband may take the campaign up, so a story knows its members only by their places.
        band = (unit.id for unit in scenario.units if unit.side == "blue")
        places = dict(zip(band, ("the first of", "the second of", "the third of"), strict=False))
        for goal in scenario.setup.goals:
            named = [places.get(goal.unit, goal.unit), goal.place if goal.spots else "", numbers.get(goal.rounds)]
            assert all(words.casefold() in story for words in filter(None, named)), goal
