"""A side's view of a battle as a scene, and a scene as a picture."""

import io

import pygame

from game.draw.camera import Camera
from game.draw.painter import Painter
from game.draw.scene import Colour, Figure, Scene, side_colours
from game.engine.components import Facing, Out, Position
from game.engine.view import View

_PICTURE = (1600, 1000)


def colours_of(view: View) -> dict[str, Colour]:
    return side_colours([side.name for side in view.sides])


def figures_of(view: View) -> dict[str, Figure]:
    colours = colours_of(view)
    return {
        unit: Figure(
            unit,
            position.spot,
            view.get(unit, Facing).way,
            colours[view.controller(unit)],
            position.size,
            float(view.rules.card(view, unit).health),
            out=view.has(unit, Out),
            label=unit,
        )
        for unit, position in view.each(Position)
    }


def scene_of(view: View) -> Scene:
    return Scene(view.board, list(figures_of(view).values()))


def png_of(scene: Scene, top_down: bool) -> bytes:
    surface = pygame.Surface(_PICTURE)
    camera = Camera(surface.get_rect(), top_down)
    camera.fit(scene.board)
    Painter().paint(surface, camera, scene)
    file = io.BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()
