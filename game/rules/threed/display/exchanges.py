"""Who could hit whom. A turn is a round: its Movement and the longest sprint, and then a blow or a skill."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from game.board.space import Spot, footprint
from game.engine.components import Position
from game.engine.english import counted
from game.engine.foresight.arms import Arm, Odds
from game.engine.foresight.exchanges import Exchanges
from game.engine.foresight.spans import Span
from game.engine.foresight.walks import Body, Footfall
from game.engine.index import reads
from game.engine.mechanics.chance import chance_at_most
from game.engine.mechanics.crowds import corners_over, crowded
from game.engine.view import View
from game.rules.threed.blows import Blow, Guard, guard_of
from game.rules.threed.checks import skill_check
from game.rules.threed.components import Bout
from game.rules.threed.deeds import Deed, Kind, aims_of, blow_of, card_of, range_of
from game.rules.threed.display.footfalls import footfalls
from game.rules.threed.forecast import forecast
from game.rules.threed.gear import holdings_of
from game.rules.threed.legality import card_refusal, longest_sprint
from game.rules.threed.model import Skill, Target
from game.rules.threed.pace import speed_of
from game.rules.threed.ranges import SQUARE, Range, feet
from game.rules.threed.routes import HORIZON, Ground, path_into_range
from game.rules.threed.wording import bonus_text

Strike = tuple[Blow | Skill, Range]
"""A skill stands for itself if it strikes no blow."""


class ConflictExchanges(Exchanges[Strike]):
    def arms_now(self, unit: str, spot: Spot) -> Sequence[Arm[Strike]]:
        return _arms(self.view, unit)

    def arms_next(self, unit: str) -> Sequence[Arm[Strike]]:
        view, bout = self.view, self.view.get(unit, Bout)
        is_held_back = bout.is_spent or bout.has_begun or bout.tried
        return _arms(view.supposing({unit: [Bout()]}) if is_held_back else view, unit)

    def least_step(self, unit: str) -> int:
        return SQUARE

    def footfalls(self, unit: str, most: int, others: Collection[str], target: Body = ()) -> Iterable[Footfall]:
        return footfalls(self._ground(unit, others, target), self.view.spot(unit), most)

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

    def odds(self, then: View, striker: str, arm: Arm[Strike], target: str, origin: Spot) -> Odds | None:
        card = arm.card[0]
        return _odds_of_skill(then, striker, card) if isinstance(card, Skill) else _odds_on(then, card, target)


@reads()
def _arms(view: View, unit: str) -> list[Arm[Strike]]:
    arms, walk = list[Arm[Strike]](), min(speed_of(view, unit), HORIZON)
    sprint = min(longest_sprint(view, unit), HORIZON - walk)
    for means, deed in _deeds(view, unit):
        if card_refusal(view, unit, deed):
            continue
        reach, card = range_of(view, unit, deed), card_of(view, unit, deed)
        if blow := blow_of(view, unit, deed):
            arms.append(Arm(means, (blow, reach), _span(reach), walk, sprint=sprint))
        elif isinstance(card, Skill) and (does := _hindrance(card)):
            arms.append(Arm(means, (card, reach), _span(reach), walk, sprint=sprint, does=does))
    return arms


def _hindrance(skill: Skill) -> str:
    return ", ".join(
        filter(None, (f"lose {counted(skill.delay, 'second')}" * bool(skill.delay), bonus_text(skill.bonus)))
    )


def _deeds(view: View, unit: str) -> Iterator[tuple[str, Deed]]:
    """Each with its name. Neither a range nor a blow depends on the target, so the unit itself stands in."""
    held = holdings_of(view, unit)
    for weapon in sorted(held.weapons, key=lambda weapon: weapon != held.in_hand):
        for aim in aims_of(view, weapon):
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
def _odds_of_skill(view: View, unit: str, skill: Skill) -> Odds | None:
    """Its target has no roll against it."""
    return Odds.of_hindrance(chance_at_most(skill_check(view, unit, skill).target))


@reads()
def _odds_on(view: View, blow: Blow, target: str) -> Odds:
    return _odds(blow, guard_of(view, target, blow.kind))


@lru_cache(maxsize=1024)
def _odds(blow: Blow, guard: Guard) -> Odds:
    odds = forecast(blow, guard)
    return Odds(odds.kill, odds.loss, odds.wound)
