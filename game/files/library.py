"""What a player can pick from: the shipped units, maps and scenarios, and then their own."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine.problems import InputError, Problem
from game.engine.ruleset import Ruleset, Shelf
from game.engine.setup import Profile
from game.files import home
from game.files.autosaves import is_autosave
from game.files.cards import shelf_for
from game.files.disk import fault, read_start, read_text
from game.files.headlines import Headline, scenario_headline
from game.files.saves import OPENING, about
from game.files.sheets import read_sheet, shipped_units
from game.files.shipped import shipped_maps, shipped_scenarios
from game.files.tiled import GameMap, load_map, looks_like_tiled
from game.rules import RULESETS

MAP = "Map"
"""The summary of a map."""


class Candidate(NamedTuple):
    """A sheet on offer. With no profile, `problems` say why."""

    path: Path
    profile: Profile | None
    problems: tuple[Problem, ...] = ()

    @property
    def name(self) -> str:
        return self.profile.name if self.profile else self.path.name


class Field(NamedTuple):
    """A map that can be played on."""

    path: Path
    map: GameMap

    @property
    def name(self) -> str:
        return self.map.properties.get("name") or self.path.stem


def read_candidate(path: Path, rules: Ruleset, shelf: Shelf | None = None) -> Candidate:
    try:
        profile, problems, _ = read_sheet(path, rules, shelf)
    except InputError as error:
        return Candidate(path, None, error.problems)
    return Candidate(path, profile, problems)


def shipped_candidates(rules: Ruleset) -> list[Candidate]:
    return _candidates(shipped_units(rules), rules)


def own_candidates(rules: Ruleset) -> list[Candidate]:
    """Only card files and other rulesets' sheets are left out, so that a player learns why any other is no use."""
    return _candidates([path for path in home.own_files(home.UNITS) if not _is_for_others(path, rules)], rules)


def by_name(candidates: list[Candidate]) -> list[Candidate]:
    """For a list that is shown. Lots are drawn in the order of the files, so that a seed keeps its squads."""
    return sorted(candidates, key=lambda candidate: candidate.name.casefold())


def _candidates(paths: list[Path], rules: Ruleset) -> list[Candidate]:
    shelves = {folder: shelf_for(rules, folder) for folder in {path.parent for path in paths}}
    return [read_candidate(path, rules, shelves[path.parent]) for path in paths]


def _is_for_others(path: Path, rules: Ruleset) -> bool:
    text = _text_of(path)
    return not rules.is_sheet(text) and _is_sheet_or_cards(text)


def _is_sheet_or_cards(text: str) -> bool:
    return any(rules.is_sheet(text) or rules.is_cards(text) for rules in RULESETS.values())


def _text_of(path: Path) -> str:
    with suppress(InputError):
        return read_text(path)
    return ""


def map_paths() -> list[Path]:
    return [*shipped_maps(), *own_maps()]


def own_maps() -> list[Path]:
    """Those in the folder for maps, and those that lie loose or beside a scenario."""
    return list(filter(_is_map, home.own_files(".")))


def _is_map(path: Path) -> bool:
    """Tiled also saves tilesets and templates as .json."""
    if path.suffix.casefold() != ".json":
        return path.suffix.casefold() in (".tmx", ".tmj")
    with suppress(InputError):
        start = read_start(path, 4096)
        return not start.startswith(OPENING) and looks_like_tiled(start) and b'"layers"' in start
    return False


def read_field(path: Path) -> Field:
    game_map = load_map(path)
    if next(game_map.board.all_surfaces(), None) is None:
        raise fault(path, "the map has no ground; paint some tiles that have a terrain")
    return Field(path, game_map)


def scenario_paths() -> list[Path]:
    """Without the sheets and card files that lie beside a scenario for it to name."""
    own = home.own_files(home.SCENARIOS, "*.toml")
    return [*shipped_scenarios(), *(path for path in own if not _is_sheet_or_cards(_text_of(path)))]


def headline(path: Path) -> Headline:
    """A scenario or save at a glance. It never fails."""
    if _is_map(path):
        return Headline(path.stem, MAP)
    if path.suffix.casefold() != ".toml" and (said := about(path)):
        stage = "Finished" if said.is_over else f"Round {said.round}"
        return Headline(said.name or path.stem, f"{stage} · {'autosave' if is_autosave(path) else path.stem}")
    return scenario_headline(path)
