"""What a unit is worth as it stands: its body, its ailments and boosts, its stores, and what it is ready to do.

Every effect is valued as the change that it makes to this. So no effect needs a rule of its own here, and no two
commands that undo each other can both look like gains.
"""

from collections.abc import Hashable
from functools import lru_cache

from game.board.space import distance
from game.engine.components import Out
from game.engine.mechanics.fog import FOG
from game.engine.tactics.missions import Mission
from game.rules.pvp.accuracy import Accuracy
from game.rules.pvp.body import core_part, injuries_of
from game.rules.pvp.components import Body, Stores
from game.rules.pvp.fitness import afflictions_of, ailments_of, alterations_of, mobility_of
from game.rules.pvp.model import (
    STAMINA,
    Ailment,
    Bar,
    Blow,
    Change,
    Command,
    Has,
    Shed,
    Sheet,
    StockKind,
    Trait,
    Trigger,
)
from game.rules.pvp.passives import guards_of
from game.rules.pvp.tactics.arms import arsenal, is_at_hand, punch, stride
from game.rules.pvp.tactics.lives import shields
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.worth import expected_loss, worth

_HORIZON = 4  # the turns for which anything permanent is counted
_PATIENCE = 16  # rounds over which caution and thrift fade, so that no stand-off lasts
_NEAR = 10  # tiles within which an enemy makes a boost or a counter matter
_LULL = 0.25  # their share of that worth otherwise

# For one turn under each.
_BARS = {Bar.COMMANDS: 0.16, Bar.PRIMARIES: 0.08, Bar.COUNTERS: 0.015, Bar.MOVING: 0.04}
_TRAITS = {
    Trait.MP: 0.01,
    Trait.CLIMB_COST: -0.001,
    Trait.JUMP_COST: -0.001,
    Trait.FOV: 0.003,
    Trait.BLINDSPOT: 0.003,
    Trait.INITIATIVE: 0.0003,
}
"""For each 1 that a sheet writes. A way of moving has no worth but where it leads, which `ground` finds."""
_SIGHT_UNDER_FOG = 3
_CALLED_FOR = 0.03  # for an ailment that some command asks of its target

_STOCK, _STAMINA, _SHIELD = 0.06, 0.06, 0.004  # a great store, full Stamina, and each DP of a shield
_CHEAP = 0.2  # the share of its worth that is grudged when spending what a reload or time brings back
_DROPPED = 2  # a store is thrown away less lightly than it is used, since a little speed always looks useful
_BLEEDING = 0.6  # the share of its worth that a unit has lost when about to bleed out
_READY, _SPARE, _OUT_OF_REACH = 0.5, 0.3, 0.35
_GUARD = 0.03
_PLATING = 0.3
_HOLDING = 0.1


