"""A sheet's outline: its name, its blocks, and the `Field: value` lines in them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.engine.problems import hint, nearest
from game.engine.words import plain
from game.rules.pvp.sheet.grammar import Problems

BLOCKS = ("VITALITY", "MOVEMENT", "STATUS", "COMMAND LIST", "NOTES")
_BREAK = re.compile(r"\r\n|\r|\n")
_HEADING = re.compile(r"\[([^\[\]]+)\]:?")
_BULLET = re.compile(r"^[-*\u2022] ?(?=\S)")
_MARKUP = re.compile(
    r"\[/?(b|i|u|s|color|size|font|center|quote|code|list|spoiler|url|\*)(=[^\]\n]{0,200})?\]|\*\*\b|(?<=[\w:\]])\*\*",
    re.IGNORECASE,
)
_LONGEST_LINE = 2000


class Line(NamedTuple):
    number: int
    text: str

    @property
    def field(self) -> str:
        """What stands before the colon, if there is one."""
        return self.text.partition(":")[0].strip() if ":" in self.text else ""

    @property
    def value(self) -> str:
        return self.text.partition(":")[2].strip()


class Block(NamedTuple):
    """`start` is the heading's line, where a missing field is reported."""

    start: int
    lines: list[Line]


class Outline(NamedTuple):
    name: str
    blocks: dict[str, Block]


def key(name: str) -> str:
    """A name with letter case, spacing and punctuation taken out, for comparing."""
    return re.sub(r"[\W_]", "", name.casefold())


def is_sheet(text: str) -> bool:
    headings = (_HEADING.fullmatch(line.text) for line in _lines(_MARKUP.sub("", text)))
    return any(heading and key(heading[1]) in ("vitality", "commandlist") for heading in headings)


def read_outline(text: str, problems: Problems) -> Outline:
    title: list[Line] = []
    blocks: dict[str, Block] = {}
    current = title
    if markup := _MARKUP.search(text):
        marked = len(_BREAK.findall(text, 0, markup.start())) + 1
        problems.error(marked, f"forum markup such as {markup[0][:30]} cannot be read; paste the sheet as plain text")
    for line in _lines(_MARKUP.sub("", text)):
        if len(line.text) > _LONGEST_LINE:
            problems.error(line.number, f"this line is over {_LONGEST_LINE} characters long; break it up")
        elif not (heading := _HEADING.fullmatch(line.text)):
            current.append(line)
        elif name := known_name(heading[1], BLOCKS, line, problems):
            current = blocks.setdefault(name, Block(line.number, [])).lines
        else:
            problems.error(line.number, f"there is no block [{heading[1]}]; {hint(heading[1], BLOCKS)}")
            current = []
    for name in BLOCKS:
        if name not in blocks and name != "NOTES":
            problems.error(1, f"the sheet has no [{name}] block; add one")
        blocks.setdefault(name, Block(1, []))
    return Outline(_unit_name(title, problems), blocks)


def known_name(typed: str, known: Iterable[str], line: Line, problems: Problems) -> str | None:
    """The known name that was meant. A small misspelling is read as it, with a warning."""
    names = {key(name): name for name in known}
    if key(typed) in names:
        return names[key(typed)]
    if close := nearest(key(typed), names, cutoff=0.85):
        problems.warn(line.number, f"read '{typed}' as '{names[close]}'; spell it so to be sure")
        return names[close]
    return None


def put_once(fields: dict[str, Line], name: str, line: Line, problems: Problems) -> None:
    if name in fields:
        problems.error(line.number, f"'{name}' is already given on line {fields[name].number}; remove one")
    else:
        fields[name] = line


def _lines(text: str) -> list[Line]:
    """A word processor's soft break starts a new line too, though editors give it no number of its own."""
    pieces = ((number, piece) for number, raw in enumerate(_BREAK.split(text), 1) for piece in raw.splitlines())
    lines = (Line(number, _BULLET.sub("", " ".join(plain(piece).split()))) for number, piece in pieces)
    return [line for line in lines if line.text]


def _unit_name(title: list[Line], problems: Problems) -> str:
    named = [line for line in title if not line.text.endswith(":")]
    if not named:
        problems.warn(1, "the sheet has no name, so it is called Unit; put a name on its first line")
        return "Unit"
    first, *rest = named
    for line in rest:
        problems.warn(line.number, "only the name is read before the first block; move this line to [NOTES]")
    return first.value if key(first.field) == "name" else first.text
