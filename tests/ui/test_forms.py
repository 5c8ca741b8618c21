"""The form's renderer, on a small form that belongs to no ruleset."""

from functools import partial

import pygame
import pytest
from pygame import Event, FRect

from game.engine.problems import InputError, Problem
from game.engine.showing.forms import Change, Choice, Figure, Form, Page, Pick, Row, Stepper, Typed
from game.files.library import shipped_candidates
from game.rules import RULESETS
from game.ui import theme
from game.ui.forms import FormView, draw_character, draw_figures
from game.ui.scene import Scene
from tests.ui.conftest import open_window
from tests.ui.tour import misprints


def form_of(state):
    def choice(label, refusal="", detail="", emblem="", is_on=False, **changes):
        return Choice(label, partial(Change, state | changes), refusal, detail, "", emblem, is_on)

    def rename(name):
        if not name:
            raise InputError(Problem("a name cannot be empty; type one"))
        return Change(state | {"name": name})

    might = state["might"]
    less = choice("less", "might cannot go below 0" * (might == 0), might=might - 1)
    more = choice("more", "15 is the most" * (might == 15), might=might + 1)
    arms = [
        choice(f"Sword {n}", "", f"{n} coins", "sword", state["arm"] == f"Sword {n}", arm=f"Sword {n}")
        for n in range(30)
    ]
    arms.insert(1, choice("Maul", "it needs 9 might" * (might < 9), "heavy", "hammer", arm="Maul"))
    first = (
        Typed("Name", state["name"], rename),
        Stepper("Might", str(might), less, more, "How hard it hits", "Raises damage."),
        Pick("Arm", state["arm"], tuple(arms)),
        Row("Tale", "A long tale, that goes on for far longer than one line of the row could ever hold. " * 2),
        Row("", "", (choice("Reset", might=0), choice("Ascend", "the stars are wrong"))),
    )
    packs = tuple(Row(f"Pack {n}", "2 lb", (choice("Drop", dropped=n),), emblem="pack") for n in range(40))
    pages = Page("Body", first, "Who it is."), Page("Gear", packs)
    return Form(pages, (Figure("Damage", str(2 * might)),), tuple(f"fault {n} is grave" for n in range(40)))


class Host(Scene):
    def __init__(self, app):
        self.app, self.state, self.unit = app, {"name": "Ann", "might": 0, "arm": "Sword 0"}, None
        self.view = FormView(app, lambda change: setattr(self, "state", change.subject))

    def handle(self, event):
        if not self.view.handle(event) and event.type == pygame.KEYDOWN:
            self.view.focus.key(self.app.canvas, event.key)

    def update(self, seconds):
        self.view.update(seconds)

    def draw(self, canvas):
        canvas.box(canvas.area, theme.PANEL[:3], radius=0)
        self.view.draw(canvas, FRect(20, 20, 560, 520), form_of(self.state))
        assert draw_figures(canvas, FRect(620, 20, 280, 400), form_of(self.state)) <= 420
        if self.unit:
            assert draw_character(canvas, FRect(940, 20, 300, 500), *self.unit) <= 521


@pytest.fixture
def player():
    return open_window(Host)


def test_a_refused_choice_changes_nothing_and_says_why(player, written):
    player.press("less Might")
    assert player.scene.state["might"] == 0
    assert "Might cannot go below 0." in written(player)
    assert "The stars are wrong." in player.buttons()["Ascend"].tip
    player.press("more Might")
    assert player.scene.state["might"] == 1
    assert "below 0" not in written(player)


def test_shift_takes_ten_steps_and_holding_goes_on_to_the_limit(player, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_SHIFT)
        player.press("more Might")
    while player.scene.view.is_moving:
        player.app.step(0)
    assert player.scene.state["might"] == 10
    monkeypatch.setattr(pygame.mouse, "get_pressed", lambda: (True, False, False))
    player.press("more Might")
    player.app.step(0.1)
    assert player.scene.state["might"] == 11
    while player.scene.view.is_moving:
        player.app.step(0.1)
    assert player.scene.state["might"] == 15


def test_a_list_is_narrowed_by_typing_and_keeps_a_refused_entry(player, written):
    host = player.scene
    player.press("Arm")
    player.press("entry Maul")
    assert player.scene is not host
    assert "It needs 9 might." in written(player)
    player.type("sword 2")
    player.key(pygame.K_DOWN, pygame.K_RETURN)
    assert (player.scene, host.state["arm"]) == (host, "Sword 20")


def test_a_typed_line_stays_open_with_its_error(player, written):
    host = player.scene
    player.press("Name")
    player.key(*[pygame.K_BACKSPACE] * 3, pygame.K_RETURN)
    assert "A name cannot be empty; type one." in written(player)
    player.type("Zoë 李")
    player.key(pygame.K_RETURN)
    assert (player.scene, host.state["name"]) == (host, "Zoë 李")


def test_a_long_page_scrolls_by_the_wheel_and_under_the_ring(player):
    player.key(pygame.K_RIGHTBRACKET)
    assert "Pack 39 Drop" not in player.buttons()
    player.post(Event(pygame.MOUSEWHEEL, y=-30))
    player.press("Pack 39 Drop")
    assert player.scene.state["dropped"] == 39
    player.scene.view.focus.name = "Pack 39 Drop"
    for _ in range(30):
        player.key(pygame.K_UP)
    player.key(pygame.K_SPACE)
    assert player.scene.state["dropped"] == 9


def test_no_word_of_a_form_or_its_list_is_misprinted(player, monkeypatch):
    assert misprints(player, monkeypatch) == []
    player.press("Arm")
    assert misprints(player, monkeypatch) == []


@pytest.mark.parametrize("ruleset", RULESETS)
def test_characters_fit_their_room(player, monkeypatch, ruleset):
    for candidate in shipped_candidates(RULESETS[ruleset])[::4]:
        player.scene.unit = RULESETS[ruleset], candidate.profile
        assert misprints(player, monkeypatch) == []
