"""Whatever a player names as a battle: a shipped scenario, a scenario file, a map with units, or a save."""

import re
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from game.engine.battle import Battle
from game.engine.dice import Dice, ImpossibleDieError
from game.engine.orders import Roll
from game.engine.problems import InputError, Problem, hint
from game.engine.refusals import OrderError
from game.engine.ruleset import Ruleset
from game.engine.steps import AskDie
from game.files.campaigns import is_campaign, shipped_campaigns
from game.files.disk import MEGABYTE, decode, fault, is_file, read_bytes, read_start
from game.files.saves import Save, is_save, open_save
from game.files.scenarios import Scenario, load_scenario, scenario_in_map
from game.files.shipped import SCENARIOS, shipped_scenarios
from game.files.sitting import Sitting
from game.files.tiled import load_map, looks_like_tiled
from game.files.warbands.storing import is_warband
from game.rules import RULESETS

_TOML_LINE = re.compile(r"^[ \t]*(\[\[?unit\]\]?|(name|ruleset|map)[ \t]*=)", re.IGNORECASE | re.MULTILINE)
_GLANCE = 16_000
"""Bytes that tell the kind of a file which is too long to be a text, so that it is refused at once."""
NO_UNITS = "the map has no units of two sides; add objects of class 'unit', or name the map in a scenario file"


class Kind(StrEnum):
    SHEET = "sheet"
    CARDS = "cards"
    MAP = "map"
    SCENARIO = "scenario"
    SAVE = "save"
    CAMPAIGN = "campaign"
    WARBAND = "warband"

    def __str__(self) -> str:
        return "card file" if self is Kind.CARDS else self.value


class Source(NamedTuple):
    """`rules` is set for a sheet or a card file."""

    path: Path
    kind: Kind
    rules: Ruleset | None = None


class Opened(NamedTuple):
    battle: Battle
    description: str = ""
    warnings: tuple[Problem, ...] = ()
    players: Mapping[str, str] = MappingProxyType({})
    sitting: Sitting | None = None
    """Of a save."""


def identify(name: str | Path) -> Source:
    """Find a file, and tell what it is by its content."""
    path = _locate(name)
    if path.parent == SCENARIOS:  # asking each ruleset would load them all
        return Source(path, Kind.SCENARIO)
    if is_save(path):
        return Source(path, Kind.SAVE)
    data = read_start(path, MEGABYTE + 1)
    text = decode(data if len(data) <= MEGABYTE else data[:_GLANCE])
    if "{" in text and is_warband(path):
        return Source(path, Kind.WARBAND)
    if is_campaign(text):
        return Source(path, Kind.CAMPAIGN)
    if looks_like_tiled(data):
        return Source(path, Kind.MAP)
    if rules := next((rules for rules in RULESETS.values() if rules.is_sheet(text)), None):
        return Source(path, Kind.SHEET, rules)
    if rules := next((rules for rules in RULESETS.values() if rules.is_cards(text)), None):
        return Source(path, Kind.CARDS, rules)
    if _TOML_LINE.search(text):
        return Source(path, Kind.SCENARIO)
    read_bytes(path, 1)  # what it is may be said further on than was looked, and its length is then the fault
    what = "is empty" if not text.strip() else "is not a sheet, card file, map, scenario, campaign or save"
    mend = (
        'a sheet has a [VITALITY] block or a line like ruleset = "...", '
        'a scenario has a line like map = "my-map.tmx", and a map comes from Tiled'
    )
    raise fault(path, f"this file {what}; {mend}", 1)


def kind_of(name: str | Path) -> Kind | None:
    """None for a file that is missing, or of no known kind."""
    try:
        return identify(name).kind
    except InputError:
        return None


def _locate(name: str | Path) -> Path:
    if is_file(path := Path(name)):
        return path
    shipped = {path.parent.name: path for path in shipped_campaigns()} | {p.stem: p for p in shipped_scenarios()}
    if str(name).strip().casefold() in shipped:
        return shipped[str(name).strip().casefold()]
    if path.suffix or len(path.parts) > 1:
        return path  # meant as a file, so reading it gives the better message
    raise fault(name, f"there is no such file or shipped scenario; {hint(str(name), shipped)}")


def open_only_save(name: str | Path) -> Save:
    """For a command that needs a battle's past."""
    if (source := identify(name)).kind is not Kind.SAVE:
        mend = "name a save, which the window writes, as does 'highground run --save'"
        raise fault(name, f"this is a {source.kind}, which holds no battle that has been played; {mend}")
    return open_save(source.path)


def open_scenario(source: Source) -> Scenario:
    """A scenario or map. A map may have too few sides to play."""
    if source.kind is Kind.SCENARIO:
        return load_scenario(source.path)
    if source.kind is Kind.MAP:
        return scenario_in_map(source.path, load_map(source.path))
    mends = {Kind.CARDS: "name its cards in a sheet", Kind.SHEET: "name it as a unit's sheet in a scenario"}
    mend = mends.get(source.kind, "open it with 'highground play', or name one of its scenarios")
    raise fault(source.path, f"this is a {source.kind}, not a battle; {mend}")


def open_source(name: str | Path, dice: Dice) -> Opened:
    """Begin or resume a battle. A save keeps its own seed, and takes only the entered dice."""
    source = identify(name)
    if source.kind is Kind.SAVE:
        battle, sitting = open_save(source.path)
        _enter_dice(battle, dice.entered)
        return Opened(battle, players=sitting.seats, sitting=sitting)
    scenario = open_scenario(source)
    if len(scenario.sides) < 2:
        raise fault(source.path, NO_UNITS)
    try:
        return Opened(scenario.begin(dice), scenario.description, scenario.warnings, scenario.players)
    except ImpossibleDieError as error:
        raise fault("--dice", str(error)) from None


def _enter_dice(battle: Battle, values: tuple[int, ...]) -> None:
    """A save may be waiting for a die, and then that is the next."""
    if not values:
        return
    if not isinstance(die := battle.decision, AskDie):
        battle.enter_dice(values)
        return
    if not 1 <= values[0] <= die.sides:
        raise fault("--dice", f"a d{die.sides} cannot show {values[0]}; give a number from 1 to {die.sides} first")
    battle.enter_dice(values[1:])
    try:
        battle.submit(Roll("", values[0]))
    except OrderError as error:
        raise fault("--dice", str(error)) from None
