"""What a ruleset tells the referee: all that can be set on a unit, and how to change a unit soundly."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.board.space import Direction
from game.board.squares import Size
from game.engine.components import Component, Out, Position
from game.engine.dice import DieNeededError, ImpossibleDieError
from game.engine.mechanics.timeline import SECONDS, RollInitiative, Start
from game.engine.refereeing.fields import Field, Number
from game.engine.refusals import Refusal
from game.engine.setup import Profile
from game.engine.state import State
from game.engine.steps import AskDie, Decision, Procedure, Step, Steps
from game.engine.view import View
from game.engine.world import C


class Referee:
    """With none of it overridden, a unit can be moved, turned, put out and brought back. Nothing here rolls a die."""

    def fields(self, view: View, unit: str) -> Sequence[Field]:
        """Besides where it stands and whether it is out. Those of a group come together."""
        return ()

    def size_facing(self, view: View, unit: str, way: Direction) -> Size:
        return view.get(unit, Position).size

    def mortal_wound(self, view: View, unit: str) -> str:
        """What there is in a unit's numbers that would put it out, if anything."""
        return ""

    def put_out(self, state: State, unit: str, cause: str) -> None:
        state.take_out(unit, cause)

    def bring_back(self, state: State, unit: str) -> None:
        """It has been given room to stand. It must be left with no mortal wound."""
        state.revive(unit)

    def withdraw(self, state: State, side: str) -> None:
        """A side has conceded, and its units are out. None may return, and nothing of the side's may linger."""

    def reload_refusal(self, view: View, unit: str, profile: Profile) -> Refusal | None:
        return None

    def install(self, state: State, unit: str, components: Sequence[Component]) -> None:
        """Give a unit a new sheet, from a fresh unit's components. Its fields are then set back as far as they fit."""
        for component in components:
            state.put(unit, component)

    def take_as_written(self, state: State, unit: str, components: Sequence[Component]) -> None:
        """After `install`, for a reload afresh: all that it kept of the unit's state, and that a sheet can say."""

    def settle(self, state: State) -> None:
        """After any change from outside: what must be so between two steps, and who now sees whom."""

    def reconsidered(self, view: View, waiting: Steps) -> Steps:
        """What takes the place of the steps that were waiting while the battle was changed from outside."""
        return [new for step in waiting for new in self.renewed(view, step)]

    def renewed(self, view: View, step: Step) -> Steps:
        """The same, for one of them. If the change did not touch it, the battle must go on as it would have."""
        if isinstance(step, Decision):
            return [step] * any(not view.has(unit, Out) for unit in step.actors(view))
        return [step] * (not (isinstance(step, RollInitiative) and view.has(step.unit, Out)))


def start_field(view: View, unit: str, group: str, earliest: int = 0) -> Number:
    """The second on which a unit starts, for rulesets on the timeline. One before `earliest` is past changing."""

    def put(state: State, second: int) -> None:
        state.put(unit, replace(state.get(unit, Start), second=second))

    start = view.find(unit, Start)
    second = start.second if start else 0
    why = "has rolled no initiative for this round" if start is None else "has begun its move" * (second < earliest)
    return Number(
        name="start second",
        group=group,
        aliases=("initiative",),
        locked=why and f"{unit} {why}",
        amount=second,
        least=earliest,
        most=SECONDS - 1,
        put=put,
    )


def among(components: Sequence[Component], kind: type[C]) -> C | None:
    return next((each for each in components if isinstance(each, kind)), None)


def take_waiting(state: State) -> list[Step]:
    """Empty the stack. They come in the order in which they were to run."""
    return list(iter(state.pop, None))


class Reconsider(Procedure, frozen=True, tag="reconsider"):
    """Ends every intervention, since what was about to happen may no longer be possible."""

    def run(self, state: State) -> Steps:
        waiting = take_waiting(state)
        asking = waiting.pop(0) if isinstance(waiting[0], AskDie) else None
        steps = state.rules.referee.reconsidered(state, waiting)
        if isinstance(asking, AskDie) and steps[0] == waiting[0]:
            return [*_asked_again(state, asking, steps[0]), *steps]
        return steps


def _asked_again(state: State, asking: AskDie, step: Step) -> Steps:
    """The dice that have been typed for a step stand if they lead to the same question. If not, it asks anew."""
    assert isinstance(step, Procedure)
    before, told, need = state.snapshot(), len(state.news), None
    state.dice = replace(state.dice, entered=asking.earlier, typed=True)
    try:
        step.run(state)
    except DieNeededError as error:
        need = error
    except ImpossibleDieError:
        pass
    state.restore(before)
    del state.news[told:]
    again = need and AskDie.calling_for(need, step, state, asking.earlier)
    return [again] if again and (again.sides, again.why) == (asking.sides, asking.why) else ()
