"""Settings and keys: changed in the window or by hand, and kept."""

from itertools import chain

import pygame
import pytest
from pygame import Event

from game.files.settings import Settings, read_settings, settings_path
from game.ui import open_app
from game.ui.display import window_size
from game.ui.keys import BINDINGS, DEFAULTS, Keys, spelled
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.help import HelpScene

PAIR = ("a red 0,3 east", "b blue 4,3 west")


def read(content):
    settings_path().write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_settings(DEFAULTS, spelled)


def test_each_change_is_there_next_time(menu):
    menu.press("Settings")
    for button in (
        "volume 30",
        "speed Instant",
        "scale 100%",
        "minimap Off",
        "lift_roofs Off",
        "page Keys",
        "bind end",
    ):
        menu.press(button)
    menu.post(Event(pygame.KEYDOWN, key=pygame.K_F12, mod=pygame.KMOD_CTRL))
    wanted = Settings(30, 0, 100, motion=False, minimap=False, lift_roofs=False, keys={"end": ("Ctrl+F12",)})
    assert open_app().settings == wanted


def test_a_rebound_key_works_and_is_shown_and_the_old_one_does_not(skirmish, written):
    player = skirmish(*PAIR)
    player.key(pygame.K_h)
    for button in ("Change keys", "bind end"):
        player.press(button)
    player.key(pygame.K_LSHIFT, pygame.K_SEMICOLON, pygame.K_ESCAPE)
    assert isinstance(player.scene, HelpScene) and "; End move." in written(player)
    player.key(pygame.K_ESCAPE, pygame.K_SPACE)
    assert player.battle.decision.side == "red" and ";: end move" in written(player)
    player.key(pygame.K_SEMICOLON)
    assert player.battle.decision.side == "blue"


def test_taking_a_key_gives_its_command_the_old_one(menu):
    keys = Keys()
    assert keys.bind("end", "X") == "danger"
    assert keys.bind("face", "F1") == "help"
    assert [keys.all(command) for command in ("end", "danger", "face", "help")] == [["X"], ["Space"], ["F1"], ["H"]]


def test_no_two_commands_start_with_one_key_and_all_can_be_written_down(menu):
    keys = [key for binding in BINDINGS.values() for key in binding.keys]
    assert len(keys) == len(set(keys)) and list(map(spelled, keys)) == keys


@pytest.mark.parametrize(
    ("key", "typed", "held", "command"),
    [
        (pygame.K_7, "/", pygame.KMOD_SHIFT, "type_order"),  # a German keyboard
        (ord("&"), "1", pygame.KMOD_SHIFT, "command_1"),  # a French one
        (pygame.K_x, "X", pygame.KMOD_CAPS, "danger"),
        (pygame.K_z, "z", pygame.KMOD_META, "undo"),
        (pygame.K_x, "\x18", pygame.KMOD_CTRL, ""),
    ],
)
def test_keys_count_as_people_type_them(menu, key, typed, held, command):
    assert Keys().command(Event(pygame.KEYDOWN, key=key, unicode=typed, mod=held)) == command


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_typed_by_hand_is_read(menu, encoding):
    text = 'Volume = "40%"\r\nfull screen = no\r\n[Keys]\r\nEnd = ["shift + ctrl + page up", "f12"]\r\n'
    assert read(text.encode(encoding)) == (Settings(volume=40, keys={"end": ("Ctrl+Shift+Page Up", "F12")}), [])


def test_faults_are_told_by_line_and_cost_only_their_own_settings_and_the_file_is_kept(menu):
    text = 'volume = 900\nspeed = 200\nminmap = false\n[keys]\nend = "Escape"\nface = "F8"\n'
    settings, problems = read(text)
    assert settings == Settings(speed=200, keys={"face": ("F8",)})
    assert sorted(problem.line for problem in problems) == [1, 3, 5]
    app = open_app()
    assert isinstance(app.scenes[-1], Dialog) and "did you mean 'minimap'" in str(app.scenes[-1].rows)
    app.keep_settings()
    assert settings_path().with_suffix(".old.toml").read_text() == text


def test_a_folder_that_cannot_be_written_is_said_so_and_the_change_holds(menu):
    settings_path().mkdir()
    menu.press("Settings")
    menu.press("volume 10")
    assert menu.app.settings.volume == 10 and "settings.toml" in menu.scene.news


def test_the_scale_limits_the_panels_and_never_passes_the_window(menu):
    pygame.display.set_mode((2560, 1440))
    for setting, scale in ((0, 2), (150, 1.5), (250, 2)):
        menu.app.settings.scale = setting
        menu.app.step(0)
        assert menu.app.canvas.scale == scale


def test_the_window_opens_as_it_was_unless_the_screen_is_now_too_small():
    assert window_size(Settings(width=2000, height=900), (3840, 2160)) == (2000, 900)
    assert window_size(Settings(width=2000, height=900), (1366, 768)) == (1280, 720)


def test_full_screen_is_switched_anywhere_and_kept(menu):
    for is_full in (True, False):
        menu.key(pygame.K_F11)
        assert pygame.display.is_fullscreen() == read_settings(DEFAULTS, spelled)[0].full_screen == is_full


@pytest.mark.parametrize(
    ("text", "said", "kept"),
    [
        ("scale = 2", "a percentage from 50", Settings()),
        ("speed = 2", "a percentage from 25", Settings()),
        ('[keys]\ndanger = "space"', "from end, which is left with no key", Settings(keys={"danger": ("Space",)})),
        ('[keys]\ndanger = "f8"\nlog = "F8"', "already the key of danger", Settings(keys={"danger": ("F8",)})),
    ],
)
def test_a_value_that_would_spoil_the_game_is_reported(menu, text, said, kept):
    settings, (problem,) = read(text)
    assert (settings, said in problem.message, problem.line) == (kept, True, text.count("\n") + 1)


def test_keys_can_be_written_as_they_are_shown_and_comments_are_kept_aside(menu):
    assert [spelled(shown) for command in BINDINGS for shown in Keys().all(command)] == [*chain(*DEFAULTS.values())]
    read(text := "volume = 5  # the baby is asleep")
    open_app().keep_settings()
    assert settings_path().with_suffix(".old.toml").read_text() == text
