"""What is kept, and what Continue takes up."""

import os
import signal
import time
from itertools import cycle
from pathlib import Path
from random import Random

import pytest

from game.files import autosaves
from game.files.autosaves import Autosaves
from game.files.resuming import look_back, named_path, own_saves, resumable
from game.files.saves import Capture, encode, read_save, write_save
from tests.saves.battles import play, played


def autosaved(battle, orders=1):
    keeper = Autosaves()
    for _ in range(orders):
        keeper.write(Capture.of(play(battle)))
    return battle


def names(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


def continued():
    return encode(read_save(resumable()))


def test_the_last_three_moves_are_kept(home):
    battle = autosaved(played(), 11)
    assert names(home) == ["10.json", "11.json", "9.json"]
    assert (continued(), own_saves()) == (encode(battle), [resumable()])


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-99], lambda data: data.replace(b'"hp":', b'"hp":1')]
)
def test_continue_falls_back_past_damaged_autosaves(damage):
    autosaved(played(), 5)
    for orders in (5, 4, 3):
        assert continued() == encode(played(orders))
        assert [Path(each.file).name for each in look_back().passed_over] == [f"{n}.json" for n in range(5, orders, -1)]
        (newest := resumable()).write_bytes(damage(newest.read_bytes()))
    assert resumable() is None


def test_a_clock_that_was_set_back_does_not_undo_a_move():
    battle = autosaved(played(), 3)
    os.utime(resumable(), (0, 0))
    assert continued() == encode(battle)


def test_a_continued_battle_is_listed_once(home):
    autosaved(played(), 3)
    battle = autosaved(read_save(resumable()))
    assert (names(home), continued()) == (["2.json", "3.json", "4.json"], encode(battle))


def test_going_on_from_an_earlier_moment_keeps_the_later_ones():
    autosaved(played(), 6)
    autosaved(played(1))
    assert sorted(len(read_save(path).history.orders) for path in own_saves()) == [2, 6]


def test_continue_passes_over_a_battle_that_has_ended_since_it_was_saved():
    earlier, battle = autosaved(played(seed=2)), autosaved(played())
    os.utime(resumable(), (time.time() + 1,) * 2)
    named_path("mine").parent.mkdir()
    write_save(battle, named_path("mine"))
    battle.submit(battle.read("concede"))
    Autosaves().write(Capture.of(battle))
    for path in own_saves():
        if read_save(path).decision is None:
            os.utime(path, (time.time() + 2,) * 2)
    assert continued() == encode(earlier)


def test_only_the_latest_battles_keep_their_autosaves(home, monkeypatch):
    monkeypatch.setattr(autosaves, "UNFINISHED", 2)
    (empty := home / "autosaves" / "killed").mkdir(parents=True)
    os.utime(empty, (0, 0))
    for seed in range(4):
        autosaved(played(seed=seed))
        os.utime(resumable(), (seed, seed))
    assert [read_save(path).snapshot().dice.seed for path in own_saves()] == [3, 2]
    assert len(list(empty.parent.iterdir())) == 2


def kill_during(work, seconds):
    heard, tell = os.pipe()
    if not (process := os.fork()):
        try:
            work(lambda: os.write(tell, b"."))
        finally:
            os._exit(1)
    os.close(tell)
    os.read(heard, 1)
    time.sleep(seconds)
    os.kill(process, signal.SIGKILL)
    os.close(heard)
    assert os.waitstatus_to_exitcode(os.waitpid(process, 0)[1]) == -signal.SIGKILL


@pytest.mark.skipif(not hasattr(os, "fork"), reason="starting Python 200 times would take minutes")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_process_killed_while_saving_leaves_saves_that_load_and_no_growing_litter(home, tmp_path):
    battles, named, chance = [played(orders) for orders in (1, 2, 3)], tmp_path / "named", Random(1)
    moments = {encode(battle) for battle in battles}

    def save_for_ever(on_starting):
        keeper = Autosaves()
        keeper.write(Capture.of(battles[-1]))
        on_starting()
        for battle in cycle(battles):
            write_save(battle, named)
            keeper.write(Capture.of(battle))

    write_save(battles[0], named)
    caught = 0
    for _ in range(200):
        kill_during(save_for_ever, chance.uniform(0, 0.008))
        assert {named.read_bytes(), resumable().read_bytes()} <= moments
        drafts = [name for name in names(tmp_path) if name.endswith(".part")]
        assert len(drafts) <= 2 and len(names(home)) <= autosaves.KEPT + 2
        caught += bool(drafts)
    assert caught and encode(read_save(named)) in moments
