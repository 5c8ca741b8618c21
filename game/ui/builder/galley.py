"""A text broken into the rows that fit an editor's width, with each problem's message under its line."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from game.engine.problems import Problem
from game.ui.canvas import Canvas, sentence

SIZE, NOTE_SIZE = 13, 12
_MOST_NOTES, _LONGEST_NOTE, _LONGEST_ROW = 200, 500, 400
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class Row(NamedTuple):
    """With a `note`, it holds none of the text, and starts where its line ends."""

    start: int
    end: int
    line: int
    note: str = ""
    is_error: bool = False


class _Widths(dict[str, float]):
    def __init__(self, canvas: Canvas) -> None:
        self._measure = canvas.measure

    def __missing__(self, letter: str) -> float:
        self[letter] = self._measure(shown(letter * 8), SIZE) / 8
        return self[letter]


class Galley:
    """It is made for one width and scale, and remembers where each line breaks, so an edit measures only its own."""

    def __init__(self, canvas: Canvas, width: float) -> None:
        self.frame, self._canvas, self._widths = (canvas.scale, width), canvas, _Widths(canvas)
        self._breaks: dict[str, list[int]] = {}
        self._laid: object = None
        self._text = ""
        self._rows: list[tuple[int, int, int] | Row] = [(0, 0, 1)]
        """A named tuple for each would take most of the time, on a long text."""
        self.marks: dict[int, bool] = {}
        """The lines with problems, and whether any is an error."""

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Row:
        return Row(*self._rows[max(0, min(index, len(self._rows) - 1))])

    def set(self, text: str, problems: Sequence[Problem]) -> None:
        if self._laid == (text, problems):
            return
        self._laid, self._text, self._rows, self.marks = (text, problems), text, [], {}
        notes: dict[int, list[Problem]] = {}
        for problem in problems[:_MOST_NOTES]:
            if problem.line and not problem.file:
                notes.setdefault(problem.line, []).append(problem)
                self.marks[problem.line] = self.marks.get(problem.line, False) or problem.severity == "error"
        rows, known, self._breaks, start = self._rows, self._breaks, {}, 0
        for number, line in enumerate(text.split("\n"), 1):
            cuts = self._breaks[line] = known.get(line) or self._cuts(line)
            if len(cuts) == 2:
                rows.append((start, start + cuts[1], number))
            else:
                rows += [(start + left, start + right, number) for left, right in pairwise(cuts)]
            start += len(line) + 1
            for problem in notes.get(number, ()):
                lines = self._canvas.wrap(sentence(problem.message[:_LONGEST_NOTE]), self.frame[1] - 16, NOTE_SIZE)
                rows += [Row(start - 1, start - 1, number, each, problem.severity == "error") for each in lines]

    def _cuts(self, line: str) -> list[int]:
        """After a space where there is one. The letters' own widths serve, since kerning moves a row's end little."""
        edges, cuts = list(accumulate(map(self._widths.__getitem__, line), initial=0.0)), [0]
        while True:
            start = cuts[-1]
            end = min(max(bisect_right(edges, edges[start] + self.frame[1]) - 1, start + 1), start + _LONGEST_ROW)
            if end >= len(line):
                return [*cuts, len(line)]
            cuts.append(line.rfind(" ", (start + end) // 2, end) + 1 or end)

    def index_of(self, offset: int) -> int:
        """The row in which a caret stands."""
        index = bisect_right(self._rows, offset, key=lambda row: row[0]) - 1
        while self[index].note:
            index -= 1
        return index

    def first_of(self, line: int) -> Row:
        index = bisect_right(self._rows, line - 1, key=lambda row: row[2])
        return self[self.index_of(self[index].start)]

    def x_of(self, row: Row, offset: int) -> float:
        return self._canvas.measure(shown(self._text[row.start : max(row.start, min(offset, row.end))]), SIZE)

    def last_of(self, row: Row) -> int:
        """The end of a wrapped row is the start of the next, so the caret stops short of it."""
        return row.end - (self._text[row.end : row.end + 1] not in ("", "\n"))

    def offset_at(self, row: Row, x: float) -> int:
        places = range(row.start, self.last_of(row) + 1)
        after = bisect_right(places, x, key=lambda offset: self.x_of(row, offset))
        return min(places[max(0, after - 1) : after + 1], key=lambda offset: abs(self.x_of(row, offset) - x))


def shown(words: str) -> str:
    return _UNSEEN.sub("\N{MIDDLE DOT}", words.replace("\t", "    "))
