"""What a player is offered and told before committing. It calls the same code as the order itself will."""

from fractions import Fraction
from itertools import pairwise

from game.board.space import Spot
from game.engine.orders import Move, Order
from game.engine.panels import Action, Chance, Preview, percent
from game.engine.refusals import Refusal
from game.engine.view import View
from game.rules.pvp.accuracy import hit_odds
from game.rules.pvp.aiming import Victim, can_reach, in_splash, surfaces_within, tiles_in_reach, victims
from game.rules.pvp.body import injuries
from game.rules.pvp.commands import rounded_down
from game.rules.pvp.components import Activity, Body, MovementPoints, Phase, Stores
from game.rules.pvp.damage import modifiers, strike, struck_parts
from game.rules.pvp.events import hits_text
from game.rules.pvp.legality import Aim, command_refusal, equip_refusal, take_aim, weapon_to_draw
from game.rules.pvp.model import Command, Consequence, Rank, Sheet, mp_text
from game.rules.pvp.moves import uses_of
from game.rules.pvp.orders import Equip, Use
from game.rules.pvp.routes import find_route, reachable, ways_of
from game.rules.pvp.wording import describe_command, describe_costs, describe_reach
from game.rules.pvp.worth import ranked_aims

_RESULTS = {"none": "", "some": "", "grave": "maim", "fatal": "kill"}


def reach(view: View, unit: str) -> dict[Spot, str]:
    return {spot: mp_text(left) for spot, left in reachable(view, unit).items()}


def actions(view: View, unit: str) -> list[Action]:
    return [_action(view, unit, command) for command in view.get(unit, Sheet).commands]


def _action(view: View, unit: str, command: Command) -> Action:
    sheet, amounts = view.get(unit, Sheet), view.get(unit, Stores).amounts
    detail, explanation = f"{command.rank}, {describe_reach(command)}", describe_command(sheet, command)
    # The rules allow it, but one slip of the mouse would throw away a magazine and the move.
    if command.refills and not command.attack and all(amounts[i] == sheet.stocks[i].maximum for i in command.refills):
        return Action(command.name, detail, explanation, (), "it is already full")
    untargeted = Use(unit, command.name) if command.attack else None
    if refusal := command_refusal(view, unit, command):
        equip = Equip(unit, weapon_to_draw(view, unit, command) or "")
        if refusal.reason == "not-equipped" and not equip_refusal(view, equip):
            draw_first = f"Takes {equip.weapon} in hand, as a Secondary. {command.name} can then follow."
            return Action(command.name, f"Equip first: {Rank.SECONDARY}", draw_first, (equip,))
        return Action(command.name, detail, explanation, (), refusal.text, untargeted=untargeted)
    orders = sorted(uses_of(view, unit, command), key=lambda use: -_promise(view, command, use))
    area = tuple(tiles_in_reach(view.board, view.spot(unit), command))
    idle = "" if orders else f"no enemy is within {describe_reach(command)} with a clear line; move first"
    return Action(command.name, detail, explanation, tuple(orders), idle, area, untargeted)


def _promise(view: View, command: Command, use: Use) -> float:
    """How good an aim is, so that a player's first click on an enemy is a sound one."""
    if not (use.aim and isinstance(use.target, str) and command.attack):
        return 0
    anatomy = view.get(use.target, Sheet).anatomy
    ranked = ranked_aims(anatomy, view.get(use.target, Body), command.attack.blow, command.accuracy, 1)
    return next((loss for loss, part in ranked if anatomy.parts[part].name == use.aim), 0)


def preview(view: View, order: Order) -> Preview:
    if isinstance(order, Move):
        return _preview_move(view, order)
    if not isinstance(order, Use):
        return Preview(f"{order.verb().title()} {order.arguments()}".strip())
    sheet, aim = view.get(order.unit, Sheet), take_aim(view, order)
    assert not isinstance(aim, Refusal)
    command = sheet.command(order.command)
    if command.attack is None:
        return Preview(command.name, (describe_command(sheet, command),))
    return _preview_attack(view, order.unit, command, aim)


