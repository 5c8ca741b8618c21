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
from game.ui.app import App
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.menu import MenuScene
from tests.boards import FIELD, board
from tests.ui.player import Player

PAINTER = Painter()  # shared, so that each board is baked once


def open_window(first_scene):
    app = App()
    pygame.display.set_mode((1280, 720), pygame.RESIZABLE)
    app.painter = PAINTER
    app.push(first_scene(app))
    return Player(app)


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
    rules, field = RULESETS["pvp-rp"], board(FIELD)

    def open_skirmish(
        *units, drawing=None, dice=(), options=(), asks=False, turn_order="teams", folder=UNITS / "pvp-rp", **seats
    ):
        ground, recruits = board(drawing) if drawing else field, []
        for name, side, at, facing, *sheet in map(str.split, units):
            spot = ground.surfaces(*map(int, at.split(",")))[-1]
            profile = read_sheet(folder / f"{[*sheet, 'soldier'][0]}.txt", rules).profile
            recruits.append(Recruit(name, side, profile, spot, Direction(facing), asks))
        sides = tuple(map(Side, dict.fromkeys(recruit.side for recruit in recruits)))
        scenario = Scenario(rules, Setup("Test", turn_order, 20, options), ground, sides, tuple(recruits))
        return sit_down(scenario.begin(Dice(1, entered=dice)), **seats)

    return open_skirmish
