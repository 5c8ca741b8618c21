"""Opens whatever a player names as a battle, with stock squads where they are asked for. Every client starts here."""

from pathlib import Path

from game.engine.dice import Dice, ImpossibleDieError
from game.engine.problems import Problem, hint
from game.engine.ruleset import Ruleset
from game.files.disk import fault
from game.files.scenarios import Scenario, scenario_in_map
from game.files.sheets import find_file
from game.files.shipped import shipped_maps
from game.files.sources import NO_UNITS, Kind, Opened, identify, open_scenario, open_source
from game.files.tiled import load_map
from game.play.skirmishing.stock import stocked
from game.rules import RULESETS

_FILLED = "the map has no units of two sides, so stock squads play it; add objects of class 'unit' to choose your own"


def ruleset_named(name: str | None) -> Ruleset | None:
    """What `--ruleset` says, if it is given."""
    if name is not None and name.strip().casefold() not in RULESETS:
        raise fault("--ruleset", f"there is no ruleset '{name[:60]}'; {hint(name, RULESETS)}")
    return None if name is None else RULESETS[name.strip().casefold()]


def map_named(name: str | Path) -> Path:
    """The map that `--ruleset` is to fill. Here a shipped map's name wins over a shipped scenario's."""
    source = identify(find_file(str(name), Path(), shipped_maps()) or name)
    if source.kind is not Kind.MAP:
        raise fault(name, f"this is a {source.kind}, and --ruleset fills a map; leave it out, or name a map")
    return source.path


def open_named(
    name: str | Path, dice: Dice, rules: Ruleset | None = None, most_sides: int | None = None, fill: bool = False
) -> Opened:
    """Begin or resume a battle. With `rules`, `name` is a map, and stock squads play it.

    With `fill`, they also play a map that lacks units of two sides. The dice's seed picks the squads.
    """
    if rules is None and not (fill and identify(name).kind is Kind.MAP):
        return open_source(name, dice)
    scenario = scenario_named(name, dice.seed, rules, most_sides, fill)
    try:
        return Opened(scenario.begin(dice), scenario.description, scenario.warnings, scenario.players)
    except ImpossibleDieError as error:
        raise fault("--dice", str(error)) from None


def scenario_named(
    name: str | Path, seed: int, rules: Ruleset | None = None, most_sides: int | None = None, fill: bool = False
) -> Scenario:
    """What `open_named` begins, for anything but a save."""
    if rules:
        path = map_named(name)
        return stocked(path, load_map(path), rules, seed, most_sides)
    source = identify(name)
    if source.kind is not Kind.MAP:
        return open_scenario(source)
    game_map = load_map(source.path)
    if len({unit.side for unit in game_map.units}) >= 2:
        return scenario_in_map(source.path, game_map)
    if not fill:
        raise fault(source.path, NO_UNITS)
    scenario = stocked(source.path, game_map, None, seed, most_sides)
    return scenario._replace(warnings=(*scenario.warnings, Problem(_FILLED, None, str(source.path), "warning")))
