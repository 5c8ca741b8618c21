"""What the games of a series add up to. The order in which they finish makes no difference."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from math import ceil

from game.sim.games import Failure, Game
from game.sim.ledger import Toll
from game.sim.rates import Rate, interval
from game.sim.series import Team, players


class Tally:
    """A game that failed is in no figure."""

    def __init__(self, teams: Sequence[Team], sides: Sequence[str] = ()) -> None:
        """The wins of `sides` are counted even if they are in no team."""
        self.teams = teams
        self.failures: dict[int, Failure] = {}
        self.wins, self.draws = [0, 0], 0
        """A win by a side that neither AI had is a draw between them."""
        self.side_wins = dict.fromkeys([*sides, *(side for team in teams for side in team)], 0)
        self.rounds: list[int] = []
        """The one in which each game ended."""
        self.orders = 0
        self.thinking = array("d"), array("d")
        """The seconds of each unit move, by AI."""
        self.toll = Toll.empty()
        self._seated = [0, 0]

    def add(self, number: int, game: Game) -> None:
        if game.failure:
            self.failures[number] = game.failure
            return
        own = players(self.teams, number)
        winners = [side for side in game.winners if side in own]
        if winners:
            self.wins[own[winners[0]]] += 1
        else:
            self.draws += 1
        for side in self.side_wins.keys() & game.winners:
            self.side_wins[side] += 1
        for player in set(own.values()):
            self._seated[player] += 1
        for side, player in own.items():
            self.thinking[player].extend(game.thinking.get(side, ()))
        self.rounds.append(game.rounds)
        self.orders += game.orders
        self.toll.add(game.toll)

    @property
    def finished(self) -> int:
        return len(self.rounds)

    @property
    def games(self) -> int:
        return self.finished + len(self.failures)

    def rate(self, player: int) -> Rate:
        """A draw counts half. With only one team, each AI has every other game, and a draw is a failure to win."""
        return interval(self.wins[player] + (self.draws / 2 if len(self.teams) > 1 else 0), self._seated[player])

    def side_rate(self, side: str) -> Rate:
        """A draw is shared among the teams."""
        teams = len(self.teams)
        return interval(self.side_wins[side] + (self.draws / teams if teams > 1 else 0), self.finished)

    def damage_by_command(self) -> Counter[tuple[str | None, str]]:
        """By the side of the unit that dealt it, if any did, and the weapon, spell or hazard."""
        damage: Counter[tuple[str | None, str]] = Counter()
        for harm, points in self.toll.damage.items():
            damage[harm.dealer.side if harm.dealer else None, harm.means] += points
        return damage


def percentile(values: Iterable[float], percent: int) -> float:
    """The least of the values that this many in a hundred do not pass; 0 if there is none."""
    ranked = sorted(values)
    return ranked[max(ceil(len(ranked) * percent / 100), 1) - 1] if ranked else 0
