"""Reads [STATUS]: sight, Initiative, the Critical lines, the Inventory and every other counted thing."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.pvp.model import Anatomy, Part, Stock, StockKind
from game.rules.pvp.sheet.grammar import Problems, UnreadableError, parse
from game.rules.pvp.sheet.mobility import read_quantity
from game.rules.pvp.sheet.outline import Block, Line, key, known_name, put_once
from game.rules.pvp.sheet.vitality import parts_named, read_anatomy

_SIGHT = {"FOV": 5, "Blindspot": 2}
_INITIATIVE = 130
_LISTS = ("Critical", "Inventory")
_FIELDS = (*_SIGHT, "Initiative", "Stamina", *_LISTS)
_LONG_FOV = ("fieldofview", "fieldofviewfov")
_BARE_NUMBER = re.compile(r"^[0-9]+ | [0-9]+x?$|[a-z]x[0-9]+$")


class Status(NamedTuple):
    anatomy: Anatomy
    fov: int
    blindspot: int
    initiative: int
    stocks: tuple[Stock, ...]
    equipped: tuple[str, ...]


class _Sorted(NamedTuple):
    fields: dict[str, Line]
    counters: dict[str, Line]
    lists: dict[str, list[Line]]


def read_status(block: Block, parts: tuple[Part, ...], problems: Problems) -> Status:
    fields, counters, lists = _sort_lines(block, problems)

    def sight(name: str) -> int:
        if name in fields:
            return read_quantity(fields[name], 1, problems)
        problems.warn(block.start, f"[STATUS] has no {name}, so it is {_SIGHT[name]}; add a line like '{name}: 3'")
        return _SIGHT[name]

    stocks = [_read_stamina(fields.get("Stamina"), block, problems)]
    for line in counters.values():
        with problems.at(line.number):
            stocks += _read_counter(line.field, line.value)
    items: dict[str, Line] = {}
    equipped = []
    for line in lists["Inventory"]:
        with problems.at(line.number):
            item, in_hand = _read_item(line, parts, problems)
            put_once(items, key(item.name), line, problems)
            stocks.append(item)
            equipped += [item.name] * in_hand

    initiative = read_quantity(fields["Initiative"], 1, problems) if "Initiative" in fields else _INITIATIVE
    anatomy = read_anatomy(parts, lists["Critical"], block.start, problems)
    return Status(anatomy, sight("FOV"), sight("Blindspot"), initiative, tuple(stocks), tuple(equipped))


def _sort_lines(block: Block, problems: Problems) -> _Sorted:
    """Nothing marks the end of a list, so a line belongs to the open one unless it is plainly a field."""
    found = _Sorted({}, {}, {name: [] for name in _LISTS})
    open_list = ""
    for line in block.lines:
        typed = line.field or line.text
        name = "FOV" if key(typed) in _LONG_FOV else known_name(typed, _FIELDS, line, problems)
        is_count = line.value[:1].isdigit() and "stamina" not in line.value.casefold()
        if name in _LISTS:
            open_list = str(name)
            if line.value and key(line.value) not in ("none", ""):
                found.lists[open_list].append(Line(line.number, line.value))
        elif name:
            put_once(found.fields, name, line, problems)
        elif (open_list == "Critical" and not is_count) or (open_list == "Inventory" and not line.field):
            found.lists[open_list].append(line)
        elif key(line.field):
            put_once(found.counters, key(line.field), line, problems)
        else:
            problems.error(line.number, f"cannot read '{line.text[:80]}'; write it like 'Shield: 30/30'")
    return found


def _read_stamina(line: Line | None, block: Block, problems: Problems) -> Stock:
    if line is None:
        problems.warn(block.start, "[STATUS] has no Stamina, so it is 100; add 'Stamina: 100/100 (+10/turn)'")
    else:
        with problems.at(line.number):
            stock, *more = _read_counter("Stamina", line.value)
            if more:
                raise UnreadableError("Stamina has no magazines; write it like '100/100 (+10/turn)'")
            return Stock("Stamina", StockKind.STAMINA, stock.start, stock.maximum or stock.start, stock.regain)
    return Stock("Stamina", StockKind.STAMINA, 100, 100)


def _read_counter(name: str, value: str) -> list[Stock]:
    phrase = parse("counter", value, name)
    start = phrase.number(0)
    if phrase.kind == "ammunition":
        if not start:
            raise UnreadableError(f"a reload of {name} would give 0 rounds; write a full magazine first, like '30|2'")
        return [Stock(name, StockKind.ROUNDS, start, start), Stock(name, StockKind.MAGAZINES, phrase.number(1))]
    maximum = phrase.number(1) if phrase.text(1) else None
    if maximum is not None and start > maximum:
        raise UnreadableError(f"{name} starts above its maximum; write the maximum second, like '{maximum}/{start}'")
    regain = phrase.number(3) * (-1 if phrase.text(2) == "-" else 1) if phrase.text(3) else 0
    return [Stock(name, StockKind.STATUS, start, maximum, regain)]


def _read_item(line: Line, parts: Sequence[Part], problems: Problems) -> tuple[Stock, bool]:
    phrase = parse("item", line.text, "the Inventory line")
    name, place, times = phrase.text(1), phrase.text(4), phrase.text(2) or phrase.text(0)
    if phrase.text(0) and phrase.text(2):
        name = phrase.text(0) + name  # as in "4x Scope x1"
    if not times and _BARE_NUMBER.search(name):
        problems.warn(line.number, f"read as one item called '{name}'; write the number of them like 'Grenade x2'")
    stored_on = parts_named(place, parts) if place else ()
    if place and not stored_on:
        problems.warn(line.number, f"the body has no part '{place}', so {name} is never lost; name a part if it can be")
    count = int(re.sub(r"\D", "", times) or 1)
    return Stock(name, StockKind.ITEM, count, stored_on=stored_on), bool(phrase.text(3) or phrase.text(5))
