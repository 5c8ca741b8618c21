"""The player's settings: a TOML file in their folder, which the window writes and anyone may edit."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import tomli_w
from msgspec import Struct, field, structs

from game.engine.problems import InputError, Problem
from game.engine.reading.tables import Table, parse_table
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
_LEAST = {"speed": 25, "scale": 50}
"""But for 0, which has a meaning of its own."""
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


def read_settings(commands: Mapping[str, Sequence[str]], spell: Speller) -> tuple[Settings, list[Problem]]:
    """`commands` has each one's usual keys. A value that cannot be used keeps its default, and the rest still count."""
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
        if value and value < _LEAST.get(name, 0):
            table.refuse(name, f"a percentage from {_LEAST[name]} to {_RANGES[name][1]}, or 0")
        elif value is not None:
            setattr(settings, name, value)
    if keys := table.table("keys", 'danger = "X"'):
        keys.allow_only(commands, "[keys]", dict.fromkeys(Settings.__struct_fields__, "above [keys]"))
        settings.keys = _bindings(keys, commands, spell)
    return settings, problems


def _bindings(table: Table, commands: Mapping[str, Sequence[str]], spell: Speller) -> dict[str, tuple[str, ...]]:
    chosen, owners = dict[str, tuple[str, ...]](), dict[str, str]()
    for command in (command for command in table if command in commands):
        names = _keys(table, command, spell)
        if taken := next((name for name in names or () if name in owners), None):
            table.error(command, f"{taken} is already the key of {owners[taken]}; give each command its own")
        elif names is not None:
            chosen[command], owners = names, owners | dict.fromkeys(names, command)
    for command, usual in commands.items():
        if command not in chosen and all(name in owners for name in usual):
            mend = f'give that one another, with a line like {command} = "F8"'
            table.warn(owners[usual[0]], f"this takes {usual[0]} from {command}, which is left with no key; {mend}")
    return chosen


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
    """The file that is there is first copied aside, with `keeps_old` or if it has comments. Raises InputError."""
    path = settings_path()
    make_folder(path.parent)
    old = read_bytes(path, megabytes=64) if is_file(path) else b""
    if old and (keeps_old or b"#" in old.replace(b'"#"', b"")):
        write_whole(path.with_suffix(".old.toml"), old)
    write_whole(path, tomli_w.dumps({"format": FORMAT, **structs.asdict(settings)}).encode())
