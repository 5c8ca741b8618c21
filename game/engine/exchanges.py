"""Who could hit whom: the outlook from a tile, and the ground that a unit menaces.

A ruleset subclasses `Exchanges` to say what a unit is armed with, where it can walk, and what the odds are. The search
is here, and so is the memory that carries each enemy's walks and lines over from one tile to the next.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain
from typing import Generic, NamedTuple, Self, TypeVar

from game.board.space import Spot, footprint
from game.board.squares import squares_apart
from game.engine.components import Position
from game.engine.index import reads
from game.engine.outlooks import Blow, Outlook
from game.engine.spans import Angle, Body, Cover, Footfall, Span, Walks
from game.engine.tactics.sandbox import Work
from game.engine.view import View

C = TypeVar("C")

_FOOTFALLS_A_PAUSE = 48
_SOON_MET = 24  # cells between two units, within which their odds are worked out before they are asked for


class Odds(NamedTuple):
    """Of two attacks, the greater is the better."""

    kill: Fraction
    harm: Fraction
    chance: Fraction

    @classmethod
    def of_losses(cls, losses: Mapping[int, Fraction], life: int) -> Self:
        """Given the chance of each loss, of which none is more than `life`."""
        mean = sum((loss * chance for loss, chance in losses.items()), Fraction())
        return cls(losses.get(life, Fraction()), mean, 1 - losses.get(0, Fraction()))


class Arm(NamedTuple, Generic[C]):
    """One way to attack. `card` is whatever the ruleset needs to work out its odds."""

    means: str
    card: C
    span: Span
    walk: int = 0
    """The most that the unit can spend on walking first, as its footfalls count it."""
    burst: Span | None = None
    """For one that is aimed at the ground: what it catches from there."""


class Exchanges(Generic[C]):
    """All that has been worked out of one view."""

    def __init__(self, view: View) -> None:
        self.view, self.board = view, view.board
        self._arms: dict[str, Sequence[Arm[C]]] = {}
        self._walks: dict[tuple[str, frozenset[str]], Walks] = {}
        self._covers: dict[tuple[str, frozenset[str], Span, int], Cover] = {}

    def arms_now(self, unit: str, spot: Spot) -> Sequence[Arm[C]]:
        """What a unit could use once it had walked to a spot."""
        raise NotImplementedError

    def arms_next(self, unit: str) -> Sequence[Arm[C]]:
        """What it could use on its next turn."""
        raise NotImplementedError

    def footfalls(self, unit: str, most: int, others: Collection[str], target: Body = ()) -> Iterable[Footfall]:
        """Its next turn's walks, cheapest first, among these other units and with an enemy on `target`."""
        raise NotImplementedError

    def detours(self, unit: str, arm: Arm[C], others: Collection[str], target: Body) -> Iterable[Footfall]:
        """Those of its walks, at least, from which an arm reaches a target that is in the way."""
        return self.footfalls(unit, arm.walk, others, target)

    def odds(self, then: View, striker: str, arm: Arm[C], target: str, origin: Spot) -> Odds | None:
        """None if the rules bar it for all that it reaches. The `origin` of a burst is where it goes off."""
        raise NotImplementedError

    def angle(self, then: View, arm: Arm[C], target: str) -> Angle | None:
        """None if the odds are the same from anywhere."""
        return None

    def scenes(self, unit: str, spot: Spot) -> tuple[View, View]:
        """For `odds`: the battle once the unit has walked there, and once its turn is over. They may leave it where
        it is, if no odds depend on that."""
        return self.view, self.view

    def least_step(self, unit: str) -> int:
        """No walk of its next turn costs less than this for each cell that it gains."""
        return 1

    def uncounted(self, unit: str) -> str:
        """A word for any way of doing harm that its arms leave out."""
        return ""

    def airspace(self, unit: str) -> Iterable[Spot]:
        """The places within a unit's reach that are no ground. They are in a menace too, while it is to act."""
        return ()

    @classmethod
    def outlook(cls, view: View, unit: str, spot: Spot) -> Work[Outlook]:
        return _remembered(view, cls)._outlook(unit, spot)

    @classmethod
    def menace(cls, view: View, unit: str) -> Work[frozenset[Spot]]:
        return _remembered(view, cls)._menace(unit)

    def _outlook(self, unit: str, spot: Spot) -> Work[Outlook]:
        view, absent = self.view, self._actors() | {unit}
        body, (arrived, ended) = footprint(spot, view.get(unit, Position).size), self.scenes(unit, spot)
        stand = Walks([Footfall(body)])
        own = [(arm, Cover(self.board, stand, 0, arm.span), self._cells(arm)) for arm in self.arms_now(unit, spot)]
        strikes, threats = list[Blow](), list[Blow]()
        for foe in view.enemies(unit):
            there = view.footprint(foe)
            gap = _gap(body, there)
            tries = [(arm, cover, False) for arm, cover, far in own if gap <= far]
            strikes += yield from self._best(arrived, unit, foe, there, tries, foe)
            tries = []
            for arm in (yield from self._armed(foe)):
                far, step = self._cells(arm), self.least_step(foe)
                if gap <= far:
                    tries.append((arm, (yield from self._cover(foe, arm._replace(walk=0), absent)), False))
                if arm.walk and (gap - far) * step <= arm.walk:
                    tries.append((arm, (yield from self._cover(foe, arm, absent)), True))
            threats += yield from self._best(ended, foe, unit, body, tries, foe)
        given, taken = (tuple(sorted(blows, key=_severity, reverse=True)) for blows in (strikes, threats))
        return Outlook(given, taken, tuple(sorted({self.uncounted(foe) for foe in view.enemies(unit)} - {""})))

    def _best(
        self, then: View, striker: str, target: str, body: Body, tries: list[tuple[Arm[C], Cover, bool]], foe: str
    ) -> Work[list[Blow]]:
        """One blow, or none. Of two that are as good, it is the one that needs no walk."""
        best: tuple[Odds, bool, str] | None = None
        for arm, cover, must_move in sorted(tries, key=lambda each: each[2]):
            for origin in self._origins(then, arm, cover, target, body):
                odds = self.odds(then, striker, arm, target, origin)
                if odds and (best is None or (odds is not best[0] and odds > best[0])):
                    best = odds, must_move, arm.means
            yield
        return [Blow(foe, best[2], best[0].chance, best[0].harm, best[0].kill, best[1])] if best else []

    def _origins(self, then: View, arm: Arm[C], cover: Cover, target: str, body: Body) -> Iterable[Spot]:
        found = next(filter(None, (self._origin(arm, cover, spot) for spot in body)), None)
        if found is None or arm.burst:
            return [found] if found else []
        if angle := self.angle(then, arm, target):
            return cover.origins(body, angle)
        return [found] if len(body) == 1 else filter(None, [next(cover.origins(body), None)])

    def _origin(self, arm: Arm[C], cover: Cover, spot: Spot) -> Spot | None:
        if (burst := arm.burst) is None:
            return cover.origin(spot)
        centres = burst.around(self.board, spot)
        return next((at for at in centres if cover.origin(at) and burst.covers(self.board, at, spot)), None)

    def _menace(self, unit: str) -> Work[frozenset[Spot]]:
        if unit not in self.view.standing():
            return frozenset()
        ground, own, absent, done = set[Spot](), self.view.footprint(unit), self._actors(), set[object]()
        air = [spot for actor in absent for spot in self.airspace(actor)]
        # The longest leaves the others little to add, and theirs are the quicker lines to follow when asked for.
        for arm in sorted((yield from self._armed(unit)), key=self._cells, reverse=True):
            cover = yield from self._cover(unit, arm, absent)
            if (cover, arm.burst) not in done:
                done.add((cover, arm.burst))
                for spot in chain(cover.outskirts(len(arm.burst.widths(self.board)) - 1 if arm.burst else 0), air):
                    if spot not in ground and spot not in own:
                        if self._origin(arm, cover, spot):
                            ground.add(spot)
                        yield
        yield from self._warm_odds(unit, absent)
        return frozenset(ground)

    def _warm_odds(self, unit: str, actors: Collection[str]) -> Iterator[None]:
        """The first odds between two kinds of unit can take longer than pointing at a tile should."""
        view, here = self.view, self.view.spot(unit)
        far = _SOON_MET + max(map(self._cells, self._arms[unit]), default=0)
        for actor in (each for each in view.enemies(unit) if each in actors):
            if squares_apart(here, there := view.spot(actor)) <= far:
                arrived, ended = self.scenes(actor, there)
                for arm in self._arms[unit]:
                    self.odds(ended, unit, arm, actor, here)
                    yield
                for arm in self.arms_now(actor, there):
                    self.odds(arrived, actor, arm, unit, there)
                    yield

    def _actors(self) -> frozenset[str]:
        """Those who are to be given an order bar no enemy's way, since they may be gone by then."""
        decision = self.view.decision
        return frozenset(decision.actors(self.view) if decision and decision.kind == "order" else ())

    def _cells(self, arm: Arm[C]) -> int:
        """The most that it reaches along either axis."""
        return len(arm.span.widths(self.board)) - 1 + (len(arm.burst.widths(self.board)) - 1 if arm.burst else 0)

    def _armed(self, unit: str) -> Work[Sequence[Arm[C]]]:
        if unit not in self._arms:
            self._arms[unit] = self.arms_next(unit)
            yield
        return self._arms[unit]

    def _cover(self, unit: str, arm: Arm[C], absent: frozenset[str]) -> Work[Cover]:
        key = unit, absent, arm.span, arm.walk
        if key in self._covers:
            return self._covers[key]
        start = self.view.footprint(unit)
        if not arm.walk:
            return self._covers.setdefault(key, Cover(self.board, Walks([Footfall(start)]), 0, arm.span))
        others = [other for other in self.view.standing() if other != unit and other not in absent]
        if (unit, absent) not in self._walks:
            walks = Walks([Footfall(start)])
            for count, footfall in enumerate(self.footfalls(unit, max(each.walk for each in self._arms[unit]), others)):
                walks.add(footfall)
                if not count % _FOOTFALLS_A_PAUSE:
                    yield
            self._walks[unit, absent] = walks

        def detours(target: Body) -> Walks:
            return Walks(self.detours(unit, arm, others, target) if set(start).isdisjoint(target) else ())

        return self._covers.setdefault(key, Cover(self.board, self._walks[unit, absent], arm.walk, arm.span, detours))


@reads()
def _remembered(view: View, kind: type[Exchanges[C]]) -> Exchanges[C]:
    return kind(view)


def _gap(a: Body, b: Body) -> int:
    """Between two rectangles, with a diagonal as one."""
    return max(a[0].x - b[-1].x, b[0].x - a[-1].x, a[0].y - b[-1].y, b[0].y - a[-1].y)


def _severity(blow: Blow) -> tuple[Fraction, Fraction, Fraction]:
    return blow.kill, blow.harm, blow.chance
