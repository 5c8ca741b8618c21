"""Where the game's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it beside the package.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
UNITS = ASSETS / "units"
CARDS = ASSETS / "cards"
STARTERS = ASSETS / "starters"
DOCS = _ROOT / "docs"
TUTORIAL = ASSETS / "tutorial"
MAPS = _ROOT / "maps"
SCENARIOS = MAPS / "scenarios"
CAMPAIGNS = MAPS / "campaigns"
_FIRST = ("courtyard", "millrace", "quarry")  # the plainest battles, for a newcomer


def shipped_scenarios() -> list[Path]:
    return sorted(SCENARIOS.glob("*.toml"), key=lambda path: (path.stem not in _FIRST, path.stem))


def shipped_maps() -> list[Path]:
    return sorted(MAPS.glob("*.tmx"))


def is_shipped(path: Path) -> bool:
    return path.parent in (MAPS, SCENARIOS) or path.parent.parent == UNITS
