"""`highground report`, and the files that it writes."""

import errno
import os
from pathlib import Path

import pytest

from game.cli import main
from game.files.saves import write_save
from game.files.sitting import Sitting
from game.report import Report, write_report
from tests.report.battles import begin, shipped


@pytest.fixture(autouse=True)
def battle(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    battle = begin("dark-order", ("a", "red", "mage", 0, 0), ("b", "blue", "rogue", 2, 1), ground="eee eee")
    write_save(battle, Path("b.json"), Sitting(names={"red": "Zoë"}))
    return battle


def _files():
    return {path.name: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def test_the_text_is_printed_and_the_picture_saved_beside_it(capsys):
    assert main(["report", "b.json", "--format", "BBCode", "--side", "RED", "--no-sheets"]) == 0
    out, err = capsys.readouterr()
    assert "[img]the-yard-round-1-red.png[/img]" in out and "what Zoë (red) knows" in out and "[code]" not in out
    assert "the-yard-round-1-red.png" in err and _files()["the-yard-round-1-red.png"].startswith(b"\x89PNG")


def test_a_players_own_picture_is_never_replaced_and_a_twin_is_not_made_twice():
    Path("post.png").write_bytes(b"mine")
    for _ in range(2):
        assert main(["report", "b.json", "-o", "post.md", "--force"]) == 0
    files = _files()
    assert files.keys() == {"b.json", "post.md", "post.png", "post-2.png"}
    assert files["post.png"] == b"mine" and b"(post-2.png)" in files["post.md"]


def test_the_window_adds_to_its_folder(battle):
    texts = [write_report(Report(battle, Sitting(names={"red": name})), Path("new/reports")) for name in "AAB"]
    assert [path.name for path in texts] == ["the-yard-round-1.md"] * 2 + ["the-yard-round-1-2.md"]
    assert len(list(Path("new/reports").glob("*.png"))) == 1


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["lost.json"], "lost.json: cannot be read"),
        (["cut.json"], "cut.json"),
        ([str(shipped("dark-order", "mage"))], "holds no battle"),
        (["b.json", "--side", "rad"], "did you mean 'red'"),
        (["b.json", "-o", "mine.txt"], "mine.txt: this file is there already"),
        (["b.json", "-o", "b.json", "--force"], "the save itself"),
        (["b.json", "-o", "."], "this is a folder"),
        (["b.json", "-o", "no/post.md"], "there is no folder no"),
        (["b.json", "-o", "post.png"], "takes --picture"),
        (["b.json", "--picture", "board.jpg"], "ends in .png"),
    ],
)
def test_a_refusal_says_why_and_changes_no_file(arguments, said, capsys):
    Path("mine.txt").write_text("mine")
    Path("cut.json").write_bytes(Path("b.json").read_bytes()[:900])
    before = _files()
    assert main(["report", *arguments]) == 2
    out, err = capsys.readouterr()
    assert (out, _files()) == ("", before) and said in err


def test_the_text_can_be_had_where_nothing_can_be_written(monkeypatch, capsys):
    def refuse(_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(os, "fsync", refuse)
    assert main(["report", "b.json"]) == 0
    out, err = capsys.readouterr()
    assert "## Luck" in out and "![" not in out and "read-only" in err and "no picture" in err
    assert main(["report", "b.json", "-o", "post.md"]) == 2
    assert _files().keys() == {"b.json"}
