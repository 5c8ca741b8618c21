"""The private copy of a battle, with the moves and commands of PVP-RP to try in it."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar

from msgspec.structs import replace

from game.board.space import Spot
from game.engine.components import Facing, Position, Sightings
from game.engine.mechanics.timeline import Start
from game.engine.tactics import sandbox
from game.rules.pvp.accuracy import Accuracy, usual_hits
from game.rules.pvp.aiming import Aim
from game.rules.pvp.components import Activity, MovementPoints, Phase, Stores, Walked
from game.rules.pvp.fitness import full_mp
from game.rules.pvp.model import Command, Sheet
from game.rules.pvp.orders import Equip, Use
from game.rules.pvp.steps.landing import land_command
from game.rules.pvp.steps.paying import Draw, Pay
from game.rules.pvp.targeting import take_aim

T = TypeVar("T")

_FLEETING = frozenset([Position, Facing, MovementPoints, Activity, Start, Sightings])
_KEPT = 2048  # answers to each question


class Sandbox(sandbox.Sandbox):
    def condition(self, unit: str) -> Hashable:
        """All about a unit that its worth can depend on, as a key: not its place, or how far its move has got."""
        own = [component for kind, component in self._held[unit].items() if kind not in _FLEETING]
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


def by_condition(question: Callable[[Sandbox, str], T]) -> Callable[[Sandbox, str], T]:
    """Keep, from one thought to the next, answers that depend only on the options and a unit's `condition`."""
    answers: dict[Hashable, T] = {}

    @wraps(question)
    def ask(box: Sandbox, unit: str) -> T:
        key = box.setup.options, box.condition(unit)
        if (answer := answers.get(key)) is None:
            if len(answers) >= _KEPT:
                answers.clear()
            answer = answers[key] = question(box, unit)
        return answer

    return ask
