"""What an attack can reach from a spot: which tiles, which parts, and who is caught in it."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.board.blocks import Board, Terrain
from game.board.sight import has_arc, has_line, has_low_cover
from game.board.space import LEVEL, Spot, distance
from game.engine.components import Facing
from game.engine.refusals import Refusal
from game.engine.view import View
from game.rules.pvp.body import ancestors, injuries_of
from game.rules.pvp.model import Anatomy, Attack, Blow, Command, DamageKind, Sheet
from game.rules.pvp.wording import describe_reach

FREE_AIM = "free_aim"

_NOT_BEHIND = Refusal("wrong-side", "the Back can be hit only from behind; aim at the Torso")
_BEHIND = Refusal("wrong-side", "the Torso cannot be hit from behind; aim at the Back")
_COVERED = Refusal("cover", "low cover hides the Waist and all below it; aim higher, or shoot from above")


class Victim(NamedTuple):
    """Someone whom each hit hurts. `cause` names any rule that changed the blow for them."""

    unit: str
    blow: Blow
    cause: str = ""


def can_reach(board: Board, origin: Spot, command: Command, target: Spot) -> bool:
    """The same answer as `reach_refusal`, found sooner for the many tiles that are out of range."""
    return _in_range(origin, command, target) and reach_refusal(board, origin, command, target) is None


def reach_refusal(board: Board, origin: Spot, command: Command, target: Spot) -> Refusal | None:
    if not _in_range(origin, command, target):
        fault = f"{command.name} has {describe_reach(command)}, and the target is at {distance(origin, target)}"
        return Refusal("out-of-range", f"{fault}; move first, or use another command")
    if command.reach == (1, 1) and abs(origin.h - target.h) > LEVEL:
        return Refusal("out-of-reach", f"{command.name} reaches only one level up or down; get closer in height")
    if command.attack and command.attack.thrown:
        if not has_arc(board, origin, target):
            return Refusal("no-line", f"a roof is in the way of {command.name}; throw from the open, into the open")
    elif not has_line(board, origin, target):
        return Refusal("no-line", "a block is in the line of fire; move to where it is clear")
    return None


def _in_range(origin: Spot, command: Command, target: Spot) -> bool:
    return command.reach is not None and command.reach[0] <= distance(origin, target) <= command.reach[1]


def tiles_in_reach(board: Board, origin: Spot, command: Command) -> list[Spot]:
    far = command.reach[1] if command.reach else 0
    return [spot for spot in surfaces_within(board, origin, far) if can_reach(board, origin, command, spot)]


def surfaces_within(board: Board, centre: Spot, far: int) -> list[Spot]:
    left, top, width, height = board.bounds
    return [
        spot
        for y in range(max(top, centre.y - far), min(top + height, centre.y + far + 1))
        for x in range(max(left, centre.x - far), min(left + width, centre.x + far + 1))
        for spot in board.surfaces(x, y)
        if distance(centre, spot) <= far
    ]


def barred_parts(view: View, origin: Spot, target: str) -> dict[int, Refusal]:
    """The target's parts that cannot be aimed at from `origin`, each with the reason."""
    if FREE_AIM in view.setup.options:
        return {}
    spot = view.spot(target)
    from_behind = view.get(target, Facing).way.opposite.covers(spot, origin)
    covered = origin.h <= spot.h and has_low_cover(view.board, origin, spot)
    return _barred_parts(view.get(target, Sheet).anatomy, from_behind, covered)


@lru_cache(maxsize=256)
def _barred_parts(anatomy: Anatomy, from_behind: bool, covered: bool) -> dict[int, Refusal]:
    names = [part.name for part in anatomy.parts]
    barred = {}
    for index, name in enumerate(names):
        if name == "Back" and not from_behind:
            barred[index] = _NOT_BEHIND
        elif name == "Torso" and from_behind and "Back" in names:
            barred[index] = _BEHIND
        elif covered and "Waist" in (name, *(names[above] for above in ancestors(anatomy, index))):
            barred[index] = _COVERED
    return barred


def open_parts(view: View, origin: Spot, target: str) -> list[int]:
    """The parts worth offering: those that can be aimed at, and are still there."""
    barred, lost = barred_parts(view, origin, target), injuries_of(view, target).lost
    return [part for part in range(len(view.get(target, Sheet).anatomy.parts)) if part not in barred.keys() | lost]


def default_part(view: View, origin: Spot, target: str) -> int:
    """Where an order that names no part aims: the middle of the body, or else the first part open."""
    parts, offered = view.get(target, Sheet).anatomy.parts, open_parts(view, origin, target)
    return next((part for part in offered if parts[part].name in ("Torso", "Back")), offered[0] if offered else 0)


def in_splash(board: Board, attack: Attack, centre: Spot, spot: Spot) -> bool:
    """Walls shield from a splash, and the target's own tile takes the direct hit instead."""
    splash = attack.splash
    if splash is None or spot == centre:
        return False
    return splash.near <= distance(centre, spot) <= splash.far and has_line(board, centre, spot)


def victims(board: Board, attack: Attack, centre: Spot, occupants: dict[Spot, str]) -> list[Victim]:
    """Everyone that an attack on `centre` hurts, friend or foe; the unit standing there first."""
    caught = [_wading(board, centre, Victim(occupants[centre], attack.blow))] if centre in occupants else []
    if attack.splash:
        blow = replace(attack.blow, amount=attack.splash.amount, everywhere=True)
        around = (spot for spot in occupants if in_splash(board, attack, centre, spot))
        caught += [_wading(board, spot, Victim(occupants[spot], blow, "splash")) for spot in around]
    return caught


def _wading(board: Board, spot: Spot, victim: Victim) -> Victim:
    blow = victim.blow
    if board.terrain(spot) is not Terrain.WATER:
        return victim
    if blow.kind is DamageKind.BULLET:
        return Victim(victim.unit, replace(blow, amount=blow.amount // 2), "halved by water")
    if blow.kind is DamageKind.ENERGY:
        return Victim(victim.unit, replace(blow, amount=0), "stopped by water")
    return victim
