"""Campaign files, which chain scenarios for a warband."""

import re
from pathlib import Path
from typing import NamedTuple

from game.engine.dice import Dice
from game.engine.problems import InputError, Problem, hint, raise_errors
from game.engine.reading.naming import COMMAS
from game.engine.reading.tables import Table, parse_table
from game.engine.ruleset import Ruleset
from game.files import home
from game.files.disk import read_text
from game.files.scenarios import Scenario, load_scenario, scenario_in_map
from game.files.sheets import find_file, find_sheet, sheets_in, shipped_units
from game.files.shipped import CAMPAIGNS, shipped_scenarios
from game.files.tiled import load_map
from game.files.warbands.contents import own_cards, packed, read_fellow
from game.files.warbands.layout import MOST_CHAPTERS, MOST_MEMBERS, Cards, Chapter, Fellow, Journey
from game.rules import RULESETS

_KEYS = ("name", "description", "ruleset", "warband")
_BATTLE_KEYS = ("scenario", "side", "before", "after", "recruits", "checkpoint")
_HOMES = dict.fromkeys(_KEYS, "to the top, above every [[battle]]") | dict.fromkeys(_BATTLE_KEYS, "under a [[battle]]")
_SPELLINGS = {"battles": "battle", "recruit": "recruits"}
_SIGNS = (r"\[\[?\s*battles?\s*\]", r"scenario\W*=")
_MAP_SUFFIXES = (".tmx", ".tmj", ".json", ".xml")


class Campaign(NamedTuple):
    rules: Ruleset
    journey: Journey
    fellows: tuple[Fellow, ...]
    """Those who set out, unless the player brings a warband."""
    cards: tuple[Cards, ...]
    warnings: tuple[Problem, ...]


def is_campaign(text: str) -> bool:
    return all(re.search(rf"(?im)^\W{{0,8}}{sign}", text) for sign in _SIGNS)


def shipped_campaigns() -> list[Path]:
    return sorted(CAMPAIGNS.glob("*/campaign.toml"))


def campaign_paths() -> list[Path]:
    return [*shipped_campaigns(), *filter(_holds_campaign, home.own_files(home.CAMPAIGNS, "*.[tT][oO][mM][lL]"))]


def _holds_campaign(path: Path) -> bool:
    try:
        return is_campaign(read_text(path))
    except InputError:
        return False


def load_campaign(path: Path) -> Campaign:
    """Raises InputError with every problem, in its scenarios and sheets too."""
    problems: list[Problem] = []
    table = parse_table(read_text(path), str(path), problems)
    table.respell(_SPELLINGS)
    table.allow_only((*_KEYS, "battle"), "a campaign", _HOMES)
    table.require({"ruleset": f'"{next(iter(RULESETS))}"'}, "the campaign")
    if (ruleset := table.choice("ruleset", RULESETS)) is None:
        raise InputError(*problems)
    rules, entries = RULESETS[ruleset], table.tables("battle")
    if not entries:
        table.error("", 'the campaign has no battle; add a line [[battle]], and under it scenario = "first.toml"')
    if len(entries) > MOST_CHAPTERS:
        entries[MOST_CHAPTERS].error("", f"a campaign holds at most {MOST_CHAPTERS} battles; remove some")
        raise InputError(*problems)
    name, description = table.text("name") or path.stem, table.prose("description")
    fellows, chapters = _fellows(table, "warband", rules), [_chapter(entry, rules) for entry in entries]
    found = tuple(dict.fromkeys(problems))
    raise_errors(found)
    folders = {file.parent for entry in (table, *entries) for file in _sheets(entry.reporting_to([]), rules)}
    cards = own_cards(rules, *sorted(folders - {path.parent}), path.parent)
    return Campaign(rules, Journey(name, description, tuple(filter(None, chapters))), fellows, cards, found)


def _sheets(table: Table, rules: Ruleset, keys: tuple[str, ...] = ("warband", "recruits")) -> list[Path]:
    folder, paths = Path(table.file).parent, []
    entries = [(key, entry) for key in keys for entry in table.entries(key, MOST_MEMBERS, COMMAS)]
    for key, entry in entries:
        if (name := entry.text(key)) and (path := find_sheet(name, folder, rules)):
            paths.append(path)
        elif name:
            known = [*(path.name for path in sheets_in(folder, rules)), *(path.stem for path in shipped_units(rules))]
            entry.error(key, f"there is no sheet '{name[:80]}' beside this file or shipped; {hint(name, known)}")
    return paths


def _fellows(table: Table, key: str, rules: Ruleset) -> tuple[Fellow, ...]:
    fellows = []
    for path in _sheets(table, rules, (key,)):
        try:
            fellows.append(read_fellow(path, rules))
        except InputError as error:
            table.problems.extend(error.problems)
    return tuple(fellows)


def _chapter(entry: Table, rules: Ruleset) -> Chapter | None:
    entry.respell(_SPELLINGS)
    entry.allow_only(_BATTLE_KEYS, "a battle", _HOMES)
    entry.require({"scenario": '"first.toml"'}, "this battle")
    before, after, recruits = entry.prose("before"), entry.prose("after"), _fellows(entry, "recruits", rules)
    is_checkpoint = entry.flag("checkpoint") is not False
    if (scenario := _scenario(entry, rules)) is None:
        return None
    sides = [side.name for side in scenario.sides if side.seated]
    side = entry.choice("side", sides) or sides[0]
    seats, battle = dict(scenario.players), packed(scenario.begin(Dice(0)))
    return Chapter(
        scenario.setup.name, side, battle, seats, before or scenario.description, after, recruits, is_checkpoint
    )


def _scenario(entry: Table, rules: Ruleset) -> Scenario | None:
    name, own = entry.text("scenario"), Path(entry.file)
    if name is None:
        return None
    path = find_file(name, own.parent, shipped_scenarios()) or find_file(f"{name}.toml", own.parent, ())
    if path is None:
        known = [*(path.name for path in sorted(own.parent.glob("*.toml"))), *(p.stem for p in shipped_scenarios())]
        entry.error("scenario", f"there is no scenario '{name[:80]}' beside this file or shipped; {hint(name, known)}")
        return None
    try:
        is_map = path.suffix.casefold() in _MAP_SUFFIXES
        scenario = scenario_in_map(path, load_map(path)) if is_map else load_scenario(path)
    except InputError as error:
        entry.problems.extend(error.problems)
        return None
    entry.problems.extend(scenario.warnings)
    if scenario.rules is not rules:
        entry.error("scenario", f"{path.name} plays {scenario.rules.title}; name a scenario of {rules.title}")
    elif len(scenario.sides) < 2:
        entry.error("scenario", f"{path.name} has no units of two sides; add some, or name a scenario")
    else:
        return scenario
    return None
