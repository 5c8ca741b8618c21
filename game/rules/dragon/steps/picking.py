"""A player's choice of the units that an effect touches."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.components import Out, Stance
from game.engine.english import capital
from game.engine.mechanics.fog import FOG
from game.engine.orders import Order, React
from game.engine.state import State
from game.engine.steps import Reaction, Steps, UnitProcedure
from game.engine.view import View
from game.rules.dragon.causes import Cause, amount_of, can_touch
from game.rules.dragon.components import Vitals
from game.rules.dragon.model import Boon, Do, Effect, Fighter, Flag, Who
from game.rules.dragon.odds import least_wasteful
from game.rules.dragon.orders import CHOICES
from game.rules.dragon.steps.attacks import Apply
from game.rules.dragon.traits import has_flag
from game.rules.dragon.zones import apart

_DONE = "done"


class OfferPick(UnitProcedure, frozen=True, tag="dragon.offer_pick"):
    """`left` is the health still to be picked or, for a share or a forced pick, the number of picks."""

    effect: Effect
    cause: Cause
    left: int
    picked: tuple[str, ...] = ()

    def run(self, state: State) -> Steps:
        pick = Pick(state.controller(self.unit), self.unit, self.effect, self.cause, self.left, self.picked)
        return [pick] if self.left > 0 and pick.candidates(state) else pick.settled()


class Pick(Reaction, frozen=True, tag="dragon.pick"):
    """One of the units that an effect is to touch. The standing order takes the first that is offered."""

    unit: str
    effect: Effect
    cause: Cause
    left: int
    picked: tuple[str, ...]

    @property
    def is_by_health(self) -> bool:
        return self.effect.on in (Who.PICKED_ENEMIES, Who.PICKED_DEAD)

    def topic(self) -> str:
        return CHOICES

    def prompt(self) -> str:
        left = f"{self.left} health left" if self.is_by_health else f"{self.left} to go"
        return f"Whom does {self.cause.name} touch? {capital(left)}."

    def candidates(self, view: View) -> list[str]:
        effect, target = self.effect, self.cause.target
        known = [unit for unit in view.known_units() if view.sees(self.side, unit)]
        health = {unit: view.get(unit, Fighter).health for unit in known}
        if self.is_by_health:
            is_dead = effect.on is Who.PICKED_DEAD
            suited = (
                u for u in known if (view.controller(u) == self.side if is_dead else view.are_enemies(self.unit, u))
            )
            limitless = replace(effect, health=0)
            fitting = [u for u in suited if health[u] <= self.left and u not in self.picked]
            fitting = [u for u in fitting if can_touch(view, u, limitless, replace(self.cause, is_spell=False))]
            return sorted(fitting, key=lambda u: (u != target, -health[u], apart(view, self.unit, u)))
        army = view.controller(target if effect.do is Do.SHARE else self.unit)
        living = [u for u in known if view.controller(u) == army and not view.has(u, Out)]
        if effect.do is Do.SHARE:
            return sorted(living, key=lambda u: u != target)
        others = (u for u in living if not (effect.spreads and u == self.unit))
        exposed = (u for u in others if not (self.cause.is_spell and has_flag(view, u, Flag.SHELTERED)))
        able = (u for u in exposed if can_touch(view, u, effect, replace(self.cause, is_spell=False)))
        return sorted(able, key=lambda u: health[u] if effect.spreads else -view.get(u, Vitals).hp)

    def choices(self, view: View) -> Sequence[str]:
        return [*self.candidates(view), *[_DONE] * self.is_by_health]

    def is_automatic(self, view: View) -> bool:
        """Under fog, a choice of one is not worth passing the screen for."""
        return super().is_automatic(view) or (FOG in view.setup.options and len(self.choices(view)) == 1)

    def standing_order(self, view: View) -> Order:
        """A unit that asks has none, so that answer is the AI's."""
        if (boon := self.effect.shared_hex) and view.stance(self.unit, CHOICES) is Stance.ASK:
            return React(self.unit, least_wasteful(view, self.candidates(view), boon, self.picked))
        return super().standing_order(view) if self.is_by_health else self.options(view)[0]

    def answer(self, view: View, order: Order) -> Steps:
        assert isinstance(order, React)
        if order.option not in self.candidates(view):
            return self.settled()
        left = self.left - (view.get(order.option, Fighter).health if self.is_by_health else 1)
        return [OfferPick(self.unit, self.effect, self.cause, left, (*self.picked, order.option))]

    def settled(self) -> Steps:
        effect, cause = self.effect, self.cause
        each = dict.fromkeys(
            self.picked, replace(effect, on=Who.TARGET, health=0 if self.is_by_health else effect.health)
        )
        if effect.do is Do.SHARE:
            boon = effect.boon or Boon()
            adds = {unit: amount_of(boon.add, cause) * self.picked.count(unit) for unit in each}
            each = {unit: Effect(Do.GRANT, boon=replace(boon, add=add)) for unit, add in adds.items()}
        return [Apply(cause.source, own, replace(cause, target=unit)) for unit, own in each.items()]
