"""The tree that XML and JSON are both read into. Unlike ElementTree's, it knows its lines and checks its numbers."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta, Raw, Struct

from game.files.tiled.report import MapError, quoted

MAX_DEPTH = 100
"""Groups and properties are read recursively."""
MAX_NUMBER = 2**32
"""Tile numbers are the largest that Tiled writes."""
RESAVE = "open the file in Tiled and save it again"


_Place = Annotated[int, Meta(ge=-MAX_NUMBER, le=MAX_NUMBER)]
_Length = Annotated[int, Meta(ge=1, le=MAX_NUMBER)]


class Chunk(Struct, gc=False):
    """A rectangle of tiles, as they lie in the file. An infinite map may have too many to make a node of each."""

    data: Raw
    width: _Length
    height: _Length
    x: _Place = 0
    y: _Place = 0


@dataclass(slots=True)
class Node:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)
    text: str = ""
    line: int | None = None
    stored: Raw | None = None
    """The tiles of a layer's `data`, as they lie in the file."""
    chunks: list[Chunk] | None = None

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def all(self, tag: str) -> list["Node"]:
        return [child for child in self.children if child.tag == tag]

    def first(self, tag: str) -> "Node | None":
        return next((child for child in self.children if child.tag == tag), None)

    @property
    def class_name(self) -> str:
        """Tiled 1.9 wrote `class` where earlier and later versions write `type`."""
        return (self.get("type") or self.get("class")).strip()

    def number(self, name: str, default: float = 0) -> float:
        if name not in self.attributes:
            return default
        value = to_number(self.attributes[name])
        if value is None:
            raise self.fault(f"the {self.tag}'s {name} is {quoted(self.get(name))}, which is not a usable number")
        return value

    def integer(self, name: str, default: int = 0) -> int:
        value = self.number(name, default)
        if value % 1:
            raise self.fault(f"the {self.tag}'s {name} is {value}, which is not a whole number")
        return int(value)

    def size(self, name: str, default: int = 0) -> int:
        value = self.integer(name, default)
        if value < 1:
            raise self.fault(f"the {self.tag} needs a {name} of 1 or more")
        return value

    def fault(self, what: str) -> MapError:
        """For damage that Tiled itself would never have written."""
        return MapError(f"{what}; {RESAVE}", self.line)


def to_number(text: str) -> float | None:
    """The number in `text`, or None if there is none, or it is infinite or absurdly large."""
    try:
        value = float(text)
    except ValueError:
        return None
    return value if abs(value) <= MAX_NUMBER else None
