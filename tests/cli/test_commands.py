"""`list`, `odds` and `render`, the arguments of all, and the program as a process."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.terminal import complaint, highground
from tests.files.folders import write_scenario


def test_list_names_each_shipped_scenario_and_its_ruleset():
    rows = highground("list", "--json").json
    assert ("courtyard", "pvp-rp") in [(row["name"], row["ruleset"]) for row in rows]
    table = highground("list").out
    assert all(row["name"] in table for row in rows)


def test_odds_give_the_mean_and_distribution():
    assert highground("odds", "d8r>6", "--json").json == {"mean": 0.25, "distribution": {"0": 0.75, "1": 0.25}}
    assert highground("odds", "d8r>6").out.split()[-6:] == ["0", "75.0000%", "1", "25.0000%", "Mean", "0.25"]


@pytest.mark.parametrize(
    ("expression", "mean"),
    [
        ("chance<=100", 0.26088666),
        (" Chance \u2264 9999", 1),
        ("D20 R>5<10", 0.3),
        ("d6r/3 (3-round combo)", 2),
        ("d6r>6", 0),
        ("-", 1),
        ("100d10", 550),
    ],
)
def test_odds_are_exact(expression, mean):
    assert highground("odds", expression, "--json").json["mean"] == pytest.approx(mean, abs=1e-8)


@pytest.mark.parametrize("expression", ["", "d8r", "chance>5", "101d6", "2d501"])
def test_odds_refuse_what_they_cannot_read_or_roll(expression):
    assert complaint("odds", expression).startswith("EXPR: ")


def test_render_draws_each_view_and_only_what_a_side_knows(tmp_path):
    path = write_scenario(tmp_path, {'"teams"': '"teams"\noptions.fog = true', '"east"': '"west"'})
    pictures = set()
    for source, *flags in ([path], [path, "--view", "TOP"], [path, "--side", "red"], [tmp_path / "range.tmx"]):
        assert highground("render", source, "-o", tmp_path / "out.png", *flags) == (0, "", "")
        pictures.add((tmp_path / "out.png").read_bytes())
    assert [picture[:4] for picture in pictures] == [b"\x89PNG"] * 4


def test_render_refuses_a_wrong_name_or_side(tmp_path):
    assert "ends in .png" in complaint("render", "courtyard", "-o", tmp_path / "out.jpg")
    assert complaint("render", "courtyard", "-o", tmp_path / "out.png", "--side", "green").startswith("--side: ")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "line", ["dance", "run", "run courtyard --seed x", "run courtyard --fast", "check", "render courtyard", "odds a b"]
)
def test_wrong_arguments_exit_two_with_the_usage(line):
    status, out, err = highground(*line.split())
    assert (status, out) == (2, "")
    assert err.startswith("usage: highground")


@pytest.mark.parametrize("command", ["play", "list", "run", "check", "odds", "render"])
def test_each_command_has_help(command):
    status, out, _ = highground(command, "--help")
    assert (status, out.split()[:3]) == (0, ["usage:", "highground", command])


def python(*arguments):
    """With no display, no sound device, and a terminal that shows only ASCII."""
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "PYGAME_"))}
    bare |= {"DISPLAY": "", "WAYLAND_DISPLAY": "", "PYTHONIOENCODING": "ascii"}
    root = Path(__file__).parents[2]
    return subprocess.run([sys.executable, *arguments], cwd=root, env=bare, capture_output=True, text=True, check=False)


def test_run_prints_only_json_and_imports_nothing_that_it_has_no_use_for():
    done = python("-X", "importtime", "-m", "game", "run", "courtyard", "--json")
    assert (done.returncode, json.loads(done.stdout)["round"]) == (0, 1)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert not imported & {"game.ui", "game.draw", "pygame_gui", "icepool", "rich"}


def test_bad_input_ends_the_process_with_two_and_one_line():
    done = python("-m", "game", "run", "caf\u00e9.toml")
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (2, "", 1)
