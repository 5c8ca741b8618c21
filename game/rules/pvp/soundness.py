"""What the rules take for granted, and a save must therefore keep: chiefly that what is named is there."""

from collections.abc import Iterable, Sized

from game.engine.components import Identity
from game.engine.dice import MAX_DICE, MAX_TOTAL
from game.engine.view import View
from game.rules.pvp import model
from game.rules.pvp.accuracy import Accuracy
from game.rules.pvp.aiming import Aim
from game.rules.pvp.components import Activity, Alterations, Body, Equipped, Modes, MovementPoints, Stores
from game.rules.pvp.model import Sheet
from game.rules.pvp.steps.commands import Begin, Delayed, Land, Launch, MayFire, Provoke
from game.rules.pvp.steps.paying import Pay
from game.rules.pvp.steps.turns import PickUnit, TeamTurn
from game.rules.pvp.steps.walking import Walk


def is_sound(view: View, unit: str, record: object) -> bool:
    match record:
        case Identity():
            return all(view.has(unit, kind) for kind in (MovementPoints, Equipped, Activity)) and _fits(view, unit)
        case Provoke() | MayFire():
            return view.get(unit, Sheet).has_command(record.command) and record.enemy in (None, *view.known_units())
        case Begin() | Launch() | Land() | Pay() | Delayed():
            return view.get(unit, Sheet).has_command(record.command)
        case Aim(target=str(target)):
            return _are_in(view.get(target, Sheet).anatomy.parts, [record.part])
        case TeamTurn() | PickUnit():
            return any(side.name == record.side for side in view.sides)
        case Walk():
            return bool(record.path)
        case Accuracy():
            return 0 <= record.dice <= MAX_DICE and 0 <= record.dice * record.sides <= MAX_TOTAL
    sheet = view.find(unit, Sheet)
    return sheet is None or _is_of(sheet, record)


def _fits(view: View, unit: str) -> bool:
    sheet, body = view.get(unit, Sheet), view.get(unit, Body)
    return (
        len(body.flesh) == len(body.armor) == len(sheet.anatomy.parts) > 0
        and len(view.get(unit, Stores).amounts) == len(sheet.stocks) > 0
        and len(view.get(unit, Modes).values) == len(sheet.modes)
    )


def _is_of(sheet: Sheet, record: object) -> bool:
    """Parts, stocks and modes are named by their places in the sheet's lists."""
    parts, stocks = sheet.anatomy.parts, sheet.stocks
    match record:
        case model.Anatomy():
            return _are_in(parts, (part.parent for part in parts)) and not any(
                _hangs_from_a_ring(parts, p) for p in parts
            )
        case model.Loss() | model.Intact():
            return _are_in(parts, record.parts)
        case model.Stock():
            return _are_in(parts, record.stored_on)
        case model.Command():
            return _are_in(stocks, record.refills)
        case model.Cost() | model.NotEmpty():
            return _are_in(stocks, [record.stock])
        case model.Level():
            return _are_in(parts if record.of_part else stocks, [record.index])
        case model.InMode():
            return _are_in(sheet.modes, [record.mode])
        case model.SetMode():
            return _are_in(sheet.modes, [record.mode]) and bool(record.values)
        case model.Shed():
            return _are_in(parts, record.parts) and _are_in(stocks, record.items)
        case model.Guard():
            return _are_in(parts, [record.part]) and _are_in(stocks, [record.shield])
        case Alterations():
            return _are_in(parts, record.ejected)
    return True


def _hangs_from_a_ring(parts: tuple[model.Part, ...], part: model.Part) -> bool:
    for _ in parts:
        if part.parent is None:
            return False
        part = parts[part.parent]
    return True


def _are_in(items: Sized, places: Iterable[int | None]) -> bool:
    return all(place is None or 0 <= place < len(items) for place in places)
