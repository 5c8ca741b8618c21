"""A manual command's result, which the players work out and enter."""

from game.engine.orders import Order, React
from game.engine.refusals import Refusal
from game.engine.state import State
from game.engine.steps import Decision, Steps, UnitProcedure
from game.engine.view import View
from game.rules.pvp.aiming import part_named
from game.rules.pvp.components import Body, MovementPoints
from game.rules.pvp.events import Changed
from game.rules.pvp.model import STAMINA, TENTHS, Blow, Mend, Restock, Sheet, Trait, mp_text
from game.rules.pvp.orders import Adjust, adjustables
from game.rules.pvp.steps.effects import restock, restore
from game.rules.pvp.steps.harm import hurt
from game.rules.pvp.steps.terrain import settle


class EnterResult(Decision, frozen=True, tag="pvp.enter_result"):
    kind = "reaction"
    takes_typing = True
    unit: str
    command: str
    description: str = ""

    def prompt(self) -> str:
        how = f"Enter what {self.command} does, one change at a time: 'adjust UNIT PART -20', a stock or MP likewise."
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
        if order.what not in adjustables(view.get(order.target, Sheet)):
            return Refusal("unknown-name", f"{order.target} has no '{order.what}'; name a part, a stock or MP")
        return None

    def answer(self, view: View, order: Order) -> Steps:
        return [Apply(order.target, order.what, order.amount), self] if isinstance(order, Adjust) else ()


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
