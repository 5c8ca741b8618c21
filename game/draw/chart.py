"""A picture to give orders by: the board with its coordinates, and a name on every unit."""

from collections.abc import Iterator, Sequence
from itertools import product

import pygame
from pygame import Rect, Surface

from game.board.blocks import Board, Bounds
from game.draw import cover
from game.draw.camera import Camera
from game.draw.ink import INK, WHITE, Sprite, blank, centred
from game.draw.land.relief import relief_of
from game.draw.painter import Painter
from game.draw.pieces import badges
from game.draw.pieces.figures import STATURE
from game.draw.projection import Projection
from game.draw.scene import Colour, Figure, Mark, Scene
from game.draw.still import as_png
from game.draw.text import caption, text, width_of

_USUAL_SIDE, _LONGEST_SIDE = 1200, 4200
_TILES = (96, 88, 80, 72, 64, 56, 48, 44, 40, 36, 32, 24, 16, 12, 8, 4)
_READABLE_TILE = {True: 32, False: 64}
"""From above, and from the corner."""
_MOST_CELLS, _AROUND = 128, 10
"""A map with a longer side is cut down to its units, and so many cells around them."""
_STEPS = (1, 2, 5, 10, 20, 50)
_RULER, _FIGURES, _SMALL = 40, 16, 11
_HEADROOM, _ELBOW_ROOM = 24, 24
"""For the names of units at the edges."""
_SPECK, _PIN = 16, 7
"""On tiles smaller than the first, a figure is lost, so it gets a dot as large as the second."""
_CHALK: Colour = (240, 228, 186)
_FALLEN: Colour = (196, 204, 220)


def chart_of(scene: Scene, top_down: bool = True) -> bytes:
    """A PNG, which grows with the board so that its lettering need not shrink."""
    surface, _ = paint_chart(scene, top_down)
    return as_png(surface)


def uncluttered(scene: Scene) -> Scene:
    """Without the tags that would cover a figure, the fallen on whom others stand, or the passing threats."""
    taken = {figure.at[:2] for figure in scene.figures if not (figure.out or figure.ghost)}
    free = {(zone.label, zone.spot.cell) for zone in scene.zones if zone.spot.cell not in taken}

    def has_room(zone: Mark) -> bool:
        return any((zone.label, cell) in free for cell in product(*(range(at - 1, at + 2) for at in zone.spot.cell)))

    return scene._replace(
        figures=[each._replace(badges=()) for each in scene.figures if not (each.out and each.at[:2] in taken)],
        zones=[zone if has_room(zone) else zone._replace(label="") for zone in scene.zones],
        threats=(),
    )


def paint_chart(
    scene: Scene, top_down: bool, shown: Bounds | None = None, is_numbered: bool = True, widest: int = _LONGEST_SIDE
) -> tuple[Surface, Camera]:
    """`is_numbered` is for the tiles; from above there are rulers in any case."""
    shown = shown or _shown(scene)
    projection = _projection(scene.board, shown, top_down, widest)
    area = _area(scene.board, shown, projection)
    surface = Surface(area.size)
    camera = Camera(surface.get_rect(), top_down)
    camera.projection = projection
    camera.look_at(projection.point(*area.center))
    Painter().paint(surface, camera, scene)
    names = _missing_names(camera, scene.figures)
    if top_down:
        _draw_grid(surface, camera, shown)
    for figure in scene.figures if camera.tile < _SPECK else ():
        for colour, radius in ((WHITE, _PIN), (_FALLEN if figure.out else figure.colour, _PIN - 2)):
            pygame.draw.aacircle(surface, colour, camera.to_screen(figure.centre), radius)
    surface.fblits([*(_tile_numbers(camera, scene, shown) if is_numbered else ()), *names])
    if top_down:
        _draw_rulers(surface, camera, shown)
    return surface, camera


def _shown(scene: Scene) -> Bounds:
    bounds = scene.board.bounds
    if max(bounds.width, bounds.height) <= _MOST_CELLS or not scene.figures:
        return bounds
    cells = [Rect(figure.at[:2], figure.size) for figure in scene.figures]
    return Bounds(*cells[0].unionall(cells).inflate(2 * _AROUND, 2 * _AROUND).clip(bounds))


def _projection(board: Board, shown: Bounds, top_down: bool, widest: int) -> Projection:
    def suits(projection: Projection) -> bool:
        most = min(_USUAL_SIDE, widest) if projection.tile > _READABLE_TILE[top_down] else widest
        return max(_area(board, shown, projection).size) <= most

    choices = [Projection(tile, top_down) for tile in _TILES]
    return next(filter(suits, choices), choices[-1])


