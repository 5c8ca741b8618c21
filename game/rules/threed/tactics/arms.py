"""The ways in which a unit can do harm, worked out once for each state that it is in."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.index import reads_unit
from game.engine.orders import Order
from game.engine.view import View
from game.rules.threed.blows import Blow, Guard, guard_of
from game.rules.threed.components import Caps, Effects, Kit, Stats
from game.rules.threed.deeds import Deed, Kind, blow_of, card_of, kit_for, range_of, wind_up
from game.rules.threed.gear import holdings_of, shots_left
from game.rules.threed.model import Area, Character, Skill, Weapon
from game.rules.threed.numbers import stats_with, wielding_rate
from game.rules.threed.options import CALLED_SHOTS
from game.rules.threed.orders import DESIRE, Attack, Throw, Use
from game.rules.threed.ranges import Range
from game.rules.threed.tactics.harm import drained

_ENDLESS = 99
_MOST_KEPT = 1024


class Arm(NamedTuple):
    """A weapon, a throw or a spell. Its `deed` has the unit itself in place of a target."""

    deed: Deed
    blow: Blow
    reach: Range
    wind_up: int
    cycle: int
    """The seconds from one blow to the next."""
    uses: int
    drain: float
    """The share of its own life that each costs."""

    def on(self, target: str) -> Deed:
        return replace(self.deed, target=target)


class Fighter:
    """A unit's arms and guards. `of` gives the same one for as long as nothing that they come from changes."""

    def __init__(self, view: View, unit: str) -> None:
        self.arms = tuple(arm for deed in _deeds(view, unit) if (arm := _arm(view, unit, deed)).drain < 1)
        self._guards: dict[str, Guard] = {}
        self._unit = unit

    @staticmethod
    @reads_unit
    def of(view: View, unit: str) -> "Fighter":
        parts = (view.get(unit, kind) for kind in (Character, Kit, Effects, Caps, Stats))
        key = (unit, view.setup.options, view.stance(unit, DESIRE), *parts)
        if (found := _known.get(key)) is None:
            if len(_known) >= _MOST_KEPT:
                _known.clear()
            found = _known[key] = Fighter(view, unit)
        return found

    def guard(self, view: View, kind: str) -> Guard:
        if kind not in self._guards:
            self._guards[kind] = guard_of(view, self._unit, kind)
        return self._guards[kind]


_known: dict[Hashable, Fighter] = {}


def _deeds(view: View, unit: str) -> Iterator[Deed]:
    held, kit = holdings_of(view, unit), view.get(unit, Kit)
    for weapon in held.weapons:
        if not weapon.is_fired or shots_left(weapon, kit):
            yield Deed(Kind.ATTACK, weapon.name, unit)
        if weapon.can_be_thrown:
            yield Deed(Kind.THROW, weapon.name, unit)
    for card in held.usable:
        if isinstance(card, Skill) and card.damage_force:
            yield Deed(Kind.USE, card.name, unit)


def _arm(view: View, unit: str, deed: Deed) -> Arm:
    card, blow, kit = card_of(view, unit, deed), blow_of(view, unit, deed), kit_for(view, unit, deed)
    assert blow is not None
    if isinstance(card, Weapon):
        wait, drain = wielding_rate(card, stats_with(view, unit, kit).movement) + card.reload * card.is_fired, 0.0
        uses = card.count if deed.kind is Kind.THROW else shots_left(card, kit) if card.is_fired else _ENDLESS
    else:
        assert isinstance(card, Skill)
        wait, uses, drain = card.time, _ENDLESS, drained(view.get(unit, Caps).points, card.drain)
    return Arm(deed, blow, range_of(view, unit, deed), wind_up(view, unit, deed), wait + 1, uses, drain)


def called_shots(view: View, unit: str, arm: Arm) -> list[Arm]:
    """The same arm, aimed at each area that the rules allow."""
    if CALLED_SHOTS not in view.setup.options or arm.deed.kind is Kind.USE or arm.blow.areas:
        return []
    deeds = (replace(arm.deed, aim=area.value) for area in Area)
    return [arm._replace(deed=deed, blow=blow) for deed in deeds if (blow := blow_of(view, unit, deed))]


def order_for(view: View, unit: str, deed: Deed) -> Order:
    """As a player would write it: the weapon in hand goes unnamed, and so does the user of a skill."""
    if deed.kind is Kind.USE:
        return Use(unit, deed.card, target=None if deed.target == unit else deed.target)
    if deed.kind is Kind.THROW:
        return Throw(unit, deed.card, target=deed.target, aim=deed.aim)
    is_drawn = deed.card == holdings_of(view, unit).in_hand.name
    return Attack(unit, "" if is_drawn else deed.card, target=deed.target, aim=deed.aim)
