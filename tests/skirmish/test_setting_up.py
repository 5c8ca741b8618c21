"""A skirmish from its first choice to its saved file, with no window."""

import shutil
from random import Random

import pytest

from game import cli
from game.board.space import Spot
from game.cli import play
from game.engine.dice import Dice
from game.engine.goals import GoalKind
from game.engine.problems import InputError
from game.engine.setup import Profile
from game.files import library, saves
from game.files.checks import check
from game.files.scenarios import load_scenario
from game.files.shipped import MAPS, UNITS, shipped_maps
from game.play.skirmishing.aims import Aim
from game.play.skirmishing.balance import is_even
from game.play.skirmishing.skirmish import Skirmish, quick_battle
from game.play.skirmishing.squads import MOST_UNITS, Member, Squad, name_members
from game.rules import RULESETS
from tests.engine.toy import TOY
from tests.skirmish.folders import BROKEN_SHEET, OWN_SHEET, write_map
from tests.tiled.tmx import marker, write

RULES = RULESETS["pvp-rp"]
SOLDIER = library.read_candidate(UNITS / "pvp-rp/soldier.txt", RULES)


def set_up(path=MAPS / "quarry.tmx", sides=2, size=2):
    skirmish = Skirmish(RULES, library.read_field(path))
    for squad in skirmish.squads:
        skirmish.fill(squad, [SOLDIER] * size)
    for _ in range(sides - 2):
        skirmish.add_side()
    return skirmish


def opening(scenario):
    return saves.encode(scenario.begin(Dice(3)))


@pytest.mark.parametrize("last_choice", [False, True])
@pytest.mark.parametrize("kind", GoalKind)
def test_a_saved_set_up_passes_check_and_plays_the_same(kind, last_choice):
    skirmish = set_up(sides=3)
    blue, _, green = skirmish.squads
    usual = Aim.usual(kind, "blue")
    skirmish.aim = Aim(kind, usual.takers(skirmish.squads)[-last_choice], usual.rounds)
    skirmish.turn_order, skirmish.round_limit, skirmish.options = "teams", None, {"fog"}
    green.team, green.seat = blue.team, "random"
    assert skirmish.place(blue, blue.members[0], Spot(5, 13, 2)) is None

    path = skirmish.save("Test")
    assert check(path).problems == []
    saved = load_scenario(path)
    assert opening(saved) == opening(skirmish.scenario("Test"))
    assert saved.setup.goals == tuple(skirmish.goals)
    assert (saved.setup.turn_order, saved.setup.round_limit, saved.setup.options) == ("teams", None, ("fog",))
    assert (saved.sides[0].allies, saved.units[0].spot) == (("green",), Spot(5, 13, 2))
    assert saved.players == {"blue": "human", "red": "normal", "green": "random"}


@pytest.mark.parametrize("path", shipped_maps(), ids=lambda path: path.stem)
def test_four_full_random_squads_fit_on_every_shipped_map(path):
    skirmish = Skirmish.stocked(RULES, library.read_field(path), Random(1), MOST_UNITS)
    skirmish.add_side()
    skirmish.add_side()
    assert len(skirmish.scenario().units) == 4 * MOST_UNITS


@pytest.mark.parametrize("seed", range(8))
def test_a_quick_battle_is_even_and_ready(seed):
    skirmish = quick_battle(RULES, Random(seed))
    assert is_even(skirmish)
    assert skirmish.begin().battle.decision is not None


def test_a_file_is_never_replaced_unasked():
    path = set_up().save("Mine")
    before = path.read_text()
    with pytest.raises(FileExistsError):
        set_up(sides=3).save("MINE!")
    assert path.read_text() == before
    assert len(load_scenario(set_up(sides=3).save("Mine", replace=True)).sides) == 3


@pytest.mark.parametrize("name", ['a/../b: "c" \\ \u00e9', "CON", "???"])
def test_any_name_saves_inside_the_players_folder(home, name):
    path = set_up().save(name)
    assert (path.parent, load_scenario(path).setup.name) == (home / "scenarios", name)
    assert path.stem not in ("con", "")


