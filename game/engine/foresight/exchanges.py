"""Who could hit whom: the outlook from a tile, and the ground that a unit menaces.

A ruleset subclasses `Exchanges` to say what a unit is armed with, where it can walk, and what the odds are. The search
is here, and so is the memory that carries each enemy's walks and lines over from one tile to the next.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence, Set
from fractions import Fraction
from functools import partial
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from game.board.space import Spot, footprint
from game.board.squares import squares_apart
from game.engine.components import Position
from game.engine.foresight.arms import EVERYWHERE, Arm, Odds
from game.engine.foresight.outlooks import Blow, Menace, Outlook
from game.engine.foresight.spans import Angle, Cover, Span
from game.engine.foresight.walks import Body, Footfall, Walks
from game.engine.index import reads
from game.engine.tactics.sandbox import Work
from game.engine.view import View

C = TypeVar("C")

_STILL, _WALK, _SPRINT = range(3)
_FOOTFALLS_A_PAUSE = 24
_SOON_MET = 24  # cells between two units, within which their odds are worked out before they are asked for


class _Try(NamedTuple, Generic[C]):
    """An arm at some pace, with all that it then reaches. One that reaches everywhere has no `cover`."""

    pace: int
    arm: Arm[C]
    cover: Cover | None


class _Weighed(NamedTuple):
    """What one unit could do to another, sorted as an `Outlook` is."""

    best: list[Blow]
    lesser: list[Blow]
    hindrances: list[Blow]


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

    def airspace(self, unit: str) -> Iterable[Spot]:
        """The places within a unit's reach that are no ground. They are in a menace too, while it is to act."""
        return ()

    @classmethod
    def outlook(cls, view: View, unit: str, spot: Spot) -> Work[Outlook]:
        return _remembered(view, cls)._outlook(unit, spot)

    @classmethod
    def menace(cls, view: View, unit: str) -> Work[Menace]:
        return _remembered(view, cls)._menace(unit)

    def _outlook(self, unit: str, spot: Spot) -> Work[Outlook]:
        view, absent = self.view, self._actors() | {unit}
        body, (arrived, ended) = footprint(spot, view.get(unit, Position).size), self.scenes(unit, spot)
        stand = partial(Cover, self.board, Walks([Footfall(body)]), 0)
        own = [
            (_Try(_STILL, arm, None if arm.span is EVERYWHERE else stand(arm.span)), self._cells(arm))
            for arm in self.arms_now(unit, spot)
        ]
        strikes, threats, hindrances, lesser, tricks = (list[Blow]() for _ in range(5))
        for foe in view.enemies(unit):
            there = view.footprint(foe)
            gap = _gap(body, there)
            tries = [each for each, far in own if gap <= far or not each.cover]
            given = yield from self._weighed(arrived, unit, foe, there, tries, foe)
            taken = yield from self._weighed(ended, foe, unit, body, (yield from self._tries(foe, gap, absent)), foe)
            strikes += given.best
            tricks += given.hindrances
            threats += taken.best
            hindrances += taken.hindrances
            lesser += taken.lesser
        lists = strikes, threats, hindrances, lesser, tricks
        return Outlook(*(tuple(sorted(blows, key=_severity, reverse=True)) for blows in lists))

    def _weighed(
        self, then: View, striker: str, target: str, body: Body, tries: list[_Try[C]], foe: str
    ) -> Work[_Weighed]:
        if not tries:
            return _Weighed([], [], [])
        best_of, hindrances = partial(self._best, then, striker, target, body, foe), list[Blow]()
        near = yield from best_of([each for each in tries if each.cover and not each.arm.does])
        far = yield from best_of([each for each in tries if not (each.cover or each.arm.does)])
        for means in dict.fromkeys(each.arm.means for each in tries if each.arm.does):
            hindrances += yield from best_of([each for each in tries if each.arm.means == means])
        ranked = sorted((*far, *near), key=_weight, reverse=True)
        return _Weighed(ranked[:1], [blow for blow in far if blow is not ranked[0]], hindrances)

    def _tries(self, foe: str, gap: int, absent: frozenset[str]) -> Work[list[_Try[C]]]:
        """The ways in which an enemy might attack over so many cells, those that take the least walking first."""
        tries, arms, step = list[_Try[C]](), (yield from self._armed(foe)), self.least_step(foe)
        for arm in arms:
            if arm.span is EVERYWHERE:
                tries.append(_Try(_STILL, arm, None))
                continue
            short = (gap - self._cells(arm)) * step
            for pace, most in _paces(arm):
                if short <= most:
                    tries.append(_Try(pace, arm, (yield from self._cover(foe, arm, most, absent))))
        return sorted(tries, key=lambda each: each.pace)

    def _best(
        self, then: View, striker: str, target: str, body: Body, foe: str, tries: list[_Try[C]]
    ) -> Work[list[Blow]]:
        """One blow, or none. Of two that are as good, it is the earlier."""
        best: tuple[Odds, int, Arm[C]] | None = None
        served: list[Arm[C]] = []
        for pace, arm, cover in tries:
            if any(arm is each for each in served):
                continue
            for origin in self._origins(then, arm, cover, target, body) if cover else body[:1]:
                odds = self.odds(then, striker, arm, target, origin)
                if odds and (best is None or (odds is not best[0] and odds > best[0])):
                    best = odds, pace, arm
                if not (arm.burst or self.angle(then, arm, target)):  # a longer walk would give the same odds
                    served.append(arm)
            yield
        if best is None:
            return []
        (kill, harm, chance), pace, arm = best
        how = pace > _STILL, pace == _SPRINT, bool(arm.boundless), arm.is_stray
        return [Blow(foe, arm.means, chance, harm, kill, *how, arm.does)]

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

    def _menace(self, unit: str) -> Work[Menace]:
        if unit not in self.view.standing():
            return Menace()
        arms, absent = (yield from self._armed(unit)), self._actors()
        bounded, own = [arm for arm in arms if not arm.boundless], frozenset(self.view.footprint(unit))
        harms = yield from self._reached(unit, [arm for arm in bounded if not arm.fringe], absent, own)
        lesser = [arm for arm in bounded if arm.fringe]
        fringe = yield from self._reached(unit, lesser, absent, own | harms)
        yield from self._warm_odds(unit, absent)
        kinds, boundless = {arm.fringe for arm in lesser if fringe}, {arm.boundless for arm in arms} - {""}
        return Menace(harms, fringe, tuple(sorted(kinds)), tuple(sorted(boundless)))

    def _reached(
        self, unit: str, arms: list[Arm[C]], absent: frozenset[str], known: Set[Spot]
    ) -> Work[frozenset[Spot]]:
        """What these arms reach, besides what is `known`."""
        ground, done = set[Spot](), set[object]()
        air = [spot for actor in absent for spot in self.airspace(actor)]
        # The longest leaves the others little to add, and theirs are the quicker lines to follow when asked for.
        for arm in sorted(arms, key=self._cells, reverse=True):
            for _, most in _paces(arm):  # only the last is needed here, but an outlook will ask for them all
                cover = yield from self._cover(unit, arm, most, absent)
            if (cover, arm.burst) not in done:
                done.add((cover, arm.burst))
                for row in chain(cover.outskirts(len(arm.burst.widths(self.board)) - 1 if arm.burst else 0), [air]):
                    for spot in row:
                        if spot not in ground and spot not in known:
                            if self._origin(arm, cover, spot):
                                ground.add(spot)
                            yield
                    yield
        return frozenset(ground)

    def _warm_odds(self, unit: str, actors: Collection[str]) -> Iterator[None]:
        """The first odds between two kinds of unit can take longer than pointing at a tile should."""
        view, here, arms = self.view, self.view.spot(unit), self._arms[unit]
        far = _SOON_MET + max((self._cells(arm) for arm in arms if not arm.does), default=0)
        for actor in (each for each in view.enemies(unit) if each in actors):
            is_near = squares_apart(here, there := view.spot(actor)) <= far
            theirs, own = (
                [arm for arm in each if is_near or arm.span is EVERYWHERE]
                for each in (arms, self.arms_now(actor, there))
            )
            if theirs or own:
                arrived, ended = self.scenes(actor, there)
                for arm in theirs:
                    self.odds(ended, unit, arm, actor, here)
                    yield
                for arm in own:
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

    def _cover(self, unit: str, arm: Arm[C], most: int, absent: frozenset[str]) -> Work[Cover]:
        """After a walk that costs so much at most."""
        key = unit, absent, arm.span, most
        if key in self._covers:
            return self._covers[key]
        start = self.view.footprint(unit)
        if not most:
            return self._covers.setdefault(key, Cover(self.board, Walks([Footfall(start)]), 0, arm.span))
        others = [other for other in self.view.standing() if other != unit and other not in absent]
        if (unit, absent) not in self._walks:
            walks, longest = Walks([Footfall(start)]), max(each.walk + each.sprint for each in self._arms[unit])
            for count, footfall in enumerate(self.footfalls(unit, longest, others)):
                walks.add(footfall)
                if not count % _FOOTFALLS_A_PAUSE:
                    yield
            self._walks[unit, absent] = walks
        walks = self._walks[unit, absent]
        yield from walks.arrange(most)

        def detours(target: Body) -> Walks:
            is_apart = set(start).isdisjoint(target)
            return Walks(self.detours(unit, arm._replace(walk=most), others, target) if is_apart else ())

        return self._covers.setdefault(key, Cover(self.board, walks, most, arm.span, detours))


def _paces(arm: Arm[C]) -> Iterator[tuple[int, int]]:
    """Each pace at which an arm can be used, with the most that may be walked at it."""
    yield _WALK if arm.is_roving else _STILL, 0
    if arm.walk:
        yield _WALK, arm.walk
    if arm.sprint:
        yield _SPRINT, arm.walk + arm.sprint


@reads()
def _remembered(view: View, kind: type[Exchanges[C]]) -> Exchanges[C]:
    return kind(view)


def _gap(a: Body, b: Body) -> int:
    """Between two rectangles, with a diagonal as one."""
    return max(a[0].x - b[-1].x, b[0].x - a[-1].x, a[0].y - b[-1].y, b[0].y - a[-1].y)


def _severity(blow: Blow) -> tuple[Fraction, Fraction, Fraction]:
    return blow.kill, blow.harm, blow.chance


def _weight(blow: Blow) -> tuple[int, Fraction]:
    """A freak chance to kill, which any die that rolls again has, must not put a feeble blow before a spell."""
    return int(100 * blow.kill), blow.harm
