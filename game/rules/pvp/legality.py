"""Whether a unit may use a command at all, and the named reason when it may not."""

import math

from game.engine.english import counted
from game.engine.index import reads_unit
from game.engine.refusals import Refusal
from game.engine.view import View
from game.rules.pvp.aiming import (
    parts_to_eject,
)
from game.rules.pvp.body import injuries_of
from game.rules.pvp.components import Activity, Equipped, MovementPoints, Phase, Stores
from game.rules.pvp.fitness import bars_on, holds, is_disabled, trait_of
from game.rules.pvp.model import (
    TENTHS,
    Bar,
    Command,
    Consequence,
    InHand,
    NotEmpty,
    Rank,
    Shed,
    Sheet,
    StockKind,
    Trait,
)
from game.rules.pvp.orders import Equip
from game.rules.pvp.wording import describe_condition

NO_REPEAT_SECONDARY = "no_repeat_secondary"
MOST_SECONDARIES = 3
EQUIP = "Equip"


def rounded_down(tenths: int) -> int:
    """The MP that is kept once the Movement Phase ends."""
    return tenths - tenths % TENTHS


def rank_refusal(view: View, activity: Activity, name: str, rank: Rank) -> Refusal | None:
    """A move holds one Secondary and then a Primary, or three Secondaries; and any number of Tertiaries."""
    if activity.phase is Phase.ESCAPE:
        return Refusal("escaping", "moving after a command began the Escape Phase; only move, face or end now")
    if rank is Rank.TERTIARY:
        return None
    if activity.count(Rank.PRIMARY):
        return Refusal("after-primary", f"no {rank} can follow a Primary; move, face or end")
    secondaries = activity.count(Rank.SECONDARY)
    if rank is Rank.PRIMARY and secondaries > 1:
        return Refusal("too-many-secondaries", "a Primary can follow only one Secondary; use a third Secondary, or end")
    if secondaries >= MOST_SECONDARIES:
        return Refusal("too-many-secondaries", "a move holds at most three Secondaries; move, face or end")
    if (name, rank) in activity.used and NO_REPEAT_SECONDARY in view.setup.options:
        return Refusal("repeated", f"{name} has been used in this move, and the scenario bars repeats; use another")
    return None


@reads_unit
def supply_refusal(view: View, unit: str, command: Command) -> Refusal | None:
    """Whatever the unit itself lacks for a command: limbs, wits, the cost, a condition, or the weapon."""
    if refusal := _ability_refusal(view, unit, command) or _cost_refusal(view, unit, command):
        return refusal
    sheet = view.get(unit, Sheet)
    for need in command.conditions:
        if not isinstance(need, InHand) and not holds(view, unit, need):
            return Refusal(
                "condition", f"{command.name} works only when {describe_condition(sheet, need)}; use another"
            )
    amounts = view.get(unit, Stores).amounts
    for shed in (effect for effect in command.effects if isinstance(effect, Shed)):
        if not (parts_to_eject(view, unit, shed) or any(amounts[item] for item in shed.items)):
            return Refusal("cannot-pay", f"{unit} has nothing left to shed with {command.name}; use another command")
    if weapon := weapon_to_draw(view, unit, command):
        return Refusal("not-equipped", f"{command.name} needs {weapon} in hand; attack with it, or 'equip {weapon}'")
    return None


def _ability_refusal(view: View, unit: str, command: Command) -> Refusal | None:
    injuries, bars = injuries_of(view, unit), bars_on(view, unit)
    if command.is_hostile and injuries.cause(Consequence.NO_FIGHT):
        return Refusal("unable", f"{unit} is too badly hurt to fight; move it to safety")
    if view.get(unit, Sheet).reloads(command) and injuries.cause(Consequence.NO_RELOAD):
        return Refusal("unable", f"{unit} is too badly hurt to reload; use another weapon")
    if is_disabled(view, unit, command):
        return Refusal("unable", f"{unit} has lost the part that {command.name} needs; use another command")
    applies = {
        Bar.COMMANDS: True,
        Bar.PRIMARIES: command.rank is Rank.PRIMARY,
        Bar.COUNTERS: command.trigger is not None and command.trigger.is_counter,
    }
    if bar := next((bar for bar in bars if applies.get(bar)), None):
        return Refusal("barred", f"{bars[bar]} leaves {unit} with {bar}; wait for it to pass, or cure it")
    return None


