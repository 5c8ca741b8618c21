from functools import partial

import pygame
import pytest

from game.board.space import Direction
from game.draw.painter import Painter
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.setup import Recruit, Setup
from game.files.scenarios import Scenario
from game.files.sheets import read_sheet
from game.files.shipped import UNITS
from game.play.match import Match
from game.rules import RULESETS
from game.ui import canvas
from game.ui.app import App
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.menu import MenuScene
from tests.boards import FIELD, board
from tests.ui.player import Player

PAINTER = Painter()  # shared, so that each board is baked once


def open_window(first_scene):
    app = App()
    pygame.display.set_mode((1280, 720), pygame.RESIZABLE)
    app.painter, app.settings.motion = PAINTER, False
    app.push(first_scene(app))
    return Player(app)


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """Or one test's autosaves would be on the next one's menu."""
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture
def menu():
    return open_window(MenuScene)


@pytest.fixture
def sit_down():
    """Opens a battle in the window, by default with a person at every side."""

    def open_battle(battle, **seats):
        match = Match(battle, {side.name: seats.get(side.name, "human") for side in battle.view().sides if side.seated})
        player = open_window(lambda app: BattleScene(app, match))
        player.wait()
        return player

    return open_battle


@pytest.fixture
def skirmish(sit_down):
    """Opens team turns between soldiers, each given as "ID SIDE X,Y FACING", and then perhaps another sheet's name."""
    return partial(_opener(sit_down, "pvp-rp", "txt"), turn_order="teams")


@pytest.fixture
def melee(sit_down):
    """Opens The 3D RPG between units given as "ID SIDE X,Y FACING SHEET"."""
    return _opener(sit_down, "3d-rpg", "toml")


@pytest.fixture
def dragon_dice(sit_down):
    """The same for Dragon Dice. Entered dice are face numbers, and the first are for initiative."""
    return _opener(sit_down, "dragon-dice", "toml")


@pytest.fixture
def dark_order(sit_down):
    return _opener(sit_down, "dark-order", "toml")


@pytest.fixture
def written(monkeypatch):
    """Gives all the words that one frame puts on the screen."""
    words, render = [], canvas.text
    monkeypatch.setattr(canvas, "text", lambda line, *style: words.append(line) or render(line, *style))

    def on_screen(player):
        words.clear()
        player.app.layers.clear()
        player.app.step(0)
        return " ".join(words)

    return on_screen


@pytest.fixture
def painted(monkeypatch):
    """Gives the scene that one frame puts on the board."""

    def on_board(player):
        scenes = []
        with monkeypatch.context() as patch:
            patch.setattr(player.app.painter, "paint", lambda surface, camera, scene, *_: scenes.append(scene))
            player.app.step(0)
        return scenes[-1]

    return on_board


def _opener(sit_down, ruleset, suffix):
    rules, field = RULESETS[ruleset], board(FIELD)

    def open_skirmish(
        *units, drawing=None, dice=(), options=(), asks=False, turn_order="", folder=UNITS / ruleset, **seats
    ):
        ground, recruits = board(drawing) if drawing else field, []
        for name, side, at, facing, *sheet in map(str.split, units):
            spot = ground.surfaces(*map(int, at.split(",")))[-1]
            profile = read_sheet(folder / f"{[*sheet, 'soldier'][0]}.{suffix}", rules).profile
            recruits.append(Recruit(name, side, profile, spot, Direction(facing), asks))
        sides = tuple(map(Side, dict.fromkeys(recruit.side for recruit in recruits)))
        scenario = Scenario(rules, Setup("Test", turn_order, 20, options), ground, sides, tuple(recruits))
        return sit_down(scenario.begin(Dice(1, entered=dice)), **seats)

    return open_skirmish
