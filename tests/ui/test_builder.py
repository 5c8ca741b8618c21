"""The builder, worked as a player would: from a new character to a file that `check` passes."""

import re
from pathlib import Path
from random import Random

import pygame
import pytest
from pygame import Event

from game.files import home, unsaved
from game.files.resuming import resumable
from game.files.sheets import stock_sheet
from game.rules import RULESETS
from game.ui.builder import BuilderScene
from game.ui.builder.practice import RangeScene
from game.ui.scenes.menu import MenuScene
from tests.cli.terminal import highground
from tests.ui.conftest import open_window
from tests.ui.tour import misprints

NINJA = (Path(__file__).parents[1] / "sheets" / "forum" / "ninja.txt").read_text("utf-8")
SOLDIER = stock_sheet(RULESETS["pvp-rp"]).read_text("utf-8")
CLICKS = {
    "3d-rpg": (
        "tile Dwarf; show Look; tile Knight; page Dice; Eight scores Roll again; page Points; "
        "Age points left Spread evenly; LXPs left Spread evenly; page Gear; tile Dagger",
        ('culture = "Dwarf"', 'look = "knight"', 'weapons = ["Dagger"]'),
    ),
    "dragon-dice": (
        "tile Goblins; Class; entry Heavy; Go to level 6; Mount Mount; page Items; tile Dawn Blade",
        ('species = "Goblins"', "level = 6", 'items = ["Dawn Blade"]'),
    ),
    "dark-order": (
        "tile Halfling; Class; entry Mage; page Stats; more Intellect; more Intellect; page Gear; tile Quarterstaff",
        ('background = "Halfling"', 'class = "Mage"', "intellect = 10", 'weapons = ["Quarterstaff"]'),
    ),
}


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr("game.play.building.workshop.Random", lambda: Random(1))


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held


def build(ruleset=None, path=None):
    """Over a menu that is never drawn, which would only take time."""

    def scenes(app):
        app.push(menu := MenuScene(app))
        menu.draw = menu.update = lambda _: None
        return BuilderScene(app, ruleset and RULESETS[ruleset], path)

    return open_window(scenes)


def control(player, key):
    player.post(*(Event(kind, key=key, mod=pygame.KMOD_CTRL) for kind in (pygame.KEYDOWN, pygame.KEYUP)))


def rename(player, name):
    player.press("Name")
    player.type(name)
    player.key(pygame.K_RETURN)


def save_new(player):
    player.press("Save")
    player.press("Save")
    return player.scene.shop.path


def paste(player, clipboard, text):
    clipboard.append(text)
    player.press("Paste a whole sheet")


def pages(player):
    return [name for name in player.buttons() if name.startswith("page ") and name not in ("page up", "page down")]


@pytest.mark.parametrize("ruleset", CLICKS)
def test_a_character_built_by_clicks_is_saved_as_a_sheet_that_passes_check(ruleset, written):
    player, (clicks, lines) = build(ruleset), CLICKS[ruleset]
    rename(player, "Zoë Ash")
    for button in clicks.split("; "):
        player.press(button)
    assert "Ready to fight" in written(player)
    path = save_new(player)
    assert path == home.home() / "units" / "zoë-ash.toml"
    assert {'name = "Zoë Ash"', *lines} <= set(path.read_text("utf-8").splitlines())
    checked = highground("check", path, "--json")
    assert (checked.status, checked.json["kind"], checked.json["problems"]) == (0, "sheet", [])


def test_a_forum_post_is_pasted_without_its_quote_marks_and_passes_check(clipboard):
    player = build("pvp-rp")
    paste(player, clipboard, NINJA)
    path = save_new(player)
    assert path.read_text("utf-8").split() == re.sub("(?m)^>", "", NINJA).split() != NINJA.split()
    assert highground("check", path).status == 0


def test_a_pasted_error_is_shown_at_its_line_and_mended_by_typing(clipboard, written, monkeypatch):
    player, lines = build("pvp-rp"), SOLDIER.split("\n")
    number = next(n for n, line in enumerate(lines, 1) if line.startswith("MP:"))
    paste(player, clipboard, "\n".join([*lines[: number - 1], "MP: lots", *lines[number:]]))
    assert "1 problem to mend" in written(player)
    assert "The character appears here" in written(player)
    player.press("Try it on the range")
    assert "The sheet cannot be read yet" in written(player)
    control(player, pygame.K_HOME)
    player.press(next(name for name in player.buttons() if name.startswith(f"Line {number}: ")))
    assert player.scene.bench.editor.line == number
    assert misprints(player, monkeypatch) == []
    player.key(pygame.K_END, *[pygame.K_BACKSPACE] * 4)
    player.type("7")
    player.app.step(1)
    assert "Ready to fight" in written(player)
    assert player.scene.shop.text.split("\n")[number - 1] == "MP: 7"


def test_the_body_diagram_follows_the_text(clipboard, written):
    player, head = build("pvp-rp"), next(line for line in SOLDIER.splitlines() if line.startswith("Head:"))
    paste(player, clipboard, SOLDIER.replace(head, "Head: 77/33 (Flesh/Kevlar)", 1))
    player.hover(player.pixel_of_button("part Head"))
    assert "Head (vital): Kevlar 33 / 33, Flesh 77 / 77" in written(player)


