import os
import sys

import pytest

from game import api
from game.files.scenarios import load_scenario
from game.files.shipped import shipped_scenarios
from game.rules import RULESETS
from tests.files.folders import SCENARIO, SHEET, errors, write_manned_map, write_scenario
from tests.pvp.table import altered, line_of
from tests.tiled.tmx import marker, unit, write


def units_of(path):
    return api.open_battle(path).state()["units"]


def test_a_sheet_is_found_beside_the_scenario_or_else_shipped(tmp_path):
    assert [own["name"] for own in units_of(write_scenario(tmp_path)).values()] == ["Zo\u00eb", "Soldier"]


def test_a_file_beside_the_scenario_wins_over_a_shipped_one(tmp_path):
    write(tmp_path / "soldier.txt", SHEET)
    assert units_of(write_scenario(tmp_path, {'"soldier"': '"soldier.txt"'}))["b"]["name"] == "Zo\u00eb"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_stock_sheet_suits_every_ruleset(tmp_path, ruleset):
    changes = {"pvp-rp": ruleset, 'turn_order = "teams"': "", '"mine.txt"': '"stock"', '"soldier"': '" Stock "'}
    a, b = load_scenario(write_scenario(tmp_path, changes)).units
    assert (a.profile, a.profile.size, a.profile.floats) == (b.profile, (1, 1), False)


def test_a_file_named_stock_wins_over_the_stock_sheet(tmp_path):
    write(tmp_path / "stock", SHEET)
    assert units_of(write_scenario(tmp_path, {'"soldier"': '"stock"'}))["b"]["name"] == "Zo\u00eb"


def test_a_unit_with_no_facing_faces_the_nearest_enemy(tmp_path):
    assert units_of(write_scenario(tmp_path))["b"]["facing"] == "west"


@pytest.mark.parametrize(("at", "z"), [("[1, 1]", 2), ("[1, 1, 0]", 0), ("[1, 1, 2.0]", 2), ('"1,1,0"', 0)])
def test_a_unit_stands_on_the_highest_surface_unless_one_is_named(tmp_path, at, z):
    assert units_of(write_scenario(tmp_path, {"[0, 0]": at}))["a"]["at"] == [1, 1, z]


def test_the_defaults_are_the_timeline_no_limit_and_no_options(tmp_path):
    setup = load_scenario(write_scenario(tmp_path, {'turn_order = "teams"': "", 'name = "Range"': ""})).setup
    assert (setup.name, setup.turn_order, setup.round_limit, setup.options) == ("range", "timeline", None, ())


def test_the_limit_options_and_reactions_are_read(tmp_path):
    terms = '"teams"\nround_limit = 3\n[options]\nfog = true\nfree_aim = false\nno_repeat_secondary = "yes"'
    scenario = load_scenario(write_scenario(tmp_path, {'"teams"': terms, "[5, 0]": '[5, 0]\nreactions = "ask"'}))
    assert (scenario.setup.round_limit, scenario.setup.options) == (3, ("fog", "no_repeat_secondary"))
    assert [recruit.asks_reactions for recruit in scenario.units] == [False, True]


@pytest.mark.parametrize(
    "changes",
    [
        {'turn_order = "teams"': 'Turn-Order = " Teams "'},
        {'"teams"': "\u201cteams\u201d"},
        {'"teams"': '"\uff54\uff45\uff41\uff4d\uff53"'},
        {'"mine.txt"': '"MINE.TXT"'},
        {'"mine.txt"': "'.\\mine.txt'"},
        {"name =": "```toml\nname =", "[5, 0]": "[5, 0]\n```"},
    ],
)
def test_another_spelling_reads_the_same(tmp_path, changes):
    expected = api.open_battle(write_scenario(tmp_path)).state()
    assert api.open_battle(write_scenario(tmp_path, changes)).state() == expected


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_files_are_read_however_an_editor_saved_them(tmp_path, encoding, newline):
    path = write_scenario(tmp_path, sheet=SHEET.replace("\n", newline).encode(encoding))
    write(path, SCENARIO.replace("\n", newline).encode(encoding))
    assert units_of(path)["a"]["name"] == "Zo\u00eb"


