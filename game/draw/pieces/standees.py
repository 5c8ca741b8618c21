"""A player's own picture as a playing piece. A cut-out stands as it is, and an opaque picture is framed."""

from functools import lru_cache
from math import sqrt

import pygame
from pygame import Rect, Surface, Vector2

from game.draw.art.swatches import resized
from game.draw.cache import cached
from game.draw.ink import INK, WHITE, Sprite, around, blank, blend, code, faded, shapes, silhouette
from game.draw.pieces.cutouts import Cutout, cached_cutouts, edged, merged, traced, trimmed
from game.draw.pieces.looks import PEN, Anchor
from game.draw.pieces.poses import Pose
from game.draw.pieces.wounds import GRAVE, body_mark, scar_mark
from game.draw.scene import Colour
from game.files.images import decode_image, is_cut_out, with_alpha

# In the units of the figures' sources, from the feet.
_ROOM = (104, 104)
_WINDOW = Rect(-33, -101, 66, 84)
_ARCH = "M-33-21V-76A33 25 0 0 1 33-76V-21Q33-17 29-17H-29Q-33-17-33-21Z"
_TOKEN = 33
_WOUNDS = (Anchor(-8, -38, 1.1), Anchor(18, -20, 0.8))
_WOUNDS_FROM_ABOVE = (Anchor(-14, 22, 0.9), Anchor(20, 20, 0.8))
_SOLID = 128


