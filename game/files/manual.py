"""The manual's pages, as blocks of marked words."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.files.disk import read_bytes
from game.files.shipped import DOCS

if TYPE_CHECKING:
    from markdown_it.token import Token


class Span(NamedTuple):
    """`link` is a page, with perhaps `#` and a heading's anchor."""

    words: str
    is_bold: bool = False
    is_code: bool = False
    link: str = ""


Spans = tuple[Span, ...]


class Block(NamedTuple):
    """Only a row has several cells. `depth` is a heading's level, a list's depth, or a row's place in its table."""

    kind: Literal["heading", "paragraph", "row", "code"]
    cells: tuple[Spans, ...]
    depth: int = 0
    bullet: str = ""

    @property
    def words(self) -> str:
        return "".join(span.words for cell in self.cells for span in cell)


def anchor_of(heading: str) -> str:
    """As a link names it."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).strip(" -").replace(" ", "-")


def has_page(page: str) -> bool:
    return (DOCS / f"{page}.md").is_file()


@cache
def read_page(page: str) -> tuple[Block, ...]:
    from markdown_it import MarkdownIt  # only a reader needs it

    text = read_bytes(DOCS / f"{page}.md", 1).decode()  # reading it as a player's text would drop its code fences
    return tuple(_blocks(MarkdownIt().enable("table").parse(text), page))


def _blocks(tokens: list["Token"], page: str) -> Iterator[Block]:
    row: list[Spans] | None = None
    depth = rows = 0
    bullet = ""
    for before, token in zip([tokens[0], *tokens], tokens, strict=False):
        match token.type:
            case "list_item_open" | "list_item_close":
                depth, bullet = depth + token.nesting, f"{token.info}." if token.info else "•"
            case "table_open":
                rows = 0
            case "tr_open":
                row = []
            case "tr_close":
                yield Block("row", tuple(row or ()), rows)
                row, rows = None, rows + 1
            case "fence" | "code_block":
                yield from (Block("code", ((Span(line, is_code=True),),)) for line in token.content.splitlines())
            case "inline" if row is not None:
                row.append(tuple(_spans(token, page)))
            case "inline" if before.type == "heading_open":
                yield Block("heading", (tuple(_spans(token, page)),), int(before.tag[1]))
            case "inline" if spans := tuple(_spans(token, page)):
                yield Block("paragraph", (spans,), depth, bullet * bool(depth))
                bullet = ""


def _spans(inline: "Token", page: str) -> Iterator[Span]:
    style = Span("")
    for token in inline.children or ():
        match token.type:
            case "strong_open" | "strong_close":
                style = style._replace(is_bold=token.nesting > 0)
            case "link_open" | "link_close":
                file, mark, anchor = str(token.attrGet("href") or "").partition("#")
                target = file.removesuffix(".md") or page * bool(anchor)
                style = style._replace(link=(target + mark + anchor) * has_page(target))
            case "text" | "code_inline" | "softbreak" | "hardbreak" | "html_inline":
                yield style._replace(words=token.content or " " * ("break" in token.type), is_code=token.tag == "code")
