"""The player's settings: a TOML file in their folder, which the window writes and anyone may edit."""

from collections.abc import Callable, Collection
from pathlib import Path

import tomli_w
from msgspec import Struct, field, structs

from game.engine.problems import InputError, Problem
from game.engine.tables import Table, parse_table
from game.files.disk import is_file, make_folder, read_bytes, read_text, write_whole
from game.files.home import home

FORMAT = 1
_RANGES = {
    "volume": (0, 100),
    "speed": (0, 800),
    "scale": (0, 600),
    "width": (0, 16384),
    "height": (0, 16384),
}
_FLAGS = ("full_screen", "motion", "minimap", "lift_roofs", "tutorial_done")
_MOST_KEYS = 4

Speller = Callable[[str], str | None]
"""A key's name as the window spells it, or None if there is no such key."""


class Settings(Struct):
    volume: int = 70
    speed: int = 100
    """Of animations, in percent. At 0 there are none."""
    scale: int = 0
    """The largest that the panels are drawn, in percent. At 0 they grow with the window."""
    width: int = 0
    height: int = 0
    """Of the window. At 0 it suits the desktop."""
    full_screen: bool = False
    motion: bool = True
    """Whether water moves and the camera glides."""
    minimap: bool = True
    lift_roofs: bool = True
    tutorial_done: bool = False
    keys: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Only those that the player has changed."""


def settings_path() -> Path:
    return home() / "settings.toml"


def read_settings(commands: Collection[str], spell: Speller) -> tuple[Settings, list[Problem]]:
    """A value that cannot be used keeps its default, and the rest still count."""
    path, settings, problems = settings_path(), Settings(), list[Problem]()
    if not is_file(path):
        return settings, problems
    try:
        table = parse_table(read_text(path), str(path), problems)
    except InputError as error:
        return settings, list(error.problems)
    table.allow_only(
        ("format", *Settings.__struct_fields__), "the settings file", dict.fromkeys(commands, "under [keys]")
    )
    if (table.count("format") or FORMAT) > FORMAT:
        table.error("format", "a later version of Highground wrote this; update the game to use all of it")
    numbers = {name: table.whole(name, *span, unit="%") for name, span in _RANGES.items()}
    for name, value in (numbers | {name: table.flag(name) for name in _FLAGS}).items():
        if value is not None:
            setattr(settings, name, value)
    if keys := table.table("keys", 'danger = "X"'):
        keys.allow_only(commands, "[keys]", dict.fromkeys(Settings.__struct_fields__, "above [keys]"))
        read = {command: _keys(keys, command, spell) for command in keys if command in commands}
        settings.keys = {command: names for command, names in read.items() if names is not None}
    return settings, problems


def _keys(table: Table, command: str, spell: Speller) -> tuple[str, ...] | None:
    names = []
    for entry in table.entries(command, _MOST_KEYS):
        if (typed := entry.text(command)) is None:
            return None
        if (name := spell(typed)) is None:
            entry.error(command, f'no key called \'{typed[:40]}\' can be bound; write it like "X", "F5" or "Ctrl+Z"')
            return None
        names.append(name)
    return tuple(names)


def write_settings(settings: Settings, keeps_old: bool = False) -> None:
    """With `keeps_old`, the file that is there is first copied aside. Raises InputError."""
    path = settings_path()
    make_folder(path.parent)
    if keeps_old and is_file(path):
        write_whole(path.with_suffix(".old.toml"), read_bytes(path, megabytes=64))
    write_whole(path, tomli_w.dumps({"format": FORMAT, **structs.asdict(settings)}).encode())
