"""A warband's save as bytes: sealed as a battle's is, and refused clearly if it is not as it was written."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any
from unicodedata import normalize

import msgspec
from msgspec import Raw

from game.engine.problems import InputError, hint
from game.files.disk import MEGABYTE, fault
from game.files.saves import layout, read_json
from game.files.saves.layout import Mark, canonical, count_values, digest
from game.files.saves.reading import NOT_JSON, damaged, is_marked
from game.files.warbands.contents import profile_of, shelf_with
from game.files.warbands.layout import MOST_CHAPTERS, MOST_MEMBERS, Sortie, Warband
from game.rules import RULESETS

FORMAT, VERSION = "highground-warband", 1
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""From version N to N + 1, on the plain JSON of `warband`. The battles inside it have migrations of their own."""

_LARGEST = 10**12


class _Document(Mark):
    checksum: str
    warband: Raw


class _Whereabouts(msgspec.Struct):
    sortie: Sortie | None = None


def sortie_in(path: Path) -> Sortie | None:
    """With nothing checked. None too for a file that does not read."""
    with suppress(InputError, *NOT_JSON):
        body = msgspec.json.decode(read_json(path), type=_Document).warband
        return msgspec.json.decode(body, type=_Whereabouts).sortie
    return None


def is_warband(path: Path) -> bool:
    return is_marked(path, FORMAT)


def encode(band: Warband, path: Path) -> bytes:
    """Raises InputError rather than make a file that cannot be opened."""
    try:
        body = canonical(band)
    except UnicodeEncodeError as error:
        raise fault(path, f"cannot be written: {error.object[:60]!a} is not valid text; rename its file") from None
    data = msgspec.json.encode(_Document(FORMAT, VERSION, _seal(body), Raw(body))) + b"\n"
    if len(data) > layout.MEGABYTES * MEGABYTE or count_values(data) > layout.MOST_VALUES:
        limit = f"{layout.MEGABYTES} MB or {layout.MOST_VALUES:,} values"
        raise fault(path, f"cannot be written: it is over a save's limit of {limit}; give its maps smaller pictures")
    return data


def read_warband(path: Path) -> Warband:
    """Raises InputError. Its campaign's battles are read only when they are wanted."""
    text = read_json(path)
    try:
        version = read_version(text, path)
        if count_values(text) > layout.MOST_VALUES:
            raise damaged(path, f"it holds more than {layout.MOST_VALUES:,} values")
        document = msgspec.json.decode(text, type=_Document)
        plain = msgspec.json.decode(document.warband)
        if _seal(canonical(plain)) != document.checksum:
            raise damaged(path, "it was changed after it was written")
        for step in range(version, VERSION):
            plain = MIGRATIONS[step](plain)
        band = msgspec.json.decode(canonical(plain), type=Warband)
    except (*NOT_JSON, LookupError, TypeError) as error:
        raise damaged(path, error) from None
    _require_sound(band, path)
    return band


def read_version(text: bytes, path: Path) -> int:
    mark = msgspec.json.decode(text, type=Mark)
    if mark.format != FORMAT:
        raise fault(path, "this is not a warband; name a file that the game wrote")
    if mark.version > VERSION:
        versions = f"format version {str(mark.version)[:20]}, and the game reads {VERSION}"
        raise fault(path, f"this warband has {versions}; update the game")
    if mark.version < 1:
        raise damaged(path, f"there was never a format version {mark.version}")
    return mark.version


def _seal(body: bytes) -> str:
    """Some programs write an accent apart from its letter."""
    return digest([normalize("NFC", body.decode()).encode()])


def _require_sound(band: Warband, path: Path) -> None:
    """Anyone can work out a new checksum."""
    if band.ruleset not in RULESETS:
        raise fault(path, f"this game has no ruleset '{band.ruleset[:60]}'; {hint(band.ruleset, RULESETS)}")
    rules, journey = RULESETS[band.ruleset], band.journey
    chapters, checkpoint = (journey.chapters, journey.checkpoint) if journey else ((), None)
    stages = [(band.fellows, band.stores), *([(checkpoint.fellows, checkpoint.stores)] if checkpoint else [])]
    stages += [(chapter.recruits, {}) for chapter in chapters]
    places = list(band.sortie.units.values()) if band.sortie and band.is_afield else []
    faults = {
        "its members": any(len(fellows) > MOST_MEMBERS for fellows, _ in stages),
        "its stores": any(abs(amount) > _LARGEST for _, stores in stages for amount in stores.values()),
        "its campaign": journey and not 0 <= journey.reached <= len(chapters) <= MOST_CHAPTERS,
        "its checkpoint": checkpoint and not 0 <= checkpoint.reached < len(chapters),
        "its battle": not set(places) <= set(range(len(band.fellows))),
        "its campaign's battle": band.is_afield and band.sortie and band.sortie.is_chapter and not band.chapter,
    }
    if what := next((what for what, is_wrong in faults.items() if is_wrong), None):
        raise damaged(path, what)
    shelf = shelf_with(rules, band.cards)
    for fellow in (fellow for fellows, _ in stages for fellow in fellows):
        try:
            profile_of(fellow, rules, shelf)
        except InputError as error:
            raise damaged(path, f"a member's sheet: {error.problems[0].message}") from None
