"""What the enemies in view could do to a unit before its next turn, at each spot where it might stop."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.tactics.distances import Field, field
from game.rules.darkorder.components import Statuses
from game.rules.darkorder.model import Stat
from game.rules.darkorder.reach import GLANCE, reaches
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.arms import best_of, chance
from game.rules.darkorder.traits import stride_of

_FOES = 6  # the nearest, which are feared
_FARTHEST = 16  # squares of a foe's walk that are measured
_AFTER_A_WALK, _A_SQUARE = 0.9, 0.05  # what a blow counts for that it must walk for, and less for each square
_ROUND_A_WALL = 0.6  # the same for a shot that has no line yet
_DECOY = 0.5  # how much each friend in its reach draws it off


class _Foe(NamedTuple):
    spot: Spot
    way: Field
    stride: int
    blows: list[tuple[float, int]]
    """The loss from each, with its range."""
    damages: list[tuple[float, int]]
    """The same in hit points, if it went for nobody else."""
    keenness: float


class Dangers:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._box, self._unit = appraisal, appraisal.box, appraisal.unit
        self._foes: list[_Foe] = []

    def prepare(self) -> Iterator[None]:
        appraisal, box, unit = self._appraisal, self._box, self._unit
        for foe in appraisal.foes[unit][:_FOES]:
            if any(status.boon.stuns and status.turns for status in box.get(foe, Statuses).held):
                continue
            arms, stride, spot = appraisal.arms(foe, unit), stride_of(box, foe), appraisal.spots[foe]
            others = (other for other in appraisal.foes[foe] if other != unit)
            share = 1 / (1 + _DECOY * sum(best_of(arms, appraisal.gap(foe, other) - stride) > 0 for other in others))
            losses = {far: best_of(arms, far) for far in sorted(arm.range for arm in arms)}
            blows = [(-share * appraisal.with_hp(unit, appraisal.hp(unit) - hp), far) for far, hp in losses.items()]
            way = field(box.board, (spot,), most=_FARTHEST)
            damages = [(hp, far) for far, hp in losses.items()]
            self._foes.append(_Foe(spot, way, stride, blows, damages, chance(box, foe, Stat.PERCEPTION)))
            yield

    def measure(self, spots: Sequence[Spot]) -> Iterator[None]:
        """Must be run for a spot before it is asked about."""
        for foe in self._foes:
            yield from foe.way.measure(spots)

    def at(self, spot: Spot) -> tuple[float, float]:
        """The likely loss there, and the chance that a hidden unit would escape every glance."""
        loss, unseen = 0.0, 1.0
        for foe in self._foes:
            loss += self._worst(foe, foe.blows, spot)
            if reaches(self._box, foe.spot, spot, GLANCE):
                unseen *= 1 - foe.keenness
        return loss, unseen

    def damage(self, spot: Spot) -> float:
        """The hit points that it could expect to lose there, if all that can reach it chose to."""
        return sum(self._worst(foe, foe.damages, spot) for foe in self._foes)

    def _worst(self, foe: _Foe, blows: list[tuple[float, int]], spot: Spot) -> float:
        gap, worst = squares_apart(spot, foe.spot), 0.0
        for blow, far in blows:
            if blow <= worst or gap > far + foe.stride:
                continue
            if gap <= far and reaches(self._box, foe.spot, spot, far):
                worst = blow
            elif (walk := foe.way.squares(spot) - far) <= foe.stride:
                worst = max(worst, blow * (_AFTER_A_WALK - _A_SQUARE * max(0, walk)))
            elif far > 1:
                worst = max(worst, blow * _ROUND_A_WALL)
        return worst
