"""Setting up, deploying and saving a skirmish, by posted events alone."""

import dataclasses
import random

import pygame
import pytest
from pygame import Event

from game.engine.components import Identity
from game.files.checks import check
from game.files.shipped import SCENARIOS, UNITS
from game.play.match import SEATS
from game.play.skirmishing.balance import is_even
from game.rules import RULESETS
from game.ui.battle.pointer import Pointed
from game.ui.scenes.handover import HandOverScene
from game.ui.scenes.menu import MenuScene
from game.ui.skirmish.setup import SetupScene
from tests.engine.toy import TOY
from tests.skirmish.folders import BROKEN_SHEET, OWN_SHEET, own_home, write_map
from tests.tiled.tmx import write
from tests.ui.conftest import open_window

ADD_SOLDIER = f"add {UNITS / 'pvp-rp/soldier.txt'}"


@pytest.fixture
def home(tmp_path, monkeypatch):
    return own_home(tmp_path, monkeypatch)


@pytest.fixture
def player(home, monkeypatch):
    monkeypatch.setattr("game.ui.skirmish.setup.Random", lambda: random.Random(1))
    maps = [SCENARIOS.parent / name for name in ("courtyard.tmx", "fen.tmx")]  # so that a new map moves nothing
    for module in ("game.ui.skirmish.setup", "game.files.library"):
        monkeypatch.setattr(f"{module}.shipped_maps", lambda: maps)
    player = open_window(MenuScene)
    player.press("Skirmish")
    return player


def skirmish_of(player):
    return next(scene for scene in player.app.scenes if isinstance(scene, SetupScene)).skirmish


def press(player, *names):
    for name in names:
        player.press(name)


def drop(player, path):
    player.post(Event(pygame.DROPFILE, file=str(path)))


def test_a_skirmish_is_set_up_deployed_and_begun_by_mouse(player):
    press(player, "next map", "Add a side", "next green seat", "goal hold", "next rounds", "turns teams", "option fog")
    press(player, "previous limit", "blue units", "Clear", ADD_SOLDIER, ADD_SOLDIER, ADD_SOLDIER, "drop 1", "Done")
    skirmish = skirmish_of(player)
    press(player, "Deploy", "Rain")
    scene, taken = player.scene, [member.spot for member in skirmish.members]
    for spot in skirmish.zones["blue"]:
        player.hover(pixel := scene.lens.camera.to_screen(spot))
        if spot not in taken and scene.pointed() == Pointed(spot):
            break
    player.click(pixel)
    player.press("Ready")

    view = player.battle.view()
    assert view.spot("Rain") == spot not in taken
    assert [own.name for _, own in view.each(Identity) if own.owner == "blue"] == ["Soldier"] * 2
    assert (view.setup.name, view.setup.turn_order, view.setup.round_limit) == ("The Chapel Fen", "teams", 20)
    assert (view.setup.options, view.setup.goals[0].rounds) == (("fog",), 4)
    assert player.director.match.seats == {"blue": "human", "red": "normal", "green": SEATS[SEATS.index("normal") + 1]}


def test_tab_reaches_every_control_and_so_do_the_arrows(player):
    press(player, "Add a side", "goal hold")
    canvas, focus = player.app.canvas, player.scene.focus
    controls = {name for name, spot in player.buttons().items() if spot.action}
    for keys in ([pygame.K_TAB], [pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT]):
        reached = ["previous map"]
        for name in reached:
            for key in keys:
                focus.name = name
                focus.key(canvas, key)
                reached += [focus.name] * (focus.name not in reached)
        assert set(reached) == controls


def test_a_skirmish_is_set_up_and_deployed_by_keys(player):
    player.key(pygame.K_TAB, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_SPACE, pygame.K_RETURN, pygame.K_TAB)
    member = player.scene.chosen
    before = member.spot
    player.key(pygame.K_UP)
    player.key(*[pygame.K_DOWN] * (member.spot == before), pygame.K_RETURN)
    assert player.battle.view().setup.name == "The Chapel Fen"
    assert player.battle.view().spot(member.id) == member.spot != before


