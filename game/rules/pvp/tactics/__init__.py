"""How the AI plays PVP-RP. Every value comes from the sheets' data and the rules' own functions, never from a name.

Only the eight best places to act from are tried with every escape. Caution and thrift fade over the rounds, so that no
stand-off lasts. `easy` attacks the nearest foe without aiming, spends freely, and forgets counters, overwatch, shells
in flight and facing. `hard` tries each of the nearest foes as its only target, and reads the timeline.

Limits: a playout has no healing, splash, counters or facing. It does not fear being knocked over an edge, and takes
any detour rather than break a wall. It never picks a manual command or changes a standing order, and uses one Tertiary
at most three times in a move.
"""

from collections.abc import Iterator

from game.engine.components import Facing
from game.engine.mechanics.fog import FOG
from game.engine.orders import Face
from game.engine.steps import Decision
from game.engine.tactics.plans import Gist, Plan, Style
from game.engine.view import View
from game.rules.pvp.components import Walked
from game.rules.pvp.tactics.briefing import Briefing
from game.rules.pvp.tactics.planner import Planner
from game.rules.pvp.tactics.scouting import way_to_look


def plans(view: View, decision: Decision, seed: int, style: Style) -> Iterator[Plan | None]:
    """When a side may pick, the unit nearest an enemy goes first, which also clears the way for the rest."""

    def nearness(unit: str) -> int:
        return min((view.distance(unit, foe) for foe in view.enemies(unit)), default=0)

    unit = min(decision.actors(view), key=nearness)
    # A walk ends facing along its last step, which may have lost the very foe that it was made for.
    if FOG in view.setup.options and view.has(unit, Walked) and not view.enemies(unit):
        way = way_to_look(view, unit)
        if way and way != view.get(unit, Facing).way:
            yield Plan((Face(unit, way),), 0.0, lambda: Gist(view.spot(unit), motive="looks for the enemy"))
            return
    yield from Planner(Briefing(view, unit, style), seed).plans()
