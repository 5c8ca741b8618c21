"""One battle of AIs, played to its end."""

import time
import traceback
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from game import ai
from game.engine.battle import Battle
from game.engine.orders import Order
from game.sim.ledger import Ledger, Toll

ROUND_LIMIT = 50
"""For a battle that sets none."""
MOST_ORDERS = 300
"""In one round, for each unit that began it. A battle that takes more has hung."""
MOST_PAUSES = 200_000
"""In the thought for one order, each after a millisecond or two of work."""


class HangError(Exception):
    """A battle that would never end. It is found by counting, so that every machine finds the same ones."""


class Failure(NamedTuple):
    what: str
    trace: str = ""

    @classmethod
    def of(cls, error: Exception) -> "Failure":
        return cls(f"{type(error).__name__}: {error}", "".join(traceback.format_exception(error)).rstrip())


class Game(NamedTuple):
    winners: tuple[str, ...]
    """The side that won and then its allies. A draw has none, and nor has a failure."""
    rounds: int
    """The round in which it ended."""
    orders: int
    thinking: Mapping[str, list[float]]
    """By side, the processor seconds of each unit move: all the orders until another unit's turn or a later time."""
    toll: Toll
    failure: Failure | None = None

    @classmethod
    def unplayed(cls, failure: Failure) -> "Game":
        return cls((), 0, 0, {}, Toll.empty(), failure)


def last_round(battle: Battle) -> int:
    """A battle that is taken up part of the way through has as many rounds before it as a new one."""
    view = battle.view()
    return view.setup.round_limit or max(view.clock.round, 1) + ROUND_LIMIT - 1


def play(battle: Battle, seats: Mapping[str, str]) -> Game:
    """Play a battle on, with an AI level at each seated side. A fault or a hang is returned, not raised.

    The battle is left at its end, or just before the order that failed.
    """
    last, given, ledger = last_round(battle), len(battle.history.orders), Ledger(battle)
    thinking: dict[str, list[float]] = defaultdict(list)
    orders_in_round, units, mover, failure = 0, 0, None, None
    try:
        while (decision := battle.decision) and (now := battle.view().clock.round) <= last:
            start = time.process_time()
            order = _decide(battle, seats[decision.side])
            moves = thinking[decision.side]
            moves.append(time.process_time() - start + (moves.pop() if order.unit == mover else 0))
            ledger.submit(order)
            mover = None if battle.history.orders[-1].moves_on else order.unit
            orders_in_round = orders_in_round + 1 if battle.view().clock.round == now else 0
            units = units if orders_in_round > 1 else len(battle.view().known_units())
            if orders_in_round > MOST_ORDERS * units:
                raise HangError(f"round {now} had not ended after {orders_in_round} orders, the last '{order}'")
    except Exception as error:
        failure = Failure.of(error)
    outcome, rounds = battle.view().outcome, min(battle.view().clock.round, last)
    winners = tuple(dict.fromkeys((outcome.winner, *outcome.winners))) if outcome and outcome.winner else ()
    return Game(winners, rounds, len(battle.history.orders) - given, dict(thinking), ledger.toll, failure)


def _decide(battle: Battle, level: str) -> Order:
    thought = ai.think(battle, level)
    try:
        for _ in range(MOST_PAUSES):
            next(thought)
    except StopIteration as end:
        order: Order = end.value
        return order
    raise HangError(f"{level} was still thinking after {MOST_PAUSES} steps")
