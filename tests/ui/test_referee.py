"""The referee's screen, worked by mouse and keys."""

import pygame
import pytest
from pygame import Event

from game.board.space import Spot
from game.play.match import Match
from game.ui.lens import Lens
from game.ui.referee import RefereeScene
from tests.pvp.table import SOLDIER, altered
from tests.referee.bench import TRIO, VITAL, Bench, every_ruleset


@pytest.fixture
def referee(sit_down):
    def open_screen(bench):
        player = sit_down(bench.battle)
        player.screen.match.sitting.referee = True
        player.key(pygame.K_F3)
        assert isinstance(player.scene, RefereeScene)
        return player

    return open_screen


def enter(player, words):
    player.type(words)
    player.key(pygame.K_RETURN)


def with_control(player, key):
    player.post(Event(pygame.KEYDOWN, key=key, mod=pygame.KMOD_CTRL), Event(pygame.KEYUP, key=key))


@every_ruleset
def test_by_mouse_a_unit_is_picked_hurt_placed_and_turned_and_the_battle_shows_it(ruleset, referee):
    bench, vital = Bench(ruleset).until("a"), VITAL[ruleset]
    player, whole = referee(bench), int(bench.value("c", vital))
    for button in ("unit c", f"less {vital}", f"less {vital}", f"less {vital}", f"more {vital}", "more facing"):
        player.press(button)
    player.click(tuple(map(round, player.scene.lens.camera.to_screen(Spot(9, 5, 0)))))
    assert bench.logged() == [
        f"The referee sets c's {vital} from {whole} to {whole - 2}.",
        "The referee sets c's facing from east to south.",
        "The referee sets c's position from 6,3,0 to 9,5,0.",
    ]
    player.press("Undo")
    assert bench["c"]["at"] == [6, 3, 0]
    player.press("Redo")
    player.press("Done")
    assert tuple(player.director.tableau.figures["c"].at) == (9, 5, 0) and player.director.commander.unit == "a"


def test_by_keys_a_value_is_typed_an_ailment_added_and_lifted_and_an_order_given(referee, written):
    bench = Bench("pvp-rp")
    player = referee(bench)
    player.key(pygame.K_TAB, pygame.K_DOWN, pygame.K_DOWN, pygame.K_RIGHT)
    player.type("7")
    enter(player, "77")
    assert "from 0 to 100" in player.scene.refusal
    player.key(pygame.K_BACKSPACE, pygame.K_RETURN)
    player.key(pygame.K_n)
    enter(player, "sho")
    player.key(pygame.K_e)
    assert (bench["b"]["stamina"], bench["b"]["ailments"]) == (77, {"Shock": 2}) and "2 turns" in written(player)
    player.key(pygame.K_DELETE)
    assert bench["b"]["ailments"] == {}
    player.type("/")
    enter(player, "set a neck 0")
    player.key(pygame.K_f)
    assert bench.winners == ("blue",) and "The battle is over" in written(player)
    with_control(player, pygame.K_z)
    assert bench.winners is None


def test_a_sheet_is_reloaded_from_its_own_file_a_typed_one_or_a_dropped_one(referee, written, tmp_path):
    def write(name, neck):
        (tmp_path / name).write_text(altered({"Neck: 100": f"Neck: {neck}"}, SOLDIER), encoding="utf-8")
        return str(tmp_path / name)

    def open_bench():
        return Bench("pvp-rp", "a,red,1,1,own.txt", *TRIO[1:], folder=tmp_path)

    write("own.txt", 100)
    player = referee(bench := open_bench())
    player.screen.match.reopen = lambda: open_bench().battle
    write("own.txt", 110)
    player.key(pygame.K_r)
    assert bench.value("a", "Neck flesh") == "110"
    player.key(pygame.K_o)
    enter(player, f'"{write("typed.txt", 120)}"')
    assert bench.value("a", "Neck flesh") == "120"
    player.post(Event(pygame.DROPFILE, file=write("dropped.txt", "@")))
    assert "dropped.txt:" in written(player).replace(" ", "") and bench.value("a", "Neck flesh") == "120"
    write("dropped.txt", 130)
    player.post(Event(pygame.DROPFILE, file=str(tmp_path / "dropped.txt")))
    write("dropped.txt", 140)
    player.press("Reload sheet")
    assert bench.value("a", "Neck flesh") == "140"


def test_under_fog_between_people_nothing_is_shown_until_the_warning_is_accepted(menu, written):
    bench = Bench("dark-order", "a,red,0,0", "lurker,blue,4,0", on="ccXcc", options=("fog",))
    match = Match(bench.battle, {"red": "human", "blue": "human"})
    menu.app.push(RefereeScene(menu.app, match, Lens(), lambda: None))
    menu.key(pygame.K_f, pygame.K_TAB)
    assert "keeps no secrets" in (words := written(menu)) and "lurker" not in words and bench.logged() == []
    menu.press("Show everything")
    assert "lurker" in written(menu)
