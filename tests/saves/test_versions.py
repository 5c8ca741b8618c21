"""Saves of every format version open, and the format does not change unnoticed."""

import json
from contextlib import nullcontext
from pathlib import Path

import pytest
from msgspec import defstruct
from msgspec.structs import replace

from game.engine.replay import DivergedError, Replay
from game.files.saves import VERSION, encode, migrations, open_save, read_version
from game.rules import RULESETS
from game.rules.dragon.events import Rolled
from tests.files.folders import errors
from tests.saves import schema
from tests.saves.battles import SITTING, played
from tests.saves.mutations import sealed
from tests.saves.record import ADVICE, folder_of, recorded_schema

RECORDED = sorted(Path(__file__).parent.glob("v*/*.json"))


def test_the_saved_types_are_those_of_this_version():
    recorded, now = recorded_schema(), schema.listing()
    assert schema.breaking(recorded, now) == [], ADVICE
    assert {*now} - {*recorded} == set(), "There is a new type or version. Run: python -m tests.saves.record"


def test_there_are_saves_of_every_version_and_at_this_one_of_every_ruleset():
    assert {path.parent for path in RECORDED} == {folder_of(version + 1) for version in range(VERSION)}
    assert {path.stem for path in RECORDED if path.parent == folder_of(VERSION)} == set(RULESETS)


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_recorded_save_opens_in_the_middle_of_its_attack_and_plays_on(path):
    battle, sitting = open_save(path)
    assert (battle.rules.name, folder_of(read_version(path))) == (path.stem, path.parent)
    assert (battle.decision.kind, sitting.names, sitting.seats) == ("dice", SITTING.names, SITTING.seats)
    told, began = len(battle.log), battle.view().clock.round
    while battle.decision and battle.view().clock.round == began:
        options = battle.options()
        battle.submit(next((order for order in options if order.verb() in ("end", "wait")), options[0]))
    assert "attack" in {entry.event.kind for entry in battle.log[told:]}


def lines(*types):
    union = types[0] if len(types) == 1 else types[0] | types[1]
    return schema.lines_of(defstruct("Whole", [("steps", list[union])]))


def step(*fields, name="Walk", tag="walk"):
    return defstruct(name, fields, tag=tag)


@pytest.mark.parametrize(
    ("types", "breaks"),
    [
        ([step(("feet", int, 0), name="Renamed")], False),
        ([step(("feet", int, 0)), step(("yards", int), name="Run", tag="run")], False),
        ([step(("feet", int, 0), tag="stroll")], True),
        ([step(("yards", int, 0))], True),
        ([step(("feet", int | None, 0))], True),
        ([step(("feet", int, 5))], True),
        ([step(("then", step(name="Run", tag="run")), ("feet", int, 0))], True),
        ([step(("feet", int, 0), ("sneaks", bool, False))], True),
    ],
)
def test_only_a_new_type_or_a_renamed_class_needs_no_new_version(types, breaks):
    assert bool(schema.breaking(lines(step(("feet", int, 0))), lines(*types))) is breaks


@pytest.fixture
def two_versions_on(monkeypatch):
    """A game in which `sitting` was `table` two versions ago, and `players` one version ago."""

    def renaming(old, new):
        def step(battle, ruleset):
            assert ruleset == "dark-order"
            battle[new] = battle.pop(old)
            return battle

        return step

    monkeypatch.setattr(migrations, "VERSION", VERSION + 2)
    monkeypatch.setitem(migrations.MIGRATIONS, VERSION, renaming("table", "players"))
    monkeypatch.setitem(migrations.MIGRATIONS, VERSION + 1, renaming("players", "sitting"))


def old_save(path, version, key):
    document = json.loads(encode(played(4), SITTING))
    document["battle"][key] = document["battle"].pop("sitting")
    path.write_bytes(sealed(document | {"version": version}))
    return path


@pytest.mark.parametrize(("later", "key"), [(0, "table"), (1, "players"), (2, "sitting")])
def test_an_older_save_goes_through_each_later_migration_and_its_file_is_left_alone(
    two_versions_on, tmp_path, later, key
):
    before = (path := old_save(tmp_path / "save", VERSION + later, key)).read_bytes()
    assert encode(*open_save(path)) == encode(played(4), SITTING)
    assert (path.read_bytes(), read_version(path)) == (before, VERSION + later)


def test_an_older_save_that_a_migration_cannot_follow_is_refused(two_versions_on, tmp_path):
    assert f"not laid out as format version {VERSION} was" in errors(old_save(tmp_path / "save", VERSION, "bench"))[0]


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_recorded_save_replays_however_its_log_is_now_worded(path):
    replay = Replay(open_save(path)[0])
    assert len(list(replay.moments())) == replay.length + 1


@pytest.mark.parametrize(("field", "diverges"), [("outcome", False), ("unit", True)])
def test_a_replay_overlooks_wording_and_nothing_else(field, diverges):
    battle, _ = open_save(folder_of(1) / "dragon-dice.json")
    at, entry = next((at, each) for at, each in enumerate(battle.log) if type(each.event) is Rolled)
    battle.log[at] = replace(entry, event=replace(entry.event, **{field: "otherwise"}))
    with pytest.raises(DivergedError) if diverges else nullcontext():
        list(Replay(battle).moments())
