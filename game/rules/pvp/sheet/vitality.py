"""Reads the body: [VITALITY], the materials in [NOTES], and the Critical lines."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.problems import hint, nearest
from game.rules.pvp.model import TENTHS, Anatomy, Consequence, Critical, DamageKind, Loss, Material, Part
from game.rules.pvp.sheet.grammar import EXAMPLES, Phrase, Problems, UnreadableError, parse
from game.rules.pvp.sheet.outline import Block, Line, key, put_once

_MOST_PARTS = 200
_KNOWN_MATERIALS = {
    "kevlar": Material("Kevlar", ((DamageKind.BULLET, 1),)),
    "metal": Material("Metal", ((DamageKind.BULLET, 1), (DamageKind.EXPLOSIVE, 1)), pierce_resistant=True),
}
_SOURCES = {
    "bul": DamageKind.BULLET,
    "exp": DamageKind.EXPLOSIVE,
    "shr": DamageKind.EXPLOSIVE,
    "ene": DamageKind.ENERGY,
    "phy": DamageKind.PHYSICAL,
}
_REDUCES = re.compile(r"\breduces\b(?=.*(damage|[0-9])).*", re.IGNORECASE)
_AMOUNT = re.compile(r"[0-9] ?(dp\b|%)", re.IGNORECASE)
_CHAINS = [
    ("Torso", "Neck", "Head"),
    ("Torso", "Back"),
    *(("Torso", *(f"{side} {part}" for part in ("Shoulder", "Elbow", "Arm", "Hand"))) for side in ("Left", "Right")),
    *(
        ("Torso", "Waist", *(f"{side} {part}" for part in ("Thigh", "Knee", "Leg", "Ankle", "Foot")))
        for side in ("Left", "Right")
    ),
]
"""The human body, each part hanging from the one before."""
_HUMAN_NAMES = {key(name): name for chain in _CHAINS for name in chain}


def read_parts(vitality: Block, notes: Block, problems: Problems) -> tuple[Part, ...]:
    lines: dict[str, Line] = {}
    for line in vitality.lines[:_MOST_PARTS]:
        if key(line.field):
            put_once(lines, key(line.field), line, problems)
        else:
            problems.error(line.number, f"cannot read '{line.text[:80]}'; write it like 'Head: 100/50 (Flesh/Metal)'")
    if len(vitality.lines) > _MOST_PARTS:
        problems.error(vitality.lines[_MOST_PARTS].number, f"a body has at most {_MOST_PARTS} parts; remove some")

    has_flesh = any("flesh" in line.value.casefold() for line in lines.values())
    parts = []
    for name, line in lines.items():
        # A part that cannot be read still has its name, so that Critical lines raise no second error.
        part = Part(_HUMAN_NAMES.get(name, line.field), 1, 0, "Flesh", Material(""))
        if name not in _HUMAN_NAMES and name.isalpha() and (close := nearest(line.field, _HUMAN_NAMES.values(), 0.85)):
            problems.warn(line.number, f"'{line.field}' is joined to no other part; did you mean '{close}'?")
        with problems.at(line.number):
            part = _read_part(part.name, parse("part", line.value, f"{line.field}'s DP"), has_flesh)
        parts.append(replace(part, parent=_parent(part.name, list(lines))))
    if not any(part.flesh for part in parts):
        problems.error(vitality.start, "the body has no part to destroy; add one like 'Torso: 100/50 (Flesh/Kevlar)'")

    worn = {key(part.material.name): (part.material.name, lines[key(part.name)]) for part in reversed(parts)}
    materials = {name: _material(*use, notes, problems) for name, use in worn.items()}
    return tuple(replace(part, material=materials[key(part.material.name)]) for part in parts)


def _read_part(name: str, phrase: Phrase, has_flesh: bool) -> Part:
    first, second = phrase.text(2), phrase.text(3)
    if phrase.text(1):
        inner, worn = (first, second) if second or key(first) == "flesh" else ("Flesh", first)
        return Part(name, phrase.number(0), phrase.number(1), inner or "Flesh", Material(worn))
    if second:
        raise UnreadableError(f"{name} has two materials but one number; write it like '100/75 ({first}/{second})'")
    # One number of something other than flesh is a plate on a living body, but the part itself on a machine.
    if first and key(first) != "flesh" and (has_flesh or name == "Back"):
        return Part(name, 0, phrase.number(0), "", Material(first))
    return Part(name, phrase.number(0), 0, first or "Flesh", Material(""))


def _parent(name: str, keys: list[str]) -> int | None:
    """The nearest part above this one in the human body that the sheet has."""
    above = next((chain[: chain.index(name)] for chain in _CHAINS if name in chain), ())
    return next((keys.index(key(part)) for part in reversed(above) if key(part) in keys), None)


def _material(name: str, worn_at: Line, notes: Block, problems: Problems) -> Material:
    material = _KNOWN_MATERIALS.get(key(name), Material(name))
    note = next((line for line in notes.lines if name and key(line.field) == key(name)), None)
    if note is None:
        if name and key(name) not in _KNOWN_MATERIALS:
            problems.warn(worn_at.number, f"{name} has no line in [NOTES], so it resists nothing; add one to say more")
        return material
    for sentence in re.split(r";|\.(?![0-9])", note.value):
        if not (rule := _REDUCES.search(sentence)):
            if _AMOUNT.search(sentence):
                mend = f"write it like '{EXAMPLES['reduction'][0]}'"
                problems.warn(note.number, f"'{sentence.strip()[:80]}' changes nothing; {mend}")
            continue
        with problems.at(note.number):
            phrase = parse("reduction", rule[0], f"the note on {name}")
            kind = _SOURCES[phrase.text(0)[:3].casefold()]
            reductions = dict(material.reductions) | {kind: phrase.number(2)}
            material = replace(material, reductions=tuple(reductions.items()))
            if kind is DamageKind.BULLET:
                material = replace(material, pierce_resistant="except pierc" not in phrase.text(1).casefold())
    return material


def parts_named(name: str, parts: Sequence[Part]) -> tuple[int, ...]:
    """One part by its whole name, or all of a kind: `hands` is both Left Hand and Right Hand."""
    wanted = key(name)
    spellings = {wanted, wanted.removesuffix("s"), wanted.removesuffix("es"), wanted.replace("feet", "foot")}
    whole = tuple(index for index, part in enumerate(parts) if key(part.name) in spellings)
    kinds = spellings - {"left", "right"}
    return whole or tuple(index for index, part in enumerate(parts) if kinds & set(map(key, part.name.split())))


def read_anatomy(parts: tuple[Part, ...], lines: Sequence[Line], start: int, problems: Problems) -> Anatomy:
    criticals, drain, told = [], 0, len(problems)
    for line in lines:
        with problems.at(line.number):
            if not line.field:
                raise UnreadableError(f"cannot read '{line.text[:80]}'; write it like 'Head, Neck: Instant Kill'")
            trigger = parse("trigger", line.field, "the Critical parts")
            result = parse("consequence", line.value, "the Critical result")
            if (trigger.kind == "wounds") != (result.kind == "drain"):
                raise UnreadableError("only open wounds drain Stamina; write 'Open wounds: -10 Stamina/Turn'")
            if result.kind == "drain":
                drain += result.number(0)
            else:
                losses = tuple(loss for phrase in trigger.phrases() for loss in _losses(phrase, parts))
                criticals.append(_critical(losses, result))

    fleshed = [index for index, part in enumerate(parts) if part.flesh]
    if (
        fleshed
        and len(problems) == told
        and not any(critical.consequence is Consequence.KILL for critical in criticals)
    ):
        core = next((index for index in fleshed if parts[index].name == "Torso"), fleshed[0])
        criticals.append(Critical((Loss((core,)),), Consequence.KILL))
        name = parts[core].name
        problems.warn(start, f"no Critical line kills, so losing the {name} does; add '{name}: Instant Kill'")
    return Anatomy(parts, tuple(criticals), drain)


def _critical(losses: tuple[Loss, ...], result: Phrase) -> Critical:
    if result.kind != "slow":
        return Critical(losses, Consequence(result.kind))
    remark = result.text(1)
    if remark and "inclu" not in remark.casefold():
        raise UnreadableError(f"the rule {remark[:60]} cannot be played; remove it")
    return Critical(losses, Consequence.SLOW, result.number(0, TENTHS), inclusive=bool(remark))


def _losses(phrase: Phrase, parts: Sequence[Part]) -> list[Loss]:
    """`Both hands/arms` is both hands or both arms, while `2 hands/arms` is any two of the four."""
    kinds = [_losable(phrase.text(index), parts) for index in range(1, len(phrase.parts))]
    how_many = phrase.text(0).casefold()
    if how_many in ("both", "all"):
        return [Loss(kind, len(kind)) for kind in kinds]
    found = tuple(dict.fromkeys(part for kind in kinds for part in kind))
    count = int(how_many) if how_many.isdigit() else 1
    if not 1 <= count <= len(found):
        raise UnreadableError(f"the body has {len(found)} such parts, so {count} cannot be lost; mend the number")
    return [Loss(found, count)]


def _losable(name: str, parts: Sequence[Part]) -> tuple[int, ...]:
    named = parts_named(name, parts)
    if not named:
        raise UnreadableError(f"the body has no part '{name}'; {hint(name, (part.name for part in parts))}")
    if not any(parts[index].flesh for index in named):
        raise UnreadableError(f"{name} is only armour and is never lost; give it two numbers, like '100/75'")
    return named
