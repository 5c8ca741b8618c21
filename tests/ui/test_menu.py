import random

import pygame
import pytest
from pygame import Event

from game.engine.components import Identity
from game.files.shipped import MAPS, SCENARIOS, UNITS, shipped_scenarios
from game.play.skirmishing.balance import is_even
from game.play.skirmishing.skirmish import quick_battle
from game.rules import RULESETS
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.menu import MenuScene
from tests.skirmish.folders import own_home
from tests.tiled.tmx import write
from tests.ui.conftest import open_window

COURTYARD = (SCENARIOS / "courtyard.toml").read_text()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    return own_home(tmp_path, monkeypatch)


def drop(player, path):
    player.post(Event(pygame.DROPFILE, file=str(path)))


def test_keys_pick_the_battle_and_the_seats(menu):
    menu.key(pygame.K_DOWN, pygame.K_1, pygame.K_2, pygame.K_RETURN)
    assert menu.battle.view().setup.name == "The Millrace"
    assert menu.director.match.seats == {"blue": "easy", "red": "hard"}


def test_a_file_is_opened_by_typing_its_path(menu, tmp_path):
    (tmp_path / "mine.toml").write_text(COURTYARD.replace("The Courtyard", "My Yard"))
    menu.post(Event(pygame.KEYDOWN, key=pygame.K_o), Event(pygame.TEXTINPUT, text="o"))
    menu.type(str(tmp_path / "mine.toml"))
    menu.key(pygame.K_RETURN, pygame.K_RETURN)
    assert menu.battle.view().setup.name == "My Yard"


@pytest.mark.parametrize(
    ("name", "text", "scenario", "message"),
    [
        ("bad.toml", "", COURTYARD.replace("round_limit", "round_limt"), "bad.toml:6: a scenario has no key"),
        (
            "bad.txt",
            (UNITS / "pvp-rp/soldier.txt").read_text().replace("Head: 100/100", "Head: lots"),
            COURTYARD.replace('"soldier"', '"bad.txt"'),
            "bad.txt:4: cannot read Head's DP",
        ),
        (
            "bad.tmx",
            (MAPS / "courtyard.tmx").read_text()[:300],
            COURTYARD.replace("courtyard.tmx", "bad.tmx"),
            "bad.tmx:",
        ),
    ],
    ids=["scenario", "sheet", "map"],
)
def test_a_bad_file_is_shown_with_its_place_and_the_menu_goes_on(menu, tmp_path, name, text, scenario, message):
    (tmp_path / name).write_text(text)
    (tmp_path / "bad.toml").write_text(scenario)
    drop(menu, tmp_path / "bad.toml")

    assert isinstance(menu.scene, Dialog)
    assert any(f"{tmp_path / message}" in row.words for row in menu.scene.rows)
    menu.key(pygame.K_RETURN)
    assert isinstance(menu.scene, MenuScene)
    assert len(menu.scene.listings) == len(shipped_scenarios())


