"""What a command can reach from a spot: which tiles, which units and which of their parts."""

from functools import lru_cache
from typing import NamedTuple

from game.board.areas import surfaces_within
from game.board.blocks import Board
from game.board.sight import has_arc, has_line, has_low_cover
from game.board.space import LEVEL, Spot, distance
from game.engine.components import Facing
from game.engine.refusals import OUT_OF_RANGE, Refusal
from game.engine.view import View
from game.rules.pvp.blocks import is_exposed
from game.rules.pvp.body import ancestors, injuries_of, vital_parts
from game.rules.pvp.components import Body
from game.rules.pvp.damage import mend
from game.rules.pvp.fitness import alterations_of, suffers
from game.rules.pvp.model import Anatomy, Command, Condition, FromBehind, Has, Mend, Shed, Sheet, TargetIs, Unseen
from game.rules.pvp.sight import notices
from game.rules.pvp.wording import describe_condition, describe_reach

FREE_AIM, RANDOM_LOCATION = "free_aim", "random_location"

_NOT_BEHIND = Refusal("wrong-side", "the Back can be hit only from behind; aim at the Torso")
_BEHIND = Refusal("wrong-side", "the Torso cannot be hit from behind; aim at the Back")
_COVERED = Refusal("cover", "low cover hides the Waist and all below it; aim higher, or shoot from above")
_BLOCKED = Refusal("no-line", "a block is in the line of fire; move to where it is clear")


class Aim(NamedTuple):
    """Where a command lands: on a unit, perhaps on one of its parts; or with no `target`, on a tile or a block."""

    spot: Spot
    target: str | None = None
    part: int | None = None


def can_reach(board: Board, origin: Spot, command: Command, target: Spot) -> bool:
    """The same answer as `reach_refusal`, found sooner for the many tiles that are out of range."""
    return _in_range(origin, command, target) and reach_refusal(board, origin, command, target) is None


def reach_refusal(board: Board, origin: Spot, command: Command, target: Spot) -> Refusal | None:
    if refusal := _range_refusal(origin, command, target):
        return refusal
    if not command.is_thrown:
        return None if has_line(board, origin, target) else _BLOCKED
    if not has_arc(board, origin, target):
        return Refusal("no-line", f"a roof is in the way of {command.name}; throw from the open, into the open")
    return None


def can_hit_block(board: Board, origin: Spot, command: Command, top: Spot) -> bool:
    return block_refusal(board, origin, command, top) is None


def block_refusal(board: Board, origin: Spot, command: Command, top: Spot) -> Refusal | None:
    return _range_refusal(origin, command, top) or (None if is_exposed(board, origin, top) else _BLOCKED)


def _range_refusal(origin: Spot, command: Command, target: Spot) -> Refusal | None:
    if not _in_range(origin, command, target):
        fault = f"{command.name} has {describe_reach(command)}, and the target is at {distance(origin, target)}"
        return Refusal(OUT_OF_RANGE, f"{fault}; move first, or use another command")
    if command.reach in ((0, 1), (1, 1)) and abs(origin.h - target.h) > LEVEL:
        return Refusal("out-of-reach", f"{command.name} reaches only one level up or down; get closer in height")
    return None


def _in_range(origin: Spot, command: Command, target: Spot) -> bool:
    return command.reach is not None and command.reach[0] <= distance(origin, target) <= command.reach[1]


def tiles_in_reach(board: Board, origin: Spot, command: Command, farthest: int = 24) -> list[Spot]:
    """No farther than `farthest`, since a command with no limit of range would list the whole map."""
    far = min(command.reach[1], farthest) if command.reach else 0
    return [spot for spot in surfaces_within(board, origin, far) if can_reach(board, origin, command, spot)]


def is_behind(view: View, origin: Spot, target: str) -> bool:
    return view.get(target, Facing).way.opposite.covers(view.spot(target), origin)


def target_refusal(view: View, unit: str, origin: Spot, command: Command, target: str | None) -> Refusal | None:
    """The first of the command's conditions on its target that is not met from `origin`."""
    for need in command.conditions:
        if not _target_meets(view, origin, target, need):
            clause = describe_condition(view.get(unit, Sheet), need)
            return Refusal("condition", f"{command.name} works only when {clause}; pick another target or command")
    return None


def _target_meets(view: View, origin: Spot, target: str | None, need: Condition) -> bool:
    match need:
        case Has(of_target=True):
            return target is not None and suffers(view, target, need.ailment) != need.negated
        case TargetIs():
            return target is not None and view.get(target, Sheet).anatomy.nature is need.nature
        case FromBehind():
            return target is not None and is_behind(view, origin, target)
        case Unseen():
            return target is not None and not notices(view, target, origin)
    return True


def chooses_part(view: View, command: Command) -> bool:
    """Whether an order for this command names a part."""
    by_lot = command.attack is not None and RANDOM_LOCATION in view.setup.options
    return command.takes_part and command.group is None and not by_lot


def barred_parts(view: View, origin: Spot, target: str) -> dict[int, Refusal]:
    """The target's parts that cannot be hit from `origin`, each with the reason."""
    if FREE_AIM in view.setup.options:
        return {}
    spot = view.spot(target)
    covered = origin.h <= spot.h and has_low_cover(view.board, origin, spot)
    return _barred_parts(view.get(target, Sheet).anatomy, is_behind(view, origin, target), covered)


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
    """The parts worth offering to an attacker: those that can be hit, and are still there."""
    closed = barred_parts(view, origin, target).keys() | injuries_of(view, target).lost
    return [part for part in range(len(view.get(target, Sheet).anatomy.parts)) if part not in closed]


def part_named(view: View, unit: str, name: str) -> int | None:
    parts = view.get(unit, Sheet).anatomy.parts
    return next((index for index, part in enumerate(parts) if part.name.casefold() == name.casefold()), None)


def default_part(view: View, origin: Spot, target: str) -> int:
    """Where an attack that names no part aims: the middle of the body, or else a vital part, or else any."""
    anatomy, offered = view.get(target, Sheet).anatomy, open_parts(view, origin, target)
    middle = [part for part in offered if anatomy.parts[part].name in ("Torso", "Back")]
    return [*middle, *(part for part in offered if part in vital_parts(anatomy)), *offered, 0][0]


def parts_to_mend(view: View, target: str, effect: Mend) -> list[int]:
    """The parts that would gain by it: vital ones first, and then the most hurt."""
    anatomy, body = view.get(target, Sheet).anatomy, view.get(target, Body)
    after = mend(anatomy, body, effect, range(len(anatomy.parts)), alterations_of(view, target).ejected)
    gaining = [
        i for i in range(len(anatomy.parts)) if (after.flesh[i], after.armor[i]) != (body.flesh[i], body.armor[i])
    ]
    return sorted(gaining, key=lambda i: (i not in vital_parts(anatomy), body.flesh[i] + body.armor[i]))


def parts_to_eject(view: View, unit: str, effect: Shed) -> list[int]:
    gone = {*alterations_of(view, unit).ejected, *injuries_of(view, unit).lost}
    return [part for part in effect.parts if part not in gone]


def parts_for(view: View, origin: Spot, command: Command, target: str) -> list[int]:
    """The parts worth choosing for a command that takes one."""
    if command.attack:
        return open_parts(view, origin, target)
    for effect in command.effects:
        if isinstance(effect, Shed) and effect.one_part:
            return parts_to_eject(view, target, effect)
        if isinstance(effect, Mend) and not (effect.everywhere or effect.part):
            return parts_to_mend(view, target, effect)
    return []
