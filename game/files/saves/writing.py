"""Turns a battle into a save's bytes, in two stages, so that only the first and quick one needs the battle."""

from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from game.board.blocks import Board
from game.engine.battle import Battle
from game.engine.events import Entry, Event
from game.engine.history import AnyGiven, AnyHistory
from game.engine.setup import Setup
from game.engine.state import AnySnapshot
from game.files.disk import MEGABYTE, fault
from game.files.saves import layout
from game.files.saves.layout import FORMAT, About, Header, canonical, count_values, digest, pack
from game.files.saves.migrations import VERSION
from game.files.sitting import Sitting

T = TypeVar("T")

_RUN = 128  # entries that are encoded, and remembered, together
_LONGEST_TITLE = 120


class Capture(NamedTuple):
    """A battle at one moment. Nothing in it changes as play goes on, so another thread may read it."""

    ruleset: str
    setup: Setup
    board: Board
    snapshot: AnySnapshot
    log: list[Entry[Event]]
    history: AnyHistory
    sitting: Sitting
    round: int
    is_over: bool

    @classmethod
    def of(cls, battle: Battle, sitting: Sitting | None = None) -> "Capture":
        view, history = battle.view(), replace(battle.history, orders=battle.history.orders[:])
        parts = view.setup, view.base, battle.snapshot(), battle.log[:], history, deepcopy(sitting or Sitting())
        return cls(battle.rules.name, *parts, view.clock.round, battle.decision is None)


class _Piece(NamedTuple):
    text: bytes
    values: int

    @classmethod
    def of(cls, text: bytes) -> "_Piece":
        return cls(text, count_values(text))


class Encoder:
    """Remembers what it has encoded, since a battle's next save differs from its last only at the end."""

    def __init__(self) -> None:
        self._known: dict[object, tuple[Any, _Piece]] = {}

    def pieces(self, capture: Capture, path: Path | str) -> list[bytes]:
        """Together they are the file. Raises InputError, naming `path`, rather than make one that cannot be opened."""
        try:
            body = self._body(capture)
        except UnicodeEncodeError as error:
            name = ascii(error.object[:60])
            raise fault(path, f"cannot be written: the name {name} is not valid text; rename its file") from None
        texts = [piece.text for piece in body]
        header = msgspec.json.encode(Header(FORMAT, VERSION, capture.ruleset, self.about(capture)))
        start = _Piece.of(b'%b,"checksum":"%b","battle":' % (header[:-1], digest(texts).encode()))
        whole = [start, *body, _Piece.of(b"}\n")]
        size, values = sum(len(piece.text) for piece in whole), sum(piece.values for piece in whole)
        if size > layout.MEGABYTES * MEGABYTE or values > layout.MOST_VALUES:
            limit = f"{layout.MEGABYTES} MB or {layout.MOST_VALUES:,} values"
            mend = "finish it in this sitting, and give its map smaller pictures or a round limit next time"
            raise fault(path, f"cannot be written: the battle has outgrown a save's limit of {limit}; {mend}")
        return [piece.text for piece in whole]

    def about(self, capture: Capture) -> About:
        name, orders = capture.setup.name[:_LONGEST_TITLE], capture.history.orders
        origin = digest([canonical(name), self._origin(capture).text])
        return About(name, capture.round, capture.is_over, origin, len(orders), course(orders))

    def _body(self, capture: Capture) -> list[_Piece]:
        """The canonical form of `Contents`."""
        orders = b"".join(piece.text for piece in self._list("orders", capture.history.orders, _given_in_order))
        history = replace(capture.history, origin=Raw(self._origin(capture).text), orders=Raw(orders))
        parts = {
            "board": [self._once("board", capture.board, lambda board: canonical(pack(board)))],
            "history": [_Piece.of(canonical(history))],
            "log": self._list("log", capture.log, lambda entry: entry),
            "setup": [self._once("setup", capture.setup, canonical)],
            "sitting": [_Piece.of(canonical(capture.sitting))],
            "snapshot": [_Piece.of(canonical(_in_order(capture.snapshot)))],
        }
        body: list[_Piece] = []
        for key, pieces in parts.items():
            body += [_Piece.of(f'{"," if body else "{"}"{key}":'.encode()), *pieces]
        return [*body, _Piece.of(b"}")]

    def _origin(self, capture: Capture) -> _Piece:
        return self._once("origin", capture.history.origin, lambda origin: canonical(_in_order(origin)))

    def _list(self, key: str, items: list[T], tidy: Callable[[T], T]) -> list[_Piece]:
        def encode(run: list[T]) -> bytes:
            return b"," * bool(runs) + canonical([tidy(item) for item in run])[1:-1]

        runs: list[_Piece] = []
        for start in range(0, len(items), _RUN):
            runs.append(self._once((key, start), items[start : start + _RUN], encode))
        return [_Piece.of(b"["), *runs, _Piece.of(b"]")]

    def _once(self, key: object, value: T, encode: Callable[[T], bytes]) -> _Piece:
        known = self._known.get(key)
        if known is None or (known[0] is not value and known[0] != value):
            known = self._known[key] = value, _Piece.of(encode(value))
        return known[1]


def course(orders: Sequence[AnyGiven]) -> str:
    return digest([canonical([given.line for given in orders])])


def _given_in_order(given: AnyGiven) -> AnyGiven:
    return replace(given, after=_in_order(given.after)) if given.after else given


def _in_order(snapshot: AnySnapshot) -> AnySnapshot:
    """The order of an entity's components means nothing, so equal battles are made to give equal bytes."""

    def by_tag(components: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(sorted(components, key=lambda component: str(component.__struct_config__.tag)))

    return replace(snapshot, entities=tuple((unit, by_tag(own)) for unit, own in snapshot.entities))
