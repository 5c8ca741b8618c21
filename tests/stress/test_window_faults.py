"""Each fault that the monkey has found, by the shortest way to it."""

import pygame
import pytest
from pygame import Event

from game.engine.dice import Dice
from game.engine.orders import Roll
from game.engine.showing.forms import Choice, Pick
from game.files.manual import anchor_of, read_page
from game.files.sources import open_source
from game.rules import RULESETS
from game.ui.battle.repeats import Repeats
from game.ui.forms.picking import PickScene
from game.ui.manual.reader import careers_page
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.menu import MenuScene
from tests.ui.conftest import open_window
from tests.ui.tour import sit


@pytest.fixture
def player(tmp_path, monkeypatch):
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path))
    return open_window(MenuScene)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_rules_of_every_camp_and_builder_are_a_page_that_exists(ruleset):
    place = careers_page(ruleset)
    headings = [anchor_of(block.words) for block in read_page(place.page) if block.kind == "heading"]
    assert anchor_of(place.heading) in headings


def test_a_battle_goes_on_in_a_window_of_next_to_no_size(player):
    sit(player, "courtyard")
    for size in ((1, 1), (1280, 8), (8, 720), (1280, 720)):
        window = pygame.display.set_mode(size, pygame.RESIZABLE)
        window.fill("magenta")
        player.app.step(0)
        assert window.get_at((0, 0)) != pygame.Color("magenta")
    assert "Menu" in player.buttons()


def click_on(player, name):
    return Event(pygame.MOUSEBUTTONDOWN, pos=player.pixel_of_button(name), button=pygame.BUTTON_LEFT)


def test_two_clicks_in_one_frame_do_not_both_press_a_button_that_the_first_took_away(player):
    player.post(*[click_on(player, "Start")] * 2)
    assert sum(isinstance(scene, BattleScene) for scene in player.app.scenes) == 1


def test_a_click_in_the_frame_of_a_letter_misses_an_entry_that_the_letter_took_away(player):
    taken, choices = [], tuple(Choice(name, str) for name in ("Axe", "Bow", "Club"))
    player.app.push(picker := PickScene(player.app, Pick("Weapon", "", choices), taken.append))
    player.app.step(0)
    player.post(Event(pygame.TEXTINPUT, text="x"), click_on(player, "entry Club"))
    assert (player.scene, taken) == (picker, [])


def test_repeats_can_be_stopped_after_a_typed_die():
    repeats = Repeats(open_source("first-blood", Dice(1)).battle)
    repeats.remember(Roll("", 3))
    repeats.stop_side("blue")
    assert repeats.units == []
