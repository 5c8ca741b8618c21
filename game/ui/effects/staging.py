"""Which sounds and impacts go with an event: some as it begins, and some as it lands."""

from game.board.blocks import Board, Terrain
from game.draw.scene import Figure
from game.engine.events import (
    Attacked,
    Delivery,
    Ended,
    Event,
    Harmed,
    Joined,
    RoundBegan,
    Stepped,
    Swept,
    Teleported,
    TerrainChanged,
    WentOut,
)
from game.ui.effects.flights import flight_of, landing_of
from game.ui.effects.impacts import Impacts, stuff_of
from game.ui.effects.poses import is_a_climb
from game.ui.effects.sparks import STUFFS, raised

_FOOTFALLS = {Terrain.CONCRETE: "step_stone", Terrain.WATER: "splash", Terrain.SWAMP: "splash", Terrain.VOID: ""}
_SOUNDS: dict[type[Event], str] = {
    Swept: "breath",
    Harmed: "hit",
    WentOut: "fall",
    RoundBegan: "round",
    Ended: "finale",
}


def begin(event: Event, figure: Figure | None, board: Board, impacts: Impacts) -> str:
    """Returns its sound, if it has one. `board` is as it was before any block broke."""
    essence = event.essence()
    if isinstance(event, Teleported | Joined):
        for spot in (event.start, event.end) if isinstance(event, Teleported) else (event.spot,):
            impacts.add("portal", spot, STUFFS[essence or "arcane"])
        return essence or "arcane"
    if isinstance(event, Stepped) and figure:
        is_quiet = figure.floats
        return "" if is_quiet else "climb" if is_a_climb(event) else _FOOTFALLS.get(board.terrain(event.end), "step")
    if isinstance(event, Attacked) and figure:
        return {"bolt": essence, "lob": "swing"}.get(flight := flight_of(event, figure), flight)
    if isinstance(event, TerrainChanged):
        x, y, block = event.edit
        old = next((each for each in board.column(x, y) if each.level == block.level), None)
        if old and block.terrain is Terrain.VOID:
            impacts.add("rubble", (x, y, old.top), stuff_of(old.terrain))
        else:
            impacts.add("burst", (x, y, block.top), STUFFS["dust"])
        return "crumble"
    if figure and essence and not isinstance(event, Swept):
        is_harm = isinstance(event, Harmed)
        impacts.add(
            "burst" if is_harm else "aura", raised(figure.centre) if is_harm else figure.centre, STUFFS[essence]
        )
    return next((sound for kind, sound in _SOUNDS.items() if isinstance(event, kind)), essence)


def land(event: Event, figure: Figure, impacts: Impacts) -> str:
    if isinstance(event, WentOut):
        impacts.add("burst", figure.centre, STUFFS["dust"])
    if not isinstance(event, Attacked):
        return ""
    at = landing_of(event, figure)
    if event.hits and event.delivery is Delivery.THROW:
        impacts.add("blast", at, STUFFS[event.essence() or "fire"])
        return "blast"
    if event.hits or event.delivery is not Delivery.BLOW:
        impacts.add("burst", at, STUFFS[event.essence() or "steel" if event.hits else "dust"])
    return "clang" * (event.hits > 0 and not event.essence())