def _cost_refusal(view: View, unit: str, command: Command) -> Refusal | None:
    sheet, amounts = view.get(unit, Sheet), view.get(unit, Stores).amounts
    needs = {need.stock: 1 for need in command.conditions if isinstance(need, NotEmpty)}
    for index, amount in (needs | {cost.stock: cost.amount for cost in command.costs}).items():
        if amounts[index] >= amount:
            continue
        stock = sheet.stocks[index]
        if stock.kind is StockKind.CHAMBER:
            return Refusal("cannot-pay", f"{command.name} has been fired; {_reloading(view, unit, index)}")
        if stock.kind is StockKind.CHARGES and stock.regain:
            wait = counted(math.ceil((amount - amounts[index]) / stock.regain), "turn")
            return Refusal("cannot-pay", f"{command.name} is ready again in {wait}; use another command")
        if stock.kind is StockKind.CHARGES:
            return Refusal("cannot-pay", f"{command.name} has no uses left; use another command")
        mend = _reloading(view, unit, index) if stock.kind is StockKind.ROUNDS else "use another command"
        fault = f"{command.name} needs {stock.counted(amount)}, and {unit} has {amounts[index] or 'none'}"
        return Refusal("cannot-pay", f"{fault}; {mend}")
    mp = view.get(unit, MovementPoints).tenths
    for trait, amount in ((cost.trait, cost.amount) for cost in command.trait_costs):
        # An Active command ends the Movement Phase, so MP is rounded down before it is paid.
        has = trait_of(view, unit, trait) if trait is not Trait.MP else mp if command.trigger else rounded_down(mp)
        if has < amount:
            fault = f"{command.name} needs {amount / trait.scale:g} {trait}, and {unit} has {has / trait.scale:g}"
            return Refusal("cannot-pay", f"{fault}; use another command")
    return None


def _reloading(view: View, unit: str, stock: int) -> str:
    """What to do about an empty weapon."""
    sheet, amounts = view.get(unit, Sheet), view.get(unit, Stores).amounts
    if not (reloads := [command for command in sheet.suppliers(stock) if not command.trigger]):
        return "it has no command to reload with, so use another"
    paid = [command for command in reloads if all(amounts[cost.stock] >= cost.amount for cost in command.costs)]
    if not paid:
        lack = next(cost for cost in reloads[0].costs if amounts[cost.stock] < cost.amount)
        return f"it lacks the {sheet.stocks[lack.stock].label} to reload, so use another command"
    if all(_ability_refusal(view, unit, command) for command in paid):
        return "it is in no state to reload, so use another command"
    return "reload first"


def weapon_to_draw(view: View, unit: str, command: Command) -> str | None:
    """A weapon that the command needs in hand and that is not. Attacking draws its own weapon for free."""
    in_hand = (*view.get(unit, Equipped).weapons, command.weapon)
    needed = (need.weapon for need in command.conditions if isinstance(need, InHand))
    return next((weapon for weapon in needed if weapon not in in_hand), None)


def command_refusal(view: View, unit: str, command: Command) -> Refusal | None:
    """Why the unit cannot use a command now on any target."""
    if command.trigger:
        mend = f"set when with 'standing {command.name} always', 'ask' or 'never'"
        return Refusal("passive", f"{command.name} is Passive, and fires by itself; {mend}")
    activity = view.get(unit, Activity)
    return rank_refusal(view, activity, command.name, command.rank) or supply_refusal(view, unit, command)


def equip_refusal(view: View, order: Equip) -> Refusal | None:
    unit, sheet = order.unit, view.get(order.unit, Sheet)
    amounts = view.get(unit, Stores).amounts
    lost = [stock.name for i, stock in enumerate(sheet.stocks) if stock.kind is StockKind.ITEM and not amounts[i]]
    if order.weapon not in sheet.weapons() or order.weapon in lost:
        return Refusal("cannot-pay", f"{unit} has no {order.weapon}; use another weapon")
    if order.weapon in view.get(unit, Equipped).weapons:
        return Refusal("equipped", f"{order.weapon} is already in hand; leave this order out")
    if cause := bars_on(view, unit).get(Bar.COMMANDS):
        return Refusal("barred", f"{cause} leaves {unit} with no commands; wait for it to pass, or cure it")
    return rank_refusal(view, view.get(unit, Activity), EQUIP, Rank.SECONDARY)
