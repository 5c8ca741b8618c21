"""Keeps the battle: an autosave before each wait for the player, and the saves that they ask for."""

import os
import secrets
import tempfile
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

from game.cli.output import as_typed, protect
from game.engine.battle import Battle
from game.engine.problems import InputError
from game.files.autosaves import Autosaves
from game.files.disk import is_file, make_folder
from game.files.resuming import named_path
from game.files.saves import Capture, write_save
from game.play.match import Match


class Keeping:
    def __init__(self, target: Path | None, untouched: Match | None) -> None:
        """`target` is written on leaving. `untouched` is a match that is still as its file has it."""
        self._target = target
        self._named: Path | None = target
        self._battle: Battle | None = None
        self._autosaves = Autosaves()
        self._opened = untouched and (untouched.battle, untouched.battle.edition)
        self._kept: object = None
        self._is_failing = False

    def keep(self, match: Match) -> list[str]:
        """Autosave if anything has changed. It says something only when that starts to fail."""
        battle = match.battle
        if battle is not self._battle:
            self._battle, self._autosaves, self._kept = battle, Autosaves(), None
        # A battle that was only looked at would push out the autosaves of one that was played.
        if self._is_untouched(match) or self._kept == (battle.edition, match.sitting):
            return []
        was_failing, self._is_failing = self._is_failing, False
        try:
            self._autosaves.write(Capture.of(battle, match.sitting))
        except InputError as error:
            self._is_failing = True
            return [f"Autosave failed, and earlier saves are kept. {error}."] * (not was_failing)
        self._kept = battle.edition, deepcopy(match.sitting)
        return []

    def path_for(self, match: Match, typed: str) -> Path:
        """With no name, it is the last one used, or else the battle's own in the player's folder."""
        if not typed:
            return self._named or named_path(match.battle.view().setup.name)
        path = Path(os.path.expanduser(typed.strip("\"'")))  # noqa: PTH111 - Path's raises for an unknown user
        path = path if path.suffix or not path.name else path.with_suffix(".json")
        protect(path, "name another file")
        return path

    def would_replace(self, path: Path) -> bool:
        return path != self._named and is_file(path)

    def save(self, match: Match, path: Path) -> None:
        """Raises InputError."""
        if path.parent == named_path("").parent:
            make_folder(path.parent)
        write_save(match.battle, path, match.sitting)
        self._named = path

    def leave(self, match: Match) -> tuple[bool, list[str]]:
        """Whether the battle is where it was meant to be, and where that is."""
        lines = self.keep(match)
        if self._target:
            try:
                self.save(match, self._target)
            except InputError as error:
                return False, [*lines, f"{error}.", *self._whereabouts(match)[1]]
            return True, [*lines, *_directions(match, self._target)]
        is_kept, where = self._whereabouts(match)
        return is_kept, [*lines, *where]

    def _whereabouts(self, match: Match) -> tuple[bool, list[str]]:
        if self._is_untouched(match):
            return True, ["No order was given, so there is nothing new to save."]
        if not self._is_failing and (path := self._autosaves.newest):
            return True, _directions(match, path)
        with suppress(InputError, OSError):  # the player's folder may be the only trouble
            spare = Path(tempfile.gettempdir(), f"highground-{secrets.token_hex(4)}.json")
            self.save(match, spare)
            return True, _directions(match, spare)
        return False, ["The battle could not be saved anywhere. Its earlier saves are as they were."]

    def _is_untouched(self, match: Match) -> bool:
        return self._opened == (match.battle, match.battle.edition)


def _directions(match: Match, path: Path) -> list[str]:
    """The last line is a command, to be copied."""
    name = as_typed([path])
    if match.battle.decision is None:
        return ["The battle is saved. To have it written up, type:", f"highground report {name}"]
    return ["The battle is saved. To go on with it, type:", f"highground run {name}"]