def standee(pose: Pose) -> Sprite:
    still = Pose(pose.look, pose.view, pose.colour, pose.zoom, pose.edge, pose.mirrored, pose.turn)
    made = _piece(still._replace(picture=pose.picture))
    piece = merged([(made, made.corner)])
    if pose.wounds or pose.losses.scars:
        _wound(piece, piece.corner, pose)
    if pose.pallor:
        piece.blit(faded(pygame.transform.grayscale(piece), 0.4 * pose.pallor), (0, 0))
    sign = -1 if pose.mirrored else 1
    if pose.view == "fallen":
        lying = pygame.transform.smoothscale_by(pygame.transform.rotozoom(piece, 78 * sign, 0.86), (1, 0.62))
        return trimmed(lying, (-lying.width // 2, -lying.height // 2))
    # It has no legs to swing, so it rocks as a piece does in the hand.
    lean, stretch = sign * (pose.stance.lean + 7 * pose.stance.stride * pose.stands), pose.stance.stretch
    if not lean and stretch == 1:
        return piece, piece.corner
    scale = 1 / sqrt(stretch), stretch
    middle = ((Vector2(piece.corner) + Vector2(piece.size) / 2).elementwise() * Vector2(scale)).rotate(lean)
    turned = pygame.transform.rotozoom(pygame.transform.smoothscale_by(piece, scale), -lean, 1)
    return trimmed(turned, turned.get_rect(center=middle).topleft)


@cached(megabytes=4)
def likeness(picture: bytes, size: int) -> Surface:
    """A square of it for a portrait. Of a cut-out that is taller than it is wide, that is the head and shoulders."""
    source = _source(picture)
    if not _is_cut_out(picture):
        return _filling(source, (size, size))
    if source.height > 1.2 * source.width:
        top = source.subsurface(0, 0, source.width, max(source.height * 3 // 5, 1))
        top = top.subsurface(top.get_bounding_rect(_SOLID) or top.get_rect())
        return _filling(top, (size, size), 0) if top.height > top.width else _centred(top, size)
    return _centred(source, size)


@cached_cutouts(megabytes=8)
def _piece(pose: Pose) -> Cutout:
    return _token(pose) if pose.view == "above" else _standing(pose)


def _standing(pose: Pose) -> Cutout:
    """With a base that points the way it faces, since the picture cannot be turned round."""
    zoom, is_turned_away = pose.zoom, pose.view == "back"
    source = _source(pose.picture)
    light, middle, dark = _tones(pose.colour)
    pointer = f'<path d="M10-22L50 0L10 22Z" transform="rotate({-45 if is_turned_away else 45})"/>'
    disc = f'<g transform="scale({-1 if pose.mirrored else 1} .5)">{pointer}<circle r="27"/></g>'
    base = _drawn(f'<g fill="{dark}">{disc}</g><g transform="translate(0 -5)" fill="{middle}">{disc}</g>', zoom)
    if _is_cut_out(pose.picture):
        image = pygame.transform.flip(_fitted(source, Vector2(_ROOM) * zoom), pose.mirrored, False)
        corner = -image.width // 2, -image.height - round(2 * zoom)
        parts = [edged((_shaded(image, is_turned_away), corner), pose.edge + 1, pose.colour)]
    else:
        # The picture hides the base's pointer when that points away, so the frame has one too.
        aim = f"scale({-1 if pose.mirrored else 1} 1) translate(37 -52) skewY({-27 if is_turned_away else 27})"
        frame = (
            f'<path d="M0-17L20 0L0 17Z" transform="{aim}" fill="{light}"/>'
            f'<path d="M-9-16H9L12-3H-12Z" fill="{dark}"/>'
            f'<path d="{_ARCH}" stroke-width="13.4"/><path d="{_ARCH}" stroke="{middle}" stroke-width="10"/>'
            f'<path d="M-35.5-30V-76A35.5 27.5 0 0 1 0-103.5" stroke="{light}" stroke-width="2.4"/>'
        )
        window = _through(source, f'<path d="{_ARCH}" fill="#fff"/>', _WINDOW, zoom)
        parts = [_drawn(frame, zoom), (_shaded(window[0], is_turned_away), window[1])]
        parts.append(_drawn(f'<path d="{_ARCH}"/>', zoom))
    return merged(parts if pose.view == "fallen" else [base, *parts])


def _token(pose: Pose) -> Cutout:
    light, middle, _ = _tones(pose.colour)
    rim = (
        f'<path d="M-22-30L0-53L22-30Z" transform="rotate({pose.turn})" fill="{light}"/>'
        f'<circle r="{_TOKEN + 7}" fill="{middle}"/><circle r="{_TOKEN + 1}" fill="#2a3040"/>'
    )
    box = Rect(-_TOKEN, -_TOKEN, 2 * _TOKEN, 2 * _TOKEN)
    face = likeness(pose.picture, max(round(box.w * pose.zoom), 1))
    return merged([_drawn(rim, pose.zoom), _through(face, f'<circle r="{_TOKEN}" fill="#fff"/>', box, pose.zoom)])


def _wound(piece: Surface, corner: tuple[int, int], pose: Pose) -> None:
    """Low down and to one side, where a face is least likely to be. Nothing is drawn off the piece."""
    places = _WOUNDS_FROM_ABOVE if pose.view == "above" else _WOUNDS
    count, (x, y) = bool(pose.wounds) + (pose.wounds == GRAVE), pose.look.origin(pose.view)
    marks = "".join(body_mark(pose.look, pose.wounds, place) for place in places[:count])
    scars = "".join(scar_mark(pose.look, pose.view, scar) for scar in pose.losses.scars)
    marks += f'<g transform="scale({-1 if pose.mirrored else 1} 1) translate({-x} {-y})">{scars}</g>'
    layer = shapes(f'<g transform="scale({pose.zoom})">{marks}</g>', Rect(corner, piece.size))
    layer.blit(silhouette(piece, WHITE), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    piece.blit(layer, (0, 0))


def _tones(colour: Colour) -> tuple[str, str, str]:
    return code(blend(colour, WHITE, 0.42)), code(colour), code(blend(colour, INK, 0.42))


def _drawn(elements: str, zoom: float) -> Sprite:
    area = around(122 * zoom, 224 * zoom)
    return traced(f'<g fill="none" transform="scale({zoom})" {PEN}>{elements}</g>', area)


def _through(source: Surface, shape: str, box: Rect, zoom: float) -> Sprite:
    area = Rect([round(edge * zoom) for edge in box]).inflate(2, 2)
    window = shapes(f'<g transform="scale({zoom})">{shape}</g>', area)
    window.blit(_filling(source, area.size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return window, area.topleft


def _shaded(image: Surface, is_turned_away: bool) -> Surface:
    if is_turned_away:
        image.fill((150, 150, 172), special_flags=pygame.BLEND_RGB_MULT)
    return image


def _filling(source: Surface, size: tuple[int, int], drop: float = 0.25) -> Surface:
    """What does not fit is cut off. `drop` is the share that comes off the top, since a face is usually high up."""
    share = min(source.width / size[0], source.height / size[1])
    part = Rect(0, 0, max(int(size[0] * share), 1), max(int(size[1] * share), 1))
    part.topleft = (source.width - part.w) // 2, int((source.height - part.h) * drop)
    return resized(source.subsurface(part), size)


def _fitted(source: Surface, room: Vector2) -> Surface:
    share = min(room.x / source.width, room.y / source.height)
    return resized(source, (max(round(source.width * share), 1), max(round(source.height * share), 1)))


def _centred(source: Surface, size: int) -> Surface:
    square, image = blank((size, size)), _fitted(source, Vector2(size))
    square.blit(image, image.get_rect(midbottom=square.get_rect().midbottom))
    return square


@lru_cache(maxsize=64)
def _is_cut_out(picture: bytes) -> bool:
    return is_cut_out(_source(picture))


@lru_cache(maxsize=64)
def _source(picture: bytes) -> Surface:
    decoded = decode_image(picture)
    assert decoded is not None
    return with_alpha(decoded)
