"""Who could hit whom. A turn is a round: its Movement, with no sprint, and then a blow."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from game.board.space import Spot, footprint
from game.engine.components import Position
from game.engine.crowds import corners_over, crowded
from game.engine.exchanges import Arm, Exchanges, Odds
from game.engine.index import reads
from game.engine.spans import Body, Footfall, Span
from game.engine.view import View
from game.rules.threed.blows import Blow, Guard, guard_of
from game.rules.threed.components import Bout
from game.rules.threed.deeds import Deed, Kind, blow_of, range_of
from game.rules.threed.forecast import forecast
from game.rules.threed.gear import holdings_of
from game.rules.threed.legality import card_refusal
from game.rules.threed.model import Area, Skill, Target
from game.rules.threed.options import CALLED_SHOTS
from game.rules.threed.pace import speed_of
from game.rules.threed.ranges import SQUARE, Range, feet
from game.rules.threed.routes import HORIZON, Ground, footfalls, path_into_range

Strike = tuple[Blow, Range]


class ConflictExchanges(Exchanges[Strike]):
    def arms_now(self, unit: str, spot: Spot) -> Sequence[Arm[Strike]]:
        return _arms(self.view, unit)

    def arms_next(self, unit: str) -> Sequence[Arm[Strike]]:
        view, bout = self.view, self.view.get(unit, Bout)
        is_held_back = bout.is_spent or bout.has_begun or bout.tried
        return _arms(view.supposing({unit: [Bout()]}) if is_held_back else view, unit)

    def least_step(self, unit: str) -> int:
        return SQUARE

    def uncounted(self, unit: str) -> str:
        return "sprints"

    def footfalls(self, unit: str, most: int, others: Collection[str], target: Body = ()) -> Iterable[Footfall]:
        return footfalls(self._ground(unit, others, target), (self.view.spot(unit), False), most)

    def detours(self, unit: str, arm: Arm[Strike], others: Collection[str], target: Body) -> Iterable[Footfall]:
        """A round's walk is too wide to survey afresh for one target."""
        ground = self._ground(unit, others, target)
        path = path_into_range(ground, (self.view.spot(unit), False), arm.card[1], target, arm.walk)
        return [Footfall(footprint(path[-1], ground.size))] if path else []

    def _ground(self, unit: str, others: Collection[str], target: Body) -> Ground:
        view, size = self.view, self.view.get(unit, Position).size
        there, enemies = corners_over(size, target), (enemy for enemy in view.enemies(unit) if enemy in others)
        barred, taken = crowded(view, size, enemies) | there, crowded(view, size, others) | there
        return Ground(self.board, size, barred, taken, frozenset())

    def odds(self, then: View, striker: str, arm: Arm[Strike], target: str, origin: Spot) -> Odds:
        return _odds_on(then, arm.card[0], target)


@reads()
def _arms(view: View, unit: str) -> list[Arm[Strike]]:
    arms, walk = [], min(speed_of(view, unit), HORIZON)
    for means, deed in _deeds(view, unit):
        if not card_refusal(view, unit, deed) and (blow := blow_of(view, unit, deed)):
            reach = range_of(view, unit, deed)
            arms.append(Arm(means, (blow, reach), _span(reach), walk))
    return arms


def _deeds(view: View, unit: str) -> Iterator[tuple[str, Deed]]:
    """Each with its name. Neither a range nor a blow depends on the target, so the unit itself stands in."""
    held = holdings_of(view, unit)
    for weapon in sorted(held.weapons, key=lambda weapon: weapon != held.in_hand):
        for aim in ["", *(area.value for area in Area if CALLED_SHOTS in view.setup.options and not weapon.areas)]:
            yield weapon.name, Deed(Kind.ATTACK, weapon.name, unit, aim)
            if weapon.can_be_thrown:
                yield f"Throw {weapon.name.removeprefix('Throwing ')}", Deed(Kind.THROW, weapon.name, unit, aim)
    for card in held.usable:
        if isinstance(card, Skill) and card.target is Target.ENEMY:
            yield card.name, Deed(Kind.USE, card.name, unit)


@lru_cache(maxsize=128)
def _span(reach: Range) -> Span:
    return Span(feet, reach.feet, lambda board, here, there: reach.covers(board, (here,), (there,)))


@reads()
def _odds_on(view: View, blow: Blow, target: str) -> Odds:
    return _odds(blow, guard_of(view, target, blow.kind))


@lru_cache(maxsize=1024)
def _odds(blow: Blow, guard: Guard) -> Odds:
    odds = forecast(blow, guard)
    return Odds(odds.kill, odds.loss, odds.wound)
