import pytest

from game import api
from game.engine.dice import Dice
from game.engine.problems import InputError
from game.files.sources import NO_UNITS
from game.files.tiled import load_map
from game.play.opening import open_named
from game.play.skirmishing.stock import stocked
from game.rules import RULESETS
from tests.cli.terminal import complaint, highground
from tests.files.plots import area, fighter, plot

OPEN = " ".join(["c" * 10] * 5)
WEST, EAST = area("deploy", 0, 0, 3, 5, side="Raiders"), area("deploy", 7, 0, 3, 5, side="guards")


def stock(path, ruleset=None, seed=1, most_sides=None):
    return stocked(path, load_map(path), RULESETS.get(ruleset), seed, most_sides)


def squads(scenario):
    return {side.name: [u.profile.name for u in scenario.units if u.side == side.name] for side in scenario.sides}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_named_side_gets_the_same_squad_in_its_own_area(tmp_path, ruleset):
    path = plot(tmp_path, OPEN, WEST, EAST, fighter("own", "red", 5, 0, sheet="soldier"), turn_order="teams")
    scenario = stock(path, ruleset)
    (first, one), (second, other) = squads(scenario).items()
    assert (first, second, len(one), one) == ("raiders", "guards", 3, other)
    assert [unit.spot.x // 3 for unit in scenario.units if unit.side == "raiders"] == [0] * 3
    assert min(unit.spot.x for unit in scenario.units if unit.side == "guards") >= 7
    assert scenario.setup.turn_order == ("teams" if ruleset == "pvp-rp" else "")
    assert scenario.begin(Dice(1)).decision


def test_the_seed_alone_picks_the_squads(tmp_path):
    before, edited = plot(tmp_path / "a", OPEN, WEST, EAST), plot(tmp_path / "b", f"{OPEN} cc#wwccccc", EAST, WEST)
    assert squads(stock(before, seed=4)) == squads(stock(edited, seed=4)) != squads(stock(before, seed=5))


def test_the_terms_of_the_map_hold(tmp_path):
    marks = area("objective", 5, 2, name="Well", rounds=2, side="guards"), area("check", 4, 2, test="will")
    terms = {"ruleset": "dragon-dice", "name": "Siege", "round_limit": 9, "fog": True, "region": "highland"}
    scenario = stock(plot(tmp_path, OPEN, WEST, EAST, *marks, **terms))
    setup = scenario.setup
    assert (scenario.rules.name, scenario.warnings) == ("dragon-dice", ())
    assert (setup.name, setup.round_limit, setup.options, setup.region) == ("Siege", 9, ("fog",), "highland")
    assert ([(goal.name, goal.side) for goal in setup.goals], len(setup.obstacles)) == ([("Well", "guards")], 1)


def test_what_the_squads_cannot_play_is_left_out_with_a_warning(tmp_path):
    marks = (
        area("deploy", 4, 0, 3, 1, side="third"),
        area("objective", 5, 2, side="third"),
        area("objective", 5, 3, goal="kill", unit="boss"),
        area("check", 4, 2, test="Climbing"),
    )
    scenario = stock(plot(tmp_path, OPEN, WEST, EAST, *marks), "dark-order", most_sides=2)
    assert (list(squads(scenario)), scenario.setup.goals, scenario.setup.obstacles) == (["raiders", "guards"], (), ())
    words = ("cell 5,2: this objective is left out", "no unit 'boss' plays", "plays this check as open ground")
    assert [w.severity for w, text in zip(scenario.warnings, words, strict=True) if text in w.message] == [
        "warning"
    ] * 3


def test_a_fault_that_every_ruleset_would_find_is_still_an_error(tmp_path):
    with pytest.raises(InputError, match="on_fail"):
        stock(plot(tmp_path, OPEN, WEST, EAST, area("check", 4, 2, test="will", on_fail="explode")), "dark-order")


def test_a_small_area_makes_every_squad_smaller(tmp_path):
    scenario = stock(plot(tmp_path, OPEN, WEST, area("deploy", 9, 0, 1, 2, side="guards")))
    assert [len(names) for names in squads(scenario).values()] == [2, 2]
    assert {unit.spot.cell for unit in scenario.units if unit.side == "guards"} == {(9, 0), (9, 1)}


@pytest.mark.parametrize(
    ("drawing", "areas", "words"),
    [
        ("ccc.", [area("deploy", 3, 0, side="red")], "cell 3,0: red's deploy area has no room"),
        ("c", [], "no room for red to start"),
        ("..", [], "the map has no ground"),
    ],
)
def test_no_room_is_an_error(tmp_path, drawing, areas, words):
    with pytest.raises(InputError, match=words):
        stock(plot(tmp_path, drawing, *areas))


def test_a_side_with_no_area_starts_where_its_units_stood_or_else_far_off(tmp_path):
    manned = stock(plot(tmp_path, OPEN, WEST, fighter("own", "folk", 5, 2)))
    assert max(abs(u.spot.x - 5) + abs(u.spot.y - 2) for u in manned.units if u.side == "folk") == 1
    assert min(unit.spot.x for unit in stock(plot(tmp_path, OPEN, WEST)).units if unit.side == "blue") >= 5


def test_a_large_unit_is_not_drawn_into_a_room_that_it_cannot_leave(tmp_path):
    field = plot(tmp_path / "field", OPEN, WEST, EAST)
    room = plot(tmp_path / "room", f"{'cccc#ccccc ' * 4} cccccccccc", WEST, EAST)
    seed = next(seed for seed in range(99) if any(u.profile.size != (1, 1) for u in stock(field, "3d-rpg", seed).units))
    assert [unit.profile.size for unit in stock(room, "3d-rpg", seed).units] == [(1, 1)] * 6


def test_only_a_map_without_two_sides_is_filled_and_only_if_asked(tmp_path):
    bare = plot(tmp_path / "bare", OPEN, WEST, EAST)
    manned = plot(tmp_path / "manned", OPEN, WEST, EAST, fighter("a", "red", 0, 0), fighter("b", "blue", 1, 0))
    (warning,) = open_named(bare, Dice(1), fill=True).warnings
    assert "stock squads play it" in warning.message
    assert open_named(manned, Dice(1), fill=True).battle.view().standing() == ["a", "b"]
    with pytest.raises(InputError, match=NO_UNITS):
        open_named(bare, Dice(1))


def test_the_commands_and_the_api_take_a_ruleset(tmp_path):
    state = highground("run", "courtyard", "--ruleset", " Dark-Order", "--seed", 2, "--json").json
    assert state["units"] == api.open_battle("courtyard", 2, ruleset="dark-order").state()["units"]
    assert [("hp" in unit) for unit in state["units"].values()] == [True] * 6
    found = highground("check", plot(tmp_path, OPEN, WEST, EAST), "--ruleset", "3d-rpg", "--json").json
    assert (found["ruleset"], found["sides"], found["problems"]) == ("3d-rpg", ["raiders", "guards"], [])
    assert highground("render", "courtyard", "--ruleset", "3d-rpg", "-o", tmp_path / "out.png").status == 0
    assert (tmp_path / "out.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("command", ["run", "check"])
def test_a_ruleset_must_be_known_and_needs_a_map(command):
    assert "did you mean 'dark-order'?" in complaint(command, "courtyard", "--ruleset", "darkorder")
    assert "this is a scenario, and --ruleset fills a map" in complaint(command, "altar", "--ruleset", "pvp-rp")


ROOM = "######## #cccccc# #cccccc# #cccccc# ########"


@pytest.mark.parametrize(
    ("drawing", "areas", "height"),
    [
        (ROOM, (), 0),
        (ROOM, (area("deploy", 0, 0, 2, 5, side="red"), area("deploy", 6, 0, 2, 5, side="blue")), 0),
        ("###### ###### ###### #####c", (), 3),
        ("###### ###### ###### #####c", (area("deploy", 3, 1, 3, 3, side="red"),), 3),
        ("www#####www www#####www www#####www", (), 3),
        ("######ccc ######ccc ######ccc", (area("deploy", 0, 0, 2, 3, side="red"),), 3),
    ],
    ids=["a walled room", "areas across its walls", "a pit", "an area across a pit", "a moat", "an area on a cliff"],
)
def test_the_squads_start_on_ground_where_they_can_meet(tmp_path, drawing, areas, height):
    units = stock(plot(tmp_path, drawing, *areas)).units
    assert [unit.spot.z for unit in units] == [height] * 6
