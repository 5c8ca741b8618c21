"""What it is worth to push a unit, or to put it to flight."""

from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.components import Position
from game.engine.mechanics.forcing import shove
from game.engine.mechanics.obstacles import on_path
from game.engine.mechanics.strides import Path
from game.engine.tactics.missions import Role
from game.rules.darkorder.model import Stat
from game.rules.darkorder.reach import stride_for
from game.rules.darkorder.tactics.appraisal import Appraisal
from game.rules.darkorder.tactics.arms import best_of, chance
from game.rules.darkorder.traits import stride_of

# These are in the victim's actions.
_SQUARE, _RUNNERS_SQUARE = 0.1, 0.4
_DISLODGED = 1.0


class Forcing:
    """`stand` is where the thinking unit would be."""

    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._box = appraisal, appraisal.box
        self._refuges: dict[tuple[str, int], list[Spot]] = {}

    def push(self, victim: str, stand: Spot, source: Spot, squares: int) -> float:
        with self._box.trial():
            self._box.put(self._appraisal.unit, Position(stand))
            path = shove(self._box, victim, source, squares)
        return self._moved(victim, stand, path[-1]) + self._hazards(victim, path)

    def fright(self, victim: str, stand: Spot, squares: int) -> float:
        if not stride_of(self._box, victim):
            return 0.0
        if (victim, squares) not in self._refuges:
            self._refuges[victim, squares] = list(stride_for(self._box, victim, squares).survey())
        end = max(self._refuges[victim, squares], key=lambda spot: squares_apart(spot, stand))
        return self._moved(victim, stand, end)

    def _moved(self, victim: str, stand: Spot, end: Spot) -> float:
        appraisal, start = self._appraisal, self._appraisal.spots[victim]
        mission, pace, stride = appraisal.mission_of(victim), appraisal.paces[victim], stride_of(self._box, victim)
        marks = [stand if foe == appraisal.unit else appraisal.spots[foe] for foe in appraisal.foes[victim]]

        def footing(spot: Spot) -> float:
            gap = min((squares_apart(spot, mark) for mark in marks), default=0)
            worth = best_of(appraisal.arms(victim), gap - stride) + _DISLODGED * pace * (spot in mission.contested)
            if mission.role is Role.RUNNER:
                return worth - _RUNNERS_SQUARE * pace * min(squares_apart(spot, goal) for goal in mission.area)
            return worth - _SQUARE * pace * gap

        return (footing(end) - footing(start)) * (1 if appraisal.stakes[victim] > 0 else -1)

    def _hazards(self, victim: str, path: Path) -> float:
        appraisal, gain = self._appraisal, 0.0
        for obstacle in on_path(self._box, victim, path):
            fails = 1 - chance(self._box, victim, Stat(obstacle.trial.stats[0]), obstacle.trial.difficulty)
            gain += fails * appraisal.with_hp(victim, appraisal.hp(victim) - obstacle.damage)
        return gain
