"""Casting in Dragon Dice: the book, each kind of target, and a Cantrip in another's action."""

import pygame
import pytest
from msgspec.structs import replace

from game.board.space import Spot
from game.engine.events import Teleported
from game.rules.dragon.components import Magic, Status, Statuses
from game.rules.dragon.model import Boon, Flag
from game.rules.dragon.steps.death import fall
from game.ui import theme

WIDE = " ".join(["c" * 16] * 12)


@pytest.fixture
def casting(dragon_dice):
    """Opens the book of a caster that has so many points."""

    def open_book(sheet, points, prepare=lambda state: None):
        units = (f"a blue 2,5 east {sheet}", "f blue 2,8 east footman", "b red 9,5 west wight")
        player = dragon_dice(*units, drawing=WIDE, dice=(1, 2, 2, 2, 2))
        player.battle.view().put("a", Magic(points))
        prepare(player.battle.view())
        player.battle.enter_dice([5 if sheet != "evoker" else 2])  # a face with no magic on it
        player.press("Magic")
        player.wait()
        return player

    return open_book


def test_each_spell_shows_its_cost_effect_and_hindrance_and_ending_shows_what_is_kept(casting, written):
    player = casting("wizard", 5)
    words = written(player)
    assert "Teleports a unit of the caster's army" in words
    assert "Needs 2 more" in words
    assert "No dead to touch" in words
    player.press("Summon Red Dragon")
    assert player.director.notice == "Summon Red Dragon: needs 2 more"
    player.press("Stop, and keep 4 of 5")
    assert player.battle.view().get("a", Magic).points == 4


def test_the_spells_of_every_colour_fit_the_window_and_are_reached_by_keys(casting):
    def attune(state):
        state.put("a", Statuses((Status("Attune", replace(Boon(), flags=(Flag.ANY_COLOUR,)), 0, "a", 9),)))

    player = casting("wizard", 9, attune)
    names = [action.name for action in player.director.commander.actions]
    assert len(names) >= 30
    assert all(player.app.canvas.area.contains(player.buttons()[name].rect) for name in names)
    player.key(pygame.K_TAB)
    assert "book" not in player.buttons()
    player.key(pygame.K_TAB, *[pygame.K_DOWN] * names.index("Lightning Strike"), pygame.K_RETURN, pygame.K_RETURN)
    assert any("casts Lightning Strike on b" in entry.event.text() for entry in player.battle.log)


def test_a_click_on_an_enemy_casts_nothing_until_a_spell_is_picked(casting):
    player = casting("wizard", 5)
    player.press("Fold")
    player.click_on("b")
    assert player.battle.view().get("a", Magic).points == 5


def test_a_dragon_is_summoned_on_the_footprint_shown_and_gets_a_side_of_its_own(casting, painted, written):
    player = casting("wizard", 7)
    player.press("Summon Red Dragon")
    player.hover(player.pixel_of("b"))
    footprint = {mark.spot for mark in painted(player).marks if mark.colour == theme.BLAST}
    assert "It knocks down b." in written(player)
    player.click_on("b")
    player.wait()
    figures = player.director.tableau.figures
    assert footprint == set(player.battle.view().footprint("a-1"))
    assert figures["b"].prone
    assert figures["a-1"].colour not in (figures["a"].colour, figures["b"].colour)


def test_the_dead_are_picked_from_a_list(casting, written):
    player = casting("lich", 4, lambda state: fall(state, "f", "a test", is_gone=False))
    player.press("Reanimate Dead")
    assert "(dead), for 2" in written(player)
    player.press("entry 0")
    player.wait()
    assert not player.director.tableau.figures["f"].out


def test_path_asks_where_and_the_unit_does_not_walk_there(casting, written):
    player = casting("wizard", 4)
    player.press("Path")
    player.click_on("f")
    player.wait()
    assert "Path: click the square that f is to be teleported to." in written(player)
    start, end, places = Spot(2, 8, 0), Spot(12, 9, 0), set()
    player.click_on(end)
    player.run_until_playing(Teleported)
    player.run_until(lambda: places.add(player.director.animator.figures["f"].at) or player.director.is_idle)
    assert places == {start, end}


def test_a_cantrip_says_whose_action_it_interrupts(dragon_dice, written):
    player = dragon_dice("a blue 3,3 east hound-folk", "b red 4,3 west lich", dice=(1, 4, 2, 3, 6))
    player.click_on("b")
    player.wait()
    assert "b rolled a Cantrip, which interrupts a's action." in written(player)
    player.press("Stop, and lose 4")
    player.wait()
    assert "book" not in player.buttons()


def test_a_spell_is_divided_by_a_choice_made_after_the_roll(casting, written):
    player = casting("evoker", 4)
    player.press("Wind Walk")
    player.hover(player.pixel_of("f"))
    assert "All of it goes on f." in written(player)
    player.press("Reactions")
    player.press(next(b for b in player.buttons() if b.startswith("Choices")))
    player.key(pygame.K_ESCAPE)
    player.wait()
    player.press("Wind Walk")
    player.click_on("f")
    for unit in "FAFA":
        player.wait()
        player.press(unit)
    player.wait()
    assert [[each.add for each in player.battle.view().get(unit, Statuses).held] for unit in "af"] == [[2], [2]]
