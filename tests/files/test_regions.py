from dataclasses import replace
from random import Random

import pytest

from game.cli import play
from game.files import library
from game.files.checks import check
from game.files.scenarios import load_scenario
from game.play.skirmishing.skirmish import Skirmish
from game.rules import RULESETS
from tests.cli.terminal import highground
from tests.files.folders import GROUND, errors, write_manned_map, write_scenario
from tests.skirmish.folders import write_map
from tests.tiled.tmx import marker, properties, tmx, write


@pytest.fixture
def with_regions(monkeypatch):
    monkeypatch.setitem(RULESETS, "pvp-rp", replace(RULESETS["pvp-rp"], regions=("highland", "swampland")))


def scenario(folder, lines="", **values):
    path = write_scenario(folder, {'turn_order = "teams"': lines})
    write(folder / "range.tmx", tmx(properties(values), *GROUND, width=6, height=2))
    return path


@pytest.mark.parametrize(
    ("lines", "values", "setting"),
    [
        ("", {}, ("", False)),
        ("", {"region": " Highland ", "indoors": True}, ("highland", True)),
        ("", {"region": "", "indoors": ""}, ("", True)),
        ('region = "swampland"', {"region": "tundra", "indoors": 1}, ("swampland", True)),
        ('region = "none"\nindoors = false', {"region": "highland", "indoors": True}, ("", False)),
    ],
)
def test_the_scenario_wins_over_its_map(tmp_path, with_regions, lines, values, setting):
    setup = load_scenario(scenario(tmp_path, lines, **values)).setup
    assert (setup.region, setup.indoors) == setting


def test_a_wrong_region_is_located(tmp_path, with_regions):
    fault = "there is no region 'higland'; did you mean 'highland'?"
    assert errors(scenario(tmp_path, 'region = "higland"')) == [f"{tmp_path / 'range.toml'}:4: {fault}"]
    assert errors(scenario(tmp_path, region="higland")) == [f"{tmp_path / 'range.tmx'}: the map: {fault}"]


def test_a_ruleset_without_regions_ignores_a_maps_and_warns_of_a_scenarios(tmp_path):
    loaded = load_scenario(scenario(tmp_path, region="tundra", indoors="perhaps"))
    assert (loaded.setup.region, loaded.setup.indoors, loaded.warnings) == ("", False, ())
    (warning,) = load_scenario(scenario(tmp_path, 'region = "highland"')).warnings
    assert warning.line == 4


def test_a_map_keeps_its_setting_alone_and_in_a_skirmish(tmp_path, with_regions):
    path = write_manned_map(tmp_path, ruleset="pvp-rp", region="highland", indoors=True)
    assert "highland, indoors" in check(path).account[1]
    setup = Skirmish.stocked(RULESETS["pvp-rp"], library.read_field(path), Random(1), 1).scenario().setup
    assert (setup.region, setup.indoors) == ("highland", True)


def test_a_stocked_map_prints_its_warnings(tmp_path, monkeypatch):
    monkeypatch.setattr(play, "open_window", lambda match: 0)
    path = write_map(tmp_path / "field.tmx", "cccccccccccc " * 8, marker("check", test="wits"))
    assert "has no checks" in highground("play", path, "--ruleset", "pvp-rp").err
