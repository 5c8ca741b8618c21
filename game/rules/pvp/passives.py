"""When a Passive command may fire, and at what."""

from collections.abc import Sequence

from game.board.space import Spot
from game.engine.components import Out
from game.engine.view import View
from game.rules.pvp.aiming import Aim, barred_parts, can_reach, chooses_part, default_part, target_refusal
from game.rules.pvp.components import Body, Guarding, PassivesFired
from game.rules.pvp.legality import MOST_SECONDARIES, supply_refusal
from game.rules.pvp.model import Command, Guard, Rank, Sheet, Trigger
from game.rules.pvp.sight import in_fan, notices
from game.rules.pvp.worth import ranked_aims


def ranks_fired(view: View, unit: str) -> tuple[Rank, ...]:
    return (view.find(unit, PassivesFired) or PassivesFired()).ranks


def has_room(fired: Sequence[Rank], rank: Rank) -> bool:
    """A round holds one Passive Primary and one Secondary, or three Secondaries; and any number of Tertiaries."""
    primaries = fired.count(Rank.PRIMARY) + (rank is Rank.PRIMARY)
    secondaries = fired.count(Rank.SECONDARY) + (rank is Rank.SECONDARY)
    return primaries <= 1 and secondaries <= (1 if primaries else MOST_SECONDARIES)


def is_ready(view: View, unit: str, command: Command) -> bool:
    fit = not view.has(unit, Out) and has_room(ranks_fired(view, unit), command.rank)
    return fit and not supply_refusal(view, unit, command)


def answers(view: View, unit: str, command: Command, enemy: str, spot: Spot, attack: Command | None = None) -> bool:
    """Whether a counter-command could meet an enemy at `spot`, and the `attack` that it is making, if any."""
    if not (in_fan if command.trigger is Trigger.SIGHTED else notices)(view, unit, spot):
        return False
    guard = command.guard
    if guard and not guard.percent and not (attack and attack.attack and not attack.attack.blow.everywhere):
        return False
    origin = view.spot(unit)
    in_reach = command.reach is None or can_reach(view.board, origin, command, spot)
    return in_reach and not target_refusal(view, unit, origin, command, enemy)


def is_entering(view: View, unit: str, command: Command, enemy: str, before: Spot, after: Spot) -> bool:
    """Overwatch fires on the step that brings an enemy into both the fan and the command's range."""
    return answers(view, unit, command, enemy, after) and not answers(view, unit, command, enemy, before)


def passive_aim(view: View, unit: str, command: Command, enemy: str | None) -> Aim:
    """Nobody is asked where a counter aims, so it takes the part that promises most."""
    origin = view.spot(unit)
    if enemy is None or command.reach is None:
        return Aim(origin, unit)
    if not (command.attack and chooses_part(view, command)):
        return Aim(view.spot(enemy), enemy)
    anatomy, barred = view.get(enemy, Sheet).anatomy, barred_parts(view, origin, enemy)
    ranked = ranked_aims(anatomy, view.get(enemy, Body), command.attack.blow, command.accuracy, 1)
    part = next((part for _, part in ranked if part not in barred), default_part(view, origin, enemy))
    return Aim(view.spot(enemy), enemy, part)


def guards_of(view: View, unit: str | None) -> tuple[Guard, ...]:
    """What a unit has raised against the next attack."""
    guarding = view.find(unit, Guarding) if unit else None
    return guarding.guards if guarding else ()
