"""The coach in the window, and what the window says while an AI thinks."""

import pygame
import pytest
from pygame import Event

from game import ai
from game.ai.coach import advise
from game.engine.tactics.sandbox import finished
from game.ui.scenes.handover import HandOverScene
from tests.secrecy.twins import stage

UNITS = "a blue 0,0 east", "b red 6,0 west", "c blue 0,3 east"


def ask(player):
    player.post(Event(pygame.KEYDOWN, key=pygame.K_SLASH, unicode="?"), Event(pygame.KEYUP, key=pygame.K_SLASH))
    return answer(player)


def answer(player):
    while player.screen.coach.is_thinking:
        player.screen.work(1)
    player.app.step(0)
    return player.screen.coach.plans


def test_a_key_shows_the_plans_after_some_frames_and_escape_puts_them_away(skirmish, written):
    player = skirmish(*UNITS)
    player.screen.coach.toggle()
    player.screen.update(0)
    assert player.screen.coach.is_thinking and player.screen.is_moving
    plans = answer(player)
    assert plans == finished(advise(player.battle, "a")) and len(plans) == 3
    assert all(plan.summary in written(player) and plan.reason in written(player) for plan in plans)
    player.key(pygame.K_ESCAPE)
    assert player.scene is player.screen and "plan 0" not in player.buttons()
    assert not player.battle.history.orders


def test_the_plan_pointed_at_or_picked_by_key_is_drawn(skirmish, painted):
    player = skirmish(*UNITS)
    player.press("Coach")
    plans = answer(player)
    for index, pick in (
        (1, lambda: player.hover(player.pixel_of_button("plan 1"))),
        (2, lambda: player.key(pygame.K_3)),
        (0, lambda: player.key(pygame.K_DOWN)),
    ):
        pick()
        scene, steps = painted(player), plans[index].steps
        assert plans[index].gist.end in [mark.spot for mark in scene.marks]
        assert set(scene.path) == {spot for step in steps if step.preview for spot in step.preview.path}
        assert {f.id for f in scene.figures if f.targeted} == {getattr(s.order, "target", "") for s in steps} & {"b"}


@pytest.mark.parametrize("unit", ["a", "c"])
def test_enter_carries_out_a_plan_for_the_unit_in_hand(skirmish, unit):
    player = skirmish("a blue 0,0 east", "b red 13,6 west", "c blue 0,3 east")
    ask(player)
    player.press(f"turn {unit}")
    plan = answer(player)[0]
    player.key(pygame.K_RETURN)
    player.run_until(lambda: not player.screen.coach.is_carrying_out)
    assert [given.line for given in player.battle.history.orders] == list(map(str, plan.orders))
    assert plan.orders[0].unit == unit


@pytest.mark.parametrize(
    ("stop", "left"), [(lambda player: player.key(pygame.K_ESCAPE), 1), (lambda player: player.press("Undo"), 0)]
)
def test_escape_or_an_undo_stops_a_plan_that_is_being_carried_out(dark_order, stop, left):
    player = dark_order("a blue 0,0 east troll", "b red 4,0 west troll", dice=(20, 1))
    assert len(ask(player)[0].orders) > 1
    player.press("plan 0 button")
    stop(player)
    player.wait()
    assert len(player.battle.history.orders) == left and not player.screen.coach.is_carrying_out


def test_the_plans_vanish_when_the_battle_moves_on_and_at_a_hand_over(skirmish):
    player = skirmish(*UNITS[:2], options=("fog",))
    player.app.step(1)
    player.key(pygame.K_RETURN)
    player.wait()
    assert ask(player)
    player.key(pygame.K_SPACE)
    assert "plan 0" not in player.buttons()
    player.run_until(lambda: isinstance(player.scene, HandOverScene))
    player.app.step(1)
    player.key(pygame.K_RETURN)
    player.app.close_above(player.screen)
    player.wait()
    assert not player.screen.coach.is_open


@pytest.fixture
def pondering(monkeypatch):
    """Every AI thinks until this list is emptied."""
    busy, think = [True], ai.think

    def slowly(*asked):
        while busy:
            yield
        return (yield from think(*asked))

    monkeypatch.setattr(ai, "think", slowly)
    return busy


def test_the_window_says_who_is_thinking_only_after_a_noticeable_wait(skirmish, written, pondering):
    player = skirmish(*UNITS[:2], red="hard")
    player.key(pygame.K_SPACE)
    player.run_until(lambda: player.director.is_idle)
    assert "Red (hard AI) moves" in written(player) and "thinking" not in written(player)
    player.app.step(1)
    assert "Red is thinking" in written(player)
    pondering.clear()
    player.wait()
    assert "thinking" not in written(player)


def test_a_picture_at_rest_is_not_drawn_again_until_it_changes(skirmish, pondering):
    player = skirmish(*UNITS[:2], red="hard")

    def is_drawn(seconds):
        canvas = player.app.canvas
        player.app.frame(seconds)
        return player.app.canvas is not canvas

    player.key(pygame.K_SPACE)
    player.run_until(lambda: player.screen.stillness)
    assert [is_drawn(seconds) for seconds in (0, 0, 1, 0, 0)] == [False, False, False, True, False]
    assert player.director.thinker == "Red"
    pygame.event.post(Event(pygame.MOUSEMOTION, pos=(300, 300)))
    assert is_drawn(0)


def test_it_does_not_say_whose_unseen_unit_is_being_thought_for(sit_down, written, pondering):
    pondering.clear()
    player = sit_down(stage("dark-order", "ann red 0,1", "cat blue 7,0"), blue="hard")
    pondering.append(True)
    player.key(pygame.K_SPACE)
    player.run_until(lambda: player.director.thinker)
    assert "The AI is thinking" in written(player) and "Blue" not in written(player)


def test_an_ai_thinks_while_the_last_move_is_being_played(skirmish):
    player = skirmish(*UNITS[:2], red="normal")
    player.director.give([player.battle.read(line) for line in ("a: move 2,0", "a: end")])
    player.screen.work(60)
    assert player.director.animator.busy and len(player.battle.history.orders) == 2
    assert player.director.match.think(0) == ai.decide(player.battle, "normal")
