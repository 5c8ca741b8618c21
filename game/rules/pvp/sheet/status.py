"""Reads [STATUS]: sight, Initiative, the Look, modes, the Inventory and every other counted thing."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.engine.problems import hint
from game.engine.showing.looks import LOOKS
from game.rules.pvp.model import Mode, Part, Stock, StockKind
from game.rules.pvp.sheet.links import parts_named
from game.rules.pvp.sheet.mobility import NO, YES, read_quantity
from game.rules.pvp.sheet.outline import Block, Line, known_name, put_once
from game.rules.pvp.sheet.problems import Problems, UnreadableError
from game.rules.pvp.sheet.prose import home_of, sounds_like_rule
from game.rules.pvp.sheet.spelling import key, name_and_alias, words_within
from game.rules.pvp.sheet.values import parse

_SIGHT = {"FOV": 5, "Blindspot": 2}
_INITIATIVE = 130
_LISTS = ("Critical", "Inventory")
_FIELDS = (*_SIGHT, "Initiative", "Stamina", "Look", *_LISTS)
_OTHER_NAMES = {
    **dict.fromkeys(("Field of View", "Field of View (FOV)", "FOV (Field of View)"), "FOV"),
    **dict.fromkeys(("Criticals", "Crits", "Critical hits", "Critical areas"), "Critical"),
    **dict.fromkeys(("Items", "Equipment", "Gear"), "Inventory"),
}
MODE = re.compile(r"\b(active|mode|stance|form)$", re.IGNORECASE)
_COUNT = re.compile(
    r"[0-9.,/| ]+(\(.*\)|[+-].*|(regen|regain|recover|recharge|restore).*|rounds?|shots?|charges?|%)?", re.I
)
_GAUGE = re.compile(r"[0-9]+ ?[/|] ?[0-9]")
_BARE_NUMBER = re.compile(r"^[0-9]+ | [0-9]+x?$|[a-z]x[0-9]+$")
_NEXT_ITEM = re.compile(r";|,(?= ?(?:[^,;()]+ [x\xd7] ?[0-9]|[0-9]+ ?[x\xd7] ))", re.IGNORECASE)
_PLAINLY_ITEM = re.compile(r"[x\xd7] ?[0-9]+ ?($|[,(;])|^[0-9]+ ?[x\xd7] (?!damage)|\bequipped\b", re.IGNORECASE)
_STATEMENT = re.compile(
    r"(this unit|the unit|it|he|she|is|has|cannot|can't|can(?! (of|opener)\b)|may|must|never|always|takes|deals|gains"
    r"|loses|heals|ignores|resists|reduces|recovers|regains|restores|starts|moves|sees|flies|dies|explodes|does) ",
    re.IGNORECASE,
)


class Status(NamedTuple):
    fov: int
    blindspot: int
    initiative: int
    look: str
    stocks: tuple[Stock, ...]
    modes: tuple[Mode, ...]
    equipped: tuple[str, ...]
    stamina_names: tuple[str, ...]
    """Both of those in `Stamina (Energy)`."""
    criticals: list[Line]
    """Left unread, since they may name commands."""


class _Sorted(NamedTuple):
    fields: dict[str, Line]
    variables: dict[str, Line]
    lists: dict[str, list[Line]]


def is_status_value(line: Line) -> bool:
    """Whether a line of [NOTES] gives a field of [STATUS], and is not prose such as `Look: tall and grim`."""
    name = _field_name(line, Problems()) if line.field else None
    if name == "Look":
        return key(line.value) in LOOKS
    return name is not None and name not in _LISTS and line.value[:1].isdigit()


def read_status(block: Block, noted: Sequence[Line], parts: tuple[Part, ...], problems: Problems) -> Status:
    """`noted` are the fields and variables that [NOTES] gives."""
    fields, variables, lists = _sort_lines(block, problems)
    for line in noted:
        name = _field_name(line, problems)
        put_once(fields if name else variables, name or key(line.field), line, problems)

    def sight(name: str) -> int:
        if name in fields:
            return read_quantity(fields[name], 1, problems)
        problems.warn(block.start, f"[STATUS] has no {name}, so it is {_SIGHT[name]}; add a line like '{name}: 3'")
        return _SIGHT[name]

    stocks, modes = [_read_stamina(fields.get("Stamina"), block, problems)], []
    for line in variables.values():
        if _is_mode(line):
            modes.append(_read_mode(line))
            continue
        counted = [Stock(line.field, StockKind.STATUS, 1, 1)]  # keeps its name known if it cannot be read
        with problems.at(line.number):
            counted = _read_counter(line.field, line.value)
        stocks += counted
    items: dict[str, Line] = {}
    equipped = []
    for line in _one_item_each(lists["Inventory"]):
        with problems.at(line.number):
            if _is_rule(line.text):
                raise UnreadableError(_stray(line))
            item, in_hand = _read_item(line, parts, problems)
            put_once(items, key(item.name), line, problems)
            stocks.append(item)
            equipped += [item.name] * in_hand

    return Status(
        fov=sight("FOV"),
        blindspot=sight("Blindspot"),
        initiative=read_quantity(fields["Initiative"], 1, problems) if "Initiative" in fields else _INITIATIVE,
        look=_read_look(fields.get("Look"), problems),
        stocks=tuple(stocks),
        modes=tuple(modes),
        equipped=tuple(equipped),
        stamina_names=name_and_alias(fields["Stamina"].field) if "Stamina" in fields else (),
        criticals=lists["Critical"],
    )


def _sort_lines(block: Block, problems: Problems) -> _Sorted:
    """A line belongs to the open list unless it is plainly a field. After a field, the list takes no loose line."""
    found = _Sorted({}, {}, {name: [] for name in _LISTS})
    criticals, open_list = found.lists["Critical"], ""
    gave_way = False
    for typed in block.lines:
        line = _with_colon(typed, open_list)
        is_item = open_list == "Inventory" and not line.field and key(line.text) not in map(key, _LISTS)
        name = None if is_item else _field_name(line, problems)
        is_variable = _COUNT.fullmatch(line.value) or MODE.search(line.field) or key(line.value) in (*YES, *NO)
        if name in _LISTS:
            open_list, gave_way = str(name), False
            if key(line.value) not in ("none", ""):
                found.lists[open_list].append(Line(line.number, line.value))
        elif name:
            put_once(found.fields, name, line, problems)
            gave_way = True
        elif not line.field and (gave_way or not open_list):
            problems.error(line.number, _stray(line))
        elif open_list == "Critical" and criticals and not line.field and not line.bulleted:
            criticals[-1] = criticals[-1].continued(line)
        elif is_item or (open_list == "Critical" and not is_variable):
            found.lists[open_list] += [line] * (key(line.text) != "none")
            gave_way = False
        elif key(line.field):
            put_once(found.variables, key(line.field), line, problems)
            gave_way |= not (open_list == "Inventory" and line.value.isdigit())  # `Grenades: 2` may be among the items
        else:
            problems.error(line.number, f"cannot read '{line.text[:80]}'; write it like 'Shield: 30/30'")
    return found


def _is_rule(text: str) -> bool:
    return not _PLAINLY_ITEM.search(text) and (sounds_like_rule(text) or bool(_STATEMENT.match(text.strip())))


def _stray(line: Line) -> str:
    text = line.text.strip()[:80]
    if _is_rule(line.text):
        return f"'{text}' reads like a rule, which [STATUS] cannot hold; {home_of(text)}"
    mend = "write it like 'Shield: 30/30', or move an item up under 'Inventory:' and a remark to [NOTES]"
    return f"cannot read '{text}'; {mend}"


def _with_colon(line: Line, open_list: str) -> Line:
    """In a list, a dash may belong to an item, as in `Flare - 2`, or to a wrapped result, as in `MP - 1`."""
    parted = line.parted()
    is_field = key(parted.field) in map(key, (*_FIELDS, *_OTHER_NAMES))
    if not open_list or is_field or "=" in line.text or _GAUGE.match(parted.value) or _is_mode(parted):
        return parted
    return parted if open_list == "Critical" and not parted.value[:1].isdigit() else line


def _field_name(line: Line, problems: Problems) -> str | None:
    if "stamina" in map(key, name_and_alias(line.field)) and not _is_mode(line):
        return "Stamina"
    return known_name(line.field or line.text, _FIELDS, line, problems, _OTHER_NAMES)


def _one_item_each(lines: Sequence[Line]) -> list[Line]:
    return [Line(line.number, text) for line in lines for text in _NEXT_ITEM.split(line.text) if text.strip()]


def _is_mode(line: Line) -> bool:
    is_word = bool(re.fullmatch(r"[^\W\d_][^0-9]{0,40}", line.value))
    return is_word and (bool(MODE.search(line.field)) or key(line.value) in (*YES, *NO))


def _read_mode(line: Line) -> Mode:
    """A remark may list the other values, as in `day (or night)`."""
    value = re.sub(r" ?\(.*| mode\b|\.$", "", line.value.casefold())
    return Mode(line.field, "yes" if value in YES else "no" if value in NO else value)


def _read_look(line: Line | None, problems: Problems) -> str:
    if line and key(line.value) not in LOOKS:
        problems.error(line.number, f"there is no Look '{line.value[:60]}'; {hint(line.value, LOOKS)}")
    return key(line.value) if line else ""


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


def _read_counter(name: str, text: str) -> list[Stock]:
    value = parse("counter", text, name)
    start = value.number(0)
    if value.kind == "ammunition":
        if not start:
            raise UnreadableError(f"a reload of {name} would give 0 rounds; write a full magazine first, like '30|2'")
        return [Stock(name, StockKind.ROUNDS, start, start), Stock(name, StockKind.MAGAZINES, value.number(1))]
    maximum = value.number(1) if value.text(1) else None
    if maximum is not None and start > maximum:
        raise UnreadableError(f"{name} starts above its maximum; write the maximum second, like '{maximum}/{start}'")
    regain = sum(rate.number(1) * (-1 if rate.text(0) == "-" else 1) for rate in value.inner())
    return [Stock(name, StockKind.STATUS, start, maximum, regain)]


def _holders(place: str, parts: Sequence[Part]) -> tuple[int, ...]:
    """What is in a `waist pouch` is on the Waist."""
    within = (index for index, part in enumerate(parts) if words_within(part.name, place))
    return parts_named(place, parts) or tuple(within)


def _read_item(line: Line, parts: Sequence[Part], problems: Problems) -> tuple[Stock, bool]:
    value = parse("item", line.text, "the Inventory line")
    name, place, times = value.text(1), value.text(4), value.text(2) or value.text(0)
    if value.text(0) and value.text(2):
        name = value.text(0) + name  # as in "4x Scope x1"
    if not times and _BARE_NUMBER.search(name):
        problems.warn(line.number, f"read as one item called '{name}'; write the number of them like 'Grenade x2'")
    stored_on = _holders(place, parts)
    if place and not stored_on:
        problems.warn(line.number, f"the body has no part '{place}', so {name} is never lost; name a part if it can be")
    count = int(re.sub(r"\D", "", times) or 1)
    return Stock(name, StockKind.ITEM, count, stored_on=stored_on), bool(value.text(3) or value.text(5))
