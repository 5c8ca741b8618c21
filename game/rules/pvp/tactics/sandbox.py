"""A private copy of what a side knows, in which the rules' own steps can be tried and taken back."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.components import Component, Identity, Position
from game.engine.dice import Dice
from game.engine.events import Event
from game.engine.state import Snapshot, State
from game.engine.view import View
from game.engine.world import BATTLE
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


class Sandbox(State):
    def __init__(self, view: View) -> None:
        ids = (BATTLE, *(unit for unit, _ in view.each(Identity)))
        entities = tuple((each, view.components(each)) for each in ids)
        super().__init__(view.rules, view.setup, view.base, Snapshot(entities, (), Dice(0)))
        self._journal: list[tuple[str, type[Component], Component | None]] = []
        self._feuds: dict[tuple[str, str], bool] = {}

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Everything done inside is undone afterwards. Trials nest."""
        mark = len(self._journal)
        try:
            yield
        finally:
            while len(self._journal) > mark:
                unit, kind, before = self._journal.pop()
                if before is None:
                    super().drop(unit, kind)
                else:
                    super().put(unit, before)

    def put(self, unit: str, component: Component) -> None:
        self._journal.append((unit, type(component), self.find(unit, type(component))))
        super().put(unit, component)

    def drop(self, unit: str, kind: type[Component]) -> None:
        self._journal.append((unit, kind, self.find(unit, kind)))
        super().drop(unit, kind)

    def share(self, component: Component) -> None:
        self.put(BATTLE, component)

    def emit(self, event: Event) -> None:
        """Nobody is watching, and working out who would see it is slow."""

    def are_enemies(self, unit: str, other: str) -> bool:
        """Remembered, since it is asked very often and no command changes it."""
        if (unit, other) not in self._feuds:
            self._feuds[unit, other] = super().are_enemies(unit, other)
        return self._feuds[unit, other]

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
