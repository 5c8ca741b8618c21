"""Warns of the rules in [NOTES] that stand where nothing plays them."""

import re
from collections.abc import Sequence

from game.rules.pvp.sheet.extras import is_part
from game.rules.pvp.sheet.links import LINK_FIELDS
from game.rules.pvp.sheet.materials import states_material_rule
from game.rules.pvp.sheet.names import Names
from game.rules.pvp.sheet.outline import Line
from game.rules.pvp.sheet.phrases import Family, read_sentences
from game.rules.pvp.sheet.problems import Problems
from game.rules.pvp.sheet.prose import home_of, sentences, sounds_like_rule
from game.rules.pvp.sheet.spelling import key, words
from game.rules.pvp.sheet.states import is_state

_ARROW = re.compile(r"\w ?(>|->|\u2192) ?[^\W\d]")


def warn_of_strays(notes: Sequence[Line], names: Names, problems: Problems) -> None:
    """`notes` are all but those of worn materials. Call it once the ailments have their names."""
    told = {problem.line for problem in problems}
    for note in notes:
        is_read = key(note.field) in ("summary", *LINK_FIELDS) or _is_ailment(note, names)
        if not is_read and note.number not in told and (complaint := _complaint(note, names)):
            problems.warn(note.number, complaint)


def _is_ailment(note: Line, names: Names) -> bool:
    readings = (reading for name in note.field.split("/")[:4] for reading in names.lexicon.readings(words(name)[:8]))
    return any([term.kind for term in reading] == ["AILMENT"] for reading in readings)


def _complaint(note: Line, names: Names) -> str:
    if key(note.field) in ("inventory", "critical", "criticals"):
        return f"'{note.field}' changes nothing in [NOTES]; move it to [STATUS]"
    if is_part(note):
        return f"'{note.field[:60]}' is no part in [NOTES]; move it to [VITALITY]"
    if not note.field and _ARROW.search(note.text) and any(part.name in note.text for part in names.parts):
        return f"'{note.text[:60]}' links nothing here; start the line with 'Links:'"
    for sentence in sentences(note.value if note.field else note.text):
        fault = f"'{sentence[:60]}' changes nothing here"
        if states_material_rule(sentence):
            if note.field:
                fault += f", since no part has {note.field[:40]} as its armour"
            worn = next((part.material.name for part in names.parts if part.material.name), "Kevlar")
            return f"{fault}; put it on the line of an armour's material, like '{worn}: {sentence[:60]}'"
        if sounds_like_rule(sentence) or _is_state(sentence, names):
            return f"{fault}; {home_of(sentence)}"
    return ""


def _is_state(sentence: str, names: Names) -> bool:
    read = read_sentences(sentence, 0, Family.AILMENT, names.lexicon)
    return any(not unread and any(map(is_state, phrases)) for phrases, unread in read)
