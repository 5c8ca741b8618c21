"""Lays a page of the manual out in a column."""

import re
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.draw.scene import Colour
from game.files.manual import Block, Span, Spans, anchor_of
from game.ui import theme
from game.ui.canvas import Canvas, line_height

_BODY, _TABLE, _HEADINGS = 14, 13, {1: 28, 2: 20}
_INDENT, _CELL_PADDING = 22, 8
_INK, _CODE = (214, 219, 230), (160, 216, 190)


class Word(NamedTuple):
    """A run of words on one line. Like all else here, it is placed from the page's top left corner."""

    words: str
    rect: FRect
    size: float
    colour: Colour
    is_bold: bool
    link: str


class Heading(NamedTuple):
    title: str
    anchor: str
    top: float
    level: int


class Page:
    def __init__(self, canvas: Canvas, blocks: tuple[Block, ...], width: float) -> None:
        """The canvas is only measured with."""
        self._canvas, self._width = canvas, width
        self.words: list[Word] = []
        self.boxes: list[tuple[FRect, Colour]] = []
        self.headings: list[Heading] = []
        self.height = 0.0
        for kind, run in groupby(blocks, key=lambda block: block.kind):
            if kind == "row":
                self._tables(list(run))
            else:
                for block in run:
                    {"heading": self._heading, "paragraph": self._paragraph, "code": self._code}[kind](block)
            self.height += 10 * (kind == "code")

    def _heading(self, block: Block) -> None:
        self.height += 14 * bool(self.height)
        self.headings.append(Heading(block.words, anchor_of(block.words), self.height, block.depth))
        spans, size = (Span(block.words, is_bold=True),), _HEADINGS.get(block.depth, 16)
        self.height = self._flow(spans, FRect(0, self.height, self._width, 0), size, theme.GOLD) + 6

    def _paragraph(self, block: Block) -> None:
        left = block.depth * _INDENT
        self._flow((Span(block.bullet),), FRect(left - _INDENT + 4, self.height, _INDENT, 0), _BODY, theme.GOLD)
        bottom = self._flow(block.cells[0], FRect(left, self.height, self._width - left, 0), _BODY, _INK)
        self.height = bottom + (5 if block.depth else 10)

    def _code(self, block: Block) -> None:
        indent = 6 * (len(block.words) - len(block.words.lstrip())) + 12
        bottom = self._flow(block.cells[0], FRect(indent, self.height, self._width - indent, 0), _TABLE, _CODE)
        self.boxes.append((FRect(0, self.height, self._width, bottom - self.height + 1), theme.WELL))
        self.height = bottom

    def _tables(self, rows: list[Block]) -> None:
        starts = [index for index, row in enumerate(rows) if not row.depth]
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            widths = self._column_widths(rows[start:end])
            for row in rows[start:end]:
                self._row(row, widths)
            self.height += 14

    def _row(self, row: Block, widths: list[float]) -> None:
        left, top, bottom = 0.0, self.height, self.height
        for cell, width in zip(row.cells, widths, strict=True):
            room = FRect(left + _CELL_PADDING, top + 4, width - 2 * _CELL_PADDING, 0)
            spans = cell if row.depth else tuple(span._replace(is_bold=True) for span in cell)
            bottom, left = max(bottom, self._flow(spans, room, _TABLE, _INK) + 5), left + width
        fill = theme.BUTTON if not row.depth else theme.BUTTON_OFF if row.depth % 2 else theme.TIP[:3]
        self.boxes.append((FRect(0, top, left, bottom - top), fill))
        self.height = bottom

    def _column_widths(self, rows: list[Block]) -> list[float]:
        """Each has room for its longest word, and what is left goes to those that would otherwise wrap."""
        least, most = list[float](), list[float]()
        for column in zip(*(row.cells for row in rows), strict=True):
            texts = ["".join(span.words for span in cell) for cell in column]
            for widths, pieces in ((most, texts), (least, [word for text in texts for word in text.split()])):
                longest = max((self._canvas.measure(piece, _TABLE, True) for piece in pieces), default=0)
                widths.append(longest + 2 * _CELL_PADDING + 3)
        wants = [min(full - need, self._width) ** 0.6 for need, full in zip(least, most, strict=True)]
        if sum(most) <= self._width or not any(wants):
            return most
        spare = max(0, self._width - sum(least))
        widths = [
            min(full, need + spare * want / sum(wants)) for need, full, want in zip(least, most, wants, strict=True)
        ]
        widths[most.index(max(most))] += max(0, self._width - sum(widths))
        return widths

    def _flow(self, spans: Spans, room: FRect, size: float, ink: Colour) -> float:
        """Returns the bottom of its last line."""
        left, top, pitch, measure = room.x, room.y, line_height(size) + 1, self._canvas.measure
        for span in spans:
            colour, line = theme.LINK if span.link else _CODE if span.is_code else ink, ""
            for piece in (*re.findall(r"\S+|\s+", span.words), None):
                is_over = piece and piece.strip() and left + measure(line + piece, size, span.is_bold) > room.right
                if piece is None or (is_over and (line.strip() or left > room.x)):
                    rect = FRect(left, top, measure(line, size, span.is_bold), pitch)
                    self.words += [Word(line, rect, size, colour, span.is_bold, span.link)] * bool(line.strip())
                    left, top, line = (rect.right, top, "") if piece is None else (room.x, top + pitch, "")
                line += piece or ""
        return top + pitch
