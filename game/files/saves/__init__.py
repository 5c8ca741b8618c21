"""A save is one JSON document that holds its whole battle: board, sheets, dice, the steps under way, and the log."""

from collections.abc import Mapping
from pathlib import Path

from game.engine.battle import Battle
from game.engine.ruleset import Ruleset
from game.files.disk import write_whole
from game.files.saves.layout import OPENING, About, unpack
from game.files.saves.migrations import VERSION
from game.files.saves.reading import Save, about, is_save, load, parse, read_json, version_of
from game.files.saves.writing import Capture, Encoder
from game.files.sitting import Sitting
from game.rules import RULESETS

__all__ = ["OPENING", "VERSION", "About", "Capture", "Encoder", "Save", "about", "is_save"]
__all__ += ["decode", "encode", "load", "open_save", "read_json", "read_save", "read_version", "write_save"]


def write_save(battle: Battle, path: Path, sitting: Sitting | None = None) -> None:
    write_whole(path, *Encoder().pieces(Capture.of(battle, sitting), path))


def read_save(path: Path) -> Battle:
    return open_save(path).battle


def open_save(path: Path) -> Save:
    return load(read_json(path), path, RULESETS)


def read_version(path: Path) -> int:
    """The format version that a sound save was written in."""
    return version_of(read_json(path), path)


def encode(battle: Battle, sitting: Sitting | None = None) -> bytes:
    return b"".join(Encoder().pieces(Capture.of(battle, sitting), "the save"))


def decode(text: str | bytes, path: Path, rulesets: Mapping[str, Ruleset] = RULESETS) -> Battle:
    """The inverse of `encode`, for bytes that are known to be sound. It is many times quicker than `open_save`."""
    rules, whole = parse(text.encode() if isinstance(text, str) else text, path, rulesets)
    return Battle(rules, whole.setup, unpack(whole.board), whole.snapshot, whole.log, whole.history)
