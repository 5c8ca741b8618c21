"""Autosaves the battle in the window."""

from concurrent.futures import Future, wait
from copy import deepcopy

from game.engine.battle import Battle
from game.engine.problems import InputError
from game.files.autosaves import Autosaves
from game.files.saves import Capture
from game.play.match import Match

_PATIENCE = 0.003  # seconds; most failures show at once


class Keeper:
    def __init__(self) -> None:
        self._battle: Battle | None = None
        self._autosaves = Autosaves()
        self._kept: object = None
        self._writes: list[Future[None]] = []
        self.failure: str | None = None
        """Why the latest autosave was not written."""

    def keep(self, match: Match, is_hurried: bool = False) -> str | None:
        """Autosave if anything has changed. Returns a message when autosaving starts to fail.

        The writing goes on in the background, so its failure may come with a later call. A call that finds no change
        costs microseconds, and may be made at every frame.
        """
        battle = match.battle
        if not (is_same := battle is self._battle):
            self._battle, self._autosaves, self._kept = battle, Autosaves(), None
        # A battle that was only looked at would push out one that was played.
        if (battle.history.orders or self._kept) and self._kept != (battle.edition, match.sitting):
            self._kept = battle.edition, deepcopy(match.sitting)
            self._writes = [write for write in self._writes if not (is_same and write.cancel())]
            self._writes.append(self._autosaves.write_soon(Capture.of(battle, match.sitting)))
            wait(self._writes, 0 if is_hurried else _PATIENCE)
        return self._news()

    def _news(self) -> str | None:
        was_failing = self.failure is not None
        while self._writes and self._writes[0].done():
            try:
                self._writes.pop(0).result()
                self.failure = None
            except InputError as error:
                self.failure = f"Autosave failed, and earlier saves are kept. {error}"
        return None if was_failing else self.failure
