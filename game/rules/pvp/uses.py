"""Lists the legal ways to use a command."""

from itertools import islice

from game.board.areas import cells_within
from game.engine.refusals import Refusal
from game.engine.view import View
from game.rules.pvp.aiming import Aim, can_hit_block, chooses_part, parts_for, tiles_in_reach
from game.rules.pvp.blocks import breakable_tops
from game.rules.pvp.legality import command_refusal
from game.rules.pvp.model import Command, Sheet
from game.rules.pvp.orders import Use
from game.rules.pvp.targeting import aim_refusal, may_target, take_aim

_BLOCKS_LISTED, _BLOCKS_WITHIN = 1, 8


def uses_of(view: View, unit: str, command: Command) -> list[Use]:
    """On every unit and part worth choosing and, for a blast, on every empty tile."""
    if command_refusal(view, unit, command):
        return []
    origin, name = view.spot(unit), command.name
    if command.reach is None and not chooses_part(view, command):
        return [Use(unit, name)]
    candidates = [other for other in view.standing() if may_target(view, unit, command, other)]
    uses = []
    for target in candidates if command.reach else [unit]:
        if aim_refusal(view, unit, origin, command, Aim(view.spot(target), target)):
            continue
        parts, aims = view.get(target, Sheet).anatomy.parts, parts_for(view, origin, command, target)
        if aims and chooses_part(view, command):
            uses += [Use(unit, name, target=target, aim=parts[part].name) for part in aims]
        elif _is_legal(view, use := Use(unit, name, target=target)):
            uses.append(use)
    if command.takes_tile:
        occupants = view.occupants()
        tiles = [spot for spot in tiles_in_reach(view.board, origin, command) if spot not in occupants]
        if tiles and _is_legal(view, Use(unit, name, target=tiles[0])):  # its conditions may ask for a unit
            uses += [Use(unit, name, target=spot) for spot in tiles]
    return uses


def block_uses(view: View, unit: str, command: Command) -> list[Use]:
    """Only a sample, since on raised ground every tile is a block."""
    if not (command.attack and command.reach) or command.takes_tile or command_refusal(view, unit, command):
        return []
    board, origin, occupants = view.board, view.spot(unit), view.occupants()
    cells = cells_within(board, origin, min(command.reach[1], _BLOCKS_WITHIN))
    tops = (top for cell in cells for top in breakable_tops(board, *cell) if top.h > origin.h and top not in occupants)
    uses = (Use(unit, command.name, target=top) for top in tops if can_hit_block(board, origin, command, top))
    return [use for use in islice(uses, _BLOCKS_LISTED) if _is_legal(view, use)]


def _is_legal(view: View, use: Use) -> bool:
    return not isinstance(take_aim(view, use), Refusal)
