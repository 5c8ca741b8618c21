"""Turns a save's bytes into a battle, or into a clear refusal."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

import msgspec

from game.engine.battle import Battle
from game.engine.problems import InputError, hint
from game.engine.ruleset import Ruleset
from game.files.disk import MEGABYTE, decode, fault, mentions, read_bytes, read_start
from game.files.saves import layout, migrations
from game.files.saves.layout import (
    FORMAT,
    OPENING,
    About,
    AnyContents,
    Document,
    Header,
    Mark,
    canonical,
    digest,
    unpack,
)
from game.files.saves.soundness import UnsoundError, rehearse, require_board, require_contents
from game.files.sitting import Sitting

_HEADER_BYTES = 4096
_OBJECT = re.compile(r'\{\s*"')
_HARD_INDENT = re.compile(r"\n[ \xa0]*\xa0")
_ACCENTED, _MOST_ACCENTS = re.compile(r".[\u0300-\u036f]{1,4}"), 100_000
NOT_JSON = (msgspec.DecodeError, RecursionError, UnicodeError)


class Save(NamedTuple):
    battle: Battle
    sitting: Sitting


def is_save(path: Path) -> bool:
    return read_start(path, len(OPENING)) == OPENING or is_marked(path, FORMAT)


def is_marked(path: Path, form: str) -> bool:
    """Another program may have moved a save's mark to its end, but a map that is as long must not be held whole."""
    data = read_start(path, MEGABYTE)
    if re.search(rf'"format"\s*:\s*"{form}"', text := decode(data)):
        return True
    if len(data) < MEGABYTE or not _OBJECT.search(text, 0, _HEADER_BYTES):
        return False
    marks = (f'"{form}"'.encode(encoding).rstrip(b"\0") for encoding in ("utf-8", "utf-16-le"))
    return any(mentions(path, mark, layout.MEGABYTES) for mark in marks)


def read_json(path: Path) -> bytes:
    """As UTF-8, however an editor saved it, and without the words and wrapping that a forum post adds."""
    text = decode(read_bytes(path, layout.MEGABYTES))
    if "\xa0" in text:
        text = _HARD_INDENT.sub("", text)
    if start := _OBJECT.search(text):
        text = text[start.start() : text.rfind("}") + 1 or None]
    return text.replace("\n", "").encode(errors="replace")  # JSON needs no line break, and has none in a string


def about(path: Path) -> About | None:
    """What a save says of itself, from its first bytes if it is as the game wrote it. None if it does not say."""
    with suppress(InputError, *NOT_JSON):
        start = read_start(path, _HEADER_BYTES)
        text = start.partition(b',"checksum":')[0] + b"}" if start.startswith(OPENING) else read_json(path)
        header = msgspec.json.decode(text, type=Header)
        return header.about if header.format == FORMAT else None
    return None


def load(text: bytes, path: Path, rulesets: Mapping[str, Ruleset]) -> Save:
    rules, whole = parse(text, path, rulesets)
    try:
        require_board(whole.board)
        require_contents(whole, rules, board := unpack(whole.board))
        rehearse(battle := Battle(rules, whole.setup, board, whole.snapshot, whole.log, whole.history))
    except UnsoundError as error:
        raise damaged(path, error) from error
    return Save(battle, whole.sitting)


def parse(text: bytes, path: Path, rulesets: Mapping[str, Ruleset]) -> tuple[Ruleset, AnyContents]:
    """Every value is then of the right type, though together they may make no sense."""
    try:
        version_of(text, path)
        if layout.count_values(text) > layout.MOST_VALUES:
            raise damaged(path, f"it holds more than {layout.MOST_VALUES:,} values")
        document = msgspec.json.decode(text, type=Document)
        if document.ruleset not in rulesets:
            raise fault(path, f"this game has no ruleset '{document.ruleset[:60]}'; {hint(document.ruleset, rulesets)}")
        if not (_is_as_written(document) or _is_as_written(document := _recomposed(text))):
            raise damaged(path, "it was changed after it was written")
        rules = rulesets[document.ruleset]
        return rules, _contents(document, rules, path)
    except NOT_JSON as error:
        raise damaged(path, error) from None


def version_of(text: bytes, path: Path) -> int:
    """From the first bytes if it can be, since a later version may have other limits, or be laid out otherwise."""
    first = re.match(rb'%b"version":(\d{1,9}),' % re.escape(OPENING), text)
    mark = Mark(FORMAT, int(first[1])) if first else msgspec.json.decode(text, type=Mark)
    if mark.format != FORMAT:
        raise fault(path, "this is not a save; name a file that the game wrote")
    if mark.version > migrations.VERSION:
        versions = f"format version {str(mark.version)[:20]}, and the game reads {migrations.VERSION}"
        raise fault(path, f"this save has {versions}; update the game")
    if not migrations.is_readable(mark.version):
        raise damaged(path, f"there was never a format version {mark.version}")
    return mark.version


def _is_as_written(document: Document) -> bool:
    if digest([memoryview(document.battle)]) == document.checksum:
        return True
    return digest([canonical(msgspec.json.decode(document.battle))]) == document.checksum


def _recomposed(text: bytes) -> Document:
    """Some programs write an accent apart from its letter."""
    joined = _ACCENTED.sub(lambda found: normalize("NFC", found[0]), text.decode(), _MOST_ACCENTS)
    return msgspec.json.decode(joined, type=Document)


def _contents(document: Document, rules: Ruleset, path: Path) -> Any:
    text: bytes | msgspec.Raw = document.battle
    if document.version < migrations.VERSION:
        try:
            text = canonical(migrations.migrated(msgspec.json.decode(text), document.ruleset, document.version))
        except (LookupError, TypeError, ValueError, AttributeError):
            raise damaged(path, f"it is not laid out as format version {document.version} was") from None
    try:
        return msgspec.json.decode(text, type=layout.contents_type(rules))
    except msgspec.ValidationError as error:
        # Its checksum holds, so the likeliest cause is a kind of unit, step or event that was added since.
        mend = "update the game, or open an earlier copy of it"
        raise fault(path, f"this save is damaged, or from a newer game ({_brief(error)}); {mend}") from None


def damaged(path: Path, why: object) -> InputError:
    return fault(path, f"this save is damaged ({_brief(why)}); open an earlier copy of it")


def _brief(why: object) -> str:
    """A reason may quote the file, at any length."""
    return "".join(letter if letter.isprintable() else " " for letter in str(why)[:200])
