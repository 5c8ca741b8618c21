"""A private copy of what a side knows, in which the rules' own steps can be tried and taken back."""

from collections.abc import Generator, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.components import Component, Facing, Identity, Position
from game.engine.dice import Dice
from game.engine.events import Event
from game.engine.state import Snapshot, State
from game.engine.view import View
from game.engine.world import BATTLE, C
from game.rules.pvp.accuracy import Accuracy
from game.rules.pvp.aiming import Aim
from game.rules.pvp.components import Activity, MovementPoints, Phase, Stores, Walked
from game.rules.pvp.fitness import full_mp
from game.rules.pvp.legality import take_aim
from game.rules.pvp.model import Command, Sheet
from game.rules.pvp.orders import Equip, Use
from game.rules.pvp.steps.landing import land_command
from game.rules.pvp.steps.paying import Draw, Pay
from game.rules.pvp.worth import usual_hits

T = TypeVar("T")

Work = Generator[None, None, T]
"""A search that pauses often, and returns what it found. It may pause inside a trial, since no one shares a sandbox."""

_FLEETING = frozenset([Position, Facing, MovementPoints, Activity])


class Sandbox(State):
    """It keeps components in plain dictionaries, since a thought reads them some ten thousand times."""

    def __init__(self, view: View) -> None:
        super().__init__(view.rules, view.setup, view.base, Snapshot((), (), Dice(0)))
        ids = (BATTLE, *(unit for unit, _ in view.each(Identity)))
        self._held: dict[str, dict[type[Component], Any]] = {
            each: {type(component): component for component in view.components(each)} for each in ids
        }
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

    def emit(self, event: Event) -> None:
        """Nobody is watching, and working out who would see it is slow."""

    def are_enemies(self, unit: str, other: str) -> bool:
        """Remembered, since it is asked very often and no command changes it."""
        if (unit, other) not in self._feuds:
            self._feuds[unit, other] = super().are_enemies(unit, other)
        return self._feuds[unit, other]

    def condition(self, unit: str) -> Hashable:
        """All about a unit that its worth can depend on, as a key: not its place, or how far its move has got."""
        own = (component for kind, component in self._held[unit].items() if kind not in _FLEETING)
        return unit, self.board.terrain(self.spot(unit)), *own

    def walk(self, unit: str, spot: Spot, cost: int) -> None:
        if spot != self.spot(unit):
            self.put(unit, replace(self.get(unit, Position), spot=spot))
            self.put(unit, MovementPoints(self.get(unit, MovementPoints).tenths - cost))
            self.put(unit, Walked())

    def begin_turn(self, unit: str) -> None:
        """Give a unit what it will have when its next move begins, ailments aside."""
        stocks = zip(self.get(unit, Sheet).stocks, self.get(unit, Stores).amounts, strict=True)
        self.put(unit, Stores(tuple(stock.clamped(amount + stock.regain) for stock, amount in stocks)))
        self.put(unit, MovementPoints(full_mp(self, unit)))
        self.put(unit, Activity(Phase.MOVEMENT))
        self.drop(unit, Walked)

    def land(self, unit: str, command: Command, aim: Aim) -> None:
        """Have a command that deals no damage pass its roll."""
        sure = Accuracy(burst=usual_hits(command.accuracy))
        land_command(self, unit, replace(command, accuracy=sure), aim, is_counter=False)

    def rehearse(self, order: Use | Equip) -> None:
        """What an order does to its own unit: the price of any, and the effects of one that is no attack."""
        if isinstance(order, Equip):
            Draw(order.unit, order.weapon).run(self)
            return
        command, aim = self.get(order.unit, Sheet).command(order.command), take_aim(self, order)
        Pay(order.unit, order.command).run(self)
        lands_now = not command.time or self.clock.second is None
        if isinstance(aim, Aim) and lands_now and not (command.attack or command.is_hostile):
            self.land(order.unit, command, aim)
