"""The terminal. Everything that the client prints or reads passes through here."""

import io
import os
import shutil
import sys
import textwrap
import time
from contextlib import suppress
from types import ModuleType

from game.cli.terminal.phrases import spelled_out
from game.play.ascii_board import printable

_ERASE = "\x1b[H\x1b[2J\x1b[3J"  # the screen, and then the scrollback into which some terminals have just moved it
_BLANK_LINES = 100
_GUARD = 0.4  # seconds, or a key pressed twice would show one player the other's screen


class Console:
    def __init__(self, in_words: bool = False) -> None:
        self.in_words = in_words
        self.is_terminal = is_terminal()
        self._readline = _line_editor() if self.is_terminal else None
        if isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):  # it has been read from already
                sys.stdin.reconfigure(errors="replace")

    @property
    def width(self) -> int:
        return max(shutil.get_terminal_size().columns, 20)

    def say(self, *lines: str) -> None:
        """A terminal would break long lines inside a word, which a screen reader then reads as two."""
        for line in map(printable, map(spelled_out, lines) if self.in_words else lines):
            if self.is_terminal:
                line = textwrap.fill(line, self.width - 1, break_long_words=False, break_on_hyphens=False)
            print(line, flush=True)

    def draw(self, *lines: str) -> None:
        """Lines whose spacing matters."""
        print(*map(printable, lines), sep="\n", flush=True)

    def ask(self, prompt: str, is_guarded: bool = False) -> str:
        """Raises EOFError at the end of the input. If it `is_guarded`, an Enter that comes at once is passed over."""
        asked, line = time.monotonic(), input(printable(prompt) + " ")
        while is_guarded and self.is_terminal and not line and time.monotonic() - asked < _GUARD:
            asked, line = time.monotonic(), input("Press Enter once more. ")
        if not self.is_terminal:
            print(printable(line))
        return line.strip()

    def forget(self) -> None:
        """Leave nothing of one player's for the next: not on the screen, above it, or under the Up key."""
        if self._readline:
            self._readline.clear_history()
        if self.is_terminal and os.environ.get("TERM") != "dumb" and (os.name != "nt" or "WT_SESSION" in os.environ):
            print(_ERASE, end="", flush=True)
        elif self.is_terminal and os.name == "nt":  # the old console takes no escape codes
            os.system("cls")
        elif self.is_terminal:
            print("\n" * _BLANK_LINES, flush=True)


def is_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _line_editor() -> ModuleType | None:
    """Importing it is what gives `input` its editing keys."""
    try:
        import readline
    except ImportError:
        return None
    return readline
