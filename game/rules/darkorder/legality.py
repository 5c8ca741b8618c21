"""Which orders a unit may be given, and why not the others."""

from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.components import Out
from game.engine.index import reads_unit
from game.engine.mechanics.obstacles import obstacles
from game.engine.orders import End, Move, Order
from game.engine.places import Place
from game.engine.refusals import OUT_OF_RANGE, Refusal
from game.engine.view import View
from game.rules.darkorder.components import Hiding, Points, Slot
from game.rules.darkorder.model import Aim, Character, Do, Form, Power, Weapon
from game.rules.darkorder.orders import Attack, Cast, Hide, Invoke, Search, Use
from game.rules.darkorder.reach import (
    is_shut_to,
    path_of,
    range_of,
    reaches,
    stride_for,
    unmet,
    usable_weapons,
    weapon_for,
)
from game.rules.darkorder.traits import active_powers, count_of, power_named, squares_left, stat_of, stride_of

TOO_SWIFT = "too-swift"


def refusal(view: View, order: Order) -> Refusal | None:
    unit = order.unit
    match order:
        case Move():
            return _move_refusal(view, order)
        case Attack():
            return _attack_refusal(view, order)
        case Invoke() if power := power_named(view, unit, order.power):
            return power_refusal(view, unit, power) or _aim_refusal(view, unit, power, order.target)
        case Hide():
            return hide_refusal(view, unit) or _watched_refusal(view, unit)
        case Search() | End():
            return None
    return Refusal("not-asked", f"'{order.verb()}' does not fit now; give {unit} a move, an action or 'end'")


def _move_refusal(view: View, move: Move) -> Refusal | None:
    path = path_of(view, move)
    if not isinstance(path, Refusal):
        return None
    if not squares_left(view, move.unit):
        why = "has no move left this turn" if stride_of(view, move.unit) else "is held, and cannot move"
        return Refusal(OUT_OF_RANGE, f"{move.unit} {why}; take an action, or end")
    return _shut_refusal(view, move.unit, move.to) or path


def _shut_refusal(view: View, unit: str, place: Place) -> Refusal | None:
    for obstacle in obstacles(view):
        if is_shut_to(view, unit, obstacle) and any(map(place.matches, obstacle.spots)):
            return Refusal("shut", f"{obstacle.name} is open only to a {obstacle.only}; go another way")
    return None


def weapon_refusal(view: View, unit: str, weapon: Weapon) -> Refusal | None:
    if not weapon.training:
        return Refusal("untrained", f"{unit} has no training in the {weapon.name}; use another weapon")
    if stat := unmet(view, unit, weapon):
        need = f"{stat.title()} {weapon.requires.of(stat)}, and {unit} has {stat_of(view, unit, stat)}"
        return Refusal("requirement", f"the {weapon.name} needs {need}; use another weapon")
    return None


def weapon_of(view: View, order: Attack) -> Weapon | None:
    if not order.weapon:
        return weapon_for(view, order.unit, view.spot(str(order.target)))
    return next((each for each in view.get(order.unit, Character).weapons if each.name == order.weapon), None)


def _attack_refusal(view: View, order: Attack) -> Refusal | None:
    unit, target = order.unit, str(order.target)
    if refused := _unit_refusal(view, unit, target, is_hostile=True):
        return refused
    weapon = weapon_of(view, order) or max(usable_weapons(view, unit), key=lambda each: each.range, default=None)
    if weapon is None:
        return Refusal("untrained", f"{unit} has no weapon that it can use; do something else")
    return weapon_refusal(view, unit, weapon) or _range_refusal(
        view, unit, view.spot(target), weapon.range, weapon.name
    )


def _unit_refusal(view: View, unit: str, target: str, is_hostile: bool) -> Refusal | None:
    if target not in view.known_units() or view.has(target, Out):
        return Refusal("no-target", f"{target} is not in the fight; pick a unit that is")
    if view.are_enemies(unit, target) != is_hostile:
        return Refusal("wrong-target", f"that is not for {target}; pick {'an enemy' if is_hostile else 'a friend'}")
    return None


def _range_refusal(view: View, unit: str, there: Spot, squares: int, name: str) -> Refusal | None:
    far = squares_apart(view.spot(unit), there)
    if far > squares:
        return Refusal(OUT_OF_RANGE, f"{there} is {far} squares away, and {name} reaches {squares}; move first")
    if far and not reaches(view, view.spot(unit), there, squares):
        return Refusal("no-line", f"a wall or a height keeps {name} from {there}; move first")
    return None


