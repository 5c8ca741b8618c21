"""A series of games: who sits where in each, and with which dice. A game depends on nothing but its number."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.components import Identity
from game.engine.dice import Dice, mix
from game.files.saves import decode, encode
from game.play.match import seated_sides, wild_sides
from game.sim.games import Failure, Game, last_round, play

Team = tuple[str, ...]
"""Sides that are all allies of each other."""


def teams_of(battle: Battle, resumes: bool = False) -> list[Team]:
    """The seated sides, each with the first team of which it fights nobody. A resumed battle may have lost some.

    Those with only wild units are no more than a hazard, unless there would be no contest without them.
    """
    view, wild = battle.view(), wild_sides(battle)
    teams: list[Team] = []
    for side in sorted(seated_sides(battle), key=wild.__contains__):
        friendly = (n for n, team in enumerate(teams) if not any(view.are_hostile(side, ally) for ally in team))
        if (place := next(friendly, None)) is None:
            teams.append((side,))
        else:
            teams[place] += (side,)
    present = {view.get(unit, Identity).owner for unit in view.standing()}
    teams = [team for team in teams if present.intersection(team) or not resumes]
    tame = [team for team in teams if team[0] not in wild]
    return tame if len(tame) > 1 else teams


def players(teams: Sequence[Team], number: int) -> dict[str, int]:
    """Which of two AIs, 0 or 1, has each side in a game. They take the teams by turns, and swap every game."""
    return {side: (place + number - 1) % 2 for place, team in enumerate(teams) for side in team}


@dataclass(frozen=True)
class Series:
    battle: Battle
    teams: Sequence[Team]
    levels: tuple[str, str]
    seed: int
    resumes: bool = False
    """Whether each game goes on from where the battle stands. Otherwise it starts afresh, initiative too."""
    kept_seats: Mapping[str, str] | None = None
    """Sides that have a level of their own in every game."""

    def seats(self, number: int) -> dict[str, str]:
        """Games count from 1. A side in no team gets the first level, should it ever have something to decide."""
        own = players(self.teams, number)
        return {side: self.levels[own.get(side, 0)] for side in seated_sides(self.battle)} | dict(self.kept_seats or {})

    def begin(self, number: int) -> Battle:
        """Two levels play both games of a pair on the same dice. For one level, that would be one game twice."""
        dice = Dice(mix(self.seed, "game", number if self.levels[0] == self.levels[1] else (number + 1) // 2))
        source, view = self.battle, self.battle.view()
        setup, history = replace(view.setup, round_limit=last_round(source)), source.history
        if not self.resumes:
            return Battle(source.rules, setup, view.base, replace(history.origin, dice=dice))
        past = replace(history, orders=history.orders[:])
        return Battle(source.rules, setup, view.base, replace(source.snapshot(), dice=dice), source.log, past)

    def play(self, number: int) -> Game:
        try:
            return play(self.begin(number), self.seats(number))
        except Exception as error:  # in the steps before the first order
            return Game.unplayed(Failure.of(error))

    def recipe(self) -> "Recipe":
        """A battle cannot be pickled, so it goes to another process as a save."""
        return partial(
            _unpacked, encode(self.battle), self.teams, self.levels, self.seed, self.resumes, self.kept_seats
        )


Recipe = Callable[[], Series]
"""Makes a series, and can be pickled."""


def _unpacked(
    save: bytes,
    teams: Sequence[Team],
    levels: tuple[str, str],
    seed: int,
    resumes: bool,
    kept_seats: Mapping[str, str] | None,
) -> Series:
    return Series(decode(save, Path()), teams, levels, seed, resumes, kept_seats)
