"""Which weapon each command wields, and what reloads it. Sheets only imply these, by names and ammunition."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.rules.pvp.model import Command, InHand, NotEmpty, Rank, StockKind
from game.rules.pvp.sheet.commands.draft import Draft
from game.rules.pvp.sheet.names import Names
from game.rules.pvp.sheet.phrases import Phrase
from game.rules.pvp.sheet.problems import UnreadableError
from game.rules.pvp.sheet.spelling import key, words_within


def with_weapon(command: Command, draft: Draft) -> Command:
    """An attack needs its Inventory item, and puts it in hand. What it throws away is never in hand.

    The item is the one named like the command, or else in its Condition, or else like its ammunition.
    """
    names = draft.names
    spent = [names.stocks[cost.stock] for cost in command.costs]
    if not command.attack or any(s.kind is StockKind.ITEM and words_within(command.name, s.name) for s in spent):
        return command
    ammunition = [stock.name for stock in spent if stock.kind is StockKind.ROUNDS]
    for name in (command.name, *map(_asked_for, draft.phrases("in_hand")), *ammunition):
        if (item := names.item(name)) is not None:
            needs = dict.fromkeys([*command.conditions, NotEmpty(item)])
            return replace(command, weapon=names.stocks[item].name, conditions=tuple(needs))
    return replace(command, weapon=ammunition[0]) if ammunition else command


def read_in_hand(draft: Draft, commands: Sequence[Command]) -> Iterator[InHand]:
    for phrase in draft.phrases("in_hand"):
        with draft.reading(phrase):
            yield InHand(_weapon_named(phrase, commands, draft.names))


def with_reloads(commands: Sequence[Command], names: Names) -> list[Command]:
    """Each weapon that holds one shot is refilled by the sheet's own Reload for it, or else by one made for it."""
    commands = list(commands)
    for chamber, stock in enumerate(names.stocks):
        if stock.kind is not StockKind.CHAMBER:
            continue
        name = f"Reload ({stock.name})"
        for index, command in enumerate(commands):
            if key(command.name) == key(name) and chamber not in command.refills:
                commands[index] = replace(command, refills=(*command.refills, chamber))
        if not any(chamber in command.refills for command in commands):
            shot = next(index for index, command in enumerate(commands) if command.name == stock.name)
            commands.insert(shot + 1, Command(name, Rank.PRIMARY, None, refills=(chamber,)))
    return commands


def _asked_for(phrase: Phrase) -> str:
    return phrase.value("ITEM", "STOCK", "COMMAND")


def _weapon_named(phrase: Phrase, commands: Sequence[Command], names: Names) -> str:
    """A weapon by its item, its command, or the ammunition that it uses."""
    name = _asked_for(phrase)
    if (item := names.item(name)) is not None:
        return names.stocks[item].name
    ammunition = names.stock(name) if phrase.has("STOCK") else None
    for command in commands:
        if command.weapon and (key(command.name) == key(name) or ammunition in [c.stock for c in command.costs]):
            return command.weapon
    raise UnreadableError(f"no weapon is called '{name}' or uses it; name an item in the Inventory")
