"""A command in plain words."""

from game.engine.english import counted, listed
from game.rules.pvp.model import ANY_RANGE, Afflict, Command, Cost, Effect, Group, Sheet, StockKind, Trigger
from game.rules.pvp.wording.conditions import TRIGGERS, describe_condition
from game.rules.pvp.wording.effects import describe_attack, describe_effect, describe_state

_HIDDEN = (StockKind.CHAMBER, StockKind.CHARGES)


def describe_whom(command: Command) -> str:
    """Whom its group or its area takes in."""
    if command.only:
        return f"all {command.only}"
    return "its team" if command.group is Group.TEAM else "everyone"


def describe_reach(command: Command) -> str:
    if command.group:
        return describe_whom(command)
    if command.reach is None:
        return "self"
    near, far = command.reach
    if command.reach == ANY_RANGE:
        return "any range"
    return f"range {near}" if near == far else f"range {near}-{far}"


def describe_costs(sheet: Sheet, command: Command) -> str:
    """What the sheet's Cost line says. Cooldowns and the like are told by `describe_command`."""
    stocks = [(sheet.stocks[cost.stock], cost.amount) for cost in command.costs]
    shown = [stock.counted(amount) for stock, amount in stocks if stock.kind not in _HIDDEN]
    return " and ".join([*shown, *(f"{cost.amount / cost.trait.scale:g} {cost.trait}" for cost in command.trait_costs)])


def describe_command(sheet: Sheet, command: Command) -> str:
    costs = describe_costs(sheet, command)
    passive = f"Passive {command.rank}, {TRIGGERS[command.trigger]}" if command.trigger else command.rank
    sentences = (
        f"{passive}, {describe_reach(command)}",
        costs and f"Costs {costs}",
        *(_describe_limit(sheet, cost) for cost in command.costs),
        command.conditions and f"Only if {listed(describe_condition(sheet, need) for need in command.conditions)}",
        command.time and f"On the timeline it lands after {counted(command.time, 'second')}",
        (command.attack or command.accuracy.dice) and f"Accuracy: {command.accuracy}",
        command.attack and describe_attack(command.attack),
        *(_describe_refill(sheet, stock) for stock in command.refills),
        *(_describe_effect(sheet, command, effect) for effect in command.effects),
        command.radius and f"It reaches all within {counted(command.radius, 'tile')} of where it lands",
        command.only and not command.group and f"Only {command.only} are affected",
        command.manual and "Manual: the players enter its result",
    )
    return " ".join(f"{sentence}." for sentence in sentences if sentence)


def _describe_effect(sheet: Sheet, command: Command, effect: Effect) -> str:
    if command.trigger is Trigger.ALWAYS and isinstance(effect, Afflict):
        return f"Gives {describe_state(effect.ailment, 'for as long as it applies')}"
    return describe_effect(sheet, effect)


def _describe_limit(sheet: Sheet, cost: Cost) -> str:
    stock = sheet.stocks[cost.stock]
    if stock.kind is StockKind.CHAMBER:
        return "It must be reloaded after each shot"
    if stock.kind is not StockKind.CHARGES:
        return ""
    if not stock.regain:
        return f"{counted(stock.start, 'use')} a battle"
    if cost.amount > 1:
        return f"One use in {cost.amount} turns"
    return f"{counted(stock.start, 'use')} a turn"


def _describe_refill(sheet: Sheet, index: int) -> str:
    stock = sheet.stocks[index]
    if stock.kind is StockKind.CHAMBER:
        return "Readies the next shot"
    return f"Refills {stock.label} to {stock.maximum}" + (", losing the rest" * (stock.kind is StockKind.ROUNDS))
