"""Distances, and the threat zones that draw free attacks."""

from collections.abc import Sequence

from game.board.blocks import Board
from game.board.caching import by_board
from game.board.space import Spot, footprint
from game.board.squares import is_within_arms_length, ring_around, squares_apart
from game.engine.components import Position, Stance
from game.engine.mechanics.crowds import others_known
from game.engine.view import View
from game.rules.dragon.model import Fighter, Flag
from game.rules.dragon.orders import FREE_ATTACKS
from game.rules.dragon.traits import can_move, has_flag, is_at_home, species_of

Body = tuple[Spot, ...]


def squares_between(a: Sequence[Spot], b: Sequence[Spot]) -> int:
    return min(squares_apart(one, other) for one in a for other in b)


def apart(view: View, unit: str, other: str) -> int:
    one, two = view.footprint(unit), view.footprint(other)  # rectangles, from north-west to south-east
    return max(0, one[0].x - two[-1].x, two[0].x - one[-1].x, one[0].y - two[-1].y, two[0].y - one[-1].y)


def nearest(view: View, unit: str, others: Sequence[str]) -> str | None:
    """Of two equally near, the earlier in the scenario."""
    return min(others, key=lambda other: apart(view, unit, other), default=None)


def nearest_enemy(view: View, unit: str) -> str | None:
    return nearest(view, unit, [other for other in others_known(view, unit) if view.are_enemies(unit, other)])


@by_board(maxsize=1 << 14)
def touches(board: Board, a: Body, b: Body) -> bool:
    """Whether melee reaches from one body to the other."""
    return any(squares_apart(one, other) == 1 and is_within_arms_length(board, one, other) for one in a for other in b)


def are_adjacent(view: View, unit: str, other: str) -> bool:
    return touches(view.board, view.footprint(unit), view.footprint(other))


def zone_of(view: View, unit: str) -> list[Spot]:
    """The places to stand that its melee reaches."""
    return list(_zone(view.board, view.get(unit, Position)))


@by_board(maxsize=4096)
def _zone(board: Board, position: Position) -> Body:
    body = footprint(position.spot, position.size)
    around = (spot for cell in ring_around(position.spot, position.size) for spot in board.surfaces(*cell))
    return tuple(spot for spot in around if touches(board, body, (spot,)))


def can_trade_blows(view: View, unit: str, target: str) -> bool:
    """Whether a melee or missile attack can pass from one to the other at all."""
    return not (has_flag(view, unit, Flag.GHOSTLY) or has_flag(view, target, Flag.GHOSTLY, Flag.SHELTERED))


def watchers(view: View, unit: str) -> list[str]:
    """The enemies whose threat zones bear on it, in scenario order."""
    enemies = (other for other in others_known(view, unit) if view.are_enemies(unit, other))
    return [enemy for enemy in enemies if can_move(view, enemy) and can_trade_blows(view, enemy, unit)]


def takes_free_attacks(view: View, unit: str) -> bool:
    """Unless something stops it, or its standing order is to pass. One whose player is asked is taken to strike."""
    is_willing = view.get(unit, Fighter).is_dragon or view.stance(unit, FREE_ATTACKS) is not Stance.NEVER
    return is_willing and not has_flag(view, unit, Flag.NO_FREE_ATTACK)


def threatening(view: View, unit: str) -> list[str]:
    return [enemy for enemy in watchers(view, unit) if are_adjacent(view, unit, enemy)]


def slips_away(view: View, unit: str) -> bool:
    return species_of(view, unit).slips_at_home and is_at_home(view, unit)


def provoked_by(view: View, unit: str, before: Body, after: Body) -> list[str]:
    """The enemies whose zone it leaves by one step."""
    board, near = view.board, _near(view, unit, before)
    left = [enemy for enemy in near if not touches(board, view.footprint(enemy), after)]
    return [] if not left or slips_away(view, unit) else [enemy for enemy in watchers(view, unit) if enemy in left]


def _near(view: View, unit: str, body: Body) -> list[str]:
    """The enemies whose melee would reach it there, whether or not they could strike."""
    board, (west, north, _), (east, south, _) = view.board, body[0], body[-1]
    bodies = ((enemy, view.footprint(enemy)) for enemy in view.enemies(unit))
    return [
        enemy
        for enemy, own in bodies
        if own[0].x <= east + 1 and own[-1].x >= west - 1 and own[0].y <= south + 1 and own[-1].y >= north - 1
        if touches(board, own, body)
    ]
