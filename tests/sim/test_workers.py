"""Games in other processes."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from game.sim.workers import Workers
from tests.cli.terminal import highground
from tests.sim.lab import untimed, write_brawl

posix_only = pytest.mark.skipif(os.name != "posix", reason="it signals a group of processes")

ANNOUNCING = """
import sys
from game.cli import main
from game.sim.tally import Tally

def add(tally, number, game, add=Tally.add):
    add(tally, number, game)
    if tally.games == 2:
        print("under way", file=sys.stderr, flush=True)

Tally.add = add
sys.exit(main())
"""


def test_any_number_of_jobs_gives_one_result(tmp_path):
    flags = "sim", write_brawl(tmp_path), "-n", 6, "--ai", "normal,random", "--json", "--jobs"
    assert untimed(highground(*flags, 2).json) == untimed(highground(*flags, 1).json)
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_costs_only_its_game():
    failures = {}
    with Workers(partial(os._exit, 7), range(1, 3), 1) as workers:
        while workers.are_busy:
            failures |= {number: game.failure.what for number, game in workers.collect(None)}
    assert failures == dict.fromkeys((1, 2), "its process died, with exit status 7")


@pytest.fixture
def long_series(tmp_path):
    """Its workers share its pipes, so those close only once every process has gone."""
    command = [sys.executable, "-c", ANNOUNCING, "sim", write_brawl(tmp_path), "-n", "99999", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], start_new_session=True, **pipes) as process:
        try:
            assert process.stderr.readline() == "under way\n"
            yield process
        finally:
            process.kill()


@posix_only
def test_ctrl_c_reports_and_leaves_nothing_behind(long_series):
    os.killpg(long_series.pid, signal.SIGINT)
    out, err = long_series.communicate(timeout=60)
    found = json.loads(out)
    assert (long_series.returncode, err, found["interrupted"], found["errors"]) == (130, "", True, 0)
    assert found["games"] >= 2


@posix_only
def test_the_workers_end_when_their_parent_is_killed(long_series):
    long_series.kill()
    assert long_series.communicate(timeout=60) == ("", "")
