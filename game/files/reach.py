"""Warns of an enemy or an objective that a side cannot get to, and of a unit left on top of a wall or roof.

It floods the map, so an ordinary load does not run it.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from game.board.blocks import Board
from game.board.ranging import Mover, spread, unreached
from game.board.space import LEVEL, Spot, footprint, levels
from game.board.squares import is_within_arms_length, ring_around
from game.engine.english import listed
from game.engine.goals import Goal, middle
from game.engine.mechanics.roaming import movers_of
from game.engine.problems import Problem
from game.engine.reading.tables import Table, tidy
from game.engine.ruleset import Ruleset
from game.engine.setup import Recruit
from game.files.muster import read_place
from game.files.scenarios import Scenario
from game.files.sheets import read_sheet, stock_sheet
from game.files.terms import ANY, Cast, has_ground
from game.files.tiled import GameMap, MapArea

_MEND = "open a way with a door, stairs or a bridge, or move"
_MOST_ALIKE = 5  # warnings of one kind
_PERCH = 400  # tiles; any more make a storey or a plateau


def reach_warnings(scenario: Scenario) -> list[Problem]:
    """A side gets to what any one of its units can walk to. No unit blocks the way, and every check is passed."""
    board, units = scenario.board, list({unit.id: unit for unit in scenario.units}.values())  # one at fault may repeat
    cast = Cast(scenario.sides, {unit.id: unit.side for unit in units})
    movers = movers_of(scenario.rules, board, units)
    diagonals = any(mover.gait.diagonals for mover in movers.values())
    beside = {u.id: within_reach_of(board, footprint(u.spot, movers[u.id].gait.size), diagonals) for u in units}
    feet = {unit.id: foot for unit in units if (foot := _foot_of(scenario, unit))}
    goals = [goal for goal in scenario.setup.goals if goal.spots and goal.unit in (None, *movers)]

    # By side: the enemies that it cannot get to, the ground beneath them that it cannot, and likewise the goals.
    missed: dict[str, set[object]] = {}
    for side in (side.name for side in scenario.sides):
        targets: dict[object, Collection[Spot]] = {}
        for unit in units:
            # One that hovers over void is where it was meant to be, and comes to the fight by itself.
            if not cast.are_friends(side, unit.side) and not board.is_over_void(unit.spot):
                targets |= {unit.id: beside[unit.id]} | ({(unit.id, "foot"): feet[unit.id]} if unit.id in feet else {})
        targets |= {goal: goal.spots for goal in goals if not goal.unit and cast.are_friends(side, goal.side or side)}
        keys, own = list(targets), [movers[unit.id] for unit in units if unit.side == side]
        missed[side] = {keys[index] for index in unreached(board, own, list(targets.values()))}

    perched, stuck = [], set()
    for unit in (unit for unit in units if unit.id in feet):
        enemies = [side for side in missed if not cast.are_friends(side, unit.side)]
        foes = [beside[other.id] for other in units if other.side in enemies]
        if _is_stuck(board, movers[unit.id], foes):
            stuck.add(unit.id)
            perched.append((unit, "and cannot get down"))
        elif all(unit.id in missed[s] for s in enemies) and any((unit.id, "foot") not in missed[s] for s in enemies):
            perched.append((unit, "where no enemy can reach it"))
    # A side that cannot move was written so, and one that is stuck has been told.
    walkers = list(dict.fromkeys(u.side for u in units if movers[u.id].gait.footings and u.id not in stuck))
    told = {unit.id for unit, _ in perched}
    return [
        *_few([_perch_warning(scenario, unit, why) for unit, why in perched]),
        *_few(list(_enemy_warnings(scenario, {side: missed[side] - told for side in walkers}))),
        *_few([w for goal in goals for w in _goal_warning(scenario, goal, cast, movers, missed, walkers)]),
    ]


def within_reach_of(board: Board, spots: Collection[Spot], diagonals: bool) -> set[Spot]:
    """These spots, and those next to them from which a blow would land."""
    found, cells = set(spots), {(x, y) for x, y, _ in spots}
    for dx, dy in ring_around(Spot(0, 0, 0), (1, 1)):
        if diagonals or not (dx and dy):
            for spot in [spot for spot in spots if (spot[0] + dx, spot[1] + dy) not in cells]:
                around = board.surfaces(spot.x + dx, spot.y + dy)
                found.update(near for near in around if is_within_arms_length(board, near, spot))
    return found


def _foot_of(scenario: Scenario, unit: Recruit) -> list[Spot]:
    """The lower ground under or beside a unit that stands high only because it was given no level."""
    entry, spot = scenario.origins.get(unit.id), unit.spot
    place = read_place(entry, entry.raw("at")) if entry else None
    if place is None or place.h is not None or spot.h < LEVEL:
        return []
    around = (low for cell in (spot.cell, *ring_around(spot, (1, 1))) for low in scenario.board.surfaces(*cell))
    return [low for low in around if low.h <= spot.h - LEVEL]


def _is_stuck(board: Board, mover: Mover, foes: Sequence[set[Spot]]) -> bool:
    """Whether it can move, but neither to lower ground nor to an enemy."""
    perch: set[Spot] = set()
    for spot, _ in islice(spread(board, mover), _PERCH):
        if spot.h <= mover.spot.h - LEVEL:
            return False
        perch.add(spot)
    return bool(mover.gait.footings) and len(perch) < _PERCH and all(map(perch.isdisjoint, foes))


def _perch_warning(scenario: Scenario, unit: Recruit, why: str) -> Problem:
    (x, y, h), entry = unit.spot, scenario.origins[unit.id]
    beneath = [floor for floor in scenario.board.surfaces(x, y) if floor.h < h]
    what, mend = "a wall", "move it to a cell with open floor, or build stairs to it"
    if beneath:
        z = beneath[-1].z
        how = f"write at = [{x}, {y}, {z}]" if entry.line("at") else f"give it the property 'level' with the value {z}"
        what, mend = "a roof or upper floor", f"to put it on the floor beneath, {how}"
    return _warning(scenario, unit.id, f"{unit.id} stands on top of {what}, at level {levels(h)}, {why}; {mend}")


def _enemy_warnings(scenario: Scenario, missed: Mapping[str, set[object]]) -> Iterator[Problem]:
    """One for all the sides that miss the same enemies."""
    groups: dict[tuple[int, ...], list[str]] = {}
    for side, targets in missed.items():
        if indexes := tuple(index for index, unit in enumerate(scenario.units) if unit.id in targets):
            groups.setdefault(indexes, []).append(side)
    for indexes, sides in groups.items():
        first, *rest = (scenario.units[index] for index in indexes)
        others = f", nor {_listed([unit.id for unit in rest], 'or')}" if rest else ""
        message = f"{_listed(sides)} cannot reach the enemy {first.id} at {first.spot}{others}"
        yield _warning(scenario, first.id, f"{message}; {_MEND} the unit{'s' * bool(rest)}")


def _goal_warning(
    scenario: Scenario,
    goal: Goal,
    cast: Cast,
    movers: Mapping[str, Mover],
    missed: Mapping[str, set[object]],
    walkers: Sequence[str],
) -> Iterator[Problem]:
    if goal.unit:
        failing = [goal.unit] if unreached(scenario.board, [movers[goal.unit]], [goal.spots]) else []
    else:
        owners = [side for side in walkers if goal.side in (None, side)]
        failing = [side for side in owners if all(goal in missed[o] for o in missed if cast.are_friends(side, o))]
    if failing:
        yield _warning(scenario, goal, _goal_message(failing, goal.name, goal.spots))


def _goal_message(who: Sequence[str], name: str, spots: Sequence[Spot]) -> str:
    objective = f"the objective '{name}'" if name else "the objective"
    return f"{_listed(who)} cannot reach {objective} at {middle(spots)}; {_MEND} the objective"


def _warning(scenario: Scenario, subject: str | Goal, message: str) -> Problem:
    found: list[Problem] = []
    scenario.origins.get(subject, Table({}, "", found)).reporting_to(found).warn("at", message)
    return found[0]


def deploy_areas(game_map: GameMap) -> dict[str, list[MapArea]]:
    """By side, in the order first named. Those that name none are under the empty name."""
    found: dict[str, list[MapArea]] = {}
    for area in game_map.areas:
        if area.kind == "deploy":
            found.setdefault(area.properties.get("side", "").lower(), []).append(area)
    return found


def deploy_warnings(path: Path, game_map: GameMap, rules: Ruleset) -> list[Problem]:
    """What the ruleset's stock unit cannot get to from each side's deploy areas: the others, and the objectives."""
    board, profile = game_map.board, read_sheet(stock_sheet(rules), rules).profile
    assert profile is not None
    marked = deploy_areas(game_map)
    marked |= {f"the side at {area.place}": [area] for area in marked.pop("", [])}
    zones = {side: zone for side, areas in marked.items() if (zone := [s for a in areas for s in game_map.spots(a)])}
    if not zones:
        return []
    (walker,) = movers_of(rules, board, [Recruit("stock", "any", profile, next(iter(zones.values()))[0])]).values()
    objectives = [area for area in game_map.areas if area.kind == "objective" and has_ground(area)]
    objectives = [area for area in objectives if game_map.spots(area)]
    targets: list[Collection[Spot]] = [within_reach_of(board, zone, walker.gait.diagonals) for zone in zones.values()]
    targets += map(game_map.spots, objectives)
    missed = {side: unreached(board, (Mover(walker.gait, s) for s in zone), targets) for side, zone in zones.items()}

    def warning(area: MapArea, message: str) -> Problem:
        return Problem(f"{area.place}: {message}", None, str(path), "warning")

    apart, remote = [], []
    for index, side in enumerate(zones):
        if failing := [other for other in zones if index in missed[other]]:
            message = f"{_listed(failing)} cannot reach this deploy area on foot in {rules.title}; {_MEND} the area"
            apart.append(warning(marked[side][0], message))
    for index, area in enumerate(objectives, len(zones)):
        owner = tidy(area.properties.get("side") or ANY)
        if failing := [side for side in zones if index in missed[side] and owner in (ANY, tidy(side))]:
            remote.append(warning(area, _goal_message(failing, area.name, game_map.spots(area))))
    return [*_few(apart), *_few(remote)]


def _listed(names: Sequence[str], word: str = "and") -> str:
    shown = [*names[:3], f"{len(names) - 3} more"] if len(names) > 4 else names
    return listed(shown, word)


def _few(warnings: list[Problem]) -> list[Problem]:
    if len(warnings) <= _MOST_ALIKE + 1:
        return warnings
    message = f"there are {len(warnings) - _MOST_ALIKE} more like the last; mend those above, and check again"
    return [*warnings[:_MOST_ALIKE], Problem(message, None, warnings[0].file, "warning")]
