"""Parts [COMMAND LIST] into commands, and each command into fields."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from typing import NamedTuple

from game.engine.problems import hint, nearest
from game.rules.pvp.model import Rank
from game.rules.pvp.sheet.mobility import NO, YES
from game.rules.pvp.sheet.outline import Block, Line, known_name, put_once
from game.rules.pvp.sheet.problems import Problems
from game.rules.pvp.sheet.spelling import key, titled, words_within

_FIELDS = (
    *("Name", "Type", "Range", "Cost", "Condition", "Effect", "Accuracy", "Description"),
    *("Damage", "Time", "Cooldown", "Uses", "Radius", "Trigger", "Manual"),
)
_OTHER_NAMES = {
    **{f"{name}s": name for name in ("Cost", "Condition", "Effect")},
    **dict.fromkeys(("Requires", "Requirement", "Requirements"), "Condition"),
    **dict.fromkeys(("Acc", "Roll", "To hit"), "Accuracy"),
    **dict.fromkeys(("Desc", "Flavor", "Flavour"), "Description"),
    **dict.fromkeys(("Damage type", "Dmg"), "Damage"),
    **dict.fromkeys(("Area", "AoE"), "Radius"),
    "Command": "Name",
    "Delay": "Time",
    "Limit": "Uses",
}
_TYPE_WORD = r"(?:active|passive|primary|secondary|tertiary|manual)"
_TYPE = re.compile(rf"[(\[]?{_TYPE_WORD}(?:[ ,/|(\[-]+(?:{_TYPE_WORD}|command)[)\]]?){{1,3}}\.?", re.IGNORECASE)
_NAME_AND_TYPE = re.compile(rf"(.+?)(?: ?[-:,|] | (?=[(\[]))({_TYPE.pattern})", re.IGNORECASE)
_TYPE_WORDS = ("active", "passive", "primary", "secondary", "tertiary", "manual")
_MOST_COMMANDS = 100


@dataclass
class Entry:
    """One command's lines."""

    name: str
    title: Line
    fields: dict[str, Line] = field(default_factory=dict)

    def value(self, name: str) -> str:
        return self.fields[name].value if name in self.fields else ""

    def line(self, name: str) -> int:
        return self.fields.get(name, self.title).number

    @property
    def rank(self) -> Rank | None:
        ranks = [rank for rank in Rank if words_within(rank, self.value("Type"))]
        return ranks[0] if len(ranks) == 1 else None

    @property
    def is_passive(self) -> bool:
        return words_within("passive", self.value("Type"))

    @property
    def is_manual(self) -> bool:
        in_effect = re.search(r"^\W*manual\b(?! \w)|\(manual\)", self.value("Effect"), re.IGNORECASE)
        return bool(in_effect) or words_within("manual", self.value("Type")) or key(self.value("Manual")) in YES


class _Row(NamedTuple):
    """`name` is the field that the line gives, or empty."""

    name: str
    line: Line


def read_entries(block: Block, one_case: bool, problems: Problems) -> list[Entry]:
    lines = [_with_type_mended(*pair, problems) for pair in zip_longest(block.lines, block.lines[1:])]
    rows = [row for line in lines for row in _rows(line, problems)]
    entries: list[Entry] = []
    last = ""
    for index, (name, line) in enumerate(rows):
        entry = entries[-1] if entries else None
        if name == "Name" or (not name and _is_title(entry, rows[index + 1 : index + len(_FIELDS)])):
            typed = line.value if name else line.text.removesuffix(":")
            entries.append(Entry(titled(typed) if one_case else typed, line))
            last = ""
        elif entry and name:
            put_once(entry.fields, name, line, problems)
            last = name
        elif entry and last and (not line.field or last == "Description"):
            _continue(entry, last, line, problems)
        elif entry and line.field:
            problems.error(line.number, f"a command has no field '{line.field[:60]}'; {hint(line.field, _FIELDS)}")
        else:
            mend = "a command starts with its name, and then a line like 'Active Primary'"
            problems.error(line.number, f"cannot place '{line.text[:60]}'; {mend}")
    if len(entries) > _MOST_COMMANDS:
        problems.error(entries[_MOST_COMMANDS].title.number, f"{_MOST_COMMANDS} commands is the limit; remove some")
    _check(entries[:_MOST_COMMANDS], problems)
    return entries[:_MOST_COMMANDS]


