"""Where to look for the enemy under fog.

The AI remembers nothing between orders, and a last-seen marker does not say how old it is. So a unit's facing stands
in for memory: it follows a marker until a friend stands beside it, and then turns its back on it.
"""

from game.board.areas import surfaces_within
from game.board.blocks import Bounds
from game.board.space import Cell, Direction, Spot, distance
from game.engine.components import Facing, Hidden
from game.engine.dice import mix
from game.engine.view import View


def place_to_search(view: View, unit: str, seed: int, across: int, rounds_each: int) -> Spot:
    """A side sweeps the map together, sector by sector and to and fro, starting from one that the seed picks."""
    side, sweep = view.controller(unit), sectors(view.board.bounds, across)
    if view.sides.index(view.side(side)) % 2:
        sweep.reverse()  # or two sides would follow each other round for ever
    now = (mix(seed, side) + view.clock.round // rounds_each) % len(sweep)
    for x, y in sweep[now:] + sweep[:now]:
        middle = Spot(x, y, 0)
        if ground := surfaces_within(view.board, middle, across // 2):
            return min(ground, key=lambda spot: distance(spot, middle))
    return view.spot(unit)


def sectors(bounds: Bounds, across: int) -> list[Cell]:
    """The middle of each, in the order of a sweep."""
    columns, rows = _middles(bounds.left, bounds.width, across), _middles(bounds.top, bounds.height, across)
    return [(x, y) for row, y in enumerate(rows) for x in (columns[::-1] if row % 2 else columns)]


def _middles(start: int, length: int, across: int) -> list[int]:
    count = -(-length // across)
    return [start + length * (2 * sector + 1) // (2 * count) for sector in range(count)]


def warm_trails(view: View, unit: str) -> list[Spot]:
    """Where foes were last seen, unless a friend has got there or the unit has turned away."""
    here, way = view.spot(unit), view.get(unit, Facing).way
    friends = [other for other in view.standing() if not view.are_enemies(unit, other)]
    ahead = (spot for spot in last_seen(view) if not leads_away(way, here, spot))
    return [spot for spot in ahead if not any(distance(view.spot(friend), spot) <= 1 for friend in friends)]


def last_seen(view: View) -> list[Spot]:
    return [hidden.last_seen.spot for _, hidden in view.each(Hidden) if hidden.last_seen]


def leads_away(way: Direction, here: Spot, spot: Spot) -> bool:
    east, south = way.offset
    return (spot.x - here.x) * east + (spot.y - here.y) * south < 0
