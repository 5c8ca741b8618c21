"""A skirmish played over and over in the background, to see how even it is."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from game.engine.dice import Dice
from game.files.scenarios import read_scenario
from game.play.match import HUMAN, fresh_dice
from game.play.skirmishing.skirmish import Skirmish
from game.sim.series import Series, Team
from game.sim.tally import Tally
from game.sim.workers import Workers, usable_cores

STAND_IN = "normal"
"""The level that plays in a person's place."""
GAMES = 400
"""Enough to know a rate within five points."""
_MOST_FAILURES = 5


class Trial:
    def __init__(self, skirmish: Skirmish) -> None:
        """It reads no file and plays nothing in this process, and leaves one core to it. Raises InputError."""
        self._skirmish, self._draft = skirmish, skirmish.draft()
        squads = skirmish.squads
        teams = list(dict.fromkeys(tuple(s.side for s in squads if s.team == squad.team) for squad in squads))
        seats = {squad.side: STAND_IN if squad.seat == HUMAN else squad.seat for squad in squads}
        recipe = partial(_series, *self._draft, teams, seats, fresh_dice().seed)
        self.tally = Tally(teams)
        self._workers = Workers(recipe, range(1, GAMES + 1), max(1, usable_cores() - 1), yielding=True)

    @property
    def is_running(self) -> bool:
        return self._workers.are_busy

    def is_of(self, skirmish: Skirmish) -> bool:
        """Whether this is still the set-up that is being played."""
        return skirmish is self._skirmish and not skirmish.fault() and skirmish.draft() == self._draft

    def advance(self) -> bool:
        """Keep the workers busy, without waiting for them. Returns whether any game has ended."""
        games = self._workers.collect()
        for number, game in games:
            self.tally.add(number, game)
        if len(self.tally.failures) >= _MOST_FAILURES:
            self.stop()
        return bool(games)

    def stop(self) -> None:
        self._workers.stop()


def _series(text: str, path: Path, teams: Sequence[Team], seats: Mapping[str, str], seed: int) -> Series:
    return Series(read_scenario(text, path).begin(Dice(seed)), teams, (STAND_IN, STAND_IN), seed, kept_seats=seats)
