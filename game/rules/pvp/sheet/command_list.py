"""Reads [COMMAND LIST]."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.problems import hint
from game.rules.pvp.accuracy import Accuracy
from game.rules.pvp.model import Attack, Command, Cost, DamageKind, Part, Rank, Stock, StockKind
from game.rules.pvp.sheet.grammar import Phrase, Problems, UnreadableError, parse
from game.rules.pvp.sheet.outline import Block, Line, key, known_name, put_once
from game.rules.pvp.sheet.phrases import (
    clauses,
    loaded_named,
    read_accuracy,
    read_attack,
    read_cost,
    read_reach,
    words_within,
)
from game.rules.pvp.sheet.weapons import parse_condition, read_condition, with_weapon

_FIELDS = ("Range", "Cost", "Condition", "Effect", "Accuracy", "Description", "Damage")
_REQUIRED = {"Range": "1-1", "Effect": "-20DP to target", "Accuracy": "d12r>1"}
_TYPE = re.compile(r"(?:type: ?)?(active|passive)[ ,/]+(primary|secondary|tertiary)\.?", re.IGNORECASE)
_AMMUNITION = re.compile(r"\b(rounds?|ammo|shells?)\b", re.IGNORECASE)
_UNPLAYED_RULE = re.compile(r"reloaded after (every|each) shot|damage to locations directly linked", re.IGNORECASE)
_DENIED = re.compile(r"\b(?:non|not|no)[- ]+(?:armou?r[- ])?(?:piercing|explosive|energy)")
_MOST_COMMANDS = 100


class _Entry(NamedTuple):
    """One command's lines."""

    name: str
    title: Line
    type_line: Line
    is_passive: bool
    rank: Rank
    fields: dict[str, Line]

    def value(self, field: str) -> str:
        return self.fields[field].value if field in self.fields else ""

    def line(self, field: str) -> int:
        return self.fields.get(field, self.title).number


def read_commands(block: Block, stocks: Sequence[Stock], parts: Sequence[Part], problems: Problems) -> list[Command]:
    entries = _split(block, problems)
    if len(entries) > _MOST_COMMANDS:
        problems.error(entries[_MOST_COMMANDS].title.number, f"{_MOST_COMMANDS} commands is the limit; remove some")
        return []
    for entry in entries:
        if entry.is_passive:
            problems.error(entry.type_line.number, "Passive commands cannot be played; make it Active, or remove it")
    entries = [entry for entry in entries if not entry.is_passive]
    phrases = [_condition_phrases(entry, problems) for entry in entries]
    commands = [
        with_weapon(_read_command(entry, stocks, parts, problems), own, stocks)
        for entry, own in zip(entries, phrases, strict=True)
    ]
    # Conditions come last, since "M9 equipped" may name a weapon by the ammunition that a later command uses.
    for index, (entry, own) in enumerate(zip(entries, phrases, strict=True)):
        with problems.at(entry.line("Condition")):
            stated = [read_condition(phrase, commands, stocks) for phrase in own]
            commands[index] = replace(commands[index], conditions=(*stated, *commands[index].conditions))
    return commands


def _split(block: Block, problems: Problems) -> list[_Entry]:
    """A command starts at a line that is followed by its type, such as `Active Primary`."""
    entries: list[_Entry] = []
    titles: dict[str, Line] = {}
    last_field = ""
    for line, following in zip(block.lines, [*block.lines[1:], None], strict=False):
        if following and (kind := _TYPE.fullmatch(following.text)):
            name = line.value if key(line.field) == "name" else line.text.removesuffix(":")
            if not key(name):
                problems.error(line.number, "orders could not name this command; give it a name with a letter in it")
            put_once(titles, name.casefold(), line, problems)
            entries.append(_Entry(name, line, following, kind[1].casefold() == "passive", Rank(kind[2].title()), {}))
            last_field = ""
        elif entries and line == entries[-1].type_line:
            continue
        elif entries and line.field and (field := known_name(line.field, _FIELDS, line, problems)):
            put_once(entries[-1].fields, field, line, problems)
            last_field = field
        elif key(line.field) == "time":
            problems.error(line.number, "delayed commands cannot be played; remove this line")
        elif last_field == "Description" and not (following and key(following.field) == "range"):
            if line.field:
                problems.warn(line.number, f"'{line.field[:60]}' is no field, so it is only Description; reword it")
            begun = entries[-1].fields[last_field]
            entries[-1].fields[last_field] = Line(begun.number, f"{begun.text} {line.text}")
        elif entries and line.field:
            problems.error(line.number, f"a command has no field '{line.field[:60]}'; {hint(line.field, _FIELDS)}")
        else:
            mend = "a command starts with its name, and then a line like 'Active Primary'"
            problems.error(line.number, f"cannot place '{line.text[:60]}'; {mend}")
    return entries


