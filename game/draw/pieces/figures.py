"""A figure's picture: its look, turned the way it faces, in its side's colour, with its gesture and its hurts."""

from math import sqrt

from pygame import Rect, Surface, Vector2
from pygame.transform import smoothscale

from game.board.space import Direction
from game.draw.cache import cached
from game.draw.ink import WHITE, Pixel, Sprite, faded, rasterise, silhouette
from game.draw.pieces import ailments, standees, veils, wounds
from game.draw.pieces.cutouts import Cutout, cached_cutouts, edged, halo, merged, traced
from game.draw.pieces.gestures import AT_REST
from game.draw.pieces.looks import Cuts, Look, anchor_of, crown_of, drawing, look_named, parts_of, shared_part
from game.draw.pieces.losses import losses_of
from game.draw.pieces.poses import STATURE, Pose, feet_of, pose_of
from game.draw.projection import Projection
from game.draw.scene import Colour, Figure
from game.files.images import is_image

__all__ = ["STATURE", "body", "crown", "hidden", "portrait"]

_ROOM = {
    (False, True): Rect(-80, -144, 160, 160),
    (False, False): Rect(-80, -80, 160, 160),
    (True, True): Rect(-160, -200, 320, 320),
    (True, False): Rect(-160, -160, 320, 320),
}
"""What a source may fill about its origin, by whether it is long and whether it stands."""
_ROOM_TO_FALL = Rect(-170, -150, 260, 250)
_TOPPLING = -25
_FALLEN_HEIGHT = 32
_SITTING = 128
"""The size of the portrait from which small ones are shrunk."""
_SPELL_LIGHT = (255, 232, 130)


def body(figure: Figure, projection: Projection) -> Sprite:
    pose, (across, down) = pose_of(figure, projection)
    whole = _body(pose)
    picture: Surface = whole
    if figure.ghost or figure.hiding:
        picture = (veils.remembered if figure.ghost else veils.lurking)(whole, pose.colour, pose.edge)
    if figure.fade > 0:
        picture = faded(picture, 1 - min(figure.fade, 1))
    if figure.flash > 0:
        picture = picture.copy()
        picture.blit(faded(silhouette(picture, WHITE), min(figure.flash, 1)), (0, 0))
    return picture, (across + whole.corner[0], down + whole.corner[1])


def hidden(figure: Figure, projection: Projection) -> Surface:
    """What shows of the body through terrain. It is the same size as the body."""
    pose, _ = pose_of(figure, projection)
    if figure.ghost:
        return faded(veils.remembered(_body(pose), pose.colour, pose.edge), 0.6)
    return faded(_body(pose), 0.35) if figure.out or figure.fade else veils.striped(_body(pose), pose.colour, pose.edge)


def crown(figure: Figure, projection: Projection) -> Pixel:
    """The top of the head, on the plane. It keeps still through a gesture, so that the lettering does."""
    across, down = feet_of(figure, projection)
    if projection.top_down:
        pointer = 0.14 if figure.facing is Direction.NORTH else -0.08
        return across, down - round(projection.tile * (figure.size[1] / 2 + pointer))
    pose, _ = pose_of(figure._replace(gesture="") if figure.gesture else figure, projection)
    aside, below = (0, -_FALLEN_HEIGHT) if pose.view == "fallen" else crown_of(pose.look, pose.view)
    aside, below = -aside if pose.mirrored else aside, below + pose.drop
    return across + round(aside * pose.zoom), down + round(below * pose.zoom)


def portrait(
    colour: Colour, size: int, look: str = "soldier", picture: bytes = b"", lost: tuple[str, ...] = ()
) -> Surface:
    """Head and shoulders, square, on a clear background; or a square of the unit's own picture."""
    if picture and is_image(picture):
        return standees.likeness(picture, size)
    own = look_named(look)
    return _portrait(own, colour, size, losses_of(lost, parts_of(own, "front"), False, False).cuts)


@cached_cutouts(megabytes=48)
def _body(pose: Pose) -> Cutout:
    sprite = edged(standees.standee(pose) if pose.picture else _drawn(pose), pose.edge)
    layers = [sprite]
    if glow := pose.stance.glow:
        light, corner = halo(sprite, round(16 * pose.zoom), _SPELL_LIGHT)
        layers = [(faded(light, glow), corner), sprite, (faded(light, 0.14 * glow), corner)]
    return merged([*layers, *(_sign(pose, family) for family in reversed(pose.signs))])


def _drawn(pose: Pose) -> Sprite:
    look, view, stance, zoom = pose.look, pose.view, pose.stance, pose.zoom
    room = _ROOM[look.long, pose.stands]
    if stance.lean < _TOPPLING and pose.stands:
        room = room.union(_ROOM_TO_FALL)
    elif stance != AT_REST:
        # Clear pixels cost almost as much as inked ones, so it gets only the room that its stance may need.
        spare = 8 + 2.6 * abs(stance.lean) + 44 * abs(stance.swing) + 260 * abs(stance.stretch - 1)
        room = room.inflate(spare, spare)
    room = room.union(room.move(0, pose.drop))
    area = Rect([round(length * zoom) for length in room])
    x, y = look.origin(view)
    placing = (
        f"rotate({pose.turn}) scale({-zoom if pose.mirrored else zoom} {zoom}) rotate({stance.lean:.1f}) "
        f"matrix({0.8 if pose.slant else 1 / sqrt(stance.stretch):.3f} {pose.slant} 0 {stance.stretch:.3f} 0 0) "
        f"translate({-x} {pose.drop - y})"
    )
    elements = _treads(pose) + drawing(look, view, pose.colour, stance, pose.losses.cuts)
    elements += wounds.marks(look, view, pose.wounds)
    elements += "".join(wounds.scar_mark(look, view, scar) for scar in pose.losses.scars)
    return traced(f'<g transform="{placing}">{elements}</g>', area)


def _treads(pose: Pose) -> str:
    """From above, feet show only when they stride out from under the shoulders."""
    if pose.view != "above" or pose.look.gait != "legs" or not pose.stance.stride:
        return ""
    places = ((64 + 14 * side, 70 + 24 * side * pose.stance.stride) for side in (-1, 1))
    return "".join(f'<g transform="translate({x} {y:.1f})">{shared_part("parts", "foot-above")}</g>' for x, y in places)


def _sign(pose: Pose, family: str) -> Sprite:
    """It follows the body, but is never mirrored or turned, so that it is always known by the same shape."""
    place, look = ailments.FAMILIES[family].place, pose.look
    zoom = pose.zoom * (1 if pose.stands else 0.9) * (1.5 if look.long and place != "head" else 1)
    if place == "feet":
        point = Vector2(0, 0 if pose.stands else 38 * zoom)
    elif place == "chest" and not pose.stands:
        point = Vector2()
    else:
        anchor, (x, y) = anchor_of(look, pose.view, place), look.origin(pose.view)
        # A sign about the chest rings the whole body, so it stays over the feet.
        point = pose.moved(anchor.x - x if place == "head" else 0, anchor.y - y)
    picture = ailments.sign(family, zoom)
    return picture, (round(point.x) + picture.corner[0], round(point.y) + picture.corner[1])


@cached(megabytes=12)
def _portrait(look: Look, colour: Colour, size: int, cuts: Cuts) -> Surface:
    if size <= _SITTING * 0.6:  # a crowded ribbon asks for a new size at every turn
        return smoothscale(_portrait(look, colour, _SITTING, cuts), (size, size))
    elements = drawing(look, "front", colour, cuts=cuts)
    return rasterise(f'<svg width="128" height="128" viewBox="{look.portrait}">{elements}</svg>', (size, size))
