"""The live loop: a file is saved, and the window follows."""

import os
from functools import partial

import pygame
import pytest
from pygame import Event

from game import cli
from game.board.space import Spot
from game.cli import play
from game.draw.markings import overlays
from game.engine.dice import Dice
from game.files.shipped import UNITS
from game.play.opening import scenario_named
from game.play.watch import Watch
from game.rules import RULESETS
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.survey import SurveyScene
from game.ui.scenes.watching import WatchScene
from tests.draw.studio import BLUE, RED, filled, save_image, sheet, tiles
from tests.skirmish.folders import own_home
from tests.tiled.tmx import TILESET, element, layer, objects, properties, tile, tmx, unit, write
from tests.ui.conftest import open_window

OPEN, WALL, TOWER = "eeee " * 4, ".... .c.. .... ....", ".... .... .... c..."
ASH = unit("Ash", side="blue")
ROOK = unit("Rook", attributes={"x": 56, "y": 56})


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    return own_home(tmp_path, monkeypatch)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "yard.tmx"


def yard(*layers, units=(ASH, ROOK), ground=None, **attributes):
    terms = properties({"ruleset": "pvp-rp", "turn_order": "teams"})
    return tmx(terms, ground or layer(OPEN), *layers, objects(*units), **attributes)


def watching(path, *seats):
    watch = Watch(partial(scenario_named, path, 1, fill=True), Dice(1), seats)
    player = open_window(MenuScene)
    WatchScene(player.app, watch, path.name, is_eager=True).open(watch.reload())
    player.app.step(0)
    return player


def save(player, path, content):
    """With a later time than the last, however coarse the file system's clock is."""
    before = path.stat().st_mtime_ns if path.exists() else 0
    if content is not None:
        write(path, content)
    os.utime(path, ns=(before + 10**9,) * 2)
    player.app.poll(1)
    player.app.step(0)


def heights(player, x, y):
    return [spot.z for spot in player.battle.view().board.surfaces(x, y)]


def test_a_save_reloads_the_map_in_the_middle_of_a_battle_and_keeps_the_camera(path):
    player = watching(write(path, yard()))
    player.key(pygame.K_v, *[pygame.K_EQUALS] * 3)
    player.click_on(Spot(1, 0, 0))
    player.wait()
    camera = player.screen.lens.camera
    camera.pan(-400, -300)
    seen = camera.origin, camera.projection

    save(player, path, yard(layer(WALL, "Level 1")))
    player.wait()
    assert heights(player, 1, 1) == [1]
    assert player.battle.view().spot("Ash") == Spot(0, 0, 0)
    assert (player.screen.lens.camera.origin, player.screen.lens.camera.projection) == seen


def test_nothing_is_reloaded_while_no_file_changes(path):
    player = watching(write(path, yard()))
    battle = player.battle
    write(path.with_name("other.tmx"), yard())
    assert not player.app.poll(1)
    assert player.battle is battle


@pytest.mark.parametrize(
    ("broken", "said"),
    [
        (yard()[:400], "the XML is broken or cut off"),
        ("", "is empty"),
        (yard(units=(ASH, unit("Rook"))), 'layer "Units", cell 0,0'),
    ],
    ids=["half-written", "empty", "two in one place"],
)
def test_a_broken_save_shows_its_problem_over_the_last_good_map_until_it_is_mended(path, written, broken, said):
    player = watching(write(path, yard()))
    battle = player.battle
    save(player, path, broken)
    assert player.battle is battle and isinstance(player.scene, BattleScene)
    assert said in written(player) and "yard.tmx" in written(player) and "the last good map" in written(player)
    player.press("Hide")
    assert said not in written(player) and "1 error" in written(player)

    save(player, path, yard(layer(WALL, "Level 1")))
    assert heights(player, 1, 1) == [1] and "error" not in written(player)


def test_a_map_that_is_broken_at_the_start_opens_once_it_is_mended(path, written):
    player = watching(write(path, yard()[:400]))
    assert "cut off" in written(player)
    save(player, path, yard())
    assert isinstance(player.scene, BattleScene)


def test_a_tileset_its_picture_and_a_sheet_are_watched_too(path):
    def tileset(terrain):
        return sheet(element("image", source="own.png"), tile(0, terrain=terrain))

    write(path.with_name("own.tsx"), tileset("earth"))
    save_image(path.with_name("own.png"), filled((16, 16), RED))
    soldier = (UNITS / "pvp-rp/soldier.txt").read_text()
    write(path.with_name("ash.txt"), soldier)
    units = unit("Ash", side="blue", sheet="ash.txt"), ROOK
    own = element("tileset", firstgid=1, source="own.tsx")
    player = watching(write(path, yard(ground=tiles([[1] * 4] * 4), tiles=own, units=units)))

    save(player, path.with_name("own.tsx"), tileset("sand"))
    assert player.battle.view().board.terrain(Spot(0, 0, 0)) == "sand"
    save_image(path.with_name("own.png"), filled((16, 16), BLUE))
    save(player, path.with_name("own.png"), None)
    assert player.battle.view().setup.art.images[0].data == path.with_name("own.png").read_bytes()
    save(player, path.with_name("ash.txt"), soldier.replace("Head: 100/100", "Head: lots"))
    assert "cannot read Head's DP" in player.screen.problems[0].message


def test_a_missing_file_is_watched_for(path):
    player = watching(write(path, yard(tiles=element("tileset", firstgid=1, source="late.tsx"))))
    save(player, path.with_name("late.tsx"), TILESET)
    assert isinstance(player.scene, BattleScene)


