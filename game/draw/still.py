"""A side's view of a battle as a scene, and a scene as a picture."""

import io

import pygame

from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.scene import Colour, Figure, Mark, Scene, side_colours
from game.engine.components import Facing, Hidden, Likeness, Out, Position, SheetText
from game.engine.goals import goal_markers
from game.engine.showing.panels import Card, Note
from game.engine.view import View

_PICTURE = (1600, 1000)
_ZONES = {
    "goal": (255, 214, 92),
    "danger": (255, 96, 40),
    "check": (190, 156, 255),
    "item": (150, 244, 250),
}


def colours_of(view: View) -> dict[str, Colour]:
    return side_colours([side.name for side in view.sides])


def figure_of(view: View, unit: str, card: Card) -> Figure:
    position, notes = view.get(unit, Position), (panel for panel in card.panels if isinstance(panel, Note))
    return Figure(
        unit,
        position.spot,
        view.get(unit, Facing).way,
        colours_of(view)[view.controller(unit)],
        position.size,
        float(card.health),
        out=view.has(unit, Out),
        label=unit,
        look=card.look,
        floats=card.floats,
        badges=tuple((note.badge, note.tone == "bad") for note in notes if note.badge),
        prone=card.bearing == "prone",
        hiding=card.bearing == "hiding",
        fade=float(card.bearing == "gone"),
        picture=picture_of(view, unit),
        lost=card.lost,
        grounded=card.is_grounded,
    )


def picture_of(view: View, unit: str) -> bytes:
    """Empty for a unit that is hidden, or that has been turned into something else and so has lost its sheet."""
    likeness = view.find(unit, Likeness)
    return likeness.image if likeness and view.has(unit, SheetText) else b""


def figures_of(view: View) -> dict[str, Figure]:
    return {unit: figure_of(view, unit, view.rules.card(view, unit)) for unit in view.known_units()}


def scenery_of(view: View) -> Scene:
    """All but the units in sight."""
    colours, taken = colours_of(view), view.occupants()
    markers = [*goal_markers(view), *(view.rules.markers(view) if view.rules.markers else ())]
    zones = [
        Mark(marker.spot, colours.get(marker.side, _ZONES[marker.kind]), marker.label)
        for marker in markers
        if marker.kind in _ZONES
    ]
    ghosts = [
        Figure(unit, seen.spot, seen.way, colours[owner], seen.size, label=unit, look=seen.look, ghost=True)
        for unit, hidden in view.each(Hidden)
        if (seen := hidden.last_seen) and seen.spot not in taken
        for owner in [view.controller(unit)]
    ]
    clouds = list(dict.fromkeys(marker.spot for marker in markers if marker.kind == "cloud"))
    threats = [marker.spot for marker in markers if marker.kind == "threat"]
    return Scene(view.board, ghosts, clouds=clouds, zones=zones, threats=threats, art=view.setup.art, base=view.base)


def scene_of(view: View) -> Scene:
    scenery = scenery_of(view)
    return scenery._replace(figures=[*scenery.figures, *figures_of(view).values()])


def png_of(scene: Scene, top_down: bool) -> bytes:
    surface = pygame.Surface(_PICTURE)
    camera = Camera(surface.get_rect(), top_down)
    camera.fit(scene.board)
    Painter().paint(surface, camera, scene)
    return as_png(surface)


def as_png(surface: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()
