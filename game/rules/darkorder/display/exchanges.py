"""Who could hit whom: by a weapon, or by a power that takes health or hinders."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from game.board.blocks import Board
from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.foresight.arms import Arm, Odds
from game.engine.foresight.exchanges import Exchanges
from game.engine.foresight.spans import Span
from game.engine.foresight.walks import Body, Footfall
from game.engine.index import reads
from game.engine.mechanics.crowds import crowded
from game.engine.mechanics.obstacles import obstacles
from game.engine.mechanics.strides import footfalls
from game.engine.view import View
from game.rules.darkorder.components import Hiding, Points, Statuses
from game.rules.darkorder.forecast import ATTACK, chance_to_hinder, hindrances, losses, wounds
from game.rules.darkorder.legality import TOO_SWIFT, power_refusal
from game.rules.darkorder.model import Aim, Do, Power, Weapon
from game.rules.darkorder.reach import is_in_radius, is_in_range, is_shut_to, range_of, usable_weapons
from game.rules.darkorder.traits import active_powers, is_stunned, stride_of
from game.rules.darkorder.wording import effects_text

Means = tuple[Power, Weapon | None]


class DarkExchanges(Exchanges[Means]):
    def arms_now(self, unit: str, spot: Spot) -> Sequence[Arm[Means]]:
        return _arms(self.view, unit, False)

    def arms_next(self, unit: str) -> Sequence[Arm[Means]]:
        return _arms(_after_turn(self.view, unit), unit, True)

    def scenes(self, unit: str, spot: Spot) -> tuple[View, View]:
        return self.view, _after_turn(self.view, unit)

    def footfalls(self, unit: str, most: int, others: Collection[str], target: Body = ()) -> Iterable[Footfall]:
        view, here = self.view, self.view.spot(unit)
        shut = (each.spots for each in obstacles(view) if is_shut_to(view, unit, each) and here not in each.spots)
        return footfalls(self.board, here, most, crowded(view, (1, 1), others).union(target, *shut))

    def odds(self, then: View, striker: str, arm: Arm[Means], target: str, origin: Spot) -> Odds | None:
        return _odds(then, striker, arm.card, target)


@reads()
def _after_turn(view: View, unit: str) -> View:
    """Without the boons that end with the turn that it is in."""
    held = view.get(unit, Statuses)
    left = held.without(lambda status: status.is_spent)
    return view if left == held else view.supposing({unit: [left]})


@reads()
def _arms(view: View, unit: str, is_afresh: bool) -> list[Arm[Means]]:
    if is_stunned(view, unit):
        return []
    walk = stride_of(view, unit)
    arms: list[Arm[Means]] = [
        Arm(weapon.name, (ATTACK, weapon), _ranged(weapon.range), walk) for weapon in usable_weapons(view, unit)
    ]
    for power in (power for power in active_powers(view, unit) if wounds(power) or _hinders(view, unit, power)):
        refusal = power_refusal(view, unit, power)
        if power.aim is not Aim.FRIEND and (not refusal or (is_afresh and refusal.reason == TOO_SWIFT)):
            arms += _ways_to_use(view, unit, power, walk)
    return arms


def _hinders(view: View, unit: str, power: Power) -> bool:
    """One that only reveals is no danger while nobody hides from it."""
    is_sought = any(view.has(enemy, Hiding) for enemy in view.enemies(unit))
    return any(is_sought or effect.do is not Do.REVEAL for effect in hindrances(power))


def _ways_to_use(view: View, unit: str, power: Power, walk: int) -> Iterator[Arm[Means]]:
    span = _round(power.radius) if power.aim is Aim.SELF else _ranged(range_of(view, unit, power))
    if not power.does(Do.STRIKE):
        burst = _round(power.radius) if power.aim is Aim.SQUARE and power.radius else None
        does = "" if wounds(power) else effects_text(power, hindrances(power))
        yield Arm(power.name, (power, None), span, walk, burst, does=does)
        return
    weapons = usable_weapons(view, unit)
    for number, weapon in enumerate(weapons):
        earlier = tuple(each.range for each in weapons[:number])
        if weapon.range > max(earlier, default=0):
            yield Arm(power.name, (power, weapon), _first_to_reach(span, weapon.range, earlier), walk)


@lru_cache(maxsize=64)
def _ranged(squares: int) -> Span:
    return Span(squares_apart, squares, lambda board, here, there: is_in_range(board, here, there, squares))


@lru_cache(maxsize=64)
def _round(radius: int) -> Span:
    return Span(squares_apart, radius, lambda board, centre, spot: is_in_radius(board, centre, spot, radius))


@lru_cache(maxsize=128)
def _first_to_reach(within: Span, squares: int, earlier: tuple[int, ...]) -> Span:
    """A power strikes with the first weapon that reaches, so each has only the ground that those before it leave."""

    def covers(board: Board, here: Spot, there: Spot) -> bool:
        if any(is_in_range(board, here, there, other) for other in earlier):
            return False
        return is_in_range(board, here, there, squares) and within.covers(board, here, there)

    return Span(squares_apart, min(squares, within.far), covers)


@reads()
def _odds(view: View, striker: str, means: Means, target: str) -> Odds | None:
    if not wounds(means[0]):
        return Odds.of_hindrance(chance_to_hinder(view, striker, means[0], target))
    return Odds.of_losses(losses(view, striker, means[0], target, means[1]), view.get(target, Points).hp)
