"""A blow from its Attack roll to the last death check."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.engine.components import Out
from game.engine.english import counted, listed
from game.engine.mechanics.chance import roll_chance
from game.engine.orders import Order, React
from game.engine.refusals import Refusal
from game.engine.showing.panels import percent
from game.engine.state import State
from game.engine.steps import Reaction, Steps, UnitProcedure
from game.engine.view import View
from game.rules.threed.blows import LOCATIONS, Blow, Guard, guard_of, struck_aptitudes, worn_down
from game.rules.threed.checks import Check
from game.rules.threed.components import Caps, Kit
from game.rules.threed.events import DeathChecked, Impact, Noted, Rolled, Struck, Wounded
from game.rules.threed.forecast import death_chance
from game.rules.threed.gear import tallied
from game.rules.threed.model import Area, Points
from game.rules.threed.numbers import refresh
from game.rules.threed.options import ARMOR_WEAR
from game.rules.threed.orders import DESIRE
from game.rules.threed.random_damage import GOOD, roll_damage
from game.rules.threed.wounds import death_checks, least_on_desire, shares


def roll_against(state: State, unit: str, target: int, what: str) -> Rolled:
    return Rolled(roll_chance(partial(state.roll, unit=unit), f"{unit}'s {what}"), target)


class Strike(UnitProcedure, frozen=True, tag="threed.strike"):
    """It is rolled even if either unit fell in this same second. A spell comes with its check already `made`."""

    target: str
    blow: Blow
    made: tuple[Check, Rolled] | None = None

    def units(self) -> tuple[str, ...]:
        return self.unit, self.target

    def run(self, state: State) -> Steps:
        unit, target, blow = self.unit, self.target, self.blow
        guard, defense, impact = guard_of(state, target, blow.kind), None, None
        check, attack = self.made or (None, roll_against(state, unit, blow.attack, "Attack"))
        if attack.passed and not blow.no_defense:
            defense = roll_against(state, target, guard.defense, "Defense")
        if attack.passed and not (defense and defense.passed):
            impact = self._impact(state, guard)
        hits = int(impact is not None)
        struck = Struck(unit, state.spot(target), blow.delivery, hits, target, blow, attack, defense, impact, check)
        state.emit(struck, target)
        if impact is None or state.has(target, Out):
            return ()
        if ARMOR_WEAR in state.setup.options and impact.roll.row.multiplier >= GOOD.multiplier:
            _wear_armor(state, target, impact)
        return hurt(state, target, impact.damage, impact.areas)

    def _impact(self, state: State, guard: Guard) -> Impact:
        location = None if self.blow.areas else state.roll(len(LOCATIONS), f"where {self.unit} hits")
        areas = (LOCATIONS[location - 1],) if location else self.blow.areas
        roll = roll_damage(state.roll, f"{self.unit}'s Random Damage")
        return Impact(areas, location, roll, self.blow.total(roll.row, roll.amount), guard.rank(areas), guard.toughness)


def _wear_armor(state: State, unit: str, impact: Impact) -> None:
    for piece, ranks in worn_down(state, unit, impact.areas, impact.total).items():
        kit = state.get(unit, Kit)
        refresh(state, unit, replace(kit, wear=tallied(kit.wear, piece, ranks)))
        state.emit(Noted(unit, f"has {counted(ranks, 'rank')} knocked off its {piece}"))


def hurt(state: State, unit: str, damage: int, areas: tuple[Area, ...]) -> Steps:
    """For damage that is past armour and Toughness."""
    return [ChooseDesire(state.controller(unit), unit, damage, areas)] if damage else ()


class ChooseDesire(Reaction, frozen=True, tag="threed.choose_desire"):
    """The answer is the number of points to take on Desire."""

    takes_typing = True
    typing_label = "Another amount"
    damage: int
    areas: tuple[Area, ...]

    def topic(self) -> str:
        return DESIRE

    def prompt(self) -> str:
        return f"{self.unit} takes {self.damage} damage to the {listed(self.areas)}. How much of it goes on Desire?"

    def choices(self, view: View) -> Sequence[str]:
        """The standing order first and none last, with all but the last point, and all, between them."""
        caps = view.get(self.unit, Caps).points
        least = least_on_desire(caps, self.damage, struck_aptitudes(self.areas))
        amounts = (least, min(self.damage, caps.desire - 1), min(self.damage, caps.desire), 0)
        return [str(amount) for amount in dict.fromkeys(amounts)]

    def standing_order(self, view: View) -> Order:
        return self.options(view)[0] if guard_of(view, self.unit).uses_desire else React(self.unit, "0")

    def buttons(self, view: View) -> list[tuple[str, Order]]:
        guard, struck = guard_of(view, self.unit), struck_aptitudes(self.areas)

        def label(amount: int) -> str:
            taken = shares(self.damage, struck, amount)
            if risk := death_chance(guard, taken):
                return f"{amount}: {percent(risk)} to die"
            left = guard.caps.less(taken)
            return f"{amount}: leaves {Points(*(own * bool(lost) for own, lost in zip(left, taken, strict=True)))}"

        return [(label(int(choice)), React(self.unit, choice)) for choice in self.choices(view)]

    def refusal(self, view: View, order: Order) -> Refusal | None:
        most = min(self.damage, view.get(self.unit, Caps).points.desire)
        is_number = isinstance(order, React) and order.option.isdecimal()
        if isinstance(order, React) and is_number and order.unit == self.unit and int(order.option) <= most:
            return None
        return Refusal("not-asked", f"{self.prompt()} Answer '{self.unit}: react N', with N from 0 to {most}")

    def answer(self, view: View, order: Order) -> Steps:
        assert isinstance(order, React)
        return [Suffer(self.unit, shares(self.damage, struck_aptitudes(self.areas), int(order.option)))]


class Suffer(UnitProcedure, frozen=True, tag="threed.suffer"):
    taken: Points

    def run(self, state: State) -> Steps:
        unit, guard = self.unit, guard_of(state, self.unit)
        caps = Points(*(max(0, left) for left in guard.caps.less(self.taken)))
        state.put(unit, Caps(caps))
        state.emit(Wounded(unit, guard.caps, caps))
        for aptitude, target in death_checks(guard, self.taken):
            rolled = roll_against(state, unit, target, f"death check on {aptitude.title()}")
            state.emit(DeathChecked(unit, aptitude, rolled, guard.maps.of(aptitude)))
            if not rolled.passed:
                state.take_out(unit, "dead")
                break
            caps = caps.plus(aptitude, 1)
            state.put(unit, Caps(caps))
        return ()
