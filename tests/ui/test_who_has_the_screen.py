"""Secrets that begin and end, people who drop out, and what each has seen when the battle is wound back or resumed."""

import shutil

import pygame
import pytest
from msgspec.structs import replace

from game import ai
from game.board.space import Spot
from game.engine.dice import Dice
from game.files.shipped import shipped_maps
from game.files.sitting import Sitting
from game.play.match import Match
from game.play.opening import open_named, scenario_named
from game.ui.replay import ReplayScene
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.handover import HandOverScene
from game.ui.scenes.menu import MenuScene
from tests.ui.conftest import open_window
from tests.ui.player import state_of
from tests.ui.test_hot_seat import APART, FOGGED, WALL, concede, end_turn, ready

CELLS = "cccXcccXccc cccXcccXccc cccXcccXccc"
THREE = "a red 1,1 east", "b blue 5,1 west", "c green 9,1 west"


def go_on(player):
    """Through the hand-over and any recap. Returns the recap's lines."""
    ready(player)
    if player.scene is player.screen:
        return []
    lines = [row.words for row in player.scene.rows]
    player.key(pygame.K_RETURN)
    player.wait()
    return lines


def order(player, line, *dice):
    player.battle.enter_dice(dice)
    assert player.director.type_order(line) is None
    player.wait()


def continued():
    player = open_window(MenuScene)
    player.press("Continue")
    player.wait()
    return player


@pytest.fixture
def hidden(dark_order):
    player = dark_order("a blue 1,3 east rogue", "b red 5,3 west zealot")
    player.battle.enter_dice([1])
    player.press("Vanish")
    player.wait()
    return player


def test_the_others_are_told_to_look_away_as_soon_as_a_unit_hides(hidden):
    assert hidden.scene.side == "blue"
    assert go_on(hidden) == []
    assert hidden.director.commander.unit == "a"


def test_one_who_looked_away_gets_a_recap_though_the_secret_is_out(hidden):
    go_on(hidden)
    end_turn(hidden)
    go_on(hidden)
    end_turn(hidden)
    go_on(hidden)
    order(hidden, "a: move 4,3")
    hidden.click_on("b")
    hidden.wait()
    assert not hidden.screen.match.has_secrets
    if hidden.scene is hidden.screen:
        end_turn(hidden)
    assert any(line.startswith("a ") for line in go_on(hidden))
    end_turn(hidden)
    assert hidden.director.commander.unit == "a"


def test_a_camera_that_was_shared_is_not_handed_on_once_there_is_a_secret_again(hidden):
    go_on(hidden)
    end_turn(hidden)
    go_on(hidden)
    reds = hidden.screen.lens
    assert reds not in hidden.screen._lenses.values()
    hidden.screen.restart(hidden.screen.match)
    assert hidden.screen.lens is not reds


def test_a_unit_that_hides_from_both_people_is_no_secret_between_them(dark_order):
    player = dark_order("a blue 1,3 east rogue", "b red 12,3 west zealot", "c green 12,6 west zealot")
    player.battle.enter_dice([1])
    player.press("Vanish")
    match = Match(player.battle, {"blue": "random", "red": "human", "green": "human"})
    assert (match.keeps_from_viewer, match.has_secrets) == (True, False)


def test_when_the_last_person_is_out_the_fog_lifts_on_the_ais_that_fight_on(skirmish):
    player = skirmish(*THREE, drawing=CELLS, options=("fog",), blue="random", green="random")
    player.key(pygame.K_ESCAPE)
    player.press("Concede")
    player.press("Concede")
    player.director.skip_to_rest()
    assert player.battle.decision
    assert set(player.director.tableau.units) == {"a", "b", "c"}
    player.key(pygame.K_ESCAPE)
    assert "Concede" not in player.buttons()


def test_a_person_who_concedes_hands_the_screen_on_and_the_last_needs_no_curtain(skirmish):
    player = skirmish(*THREE, drawing=CELLS, options=("fog",), green="random")
    quitter = player.scene.side
    go_on(player)
    concede(player)
    other = player.scene.side
    assert {quitter, other} == {"red", "blue"}
    assert "concedes" in " ".join(go_on(player))
    player = continued()
    assert player.scene is player.screen
    assert player.screen.match.viewer() == other


def test_a_battle_can_be_left_while_the_ai_opens_it_behind_the_curtain(skirmish):
    battle = skirmish(*THREE, drawing=CELLS, options=("fog",)).battle
    seats = dict.fromkeys(("red", "blue", "green"), "human") | {battle.decision.side: "random"}
    player = open_window(MenuScene)
    scene = BattleScene(player.app, Match(battle, seats))
    player.app.push(scene)
    assert not scene.match.is_attended
    player.key(pygame.K_ESCAPE)
    assert [choice.label for choice in player.scene.choices] == ["Resume", "Save", "Leave"]


def test_a_continued_battle_does_not_recap_a_persons_own_moves(skirmish):
    player = skirmish(*APART, drawing=WALL, options=("fog",))
    go_on(player)
    player.click_on(Spot(2 if player.director.commander.unit == "a" else 8, 0, 0))
    player.wait()
    assert go_on(continued()) == []


