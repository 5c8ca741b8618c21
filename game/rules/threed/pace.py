"""How far a unit may have come by each second, and so when a walk ends."""

from collections.abc import Sequence
from itertools import pairwise

from game.board.blocks import Board
from game.board.space import LEVEL, Spot
from game.board.squares import Size, standings
from game.engine.index import reads
from game.engine.mechanics.timeline import SECONDS, Start
from game.engine.orders import Move
from game.engine.places import Place, surfaces_at
from game.engine.refusals import OUT_OF_RANGE, Refusal
from game.engine.view import View
from game.rules.threed.components import Bout, Stats
from game.rules.threed.gear import holdings_of
from game.rules.threed.routes import HORIZON, Path, ground_of, path_between, stand_of, step_costs, within_feet

FEET_A_POINT = 10
"""What sprinting buys."""


def speed_of(view: View, unit: str) -> int:
    """The feet that it covers in a round without sprinting."""
    mount = holdings_of(view, unit).mount
    return mount.speed if mount else view.get(unit, Stats).movement


def feet_left(view: View, unit: str, second: int = SECONDS - 1) -> int:
    """What it may still walk by the end of a second of this round."""
    bout = view.get(unit, Bout)
    return max(0, (speed_of(view, unit) + bout.sprint) * (second + 1) // SECONDS - bout.feet)


def seconds_by_feet(view: View, unit: str) -> list[int]:
    """For each distance that it can still walk this round, the second on which it would arrive."""
    start = view.find(unit, Start)
    seconds: list[int] = []
    for second in range(max(view.clock.second or 0, start.second if start else 0), SECONDS):
        seconds += [second] * (feet_left(view, unit, second) + 1 - len(seconds))
    return seconds


def arrival(view: View, unit: str, path: Sequence[Spot]) -> int:
    """The second on which it would end this path. Past 9 it is the earliest, since initiative is still to come."""
    costs, seconds = step_costs(view.board, path, view.get(unit, Bout).odd_diagonal), seconds_by_feet(view, unit)
    walked = 0
    for done, cost in enumerate(costs):
        if walked + cost >= len(seconds):
            rest = sum(step_costs(view.board, path[done:], odd_diagonal=False))
            return SECONDS + (rest * SECONDS - 1) // speed_of(view, unit)
        walked += cost
    return seconds[walked]


@reads()
def reachable(view: View, unit: str) -> dict[Spot, int]:
    """Where it can walk to in this round, and in how many feet."""
    return within_feet(ground_of(view, unit), stand_of(view, unit), feet_left(view, unit))


def _stands_at(board: Board, place: Place, size: Size) -> list[Spot] | Refusal:
    """A large body stands on the highest ground beneath it, so a place may name that height or its corner's own."""
    floors = [floor.h for floor in board.surfaces(place.x, place.y) if place.matches(floor)]
    every = standings(board, (place.x, place.y), size)
    stands = [stand for stand in every if place.matches(stand)]
    stands = stands or [stand for stand in every if any(0 <= stand.h - floor <= LEVEL for floor in floors)]
    return stands or surfaces_at(board, place)


@reads()
def path_of(view: View, move: Move) -> Path | Refusal:
    ground, (here, odd) = ground_of(view, move.unit), stand_of(view, move.unit)
    path: Path = (here,)
    for number, place in enumerate((*move.via, move.to)):
        surfaces = _stands_at(view.board, place, ground.size)
        if isinstance(surfaces, Refusal):
            return surfaces
        is_last = number == len(move.via)
        if is_last and not move.via and all(spot == here for spot in surfaces):
            return Refusal("no-move", f"{move.unit} is already at {place}; pick another tile, or wait")
        goals = tuple(spot for spot in surfaces if spot not in (ground.taken if is_last else ground.barred))
        goals = tuple(spot for spot in goals if spot != here or move.via)
        if not goals:
            return Refusal("occupied", f"someone is in the way at {place}; pick a free tile")
        diagonals = sum(a.x != b.x and a.y != b.y for a, b in pairwise(path))
        leg = path_between(ground, (path[-1], odd != diagonals % 2), goals)
        if leg is None:
            rule = "a step rises one level at most, drops two, and crosses no gap"
            return Refusal("no-path", f"{move.unit} finds no way to {place} within {HORIZON} feet: {rule}")
        path += leg[1:]
    if sum(step_costs(view.board, path, odd)) > HORIZON:
        return Refusal(OUT_OF_RANGE, f"one move is {HORIZON} feet at most; go there in stages")
    return path
