"""Which actions a unit may take, and why not the others."""

from collections.abc import Iterator

from game.board.areas import surfaces_within
from game.board.sight import has_line
from game.board.space import Spot
from game.engine.components import Identity, Out
from game.engine.mechanics.crowds import crowded, others_known
from game.engine.orders import End, Move, Order, Standing
from game.engine.places import Place
from game.engine.refusals import OUT_OF_RANGE, Refusal
from game.engine.view import View
from game.rules.dragon.components import Prone, Status
from game.rules.dragon.magic import landing_refusal
from game.rules.dragon.model import Fighter, Flag
from game.rules.dragon.orders import (
    CHOICES,
    FREE_ATTACKS,
    Assault,
    Attack,
    Cast,
    Charge,
    Conjure,
    Shoot,
    Stand,
    Teleport,
)
from game.rules.dragon.routes import STRIDE, path_beside, path_of, stride_for
from game.rules.dragon.traits import codex_of, has_flag, is_magic_user, lure_of, species_of, status_with
from game.rules.dragon.zones import apart, are_adjacent, can_trade_blows, zone_of

TOPICS = (FREE_ATTACKS, CHOICES)

_WIDEST = 40  # squares from a unit that are shown for a teleport; any other can still be picked


def refusal(view: View, order: Order) -> Refusal | None:
    unit = order.unit
    if isinstance(order, End) or (isinstance(order, Standing) and order.topic in TOPICS):
        return None
    if isinstance(order, Stand):
        return None if view.has(unit, Prone) else Refusal("standing", f"{unit} is on its feet; give it another order")
    if isinstance(order, Cast):
        return Refusal("not-casting", f"spells follow a roll for them; give '{unit}: magic' first")
    if not isinstance(order, Move | Assault | Conjure | Teleport):
        return Refusal("not-asked", f"'{order.verb()}' does not fit now; give {unit} an action, or 'end'")
    if refused := action_refusal(view, unit, type(order)):
        return refused
    match order:
        case Move():
            path = path_of(view, order)
            return path if isinstance(path, Refusal) else None
        case Assault():
            return _target_refusal(view, unit, str(order.target)) or _reach_refusal(view, order, str(order.target))
        case Teleport() if isinstance(order.target, Spot):
            return landing_refusal(view, unit, order.target) or _passenger_refusal(view, order)
        case Teleport():
            return Refusal("no-target", "a teleport needs a square; write 'teleport X,Y'")
    return None


def action_refusal(view: View, unit: str, kind: type[Order]) -> Refusal | None:
    """Why it may not take this kind of action at all."""
    fighter = view.get(unit, Fighter)
    if view.has(unit, Prone):
        return Refusal("prone", f"{unit} is knocked down; it must 'stand' first")
    if kind is Conjure and not is_magic_user(codex_of(view), fighter):
        return Refusal("no-magic", f"{unit}'s die has no magic icon, so it cannot cast; give it another action")
    if kind is Shoot and not fighter.has_missile_weapon:
        return Refusal("no-weapon", f"{unit} has no missile weapon; attack or charge instead")
    if kind is Teleport and teleport_of(view, unit) is None:
        return Refusal("no-teleport", f"no icon has given {unit} a teleport; move instead")
    return None


def _target_refusal(view: View, unit: str, target: str) -> Refusal | None:
    if target not in view.known_units() or view.has(target, Out):
        return Refusal("no-target", f"{target} is not in the fight; pick a unit that is")
    if lure := lure_of(view, unit):
        if target != lure.mark:
            return Refusal("lured", f"under {lure.name}, {unit}'s next attack must be on {lure.mark}; or do not attack")
    elif target == unit or not (view.are_enemies(unit, target) or _is_only_charmed(view, unit, target)):
        return Refusal("wrong-target", f"{target} is no enemy of {unit}; pick one that is")
    if not can_trade_blows(view, unit, target):
        whose = unit if has_flag(view, unit, Flag.GHOSTLY) else target
        status = status_with(view, whose, Flag.GHOSTLY) or status_with(view, whose, Flag.SHELTERED)
        return Refusal(
            "untouchable", f"{whose} is under {status and status.name}, so no attack passes; do something else"
        )
    return None


def _is_only_charmed(view: View, unit: str, target: str) -> bool:
    """It still counts for its owner, so there must be a way to be rid of it."""
    return view.are_hostile(view.controller(unit), view.get(target, Identity).owner)