def test_a_side_keeps_its_seat_when_an_edit_changes_the_order_of_the_sides(path):
    player = watching(write(path, yard()), "human", "random")
    save(player, path, yard(units=(ROOK, ASH)))
    assert player.director.match.seats == {"red": "random", "blue": "human"}


def test_leaving_the_battle_ends_the_watch(path):
    player = watching(write(path, yard()))
    player.key(pygame.K_ESCAPE)
    player.press("Leave")
    save(player, path, yard(layer(WALL, "Level 1")))
    assert [type(scene) for scene in player.app.scenes] == [MenuScene]


def test_a_battle_from_the_menu_asks_before_it_throws_away_a_persons_moves(path, written):
    player = open_window(MenuScene)
    player.post(Event(pygame.DROPFILE, file=str(write(path, yard()))))
    player.press("Start")
    save(player, path, yard(layer(WALL, "Level 1")))
    assert heights(player, 1, 1) == [1]

    player.click_on(Spot(1, 0, 0))
    save(player, path, yard())
    assert heights(player, 1, 1) == [1] and "yard.tmx has changed" in written(player)
    player.key(pygame.K_F5)
    assert heights(player, 1, 1) == [0]


def test_a_map_dropped_on_a_battle_opens_once_the_player_agrees_to_leave(path):
    player = watching(write(path, yard()))
    player.click_on(Spot(1, 0, 0))
    other = Event(pygame.DROPFILE, file=str(write(path.with_name("other.tmx"), yard())))
    player.post(other)
    player.press("Keep playing")
    assert isinstance(player.scene, BattleScene)
    player.post(other)
    player.press("Open it")
    assert isinstance(player.scene, MenuScene) and player.scene.chosen.title == "other"


def test_the_menu_follows_the_players_folder_and_plays_a_map_of_it_by_any_ruleset(home):
    player = open_window(MenuScene)
    save(player, home / "maps/castle/bare.tmx", yard(units=()))
    player.press("group Yours")
    player.press("previous units")
    player.press("Start")
    assert player.battle.rules is list(RULESETS.values())[-1]
    assert len(player.battle.view().sides) == 2

    player.app.close_above(player.app.scenes[0])
    (home / "maps/castle/bare.tmx").unlink()
    player.app.poll(1)
    player.app.step(0)
    assert "group Yours" not in player.buttons()


def test_play_waits_for_a_broken_map_but_refuses_a_missing_one_and_a_save(path, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(play, "open_window", lambda *arguments: opened.append(arguments) or 0)
    assert cli.main(["play", str(path), "--watch"]) == 2
    assert cli.main(["play", str(write(path, yard()[:400])), "--watch"]) == 0
    assert cli.main(["play", str(write(path, yard())), "--watch", "--seats", "human"]) == 2
    assert cli.main(["play", str(path), "--watch", "--ruleset", "dark-order"]) == 0
    assert cli.main(["run", str(path), "--orders", str(write(path.with_name("o"), "")), "--save", f"{path}.json"]) == 0
    assert cli.main(["play", f"{path}.json", "--watch"]) == 2
    assert "leave out --watch" in capsys.readouterr().err
    assert [match and match.battle.rules.name for match, _, _ in opened] == [None, "dark-order"]


@pytest.fixture
def survey(path):
    """A wall, a tower too high to climb, and a roof over the north-east corner."""
    roof = layer("...c .... .... ....", "Level 2")
    player = watching(write(path, yard(layer(WALL, "Level 1"), roof, layer(TOWER, "Level 3", fill=True))))
    player.key(pygame.K_v, pygame.K_F2)
    return player


def labels(scene):
    return {(*mark.spot.cell, mark.spot.z): mark.label for mark in scene.marks}


def test_the_survey_shows_heights_and_terrain_and_cuts_floors_away(survey, painted):
    assert {(0, 0, 0): "0", (1, 1, 1): "1", (3, 0, 2): "2", (0, 3, 3): "3"}.items() <= labels(painted(survey)).items()
    assert (3, 0, 0) not in labels(painted(survey))
    survey.press("show terrain")
    survey.key(pygame.K_DOWN, pygame.K_DOWN)
    assert {(3, 0, 0): "Ea", (1, 1, 1): "Co"}.items() <= labels(painted(survey)).items()
    assert max(z for _, _, z in labels(painted(survey))) == 1


def test_the_survey_shows_what_the_chosen_unit_can_reach_and_follows_a_reload(survey, painted, path):
    survey.key(pygame.K_3)
    assert labels(painted(survey))[2, 0, 0] == "2"
    assert {mark.spot.cell for mark in painted(survey).marks if mark.colour == overlays.CUT_OFF} == {(3, 0), (0, 3)}
    survey.click(survey.screen.lens.camera.to_screen((3, 3, 0)))
    assert labels(painted(survey))[2, 0, 0] == "4"

    save(survey, path, yard())
    assert isinstance(survey.scene, SurveyScene) and labels(painted(survey))[0, 3, 0] == "3"
    save(survey, path, yard(units=(ASH, unit("Rook"))))
    assert labels(painted(survey))[0, 0, 0] == "Error 1"
    survey.key(pygame.K_ESCAPE)
    assert isinstance(survey.scene, BattleScene)


def test_house_rules_wait_for_a_map_that_is_broken_at_first(path, monkeypatch):
    watches = []
    monkeypatch.setattr(play, "open_window", lambda match, watch, name: watches.append(watch) or 0)
    path.write_text("<map")
    assert cli.main(["play", str(path), "--watch", "--names", "Ann", "--casual"]) == 0
    write(path, yard())
    sitting = watches[0].reload().sitting
    assert (sitting.names, sitting.casual) == ({"blue": "Ann"}, True)
