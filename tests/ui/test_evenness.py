"""Asking the skirmish screen how even a match is."""

import multiprocessing
import time
from random import Random

import pygame
import pytest
from pygame import Event

from game.files.library import read_field
from game.play.match import SEATS
from game.play.skirmishing.skirmish import Skirmish
from game.rules import RULESETS
from game.sim import trial
from game.ui.skirmish.seats import SEAT_NOTES
from tests.skirmish.folders import write_map


@pytest.fixture
def player(menu, tmp_path, monkeypatch):
    monkeypatch.setattr(trial, "usable_cores", lambda: 2)
    menu.press("Skirmish")
    field = read_field(write_map(tmp_path / "pit.tmx", "cccccc " * 3))
    menu.scene.skirmish = Skirmish.stocked(RULESETS["dark-order"], field, Random(1), size=1)
    menu.app.step(0)
    screen = menu.scene
    yield menu
    screen.rest()


def run_out(player):
    while player.scene.trial.is_running:
        player.app.poll(1)
        time.sleep(0.01)


def test_a_verdict_comes_with_its_interval_and_count(player, written, monkeypatch):
    monkeypatch.setattr(trial, "GAMES", 2)
    player.key(pygame.K_h)
    assert "Too early to say 0 games so far" in written(player)
    run_out(player)
    words = written(player)
    assert "Too early to say 2 games," in words
    assert str(player.scene.trial.tally.side_rate("blue")) in words
    assert not multiprocessing.active_children()


def test_a_map_that_has_gone_is_told_of(player, written, tmp_path):
    (tmp_path / "pit.tmx").unlink()
    player.press("How even")
    run_out(player)
    assert "5 games failed" in written(player)


@pytest.mark.parametrize(
    ("stop", "keeps_result"),
    [
        (lambda player: player.press("How even"), True),
        (lambda player: player.press("next red seat"), False),
        (lambda player: player.press("goal hold"), False),
        (lambda player: player.press("Deploy"), False),
        (lambda player: player.key(pygame.K_ESCAPE), False),
        (lambda player: player.post(Event(pygame.QUIT)), False),
    ],
)
def test_the_games_stop_and_leave_no_process(player, stop, keeps_result):
    screen = player.scene
    player.press("How even")
    player.app.poll(1)
    assert len(multiprocessing.active_children()) == 1
    stop(player)
    player.app.poll(1)
    assert (multiprocessing.active_children(), bool(screen.trial)) == ([], keeps_result)


def test_every_level_can_be_picked_and_is_explained(player, written):
    seen = set()
    for _ in SEATS:
        player.press("next red seat")
        seen.add(seat := player.scene.skirmish.squads[1].seat)
        assert SEAT_NOTES[seat] in written(player)
    assert {"easy", "hard"} < seen
