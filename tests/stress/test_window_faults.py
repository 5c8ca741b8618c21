"""Each fault that the monkey has found, by the shortest way to it."""

import pygame
import pytest

from game.files.manual import read_page
from game.rules import RULESETS
from game.ui.manual.reader import careers_page
from game.ui.scenes.menu import MenuScene
from tests.ui.conftest import open_window
from tests.ui.tour import sit


@pytest.fixture
def player(tmp_path, monkeypatch):
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path))
    return open_window(MenuScene)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_rules_of_every_camp_and_builder_are_a_page_that_exists(ruleset):
    assert read_page(careers_page(ruleset).page)


def test_a_battle_goes_on_in_a_window_of_next_to_no_size(player):
    sit(player, "courtyard")
    for size in ((1, 1), (1280, 8), (8, 720), (1280, 720)):
        window = pygame.display.set_mode(size, pygame.RESIZABLE)
        window.fill("magenta")
        player.app.step(0)
        assert window.get_at((0, 0)) != pygame.Color("magenta")
    assert "Menu" in player.buttons()
