"""Finds the custom types around a map: those of its Tiled project, and the object types of Tiled 1.8 and before."""

from pathlib import Path

from game.files.tiled.documents import is_file, locate, read_bytes
from game.files.tiled.from_json import property_nodes, text_of
from game.files.tiled.from_xml import parse_xml
from game.files.tiled.json_text import parse_json
from game.files.tiled.nodes import Node
from game.files.tiled.properties import Enum, Project
from game.files.tiled.report import MapError, Report

_OBJECT_TYPES = ("objecttypes.xml", "objecttypes.json")


def find_project(folder: Path, named_folder: Path, report: Report) -> Project:
    """The types that are nearest to a map in `folder`, beside or above it. Most maps have none."""
    project = Project(folder, named_folder)
    for start in dict.fromkeys((folder, folder.resolve())):
        for parent in (start, *start.parents):
            if files := sorted(parent.glob("*.tiled-project")):
                for path in files:
                    _learn(project, path, report)
                return project
    # Without a project, Tiled knows an object types file only from its own settings, so this goes by the usual name.
    for path in (folder / name for name in _OBJECT_TYPES):
        if is_file(path):
            _learn_object_types(project, path, report)
    return project


def _learn(project: Project, path: Path, report: Report) -> None:
    try:
        document = parse_json(read_bytes(path))
        fields = document if isinstance(document, dict) else {}
        types = fields["propertyTypes"] if isinstance(fields.get("propertyTypes"), list) else []
        for entry in types:
            match entry:
                case {"name": str(name), "storageType": "int", "values": list(values)}:
                    project.enums[name] = Enum(tuple(map(text_of, values)), bool(entry.get("valuesAsFlags")))
        # Object types come first: later versions of Tiled copy them into the project, and edit only the copies.
        # So a project that such a version has saved, which `useAs` shows, does not miss the file.
        if named := fields.get("objectTypesFile"):
            older = locate(path.parent, text_of(named))
            if is_file(older) or not any(isinstance(entry, dict) and "useAs" in entry for entry in types):
                _learn_object_types(project, older, report)
        for entry in types:
            match entry:
                case {"name": str(name), "members": members}:
                    project.define(name, property_nodes(members), path.parent)
    except MapError as error:
        report.warn(f'project "{path.name}"', f"its class defaults are not used, as {error}")


def _learn_object_types(project: Project, path: Path, report: Report) -> None:
    try:
        data = read_bytes(path)
        if data.lstrip().startswith(b"["):
            for entry in parse_json(data):
                match entry:
                    case {"name": str(name), "properties": members}:
                        project.define(name, property_nodes(members), path.parent)
            return
        for node in parse_xml(data).all("objecttype"):
            members = [Node("property", {"value": one.get("default")} | one.attributes) for one in node.all("property")]
            project.define(node.get("name"), members, path.parent)
    except MapError as error:
        report.warn(f'object types "{path.name}"', f"their defaults are not used, as {error}")
