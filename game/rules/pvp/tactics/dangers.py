"""What could befall a unit on a spot before it moves again."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from game.board.blocks import Board, Terrain
from game.board.paths import flood
from game.board.sight import has_line
from game.board.space import Spot
from game.engine.tactics.sandbox import Work
from game.rules.pvp.accuracy import chance_to_land, usual_hits
from game.rules.pvp.aiming import Aim, can_reach
from game.rules.pvp.components import Activity, Afflictions, Body, Phase
from game.rules.pvp.fitness import afflictions_of, full_mp, mobility_of
from game.rules.pvp.impact import impact_of, is_of_side
from game.rules.pvp.model import Bar, Command, Sheet
from game.rules.pvp.routes import Ways, ways_of
from game.rules.pvp.spread import danger_spots
from game.rules.pvp.steps.commands import Pending
from game.rules.pvp.tactics.arms import arsenal, bars_next_move, needs_stillness, punch
from game.rules.pvp.tactics.briefing import Briefing
from game.rules.pvp.tactics.lives import shares_taken
from game.rules.pvp.tactics.sandbox import Sandbox
from game.rules.pvp.worth import worth

_FOES_WEIGHED = 5
_FRIENDS_WEIGHED = 3  # the nearest to each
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


@lru_cache(maxsize=512)
def _within(ways: Ways, start: Spot, mp: int) -> tuple[Spot, ...]:
    return tuple(spot for spot, _ in flood([start], ways.links, mp))


class _Threat(NamedTuple):
    loss: float
    cover: _Cover
    command: Command
    uses: int


class _Menace(NamedTuple):
    foe: str
    threats: list[_Threat]
    """The worst first."""
    moves: float = 1.0
    """How many it makes before the unit moves again."""
    diversion: float = 0.0
    """What it would take from a friend anyway, if it could not get at the unit."""


class Dangers:
    def __init__(self, briefing: Briefing) -> None:
        self._briefing, self._box, self._unit, self._board = briefing, briefing.box, briefing.unit, briefing.box.board
        self._menaces: list[_Menace] = []
        self._losses: dict[Spot, list[tuple[str, float]]] = {}
        self._landings: dict[Spot, float] = {}
        self._sights: list[tuple[Spot, Command, float]] = []

    def survey(self) -> Iterator[None]:
        box, briefing = self._box, self._briefing
        for foe in briefing.foes[:_FOES_WEIGHED]:
            menace = _Menace(foe, (yield from self._threats(foe, self._unit)))
            if briefing.temper.reads_replies:
                menace = menace._replace(moves=self._moves(foe), diversion=(yield from self._diversion(foe)))
            self._menaces.append(menace)
        for user, pending in box.each(Pending) if not briefing.style.is_beginner else ():
            for each in pending.commands:
                self._expect(user, box.get(user, Sheet).command(each.command), each.aim)
                yield

    def measure(self, spot: Spot) -> Iterator[None]:
        """Must be run for a spot before `likely` is asked about it."""
        losses = self._losses[spot] = []
        for foe, threats, moves, diversion in self._menaces:
            if loss := next((threat.loss for threat in threats if threat.cover.holds(spot)), 0.0):
                losses.append((foe, moves * max(_OTHER_FOES * loss, loss - diversion)))
            yield

    def likely(self, spot: Spot, fallen: Mapping[str, float]) -> float:
        """The worth that the nearest foes could take in their next moves, given the chance that each has `fallen`."""
        losses = [loss * (1 - fallen.get(foe, 0.0)) for foe, loss in self._losses[spot]]
        if self._briefing.temper.reads_replies:
            return sum(losses)
        return _OTHER_FOES * sum(losses) + (1 - _OTHER_FOES) * max(losses, default=0.0)

    def life_at_risk(self, spot: Spot) -> float:
        """The share of its life that the unit would lose if all of those foes went for it."""
        total = 0.0
        for menace in self._menaces:
            open_to = (threat for threat in menace.threats if threat.cover.holds(spot))
            total += max((fmean(shares_taken(self._box, t.command, self._unit, t.uses)) for t in open_to), default=0.0)
        return min(1.0, total + self.certain(spot))

    def certain(self, spot: Spot) -> float:
        """The worth that commands already on their way would take."""
        aimed = (loss for origin, command, loss in self._sights if can_reach(self._board, origin, command, spot))
        return self._landings.get(spot, 0.0) + sum(aimed)

    def _threats(self, foe: str, victim: str) -> Work[list[_Threat]]:
        box, threats, bars = self._box, [], bars_next_move(self._box, foe)
        if Bar.COMMANDS in bars:
            return []
        origins = _within(ways_of(box, foe), box.spot(foe), 0 if Bar.MOVING in bars else full_mp(box, foe))
        for command, uses in arsenal(box, foe).items():
            yield
            if is_of_side(box, foe, command.only, victim):
                cover = _cover(self._board, origins[:1] if needs_stillness(command) else origins, command)
                threats.append(_Threat(punch(box, command, victim, uses), cover, command, uses))
        return sorted(threats, key=lambda threat: -threat.loss)

    def _moves(self, foe: str) -> float:
        """On the timeline: its move in this round if that is still to come, and an even chance of the next."""
        if self._box.clock.second is None:
            return 1.0
        return 0.5 + (self._box.get(foe, Activity).phase is Phase.WAITING)

    def _diversion(self, foe: str) -> Work[float]:
        box, briefing, most = self._box, self._briefing, 0.0
        for friend in sorted(briefing.mission.friends, key=lambda friend: box.distance(foe, friend))[:_FRIENDS_WEIGHED]:
            threats = yield from self._threats(foe, friend)
            loss = next((threat.loss for threat in threats if threat.cover.holds(box.spot(friend))), 0.0)
            most = max(most, loss * briefing.stakes.of(friend))
        return briefing.temper.diversion * most / briefing.stakes.of(self._unit)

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
