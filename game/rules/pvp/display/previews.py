"""What a player is told before committing. It calls the same code as the order itself will."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise
from typing import Literal

from game.board.blocks import Terrain
from game.engine.orders import Move, Order
from game.engine.panels import Chance, Preview, percent
from game.engine.refusals import Refusal
from game.engine.view import View
from game.rules.pvp.accuracy import hit_odds
from game.rules.pvp.aiming import Aim
from game.rules.pvp.blocks import block_under, dp_left
from game.rules.pvp.body import injuries
from game.rules.pvp.components import Activity, Body, MovementPoints, Phase
from game.rules.pvp.damage import modifiers
from game.rules.pvp.events import hits_text
from game.rules.pvp.fitness import mobility_of
from game.rules.pvp.forecast import Case, cases, overwatch_on, replies
from game.rules.pvp.impact import (
    SCATTER,
    Impact,
    blocks_hit,
    danger_spots,
    impact_of,
    push_path,
    recipients,
    spots_behind,
)
from game.rules.pvp.legality import aim_refusal, command_refusal, may_target, rounded_down, take_aim
from game.rules.pvp.model import Afflict, Anatomy, Attack, Command, Consequence, Push, Sheet, Trigger, mp_text
from game.rules.pvp.orders import Use
from game.rules.pvp.routes import find_route, ways_of
from game.rules.pvp.wording import describe_command, describe_costs

Tone = Literal["none", "some", "grave", "fatal"]
_TONES: tuple[Tone, ...] = ("none", "some", "grave", "fatal")


def preview(view: View, order: Order) -> Preview:
    if isinstance(order, Move):
        return _preview_move(view, order)
    if not isinstance(order, Use):
        return Preview(f"{order.verb().title()} {order.arguments()}".strip())
    aim = take_aim(view, order)
    assert not isinstance(aim, Refusal)
    command = view.get(order.unit, Sheet).command(order.command)
    return (_preview_attack if command.is_hostile else _preview_help)(view, order.unit, command, aim)


def _preview_move(view: View, order: Move) -> Preview:
    unit, route = order.unit, find_route(view, order)
    assert not isinstance(route, Refusal)
    left, end = view.get(unit, MovementPoints).tenths - route.cost, route.path[-1]
    lines, in_range = [f"{view.board.terrain(end).title()}, height {end.z}"], list[str]()
    phase = view.get(unit, Activity).phase
    if phase is Phase.COMMAND:
        lines.append("Begins the Escape Phase: no more commands")
    elif phase is Phase.MOVEMENT:
        for command in (c for c in view.get(unit, Sheet).commands if c.reach and not command_refusal(view, unit, c)):
            others = (other for other in view.standing() if other != unit and may_target(view, unit, command, other))
            targets = [
                other
                for other in others
                if view.are_enemies(unit, other) == command.is_hostile
                and not aim_refusal(view, unit, end, command, Aim(view.spot(other), other))
            ]
            lines += [f"{command.name} would reach {', '.join(targets)}"] if targets else []
            in_range += targets if command.is_hostile else []
        if rounded_down(left) != left:
            lines.append(f"{mp_text(rounded_down(left))} MP to escape with after a command")
    warnings = [f"Draws {foe}'s {command.name}" for foe, command in overwatch_on(view, unit, route.path)]
    if fall := sum(ways_of(view, unit).fall_damage(*step) for step in pairwise(route.path)):
        warnings.append(f"The drop deals {fall} to each leg")
    headline = f"{mp_text(route.cost)} MP, {mp_text(left)} left"
    return Preview(headline, tuple(lines), tuple(warnings), path=route.path, targets=tuple(dict.fromkeys(in_range)))


def _preview_help(view: View, unit: str, command: Command, aim: Aim) -> Preview:
    sheet, fails = view.get(unit, Sheet), hit_odds(command.accuracy).get(0, Fraction())
    helped = recipients(view, unit, view.spot(unit), command, aim.spot, view.occupants())
    lines = [f"For {', '.join(helped)}"] if helped and helped != [aim.target] else []
    area = tuple(danger_spots(view, command, aim.spot)) if command.takes_tile else ()
    return Preview(f"{percent(1 - fails)} to work", (*lines, describe_command(sheet, command)), area=area)


def _preview_attack(view: View, unit: str, command: Command, aim: Aim) -> Preview:
    origin, attack, occupants = view.spot(unit), command.attack, view.occupants()
    touched = recipients(view, unit, origin, command, aim.spot, occupants)
    if command.group:  # the odds are shown for the nearest of them
        nearest = min(touched, key=lambda other: view.distance(unit, other), default=None)
        aim = Aim(view.spot(nearest), nearest) if nearest else Aim(origin._replace(h=-1))
    outcomes = [
        (
            case,
            impact_of(view, origin, attack, case.aim, case.hits, occupants, case.guards)
            if attack and case.hits
            else None,
        )
        for case in cases(view, unit, origin, command, aim)
    ]
    chances = _chances(view, aim.target, outcomes)
    headline = f"{percent(sum((c.probability for c in chances if c.tone != 'none'), Fraction()))} to hit"
    for tone, result in (("fatal", "kill"), ("grave", "maim")):
        if chance := sum((c.probability for c in chances if c.tone == tone), Fraction()):
            headline += f", {percent(chance)} to {result}"

    impacts = [impact for _, impact in sorted(outcomes, key=lambda pair: pair[0].hits) if impact]
    lines = list(_damage_lines(view, attack, aim, impacts)) if attack and impacts else []
    touched = list(dict.fromkeys([*touched, *(impacts[-1].units() if impacts else [])]))
    if command.group:
        lines.insert(0, f"Reaches {', '.join(touched) or 'no one'}")
    lines += _effect_lines(view, unit, command, aim)
    warnings = [f"Hits your own {other}" for other in touched if not view.are_enemies(unit, other)]
    for trigger in (Trigger.TARGETED, Trigger.ATTACKED, Trigger.HIT):
        warnings += [
            f"Draws {aim.target}'s {reply.name}" for reply in replies(view, unit, origin, command, aim.target, trigger)
        ]
    area = [] if command.group else danger_spots(view, command, aim.spot)
    area += spots_behind(view.board, origin, aim.spot, occupants) if attack and attack.behind_percent else []
    return Preview(headline, tuple(lines), tuple(warnings), chances, area=tuple(area))


def _chances(view: View, target: str | None, outcomes: list[tuple[Case, Impact | None]]) -> tuple[Chance, ...]:
    odds: dict[tuple[int, int], Fraction] = defaultdict(Fraction)
    for case, impact in outcomes:
        tone: Tone = "some" if case.hits else "none"
        if target and impact:
            anatomy = view.get(target, Sheet).anatomy
            before, after = (
                injuries(anatomy, view.get(target, Body)),
                injuries(anatomy, impact.body_after(view, target)),
            )
            tone = "fatal" if after.cause(Consequence.KILL) else "grave" if after.lost != before.lost else tone
        odds[_TONES.index(tone), case.hits] += case.probability
    return tuple(
        Chance(hits_text(hits).removeprefix("a "), odds[tone, hits], _TONES[tone]) for tone, hits in sorted(odds)
    )


def _damage_lines(view: View, attack: Attack, aim: Aim, impacts: list[Impact]) -> Iterator[str]:
    """`impacts` run from the fewest hits to the most."""
    target, most = aim.target, impacts[-1]
    if target:
        anatomy, before = view.get(target, Sheet).anatomy, view.get(target, Body)
        own = [landing for landing in most.landings if landing.unit == target]
        for shield, amount in most.absorbed.items():
            yield f"Its {view.get(target, Sheet).stocks[shield].name} takes up to {amount}"
        for landing in own:
            where = _where(anatomy, landing.parts, by_lot=aim.part is None and not attack.part)
            yield f"{landing.blow.amount} DP a hit to {where}" + (f", {landing.cause}" if landing.cause else "")
        if own and aim.part is not None:
            bodies = [impact.body_after(view, target) for impact in impacts]
            part = own[0].parts[0]
            inner = part if anatomy.parts[part].flesh else anatomy.parts[part].parent or 0
            for name, now, left in (
                ("Armour", before.armor[part], [body.armor[part] for body in bodies]),
                (anatomy.parts[inner].inner, before.flesh[inner], [body.flesh[inner] for body in bodies]),
            ):
                if min(left) != now:
                    yield f"{name} left: {min(left)}" + (f" to {max(left)}" if max(left) != min(left) else "")
        for rule in modifiers(anatomy, before, most.body_after(view, target), own[0].blow, own[0].parts) if own else ():
            yield rule[0].upper() + rule[1:]
    for landing in (landing for landing in most.landings if landing.unit != target):
        amount, other = landing.blow.amount, landing.unit
        yield (
            f"Splash: {amount} to every part of {other}"
            if landing.blow.everywhere
            else f"Spread: up to {amount} to {other}"
        )
    blocks = blocks_hit(view.board, attack, aim, 1)
    if aim.spot in blocks:
        terrain = block_under(view.board, aim.spot).terrain
        yield f"{blocks[aim.spot]} DP a hit to the {terrain} block, which has {dp_left(view, aim.spot)}"
    if broken := sum(amount >= dp_left(view, top) for top, amount in blocks.items()):
        yield f"A hit breaks {broken} block{'s' * (broken > 1)}"


def _where(anatomy: Anatomy, parts: tuple[int, ...], by_lot: bool) -> str:
    if len(parts) == len(anatomy.parts):
        return "every part"
    return f"{len(parts)} parts" if len(parts) > 1 else "one part" if by_lot else f"the {anatomy.parts[parts[0]].name}"


def _effect_lines(view: View, unit: str, command: Command, aim: Aim) -> Iterator[str]:
    nature = view.get(aim.target, Sheet).anatomy.nature if aim.target else None
    for effect in (effect for effect in command.effects if not effect.on_self):
        if isinstance(effect, Afflict):
            immune = nature and effect.ailment.only not in (None, nature)
            yield f"{aim.target} is immune to {effect.ailment.name}" if immune else f"Gives {effect.ailment.name}"
        elif isinstance(effect, Push) and aim.target:
            path = push_path(view, aim.target, view.spot(unit), effect.tiles)
            falls = path and view.board.terrain(path[-1]) is Terrain.VOID and not mobility_of(view, aim.target).hovers
            fate = (
                " into the void" if falls and view.board.is_over_void(path[-1]) else " over the edge" if falls else ""
            )
            yield f"Knocks it back {len(path)}{fate}" if path else "It would hold its ground"
    if command.time and view.clock.second is not None:
        yield f"Lands {command.time} seconds from now"
    if command.is_thrown and command.takes_tile and SCATTER in view.setup.options:
        yield "A miss strays 1 or 2 tiles, and goes off there"
    if paid := describe_costs(view.get(unit, Sheet), command):
        yield f"Costs {paid}"
