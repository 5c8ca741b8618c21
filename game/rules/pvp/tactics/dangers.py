"""What could befall a unit on a spot before it moves again."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.board.blocks import Board, Terrain
from game.board.paths import flood
from game.board.sight import has_line
from game.board.space import Spot, distance
from game.engine.tactics.sandbox import Work
from game.rules.pvp.aiming import Aim, can_reach
from game.rules.pvp.components import Afflictions, Body
from game.rules.pvp.fitness import afflictions_of, full_mp, mobility_of
from game.rules.pvp.impact import danger_spots, impact_of, is_of_side
from game.rules.pvp.model import Bar, Command, Sheet
from game.rules.pvp.routes import Ways, ways_of
from game.rules.pvp.steps.commands import Pending
from game.rules.pvp.tactics.arms import arsenal, needs_stillness, punch
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.worth import chance_to_land, usual_hits, worth

_FOES_WEIGHED = 5
_SPOTS_A_PAUSE = 8
_OTHER_FOES = 0.3  # not every foe will pick this unit, so all but the worst count for less


class _Cover:
    """The spots that a command could reach from any of some origins, found as they are asked about."""

    def __init__(self, board: Board, origins: tuple[Spot, ...], command: Command) -> None:
        self._board, self._command, self._origins = board, command, origins
        self._known: dict[Spot, bool] = {}

    def holds(self, spot: Spot) -> bool:
        if spot not in self._known:
            self._known[spot] = self._reaches(spot)
        return self._known[spot]

    def _reaches(self, spot: Spot) -> bool:
        if self._command.reach is None:
            return any(has_line(self._board, origin, spot) for origin in self._origins)
        (near, far), (x, y, _) = self._command.reach, spot
        in_range = [origin for origin in self._origins if near <= abs(origin[0] - x) + abs(origin[1] - y) <= far]
        return any(can_reach(self._board, origin, self._command, spot) for origin in in_range)


# A foe stays where it is for all the orders of a move, and often for several moves.
_cover = lru_cache(maxsize=256)(_Cover)


def _within(ways: Ways, start: Spot, mp: int) -> Iterator[Spot]:
    return (spot for spot, _ in flood([start], lambda spot: ways.out_of(spot).items(), mp))


class _Threat(NamedTuple):
    loss: float
    cover: _Cover


class Dangers:
    def __init__(self, box: Sandbox, unit: str) -> None:
        self._box, self._unit, self._board = box, unit, box.board
        self._menaces: list[list[_Threat]] = []
        self._landings: dict[Spot, float] = {}
        self._sights: list[tuple[Spot, Command, float]] = []

    def survey(self) -> Iterator[None]:
        box, here = self._box, self._box.spot(self._unit)
        for foe in sorted(box.enemies(self._unit), key=lambda foe: distance(here, box.spot(foe)))[:_FOES_WEIGHED]:
            threats = yield from self._threats(foe)
            self._menaces.append(sorted(threats, key=lambda threat: -threat.loss))
        for user, pending in box.each(Pending):
            for each in pending.commands:
                self._expect(user, box.get(user, Sheet).command(each.command), each.aim)
                yield

    def likely(self, spot: Spot) -> Work[float]:
        """The worth that the nearest foes could take in their next moves."""
        worst = []
        for threats in self._menaces:
            worst.append(next((loss for loss, cover in threats if cover.holds(spot)), 0.0))
            yield
        return _OTHER_FOES * sum(worst) + (1 - _OTHER_FOES) * max(worst, default=0.0)

    def certain(self, spot: Spot) -> float:
        """The worth that commands already on their way would take."""
        aimed = (loss for origin, command, loss in self._sights if can_reach(self._board, origin, command, spot))
        return self._landings.get(spot, 0.0) + sum(aimed)

    def _threats(self, foe: str) -> Work[list[_Threat]]:
        box, origins, threats = self._box, [], []
        bars = {bar for held in afflictions_of(box, foe).held if held.turns != 0 for bar in held.ailment.bars}
        if Bar.COMMANDS in bars:
            return []
        for spot in _within(ways_of(box, foe), box.spot(foe), 0 if Bar.MOVING in bars else full_mp(box, foe)):
            origins.append(spot)
            if len(origins) % _SPOTS_A_PAUSE == 0:
                yield
        for command, uses in arsenal(box, foe).items():
            yield
            if not is_of_side(box, foe, command.only, self._unit):
                continue
            cover = _cover(self._board, tuple(origins[:1] if needs_stillness(command) else origins), command)
            threats.append(_Threat(punch(box, command, self._unit, uses), cover))
        return threats

    def _expect(self, user: str, command: Command, aim: Aim) -> None:
        box, unit = self._box, self._unit
        if not (command.is_hostile and is_of_side(box, user, command.only, unit)):
            return
        if aim.target == unit:
            self._sights.append((box.spot(user), command, punch(box, command, unit)))
            return
        centre = box.spot(aim.target) if aim.target in box.standing() else aim.spot
        for spot in danger_spots(box, command, centre):
            self._landings[spot] = self._landings.get(spot, 0.0) + self._loss(user, command, centre, spot)

    def _loss(self, user: str, command: Command, centre: Spot, spot: Spot) -> float:
        box, unit = self._box, self._unit
        if not command.attack:
            return punch(box, command, unit)
        hits, anatomy = usual_hits(command.accuracy), box.get(unit, Sheet).anatomy
        after = impact_of(box, user, command.attack, Aim(centre), hits, {spot: unit}).body_after(box, unit)
        return chance_to_land(command.accuracy) * (worth(anatomy, box.get(unit, Body)) - worth(anatomy, after))


def would_fall(box: Sandbox, unit: str, spot: Spot) -> bool:
    """Whether a unit that stopped here would lose a passing power to hover before it could get back to land."""
    if box.board.terrain(spot) is not Terrain.VOID:
        return False
    held = afflictions_of(box, unit).held

    def hovers_after(turns: int) -> bool:
        with box.trial():
            box.put(unit, Afflictions(tuple(each for each in held if each.turns is None or each.turns > turns)))
            return mobility_of(box, unit).hovers

    if not held or hovers_after(1):
        return False
    within_a_move = _within(ways_of(box, unit), spot, box.get(unit, Sheet).mobility.mp)
    return not hovers_after(0) or all(box.board.terrain(each) is Terrain.VOID for each in within_a_move)
