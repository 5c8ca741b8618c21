"""What the nearest foes would do in the next round to a unit on a given spot."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.board.sight import has_line
from game.board.space import Spot
from game.engine.tactics.distances import Field, field
from game.rules.dragon.dragons import BREATH_ROWS, dragons_of
from game.rules.dragon.harm import Harm
from game.rules.dragon.legality import missile_range
from game.rules.dragon.model import Do, Result
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.routes import STRIDE
from game.rules.dragon.tactics.boons import does
from game.rules.dragon.tactics.outlook import Outlook, moves_to_cover
from game.rules.dragon.zones import zone_of

_MOST_FOES = 5
_HORIZON = 2 * STRIDE  # squares from a foe beyond which the way to it is not measured
_LATER = 0.3  # what an attack counts for that is one more move away
_BREATH_COVER, _BREATH_MOST = 0.1, 0.3  # the chance of being in the triangle: for each square away, and at most


class Foe(NamedTuple):
    name: str
    body: tuple[Spot, ...]
    way: Field
    """To the squares beside it."""
    reach: int
    """Of its missiles or its breath."""


Bearing = tuple[int, int, bool]
"""How a foe lies from a spot: the walk to its side, the gap, and whether a shot of either could pass between them."""


def _appeal(squares: int) -> float:
    """How much a target draws a foe, by how far the foe must walk to strike it."""
    return 1 / (3 + max(0, squares)) ** 2


class Dangers:
    def __init__(self, outlook: Outlook, unit: str, quarry: Sequence[str], reach: int) -> None:
        """`reach` is that of the unit's own missiles."""
        self._outlook, self._box, self._unit, self._board = outlook, outlook.box, unit, outlook.box.board
        names = dict.fromkeys([*outlook.foes[unit][:_MOST_FOES], *quarry])
        ways = {name: field(self._board, tuple(zone_of(self._box, name)), (), _HORIZON) for name in names}
        self.foes = [Foe(name, outlook.bodies[name], way, self._reach(name)) for name, way in ways.items()]
        self._own_reach = reach
        self._known: dict[tuple[str, Bearing], float] = {}
        self._harms: dict[tuple[str, Result, int], float] = {}
        self._draws: dict[str, float] = {}
        """How much each foe is drawn elsewhere."""

    def _reach(self, foe: str) -> int:
        if self._outlook.is_dragon(foe):
            return BREATH_ROWS
        return missile_range(self._box, foe)[-1] * (Result.MISSILE in self._outlook.appraisal.arms[foe])

    def measure(self, spots: Sequence[Spot]) -> Iterator[None]:
        for foe in self.foes:
            yield from foe.way.measure(spots)

    def bearings(self, spot: Spot) -> list[Bearing]:
        """One for each foe. Beyond the horizon, the walk is a guess."""
        (x, y, _), found = spot, []
        for _, body, way, reach in self.foes:
            (west, north, _), (east, south, _) = body[0], body[-1]
            gap = max(west - x, x - east, north - y, y - south)
            walk = way.costs[spot] if spot in way.costs else max(_HORIZON + 1, gap)
            is_near = gap <= reach or gap <= self._own_reach
            found.append((walk, gap, is_near and any(has_line(self._board, spot, part) for part in body)))
        return found

    def at(self, bearings: Sequence[Bearing]) -> tuple[float, float]:
        """From the foes that pick a target, and from dragons, whose harm to its friends is counted too."""
        harm = mauling = 0.0
        for (foe, body, _, reach), bearing in zip(self.foes, bearings, strict=True):
            if (value := self._known.get((foe, bearing))) is None:
                walk, gap, is_open = bearing
                judge = self._dragon if len(body) > 1 else self._fighter
                value = self._known[foe, bearing] = judge(foe, walk, gap, is_open and gap <= reach)
            if len(body) > 1:
                mauling += value
            else:
                harm += value
        return harm, mauling

    def exposure(self, spot: Spot) -> float:
        """The hit points that it could expect to lose there in a round, if all that can reach it chose to."""
        outlook, unit, total = self._outlook, self._unit, 0.0
        for foe, (walk, gap, is_open) in zip(self.foes, self.bearings(spot), strict=True):
            if outlook.is_dragon(foe.name):
                around = (other for other in outlook.marks(foe.name) if outlook.gap(foe.name, other) <= 1)
                sharers = len({unit, *around}) if gap <= 1 else 1
                total += (gap <= STRIDE + 1) * outlook.wounds(foe.name, unit, Result.MELEE).mean / sharers
                continue
            ways = self._approaches(foe.name, walk, gap, is_open and gap <= foe.reach).items()
            actions = partial(outlook.appraisal.actions, foe.name)
            total += max(actions(moves) * outlook.wounds(foe.name, unit, result).mean for result, moves in ways)
        return total

    def _approaches(self, foe: str, walk: int, gap: int, is_open: bool) -> dict[Result, int]:
        """The moves that it must make before each kind of attack."""
        ways = {Result.MELEE: moves_to_cover(max(walk, gap) - STRIDE)}
        if Result.MISSILE in self._outlook.appraisal.arms[foe]:
            span = missile_range(self._box, foe)
            ways[Result.MISSILE] = max(moves_to_cover(gap - span[-1]), gap < span[0] or not is_open)
        return ways

    def _fighter(self, foe: str, walk: int, gap: int, is_open: bool) -> float:
        outlook, unit, appraisal = self._outlook, self._unit, self._outlook.appraisal
        ways = self._approaches(foe, walk, gap, is_open)
        if min(ways.values()) > 2:
            return 0.0
        if foe not in self._draws:
            others = (other for other in outlook.foes[foe][:4] if other != unit)
            is_caster = appraisal.arms[foe][0] is Result.MAGIC
            self._draws[foe] = sum(_appeal(outlook.gap(foe, other) - 1) for other in others) + _appeal(0) * is_caster
        worst = min(self._attacks(foe, result, moves) for result, moves in ways.items())
        return worst * _appeal(walk) / (_appeal(walk) + self._draws[foe])

    def _attacks(self, foe: str, result: Result, moves: int) -> float:
        """All that it would make, after so many moves."""
        if (key := (foe, result, moves)) not in self._harms:
            count = self._outlook.appraisal.actions(foe, moves) + _LATER**moves * bool(moves)
            self._harms[key] = count * self._outlook.blow(foe, self._unit, result)
        return self._harms[key]

    def _dragon(self, dragon: str, walk: int, gap: int, is_open: bool) -> float:
        outlook, unit = self._outlook, self._unit
        attack = outlook.appraisal.roll(dragon, Purpose(Result.MELEE))
        own = gap if walk == 0 else max(2, gap)
        others = (other for other in outlook.bodies if other != dragon)
        gaps = {other: own if other == unit else outlook.gap(dragon, other) for other in others}
        rivals = [other for other in dragons_of(self._box) if other != dragon]

        def mauling(gaps: dict[str, int]) -> float:
            prey = min(rivals or gaps, key=gaps.__getitem__, default=None)
            if prey is None or gaps[prey] <= 1:
                return outlook.mauling(attack, [other for other, far in gaps.items() if far <= 1])
            return outlook.mauling(attack, [prey]) * _LATER ** moves_to_cover(gaps[prey] - 1 - STRIDE)

        breath = 0.0
        if is_open:
            for mark, chance in attack.marks.items():
                if does(mark.rule.effects, Do.BREATHE):
                    breath += chance * outlook.appraisal.suffering(unit, Harm(mark.amount))
        without = {other: far for other, far in gaps.items() if other != unit}
        return mauling(gaps) - mauling(without) + breath * min(_BREATH_MOST, _BREATH_COVER * gap)
