"""What a player is offered: squares to reach, and buttons."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.board.areas import surfaces_within
from game.board.space import Spot
from game.engine.orders import Order
from game.engine.showing.panels import Action
from game.engine.view import View
from game.rules.darkorder import legality
from game.rules.darkorder.model import Aim, Character, Form, Power, Weapon
from game.rules.darkorder.orders import Attack, Cast, Hide, Search, Use
from game.rules.darkorder.reach import SEARCH, range_of, reaches, stride_for
from game.rules.darkorder.traits import active_powers, count_of
from game.rules.darkorder.wording import figures


def reach(view: View, unit: str) -> dict[Spot, str]:
    return {spot: str(left) for spot, left in stride_for(view, unit).reach().items()}


def actions(view: View, unit: str) -> list[Action]:
    return [
        *(_weapon(view, unit, weapon) for weapon in view.get(unit, Character).weapons),
        *(replace(_power(view, unit, power), cost=_cost(view, unit, power)) for power in active_powers(view, unit)),
        *_others(view, unit),
    ]


def _help(card: Weapon | Power) -> str:
    return " ".join([*(f"{line}." for line in figures(card)), card.description]).strip()


def _area(view: View, unit: str, squares: int) -> tuple[Spot, ...]:
    here = view.spot(unit)
    around = surfaces_within(view.board, here, squares, square=True)
    return tuple(spot for spot in around if spot != here and reaches(view, here, spot, squares))


def _weapon(view: View, unit: str, weapon: Weapon) -> Action:
    detail, blank = f"{weapon.damage * weapon.training} damage, range {weapon.range}", Attack(unit, weapon.name)
    if refusal := legality.weapon_refusal(view, unit, weapon):
        return Action(weapon.name, detail, _help(weapon), (), refusal.text, (), blank)
    orders = tuple(legality.attacks_with(view, unit, weapon))
    idle = "" if orders else "no enemy is in its reach; move first"
    return Action(weapon.name, detail, _help(weapon), orders, idle, _area(view, unit, weapon.range), blank)


def _cost(view: View, unit: str, power: Power) -> str:
    return f"x{count_of(view, unit, power)}" if power.form is Form.ITEM else f"{power.cost} magic" * bool(power.cost)


def _power(view: View, unit: str, power: Power) -> Action:
    is_item, squares = power.form is Form.ITEM, range_of(view, unit, power)
    terms = [f"{count_of(view, unit, power)} left" if is_item else f"{power.cost} magic", *["swift"] * power.is_swift]
    detail = ", ".join(terms + [f"range {squares}"] * (power.aim is not Aim.SELF))
    if refusal := legality.power_refusal(view, unit, power):
        return Action(power.name, detail, _help(power), (), refusal.text, is_ordinary=False)
    orders = tuple(legality.invocations(view, unit, power))
    if power.aim is Aim.SELF:
        return Action(power.name, detail, _help(power), orders, is_ordinary=False)
    idle, blank = (
        "" if orders else "no target is in its reach; move first",
        (Use if is_item else Cast)(unit, power.name),
    )
    return Action(power.name, detail, _help(power), orders, idle, _area(view, unit, squares), blank, is_ordinary=False)


def _others(view: View, unit: str) -> Iterator[Action]:
    told: dict[Order, tuple[str, str]] = {
        Hide(unit): ("Dexterity check", "Enemies lose sight of it until it attacks, is hurt or is spotted."),
        Search(unit): ("Perception check", f"Looks for hidden foes and traps within {SEARCH} squares."),
    }
    for order, (detail, rule) in told.items():
        refusal = legality.refusal(view, order)
        orders = () if refusal else (order,)
        yield Action(order.verb().title(), detail, rule, orders, refusal.text if refusal else "", is_ordinary=False)
