"""The Tiled kit: the project, tilesets and templates that a folder of maps needs."""

import json
import sys
from pathlib import Path

from game.files.shipped import MAPS

PROJECT = "highground.tiled-project"
_PATTERNS = ("objecttypes.xml", "*.tsx", "*.png", "templates/*.tx")
_CHECKOUT_LAUNCHER = "%projectpath/../run.py"


def kit_files() -> dict[Path, bytes]:
    """Each file's content, under its path from the folder that is to hold the kit."""
    paths = [path for pattern in _PATTERNS for path in sorted(MAPS.glob(pattern))]
    return {Path(PROJECT): _project()} | {path.relative_to(MAPS): path.read_bytes() for path in paths}


def _project() -> bytes:
    """Its commands name this interpreter, since a Tiled started from the desktop seldom has the shell's PATH."""
    project = json.loads((MAPS / PROJECT).read_bytes())
    for command in project["commands"]:
        # Tiled adds quotes only if there are none. With -P, a `game.py` among the maps cannot stand in for the game.
        command["command"] = f'"{sys.executable}"'
        command["arguments"] = command["arguments"].replace(_CHECKOUT_LAUNCHER, "-P -m game")
    return (json.dumps(project, indent=4) + "\n").encode()
