"""Dragon Dice in the window: dice, the count, threats and dragons."""

import pygame

from game.board.space import Spot
from game.engine.events import Harmed, Swept, WentOut
from game.engine.showing.panels import Gauge
from game.rules.dragon.components import Magic
from game.ui import theme
from game.ui.battle.commander import Commander

WIDE = " ".join(["c" * 16] * 12)
FIRST = (1, 4, 2)
"""Initiative for two units: 2 for a hound-folk that comes first, and 0 for most others."""


def rolled(player):
    return {unit: tray.event.faces() for unit, tray in player.director.animator.rolls.shown.items()}


def end_round(player, *dice):
    while len(player.director.tableau.turns) > 1:
        player.key(pygame.K_SPACE)
        player.wait()
    player.battle.enter_dice(dice)
    player.key(pygame.K_SPACE)


def test_both_dice_are_on_the_panel_and_each_face_says_what_it_does(dragon_dice, written):
    player = dragon_dice("a blue 3,3 east hound-folk", "b red 4,3 west wizard", dice=FIRST)
    faces = [name for name in player.buttons() if name.startswith("die ")]
    assert [sum(name.startswith(own) for name in faces) for own in ("die a", "die b Wizard")] == [6, 6]
    assert any("Dragonstaff" in name for name in faces)
    player.hover(player.pixel_of_button(next(name for name in faces if "Wizard" in name and name.endswith("6"))))
    assert player.app.canvas.hovered().tip.startswith("Cantrip 4. Magic")


def test_the_faces_that_would_count_are_lit_for_the_order_pointed_at(dragon_dice, monkeypatch):
    player, lit = dragon_dice("a blue 3,3 east hound-folk", "b red 4,3 west wight", dice=FIRST), {}
    monkeypatch.setattr("game.ui.hud.facts.draw_dice", lambda _, room, unit, on: lit.update({unit.id: on}) or room.y)
    player.hover(player.pixel_of("b"))
    assert lit == {"a": ("id", "melee", "maneuver"), "b": ("id", "save")}


def test_an_attack_shows_its_roll_then_the_save_and_only_then_the_loss(dragon_dice):
    player = dragon_dice("a blue 3,3 east hound-folk", "b red 4,3 west wight", dice=(*FIRST, 3, 2))

    def health():
        return next(p.value for p in player.director.present.units["b"].card.panels if isinstance(p, Gauge))

    player.click_on("b")
    assert rolled(player) == {"a": (("melee", 2),)}
    player.run_until(lambda: "b" in rolled(player))
    assert (rolled(player)["b"], health()) == ((("melee", 2),), 24)
    player.run_until_playing(Harmed)
    assert health() == 22


def test_everyones_initiative_is_shown_at_once_and_each_action_has_its_count(dragon_dice, written):
    units = [f"u{n} {'blue' if n < 5 else 'red'} {1 + n // 5 * 12},{1 + n % 5 * 2} east wolf-rider" for n in range(10)]
    player = dragon_dice(*units, drawing=WIDE, dice=(2,) * 10)
    end_round(player, *(1, 4) * 10)
    player.run_until(lambda: rolled(player))
    assert len(rolled(player)) == 10
    player.wait()
    places = [spot.rect for spot in player.app.canvas.hotspots if spot.name.startswith("turn ")]
    assert len(places) == 30
    assert all(place.w >= 18 and place.collidelistall(places) == [index] for index, place in enumerate(places))
    assert [name for name in player.buttons() if name.startswith("ribbon ")] == ["ribbon 5", "ribbon 4", "ribbon 3"]


def test_a_way_out_of_a_threat_zone_shows_who_would_strike_and_where(dragon_dice, painted, written):
    player = dragon_dice("a blue 3,3 east hound-folk", "b red 4,3 west wight", dice=FIRST)
    scene, within, beyond = painted(player), Spot(4, 2, 0), Spot(1, 3, 0)
    colours = {mark.spot: mark.colour for mark in scene.marks}
    assert (len(scene.threats), colours[within], colours[beyond]) == (8, theme.REACH, theme.RISK)
    player.hover(player.pixel_of(within))
    assert "Draws no free attack." in written(player)
    player.hover(player.pixel_of(beyond))
    assert "b strikes: " in written(player)
    assert [mark.spot for mark in painted(player).marks if mark.colour == theme.BLAST] == [Spot(3, 3, 0)]


def test_a_bare_click_shoots_skirmishes_or_charges_as_suits_the_unit(dragon_dice, painted):
    def clicked(sheet, at, *dice):
        player = dragon_dice(f"a blue 3,3 east {sheet}", f"b red {at} west wight", dice=(*dice, 2))
        player.hover(player.pixel_of("b"))
        path = painted(player).path
        player.click_on("b")
        return next(entry.event.how for entry in player.battle.log if entry.event.kind == "attack"), len(path)

    assert clicked("sharpshooter", "6,3", 5) == ("shoots b", 0)
    assert clicked("sharpshooter", "4,3", 5) == ("strikes b", 0)
    assert clicked("hound-folk", "6,3", 4) == ("charges b", 3)


def test_a_dragon_breathes_over_its_tiles_and_flies_off_leaving_no_body(dragon_dice, painted):
    player = dragon_dice("a blue 2,5 east troll", "d red 10,5 west drake", drawing=WIDE, dice=(1, 2))
    end_round(player, 3, 9)
    player.run_until_playing(Swept)
    assert player.director.present.actor is None
    player.wait()
    end_round(player, 11, 5, 5)
    player.run_until_playing(WentOut)
    assert 0 < player.director.animator.figures["d"].fade < 1
    player.wait()
    assert next(figure for figure in painted(player).figures if figure.id == "d").fade == 1
    assert player.scene.rows[-1].words.endswith("gone")


def test_a_unit_changes_side_and_shape_on_the_event_that_changes_it(dragon_dice):
    player = dragon_dice("a blue 3,3 east ravager", "b red 4,3 west evoker", "c red 9,3 west wight", dice=(1, 2, 2, 2))
    figures = player.director.animator.figures
    blue, red = figures["a"].colour, figures["b"].colour
    player.battle.enter_dice((4, 2, 2))
    player.click_on("b")
    player.run_until_playing(Harmed)
    assert player.director.animator.figures["b"].colour == red
    player.run_until(lambda: player.director.animator.figures["b"].colour == blue)
    assert player.director.animator.busy


def test_the_result_tells_the_experience_earned(dragon_dice):
    player = dragon_dice("a blue 3,3 east mammoth-rider", "b red 4,3 west evoker", dice=(5, 2, 3, 1, 2))
    player.click_on("b")
    player.wait()
    assert player.scene.rows[1].words.endswith("earned 1 XP")


def test_a_book_in_which_nothing_can_be_paid_for_stays_shut(dragon_dice):
    player = dragon_dice("a red 0,0 east evoker", "b blue 9,0 west footman", blue="easy")
    player.director.give([player.battle.read("a: magic")])
    player.wait()
    for points, is_open in ((9, True), (0, False)):
        player.battle.view().put("a", Magic(points))
        assert Commander(player.battle, {}).is_reading == is_open
