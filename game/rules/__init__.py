"""The table of rulesets. Nothing else outside a ruleset's folder names it."""

from collections.abc import Iterator, MutableMapping
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.engine.careers import Careers
    from game.engine.ruleset import Ruleset


class _Table(MutableMapping[str, "Ruleset"]):
    """A ruleset is imported when it is first looked up, since together they are most of a command's start-up."""

    def __init__(self, folders: dict[str, str]) -> None:
        self._entries: dict[str, Ruleset | str] = dict(folders)

    def __getitem__(self, name: str) -> "Ruleset":
        entry = self._entries[name]
        rules: Ruleset = import_module(f"{__name__}.{entry}").RULESET if isinstance(entry, str) else entry
        return rules

    def __setitem__(self, name: str, rules: "Ruleset") -> None:
        self._entries[name] = rules

    def __delitem__(self, name: str) -> None:
        del self._entries[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


_FOLDERS = {"pvp-rp": "pvp", "3d-rpg": "threed", "dragon-dice": "dragon", "dark-order": "darkorder"}
RULESETS = _Table(_FOLDERS)
TITLES = {"pvp-rp": "PVP-RP", "3d-rpg": "The 3D RPG", "dragon-dice": "Dragon Dice RPG", "dark-order": "The Dark Order"}
"""For the menu, which names all four and loads one."""


def careers_of(rules: "Ruleset") -> "Careers":
    """It is loaded apart from its ruleset, since a battle needs none of it."""
    careers: Careers = import_module(f"{__name__}.{_FOLDERS[rules.name]}.careers").CAREERS
    return careers