def _read_command(entry: _Entry, stocks: Sequence[Stock], parts: Sequence[Part], problems: Problems) -> Command:
    command = Command(entry.name, entry.rank, None, description=entry.value("Description"))
    if rule := _UNPLAYED_RULE.search(command.description):
        problems.error(entry.line("Description"), f"the rule '{rule[0]}' cannot be played; remove it")
    for field, example in _REQUIRED.items():
        if field not in entry.fields:
            problems.error(entry.title.number, f"{entry.name} has no {field}; add a line like '{field}: {example}'")

    costs: dict[int, int] = {}
    for text in clauses(entry.value("Cost")):
        with problems.at(entry.line("Cost")):
            cost = read_cost(text, stocks, parts)
            costs[cost.stock] = costs.get(cost.stock, 0) + cost.amount
    command = replace(command, costs=tuple(Cost(*cost) for cost in costs.items()))
    if "Accuracy" in entry.fields:
        with problems.at(entry.line("Accuracy")):
            command = replace(command, accuracy=read_accuracy(entry.value("Accuracy")))
            if _never_hits(command.accuracy):
                problems.warn(entry.line("Accuracy"), f"no roll lets {entry.name} succeed; check the numbers")
    command = _with_effects(command, entry, stocks, problems)
    if "Range" in entry.fields:
        with problems.at(entry.line("Range")):
            command = replace(command, reach=read_reach(entry.value("Range")))
            if command.attack and command.reach is None:
                raise UnreadableError(f"{entry.name} deals damage; give it a Range in tiles, like '1-1'")
            if command.refills and not command.attack and command.reach:
                raise UnreadableError(f"{entry.name} refills the unit's own stock; write 'Range: Self'")
    return command


def _never_hits(accuracy: Accuracy) -> bool:
    return not any(map(accuracy.hits, range(accuracy.dice, accuracy.dice * accuracy.sides + 1)))


def _with_effects(command: Command, entry: _Entry, stocks: Sequence[Stock], problems: Problems) -> Command:
    effects, errors_before = [], len(problems)
    for text in clauses(entry.value("Effect")):
        with problems.at(entry.line("Effect")):
            effects.append(parse("effect", text, "the Effect"))
    if len(problems) > errors_before:
        return command
    if not effects and "Effect" in entry.fields:
        problems.warn(entry.line("Effect"), f"{entry.name} does nothing; give it an Effect, like '-20DP to target'")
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
    text = _DENIED.sub("", text)
    piercing = bool(re.search(r"\bpiercing\b", text))
    kinds = DamageKind if stated else (DamageKind.EXPLOSIVE, DamageKind.ENERGY)
    kind = next((kind for kind in kinds if re.search(rf"\b{kind}", text)), None)
    if stated and not (kind or piercing):
        raise UnreadableError(f"there is no kind of damage '{stated[:60]}'; {hint(stated, [*DamageKind, 'piercing'])}")
    spent = [stocks[cost.stock] for cost in costs]
    if kind is None:
        kind = DamageKind.BULLET if any(_AMMUNITION.search(stock.label) for stock in spent) else DamageKind.PHYSICAL
    thrown = kind is DamageKind.EXPLOSIVE and any(_leaves_the_hand(stock, entry.name) for stock in spent)
    return Attack(replace(attack.blow, kind=kind, piercing=piercing), attack.splash, thrown)


def _leaves_the_hand(spent: Stock, command: str) -> bool:
    """An item, even one that the sheet counts as `Grenades: 2`."""
    return spent.kind is StockKind.ITEM or (spent.kind is StockKind.STATUS and words_within(spent.name, command))


def _condition_phrases(entry: _Entry, problems: Problems) -> list[Phrase]:
    phrases = []
    for text in clauses(entry.value("Condition")):
        with problems.at(entry.line("Condition")):
            phrases += parse_condition(text)
    return phrases
