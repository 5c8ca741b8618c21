"""What a ruleset tells the referee: all that can be set on a unit, and how to change a unit soundly."""

from game.engine.components import Out
from game.engine.state import State
from game.engine.steps import AskDie, Decision, Procedure, Step, Steps
from game.engine.view import View


class Referee:
    """With none of it overridden, a unit can be moved, turned, put out and brought back."""

    def dismiss(self, state: State, unit: str, cause: str) -> None:
        """Take a unit from the battle for good, with no roll. It may have fallen already."""
        if not state.has(unit, Out):
            state.take_out(unit, cause)

    def renewed(self, view: View, step: Step) -> Steps:
        """What takes the place of a step that was waiting while the battle was changed from outside."""
        if isinstance(step, AskDie):  # the step beneath asks again, for the dice that it needs now
            return ()
        if isinstance(step, Decision) and all(view.has(unit, Out) for unit in step.actors(view)):
            return ()
        return [step]


class Reconsider(Procedure, frozen=True, tag="reconsider"):
    """Ends every intervention, since what was about to happen may no longer be possible."""

    def run(self, state: State) -> Steps:
        waiting = list(iter(state.pop, None))
        return [new for step in waiting for new in state.rules.referee.renewed(state, step)]
