"""Goals, alliances and starting over void, as scenarios and maps give them."""

from dataclasses import replace as with_fields

import pytest
from msgspec.structs import replace

from game.board.space import Spot
from game.engine.components import Side
from game.engine.goals import Goal, GoalKind
from game.files.checks import check
from game.files.scenarios import load_scenario
from game.files.sources import identify, open_scenario
from game.files.terms import PLAYERS
from game.play.match import SEATS
from game.rules import RULESETS
from tests.files.folders import errors, write_manned_map, write_scenario
from tests.tiled.tmx import marker, unit

DEFEAT, HOLD, REACH, KILL, PROTECT, SURVIVE = GoalKind
ON_THE_BRIDGE = {"name": "The Bridge", "x": 24, "y": 24}
DECK, BENEATH = Spot(1, 1, 4), Spot(1, 1, 0)
GREEN = '[[unit]]\nid = "g"\nside = "green"\nsheet = "soldier"\nat = [2, 0]\n'
BLUE = unit("b", attributes={"x": 88}, side="blue")


def ending_with(folder, text, areas=(), changes=None):
    areas = [marker("landmark", attributes=ON_THE_BRIDGE), *areas]
    return write_scenario(folder, {"[5, 0]": f"[5, 0]\n{text}", **(changes or {})}, areas=areas)


@pytest.mark.parametrize(
    ("keys", "goal"),
    [
        ('kind = "hold"; area = "the bridge"', Goal(HOLD, None, (DECK,), rounds=3, name="The Bridge")),
        ('Kind = "Hold"; side = "RED"; at = [1, 1, 0]; rounds = "2"', Goal(HOLD, "red", (BENEATH,), rounds=2)),
        ('kind = "reach"; side = "any"; at = [[1, 1], [1, 1, 0]]', Goal(REACH, None, (DECK, BENEATH))),
        ('kind = "reach"; unit = "B"; at = "1,1"; name = "home"', Goal(REACH, "blue", (DECK,), "b", name="home")),
        ('kind = "kill"; side = "red"; unit = "b"', Goal(KILL, "red", unit="b")),
        ('kind = "protect"; unit = "b"', Goal(PROTECT, "blue", unit="b")),
        ('kind = "survive"; side = "red"; rounds = 6', Goal(SURVIVE, "red", rounds=6)),
    ],
)
def test_a_goal_is_read(tmp_path, keys, goal):
    assert load_scenario(ending_with(tmp_path, "[[goal]]\n" + keys.replace("; ", "\n"))).setup.goals == (goal,)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('[[goal]]; kind = "hlod"', "did you mean 'hold'?"),
        ("[[goal]]", "has no 'kind'"),
        ('[[goal]]; kind = "hold"', "needs one place"),
        ('[[goal]]; kind = "hold"; at = [0, 0]; round = 2', "did you mean 'rounds'?"),
        ('[[goal]]; kind = "hold"; at = [0, 0]; rounds = 0', "1 or more"),
        ('[[goal]]; kind = "hold"; area = "the brige"', "did you mean 'The Bridge'?"),
        ('[[goal]]; kind = "hold"; at = [[0, 0], [4, 1]]', "nothing to stand on at 4,1"),
        ('[[goal]]; kind = "reach"; at = []', "write [X, Y]"),
        ('[[goal]]; kind = "reach"; at = [0, 0]; side = "bleu"', "did you mean 'blue'?"),
        ('[[goal]]; kind = "kill"; unit = "b"; rounds = 2', "takes no 'rounds'"),
        ('[[goal]]; kind = "kill"; unit = "bb"', "did you mean 'b'?"),
        ('[[goal]]; kind = "kill"; side = "red"; unit = "a"', "a fights for red"),
        ('[[goal]]; kind = "protect"; side = "red"; unit = "b"', "b is an enemy of red"),
        ('[[goal]]; kind = "survive"; rounds = 11', "round_limit is 10"),
        ('[[side]]; name = "rde"', "did you mean 'red'?"),
        ('[[side]]; name = "red"; alies = "blue"', "did you mean 'allies'?"),
        ('[[side]]; name = "red"; allies = "blue"', "none has an enemy"),
        ('[[side]]; name = "red"; player = "normall"', "did you mean 'normal'?"),
    ],
)
def test_a_fault_is_one_error_at_its_line(tmp_path, lines, message):
    path = ending_with(tmp_path, lines.replace("; ", "\n"), changes={'"teams"': '"teams"\nround_limit = 10'})
    last = path.read_text().rstrip().count("\n") + 1
    (error,) = errors(path)
    assert message in error
    assert error.startswith(f"{path}:{last - 1 if 'one place' in message else last}:")


