"""A search that is done a little at a time, between frames."""

import time
from typing import Generic, TypeVar

from game.engine.tactics.sandbox import Work

T = TypeVar("T")


class Effort(Generic[T]):
    def __init__(self, work: Work[T]) -> None:
        self._work = work
        self.result: T | None = None

    def spend(self, seconds: float) -> T | None:
        """Work for about so long, and at least up to the next pause. Returns the result once there is one."""
        deadline = time.perf_counter() + seconds
        try:
            while self.result is None:
                next(self._work)
                if time.perf_counter() >= deadline:
                    break
        except StopIteration as done:
            self.result = done.value
        return self.result
