"""Tiles as orders and scenarios name them."""

from typing import NamedTuple

from game.board.blocks import Board
from game.board.space import Spot, levels
from game.engine.refusals import Refusal


class Place(NamedTuple):
    """A cell as an order names it. With no height, the rules choose among its surfaces."""

    x: int
    y: int
    h: int | None = None

    def matches(self, spot: Spot) -> bool:
        return (self.x, self.y) == spot.cell and self.h in (None, spot.h)

    def __str__(self) -> str:
        return f"{self.x},{self.y}" + ("" if self.h is None else f",{levels(self.h)}")


def surfaces_at(board: Board, place: Place) -> list[Spot] | Refusal:
    """The surfaces that a place may mean, lowest first."""
    left, top, width, height = board.bounds
    if not board.bounds.holds(place.x, place.y):
        corners = f"{left},{top} to {left + width - 1},{top + height - 1}"
        return Refusal("off-map", f"{place} is off the map; pick a tile from {corners}")
    surfaces = board.surfaces(place.x, place.y)
    if named := [spot for spot in surfaces if place.matches(spot)]:
        return named
    mend = f"use {' or '.join(map(str, surfaces))}" if surfaces else "it is void, so pick another tile"
    return Refusal("no-surface", f"there is nothing to stand on at {place}; {mend}")
