"""A sheet's outline: its name, its blocks, and the `Field: value` lines in them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from game.engine.markup import unmarked, without_bullet
from game.engine.problems import hint, nearest
from game.engine.setup import NamedPicture
from game.rules.pvp.sheet.markup import opens_stroke, visible, without_addresses
from game.rules.pvp.sheet.problems import Problems
from game.rules.pvp.sheet.spelling import key, titled

BLOCKS = ("VITALITY", "MOVEMENT", "STATUS", "COMMAND LIST", "NOTES")
CURRENT = "CURRENT"
"""A report adds this block. It needs its brackets, and a later one takes the place of an earlier."""
_OTHER_HEADINGS = {"Commands": "COMMAND LIST", "Note": "NOTES", "Vitals": "VITALITY"}
_BREAK = re.compile(r"\r\n|\r|\n")
_BRACKETED = re.compile(r"\[([^\[\]]+)\]:?")
_RULE = re.compile(r"[-=_*~#+. \u2500-\u257f]*")
_QUOTE_HEADER = re.compile(r"(quote from|originally posted by)\b.*", re.IGNORECASE)
_SEPARATOR = re.compile(r" ?(?:=>?|-+>|\u2192) ?| - ")
_FILE_OR_ADDRESS = re.compile(r"\S*|.*\.[a-z]{3,4}\W*|.*(://|www\.).*", re.IGNORECASE)
_LONGEST_LINE = 2000


class Line(NamedTuple):
    number: int
    text: str
    bulleted: bool = False

    @property
    def field(self) -> str:
        """What stands before the colon, if there is one."""
        return self.text.partition(":")[0].strip() if ":" in self.text else ""

    @property
    def value(self) -> str:
        return self.text.partition(":")[2].strip()

    def parted(self) -> "Line":
        """With a colon for the sign in `Head = 100` or `Concrete - A`, unless it has one already."""
        return self if self.field else self._replace(text=_SEPARATOR.sub(": ", self.text, count=1))

    def continued(self, line: "Line") -> "Line":
        """With the next line added: as the rest of a wrapped sentence or, after a bullet, as the next of a list."""
        joint = "; " if line.bulleted and self.value and self.text[-1] not in ".,;" else " "
        return self._replace(text=f"{self.text}{joint}{line.text}")


class Block(NamedTuple):
    """`start` is the heading's line, where a missing field is reported."""

    start: int
    lines: list[Line]


class Outline(NamedTuple):
    name: str
    blocks: dict[str, Block]
    one_case: bool
    """Whether the sheet is all capitals or has none, so that its names are better given the usual ones."""
    picture: NamedPicture | None


def is_sheet(text: str) -> bool:
    return any(key(line.text) in ("vitality", "commandlist") for line in _lines(text))


def read_outline(text: str, problems: Problems) -> Outline:
    title: list[Line] = []
    blocks: dict[str, Block] = {}
    current = title
    pictures: dict[str, Line] = {}
    for number, raw in enumerate(_BREAK.split(visible(text)), 1):
        if opens_stroke(raw):
            problems.error(number, "cannot tell where the struck-out text ends; close it, like '[s]3[/s]'")
    lines = list(_lines(text))
    for line in lines:
        if len(line.text) > _LONGEST_LINE:
            problems.error(line.number, f"this line is over {_LONGEST_LINE} characters long; break it up")
        elif _names_picture(line):
            put_once(pictures, "Picture", line.parted(), problems)
        elif _opens_current(line):
            current = []
            blocks[CURRENT] = Block(line.number, current)
        elif name := _heading(line, blocks, problems):
            current = blocks.setdefault(name, Block(line.number, [])).lines
        elif heading := _BRACKETED.fullmatch(line.text):
            if blocks:
                problems.error(
                    line.number, f"there is no block [{heading[1][:60]}]; {hint(heading[1], (*BLOCKS, CURRENT))}"
                )
                current = []
            else:
                title.append(line._replace(text=heading[1]))
        elif current and _runs_on(current[-1], line):
            current[-1] = current[-1].continued(line)
        else:
            current.append(line)
    for name in BLOCKS:
        if name not in blocks and name != "NOTES":
            problems.error(1, f"the sheet has no [{name}] block; add one")
        blocks.setdefault(name, Block(1, []))
    blocks.setdefault(CURRENT, Block(1, []))

    letters = "".join(line.text for name in BLOCKS for line in blocks[name].lines)
    one_case = letters.isupper() or letters.islower()
    if one_case:
        for named in (title, blocks["VITALITY"].lines, blocks["STATUS"].lines):
            named[:] = [line._replace(text=titled(line.text)) for line in named]
    picture = next((NamedPicture.typed(line.value.rstrip("."), line.number) for line in pictures.values()), None)
    return Outline(_unit_name(title, problems), blocks, one_case, picture)


