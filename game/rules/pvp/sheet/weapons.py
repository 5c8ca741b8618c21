"""Which weapon each command wields, and its Conditions. Sheets only imply the link, by names and ammunition."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.pvp.model import Command, Condition, InHand, NotEmpty, Stock, StockKind
from game.rules.pvp.sheet.grammar import Phrase, UnreadableError, parse
from game.rules.pvp.sheet.outline import key
from game.rules.pvp.sheet.phrases import loaded_named, stock_named, words_within

_LINE_OF_FIRE = "lineoffirecannotbeblockedbyanythinghigherthan05"


def parse_condition(text: str) -> list[Phrase]:
    """The rulebook's sentence on the line of fire is true of every attack, so it adds nothing."""
    return [] if key(text) == _LINE_OF_FIRE else [parse("condition", text, "the Condition")]


def with_weapon(command: Command, conditions: Sequence[Phrase], stocks: Sequence[Stock]) -> Command:
    """An attack needs its Inventory item, and puts it in hand. What it throws away is never in hand.

    The item is the one named like the command, or else in its Condition, or else like its ammunition.
    """
    spent = [stocks[cost.stock] for cost in command.costs]
    if not command.attack or _item_named(command.name, spent) is not None:
        return command
    ammunition = [stock.name for stock in spent if stock.kind is StockKind.ROUNDS]
    wanted = [phrase.text(0) for phrase in conditions if phrase.kind == "equipped"]
    for name in (command.name, *wanted, *ammunition):
        if (item := _item_named(name, stocks)) is not None:
            return replace(command, weapon=stocks[item].name, conditions=(NotEmpty(item),))
    return replace(command, weapon=ammunition[0]) if ammunition else command


def read_condition(phrase: Phrase, commands: Sequence[Command], stocks: Sequence[Stock]) -> Condition:
    if phrase.kind == "not_empty":
        return NotEmpty(loaded_named(phrase.text(0), stocks))
    return InHand(_weapon_named(phrase.text(0), commands, stocks))


def _item_named(name: str, stocks: Sequence[Stock]) -> int | None:
    items = [i for i, stock in enumerate(stocks) if stock.kind is StockKind.ITEM and words_within(name, stock.name)]
    return min(items, key=lambda index: len(stocks[index].name), default=None)


def _weapon_named(name: str, commands: Sequence[Command], stocks: Sequence[Stock]) -> str:
    """A weapon by its item, its command, or the ammunition that it uses."""
    if (item := _item_named(name, stocks)) is not None:
        return stocks[item].name
    armed = [command for command in commands if command.weapon]
    if named := next((command.weapon for command in armed if key(command.name) == key(name)), None):
        return named
    ammunition = stock_named(name, stocks)
    if user := next((c.weapon for c in armed if any(cost.stock == ammunition for cost in c.costs)), None):
        return user
    raise UnreadableError(f"no weapon is called '{name}' or uses it; name an item in the Inventory")
