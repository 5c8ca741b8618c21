"""The opponents. Each thinks about a fork made from its side's view, so it knows no hidden unit and no coming roll."""

from collections.abc import Callable, Generator
from itertools import takewhile

from game.engine.battle import Battle
from game.engine.dice import mix
from game.engine.orders import Order

Thought = Generator[None, None, Order]
"""A search that pauses after each small piece of work, so that frames can go on, and returns its order."""

_PLAN_BUDGET = 20_000
"""Counted in plans, not in seconds or in pauses, so that a battle repeats on any machine and with any cache."""


def think(battle: Battle, level: str) -> Thought:
    """Choose an order for the open decision. The same battle always gives the same order, and is not changed."""
    assert battle.decision is not None
    snapshot = battle.snapshot()
    seed = mix(snapshot.dice.seed, "ai")
    fork = battle.fork(battle.decision.side, mix(seed, snapshot.orders_given))
    # Nobody gets to choose a die, so a typed one is picked at random.
    thinker = _random if battle.decision.kind == "dice" else LEVELS[level]
    return thinker(fork, seed, _setbacks(battle, battle.decision.side, battle.decision.unit))


def decide(battle: Battle, level: str) -> Order:
    """Think to the end without pausing."""
    thought = think(battle, level)
    while True:
        try:
            next(thought)
        except StopIteration as done:
            order: Order = done.value
            return order


def _random(fork: Battle, seed: int, setbacks: int) -> Thought:
    """A verb first and then an order, or the many moves would crowd out everything else."""
    yield
    options, luck = fork.options(), fork.snapshot().dice.seed
    verbs = list(dict.fromkeys(order.verb() for order in options))
    verb = verbs[mix(luck, "verb") % len(verbs)]
    orders = [order for order in options if order.verb() == verb]
    return orders[mix(luck, "order") % len(orders)]


def _normal(fork: Battle, seed: int, setbacks: int) -> Thought:
    """The first order of the best plan. The plan is remade for each order, so every roll is taken into account."""
    decision, view = fork.decision, fork.view()
    assert decision is not None
    values: dict[Order, float] = {}
    if decision.kind == "order":
        weighed = 0
        for plan in fork.rules.plans(view, decision, seed):
            if plan:
                values[plan.orders[0]] = max(plan.value, values.get(plan.orders[0], plan.value))
                if (weighed := weighed + 1) == _PLAN_BUDGET:
                    break
            yield
    untried = sorted(values, key=lambda order: -values[order])[setbacks:]
    return untried[0] if untried else decision.standing_order(view)


def _setbacks(battle: Battle, side: str, unit: str | None) -> int:
    """How often the unit's last order has been given again, to the very same end.

    An order can change nothing, as when an unseen enemy bars the first step of a walk. The same plan would then be
    best for ever, so the AI passes over one plan for each repeat.
    """
    seen = ((entry.round, entry.second, entry.event) for entry in reversed(battle.log) if side in entry.seen_by)
    last = next(seen, None)
    if not (unit and last and last[-1].unit == unit):
        return 0
    return sum(1 for _ in takewhile(last.__eq__, seen))


LEVELS: dict[str, Callable[[Battle, int, int], Thought]] = {"random": _random, "normal": _normal}
