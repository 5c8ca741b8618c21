"""Reads [VITALITY]."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.problems import nearest
from game.rules.pvp.model import Material, Part
from game.rules.pvp.sheet.links import HANGS_FROM, HUMAN_NAMES, Link, linked, links_in_notes
from game.rules.pvp.sheet.materials import read_material
from game.rules.pvp.sheet.outline import Block, Line, put_once
from game.rules.pvp.sheet.problems import Problems, UnreadableError
from game.rules.pvp.sheet.spelling import key, singular
from game.rules.pvp.sheet.values import Value, parse

_MOST_PARTS = 200
_PAIRED = re.compile(r"^([0-9]+) \(?(?![dh]p\b)([a-z][a-z -]*?)\)? ?[/,+] ?([0-9]+) \(?([a-z][a-z -]*)\)?$", re.I)
"""Each number beside its material, as in `100 Flesh / 50 Metal`."""
_SIDE = re.compile(r"^([lr])\.? ", re.IGNORECASE)
_BOTH_SIDES = r"(?:l(?:eft)? ?(?:/|&|\+| and ) ?r(?:ight)?|r(?:ight)? ?(?:/|&|\+| and ) ?l(?:eft)?)"
_PAIR = re.compile(rf"(?:{_BOTH_SIDES}|both)\.? (.+)|(.+?) \(?{_BOTH_SIDES}\)?", re.IGNORECASE)


def read_parts(vitality: Block, notes: Sequence[Line], problems: Problems) -> tuple[Part, ...]:
    lines = _part_lines(vitality, problems)
    has_flesh = any("flesh" in line.value.casefold() for line in lines.values())
    parts, links = [], []
    for name, line in lines.items():
        # A part that cannot be read still has its name, so that Critical lines raise no second error.
        part = Part(HUMAN_NAMES.get(name, line.field), 1, 0, "Flesh", Material(""))
        figures, *parent = HANGS_FROM.split(line.value, maxsplit=1)
        figures = _PAIRED.sub(r"\1/\3 (\2/\4)", figures)
        links += [Link(part.name, above.strip(" .)"), line.number) for above in parent]
        with problems.at(line.number):
            part = _read_part(part.name, parse("part", figures, f"{line.field}'s DP"), has_flesh)
        parts.append(part)
    if not any(part.flesh for part in parts):
        problems.error(vitality.start, "the body has no part to destroy; add one like 'Torso: 100/50 (Flesh/Kevlar)'")

    body = linked(parts, [*links, *links_in_notes(notes, parts, problems)], problems)
    materials: dict[str, Material] = {}
    for index, (part, line) in enumerate(zip(body, lines.values(), strict=True)):
        if key(part.material.name) not in materials:
            materials[key(part.material.name)] = read_material(part.material.name, line.number, notes, problems)
        if part.parent is None and all(other.parent != index for other in body):
            _warn_if_misspelt(line, problems)
    return tuple(replace(part, material=materials[key(part.material.name)]) for part in body)


def _part_lines(vitality: Block, problems: Problems) -> dict[str, Line]:
    lines: dict[str, Line] = {}
    given = [side for line in vitality.lines for side in _one_side_each(line.parted())]
    for line in given[:_MOST_PARTS]:
        if name := key(line.field):
            in_full = key(_SIDE.sub(lambda side: "left" if side[1] in "Ll" else "right", line.field))
            put_once(lines, in_full if in_full in HUMAN_NAMES else name, line, problems)
        else:
            problems.error(line.number, f"cannot read '{line.text[:80]}'; write it like 'Head: 100/50 (Flesh/Metal)'")
    if len(given) > _MOST_PARTS:
        problems.error(given[_MOST_PARTS].number, f"a body has at most {_MOST_PARTS} parts; remove some")
    return lines


def _one_side_each(line: Line) -> list[Line]:
    """`L/R Feet: 100` is a Left Foot and a Right Foot."""
    if not (pair := _PAIR.fullmatch(line.field)):
        return [line]
    *first, last = (pair[1] or pair[2]).split()
    one = singular(last.casefold())
    name = " ".join([*first, last[: len(one)] if last.casefold().startswith(one) else one.title()])
    return [line._replace(text=f"{side} {name}: {line.value}") for side in ("Left", "Right")]


def _warn_if_misspelt(line: Line, problems: Problems) -> None:
    name = key(line.field)
    if name not in HUMAN_NAMES and name.isalpha() and (close := nearest(line.field, HUMAN_NAMES.values(), 0.85)):
        problems.warn(line.number, f"'{line.field}' is joined to no other part; did you mean '{close}'?")


def _read_part(name: str, value: Value, has_flesh: bool) -> Part:
    first, second = ("Flesh" if key(text) == "flesh" else text for text in (value.text(2), value.text(3)))
    if value.text(1):
        inner, worn = (first, second) if second or first == "Flesh" else ("Flesh", first)
        return Part(name, value.number(0), value.number(1), inner or "Flesh", Material(worn))
    if second:
        raise UnreadableError(f"{name} has two materials but one number; write it like '100/75 ({first}/{second})'")
    # One number of something other than flesh is a plate on a living body, but the part itself on a machine.
    if first not in ("", "Flesh") and (has_flesh or name == "Back"):
        return Part(name, 0, value.number(0), "", Material(first))
    return Part(name, value.number(0), 0, first or "Flesh", Material(""))
