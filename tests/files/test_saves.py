import json
import os
import stat

import pytest

from game import api
from tests.files.folders import errors, write_scenario
from tests.pvp.table import Table


@pytest.fixture
def save(tmp_path):
    Table().play("a: move 1,0", "a: use Rifle on b at Neck").save(tmp_path / "save")
    return tmp_path / "save"


def test_a_save_names_its_format_and_version(save):
    document = json.loads(save.read_text())
    assert (document["format"], document["version"], document["ruleset"]) == ("highground-save", 1, "pvp-rp")


@pytest.mark.parametrize("seed", [7, -1, 2**80])
def test_a_resumed_battle_goes_on_as_the_first_does(tmp_path, seed):
    first = Table(turn_order="timeline", seed=seed)
    for _ in range(8):
        first.save(tmp_path / "save")
        twin, order = api.open_battle(tmp_path / "save", seed=99), first.suggest("random")
        assert twin.order(order) == first.order(order)
        assert twin.state() == first.state()


def test_a_save_keeps_an_open_reaction_and_the_dice_still_waiting(tmp_path):
    table = Table("a red 0,0 east", "b blue 5,0 east", asks="b", dice=[2, 5]).play("a: use Rifle on b")
    table.save(tmp_path / "save")
    twin = api.open_battle(tmp_path / "save")
    assert (twin.legal_orders(), twin.state()["dice_left"]) == (["b: react turn", "b: react stay"], 1)


def test_saving_what_was_loaded_gives_the_same_bytes(save):
    before = save.read_bytes()
    api.open_battle(save).save(str(save))
    assert save.read_bytes() == before


def test_a_save_needs_none_of_the_files_it_began_from(tmp_path):
    battle = api.open_battle(write_scenario(tmp_path))
    for path in list(tmp_path.iterdir()):
        path.unlink()
    battle.save(tmp_path / "save")
    assert api.open_battle(tmp_path / "save").state() == battle.state()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_survives_an_editor_that_reformats_it(save, encoding):
    state = api.open_battle(save).state()
    save.write_text(json.dumps(json.loads(save.read_text()), indent=2, sort_keys=True), encoding=encoding)
    assert api.open_battle(save).state() == state


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"version":1', '"version":2', "version 2, and the game reads 1; update the game"),
        ('"version":1', '"version":"one"', "damaged"),
        ('"ruleset":"pvp-rp"', '"ruleset":"chess"', "no ruleset 'chess'"),
        ('"tenths":30', '"tenths":90', "changed after it was written"),
        ('"battle":', '"bottle":', "damaged"),
    ],
)
def test_a_changed_or_newer_save_is_refused(save, old, new, said):
    save.write_text(save.read_text().replace(old, new))
    (error,) = errors(save)
    assert error.startswith(f"{save}: ")
    assert said in error


@pytest.mark.parametrize("kept", [30, 1000, -3])
def test_a_save_cut_short_is_refused(save, kept):
    save.write_bytes(save.read_bytes()[:kept])
    assert "damaged" in errors(save)[0]


def test_a_failed_write_keeps_the_old_file_and_leaves_no_other(save, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = save.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(api.InputError, match="no space left"):
        Table().save(save)
    assert (save.read_bytes(), list(save.parent.iterdir())) == (before, [save])


def test_a_read_only_file_is_not_replaced(save):
    before = save.read_bytes()
    save.chmod(0o444)
    with pytest.raises(api.InputError, match="read-only"):
        Table().save(save)
    assert save.read_bytes() == before


@pytest.mark.parametrize("name", [".", "missing/save", "save/save", "x" * 300])
def test_a_path_that_cannot_be_written_is_refused(save, name):
    with pytest.raises(api.InputError, match="cannot be written"):
        Table().save(save.parent / name)


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes")
def test_only_an_ordinary_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(api.InputError, match="not an ordinary file"):
        Table().save(tmp_path / "pipe")
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.skipif(os.name != "posix", reason="needs links and permissions")
def test_saving_again_keeps_a_files_links_and_permissions(save):
    save.chmod(0o600)
    link = save.with_name("link")
    link.symlink_to(save)
    Table().save(link)
    assert (link.is_symlink(), stat.S_IMODE(save.stat().st_mode)) == (True, 0o600)
    assert api.open_battle(save).state() == Table().state()
