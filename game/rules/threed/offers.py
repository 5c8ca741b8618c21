"""Lists the orders that a unit could be given."""

from collections.abc import Iterator

from game.engine.orders import End, Move, Order, Standing
from game.engine.places import Place
from game.engine.view import View
from game.rules.threed.components import Kit
from game.rules.threed.deeds import aims_of, approach, deed_of, range_of
from game.rules.threed.gear import holdings_of
from game.rules.threed.legality import card_refusal, most_sprint, setting_span, target_refusal
from game.rules.threed.model import Item, Skill, Target, Weapon
from game.rules.threed.orders import (
    DESIRE,
    FORCE,
    PENETRATION,
    SPRINTING,
    Attack,
    Drop,
    Set,
    Sprint,
    Take,
    Throw,
    Use,
    Wait,
)
from game.rules.threed.pace import reachable
from game.rules.threed.routes import any_in_range, free_places, ground_of, stand_of

_CROWD = 24  # units, among whom one survey of the ground is quicker than a search for each target


def attacks_with(view: View, unit: str, weapon: Weapon, kind: type[Attack]) -> list[Attack]:
    """On every enemy and area, legal or not. The weapon in hand goes unnamed."""
    name = "" if kind is Attack and weapon == holdings_of(view, unit).in_hand else weapon.name
    aims = aims_of(view, weapon)
    return [kind(unit, name, target=enemy, aim=aim) for enemy in view.enemies(unit) for aim in aims]


def uses_of(view: View, unit: str, card: Skill | Item) -> list[Use]:
    """On everyone whom it is meant for, legal or not."""
    meant = card.target if isinstance(card, Skill) else Target.FRIEND
    if meant is Target.SELF:
        return [Use(unit, card.name)]
    suited = (other for other in view.standing() if view.are_enemies(unit, other) == (meant is Target.ENEMY))
    return [Use(unit, card.name, target=other) for other in suited]


def sprints(view: View, unit: str) -> list[Sprint]:
    """A few sizes on each aptitude."""
    limits = {aptitude: most_sprint(view, unit, aptitude) for aptitude in SPRINTING}
    return [Sprint(unit, n, on) for on, most in limits.items() for n in sorted({1, 3, 6, most}) if 1 <= n <= most]


def settings(view: View, unit: str) -> list[Set]:
    """For each setting, the order that steps it down by a quarter, and from the least back to the most."""
    kit, weapons = view.get(unit, Kit), holdings_of(view, unit).weapons
    chosen = [(FORCE, "", kit.force), *((PENETRATION, w.name, dict(kit.penetration).get(w.name)) for w in weapons)]
    orders = []
    for what, weapon, amount in chosen:
        if span := setting_span(view, unit, what, weapon):
            present = span[-1] if amount is None else min(amount, span[-1])
            lower = (span[(len(span) - 1) * quarters // 4] for quarters in (3, 2, 1, 0))
            orders.append(Set(unit, what, next((value for value in lower if value < present), None), weapon))
    return orders


def handling_orders(view: View, unit: str) -> list[Order]:
    """Legal or not."""
    takes = dict.fromkeys(Take(unit, name) for name, _ in view.get(unit, Kit).lying)
    return [*takes, *(Drop(unit, card.name) for card in holdings_of(view, unit).gear)]


def deed_orders(view: View, unit: str) -> Iterator[Order]:
    """Every legal attack, throw, use, drop and take."""
    held = holdings_of(view, unit)
    tried: list[Order] = [order for weapon in held.weapons for order in attacks_with(view, unit, weapon, Attack)]
    tried += [order for w in held.weapons if w.can_be_thrown for order in attacks_with(view, unit, w, Throw)]
    tried += [order for card in held.usable for order in uses_of(view, unit, card)]
    return (order for order in (*tried, *handling_orders(view, unit)) if _is_legal(view, order))


def _is_legal(view: View, order: Order) -> bool:
    """What `refusal` would say of a deed, with as few searches as may be: a survey serves every target."""
    unit, deed = order.unit, deed_of(view, order)
    assert deed is not None
    if card_refusal(view, unit, deed) or target_refusal(view, unit, deed):
        return False
    reach = range_of(view, unit, deed)
    if reach.joins(view, unit, deed.target):
        return True
    ground, body = ground_of(view, unit), view.footprint(deed.target)
    if any_in_range(ground, reachable(view, unit), reach, body):
        return True
    if len(view.standing()) > _CROWD:
        return any_in_range(ground, free_places(ground, stand_of(view, unit)), reach, body)
    return approach(view, unit, deed) is not None


def legal_orders(view: View, unit: str) -> list[Order]:
    """Moves are listed only as far as this round's Movement goes."""
    return [
        End(unit),
        Wait(unit),
        *deed_orders(view, unit),
        *sprints(view, unit),
        *settings(view, unit),
        Standing.following(view, unit, DESIRE),
        *(Move(unit, Place(*spot)) for spot in reachable(view, unit)),
    ]
