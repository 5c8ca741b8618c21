"""A tally as the public JSON. The printed tables are made from the same document."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from game.board.space import Cell
from game.play.record import Json
from game.sim.ledger import Fighter
from game.sim.rates import Rate
from game.sim.tally import Tally, percentile
from game.sim.verdict import verdict


def summary(tally: Tally) -> Json:
    """Every list is sorted, since games finish in any order."""
    first, second = tally.thinking
    commands = sorted(tally.damage_by_command().items(), key=lambda row: (-row[1], row[0][0] or "", row[0][1]))
    return {
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "errors": len(tally.failures),
        "side_wins": tally.side_wins,
        "think_ms": {**_times(first + second), "by_ai": [_times(first), _times(second)]},
        "rates": [_rate(tally.rate(player)) for player in (0, 1)],
        "side_rates": {side: _rate(tally.side_rate(side)) for team in tally.teams for side in team},
        "teams": [list(team) for team in tally.teams],
        "verdict": verdict(tally),
        "rounds": {
            "mean": round(fmean(tally.rounds or [0]), 2),
            **{name: percentile(tally.rounds, rank) for name, rank in (("min", 0), ("median", 50), ("max", 100))},
        },
        "orders": tally.orders,
        "units": _units(tally),
        "commands": [{"side": side, "command": means, "damage": points} for (side, means), points in commands],
        "falls": {
            side: [[*cell, count] for cell, count in sorted(cells.items())] for side, cells in falls(tally).items()
        },
    }


def falls(tally: Tally) -> dict[str, Counter[Cell]]:
    """How many of each side's units fell in each column. Sides with no seat come last, if they lost any."""
    cells: dict[str, Counter[Cell]] = {side: Counter() for side in tally.side_wins}
    for fall, count in sorted(tally.toll.falls.items()):
        cells.setdefault(fall.fighter.side, Counter())[fall.cell] += count
    return cells


def _units(tally: Tally) -> list[Json]:
    toll, places = tally.toll, {side: place for place, side in enumerate(tally.side_wins)}
    ranked = sorted(toll.fighters, key=lambda each: (places.get(each.side, len(places)), each))
    rows: dict[Fighter, Json] = {
        each: {"unit": each.unit, "side": each.side, "dealt": 0, "to_friends": 0, "taken": 0, "falls": 0}
        for each in ranked
    }
    friends = {side: team for team in tally.teams for side in team}
    for (dealer, _, victim), points in toll.damage.items():
        rows[victim]["taken"] += points
        if dealer:
            rows[dealer]["dealt"] += points
            rows[dealer]["to_friends"] += points * (victim.side in friends.get(dealer.side, (dealer.side,)))
    for fall, count in toll.falls.items():
        rows[fall.fighter]["falls"] += count
    return list(rows.values())


def _rate(rate: Rate) -> Json:
    return {name: round(share, 4) for name, share in rate._asdict().items()}


def _times(seconds: Sequence[float]) -> Json:
    ranks = (("median", 50), ("p95", 95), ("max", 100))
    return {name: round(1000 * percentile(seconds, rank), 3) for name, rank in ranks}
