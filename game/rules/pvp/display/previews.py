"""What a player is told before committing. It calls the same code as the order itself will."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from game.board.space import Spot, distance
from game.engine.orders import Move, Order
from game.engine.refusals import Refusal
from game.engine.showing.panels import Peril, Preview, percent
from game.engine.tactics.sandbox import Sandbox
from game.engine.view import View
from game.rules.pvp.accuracy import hit_odds
from game.rules.pvp.aiming import Aim
from game.rules.pvp.components import Activity, MovementPoints, Phase
from game.rules.pvp.display.attacks import preview_attack
from game.rules.pvp.forecast import overwatch_on
from game.rules.pvp.impact import recipients
from game.rules.pvp.legality import command_refusal, rounded_down
from game.rules.pvp.model import Command, Sheet, mp_text
from game.rules.pvp.orders import Use
from game.rules.pvp.passives import is_entering, is_ready
from game.rules.pvp.routes import find_route, ways_of
from game.rules.pvp.spread import danger_spots
from game.rules.pvp.steps.paying import Pay
from game.rules.pvp.targeting import aim_refusal, take_aim
from game.rules.pvp.wording import describe_command


def preview(view: View, order: Order) -> Preview:
    if isinstance(order, Move):
        return _preview_move(view, order)
    if not isinstance(order, Use):
        return Preview(f"{order.verb().title()} {order.arguments()}".strip())
    aim = take_aim(view, order)
    assert not isinstance(aim, Refusal)
    command = view.get(order.unit, Sheet).command(order.command)
    return (preview_attack if command.attack or command.is_hostile else _preview_help)(view, order.unit, command, aim)


def _preview_move(view: View, order: Move) -> Preview:
    unit, route = order.unit, find_route(view, order)
    assert not isinstance(route, Refusal)
    left, end = view.get(unit, MovementPoints).tenths - route.cost, route.path[-1]
    lines, in_range = [f"{view.board.terrain(end).title()}, height {end.z}"], list[str]()
    phase = view.get(unit, Activity).phase
    if phase is Phase.COMMAND:
        lines.append("Begins the Escape Phase: no more commands")
    elif phase is Phase.MOVEMENT:
        for command, targets in _targets_from(view, unit, end):
            if command.is_hostile:
                in_range += targets
            else:
                lines.append(f"{command.name} would reach {', '.join(targets)}")
        if rounded_down(left) != left:
            lines.append(f"{mp_text(rounded_down(left))} MP to escape with after a command")
    drawn = list(_overwatch(view, unit, route.path))
    warnings = list(dict.fromkeys(f"Draws {foe}'s {command.name}" for foe, command, _ in drawn))
    perils = tuple(Peril(foe, spot, percent(_works(command))) for foe, command, spot in drawn)
    if fall := sum(ways_of(view, unit).fall_damage(*step) for step in pairwise(route.path)):
        warnings.append(f"The drop deals {fall} to each leg")
    headline = f"{mp_text(route.cost)} MP, {mp_text(left)} left"
    in_range = list(dict.fromkeys(in_range))
    return Preview(headline, tuple(lines), tuple(warnings), path=route.path, targets=tuple(in_range), perils=perils)


def _overwatch(view: View, unit: str, path: Sequence[Spot]) -> Iterator[tuple[str, Command, Spot]]:
    """Each Passive that a walk would set off, and where. They are paid for on a copy, so that none fires too often."""
    if not (watches := overwatch_on(view, unit, path)):
        return
    box, occupants = Sandbox(view), view.occupants()
    for before, after in pairwise(spot for spot in path if occupants.get(spot, unit) == unit):
        for foe, command in watches:
            if is_ready(box, foe, command) and is_entering(box, foe, command, unit, before, after):
                Pay(foe, command.name).run(box)
                yield foe, command, after


def _works(command: Command) -> Fraction:
    return 1 - hit_odds(command.accuracy).get(0, Fraction())


def _targets_from(view: View, unit: str, spot: Spot) -> Iterator[tuple[Command, list[str]]]:
    """Each command that the unit could use on someone else from there, with whom."""
    spots = {other: view.spot(other) for other in view.standing()}
    for command in view.get(unit, Sheet).commands:
        if command.reach is None or command_refusal(view, unit, command):
            continue
        near = (other for other, there in spots.items() if distance(spot, there) <= command.reach[1])
        others = (other for other in near if view.are_enemies(unit, other) == command.is_hostile)
        aims = {other: Aim(view.spot(other), other) for other in others if other != unit}
        if targets := [other for other, aim in aims.items() if not aim_refusal(view, unit, spot, command, aim)]:
            yield command, targets


def _preview_help(view: View, unit: str, command: Command, aim: Aim) -> Preview:
    sheet = view.get(unit, Sheet)
    helped = recipients(view, unit, view.spot(unit), command, aim.spot, view.occupants())
    lines = [f"For {', '.join(helped)}"] if helped and helped != [aim.target] else []
    area = tuple(danger_spots(view, command, aim.spot)) if command.takes_tile else ()
    return Preview(f"{percent(_works(command))} to work", (*lines, describe_command(sheet, command)), area=area)
