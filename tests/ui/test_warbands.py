"""Warbands, from the menu and by posted events alone."""

from functools import partial
from random import Random

import pygame
import pytest

from game import ai
from game.campaign.camp import Camp
from game.files.warbands.ledger import own_warbands
from game.play.building import workshop
from game.rules import RULESETS
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.menu import MenuScene
from game.ui.warband import march
from game.ui.warband.camp import CampScene
from tests.ui import tour
from tests.ui.conftest import open_window
from tests.warbands.bands import founded


@pytest.fixture(autouse=True)
def known_dice(monkeypatch):
    chance = Random(2)
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)
    for module in (march, workshop):
        monkeypatch.setattr(module, "Random", partial(Random, 2))


@pytest.fixture
def start(monkeypatch):
    """Starts the program afresh. Nothing here needs the board painted."""

    def started():
        player = open_window(MenuScene)
        monkeypatch.setattr(player.app.painter, "paint", lambda surface, *_: None)
        return player

    return started


def press(player, *buttons):
    for button in buttons:
        player.press(button)


def set_off(player):
    press(player, "Skirmish", "odds 70")
    player.scene.foray.squads[1].seat = "random"
    press(player, "Deploy", "Ready")


def fight(player, orders=2000):
    player.wait()
    for _ in range(orders):
        if player.battle.decision is None:
            return
        player.app.close_above(player.screen)
        player.director.give([ai.decide(player.battle, "normal")])
        player.wait()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_built_character_fights_two_battles_with_a_restart_between(start, ruleset):
    player = start()
    press(player, "Warbands", "New warband", f"ruleset {ruleset}")
    player.key(pygame.K_RETURN)
    press(player, "Recruit", "entry Build a character", "Random", "Save and take")
    player.key(pygame.K_RETURN)
    built = player.scene.camp.band.fellows[0].sheet
    set_off(player)
    fight(player)
    player.press("To camp")
    veteran = player.scene.camp.band.fellows[0]
    assert veteran.battles == 1 and veteran.sheet != built

    player = start()
    press(player, "Warbands", "Go on")
    assert player.scene.camp.band.fellows == (veteran,)
    set_off(player)
    fight(player)
    player.press("To camp")
    assert len(player.scene.camp.band.chronicle) == 2 and player.scene.camp.band.fellows[0].battles == 2


def test_opening_a_warband_that_is_afield_goes_back_to_its_battle(start):
    player = start()
    press(player, "Warbands", "Go on")
    player.key(pygame.K_RETURN)
    press(player, "Campaign", "Fight")
    fight(player, 2)
    log = player.battle.log
    player.key(pygame.K_ESCAPE)
    player.press("Leave")

    player = start()
    press(player, "Warbands", "Go on")
    assert player.battle.log == log
    player.wait()
    player.key(pygame.K_ESCAPE)
    press(player, "Concede", "Concede")
    player.wait()
    player.press("To camp")
    assert "returned to its checkpoint" in player.scene.camp.band.news[0]


def test_leaving_before_ones_first_order_does_not_undo_the_enemys(start):
    player = start()
    press(player, "Warbands", "Go on")
    player.key(pygame.K_RETURN)
    press(player, "Campaign", "Fight")
    player.wait()
    assert player.battle.history.orders and not player.director.has_played
    log = player.battle.log
    player.key(pygame.K_ESCAPE)
    player.press("Leave")

    press(player := start(), "Warbands", "Go on")
    assert player.battle.log == log


def test_a_skill_is_unlearned_only_after_a_question(start):
    founded("3d-rpg")
    press(player := start(), "Warbands", "Go on", "member 1", "page Skills")
    camp, button = player.scene.camp, next(name for name in player.buttons() if name.endswith(" Unlearn"))
    before = camp.band
    press(player, button, "Cancel")
    assert camp.band == before
    press(player, button, "Unlearn")
    assert button not in player.buttons() and camp.band.changes == before.changes + 1


def test_a_member_is_renamed_and_is_dismissed_only_after_a_question(start):
    founded()
    player = start()
    press(player, "Warbands", "Go on", "member 1", "Rename")
    player.type("Ilse")
    player.key(pygame.K_RETURN)
    press(player, "Dismiss", "Cancel")
    assert player.scene.camp.profiles[0].name == "Ilse"
    press(player, "Dismiss", "Dismiss")
    assert len(Camp.open(*own_warbands()).profiles) == 1


def test_a_damaged_warband_offers_the_copy_before_it(start):
    path = founded().ledger.path
    path.write_bytes(path.read_bytes()[:200])
    player = start()
    press(player, "Warbands", str(path), "Go on")
    assert isinstance(player.scene, Dialog)
    player.press("Go on from that")
    assert isinstance(player.scene, CampScene) and len(path.read_bytes()) == 200


def test_keys_reach_the_end_of_a_long_list(start):
    for number in range(14):
        founded(members=0, name=f"Band {number}")
    player = start()
    player.press("Warbands")
    last = str(player.scene.entries[-1].path)
    assert last not in player.buttons()
    player.key(pygame.K_PAGEDOWN)
    assert last in player.buttons()


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_words_are_cut_short_or_overprinted(start, monkeypatch, ruleset):
    founded(ruleset, 3)
    player = start()
    faults = {stop: tour.misprints(player, monkeypatch) for stop in tour.warbands(player)}
    assert len(faults) > 6 and not {stop: found for stop, found in faults.items() if found}


def test_a_short_page_leaves_the_camp_in_sight_and_a_long_one_takes_the_room(start, monkeypatch):
    founded("dark-order")
    press(player := start(), "Warbands", "Go on", "member 1")
    stages = []
    monkeypatch.setattr("game.ui.warband.camp.draw_fireside", lambda *given: stages.append(given[3]))
    player.app.step(0)
    assert not stages
    player.press("page Stats")
    assert stages[-1].top > player.buttons()["page Stats"].rect.bottom and "page down" not in player.buttons()