def test_what_happens_after_a_casual_undo_is_recapped_to_one_who_had_seen_further(skirmish):
    player = skirmish(*THREE, options=("fog",))
    match = player.screen.match
    match.sitting.casual = True
    for _ in range(3):
        go_on(player)
        end_turn(player)
    while match.undo_refusal() is None:
        match.undo()
    assert set(match.sitting.looked.values()) == {0}


def test_real_dice_outlast_an_undo_and_a_kill(skirmish):
    player = skirmish(*APART, blue="random")
    order(player, "a: move 2,0")
    order(player, "a: move 3,0")
    player.key(pygame.K_ESCAPE)
    player.press("Players")
    player.press("Real dice")
    player.press("Done")
    player.wait()
    player = continued()
    assert player.screen.match.has_real_dice
    player.screen.match.with_real_dice(False).undo()
    assert not player.screen.match.has_real_dice


def test_the_replay_of_a_battle_between_people_with_secrets_opens_on_the_curtain(skirmish):
    battle = skirmish(*APART, drawing=WALL, options=("fog",)).battle
    sitting = Sitting({"red": "human", "blue": "human"})
    player = open_window(lambda app: ReplayScene(app, battle, sitting, None))
    assert isinstance(player.scene, HandOverScene)
    player.app.step(1)
    player.press("Ready")
    assert player.scene.projector.viewer == battle.decision.side


@pytest.mark.parametrize(("name", "can_swap"), [("drake", False), ("two-dragons", True)])
def test_sides_are_not_swapped_with_a_dragon(name, can_swap):
    assert Match.begin(lambda: open_named(name, Dice(1)).battle, {}).can_swap == can_swap


@pytest.mark.parametrize(
    ("name", "kind"), [*((name, "dice") for name in FOGGED.values()), ("causeway", "reaction"), ("warlock", "reaction")]
)
def test_a_question_to_the_other_person_waits_behind_the_curtain_and_outlasts_a_kill(name, kind):
    scenario = scenario_named(name, 1)
    scenario = scenario._replace(units=tuple(replace(unit, asks_reactions=True) for unit in scenario.units))
    battle = scenario.begin(Dice(1, typed=kind == "dice"))
    while True:
        earlier, side = battle.mark(), battle.decision.side
        battle.submit(last := ai.decide(battle, "normal"))
        if battle.decision.kind == kind and battle.decision.side != side:
            break
    asked = battle.decision
    battle.go_to(earlier)
    match = Match(battle, {side.name: "human" for side in battle.view().sides if side.seated})
    match.sit_down(side)
    player = open_window(lambda app: BattleScene(app, match))
    player.app.close_above(player.screen)
    player.director.give([last])
    player.wait()
    assert player.scene.side == asked.side

    player = continued()
    assert state_of(player.battle) == state_of(battle)
    ready(player)
    if getattr(player.scene, "title", "").endswith("last looked"):
        player.key(pygame.K_RETURN)
    player.key(pygame.K_r if kind == "dice" else pygame.K_RETURN)
    assert [given.side for given in player.battle.history.orders[len(battle.history.orders) :]] == [asked.side]


def test_the_survey_of_an_enemy_that_has_just_gone_out_of_sight(skirmish):
    player = skirmish("a red 0,1 east", "b blue 2,1 west", drawing="cccXccc cccXccc ccccccc", options=("fog",))
    go_on(player)
    if player.director.commander.unit == "a":
        end_turn(player)
        go_on(player)
    player.battle.submit(player.battle.read("set a position 6,0"))
    player.key(pygame.K_F2)
    player.scene._choose("a")
    assert player.scene.steps() == {}


def test_taking_over_seats_a_person_at_a_side_that_is_still_in_the_battle(skirmish):
    battle = skirmish(*THREE).battle
    battle.submit(battle.read("concede red"))
    sitting = Sitting({"red": "human", "blue": "random", "green": "random"})
    player = open_window(lambda app: ReplayScene(app, battle, sitting, lambda match: None))
    player.key(pygame.K_END)
    player.key(pygame.K_t)
    assert player.scene.seats[battle.decision.side] == "human"


def test_swapped_sides_outlast_a_reload_of_the_map(menu, tmp_path):
    menu.scene.open_file(shutil.copytree(shipped_maps()[0].parent, tmp_path / "maps") / "courtyard.tmx")
    menu.app.close_above(menu.app.scenes[0])
    menu.scene.house.sitting.names["blue"] = "Ann"
    menu.key(pygame.K_RETURN)
    menu.wait()
    concede(menu)
    menu.press("Swap sides")
    menu.key(pygame.K_F5)
    match = menu.screen.match
    assert (match.people, match.sitting.names) == (["red"], {"red": "Ann"})


def test_nobody_takes_back_anothers_concession(skirmish):
    player = skirmish(*THREE, drawing=CELLS, options=("fog",))
    go_on(player)
    quitter = next(side for side in player.screen.match.people if side != player.battle.decision.side)
    order(player, f"concede {quitter}")
    assert player.screen.match.undo_refusal().reason == "undo-barred"
