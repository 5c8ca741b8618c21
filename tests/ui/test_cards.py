"""The panel of a unit with cards and figures, its lists, its settings and its questions."""

import pygame
import pytest

from game.engine.showing.panels import Figures, Gauge, Hand, PlayingCard
from game.files.shipped import UNITS
from game.rules.threed.orders import Wait
from game.ui.canvas import Canvas
from game.ui.hud.hand import draw_hand
from tests.ui.player import EARLY, LATE

CLOSE = ("a red 3,3 east knight", "b blue 4,3 west barbarian")
A_FIRST = (*EARLY, *LATE)
WOUND = (*EARLY, *LATE, 3, 9, 9, 1)
"""Attack made, Defense failed, the Body, and no Random Damage."""


def panels(player, unit, kind):
    return [panel for panel in player.director.tableau.units[unit].card.panels if isinstance(panel, kind)]


def given(player, monkeypatch):
    orders, submit = [], player.battle.submit
    monkeypatch.setattr(player.battle, "submit", lambda order: orders.append(order) or submit(order))
    return orders


@pytest.mark.parametrize("unit", ["a", "b"])
def test_the_actor_and_its_target_show_their_aptitudes_figures_and_cards(melee, written, unit):
    player = melee(*CLOSE, dice=A_FIRST)
    assert all(f"{gauge.text} {gauge.label}" in written(player) for gauge in panels(player, unit, Gauge)[:4])
    assert "Armour + points" in written(player)

    name, _, why = panels(player, unit, Figures)[0].entries[0]
    player.hover(player.pixel_of_button(f"figure {unit} {name}"))
    assert why in written(player)

    card = panels(player, unit, Hand)[0].cards[-1]
    player.hover(player.pixel_of_button(f"card {unit} {card.name}"))
    assert all(words in written(player) for words in (card.name, card.text, *card.figures))


def test_twenty_cards_each_have_room_for_their_emblem():
    canvas, room = Canvas(pygame.Surface((1280, 720)), None), pygame.FRect(900, 20, 276, 50)
    draw_hand(canvas, room, "a", Hand(tuple(PlayingCard(str(n), "Item", "ring") for n in range(20))))
    assert len(canvas.hotspots) == 20
    assert all(min(spot.rect.size) >= 20 and room.inflate(2, 2).contains(spot.rect) for spot in canvas.hotspots)


def test_facing_is_never_mentioned(melee, written):
    player = melee(*CLOSE, dice=A_FIRST)
    player.hover(player.pixel_of("a"))
    player.key(pygame.K_h)
    shown = written(player)
    assert "End round." in shown
    assert not any(words in shown for words in ("faces", "facing", "MP", "Aim at"))


def test_without_called_shots_any_part_is_a_plain_attack(melee, monkeypatch):
    player = melee(*CLOSE, dice=A_FIRST)
    orders = given(player, monkeypatch)
    player.key(pygame.K_e)
    player.press("part Head")
    assert list(map(str, orders)) == ["a: attack b"]


@pytest.mark.parametrize(
    ("keys", "button", "aim"),
    [
        ((), None, ""),
        ((pygame.K_e,), None, "Head"),
        ((pygame.K_q,), None, "Legs"),
        ((pygame.K_e, pygame.K_q), None, ""),
        ((), "part Arms", "Arms"),
        ((pygame.K_e,), "part ", ""),
    ],
)
def test_a_part_is_called_only_when_the_player_calls_it(melee, monkeypatch, keys, button, aim):
    player = melee(*CLOSE, dice=A_FIRST + LATE, options=("called_shots",))
    orders = given(player, monkeypatch)
    player.key(*keys)
    player.press(button) if button else player.click_on("b")
    assert [order.aim for order in orders] == [aim]

    player.key(pygame.K_i)
    player.wait()
    assert player.director.commander.on_unit("b").order.aim == ""


@pytest.mark.parametrize("sheet", sorted(path.stem for path in (UNITS / "3d-rpg").glob("*.toml"))[::4])
@pytest.mark.parametrize("way", ["give_by_mouse", "give_by_keys"])
def test_each_button_gives_its_order(melee, monkeypatch, sheet, way):
    player = melee(f"a red 3,3 east {sheet}", "b blue 7,3 west knight", dice=A_FIRST)
    start, orders = player.battle.snapshot(), given(player, monkeypatch)
    for order in [action.orders[-1] for action in player.director.commander.actions if action.orders]:
        getattr(player, way)(order)
        assert orders.pop() == order
        player.key(pygame.K_i)
        player.run_until(lambda: player.director.is_idle)
        player.battle.restore(start)
        player.director.catch_up()
        player.app.step(0)


def test_a_list_previews_its_entries_and_can_be_put_back(melee, written, monkeypatch):
    player = melee(*CLOSE, dice=A_FIRST)
    orders, now = given(player, monkeypatch), player.director.tableau.clock.second
    enemy = player.pixel_of("b")
    player.press("Wait")
    player.hover(player.pixel_of_button("entry 2"))
    assert f"Asked again on second {now + 3}" in written(player)

    player.click(enemy)
    assert "entry 0" not in player.buttons()
    player.press("Wait")
    player.key(pygame.K_ESCAPE)
    assert ("entry 0" in player.buttons(), player.scene, orders) == (False, player.screen, [])

    player.press("Wait")
    player.key(pygame.K_2)
    assert orders == [Wait("a", 2)]


def test_a_setting_steps_on_and_leaves_the_unit_in_hand(melee):
    player = melee(*CLOSE, dice=A_FIRST)
    player.press("Tactics")
    force = next(name for name in player.buttons() if name.startswith("Movement Force"))
    player.press(force)
    player.press("Desire: always")
    assert force not in player.buttons()
    assert "Desire: ask" in player.buttons()
    player.press("Close")
    assert player.director.commander.unit == "a"


@pytest.mark.parametrize("is_typed", [False, True])
def test_the_defender_chooses_what_goes_on_desire_beside_the_board(melee, monkeypatch, is_typed):
    player = melee(*CLOSE, dice=A_FIRST + WOUND, asks=True)
    player.click_on("b")
    player.wait()
    label, order = player.battle.decision.buttons(player.battle.view())[1]
    assert player.app.canvas.pixels(player.buttons()[label].rect).left > player.screen.lens.camera.viewport.right

    orders = given(player, monkeypatch)
    if is_typed:
        player.press("Another amount")
        player.type("7")
        player.key(pygame.K_RETURN)
    else:
        player.press(label)
    assert list(map(str, orders)) == ["b: react 7" if is_typed else str(order)]


def test_a_skirmish_offers_this_rulesets_options_and_roster(menu):
    menu.press("Skirmish")
    menu.press("next ruleset")
    menu.press("option called_shots")
    skirmish = menu.scene.skirmish
    assert all(f"option {option}" in menu.buttons() for option in skirmish.rules.options)
    menu.press("blue units")
    assert all(candidate.path.parent == UNITS / "3d-rpg" for candidate in menu.scene.candidates)
    menu.key(pygame.K_ESCAPE)
    menu.press("Deploy")
    menu.key(pygame.K_RETURN)
    assert menu.battle.view().setup.options == ("called_shots",)
