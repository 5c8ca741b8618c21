"""The window shows twin battles with the same frames, pixel for pixel, and the same camera."""

import zlib

import pygame

from game.files.sitting import Sitting
from game.play.match import HUMAN, Match
from game.ui.replay import ReplayScene
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.handover import HandOverScene
from tests.secrecy.twins import RED, every_ruleset, quiet, red_turns, script, stage, stormy
from tests.ui.conftest import _own_home, open_window  # noqa: F401

ROUNDS = 1
STEP = 0.3
"""Seconds between frames."""


class Scripted(Match):
    def think(self, seconds):
        return None if self.awaits_person or self.battle.decision is None else script(self.battle)


def seat(battle, *people):
    match = Scripted(battle, {side.name: HUMAN if side.name in people else "normal" for side in battle.view().sides})
    return open_window(lambda app: BattleScene(app, match))


def frame(player, seconds=0):
    player.app.step(seconds)
    camera = next(scene.lens.camera for scene in player.app.scenes)
    return zlib.crc32(pygame.display.get_surface().get_buffer()), camera.to_screen((0, 0, 0)), camera.tile


def against_the_ai(battle):
    """Every frame, with red ending each turn."""
    player, frames = seat(battle, RED), []
    director = player.director
    while not (director.commander and battle.view().clock.round > ROUNDS):
        frames.append(frame(player, STEP))
        if director.commander and battle.view().clock.round <= ROUNDS:
            player.key(pygame.K_SPACE)
    return frames


@every_ruleset
def test_against_an_ai_that_takes_no_time_to_think(ruleset, monkeypatch):
    monkeypatch.setattr("game.ui.battle.director._THINKING_UNSEEN", 60)
    frames = against_the_ai(quiet(ruleset))
    assert against_the_ai(stormy(ruleset)) == frames
    assert len(frames) > 2 * ROUNDS


def test_frames_differ_when_something_in_sight_does():
    facing = [stage("pvp-rp", "ann red 0,1", f"bob blue 3,1 {way}", turn_order="teams") for way in ("west", "north")]
    west, north, again = (frame(seat(battle, RED)) for battle in (*facing, facing[0]))
    assert west == again != north


def at_one_screen(battle):
    """Red's recaps and turns, and each different picture that asks for the screen to be passed."""
    player, frames, hand_overs = seat(battle, RED, "blue"), [], set()
    match = player.director.match
    while battle.view().clock.round <= ROUNDS + 1:
        if isinstance(player.scene, HandOverScene):
            hand_overs.add((player.scene.side, frame(player, 1)[0]))
            player.key(pygame.K_RETURN)
        elif match.viewer() == RED and player.scene is not player.screen:
            frames.append(frame(player))
            player.key(pygame.K_ESCAPE)
        elif match.viewer() == RED and player.director.commander:
            frames.append(frame(player, 5))
            player.key(pygame.K_SPACE)
        elif match.awaits_person and match.viewer() == battle.decision.side != RED and player.director.is_idle:
            player.app.close_above(player.screen)
            player.director.give([script(battle)])
        else:
            player.app.close_above(player.screen)
            player.screen.update(5)
    return frames, hand_overs


@every_ruleset
def test_between_people(ruleset):
    turn_order = {"turn_order": "teams"} if ruleset == "pvp-rp" else {}
    frames, hand_overs = at_one_screen(quiet(ruleset, **turn_order))
    assert at_one_screen(stormy(ruleset, **turn_order)) == (frames, hand_overs)
    assert len(set(frames)) > 2 and len(hand_overs) == 2


def replayed(battle):
    next(turn for turn in red_turns(battle, ROUNDS + 1) if turn.view().clock.round > ROUNDS)
    player = open_window(lambda app: ReplayScene(app, battle, Sitting(), None, RED))
    projector = player.scene.projector
    projector.reel.read(float("inf"))
    frames = [frame(player)]
    while not projector.is_at_end:
        frames.append(frame(player, STEP))
    return frames


@every_ruleset
def test_a_sides_replay_even_takes_as_long(ruleset):
    frames = replayed(quiet(ruleset))
    assert replayed(stormy(ruleset)) == frames
    assert len(set(frames)) > 2 * ROUNDS
