"""Which orders a unit may be given, and why not the others."""

from collections.abc import Iterator

from game.engine.components import Out
from game.engine.orders import End, Move, Order, Standing
from game.engine.places import Place
from game.engine.refusals import OUT_OF_RANGE, Refusal
from game.engine.timeline import SECONDS
from game.engine.view import View
from game.rules.threed.components import Bout, Caps, Kit, Stats
from game.rules.threed.deeds import Deed, Kind, approach, card_of, deed_of, is_hostile, range_of
from game.rules.threed.gear import holdings_of, shots_left
from game.rules.threed.model import Aptitude, Area, Character, Item, Skill, Target, Weapon
from game.rules.threed.options import CALLED_SHOTS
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
from game.rules.threed.pace import FEET_A_POINT, path_of, reachable
from game.rules.threed.ranges import TOUCH
from game.rules.threed.routes import any_in_range, free_places, ground_of, stand_of

SPENT = "spent"

_CROWD = 24  # units, among whom one survey of the ground is quicker than a search for each target


def refusal(view: View, order: Order) -> Refusal | None:
    if deed := deed_of(view, order):
        return deed_refusal(view, order.unit, deed)
    left = SECONDS - (view.clock.second or 0)
    match order:
        case Move():
            path = path_of(view, order)
            return path if isinstance(path, Refusal) else None
        case Sprint():
            return _sprint_refusal(view, order)
        case Set():
            return _set_refusal(view, order)
        case Wait() if not 1 <= order.seconds <= left:
            return Refusal("bad-amount", f"a wait lasts from 1 second to the end of the round; write 1 to {left}")
        case Wait() | End():
            return None
        case Standing() if order.topic == DESIRE:
            return None
    return Refusal("not-asked", f"'{order.verb()}' does not fit now; give {order.unit} an order, such as 'wait'")


def deed_refusal(view: View, unit: str, deed: Deed) -> Refusal | None:
    if refused := card_refusal(view, unit, deed) or _target_refusal(view, unit, deed):
        return refused
    if approach(view, unit, deed) is None:
        within = f"within {range_of(view, unit, deed).feet} feet of {deed.target}"
        return Refusal(OUT_OF_RANGE, f"{unit} finds no way to get {within}; pick another target, or move")
    return None


def card_refusal(view: View, unit: str, deed: Deed) -> Refusal | None:
    """Why it could be done to nobody at all."""
    held, bout, name = holdings_of(view, unit), view.get(unit, Bout), deed.card
    if deed.is_handling:
        return _handling_refusal(view, unit, deed)
    if (held.card(name) if deed.kind is Kind.USE else held.weapon(name)) is None:
        character = view.get(unit, Character)
        if deed.kind is Kind.USE and any(card.name == name for card in (*character.skills, *held.items)):
            return Refusal("not-usable", f"{name} counts by itself wherever it applies; it takes no order")
        return Refusal("not-held", f"{unit} has no {name} now; use something else")
    card = card_of(view, unit, deed)
    if bout.is_spent and is_hostile(view, unit, deed):
        return Refusal(
            SPENT, f"{unit} carried an act into this round, so it cannot attack before the next; move or end"
        )
    if isinstance(card, Skill):
        return _skill_refusal(view, unit, card)
    if isinstance(card, Weapon) and deed.kind is Kind.THROW and not card.can_be_thrown:
        return Refusal("not-thrown", f"{name} is not made for throwing; attack with it")
    if isinstance(card, Weapon) and card.is_fired and not shots_left(card, view.get(unit, Kit)):
        other = next((weapon.name for weapon in held.weapons if not weapon.is_fired), "another weapon")
        return Refusal("no-ammunition", f"{name} has no ammunition left; attack with {other}")
    return None


def is_once_a_round(view: View, unit: str, deed: Deed) -> bool:
    """A skill that costs no time could otherwise be tried until it worked."""
    card = card_of(view, unit, deed)
    return isinstance(card, Skill) and not card.time and card.target is not Target.ENEMY


def _skill_refusal(view: View, unit: str, skill: Skill) -> Refusal | None:
    bout, caps, weapon = view.get(unit, Bout), view.get(unit, Caps).points, holdings_of(view, unit).in_hand
    if skill.name in bout.tried:
        return Refusal("tried", f"{skill.name} can be tried once a round; wait for the next")
    if skill.opening and bout.has_begun:
        return Refusal(
            "too-late", f"{skill.name} must come before all else that {unit} does in a round; wait for the next"
        )
    if skill.needs_weapon and (weapon.natural or weapon.is_fired):
        return Refusal(
            "no-weapon", f"{skill.name} needs a hand-held weapon, which {weapon.name} is not; draw one first"
        )
    if min(caps.less(skill.drain)) < 1:
        return Refusal("too-weak", f"{skill.name} costs {skill.drain}, and must leave a point; use something else")
    return None


