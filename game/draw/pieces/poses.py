"""All that decides a figure's picture, as one key for the caches."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from pygame import Vector2

from game.board.space import Direction
from game.draw.ink import Pixel, blend
from game.draw.pieces.ailments import signs_of
from game.draw.pieces.gestures import AT_REST, LANDING, Stance, stance_of
from game.draw.pieces.looks import SOLDIER_HEIGHT, Look, View, look_named, parts_of
from game.draw.pieces.losses import NONE_LOST, Losses, drop_of, losses_of
from game.draw.pieces.wounds import GRAVE, stage_of
from game.draw.projection import Projection
from game.draw.scene import FRAMES, Colour, Figure
from game.files.images import is_image

STATURE = 0.86
"""A standing soldier's height, in cell widths."""

_LONG_FROM_CORNER, _LONG_FROM_ABOVE = 400, 300
"""As many cell widths as a long figure is long, in the units of its source."""
_CELL_FROM_ABOVE = 110
"""A cell's width in the units of a top view."""
_TURNS = {Direction.NORTH: 0, Direction.EAST: 90, Direction.SOUTH: 180, Direction.WEST: 270}
_LEFTWARD, _FRONTAL = (Direction.SOUTH, Direction.WEST), (Direction.EAST, Direction.SOUTH)
_HOVER, _HOVER_FROM_ABOVE = 0.15, 0.1
"""How far a floating figure is drawn from its shadow, in cell widths."""
_ASHEN = (96, 96, 104)
_KEELED = 9


class Pose(NamedTuple):
    look: Look
    view: View
    colour: Colour
    zoom: float
    """The pixels in one unit of the source."""
    edge: int
    """The outline's width."""
    mirrored: bool = False
    turn: float = 0
    """Clockwise, once it is mirrored."""
    slant: float = 0
    stance: Stance = AT_REST
    wounds: int = 0
    signs: tuple[str, ...] = ()
    picture: bytes = b""
    pallor: float = 0
    """How much of its colour a fall has taken."""
    losses: Losses = NONE_LOST
    drop: int = 0
    """How far it has sunk for want of legs or of lift, in the units of the source."""

    @property
    def stands(self) -> bool:
        return self.view in ("front", "back")

    def moved(self, across: float, down: float) -> Vector2:
        """Where a point of the source ends up, in pixels. Both are measured from the feet, or else the middle."""
        stretch = self.stance.stretch
        point = Vector2(across / sqrt(stretch), (down + self.drop) * stretch).rotate(self.stance.lean) * self.zoom
        return Vector2(-point.x if self.mirrored else point.x, point.y).rotate(self.turn)


@lru_cache(maxsize=512)
def pose_of(figure: Figure, projection: Projection) -> tuple[Pose, Pixel]:
    """With the place on the plane of its feet, or else of its middle."""
    if figure.picture and not is_image(figure.picture):  # a damaged save may hold anything
        figure = figure._replace(picture=b"")
    gesture = "" if figure.out or figure.ghost else figure.gesture
    look, falling = _look(figure), gesture == "fall"
    is_down = figure.out or figure.prone or (falling and figure.frame >= LANDING)
    pose = _maimed(figure, _lying(figure, projection) if is_down else _upright(figure, projection))
    stance = stance_of(gesture, figure.frame, "slither" if pose.drop else look.gait)
    pallor = 1.0 if figure.out else min(figure.frame + 1, FRAMES) / FRAMES * falling
    wounds = 0 if (is_down and pallor) or figure.ghost else stage_of(figure.health)
    signs = () if pallor or figure.ghost else signs_of(figure.badges)
    if is_down:
        stance = Stance(step=stance.step / 2, lift=stance.lift * (falling and not figure.prone), glow=stance.glow)
    elif projection.top_down:
        stance = _from_above(stance, falling)
    elif wounds == GRAVE and not falling:
        stance = _slumped(stance, look)
    if pose.drop and look.gait == "hover":
        stance = stance._replace(lean=stance.lean + _KEELED)
    across, down = _shift(figure, projection, stance, pose.zoom)
    if falling and pose.stands:  # it lands on the middle of its cell, so its feet must slide out
        across -= round(0.55 * stance.lean * pose.zoom) * (-1 if pose.mirrored else 1)
    x, y = feet_of(figure, projection, min(pallor * FRAMES / LANDING, 1))
    pose = pose._replace(
        colour=blend(figure.colour, _ASHEN, 0.4 * pallor),
        stance=stance._replace(step=0, lift=0),
        wounds=wounds,
        signs=signs,
        picture=figure.picture,
        pallor=pallor,
    )
    return pose, (x + across, y + down)


