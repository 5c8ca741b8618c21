"""Reads and writes [CURRENT]: how far a unit is from what the rest of its sheet says."""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum, auto
from itertools import count
from typing import NamedTuple

from game.engine.components import Component, Out, SheetText
from game.engine.problems import hint
from game.engine.reading.current import STARTS_OUT
from game.engine.view import View
from game.rules.pvp.body import injuries, severed
from game.rules.pvp.components import (
    Afflictions,
    Alterations,
    Body,
    Equipped,
    Modes,
    MovementPoints,
    Stores,
    Stumps,
    Tripped,
)
from game.rules.pvp.fitness import afflictions_of, alterations_of
from game.rules.pvp.model import STAMINA, TENTHS, Change, Consequence, Part, Sheet, Stock, StockKind, mp_text
from game.rules.pvp.sheet.afflicted import affliction_text, change_text, read_affliction, read_change
from game.rules.pvp.sheet.mobility import NO, YES
from game.rules.pvp.sheet.outline import CURRENT, Block, Line, put_once, without_current
from game.rules.pvp.sheet.problems import Problems, UnreadableError, scaled
from game.rules.pvp.sheet.spelling import key, with_plain_numbers

_OWN_FIELDS = ("MP", "Equipped", "Ejected", "Altered", "Tripped", "Out")
_UNDER = re.compile(r"under (.+):([^:]*)", re.IGNORECASE)
_DP = re.compile(r"([0-9]{1,9})(?: ?/ ?([0-9]{1,9}))?(?: ?\(.*\))?\.?")
_AMOUNT = re.compile(r"x? ?([0-9]{1,9}(?:\.[0-9]{1,9})?)(?: ?(?:/|of) ?[0-9]+)?\.?", re.IGNORECASE)


class _Kind(Enum):
    PART = auto()
    STOCK = auto()
    MODE = auto()
    STUMPS = auto()


class _Slot(NamedTuple):
    """One of a sheet's parts, stocks or modes, or its closed wounds."""

    kind: _Kind
    place: int


def read_current(block: Block, sheet: Sheet, problems: Problems) -> tuple[Component, ...]:
    """The components that take the place of a fresh unit's."""
    slots, parts = _slots(sheet), sheet.anatomy.parts
    lines, under = _sort_lines(block, [*slots, *_OWN_FIELDS], problems)
    dp = [(part.flesh, part.armor) for part in parts]
    amounts, modes = [stock.start for stock in sheet.stocks], [mode.start for mode in sheet.modes]
    names, stumps = [part.name for part in parts], Stumps()
    for (kind, place), line in ((slots[name], line) for name, line in lines.items() if name in slots):
        with problems.at(line.number):
            if kind is _Kind.PART:
                dp[place] = _read_dp(line.value, parts[place])
            elif kind is _Kind.STOCK:
                amounts[place] = _read_stock(line.value, sheet.stocks[place])
            elif kind is _Kind.MODE:
                modes[place] = _read_mode(line.value)
            else:
                stumps = Stumps(_read_names(line, names, problems))
    body = Body(tuple(flesh for flesh, _ in dp), tuple(armor for _, armor in dp))
    found: list[Component] = [body, Stores(tuple(amounts)), Modes(tuple(modes))]

    def listed(field: str, known: list[str]) -> tuple[str, ...]:
        return _read_names(lines[field], known, problems) if field in lines else ()

    if "MP" in lines:
        with problems.at(lines["MP"].number):
            found.append(MovementPoints(_read_amount(lines["MP"].value, TENTHS)))
    if "Equipped" in lines:
        items = (stock.name for stock in sheet.stocks if stock.kind is StockKind.ITEM)
        found.append(Equipped(listed("Equipped", [*items, *sheet.weapons()])))
    altered = Alterations(
        _read_changes(lines.get("Altered"), problems), tuple(map(names.index, listed("Ejected", names)))
    )
    tripped = Tripped(listed("Tripped", [command.name for command in sheet.commands]))
    optional = (altered, tripped, _closed(sheet, body, stumps), _read_afflictions(under, sheet, problems))
    found += [each for each in optional if each != type(each)()]
    return (*found, *[Out()] * _is_out(lines.get("Out"), block, sheet, body, problems))


