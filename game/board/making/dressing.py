"""What makes a style of map, and the props that are strewn over one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.board.blocks import Terrain
from game.board.making.plot import WET, Plot, Symmetry, ring_of
from game.board.space import Cell

_RIM, _STREWN, _CROWNED = 0.5, 0.11, 0.3
"""The shares of the edge, of open ground and of walls that get a prop."""


@dataclass(frozen=True, kw_only=True)
class Style:
    shape: Callable[[Plot], str]
    """Shapes the ground, and returns the name of its landmark."""
    symmetries: Sequence[Symmetry]
    epithets: Sequence[str]
    nouns: Sequence[str]
    region: str = "none"
    indoors: bool = False

    backdrop: Sequence[str]
    """For the far edges, where a tall thing hides nobody."""
    fringe: Sequence[str]
    """For the near edges."""
    crowns: Sequence[str]
    """For the tops of walls."""
    litter: Mapping[Terrain, Sequence[str]]
    """Too low to be taken for cover."""


def dress(plot: Plot, style: Style) -> dict[Cell, str]:
    """Props stop nothing, so they need not be even, and they keep the ground from looking it."""
    props = {}
    for cell, tile in plot.tiles.items():
        choices, share = style.litter.get(tile.terrain, ()), _STREWN
        if tile.prop:
            choices, share = [tile.prop], 1
        elif cell in plot.heart or tile.deck is not None:
            continue
        elif ring_of(cell) == plot.radius and tile.terrain not in (*WET, Terrain.VOID):
            choices, share = (style.backdrop, _RIM) if min(cell) == -plot.radius else (style.fringe, _RIM / 2)
        elif tile.wall:
            choices, share = style.crowns, _CROWNED
        if choices and plot.lots.share() < share:
            props[cell] = plot.lots.pick(choices)
    return props
