"""Custom properties as text, and the class defaults that Tiled keeps in the project file rather than in the map."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.files.tiled.nodes import Node
from game.files.tiled.paths import locate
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
    named_folder: Path
    """Where the map was opened, which for a link is not where its references start. Files are named from here."""
    classes: dict[str, Properties] = field(default_factory=dict)
    enums: dict[str, Enum] = field(default_factory=dict)
    member_types: dict[tuple[str, str], str] = field(default_factory=dict)
    """The custom type of each member of each class."""

    def defaults(self, class_name: str) -> Properties:
        return self.classes.get(class_name.lower(), {})

    def written(self, node: Node, folder: Path, class_name: str = "") -> Properties:
        """The properties set on `node` itself, which is in a file in `folder` and may inherit a `class_name`."""
        holder = node.first("properties")
        return self._read(holder.all("property"), folder, class_name or node.class_name) if holder else {}

    def properties(self, node: Node, folder: Path) -> Properties:
        """The properties that Tiled shows for `node`: its own over those of its class."""
        return self.defaults(node.class_name) | self.written(node, folder)

    def define(self, class_name: str, members: list[Node], folder: Path) -> None:
        class_name = class_name.strip().lower()
        self.member_types |= {(class_name, _name(member)): member.get("propertytype") for member in members}
        # Every member has a default, so an empty one only means that none was chosen.
        self.classes[class_name] = {
            key: value for key, value in self._read(members, folder, class_name).items() if value
        }

    def _read(self, entries: list[Node], folder: Path, class_name: str) -> Properties:
        found: Properties = {}
        for entry in entries:
            name = _name(entry)
            # Tiled drops a property's custom type when it saves a map without its project open.
            custom = entry.get("propertytype") or self.member_types.get((class_name.lower(), name), "")
            if entry.get("type") == "class":
                members = self.defaults(custom) | self.written(entry, folder, custom)
                found |= {f"{name}.{member}": value for member, value in members.items()}
            else:
                found[name] = self._value(entry, folder, custom)
        return found

    def _value(self, entry: Node, folder: Path, custom: str) -> str:
        value = entry.get("value", entry.text).strip()
        match entry.get("type"):
            case "list":
                return ", ".join(self._value(item, folder, item.get("propertytype")) for item in entry.all("item"))
            case "bool":
                return "true" if value.lower() in ("true", "1") else "false"
            case "file" if value:
                return self._from_map(locate(folder, value))
            case _:
                return self.enums[custom].spell(value) if custom in self.enums else value

    def _from_map(self, path: Path) -> str:
        """Tiled writes a path from the file that holds it, which may be a template or tileset somewhere else."""
        try:
            folder = os.path.relpath(os.path.realpath(path.parent), os.path.realpath(self.named_folder))
        except ValueError:  # On another drive.
            return path.as_posix()
        return Path(folder, path.name).as_posix()


def _name(entry: Node) -> str:
    return entry.get("name").strip().lower()


def flag(properties: Properties, name: str) -> bool:
    value = properties.get(name, "false").lower()
    if value not in _YES + _NO:
        raise MapError(f"the property '{name}' is {quoted(value)}; make it true or false")
    return value in _YES