def write_sheet(view: View, unit: str) -> str:
    if (source := view.find(unit, SheetText)) is None:
        return ""
    return with_current(without_current(source.text), _fields(view, unit))


def with_current(text: str, fields: Iterable[tuple[str, str]]) -> str:
    """A field with no value is left out."""
    return "\n".join([text.strip(), "", f"[{CURRENT}]", *(f"{field}: {value}" for field, value in fields if value), ""])


def lasting_fields(sheet: Sheet, body: Body, stores: Stores, stumps: Stumps) -> Iterator[tuple[str, str]]:
    """Those of a unit between battles, which has no turn under way."""
    return _counts(sheet, body, stores, Modes(tuple(mode.start for mode in sheet.modes)), stumps, is_resting=True)


def _counts(
    sheet: Sheet, body: Body, stores: Stores, modes: Modes, stumps: Stumps, is_resting: bool = False
) -> Iterator[tuple[str, str]]:
    parts, amounts = sheet.anatomy.parts, stores.amounts
    for name, (kind, at) in _slots(sheet).items():
        if kind is _Kind.PART and (body.flesh[at], body.armor[at]) != (parts[at].flesh, parts[at].armor):
            layers = ((body.flesh[at], parts[at].flesh), (body.armor[at], parts[at].armor))
            yield name, "/".join(str(left) for left, most in layers if most)
        elif kind is _Kind.STOCK and (amounts[at] != sheet.stocks[at].start or (at == STAMINA and not is_resting)):
            yield name, str(amounts[at])
        elif kind is _Kind.MODE and modes.values[at] != sheet.modes[at].start:
            yield name, modes.values[at]
        elif kind is _Kind.STUMPS and (closed := _closed(sheet, body, stumps).parts):
            yield name, "; ".join(closed)


def _closed(sheet: Sheet, body: Body, stumps: Stumps) -> Stumps:
    """A part that has been made whole has no stump, and would bleed if it were lost again."""
    names = (sheet.anatomy.parts[part].name for part in severed(sheet.anatomy, body))
    return Stumps(tuple(name for name in names if name in stumps.parts))


def _fields(view: View, unit: str) -> Iterator[tuple[str, str]]:
    sheet, altered, stumps = view.get(unit, Sheet), alterations_of(view, unit), view.find(unit, Stumps) or Stumps()
    parts = sheet.anatomy.parts
    yield "Out", "yes" * view.has(unit, Out)
    yield from _counts(sheet, view.get(unit, Body), view.get(unit, Stores), view.get(unit, Modes), stumps)
    yield "MP", mp_text(view.get(unit, MovementPoints).tenths)
    yield "Equipped", "; ".join(view.get(unit, Equipped).weapons) or "none"
    yield "Ejected", "; ".join(parts[at].name for at in altered.ejected)
    yield "Altered", "; ".join(map(change_text, altered.changes))
    yield "Tripped", "; ".join((view.find(unit, Tripped) or Tripped()).commands)
    for held in afflictions_of(view, unit).held:
        yield f"Under {held.ailment.name}", affliction_text(held)


def _slots(sheet: Sheet) -> dict[str, _Slot]:
    """By the name that each has in this block. Where a part and an item share one, the later is numbered."""
    named = (
        (_Kind.PART, [part.name for part in sheet.anatomy.parts]),
        (_Kind.STOCK, [stock.label + " loaded" * (stock.kind is StockKind.CHAMBER) for stock in sheet.stocks]),
        (_Kind.MODE, [mode.name for mode in sheet.modes]),
        (_Kind.STUMPS, ["Closed wounds"]),
    )
    slots, taken = {}, {"", *map(key, _OWN_FIELDS)}
    for kind, names in named:
        for place, name in enumerate(name.replace(":", "") for name in names):
            free = next(each for n in count(1) if key(each := name + f" ({n})" * (n > 1)) not in taken)
            taken.add(key(free))
            slots[free] = _Slot(kind, place)
    return slots


