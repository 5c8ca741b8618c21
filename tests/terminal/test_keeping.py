import shlex
import sys
import tempfile
import time
from types import SimpleNamespace

import pytest

from game import api
from game.cli.terminal import console, inquiries
from game.files.resuming import resumable
from game.files.saves import open_save
from tests.terminal.talk import talk
from tests.terminal.tty import Tty

on_a_tty = pytest.mark.skipif(sys.platform == "win32", reason="it has no pseudo-terminals")


def named_in(text):
    """The save in the command that the client prints last."""
    return shlex.split(text.splitlines()[-1])[-1]


def where_is_a(save):
    return api.open_battle(save).state()["units"]["a"]["at"][:2]


@pytest.mark.parametrize(("leaving", "status"), [("quit", 0), (EOFError, 0), (KeyboardInterrupt, 130)])
def test_leaving_loses_nothing_and_says_where_it_is(field, leaving, status):
    said = talk(field, "move 2,0", leaving)
    assert (said.status, said.err, where_is_a(named_in(said.text))) == (status, "", [2, 0])


def test_each_move_is_saved_before_the_next_prompt(field):
    kept = []
    talk(field, "move 2,0", player=lambda prompt: kept.append(where_is_a(resumable())))
    assert kept == [[2, 0]]


def test_a_save_keeps_the_players_and_their_house_rules(field):
    flags = "--seats", "human,random", "--names", "Ann", "--casual"
    talk(field, "move 2,0", "option referee on", 'save "my game"', flags=flags)
    _, sitting = open_save(field.parent / "my game.json")
    assert (sitting.seats["blue"], sitting.casual, sitting.referee) == ("random", True, True)
    assert "Red is played by Ann; blue is played by the random AI." in talk("my game.json").text


def test_save_alone_uses_the_players_folder(field, home):
    assert f"Saved as {home / 'saves' / 'range.json'}" in talk(field, "move 2,0", "save").last
    assert where_is_a(home / "saves" / "range.json") == [2, 0]


def test_a_save_replaces_no_file_unasked(field):
    (notes := field.parent / "notes.txt").write_text("mine")
    before = field.read_bytes()
    _, scenario, asked, declined, missing, _ = talk(
        field, "save range.toml", "save notes.txt", "no", "save no/a"
    ).replies
    assert "would overwrite a scenario" in scenario
    assert "Replace it?" in asked
    assert "Nothing was saved" in declined
    assert "cannot be written" in missing
    assert (field.read_bytes(), notes.read_text()) == (before, "mine")


def test_if_autosaves_fail_it_says_so_once_and_saves_elsewhere(field, home, tmp_path, monkeypatch):
    home.write_text("a file, where the folder should be")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    said = talk(field, "move 1,0", "move 2,0")
    assert said.text.count("Autosave failed") == 1
    assert (said.status, where_is_a(named_in(said.text))) == (0, [2, 0])


def test_if_the_named_save_cannot_be_written_the_autosave_is_named(field):
    said = talk(field, "move 2,0", flags=("--save", "nowhere/out.json"))
    assert "cannot be written" in said.text
    assert (said.status, where_is_a(named_in(said.text))) == (2, [2, 0])


def test_an_unexpected_error_saves_the_battle_and_writes_a_log(field, home, monkeypatch):
    monkeypatch.setattr(inquiries, "around_lines", lambda *_: 1 / 0)
    said = talk(field, "move 2,0", "look")
    (save,), (log,) = home.glob("saves/*"), home.glob("logs/*")
    assert (str(save) in said.err, str(log) in said.err, "Traceback" in said.err) == (True, True, False)
    assert (said.status != 0, where_is_a(save)) == (True, [2, 0])


@on_a_tty
def test_a_terminal_gets_the_client_and_control_c_loses_nothing(field):
    with Tty("run", field) as tty:
        opening = tty.read("a: ")
        tty.type("move 2,0\n").read("left.\r\na: ")
        parting = tty.interrupt().read()
        assert (tty.process.wait(), where_is_a(named_in(parting))) == (130, [2, 0])
    assert "\x1b" not in (opening + parting).replace("\x1b[?2004h", "").replace("\x1b[?2004l", "")


@on_a_tty
def test_a_hand_over_clears_the_screen_the_scrollback_and_the_up_key():
    def sit_down():
        time.sleep(0.5)
        return tty.type("\n").read(": ")

    with Tty("run", "night-hunt", "--seats", "human,human", "--seed", 2) as tty:
        tty.read("ready. ")
        sit_down()
        tty.type("end\n").read("Soot: ")
        tty.type("end\n").read("for Blue. ")
        passing = tty.type("\n").read("ready. ")
        assert "\x1b[2J\x1b[3JPass the terminal to Blue." in passing
        assert "Ilsevel" not in passing
        assert sit_down().endswith("Ilsevel: ")
        assert "end" not in tty.type("\x1b[Aquit\n").read().partition("\n")[0]
        assert tty.process.wait() == 0


def test_an_enter_that_comes_at_once_does_not_lift_a_hand_over(monkeypatch):
    asked, clock = [], iter([0, 0.1, 0.1, 5])
    monkeypatch.setattr("builtins.input", lambda prompt: asked.append(prompt) or "")
    monkeypatch.setattr(console, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    terminal = console.Console()
    terminal.is_terminal = True
    terminal.ask("Ready?", is_guarded=True)
    assert asked == ["Ready? ", "Press Enter once more. "]
