"""A map's `check` areas, as the obstacles of a battle under one ruleset."""

import re
from collections.abc import Sequence
from pathlib import Path

from game.engine.markup import plain
from game.engine.mechanics.obstacles import DIFFICULTIES, TESTS, Obstacle, Trial
from game.engine.problems import InputError, Problem
from game.engine.reading.tables import Table
from game.engine.ruleset import Ruleset, Shelf
from game.files.cards import shelf_for
from game.files.tiled import GameMap, MapArea

_USUAL_DIFFICULTY = DIFFICULTIES[1]
_MOST_ALTERNATIVES = 8
_FLAGS = ("once", "hidden")
"""One that is added with no value is on."""
_ALTERNATIVE = re.compile(r"\bor\b|[,;/|]", re.IGNORECASE)
_AND = r"(?i)\band\b|\bthen\b|[;+&]|,(?![0-9])"
_DAMAGE = re.compile(r"damage:? ?([0-9]{1,4})|([0-9]{1,4}) ?damage")


def read_obstacles(
    game_map: GameMap, path: Path, rules: Ruleset, folder: Path, problems: list[Problem]
) -> tuple[Obstacle, ...]:
    """A test may name a card from beside the map, at `path`, or from the scenario's `folder`."""
    areas = [area for area in game_map.areas if area.kind == "check"]
    if not areas:
        return ()
    if rules.read_trial is None:
        message = f"{rules.title} has no checks, so it plays every check area as open ground"
        problems.append(Problem(f"{areas[0].place}: {message}", None, str(path), "warning"))
        return ()
    shelf, found = shelf_for(rules, path.parent, folder), []
    for area in areas:
        values = {key: value for key, value in area.properties.items() if value or key in _FLAGS}
        found.append(_obstacle(Table(values, str(path), problems, place=area.place), area, game_map, rules, shelf))
    return tuple(dict.fromkeys(obstacle for obstacle in found if obstacle))


def _obstacle(entry: Table, area: MapArea, game_map: GameMap, rules: Ruleset, shelf: Shelf) -> Obstacle | None:
    spots, tested, (stops, damage) = tuple(game_map.spots(area)), _trial(entry, rules, shelf), _failure(entry)
    once, hidden = (entry.raw(key) == "" or bool(entry.flag(key)) for key in _FLAGS)
    only = _people(entry, rules, shelf)
    if not spots:
        entry.error("", "there is nothing to stand on in this area; move it, or change its level")
    if tested is None:
        return None
    test, trial = tested
    damage = -(-damage // rules.hazard_scale)
    name = area.name or f"{trial.skill or test.capitalize()} check"
    return Obstacle(name, spots, trial, stops, damage, once, hidden, only)


def _people(entry: Table, rules: Ruleset, shelf: Shelf) -> str:
    if rules.read_people is None or not (written := entry.text("only")):
        return ""
    try:
        return rules.read_people(written, shelf)
    except InputError as error:
        _report(entry, "only", error.problems)
        return ""


def _trial(entry: Table, rules: Ruleset, shelf: Shelf) -> tuple[str, Trial] | None:
    """The first of the tests listed that the ruleset knows."""
    assert rules.read_trial is not None
    written = " ".join(plain(entry.text("test") or "").split())
    tests = [test.strip() for test in _ALTERNATIVE.split(written) if test.strip()][:_MOST_ALTERNATIVES]
    if not tests:
        entry.error("test", f"this check area has no test; give it a 'test' property, such as {TESTS[1]}")
        return None
    refusals = []
    for test in dict.fromkeys([written, *tests]):  # a skill's own name may hold an "or"
        try:
            return test, rules.read_trial(test, entry.text("difficulty") or _USUAL_DIFFICULTY, shelf)
        except InputError as error:
            refusals += [error.problems] * (test in tests)
    _report(entry, "test", min(refusals, key=len))
    return None


def _report(entry: Table, key: str, problems: Sequence[Problem]) -> None:
    """A problem that names no file lies in the area."""
    for problem in problems:
        if problem.file:
            entry.problems.append(problem)
        else:
            entry.error(key, problem.message)


def _failure(entry: Table) -> tuple[bool, int]:
    """Whether it stops the move, and the damage that it does."""
    stops, damage = False, 0
    for part in entry.entries("on_fail", 4, _AND):
        words = " ".join(str(part.raw("on_fail")).casefold().split()).removesuffix(".")
        rest, stopped = re.subn(r"\bstops?\b", "", words)
        stops |= stopped > 0
        if (found := _DAMAGE.fullmatch(rest.strip())) and not damage and int(found[1] or found[2]):
            damage = int(found[1] or found[2])
        elif rest.strip():
            entry.refuse("on_fail", "'stop', 'damage 20' (from 1 to 9999) or 'stop and damage 20'")
            break
    return stops or not damage, damage
