"""Works out what the unit in hand may know before it acts, a little at a time, so that no frame waits for it."""

import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from heapq import nsmallest
from typing import Any, NamedTuple, TypeVar

from game.board.space import Direction, Spot, distance
from game.engine.foresight.outlooks import Arcs, Outlook, PartOdds
from game.engine.orders import Order
from game.engine.tactics.sandbox import Work
from game.engine.view import View
from game.play.effort import Effort

T = TypeVar("T")

_NEARBY = 200
_PATIENCE = 0.009  # seconds of the frame in which something is first asked for


class Danger(NamedTuple):
    """What all known enemies could do on their next turns."""

    ground: tuple[tuple[Spot, int], ...]
    """With how many could harm a unit there. With none, it is only on some fringe."""
    fringe_kinds: list[str]
    boundless: dict[str, list[str]]
    """Words for each act that has no limit of range, and who has it."""


class Lookout:
    """An answer is None until it is ready. It serves one decision, and `view` must not change meanwhile."""

    def __init__(self, view: View, unit: str, reach: Iterable[Spot]) -> None:
        self._view, self._unit = view, unit
        self._unseen = nsmallest(_NEARBY, reach, key=partial(distance, view.spot(unit)))[::-1]
        self._efforts: dict[Hashable, Effort[Any]] = {}
        self._wanted: list[Effort[Any]] = []
        self._awaited = 0
        self._danger = Effort(self._survey())
        self._arcs: dict[Direction, Arcs] = {}

    @property
    def is_awaited(self) -> bool:
        """Whether something was asked for that is not on the screen yet."""
        return bool(self._wanted)

    @property
    def answered(self) -> int:
        """It changes whenever an answer that was awaited has come."""
        return self._awaited - sum(effort.result is None for effort in self._wanted)

    def outlook(self, spot: Spot) -> Outlook | None:
        return self._await(self._effort(spot, partial(self._look_from, spot)))

    def parts(self, order: Order) -> tuple[PartOdds, ...] | None:
        part_odds = self._view.rules.part_odds
        return self._await(self._effort(order, partial(part_odds, self._view, order))) if part_odds else ()

    def danger(self) -> Danger | None:
        return self._await(self._danger)

    def arcs(self, way: Direction) -> Arcs | None:
        if self._view.rules.arcs and way not in self._arcs:
            self._arcs[way] = self._view.rules.arcs(self._view, self._unit, way)
        return self._arcs.get(way)

    def blocker(self, target: str | Spot) -> Spot | None:
        return self._view.rules.blocker(self._view, self._unit, target)

    def work(self, seconds: float) -> None:
        """On the last thing that was asked for."""
        self._wanted = [effort for effort in self._wanted if effort.result is None]
        for effort in self._wanted[-1:]:
            effort.spend(seconds)

    def prepare(self, seconds: float) -> None:
        """Survey the enemies' reach, which also makes outlooks quick, and then each tile nearby."""
        deadline = time.perf_counter() + seconds
        while self._danger.spend(seconds) is not None and self._unseen:
            spot, seconds = self._unseen[-1], deadline - time.perf_counter()
            if seconds <= 0 or self._effort(spot, partial(self._look_from, spot)).spend(seconds) is None:
                return
            self._unseen.pop()

    def _look_from(self, spot: Spot) -> Work[Outlook]:
        return self._view.rules.outlook(self._view, self._unit, spot)

    def _effort(self, question: Hashable, begin: Callable[[], Work[T]]) -> Effort[T]:
        if question not in self._efforts:
            self._efforts[question] = Effort(begin())
        return self._efforts[question]

    def _await(self, effort: Effort[T]) -> T | None:
        if effort in self._wanted:
            effort.spend(0)  # so that it gets there, even if no frame has time to spare
        elif effort.spend(_PATIENCE) is None:
            self._wanted.append(effort)
            self._awaited += 1
        return effort.result

    def _survey(self) -> Work[Danger]:
        view, enemies, boundless = self._view, Counter[Spot](), dict[str, list[str]]()
        fringe, kinds = set[Spot](), set[str]()
        for enemy in view.enemies(self._unit):
            menace = yield from view.rules.menace(view, enemy)
            enemies.update(menace.harms)
            fringe |= menace.fringe
            kinds.update(menace.fringe_kinds)
            for words in menace.boundless:
                boundless.setdefault(words, []).append(enemy)
            yield
        quiet = [(spot, 0) for spot in fringe if spot not in enemies]
        return Danger((*enemies.items(), *quiet), sorted(kinds) if quiet else [], boundless)
