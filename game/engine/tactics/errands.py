"""What a walk is for, in the coach's words."""

from collections.abc import Callable, Sequence

from game.board.space import Spot
from game.engine.tactics.missions import Mission, Role

ASIDE = "shifts its ground"


def errand(
    mission: Mission,
    end: Sequence[Spot],
    *,
    stays: bool,
    is_onward: bool,
    mark: str,
    is_seeking: bool,
    otherwise: Callable[[], str],
) -> str:
    """`end` is the ground that the unit ends on, and `mark` whom it gains on, if anyone.

    It `is_seeking` if it knows of no enemy to go for. `otherwise` tells of a walk that brings it no nearer to anything.
    """
    if any(spot in mission.area for spot in end):
        return "reaches its goal" if mission.role is Role.RUNNER else "holds the ground"
    if stays:
        return "waits where it is"
    if is_onward and mission.area:
        return "makes for its goal"
    if mark:
        return f"goes to help {mark}" if mark in mission.friends else f"closes on {mark}"
    return "searches for the enemy" if is_seeking and is_onward else otherwise()
