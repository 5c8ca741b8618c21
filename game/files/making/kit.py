"""The Tiled kit: the project, tilesets and templates that a folder of maps needs."""

import json
import sys
from pathlib import Path

from game.files.shipped import MAPS

PROJECT = "highground.tiled-project"
_SESSION = "highground.tiled-session"
_PATTERNS = ("objecttypes.xml", "*.tsx", "*.png", "templates/*.tx")
TILE = 64
_CHECKOUT_LAUNCHER = "%projectpath/../run.py"


def kit_files(first_map: str) -> dict[Path, bytes]:
    """Each file's content, under its path from the folder that is to hold the kit and the map of this name."""
    paths = [path for pattern in _PATTERNS for path in sorted(MAPS.glob(pattern))]
    made = {Path(PROJECT): _project(), Path(_SESSION): _session(first_map)}
    return made | {path.relative_to(MAPS): path.read_bytes() for path in paths}


def _project() -> bytes:
    """Its commands name this interpreter, since a Tiled started from the desktop seldom has the shell's PATH."""
    project = json.loads((MAPS / PROJECT).read_bytes())
    for command in project["commands"]:
        # Tiled adds quotes only if there are none. With -P, a `game.py` among the maps cannot stand in for the game.
        command["command"] = f'"{sys.executable}"'
        command["arguments"] = command["arguments"].replace(_CHECKOUT_LAUNCHER, "-P -m game")
    return _json(project)


def _session(first_map: str) -> bytes:
    """Opens the map with the templates in view. Without one, Tiled 1.8 ignores a project on its command line."""
    tilesets = {path.name: {"scaleInDock": 0.5} for path in sorted(MAPS.glob("*.tsx"))}
    shown = {"activeFile": first_map, "openFiles": [first_map], "expandedProjectPaths": [".", "templates"]}
    new_maps = {"map.tileWidth": TILE, "map.tileHeight": TILE}
    return _json({"project": PROJECT, "fileStates": tilesets} | shown | new_maps)


def _json(document: object) -> bytes:
    return (json.dumps(document, indent=4) + "\n").encode()