def test_a_sheet_copied_from_a_chat_keeps_its_name(tmp_path):
    assert units_of(write_scenario(tmp_path, sheet=f"```\n{SHEET}```\n"))["a"]["name"] == "Zo\u00eb"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('name = "Range"', "name = Range", "not valid TOML"),
        ('"pvp-rp"', '"chess"', "use one of: pvp-rp"),
        ('"range.tmx"', '"rnge.tmx"', "did you mean 'range.tmx'?"),
        ("turn_order", "turnorder", "did you mean 'turn_order'?"),
        ('"teams"', '"team"', "did you mean 'teams'?"),
        ('turn_order = "teams"', "round_limit = 0", "1 or more"),
        ('turn_order = "teams"', "round_limit = 2.5", "a whole number"),
        ('turn_order = "teams"', "fog = true", "move it under [options]"),
        ('turn_order = "teams"', 'options = ["fog"]', "a table"),
        ('turn_order = "teams"', "options.weather = true", "no key 'weather'"),
        ('turn_order = "teams"', "options.fog = 2", "true or false"),
        ('turn_order = "teams"', '[[goals]]\nkind = "hold"', "did you mean 'goal'?"),
        ('facing = "east"', "round_limit = 3", "move it to the top"),
        ('facing = "east"', 'facing = "up"', "north, east, south, west"),
        ('facing = "east"', 'reactions = "never"', "ask, standing"),
        ('id = "b"', 'id = "A"', "two units are called"),
        ('id = "b"', 'id = "b:1"', "orders could not name"),
        ('"mine.txt"', '"min.txt"', "did you mean 'mine.txt'?"),
        ("[5, 0]", "[6, 0]", "off the map"),
        ("[5, 0]", "[4, 1]", "void"),
        ("[5, 0]", "[1, 1, 1]", "use 1,1,0 or 1,1,2"),
        ("[5, 0]", "[0, 0]", "a already stands"),
        ("[5, 0]", "[5]", "write [X, Y]"),
        ('[[unit]]\nid = "a"', "[[unit]]", "has no 'id'"),
    ],
)
def test_a_fault_is_one_error_with_its_file_line_and_mend(tmp_path, old, new, said):
    path = write_scenario(tmp_path, {old: new})
    (error,) = errors(path)
    assert error.startswith(f"{path}:{line_of(old, SCENARIO)}: ")
    assert said in error


def test_a_battle_needs_two_sides_in_any_letter_case(tmp_path):
    (error,) = errors(write_scenario(tmp_path, {'"blue"': '"RED"'}))
    assert "two sides or more" in error


def test_faults_in_the_scenario_and_its_sheet_are_told_together(tmp_path):
    path = write_scenario(tmp_path, {'"east"': '"up"'}, altered({"MP: 4": "MP: x"}, SHEET))
    places = [error.partition(": ")[0] for error in errors(path)]
    assert places == [f"{path}:11", f"{tmp_path / 'mine.txt'}:{line_of('MP: 4', SHEET)}"]


def test_a_file_that_is_no_sheet_gets_one_error(tmp_path):
    (error,) = errors(write_scenario(tmp_path, {'"mine.txt"': '"range.tmx"'}))
    assert error.startswith(f"{tmp_path / 'range.tmx'}:1: this is not a PVP-RP sheet")


def test_the_limits_on_size_and_units_are_refused(tmp_path):
    assert "1 MB" in errors(write_scenario(tmp_path, sheet=SHEET + "\n" * 2**20))[0]
    assert "256 units" in errors(write_scenario(tmp_path, {"[5, 0]": "[5, 0]" + "\n[[unit]]" * 255}))[0]


