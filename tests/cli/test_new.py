import errno
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game import api
from game.files.making.kit import PROJECT
from game.rules import RULESETS
from tests.cli.terminal import complaint, highground

each_ruleset = pytest.mark.parametrize("ruleset", RULESETS)
each_kind = pytest.mark.parametrize("kind", ["map", "sheet", "scenario"])
EXAMPLE = re.compile(r"^# (?=\w+ = |\[\[?\w+\]\]?$)", re.MULTILINE)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(*arguments):
    """The starter's path, as it is printed."""
    status, out, err = highground("new", *arguments)
    assert (status, err) == (0, "")
    return Path(re.match(r"Wrote (.*), a ", out)[1])


def everything():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def verdict(path):
    found = highground("check", path, "--json").json
    return found["kind"], found["ruleset"], found["problems"]


@each_kind
@each_ruleset
def test_a_starter_has_no_problem_at_all(kind, ruleset):
    assert verdict(new(kind, "mine", "--ruleset", ruleset)) == (kind, ruleset, [])


@pytest.mark.parametrize("kind", ["sheet", "scenario"])
@each_ruleset
def test_the_examples_in_its_remarks_work(kind, ruleset):
    path = new(kind, "mine", "--ruleset", ruleset)
    path.write_text(EXAMPLE.sub("", path.read_text()))
    assert verdict(path) == (kind, ruleset, [])


@each_ruleset
def test_the_three_starters_play_together_with_the_player_as_blue(ruleset):
    field, sheet, scenario = (new(kind, ".", "--ruleset", ruleset) for kind in ("map", "sheet", "scenario"))
    scenario.write_text(scenario.read_text().replace('sheet = "stock"', f'sheet = "{sheet}"', 1))
    for path in (field, scenario):
        battle = api.open_battle(path)
        assert next(iter(battle.state()["units"].values()))["side"] == "blue"
        before = battle.state()
        battle.order(battle.suggest("random"))
        assert battle.state() != before


@pytest.mark.parametrize(
    ("arguments", "path"),
    [
        (["MAP", "farm"], "farm.tmx"),
        (["map", "a/b/Ферма № 1.TMX"], "a/b/Ферма № 1.TMX"),
        (["map", "St. Mary v1.2"], "St. Mary v1.2.tmx"),
        (["map", "new folder/"], "new folder/my-map.tmx"),
        (["sheet", "."], "my-unit.txt"),
        (["sheet", "brunna", "--ruleset", " Dragon-Dice"], "brunna.toml"),
        (["sheet", "brunna.toml"], "brunna.toml"),
        (["scenario", 'the "last" stand', "--seed", 4], 'the "last" stand.toml'),
    ],
)
def test_a_path_names_a_file_or_a_folder(arguments, path):
    assert new(*arguments) == Path(path)
    assert verdict(path)[2] == []


def test_it_prints_commands_that_a_shell_can_take():
    lines = highground("new", "map", "my maps/farm", "--seed", 4).out.splitlines()
    assert [shlex.split(line) for line in lines if line.startswith("    ")] == [
        ["tiled", f"my maps/{PROJECT}", "my maps/farm.tmx"],
        ["highground", "play", "my maps/farm.tmx", "--seed", "4", "--watch"],
    ]


@each_kind
def test_it_never_overwrites_and_then_writes_nothing(kind):
    Path("mine.xml").write_text("precious")
    assert "already there" in complaint("new", kind, "mine.xml")
    assert everything() == {Path("mine.xml"): b"precious"}


def test_a_second_map_keeps_the_kit_as_it_was_edited_and_restores_what_is_missing():
    new("map", "first")
    Path("props.tsx").write_text(Path("props.tsx").read_text() + "\n")
    before = everything()
    shutil.rmtree("templates")
    second = new("map", "second")
    assert everything() == before | {second: before[Path("first.tmx")]}


