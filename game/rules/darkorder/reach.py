"""What is in range, whom a power touches, and where a unit may walk."""

from collections.abc import Sequence

from game.board.blocks import Board
from game.board.sight import has_line
from game.board.space import Spot
from game.board.squares import is_within_arms_length, squares_apart
from game.engine.index import reads, reads_unit
from game.engine.mechanics.obstacles import Obstacle, obstacles
from game.engine.mechanics.strides import Path, Stride
from game.engine.orders import Move
from game.engine.refusals import Refusal
from game.engine.view import View
from game.rules.darkorder.model import Aim, Character, Do, Power, Stat, Weapon
from game.rules.darkorder.traits import squares_left, stat_of

GLANCE, SEARCH = 3, 8
"""How far a unit looks for what is hidden: by itself as its turn starts, and when that is its action."""
BY_HAND = 2
"""The longest range that is a thrust and not a shot, so that height counts too."""


def reaches(view: View, here: Spot, there: Spot, squares: int) -> bool:
    return is_in_range(view.board, here, there, squares)


def is_in_range(board: Board, here: Spot, there: Spot, squares: int) -> bool:
    is_open = is_within_arms_length if squares <= BY_HAND else has_line
    return squares_apart(here, there) <= squares and is_open(board, here, there)


def unmet(view: View, unit: str, weapon: Weapon) -> Stat | None:
    needs = zip(Stat, weapon.requires, strict=True) if any(weapon.requires) else ()
    return next((stat for stat, need in needs if need and stat_of(view, unit, stat) < need), None)


@reads_unit
def usable_weapons(view: View, unit: str) -> Sequence[Weapon]:
    return [weapon for weapon in view.get(unit, Character).weapons if weapon.training and not unmet(view, unit, weapon)]


def weapon_for(view: View, unit: str, there: Spot) -> Weapon | None:
    """The first that it can use and that reaches."""
    return next(
        (each for each in usable_weapons(view, unit) if reaches(view, view.spot(unit), there, each.range)), None
    )


def range_of(view: View, unit: str, power: Power) -> int:
    if power.does(Do.STRIKE):
        return max((weapon.range for weapon in usable_weapons(view, unit)), default=1)
    leaps = [effect.amount * power.training for effect in power.effects if effect.do is Do.TELEPORT]
    return max(leaps) if any(leaps) else power.range


def centre_of(view: View, unit: str, target: str | Spot | None) -> Spot:
    return target if isinstance(target, Spot) else view.spot(target or unit)


def touched(view: View, unit: str, power: Power, target: str | Spot | None) -> list[str]:
    """Its target first. In a step, that takes in hidden units too."""
    centre, is_hostile = centre_of(view, unit, target), power.is_hostile
    first = [] if isinstance(target, Spot) or (power.aim is Aim.SELF and is_hostile) else [target or unit]

    def is_meant(other: str) -> bool:
        if is_hostile and not power.spares_friends:
            return other != unit
        return view.are_enemies(unit, other) == is_hostile

    near = (other for other in view.standing() if is_caught(view, power, centre, view.spot(other)))
    return [*first, *(other for other in near if other not in first and is_meant(other))]


def is_caught(view: View, power: Power, centre: Spot, spot: Spot) -> bool:
    return is_in_radius(view.board, centre, spot, power.radius)


def is_in_radius(board: Board, centre: Spot, spot: Spot, radius: int) -> bool:
    return squares_apart(centre, spot) <= radius and has_line(board, centre, spot) if radius else spot == centre


def is_shut_to(view: View, unit: str, obstacle: Obstacle) -> bool:
    return obstacle.only.casefold() not in ("", view.get(unit, Character).background.casefold())


def stride_for(view: View, unit: str, squares: int | None = None) -> Stride:
    here = view.spot(unit)
    shut = (each for each in obstacles(view, unit) if is_shut_to(view, unit, each) and here not in each.spots)
    barred = {spot for obstacle in shut for spot in obstacle.spots}
    return Stride(view, unit, squares_left(view, unit) if squares is None else squares, barred)


@reads()
def path_of(view: View, move: Move) -> Path | Refusal:
    return stride_for(view, move.unit).path_of(move)