def _area(board: Board, shown: Bounds, projection: Projection) -> Rect:
    """The part of the picture plane that holds these cells, their figures and the rulers."""
    left, top, width, height = shown
    heights = (-2, max(relief_of(board).highest, 0))
    corners = product((left - 0.5, left + width - 0.5), (top - 0.5, top + height - 0.5), heights)
    first, *rest = (Rect(projection.pixel(corner), (0, 0)) for corner in corners)
    area = first.unionall(rest).inflate(2 * (_RULER + _ELBOW_ROOM), 2 * _RULER)
    above = _HEADROOM + round(projection.tile * (0.25 if projection.top_down else STATURE / 2))
    return area.union(area.move(0, -above))


def _columns_and_rows(shown: Bounds) -> tuple[range, range]:
    return range(shown.left, shown.left + shown.width), range(shown.top, shown.top + shown.height)


def _step(room: float, tile: float) -> int:
    """How many cells apart labels go, when each needs so many pixels."""
    return next((step for step in _STEPS if step * tile >= room), _STEPS[-1])


def _draw_grid(surface: Surface, camera: Camera, shown: Bounds) -> None:
    """Every fifth row and column is lit, to carry the eye from the rulers."""
    tile, (columns, rows) = camera.tile, _columns_and_rows(shown)
    whole = Rect(camera.to_screen((shown.left - 0.5, shown.top - 0.5, 0)), (shown.width * tile, shown.height * tile))
    down, across = blank((tile, whole.h)), blank((whole.w, tile))
    for cells, strip, (dx, dy) in ((columns, down, (tile, 0)), (rows, across, (0, tile))):
        for place, cell in enumerate(cells):
            strip.fill((*WHITE, 0 if cell % 5 else 16))
            strip.fill((*INK, 70), (0, 0, 1, whole.h) if dx else (0, 0, whole.w, 1))
            surface.blit(strip, whole.move(place * dx, place * dy))


def _draw_rulers(surface: Surface, camera: Camera, shown: Bounds) -> None:
    """x along the top and the bottom, and y down both sides."""
    frame, (columns, rows) = surface.get_rect(), _columns_and_rows(shown)
    pygame.draw.rect(surface, INK, frame, _RULER - 4)
    edge = frame.inflate(4 - _RULER, 4 - _RULER)
    widest = max(width_of(str(x), _FIGURES, True) for x in columns)
    for x in (x for x in columns if x % _step(widest + 3, camera.tile) == 0):
        across, _ = camera.to_screen((x, 0, 0))
        surface.fblits(centred(_figure(x), (across, down)) for down in (edge.top, edge.bottom))
    for y in (y for y in rows if y % _step(_FIGURES + 3, camera.tile) == 0):
        _, down = camera.to_screen((0, y, 0))
        surface.fblits(centred(_figure(y), (across, down)) for across in (edge.left, edge.right))
    for letter, place in (("x", (_RULER - 10, edge.top)), ("y", (edge.left, _RULER))):
        surface.blit(*centred(text(letter, _FIGURES, _FALLEN), place))


def _figure(number: int) -> Surface:
    return text(str(number), _FIGURES, WHITE if number % 5 else _CHALK, bold=True)


def _tile_numbers(camera: Camera, scene: Scene, shown: Bounds) -> Iterator[Sprite]:
    """From the corner, heights put tiles out of line with any ruler, so as many as have room are numbered."""
    relief, projection, tile = relief_of(scene.board), camera.projection, camera.tile
    step = max(5, _step(140, tile)) if camera.top_down else _step(56, tile)
    bodies = [_room_of(camera, figure) for figure in scene.figures]
    for x, y in product(*([cell for cell in cells if cell % step == 0] for cells in _columns_and_rows(shown))):
        top = next(reversed(scene.board.surfaces(x, y)), None)
        if top and not cover.is_hidden(relief, projection, top):
            label = caption(f"{x},{y}", _SMALL, _CHALK)
            across, down = camera.to_screen(top)
            place = label.get_rect(center=(across, down + camera.top_down * tile // 4))
            if place.collidelist(bodies) < 0:
                yield label, place.topleft


def _room_of(camera: Camera, figure: Figure) -> Rect:
    """What a figure and its name cover, near enough."""
    (across, down), tile = camera.to_screen(figure.centre), camera.tile
    width, head = tile * max(figure.size) * 3 // 4, Painter().head_of(camera, figure)[1] - _HEADROOM
    return Rect(across - width // 2, head, width, down + camera.projection.depth // 3 - head)


def _missing_names(camera: Camera, figures: Sequence[Figure]) -> list[Sprite]:
    """The painter names no one who has fallen, and no one at all on small tiles."""
    nameless = [each for each in figures if each.out or not badges.name_of(each, camera.projection)]
    nameless = [each for each in nameless if each.label and not each.fade]
    names = [caption(each.label + " (out)" * each.out, _SMALL + 1, _FALLEN if each.out else WHITE) for each in nameless]
    drop = -2 * _PIN - 2 if camera.tile < _SPECK else camera.projection.depth // 2
    places = (camera.to_screen(each.centre) for each in nameless)
    stacks = [[centred(name, (x, y + drop))] for name, (x, y) in zip(names, places, strict=True)]
    leaders, words = badges.spread(stacks, names)
    return leaders + words
