"""The picture that a sheet names: found beside it, and made small, since every save holds it."""

import io
import re
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from game.engine.problems import InputError, nearest
from game.files.disk import MEGABYTE, is_file, read_start
from game.files.images import MAX_SIDE, declared_size, is_cut_out, load_image, turned_upright, with_alpha
from game.files.tiled.paths import locate

if TYPE_CHECKING:
    from pygame import Surface

MAX_MEGABYTES = 32
SIDE = 256
"""The most pixels a side that are kept: a figure's height at the closest zoom."""
MOST_BYTES = 40_000

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|www\.|data:", re.IGNORECASE)
_BACKING = (226, 228, 234)
_SMALLER = 0.85


class PictureError(Exception):
    """Says what is wrong, and the mend."""


def read_likeness(name: str, folder: Path) -> bytes:
    """A PNG if the picture is a cut-out, or else a JPEG. Raises PictureError."""
    if not name or _ADDRESS.match(name):
        what = "is a web address, which is never fetched" if name else "names no file"
        raise PictureError(f"{what}; save the picture beside the sheet, and give its file's name")
    path = _find(name, folder)
    try:
        status = path.stat()
        if status.st_size > MAX_MEGABYTES * MEGABYTE:
            raise PictureError(f"is over {MAX_MEGABYTES} MB; save a smaller copy, of about {SIDE} pixels a side")
        return _read(path, status.st_size, status.st_mtime_ns)
    except (OSError, InputError):
        raise PictureError("cannot be read; check its permissions") from None


def _find(name: str, folder: Path) -> Path:
    """Only in or below the folder: a stranger's sheet must not put one's other pictures into a save that is sent on."""
    written = PureWindowsPath(name)
    is_within = not written.anchor and ".." not in written.parts
    for spelling in ["/".join(written.parts)] * is_within + [written.name]:
        if spelling and spelling != ".." and is_file(path := locate(folder, spelling)):
            return path
    close = nearest(written.name, _images_in(folder))
    mend = f"did you mean '{close}'?" if close else "put it in the sheet's folder, or remove this line"
    raise PictureError(f"is not beside the sheet; {mend}")


def _images_in(folder: Path) -> list[str]:
    suffixes = (".png", ".jpg", ".jpeg", ".svg", ".gif", ".webp", ".bmp")
    return [path.name for path in folder.glob("*") if path.suffix.lower() in suffixes]


@lru_cache(maxsize=256)
def _read(path: Path, length: int, changed: int) -> bytes:
    """`changed` is only part of the key, so that an edit shows at once."""
    data = read_start(path, length)
    if max(declared_size(data)) > MAX_SIDE:
        raise PictureError(f"is over {MAX_SIDE} pixels a side; save a smaller copy, of about {SIDE}")
    if (loaded := load_image(data, path.suffix, SIDE)) is None:
        raise PictureError("is damaged, or is not a picture; save it again as a PNG or a JPEG")
    image = with_alpha(loaded)
    if not (ink := image.get_bounding_rect(8)):
        raise PictureError("is blank; draw something in it, or if it is an SVG, save it as a PNG")
    image = turned_upright(_within(image.subsurface(ink), SIDE), data)
    return _cut_out(image) if is_cut_out(image) else _opaque(image)


def _within(image: "Surface", side: float) -> "Surface":
    import pygame

    share = min(side / max(image.size), 1)
    return pygame.transform.smoothscale(image, [max(round(length * share), 1) for length in image.size])


def _cut_out(image: "Surface") -> bytes:
    import pygame

    data = _encoded(image, "png")
    while len(data) > MOST_BYTES:
        # Thirty-two levels of each colour look the same at this size, and pack into half the bytes.
        coarse = image.copy()
        pygame.surfarray.pixels3d(coarse)[:] &= 0xF8
        data, image = _encoded(coarse, "png"), _within(image, _SMALLER * max(image.size))
    return data


def _opaque(image: "Surface") -> bytes:
    import pygame

    flat = pygame.Surface(image.size, depth=24)
    flat.fill(_BACKING)
    flat.blit(image, (0, 0))
    while len(data := _encoded(flat, "jpg")) > MOST_BYTES:
        flat = _within(flat, _SMALLER * max(flat.size))
    return data


def _encoded(image: "Surface", kind: str) -> bytes:
    import pygame

    file = io.BytesIO()
    pygame.image.save(image, file, kind)
    return file.getvalue()
