"""What clicks and keys do in a battle."""

import pygame
import pytest
from pygame import Event

from game.board.space import Spot
from game.play.record import state_json
from game.ui.scenes.dialog import Dialog

DUEL = ("a red 0,3 east", "b blue 7,3 west")


def unit(player, name):
    return state_json(player.battle, None)["units"][name]


def attacks(player):
    return [entry.event.text() for entry in player.battle.log if entry.event.kind == "attack"]


def test_a_move_and_an_attack_take_three_clicks(skirmish):
    player = skirmish(*DUEL, dice=(6,))
    player.click_on(Spot(2, 3, 0))
    player.wait()
    player.click_on("b")
    player.wait()
    player.press("End move")
    player.wait()

    assert player.clicks == 3
    assert attacks(player) == ["a fires Rifle at b's Neck: rolls 6 for 3 hits."]
    assert player.director.commander.unit == "b"


def test_clicking_an_enemy_repeats_the_last_weapon_and_aim(skirmish):
    player = skirmish("a red 0,3 east", "b blue 4,3 west", dice=(2, 5))
    player.press("Pistol")
    player.press("part Left Hand")
    for _ in range(2):
        player.wait()
        player.key(pygame.K_SPACE)
    player.wait()
    player.click_on("b")

    assert [text.partition(":")[0] for text in attacks(player)] == ["a fires Pistol at b's Left Hand"] * 2


def test_one_key_repeats_a_command(skirmish):
    player = skirmish("a red 0,3 east", "b blue 1,3 west", dice=(5, 5, 5))
    player.press("part Right Ankle")
    player.key(pygame.K_r, pygame.K_r)
    assert unit(player, "b")["parts"]["Right Ankle"] == {"flesh": 10, "armor": 0}

    player.key(pygame.K_r)
    assert len(attacks(player)) == 3
    assert "three Secondaries" in player.director.notice


def test_a_move_ends_facing_the_nearest_enemy_unless_the_player_chose(skirmish):
    player = skirmish("a red 5,3 east", "b blue 12,3 west", "c blue 5,0 west")
    player.press("End move")
    player.wait()
    assert unit(player, "a")["facing"] == "north"

    player.press("face east")
    player.press("End move")
    assert unit(player, "b")["facing"] == "east"


def test_reach_path_and_new_targets_show_before_a_move(skirmish, written, monkeypatch):
    player, scenes = skirmish(*DUEL), []
    monkeypatch.setattr(player.app.painter, "paint", lambda surface, camera, scene, *_: scenes.append(scene))
    player.hover(player.pixel_of(Spot(3, 3, 0)))

    assert "2.4 MP, 1.6 left" in written(player)
    assert {mark.spot: mark.label for mark in scenes[-1].marks}[Spot(5, 3, 0)] == "0"
    assert [spot.x for spot in scenes[-1].path] == [0, 1, 2, 3]
    assert [figure.id for figure in scenes[-1].figures if figure.targeted] == ["b"]
    assert unit(player, "a")["at"] == [0, 3, 0]


def test_the_body_diagram_gives_exact_odds_and_the_log_says_why(skirmish, written):
    player = skirmish("a red 0,3 east", "b blue 1,3 west", dice=(7,))
    player.hover(player.pixel_of_button("part Left Ankle"))
    shown = written(player)
    assert "91.7% to hit" in shown
    assert "Flesh left: 90" in shown

    player.press("part Left Ankle")
    player.wait()
    assert "rolls 7 for 1 hit" in written(player)
    player.press(f"log {len(player.director.animator.log) - 1}")
    assert "what passes the armour counts x2" in written(player)


