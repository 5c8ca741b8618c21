"""A short run of the monkey, and proof that it notices what it looks for. The long run is a benchmark."""

import sys

import pytest

from game.ui.scenes.settings import SettingsScene
from tests.stress import monkey


def test_random_play_meets_no_crash_or_dead_end(tmp_path):
    ways = ("builder", "referee", "camp", "deploy", "files", "settings")
    tally = monkey.run(1, 200, tmp_path, stay=20, ways=ways)
    assert not tally.faults, "\n".join(tally.faults)
    reached = {name.split()[0] for name in tally.scenes}
    assert {"builder.BuilderScene", "referee.RefereeScene", "warband.CampScene", "skirmish.DeployScene"} <= reached


@pytest.mark.parametrize("told", ["ZeroDivisionError", "dead end", "outside.txt", "webbrowser.open"])
def test_it_notices_a_fault_that_is_planted(tmp_path, monkeypatch, told):
    def draw(scene, canvas):
        if told == "ZeroDivisionError":
            raise ZeroDivisionError
        if told == "outside.txt":
            (tmp_path / told).write_text("")
        if told == "webbrowser.open":
            sys.audit(told, "a page")  # what opening one raises first

    monkeypatch.setattr(SettingsScene, "draw", draw)
    monkeypatch.setattr(SettingsScene, "handle", lambda scene, event: None)
    monkeypatch.setattr(monkey, "_MOST_FAULTS", 1)
    (tmp_path / "cage").mkdir()
    (fault,) = monkey.run(1, 1, tmp_path / "cage", ways=["settings"]).faults
    assert told in fault.splitlines()[-1]
    assert not (tmp_path / "outside.txt").exists()
