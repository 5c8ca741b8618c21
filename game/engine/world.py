"""The entities of one battle. This is the only module that imports esper."""

import itertools
import weakref
from collections.abc import Iterable
from typing import TypeVar

import esper

from game.engine.components import Component
from game.engine.index import Entities, Index

C = TypeVar("C", bound=Component)

BATTLE = ""
"""The id of the entity that holds what belongs to no unit: the clock, the sides, the outcome."""

_names = (f"highground-{number}" for number in itertools.count())
_abandoned: list[str] = []


class World(Index):
    """The battle's entities, in esper. Every write goes to the index too, which serves the reads of single units.

    esper keeps its worlds in module globals, so each call first switches to this one. Several battles may
    therefore be open at once, but only on one thread.
    """

    def __init__(self, entities: Entities) -> None:
        self._name = next(_names)
        self._numbers: dict[str, int] = {}
        self._rows: dict[str, tuple[str, tuple[Component, ...]]] = {}
        self._changed: set[str] = set()
        super().__init__(entities)
        # A finalizer can run in the middle of another world's call, so it only leaves a note for later.
        weakref.finalize(self, _abandoned.append, self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())

    def create(self, unit: str, components: Iterable[Component]) -> None:
        super().create(unit, components)
        self._enter()
        self._numbers[unit] = esper.create_entity(*self.held[unit].values())
        self._rows[unit] = unit, tuple(self.held[unit].values())

    def put(self, unit: str, component: Component) -> None:
        super().put(unit, component)
        self._enter()
        esper.add_component(self._numbers[unit], component)
        self._changed.add(unit)

    def drop(self, unit: str, kind: type[Component]) -> None:
        super().drop(unit, kind)
        self._enter()
        esper.remove_component(self._numbers[unit], kind)
        self._changed.add(unit)

    def snapshot(self) -> Entities:
        """It shares with the one before it the row of each unit that has not changed since."""
        self._enter()
        for unit in self._changed:
            self._rows[unit] = unit, esper.components_for_entity(self._numbers[unit])
        self._changed.clear()
        return tuple(self._rows.values())

    def restore(self, entities: Entities) -> None:
        self._enter()
        esper.clear_database()
        self._numbers, self._rows, self._changed = {}, {}, set()
        super().restore(entities)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)
