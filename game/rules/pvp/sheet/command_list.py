"""Reads [COMMAND LIST]."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.problems import hint
from game.rules.pvp.model import (
    Attack,
    Command,
    Condition,
    Cost,
    DamageKind,
    InHand,
    NotEmpty,
    Part,
    Rank,
    Stock,
    StockKind,
)
from game.rules.pvp.sheet.grammar import Problems, UnreadableError, parse
from game.rules.pvp.sheet.outline import Block, Line, key, known_name, put_once
from game.rules.pvp.sheet.phrases import (
    clauses,
    loaded_named,
    read_accuracy,
    read_attack,
    read_cost,
    read_reach,
    stock_named,
    words_within,
)

_FIELDS = ("Range", "Cost", "Condition", "Effect", "Accuracy", "Description", "Damage")
_REQUIRED = {"Range": "1-1", "Effect": "-20DP to target", "Accuracy": "d12r>1"}
_TYPE = re.compile(r"(?:type: ?)?(active|passive)[ ,/]+(primary|secondary|tertiary)\.?", re.IGNORECASE)
_AMMUNITION = re.compile(r"\b(rounds?|ammo|shells?)\b", re.IGNORECASE)
_LINE_OF_FIRE = "lineoffirecannotbeblockedbyanythinghigherthan05"  # true of every attack, so it adds nothing
_MOST_COMMANDS = 100


class _Entry(NamedTuple):
    """One command's lines."""

    name: str
    title: Line
    type_line: Line
    fields: dict[str, Line]

    def value(self, field: str) -> str:
        return self.fields[field].value if field in self.fields else ""

    def line(self, field: str) -> int:
        return self.fields.get(field, self.title).number


def read_commands(block: Block, stocks: Sequence[Stock], parts: Sequence[Part], problems: Problems) -> list[Command]:
    entries = _split(block, problems)
    if len(entries) > _MOST_COMMANDS:
        problems.error(entries[_MOST_COMMANDS].title.number, f"a sheet has at most {_MOST_COMMANDS} commands")
        return []
    commands = [_read_command(entry, stocks, parts, problems) for entry in entries]
    # Conditions come last, since "M9 equipped" may name a weapon by the ammunition that a later command uses.
    return [
        replace(command, conditions=(*_read_conditions(entry, commands, stocks, problems), *command.conditions))
        for entry, command in zip(entries, commands, strict=True)
    ]


def _split(block: Block, problems: Problems) -> list[_Entry]:
    """A command starts at a line that is followed by its type, such as `Active Primary`."""
    entries: list[_Entry] = []
    titles: dict[str, Line] = {}
    last_field = ""
    for line, following in zip(block.lines, [*block.lines[1:], None], strict=False):
        if following and _TYPE.fullmatch(following.text):
            name = line.value if key(line.field) == "name" else line.text.removesuffix(":")
            put_once(titles, name.casefold(), line, problems)
            entries.append(_Entry(name, line, following, {}))
            last_field = ""
        elif entries and line == entries[-1].type_line:
            continue
        elif entries and line.field and (field := known_name(line.field, _FIELDS, line, problems)):
            put_once(entries[-1].fields, field, line, problems)
            last_field = field
        elif last_field == "Description" and not (following and key(following.field) == "range"):
            begun = entries[-1].fields[last_field]
            entries[-1].fields[last_field] = Line(begun.number, f"{begun.text} {line.text}")
        elif entries and line.field:
            problems.error(line.number, f"a command has no field '{line.field[:60]}'; {hint(line.field, _FIELDS)}")
        else:
            mend = "a command starts with its name, and then a line like 'Active Primary'"
            problems.error(line.number, f"cannot place '{line.text[:60]}'; {mend}")
    return entries


