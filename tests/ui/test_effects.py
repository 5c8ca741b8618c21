"""What is seen and heard while events are played."""

from types import SimpleNamespace
from typing import get_args

import numpy as np
import pygame
import pytest

from game import ai
from game.board.blocks import Block, Edit, Terrain
from game.board.space import Direction, Spot
from game.draw import painter
from game.draw.camera import Camera
from game.draw.ink import place_of
from game.draw.scene import Figure
from game.engine.events import Attacked, Essence, Stepped, TerrainChanged, WentOut
from game.files.settings import Settings
from game.ui.battle.captions import Captions
from game.ui.effects import staging
from game.ui.effects.flights import Flight
from game.ui.effects.impacts import Impacts, Kind
from game.ui.effects.poses import posed
from game.ui.effects.sparks import STUFFS
from game.ui.sound.speaker import Speaker
from game.ui.sound.synth import RATE, mixed, recipes
from tests.boards import board
from tests.ui import tour

PAIR = ("a red 0,3 east", "b blue 4,3 west")
SOLDIER = Figure("a", (0, 0, 0), Direction.EAST, (255, 0, 0))


@pytest.fixture
def heard(monkeypatch):
    names = []
    monkeypatch.setattr(Speaker, "play", lambda _, name: names.append(name))
    return names


def test_a_shot_is_seen_and_heard_from_its_recoil_to_its_sparks(skirmish, heard):
    player = skirmish(*PAIR)
    animator = player.director.animator
    player.click_on("b")
    player.run_until_playing(Attacked)
    assert animator.figures["a"].gesture == "shoot"
    player.run_until(lambda: animator.impacts.shown)
    assert {"gunshot", "clang"} <= set(heard) and not animator.figures["a"].gesture


@pytest.mark.parametrize(("speed", "frames"), [(50, range(36, 99)), (100, range(18, 30)), (400, range(5, 9)), (0, [1])])
def test_the_speed_is_the_players(skirmish, speed, frames):
    player, count = skirmish(*PAIR, dice=(1,)), 0
    player.click_on("b")
    player.app.settings.speed = speed
    while player.director.animator.busy:
        player.screen.update(0.04)
        count += 1
    assert count in frames


def test_what_is_skipped_leaves_no_sparks_and_gives_no_order(skirmish, heard):
    player = skirmish(*PAIR)
    player.click_on("b")
    player.key(pygame.K_RETURN)
    assert not (player.director.animator.busy or player.director.animator.impacts.shown or "clang" in heard)
    assert len(player.battle.history.orders) == 1


def test_a_climber_goes_up_before_going_over_and_the_dead_topple():
    climb = Stepped("a", Spot(0, 0, 0), Spot(1, 0, 2))
    half, done = (posed(SOLDIER, climb, None, share) for share in (0.7, 1))
    assert (half.gesture, half.at[0] < 0.5, half.at[2] > 1.5) == ("climb", True, True)
    assert done == SOLDIER._replace(at=climb.end)
    falls = [posed(SOLDIER, WentOut("a", "shot"), None, share) for share in (0.5, 1)]
    assert [(each.gesture, each.out) for each in falls] == [("fall", False), ("", True)]


def test_a_broken_block_falls_in_pieces():
    impacts, broken = Impacts(), TerrainChanged(None, Edit(0, 0, Block(1, Terrain.VOID)))
    assert staging.begin(broken, None, board("X"), impacts) == "crumble"
    assert [(each.kind, each.at) for each in impacts.shown] == [("rubble", (0, 0, 2))]


@pytest.mark.parametrize("kind", get_args(Kind))
def test_each_impact_shows_in_each_stuff_and_then_is_gone(kind):
    for stuff in STUFFS.values():
        impacts, surface = Impacts(), pygame.Surface((300, 300), pygame.SRCALPHA)
        impacts.add(kind, (0, 0, 0), stuff)
        impacts.update(0.2)
        impacts.draw(surface, Camera(surface.get_rect()))
        impacts.update(1)
        assert surface.get_bounding_rect() and not impacts.shown


@pytest.mark.parametrize("name", ["courtyard", "first-blood", "spell-duel", "wayside"])
def test_a_battle_asks_only_for_sounds_that_there_are(menu, heard, name):
    tour.sit(menu, name)
    list(tour.turns(menu, 10))
    assert len(set(heard)) > 3 and set(heard) <= set(recipes())


def test_every_essence_and_flight_has_its_stuff_and_its_sound():
    essences = set(filter(None, get_args(Essence)))
    assert essences <= STUFFS.keys() and essences | set(get_args(Flight)) - {"bolt", "lob"} <= recipes().keys()


@pytest.mark.parametrize("name", recipes())
def test_a_sound_is_audible_and_short_and_neither_clips_nor_clicks(name):
    wave = mixed(recipes()[name]) / 32767
    assert 0.05 < np.abs(wave).max() < 0.95 and len(wave) < 2 * RATE
    assert abs(wave[0]) < 0.01 and abs(wave[-1]) < 0.01


def test_the_volume_counts_and_at_nought_nothing_plays():
    speaker = Speaker(settings := Settings(volume=50))
    speaker.play("finale")
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25
    pygame.mixer.stop()
    settings.volume = 0
    speaker.play("blast")
    assert not pygame.mixer.get_busy()


@pytest.mark.parametrize("driver", ["none at all", "alsa"])
def test_no_sound_device_is_no_error(monkeypatch, capfd, driver):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    monkeypatch.setenv("AUDIODEV", "no such device")
    speaker = Speaker(Settings())
    speaker.play("click")
    assert not (speaker.has_device or speaker.prepare() or capfd.readouterr().err)


@pytest.mark.parametrize(("name", "turns"), [("hierarch", 14), ("toll", 16), ("three-banners", 14), ("barrow", 10)])
def test_no_words_on_the_board_overprint_as_a_battle_plays(menu, monkeypatch, name, turns):
    """Names, tags and labels, against each other and against floating words, dice and odds."""
    frames, clear_of = [], painter.clear_of

    def noted(places, words):
        frames.append((places, list(map(place_of, kept := clear_of(places, words)))))
        return kept

    monkeypatch.setattr(painter, "clear_of", noted)
    tour.sit(menu, name)
    for _ in range(turns):
        menu.app.close_above(menu.screen)
        menu.director.give([ai.decide(menu.battle, "easy")])
        menu.run_until(lambda: menu.director.animator.captions.shown or menu.director.commander)
        menu.wait()
    assert any(places and words for places, words in frames)
    for places, words in frames:
        assert not [word for word in words if len(word.inflate(-2, -4).collidelistall([*words, *places])) > 1]


def test_words_that_float_from_neighbours_keep_apart_and_leave_their_own_names(skirmish):
    player = skirmish("a red 3,3 east", "b blue 4,2 west", "c blue 3,2 west")
    figures, app, camera = player.director.tableau.figures.values(), player.app, player.screen.lens.camera
    captions, drawn = Captions(), []
    for figure in figures:
        captions.add("a long while stunned", (255, 255, 255), figure)
    sheet = SimpleNamespace(scale=1, surface=SimpleNamespace(blit=lambda picture, place: drawn.append(place)))
    captions.draw(sheet, camera, app.painter, [])
    assert [len(place.collidelistall(drawn)) for place in drawn] == [1, 1, 1]
    assert drawn[0].bottom <= app.painter.head_of(camera, [*figures][-1])[1] - 20