def test_an_alliance_holds_for_both_and_a_side_may_name_its_player(tmp_path):
    scenario = load_scenario(
        ending_with(tmp_path, f'{GREEN}[[side]]\nname = "Green"\nallies = ["RED"]\nplayer = "random"')
    )
    assert scenario.sides == (Side("red", ("green",)), Side("blue"), Side("green", ("red",)))
    assert scenario.players == {"green": "random"}


def test_a_scenario_can_name_every_seat():
    assert set(PLAYERS) == set(SEATS)


def test_a_maps_objectives_are_the_goals_unless_the_scenario_has_its_own(tmp_path):
    objective = marker("objective", attributes=ON_THE_BRIDGE, goal="Hold", side="Red", rounds="2", level=0)
    held = (Goal(HOLD, "red", (BENEATH,), rounds=2, name="The Bridge"),)
    assert load_scenario(ending_with(tmp_path, "", [objective])).setup.goals == held
    assert open_scenario(identify(write_manned_map(tmp_path, BLUE, objective))).setup.goals == held
    assert load_scenario(ending_with(tmp_path, '[[goal]]\nkind = "defeat"', [objective])).setup.goals == (Goal(DEFEAT),)


def test_a_landmark_is_no_goal(tmp_path):
    assert load_scenario(ending_with(tmp_path, "")).setup.goals == ()


def test_a_faulty_objective_is_placed_by_layer_and_cell(tmp_path):
    (error,) = errors(write_manned_map(tmp_path, BLUE, marker("objective", goal="raech")))
    assert error.endswith("layer \"Units\", cell 0,0: there is no goal 'raech'; did you mean 'reach'?")


def test_check_says_how_it_read_goals_and_alliances(tmp_path):
    text = f'{GREEN}[[side]]\nname = "red"\nallies = "green"\n[[goal]]\nkind = "hold"\nat = [[0, 0], [1, 0]]'
    findings = check(ending_with(tmp_path, text))
    assert "red is allied with green." in findings.account
    assert "Goal for any side: hold the marked ground for 3 rounds (2 tiles around 0,0,0)." in findings.account
    assert findings.fields["goals"][0]["at"] == [[0, 0, 0], [1, 0, 0]]


def test_a_unit_on_a_map_may_ask_its_reactions(tmp_path):
    path = write_manned_map(tmp_path, unit("b", attributes={"x": 88}, side="blue", reactions="Ask"))
    assert [recruit.asks_reactions for recruit in open_scenario(identify(path)).units] == [False, True]


@pytest.fixture
def everyone_floats(monkeypatch):
    rules = RULESETS["pvp-rp"]

    def read_sheet(text, shelf):
        reading = rules.read_sheet(text)
        return reading._replace(profile=replace(reading.profile, floats=True))

    monkeypatch.setitem(RULESETS, "pvp-rp", with_fields(rules, read_sheet=read_sheet))


@pytest.mark.parametrize(("at", "spot"), [("[4, 1]", Spot(4, 1, 0)), ("[4, 1, 1.5]", Spot(4, 1, 3)), ("[1, 1]", DECK)])
def test_a_unit_that_floats_may_start_over_void(tmp_path, everyone_floats, at, spot):
    assert load_scenario(write_scenario(tmp_path, {"[0, 0]": at})).units[0].spot == spot


@pytest.mark.parametrize(("at", "message"), [("[9, 1]", "off the map"), ("[4, 1, 99]", "a height from 0 to 32")])
def test_a_unit_that_floats_stays_within_the_map(tmp_path, everyone_floats, at, message):
    assert message in errors(write_scenario(tmp_path, {"[0, 0]": at}))[0]