def test_another_rulesets_sheet_turns_the_builder_to_it_and_too_long_a_paste_changes_nothing(clipboard, written):
    player, sheet = build("pvp-rp"), stock_sheet(RULESETS["dark-order"]).read_text("utf-8")
    builder, before = player.scene, player.scene.shop.text
    paste(player, clipboard, "x" * 1_100_000)
    assert "over the limit of 1 MB" in written(player)
    player.key(pygame.K_ESCAPE)
    assert builder.shop.text == before
    paste(player, clipboard, sheet)
    assert (builder.shop.rules.name, builder.shop.text) == ("dark-order", sheet)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_range_is_a_real_battle_that_leaves_no_trace(ruleset):
    player = build(ruleset)
    builder, text = player.scene, player.scene.shop.text
    player.press("Try it on the range")
    player.wait()
    assert isinstance(player.scene, RangeScene)
    assert len(player.battle.view().standing()) == 5
    player.key(pygame.K_SPACE)
    player.wait()
    assert player.battle.history.orders
    player.app.close_above(player.screen)
    player.app.step(0)
    player.press("Builder")
    assert (player.scene, builder.shop.text, resumable()) == (builder, text, None)


def test_undo_and_redo_pass_through_pages_text_and_random():
    player = build("dark-order")
    shop = player.scene.shop
    texts = [shop.text]
    player.press("more Level")
    texts.append(shop.text)
    player.press("page Text")
    player.type("#note")
    texts.append(shop.text)
    player.press("Random")
    player.press("Discard them")
    texts += [texts[0], shop.text]
    assert len(set(texts)) == 4
    for text in texts[-2::-1]:
        control(player, pygame.K_z)
        assert shop.text == text
    for text in texts[1:]:
        player.press("Redo")
        assert shop.text == text


@pytest.mark.parametrize("button", ["New", "Random", "Back"])
def test_it_asks_before_work_is_lost(button):
    player = build("dragon-dice")
    builder = player.scene
    rename(player, "Kept")
    player.press(button)
    player.press("Keep working")
    assert player.scene is builder
    assert 'name = "Kept"' in builder.shop.text
    for each in (button, "Save them", "Save"):
        player.press(each)
    assert 'name = "Kept"' in (home.home() / "units" / "kept.toml").read_text("utf-8")
    assert builder not in player.app.scenes if button == "Back" else "Kept" not in builder.shop.text


def test_leaving_asks_about_a_ruleset_that_is_out_of_sight(written):
    player = build("dragon-dice")
    rename(player, "Hidden")
    player.press("next ruleset")
    player.press("Back")
    assert "Hidden has changes that are not saved." in written(player)


def test_unsaved_work_comes_back_after_a_kill_until_it_is_discarded(written):
    player = build("dragon-dice")
    rename(player, "Survivor")
    player.app.poll(1)
    player = build()
    assert "Your unsaved work from last time is back" in written(player)
    assert 'name = "Survivor"' in player.scene.shop.text
    player.press("Back")
    player.press("Discard them")
    assert unsaved.left_behind() == []


def test_a_file_that_another_program_has_changed_is_replaced_only_when_told(written):
    player = build("dragon-dice")
    path = save_new(player)
    path.write_text(theirs := f"# theirs\n{path.read_text('utf-8')}", "utf-8")
    rename(player, "Mine")
    player.press("Save")
    assert "Another program has written it" in written(player)
    player.press("Back")
    assert path.read_text("utf-8") == theirs
    player.press("Save")
    player.press("Replace it")
    assert path.read_text("utf-8") == player.scene.shop.text


def test_a_shipped_sheet_is_saved_as_a_copy_and_a_taken_name_is_asked_about(written):
    shipped = stock_sheet(RULESETS["dragon-dice"])
    before, player = shipped.read_bytes(), build(path=shipped)
    rename(player, "Twin")
    (taken := home.home() / "units" / "twin.toml").parent.mkdir()
    taken.write_text("precious", "utf-8")
    player.press("Save")
    player.press("Save")
    assert "That name is taken" in written(player)
    player.press("Pick another name")
    player.type("Other")
    player.key(pygame.K_RETURN)
    assert (shipped.read_bytes(), taken.read_text("utf-8")) == (before, "precious")
    assert player.scene.shop.path == taken.with_name("other.toml")


def test_every_list_of_a_page_can_be_shown_in_its_gallery():
    player = build("3d-rpg")
    player.press("page Dice")
    before = player.scene.shop.text
    player.press("previous list")
    tiles = [spot for name, spot in player.buttons().items() if name.startswith("tile ")]
    assert all("Vigor" in spot.tip for spot in tiles)
    player.press(tiles[0].name)
    assert player.scene.shop.text != before


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_word_of_any_page_is_misprinted(ruleset, monkeypatch):
    player = build(ruleset)
    for size, button in (((1280, 720), "New"), ((2560, 1440), "Random")):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        player.app.step(0)
        player.press(button)
        for page in pages(player) or ["editor"]:
            player.press(page)
            player.app.mouse = None
            assert misprints(player, monkeypatch) == [], (size, page)
