"""The starter's house and the manor are played upstairs and down, by each ruleset's own rules."""

import pytest

from game import ai, api
from game.board.sight import has_line
from game.board.space import Spot
from game.engine.dice import Dice
from game.files.making.starters import new_map
from game.files.scenarios import read_scenario
from game.files.tiled import load_map
from game.play.record import log_json
from game.rules import RULESETS

each_ruleset = pytest.mark.parametrize("ruleset", RULESETS)

SHOOTERS = {
    "pvp-rp": ("soldier", "a: use Pistol on b"),
    "3d-rpg": ("archer", "a: attack b"),
    "dragon-dice": ("sharpshooter", "a: shoot b"),
    "dark-order": ("ranger", "a: attack b"),
}
FAR_OFF = [13, 0]
GALLERY = 3


def duel(ruleset, map_name, blue, red, sheet="stock"):
    units = (("a", "blue", sheet, blue), ("b", "red", "stock", red))
    entry = '[[unit]]\nid = "{}"\nside = "{}"\nsheet = "{}"\nat = {}\n'
    return f'ruleset = "{ruleset}"\nmap = "{map_name}"\nround_limit = 12\n' + "".join(entry.format(*u) for u in units)


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    return new_map(str(tmp_path_factory.mktemp("kit")), RULESETS["pvp-rp"]).path


def at_the_house(house, ruleset, blue, red=FAR_OFF, sheet="stock"):
    path = house.with_name("duel.toml")
    path.write_text(duel(ruleset, house.name, blue, red, sheet))
    return blues_turn(api.open_battle(path))


def blues_turn(battle):
    while (asked := battle.state()["to_act"])["side"] != "blue":
        battle.order(f"{asked['unit'] or 'b'}: end")
    return battle


def walk(battle, *steps):
    """Take each step in a turn of its own, and give the places reached."""
    reached = []
    for step in steps:
        blues_turn(battle).order("a: move {},{},{}".format(*step))
        while battle.state()["to_act"]["side"] == "blue":
            battle.order("a: end")
        reached.append(blues_turn(battle).state()["units"]["a"]["at"])
    return reached


@each_ruleset
def test_the_houses_stairs_are_climbed(house, ruleset):
    steps = [[9, 5, 0.5], [9, 4, 1], [9, 3, 1.5], [8, 3, 2]]
    assert walk(at_the_house(house, ruleset, [9, 6]), *steps) == steps


@each_ruleset
def test_the_houses_door_leads_to_its_ground_floor(house, ruleset):
    steps = [[4, 5, 0], [4, 4, 0], [5, 4, 0]]
    assert walk(at_the_house(house, ruleset, [4, 6]), *steps) == steps


@each_ruleset
def test_the_houses_window_lets_shots_through_but_nobody(house, ruleset):
    sheet, shot = SHOOTERS[ruleset]
    battle = at_the_house(house, ruleset, [6, 6], [6, 3, 0], sheet)
    for height in (0, 0.5):
        with pytest.raises(api.OrderError):
            battle.order(f"a: move 6,5,{height}")
    assert "attack" in [entry["kind"] for entry in battle.order(shot)]
    assert battle.state()["units"]["a"]["at"] == [6, 6, 0]


def test_the_wall_beside_the_window_stops_sight(house):
    board = load_map(house).board
    assert [has_line(board, Spot(x, 6, 0), Spot(x, 3, 0)) for x in (5, 6, 7)] == [False, True, False]


@each_ruleset
@pytest.mark.parametrize(("prize", "start", "end"), [("the solar", 0, GALLERY), ("the buttery", GALLERY, 0)])
def test_the_ai_changes_floors_in_the_manor_and_fights_there(tmp_path, ruleset, prize, start, end):
    text = duel(ruleset, "manor", [2, 12, start], [2, 1, end])
    text += f'[[goal]]\nkind = "hold"\narea = "{prize}"\nrounds = 10\n'
    battle, blows = read_scenario(text, tmp_path / "duel.toml").begin(Dice(1)), set()
    wanted = {(unit, end, end < GALLERY) for unit in "ab"}
    while battle.decision and not wanted <= blows:
        entries, view = log_json(battle.submit(ai.decide(battle, "normal"))), battle.view()
        for unit in (entry["unit"] for entry in entries if entry["kind"] == "attack"):
            blows.add((unit, view.spot(unit).z, view.board.is_roofed(view.spot(unit))))
    assert wanted <= blows
