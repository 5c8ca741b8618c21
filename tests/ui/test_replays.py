from functools import cache
from pathlib import Path

import pygame
import pytest
from pygame import Event

from game import ai
from game.engine.dice import Dice
from game.engine.replay import Replay
from game.files import saves
from game.files.sitting import Sitting
from game.play.opening import open_named
from game.ui.replay import ReplayScene
from game.ui.scenes.battle import BattleScene
from tests.ui.conftest import open_window
from tests.ui.player import state_of


@cache
def played(name, orders=24):
    """As it comes back from a save, with the state before each order and after the last."""
    battle = open_named(name, Dice(5)).battle
    states = [state_of(battle)]
    while battle.decision and len(states) <= orders:
        battle.submit(ai.decide(battle, "random"))
        states.append(state_of(battle))
    return saves.decode(saves.encode(battle), Path("battle.json")), states


def watch(battle, side=None):
    def viewer(app):
        return ReplayScene(app, battle, Sitting(), lambda match: app.push(BattleScene(app, match)), side)

    player = open_window(viewer)
    player.scene.projector.reel.read(float("inf"))
    return player, player.scene.projector


@pytest.mark.parametrize("name", ["courtyard", "first-blood", "border-raid", "wayside"])
def test_playing_passes_through_every_state_of_the_battle(name):
    battle, states = played(name)
    player, projector = watch(battle)
    player.key(*[pygame.K_UP] * 3)
    assert projector.speed == 8
    for place in range(len(projector.beats) + 1):
        player.run_until(lambda place=place: projector.place >= place)
        if projector.is_idle and projector.place == place:  # a hidden enemy's orders are no steps of their own
            assert state_of(projector.match.battle) == states[projector.reel.moment_of(projector.viewer, place)]
    assert state_of(projector.match.battle) == state_of(battle)
    assert not projector.is_playing


def test_stepping_and_scrubbing():
    battle, states = played("courtyard")
    player, projector = watch(battle)
    player.key(pygame.K_END)
    player.key(pygame.K_LEFT)
    assert state_of(projector.match.battle) == states[-2]
    player.key(pygame.K_HOME, pygame.K_RIGHT)
    player.run_until(lambda: projector.is_idle)
    assert state_of(projector.match.battle) == states[1]
    middle = player.pixel_of_button("bar")
    player.post(Event(pygame.MOUSEMOTION, pos=middle), Event(pygame.MOUSEBUTTONDOWN, pos=middle, button=1))
    player.post(Event(pygame.MOUSEBUTTONUP, pos=middle, button=1))
    assert state_of(projector.match.battle) == states[12]


def test_a_sides_view_hides_what_it_did_not_know_and_another_view_asks_first():
    battle, _ = played("causeway")
    side, other = (each.name for each in battle.view().sides)
    player, projector = watch(battle, side)
    assert set(projector.tableau.units) == set(Replay(battle).at(0).view(side).known_units())
    assert len(projector.tableau.units) < 8
    player.press("view all")
    player.press("Keep this view")
    assert projector.viewer == side
    player.press("view all")
    player.press("Show it")
    assert len(projector.tableau.units) == 8
    player.press(f"view {other}")
    assert projector.viewer == other


def test_taking_over_begins_a_new_battle_from_that_moment_with_new_dice():
    battle, states = played("wayside")
    player, projector = watch(battle)
    moment = next(n for n, given in enumerate(battle.history.orders) if n > 4 and given.side == "blue")
    projector.go_to(moment)
    player.key(pygame.K_t)
    player.press("Play from here")
    taken = state_of(player.battle)
    assert (taken.entities, taken.stack) == (states[moment].entities, states[moment].stack)
    assert taken.dice.seed != states[moment].dice.seed
    assert state_of(battle) == states[-1]
    while len(player.battle.history.orders) < moment + 6:
        player.battle.submit(ai.decide(player.battle, "random"))
    *_, last = Replay(saves.decode(saves.encode(player.battle), Path("taken.json"))).moments()
    assert state_of(last) == state_of(player.battle)
