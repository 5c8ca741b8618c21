"""Whether a command may be used, and the named reason when it may not."""

from typing import NamedTuple

from game.board.space import Spot
from game.engine.components import Out
from game.engine.problems import hint
from game.engine.refusals import Refusal
from game.engine.view import View
from game.rules.pvp.aiming import barred_parts, default_part, reach_refusal
from game.rules.pvp.body import injuries_of
from game.rules.pvp.components import Activity, Equipped, Phase, Stores
from game.rules.pvp.model import Command, Consequence, InHand, NotEmpty, Rank, Sheet, StockKind
from game.rules.pvp.orders import Equip, Use

NO_REPEAT_SECONDARY = "no_repeat_secondary"
MOST_SECONDARIES = 3
EQUIP = "Equip"


class Aim(NamedTuple):
    """Where a legal command lands. `part` is None unless it strikes one part of a unit."""

    spot: Spot
    target: str | None = None
    part: int | None = None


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


def supply_refusal(view: View, unit: str, command: Command) -> Refusal | None:
    """Whatever the unit itself lacks for a command: limbs, the weapon, or the cost."""
    sheet, amounts, injuries = view.get(unit, Sheet), view.get(unit, Stores).amounts, injuries_of(view, unit)
    if command.attack and injuries.cause(Consequence.NO_FIGHT):
        return Refusal("unable", f"{unit} is too badly hurt to fight; move it to safety")
    if sheet.reloads(command) and injuries.cause(Consequence.NO_RELOAD):
        return Refusal("unable", f"{unit} is too badly hurt to reload; use another weapon")
    needs = {need.stock: 1 for need in command.conditions if isinstance(need, NotEmpty)}
    for index, amount in (needs | {cost.stock: cost.amount for cost in command.costs}).items():
        if amounts[index] < amount:
            stock = sheet.stocks[index]
            mend = "reload first" if stock.kind is StockKind.ROUNDS else "use another command"
            fault = f"{command.name} needs {stock.counted(amount)}, and {unit} has {amounts[index] or 'none'}"
            return Refusal("cannot-pay", f"{fault}; {mend}")
    if weapon := weapon_to_draw(view, unit, command):
        return Refusal("not-equipped", f"{command.name} needs {weapon} in hand; attack with it, or 'equip {weapon}'")
    return None


def weapon_to_draw(view: View, unit: str, command: Command) -> str | None:
    """A weapon that the command needs in hand and that is not. Attacking draws its own weapon for free."""
    in_hand = (*view.get(unit, Equipped).weapons, command.weapon)
    needed = (need.weapon for need in command.conditions if isinstance(need, InHand))
    return next((weapon for weapon in needed if weapon not in in_hand), None)


def command_refusal(view: View, unit: str, command: Command) -> Refusal | None:
    """Why the unit cannot use a command now on any target."""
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
    return rank_refusal(view, view.get(unit, Activity), EQUIP, Rank.SECONDARY)


def take_aim(view: View, order: Use) -> Aim | Refusal:
    """Where an order would land, or why it cannot be given."""
    unit, sheet = order.unit, view.get(order.unit, Sheet)
    if order.command not in (names := [command.name for command in sheet.commands]):
        return Refusal("unknown-name", f"there is no command '{order.command}'; {hint(order.command, names)}")
    command, origin = sheet.command(order.command), view.spot(unit)
    if refusal := command_refusal(view, unit, command):
        return refusal
    if command.attack is None:
        if order.target not in (None, unit, origin) or order.aim:
            return Refusal("no-target", f"{command.name} acts on {unit} alone; leave out 'on' and 'at'")
        return Aim(origin, unit)

    aim = _find_target(view, order, command)
    if isinstance(aim, Refusal):
        return aim
    if refusal := reach_refusal(view.board, origin, command, aim.spot):
        return refusal
    if aim.target is None or command.attack.blow.everywhere:
        return Refusal("no-part", f"{command.name} hits every part; leave out 'at'") if order.aim else aim
    parts = [part.name for part in view.get(aim.target, Sheet).anatomy.parts]
    if order.aim and order.aim not in parts:
        return Refusal("unknown-name", f"there is no part '{order.aim}'; {hint(order.aim, parts)}")
    part = parts.index(order.aim) if order.aim else default_part(view, origin, aim.target)
    return barred_parts(view, origin, aim.target).get(part) or aim._replace(part=part)


def _find_target(view: View, order: Use, command: Command) -> Aim | Refusal:
    assert command.attack is not None
    if order.target is None:
        return Refusal("no-target", f"{command.name} needs a target; write 'use {command.name} on UNIT'")
    if isinstance(order.target, Spot):
        aim = Aim(order.target, view.occupants().get(order.target))
    elif order.target not in view.known_units():
        return Refusal("unknown-name", f"there is no unit '{order.target}'; {hint(order.target, view.known_units())}")
    elif view.has(order.target, Out):
        return Refusal("target-out", f"{order.target} is already out; pick another target")
    else:
        aim = Aim(view.spot(order.target), order.target)

    if command.attack.takes_tile:
        return aim
    if aim.target is None:
        return Refusal("no-target", f"no one stands at {aim.spot}; name an enemy")
    if not view.are_enemies(order.unit, aim.target):
        return Refusal("friend", f"{aim.target} is a friend; name an enemy")
    return aim
