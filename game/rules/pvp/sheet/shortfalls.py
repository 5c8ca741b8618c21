"""Warns of commands that ask for more than the unit can ever have, and of guns that nothing reloads."""

import math
from collections.abc import Iterator, Sequence

from game.engine.english import listed
from game.rules.pvp.fitness import written_trait
from game.rules.pvp.model import Afflict, Command, Level, NotEmpty, Sheet, StockKind, Trait
from game.rules.pvp.sheet.commands.entries import Entry
from game.rules.pvp.sheet.problems import Problems
from game.rules.pvp.sheet.spelling import words_within


def warn_of_shortfalls(sheet: Sheet, entries: Sequence[Entry], problems: Problems) -> None:
    by_name = {entry.name: entry for entry in entries}
    for name, entry in by_name.items():
        for field, fault in _beyond_means(sheet, sheet.command(name)):
            problems.warn(entry.line(field), f"{name} can never be used: {fault}")
    for index, stock in enumerate(sheet.stocks):
        shot = next((command for command in sheet.commands if _spends(command, index)), None)
        if shot and stock.kind is StockKind.ROUNDS and _has_idle_magazines(sheet, index):
            fault = f"no command reloads {stock.name}, so its spare magazines are never used"
            problems.warn(by_name[shot.name].line("Cost"), f"{fault}; add the lines {_reload_lines(stock.name)}")


def _beyond_means(sheet: Sheet, command: Command) -> Iterator[tuple[str, str]]:
    """Each as the field that it is about, and the fault with its mend."""
    wants = {need.stock: ("Condition", 1) for need in command.conditions if isinstance(need, NotEmpty)}
    levels = (need for need in command.conditions if isinstance(need, Level) and not need.of_part)
    wants |= {need.index: ("Condition", need.least) for need in levels}
    for cost in command.costs:
        if cost.amount >= wants.get(cost.stock, ("", 0))[1]:
            wants[cost.stock] = "Cost", cost.amount
    for index, (field, amount) in wants.items():
        if amount > (most := _most_held(sheet, index, command)):
            fault = f"it needs {sheet.stocks[index].counted(amount)}, and its sheet never gives the unit"
            yield field, f"{fault} {f'more than {most}' if most else 'any'}; change the {field}, or [STATUS]"
    for price in command.trait_costs:
        if price.amount > (most := _highest(sheet, price.trait)):
            asked, has = (f"{each / price.trait.scale:g}" for each in (price.amount, most))
            yield "Cost", f"it needs {asked} {price.trait}, and the unit never has more than {has}; lower the Cost"


def _most_held(sheet: Sheet, index: int, command: Command) -> float:
    """Before `command` is first used, so what it gives itself does not count."""
    stock = sheet.stocks[index]
    others = [each for each in sheet.suppliers(index) if each is not command]
    is_rested = stock.kind is StockKind.STAMINA and any(ailment.drain < 0 for ailment in sheet.ailments)
    if not (others or stock.regain > 0 or is_rested):
        return stock.start
    return math.inf if stock.maximum is None else stock.maximum


def _highest(sheet: Sheet, trait: Trait) -> float:
    given = (each.ailment for command in sheet.commands for each in command.effects if isinstance(each, Afflict))
    raised = {change.trait for ailment in (*given, *sheet.ailments) for change in ailment.changes if change.amount > 0}
    limit = Trait.MP_MAX if trait is Trait.MP else trait
    return math.inf if limit in raised else max(written_trait(sheet, trait), written_trait(sheet, limit))


def _spends(command: Command, index: int) -> bool:
    return any(cost.stock == index for cost in command.costs)


def _has_idle_magazines(sheet: Sheet, rounds: int) -> bool:
    """The players may work a reload themselves, with a manual command."""
    spares = rounds + 1
    is_tended = any(
        _spends(command, spares) or (command.manual and words_within("reload", command.name))
        for command in sheet.commands
    )
    return sheet.stocks[spares].start > 0 and not (is_tended or sheet.suppliers(rounds))


def _reload_lines(gun: str) -> str:
    fields = ("Range: Self", f"Cost: 1 {gun} magazine", f"Effect: Reloads {gun} rounds", "Accuracy: -")
    return listed(f"'{line}'" for line in (f"Reload {gun}", "Active Primary", *fields))