def test_the_phase_mp_facing_and_seconds_always_show(menu, written):
    menu.press("blue normal")
    menu.press("Start")
    shown = written(menu)
    assert all(word in shown for word in ("Movement", "MP", "faces", *"0123456789"))


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (lambda player: player.click_on(Spot(9, 0, 0)), "costs 9.6 MP and a has 4"),
        (lambda player: player.click_on("b"), "out of every range"),
        (lambda player: player.press("Reload Rifle"), "already full"),
        (lambda player: player.key(pygame.K_r), "no command yet"),
    ],
)
def test_a_refused_click_says_why_and_changes_nothing(skirmish, written, act, reason):
    player = skirmish(*DUEL)
    before = player.battle.snapshot()
    act(player)
    assert reason in written(player)
    assert player.battle.snapshot() == before


def test_a_hidden_part_cannot_be_clicked(skirmish):
    player = skirmish("a red 0,0 east", "b blue 5,0 west", drawing="cccchc")
    player.press("part Left Knee")
    assert "low cover" in player.director.notice
    assert attacks(player) == []


def test_a_typed_order_is_refused_with_its_reason_and_can_be_mended(skirmish, written):
    player = skirmish(*DUEL)
    player.key(pygame.K_SLASH)
    player.type("/move 1,3 via 0,9")
    player.key(pygame.K_RETURN)
    assert "0,9 is off the map" in written(player)

    player.key(pygame.K_BACKSPACE)
    player.type("2")
    player.key(pygame.K_RETURN)
    assert (unit(player, "a")["at"], unit(player, "a")["mp"]) == ([1, 3, 0], 1.6)


def test_an_empty_weapon_that_was_put_away_is_equipped_and_reloaded_by_its_button(skirmish):
    player = skirmish("a red 0,3 east", "b blue 4,3 west", dice=(1, 1))
    for weapon in ("Pistol", "Rifle"):
        player.press(weapon)
        player.press("part Head")
        for _ in range(2):
            player.wait()
            player.key(pygame.K_SPACE)
        player.wait()
    for _ in range(2):
        player.press("Reload Pistol")
        player.wait()
    assert unit(player, "a")["ammo"]["Pistol"] == [12, 2]


@pytest.mark.parametrize("view_keys", [(), (pygame.K_v,)])
def test_the_tile_under_a_bridge_can_be_clicked_in_both_views(skirmish, view_keys):
    player = skirmish("a red 0,1 east", "b blue 7,1 west", drawing="cBcccccc cBcccccc cBcccccc")
    player.key(*view_keys)
    player.click(player.pixel_of(Spot(1, 1, 0)))
    assert unit(player, "a")["at"] == [1, 1, 0]


def test_clicking_a_friend_picks_it_in_team_turns(skirmish):
    player = skirmish(*DUEL, "c red 0,5 east")
    player.click_on("c")
    player.click_on(Spot(2, 5, 0))
    assert unit(player, "c")["at"] == [2, 5, 0]


def test_a_drag_pans_and_gives_no_order(skirmish):
    player = skirmish(*DUEL)
    camera, (x, y) = player.screen.lens.camera, player.pixel_of(Spot(2, 3, 0))
    left, top = camera.origin
    player.post(
        Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1),
        Event(pygame.MOUSEMOTION, pos=(x + 40, y + 10)),
        Event(pygame.MOUSEBUTTONUP, pos=(x + 40, y + 10), button=1),
    )
    assert camera.origin == (left + 40, top + 10)
    assert player.battle.snapshot().orders_given == 0

    tile = camera.tile
    player.post(Event(pygame.MOUSEWHEEL, y=1))
    assert camera.tile > tile


def test_a_key_that_skips_another_units_move_does_nothing_else(skirmish):
    player = skirmish(*DUEL, blue="normal")
    player.key(pygame.K_SPACE)
    player.app.step(0.5)
    for _ in range(200):
        if player.battle.decision.side == "blue":
            player.key(pygame.K_SPACE)
    player.wait()
    assert (player.battle.view().clock.round, player.director.commander.unit) == (2, "a")


def test_a_held_key_ends_only_one_move(skirmish):
    player = skirmish(*DUEL)
    player.post(*[Event(pygame.KEYDOWN, key=pygame.K_SPACE)] * 3)
    assert player.battle.snapshot().orders_given == 1


