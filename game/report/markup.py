"""Markdown and BBCode. A report is made of plain text, and only this module marks it up, so no name can."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol
from urllib.parse import quote

_GAP = "\u200b"
"""A space of no width. Forums agree on no way to escape a tag, but none takes a word with this in it for one."""
_LIVE = re.compile(
    r"[@#](?=\w)|:(?=\S)|;(?=-?\))|(?<=\w)\.(?=[^\W\d_]|[0-9]+\.[0-9])|/(?=/)|\bwww(?=\d{0,3}\.)", re.IGNORECASE
)
"""What sites turn into a mention, a link or a smiley after they have read the markup."""
_LINE_END = re.compile(r"\r\n|[\r\v\f\x1c-\x1e]")
_SOFT_ENDS = "\x85\u2028\u2029"
"""These part the lines of a plain-text sheet, but may stand inside a TOML string, so they stay as they are."""
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&|~#$^{}]|^[-+=]|(?<=\d)[.)](?= |$)")
_BBCODE = re.compile(r"\[|<(?=[\w/!?])|&(?=#?\w+;)")
_IN_CODE = re.compile(r"\[(?=\s*/?\s*code)|:(?=//)|\bwww(?=\d{0,3}\.)|\.(?=[a-z]{2,4}/)", re.IGNORECASE)
"""What would end a BBCode block, or be linked even inside one."""
_DIRECTIONS = ("LRE", "RLE", "PDF", "LRO", "RLO", "LRI", "RLI", "FSI", "PDI")


class Heading(NamedTuple):
    level: int
    text: str


class Paragraph(NamedTuple):
    text: str


class Bullets(NamedTuple):
    items: Sequence[str]


class Code(NamedTuple):
    text: str


class Picture(NamedTuple):
    address: str


Block = Heading | Paragraph | Bullets | Code | Picture


class Format(Protocol):
    suffix: str

    def marked(self, block: Block) -> str: ...


class Markdown:
    suffix = ".md"

    def marked(self, block: Block) -> str:
        match block:
            case Heading():
                return f"{'#' * block.level} {self._escaped(block.text)}"
            case Paragraph():
                return self._escaped(block.text)
            case Bullets():
                return "\n".join(f"- {self._escaped(item)}" for item in block.items)
            case Code():
                lines = _lines(block.text)
                fence = "`" * (1 + max(map(len, ["``", *re.findall("`+", lines)])))
                return f"{fence}\n{lines}\n{fence}"
            case Picture():
                return f"![The board]({_quoted(block.address)})"

    @staticmethod
    def _escaped(text: str) -> str:
        def escape(found: re.Match[str]) -> str:
            is_harmless = found[0] in ".)" and not found.string[: found.start()].isdigit()  # only "1. " starts a list
            return found[0] if is_harmless else f"\\{found[0]}"

        return _MARKDOWN.sub(escape, _one_line(text))


class BBCode:
    """Only the tags that every forum has. Sizes are not among them: one's 150 is a percentage, another's pixels."""

    suffix = ".txt"

    def marked(self, block: Block) -> str:
        match block:
            case Heading():
                words = self._escaped(block.text)
                return f"[b][u]{words}[/u][/b]" if block.level < 3 else f"[b]{words}[/b]"
            case Paragraph():
                return self._escaped(block.text)
            case Bullets():
                return "\n".join(["[list]", *(f"[*]{self._escaped(item)}" for item in block.items), "[/list]"])
            case Code():
                return "\n".join(["[code]", _IN_CODE.sub(rf"\g<0>{_GAP}", _lines(block.text)), "[/code]"])
            case Picture():
                return f"[img]{_quoted(block.address)}[/img]"

    @staticmethod
    def _escaped(text: str) -> str:
        return _BBCODE.sub(rf"\g<0>{_GAP}", _one_line(text))


FORMATS: dict[str, Format] = {"md": Markdown(), "bbcode": BBCode()}


def marked_up(blocks: Iterable[Block], form: Format) -> str:
    return "\n\n".join(map(form.marked, blocks)) + "\n"


def _one_line(text: str) -> str:
    return _LIVE.sub(rf"\g<0>{_GAP}", " ".join(_lines(text).split()))


def _lines(text: str) -> str:
    """Without what would drive a terminal, or turn the rest of a line backwards."""
    lines = _LINE_END.sub("\n", text).removesuffix("\n").split("\n")
    return "\n".join(line if line.isprintable() else "".join(filter(_is_inert, line)) for line in lines)


def _is_inert(letter: str) -> bool:
    is_control = unicodedata.category(letter) in ("Cc", "Cs") or unicodedata.bidirectional(letter) in _DIRECTIONS
    return letter in f"\t{_SOFT_ENDS}" or not is_control


def _quoted(address: str) -> str:
    return quote(address, errors="surrogateescape")