class Appraiser:
    def __init__(self, box: Sandbox, mission: Mission) -> None:
        self._box, self._mission = box, mission
        self.patience = max(0.1, 1 - box.clock.round / _PATIENCE)
        """From 1 at the start of a battle, down to 0.1."""
        # Fixed now, so that a trial that moves or fells one unit does not change the worth of another.
        self._spots = {unit: box.spot(unit) for unit in box.standing()}
        self._known: dict[Hashable, float] = {}
        commands = (command for unit in self._spots for command in box.get(unit, Sheet).commands)
        needs = (need for command in commands for need in command.conditions if isinstance(need, Has))
        self._called_for = {need.ailment.casefold() for need in needs if need.of_target and not need.negated}

    def fettle(self, unit: str) -> float:
        """About 1 for a fresh unit, and 0 for one that is out."""
        box = self._box
        if box.has(unit, Out):
            return 0.0
        if (condition := box.condition(unit)) not in self._known:
            self._known[condition] = self._appraise(unit)
        return self._known[condition] + _HOLDING * (box.spot(unit) in self._mission.contested)

    def _appraise(self, unit: str) -> float:
        box = self._box
        anatomy, body = box.get(unit, Sheet).anatomy, box.get(unit, Body)
        # `worth` heeds little but the weakest vital part. A person may aim anywhere, so no plate is to be thrown away.
        plating = _PLATING * (sum(body.armor) / (sum(part.armor for part in anatomy.parts) or 1) - 1)
        stores = sum(self._stock(unit, stock, left) for stock, left in enumerate(box.get(unit, Stores).amounts))
        guarded = _GUARD * self._urgency(unit) * bool(guards_of(box, unit))
        return max(0.01, worth(anatomy, body) + plating + stores + self._states(unit) + self._readiness(unit) + guarded)

    def price(self, unit: str, command: Command, uses: int) -> float:
        """The worth of what so many uses spend. MP is left out, since it shows in a shorter escape."""
        box = self._box
        stocks, amounts = box.get(unit, Sheet).stocks, box.get(unit, Stores).amounts
        total = 0.0
        for cost in command.costs:
            stock, left = stocks[cost.stock], amounts[cost.stock]
            spent = self._stock(unit, cost.stock, left) - self._stock(unit, cost.stock, left - cost.amount * uses)
            comes_back = stock.kind in (StockKind.ROUNDS, StockKind.CHAMBER) or stock.regain
            total += spent if cost.stock == STAMINA else spent * self.patience * (_CHEAP if comes_back else 1)
        lasting = (Change(cost.trait, cost.amount) for cost in command.trait_costs if cost.trait is not Trait.MP)
        dropped = {item for effect in command.effects if isinstance(effect, Shed) for item in effect.items}
        total += self.patience * sum(self._stock(unit, item, amounts[item]) for item in dropped) * _DROPPED
        return total + uses * _HORIZON * sum(abs(self._change(unit, change)) for change in lasting)

    def _stock(self, unit: str, stock: int, left: int) -> float:
        """Each use that a stock pays for is worth less than the one before."""
        sheet, left = self._box.get(unit, Sheet), max(0, left)
        if stock == STAMINA:
            share = min(1.0, left / (sheet.stocks[STAMINA].maximum or sheet.stocks[STAMINA].start or 1))
            return _STAMINA * (1 - (1 - share) ** 2) - self._bleeding(unit, left)
        if stock in shields(sheet):
            return _SHIELD * left * 50 / (left + 50)
        dose = _doses(sheet).get(stock)
        return _STOCK * left / (left + 2 * dose) if dose else 0.0

    def _bleeding(self, unit: str, stamina: int) -> float:
        box = self._box
        sheet, wounds, ailments = box.get(unit, Sheet), injuries_of(box, unit).open_wounds, ailments_of(box, unit)
        drain = wounds * sheet.anatomy.wound_drain + sum(each.drain for each in ailments) - sheet.stocks[STAMINA].regain
        if drain <= 0 or not (wounds or any(each.bleeds for each in ailments)):
            return 0.0
        return _BLEEDING * worth(sheet.anatomy, box.get(unit, Body)) / (1 + stamina / drain / 2)

    def _states(self, unit: str) -> float:
        box = self._box
        held = {each.ailment: each.turns for each in afflictions_of(box, unit).held}
        total = sum(self._change(unit, change) for change in alterations_of(box, unit).changes)
        for ailment in ailments_of(box, unit):
            turns = held.get(ailment, 1)
            # One with no turn left to begin still holds until then, while the enemy moves.
            span = _HORIZON if turns is None else min(turns, _HORIZON) or 0.25
            total += span * self._ailment(unit, ailment)
        return total

    def _ailment(self, unit: str, ailment: Ailment) -> float:
        """For one turn of it."""
        box = self._box
        anatomy, body = box.get(unit, Sheet).anatomy, box.get(unit, Body)
        boost = sum(self._change(unit, change) for change in ailment.changes)
        harm = sum(_BARS[bar] for bar in ailment.bars) + _CALLED_FOR * (ailment.name.casefold() in self._called_for)
        harm += _STAMINA * ailment.drain / (box.get(unit, Sheet).stocks[STAMINA].maximum or 100)
        if ailment.damage > 0:
            harm += expected_loss(anatomy, body, Blow(ailment.damage), core_part(anatomy), Accuracy(), 1)
        return boost * self._urgency(unit) - harm

    def _change(self, unit: str, change: Change) -> float:
        amount, rate = change.amount, _TRAITS.get(change.trait, 0.0)
        if change.trait is Trait.MP:
            base = self._box.get(unit, Sheet).mobility.mp
            amount = min(amount, max(0, mobility_of(self._box, unit).mp_max - base))
        elif change.trait in (Trait.FOV, Trait.BLINDSPOT) and FOG in self._box.setup.options:
            rate *= _SIGHT_UNDER_FOG
        elif change.trait is Trait.INITIATIVE and self._box.clock.second is None:
            return 0.0
        return rate * amount / change.trait.scale

    def _readiness(self, unit: str) -> float:
        """What the unit could do next: it is this that a reload, a mode or a drained store changes."""
        box, foes = self._box, self._foes(unit)
        # With no enemy in sight, its own body is the best guess at theirs.
        mark = min(foes, key=foes.__getitem__, default=unit)
        walk = stride(box, unit)

        def promise(command: Command, uses: int) -> float:
            near, far = command.reach or (0, _NEAR)
            bears = any(near - walk <= gap <= far + walk for gap in foes.values())
            return punch(box, command, mark, uses) * (1 if bears else _OUT_OF_REACH)

        promises = sorted((promise(command, uses) for command, uses in arsenal(box, unit).items()), reverse=True)
        waiting = (c for c in box.get(unit, Sheet).commands if c.trigger not in (None, Trigger.ALWAYS))
        counters = sum(punch(box, c, mark) if c.is_hostile else _GUARD for c in waiting if is_at_hand(box, unit, c))
        return _READY * (sum(promises[:1]) + _SPARE * (sum(promises[1:]) + counters * self._urgency(unit)))

    def _foes(self, unit: str) -> dict[str, int]:
        """How far off each known enemy is."""
        here = self._spots[unit]
        return {foe: distance(here, spot) for foe, spot in self._spots.items() if self._box.are_enemies(unit, foe)}

    def _urgency(self, unit: str) -> float:
        return 1.0 if min(self._foes(unit).values(), default=_NEAR + 1) <= _NEAR else _LULL


@lru_cache(maxsize=256)
def _doses(sheet: Sheet) -> dict[int, int]:
    """The most that one command spends of each stock."""
    costs = sorted((cost.amount, cost.stock) for c in sheet.commands if not c.manual for cost in c.costs)
    return {stock: amount for amount, stock in costs}
