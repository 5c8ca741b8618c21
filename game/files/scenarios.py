"""Scenarios: from a scenario file, or from a Tiled map that holds its own units."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from game.board.blocks import Board
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.goals import Goal
from game.engine.problems import InputError, Problem, hint, raise_errors
from game.engine.reading.tables import Table, parse_table
from game.engine.ruleset import Ruleset
from game.engine.setup import Recruit, Setup
from game.files.disk import read_text
from game.files.muster import Muster
from game.files.obstacles import read_obstacles
from game.files.sheets import find_file
from game.files.shipped import shipped_maps
from game.files.terms import Cast, GoalReader, read_sides
from game.files.tiled import GameMap, MapUnit, salvage_map
from game.rules import RULESETS

_KEYS = ("name", "description", "ruleset", "map", "turn_order", "round_limit", "region", "indoors", "options")
_SETTING = ("region", "indoors")
_NO_REGION = "none"
_LISTS = ("side", "goal", "unit")
_DEFAULT_RULES = next(iter(RULESETS))


class Scenario(NamedTuple):
    rules: Ruleset
    setup: Setup
    board: Board
    sides: tuple[Side, ...]
    units: tuple[Recruit, ...]
    description: str = ""
    warnings: tuple[Problem, ...] = ()
    players: Mapping[str, str] = MappingProxyType({})
    """Who plays the sides for which the scenario says: a person, or an AI level."""
    origins: Mapping[str | Goal, Table] = MappingProxyType({})
    """Where each unit, by its id, and each goal is written, so that a later warning can point there."""

    def begin(self, dice: Dice) -> Battle:
        return Battle.begin(self.rules, self.setup, self.board, self.sides, self.units, dice)


class ScenarioError(InputError):
    """`rest` is the scenario without whatever is at fault, in which further problems can be looked for."""

    rest: Scenario | None = None


def load_scenario(path: Path) -> Scenario:
    return read_scenario(read_text(path), path)


def read_scenario(text: str, path: Path) -> Scenario:
    """A scenario as if it were the file at `path`, which need not exist."""
    problems: list[Problem] = []
    table = parse_table(text, str(path), problems)
    table.require({"ruleset": f'"{_DEFAULT_RULES}"', "map": '"my-map.tmx"'}, "the scenario")
    rules = _rules(table)
    table.allow_only((*_KEYS, *_LISTS), "a scenario", _homes(rules))
    options = []
    for chosen in table.tables("options"):
        chosen.allow_only(rules.options, "[options]", _homes(rules))
        options += [option for option in rules.options if chosen.flag(option)]

    for key in (key for key in _SETTING if key in table and not rules.regions):
        table.warn(key, f"{key} makes no difference in {rules.title}; remove this line")

    scenario = _assemble(table, rules, options, *_map(table))
    if len(scenario.sides) < 2:
        table.error("unit", "a battle needs units of two sides or more; add a [[unit]] with another side")
        raise_errors(problems)
    return scenario


def scenario_in_map(path: Path, game_map: GameMap) -> Scenario:
    """What a map says by its own properties and units. It may have too few sides to play."""
    problems = list(game_map.warnings)
    # A map has no tables, so a property named for one is the author's own.
    values = {key: value for key, value in game_map.properties.items() if value and key not in _LISTS}
    rules = rules_of_map(path, game_map)
    if not rules.turn_orders:
        values.pop("turn_order", None)  # it is there for the rulesets that have a choice
    table = Table(values, str(path), problems, place="the map")
    if "ruleset" not in table:
        message = f"the map names no ruleset, so it plays {rules.title}; give it the property 'ruleset'"
        problems.append(Problem(message, None, str(path), "warning"))
    options = [option for option in rules.options if table.flag(option) or table.flag(f"options.{option}")]
    return _assemble(table, rules, options, path, game_map)


def rules_of_map(path: Path, game_map: GameMap) -> Ruleset:
    named = {"ruleset": name} if (name := game_map.properties.get("ruleset")) else {}
    return _rules(Table(named, str(path), list(game_map.warnings), place="the map"))


def _rules(table: Table) -> Ruleset:
    name = table.choice("ruleset", RULESETS)
    if name is None and "ruleset" in table:
        raise InputError(*table.problems)  # nothing else can be checked without the right rules
    return RULESETS[name or _DEFAULT_RULES]


def _homes(rules: Ruleset) -> dict[str, str]:
    return dict.fromkeys(_KEYS, "to the top, above every [table]") | dict.fromkeys(rules.options, "under [options]")


def _map(table: Table) -> tuple[Path, GameMap | None]:
    name, shipped, own = table.text("map"), shipped_maps(), Path(table.file)
    if name is None:
        return own, None
    path = find_file(name, own.parent, shipped)
    if path is None:
        known = [path.name for path in (*sorted(own.parent.glob("*.tm[xj]")), *shipped)]
        table.error("map", f"there is no map '{name[:80]}' beside this file or shipped; {hint(name, known)}")
        return own, None
    try:
        game_map = salvage_map(path, table.problems)
    except InputError as error:
        table.problems.extend(error.problems)
        return path, None
    table.problems.extend(game_map.warnings)
    return path, game_map


def _entry(unit: MapUnit, path: Path, problems: list[Problem]) -> Table:
    at = [unit.x, unit.y] if unit.z is None else [unit.x, unit.y, unit.z]
    values: dict[str, object] = {"id": unit.id, "side": unit.side, "sheet": unit.sheet, "at": at}
    optional = {key: value for key, value in (("facing", unit.facing), ("reactions", unit.reactions)) if value}
    return Table(values | optional, str(path), problems, place=unit.place)


def _name_of(path: Path) -> str:
    """A file's name may hold bytes that are no text, which a save could not write."""
    return path.stem.encode(errors="replace").decode()


