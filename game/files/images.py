"""Decodes picture files, within a limit."""

import io
import os
import struct
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pygame import Surface

MAX_SIDE = 8192

_PNG_HEADER = struct.Struct(">8s8xII")
HEADER_BYTES = _PNG_HEADER.size


def png_size(start: bytes) -> tuple[int, int]:
    """The size in a PNG's header, or 0 by 0 for anything else."""
    if len(start) < HEADER_BYTES or not start.startswith(b"\x89PNG"):
        return 0, 0
    _, width, height = _PNG_HEADER.unpack_from(start)
    return width, height


@lru_cache(maxsize=8)
def decode_image(data: bytes) -> "Surface | None":
    """None if it is no picture, or too large. The surface is shared, and in the file's own pixel format."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame  # slow to start, and a map in the kit's tiles has nothing to decode

    if max(png_size(data)) > MAX_SIDE:  # a small file can declare gigabytes
        return None
    try:
        surface = pygame.image.load(io.BytesIO(data))
    except (pygame.error, MemoryError):
        return None
    return surface if 0 < min(surface.size) <= max(surface.size) <= MAX_SIDE else None
