"""How the AI plays Dragon Dice. Every value comes from the cards' data and the rules' own odds, never from a name.

A value is always for the side that is thinking, whoever's deed it is, and is measured in strength: see `appraisal`.

`easy` goes for the biggest die, forgets free attacks, passes over boons and hexes, and saves no points for a dearer
spell. `hard` sizes each unit up by what really gets past the saves. Night Moves is not cast once the caster has actions
down to count -6, since with Restless Dead the actions that it buys can pay for it again without end.

Limits: a playout takes all magic for damage, and has no free attacks. It keeps the standing order for whom its icons
pick, and puts all of Wind Walk on one unit. It tries a boon or a dragon on the three likeliest targets and a teleport
on two friends, and values a dragon of every colour alike.
"""

from collections.abc import Iterator

from game.engine.steps import Decision
from game.engine.tactics.plans import Plan, Style
from game.engine.view import View
from game.rules.dragon.steps.casting import Casting
from game.rules.dragon.steps.sending import Sending
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.tactics.planner import Planner


def plans(view: View, decision: Decision, seed: int, style: Style) -> Iterator[Plan | None]:
    planner = Planner(Outlook(view, decision.actors(view)[0], style), seed)
    if isinstance(decision, Casting):
        yield from planner.caster.plans()
    elif isinstance(decision, Sending):
        yield from planner.sendings()
    else:
        yield from planner.actions()
