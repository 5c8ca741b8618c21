"""What it is worth to end a move on a spot: nearer the fight, and out of harm's way."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.board.paths import flood
from game.board.space import Spot, distance
from game.engine.dice import mix
from game.engine.view import View
from game.rules.pvp.aiming import can_reach
from game.rules.pvp.components import Activity, Body, Phase
from game.rules.pvp.fitness import full_mp
from game.rules.pvp.legality import supply_refusal
from game.rules.pvp.model import TENTHS, Command, Sheet
from game.rules.pvp.routes import ways_of
from game.rules.pvp.tactics.scouting import place_to_search
from game.rules.pvp.tactics.volleys import is_armed, most_uses
from game.rules.pvp.worth import expected_loss, ranked_aims, worth

_FOES_WEIGHED = 5
_CAUTION, _CAUTION_HURT, _CAUTION_HELPLESS = 0.3, 0.8, 2.0
_HURT = 0.65  # the worth below which a unit draws back
_PATIENCE = 16  # rounds over which caution fades, so that no stand-off lasts
_PULL_FAR, _PULL_NEAR = 0.022, 0.002  # for each MP between the unit and a foe, beyond and within one move
_HEIGHT = 0.001
_SPOTS_A_PAUSE = 25


class _Menace(NamedTuple):
    """Where a foe could attack from in its next move, and what each of its attacks would take, worst first."""

    origins: list[Spot]
    attacks: list[tuple[float, Command]]


class Ground:
    def __init__(self, view: View, unit: str, seed: int) -> None:
        self._view, self._unit, self._seed = view, unit, seed
        self._board, self._stride = view.board, full_mp(view, unit)
        self._foes = sorted(view.enemies(unit), key=lambda foe: view.distance(unit, foe))[:_FOES_WEIGHED]
        self._goals = [view.spot(foe) for foe in self._foes] or [place_to_search(view, unit, seed)]
        self._helpless = not is_armed(view, unit)
        hurt = worth(view.get(unit, Sheet).anatomy, view.get(unit, Body)) < _HURT
        fading = max(0.1, 1 - view.clock.round / _PATIENCE)
        self._caution = _CAUTION_HELPLESS if self._helpless else fading * (_CAUTION_HURT if hurt else _CAUTION)
        self._menaces: list[_Menace] = []
        self._walks: dict[Spot, int] = {}
        self.values: dict[Spot, float] = {}

    def survey(self, spots: Collection[Spot]) -> Iterator[None]:
        """Fill `values` for these spots, pausing often."""
        for foe in self._foes:
            self._menaces.append(self._menace(foe))
            yield
        unmeasured = set(spots)
        for count, (spot, way) in enumerate(flood(self._goals, ways_of(self._view, self._unit).into)):
            self._walks[spot] = way.cost
            unmeasured.discard(spot)
            if not unmeasured:
                break
            if count % _SPOTS_A_PAUSE == 0:
                yield
        for spot in spots:
            self.values[spot] = self._value(spot)
            yield

    def _value(self, spot: Spot) -> float:
        walk = self._walks.get(spot)
        if walk is None:  # there is no way there, so at least get into range
            walk = (min(distance(spot, goal) for goal in self._goals) + 50) * TENTHS
        pull = (_PULL_NEAR * walk + _PULL_FAR * max(0, walk - self._stride - TENTHS)) / TENTHS
        # Not every foe will pick this unit, so all but the worst count for less.
        threats = sorted((self._threat(menace, spot) for menace in self._menaces), reverse=True)
        danger = sum(threats[:1]) + 0.3 * sum(threats[1:])
        whim = mix(self._seed, *spot) % 100 / 1e6
        return (pull if self._helpless else -pull) - self._caution * danger + _HEIGHT * spot.h + whim

    def _threat(self, menace: _Menace, spot: Spot) -> float:
        for loss, command in menace.attacks:
            if any(can_reach(self._board, origin, command, spot) for origin in menace.origins):
                return loss
        return 0.0

    def _menace(self, foe: str) -> _Menace:
        view = self._view
        ways = ways_of(view, foe)
        origins = [spot for spot, _ in flood([view.spot(foe)], lambda s: ways.out_of(s).items(), full_mp(view, foe))]
        anatomy, body = view.get(self._unit, Sheet).anatomy, view.get(self._unit, Body)
        attacks = []
        for command in view.get(foe, Sheet).commands:
            if command.attack and not supply_refusal(view, foe, command):
                blow, uses = command.attack.blow, most_uses(view, foe, command, Activity(Phase.MOVEMENT))
                if blow.everywhere:
                    attacks.append((expected_loss(anatomy, body, blow, None, command.accuracy, uses), command))
                else:
                    attacks += [(x, command) for x, _ in ranked_aims(anatomy, body, blow, command.accuracy, uses)[:1]]
        return _Menace(origins, sorted(attacks, key=lambda attack: -attack[0]))
