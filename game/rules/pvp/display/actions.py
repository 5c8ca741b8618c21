"""What a player is offered: tiles to reach, buttons, and marks on the board."""

from game.board.areas import cells_within, surfaces_within
from game.board.space import Spot
from game.engine.english import capital
from game.engine.mechanics.fog import FOG
from game.engine.orders import Standing
from game.engine.showing.panels import Action, Marker
from game.engine.view import View
from game.rules.pvp.aiming import tiles_in_reach
from game.rules.pvp.components import Body, Clouds, Stores
from game.rules.pvp.fitness import trait_of
from game.rules.pvp.legality import command_refusal, equip_refusal, weapon_to_draw
from game.rules.pvp.model import Command, Rank, Sheet, StockKind, Trait, mp_text
from game.rules.pvp.orders import TURNING, Equip, Use, topics_of
from game.rules.pvp.routes import reachable
from game.rules.pvp.sight import notices
from game.rules.pvp.spread import danger_spots
from game.rules.pvp.steps.commands import Pending
from game.rules.pvp.uses import uses_of
from game.rules.pvp.wording import describe_command, describe_reach
from game.rules.pvp.worth import ranked_aims

_SHADED = 36  # tiles from a unit


def reach(view: View, unit: str) -> dict[Spot, str]:
    return {spot: mp_text(left) for spot, left in reachable(view, unit).items()}


def actions(view: View, unit: str) -> list[Action]:
    sheet = view.get(unit, Sheet)
    commands = [_action(view, unit, command) for command in sheet.commands if not command.trigger]
    return [*commands, *(_setting(view, unit, topic) for topic in topics_of(sheet))]


def _setting(view: View, unit: str, topic: str) -> Action:
    sheet, order = view.get(unit, Sheet), Standing.following(view, unit, topic)
    explanation = "Turns to face an attacker." if topic == TURNING else describe_command(sheet, sheet.command(topic))
    return Action(capital(topic), view.stance(unit, topic), explanation, (order,), is_setting=True)


def _action(view: View, unit: str, command: Command) -> Action:
    sheet, amounts = view.get(unit, Sheet), view.get(unit, Stores).amounts
    detail, explanation = f"{command.rank}, {describe_reach(command)}", describe_command(sheet, command)
    # The rules allow it, but one slip of the mouse would throw away a magazine and the move.
    only_refills = command.refills and not (command.attack or command.effects)
    if only_refills and all(amounts[index] == sheet.stocks[index].maximum for index in command.refills):
        return Action(command.name, detail, explanation, (), "it is already full")
    untargeted = Use(unit, command.name) if command.reach else None
    if refusal := command_refusal(view, unit, command):
        equip = Equip(unit, weapon_to_draw(view, unit, command) or "")
        if refusal.reason == "not-equipped" and not equip_refusal(view, equip):
            draw_first = f"Takes {equip.weapon} in hand, as a Secondary. {command.name} can then follow."
            return Action(command.name, f"Equip first: {Rank.SECONDARY}", draw_first, (equip,))
        return Action(command.name, detail, explanation, (), refusal.text, (), untargeted, _is_ordinary(sheet, command))
    orders = sorted(uses_of(view, unit, command), key=lambda use: -_promise(view, command, use))
    area = tuple(tiles_in_reach(view.board, view.spot(unit), command))
    whom = "enemy" if command.is_hostile else "friend"
    idle = "" if orders else f"no {whom} that it can be used on is within {describe_reach(command)}; move first"
    return Action(
        command.name, detail, explanation, tuple(orders), idle, area, untargeted, _is_ordinary(sheet, command)
    )


def _is_ordinary(sheet: Sheet, command: Command) -> bool:
    """An attack on one unit that lands at once, and uses up nothing rarer than ammunition."""
    attack = command.attack
    is_scarce = any(sheet.stocks[cost.stock].kind in (StockKind.ITEM, StockKind.CHARGES) for cost in command.costs)
    return attack is not None and not (attack.splash or is_scarce or command.time or command.manual)


def _promise(view: View, command: Command, use: Use) -> float:
    """How good an aim is, so that a player's first click on an enemy is a sound one."""
    if not (use.aim and isinstance(use.target, str) and command.attack):
        return 0
    anatomy = view.get(use.target, Sheet).anatomy
    ranked = ranked_aims(anatomy, view.get(use.target, Body), command.attack.blow, command.accuracy, 1)
    return next((loss for loss, part in ranked if anatomy.parts[part].name == use.aim), 0)


def markers(view: View) -> list[Marker]:
    found = [Marker(cloud.spot, "cloud") for cloud in (view.shared(Clouds) or Clouds()).clouds]
    for unit, pending in view.each(Pending):
        for each in (each for each in pending.commands if each.aim.target is None):
            centre, *around = danger_spots(view, view.get(unit, Sheet).command(each.command), each.aim.spot)
            found += [Marker(centre, "danger", each.command), *(Marker(spot, "danger") for spot in around)]
    return found


def unwatched(view: View, side: str) -> list[Spot]:
    """Only near the side's units, so that a vast map costs no more than a small one."""
    if FOG not in view.setup.options:
        return []
    own = [unit for unit in view.standing() if not view.are_hostile(side, view.controller(unit))]
    watched = {view.spot(unit) for unit in own}
    for unit in own:
        far = max(trait_of(view, unit, Trait.FOV), trait_of(view, unit, Trait.BLINDSPOT))
        near = surfaces_within(view.board, view.spot(unit), min(far, _SHADED))
        watched.update(spot for spot in near if spot not in watched and notices(view, unit, spot))
    cells = dict.fromkeys(cell for unit in own for cell in cells_within(view.board, view.spot(unit), _SHADED))
    return [spot for cell in cells for spot in view.board.surfaces(*cell) if spot not in watched]
