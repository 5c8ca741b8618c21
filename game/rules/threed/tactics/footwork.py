"""Where a unit can step, in this second, to be out of range of the blows that are due."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from game.board.space import Spot, footprint
from game.engine.tactics.sandbox import Sandbox, Work
from game.rules.threed.pace import feet_left
from game.rules.threed.ranges import SQUARE, feet
from game.rules.threed.tactics.chasers import Chaser, chasers_of
from game.rules.threed.tactics.distances import Field, floor_at, way_to
from game.rules.threed.tactics.outlook import Outlook
from game.rules.threed.tactics.tempo import LAST
from game.rules.threed.tactics.walks import Dash, Walk, Walker

# The chance of keeping it up to the end of the round: by steps aside, by running, and behind cover.
_SIDESTEP, _OUTRUN, _DUCK = 0.9, 0.7, 0.6
_COVER = 30  # feet within which it must be
_SHORT_CUT = 0.93  # the least that a way may really take, as a share of its estimate
_ALIKE = 5  # steps that escape the same blows, of which the best is taken
_SPOTS_A_PAUSE = 20


class Dodge(NamedTuple):
    walk: Walk
    dash: Dash
    escaped: frozenset[str]


class Footwork:
    def __init__(self, box: Sandbox, unit: str, outlook: Outlook, walker: Walker) -> None:
        self._box, self._unit, self._outlook, self._walker = box, unit, outlook, walker
        self._now = outlook.now
        self._ways: dict[str, Field] = {}
        self._odds: dict[Chaser, float] = {}
        self.chasers: list[Chaser] = []
        """Those whose blows it has some hope of escaping."""

    def survey(self, weight: float) -> Iterator[None]:
        """`weight` is what a blow that is dodged counts for."""
        for chaser in chasers_of(self._box, self._unit, self._outlook) if weight else ():
            yield from self._walker.survey(sprinting=True)
            if chaser.reach.by_hand and not chaser.leads:
                way = self._ways[chaser.unit] = way_to(self._box, chaser.unit)
                yield from way.measure([floor_at(self._box.board, spot) for spot in self._walker.spots])
            if odds := (yield from self._odds_against(chaser)):
                self._odds[chaser] = odds * weight
                self.chasers.append(chaser)

    def relief(self, pinned: range, escaped: frozenset[str] = frozenset()) -> float:
        """The worth of the blows that it can escape, if it stands still in these seconds and dodges in the others.

        Those that are due now land in any case, unless they are `escaped`.
        """
        total = 0.0
        for chaser, odds in self._odds.items():
            if chaser.due <= self._now and chaser.unit not in escaped:
                total += odds * chaser.denied(range(self._now, max(pinned.stop, self._now + 1)))
            else:
                total += odds * chaser.denied(pinned)
        return total

    def dodges(self) -> Work[list[Dodge]]:
        """For each set of the blows that are due now, the nearest few steps that escape just those."""
        walker, due = self._walker, [chaser for chaser in self.chasers if chaser.due <= self._now]
        found: dict[frozenset[str], list[Dodge]] = {}
        for tried, spot in enumerate(self._within(walker.most_feet(self._now)) if due else (), 1):
            escaped = frozenset(chaser.unit for chaser in due if self._escapes(chaser, spot, self._now))
            if escaped and len(alike := found.setdefault(escaped, [])) < _ALIKE and not (walk := walker.to(spot)).toll:
                alike += [Dodge(walk, dash, escaped) for dash in walker.dashes(walk.feet) if dash.second == self._now]
                if len(escaped) == len(due) and len(alike) == _ALIKE:
                    break
            if not tried % _SPOTS_A_PAUSE:
                yield
        return [dodge for alike in found.values() for dodge in alike]

    def _within(self, most: int) -> Iterator[Spot]:
        walker = self._walker
        return takewhile(lambda spot: walker.effort(spot) <= most, walker.spots[1:])

    def _odds_against(self, chaser: Chaser) -> Work[float]:
        if chaser.due <= self._now == LAST:
            return 1.0
        if chaser.reach.by_hand and chaser.leads:
            return _SIDESTEP
        most = self._walker.most_feet(LAST)
        for tried, spot in enumerate(self._within(min(most, _COVER) if chaser.leads else most), 1):
            if self._escapes(chaser, spot, LAST):
                return _DUCK if chaser.leads else _OUTRUN
            if not tried % _SPOTS_A_PAUSE:
                yield
        return 0.0

    def _escapes(self, chaser: Chaser, spot: Spot, second: int) -> bool:
        """Whether a unit there is out of range at the end of a second."""
        box, foe, body = self._box, chaser.unit, footprint(spot, self._walker.size)
        if chaser.leads or (chaser.has_moved and second == self._now):
            return not chaser.reach.covers(box.board, box.footprint(foe), body)
        way = self._ways.get(foe)
        gap = _SHORT_CUT * way.feet(floor_at(box.board, spot)) if way else feet(spot, box.spot(foe))
        return gap - SQUARE * (max(self._walker.size) - 1) > feet_left(box, foe, second) + chaser.reach.feet