def missile_range(view: View, unit: str) -> range:
    return range(1 if has_flag(view, unit, Flag.CLOSE_SHOT) else 2, species_of(view, unit).missile_range + 1)


def _reach_refusal(view: View, order: Assault, target: str) -> Refusal | None:
    unit = order.unit
    far = apart(view, unit, target)
    if isinstance(order, Attack) and not are_adjacent(view, unit, target):
        return Refusal(OUT_OF_RANGE, f"{target} is not within reach of {unit}'s melee; charge, or move first")
    if isinstance(order, Charge) and (far > STRIDE or path_beside(view, unit, target) is None):
        fault = f"{target} is {far} squares away" if far > STRIDE else f"no way of {STRIDE} squares leads to {target}"
        return Refusal(OUT_OF_RANGE, f"{fault}, and a charge reaches {STRIDE}; move first")
    if isinstance(order, Shoot):
        span = missile_range(view, unit)
        if far not in span:
            return Refusal(
                OUT_OF_RANGE, f"{target} is {far} away, and missiles reach {span[0]} to {span[-1]}; move first"
            )
        if not any(has_line(view.board, view.spot(unit), spot) for spot in view.footprint(target)):
            return Refusal("no-line", f"a wall stands between {unit} and {target}; move first")
    return None


def teleport_of(view: View, unit: str) -> Status | None:
    """The one that takes no action, if it has both."""
    return status_with(view, unit, Flag.TELEPORT) or status_with(view, unit, Flag.FERRY)


def passengers_of(view: View, unit: str, wanted: tuple[str, ...] | None = None) -> tuple[str, ...]:
    """Those of the `wanted` neighbours, or of all, that its teleport can take along, in order."""
    power = teleport_of(view, unit)
    room, taken = power.boon.carries if power else 0, []
    for other in dict.fromkeys(view.standing() if wanted is None else wanted):
        if power and other in view.standing() and other != unit and not view.are_enemies(unit, other):
            die, is_ferry = view.get(other, Fighter).die, Flag.FERRY in power.boon.flags
            bulk = 1 if is_ferry else die.health
            is_free = are_adjacent(view, unit, other) and not has_flag(view, other, Flag.HELPLESS)
            if bulk <= room and is_free and (len(die.faces) == 6 or not is_ferry):
                room -= bulk
                taken.append(other)
    return tuple(taken)


def _passenger_refusal(view: View, order: Teleport) -> Refusal | None:
    if passengers_of(view, order.unit, order.passengers) == order.passengers:
        return None
    able = ", ".join(passengers_of(view, order.unit)) or "nobody"
    return Refusal("no-passenger", f"{order.unit} cannot take all of those along; it could take {able}")


def landings(view: View, unit: str) -> list[Spot]:
    """The free ground that a teleport could reach."""
    here, board = view.spot(unit), view.board
    taken = crowded(view, (1, 1), [unit, *others_known(view, unit)])
    return [spot for spot in surfaces_within(board, here, _WIDEST, square=True) if spot not in taken]


def teleports(view: View, unit: str, passengers: tuple[str, ...] = ()) -> list[Teleport]:
    """A sample: a square beside each other unit, and the farthest."""
    if action_refusal(view, unit, Teleport):
        return []
    free = landings(view, unit)
    beside = (next((s for s in zone_of(view, other) if s in free), None) for other in others_known(view, unit))
    return [Teleport(unit, passengers, target=spot) for spot in dict.fromkeys([*beside, *free[:1], *free[-1:]]) if spot]


def assaults(view: View, unit: str, kind: type[Assault]) -> Iterator[Assault]:
    if not action_refusal(view, unit, kind):
        orders = (kind(unit, target=other) for other in view.standing() if other != unit)
        yield from (order for order in orders if not refusal(view, order))


def legal_orders(view: View, unit: str) -> list[Order]:
    here = view.spot(unit)
    return [
        End(unit),
        *(order for order in (Stand(unit), Conjure(unit)) if not refusal(view, order)),
        *(order for kind in (Attack, Charge, Shoot) for order in assaults(view, unit, kind)),
        *teleports(view, unit),
        *(Standing.following(view, unit, topic) for topic in TOPICS),
        *(
            Move(unit, Place(*spot))
            for spot in stride_for(view, unit).survey()
            if spot != here and not view.has(unit, Prone)
        ),
    ]
