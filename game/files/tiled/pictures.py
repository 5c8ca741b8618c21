"""Where a tile's picture is, and the album of those that a map uses."""

import base64
import binascii
import re
from pathlib import Path
from typing import NamedTuple

from game.engine.art import Box, Image, Picture, Tint
from game.files.images import MAX_SIDE, PROP_MARK, decode_image
from game.files.tiled.documents import is_file, locate, read_bytes
from game.files.tiled.nodes import Node
from game.files.tiled.report import MapError, Report

MAX_MEGABYTES = 32
"""Of all of a map's pictures. A save holds them, and must stay within its own limit."""
MAX_PIXELS = MAX_SIDE**2

_ACROSS, _DOWN, _DIAGONAL = 1 << 31, 1 << 30, 1 << 29
_EMBEDDED = "data:"


class ImageSource(NamedTuple):
    """A file, or else Base64 text that was in the document itself. With neither, it is the prop of that name."""

    name: str
    path: Path | None
    text: str
    key: tuple[int, int, int] | None

    @classmethod
    def of(cls, owner: Node, folder: Path) -> "ImageSource | None":
        if (image := owner.first("image")) is None:
            return None
        source, data, key = image.get("source"), image.first("data"), colour(image.get("trans"))
        if source and not source.startswith(_EMBEDDED):
            return cls(source, locate(folder, source), "", key and key[:3])
        text = data.text if data else source.partition(",")[2]
        return cls("(embedded)", None, text, key and key[:3]) if text else None

    @property
    def is_missing(self) -> bool:
        return self.path is not None and not is_file(self.path)


class Cut(NamedTuple):
    """How a sheet is divided into tiles."""

    width: int
    height: int
    margin: int
    spacing: int

    def fit(self, size: tuple[int, int]) -> tuple[int, int]:
        """The columns and rows in a sheet of this size."""
        across, down = (max(0, pixels - self.margin + self.spacing) for pixels in size)
        return across // max(1, self.width + self.spacing), down // max(1, self.height + self.spacing)

    def box(self, number: int, size: tuple[int, int]) -> Box:
        row, column = divmod(number, max(1, self.fit(size)[0]))
        left, top = column * (self.width + self.spacing), row * (self.height + self.spacing)
        return self.margin + left, self.margin + top, self.width, self.height


class Look(NamedTuple):
    """A tile's picture: its `number` in a sheet, or else a `box` of an image, or else all of one."""

    source: ImageSource
    cut: Cut | None = None
    number: int = 0
    box: Box | None = None
    offset: tuple[int, int] = (0, 0)
    fills_cell: bool = False
    keeps_shape: bool = False


class Album:
    """Each image is read when it is first used, so a map keeps none that it does not show."""

    def __init__(self, report: Report) -> None:
        self.images: list[Image] = []
        self._report = report
        self._known: dict[ImageSource, tuple[int, tuple[int, int]] | None] = {}
        self._bytes = self._pixels = 0

    def picture(self, look: Look | None, gid: int = 0) -> Picture | None:
        """`gid` says how it is flipped. None if there is nothing to show."""
        if look and look.source not in self._known:
            self._known[look.source] = self._add(look.source)
        if not (look and (entry := self._known[look.source])):
            return None
        number, size = entry
        x, y, width, height = box = look.cut.box(look.number, size) if look.cut else look.box or (0, 0, *size)
        if min(x, y, width - 1, height - 1, size[0] - x - width, size[1] - y - height) < 0:
            return None
        return Picture(number, box, bool(gid & _DIAGONAL), bool(gid & _ACROSS), bool(gid & _DOWN))

    def _add(self, source: ImageSource) -> tuple[int, tuple[int, int]] | None:
        if not (source.path or source.text):
            self.images.append(Image(PROP_MARK + source.name.encode()))
            return len(self.images) - 1, (MAX_SIDE, MAX_SIDE)
        if source.is_missing:  # its tileset or layer has said so
            return None
        try:
            data = read_bytes(source.path) if source.path else base64.b64decode(source.text)
        except (MapError, binascii.Error, ValueError):
            data = b""
        fits = self._bytes + len(data) <= MAX_MEGABYTES * 2**20
        surface = decode_image(data) if fits else None
        if fits and surface is None:
            mend = f"save it as a PNG or JPEG of at most {MAX_SIDE} pixels a side"
        elif surface is None or self._pixels + surface.width * surface.height > MAX_PIXELS:
            mend = f"keep a map's images within {MAX_MEGABYTES} MB and {MAX_PIXELS // 10**6} million pixels in all"
        else:
            self._bytes += len(data)
            self._pixels += surface.width * surface.height
            self.images.append(Image(data, source.key))
            return len(self.images) - 1, surface.size
        self._report.warn(f'image "{source.name}"', f"it cannot be shown, so the game's own art stands in; {mend}")
        return None


def colour(text: str) -> Tint | None:
    """Tiled writes RRGGBB or AARRGGBB, with or without a hash."""
    if not (found := re.fullmatch(r"#?([0-9a-f]{2})?([0-9a-f]{6})", text.strip().lower())):
        return None
    red, green, blue = bytes.fromhex(found[2])
    return red, green, blue, int(found[1] or "ff", 16)


def warn_of_missing_images(owners: list[Node], folder: Path, place: str, report: Report) -> None:
    sources = (ImageSource.of(owner, folder) for owner in owners)
    if missing := [source.name for source in sources if source and source.is_missing]:
        others = f" (and {len(missing) - 1} more)" if len(missing) > 1 else ""
        report.warn(place, f'the image "{missing[0]}"{others} is missing, so the game\'s art stands in; put it back')
