"""Evening the sides of a skirmish, and drawing its enemies."""

from random import Random

import pytest

from game.files.checks import check
from game.files.library import read_candidate, read_field, shipped_candidates
from game.files.shipped import MAPS
from game.play.skirmishing import balance
from game.play.skirmishing.skirmish import Skirmish, fair_battle
from game.play.skirmishing.squads import MOST_UNITS
from game.rules import RULESETS
from tests.skirmish.folders import OWN_SHEET
from tests.skirmish.scales import weigh_by
from tests.tiled.tmx import write

RULES, FIELD = RULESETS["pvp-rp"], read_field(MAPS / "courtyard.tmx")
UNITS = {each.path.stem: each for each in shipped_candidates(RULES)}
each_ruleset = pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)


def between(*squads, rules=RULES):
    skirmish = Skirmish(rules, FIELD)
    for _ in squads[2:]:
        skirmish.add_side()
    for squad, units in zip(skirmish.squads, squads, strict=True):
        skirmish.fill(squad, [UNITS[unit] for unit in units.split()] if isinstance(units, str) else units)
    return skirmish


def sheets(squad):
    return [member.sheet.stem for member in squad.members]


@pytest.fixture
def own(home):
    return read_candidate(write(home / "units" / "zoe.txt", OWN_SHEET), RULES)


@pytest.mark.parametrize(
    ("squads", "words"),
    [
        (["soldier", "soldier"], "The sides are even"),
        (["soldier", ""], "Nothing to compare yet"),
        (["soldier " * 2, "soldier " * 3], "Red is 50% stronger"),
        (["soldier " * 5, "soldier " * 2, "soldier " * 3], "Blue is 2.5 times as strong"),
    ],
)
def test_the_strongest_is_compared_with_the_weakest(squads, words):
    assert balance.comparison(between(*squads)) == words


def test_allies_are_weighed_together():
    skirmish = between("soldier soldier", "soldier soldier", "soldier")
    skirmish.squads[2].team = 1
    assert balance.comparison(skirmish) == "Red and green are 50% stronger"


@each_ruleset
@pytest.mark.parametrize("change", [balance.even_sides, balance.redraw_enemies])
def test_any_enemy_is_evened_to_the_persons_squad_which_stays(rules, change):
    roster = [each for each in shipped_candidates(rules) if each.profile.drawable]
    for seed in range(6):
        chance = Random(seed)
        skirmish = between(chance.sample(roster, 4), chance.sample(roster, seed), rules=rules)
        before = sheets(skirmish.squads[0])
        change(skirmish, chance)
        assert (balance.is_even(skirmish), skirmish.fault(), sheets(skirmish.squads[0])) == (True, None, before)


def test_evening_changes_no_more_than_it_must_and_keeps_the_leader():
    skirmish = between("medic soldier", "medic ox soldier")
    balance.even_sides(skirmish, Random(1))
    assert sheets(skirmish.squads[1]) == ["medic", "soldier"]


def test_the_persons_side_is_matched_wherever_it_sits():
    skirmish = between("soldier", "ox medic sapper")
    skirmish.squads[0].seat, skirmish.squads[1].seat = "hard", "human"
    balance.even_sides(skirmish, Random(1))
    assert (balance.is_even(skirmish), sheets(skirmish.squads[1])) == (True, ["ox", "medic", "sapper"])


def test_own_characters_stay_so_the_person_is_reinforced(own):
    skirmish = between("soldier", [own] * 4)
    balance.even_sides(skirmish, Random(1))
    assert (balance.is_even(skirmish), sheets(skirmish.squads[1])) == (True, ["zoe"] * 4)


@pytest.mark.parametrize("change", [balance.even_sides, balance.redraw_enemies])
def test_a_character_beyond_any_squad_meets_the_strongest(own, monkeypatch, change):
    weigh_by(monkeypatch, lambda profile: 10**15 if profile == own.profile else 100 + 50 * (profile.name == "Medic"))
    skirmish = between([own], "soldier")
    change(skirmish, Random(1))
    assert [sheets(squad) for squad in skirmish.squads] == [["zoe"], ["medic"] * MOST_UNITS]


def test_a_fair_enemy_spares_other_people_and_makes_up_for_them():
    skirmish = between("soldier " * 4, "medic", "ox")
    skirmish.squads[1].seat, skirmish.squads[2].team = "human", 1
    balance.redraw_enemies(skirmish, Random(1))
    assert (balance.is_even(skirmish), sheets(skirmish.squads[1])) == (True, ["medic"])


def test_with_no_units_there_is_nothing_to_match():
    skirmish = between("", "")
    balance.even_sides(skirmish, Random(1))
    balance.redraw_enemies(skirmish, Random(1))
    balance.redraw(skirmish, skirmish.squads[0], Random(1))
    assert not skirmish.members


@each_ruleset
def test_a_fair_battle_has_even_sides_with_no_unit_in_common(rules):
    for seed in range(6):
        skirmish = fair_battle(rules, FIELD, Random(seed))
        blue, red = map(sheets, skirmish.squads)
        assert balance.is_even(skirmish)
        assert set(blue).isdisjoint(red)


def test_on_a_generated_map_equal_squads_start_in_matching_places():
    skirmish = between("ox soldier medic", "ox soldier medic")
    skirmish.generate(3)
    last = skirmish.field.map.board.bounds.width - 1
    for blue, red in zip(*(squad.members for squad in skirmish.squads), strict=True):
        assert {(last - x, last - y, h) for x, y, h in blue.footprint} == set(red.footprint)


def test_a_generated_map_is_kept_only_with_a_saved_set_up_and_an_edited_one_is_not_replaced(home):
    skirmish = between("soldier", "medic")
    skirmish.generate(3)
    skirmish.begin()
    assert not list(home.rglob("*.tmx"))
    assert check(skirmish.save("mine")).problems == []
    (path,) = home.rglob("*.tmx")
    edited = path.read_text().replace('value="blue"', 'value="X"').replace('value="red"', 'value="blue"')
    path.write_text(edited := edited.replace('value="X"', 'value="red"'))
    swapped = skirmish.zones["red"]
    skirmish.generate(3)
    skirmish.keep_map()
    assert (path.read_text(), skirmish.field.path, skirmish.zones["blue"]) == (edited, path, swapped)
