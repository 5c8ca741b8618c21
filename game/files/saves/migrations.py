"""How a save of an earlier format version becomes one of this version. docs/formats.md says how to add one."""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]

VERSION = 1

MIGRATIONS: dict[int, Callable[[Json, str], Json]] = {}
"""From version N to N + 1: each is given a save's `battle` and the name of its ruleset, and returns the new `battle`.

They work on plain JSON and use none of the game's types, which will have changed again by the time that they run.
"""


def is_readable(version: int) -> bool:
    return version <= VERSION and all(step in MIGRATIONS for step in range(version, VERSION))


def migrated(battle: Json, ruleset: str, version: int) -> Json:
    for step in range(version, VERSION):
        battle = MIGRATIONS[step](battle, ruleset)
    return battle