def test_a_scenario_of_the_players_own_map_and_unit_moves_with_their_folder(home, tmp_path):
    write(home / "units/band/ace.txt", OWN_SHEET)
    write_map(home / "maps/field.tmx")
    skirmish = set_up(library.map_paths()[-1])
    skirmish.fill(skirmish.squads[0], library.own_candidates(RULES) * 2)
    skirmish.save("Mine")
    moved = shutil.move(home, tmp_path / "moved")
    assert [unit.id for unit in load_scenario(moved / "scenarios/mine.toml").units[:2]] == ["Zoë Ace 1", "Zoë Ace 1 2"]


def test_a_maps_objective_does_not_slip_into_a_fight_to_the_finish(tmp_path):
    skirmish = set_up(write_map(tmp_path / "m.tmx", "cccccccc cccccccc", marker("objective", goal="reach")))
    assert [goal.kind for goal in skirmish.scenario().setup.goals] == ["defeat"]


def test_a_broken_sheet_is_offered_with_its_problems_and_cannot_be_enlisted(home):
    write(home / "units/bad.txt", BROKEN_SHEET)
    write(home / "units/.DS_Store", "noise")
    (candidate,) = library.own_candidates(RULES)
    skirmish = set_up()
    with pytest.raises(InputError, match=r"bad\.txt:\d+: cannot read Head's DP"):
        skirmish.enlist(skirmish.squads[0], candidate)


def test_units_change_places_and_stay_in_their_area():
    skirmish = set_up()
    blue = skirmish.squads[0]
    one, other = blue.members
    before = one.spot, other.spot
    assert skirmish.place(blue, one, skirmish.zones["red"][0]) == "Tide must start in blue's area."
    assert skirmish.place(blue, one, other.spot) is None
    assert (other.spot, one.spot) == before


def test_what_is_lacking_is_named(tmp_path):
    empty, allied, long = set_up(size=0), set_up(sides=3), set_up()
    for squad in allied.squads:
        squad.team = 0
    long.aim, long.round_limit = Aim(GoalKind.SURVIVE, "blue", 12), 10
    cramped = set_up(write_map(tmp_path / "m.tmx", "c"))
    for skirmish, words in ((empty, "no units"), (allied, "one team"), (long, "round limit"), (cramped, "no room")):
        with pytest.raises(InputError, match=words):
            skirmish.save("Mine")


def test_removing_a_side_leaves_two_enemies_and_hands_on_its_goal():
    skirmish = set_up(sides=3)
    blue, red, green = skirmish.squads
    green.team, skirmish.aim = red.team, Aim.usual(GoalKind.SURVIVE, "blue")
    skirmish.remove_side(blue)
    assert (skirmish.fault(), skirmish.aim.side) == (None, "red")


def test_another_ruleset_joins_with_no_change(home, monkeypatch):
    monkeypatch.setitem(RULESETS, "toy", TOY)
    write(home / "units/mage.txt", "wizard")
    write(home / "units/ace.txt", OWN_SHEET)
    skirmish = Skirmish(TOY, library.read_field(MAPS / "courtyard.tmx"))
    for squad in skirmish.squads:
        skirmish.fill(squad, library.own_candidates(TOY))
    assert skirmish.begin().battle.view().known_units() == ["Wizard", "Wizard 2"]


def test_play_fills_a_map_with_stock_squads_and_seats_a_saved_skirmish_as_it_was(monkeypatch):
    opened = []
    monkeypatch.setattr(play, "open_window", lambda match: opened.append(match) or 0)
    skirmish = set_up()
    skirmish.squads[1].seat = "random"
    assert (
        cli.main(["play", "rift", "--ruleset", "pvp-rp", "--seats", "human,normal"])
        == cli.main(["play", str(skirmish.save("Mine"))])
        == 0
    )
    assert len(opened[0].battle.view().known_units()) == 6
    assert opened[1].seats == {"blue": "human", "red": "random"}


@pytest.mark.parametrize(
    ("name", "unit"),
    [('Kestrel "Nine-Lives" Ardan', "Kestrel Ardan"), ("Alexandra Konstantinovna", "Alexandra"), ("Mk. II", "Mk II")],
)
def test_a_long_name_is_cut_between_words(tmp_path, name, unit):
    name_members([Squad("blue", "human", 0, [member := Member(tmp_path, Profile(name, ()))])])
    assert member.id == unit
