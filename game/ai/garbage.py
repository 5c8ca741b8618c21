"""A full collection of garbage walks all the AI's caches. It takes up to 200 ms, and finds next to nothing."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

SELDOM, NEVER = 1000, 1 << 30


@contextmanager
def full_collections(interval: int) -> Iterator[None]:
    """One for so many collections of the younger objects."""
    thresholds = gc.get_threshold()
    gc.set_threshold(*thresholds[:2], interval)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
