"""The attacks that a unit has at hand in a move, each with the ground that it spans."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from game.board.blocks import Board
from game.board.sight import has_line
from game.board.space import Spot, distance
from game.engine.foresight.arms import Arm
from game.engine.foresight.spans import Span
from game.rules.pvp.aiming import can_reach
from game.rules.pvp.components import Activity, Phase
from game.rules.pvp.legality import command_refusal, equip_refusal, rounded_down
from game.rules.pvp.model import (
    ANY_RANGE,
    TENTHS,
    Afflict,
    Command,
    Effect,
    Group,
    Sheet,
    StandingOn,
    Still,
    Trait,
)
from game.rules.pvp.model.effects import Whom
from game.rules.pvp.orders import Equip, Use
from game.rules.pvp.routes import mp_to_move
from game.rules.pvp.spread import in_splash
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.wording.effects import describe_ailment, describe_effect


def arms_of(box: Sandbox, unit: str) -> list[Arm[Command]]:
    """For the rest of the move that it is in, with those that one other command would ready, such as a reload."""
    sheet = box.get(unit, Sheet)
    mp = mp_to_move(box, unit) if box.get(unit, Activity).phase is Phase.MOVEMENT else 0
    attacks = [command for command in sheet.commands if _spans(command) and not command.trigger]
    walks = {command: _most_walked(mp, command) for command in attacks if _is_ready(box, unit, command)}
    for order in _preparations(box, unit) if len(walks) < len(attacks) else ():
        first = [sheet.command(order.command)] if isinstance(order, Use) else []
        with box.trial():
            box.rehearse(order)
            readied = [command for command in attacks if command not in walks and _is_ready(box, unit, command)]
        walks |= {command: _most_walked(mp, *first, command) for command in readied}
    return [_arm(sheet, each, span, walk, burst) for each, walk in walks.items() for span, burst in _spans(each)]


def _arm(sheet: Sheet, command: Command, span: Span, walk: int, burst: Span | None) -> Arm[Command]:
    if command.attack:
        return Arm(command.name, command, span, walk, burst)
    does = "; ".join(_brief(sheet, effect) for effect in command.harmful_effects)
    boundless = f"{command.name}, anywhere{' in sight' * span.is_straight}" * (span.far >= ANY_RANGE[1])
    return Arm(command.name, command, span, walk, burst, does=does, boundless=boundless)


def _brief(sheet: Sheet, effect: Effect) -> str:
    if isinstance(effect, Afflict):
        return f"{effect.ailment.name} ({describe_ailment(effect.ailment)})"
    words = describe_effect(sheet, effect)
    return words[0].lower() + words[1:]


def _is_ready(box: Sandbox, unit: str, command: Command) -> bool:
    """The ground that it must stand on is left to its span."""
    needs = tuple(need for need in command.conditions if not isinstance(need, StandingOn))
    return not command_refusal(box, unit, replace(command, conditions=needs))


def _preparations(box: Sandbox, unit: str) -> Iterator[Use | Equip]:
    sheet = box.get(unit, Sheet)
    yield from (order for weapon in sheet.weapons() if not equip_refusal(box, order := Equip(unit, weapon)))
    for command in sheet.commands:
        is_own = not (command.reach or command.is_hostile or command.attack or command.manual)
        if is_own and not command_refusal(box, unit, command):
            yield Use(unit, command.name)


def _most_walked(mp: int, *commands: Command) -> int:
    if any(Still() in command.conditions for command in commands):
        return 0
    price = sum(cost.amount for command in commands for cost in command.trait_costs if cost.trait is Trait.MP)
    return max(0, mp - rounded_down(price + TENTHS - 1))


@lru_cache(maxsize=512)
def _spans(command: Command) -> list[tuple[Span, Span | None]]:
    """For a direct hit, and for a splash from a tile near by. A command that can do an enemy no ill has none."""
    attack = command.attack
    if not (attack or (command.is_hostile and command.group is not Group.TEAM and command.only is not Whom.ALLIES)):
        return []
    radius = (attack.splash.far if attack.splash else 0) if attack else command.radius
    grounds = [need for need in command.conditions if isinstance(need, StandingOn)]

    def splashes(board: Board, centre: Spot, spot: Spot) -> bool:
        if attack:
            return in_splash(board, attack, centre, spot)
        return spot != centre and distance(centre, spot) <= radius and has_line(board, centre, spot)

    def covers(board: Board, origin: Spot, spot: Spot) -> bool:
        if grounds and any((board.terrain(origin) in need.terrains) == need.negated for need in grounds):
            return False
        if command.reach:
            return can_reach(board, origin, command, spot)
        return has_line(board, origin, spot) if command.group else splashes(board, origin, spot)

    if command.group:
        return [(Span(distance, ANY_RANGE[1], covers), None)]
    if command.reach is None:
        return [(Span(distance, radius, covers), None)] if radius else []
    span = Span(distance, command.reach[1], covers, is_straight=not command.is_thrown)
    burst = Span(distance, radius, splashes) if radius and command.takes_tile else None
    return [(span, None), (span, burst)] if burst else [(span, None)]
