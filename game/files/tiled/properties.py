"""Custom properties as text, and the class defaults that Tiled keeps in the project file rather than in the map."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.files.tiled.nodes import Node
from game.files.tiled.report import MapError, quoted

Properties = dict[str, str]
"""Trimmed values under trimmed, lower-case names. The members of a class value are named `outer.inner`."""

# A property added with no value was surely meant to be on.
_YES = ("true", "yes", "on", "1", "")
_NO = ("false", "no", "off", "0")


class Enum(NamedTuple):
    """One that Tiled stores as a number: the place of a value, or else one bit for each."""

    values: tuple[str, ...]
    as_flags: bool

    def spell(self, stored: str) -> str:
        """As Tiled would have stored it in text."""
        if not (stored.isdecimal() and len(stored) <= 10):
            return stored
        if self.as_flags:
            return ",".join(value for bit, value in enumerate(self.values) if int(stored) >> bit & 1)
        return self.values[int(stored)] if int(stored) < len(self.values) else stored


@dataclass
class Project:
    """What the files of one map share: the map's folder, and the custom types of the Tiled project around it."""

    folder: Path
    classes: dict[str, Properties] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)

    def defaults(self, class_name: str) -> Properties:
        return self.classes.get(class_name.lower(), {})

    def written(self, node: Node, folder: Path) -> Properties:
        """The properties set on `node` itself, which is in a file in `folder`."""
        holder = node.first("properties")
        return self._read(holder.all("property"), folder) if holder else {}

    def properties(self, node: Node, folder: Path) -> Properties:
        """The properties that Tiled shows for `node`: its own over those of its class."""
        return self.defaults(node.class_name) | self.written(node, folder)

    def define(self, class_name: str, members: list[Node], folder: Path) -> None:
        # Every member has a default, so an empty one only means that none was chosen.
        defaults = self._read(members, folder)
        self.classes[class_name.strip().lower()] = {key: value for key, value in defaults.items() if value}

    def _read(self, entries: list[Node], folder: Path) -> Properties:
        found: Properties = {}
        for entry in entries:
            name = entry.get("name").strip().lower()
            if entry.get("type") == "class":
                members = self.defaults(entry.get("propertytype")) | self.written(entry, folder)
                found |= {f"{name}.{member}": value for member, value in members.items()}
            else:
                found[name] = self._value(entry, folder)
        return found

    def _value(self, entry: Node, folder: Path) -> str:
        value = entry.get("value", entry.text).strip()
        match entry.get("type"):
            case "list":
                return ", ".join(self._value(item, folder) for item in entry.all("item"))
            case "bool":
                return "true" if value.lower() in ("true", "1") else "false"
            case "file" if value:
                return self._from_map(value.replace("\\", "/"), folder)
            case _:
                enum = self.enums.get(entry.get("propertytype"))
                return enum.spell(value) if enum else value

    def _from_map(self, path: str, folder: Path) -> str:
        """Tiled writes a path from the file that holds it, which may be a template or tileset somewhere else."""
        try:
            return Path(os.path.relpath(folder / path, self.folder)).as_posix()
        except ValueError:  # On another drive.
            return (folder / path).as_posix()


def flag(properties: Properties, name: str) -> bool:
    value = properties.get(name, "false").lower()
    if value not in _YES + _NO:
        raise MapError(f"the property '{name}' is {quoted(value)}; make it true or false")
    return value in _YES
