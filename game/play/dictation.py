"""Order lines from a file or a program, among which `undo` and `redo` may stand."""

from collections.abc import Collection
from pathlib import Path

from game.engine.battle import Battle
from game.engine.events import Entry, Event
from game.engine.words import Words
from game.play.refereeing import read_line
from game.play.undo import Undo


class Dictation:
    def __init__(self, battle: Battle, casual: bool, ai_sides: Collection[str] = ()) -> None:
        """An undo passes over the orders of `ai_sides`, to the last one that was dictated."""
        self._battle, self._casual = battle, casual
        self._undo = Undo(battle, lambda side: side not in ai_sides)

    def give(self, line: str, folder: Path) -> list[Entry[Event]]:
        """Returns what the line adds to the battle. Raises OrderError, with nothing changed."""
        battle, told = self._battle, len(self._battle.log)
        if _is_only("undo", line):
            self._undo.undo(self._casual)
        elif _is_only("redo", line):
            self._undo.redo()
        else:
            return battle.submit(read_line(battle, line, folder))
        return battle.log[told:]


def _is_only(word: str, line: str) -> bool:
    words = Words(line)
    return words.take(word) and words.is_finished
