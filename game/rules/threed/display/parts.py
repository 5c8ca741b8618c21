"""The odds of a blow on each area. To breach one is to wound it, and to destroy it is to empty its aptitude."""

from fractions import Fraction

from msgspec.structs import replace

from game.engine.foresight.outlooks import PartOdds
from game.engine.mechanics.chance import chance_at_most
from game.engine.orders import Order
from game.engine.showing.panels import percent
from game.engine.tactics.sandbox import Work
from game.engine.view import View
from game.rules.threed.blows import Blow, Guard, guard_of
from game.rules.threed.deeds import blow_of, card_of, deed_of
from game.rules.threed.display.previews import as_on
from game.rules.threed.forecast import forecast, landings
from game.rules.threed.model import Area, Weapon
from game.rules.threed.options import CALLED_SHOTS
from game.rules.threed.steps.tasks import timing


def part_odds(view: View, order: Order) -> Work[tuple[PartOdds, ...]]:
    """Where a die picks the area, each has the chances that the blow lands there and does so much."""
    unit, deed = order.unit, deed_of(view, order)
    if deed is None or blow_of(view, unit, deed) is None:
        return ()
    then, card, found = as_on(view, timing(view, unit, deed).second), card_of(view, unit, deed), []
    is_aimed = CALLED_SHOTS in view.setup.options and isinstance(card, Weapon) and not card.areas
    for area in Area:
        blow = blow_of(then, unit, replace(deed, aim=area.value) if is_aimed else deed)
        assert blow is not None
        found.append(_on(area, blow, guard_of(then, deed.target, blow.kind)))
        yield
    return tuple(found)


def _on(area: Area, blow: Blow, guard: Guard) -> PartOdds:
    aptitude, hit = area.aptitude, forecast(blow, guard).hit
    dies = percent(1 - chance_at_most(guard.maps.of(aptitude)))
    loss = f"its {aptitude.title()}, with a death check that fails {'at least ' * guard.counts_overflow}{dies}"
    for areas, odds, landed in landings(blow, guard):
        if area in areas:
            share = hit * odds
            return PartOdds(
                area.value, share * landed.wound, share * landed.empties(aptitude), share * landed.kill, loss
            )
    return PartOdds(area.value, Fraction(), Fraction(), Fraction(), loss)
