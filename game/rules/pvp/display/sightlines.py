"""What a facing takes in, and the block that stops a shot."""

from game.board.areas import surfaces_within
from game.board.space import Direction, Spot
from game.engine.english import counted
from game.engine.foresight import blockers
from game.engine.foresight.outlooks import Arcs
from game.engine.view import View
from game.rules.pvp.blocks import breakable_tops, is_exposed
from game.rules.pvp.fitness import trait_of
from game.rules.pvp.model import Trait
from game.rules.pvp.sight import would_notice

_LONGEST_FAN, _BLIND_BAND = 12, 3  # tiles


def arcs(view: View, unit: str, way: Direction) -> Arcs:
    """The ground that it notices only by its Blindspot is in neither, and the blind sides are a band beyond that."""
    here, fov, near = view.spot(unit), trait_of(view, unit, Trait.FOV), trait_of(view, unit, Trait.BLINDSPOT)
    ahead = (spot for spot in surfaces_within(view.board, here, min(fov, _LONGEST_FAN)) if way.covers(here, spot))
    around = surfaces_within(view.board, here, min(near + _BLIND_BAND, _LONGEST_FAN))
    aside = f"{near} in any other direction" if near else "none in any other direction"
    return Arcs(
        tuple(spot for spot in ahead if would_notice(view, unit, here, way, spot)),
        tuple(spot for spot in around if spot != here and not would_notice(view, unit, here, way, spot)),
        f"It notices enemies {counted(fov, 'tile')} ahead and {aside}, and can counter only those that it notices.",
    )


def blocker(view: View, unit: str, target: str | Spot) -> Spot | None:
    """A block that can be broken is not hidden if the line reaches its side."""
    tile = target if isinstance(target, Spot) and target not in view.occupants() else None
    if tile and tile in breakable_tops(view.board, *tile.cell) and is_exposed(view.board, view.spot(unit), tile):
        return None
    return blockers.blocker(view, unit, target)
