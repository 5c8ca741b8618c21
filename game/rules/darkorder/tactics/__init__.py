"""How the AI plays The Dark Order. Every value comes from the cards' effects and the rules' odds, never from a name.

A value is for the side that is thinking, and its unit is about one point of damage: see `appraisal`.

`easy` attacks the nearest foe from where it stands, spends freely but only on what hurts or heals, and never hides.
`hard` counts a unit's strikes, poisons and ambushes in its usual blow.

Limits: it fears only damage, and does not spread out against areas. A playout has single blows and walks, but no areas,
cures or boons.
"""

from collections.abc import Iterator

from game.engine.steps import Decision
from game.engine.tactics.plans import Plan, Style
from game.engine.view import View
from game.rules.darkorder.tactics.planner import Planner


def plans(view: View, decision: Decision, seed: int, style: Style) -> Iterator[Plan | None]:
    return Planner(view, decision.actors(view)[0], seed, style).plans()