def test_people_deploy_in_turn_and_do_not_see_each_other(player):
    press(player, *["previous red seat"] * SEATS.index("normal"), "Deploy")
    for squad in skirmish_of(player).squads:
        assert [figure.id for figure in player.scene.picture().figures] == [member.id for member in squad.members]
        player.press("Ready")
    assert set(player.director.match.seats.values()) == {"human"}


def test_people_in_fog_default_to_team_turns_and_deploy_behind_a_curtain(player):
    skirmish = skirmish_of(player)
    press(player, "option fog")
    assert skirmish.turn_order == "timeline"
    while skirmish.squads[1].seat != "human":
        press(player, "previous red seat")
    assert skirmish.turn_order == "teams"
    player.press("Deploy")
    for side in ("blue", "red"):
        assert (type(player.scene), player.scene.side) == (HandOverScene, side)
        player.app.step(1)
        player.key(pygame.K_RETURN)
        player.press("Ready")
    assert player.battle.view().setup.turn_order == "teams"


def test_leaving_the_battle_returns_to_the_menu_which_keeps_the_set_up(player):
    press(player, "goal survive", "next blue seat", "Deploy")
    player.app.close(player.screen)
    assert isinstance(player.scene, MenuScene)
    player.key(pygame.K_s)
    assert skirmish_of(player).aim.kind == "survive"


def test_saving_asks_before_replacing_and_lists_the_scenario(player, home):
    path = write(home / "scenarios/my-duel.toml", "older")
    player.post(Event(pygame.KEYDOWN, key=pygame.K_F2), Event(pygame.KEYUP, key=pygame.K_F2))
    player.type("My Duel")
    player.key(pygame.K_RETURN, pygame.K_RETURN)
    assert path.read_text() == "older"
    press(player, "Save", "Replace it", "Close", "Back", "Start")
    assert check(path).ok
    assert player.battle.view().setup.name == "My Duel"


def test_a_dropped_sheet_joins_the_side_that_it_lands_on(player, tmp_path):
    player.hover(player.pixel_of_button("red units"))
    drop(player, write(tmp_path / "elsewhere/ace.txt", OWN_SHEET))
    press(player, "Done", "Deploy", "Ready")
    assert player.battle.view().controller("Zoë Ace 1") == "red"


def test_a_broken_sheet_shows_its_problems_and_is_enlisted_once_mended(player, home):
    path = write(home / "units/ace.txt", BROKEN_SHEET)
    press(player, "blue units", f"add {path}")
    assert "cannot read Head's DP" in player.scene.rows[0].words
    write(path, OWN_SHEET)
    press(player, "Close", f"add {path}")
    assert skirmish_of(player).squads[0].members[-1].sheet == path


def test_a_broken_map_shows_its_problems_and_is_stepped_past(player, home):
    write_map(home / "maps/a.tmx")
    write(home / "maps/b.tmx", "<map")
    player.press("previous map")
    assert "b.tmx" in player.scene.rows[0].words
    press(player, "Close", "previous map")
    assert skirmish_of(player).field.name == "a"


def test_a_dropped_map_is_played_on_and_a_scenario_is_turned_away(player, tmp_path):
    drop(player, write_map(tmp_path / "plain.tmx"))
    assert skirmish_of(player).field.name == "plain"
    drop(player, SCENARIOS / "courtyard.toml")
    assert "open it from the menu" in player.scene.rows[0].words


def test_an_empty_side_stops_the_start_with_the_reason(player):
    press(player, "red units", "Clear", "Done", "Deploy")
    assert player.scene.rows[0].words == "Red has no units. Add one."


