"""What the screen says before the click."""

import pygame
import pytest

from game.board.space import Direction, Spot
from game.engine.showing.panels import percent
from game.engine.tactics.sandbox import finished
from game.ui import theme
from game.ui.hud.outlook import points
from game.ui.manual.reader import ReaderScene
from tests.foresight.stage import stage, until
from tests.ui import tour

FIRSTS = ("courtyard", "first-blood", "border-raid", "wayside")


@pytest.mark.parametrize("name", FIRSTS)
def test_a_tile_tells_of_each_blow_given_and_taken_there(menu, written, name):
    tour.sit(menu, name)
    for _ in tour.turns(menu, 12):
        if commander := menu.director.commander:
            view, unit = commander.view, commander.unit
            outlooks = {spot: finished(view.rules.outlook(view, unit, spot)) for spot in commander.reach}
            if found := next((each for each in outlooks.items() if each[1].strikes and each[1].threats), None):
                break
    menu.screen.cursor, outlook = found
    menu.app.step(0)
    menu.settle()
    shown = written(menu)
    assert f"You could hit {len(outlook.strikes)}" in shown and f"{len(outlook.threats)} could hit you" in shown
    assert all(f"{percent(b.chance)} · {points(b.harm)}" in shown for b in (*outlook.strikes, *outlook.threats))


def test_danger_counts_the_enemies_that_reach_each_tile(skirmish, painted):
    player = skirmish("a red 0,0 east", "b blue 20,0 west", "c blue 22,0 west", drawing=" ".join(["c" * 24] * 2))
    assert not painted(player).danger
    player.key(pygame.K_x)
    player.settle()
    danger = dict(painted(player).danger)
    assert [danger.get(Spot(x, 0, 0)) for x in (2, 10, 15)] == [None, 1, 2]


def test_pointing_at_a_facing_shows_its_fan_and_blind_sides(skirmish, painted):
    player = skirmish("a red 4,4 east", "b blue 0,0 west", drawing=" ".join(["c" * 9] * 9))
    for way in Direction:
        player.hover(player.pixel_of_button(f"face {way}"))
        colours, (dx, dy) = {mark.spot.cell: mark.colour for mark in painted(player).marks}, way.offset
        assert (colours[4 + 4 * dx, 4 + 4 * dy], colours[4 - 4 * dx, 4 - 4 * dy]) == (theme.FAN, theme.BLIND)


def test_the_diagram_gives_every_part_its_odds_and_its_loss(skirmish, written):
    player = skirmish("a red 0,3 east", "b blue 1,3 west")
    player.hover(player.pixel_of_button("part Left Ankle"))
    player.settle()
    assert "Either Ankle 19.9% 91.7% 0% 0% 1 MP" in written(player)
    assert "Neck 14.7% 0% 0% 0% its life" in written(player)


def test_a_blocked_line_marks_its_block(skirmish, painted, written):
    player = skirmish("a red 0,0 east", "b blue 4,0 west", drawing="ccXcc")
    player.hover(player.pixel_of("b"))
    assert painted(player).blocker.cell == (2, 0) and "The block at 2,0 stops a straight shot." in written(player)
    player.hover((5, 300))
    assert painted(player).blocker is None


def test_a_disabled_button_says_why(skirmish, written):
    player = skirmish("a red 0,3 east", "b blue 1,3 west")
    for button, why in (("Rifle", "range"), ("Undo", "take back"), ("floor_up", "No floor is cut away.")):
        player.hover(player.pixel_of_button(button))
        assert why in (reason := player.buttons()[button].tip.splitlines()[1]) and reason[:20] in written(player)


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_line_of_the_log_opens_to_its_dice_and_then_to_its_rule(skirmish, written, by_keys):
    player = skirmish("a red 0,3 east", "b blue 1,3 west", dice=(7,))
    player.press("part Left Ankle")
    player.wait()
    event = player.director.animator.log[-1].event
    assert event.why()[0] not in written(player)
    player.key(pygame.K_l, pygame.K_UP) if by_keys else player.press(f"log {len(player.director.animator.log) - 1}")
    assert all(reason in written(player) for reason in event.why())
    player.key(pygame.K_RETURN) if by_keys else player.press("log rule")
    assert isinstance(player.scene, ReaderScene) and player.scene.top > 0
    assert f"Close Esc {player.battle.rules.cite(event).heading}" in written(player).replace("Esc Close", "Close Esc")


def test_a_caster_is_among_a_tile_s_threats_and_the_overlay_says_that_it_reaches_everywhere(sit_down, written, painted):
    player = sit_down(until(stage("dragon-dice", "a scout 0,0", "b lich 39,0", on="c" * 40), "a"))
    player.wait()
    player.key(pygame.K_x, pygame.K_RIGHT)
    player.settle()
    shown = written(player)
    assert "Finger of Death, at any range" in shown and "Spells, anywhere: b" in shown and "Palsy" in shown
    assert Spot(1, 0, 0) not in dict(painted(player).danger)


def test_ground_that_only_a_breath_reaches_is_marked_apart(sit_down, written, painted):
    lane = " ".join(["c" * 40] * 2)
    player = sit_down(until(stage("dragon-dice", "a scout 22,0", "b wyrm 0,0", on=lane, options=["dragon_stays"]), "a"))
    player.key(pygame.K_x, pygame.K_LEFT)
    player.settle()
    nose, danger = player.battle.view().footprint("b")[-1].x, dict(painted(player).danger)
    assert [danger.get(Spot(nose + far, 0, 0)) for far in (6, 15, 16)] == [1, 0, None]
    assert "Violet rings: only a stray breath" in written(player) and "Breath, if it comes this way" in written(player)


def test_a_tile_tells_of_a_sprint_and_of_a_hindrance(sit_down, written):
    player = sit_down(until(stage("3d-rpg", "a duelist 0,0", "b wolf 36,0", on="c" * 40), "a"))
    player.wait()
    player.key(pygame.K_RIGHT)
    player.settle()
    assert ", after a sprint" in written(player) and "Trip after a sprint" in written(player)


def test_a_slow_answer_holds_up_no_frame_and_is_shown_when_it_comes(skirmish, written, monkeypatch):
    player = skirmish("a red 0,3 east", "b blue 6,3 west")
    monkeypatch.setattr("game.ui.battle.lookout._PATIENCE", 0)
    player.key(pygame.K_RIGHT)
    assert player.screen.is_moving and player.director.commander.lookout.is_awaited
    player.settle()
    assert "1 could hit you" in written(player) and not player.screen.is_moving


@pytest.mark.parametrize(
    ("others", "words"),
    [
        ((), "for about 317 With Grenade, 33.3% to harm"),
        (("c blue 7,3 west",), "'s Grenade, 33.3% to harm, for about 317"),
    ],
)
def test_the_tip_names_the_worst_threat(skirmish, written, others, words):
    player = skirmish("a red 0,3 east", "b blue 4,3 west", *others)
    player.hover(player.pixel_of("a"))
    player.settle()
    assert words in written(player)
