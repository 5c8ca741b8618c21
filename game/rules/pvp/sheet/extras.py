"""Finds the variables and values that [NOTES] defines, which count as they do in [MOVEMENT] or [STATUS]."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.pvp.sheet.commands.entries import Entry
from game.rules.pvp.sheet.mobility import NO, YES, is_movement_value
from game.rules.pvp.sheet.notes import after_blanks, named, read_notes
from game.rules.pvp.sheet.outline import Block, Line
from game.rules.pvp.sheet.phrases import Lexicon
from game.rules.pvp.sheet.problems import UnreadableError
from game.rules.pvp.sheet.spelling import key, spelled, titled, words, words_within
from game.rules.pvp.sheet.status import MODE, is_status_value
from game.rules.pvp.sheet.values import parse

_BIOGRAPHY = re.compile(
    r"\b(age|height|weight|born|birth\w*|dob|date|died|eyesight|vision|rating|score|record|built|enlisted|size)\b", re.I
)
_GAUGE = re.compile(r"[0-9][0-9,]* ?([/|] ?[0-9][0-9,]*(?![0-9]| ?/ ?[0-9])|[(,]? ?[-+][0-9]+ ?(/|per |a )turn)", re.I)
_ONE_WORD = re.compile(r"([^\W\d_][\w-]*)( mode)?( ?\(.*\))?\.?", re.IGNORECASE)
_AMOUNT_OF = re.compile(r"[0-9.]+ ?(%|x\b|damage|dmg|[dh]p|mp|fov|stamina|turns?|less|more|off)", re.IGNORECASE)


class Extras(NamedTuple):
    movement: list[Line]
    status: list[Line]
    notes: list[Line]
    """All that is left."""


def read_extras(text: str, blocks: Mapping[str, Block], entries: Sequence[Entry], one_case: bool) -> Extras:
    lines = blocks["NOTES"].lines
    apart = after_blanks(text, lines)
    movement, status, rest = [], [], []
    for at, typed in enumerate(lines):
        line = named(typed)
        is_material = any(words_within(line.field, part.value) for part in blocks["VITALITY"].lines)
        if is_movement_value(line):
            movement.append(line)
        elif is_status_value(line) or (key(line.field) and _is_variable(line, entries, is_material)):
            status.append(line._replace(text=titled(line.text)) if one_case else line)
        else:
            rest.append(typed)
            continue
        apart.update(lines[at + 1 : at + 2])
    return Extras(movement, status, read_notes(rest, apart, one_case))


def _is_variable(line: Line, entries: Sequence[Entry], is_material: bool) -> bool:
    """A gauge or a named mode is one by its shape. A bare number or a yes may be biography, unless it is used."""
    if word := _ONE_WORD.fullmatch(line.value):
        if MODE.search(line.field):
            return len(words(line.field)) > 1 or _is_used(line.field, entries)
        return not is_material and key(word[1]) in (*YES, *NO) and _is_used(line.field, entries)
    is_count = _is_counter(line.value)
    is_gauge = bool(_GAUGE.match(line.value)) and not _AMOUNT_OF.search(line.value)
    if is_gauge and is_count and not is_material and not _BIOGRAPHY.search(line.field):
        return True
    return (is_count or is_gauge) and not is_part(line) and _is_used(line.field, entries)


def _is_counter(text: str) -> bool:
    try:
        parse("counter", text, "the value")
    except UnreadableError:
        return False
    return True


def is_part(line: Line) -> bool:
    return bool(re.match(r"[0-9]+ ?/ ?[0-9]+ ?\([a-z ]+/[a-z ]+\)", line.value, re.IGNORECASE))


def _is_used(name: str, entries: Sequence[Entry]) -> bool:
    """A name that is also a word of the rules, as in `Level: 5`, may well stand in an Effect by chance."""

    def is_in(said: str, *fields: str) -> bool:
        return any(f" {said} " in f" {spelled(entry.value(field))} " for entry in entries for field in fields)

    said = words(name)
    fields = ("Cost", "Condition", "Trigger", *["Effect"] * bool(Lexicon().unknown(said) or MODE.search(name)))
    return bool(said) and (is_in(" ".join(said), *fields) or is_in(said[-1], "Cost"))