def hide_refusal(view: View, unit: str) -> Refusal | None:
    if heavy := view.get(unit, Character).heavy_armor:
        return Refusal("heavy-armor", f"{unit} cannot hide in {heavy.name}, which is heavy; do something else")
    return Refusal("hiding", f"{unit} is hidden already; do something else") if view.has(unit, Hiding) else None


def _watched_refusal(view: View, unit: str) -> Refusal | None:
    beside = (enemy for enemy in view.enemies(unit) if reaches(view, view.spot(unit), view.spot(enemy), 1))
    watcher = next(beside, None)
    return Refusal("watched", f"{unit} cannot hide beside {watcher}; move away first") if watcher else None


@reads_unit
def power_refusal(view: View, unit: str, power: Power) -> Refusal | None:
    """Why it could be used on nobody at all."""
    name, heavy, mp = power.name, view.get(unit, Character).heavy_armor, view.get(unit, Points).mp
    if power.is_passive:
        return Refusal("passive", f"{name} always holds; it takes no order")
    if not power.training:
        return Refusal("untrained", f"{unit} has no training in {name}; use something else")
    if power.form is Form.ITEM and not count_of(view, unit, power):
        return Refusal("used-up", f"{unit} has no {name} left; use something else")
    if power.is_arcane and heavy:
        return Refusal("heavy-armor", f"{name} cannot be cast in {heavy.name}, which is heavy; do something else")
    if power.cost > mp:
        return Refusal("too-dear", f"{name} costs {power.cost} magic, and {unit} has {mp}; use something cheaper")
    if power.is_swift and view.get(unit, Slot).was_swift:
        return Refusal(TOO_SWIFT, f"{unit} has done one swift thing this turn; do something else")
    return hide_refusal(view, unit) if power.does(Do.HIDE) else None


def _aim_refusal(view: View, unit: str, power: Power, target: str | Spot | None) -> Refusal | None:
    name = power.name
    if power.aim is Aim.SELF or (power.aim is Aim.FRIEND and target is None):
        return None if target in (None, unit) else Refusal("wrong-target", f"{name} takes no target; leave out 'on'")
    if power.aim is Aim.SQUARE:
        if not isinstance(target, Spot) or target not in view.board.surfaces(*target.cell):
            return Refusal("no-target", f"{name} needs a square; add 'on X,Y'")
        if power.does(Do.TELEPORT):
            if target in view.occupants():
                return Refusal("occupied", f"someone stands at {target}; pick a free square")
            if shut := _shut_refusal(view, unit, Place(*target)):
                return shut
        return _range_refusal(view, unit, target, range_of(view, unit, power), name)
    if not isinstance(target, str):
        return Refusal("no-target", f"{name} needs a unit as its target; add 'on UNIT'")
    if refused := _unit_refusal(view, unit, target, power.aim is Aim.ENEMY):
        return refused
    return _range_refusal(view, unit, view.spot(target), range_of(view, unit, power), name)


def attacks_with(view: View, unit: str, weapon: Weapon) -> list[Attack]:
    """The weapon goes unnamed where it is the one that would be taken anyway."""
    names = {enemy: weapon.name * (weapon_for(view, unit, view.spot(enemy)) != weapon) for enemy in view.enemies(unit)}
    orders = (Attack(unit, name, target=enemy) for enemy, name in names.items())
    return [order for order in orders if not refusal(view, order)]


def invocations(view: View, unit: str, power: Power) -> list[Invoke]:
    """Every legal one, but for squares, of which only those on and around each unit are tried."""
    kind = Use if power.form is Form.ITEM else Cast
    targets: list[str | Spot | None] = [None] if power.aim is Aim.SELF else [*view.standing()]
    if power.aim is Aim.SQUARE:
        around = (
            (x + dx, y + dy) for x, y, _ in view.occupants() for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))
        )
        targets = [*dict.fromkeys(spot for cell in around for spot in view.board.surfaces(*cell))]
    orders = () if power_refusal(view, unit, power) else (kind(unit, power.name, target=each) for each in targets)
    return [order for order in orders if not refusal(view, order)]


def legal_orders(view: View, unit: str) -> list[Order]:
    return [
        End(unit),
        *(order for weapon in usable_weapons(view, unit) for order in attacks_with(view, unit, weapon)),
        *(order for power in active_powers(view, unit) for order in invocations(view, unit, power)),
        *(order for order in (Hide(unit), Search(unit)) if not refusal(view, order)),
        *(Move(unit, Place(*spot)) for spot in stride_for(view, unit).reach()),
    ]