def without_current(text: str) -> str:
    """If the block shares a line with another, it is left for a later one to take its place."""
    blocks = read_outline(text, Problems()).blocks
    start, lines = blocks.pop(CURRENT)
    own = range(start, lines[-1].number + 1) if lines else range(0)
    others = (number for block in blocks.values() for number in (block.start, *(line.number for line in block.lines)))
    if any(number in own for number in others):
        return text
    return "\n".join(line for number, line in enumerate(_BREAK.split(text), 1) if number not in own)


def known_name(
    typed: str, known: Iterable[str], line: Line, problems: Problems, others: Mapping[str, str] | None = None
) -> str | None:
    """The known name that was meant, by itself or one of the `others`. A small misspelling earns a warning."""
    names = {key(name): name for name in known}
    exact = {key(other): name for other, name in (others or {}).items()} | names
    if key(typed) in exact:
        return exact[key(typed)]
    swapped = (name for name in names if len(name) > 3 and _is_swap(key(typed), name))
    if close := nearest(key(typed), names, cutoff=0.85) or next(swapped, None):
        problems.warn(line.number, f"read '{typed}' as '{names[close]}'; spell it so to be sure")
        return names[close]
    return None


def put_once(fields: dict[str, Line], name: str, line: Line, problems: Problems) -> None:
    if name in fields:
        problems.error(line.number, f"'{name}' is already given on line {fields[name].number}; remove one")
    else:
        fields[name] = line


def _is_swap(typed: str, name: str) -> bool:
    """Two letters in each other's place, which in a short word is too great a change for `nearest`."""
    return any(typed == name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(name) - 1))


def _names_picture(line: Line) -> bool:
    """It may stand anywhere, as it does in a post. `Picture: a tall man in grey` is only prose."""
    parted = line.parted()
    return key(parted.field) == "picture" and bool(_FILE_OR_ADDRESS.fullmatch(parted.value))


def _opens_current(line: Line) -> bool:
    return bool(_BRACKETED.fullmatch(line.text)) and key(line.text) == key(CURRENT)


def _heading(line: Line, seen: Mapping[str, Block], problems: Problems) -> str | None:
    if bracketed := _BRACKETED.fullmatch(line.text):
        return known_name(bracketed[1], BLOCKS, line, problems, _OTHER_HEADINGS)
    # Without brackets, a second `Status` is more likely the name of a command.
    name = {key(typed): name for typed, name in (dict(zip(BLOCKS, BLOCKS, strict=True)) | _OTHER_HEADINGS).items()}
    found = name.get(key(line.text))
    return found if found not in seen else None


def _runs_on(last: Line, line: Line) -> bool:
    """Whether a line was plainly wrapped: in the middle of a bracket, or after a comma."""
    unclosed = last.text.count("(") > last.text.count(")") and line.text.count(")") > line.text.count("(")
    return unclosed or (last.text.endswith(",") and not line.field and line.text[0].islower())


def _lines(text: str) -> Iterator[Line]:
    """A word processor's soft break starts a new line too, though editors give it no number of its own."""
    for number, raw in enumerate(_BREAK.split(visible(text)), 1):
        for piece in re.sub(r"(?i)<br ?/?>", "\n", raw).splitlines():
            marked = " ".join(unmarked(piece).split())
            bare = without_bullet(re.sub(r"^#+ ?| #+$|^={2,} ?| ?(?<!=)={2,}$", "", marked))
            if not _RULE.fullmatch(bare):
                yield Line(number, bare, bare != marked)


def _unit_name(title: list[Line], problems: Problems) -> str:
    worded = [line._replace(text=text) for line in title if (text := without_addresses(line.text))]
    named = [line for line in worded if not (line.text.endswith(":") or _QUOTE_HEADER.fullmatch(line.text))]
    if not named:
        problems.warn(1, "the sheet has no name, so it is called Unit; put a name on its first line")
        return "Unit"
    first = next((line for line in named if key(line.field) in ("name", "unit", "unitname")), None)
    for line in named:
        if line != (first or named[0]):
            problems.warn(line.number, "only the name is read before the first block; move this line to [NOTES]")
    return first.value if first else named[0].text
