"""The Dark Order in the window: the strip of faces, areas, hiding and obstacles."""

import pygame

from game.engine.dice import Dice
from game.engine.events import NUMBERED, Harmed
from game.files.sources import open_source
from game.ui import theme
from tests.ui.test_hot_seat import ready

NUMBERS = " ".join(map(str, range(1, 21)))


def test_an_attack_shows_all_twenty_faces_before_and_the_one_rolled_after(dark_order, written):
    player = dark_order("a blue 3,3 east rogue", "b red 4,3 west zealot")
    player.hover(player.pixel_of("b"))
    words = written(player)
    assert NUMBERS in words
    assert all(word in words for word in ("blocked ", "hit ", "critical ", "miss", "Perception", "Magic"))
    player.battle.enter_dice([1])
    player.click_on("b")
    assert player.director.animator.rolls.shown["a"].event.faces() == ((NUMBERED, 1),)
    player.run_until_playing(Harmed)
    assert [note.words for note in player.director.animator.captions.shown] == ["blocked"]


def test_a_stat_check_has_its_strip_too(dark_order, written):
    player = dark_order("a blue 3,3 east rogue", "b red 12,3 west zealot")
    player.hover(player.pixel_of_button("Search"))
    assert f"{NUMBERS} " in written(player)
    assert "passes" in written(player)


def test_a_spell_for_a_square_is_aimed_by_clicking_whoever_stands_there(dark_order, painted):
    player = dark_order("a blue 2,3 east mage", "b red 6,3 west troll")
    while player.director.commander.unit != "a":
        player.key(pygame.K_SPACE)
        player.wait()
    player.press("Cinder Burst")
    player.hover(player.pixel_of("b"))
    assert sum(mark.colour == theme.BLAST for mark in painted(player).marks) == 9
    player.click_on("b")
    assert any("casts Cinder Burst on 6,3" in entry.event.text() for entry in player.battle.log)


def test_a_hidden_unit_is_dim_to_its_own_side_and_a_last_sighting_to_the_other(dark_order, painted):
    player = dark_order("a blue 1,3 east rogue", "b red 12,3 west zealot")
    player.battle.enter_dice([1])
    player.press("Vanish")
    ready(player)
    assert [(figure.hiding, figure.ghost) for figure in painted(player).figures if figure.id == "a"] == [(True, False)]
    player.key(pygame.K_SPACE)
    ready(player)
    assert [(figure.hiding, figure.ghost) for figure in painted(player).figures if figure.id == "a"] == [(False, True)]


def test_obstacles_are_named_on_the_board_but_not_the_traps_still_to_be_found(sit_down, painted):
    battle = open_source("undercroft", Dice(1)).battle
    labels = {zone.label for zone in painted(sit_down(battle)).zones}
    assert {each.name in labels for each in battle.view().setup.obstacles if not each.hidden} == {True}
    assert {each.name in labels for each in battle.view().setup.obstacles if each.hidden} == {False}
