"""Rules are steps on a stack, and the stack is data.

A procedure runs and returns the steps that follow from it. A decision waits for an order. Since neither holds
anything but plain fields, a battle can be saved or forked at any decision, even in the middle of an attack.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from msgspec.structs import replace

from game.engine.components import Stance, StandingOrders
from game.engine.dice import DieNeededError
from game.engine.goals import progress
from game.engine.orders import Order, React, Roll
from game.engine.refusals import Refusal
from game.engine.saved import Saved

if TYPE_CHECKING:
    from game.engine.state import State
    from game.engine.view import View


class Step(Saved, frozen=True):
    def units(self) -> tuple[str, ...]:
        """The units that this step needs. A side's view leaves out the steps of units that it cannot see."""
        return ()


Steps = Sequence[Step]
"""In the order that they are to run."""


class Procedure(Step, frozen=True):
    def run(self, state: "State") -> Steps:
        """Change the battle. If a typed die is needed, all of it is undone and run again with the answer."""
        raise NotImplementedError


class UnitProcedure(Procedure, frozen=True):
    unit: str

    def units(self) -> tuple[str, ...]:
        return (self.unit,)


class Decision(Step, frozen=True):
    """A question to `side`, about `unit` or, with None, about whichever unit the side picks.

    Every method is given that side's view, so no answer can depend on what it cannot see.
    """

    kind: ClassVar[Literal["order", "reaction", "dice"]] = "order"
    takes_typing: ClassVar[bool] = False
    """Whether there are too many answers to list, so that a person may type one."""
    typing_label: ClassVar[str] = "Enter a change"
    side: str
    unit: str | None

    def units(self) -> tuple[str, ...]:
        return (self.unit,) if self.unit else ()

    def prompt(self) -> str:
        """The question, for a player."""
        raise NotImplementedError

    def actors(self, view: "View") -> list[str]:
        """The units that may be given an order."""
        return list(self.units())

    def options(self, view: "View") -> list[Order]:
        """Legal orders: every verb and unit target, though perhaps only a sample of tiles."""
        raise NotImplementedError

    def buttons(self, view: "View") -> list[tuple[str, Order]]:
        """The answers that a dialog offers, each with its label."""
        options = self.options(view)
        return [(order.arguments().title(), order) for order in (options[:1] if self.takes_typing else options)]

    def refusal(self, view: "View", order: Order) -> Refusal | None:
        options = self.options(view)
        if order in options:
            return None
        return Refusal("not-asked", f"{self.prompt()} Answer with one of: {'; '.join(map(str, options[:6]))}")

    def answer(self, view: "View", order: Order) -> Steps:
        """The steps that carry out a legal order."""
        raise NotImplementedError

    def is_automatic(self, view: "View") -> bool:
        """Whether the standing order answers, with no player asked."""
        return not view.side(self.side).seated or self.side in progress(view).lost

    def standing_order(self, view: "View") -> Order:
        return self.options(view)[0]


class UnitOrder(Decision, frozen=True):
    """It is one unit's turn to be given an order."""

    unit: str

    def prompt(self) -> str:
        return f"What does {self.unit} do?"

    def refusal(self, view: "View", order: Order) -> Refusal | None:
        if order.unit != self.unit:
            return Refusal("wrong-unit", f"it is {self.unit} who acts now; give it the order")
        return self.objection(view, order)

    def objection(self, view: "View", order: Order) -> Refusal | None:
        """To an order that is given to the right unit."""
        raise NotImplementedError


class Reaction(Decision, frozen=True):
    """A unit's choice outside its own move. Its first choice is to react, and its last is not to."""

    kind = "reaction"
    unit: str

    def choices(self, view: "View") -> Sequence[str]:
        raise NotImplementedError

    def topic(self) -> str:
        """What a standing order calls this kind of reaction."""
        return ""

    def options(self, view: "View") -> list[Order]:
        return [React(self.unit, choice) for choice in self.choices(view)]

    def is_automatic(self, view: "View") -> bool:
        return super().is_automatic(view) or view.stance(self.unit, self.topic()) is not Stance.ASK

    def standing_order(self, view: "View") -> Order:
        return self.options(view)[-1 if view.stance(self.unit, self.topic()) is Stance.NEVER else 0]


class TakeStance(UnitProcedure, frozen=True, tag="take_stance"):
    topic: str
    stance: Stance

    def run(self, state: "State") -> Steps:
        stances = dict((state.find(self.unit, StandingOrders) or StandingOrders()).stances) | {self.topic: self.stance}
        state.put(self.unit, StandingOrders(tuple(sorted(stances.items()))))
        return ()


class AskDie(Decision, frozen=True, tag="ask_die"):
    """Holds the step's `earlier` dice itself, so that they neither count as waiting nor can be replaced."""

    kind = "dice"
    sides: int
    why: str
    earlier: tuple[int, ...] = ()
    name: str = ""
    faces: tuple[str, ...] = ()
    """What a die that has a `name` shows, from 1 up."""

    @classmethod
    def calling_for(cls, need: DieNeededError, step: Step, state: "State", earlier: tuple[int, ...]) -> Self | None:
        """A unit's die is its player's to roll. If it has none, it falls to the first who sees the unit, if any."""
        seated = [side.name for side in state.sides if side.seated and side.name not in progress(state).lost]
        units = (need.unit,) if need.unit else step.units()
        owners = [side for side in map(state.controller, units) if side in seated]
        rollers = owners or [side for side in seated if all(state.sees(side, unit) for unit in units)]
        if not rollers:
            return None
        name, faces = need.die or ("", ())
        return cls(rollers[0], None, need.sides, need.why, earlier, name, tuple(map(str, faces)))

    def prompt(self) -> str:
        return f"Roll {f'the {self.name} die' if self.name else f'a d{self.sides}'} for {self.why}."

    def options(self, view: "View") -> list[Order]:
        return [Roll("", value) for value in range(1, self.sides + 1)]

    def buttons(self, view: "View") -> list[tuple[str, Order]]:
        """Faces that are alike are offered once."""
        labelled = ((face, Roll("", self.faces.index(face) + 1)) for face in dict.fromkeys(self.faces))
        return [*labelled] or super().buttons(view)

    def refusal(self, view: "View", order: Order) -> Refusal | None:
        if isinstance(order, Roll) and 1 <= order.value <= self.sides:
            return None
        return Refusal("die-needed", f"{self.prompt()} Answer 'roll N', with N from 1 to {self.sides}")

    def answer(self, view: "View", order: Order) -> Steps:
        assert isinstance(order, Roll)
        return [EnterDice((*self.earlier, order.value))]


class EnterDice(Procedure, frozen=True, tag="enter_dice"):
    values: tuple[int, ...]

    def run(self, state: "State") -> Steps:
        state.dice = replace(state.dice, entered=(*self.values, *state.dice.entered))
        return ()
