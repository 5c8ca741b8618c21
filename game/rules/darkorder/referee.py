"""What the referee can set on a character of The Dark Order, and how a turn that is under way survives it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import dropwhile

from msgspec.structs import replace

from game.engine.components import Component, Out
from game.engine.mechanics.conditions import impose, lift
from game.engine.refereeing.fields import Ailing, Field, Number, Switch
from game.engine.refereeing.referee import Referee, among
from game.engine.state import State
from game.engine.steps import Steps
from game.engine.view import View
from game.rules.darkorder import legality
from game.rules.darkorder.components import Hiding, Pack, Points, Slot, Status, Statuses
from game.rules.darkorder.model import Character, Form, Power
from game.rules.darkorder.orders import Attack, Cast
from game.rules.darkorder.steps.powers import Perform
from game.rules.darkorder.steps.stealth import SearchAround, TryToHide, look_around
from game.rules.darkorder.steps.turns import BeginTurn, EndTurn, GoOn, Strike, TakeTurn
from game.rules.darkorder.steps.walking import Walk
from game.rules.darkorder.traits import count_of, is_stunned, power_named, squares_left, stride_of, trained

_MOST_SQUARES, _MOST_ITEMS = 30, 99


class DarkReferee(Referee):
    def fields(self, view: View, unit: str) -> Sequence[Field]:
        hiding = Switch(name="hiding", group="Status", is_on=view.has(unit, Hiding), put=partial(_hide, unit))
        return [*_points(view, unit), _squares(view, unit), hiding, *_items(view, unit), *_ailments(view, unit)]

    def mortal_wound(self, view: View, unit: str) -> str:
        return "" if view.get(unit, Points).hp else "no hit points left"

    def put_out(self, state: State, unit: str, cause: str) -> None:
        state.take_out(unit, cause)
        state.put(unit, Statuses())
        state.drop(unit, Hiding)

    def bring_back(self, state: State, unit: str) -> None:
        """It acts in this round only if its turn has yet to begin."""
        _put_points(unit, "hp", state, max(1, state.get(unit, Points).hp))
        if (slot := state.find(unit, Slot)) and BeginTurn(unit) not in state.snapshot().stack:
            state.put(unit, replace(slot, is_done=True))
        state.revive(unit)

    def install(self, state: State, unit: str, components: Sequence[Component]) -> None:
        super().install(state, unit, [each for each in components if not isinstance(each, Statuses | Hiding)])

    def take_as_written(self, state: State, unit: str, components: Sequence[Component]) -> None:
        state.put(unit, among(components, Statuses) or Statuses())
        if (is_hiding := Hiding() in components) != state.has(unit, Hiding):
            _hide(unit, state, is_hiding)

    def settle(self, state: State) -> None:
        look_around(state)

    def reconsidered(self, view: View, waiting: Steps) -> Steps:
        """Only the next step can be waiting for a player. If it can no longer be done, the unit chooses again."""
        step = waiting[0]
        if isinstance(step, TakeTurn):
            return [GoOn(step.unit), *waiting[1:]]
        if isinstance(step, Walk | Strike | Perform | TryToHide | SearchAround) and not _is_possible(view, step):
            return [GoOn(step.unit), *dropwhile(lambda later: later != EndTurn(step.unit), waiting)]
        return waiting


REFEREE = DarkReferee()


def _points(view: View, unit: str) -> Iterator[Number]:
    character, points = view.get(unit, Character), view.get(unit, Points)
    for key, name, aliases, amount, most, tone in (
        ("hp", "HP", ("hit points", "health"), points.hp, character.most_hp, "health"),
        ("mp", "Magic", ("magic points", "mp"), points.mp, character.most_mp, "energy"),
    ):
        put = partial(_put_points, unit, key)
        yield Number(
            name=name, group="Status", aliases=aliases, amount=amount, full=most, most=most, tone=tone, put=put
        )


def _put_points(unit: str, name: str, state: State, amount: int) -> None:
    state.put(unit, replace(state.get(unit, Points), **{name: amount}))


def _squares(view: View, unit: str) -> Number:
    def put(state: State, squares: int) -> None:
        state.put(unit, replace(state.get(unit, Slot), walked=stride_of(state, unit) - squares))

    slot = view.find(unit, Slot)
    locked = "" if slot and not slot.is_done else f"{unit} has no turn left in this round; set it in the next"
    left = squares_left(view, unit)
    return Number(
        name="squares", group="Status", aliases=("move",), locked=locked, amount=left, most=_MOST_SQUARES, put=put
    )


def _hide(unit: str, state: State, is_hiding: bool) -> None:
    if is_hiding:
        state.note_sighting(unit, state.get(unit, Character).look)
        state.put(unit, Hiding())
    else:
        state.drop(unit, Hiding)


def _items(view: View, unit: str) -> Iterator[Number]:
    for item in (power for power in view.get(unit, Character).powers if power.form is Form.ITEM):
        amount, most, put = count_of(view, unit, item), max(_MOST_ITEMS, item.count), partial(_stock, unit, item)
        locked = "it is never used up; correct the sheet and reload it" * item.is_passive
        yield Number(name=item.name, group="Items", locked=locked, amount=amount, full=item.count, most=most, put=put)


def _stock(unit: str, item: Power, state: State, count: int) -> None:
    """A pack lists only what has been used, so any more than the character began with go on its card."""
    others = (name for name in state.get(unit, Pack).used if name != item.name)
    state.put(unit, Pack((*others, *[item.name] * (item.count - count))))
    if count > item.count:
        character = state.get(unit, Character)
        powers = tuple(replace(power, count=count) if power == item else power for power in character.powers)
        state.put(unit, replace(character, powers=powers))


def _ailments(view: View, unit: str) -> Iterator[Ailing]:
    """Whatever a spell, ability or item in the battle can leave on a unit, as its best-trained holder gives it."""
    powers = sorted((power for _, each in view.each(Character) for power in each.powers), key=lambda p: p.training)
    known = {
        power.name: Status.of(power.name, trained(effect.boon, power.training), power.is_hostile and not effect.on_self)
        for power in powers
        for effect in power.effects
        if effect.boon and not power.is_passive
    }
    held = {status.name: status for status in view.get(unit, Statuses).held}
    abouts = {power.name: power.description for power in powers}
    for name, status in sorted((known | held).items()):
        yield Ailing(
            name=name,
            is_held=name in held,
            left=status.turns,
            usual=status.boon.turns,
            measure="turn",
            about=abouts.get(name, ""),
            impose=partial(_impose, unit, status),
            lift=partial(_lift, unit, name),
        )


def _impose(unit: str, status: Status, state: State, turns: int | None) -> None:
    impose(state, unit, Statuses, replace(status, turns=turns))


def _lift(unit: str, name: str, state: State) -> None:
    lift(state, unit, Statuses, lambda status: status.name == name)


def _is_possible(view: View, step: Walk | Strike | Perform | TryToHide | SearchAround) -> bool:
    unit = step.unit
    if view.has(unit, Out) or is_stunned(view, unit):
        return False
    match step:
        case Walk():
            return step.path[0] == view.spot(unit) and squares_left(view, unit) > 0
        case Strike():
            is_armed = step.weapon in view.get(unit, Character).weapons
            return is_armed and _is_legal(view, Attack(unit, step.weapon.name, target=step.target))
        case Perform():
            if (power := power_named(view, unit, step.power)) is None or legality.power_refusal(view, unit, power):
                return False
            return not isinstance(step.target, str) or _is_legal(view, Cast(unit, power.name, target=step.target))
    return True


def _is_legal(view: View, order: Attack | Cast) -> bool:
    return view.sees(view.controller(order.unit), str(order.target)) and not legality.refusal(view, order)
