"""A unit away from any board: what it has, and how long that would keep each of its commands going."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple, Self

from game.engine.components import Component, Out
from game.rules.pvp.body import Injuries, injuries
from game.rules.pvp.components import Body, Stores, Stumps
from game.rules.pvp.model import Command, Consequence, Intact, NotEmpty, Rank, Restock, Sheet, StockKind

_FADING = 0.8  # each move of a battle is this much less likely to be needed than the one before


class Fighter(NamedTuple):
    sheet: Sheet
    body: Body
    amounts: tuple[int, ...]
    stumps: Stumps = Stumps()
    is_out: bool = False

    @classmethod
    def of(cls, components: Iterable[Component]) -> Self:
        own: dict[type[Component], Any] = {type(each): each for each in components}
        return cls(own[Sheet], own[Body], own[Stores].amounts, own.get(Stumps, Stumps()), Out in own)

    @property
    def hurts(self) -> Injuries:
        return injuries(self.sheet.anatomy, self.body)

    @property
    def is_armed(self) -> bool:
        """Whether it has an attack to make, now or once it has reloaded."""
        return any(self.supply(command) for command in attacks_of(self.sheet))

    def with_amounts(self, amounts: dict[int, int]) -> Self:
        return self._replace(amounts=Stores(self.amounts).changed(amounts).amounts)

    def can_carry(self, stock: int) -> bool:
        return not self.hurts.have_taken(self.sheet.stocks[stock])

    def is_able(self, command: Command) -> bool:
        """Whether its body allows a command."""
        hurts = self.hurts
        return not (
            (command.is_hostile and hurts.cause(Consequence.NO_FIGHT))
            or (hurts.cause(Consequence.NO_RELOAD) and self.sheet.reloads(command))
            or any(command.name in critical.disables for critical in hurts.criticals)
            or any(isinstance(need, Intact) and hurts.lost.intersection(need.parts) for need in command.conditions)
        )

    def supply(self, command: Command, uses: int = 1) -> float:
        """The share of a battle's moves, from 0 to 1, in which it could pay for a command so many times."""
        if not self.is_able(command):
            return 0.0
        needed = {need.stock for need in command.conditions if isinstance(need, NotEmpty)}
        needed -= {cost.stock for cost in command.costs}
        if not all(self.amounts[stock] or self.sheet.stocks[stock].regain > 0 for stock in needed):
            return 0.0
        return min((self._lasts(cost.stock, cost.amount, uses) for cost in command.costs if cost.amount), default=1.0)

    def _lasts(self, index: int, dose: int, uses: int) -> float:
        stock, price = self.sheet.stocks[index], dose * uses
        if stock.maximum is not None and price > stock.maximum:
            return 0.0
        at_first = self.amounts[index] // price
        if stock.regain > 0:
            pace = min(1.0, stock.regain / price)
            return 1 - _FADING**at_first * (1 - pace)
        later = max((self._refilled(index, price, *way) for way in _ways_to_fill(self.sheet)[index]), default=0.0)
        return 1 - _FADING**at_first * (1 - later)

    def _refilled(self, index: int, price: int, refill: Command, gain: int) -> float:
        """The same share, once the stock is empty. A Primary that refills it takes a move from the fight."""
        stocks = self.sheet.stocks
        finite = (cost for cost in refill.costs if cost.amount and stocks[cost.stock].regain <= 0)
        loads = min((self.amounts[cost.stock] // cost.amount for cost in finite), default=inf)
        if not self.is_able(refill) or loads * gain < price:
            return 0.0
        moves, pause = gain / price, float(refill.rank is Rank.PRIMARY or gain < price)
        return float(moves / (moves + pause) * (1 - _FADING ** (loads * (moves + pause))))


@lru_cache(maxsize=256)
def attacks_of(sheet: Sheet) -> tuple[Command, ...]:
    """Those that deal damage, and that the unit can choose to make."""
    return tuple(command for command in sheet.commands if command.attack and not command.trigger)


@lru_cache(maxsize=256)
def renewing(sheet: Sheet) -> frozenset[int]:
    """The stocks that time restores, or that the unit's own commands do at no lasting cost."""
    stocks = list(enumerate(sheet.stocks))
    endless = {index for index, stock in stocks if stock.regain > 0 or stock.kind is StockKind.STAMINA}
    return frozenset(
        index
        for index, stock in stocks
        if index in endless
        or stock.kind in (StockKind.CHAMBER, StockKind.CHARGES)
        or any(endless.issuperset(cost.stock for cost in way.costs) for way, _ in _ways_to_fill(sheet)[index])
    )


@lru_cache(maxsize=256)
def _ways_to_fill(sheet: Sheet) -> tuple[tuple[tuple[Command, int], ...], ...]:
    """For each stock, the commands with which a unit adds to its own, and how much each adds."""
    ways: list[list[tuple[Command, int]]] = [[] for _ in sheet.stocks]
    places = {stock.label.casefold(): index for index, stock in enumerate(sheet.stocks)}
    for command in sheet.commands:
        reaches_user = not command.is_hostile and (command.reach is None or command.reach[0] == 0)
        gains: list[tuple[int | None, int | None]] = [(index, None) for index in command.refills]
        gains += [
            (places.get(effect.stock.casefold()), effect.amount)
            for effect in command.effects
            if isinstance(effect, Restock) and (effect.on_self or reaches_user)
        ]
        for index, amount in gains:
            if index is not None and (gain := sheet.stocks[index].filled(0) if amount is None else amount) > 0:
                ways[index].append((command, gain))
    return tuple(map(tuple, ways))