def test_a_kit_whose_project_was_deleted_gets_a_new_one_and_keeps_the_rest():
    new("map", "first")
    Path("props.tsx").write_text(Path("props.tsx").read_text() + "\n")
    before = everything()
    Path("highground.tiled-project").unlink()
    second = new("map", "second")
    assert everything() == before | {second: before[Path("first.tmx")]}


def test_a_tileset_of_the_players_own_is_not_taken_for_the_kits():
    Path("terrain.tsx").write_text("<tileset/>")
    assert complaint("new", "map", "farm").startswith("terrain.tsx: the kit needs this name")
    assert list(everything()) == [Path("terrain.tsx")]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["map", "farm.tmj"], "end its name in .tmx"),
        (["sheet", "a", "--ruleset", "dark"], "there is no ruleset 'dark'"),
        (["map", "file/farm"], "cannot be written"),
        (["scenario", "deep/" + "long" * 100], "cannot be written"),
    ],
)
def test_bad_input_is_refused(arguments, words):
    Path("file").touch()
    assert words in complaint("new", *arguments)
    assert list(everything()) == [Path("file")]


def test_a_refusal_part_of_the_way_leaves_nothing(monkeypatch):
    """Permissions would not stop a test that is run as root."""
    real = Path.open

    def refusing(path, mode="r", *args, **kwargs):
        if "x" in mode and path.suffix == ".tx":
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, mode, *args, **kwargs)

    monkeypatch.setattr(Path, "open", refusing)
    assert "cannot be written: permission denied" in complaint("new", "map", "a/b/farm")
    assert everything() == {}


def test_the_kit_opens_on_the_map_and_its_commands_need_no_path():
    path = new("map", "my maps/farm").absolute()
    path.with_name("game.py").write_text("raise SystemExit(9)")
    assert json.loads(path.with_name("highground.tiled-session").read_text())["activeFile"] == "farm.tmx"
    command = json.loads(path.with_name(PROJECT).read_text())["commands"][1]
    words = shlex.split(f"{command['command']} {command['arguments']}".replace("%mapfile", f'"{path}"'))
    ran = subprocess.run(words, cwd=path.parent, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    assert (words[0], ran.returncode, ran.stdout.startswith("A map of")) == (sys.executable, 0, True)


@each_kind
@each_ruleset
def test_a_random_one_passes_check_and_its_seed_makes_it_again(kind, ruleset):
    first, again, other = (
        new(kind, f"{folder}/", "--ruleset", ruleset, "--random", "--seed", seed)
        for folder, seed in zip("abc", (8, 8, 9), strict=True)
    )
    assert verdict(first) == verdict(other) == (kind, ruleset, [])
    assert first.read_bytes() == again.read_bytes() != other.read_bytes()


@each_kind
def test_with_no_seed_it_prints_the_flags_that_make_it_again(kind):
    flags = re.search(r"from (--seed .*)\.", highground("new", kind, "a/", "--random").out)[1].split()
    path = new(kind, "b/", "--random", *flags)
    assert path.read_bytes() == Path("a", path.name).read_bytes()


def test_a_style_or_a_size_asks_for_a_random_map():
    found = highground("check", new("map", "a", "--style", " Marsh", "--size", "small"), "--json").json
    assert (found["width"], "swamp" in {terrain for *_, terrain in found["surfaces"]}) == (17, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["map", "a", "--style", "hils"], "--style: there is no style 'hils'; did you mean 'hills'"),
        (["scenario", "a", "--size", "9"], "--size: there is no size '9'"),
        (["sheet", "a", "--size", "small"], "--size: this is for a map"),
        (["scenario", "a.tmx"], "that name is for the scenario's map"),
        (["scenario", "taken"], "taken.tmx: is already there"),
        (["sheet", "taken.tmx"], "taken.tmx: is already there"),
    ],
)
def test_a_random_one_that_is_refused_writes_nothing(arguments, words):
    Path("taken.tmx").write_text("precious")
    assert words in complaint("new", *arguments, "--random")
    assert everything() == {Path("taken.tmx"): b"precious"}
