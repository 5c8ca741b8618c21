"""The opponents. Each thinks about a fork made from its side's view, so it knows no hidden unit and no coming roll.

The ruleset's `tactics` gives plans and their values. For `hard`, `ranking` cuts the best down to gists, and `playout`
plays each on the ruleset's sketch through the rest of this round and the next one or two, all with the same dice. A
reaction gets its standing order. No level plans for several units together, so none bars a way or screens a friend on
purpose.
"""

from itertools import takewhile

from game.ai.ranking import ranked
from game.engine.battle import Battle
from game.engine.dice import mix
from game.engine.events import Harmed
from game.engine.history import AnyGiven
from game.engine.orders import Face, Move, Order
from game.engine.ruleset import Ruleset
from game.engine.tactics.plans import Style, Styles
from game.engine.tactics.sandbox import Work, finished

__all__ = ["LEVELS", "Thought", "decide", "for_now", "fork_to_think", "setbacks", "style_of", "think"]

RANDOM = "random"
LEVELS = (RANDOM, *Styles._fields)

_STAND_OFF = 6  # rounds in which nobody is seen to be harmed

Thought = Work[Order]
"""A search that pauses after each small piece of work, so that frames can go on, and returns its order."""


def think(battle: Battle, level: str, style: Style | None = None) -> Thought:
    """Choose an order for the open decision. The same battle always gives the same order, and is not changed.

    A `style` takes the place of the level's own, for tuning.
    """
    assert battle.decision is not None
    fork, seed = fork_to_think(battle)
    # Nobody gets to choose a die, so a typed one is picked at random.
    if battle.decision.kind == "dice" or level == RANDOM:
        return _at_random(fork)
    style = for_now(battle, style or style_of(battle.rules, level))
    return _by_plan(fork, seed, style, setbacks(battle), style.is_steady and _has_arrived(battle), _facings(battle))


def decide(battle: Battle, level: str, style: Style | None = None) -> Order:
    """Think to the end without pausing."""
    return finished(think(battle, level, style))


def style_of(rules: Ruleset, level: str) -> Style:
    style: Style = getattr(rules.styles, level)
    return style


def for_now(battle: Battle, style: Style) -> Style:
    """Playouts never grow bolder, so in a stand-off they are given up for the planner, whose caution fades."""
    assert battle.decision is not None
    side, since = battle.decision.side, battle.view().clock.round - _STAND_OFF
    lately = takewhile(lambda entry: entry.round >= since, reversed(battle.log))
    if not style.effort or since < 1 or any(isinstance(e.event, Harmed) and side in e.seen_by for e in lately):
        return style
    return style._replace(effort=0)


def fork_to_think(battle: Battle) -> tuple[Battle, int]:
    """What the deciding side knows, with dice of its own, and a seed that stays the same all battle."""
    assert battle.decision is not None
    snapshot = battle.snapshot()
    seed = mix(snapshot.dice.seed, "ai")
    return battle.fork(battle.decision.side, mix(seed, snapshot.orders_given)), seed


def _at_random(fork: Battle) -> Thought:
    """A verb first and then an order, or the many moves would crowd out everything else."""
    yield
    options, luck = fork.options(), fork.snapshot().dice.seed
    verbs = list(dict.fromkeys(order.verb() for order in options))
    verb = verbs[mix(luck, "verb") % len(verbs)]
    orders = [order for order in options if order.verb() == verb]
    return orders[mix(luck, "order") % len(orders)]


def _by_plan(fork: Battle, seed: int, style: Style, setbacks: int, stays: bool, tried: set[str]) -> Thought:
    """The first order of the best plan. The plan is remade for each order, so every roll is taken into account."""
    decision, view = fork.decision, fork.view()
    assert decision is not None
    plans = (yield from ranked(view, decision, seed, style, setbacks, stays=stays)) if decision.kind == "order" else []
    plans = [plan for plan in plans if str(plan.orders[0]) not in tried]
    return plans[0].orders[0] if plans else decision.standing_order(view)


def _facings(battle: Battle) -> set[str]:
    """The facings given one after another until now. Each is free and changes what is seen, so they could go round."""
    facings = takewhile(lambda given: _stays_after(given, Face), reversed(battle.history.orders))
    return {given.line for given in facings}


def _has_arrived(battle: Battle) -> bool:
    """Whether the order before, in this same move, was a walk or a facing that showed its side nothing new."""
    last = battle.history.orders[-1] if battle.history.orders else None
    return last is not None and not last.is_final and _stays_after(last, Move, Face)


def _stays_after(given: AnyGiven, *kinds: type[Order]) -> bool:
    """Whether it is of one of these kinds, and left the move with its unit."""
    return not given.moves_on and given.line.partition(": ")[2].startswith(tuple(f"{kind.verb()} " for kind in kinds))


def setbacks(battle: Battle) -> int:
    """How often the unit's last order has been given again, to the very same end.

    An order can change nothing, as when an unseen enemy bars the first step of a walk. The same plan would then be
    best for ever, so the AI passes over one plan for each repeat.
    """
    assert battle.decision is not None
    side, unit = battle.decision.side, battle.decision.unit
    seen = ((entry.round, entry.second, entry.event) for entry in reversed(battle.log) if side in entry.seen_by)
    last = next(seen, None)
    if not (unit and last and last[-1].unit == unit):
        return 0
    return sum(1 for _ in takewhile(last.__eq__, seen))
