"""A manual command's result, which the players work out and enter."""

from msgspec.structs import replace

from game.engine.orders import Order, React
from game.engine.refusals import Refusal
from game.engine.state import State
from game.engine.steps import Decision, Steps, UnitProcedure
from game.engine.view import View
from game.rules.pvp.aiming import part_named
from game.rules.pvp.components import Body, MovementPoints
from game.rules.pvp.events import Changed
from game.rules.pvp.fitness import suffers
from game.rules.pvp.model import STAMINA, TENTHS, Ailment, Blow, Cure, Mend, Restock, Sheet, Trait, mp_text
from game.rules.pvp.orders import Adjust, adjustables, enterable_ailments
from game.rules.pvp.steps.effects import afflict, cure, mp_following, restock, restore
from game.rules.pvp.steps.harm import hurt
from game.rules.pvp.steps.terrain import settle


class EnterResult(Decision, frozen=True, tag="pvp.enter_result"):
    kind = "reaction"
    takes_typing = True
    unit: str
    command: str
    description: str = ""

    def prompt(self) -> str:
        how = (
            f"Enter what {self.command} does, one change at a time: 'adjust UNIT PART -20', a stock or MP likewise, "
            "or an ailment and its turns, as in 'adjust UNIT Shock 1'."
        )
        return f'{how} The sheet says: "{self.description}"' if self.description else how

    def options(self, view: View) -> list[Order]:
        samples = (
            Adjust(self.unit, other, view.get(other, Sheet).stocks[STAMINA].label, -1) for other in view.standing()
        )
        return [React(self.unit, "done"), *samples]

    def refusal(self, view: View, order: Order) -> Refusal | None:
        if order == React(self.unit, "done"):
            return None
        if not isinstance(order, Adjust) or order.unit != self.unit:
            return Refusal("not-asked", f"{self.prompt()} Finish with '{self.unit}: react done'")
        if order.target not in view.standing():
            return Refusal("target-out", f"{order.target} is out; adjust another unit")
        if order.what not in adjustables(view, self.unit, order.target):
            mend = "name a part, a stock, MP or an ailment"
            return Refusal("unknown-name", f"{order.target} has no '{order.what}'; {mend}")
        if order.amount < 0 and order.what in enterable_ailments(view, self.unit, order.target):
            return Refusal("unreadable", f"{order.what} cannot last {order.amount} turns; give its turns, or 0 to cure")
        return None

    def answer(self, view: View, order: Order) -> Steps:
        if not isinstance(order, Adjust):
            return ()
        if ailment := enterable_ailments(view, self.unit, order.target).get(order.what):
            return [ApplyAilment(order.target, ailment, order.amount, order.target == self.unit), self]
        return [Apply(order.target, order.what, order.amount), self]


class Apply(UnitProcedure, frozen=True, tag="pvp.apply"):
    """Damage to a part goes through its armour as usual. A gain goes to the part itself and then to its armour."""

    what: str
    amount: int

    def run(self, state: State) -> Steps:
        unit, amount, part = self.unit, self.amount, part_named(state, self.unit, self.what)
        if part is not None and amount < 0:
            hurt(state, unit, Blow(-amount), [part], 1, "entered by the players")
        elif part is not None:
            whole = state.get(unit, Sheet).anatomy.parts[part]
            healed = min(amount, whole.flesh - state.get(unit, Body).flesh[part]) if whole.is_flesh else 0
            for effect in (Mend(healed), Mend(amount - healed, repair=True)):
                if effect.amount:
                    restore(state, unit, effect, part)
        elif self.what == Trait.MP:
            mp = max(0, state.get(unit, MovementPoints).tenths + amount * TENTHS)
            state.put(unit, MovementPoints(mp))
            state.emit(Changed(unit, f"now has {mp_text(mp)} MP"))
        else:
            restock(state, unit, Restock(self.what, amount))
        settle(state)
        return ()


class ApplyAilment(UnitProcedure, frozen=True, tag="pvp.apply_ailment"):
    """No `turns` is a cure. An ailment that lasts until it is cured does so for any other number."""

    ailment: Ailment
    turns: int
    is_own: bool

    def run(self, state: State) -> Steps:
        unit, ailment = self.unit, self.ailment
        with mp_following(state, unit):
            if self.turns:
                afflict(
                    state, unit, ailment if ailment.turns is None else replace(ailment, turns=self.turns), self.is_own
                )
            elif suffers(state, unit, ailment.name):
                cure(state, unit, Cure((ailment.name,)))
            else:
                state.emit(Changed(unit, f"has no {ailment.name}"))
        settle(state)
        return ()
