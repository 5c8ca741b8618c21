from random import Random

import pytest

from game.board.space import Spot
from game.engine.mechanics.obstacles import Obstacle, Trial
from game.files import library
from game.files.checks import check
from game.files.scenarios import load_scenario
from game.files.sources import identify, open_scenario
from game.play.skirmishing.skirmish import Skirmish
from game.rules import RULESETS
from tests.files.folders import GROUND, errors, write_scenario
from tests.skirmish.folders import write_map
from tests.threed_sheets.desk import BARE, RULESET_LINE
from tests.tiled.tmx import marker, objects, properties, tmx, unit, write

THREED = {"pvp-rp": "3d-rpg", 'turn_order = "teams"': "", "soldier": "knight"}


def area(name="", x=40, y=8, **values):
    return marker("check", attributes={"name": name, "x": x, "y": y}, **values)


def scenario(folder, **values):
    return write_scenario(folder, THREED, BARE, [area(**values)])


def obstacle(folder, **values):
    (found,) = load_scenario(scenario(folder, **values)).setup.obstacles
    return found


def test_a_check_needs_only_its_test(tmp_path):
    assert obstacle(tmp_path, test="agility") == Obstacle("Agility check", (Spot(2, 0, 0),), Trial(("reaction",)))


@pytest.mark.parametrize(
    ("test", "difficulty", "trial"),
    [
        (" Strength ", "EASY", Trial(("vigor",), -25)),
        ("wits", "hard", Trial(("mind",), 25)),
        ("will", 40, Trial(("desire",), 40)),
        ("Vigour + mind and desire", "-10", Trial(("vigor", "mind", "desire"), -10)),
        ("climbing or agility", "medium", Trial(("vigor", "reaction"), 0, "Climbing")),
        ("Dexterity, agility or Climbing", "", Trial(("reaction",))),
    ],
)
def test_the_first_known_test_is_taken(tmp_path, test, difficulty, trial):
    assert obstacle(tmp_path, test=test, difficulty=difficulty).trial == trial


def test_a_test_may_be_a_card_beside_the_map(tmp_path):
    write(tmp_path / "cards.toml", RULESET_LINE + '[[skill]]\nname = "Sink or Swim"\ncategories = "general"')
    assert obstacle(tmp_path, test="sink or swim").trial == Trial(("desire",), 0, "Sink or Swim")


@pytest.mark.parametrize(
    ("on_fail", "stops", "damage"),
    [("Stop", True, 0), ("damage 20", False, 20), ("stop, damage 20", True, 20), ("5 damage and stop", True, 5)],
)
def test_failure_stops_or_hurts_or_both(tmp_path, on_fail, stops, damage):
    found = obstacle(tmp_path, test="will", on_fail=on_fail)
    assert (found.stops, found.damage) == (stops, damage)


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({}, "has no test"),
        ({"test": "Climing or dex"}, "did you mean 'Climbing'?"),
        ({"test": "dex or will", "difficulty": "tough"}, "there is no difficulty 'tough'"),
        ({"test": "will", "on_fail": "fall"}, "on_fail cannot be 'fall'"),
        ({"test": "will", "on_fail": "damage 0"}, "on_fail cannot be"),
        ({"test": "will", "once": "twice"}, "true or false"),
        ({"test": "will", "level": 7}, "nothing to stand on"),
    ],
)
def test_a_fault_names_its_layer_and_cell(tmp_path, values, words):
    (error,) = errors(scenario(tmp_path, **values))
    assert all(part in error for part in ("range.tmx", "Units", "2,0", words))


def test_check_lists_the_obstacles(tmp_path):
    findings = check(scenario(tmp_path, name="Gate", test="Forcing Doors", difficulty="hard", once=True))
    assert findings.account[-1] == (
        "Obstacle Gate (2,0,0): tests Forcing Doors, or else vigor, at difficulty 25. "
        "Failure stops the move, and it is gone once passed."
    )
    assert [(each["name"], each["at"]) for each in findings.fields["obstacles"]] == [("Gate", [[2, 0, 0]])]


def test_a_map_played_directly_has_its_obstacles_on_their_level(tmp_path):
    units = unit("a", sheet="rogue"), unit("b", attributes={"x": 88}, side="blue", sheet="wolf")
    areas = area(x=24, y=24, test="will"), area(x=24, y=24, test="wits", level=0)
    text = tmx(properties({"ruleset": "3d-rpg"}), *GROUND, objects(*units, *areas), width=6, height=2)
    found = open_scenario(identify(write(tmp_path / "map.tmx", text))).setup.obstacles
    assert [each.spots[0].z for each in found] == [2, 0]


@pytest.mark.parametrize(("ruleset", "obstacles", "warnings"), [("3d-rpg", 1, 0), ("pvp-rp", 0, 1)])
def test_a_skirmish_has_its_maps_obstacles(tmp_path, ruleset, obstacles, warnings):
    field = library.read_field(write_map(tmp_path / "map.tmx", "cccccccccccc " * 8, area(x=88, test="Balance")))
    played = Skirmish.stocked(RULESETS[ruleset], field, Random(1)).scenario()
    assert (len(played.setup.obstacles), len(played.warnings)) == (obstacles, warnings)
