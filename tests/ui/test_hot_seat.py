"""People at one machine: hand-overs, recaps, names, conceding, rematches, and coming back."""

from pathlib import Path

import pygame
import pytest

from game import ai
from game.board.space import Spot
from game.engine.dice import Dice
from game.files.sitting import Sitting
from game.play.match import Match
from game.play.opening import open_named
from game.play.recap import recap
from game.rules import RULESETS
from game.ui.replay import RecapScene
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.die import DieScene
from game.ui.scenes.handover import HandOverScene
from game.ui.scenes.menu import MenuScene
from tests.ui.conftest import open_window
from tests.ui.player import state_of

WALL = "cccccXccccc cccccXccccc cccccXccccc ccccccccccc"
APART = "a red 1,0 east", "b blue 9,0 west"
FOGGED = {"pvp-rp": "causeway", "3d-rpg": "warlock", "dragon-dice": "barrow", "dark-order": "night-hunt"}


def frame(player):
    player.app.step(0)
    return pygame.image.tobytes(pygame.display.get_surface(), "RGB")


def ready(player):
    player.wait()
    assert isinstance(player.scene, HandOverScene)
    player.app.step(1)
    player.key(pygame.K_RETURN)
    player.wait()


def end_turn(player):
    player.key(pygame.K_SPACE)
    player.wait()


@pytest.fixture
def fogged(skirmish):
    return skirmish(*APART, drawing=WALL, options=("fog",))


def test_without_secrets_there_is_no_hand_over(skirmish):
    player = skirmish(*APART, drawing=WALL)
    first = player.director.commander.unit
    end_turn(player)
    assert player.scene is player.screen
    assert {first, player.director.commander.unit} == {"a", "b"}


def test_one_person_in_fog_is_never_asked_to_look_away(skirmish):
    player = skirmish(*APART, drawing=WALL, options=("fog",), blue="random")
    end_turn(player)
    assert player.scene is player.screen
    assert player.director.commander.unit == "a"


def test_with_fog_the_screen_changes_hands_whenever_the_deciding_person_does(fogged):
    sides = []
    for _ in range(4):
        sides.append(fogged.scene.side)
        ready(fogged)
        assert list(fogged.director.tableau.units) == [fogged.director.commander.unit]
        end_turn(fogged)
    assert sides in (["red", "blue"] * 2, ["blue", "red"] * 2)


def test_the_hand_over_is_the_same_picture_whatever_lies_behind_it(skirmish):
    frames = []
    for units in (APART, ("a red 3,3 north", "b blue 7,1 south")):
        player = skirmish(*units, drawing=WALL, options=("fog",))
        ready(player)
        end_turn(player)
        frames.append(frame(player))
    assert frames[0] == frames[1]


def test_a_double_press_does_not_lift_the_hand_over(fogged):
    fogged.key(pygame.K_RETURN, pygame.K_SPACE, pygame.K_F2, pygame.K_l, pygame.K_F3)
    assert isinstance(fogged.scene, HandOverScene)


def test_the_menu_between_people_offers_nothing_that_shows_the_board(fogged):
    fogged.key(pygame.K_ESCAPE)
    assert [choice.label for choice in fogged.scene.choices] == ["Resume", "Save", "Leave"]


def test_each_person_keeps_a_camera_of_their_own(fogged):
    ready(fogged)
    first = fogged.screen.lens
    fogged.key(pygame.K_v)
    end_turn(fogged)
    ready(fogged)
    assert not fogged.screen.lens.camera.top_down
    end_turn(fogged)
    ready(fogged)
    assert fogged.screen.lens is first


def test_the_recap_tells_what_a_side_saw_and_can_be_watched(skirmish):
    player = skirmish("a red 3,3 east", "b blue 7,3 west", drawing=WALL, options=("fog",))
    ready(player)
    mover = player.director.commander.unit
    player.click_on(Spot(4 if mover == "a" else 6, 3, 0))
    player.wait()
    end_turn(player)
    ready(player)
    assert player.scene.title.endswith("last looked")
    assert any(row.words.startswith(mover) for row in player.scene.rows)
    player.press("Watch it")
    assert isinstance(player.scene, RecapScene)
    player.run_until(lambda: player.scene is player.screen)
    assert player.director.commander.unit != mover


def test_the_recap_tells_of_an_enemy_that_was_only_glimpsed(skirmish):
    drawing = "cccXccc ccccccc cccXccc cccXccc"
    battle = skirmish("b blue 4,0 south", "a red 0,1 east", drawing=drawing, options=("fog",)).battle
    if battle.decision.side == "red":
        battle.submit(battle.read("a: end"))
    since = len(battle.history.orders)
    battle.submit(battle.read("b: move 4,3"))
    assert recap(battle, "red", since) == ["b was seen moving, last at 4,1,0."]


def test_a_side_that_saw_nothing_gets_no_recap(fogged):
    ready(fogged)
    fogged.click_on(Spot(2 if fogged.director.commander.unit == "a" else 8, 0, 0))
    fogged.wait()
    end_turn(fogged)
    ready(fogged)
    assert fogged.scene is fogged.screen


def test_names_are_typed_in_and_shown_at_the_hand_over(fogged, written):
    ready(fogged)
    fogged.key(pygame.K_ESCAPE)
    fogged.press("Players")
    fogged.type("Ann")
    fogged.key(pygame.K_TAB)
    fogged.type("  Bo  b ")
    fogged.key(pygame.K_RETURN)
    assert fogged.screen.match.sitting.names == {"red": "Ann", "blue": "Bo b"}
    end_turn(fogged)
    assert fogged.screen.match.name_of(fogged.scene.side) in written(fogged)


