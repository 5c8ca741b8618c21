"""A disk that takes no more, and a fault in the game: in the window, in `run` and in Python."""

import errno
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest
from pygame import Event

from game import api
from game.cli import main
from game.engine.battle import Battle
from game.files.autosaves import settle
from game.files.resuming import named_path, resumable
from game.files.saves import Save, encode, open_save, read_save, write_save
from game.play.match import Match
from game.play.rescue import UnexpectedError, rescue, rescuing
from game.ui.scenes.battle import BattleScene
from game.ui.scenes.dialog import Dialog
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.saving import SaveScene
from tests.saves.battles import SITTING, played
from tests.ui.conftest import open_window, written  # noqa: F401 - a fixture


@contextmanager
def full_disk():
    """The system's own refusal, part of the way through a file."""
    resource = pytest.importorskip("resource")
    before, was_uncached = resource.getrlimit(resource.RLIMIT_FSIZE), sys.dont_write_bytecode
    sys.dont_write_bytecode = True  # or a late import would leave its cache cut short
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, before[1]))
    try:
        yield "free some room"
        settle()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
        sys.dont_write_bytecode = was_uncached


@contextmanager
def read_only_folder():
    """A mock, since no permission stops an administrator."""

    def refusing(path, mode="r", *rest, **others):
        if "r" not in mode:
            raise PermissionError(errno.EACCES, "Permission denied")
        return opening(path, mode, *rest, **others)

    opening = Path.open
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", refusing)
        yield "let the game write"
        settle()


every_trouble = pytest.mark.parametrize("trouble", [full_disk, read_only_folder])


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def save(tmp_path):
    write_save(played(2), tmp_path / "save", SITTING)
    return tmp_path / "save"


@pytest.fixture
def player():
    """Two people with no secrets, after one turn."""
    player = open_window(MenuScene)
    battle = played(fog=False)
    player.app.push(BattleScene(player.app, Match(battle, SITTING.seats, sitting=SITTING)))
    end_a_turn(player)
    return player


def end_a_turn(player):
    player.wait()
    player.key(pygame.K_SPACE)
    player.wait()
    settle()
    player.app.step(0)


@every_trouble
def test_run_and_python_say_why_they_cannot_save_and_keep_the_old_file(trouble, save, capsys):
    before = files(save.parent)
    with trouble() as mend:
        assert main(["run", "wayside", "--save", str(save)]) == 2
        with pytest.raises(api.InputError, match=mend) as raised:
            api.open_battle("wayside").save(save)
    assert capsys.readouterr().err == f"{raised.value}\n"
    assert str(raised.value).startswith(f"{save}: cannot be written") and files(save.parent) == before


@every_trouble
def test_the_window_says_that_autosaves_fail_and_takes_them_up_again(trouble, player, home):
    before = files(home)
    with trouble() as mend:
        end_a_turn(player)
    assert mend in player.screen.saving_failure and files(home) == before != {}
    end_a_turn(player)
    assert (encode(read_save(resumable())), player.screen.saving_failure) == (encode(player.battle), None)


@every_trouble
def test_the_window_keeps_a_named_save_that_it_cannot_replace_and_offers_to_try_again(trouble, player, written):  # noqa: F811
    def save_as(name):
        player.app.push(SaveScene(player.app, player.director.match))
        player.app.step(0)
        player.type(name)
        player.key(pygame.K_RETURN)

    save_as("../Mine")
    player.key(pygame.K_RETURN)
    before = named_path("mine").read_bytes()
    end_a_turn(player)
    save_as("mine")
    with trouble() as mend:
        player.press("Replace it")
    assert mend in written(player) and named_path("mine").read_bytes() == before
    player.press("Try again")
    assert encode(read_save(named_path("mine"))) == encode(player.battle) != before


def fail(*_):
    raise ZeroDivisionError("a secret")


def rescued(home):
    ((save,), (log,)) = (home / "saves").iterdir(), (home / "logs").iterdir()
    assert "ZeroDivisionError: a secret" in log.read_text(encoding="utf-8")
    return save, log


def test_a_fault_in_the_window_saves_the_battle_and_says_where(player, home, monkeypatch, capsys):
    before, shown = encode(player.battle, player.director.match.sitting), []
    monkeypatch.setattr(Battle, "_answer", fail)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(Dialog, "update", lambda *_: shown.extend(player.app.scenes) or player.app.scenes.clear())
    pygame.event.post(Event(pygame.KEYDOWN, key=pygame.K_SPACE))
    player.app.run()
    save, log = rescued(home)
    said = capsys.readouterr().err
    assert str(save) in said and str(log) in said and "secret" not in said.replace(str(home), "")
    assert ([type(scene) for scene in shown], resumable()) == ([MenuScene, Dialog], save)
    assert encode(*open_save(save)) == before


def test_a_window_that_cannot_even_show_the_notice_closes_with_the_same_words(player, home, monkeypatch):
    monkeypatch.setattr(pygame.display, "flip", fail)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    with pytest.raises(UnexpectedError) as raised:
        player.app.run()
    assert all(str(path) in str(raised.value) for path in rescued(home))


def test_a_fault_in_run_saves_the_battle_as_it_was_before_that_order(save, home, monkeypatch, capsys):
    (orders := save.with_name("orders.txt")).write_text(str(read_save(save).options()[-1]))
    monkeypatch.setattr(Battle, "_answer", fail)
    assert main(["run", str(save), "--orders", str(orders)]) == 1
    said = capsys.readouterr().err
    assert all(str(path) in said for path in rescued(home)) and "Traceback" not in said
    assert encode(read_save(rescued(home)[0])) == encode(read_save(save))


def test_a_fault_with_no_battle_open_leaves_a_log(home, monkeypatch, capsys):
    monkeypatch.setattr(Battle, "begin", fail)
    assert main(["run", "wayside"]) == 1
    (log,) = files(home)
    assert str(log) in capsys.readouterr().err and "ZeroDivisionError" in log.read_text(encoding="utf-8")


def test_a_rescue_goes_among_the_temporary_files_if_the_players_folder_is_no_use(home, tmp_path, monkeypatch):
    home.write_text("a file is in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    done = rescue(ZeroDivisionError(), [Save(played(2), SITTING)])
    assert (done.log.parent, encode(read_save(done.saves[0])), done.can_continue) == (
        tmp_path,
        encode(played(2)),
        False,
    )


def test_a_rescue_that_can_write_nothing_says_so():
    with read_only_folder():
        lines = rescue(ZeroDivisionError(), [Save(played(), SITTING)]).lines()
    assert "could not be saved" in lines[1] and lines[2] == "No log could be written."


def test_a_save_waits_for_a_program_that_has_its_file_open_for_a_moment(save, monkeypatch):
    refusals, swap = [PermissionError(errno.EACCES, "Access is denied")] * 2, Path.replace

    def held(draft, target):
        if refusals:
            raise refusals.pop()
        return swap(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    write_save(later := played(4), save, SITTING)
    assert read_save(save).log == later.log


def test_windows_way_of_saying_that_a_pipe_is_closed_is_no_fault(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(BrokenPipeError), rescuing():
        raise OSError(errno.EINVAL, "Invalid argument")
