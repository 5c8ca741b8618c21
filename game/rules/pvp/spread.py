"""The ground that a command touches: a splash, the V behind a target, blocks, and the way of a knock-back."""

from collections.abc import Mapping

from game.board.areas import cells_within, spots_open_to, surfaces_within
from game.board.blocks import Board, Terrain
from game.board.sight import has_line
from game.board.space import LEVEL, Spot, distance, towards
from game.engine.components import Facing
from game.engine.view import View
from game.rules.pvp.aiming import Aim
from game.rules.pvp.blocks import breakable_tops, is_exposed
from game.rules.pvp.fitness import mobility_of
from game.rules.pvp.model import Attack, Command, DamageKind, Smoke

_ARREST = {Terrain.EARTH: 1, Terrain.SAND: 2}
"""How many tiles sooner knock-back ends on each ground."""

Occupants = Mapping[Spot, str]


def in_splash(board: Board, attack: Attack, centre: Spot, spot: Spot) -> bool:
    """Walls shield from a splash, and the target's own tile takes the direct hit instead."""
    splash = attack.splash
    if splash is None or spot == centre:
        return False
    return splash.near <= distance(centre, spot) <= splash.far and has_line(board, centre, spot)


def spots_behind(board: Board, origin: Spot, target: Spot, occupants: Occupants) -> list[Spot]:
    """The V: the two tiles diagonally behind the target or, for a shot along a diagonal, orthogonally behind."""
    dx, dy = target.x - origin.x, target.y - origin.y
    east, south = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
    if abs(dx) == abs(dy):
        offsets = [(east, 0), (0, south)]
    else:
        offsets = [(east, -1), (east, 1)] if abs(dx) > abs(dy) else [(-1, south), (1, south)]
    cells = [(target.x + x, target.y + y) for x, y in offsets if x or y]
    spots = dict.fromkeys(
        [*(s for cell in cells for s in board.surfaces(*cell)), *(s for s in occupants if s.cell in cells)]
    )
    return [spot for spot in spots if abs(spot.h - target.h) <= LEVEL and has_line(board, target, spot)]


def blocks_hit(board: Board, attack: Attack, aim: Aim, hits: int) -> dict[Spot, int]:
    """The damage to each block: to one that is shot or lies under a blast, and to those open to its splash."""
    centre, splash, damage = aim.spot, attack.splash, {}
    explodes = attack.blow.kind is DamageKind.EXPLOSIVE
    if splash and explodes:
        for top in (top for cell in cells_within(board, centre, splash.far) for top in breakable_tops(board, *cell)):
            if distance(centre, top) >= splash.near and is_exposed(board, centre, top):
                damage[top] = splash.amount * hits
    is_struck = explodes if attack.takes_tile else aim.target is None
    if is_struck and centre in breakable_tops(board, centre.x, centre.y):
        damage[centre] = attack.blow.amount * hits
    return damage


def push_path(view: View, unit: str, source: Spot, tiles: int) -> list[Spot]:
    """Where knock-back takes a unit, tile by tile at its own height: up to a wall, a unit, or the first drop."""
    board, taken, spot = view.board, view.occupants(), view.spot(unit)
    east, south = towards(source, spot, view.get(unit, Facing).way.opposite).offset
    hovers, path = mobility_of(view, unit).hovers, list[Spot]()
    while len(path) < tiles - (0 if hovers else _ARREST.get(board.terrain(spot), 0)):
        spot = Spot(spot.x + east, spot.y + south, spot.h)
        if spot in taken or not (board.bounds.holds(spot.x, spot.y) and board.is_clear(*spot, spot.h + LEVEL)):
            break
        path.append(spot)
        if board.terrain(spot) is Terrain.VOID and not hovers:
            break
    return path


def danger_spots(view: View, command: Command, centre: Spot) -> list[Spot]:
    """The tiles that a command landing on `centre` would touch, that one first."""
    board, attack = view.board, command.attack
    if attack and attack.splash:
        around = surfaces_within(board, centre, attack.splash.far)
        return [centre, *(spot for spot in around if in_splash(board, attack, centre, spot))]
    radius = max([command.radius, *(effect.radius for effect in command.effects if isinstance(effect, Smoke))])
    return [centre, *(spot for spot in spots_open_to(board, centre, radius) if spot != centre)]
