"""What takes seconds to do: how many, from how far, on whom, and with what blow."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from game.board.space import Spot
from game.engine.events import Delivery
from game.engine.index import reads
from game.engine.orders import Order
from game.engine.view import View
from game.rules.threed.blows import Blow, called_penalty, chosen_force
from game.rules.threed.checks import skill_check
from game.rules.threed.components import Effects, Kit
from game.rules.threed.gear import damage_force, holdings, holdings_of
from game.rules.threed.model import POUND, Area, Armor, Character, Gear, Item, Skill, Target, Weapon
from game.rules.threed.numbers import bonus_from, stats_with, wielding_rate
from game.rules.threed.options import CALLED_SHOTS
from game.rules.threed.orders import Attack, Drop, Take, Throw, Use
from game.rules.threed.ranges import SQUARE, TOUCH, Range, feet
from game.rules.threed.routes import Path, ground_of, path_into_range, stand_of

DRAWING = 1
"""Seconds to take another weapon in hand."""

_POUNDS_A_SECOND = 5  # of armour put on or taken off


class Kind(StrEnum):
    ATTACK = "attack"
    THROW = "throw"
    USE = "use"
    DROP = "drop"
    TAKE = "take"


class Deed(Struct, frozen=True):
    """`card` is the weapon, skill or item. What is done to nobody else has the unit itself as its `target`."""

    kind: Kind
    card: str
    target: str
    aim: str = ""

    @property
    def is_handling(self) -> bool:
        return self.kind in (Kind.DROP, Kind.TAKE)


def deed_of(view: View, order: Order) -> Deed | None:
    held = holdings_of(view, order.unit)
    match order:
        case Throw():
            throwable = (weapon.name for weapon in (held.in_hand, *held.weapons) if weapon.can_be_thrown)
            return Deed(Kind.THROW, order.weapon or next(throwable, held.in_hand.name), str(order.target), order.aim)
        case Attack():
            return Deed(Kind.ATTACK, order.weapon or held.in_hand.name, str(order.target), order.aim)
        case Use():
            return Deed(Kind.USE, order.card, str(order.target or order.unit))
        case Drop() | Take():
            return Deed(Kind(order.verb()), order.card, order.unit)
    return None


@reads(Character, Kit)
def card_of(view: View, unit: str, deed: Deed) -> Gear | Skill:
    """For a deed that is legal."""
    if deed.is_handling:
        return next(card for card in view.get(unit, Character).gear if card.name == deed.card)
    held = holdings_of(view, unit)
    card = held.card(deed.card) if deed.kind is Kind.USE else held.weapon(deed.card)
    assert card is not None
    return card


def is_hostile(view: View, unit: str, deed: Deed) -> bool:
    card = card_of(view, unit, deed)
    return card.target is Target.ENEMY if isinstance(card, Skill) else deed.kind in (Kind.ATTACK, Kind.THROW)


def is_errand(view: View, unit: str, deed: Deed) -> bool:
    """Whether it is neither an attack nor a skill, so that it runs on into the next round at no cost."""
    return deed.is_handling or isinstance(card_of(view, unit, deed), Item)


def aims_of(view: View, weapon: Weapon) -> list[str]:
    """The areas that it may be aimed at, after the empty aim that leaves the choice to a die."""
    return ["", *(area.value for area in Area if CALLED_SHOTS in view.setup.options and not weapon.areas)]


def kit_for(view: View, unit: str, deed: Deed) -> Kit:
    """The unit's kit once it has begun: an attack takes its weapon in hand."""
    kit = view.get(unit, Kit)
    return replace(kit, in_hand=deed.card) if deed.kind is Kind.ATTACK else kit


