"""What a save holds, and its limits."""

import hashlib
import operator
from collections.abc import Iterable
from functools import cache, reduce
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from game.board.blocks import Board, Bounds, Column
from game.engine.components import Component
from game.engine.events import Entry, Event
from game.engine.history import History
from game.engine.ruleset import ENGINE_TYPES, Ruleset
from game.engine.setup import Setup
from game.engine.state import Snapshot
from game.engine.steps import Step
from game.files.sitting import Sitting

FORMAT = "highground-save"
OPENING = f'{{"format":"{FORMAT}",'.encode()
"""How a save starts, unless another program has rewritten it."""
MEGABYTES = 64
MOST_VALUES = 6_000_000
"""A value of two bytes in the file may take a hundred in memory, so size alone is no limit."""

C = TypeVar("C", bound=Component)
S = TypeVar("S", bound=Step)
E = TypeVar("E", bound=Event)


class PackedBoard(Struct):
    """Each distinct column once, and for each cell the number of its column."""

    bounds: Bounds
    columns: list[Column]
    rows: list[list[int]]


class Contents(Struct, Generic[C, S, E]):
    setup: Setup
    board: PackedBoard
    snapshot: Snapshot[C, S]
    log: list[Entry[E]]
    history: History[C, S]
    sitting: Sitting


AnyContents = Contents[Component, Step, Event]


class About(Struct, frozen=True):
    """For lists of saves. Nothing in the battle is taken from it."""

    name: str = ""
    round: int = 0
    is_over: bool = False
    origin: str = ""
    """A digest of how the battle began, which all its saves share."""
    orders: int = 0
    course: str = ""
    """A digest of those orders."""


class Mark(Struct):
    """All that a later version is sure to keep."""

    format: str
    version: int


class Header(Mark):
    ruleset: str
    about: About


class Document(Header):
    checksum: str
    battle: Raw


def canonical(value: object) -> bytes:
    """JSON with sorted keys and no spaces. The checksum is of this form, so that reindenting a save does no harm."""
    return msgspec.json.encode(value, order="sorted")


def digest(pieces: Iterable[bytes | memoryview]) -> str:
    total = hashlib.sha256()
    for piece in pieces:
        total.update(piece)
    return total.hexdigest()[:16]


def count_values(text: bytes) -> int:
    """Near enough, without reading the JSON."""
    return sum(map(text.count, (b",", b"[", b"{")))


@cache
def contents_type(rules: Ruleset) -> Any:
    """Only the engine's types and this ruleset's can come out of a save."""

    def any_of(base: type) -> Any:
        return reduce(operator.or_, (kind for kind in (*ENGINE_TYPES, *rules.saved_types) if issubclass(kind, base)))

    generic: Any = Contents
    return generic[any_of(Component), any_of(Step), any_of(Event)]


def pack(board: Board) -> PackedBoard:
    left, top, width, height = board.bounds
    numbers: dict[Column, int] = {}
    rows = [
        [numbers.setdefault(board.column(x, y), len(numbers)) for x in range(left, left + width)]
        for y in range(top, top + height)
    ]
    return PackedBoard(board.bounds, list(numbers), rows)


def unpack(packed: PackedBoard) -> Board:
    cells = (
        ((x, y), packed.columns[number])
        for y, row in enumerate(packed.rows, packed.bounds.top)
        for x, number in enumerate(row, packed.bounds.left)
    )
    return Board(packed.bounds, {cell: column for cell, column in cells if column})
