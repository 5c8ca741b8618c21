"""The real Tiled opens and saves every shipped map, the starter and a generated map, and each then plays as it did."""

import os
import shutil
import subprocess
from random import Random

import pytest
from msgspec.structs import replace

from game import ai
from game.engine.dice import Dice
from game.files.library import read_field
from game.files.making.generated import passing_map
from game.files.making.kit import PROJECT
from game.files.making.starters import new_map
from game.files.scenarios import scenario_in_map
from game.files.shipped import shipped_maps
from game.play.record import state_json
from game.play.skirmishing.skirmish import Skirmish
from game.rules import RULESETS

pytestmark = pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")

ORDERS = 8


def resaved(path, folder):
    """The project goes along, since class defaults are kept there and not in the map."""
    shutil.copy(path.with_name(PROJECT), folder)
    settings = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    copies = {form: folder / f"{path.stem}.{form}" for form in ("tmx", "json")}
    runs = [
        subprocess.Popen(["tiled", "--export-map", form, path, copy], env=os.environ | settings)
        for form, copy in copies.items()
    ]
    assert [run.wait(60) for run in runs] == [0, 0]
    return copies.values()


def reading(game_map):
    board = game_map.board
    return board.bounds, board.columns, replace(game_map, board=None, art=None)


def played(field):
    """By its own units if it has any, and else by stock squads."""
    if field.map.units:
        scenario = scenario_in_map(field.path, field.map)
    else:
        scenario = Skirmish.stocked(RULESETS[field.map.properties["ruleset"]], field, Random(1), 1).scenario()
    battle = scenario.begin(Dice(1))
    for _ in range(ORDERS):
        battle.submit(ai.decide(battle, "random"))
    return state_json(battle, None)


def assert_tiled_keeps(path, folder):
    original = read_field(path)
    state = played(original)
    for copy in map(read_field, resaved(path, folder)):
        assert reading(copy.map) == reading(original.map)
        assert played(copy) == state


@pytest.mark.parametrize("path", shipped_maps(), ids=lambda path: path.stem)
def test_a_shipped_map_plays_the_same(tmp_path, path):
    assert_tiled_keeps(path, tmp_path)


def test_the_starter_plays_the_same(tmp_path):
    assert_tiled_keeps(new_map(str(tmp_path / "kit" / "house"), RULESETS["pvp-rp"]).path, tmp_path)


def test_a_generated_map_plays_the_same(tmp_path):
    assert_tiled_keeps(passing_map(1, "river", "small"), tmp_path)
