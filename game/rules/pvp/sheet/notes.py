"""Reads [NOTES], which is free text but for the lines that start with a name that the sheet uses."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.rules.pvp.model import DamageKind, Material
from game.rules.pvp.sheet.links import LINK_FIELDS, is_link
from game.rules.pvp.sheet.outline import Block, Line
from game.rules.pvp.sheet.phrases import Family, Lexicon, Phrase
from game.rules.pvp.sheet.problems import Problems
from game.rules.pvp.sheet.prose import read_prose
from game.rules.pvp.sheet.spelling import key

_KNOWN_MATERIALS = {
    "kevlar": Material("Kevlar", ((DamageKind.BULLET, 1),)),
    "metal": Material("Metal", ((DamageKind.BULLET, 1), (DamageKind.EXPLOSIVE, 1)), pierce_resistant=True),
}


def read_notes(block: Block) -> list[Line]:
    """A note runs on until the next `Name:`. `Name - text` is the same as `Name: text`."""
    notes: list[Line] = []
    for line in block.lines:
        name, dash, text = line.text.partition(" - ")
        in_links = bool(notes) and key(notes[-1].field) in LINK_FIELDS
        if dash and not line.field and not in_links and len(name.split()) <= 3:
            notes.append(line._replace(text=f"{name}: {text}"))
        elif notes and not line.field and (is_link(line.text) or not in_links):
            notes[-1] = notes[-1].continued(line._replace(bulleted=line.bulleted or in_links))
        else:
            notes.append(line)
    return notes


def note_on(names: Iterable[str], notes: Sequence[Line]) -> Line | None:
    wanted = set(map(key, names)) - {""}
    return next((note for note in notes if key(note.field) in wanted), None)


def read_summary(notes: Sequence[Line]) -> str:
    note = note_on(["Summary"], notes) or note_on(["Description"], notes)
    return note.value if note else ""


def read_material(name: str, worn_at: int, notes: Sequence[Line], problems: Problems) -> Material:
    material = _KNOWN_MATERIALS.get(key(name), Material(name))
    note = note_on([name, f"{name} armor", f"{name} armour"] if name else [], notes)
    if note is None:
        if name and key(name) not in _KNOWN_MATERIALS:
            problems.warn(worn_at, f"{name} has no line in [NOTES], so it resists nothing; add one to say more")
        return material
    phrases = read_prose(note.value, note.number, Family.MATERIAL, Lexicon(), problems)
    for phrase in phrases:
        with problems.at(note.number):
            material = _resisting(material, phrase)
    if any(phrase.has("HARD", "EXCEPT_PIERCING") for phrase in phrases):
        return replace(material, pierce_resistant=not any(phrase.has("EXCEPT_PIERCING") for phrase in phrases))
    return material


def _resisting(material: Material, phrase: Phrase) -> Material:
    """To resist with no number is to take 1 off, as Metal does."""
    amount = phrase.detail("amount")
    kinds = [DamageKind(kind) for kind in phrase.values("KIND")] or list(DamageKind) * bool(amount)
    reductions = dict(material.reductions)
    reductions |= {kind: amount.number() if amount else reductions.get(kind, 1) for kind in kinds}
    # Bullets with no exception made are all bullets.
    is_hard = DamageKind.BULLET in kinds and bool(amount or key(material.name) not in _KNOWN_MATERIALS)
    return Material(material.name, tuple(reductions.items()), material.pierce_resistant or is_hard)
