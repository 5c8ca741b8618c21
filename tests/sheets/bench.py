"""A sheet with one of everything to name, and a command, Zap, to try phrases in."""

import re

from game.files.shipped import UNITS
from game.rules.pvp.model import Sheet
from tests.pvp.table import SOLDIER, altered, reading

ROSTER = {path.stem: path.read_text(encoding="utf-8") for path in sorted((UNITS / "pvp-rp").glob("*.txt"))}

_STATUS = "Pistol: 12|3\nShield: 30/30\nFuel: 50/50\nOverdrive Active: yes\nVisor Mode: day"
_BODY = altered({"Pistol: 12|3": _STATUS, "MP Max: 4": "MP Max: 7"}, SOLDIER.partition("[COMMAND LIST]")[0])
PASSIVE = {"Type": "Passive Secondary", "Range": "Self"}


def written(notes="", **fields):
    """Give a field as None to leave it out."""
    fields = {"Type": "Active Primary", "Range": "1-3", "Effect": "10DP", "Accuracy": "-"} | fields
    lines = [f"{field}: {value}" for field, value in fields.items() if value is not None]
    return "\n".join([_BODY, "[COMMAND LIST]", "Zap", *lines, "[NOTES]", notes])


def sheet_of(text):
    profile, problems, _ = reading(text)
    assert profile, problems
    return next(component for component in profile.components if isinstance(component, Sheet))


def zap(**fields):
    return sheet_of(written(**fields)).command("Zap")


def told(text, severity="error"):
    """Each problem, as the line that it points to and its message."""
    lines = text.split("\n")
    return [(lines[p.line - 1].strip(), p.message) for p in reading(text).problems if p.severity == severity]


def with_line(line, after, text=None):
    """The line takes the place of one with the same field, or else goes in after another."""
    text = text or written()
    field = re.escape(re.split(r":| \(", line)[0])
    changed, found = re.subn(rf"(?m)^ *{field}:.*", lambda _: line, text, count=1)
    return changed if found else altered({after: f"{after}\n{line}"}, text)


def stock(label):
    return [each.label for each in sheet_of(written()).stocks].index(label)


def part(name):
    return [each.name for each in sheet_of(written()).anatomy.parts].index(name)


def wordings(table):
    """Test cases from pairs of a meaning and its wordings, parted by bars."""
    return [(wording.strip(), meaning) for meaning, text in table for wording in text.split("|")]
