"""A private copy of what a side knows, in which the rules' own steps can be tried and taken back."""

from collections.abc import Collection, Generator, Iterator
from contextlib import contextmanager
from typing import TypeVar

from game.board.space import Spot
from game.engine.components import Identity
from game.engine.dice import Dice
from game.engine.events import Event
from game.engine.index import Index
from game.engine.state import Snapshot, State
from game.engine.view import View
from game.engine.world import BATTLE

T = TypeVar("T")

Work = Generator[None, None, T]
"""A search that pauses often, and returns what it found. It may pause inside a trial, since no one shares a sandbox."""


def finished(work: Work[T]) -> T:
    """What a search finds, with no pause."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        found: T = done.value
        return found


class Sandbox(State):
    """Its components are in an index alone, with no esper world behind it."""

    _store = Index

    def __init__(self, view: View) -> None:
        ids = (BATTLE, *(unit for unit, _ in view.each(Identity)))
        entities = tuple((each, view.components(each)) for each in ids)
        super().__init__(view.rules, view.setup, view.base, Snapshot(entities, (), Dice(0)))

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Everything done inside is undone afterwards. Trials nest."""
        held, answers = self._held.copy(), self.answers.copy()
        try:
            yield
        finally:
            self._held = self._world.held = held
            self.answers = self._world.answers = answers

    def emit(self, event: Event, *named: str) -> None:
        """Nobody is watching, and working out who would see it is slow."""

    def tell(self, event: Event, sides: tuple[str, ...]) -> None:
        pass

    def witnesses(self, *units: str) -> tuple[str, ...]:
        return tuple(side.name for side in self.sides)

    def watchers(self, spots: Collection[Spot]) -> tuple[str, ...]:
        return self.witnesses()
