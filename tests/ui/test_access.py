"""Every screen can be read, and worked by keys alone or by the mouse alone."""

import pygame
import pytest

from game.rules import RULESETS, TITLES
from game.ui.canvas import Canvas
from game.ui.scenes.prompts import OrderLine
from tests.ui import tour

PAIR = ("a red 0,3 east", "b blue 4,3 west")


@pytest.fixture
def unpainted(menu, monkeypatch):
    """The board has no part in these, and is slow to bake at 4K."""
    monkeypatch.setattr(menu.app.painter, "paint", lambda surface, *_: surface.fill(0))
    return menu


@pytest.mark.parametrize(
    ("name", "size", "scale"),
    [
        ("millrace", (1280, 720), 0),
        ("toll", (1366, 768), 0),
        ("spell-duel", (2560, 1440), 125),
        ("undercroft", (1280, 1024), 0),
    ],
)
def test_no_words_are_cut_short_or_overprinted(unpainted, monkeypatch, name, size, scale):
    pygame.display.set_mode(size)
    unpainted.app.settings.scale = scale
    unpainted.app.step(0)
    faults = {stop: tour.misprints(unpainted, monkeypatch) for stop in tour.menus(unpainted)}
    tour.sit(unpainted, name)
    for stops in (tour.over_a_battle(unpainted), tour.turns(unpainted, 5)):
        faults |= {stop: tour.misprints(unpainted, monkeypatch) for stop in stops}
    assert len(faults) > 25 and not {stop: found for stop, found in faults.items() if found}


def test_a_name_too_long_for_its_place_is_told_whole_to_the_mouse():
    name, canvas = "Großherzogin Александра 关羽 the Third", Canvas(pygame.Surface((1280, 720)), (30, 20))
    assert canvas.label(name, (10, 20), width=80).w <= 80 and canvas.cut_words == name


@pytest.mark.parametrize("name", ["courtyard", "first-blood", "spell-duel", "wayside"])
def test_a_kept_panel_is_never_stale(unpainted, name):
    app = unpainted.app
    tour.sit(unpainted, name)

    def is_fresh():
        app.step(0)
        unpainted.settle()
        kept = pygame.image.tobytes(app.screen, "RGB")
        app.layers.clear()
        app.step(0)
        return kept == pygame.image.tobytes(app.screen, "RGB")

    for number, stop in enumerate(tour.turns(unpainted, 5)):
        assert is_fresh(), stop
        unpainted.key((pygame.K_1, pygame.K_PERIOD, pygame.K_F7, pygame.K_m, pygame.K_LEFTBRACKET)[number % 5])
        assert is_fresh(), stop
        unpainted.wait()


def test_keys_reach_every_control_and_show_its_tip(dark_order, written):
    player, reached = dark_order("a red 0,3 east paladin", "b blue 1,3 west rogue"), set()
    controls = {name for name, spot in player.buttons().items() if spot.action or spot.tip}
    player.key(pygame.K_F10)
    for _ in range(len(player.buttons()) + 10):
        reached.add(name := player.screen.pointed().control)
        if name.startswith("figure "):
            assert player.buttons()[name].tip[:12] in written(player)
        player.key(pygame.K_TAB)
    assert controls - reached <= {"log"}  # its middle is one of its lines
    while player.screen.pointed().control != "Danger":
        player.key(pygame.K_TAB)
    player.key(pygame.K_RETURN, pygame.K_ESCAPE)
    assert player.director.shows_danger and player.scene is player.screen


def test_an_order_can_be_typed_with_the_mouse(skirmish):
    player = skirmish(*PAIR)
    for button in ("Menu", "Type an order", "Keyboard"):
        player.press(button)
    assert isinstance(player.scene, OrderLine)
    for key in (*"move", "Space", *"1,33", "Rub out", "Enter"):
        player.press(f"key {key}")
    assert player.battle.view().spot("a").cell == (1, 3)


def test_a_letter_that_is_bound_can_still_be_typed(skirmish):
    player = skirmish(*PAIR)
    player.key(pygame.K_SLASH)
    player.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_BACKQUOTE, unicode="`"))
    player.type("end")
    player.key(pygame.K_RETURN)
    assert player.battle.decision.side == "blue"


def test_the_menu_knows_the_rulesets_by_their_own_titles():
    assert {name: rules.title for name, rules in RULESETS.items()} == TITLES


def test_your_folder_is_merely_empty_before_anything_is_saved(menu, written, monkeypatch, tmp_path):
    monkeypatch.setenv("HIGHGROUND_HOME", str(tmp_path / "unmade"))
    menu.press("Open a file")
    menu.press("Your folder")
    assert "There is nothing to open here." in written(menu)


@pytest.mark.parametrize("way", [[], ["Skirmish"], ["Warbands"], ["Rules"]])
def test_settings_open_once_from_every_screen(menu, way):
    for button in way:
        menu.press(button)
    menu.key(pygame.K_F9, pygame.K_F9)
    assert [type(scene).__name__ for scene in menu.app.scenes[len(way) + 1 :]] == ["SettingsScene"]


def test_typing_after_select_all_replaces_a_name(menu):
    menu.press("Players")
    menu.type("Ann")
    menu.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_LCTRL))
    menu.type("Bo")
    menu.key(pygame.K_RETURN)
    assert menu.scene.house.sitting.names == {"blue": "Bo"}


def test_no_number_is_left_alone_on_a_last_line(menu):
    canvas = menu.app.canvas
    width = canvas.measure("Reed starts on second") + 2
    assert canvas.wrap("Reed starts on second 3.", width) == ("Reed starts on", "second 3.")


def test_a_ribbon_of_many_turns_shows_the_first_and_counts_the_rest(skirmish):
    player = skirmish(*(f"u{n} {'red' if n < 20 else 'blue'} {n % 10},{n // 10} east" for n in range(40)))
    faces = [spot.rect for name, spot in player.buttons().items() if name.startswith("turn u")]
    assert min(face.w for face in faces) >= 26 and f"ribbon +{40 - len(faces)}" in player.buttons()


def test_a_change_of_ruleset_keeps_the_seats_and_the_fog(menu):
    menu.press("Skirmish")
    before = menu.scene.skirmish
    before.squads[1].seat, before.options = "hard", {"fog", "scatter"}
    menu.press("next ruleset")
    after = menu.scene.skirmish
    assert after.rules is not before.rules and (after.squads[1].seat, after.options) == ("hard", {"fog"})


def test_a_caster_is_told_of_the_spell_that_reaches_a_far_enemy(dragon_dice):
    player = dragon_dice("a red 0,0 east evoker", "b blue 19,0 west footman", drawing="c" * 20, blue="easy")
    commander = player.director.commander
    while commander.lookout.outlook(commander.view.spot("a")) is None:
        commander.lookout.work(1)
    assert "which reaches anywhere" in commander.on_unit("b").text


def test_the_keyboard_button_leaves_the_log_to_be_read(skirmish):
    player = skirmish(*PAIR)
    log = player.buttons()["log"].rect
    player.key(pygame.K_SLASH)
    assert not player.buttons()["Keyboard"].rect.colliderect(log)
