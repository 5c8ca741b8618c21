"""The block that stands in a line of fire."""

from itertools import product

from game.board.sight import block_between
from game.board.space import Spot, distance
from game.engine.view import View


def blocker(view: View, unit: str, target: str | Spot) -> Spot | None:
    """Large bodies are hidden only if every line between them is stopped, and then the shortest line is shown."""
    there = (target,) if isinstance(target, Spot) else view.footprint(target)
    lines = sorted(product(view.footprint(unit), there), key=lambda line: distance(*line))
    tops = [block_between(view.board, *line) for line in lines]
    return tops[0] if all(tops) else None
