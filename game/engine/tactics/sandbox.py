"""A private copy of what a side knows, in which the rules' own steps can be tried and taken back."""

from collections.abc import Collection, Generator, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from game.board.space import Spot
from game.engine.components import Component, Identity
from game.engine.dice import Dice
from game.engine.events import Event
from game.engine.state import Snapshot, State
from game.engine.view import View
from game.engine.world import BATTLE, C

T = TypeVar("T")

Work = Generator[None, None, T]
"""A search that pauses often, and returns what it found. It may pause inside a trial, since no one shares a sandbox."""


class Sandbox(State):
    """It keeps components in plain dictionaries, since a thought reads them some ten thousand times."""

    def __init__(self, view: View) -> None:
        super().__init__(view.rules, view.setup, view.base, Snapshot((), (), Dice(0)))
        ids = (BATTLE, *(unit for unit, _ in view.each(Identity)))
        self._held: dict[str, dict[type[Component], Any]] = {
            each: {type(component): component for component in view.components(each)} for each in ids
        }
        self._wars: dict[tuple[str, str], bool] = {}
        self._feuds: dict[tuple[str, str], bool] = {}

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Everything done inside is undone afterwards. Trials nest."""
        before = dict(self._held)
        try:
            yield
        finally:
            self._held = before

    def get(self, unit: str, kind: type[C]) -> C:
        component: C = self._held[unit][kind]
        return component

    def find(self, unit: str, kind: type[C]) -> C | None:
        return self._held[unit].get(kind)

    def has(self, unit: str, kind: type[Component]) -> bool:
        return kind in self._held[unit]

    def each(self, kind: type[C]) -> list[tuple[str, C]]:
        return [(unit, own[kind]) for unit, own in self._held.items() if kind in own]

    def components(self, unit: str) -> tuple[Component, ...]:
        return tuple(self._held[unit].values())

    def put(self, unit: str, component: Component) -> None:
        self._held[unit] = self._held[unit] | {type(component): component}  # a copy, since a trial holds the old one

    def drop(self, unit: str, kind: type[Component]) -> None:
        self._held[unit] = {other: component for other, component in self._held[unit].items() if other is not kind}

    def share(self, component: Component) -> None:
        self.put(BATTLE, component)

    def emit(self, event: Event, *named: str) -> None:
        """Nobody is watching, and working out who would see it is slow."""

    def tell(self, event: Event, sides: tuple[str, ...]) -> None:
        pass

    def witnesses(self, *units: str) -> tuple[str, ...]:
        return tuple(side.name for side in self.sides)

    def watchers(self, spots: Collection[Spot]) -> tuple[str, ...]:
        return self.witnesses()

    def are_hostile(self, one: str, other: str) -> bool:
        if (one, other) not in self._wars:
            self._wars[one, other] = super().are_hostile(one, other)
        return self._wars[one, other]

    def are_enemies(self, unit: str, other: str) -> bool:
        """Remembered, since it is asked very often and no trial changes it."""
        if (unit, other) not in self._feuds:
            self._feuds[unit, other] = super().are_enemies(unit, other)
        return self._feuds[unit, other]