def _read_command(entry: _Entry, stocks: Sequence[Stock], parts: Sequence[Part], problems: Problems) -> Command:
    found = _TYPE.fullmatch(entry.type_line.text)
    assert found is not None
    command = Command(entry.name, Rank(found[2].title()), None, description=entry.value("Description"))
    if found[1].casefold() == "passive":
        problems.error(entry.type_line.number, "Passive commands cannot be played; make it Active, or remove it")
        entry.fields.clear()
        return command
    for field, example in _REQUIRED.items():
        if field not in entry.fields:
            problems.error(entry.title.number, f"{entry.name} has no {field}; add a line like '{field}: {example}'")

    costs: dict[int, int] = {}
    for text in clauses(entry.value("Cost"), ";,"):
        with problems.at(entry.line("Cost")):
            cost = read_cost(text, stocks, parts)
            costs[cost.stock] = costs.get(cost.stock, 0) + cost.amount
    command = replace(command, costs=tuple(Cost(*cost) for cost in costs.items()))
    if "Accuracy" in entry.fields:
        with problems.at(entry.line("Accuracy")):
            command = replace(command, accuracy=read_accuracy(entry.value("Accuracy")))
    command = _with_effects(command, entry, stocks, problems)
    if "Range" in entry.fields:
        with problems.at(entry.line("Range")):
            command = replace(command, reach=read_reach(entry.value("Range")))
            if command.attack and command.reach is None:
                raise UnreadableError(f"{entry.name} deals damage, so it needs a Range in tiles, like '1-1'")
            if command.refills and not command.attack and command.reach:
                raise UnreadableError(f"{entry.name} refills the unit's own stock; write 'Range: Self'")
    return _with_weapon(command, stocks) if command.attack else command


def _with_effects(command: Command, entry: _Entry, stocks: Sequence[Stock], problems: Problems) -> Command:
    effects, errors_before = [], len(problems)
    for text in clauses(entry.value("Effect"), ";,"):
        with problems.at(entry.line("Effect")):
            effects.append(parse("effect", text, "the Effect"))
    if len(problems) > errors_before:
        return command
    with problems.at(entry.line("Effect")):
        refills = tuple(loaded_named(effect.text(0), stocks) for effect in effects if effect.kind == "refill")
        for stock in (stocks[index] for index in refills):
            if stock.maximum is None:
                raise UnreadableError(f"{stock.name} has no maximum to refill to; give it one in [STATUS], like '5/5'")
        command = replace(command, refills=refills, attack=read_attack(effects))
    if command.attack:
        with problems.at(entry.line("Damage")):
            return replace(command, attack=_with_kind(command.attack, entry, command.costs, stocks))
    return command


def _with_kind(attack: Attack, entry: _Entry, costs: Sequence[Cost], stocks: Sequence[Stock]) -> Attack:
    """Sheets seldom name a kind of damage, so it is inferred from the Cost and the wording."""
    stated = entry.value("Damage").casefold()
    text = stated or f"{entry.value('Effect')} {entry.value('Description')}".casefold()
    piercing = bool(re.search(r"\bpiercing\b", text))
    kinds = DamageKind if stated else (DamageKind.EXPLOSIVE, DamageKind.ENERGY)
    kind = next((kind for kind in kinds if re.search(rf"\b{kind}", text)), None)
    if stated and not (kind or piercing):
        raise UnreadableError(f"there is no kind of damage '{stated[:60]}'; {hint(stated, [*DamageKind, 'piercing'])}")
    spent = [stocks[cost.stock] for cost in costs]
    if kind is None:
        kind = DamageKind.BULLET if any(_AMMUNITION.search(stock.label) for stock in spent) else DamageKind.PHYSICAL
    thrown = kind is DamageKind.EXPLOSIVE and any(stock.kind is StockKind.ITEM for stock in spent)
    return Attack(replace(attack.blow, kind=kind, piercing=piercing), attack.splash, thrown)


def _item_named(name: str, stocks: Sequence[Stock]) -> int | None:
    items = [i for i, stock in enumerate(stocks) if stock.kind is StockKind.ITEM and words_within(name, stock.name)]
    return min(items, key=lambda index: len(stocks[index].name), default=None)


def _with_weapon(command: Command, stocks: Sequence[Stock]) -> Command:
    """An attack needs the Inventory item of its name, and puts it in hand. What it throws away is never in hand."""
    item = _item_named(command.name, stocks)
    if item is None:
        loads = any(stocks[cost.stock].kind is StockKind.ROUNDS for cost in command.costs)
        return replace(command, weapon=command.name if loads else "")
    if any(cost.stock == item for cost in command.costs):
        return command
    return replace(command, weapon=stocks[item].name, conditions=(NotEmpty(item),))


def _read_conditions(
    entry: _Entry, commands: Sequence[Command], stocks: Sequence[Stock], problems: Problems
) -> list[Condition]:
    conditions: list[Condition] = []
    for text in clauses(entry.value("Condition"), ";,"):
        if key(text) == _LINE_OF_FIRE:
            continue
        with problems.at(entry.line("Condition")):
            phrase = parse("condition", text, "the Condition")
            if phrase.kind == "not_empty":
                conditions.append(NotEmpty(loaded_named(phrase.text(0), stocks)))
            else:
                conditions.append(InHand(_weapon_named(phrase.text(0), commands, stocks)))
    return conditions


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
