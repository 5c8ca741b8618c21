"""Where one action takes a unit, and what the free attacks and obstacles on the way would cost."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.paths import flood, path_to
from game.board.space import Spot
from game.board.squares import steps_from
from game.engine.mechanics.crowds import crowded
from game.engine.mechanics.obstacles import Obstacle, entered, obstacles
from game.engine.mechanics.strides import Survey, step_cost
from game.engine.orders import Move
from game.engine.places import Place
from game.engine.tactics.distances import Tolls
from game.rules.dragon.harm import Harm
from game.rules.dragon.model import Flag, Result
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.routes import STRIDE, stride_for
from game.rules.dragon.tactics.outlook import Outlook
from game.rules.dragon.traits import has_flag
from game.rules.dragon.zones import slips_away, watchers, zone_of

_LEAST_CHANCE = 0.02
_NOBODY: frozenset[str] = frozenset()


class Walk(NamedTuple):
    """`harm` is what it costs on the way. It gets there by `chance`, and is otherwise stopped at `halt`."""

    end: Spot
    halt: Spot
    harm: float = 0.0
    chance: float = 1.0
    provoked: frozenset[str] = _NOBODY
    via: tuple[Spot, ...] = ()


class Walker:
    def __init__(self, outlook: Outlook, unit: str) -> None:
        self._outlook, self._box, self._unit = outlook, outlook.box, unit
        self.here, self._obstacles = outlook.box.spot(unit), obstacles(outlook.box)
        self._tested = frozenset(spot for obstacle in self._obstacles for spot in obstacle.spots)
        self._zones: dict[Spot, frozenset[str]] = {}
        self._strikes: dict[frozenset[str], float] = {}
        self._slips = slips_away(self._box, unit)
        for foe in () if outlook.style.is_beginner else watchers(self._box, unit):  # it forgets the free attacks
            for spot in () if has_flag(self._box, foe, Flag.NO_FREE_ATTACK) else zone_of(self._box, foe):
                self._zones[spot] = self._zones.get(spot, _NOBODY) | {foe}
        self.direct = {self.here: Walk(self.here, self.here)}
        """The ways that the rules would take, and so a charge, the nearest first."""
        self.walks = dict(self.direct)
        """The same, or a longer way where that is safer."""

    def survey(self) -> Iterator[None]:
        ways = stride_for(self._box, self._unit).survey()
        yield
        self.direct = self._priced(ways)
        self.walks = dict(self.direct)
        yield
        own = self._zones.get(self.here, _NOBODY)
        if any(
            walk.provoked - own or walk.halt != self.here or (walk.harm and not own) for walk in self.direct.values()
        ):
            ways = self._safe_ways(own)
            for spot, walk in self._priced(ways).items():
                if (walk.harm, walk.chance) > (self.direct[spot].harm, self.direct[spot].chance):
                    self.walks[spot] = walk._replace(via=path_to(ways, spot)[1:-1])
            yield

    def move(self, walk: Walk) -> Move:
        return Move(self._unit, Place(*walk.end), tuple(Place(*spot) for spot in walk.via))

    def watching(self, spot: Spot) -> frozenset[str]:
        """The foes in whose threat zones it lies."""
        return self._zones.get(spot, _NOBODY)

    def struck_at(self, spot: Spot) -> float:
        """The free attacks for shooting from a spot."""
        return self._struck_by(self._zones[spot]) if spot in self._zones else 0.0

    def _struck_by(self, foes: frozenset[str]) -> float:
        if foes not in self._strikes:
            self._strikes[foes] = sum(self._outlook.blow(foe, self._unit) for foe in sorted(foes))
        return self._strikes[foes]

    def leaving(self, spot: Spot) -> float:
        return 0.0 if self._slips else self.struck_at(spot)

    def tolls(self, square: float) -> Tolls:
        """The obstacles in squares of walking, each of which is worth `square`."""
        tolls = []
        for obstacle in self._obstacles:
            passes, harm = self._test(obstacle)
            failures = (1 - passes) / (max(_LEAST_CHANCE, passes) if obstacle.stops else 1)
            tolls.append((frozenset(obstacle.spots), round(failures * (STRIDE * obstacle.stops - harm / square))))
        return tuple(tolls)

    def _test(self, obstacle: Obstacle) -> tuple[float, float]:
        """The chance of passing, and the harm of failing."""
        appraisal, trial = self._outlook.appraisal, obstacle.trial
        roll = appraisal.roll(self._unit, Purpose(Result(trial.stats[0]), alone=True))
        return roll.at_least(trial.difficulty), appraisal.suffering(self._unit, Harm(0, obstacle.damage))

    def _left(self, start: Spot, end: Spot) -> frozenset[str]:
        if self._slips or start not in self._zones:
            return _NOBODY
        return self._zones[start] - self._zones.get(end, _NOBODY)

    def _priced(self, ways: Survey) -> dict[Spot, Walk]:
        walks = {self.here: Walk(self.here, self.here)}
        for end, (_, start) in ways.items():
            if start is None:
                continue
            _, halt, harm, chance, provoked, _ = walks[start]
            if foes := self._left(start, end) - provoked:
                harm += chance * self._struck_by(foes)
            for obstacle in entered(self._obstacles, [start], [end]) if end in self._tested else ():
                passes, hurt = self._test(obstacle)
                harm += chance * (1 - passes) * hurt
                if obstacle.stops:
                    halt, chance = start if chance == 1 else halt, chance * passes
            walks[end] = Walk(end, halt, harm, chance, provoked | foes)
        return walks

    def _safe_ways(self, own: frozenset[str]) -> Survey:
        """Those that enter no obstacle, and leave no threat zone but the ones that it starts in."""
        board = self._box.board
        taken = crowded(self._box, (1, 1), (other for other in self._outlook.bodies if other != self._unit))

        def links(start: Spot) -> Iterator[tuple[Spot, int]]:
            for end in steps_from(board, start):
                if end not in taken and end not in self._tested and self._left(start, end) <= own:
                    yield end, step_cost(board, end)

        return dict(flood([self.here], links, STRIDE))
