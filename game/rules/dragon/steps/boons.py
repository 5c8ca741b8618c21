"""Boons begin, are used up, and run out."""

from collections.abc import Callable

from msgspec.structs import replace

from game.engine.components import Identity
from game.engine.index import reads
from game.engine.mechanics import conditions
from game.engine.state import State
from game.engine.view import View
from game.engine.world import BATTLE
from game.rules.dragon.causes import Cause, amount_of
from game.rules.dragon.components import Count, Status, Statuses
from game.rules.dragon.events import Announced, Changed
from game.rules.dragon.model import Boon, Flag, Lasts


def status_from(state: State, boon: Boon, cause: Cause, is_harmful: bool) -> Status:
    count = state.get(BATTLE, Count).number if cause.is_spell else None
    mark = cause.colour if Flag.FREE_DRAGON in boon.flags else ""
    add = amount_of(boon.add, cause)
    return Status(cause.name, boon, add, cause.source, state.clock.round + 1, count, is_harmful, mark=mark)


def bestow(state: State, holder: str, status: Status) -> None:
    ousted = [old for old in state.get(holder, Statuses).held if status.key() and old.key() == status.key()]
    if ousted and status.boon.lasts is Lasts.TURN:  # renewing it does not give back this round's use
        status = replace(status, stamp=ousted[0].stamp)
    conditions.impose(state, holder, Statuses, status)


def grant(state: State, unit: str, boon: Boon, cause: Cause) -> None:
    bestow(state, unit, status_from(state, boon, cause, state.are_enemies(unit, cause.source)))
    if Flag.CHARMED in boon.flags:
        side = state.controller(cause.source)
        state.put(unit, replace(state.get(unit, Identity), controller=side))
        state.emit(Changed(unit, f"is affected by {cause.name}, and fights for {side}", cause.name))
    else:
        state.emit(Changed(unit, f"is affected by {cause.name}", cause.name))


def grant_widely(state: State, army: str, species: str, boon: Boon, cause: Cause) -> None:
    """To an army or, with none, to everyone. It holds for units that join later, too."""
    is_harmful = not army or state.are_hostile(army, state.controller(cause.source))
    bestow(state, BATTLE, replace(status_from(state, boon, cause, is_harmful), army=army, species=species))
    whom = f"every {species or 'unit'} on {army}'s side" if army else "everyone"
    touched = [unit for unit in state.standing() if army in ("", state.controller(unit))]
    told = {side for unit in (cause.source, *touched) for side in state.witnesses(unit)}
    state.tell(Announced(None, f"{cause.name} affects {whom}."), tuple(s.name for s in state.sides if s.name in told))


def lift(state: State, holder: str, ends: Callable[[Status], bool]) -> None:
    ended = conditions.lift(state, holder, Statuses, ends)
    if ended and holder != BATTLE and any(Flag.CHARMED in status.boon.flags for status in ended):
        identity = state.get(holder, Identity)
        state.put(holder, replace(identity, controller=identity.owner))


def lift_everywhere(state: State, ends: Callable[[Status], bool]) -> None:
    for holder in _holders(state):
        lift(state, holder, ends)


@reads(Statuses)
def _holders(view: View) -> list[str]:
    return [holder for holder, statuses in view.each(Statuses) if statuses.held]


def stamp(state: State, holder: str, is_due: Callable[[Status], bool]) -> None:
    held = state.get(holder, Statuses).held
    if any(map(is_due, held)):
        state.put(holder, Statuses(tuple(replace(s, stamp=state.clock.round) if is_due(s) else s for s in held)))
