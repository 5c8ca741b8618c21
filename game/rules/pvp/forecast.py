"""Every way that an attack can turn out, with its exact probability."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from game.board.blocks import Terrain
from game.board.space import Spot
from game.engine.components import Stance
from game.engine.view import View
from game.rules.pvp.accuracy import hit_odds
from game.rules.pvp.aiming import Aim, chooses_part, open_parts
from game.rules.pvp.blocks import dp_left
from game.rules.pvp.fitness import mobility_of, passives
from game.rules.pvp.impact import blocks_hit, push_path
from game.rules.pvp.model import Command, Guard, Push, Sheet, Trigger
from game.rules.pvp.passives import answers, guards_of, has_room, is_entering, is_ready, ranks_fired
from game.rules.pvp.routes import ways_of


class Case(NamedTuple):
    """One way for the dice to fall. A dodged attack has no hits."""

    probability: Fraction
    hits: int
    aim: Aim
    guards: tuple[Guard, ...] = ()


def replies(
    view: View, unit: str, origin: Spot, command: Command, target: str | None, trigger: Trigger
) -> list[Command]:
    """The target's Passives that this attack would set off. One that its player is asked about is taken to fire."""
    is_unaimed = command.reach is None and trigger is Trigger.TARGETED
    if target is None or is_unaimed or not view.are_enemies(unit, target):
        return []
    fired, found = list(ranks_fired(view, target)), []
    for reply in passives(view.get(target, Sheet), trigger):
        willing = view.stance(target, reply.name) is not Stance.NEVER and has_room(fired, reply.rank)
        if willing and is_ready(view, target, reply) and answers(view, target, reply, unit, origin, command):
            fired.append(reply.rank)
            found.append(reply)
    return found


def cases(view: View, unit: str, origin: Spot, command: Command, aim: Aim) -> Iterator[Case]:
    raised: dict[tuple[Guard, ...], Fraction] = {guards_of(view, aim.target if command.reach else None): Fraction(1)}
    for reply in replies(view, unit, origin, command, aim.target, Trigger.TARGETED):
        if added := tuple(effect for effect in reply.effects if isinstance(effect, Guard)):
            fails = hit_odds(reply.accuracy).get(0, Fraction())
            before, raised = raised, defaultdict(Fraction)
            for guards, chance in before.items():
                for extra, share in (((), fails), (added, 1 - fails)):
                    if share:
                        raised[guards + extra] += chance * share
    aims = [aim]
    if aim.target and command.attack and command.takes_part and not (command.group or chooses_part(view, command)):
        aims = [aim._replace(part=part) for part in open_parts(view, origin, aim.target)] or aims
    for guards, guard_chance in raised.items():
        dodged = any(guard.dodges for guard in guards)
        for hits, chance in hit_odds(command.accuracy).items():
            for each in aims:
                yield Case(guard_chance * chance / len(aims), 0 if dodged else hits, each, guards)


class Drop(NamedTuple):
    """With no floor at all, a drop is fatal. Otherwise each leg takes `damage`."""

    has_floor: bool
    damage: int = 0


def drop_after(view: View, origin: Spot, command: Command, aim: Aim, hits: int) -> Drop | None:
    """The fall that so many hits would bring on the target, by knocking it over an edge or breaking its block."""
    board, target, spot = view.board, aim.target, aim.spot
    if target is None or mobility_of(view, target).hovers:
        return None
    for push in (effect for effect in command.effects if isinstance(effect, Push) and not effect.on_self):
        spot = [spot, *push_path(view, target, origin, push.tiles)][-1]
    damage = blocks_hit(board, command.attack, aim, hits) if command.attack else {}
    if board.terrain(spot) is not Terrain.VOID and not (spot in damage and damage[spot] >= dp_left(view, spot)):
        return None
    if floors := [block.top for block in board.column(spot.x, spot.y) if block.top < spot.h]:
        return Drop(True, ways_of(view, target).fall_damage(spot, spot._replace(h=floors[-1])))
    return Drop(False)


def overwatch_on(view: View, unit: str, path: Sequence[Spot]) -> list[tuple[str, Command]]:
    """The known enemies whose Passives a walk would set off, each with the command."""
    watches = [
        (foe, command) for foe in view.enemies(unit) for command in passives(view.get(foe, Sheet), Trigger.SIGHTED)
    ]
    if not watches:
        return []
    occupants = view.occupants()
    stops = [spot for spot in path if occupants.get(spot, unit) == unit]
    return [
        (foe, command)
        for foe, command in watches
        if view.stance(foe, command.name) is not Stance.NEVER
        and is_ready(view, foe, command)
        and any(is_entering(view, foe, command, unit, *step) for step in pairwise(stops))
    ]
