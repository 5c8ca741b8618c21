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
from game.rules.pvp.blocks import breakable_tops, dp_left
from game.rules.pvp.body import injuries, landing_parts
from game.rules.pvp.components import Body
from game.rules.pvp.damage import strike
from game.rules.pvp.fitness import mobility_of, passives
from game.rules.pvp.impact import Impact, impact_of
from game.rules.pvp.model import (
    Afflict,
    Attack,
    Blow,
    Command,
    Consequence,
    Effect,
    Guard,
    Push,
    Restock,
    Sheet,
    Trigger,
)
from game.rules.pvp.passives import answers, guards_of, has_room, is_entering, is_ready, ranks_fired
from game.rules.pvp.routes import ways_of
from game.rules.pvp.spread import blocks_hit, push_path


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


def drop_after(view: View, origin: Spot, command: Command, aim: Aim, hits: int, victim: str = "") -> Drop | None:
    """The fall that so many hits would bring on the target, by knocking it over an edge or breaking its block.

    With a `victim`, it is the fall of that unit, which is caught by the splash.
    """
    board, target, spot = view.board, victim or aim.target, view.spot(victim) if victim else aim.spot
    if target is None or mobility_of(view, target).hovers:
        return None
    origin = origin if spot == aim.spot else aim.spot
    for push in (effect for effect in command.effects if isinstance(effect, Push) and not effect.on_self):
        spot = [spot, *push_path(view, target, origin, push.tiles)][-1]
    attack = command.attack
    damage = blocks_hit(board, attack, aim, hits) if attack and _could_break(view, attack, hits, spot) else {}
    if board.terrain(spot) is not Terrain.VOID and not (spot in damage and damage[spot] >= dp_left(view, spot)):
        return None
    if floors := [block.top for block in board.column(spot.x, spot.y) if block.top < spot.h]:
        return Drop(True, ways_of(view, target).fall_damage(spot, spot._replace(h=floors[-1])))
    return Drop(False)


def _could_break(view: View, attack: Attack, hits: int, top: Spot) -> bool:
    """It saves finding all the blocks that are open to a blast."""
    most = hits * max(attack.blow.amount, attack.splash.amount if attack.splash else 0)
    return top in breakable_tops(view.board, top.x, top.y) and most >= dp_left(view, top)


class Fate(NamedTuple):
    """How one case leaves a unit."""

    body: Body
    is_fatal: bool = False


def fate_of(view: View, origin: Spot, command: Command, case: Case, impact: Impact | None, victim: str) -> Fate:
    """With the fall that follows. A command that deals no damage has no `impact`."""
    anatomy, body = view.get(victim, Sheet).anatomy, view.get(victim, Body)
    if not case.hits or (impact and victim not in impact.hurt_units()):
        return Fate(body)
    for landing in (each for each in (impact.landings if impact else ()) if each.unit == victim):
        body = strike(anatomy, body, landing.blow, landing.parts, landing.hits)
        if injuries(anatomy, body).cause(Consequence.KILL):  # the dead take no more
            return Fate(body, is_fatal=True)
    if drop := drop_after(view, origin, command, case.aim, case.hits, victim):
        body = strike(anatomy, body, Blow(drop.damage), landing_parts(anatomy), 1)
        return Fate(body, not drop.has_floor or injuries(anatomy, body).cause(Consequence.KILL))
    return Fate(body)


def fates(view: View, unit: str, origin: Spot, command: Command, aim: Aim, victim: str) -> list[tuple[Fraction, Fate]]:
    """Each way in which an attack may leave one unit, with its probability."""
    attack, alone, found = command.attack, {view.spot(victim): victim}, []
    for case in cases(view, unit, origin, command, aim):
        impact = (
            impact_of(view, unit, attack, case.aim, case.hits, alone, case.guards) if attack and case.hits else None
        )
        found.append((case.probability, fate_of(view, origin, command, case, impact, victim)))
    return found


def chance_to_hinder(view: View, unit: str, origin: Spot, command: Command, aim: Aim, victim: str) -> Fraction:
    """That a command which deals no damage lands, unless the victim is proof against all that it does."""
    sheet = view.get(victim, Sheet)

    def tells(effect: Effect) -> bool:
        if isinstance(effect, Restock):
            return any(stock.label.casefold() == effect.stock.casefold() for stock in sheet.stocks)
        return not isinstance(effect, Afflict) or effect.ailment.only in (None, sheet.anatomy.nature)

    landed = (case.probability for case in cases(view, unit, origin, command, aim) if case.hits)
    return sum(landed, Fraction()) * any(map(tells, command.harmful_effects))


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
