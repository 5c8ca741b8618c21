"""The player's own folder: their sheets, cards, maps, scenarios and saves."""

import os
import re
from contextlib import suppress
from pathlib import Path

from game.files.disk import is_file

UNITS, CARDS, MAPS, SCENARIOS = "units", "cards", "maps", "scenarios"
SAVES, AUTOSAVES, LOGS, REPORTS = "saves", "autosaves", "logs", "reports"
WARBANDS, CAMPAIGNS = "warbands", "campaigns"

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def home() -> Path:
    """Asked afresh each time, so that a test or a portable copy can move it."""
    from platformdirs import user_data_path  # most commands never look here

    chosen = os.environ.get("HIGHGROUND_HOME")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("highground", appauthor=False)


def prepare_home() -> None:
    """Make the folders, so that a player who is told of them finds them. The game plays on without."""
    with suppress(OSError):
        for folder in (UNITS, CARDS, MAPS, SCENARIOS, CAMPAIGNS):
            (home() / folder).mkdir(parents=True, exist_ok=True)


def file_stem(name: str, otherwise: str) -> str:
    """A file name that every system allows."""
    stem = "-".join(re.findall(r"\w+", name.casefold()))[:60] or otherwise
    return stem + "-1" * bool(_WINDOWS_DEVICES.fullmatch(stem))


def own_files(folder: str, pattern: str = "*") -> list[Path]:
    """By name, with those in subfolders, and without the hidden ones that editors and systems leave."""
    root, found = home() / folder, []
    with suppress(OSError):
        found = [path for path in root.rglob(pattern) if is_file(path)]
    shown = (path for path in found if not any(part.startswith(".") for part in path.relative_to(root).parts))
    return sorted(shown, key=lambda path: str(path).casefold())
