"""How the AI plays The 3D RPG. Every value comes from the cards' data and the rules' own odds, never from a name.

Values are in units: 1 is an ordinary unit's whole life.

A plan is one deed or one walk, with any sprint that it needs. Walks are estimated, and only the best plan is put to the
rules for its path and timing. `easy` attacks the nearest foe, begins blows that the round's end will cut off, never
sprints to strike, drops nothing, and of the cards that strike no blow uses only cures. `hard` steps out of range of a
blow that is due; that wish fades over the rounds, so that no chase lasts.

Limits: it does not expect a foe to sprint, and judges the distance between two other units as the crow flies. It keeps
the standing order for Desire, never pulls a blow, and never takes off worn armour or leaves a mount.
"""

from collections.abc import Iterator

from game.engine.steps import Decision
from game.engine.tactics.plans import Plan, Style
from game.engine.view import View
from game.rules.threed.tactics.planner import Planner


def plans(view: View, decision: Decision, seed: int, style: Style) -> Iterator[Plan | None]:
    yield from Planner(view, decision.actors(view)[0], seed, style).plans()
