"""Takes the markup off pasted text."""

import html
import re
import unicodedata

# What word processors put in place of hyphens and straight quotes.
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u201a", "'")
    | dict.fromkeys("\u201c\u201d\u201e\xab\xbb", '"')
)
_TAGS = (
    "b|i|u|s|em|strong|colou?r|size|font|cent(?:er|re)|left|right|align|indent|quote|code|pre|tt|list|ul|ol|li|spoiler"
    "|url|hr|h[1-6]|heading|highlight|p|div|span"
)
_TAG = re.compile(
    rf"\[/?(?:{_TAGS}|\*)(?:[= ][^\]\n]{{0,200}})?\]|</?(?:{_TAGS})(?: [^>\n]{{0,200}})?/?>", re.IGNORECASE
)
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")  # comes along from a terminal
_LIST_ITEM = re.compile(r"\[\*\]|\[li\]|<li>", re.IGNORECASE)
_QUOTING = re.compile(r"^(?:\s*>)+")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,500}?)(?<=[^\s*_])\1(?![^\W_]|\*)|\*\*|^```\w*|`")
_ESCAPE = re.compile(r"\\([-\[\]()*_#+.!|<>])|\\$")
_ENTITY = re.compile(r"&#?\w{1,8};")
_BULLET = re.compile(r"^\s*(?:[-*\u2022\u2023\u25aa\u25cf\u25e6\xb7\uf0b7]\s*|(?:\+|[0-9]{1,3}[.)])\s+)+(?=\S)")


def plain(text: str) -> str:
    """Text with ordinary spaces, hyphens and quotes, and without invisible marks."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN)
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf")


def unmarked(line: str) -> str:
    """A plain line, without the quoting, BBCode, HTML and Markdown emphasis that come along from a forum or a chat."""
    line = plain(_ENTITY.sub(lambda entity: html.unescape(entity[0]), _COLOUR.sub("", line)))
    line = _QUOTING.sub("", _TAG.sub("", _LIST_ITEM.sub("- ", line))).strip()
    return _ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", line))


def without_bullet(line: str) -> str:
    """A line without the mark or number that makes it one of a list."""
    return _BULLET.sub("", line)
