"""A save is one JSON document that holds its whole battle: board, sheets, dice, the steps under way, and the log."""

import hashlib
import operator
import re
from collections.abc import Mapping
from functools import cache, reduce
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.board.blocks import Board, Bounds, Column
from game.engine.battle import Battle
from game.engine.components import Component
from game.engine.events import Entry, Event
from game.engine.history import History
from game.engine.problems import hint
from game.engine.ruleset import ENGINE_TYPES, Ruleset
from game.engine.setup import Setup
from game.engine.state import AnySnapshot, Snapshot
from game.engine.steps import Step
from game.files.disk import fault, read_text, write_whole
from game.files.sitting import Sitting
from game.rules import RULESETS

FORMAT = "highground-save"
VERSION = 1
_MEGABYTES = 64
_DAMAGED = "this save is damaged ({}); open an earlier copy of it"

C = TypeVar("C", bound=Component)
S = TypeVar("S", bound=Step)
E = TypeVar("E", bound=Event)


class _Board(Struct):
    """Each distinct column once, and for each cell the number of its column."""

    bounds: Bounds
    columns: list[Column]
    rows: list[list[int]]


class _Battle(Struct, Generic[C, S, E]):
    setup: Setup
    board: _Board
    snapshot: Snapshot[C, S]
    log: list[Entry[E]]
    history: History[C, S]
    sitting: Sitting


class _Header(Struct):
    """What every version starts with."""

    format: str
    version: int


class _Save(_Header):
    ruleset: str
    checksum: str
    battle: Any


class Save(NamedTuple):
    battle: Battle
    sitting: Sitting


def looks_like_save(text: str) -> bool:
    return text.lstrip().startswith("{") and re.search(rf'"format"\s*:\s*"{FORMAT}"', text) is not None


def write_save(battle: Battle, path: Path, sitting: Sitting | None = None) -> None:
    write_whole(path, encode(battle, sitting))


def read_save(path: Path) -> Battle:
    return open_save(path).battle


def open_save(path: Path) -> Save:
    return _decode(read_text(path, _MEGABYTES), path, RULESETS)


def encode(battle: Battle, sitting: Sitting | None = None) -> bytes:
    view, history = battle.view(), replace(battle.history, origin=_sorted(battle.history.origin))
    whole = _Battle(view.setup, _pack(view.base), _sorted(battle.snapshot()), battle.log, history, sitting or Sitting())
    body = msgspec.to_builtins(whole)
    return msgspec.json.encode(_Save(FORMAT, VERSION, battle.rules.name, _checksum(body), body)) + b"\n"


def decode(text: str | bytes, path: Path, rulesets: Mapping[str, Ruleset] = RULESETS) -> Battle:
    return _decode(text, path, rulesets).battle


def _decode(text: str | bytes, path: Path, rulesets: Mapping[str, Ruleset]) -> Save:
    try:
        version = msgspec.json.decode(text, type=_Header).version
        if version != VERSION:
            raise fault(path, f"this save has format version {version}, and the game reads {VERSION}; update the game")
        save = msgspec.json.decode(text, type=_Save)
        if save.ruleset not in rulesets:
            raise fault(path, f"this game has no ruleset '{save.ruleset}'; {hint(save.ruleset, rulesets)}")
        # Types alone cannot tell that a unit has lost a component or a step names no unit.
        if save.checksum != _checksum(save.battle):
            raise fault(path, _DAMAGED.format("it was changed after it was written"))
        rules = rulesets[save.ruleset]
        whole = msgspec.convert(save.battle, _battle_type(rules))
    except (msgspec.DecodeError, RecursionError) as error:
        raise fault(path, _DAMAGED.format(error)) from None
    return Save(
        Battle(rules, whole.setup, _unpack(whole.board), whole.snapshot, whole.log, whole.history), whole.sitting
    )


def _sorted(snapshot: AnySnapshot) -> AnySnapshot:
    """The order of an entity's components means nothing, so equal battles are made to give equal bytes."""
    return replace(snapshot, entities=tuple((unit, tuple(sorted(own, key=_tag))) for unit, own in snapshot.entities))


def _tag(component: Component) -> str:
    return str(component.__struct_config__.tag)


def _checksum(body: object) -> str:
    """Of the values, not the bytes, so that reindenting a save does no harm."""
    return hashlib.sha256(msgspec.json.encode(body, order="sorted")).hexdigest()[:16]


@cache
def _battle_type(rules: Ruleset) -> Any:
    """Only the engine's types and this ruleset's can come out of a save."""

    def any_of(base: type) -> Any:
        return reduce(operator.or_, (kind for kind in (*ENGINE_TYPES, *rules.saved_types) if issubclass(kind, base)))

    generic: Any = _Battle
    return generic[any_of(Component), any_of(Step), any_of(Event)]


def _pack(board: Board) -> _Board:
    left, top, width, height = board.bounds
    numbers: dict[Column, int] = {}
    rows = [
        [numbers.setdefault(board.column(x, y), len(numbers)) for x in range(left, left + width)]
        for y in range(top, top + height)
    ]
    return _Board(board.bounds, list(numbers), rows)


def _unpack(packed: _Board) -> Board:
    cells = (
        ((x, y), packed.columns[number])
        for y, row in enumerate(packed.rows, packed.bounds.top)
        for x, number in enumerate(row, packed.bounds.left)
    )
    return Board(packed.bounds, {cell: column for cell, column in cells if column})