def test_a_file_that_breaks_after_it_was_listed_is_reported_at_the_start(menu, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(COURTYARD)
    drop(menu, path)
    path.unlink()
    menu.press("Start")
    assert "mine.toml: cannot be read" in menu.scene.rows[0].words


def test_a_quick_battle_is_one_click_away_and_even(menu, monkeypatch):
    drawn = []

    def noted(rules, _):
        drawn.append(quick_battle(rules, random.Random(1)))
        return drawn[-1]

    monkeypatch.setattr("game.ui.scenes.menu.quick_battle", noted)
    menu.press("Quick Battle")
    view = menu.battle.view()
    assert {own.owner for _, own in view.each(Identity)} == {"blue", "red"}
    assert is_even(*drawn)
    assert menu.director.match.seats == {"blue": "human", "red": "normal"}


def test_a_broken_scenario_of_the_players_is_listed_with_its_problems_and_plays_once_mended(home):
    write(home / "scenarios/noise.toml", b"\x00\xff[[[")
    path = write(home / "scenarios/mine.toml", COURTYARD.replace("The Courtyard", "Mine").replace("side =", "sde =", 1))
    menu = open_window(MenuScene)
    menu.key(pygame.K_UP)
    assert "not a sheet, card file, map, scenario, campaign or save" in menu.scene.chosen.problems[0].message
    menu.key(pygame.K_UP, pygame.K_RETURN)
    assert any("did you mean 'side'?" in row.words for row in menu.scene.rows)

    write(path, COURTYARD.replace("The Courtyard", "Mine"))
    menu.key(pygame.K_RETURN, pygame.K_RETURN)
    assert menu.battle.view().setup.name == "Mine"


def test_a_long_list_scrolls_by_wheel_bar_and_keys_and_stays_in_the_window(home):
    for number in range(30):
        write(home / f"scenarios/{number:02}.toml", COURTYARD.replace("The Courtyard", f"Mine {number}"))
    menu = open_window(MenuScene)
    menu.press("group Yours")
    assert "Mine 29" not in menu.buttons()
    menu.post(Event(pygame.MOUSEWHEEL, y=-100))
    menu.press("Mine 29")
    assert menu.scene.chosen.title == "Mine 29"
    menu.press("page up")
    assert "Mine 29" not in menu.buttons()
    menu.key(*[pygame.K_PAGEUP] * 4)
    assert menu.scene.chosen.title == "Mine 0"
    assert "Mine 0" in menu.buttons()
    assert all(menu.app.canvas.area.contains(spot.rect) for spot in menu.buttons().values())


def test_each_ruleset_has_a_tab_on_which_all_of_its_scenarios_fit(menu):
    titles = set()
    for rules in RULESETS.values():
        assert menu.scene.chosen.offer.ruleset == rules.title
        titles |= {listing.title for listing in menu.scene.listings if listing.title in menu.buttons()}
        assert "page down" not in menu.buttons()
        menu.key(pygame.K_RIGHT)
    assert len(titles) == len(shipped_scenarios())


def test_a_side_that_has_only_a_dragon_is_not_offered_as_a_seat(menu, tmp_path):
    head, *units = (SCENARIOS / "drake.toml").read_text().split("[[unit]]")
    drop(menu, write(tmp_path / "mine.toml", "[[unit]]".join([head, *sorted(units, key=lambda u: "drake" not in u)])))
    assert "red human" not in menu.buttons()
    menu.key(pygame.K_1, pygame.K_1, pygame.K_RETURN)
    assert menu.director.match.seats == {"red": "normal", "blue": "human"}


def test_quit_closes_the_window(menu):
    menu.press("Quit")
    assert menu.app.scenes == []


@pytest.mark.parametrize("seed", range(2))
def test_random_clicks_keys_and_resizes_break_nothing(menu, seed):
    chance = random.Random(seed)
    keys = [*b"123456efrnuvlchwd/,.[]=-xm` \t\r\x1b", pygame.K_UP, pygame.K_LEFT, pygame.K_DOWN, pygame.K_RIGHT]
    menu.key(pygame.K_2, pygame.K_2, *[pygame.K_t] * seed, pygame.K_RETURN)
    first, menu.app.settings.motion = menu.battle, bool(seed)
    for turn in range(250):
        if isinstance(menu.scene, MenuScene):
            menu.key(pygame.K_RETURN)
        if turn % 100 == 99:
            pygame.display.set_mode((chance.randrange(200, 1400), chance.randrange(150, 800)), pygame.RESIZABLE)
        if chance.random() < 0.4:
            menu.key(chance.choice(keys))
        else:
            menu.click(tuple(chance.randrange(side) for side in menu.app.screen.size), chance.choice((1, 1, 3)))
        if menu.app.scenes:
            menu.scene.update(0.2)
    assert first.snapshot().orders_given > 0


@pytest.mark.parametrize("way", ["mouse", "keys", "paste"])
def test_a_file_is_found_in_a_folder(menu, tmp_path, monkeypatch, way):
    (folder := tmp_path / "Карты 地图").mkdir()
    (folder / "mine.toml").write_text(COURTYARD.replace("The Courtyard", "My Yard"))
    (folder / "photo.jpg").touch()
    monkeypatch.chdir(tmp_path)
    menu.press("Open a file")
    if way == "mouse":
        menu.press(f"entry {folder.name}")
        assert [entry.name for entry in menu.scene.entries] == ["mine.toml"]
        menu.press("entry mine.toml")
    elif way == "keys":
        menu.key(pygame.K_DOWN, pygame.K_RETURN, pygame.K_LEFT, pygame.K_DOWN, pygame.K_RETURN)
        menu.type("MIN")
        menu.key(pygame.K_RETURN)
    else:
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: f'"{folder / "mine.toml"}"\n')
        menu.post(Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL))
        menu.key(pygame.K_RETURN)
    assert menu.scene.chosen.title == "My Yard"


def test_a_sheet_pasted_at_the_menu_opens_in_the_builder(menu, monkeypatch):
    sheet = (UNITS / "dark-order/zealot.toml").read_text(encoding="utf-8")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: sheet)
    menu.post(Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL))
    assert (menu.scene.shop.rules.name, menu.scene.shop.text) == ("dark-order", sheet)
