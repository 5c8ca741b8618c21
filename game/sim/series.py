"""A series of games: who sits where in each, and with which dice. A game depends on nothing but its number."""

import traceback
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.components import Identity
from game.engine.dice import Dice, mix
from game.files.saves import decode, encode
from game.play.match import seated_sides, wild_sides
from game.sim.games import Failure, Game, last_round, play

Team = tuple[str, ...]
"""Sides that are all allies of each other."""


class Series:
    def __init__(self, battle: Battle, levels: tuple[str, str], seed: int, resumed: bool = False) -> None:
        """A `resumed` battle goes on from where it stands. Any other starts afresh in each game, initiative too."""
        self.battle, self.levels, self.seed, self.resumed = battle, levels, seed, resumed
        self.teams = _teams(battle)

    def __reduce__(self) -> tuple[object, ...]:
        """A battle cannot be pickled, so it goes to another process as a save."""
        return self._unpacked, (encode(self.battle), self.levels, self.seed, self.resumed)

    @classmethod
    def _unpacked(cls, save: bytes, levels: tuple[str, str], seed: int, resumed: bool) -> Self:
        return cls(decode(save, Path()), levels, seed, resumed)

    def players(self, number: int) -> dict[str, int]:
        """Which of the two AIs has each team's sides in a game, counted from 1. They take the teams by turns."""
        return {side: (place + number - 1) % 2 for place, team in enumerate(self.teams) for side in team}

    def seats(self, number: int) -> dict[str, str]:
        """A side in no team has nothing left to decide but by a revival, or by a wild unit's reaction."""
        players = self.players(number)
        return {side: self.levels[players.get(side, 0)] for side in seated_sides(self.battle)}

    def begin(self, number: int) -> Battle:
        """Two levels play both games of a pair on the same dice. For one level, that would be one game twice."""
        dice = Dice(mix(self.seed, "game", number if self.levels[0] == self.levels[1] else (number + 1) // 2))
        source, view = self.battle, self.battle.view()
        setup, history = replace(view.setup, round_limit=last_round(source)), source.history
        if not self.resumed:
            return Battle(source.rules, setup, view.base, replace(history.origin, dice=dice))
        past = replace(history, orders=history.orders[:])
        return Battle(source.rules, setup, view.base, replace(source.snapshot(), dice=dice), source.log, past)

    def play(self, number: int) -> Game:
        try:
            battle = self.begin(number)
        except Exception as error:
            return Game((), 0, 0, {}, Failure(f"{type(error).__name__}: {error}", traceback.format_exc()))
        return play(battle, self.seats(number))


def _teams(battle: Battle) -> list[Team]:
    """The sides that have orders to give, each with the first team of which it fights nobody."""
    view, wild = battle.view(), wild_sides(battle)
    present = {view.get(unit, Identity).owner for unit in view.standing()}
    teams: list[Team] = []
    for side in (side for side in seated_sides(battle) if side not in wild):
        friendly = (n for n, team in enumerate(teams) if not any(view.are_hostile(side, ally) for ally in team))
        if (place := next(friendly, None)) is None:
            teams.append((side,))
        else:
            teams[place] += (side,)
    return [team for team in teams if present.intersection(team)]
