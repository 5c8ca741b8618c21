"""Plans for the AI: a place to stand, commands from there, an escape, and a facing."""

from collections.abc import Iterator
from itertools import pairwise

from game.board.paths import Reached, flood, path_to
from game.board.space import Spot
from game.engine.components import Facing
from game.engine.orders import End, Face, Move, Order
from game.engine.places import Place
from game.engine.ruleset import Plan
from game.engine.steps import Decision
from game.engine.view import View
from game.rules.pvp.components import Activity, Phase
from game.rules.pvp.legality import rounded_down
from game.rules.pvp.routes import links_of, mp_to_move, ways_of
from game.rules.pvp.tactics.ground import Ground
from game.rules.pvp.tactics.scouting import foes_to_watch, sees_on_arrival, way_to_face
from game.rules.pvp.tactics.volleys import Gunner, Volley, is_armed

_STANDS_KEPT = 10  # only the best places to attack from are tried with every escape
_FALL = 0.003  # for each DP that a drop costs a leg
_EFFORT = 0.0002  # for moving at all, so that a unit does not shuffle between equal tiles
_LOST_CONTACT = 0.2  # for a walk that leaves the side with no foe in sight


def plans(view: View, decision: Decision, seed: int) -> Iterator[Plan | None]:
    """When a side may pick, the unit nearest an enemy goes first, which also clears the way for the rest."""

    def nearness(unit: str) -> int:
        return min((view.distance(unit, foe) for foe in view.enemies(unit)), default=0)

    return _plans_for(view, min(decision.actors(view), key=nearness), seed)


def _plans_for(view: View, unit: str, seed: int) -> Iterator[Plan | None]:
    here, mp = view.spot(unit), mp_to_move(view, unit)
    links, taken = links_of(view, unit), view.occupants().keys() - {here}
    watched = foes_to_watch(view, unit) if is_armed(view, unit) else []

    def within(start: Spot, budget: int) -> tuple[dict[Spot, Reached], dict[Spot, float]]:
        """The flood from a spot, and what it costs in worth to walk to each free spot in it."""
        reached = dict(flood([start], links, budget))
        free = (spot for spot in reached if spot not in taken)
        return reached, {spot: _toll(view, unit, path_to(reached, spot), watched) for spot in free}

    reached, tolls = within(here, mp)
    ground = Ground(view, unit, seed)
    yield from ground.survey(tolls)
    for spot, toll in tolls.items():
        yield Plan(_orders(view, unit, here, Volley(), spot), ground.values[spot] - toll, f"takes ground at {spot}")

    gunner, stands = Gunner(view, unit), []
    for spot in tolls if view.get(unit, Activity).phase is Phase.MOVEMENT else [here]:
        volley = max(gunner.volleys(spot), key=lambda volley: volley.value)
        if volley.orders:
            stands.append((volley, spot))
        yield None
    stands.sort(key=lambda stand: tolls[stand[1]] - stand[0].value)
    for volley, spot in stands[:_STANDS_KEPT]:
        _, escapes = within(spot, rounded_down(mp - reached[spot].cost))
        end = max(escapes, key=lambda end: ground.values[end] - escapes[end])
        value = volley.value + ground.values[end] - tolls[spot] - escapes[end]
        yield Plan(_orders(view, unit, spot, volley, end), value, f"{volley.orders[-1].arguments()} from {spot}")


def _toll(view: View, unit: str, path: tuple[Spot, ...], watched: list[Spot]) -> float:
    if len(path) == 1:
        return 0.0
    ways = ways_of(view, unit)
    is_blind = bool(watched) and not any(sees_on_arrival(view, unit, path, foe) for foe in watched)
    return _EFFORT + _FALL * sum(ways.fall_damage(*step) for step in pairwise(path)) + _LOST_CONTACT * is_blind


def _orders(view: View, unit: str, stand: Spot, volley: Volley, end: Spot) -> tuple[Order, ...]:
    approach = [Move(unit, Place(*stand))] if stand != view.spot(unit) else []
    escape = [Move(unit, Place(*end))] if end != stand else []
    if orders := (*approach, *volley.orders, *escape):
        return orders  # the facing is chosen when the plan is remade, once these have been carried out
    way = way_to_face(view, unit)
    return (End(unit),) if way == view.get(unit, Facing).way else (Face(unit, way), End(unit))
