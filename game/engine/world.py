"""The entities of one battle. This is the only module that imports esper."""

import itertools
import weakref
from collections.abc import Iterable
from typing import TypeVar

import esper

from game.engine.components import Component

C = TypeVar("C", bound=Component)

BATTLE = ""
"""The id of the entity that holds what belongs to no unit: the clock, the sides, the outcome."""

Entities = tuple[tuple[str, tuple[Component, ...]], ...]
"""Each entity's id and components, oldest entity first."""

_names = (f"highground-{number}" for number in itertools.count())
_abandoned: list[str] = []


class World:
    """Components by unit id.

    esper keeps its worlds in module globals, so each call first switches to this one. Several battles may
    therefore be open at once, but only on one thread.
    """

    def __init__(self, entities: Entities) -> None:
        self._name = next(_names)
        self._numbers: dict[str, int] = {}
        self._ids: dict[int, str] = {}
        self.restore(entities)
        # A finalizer can run in the middle of another world's call, so it only leaves a note for later.
        weakref.finalize(self, _abandoned.append, self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())

    def units(self) -> list[str]:
        """Every unit's id, in the order that they joined the battle."""
        return [unit for unit in self._numbers if unit != BATTLE]

    def create(self, unit: str, components: Iterable[Component]) -> None:
        self._enter()
        number = esper.create_entity(*components)
        self._numbers[unit], self._ids[number] = number, unit

    def get(self, unit: str, kind: type[C]) -> C:
        self._enter()
        return esper.component_for_entity(self._numbers[unit], kind)

    def find(self, unit: str, kind: type[C]) -> C | None:
        self._enter()
        return esper.try_component(self._numbers[unit], kind)

    def components(self, unit: str) -> tuple[Component, ...]:
        self._enter()
        return esper.components_for_entity(self._numbers[unit])

    def each(self, kind: type[C]) -> list[tuple[str, C]]:
        """Every unit that has this kind of component, oldest first."""
        self._enter()
        return [(self._ids[number], component) for number, component in sorted(esper.get_component(kind))]

    def put(self, unit: str, component: Component) -> None:
        self._enter()
        esper.add_component(self._numbers[unit], component)

    def drop(self, unit: str, kind: type[Component]) -> None:
        self._enter()
        esper.try_remove_component(self._numbers[unit], kind)

    def snapshot(self) -> Entities:
        """Components are frozen, so the snapshot shares them."""
        return tuple((unit, self.components(unit)) for unit in self._numbers)

    def restore(self, entities: Entities) -> None:
        self._enter()
        esper.clear_database()
        self._numbers, self._ids = {}, {}
        for unit, components in entities:
            self.create(unit, components)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)
