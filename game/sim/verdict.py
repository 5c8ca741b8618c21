"""How even a battle is, in a few words."""

from game.engine.english import listed
from game.sim.tally import Tally

LEEWAY = 0.1
"""How far a team's rate may lie from an equal share in an even battle: 40 to 60%, between two."""
_FEWEST = 10


def verdict(tally: Tally) -> str:
    """It says no more than the intervals bear out."""
    if len(tally.teams) < 2:
        return "Only one team has a player"
    if tally.finished < _FEWEST:
        return "Too early to say"
    if tally.draws > tally.finished / 2:
        return "Mostly drawn"
    fair, rates = 1 / len(tally.teams), {team: tally.side_rate(team[0]) for team in tally.teams}
    if all(fair - LEEWAY <= rate.low and rate.high <= fair + LEEWAY for rate in rates.values()):
        return "Even"
    best, worst = max(rates, key=rates.__getitem__), min(rates, key=rates.__getitem__)
    if rates[best].low > fair:
        return f"{'Favours' if rates[best].low > fair + LEEWAY else 'Leans to'} {listed(best)}"
    return f"Hard on {listed(worst)}" if rates[worst].high < fair else "No clear favourite yet"
