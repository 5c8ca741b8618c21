"""Plays a series in other processes, which never outlive this one.

The standard pools will not do: they cannot drop a game that has begun, they keep threads beside the window, and their
workers live on when the parent is killed.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Self

from game.ai.garbage import SELDOM, full_collections
from game.sim.games import Failure, Game
from game.sim.series import Recipe, Series

_SPAWN = multiprocessing.get_context("spawn")  # a fork would share the window's connection to the display
_MOST_ON_WINDOWS = 60  # it cannot wait on more pipes than that at once
_MOST_TO_A_CORE = 4  # more would only use up memory

Played = tuple[int, Game]


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def played(series: Series, numbers: range, jobs: int | None = None) -> Generator[Played, None, None]:
    """These games, as they finish. One job needs no other process. Close the iterator to stop early."""
    jobs = min(jobs or usable_cores(), _MOST_TO_A_CORE * usable_cores())
    if min(jobs, len(numbers)) <= 1:
        with full_collections(SELDOM):
            yield from ((number, series.play(number)) for number in numbers)
        return
    with Workers(series.recipe(), numbers, jobs) as workers:
        while workers.are_busy:
            yield from workers.collect(timeout=None)


@dataclass
class _Worker:
    process: BaseProcess
    number: int
    """The game that it is playing, or will play once it has started up."""


class Workers:
    def __init__(self, recipe: Recipe, numbers: range, jobs: int, yielding: bool = False) -> None:
        """`yielding` workers run at a low priority, so that a window keeps its frames. `collect` starts them."""
        self._recipe, self._yielding = recipe, yielding
        self._jobs = min(jobs, _MOST_ON_WINDOWS) if os.name == "nt" else jobs
        self._waiting = numbers
        self._workers: dict[Connection, _Worker] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def are_busy(self) -> bool:
        return bool(self._waiting or self._workers)

    def collect(self, timeout: float | None = 0) -> list[Played]:
        """The games finished since the last call. It starts one worker at most, so as to fit in a frame."""
        if self._waiting and len(self._workers) < self._jobs:
            self._hire()
            timeout = 0
        ready = wait(list(self._workers), timeout) if self._workers else []
        return [game for pipe in list(self._workers) if pipe in ready and (game := self._hear(pipe))]

    def stop(self) -> None:
        self._waiting = range(0)
        for worker in self._workers.values():
            worker.process.kill()
        for pipe in list(self._workers):
            self._dismiss(pipe)

    def _next_number(self) -> int:
        number, self._waiting = self._waiting[0], self._waiting[1:]
        return number

    def _hire(self) -> None:
        ours, theirs = _SPAWN.Pipe()
        process = _SPAWN.Process(target=_work, args=(theirs, self._yielding), daemon=True)
        with theirs, _deaf_to_interrupts():
            process.start()
            self._workers[ours] = _Worker(process, self._next_number())

    def _hear(self, pipe: Connection) -> Played | None:
        """A worker speaks when it is ready and after each game. One that has died costs only the game that it had."""
        worker = self._workers[pipe]
        number = worker.number
        try:
            game: Game | None = pipe.recv()
        except (EOFError, OSError):
            what = f"its process died, with exit status {self._dismiss(pipe)}"
            return number, Game.unplayed(Failure(what))
        if game and not self._waiting:
            self._dismiss(pipe)
            return number, game
        with suppress(OSError):  # it has just died, as the next call will hear
            if game:
                worker.number = self._next_number()
            else:
                pipe.send(self._recipe)
            pipe.send(worker.number)
        return (number, game) if game else None

    def _dismiss(self, pipe: Connection) -> int | None:
        process = self._workers.pop(pipe).process
        process.kill()
        process.join()
        pipe.close()
        return process.exitcode


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A terminal sends Ctrl+C to the workers too. Those started here ignore it from their first instruction."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _work(pipe: Connection, yielding: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows that is not inherited
    threading.Thread(target=_die_with_parent, daemon=True).start()  # it never touches a battle, so esper is safe
    if yielding and hasattr(os, "nice"):
        os.nice(10)
    with suppress(EOFError, OSError), full_collections(SELDOM):
        pipe.send(None)
        recipe: Recipe = cache(pipe.recv())
        while True:
            pipe.send(_play(recipe, pipe.recv()))


def _play(recipe: Recipe, number: int) -> Game:
    try:
        return recipe().play(number)
    except Exception as error:  # such as a sheet that has been spoilt since it was picked
        return Game.unplayed(Failure.of(error))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