def _handling_refusal(view: View, unit: str, deed: Deed) -> Refusal | None:
    if deed.kind is Kind.TAKE:
        spots = [spot for name, spot in view.get(unit, Kit).lying if name == deed.card]
        if not spots:
            return Refusal("not-dropped", f"no {deed.card} of {unit}'s is on the ground; take only what it let fall")
        if not TOUCH.covers(view.board, view.footprint(unit), spots):
            return Refusal(OUT_OF_RANGE, f"the {deed.card} lies at {spots[0]}; move next to it first")
        return None
    card = next((card for card in holdings_of(view, unit).gear if card.name == deed.card), None)
    if card is None:
        return Refusal("not-held", f"{unit} has no {deed.card} now; drop something else")
    return Refusal("natural", f"{card.name} is part of {unit}; drop something else") if card.natural else None


def _target_refusal(view: View, unit: str, deed: Deed) -> Refusal | None:
    card, target = card_of(view, unit, deed), deed.target
    if deed.is_handling:
        return None
    if target not in view.known_units() or view.has(target, Out):
        return Refusal("no-target", f"{target} is not in the fight; pick a unit that is")
    if isinstance(card, Skill) and card.target is Target.SELF and target != unit:
        return Refusal("wrong-target", f"{card.name} is for its user alone; leave out 'on {target}'")
    if is_hostile(view, unit, deed) != view.are_enemies(unit, target):
        if isinstance(card, Skill) and target == unit:
            return Refusal("no-target", f"{card.name} needs an enemy; write 'use {card.name} on UNIT'")
        wanted = "a friend" if view.are_enemies(unit, target) else "an enemy"
        return Refusal("wrong-target", f"{card.name} is not for {target}; pick {wanted}")
    if isinstance(card, Item) and view.get(target, Caps).points == view.get(target, Character).maps:
        return Refusal("unhurt", f"{target} is unhurt; keep the {card.name} for someone who is")
    if deed.aim and CALLED_SHOTS not in view.setup.options:
        return Refusal("no-aim", f"a die picks the area, unless the option {CALLED_SHOTS} is on; leave out 'at'")
    if deed.aim and not (isinstance(card, Weapon) and not card.areas and deed.aim in list(Area)):
        return Refusal("no-aim", f"{card.name} strikes its own areas; leave out 'at'")
    return None


def most_sprint(view: View, unit: str, aptitude: Aptitude) -> int:
    """The points that it can still spend this round."""
    room = (view.get(unit, Character).maps.reaction - view.get(unit, Bout).sprint) // FEET_A_POINT
    return 0 if holdings_of(view, unit).mount else min(room, view.get(unit, Caps).points.of(aptitude) - 1)


def longest_sprint(view: View, unit: str) -> int:
    """The most feet that it can add to one round, on both aptitudes together."""
    fresh = view.supposing({unit: [Bout()]}) if (bought := view.get(unit, Bout).sprint) else view
    points = sum(max(0, most_sprint(fresh, unit, aptitude)) for aptitude in SPRINTING)
    return max(bought, FEET_A_POINT * min(points, view.get(unit, Character).maps.reaction // FEET_A_POINT))


def _sprint_refusal(view: View, order: Sprint) -> Refusal | None:
    if mount := holdings_of(view, order.unit).mount:
        return Refusal("mounted", f"a rider goes at its mount's speed; drop {mount.name} to sprint on foot")
    most = most_sprint(view, order.unit, order.aptitude) if order.aptitude in SPRINTING else 0
    if 1 <= order.points <= most:
        return None
    rule = f"a sprint must leave a point of {order.aptitude.title()}, and adds no more feet than maximum Reaction"
    return Refusal("bad-amount", f"{rule}; " + (f"spend 1 to {most}" if most > 0 else "walk instead"))


def setting_span(view: View, unit: str, what: str, weapon: str = "") -> range:
    """The values that a setting can take. It is empty if there is no choice."""
    if what == FORCE:
        return range(view.get(unit, Stats).movement_force + 1)
    card = holdings_of(view, unit).weapon(weapon)
    return (
        range(card.least_penetration, card.penetration + 1) if card and card.least_penetration is not None else range(0)
    )


def _set_refusal(view: View, order: Set) -> Refusal | None:
    span = setting_span(view, order.unit, order.what, order.weapon)
    if not span:
        return Refusal(
            "not-adjustable", f"{order.unit} has no {order.weapon} whose Penetration can be set; leave it out"
        )
    if order.amount is not None and order.amount not in span:
        return Refusal("bad-amount", f"{order.what} cannot be {order.amount}; write {span[0]} to {span[-1]}, or max")
    return None


def attacks_with(view: View, unit: str, weapon: Weapon, kind: type[Attack]) -> list[Attack]:
    """On every enemy and area, legal or not. The weapon in hand goes unnamed."""
    name = "" if kind is Attack and weapon == holdings_of(view, unit).in_hand else weapon.name
    aims = ["", *(area.value for area in Area if CALLED_SHOTS in view.setup.options and not weapon.areas)]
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
    if card_refusal(view, unit, deed) or _target_refusal(view, unit, deed):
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