def feet_of(figure: Figure, projection: Projection, sunk: float = 0) -> Pixel:
    across, down = projection.pixel(figure.centre)
    if figure.floats and not figure.out:
        down -= round(projection.tile * (_HOVER_FROM_ABOVE if projection.top_down else _HOVER) * (1 - sunk))
    return across, down


def _look(figure: Figure) -> Look:
    """A picture is as tall as a soldier, and takes from its look only what it is made of."""
    look = look_named(figure.look)
    return look_named("soldier")._replace(stuff=look.stuff) if figure.picture else look


def _scaled(figure: Figure, projection: Projection, view: View) -> Pose:
    look, size = _look(figure), figure.size
    if look.long:
        # On a square it may be longer than a side, since it has room across the corners.
        length = max(size) if projection.top_down else max(*size, 1.5 * min(size))
        cells = length / (_LONG_FROM_ABOVE if projection.top_down else _LONG_FROM_CORNER)
    elif view == "above":
        cells = min(size) / _CELL_FROM_ABOVE
    else:
        cells = sqrt(size[0] * size[1]) * look.scale * STATURE / SOLDIER_HEIGHT
    edge = max(1, round(projection.tile / 96 + (0.2 if size == (1, 1) else 0.6)))
    return Pose(look, view, figure.colour, projection.tile * cells, edge, figure.facing in _LEFTWARD)


def _upright(figure: Figure, projection: Projection) -> Pose:
    if projection.top_down:
        return _scaled(figure, projection, "above")._replace(mirrored=False, turn=_TURNS[figure.facing])
    return _scaled(figure, projection, "front" if figure.facing in _FRONTAL else "back")


def _lying(figure: Figure, projection: Projection) -> Pose:
    pose = _scaled(figure, projection, "fallen")
    if not pose.look.long:
        return pose
    # It is drawn from the side with its head to the right, and must be laid along its cells.
    if projection.top_down:
        return pose._replace(turn=0 if figure.facing in (Direction.EAST, Direction.WEST) else -90)
    return pose._replace(slant=0.4 if figure.facing in _FRONTAL else -0.4)


def _maimed(figure: Figure, pose: Pose) -> Pose:
    drawn = () if figure.picture else parts_of(pose.look, pose.view)
    losses = losses_of(figure.lost, drawn, pose.mirrored, figure.floats and not figure.out)
    if pose.view == "fallen":
        return pose._replace(losses=losses._replace(scars=()))
    sinks = figure.grounded and pose.stands
    return pose._replace(losses=losses, drop=drop_of(pose.look, pose.view, losses.cuts) if sinks else 0)


def _from_above(stance: Stance, falling: bool) -> Stance:
    """A lean cannot be seen from there, so the shoulders twist with the legs and the weapon."""
    twist = 0.4 * stance.lean if falling else 8 * stance.stride * (not stance.step) - 20 * stance.swing
    step = 0.1 * stance.lean if falling else stance.step + 0.3 * stance.lean
    return stance._replace(lean=twist, step=step, lift=stance.lift / 2, stretch=2 - stance.stretch)


def _slumped(stance: Stance, look: Look) -> Stance:
    lean = 7 if look.gait in ("legs", "hover") else 2.5
    return stance._replace(lean=stance.lean + lean, stretch=stance.stretch * 0.93, swing=min(stance.swing + 0.25, 1))


def _shift(figure: Figure, projection: Projection, stance: Stance, zoom: float) -> Pixel:
    ahead = Vector2(projection.exact((*figure.facing.offset, 0))).normalize() * stance.step * zoom
    return round(ahead.x), round(ahead.y - stance.lift * zoom)