def _sort_lines(block: Block, known: list[str], problems: Problems) -> tuple[dict[str, Line], list[Line]]:
    """The fields by their names, and the ailments."""
    names, lines, under = {key(name): name for name in known}, dict[str, Line](), []
    for line in map(Line.parted, block.lines):
        if name := names.get(key(line.field)):
            put_once(lines, name, line, problems)
        elif _UNDER.fullmatch(line.text):
            under.append(line)
        elif line.field:
            problems.error(line.number, f"the sheet has no '{line.field[:60]}'; {hint(line.field, known)}")
        else:
            mend = "write it like 'Head: 80/0', or move a remark up to [NOTES]"
            problems.error(line.number, f"cannot read '{line.text[:80]}'; {mend}")
    return lines, under


def _read_dp(text: str, part: Part) -> tuple[int, int]:
    """As in [VITALITY]: flesh and then armour, or one number for a part that has only one of them."""
    whole = "/".join(str(most) for most in (part.flesh, part.armor) if most)
    found = _DP.fullmatch(with_plain_numbers(text))
    if not found or (part.flesh and part.armor and not found[2]):
        raise UnreadableError(f"cannot read '{text[:60]}'; write the DP that {part.name} has left, like '{whole}'")
    flesh, armor = (int(found[1]), int(found[2] or 0)) if part.flesh or found[2] else (0, int(found[1]))
    if flesh > part.flesh or armor > part.armor:
        raise UnreadableError(f"{part.name} has at most {whole}; lower this, or raise it in [VITALITY]")
    return flesh, armor


def _read_amount(text: str, scale: int = 1) -> int:
    if not (found := _AMOUNT.fullmatch(with_plain_numbers(text))):
        raise UnreadableError(f"cannot read '{text[:60]}'; write how much is left, like '3'")
    return scaled(found[1], scale)


def _read_stock(text: str, stock: Stock) -> int:
    if stock.clamped(amount := _read_amount(text)) != amount:
        raise UnreadableError(f"{stock.label} is at most {stock.maximum}; lower this")
    return amount


def _read_mode(text: str) -> str:
    if not (value := text.casefold().removesuffix(".")):
        raise UnreadableError("the mode has no value; write one, like 'yes'")
    return "yes" if value in YES else "no" if value in NO else value


def _read_names(line: Line, known: list[str], problems: Problems) -> tuple[str, ...]:
    """Parted by semicolons or, where that makes no name, by commas."""
    names: Mapping[str, str] = {key(name): name for name in known}
    pieces = [each for part in line.value.split(";") for each in ([part] if key(part) in names else part.split(","))]
    for piece in (piece.strip() for piece in pieces if key(piece) not in (*names, "none", "")):
        problems.error(line.number, f"the sheet has no '{piece[:60]}'; {hint(piece, names.values())}")
    return tuple(names[key(piece)] for piece in pieces if key(piece) in names)


def _read_changes(line: Line | None, problems: Problems) -> tuple[Change, ...]:
    if line:
        with problems.at(line.number):
            return tuple(read_change(text) for text in line.value.split(";") if text.strip())
    return ()


def _read_afflictions(lines: list[Line], sheet: Sheet, problems: Problems) -> Afflictions:
    held = Afflictions()
    for line in lines:
        found = _UNDER.fullmatch(line.text)
        assert found is not None
        with problems.at(line.number):
            held = held.plus(read_affliction(found[1].strip(), found[2], sheet.ailments))
    return held


def _is_out(line: Line | None, block: Block, sheet: Sheet, body: Body, problems: Problems) -> bool:
    if line and key(line.value) not in (*YES, *NO):
        problems.error(line.number, f"cannot read '{line.value[:60]}'; write 'Out: yes', or remove the line")
    if is_out := (line is not None and key(line.value) in YES) or injuries(sheet.anatomy, body).cause(Consequence.KILL):
        problems.warn(line.number if line else block.start, STARTS_OUT.format(CURRENT))
    return is_out
