"""What passes between a ruleset's planner and the search: how to play, and the plans that come of it."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from game.board.space import Spot, distance
from game.engine.orders import Order

T = TypeVar("T")

_NOBODY: Mapping[str, float] = MappingProxyType({})
_BEST_FEW = 4


class Style(NamedTuple):
    """The weights are found by self-play, for each ruleset. The first four scale the planner's own."""

    caution: float = 1.0
    """Of what the enemy could do in reply."""
    drive: float = 1.0
    """Of getting nearer to the fight, or to a goal."""
    focus: float = 1.0
    """Of a unit's last points of life, against its first."""
    thrift: float = 1.0
    """Of what is used up."""
    foresight: float = 0.35
    """Of how the next turns go when a plan is played forward."""
    trust: float = 0.35
    """The share of the planner's own guess at those turns that is then left out."""
    breadth: int = 1
    """About how many different plans are wanted. With 1, the planner may pass over all but the best."""
    effort: int = 0
    """How many units' turns are played forward for each order."""
    margin: float = 1.0
    """How far a plan may trail the best and still be played forward, as a share of how far the worst does."""
    is_steady: bool = False
    """Whether to stay where a walk has led, unless it has taught something. Playouts would make a unit fidget."""
    is_beginner: bool = False
    """Whether to make a beginner's mistakes. Each ruleset has its own."""


class Styles(NamedTuple):
    """One for each level that plans."""

    easy: Style = Style(is_beginner=True)
    normal: Style = Style()
    hard: Style = Style(breadth=24, effort=4000)


class Gist(NamedTuple):
    """What a plan comes to, for playing it forward and for explaining it. Life is in shares of what a unit has now."""

    end: Spot
    harms: Mapping[str, float] = _NOBODY
    """The life that each unit is expected to lose. Healing is below 0."""
    kills: Mapping[str, float] = _NOBODY
    """The chance that each is put out."""
    danger: float = 0.0
    """The life that the unit could lose at `end` before it next acts."""
    sequel: float = 0.0
    """The part of the plan's value that is a guess at the turns to come, such as the enemy's reply."""
    busy: int = 0
    """How many of the unit's turns in the sketch it uses up."""
    motive: str = ""
    """What it is for, besides its harms, to follow "It": "closes on Ember", "reloads the rifle"."""
    cover: float = 0.0
    """The chance that the unit ends in hiding."""


class Plan(NamedTuple):
    """Orders that belong together, and what they are worth to the side that gives them."""

    orders: tuple[Order, ...]
    value: float
    gist: Callable[[], Gist] | None = None
    """Worked out only if asked for, after the planner has finished. With None, the plan is taken as it is valued."""


def spread(ranked: Sequence[T], spot_of: Callable[[T], Spot], count: int) -> list[T]:
    """The best few, and then others as far apart as can be, since the runners-up tend to lie beside the best."""
    if count <= _BEST_FEW or len(ranked) <= count:
        return list(ranked[:count])
    spots, chosen = list(map(spot_of, ranked)), list(range(_BEST_FEW))
    gaps = [min(distance(spot, spots[each]) for each in chosen) for spot in spots]
    while len(chosen) < count and (widest := max(gaps)):
        chosen.append(gaps.index(widest))
        gaps = [min(gap, distance(spot, spots[chosen[-1]])) for gap, spot in zip(gaps, spots, strict=True)]
    return [ranked[each] for each in sorted(chosen)]