def test_a_unit_that_asks_is_asked_whether_to_turn(skirmish):
    player = skirmish("a red 0,3 east", "b blue 5,3 east", asks=True)
    player.click_on("b")
    player.wait()
    assert isinstance(player.scene, Dialog)
    player.key(pygame.K_ESCAPE)
    player.press("Resume")
    player.press("Stay")
    player.wait()
    assert (unit(player, "b")["facing"], player.director.commander.unit) == ("east", "a")


def test_fog_keeps_an_unseen_enemy_off_the_screen(skirmish, written):
    player = skirmish("a red 0,3 east", "lurker blue 12,3 west", options=("fog",), blue="random")
    assert "lurker" not in player.director.animator.figures
    assert "lurker" not in written(player)


def test_an_enemy_can_be_pointed_at_while_it_walks_out_of_the_fog(skirmish, written):
    player = skirmish("a red 0,3 east", "b blue 9,3 west", options=("fog",), blue="random")
    player.director.subject = "b"
    assert player.director.subject == "a"
    assert "BODY a" in written(player)


def test_clicking_your_own_unit_moves_nobody(skirmish):
    player = skirmish("a red 3,3 east", "b blue 12,3 west")
    x, y = player.app.painter.head_of(player.screen.lens.camera, player.director.tableau.figures["a"])
    player.click((x, y + player.screen.lens.camera.tile // 4))
    assert player.screen.pointed().unit == "a"
    assert player.battle.snapshot().orders_given == 0


def test_a_double_click_ends_only_one_move(skirmish):
    player = skirmish(*DUEL)
    button = player.pixel_of_button("End move")
    player.click(button)
    player.app.step(0.1)
    player.click(button)
    player.key(pygame.K_SPACE)
    player.wait()
    assert (player.battle.view().clock.round, player.director.commander.unit) == (1, "b")


def test_a_click_on_the_ground_that_skips_an_attack_is_no_move(skirmish):
    player = skirmish("a red 0,3 east", "b blue 5,3 west")
    ground = player.pixel_of(Spot(1, 5, 0))
    player.click_on("b")
    player.click(ground)
    assert player.director.is_idle
    assert unit(player, "a")["at"] == [0, 3, 0]


def test_a_grenade_is_never_thrown_unless_it_was_picked(skirmish):
    player = skirmish("a red 0,0 east", "b blue 3,0 west", drawing="cc#ccc", dice=(1,))
    player.click_on("b")
    player.press("part Neck")
    assert attacks(player) == []
    assert "to use Grenade on b, pick it first" in player.director.notice

    player.press("Grenade")
    player.click_on("b")
    assert len(attacks(player)) == 1


def test_a_map_too_large_to_read_opens_close_on_the_unit_to_move(skirmish):
    player = skirmish("a red 2,2 east", "b blue 38,38 west", drawing=" ".join(["c" * 40] * 40))
    camera = player.screen.lens.camera
    assert camera.tile >= 40
    assert camera.viewport.collidepoint(camera.to_screen(Spot(2, 2, 0)))


def test_a_grenade_never_becomes_what_a_bare_click_throws(skirmish):
    player = skirmish("a red 0,3 east", "b blue 4,3 west", dice=(1, 1))
    player.press("Grenade")
    player.click_on("b")
    player.wait()
    commander = player.director.commander
    assert (commander.on_unit("b").action.name, commander.repeat().action.name) == ("Rifle", "Grenade")


def test_a_grenade_leaves_the_habit_of_the_weapon_before_it(skirmish):
    commander = skirmish("a red 0,3 east", "b blue 4,3 west").director.commander
    for action in (next(each for each in commander.actions if each.name == name) for name in ("Pistol", "Grenade")):
        commander.remember(commander.on_button(action, "b"))
    assert (commander.on_unit("b").action.name, commander.repeat().action.name) == ("Pistol", "Grenade")