def _with_type_mended(line: Line, following: Line | None, problems: Problems) -> Line:
    """`Active Primry` is read as it was meant. Just above a type, such a line is a command's name."""
    is_labelled = key(line.field) == "type"
    if not is_labelled and (_is_field(line) or (following and _is_type(following))):
        return line
    ends = (gap.end() for gap in re.finditer(r"[-:,|] | (?=[(\[])", line.text))
    for start in [len(line.text) - len(line.value)] if is_labelled else [0, *islice(ends, 4)]:
        typed = line.text[start:]
        meant = re.sub(r"[^\W\d_]+", lambda word: _type_word(word[0]), typed[:60])
        is_type = _TYPE.fullmatch(meant) or (is_labelled and meant.casefold() in _TYPE_WORDS)
        if is_type and any(words_within(rank, meant) for rank in Rank):
            if meant != typed:
                problems.warn(line.number, f"read '{typed}' as '{meant}'; spell it so to be sure")
            return line._replace(text=line.text[:start] + meant)
    return line


def _is_field(line: Line) -> bool:
    return key(line.field) in map(key, (*_FIELDS, *_OTHER_NAMES)) and key(line.field) not in ("name", "command")


def _is_type(line: Line) -> bool:
    return key(line.field) == "type" or bool(_TYPE.fullmatch(line.text))


def _type_word(typed: str) -> str:
    alike = [word for word in _TYPE_WORDS if word[0] == typed[0].casefold()]
    close = nearest(typed.casefold(), alike, cutoff=0.8)
    return close.title() if close and close != typed.casefold() else typed


def _rows(line: Line, problems: Problems) -> list[_Row]:
    if _TYPE.fullmatch(line.text):
        return [_Row("Type", Line(line.number, f"Type: {line.text}"))]
    if key(line.parted().field) in map(key, (*_FIELDS, *_OTHER_NAMES)) and not _NAME_AND_TYPE.fullmatch(line.text):
        line = line.parted()
    name = known_name(line.field, _FIELDS, line, problems, _OTHER_NAMES) if line.field else None
    if name in (None, "Name") and (both := _NAME_AND_TYPE.fullmatch(line.value if name else line.text)):
        return [_Row(row, Line(line.number, f"{row}: {text}")) for row, text in (("Name", both[1]), ("Type", both[2]))]
    return [_Row(name, line._replace(text=f"{name}: {line.value}")) if name else _Row("", line)]


def _is_title(entry: Entry | None, following: Sequence[_Row]) -> bool:
    """A name is told from a wrapped line by what follows: fields that the command above already has."""
    for name, _ in following:
        if name in ("", "Name"):
            break
        if entry is None or name in entry.fields:
            return True
    return False


def _continue(entry: Entry, name: str, line: Line, problems: Problems) -> None:
    begun = entry.fields[name]
    if line.field and len(line.field.split()) <= 2:
        if not words_within(line.field, entry.value("Effect")):
            problems.warn(line.number, f"'{line.field[:60]}' is no field, so it is only Description; reword it")
        line = line._replace(bulleted=True)
    entry.fields[name] = begun.continued(line)


def _check(entries: Sequence[Entry], problems: Problems) -> None:
    titles: dict[str, Line] = {}
    for entry in entries:
        if not key(entry.name):
            problems.error(entry.title.number, "orders could not name this command; give it a name with a letter in it")
        put_once(titles, entry.name.casefold(), entry.title, problems)
        if entry.rank is None or not _TYPE.fullmatch(f"{entry.value('Type').rstrip('.')} command"):
            mend = "give it a line like 'Active Primary' or 'Passive Tertiary'"
            problems.error(entry.line("Type"), f"cannot tell the type of {entry.name[:60]}; {mend}")
        if "Manual" in entry.fields and key(entry.value("Manual")) not in (*YES, *NO):
            problems.error(entry.line("Manual"), "cannot read Manual; write 'Manual: yes' or 'Manual: no'")
