"""A battle fought second by second: the ribbon, and what pointing at an order shows."""

import pygame
import pytest

from game.board.space import Spot
from game.engine.showing.panels import percent
from game.ui.battle import captions
from game.ui.hud import screen
from tests.ui.player import EARLY, LATE

APART = ("a red 0,3 east knight", "b blue 6,3 west barbarian")
CLOSE = ("a red 3,3 east knight", "b blue 4,3 west barbarian")


@pytest.fixture
def ghost(monkeypatch):
    """Gives the order that one frame shows on the ribbon as being considered."""
    ghosts, turn_for = [], screen.turn_for
    monkeypatch.setattr(screen, "turn_for", lambda *given: ghosts.append(turn_for(*given)) or ghosts[-1])
    return lambda player: ghosts.append(None) or player.app.step(0) or ghosts[-1]


def test_a_blow_being_wound_up_spans_its_seconds_and_is_told_to_whom_it_lands_before(melee, written):
    player = melee(*CLOSE, dice=EARLY * 2)
    if player.director.commander.unit == "b":
        player.click_on("a")
    else:
        player.click_on("b")
    player.wait()

    (turn,) = (turn for turn in player.director.tableau.turns if turn.label)
    spots = player.buttons()
    bar, first, last = (
        spots[name].rect for name in (f"windup {turn.unit}", f"ribbon {turn.since}", f"ribbon {turn.second}")
    )
    assert (bar.left, bar.right) == pytest.approx((first.left, last.right))
    player.hover(player.pixel_of_button("End round"))
    assert f"Before it: {turn.unit}'s {turn.label} on {turn.target} ({turn.second})." in written(player)


def test_ten_wind_ups_all_have_room(melee):
    units = [f"{side}{y} {side} {x},{y} east knight" for y in range(5) for side, x in (("red", 0), ("blue", 12))]
    player = melee(*units, dice=LATE * 10)
    for _ in range(9):
        player.key(pygame.K_RETURN)
        player.wait()
    bars = [spot.rect for name, spot in player.buttons().items() if name.startswith("windup")]
    assert len(bars) == 9
    assert all(bar.h >= 14 and len(bar.collidelistall(bars)) == 1 for bar in bars)


def test_seconds_tick_on_one_by_one_with_the_blow_on_the_ribbon_and_need_no_click(melee):
    player = melee(*CLOSE, dice=(*EARLY, *LATE, *LATE))
    start, shown = player.director.tableau.clock.second, {}
    lands = player.director.commander.preview(player.director.commander.on_unit("b").order).lands
    player.click_on("b")

    def note():
        present = player.director.present
        shown.setdefault(present.clock.second, [turn.unit for turn in present.turns if turn.label])
        return player.director.is_idle

    player.run_until(note)
    assert shown == {second: ["a"] * (second <= lands) for second in range(start + 1, lands + 2)}


def test_units_that_walk_in_the_same_second_walk_together(melee):
    player = melee("a red 0,0 east knight", "c red 0,5 east knight", "b blue 12,3 west knight", dice=EARLY * 2 + LATE)
    player.click_on(Spot(10, 0, 0))
    player.wait()
    player.click_on(Spot(10, 5, 0))
    figures = player.director.animator
    player.run_until(lambda: all(figures.figures[unit].at[0] % 1 for unit in "ac"))


def test_an_enemy_shows_the_odds_the_way_there_and_when_the_blow_lands(melee, written, painted, ghost):
    player = melee(*APART, dice=(*EARLY, *LATE))
    commander = player.director.commander
    preview = commander.preview(commander.on_unit("b").order)
    assert not any(figure.targeted for figure in painted(player).figures)
    player.hover(player.pixel_of("b"))

    shown = written(player)
    assert all(words in shown for words in (preview.headline, *preview.lines))
    assert all(f"{percent(chance.probability)} {chance.label}" in shown for chance in preview.chances)
    assert painted(player).path[-1] == Spot(5, 3, 0)
    assert (ghost(player).second, ghost(player).target) == (preview.lands, "b")


@pytest.mark.parametrize(
    ("control", "words"),
    [("part Arms", "Arms"), ("target b", "to kill"), ("Parry", "to work"), ("End round", "Gives up the rest")],
)
def test_a_control_shows_what_it_would_do(melee, written, control, words):
    player = melee(*APART, dice=(*EARLY, *LATE))
    before = written(player).count(words)
    player.hover(player.pixel_of_button(control))
    assert written(player).count(words) > before


def test_reach_is_drawn_as_bands_and_a_tile_beyond_it_is_still_a_move(melee, written, painted, ghost):
    player = melee(
        "a red 0,0 east knight", "b blue 0,1 west knight", drawing=" ".join(["c" * 28] * 2), dice=EARLY + LATE
    )
    far, reach = Spot(27, 0, 0), player.director.commander.reach
    assert {mark.spot: mark.label for mark in painted(player).bands} == reach
    assert far not in reach
    assert "the second on which you would arrive" in written(player)

    player.screen.lens.look_at(far)
    player.hover(player.pixel_of(far))
    assert ghost(player).second >= 10
    assert "walks on next round" in written(player)
    player.click_on(far)
    assert player.battle.snapshot().orders_given == 1


@pytest.mark.parametrize(
    ("blow", "caption"), [(LATE, "miss"), ((*EARLY, *EARLY), "avoided"), ((*EARLY, *LATE, 3, 12, 12, 1), "no harm")]
)
def test_a_blow_that_does_nothing_says_why(melee, monkeypatch, blow, caption):
    floated, draw = [], captions.caption
    monkeypatch.setattr(captions, "caption", lambda words, *style: floated.append(words) or draw(words, *style))
    player = melee("a red 3,3 east goblin", "b blue 4,3 west knight", dice=(*EARLY, *LATE, *blow))
    player.click_on("b")
    player.run_until(lambda: player.director.is_idle)
    assert set(floated) == {caption}


@pytest.mark.parametrize(
    ("sheet", "x", "means"),
    [
        ("mage", 1, "Quarterstaff"),
        ("mage", 7, "Rime Wand"),
        ("mage", 11, "Flame Pebble"),
        ("mage", 20, "Flame Pebble"),
        ("barbarian", 11, "Great Axe"),
    ],
)
def test_a_bare_click_runs_no_caster_into_melee(melee, sheet, x, means):
    player = melee(f"a red 0,0 east {sheet}", f"b blue {x},0 west knight", drawing="c" * 21, dice=EARLY + LATE)
    assert player.director.commander.on_unit("b").action.name == means