def seconds_for(view: View, unit: str, deed: Deed) -> list[tuple[str, int]]:
    """The seconds before it lands, each with its reason."""
    card, kit = card_of(view, unit, deed), view.get(unit, Kit)
    if isinstance(card, Armor) and not card.held:
        return [("buckles", max(1, card.weight // (_POUNDS_A_SECOND * POUND)))]
    if isinstance(card, Skill | Item) and deed.kind is Kind.USE:
        return [("Initiative Time", card.time)]
    if deed.is_handling or not isinstance(card, Weapon):
        return []
    draws = deed.kind is Kind.ATTACK and card.name != holdings_of(view, unit).in_hand.name
    return [
        ("Wielding Rate", wielding_rate(card, stats_with(view, unit, kit_for(view, unit, deed)).movement)),
        ("drawing", DRAWING * draws),
        ("reloading", card.reload * (card.name in kit.unloaded)),
    ]


def wind_up(view: View, unit: str, deed: Deed) -> int:
    return sum(seconds for _, seconds in seconds_for(view, unit, deed))


def is_instant(view: View, unit: str, deed: Deed) -> bool:
    """Whether it is over at once, and leaves the second free for another order."""
    is_quick = deed.kind is Kind.DROP or (deed.kind is Kind.USE and not is_hostile(view, unit, deed))
    return is_quick and not wind_up(view, unit, deed) and range_of(view, unit, deed).joins(view, unit, deed.target)


def is_melee(view: View, unit: str, deed: Deed) -> bool:
    card = card_of(view, unit, deed)
    return deed.kind is Kind.ATTACK and isinstance(card, Weapon) and not card.is_fired


def effects_on(view: View, unit: str, deed: Deed) -> Effects:
    """The skills in force that bear on a weapon's blow. A sweep waits for a weapon that is struck by hand."""
    card = card_of(view, unit, deed)
    melee, is_bare = is_melee(view, unit, deed), isinstance(card, Weapon) and card.natural

    def bears(skill: Skill) -> bool:
        return not ((skill.sweep and not melee) or (skill.one_blow and skill.needs_weapon and is_bare))

    return view.get(unit, Effects).without(lambda effect: not bears(effect.skill))


def _sweep(view: View, unit: str, deed: Deed) -> Skill | None:
    return next((effect.skill for effect in effects_on(view, unit, deed).held if effect.skill.sweep), None)


@reads(Character, Kit, Effects)
def range_of(view: View, unit: str, deed: Deed) -> Range:
    card = card_of(view, unit, deed)
    if isinstance(card, Weapon) and is_melee(view, unit, deed):
        sweep = _sweep(view, unit, deed)
        return Range(max(sweep.range, SQUARE) if sweep else card.reach, by_hand=True)
    far = card.range if isinstance(card, Weapon | Skill) else 0
    return Range(far, by_hand=False) if far > SQUARE else TOUCH


def approach(view: View, unit: str, deed: Deed) -> Path | None:
    """The walk that brings its target in range. It is only the unit's own spot if none is needed."""
    reach = range_of(view, unit, deed)
    if reach.joins(view, unit, deed.target):
        return (view.spot(unit),)
    return path_into_range(ground_of(view, unit), stand_of(view, unit), reach, view.footprint(deed.target))


def caught(view: View, unit: str, deed: Deed, stand: tuple[Spot, ...] = ()) -> list[str]:
    """Whom it lands on: its target, and then the nearest others in a sweep or a radius.

    `stand` is the ground that the unit will be on by then, if it is still to close in.
    """
    card, target = card_of(view, unit, deed), deed.target
    others = [other for other in view.standing() if other != target]
    if isinstance(card, Skill) and card.radius:
        near = (other for other in others if Range(card.radius, by_hand=False).joins(view, target, other))
        return [target, *(other for other in near if card.damage_force or not view.are_enemies(target, other))]
    if deed.kind is Kind.ATTACK and (sweep := _sweep(view, unit, deed)):
        reach, here = Range(max(sweep.range, SQUARE), by_hand=True), stand or view.footprint(unit)
        foes = [o for o in others if view.are_enemies(unit, o) and reach.covers(view.board, here, view.footprint(o))]
        foes.sort(key=lambda foe: min(feet(own, spot) for own in here for spot in view.footprint(foe)))
        return [target, *foes][: sweep.sweep]
    return [target]


def blow_of(view: View, unit: str, deed: Deed) -> Blow | None:
    """None for a deed that strikes nobody."""
    card = card_of(view, unit, deed)
    if isinstance(card, Skill) and card.damage_force:
        delivery = Delivery.THROW if card.radius else Delivery.SHOT if card.range > SQUARE else Delivery.BLOW
        check = skill_check(view, unit, card).target
        return Blow(card.name, delivery, check, card.damage_force, 0, 0, card.damage_kind, card.areas, card.no_defense)
    if not isinstance(card, Weapon) or deed.is_handling:
        return None
    kit, effects = kit_for(view, unit, deed), effects_on(view, unit, deed)
    stats = stats_with(view, unit, kit, effects)
    arts = [effect.skill for effect in effects.held if effect.skill.one_blow]
    return Blow(
        card.name,
        Delivery.BLOW if is_melee(view, unit, deed) else Delivery.SHOT,
        stats.attack - called_penalty(deed.aim),
        damage_force(card, kit),
        card.projectile_force if card.is_fired else chosen_force(stats, kit),
        bonus_from(holdings(view.get(unit, Character), kit), effects).damage,
        card.damage_kind,
        (Area(deed.aim),) if deed.aim else next((art.areas for art in arts if art.areas), card.areas),
        card.no_defense or any(art.no_defense for art in arts),
    )
