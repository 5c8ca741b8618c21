"""Which orders a unit may be given, and why not the others."""

from game.engine.components import Out
from game.engine.mechanics.timeline import SECONDS
from game.engine.orders import End, Move, Order, Standing
from game.engine.refusals import OUT_OF_RANGE, Refusal
from game.engine.view import View
from game.rules.threed.components import Bout, Caps, Kit, Stats
from game.rules.threed.deeds import Deed, Kind, approach, card_of, deed_of, is_hostile, range_of
from game.rules.threed.gear import holdings_of, shots_left
from game.rules.threed.model import Aptitude, Area, Character, Item, Skill, Target, Weapon
from game.rules.threed.options import CALLED_SHOTS
from game.rules.threed.orders import (
    DESIRE,
    FORCE,
    SPRINTING,
    Set,
    Sprint,
    Wait,
)
from game.rules.threed.pace import FEET_A_POINT, path_of
from game.rules.threed.ranges import TOUCH

SPENT = "spent"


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
    if refused := card_refusal(view, unit, deed) or target_refusal(view, unit, deed):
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


def target_refusal(view: View, unit: str, deed: Deed) -> Refusal | None:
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
