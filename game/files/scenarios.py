"""Scenarios: from a scenario file, or from a Tiled map that holds its own units."""

from pathlib import Path
from typing import Literal, NamedTuple

from game.board.blocks import Board
from game.engine.battle import Battle
from game.engine.components import Side
from game.engine.dice import Dice
from game.engine.problems import InputError, Problem, hint, raise_errors
from game.engine.ruleset import Ruleset
from game.engine.setup import Recruit, Setup
from game.files.disk import read_text
from game.files.muster import Muster
from game.files.sheets import find_file
from game.files.shipped import MAPS, SCENARIOS
from game.files.tables import Table, parse_table
from game.files.tiled import GameMap, MapUnit, load_map
from game.rules import RULESETS

_KEYS = ("name", "description", "ruleset", "map", "turn_order", "round_limit", "options", "unit")
_DEFAULT_RULES = next(iter(RULESETS.values()))


class Scenario(NamedTuple):
    rules: Ruleset
    setup: Setup
    board: Board
    sides: tuple[Side, ...]
    units: tuple[Recruit, ...]
    description: str = ""
    warnings: tuple[Problem, ...] = ()

    def begin(self, dice: Dice) -> Battle:
        return Battle.begin(self.rules, self.setup, self.board, self.sides, self.units, dice)


def shipped_scenarios() -> list[Path]:
    return sorted(SCENARIOS.glob("*.toml"))


def load_scenario(path: Path) -> Scenario:
    problems: list[Problem] = []
    table = parse_table(read_text(path), path, problems)
    table.require({"ruleset": f'"{_DEFAULT_RULES.name}"', "map": '"my-map.tmx"'}, "the scenario")
    rules = _rules(table)
    table.allow_only(_KEYS, "a scenario", _homes(rules))
    options = []
    for chosen in table.tables("options"):
        chosen.allow_only(rules.options, "[options]", _homes(rules))
        options += [option for option in rules.options if chosen.flag(option)]

    entries, board = table.tables("unit"), None
    if found := _map(table):
        board = found[1].board
        entries = entries or [_entry(unit, found[0], problems) for unit in found[1].units]
    scenario = _assemble(table, rules, options, board, entries)
    if len(scenario.sides) < 2:
        table.error("unit", "a battle needs units of two sides or more; add a [[unit]] with another side")
        raise_errors(problems)
    return scenario


def scenario_in_map(path: Path, game_map: GameMap) -> Scenario:
    """What a map says by its own properties and units. It may have too few sides to play."""
    problems = [*game_map.warnings, *_unplayed_areas(path, game_map, is_battle=bool(game_map.units))]
    table = Table({key: value for key, value in game_map.properties.items() if value}, path, problems, place="the map")
    rules = _rules(table)
    if "ruleset" not in table:
        message = f"the map names no ruleset, so it plays {rules.title}; give it the property 'ruleset'"
        problems.append(Problem(message, None, str(path), "warning"))
    options = [option for option in rules.options if table.flag(option) or table.flag(f"options.{option}")]
    return _assemble(table, rules, options, game_map.board, [_entry(unit, path, problems) for unit in game_map.units])


def _rules(table: Table) -> Ruleset:
    name = table.choice("ruleset", RULESETS)
    if name is None and "ruleset" in table:
        raise InputError(*table.problems)  # nothing else can be checked without the right rules
    return RULESETS[name] if name else _DEFAULT_RULES


def _homes(rules: Ruleset) -> dict[str, str]:
    return dict.fromkeys(_KEYS, "to the top, above every [table]") | dict.fromkeys(rules.options, "under [options]")


def _unplayed_areas(path: Path, game_map: GameMap, is_battle: bool) -> list[Problem]:
    """A battle must not run without the goals that its map marks."""
    severity: Literal["error", "warning"] = "error" if is_battle else "warning"
    return [
        Problem(f"{area.place}: {area.kind} areas cannot be played; remove this one", None, str(path), severity)
        for area in game_map.areas
        if area.kind != "deploy"
    ]


def _map(table: Table) -> tuple[Path, GameMap] | None:
    name, shipped = table.text("map"), sorted(MAPS.glob("*.tmx"))
    if name is None:
        return None
    path = find_file(name, table.path.parent, shipped)
    if path is None:
        known = [path.name for path in (*sorted(table.path.parent.glob("*.tm[xj]")), *shipped)]
        table.error("map", f"there is no map '{name[:80]}' beside this file or shipped; {hint(name, known)}")
        return None
    try:
        game_map = load_map(path)
    except InputError as error:
        table.problems.extend(error.problems)
        return None
    table.problems.extend([*game_map.warnings, *_unplayed_areas(path, game_map, is_battle=True)])
    return path, game_map


def _entry(unit: MapUnit, path: Path, problems: list[Problem]) -> Table:
    at = [unit.x, unit.y] if unit.z is None else [unit.x, unit.y, unit.z]
    values: dict[str, object] = {"id": unit.id, "side": unit.side, "sheet": unit.sheet, "at": at}
    return Table(values | ({"facing": unit.facing} if unit.facing else {}), path, problems, place=unit.place)


def _name_of(path: Path) -> str:
    """A file's name may hold bytes that are no text, which a save could not write."""
    return path.stem.encode(errors="replace").decode()


def _assemble(table: Table, rules: Ruleset, options: list[str], board: Board | None, entries: list[Table]) -> Scenario:
    turn_order = table.choice("turn_order", rules.turn_orders) or next(iter(rules.turn_orders), "")
    setup = Setup(table.text("name") or _name_of(table.path), turn_order, table.count("round_limit"), tuple(options))
    description = str(table.raw("description") or "").strip()
    muster = Muster(rules, board, _homes(rules))
    units = muster.enlist(entries)
    raise_errors(sorted(table.problems, key=lambda p: (p.file != str(table.path), p.file, p.line or 0)))
    assert board is not None
    return Scenario(rules, setup, board, tuple(map(Side, muster.sides)), tuple(units), description, (*table.problems,))