def _preview_move(view: View, order: Move) -> Preview:
    unit, route = order.unit, find_route(view, order)
    assert not isinstance(route, Refusal)
    left, end = view.get(unit, MovementPoints).tenths - route.cost, route.path[-1]
    lines, warnings = [f"{view.board.terrain(end).title()}, height {end.z}"], []
    in_range: list[str] = []
    phase = view.get(unit, Activity).phase
    if phase is Phase.COMMAND:
        lines.append("Begins the Escape Phase: no more commands")
    elif phase is Phase.MOVEMENT:
        for command in view.get(unit, Sheet).commands:
            targets = [foe for foe in view.enemies(unit) if can_reach(view.board, end, command, view.spot(foe))]
            if targets and not command_refusal(view, unit, command):
                lines.append(f"{command.name} would reach {', '.join(targets)}")
                in_range += targets
        if rounded_down(left) != left:
            lines.append(f"{mp_text(rounded_down(left))} MP to escape with after a command")
    if fall := sum(ways_of(view, unit).fall_damage(*step) for step in pairwise(route.path)):
        warnings.append(f"The drop deals {fall} to each leg")
    headline = f"{mp_text(route.cost)} MP, {mp_text(left)} left"
    return Preview(headline, tuple(lines), tuple(warnings), path=route.path, targets=tuple(dict.fromkeys(in_range)))


def _preview_attack(view: View, unit: str, command: Command, aim: Aim) -> Preview:
    attack, odds, board = command.attack, hit_odds(command.accuracy), view.board
    assert attack is not None
    caught = victims(board, attack, aim.spot, view.occupants())
    direct = caught[0] if caught and caught[0].unit == aim.target else None
    chances = tuple(_chance(view, direct, aim.part, hits, chance) for hits, chance in odds.items())

    headline = f"{percent(1 - odds.get(0, Fraction()))} to hit"
    for tone in ("fatal", "grave"):
        if chance := sum((c.probability for c in chances if c.tone == tone), Fraction()):
            headline += f", {percent(chance)} to {_RESULTS[tone]}"
    lines = _damage_lines(view, direct, aim.part, [hits for hits in odds if hits]) if direct else []
    splashed = [victim for victim in caught if victim is not direct]
    lines += [f"Splash: {victim.blow.amount} to every part of {victim.unit}" for victim in splashed]
    if command.costs:
        lines.append(f"Costs {describe_costs(view.get(unit, Sheet), command)}")
    friends = [victim.unit for victim in caught if not view.are_enemies(unit, victim.unit)]
    around = surfaces_within(board, aim.spot, attack.splash.far) if attack.splash else []
    area = (aim.spot, *(spot for spot in around if in_splash(board, attack, aim.spot, spot)))
    return Preview(headline, tuple(lines), tuple(f"Hits your own {friend}" for friend in friends), chances, area=area)


def _struck(view: View, victim: Victim, part: int | None, hits: int) -> Body:
    anatomy = view.get(victim.unit, Sheet).anatomy
    return strike(anatomy, view.get(victim.unit, Body), victim.blow, struck_parts(anatomy, part), hits)


def _chance(view: View, victim: Victim | None, part: int | None, hits: int, probability: Fraction) -> Chance:
    label = hits_text(hits).removeprefix("a ")
    if victim is None or not hits:
        return Chance(label, probability, "some" if hits else "none")
    anatomy = view.get(victim.unit, Sheet).anatomy
    before, after = injuries(anatomy, view.get(victim.unit, Body)), injuries(anatomy, _struck(view, victim, part, hits))
    if after.cause(Consequence.KILL):
        return Chance(label, probability, "fatal")
    return Chance(label, probability, "grave" if after.lost != before.lost else "some")


def _damage_lines(view: View, victim: Victim, part: int | None, hits: list[int]) -> list[str]:
    if not hits:
        return []
    anatomy, before = view.get(victim.unit, Sheet).anatomy, view.get(victim.unit, Body)
    least, most = _struck(view, victim, part, hits[0]), _struck(view, victim, part, hits[-1])
    blow = victim.blow
    where = "every part" if part is None else f"the {anatomy.parts[part].name}"
    lines = [f"{blow.amount} DP a hit to {where}" + (f", {victim.cause}" if victim.cause else "")]
    if part is not None:
        armor, flesh = (before.armor, most.armor, least.armor), (before.flesh, most.flesh, least.flesh)
        for name, layers in (("Armour", armor), ("Flesh", flesh)):
            lines += [
                f"{name} left: {low}" + (f" to {high}" if high != low else "")
                for now, low, high in zip(*layers, strict=True)
                if now != low
            ]
    rules = modifiers(anatomy, before, most, blow, struck_parts(anatomy, part))
    return [*lines, *(rule[0].upper() + rule[1:] for rule in rules)]
