"""What a player is offered: tiles to reach, buttons, marks on the board, and the attack that repeats itself."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from game.board.areas import surfaces_within
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.mechanics.obstacles import obstacle_markers
from game.engine.mechanics.timeline import SECONDS
from game.engine.orders import Aimed, End, Order, Standing
from game.engine.showing.panels import Action, Marker
from game.engine.view import View
from game.rules.threed import legality, offers
from game.rules.threed.blows import chosen_force
from game.rules.threed.components import Kit, Stats
from game.rules.threed.deeds import Deed, Kind, deed_of, is_hostile, range_of, wind_up
from game.rules.threed.display.previews import battle_figures, preview
from game.rules.threed.gear import holdings_of, shots_left
from game.rules.threed.model import Gear, Item, Skill, Target, Weapon
from game.rules.threed.orders import DESIRE, FORCE, SPRINTING, Attack, Set, Sprint, Take, Throw, Wait
from game.rules.threed.pace import FEET_A_POINT, reachable, seconds_by_feet
from game.rules.threed.ranges import SQUARE
from game.rules.threed.steps.tasks import timing

_WIDEST_SHOWN = 40  # squares of a range

Listed = TypeVar("Listed", bound=Order)


def reach(view: View, unit: str) -> dict[Spot, str]:
    seconds = seconds_by_feet(view, unit)
    return {spot: str(seconds[feet]) for spot, feet in reachable(view, unit).items()}


def markers(view: View) -> list[Marker]:
    lying = (Marker(spot, "item", name) for _, kit in view.each(Kit) for name, spot in kit.lying)
    return [*obstacle_markers(view), *{marker.spot: marker for marker in lying}.values()]


def again(view: View, order: Order) -> Order | None:
    """An attack goes on until its target falls. Seconds too few for another blow are passed."""
    if type(order) is not Attack or not (deed := deed_of(view, order)):
        return None
    if refusal := legality.refusal(view, order):
        is_near = refusal.reason == legality.SPENT and deed.target in view.standing()
        return (
            End(order.unit)
            if is_near and range_of(view, order.unit, deed).joins(view, order.unit, deed.target)
            else None
        )
    _, path, is_lost = timing(view, order.unit, deed)
    return End(order.unit) if is_lost and len(path) == 1 else order


def actions(view: View, unit: str) -> list[Action]:
    held = holdings_of(view, unit)
    weapons = sorted(held.weapons, key=lambda weapon: weapon != held.in_hand)
    return [
        *(_weapon(view, unit, weapon, Attack) for weapon in weapons),
        *(_weapon(view, unit, weapon, Throw) for weapon in weapons if weapon.can_be_thrown),
        *(_use(view, unit, card) for card in held.usable),
        *_menus(view, unit),
        *_settings(view, unit),
    ]


def _help(card: Gear | Skill) -> str:
    return " ".join([*(line.rstrip(".") + "." for line in battle_figures(card)), card.description]).strip()


def _weapon(view: View, unit: str, weapon: Weapon, kind: type[Attack]) -> Action:
    deed = Deed(Kind(kind.verb()), weapon.name, unit)
    left = shots_left(weapon, view.get(unit, Kit)) if weapon.is_fired else weapon.count * (kind is Throw)
    detail = f"{wind_up(view, unit, deed)} s, {range_of(view, unit, deed).feet} ft" + f", {left} left" * bool(left)
    tried = offers.attacks_with(view, unit, weapon, kind)
    name = f"Throw {weapon.name.removeprefix('Throwing ')}" if kind is Throw else weapon.name
    return _aimed(view, unit, deed, Action(name, detail, _help(weapon), (), is_ordinary=kind is Attack), tried)


def _use(view: View, unit: str, card: Skill | Item) -> Action:
    deed, is_learned = Deed(Kind.USE, card.name, unit), card not in holdings_of(view, unit).untrained
    details = [f"{card.time} s" if card.time else "instant"]
    if isinstance(card, Item):
        details.append(f"{card.count} left")
    elif card.target is not Target.SELF:
        details.append(f"{range_of(view, unit, deed).feet} ft")
    is_a_bolt = is_learned and isinstance(card, Skill) and bool(card.damage_force and card.range and not card.radius)
    details += ["untrained"] * (not is_learned)
    blank = Action(card.name, ", ".join(details), _help(card), (), is_ordinary=is_a_bolt)
    return _aimed(view, unit, deed, blank, offers.uses_of(view, unit, card))


def _aimed(view: View, unit: str, deed: Deed, blank: Action, tried: Sequence[Aimed]) -> Action:
    """`blank` with those of the orders `tried` that are legal, or else the reason."""
    if refusal := legality.card_refusal(view, unit, deed):
        return replace(blank, refusal=refusal.text, untargeted=replace(tried[0], target=None) if tried else None)
    refusals = {order: legality.refusal(view, order) for order in tried}
    orders = tuple(order for order, refusal in refusals.items() if not refusal)
    if tried and not tried[0].target:
        return replace(blank, orders=orders)
    reasons = (refusal.text for refusal in refusals.values() if refusal)
    idle = "" if orders else next(reasons, "no enemy is in sight" if is_hostile(view, unit, deed) else "")
    untargeted = replace(tried[0], target=None) if tried else None
    area = _area(view, unit, deed)
    return replace(blank, orders=orders, refusal=idle, area=area, untargeted=untargeted, closes_in=True)


def _area(view: View, unit: str, deed: Deed) -> tuple[Spot, ...]:
    """What is in range without a step."""
    reach, here, board = range_of(view, unit, deed), view.footprint(unit), view.board
    squares = min(reach.feet // SQUARE, _WIDEST_SHOWN)
    near = surfaces_within(board, here[0], squares + squares_apart(here[0], here[-1]), square=True)
    return tuple(spot for spot in near if spot not in here and reach.covers(board, here, [spot]))


def _menus(view: View, unit: str) -> Iterator[Action]:
    second = view.clock.second or 0
    waits = {
        Wait(unit, seconds): f"Until second {second + seconds}" if second + seconds < SECONDS else "Until next round"
        for seconds in range(1, SECONDS - second + 1)
    }
    yield _menu("Wait", "let seconds pass", "Do nothing, and be asked again later in the round.", waits, "")

    dashes = {
        order: f"{order.points * FEET_A_POINT} feet for {order.points} {order.aptitude.title()}"
        for order in offers.sprints(view, unit)
    }
    refusal = legality.refusal(view, Sprint(unit, 1, SPRINTING[0]))
    rule = f"Each point of Reaction or Vigor buys {FEET_A_POINT} more feet in this round, at a quicker pace."
    yield _menu("Sprint", "instant", rule, dashes, refusal.text if refusal else "")

    handling = [order for order in offers.handling_orders(view, unit) if not legality.refusal(view, order)]
    labels = {order: preview(view, order).headline for order in handling}
    rule = "Less weight is more Movement, and so a better Attack and quicker blows. Worn armour takes seconds."
    name = "Drop or take" if any(isinstance(order, Take) for order in handling) else "Drop"
    yield _menu(name, "change the load", rule, labels, f"{unit} carries nothing that it can drop")


def _menu(name: str, detail: str, rule: str, labels: Mapping[Listed, str], refusal: str) -> Action:
    return Action(
        name, detail, rule, tuple(labels), "" if labels else refusal, is_ordinary=False, menu=tuple(labels.values())
    )


def _settings(view: View, unit: str) -> Iterator[Action]:
    rule = "Takes on Desire just enough of a wound to keep the struck aptitude at 1. Ask lets you choose the amount."
    yield Action("Desire", view.stance(unit, DESIRE), rule, (Standing.following(view, unit, DESIRE),), is_setting=True)
    yield from (_setting(view, order) for order in offers.settings(view, unit))


def _setting(view: View, order: Set) -> Action:
    kit, span = view.get(order.unit, Kit), legality.setting_span(view, order.unit, order.what, order.weapon)
    if order.what == FORCE:
        name, value = "Movement Force", chosen_force(view.get(order.unit, Stats), kit)
        rule = "The weight put behind a blow or a throw. Less pulls the blow."
    else:
        name, value = f"{order.weapon} Penetration", dict(kit.penetration).get(order.weapon, span[-1])
        rule = f"Adds to Damage Force, from {span[0]} to {span[-1]}."
    return Action(name, f"{value} of {span[-1]}", rule, (order,), is_setting=True)
