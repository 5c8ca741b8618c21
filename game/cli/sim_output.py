"""What `sim` shows a person: a progress bar, and then tables."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.cli.output import print_table
from game.engine.english import counted, listed
from game.play.record import Json
from game.sim.rates import Rate
from game.sim.tally import Tally

_RATE = "Win rate (95% interval)"
_MOST_FAILURES = 10


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[Tally], None]]:
    """On standard error, if that is a terminal. Gives the function that moves it on."""
    if not sys.stderr.isatty():
        yield lambda tally: None
        return
    from rich import console, progress

    columns = (
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("games, {task.description}"),
        progress.TimeRemainingColumn(),
    )
    screen = console.Console(stderr=True)
    with progress.Progress(*columns, console=screen, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task("0 to 0", total=games)
        yield lambda tally: bar.update(task, completed=tally.games, description="{} to {}".format(*tally.wins))


def print_summary(summary: Json) -> None:
    finished, rounds = summary["games"] - summary["errors"], summary["rounds"]
    stopped = "stopped after " * summary["interrupted"]
    games = f"{stopped}{counted(summary['games'], 'game')} of {' against '.join(summary['ai'])}"
    print(f"{summary['name']}: {games}, {counted(summary['draws'], 'draw')}, {counted(summary['errors'], 'error')}.")
    if finished:
        print(f"{summary['verdict']}.")
        print(f"Rounds: {rounds['mean']:.1f} on average, from {rounds['min']} to {rounds['max']}.")
        _print_rates(summary)
        _print_damage(summary, finished)
    for failure in summary["failures"][:_MOST_FAILURES]:
        print(f"Game {failure['game']} failed: {failure['error']}\n  To repeat it: {failure['repeat']}")
    if unnamed := summary["failures"][_MOST_FAILURES:]:
        print(f"{len(unnamed)} more failed; --json lists them all.")


def _print_rates(summary: Json) -> None:
    sides = (
        (listed(team), summary["side_wins"][team[0]], Rate(**summary["side_rates"][team[0]]))
        for team in summary["teams"]
    )
    others = ((side, wins, "-") for side, wins in summary["side_wins"].items() if side not in summary["side_rates"])
    print_table(("Side", "Wins", _RATE), (*sides, *others))
    rows = zip("AB", summary["ai"], summary["wins"], summary["rates"], summary["think_ms"]["by_ai"], strict=True)
    players = (
        (f"{letter}: {level}", wins, Rate(**rate), *(f"{times[rank]:.1f}" for rank in ("median", "p95", "max")))
        for letter, level, wins, rate, times in rows
    )
    print_table(("AI", "Wins", _RATE, "ms a move", "95%", "Most"), players)


def _print_damage(summary: Json, games: int) -> None:
    places = {"dealt": 1, "to_friends": 1, "taken": 1, "falls": 2}
    units = (
        (unit["unit"], unit["side"], *(f"{unit[key] / games:.{digits}f}" for key, digits in places.items()))
        for unit in summary["units"]
    )
    print_table(("Unit", "Side", "Damage a game", "To friends", "Taken", "Falls"), units)
    if whole := sum(row["damage"] for row in summary["commands"]):
        commands = (
            (row["command"], row["side"] or "-", f"{row['damage'] / games:.1f}", f"{row['damage'] / whole:.0%}")
            for row in summary["commands"]
        )
        print_table(("Command", "Side", "Damage a game", "Share"), commands)
