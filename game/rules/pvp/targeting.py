"""Where an order would land, and the named reason when it cannot be aimed there."""

from game.board.space import Spot
from game.engine.components import Out
from game.engine.index import reads
from game.engine.problems import hint
from game.engine.refusals import Refusal
from game.engine.view import View
from game.rules.pvp.aiming import (
    Aim,
    barred_parts,
    block_refusal,
    chooses_part,
    default_part,
    part_named,
    parts_for,
    reach_refusal,
    target_refusal,
)
from game.rules.pvp.blocks import breakable_tops
from game.rules.pvp.legality import command_refusal
from game.rules.pvp.model import (
    Command,
    Shed,
    Sheet,
)
from game.rules.pvp.orders import Use
from game.rules.pvp.wording import describe_whom


@reads()
def take_aim(view: View, order: Use) -> Aim | Refusal:
    """Where an order would land, or why it cannot be given."""
    unit, sheet = order.unit, view.get(order.unit, Sheet)
    if order.command not in (names := [command.name for command in sheet.commands]):
        return Refusal("unknown-name", f"there is no command '{order.command}'; {hint(order.command, names)}")
    command, origin = sheet.command(order.command), view.spot(unit)
    if refusal := command_refusal(view, unit, command):
        return refusal
    aim = _find_target(view, order, command)
    if isinstance(aim, Refusal):
        return aim
    return aim_refusal(view, unit, origin, command, aim) or _with_part(view, origin, command, aim, order.aim)


def aim_refusal(view: View, unit: str, origin: Spot, command: Command, aim: Aim) -> Refusal | None:
    """Whether range, line of fire and the conditions on the target allow an aim from `origin`."""
    if command.reach is None:
        return None
    at_block = aim.target is None and not (command.takes_tile or command.manual)
    reach = block_refusal if at_block else reach_refusal
    return reach(view.board, origin, command, aim.spot) or target_refusal(view, unit, origin, command, aim.target)


def may_target(view: View, unit: str, command: Command, other: str) -> bool:
    """Attacks are for enemies and help is for friends. A blast may be centred on anyone."""
    return command.takes_tile or command.manual or command.is_hostile == view.are_enemies(unit, other)


def _find_target(view: View, order: Use, command: Command) -> Aim | Refusal:
    unit, origin, target = order.unit, view.spot(order.unit), order.target
    if command.reach is None:
        if target in (None, unit, origin):
            return Aim(origin, unit)
        whom = describe_whom(command)
        if not command.group:
            whom = f"{whom} around {unit}" if command.radius or command.attack else f"{unit} alone"
        return Refusal("no-target", f"{command.name} acts on {whom}; leave out 'on'")
    if target is None:
        if command.reach[0] == 0 and not command.is_hostile:
            return Aim(origin, unit)
        return Refusal("no-target", f"{command.name} needs a target; write 'use {command.name} on UNIT'")
    if isinstance(target, Spot):
        aim = Aim(target, view.occupants().get(target))
    elif target not in view.known_units():
        return Refusal("unknown-name", f"there is no unit '{target}'; {hint(target, view.known_units())}")
    elif view.has(target, Out):
        return Refusal("target-out", f"{target} is already out; pick another target")
    else:
        aim = Aim(view.spot(target), target)

    if aim.target is None:
        is_block = command.attack is not None and aim.spot in breakable_tops(view.board, *aim.spot.cell)
        if command.takes_tile or command.manual or is_block:
            return aim
        nothing = " and nothing there can be broken" if command.attack else ""
        return Refusal("no-target", f"no one stands at {aim.spot}{nothing}; name a unit")
    if may_target(view, unit, command, aim.target):
        return aim
    if command.is_hostile:
        return Refusal("friend", f"{aim.target} is a friend; name an enemy")
    return Refusal("enemy", f"{aim.target} is an enemy; name a friend")


def _with_part(view: View, origin: Spot, command: Command, aim: Aim, name: str) -> Aim | Refusal:
    target, attack = aim.target, command.attack
    if target is None or not chooses_part(view, command):
        if name and not command.manual:
            why = "hits every part" if attack and attack.blow.everywhere else "gives no choice of part"
            return Refusal("no-part", f"{command.name} {why}; leave out 'at'")
        if target and attack and command.reach and (fixed := part_named(view, target, attack.part)) is not None:
            return barred_parts(view, origin, target).get(fixed) or aim._replace(part=fixed)
        return aim
    part = part_named(view, target, name)
    if name and part is None:
        parts = [part.name for part in view.get(target, Sheet).anatomy.parts]
        return Refusal("unknown-name", f"there is no part '{name}'; {hint(name, parts)}")
    if attack:
        part = default_part(view, origin, target) if part is None else part
        return barred_parts(view, origin, target).get(part) or aim._replace(part=part)
    useful = parts_for(view, origin, command, target)
    if part is not None and part not in useful and any(isinstance(effect, Shed) for effect in command.effects):
        return Refusal("no-part", f"{command.name} has no armour to eject from the {name}; pick another part")
    return aim._replace(part=next(iter(useful), None) if part is None else part)