def _assemble(table: Table, rules: Ruleset, options: list[str], map_path: Path, game_map: GameMap | None) -> Scenario:
    """Units and goals come from the table or, where it lists none, from the map."""
    turn_order = table.choice("turn_order", rules.turn_orders) or next(iter(rules.turn_orders), "")
    name, round_limit = table.text("name") or _name_of(Path(table.file)), table.count("round_limit")
    description, homes = str(table.raw("description") or "").strip(), _homes(rules)

    muster = Muster(rules, game_map.board if game_map else None, homes)
    placed = [_entry(unit, map_path, table.problems) for unit in game_map.units] if game_map else []
    units = muster.enlist(table.tables("unit") or placed)
    sides, players = read_sides(table.tables("side"), muster.sides, homes)
    goals = _goals(table, GoalReader(game_map, Cast(sides, muster.owners), round_limit, homes), map_path, game_map)
    folder = Path(table.file).parent
    obstacles = read_obstacles(game_map, map_path, rules, folder, table.problems) if game_map else ()
    region, indoors = _setting(table, rules, map_path, game_map)

    problems = tuple(dict.fromkeys(table.problems))  # several sheets may use one faulty card
    error = ScenarioError(*sorted(problems, key=lambda p: (p.file != table.file, p.file, p.line or 0)))
    if game_map is None:
        raise error
    aims, origins = tuple(goal for goal, _ in goals), dict[str | Goal, Table]([*muster.entries.items(), *goals])
    setup = Setup(name, turn_order, round_limit, tuple(options), aims, obstacles, region, indoors, art=game_map.art)
    scenario = Scenario(rules, setup, game_map.board, sides, tuple(units), description, problems, players, origins)
    if any(problem.severity == "error" for problem in problems):
        error.rest = scenario
        raise error
    return scenario


def _setting(table: Table, rules: Ruleset, map_path: Path, game_map: GameMap | None) -> tuple[str, bool]:
    """The region, and whether it is indoors: each by the table or, where that is silent, by the map."""
    if not rules.regions:
        return "", False
    properties = game_map.properties if game_map else {}
    # A property added with no value was surely meant to be on.
    values = {"region": properties.get("region") or _NO_REGION, "indoors": properties.get("indoors", "no") or "yes"}
    own = Table(values, str(map_path), table.problems, place="the map")
    region = (table if "region" in table else own).choice("region", (*rules.regions, _NO_REGION))
    indoors = (table if "indoors" in table else own).flag("indoors")
    return region if region in rules.regions else "", bool(indoors)


def _goals(table: Table, reader: GoalReader, map_path: Path, game_map: GameMap | None) -> list[tuple[Goal, Table]]:
    goals = [(reader.from_table(entry), entry) for entry in table.tables("goal")]
    for area in game_map.areas if game_map and not goals else ():
        if area.kind == "objective":
            values = {key: value for key, value in area.properties.items() if value}
            entry = Table(values, str(map_path), table.problems, place=area.place)
            goals.append((reader.from_objective(entry, area), entry))
    return [(goal, entry) for goal, entry in goals if goal]