def test_the_ruleset_is_asked_only_when_there_are_several(player, monkeypatch):
    assert ("next ruleset" in player.buttons()) == (len(RULESETS) > 1)
    toy = dataclasses.replace(TOY, option_help=(("fog", "Hides wizards."),))
    monkeypatch.setitem(RULESETS, "toy", toy)
    player.post()
    player.press("previous ruleset")
    assert skirmish_of(player).rules is toy
    assert player.buttons()["option fog"].tip == "Fog\nHides wizards."
    assert [name for name in player.buttons() if name.startswith(("option", "turns"))] == ["option fog"]


def test_random_clicks_keys_and_resizes_break_nothing(player):
    chance, seen = random.Random(5), set()
    keys = [*b"\t \rrv\x1b", pygame.K_UP, pygame.K_LEFT, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_F2]
    for turn in range(150):
        if not any(isinstance(scene, SetupScene) for scene in player.app.scenes):
            del player.app.scenes[1:]
            player.key(pygame.K_s)
        if turn % 25 == 0:
            player.key(pygame.K_RETURN)
        if turn == 100:
            pygame.display.set_mode((300, 500), pygame.RESIZABLE)
        controls = [name for name in player.buttons() if name not in ("Add a file", "Open a sheet")]
        if controls and chance.random() < 0.7:
            player.press(chance.choice(controls))
        else:
            player.key(chance.choice(keys))
        seen.update(type(scene).__name__ for scene in player.app.scenes)
    assert {"SetupScene", "RosterScene", "DeployScene", "SaveScene"} <= seen


def test_it_opens_on_a_small_map_and_a_ruleset_with_regions_lets_one_be_chosen(menu):
    menu.press("Skirmish")
    skirmish = menu.scene.skirmish
    assert (skirmish.field.path.stem, "next region" in menu.buttons()) == ("courtyard", False)
    while not menu.scene.skirmish.rules.regions:
        menu.press("next ruleset")
    menu.press("previous region")
    menu.key(pygame.K_RETURN, pygame.K_RETURN)
    assert menu.battle.view().setup.region == menu.battle.rules.regions[-1]


def test_uneven_sides_are_shown_and_evened_by_mouse_or_keys(player, written):
    press(player, "blue units", "Clear", *[ADD_SOLDIER] * 3, "Done", "red units", "Clear", ADD_SOLDIER, ADD_SOLDIER)
    assert "Strength 200 \N{MIDDLE DOT} Blue is 50% stronger" in written(player)
    press(player, "Done", "Even sides")
    assert "The sides are even" in written(player)
    assert "even already" in player.buttons()["Even sides"].tip
    blue, red = skirmish_of(player).squads
    for change in (lambda: player.key(pygame.K_e), lambda: player.key(pygame.K_f), lambda: player.press("Fair enemy")):
        press(player, "red units", "Clear", "Done")
        change()
        assert (is_even(skirmish_of(player)), len(blue.members)) == (True, 3)
    press(player, "blue units", "Clear", "Fair squad")
    assert is_even(skirmish_of(player)) and red.members


def test_a_new_map_outlasts_a_change_of_ruleset_is_kept_on_request_and_plays(player, home, written):
    press(player, "New map", "next ruleset")
    name, seed = skirmish_of(player).field.name, skirmish_of(player).passing
    assert f"from seed {seed}" in written(player)
    assert not list(home.rglob("*.tmx"))
    press(player, "Keep map", "next map", "previous map")
    assert [skirmish_of(player).field.path] == list((home / "maps" / "generated").glob(f"*-{seed}.tmx"))
    press(player, "Deploy", "Ready")
    assert player.battle.view().setup.name == name


def test_a_map_that_cannot_be_kept_says_why_and_stays(player, home, written):
    (home / "maps" / "generated").touch()
    player.key(pygame.K_n, pygame.K_k)
    assert "cannot be written" in " ".join(written(player).split())
    assert skirmish_of(player).passing is not None


def test_units_are_listed_by_the_names_that_are_shown(player):
    press(player, "next ruleset", "next ruleset", "blue units")
    names = [candidate.name for candidate in player.scene.candidates]
    assert "Red Drake" in names and names == sorted(names, key=str.casefold)
