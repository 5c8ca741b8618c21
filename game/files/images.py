"""Decodes picture files, within a limit."""

import io
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pygame import Surface

MAX_SIDE = 8192
PROP_MARK = b"prop:"
"""In place of a file, an `Image` may hold this and the name of a prop that the game draws."""

_NEARLY_FULL = 0.95
_PNG_HEADER = struct.Struct(">8s8xII")
HEADER_BYTES = _PNG_HEADER.size
_SVG = re.compile(rb"[^\0]{0,4096}?<svg")
_COLOUR_NAME = re.compile(rb"""((?:fill|stroke|stop-color)\s*[=:]\s*["']?)(?!green\b|gr[ae]y\b)([a-z]+)\b""")
_JPEG_FRAMES, _EXIF, _START_OF_SCAN = (0xC0, 0xC1, 0xC2), 0xE1, 0xDA
_ORIENTATION = re.compile(rb"\x01\x12\0\x03\0\0\0\x01\0([\x01-\x08])|\x12\x01\x03\0\x01\0\0\0([\x01-\x08])")
"""The Exif entry, in either order of bytes."""
_WAYS_UP = ((False, 0), (True, 0), (False, 180), (True, 180), (True, 90), (False, 270), (True, 270), (False, 90))


def png_size(start: bytes) -> tuple[int, int]:
    """The size in a PNG's header, or 0 by 0 for anything else."""
    if len(start) < HEADER_BYTES or not start.startswith(b"\x89PNG"):
        return 0, 0
    _, width, height = _PNG_HEADER.unpack_from(start)
    return width, height


def declared_size(data: bytes) -> tuple[int, int]:
    """The size in the header of a PNG, JPEG, GIF or BMP, or 0 by 0 for anything else."""
    width = height = 0
    with suppress(struct.error):
        if data.startswith(b"GIF8"):
            width, height = struct.unpack_from("<HH", data, 6)
        elif data.startswith(b"BM") and data[14:15] >= b"(":  # the oldest header is shorter, and has other fields
            width, height = map(abs, struct.unpack_from("<ii", data, 18))
        elif frame := next((body for marker, body in _segments(data) if marker in _JPEG_FRAMES), None):
            height, width = struct.unpack_from(">HH", frame, 1)
    return (width, height) if width else png_size(data)


@lru_cache(maxsize=8)
def decode_image(data: bytes) -> "Surface | None":
    """None if it is no picture, or too large. The surface is shared, and in the file's own pixel format."""
    return load_image(data)


def load_image(data: bytes, suffix: str = "", svg_side: int = 0) -> "Surface | None":
    """Only its `suffix` tells a TGA. With `svg_side`, an SVG is drawn that large, whatever size it claims."""
    import pygame  # slow to start, and a map in the kit's tiles has nothing to decode

    if max(declared_size(data)) > MAX_SIDE:  # a small file can declare gigabytes
        return None
    try:
        if svg_side and _SVG.match(data):
            surface = pygame.image.load_sized_svg(io.BytesIO(_COLOUR_NAME.sub(_coded, data)), (svg_side, svg_side))
        else:
            surface = pygame.image.load(io.BytesIO(data), suffix if suffix.lower() == ".tga" else "")
    except (pygame.error, MemoryError):
        return None
    return surface if 0 < min(surface.size) <= max(surface.size) <= MAX_SIDE else None


@lru_cache(maxsize=256)
def is_image(data: bytes) -> bool:
    return decode_image(data) is not None


def with_alpha(image: "Surface") -> "Surface":
    """In the format that blits and scales fastest, whatever the file's was."""
    import pygame

    copy = pygame.Surface(image.size, pygame.SRCALPHA)
    copy.blit(image, (0, 0))
    return copy


def is_cut_out(image: "Surface") -> bool:
    """Whether it has a clear background, and not merely rounded corners."""
    import pygame

    return pygame.mask.from_surface(image).count() < _NEARLY_FULL * image.width * image.height


def turned_upright(image: "Surface", data: bytes) -> "Surface":
    """A camera stores a JPEG as its sensor lay, with a note of the way up, which pygame does not read."""
    import pygame

    exif = next((body for marker, body in _segments(data) if marker == _EXIF and body.startswith(b"Exif")), b"")
    found = _ORIENTATION.search(exif)
    is_mirrored, turn = _WAYS_UP[(found[1] or found[2])[0] - 1 if found else 0]
    return pygame.transform.rotate(pygame.transform.flip(image, is_mirrored, False), turn)


def _coded(paint: re.Match[bytes]) -> bytes:
    """The SVG loader knows only ten colours by name, and draws the others grey."""
    from pygame.colordict import THECOLORS

    colour = THECOLORS.get(paint[2].decode())
    return paint[1] + b"#%02x%02x%02x" % colour[:3] if colour else paint[0]


def _segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Each marker before a JPEG's pixels, and what it holds."""
    at = 2 if data.startswith(b"\xff\xd8") else len(data)
    while at + 4 <= len(data) and data[at] == 0xFF and data[at + 1] != _START_OF_SCAN:
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        yield data[at + 1], data[at + 4 : end]
        at = end
