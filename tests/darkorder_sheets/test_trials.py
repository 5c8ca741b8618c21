import pytest

from game.engine.mechanics.obstacles import Trial
from game.files.checks import check
from game.files.scenarios import load_scenario
from tests.darkorder_sheets.desk import BARE, RULESET_LINE
from tests.files.folders import errors, write_scenario
from tests.files.test_obstacles import area
from tests.files.test_obstacles import obstacle as obstacle_of_another_ruleset
from tests.tiled.tmx import write

DARK = {"pvp-rp": "dark-order", 'turn_order = "teams"': "", "soldier": "zealot"}


def scenario(folder, **values):
    return write_scenario(folder, DARK, BARE, [area(**values)])


def obstacle(folder, **values):
    (found,) = load_scenario(scenario(folder, **values)).setup.obstacles
    return found


@pytest.mark.parametrize(
    ("test", "difficulty", "stat", "points"),
    [
        ("Strength", "easy", "fortitude", -3),
        ("Climbing or agility", "", "dexterity", 0),
        ("wits", "HARD", "intellect", 3),
        ("will", 5, "willpower", 5),
        ("perception or wits", "0", "perception", 0),
    ],
)
def test_a_test_is_a_stat_and_its_difficulty_is_points_off(tmp_path, test, difficulty, stat, points):
    assert obstacle(tmp_path, test=test, difficulty=difficulty).trial == Trial((stat,), points)


def test_a_check_may_be_hidden_and_open_to_one_background(tmp_path):
    found = obstacle(tmp_path, test="will", hidden="", only=" elves ")
    assert (found.hidden, found.only) == (True, "Elf")
    assert check(tmp_path / "range.toml").account[-1].endswith("It is hidden. It is open to Elf alone.")


def test_the_background_may_be_a_card_beside_the_map(tmp_path):
    write(tmp_path / "cards.toml", RULESET_LINE + '[[background]]\nname = "Orc"')
    assert obstacle(tmp_path, test="will", only="orc").only == "Orc"


def test_a_ruleset_without_backgrounds_lets_everyone_try(tmp_path):
    found = obstacle_of_another_ruleset(tmp_path, test="will", hidden=True, only="Halfling")
    assert (found.hidden, found.only) == (True, "")


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ({"test": "perceptoin"}, "did you mean 'perception'?"),
        ({"test": "will", "difficulty": 25}, "from -20 to 20"),
        ({"test": "will", "only": "Halfing"}, "there is no background 'Halfing'; did you mean 'Halfling'?"),
        ({"test": "will", "hidden": "well"}, "true or false"),
    ],
)
def test_a_fault_names_its_cell(tmp_path, values, words):
    (error,) = errors(scenario(tmp_path, **values))
    assert all(part in error for part in ("range.tmx", "2,0", words))
