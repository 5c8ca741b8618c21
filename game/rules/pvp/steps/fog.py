"""Last-seen markers."""

from game.engine.state import State
from game.rules.pvp.model import Sheet
from game.rules.pvp.sight import FOG


def note_sightings(state: State) -> None:
    """Called whenever anyone has moved or turned."""
    if FOG in state.setup.options:
        for unit in state.standing():
            state.note_sighting(unit, state.get(unit, Sheet).look)
