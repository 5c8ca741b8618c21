"""What the games of a series add up to. The order in which they finish makes no difference."""

from collections.abc import Iterable
from math import ceil

from game.sim.games import Failure, Game
from game.sim.rates import Rate, interval
from game.sim.series import Series


class Tally:
    def __init__(self, series: Series) -> None:
        self.series = series
        self.games: dict[int, Game] = {}
        """Those that were played out, by number. Every figure is of these alone."""
        self.failures: dict[int, Failure] = {}

    def add(self, number: int, game: Game) -> None:
        if game.failure:
            self.failures[number] = game.failure
        else:
            self.games[number] = game

    def __len__(self) -> int:
        return len(self.games) + len(self.failures)

    def _victor(self, number: int) -> int | None:
        """The AI that won a game. None for a draw, and for a win by a side that neither played."""
        players = self.series.players(number)
        return next((players[side] for side in self.games[number].winners if side in players), None)

    @property
    def draws(self) -> int:
        return sum(self._victor(number) is None for number in self.games)

    def wins(self, player: int) -> int:
        return sum(self._victor(number) == player for number in self.games)

    def side_wins(self, side: str) -> int:
        return sum(side in game.winners for game in self.games.values())

    def rate(self, player: int) -> Rate:
        """Of the games in which an AI had a side. With only one team, a draw is no more than a failure to win."""
        its = [number for number in self.games if player in self.series.players(number).values()]
        return interval(self.wins(player) + (self.draws / 2 if len(self.series.teams) > 1 else 0), len(its))

    def side_rate(self, side: str) -> Rate:
        """A draw is shared among the teams."""
        teams = len(self.series.teams)
        return interval(self.side_wins(side) + (self.draws / teams if teams > 1 else 0), len(self.games))

    def thinking(self, *players: int) -> list[float]:
        """The milliseconds of each unit move by these AIs."""
        return [
            1000 * seconds
            for number, game in self.games.items()
            for side, player in self.series.players(number).items()
            if player in players
            for seconds in game.thinking.get(side, ())
        ]


def percentile(values: Iterable[float], percent: int) -> float:
    """The least value that this many in a hundred do not pass; 0 if there is none."""
    ranked = sorted(values)
    return ranked[max(ceil(len(ranked) * percent / 100), 1) - 1] if ranked else 0