def concede(player):
    player.key(pygame.K_ESCAPE)
    player.press("Concede")
    player.press("Concede")
    player.run_until(lambda: player.scene is not player.screen or player.director.commander)


def test_conceding_ends_the_battle_and_the_result_offers_swapped_sides(skirmish):
    player = skirmish(*APART, blue="random")
    player.screen.match.sitting.names["red"] = "Ann"
    concede(player)
    assert player.scene.title == "Blue wins"
    player.press("Swap sides")
    match = player.screen.match
    assert (match.seats, match.sitting.names) == ({"red": "random", "blue": "human"}, {"blue": "Ann"})
    assert match.battle.decision


def test_the_fog_lifts_at_the_end_and_so_the_end_cannot_be_undone(skirmish):
    player = skirmish(*APART, drawing=WALL, options=("fog",), blue="random")
    concede(player)
    assert {row.lead for row in player.scene.rows} >= {"a", "b"}
    assert player.screen.match.undo_refusal().reason == "undo-barred"


def test_a_rematch_keeps_the_seats_and_rolls_new_dice(skirmish):
    player = skirmish(*APART)
    seed = player.battle.history.origin.dice.seed
    concede(player)
    player.press("Rematch")
    assert player.screen.match.people == ["red", "blue"]
    assert (player.battle.history.orders, player.battle.view().outcome) == ([], None)
    assert player.battle.history.origin.dice.seed != seed


def test_the_others_fight_on_when_one_of_three_concedes(skirmish):
    player = skirmish(*APART, "c green 5,6 north")
    quitter = player.battle.decision.side
    concede(player)
    assert player.battle.decision.side != quitter
    assert player.director.commander


def test_real_dice_are_asked_for_and_an_impossible_one_is_refused(dark_order):
    player = dark_order("a blue 1,3 east paladin", "b red 2,3 west zealot")
    player.key(pygame.K_ESCAPE)
    player.press("Players")
    player.press("Real dice")
    player.key(pygame.K_RETURN)
    player.wait()
    player.click_on(player.director.commander.targets()[0])
    player.wait()
    assert isinstance(player.scene, DieScene)
    player.type("21")
    player.key(pygame.K_RETURN)
    assert "1 to 20" in player.scene.refusal
    player.type("20")
    player.key(pygame.K_RETURN)
    assert player.battle.history.orders[-1].line == "roll 20"


def play_on(player, orders):
    """Both people give the easiest AI's orders, through every hand-over. Returns those who were given the screen."""
    sat, goal = [], len(player.battle.history.orders) + orders
    while len(player.battle.history.orders) < goal:
        if isinstance(player.scene, HandOverScene):
            sat.append(player.scene.side)
            assert player.scene.side == player.battle.decision.side
            ready(player)
        elif player.scene is not player.screen and player.scene.title.endswith("last looked"):
            player.key(pygame.K_RETURN)
        else:
            assert player.screen.match.viewer() == player.battle.decision.side
            player.app.close_above(player.screen)
            player.director.give([ai.decide(player.battle, "random")])
            player.run_until(lambda: player.director.skip_to_rest() or True)
            player.wait()
    return sat


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_fogged_battle_is_quit_halfway_and_continued(ruleset):
    battle = open_named(FOGGED[ruleset], Dice(3)).battle
    sides = [side.name for side in battle.view().sides if side.seated]
    match = Match(battle, dict.fromkeys(sides, "human"), sitting=Sitting(names={sides[0]: "Ann"}))
    player = open_window(lambda app: BattleScene(app, match))
    player.wait()
    assert play_on(player, 10)
    player.app.step(0)

    player = open_window(MenuScene)
    player.press("Continue")
    player.wait()
    assert isinstance(player.scene, HandOverScene)
    assert state_of(player.battle) == state_of(battle)
    assert player.screen.match.sitting.names == {sides[0]: "Ann"}
    assert play_on(player, 2)


def test_a_report_from_the_window_tells_no_more_than_the_screen(skirmish):
    player = skirmish("a red 1,0 east", "lurker blue 9,0 west", drawing=WALL, options=("fog",), blue="random")
    player.key(pygame.K_ESCAPE)
    player.press("Report")
    assert [name for name in player.buttons() if name.startswith("side ")] == ["side red"]
    player.key(pygame.K_RIGHT, pygame.K_RETURN)
    text = Path(player.scene.rows[-1].words).read_text("utf-8")
    assert "[b]" in text
    assert "lurker" not in text

    player.press("Copy the text")
    assert "[b]" in pygame.scrap.get_text()
    concede(player)
    player.press("Report")
    player.press("Write")
    assert "lurker" in Path(player.scene.rows[-1].words).read_text("utf-8")


@pytest.mark.parametrize("line", ["concede blue", "set b facing north", "set b: facing north", "concede blue #:"])
def test_the_order_line_takes_orders_for_units_only(skirmish, line):
    player = skirmish(*APART, blue="random")
    before = player.battle.snapshot()
    player.key(pygame.K_SLASH)
    player.type(line)
    player.key(pygame.K_RETURN)
    assert player.scene.refusal
    assert player.battle.snapshot() == before


def test_the_next_player_is_not_shown_where_the_last_was_pointing(fogged):
    ready(fogged)
    fogged.hover(fogged.pixel_of(spot := next(iter(fogged.director.commander.reach))))
    assert fogged.screen.pointed().spot == spot
    end_turn(fogged)
    ready(fogged)
    assert fogged.screen.pointed().spot is None
