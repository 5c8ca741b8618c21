"""A member of a warband, read from its sheet and written back to it."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.problems import InputError
from game.engine.reading.current import overlaid
from game.engine.setup import Profile
from game.rules.pvp.body import severed
from game.rules.pvp.careers.fighters import Fighter, renewing
from game.rules.pvp.components import Equipped, Stores, Stumps
from game.rules.pvp.model import StockKind
from game.rules.pvp.sheet import read_sheet
from game.rules.pvp.sheet.current import lasting_fields, read_current, with_current
from game.rules.pvp.sheet.outline import CURRENT, read_outline, without_current
from game.rules.pvp.sheet.problems import Problems


class Veteran(NamedTuple):
    """`text` is the sheet without its [CURRENT], and `fresh` is the unit that it describes."""

    text: str
    fresh: Profile
    fighter: Fighter

    @property
    def name(self) -> str:
        return self.fresh.name

    def written(self, fighter: Fighter) -> str:
        """The sheet of this unit at rest in another state. With nothing to tell, it has no [CURRENT]."""
        sheet, body = fighter.sheet, fighter.body
        stumps = Stumps(tuple(sheet.anatomy.parts[part].name for part in severed(sheet.anatomy, body)))
        fields = list(lasting_fields(sheet, body, Stores(fighter.amounts), stumps))
        held = next(each.weapons for each in self.fresh.components if isinstance(each, Equipped))
        stocks = zip(sheet.stocks, fighter.amounts, strict=True)
        if gone := {stock.name for stock, left in stocks if stock.kind is StockKind.ITEM and not left} & set(held):
            fields.append(("Equipped", "; ".join(name for name in held if name not in gone) or "none"))
        # A block that could not be taken out must be overruled, if only by an empty one.
        return with_current(self.text, fields) if fields or _has_current(self.text) else self.text.strip() + "\n"


@lru_cache(maxsize=128)
def read_veteran(text: str) -> Veteran:
    """Only [CURRENT] changes in camp, so the rest of a sheet, which is far slower to read, is read once."""
    bare = without_current(text).strip()
    fresh = _fresh(bare)
    block = read_outline(text, Problems()).blocks[CURRENT]
    changed = read_current(block, Fighter.of(fresh.components).sheet, Problems())
    return Veteran(bare, fresh, Fighter.of(overlaid(fresh.components, changed)))


def rested(fighter: Fighter) -> Fighter:
    """What renews is as the sheet gives it, nothing is above that, and an empty weapon takes a spare magazine."""
    stocks, renews = fighter.sheet.stocks, renewing(fighter.sheet)
    amounts = [
        stock.start if index in renews else min(stock.start, fighter.amounts[index])
        for index, stock in enumerate(stocks)
    ]
    for index, stock in enumerate(stocks):
        # A weapon's spare magazines are the stock after its rounds.
        if stock.kind is StockKind.ROUNDS and not amounts[index] and amounts[index + 1]:
            amounts[index : index + 2] = stock.start, amounts[index + 1] - 1
    kept = (amount * fighter.can_carry(index) for index, amount in enumerate(amounts))
    return fighter._replace(amounts=tuple(kept), is_out=False)


@lru_cache(maxsize=64)
def _fresh(bare: str) -> Profile:
    profile, problems, _ = read_sheet(with_current(bare, ()))
    if profile is None:
        raise InputError(*problems)
    return profile


@lru_cache(maxsize=64)
def _has_current(bare: str) -> bool:
    return bool(read_outline(bare, Problems()).blocks[CURRENT].lines)
