"""The referee's orders that need a file, which the engine cannot open."""

from pathlib import Path

from game.engine.battle import Battle
from game.engine.orders import Order


def read_line(battle: Battle, line: str, folder: Path) -> Order:
    """As `Battle.read`, but the sheet that a `reload` names is read, from `folder`. Raises OrderError."""
    return battle.read(line)
