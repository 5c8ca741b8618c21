"""Reads [NOTES], which is free text but for the lines that start with a name that the sheet uses."""

import re
from collections.abc import Collection, Iterable, Sequence

from game.engine.markup import unmarked
from game.rules.pvp.sheet.links import HANGS_FROM, LINK_FIELDS, is_link
from game.rules.pvp.sheet.outline import Line
from game.rules.pvp.sheet.spelling import key

_ENDED = re.compile(r"[.!?][)\"']?$")


def after_blanks(text: str, lines: Sequence[Line]) -> set[Line]:
    """Those of these lines that have a blank one, or a rule, above them in the text."""
    openings: dict[int, list[str]] = {}
    above = ""
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        for piece in re.sub(r"(?i)<br ?/?>", "\n", raw).splitlines() or [""]:
            said = key(unmarked(piece))
            if said and not above:
                openings.setdefault(number, []).append(said)
            above = said

    def opens(line: Line, said: str) -> bool:
        """The line may have lost a numbered bullet, or gained the rest of a wrapped sentence."""
        return key(line.text).lstrip("0123456789").startswith(said.lstrip("0123456789"))

    return {line for line in lines if any(opens(line, said) for said in openings.get(line.number, ()))}


def named(line: Line) -> Line:
    """`Name - text` and `Name = text` are the same as `Name: text`."""
    name, *text = re.split(r" - | ?=(?!>) ?", line.text, maxsplit=1)
    return line._replace(text=f"{name}: {text[0]}") if text and not line.field and len(name.split()) <= 3 else line


def read_notes(lines: Sequence[Line], apart: Collection[Line], one_case: bool) -> list[Line]:
    """A note runs on until the next `Name:`, or a line that stands `apart` from the one above."""
    notes: list[Line] = []
    is_list = False
    for line in lines:
        last = notes[-1] if notes else None
        in_links = last is not None and key(last.field) in LINK_FIELDS
        if last is None or line.field or (not in_links and named(line).field):
            runs_on = False
        elif in_links:
            is_plain_link = line.bulleted or not last.value or ">" in line.text or HANGS_FROM.search(line.text)
            runs_on = is_link(line.text) and (line not in apart or bool(is_plain_link))
        elif line in apart:
            is_wrapped = not one_case and line.text[0].islower() and not _ENDED.search(last.text)
            runs_on = is_wrapped or last.text.endswith(":") or (is_list and line.bulleted)
        else:
            runs_on = bool(last.field) or not _ENDED.search(last.text)
        if runs_on:
            notes[-1] = notes[-1].continued(line._replace(bulleted=line.bulleted or in_links))
        else:
            notes.append(line if in_links else named(line))
        is_list = runs_on and line.bulleted
    return notes


def note_on(names: Iterable[str], notes: Sequence[Line]) -> Line | None:
    wanted = set(map(key, names)) - {""}
    return next((note for note in notes if key(note.field) in wanted), None)


def read_summary(notes: Sequence[Line]) -> str:
    note = note_on(["Summary"], notes) or note_on(["Description"], notes)
    return note.value if note else ""
