"""Text with a caret and a selection, and the keys that work on it whatever its layout."""

import re
import unicodedata

import pygame
from pygame import Event

from game.ui.clipboard import put_on_clipboard
from game.ui.keys import chord_of

_WORD = re.compile(r"[ \t]*(?:\w+|[^\w\s]+|\n)?")
_REACH = 400  # letters that are looked at for a word's end
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff]")


class Buffer:
    def __init__(self, text: str = "") -> None:
        self.text, self.caret, self.anchor = text, 0, 0

    @property
    def span(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    def move(self, to: int, selects: bool = False) -> None:
        self.caret = max(0, min(to, len(self.text)))
        self.anchor = self.anchor if selects else self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        before = re.match(r"\w*", self.text[max(0, self.caret - _REACH) : self.caret][::-1])
        after = re.match(r"\w*", self.text[self.caret : self.caret + _REACH])
        assert before and after
        self.anchor, self.caret = self.caret - before.end(), self.caret + after.end()

    def insert(self, words: str) -> None:
        """In place of the selection."""
        words, (start, end) = _UNPRINTABLE.sub("", re.sub("\r\n?|[\u2028\u2029]", "\n", words)), self.span
        self.text = self.text[:start] + words + self.text[end:]
        self.move(start + len(words))

    def follow(self, text: str) -> None:
        """Take a text that was changed elsewhere, with the caret where the change ends."""
        old, self.text = self.text, text
        start = _shared(old, text)
        self.move(len(text) - _shared(old[start:][::-1], text[start:][::-1]))

    def copy(self) -> None:
        if self.selected:
            put_on_clipboard(self.selected)

    def cut(self) -> None:
        if self.selected and put_on_clipboard(self.selected):
            self.insert("")

    def key(self, event: Event) -> bool:
        """Returns whether the key was its own."""
        chord = chord_of(event)
        by_word, selects = "Ctrl+" in chord, "Shift+" in chord
        if chord in ("Ctrl+C", "Ctrl+X", "Ctrl+A"):
            {"Ctrl+C": self.copy, "Ctrl+X": self.cut, "Ctrl+A": self.select_all}[chord]()
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            way = 1 if event.key == pygame.K_RIGHT else -1
            collapses = self.caret != self.anchor and not selects
            self.move(self.span[way > 0] if collapses else self._beside(way, by_word), selects)
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if self.caret == self.anchor:
                self.move(self._beside(1 if event.key == pygame.K_DELETE else -1, by_word), selects=True)
            self.insert("")
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self.move(len(self.text) * (event.key == pygame.K_END), selects)
        else:
            return False
        return True

    def _beside(self, way: int, by_word: bool) -> int:
        text, at = self.text, self.caret
        if by_word:
            word = _WORD.match(text[at : at + _REACH] if way > 0 else text[max(0, at - _REACH) : at][::-1])
            at += way * (word.end() - 1 if word else 0)
        at += way
        while 0 < at < len(text) and unicodedata.combining(text[at]):  # an accent goes with its letter
            at += way
        return at


def _shared(one: str, other: str) -> int:
    """The length of the start that they have in common."""
    low, high = 0, min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if one[low:middle] == other[low:middle] else (low, middle - 1)
    return low
