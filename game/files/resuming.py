"""Finds a save to go on from: one that the player has named, or a battle's newest autosave."""

from pathlib import Path
from typing import NamedTuple

from game.engine.problems import InputError, Problem
from game.files import home
from game.files.autosaves import settle
from game.files.save_lists import described, folders_in, named_saves, newest_first, newest_of_each, numbered
from game.files.saves import Save, open_save


class Resumption(NamedTuple):
    path: Path | None
    save: Save | None
    passed_over: list[Problem]
    """What is wrong with each newer save that would have been taken."""


def named_path(name: str) -> Path:
    return home.home() / home.SAVES / f"{home.file_stem(name, 'battle')}.json"


def own_saves() -> list[Path]:
    """Newest first: the named saves, and the newest autosave of each battle."""
    settle()
    return [found.path for found in newest_first([*named_saves(), *newest_of_each(home.home() / home.AUTOSAVES)])]


def saves_called(title: str) -> list[Path]:
    """Every save and autosave of the battles with this name, newest first."""
    settle()
    found = [
        *named_saves(),
        *(each for folder in folders_in(home.home() / home.AUTOSAVES) for each in described(numbered(folder))),
    ]
    return [each.path for each in newest_first(found) if each.is_called(title)]


def resumable() -> Path | None:
    """The newest save that loads, of a battle that has not ended since."""
    return look_back().path


def look_back() -> Resumption:
    settle()
    folders, found = folders_in(home.home() / home.AUTOSAVES), named_saves()
    for folder in folders:
        own = described(numbered(folder))
        # A clock may have been set back, so within a folder the numbers decide.
        found += [each._replace(written=min(later.written for later in own[: n + 1])) for n, each in enumerate(own)]
    ended: set[str] = set()
    passed_over: list[Problem] = []
    for path, _, said in newest_first(found):
        if said.is_over:
            ended.add(said.origin)
        elif said.origin not in ended:
            try:
                if (save := open_save(path)).battle.decision:
                    return Resumption(path, save, passed_over)
            except InputError as error:
                passed_over += error.problems
    return Resumption(None, None, passed_over)