def test_a_ruleset_without_checks_plays_obstacles_as_open_ground_with_one_warning(tmp_path):
    blue, areas = unit("b", attributes={"x": 88}, side="blue"), [marker("check", test="agility"), marker("check")]
    for path in (write_scenario(tmp_path, areas=areas), write_manned_map(tmp_path, blue, *areas, ruleset="pvp-rp")):
        (warning,) = api.open_battle(path).warnings
        assert "open ground" in str(warning)


def test_a_map_that_holds_units_is_a_battle_on_its_own_terms(tmp_path):
    battle = api.open_battle(write_manned_map(tmp_path, ruleset="PVP-RP", turn_order="teams", round_limit=1, fog=True))
    battle.order("a: face west")
    assert (battle.warnings, list(battle.state("red")["units"])) == ([], ["a"])
    battle.order("a: end")
    battle.order("b: end")
    assert battle.state()["outcome"] == {"winner": None, "winners": []}


def test_a_map_with_no_ruleset_plays_the_first_with_a_warning(tmp_path):
    (warning,) = api.open_battle(write_manned_map(tmp_path)).warnings
    assert "plays PVP-RP" in warning


def test_a_scenario_with_no_units_takes_those_of_its_map(tmp_path):
    write_manned_map(tmp_path)
    assert list(units_of(write(tmp_path / "s.toml", 'ruleset = "pvp-rp"\nmap = "manned.tmx"'))) == ["a", "b"]


def test_a_fault_in_a_maps_unit_names_its_layer_and_cell(tmp_path):
    (error,) = errors(write_manned_map(tmp_path, unit("b", attributes={"x": 88}, side="blue", sheet="solder")))
    assert all(part in error for part in ("manned.tmx", "Units", "5,0", "did you mean 'soldier'?"))


def test_files_are_told_apart_by_content(tmp_path):
    assert list(units_of(write_scenario(tmp_path).rename(tmp_path / "battle.tmx"))) == ["a", "b"]
    assert "this is a sheet, not a battle" in errors(tmp_path / "mine.txt")[0]
    assert "no units of two sides" in errors(tmp_path / "range.tmx")[0]


@pytest.mark.skipif(sys.platform != "linux", reason="needs bytes in a name")
def test_a_scenario_whose_file_name_is_not_unicode_can_be_saved(tmp_path):
    path = write_scenario(tmp_path, {'name = "Range"': ""}).rename(tmp_path / os.fsdecode(b"caf\xe9.toml"))
    api.open_battle(path).save(tmp_path / "save")
    assert list(units_of(tmp_path / "save")) == ["a", "b"]


@pytest.mark.parametrize("path", shipped_scenarios(), ids=lambda path: path.stem)
def test_each_shipped_scenario_opens_by_name_with_no_warning(path):
    assert api.open_battle(path.stem.upper()).warnings == []


def test_table_headings_may_mix_their_letter_case(tmp_path):
    assert list(units_of(write_scenario(tmp_path, {"[[unit]]": "[[Unit]]"}))) == ["a", "b"]


@pytest.mark.parametrize("typed", ['"Sub/rook.txt"', r"'sub\Rook.txt'"])
def test_a_sheet_in_a_folder_is_found_as_windows_would_find_it(tmp_path, typed):
    write(tmp_path / "sub" / "Rook.txt", SHEET)
    assert units_of(write_scenario(tmp_path, {'"soldier"': typed}))["b"]["name"] == "Zo\u00eb"


@pytest.mark.parametrize("typed", [r'"sub\Rook.txt"', r'"C:\Users\rook.txt"'])
def test_a_backslash_that_toml_refuses_is_named_as_the_fault(tmp_path, typed):
    with pytest.raises(api.InputError, match="write a path with /"):
        units_of(write_scenario(tmp_path, {'"soldier"': typed}))
