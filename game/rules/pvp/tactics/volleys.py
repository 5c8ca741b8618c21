"""The best run of commands that a unit could give from a spot."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.space import Spot, distance
from game.engine.orders import Order
from game.engine.view import View
from game.rules.pvp.aiming import (
    Aim,
    barred_parts,
    can_reach,
    chooses_part,
    default_part,
    surfaces_within,
    target_refusal,
)
from game.rules.pvp.body import can_fight
from game.rules.pvp.components import Activity, Body, Stores
from game.rules.pvp.impact import Landing, impact_of
from game.rules.pvp.legality import (
    MOST_SECONDARIES,
    command_refusal,
    equip_refusal,
    rank_refusal,
    supply_refusal,
    weapon_to_draw,
)
from game.rules.pvp.model import STAMINA, Command, Rank, Sheet
from game.rules.pvp.orders import Equip, Use
from game.rules.pvp.worth import expected_loss, ranked_aims

_FRIENDLY_FIRE = 1.5  # harm to a friend weighs this much more than harm to a foe
_THRIFT = 0.02  # an item is kept unless using it gains this much
_RELOAD_EMPTY, _RELOAD_LOW = 0.09, 0.02


class Volley(NamedTuple):
    orders: tuple[Order, ...] = ()
    value: float = 0.0

    def then(self, other: "Volley") -> "Volley":
        return Volley(self.orders + other.orders, self.value + other.value)


def most_uses(view: View, unit: str, command: Command, activity: Activity) -> int:
    """How often in a row the move's limits and the unit's stores allow a command, up to three."""
    amounts = view.get(unit, Stores).amounts
    uses = 0
    while uses < MOST_SECONDARIES and not rank_refusal(view, activity, command.name, command.rank):
        # The last point of Stamina is kept, since a wounded unit with none is out.
        if any(amounts[cost.stock] - (cost.stock == STAMINA) < cost.amount * (uses + 1) for cost in command.costs):
            break
        activity = Activity(activity.phase, (*activity.used, (command.name, command.rank)))
        uses += 1
    return uses


def is_armed(view: View, unit: str) -> bool:
    """Whether the unit could attack now, or once it has drawn and reloaded."""

    def can_pay(command: Command) -> bool:
        refusal = supply_refusal(view, unit, command)
        if refusal and refusal.reason == "not-equipped":
            refusal = equip_refusal(view, Equip(unit, weapon_to_draw(view, unit, command) or ""))
            return refusal is None or refusal.reason != "cannot-pay"
        return refusal is None

    sheet = view.get(unit, Sheet)
    useful = (command for command in sheet.commands if command.attack or sheet.reloads(command))
    return can_fight(view, unit) and any(map(can_pay, useful))


class Gunner:
    """Weighs one unit's commands from any spot, as things stand."""

    def __init__(self, view: View, unit: str) -> None:
        self._view, self._unit = view, unit
        self._board = view.board
        self._sheet, self._activity = view.get(unit, Sheet), view.get(unit, Activity)
        self._others = {spot: other for spot, other in view.occupants().items() if other != unit}
        self._foes = {spot: other for spot, other in self._others.items() if view.are_enemies(unit, other)}
        attacks = (c for c in self._sheet.commands if c.attack and c.reach and not command_refusal(view, unit, c))
        self._uses = {c: uses for c in attacks if (uses := most_uses(view, unit, c, self._activity))}
        self._reload = max(self._reloads(), key=lambda volley: volley.value, default=Volley())

    def volleys(self, origin: Spot) -> Iterator[Volley]:
        """Each command as often as it may be used, and each Secondary once before the best Primary."""
        yield self._reload
        primaries = [self._attack(origin, command, 1) for command in self._uses if command.rank is Rank.PRIMARY]
        primary = max(primaries, key=lambda volley: volley.value, default=Volley())
        yield primary
        for command, uses in self._uses.items():
            if command.rank is not Rank.PRIMARY:
                yield self._attack(origin, command, uses)
                if command.rank is Rank.TERTIARY or not self._activity.count(Rank.SECONDARY):
                    yield self._attack(origin, command, 1).then(primary)

    def _attack(self, origin: Spot, command: Command, uses: int) -> Volley:
        assert command.attack is not None and command.reach is not None
        splash = command.attack.splash if command.attack.takes_tile else None
        near = [
            spot for spot in self._foes if distance(origin, spot) <= command.reach[1] + (splash.far if splash else 0)
        ]
        # A tile is worth bombing only when no foe itself is in reach.
        centres = [spot for spot in near if can_reach(self._board, origin, command, spot)]
        if splash and not centres:
            around = dict.fromkeys(tile for spot in near for tile in surfaces_within(self._board, spot, splash.far))
            centres = [tile for tile in around if can_reach(self._board, origin, command, tile)]
        shots = (self._shot(origin, command, centre, uses) for centre in centres)
        return max((shot for shot in shots if shot.value > 0), key=lambda shot: shot.value, default=Volley())

    def _shot(self, origin: Spot, command: Command, centre: Spot, uses: int) -> Volley:
        assert command.attack is not None
        value, aim = -_THRIFT * uses * command.attack.thrown, ""
        if target_refusal(self._view, self._unit, origin, command, self._others.get(centre)):
            return Volley()
        occupants = self._others | {origin: self._unit}
        for victim in impact_of(self._view, origin, command.attack, Aim(centre), 1, occupants).landings:
            loss, part = self._loss(origin, command, victim, uses)
            value += loss if self._view.are_enemies(self._unit, victim.unit) else -_FRIENDLY_FIRE * loss
            aim = aim or part * chooses_part(self._view, command)
        return Volley((Use(self._unit, command.name, target=self._foes.get(centre, centre), aim=aim),) * uses, value)

    def _loss(self, origin: Spot, command: Command, victim: Landing, uses: int) -> tuple[float, str]:
        """What the victim stands to lose, and the best part to aim at."""
        view, target = self._view, victim.unit
        anatomy, body = view.get(target, Sheet).anatomy, view.get(target, Body)
        if victim.blow.everywhere:
            return expected_loss(anatomy, body, victim.blow, None, command.accuracy, uses), ""
        barred = barred_parts(view, origin, target)
        for loss, part in ranked_aims(anatomy, body, victim.blow, command.accuracy, uses):
            if part not in barred:
                return loss, anatomy.parts[part].name
        part = default_part(view, origin, target)
        loss = 0.0 if part in barred else expected_loss(anatomy, body, victim.blow, part, command.accuracy, uses)
        return loss, anatomy.parts[part].name

    def _reloads(self) -> Iterator[Volley]:
        view, unit = self._view, self._unit
        for command in self._sheet.commands:
            if command.attack or not (value := max(map(self._need, command.refills), default=0.0)):
                continue
            reload = Use(unit, command.name)
            if not command_refusal(view, unit, command):
                yield Volley((reload,), value)
            elif (refusal := supply_refusal(view, unit, command)) and refusal.reason == "not-equipped":
                equip = Equip(unit, weapon_to_draw(view, unit, command) or "")
                if not equip_refusal(view, equip) and not self._activity.count(Rank.SECONDARY):
                    yield Volley((equip, reload), value * 0.9)

    def _need(self, stock: int) -> float:
        """A refill matters once an attack cannot be paid for, and a little when one more will be the last."""
        left = self._view.get(self._unit, Stores).amounts[stock]
        attacks = (command for command in self._sheet.commands if command.attack)
        price = max((cost.amount for attack in attacks for cost in attack.costs if cost.stock == stock), default=0)
        full = self._sheet.stocks[stock].maximum or 0
        if left < min(price, full):
            return _RELOAD_EMPTY
        return _RELOAD_LOW if left < min(2 * price, full / 3) else 0.0
