"""How the AI plays The 3D RPG. Every value comes from the cards' data and the rules' own odds, never from a name.

Values are in units: 1 is an ordinary unit's whole life.
"""

from collections.abc import Iterator

from game.engine.steps import Decision
from game.engine.tactics.plans import Plan, Style
from game.engine.view import View
from game.rules.threed.tactics.planner import Planner


def plans(view: View, decision: Decision, seed: int, style: Style) -> Iterator[Plan | None]:
    yield from Planner(view, decision.actors(view)[0], seed, style).plans()
