"""Any map under any ruleset: its deploy areas filled with even squads of shipped units."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.board.blocks import Board
from game.board.ranging import unreached
from game.board.space import footprint
from game.engine.components import Side
from game.engine.mechanics.roaming import movers_of
from game.engine.problems import InputError, Problem
from game.engine.ruleset import Ruleset
from game.engine.setup import MAX_UNITS, Recruit
from game.files.disk import fault
from game.files.library import Candidate, shipped_candidates
from game.files.obstacles import read_obstacles
from game.files.reach import deploy_areas, within_reach_of
from game.files.scenarios import Scenario, rules_of_map, scenario_in_map
from game.files.terms import Cast, absentee
from game.files.tiled import GameMap, MapArea, MapUnit
from game.play.skirmishing.deployment import Zone, arrange, ground_around, zones_of
from game.play.skirmishing.squads import CALL_SIGNS, USUAL_SQUAD, Member, Squad, draw_lots, name_members


def stocked(
    path: Path,
    game_map: GameMap,
    rules: Ruleset | None,
    seed: int,
    most_sides: int | None = None,
    size: int = USUAL_SQUAD,
) -> Scenario:
    """The map with stock squads in place of its own units. With no `rules`, it plays by its own. Raises InputError.

    Every side has the same units. The seed alone picks them, so they outlast any edit that leaves them room.
    """
    if next(game_map.board.all_surfaces(), None) is None:
        raise fault(path, "the map has no ground; paint some tiles that have a terrain")
    properties = game_map.properties | ({"ruleset": rules.name} if rules else {})
    rules = rules or rules_of_map(path, game_map)
    places = {side: areas[0].place for side, areas in deploy_areas(game_map).items()}
    zones = _zones(game_map, most_sides)
    roster = shipped_candidates(rules)
    squads = _squads(rules, game_map.board, zones, draw_lots(roster, len(roster), Random(seed)), size)
    if cramped := [squad.side for squad in squads if not all(member.spot for member in squad.members)]:
        raise InputError(*(_no_room(path, side, places.get(side)) for side in cramped), *game_map.warnings)

    name_members(squads)
    units = tuple(
        MapUnit(m.id, squad.side, str(m.sheet), *m.spot.cell, m.spot.z, None, places.get(squad.side, "the map"))
        for squad in squads
        for m in squad.members
        if m.spot
    )
    cast = Cast(tuple(map(Side, zones)), {unit.id: unit.side for unit in units})
    areas, warnings = [], list(game_map.warnings)
    for area, reason in _misfits(path, game_map, rules, cast):
        if reason:
            warnings.append(Problem(f"{area.place}: {reason}", None, str(path), "warning"))
        else:
            areas.append(area)
    filled = replace(game_map, units=units, areas=tuple(areas), properties=properties, warnings=tuple(warnings))
    return scenario_in_map(path, filled)


def _no_room(path: Path, side: str, place: str | None) -> Problem:
    if place is None:
        return Problem(f"the map has no room for {side} to start; paint more ground", None, str(path))
    mend = "move it onto ground of its own, or change its level"
    return Problem(f"{place}: {side}'s deploy area has no room for a unit; {mend}", None, str(path))


def _zones(game_map: GameMap, most_sides: int | None) -> dict[str, Zone]:
    named = [side for side in deploy_areas(game_map) if side]
    manned = [unit.side for unit in game_map.units] if len(named) < 2 else []
    sides = list(dict.fromkeys((*named, *manned)))
    sides += [side for side in CALL_SIGNS if side not in sides][: max(0, 2 - len(sides))]
    sides = sides[: None if most_sides is None else max(2, most_sides)]

    # A side whose areas have no ground is told so, and not moved elsewhere.
    marked = {side: _ground_of(game_map, areas) for side, areas in deploy_areas(game_map).items()}
    stood = {side: _ground_under(game_map, side) for side in sides if side not in marked}
    settled = {side: marked[side] for side in sides if side in marked}
    if not marked.get(""):
        settled |= {side: zone for side, zone in stood.items() if zone}
    return zones_of(game_map, sides, settled)


def _ground_of(game_map: GameMap, areas: Sequence[MapArea]) -> Zone:
    return tuple(dict.fromkeys(spot for area in areas for spot in game_map.spots(area)))


def _ground_under(game_map: GameMap, side: str) -> Zone:
    """Where a side's own units stood, and enough around for a squad."""
    cells = (MapArea("deploy", "", ((u.x, u.y),), {}, u.place, u.z) for u in game_map.units if u.side == side)
    return ground_around(game_map.board, _ground_of(game_map, list(cells)))


def _squads(rules: Ruleset, board: Board, zones: dict[str, Zone], lots: Sequence[Candidate], size: int) -> list[Squad]:
    """The largest that every area holds. If not even one unit fits, a member is left with no spot."""
    fighters = [(path, profile) for path, profile, _ in lots if profile]
    size = max(1, min(size, MAX_UNITS // len(zones)))
    while True:
        squads = [Squad(side, "", team, [Member(*f) for f in fighters[:size]]) for team, side in enumerate(zones)]
        _deploy(board, zones, squads)
        large = [(squad, member) for squad in squads for member in squad.members if member.profile.size != (1, 1)]
        fits = all(member.spot for squad in squads for member in squad.members)
        penned = next((m for squad, m in large if not fits or _is_penned(rules, board, zones, squad, m)), None)
        if penned:
            fighters = [(path, profile) for path, profile in fighters if path != penned.sheet]
        elif fits or size == 1:
            return squads
        else:
            size -= 1


def _deploy(board: Board, zones: dict[str, Zone], squads: Sequence[Squad]) -> None:
    """Nobody spills out of an area. The smallest choose first, in case they lie within others."""
    for squad in sorted(squads, key=lambda squad: len(zones[squad.side])):
        taken = {spot for other in squads for member in other.members for spot in member.footprint}
        zone, profiles = zones[squad.side], [member.profile for member in squad.members]
        inside = set(zone)
        for member, spot in zip(squad.members, arrange(board, zone, profiles, taken), strict=True):
            member.spot = spot if spot and inside.issuperset(footprint(spot, member.profile.size)) else None


def _is_penned(rules: Ruleset, board: Board, zones: dict[str, Zone], squad: Squad, member: Member) -> bool:
    """Whether it could get to no other side's area. To leave its own is not enough, if that lies in a larger room."""
    assert member.spot is not None
    (mover,) = movers_of(rules, board, [Recruit("large", squad.side, member.profile, member.spot)]).values()
    others = [spot for side, zone in zones.items() if side != squad.side for spot in zone]
    return bool(unreached(board, [mover], [within_reach_of(board, others, mover.gait.diagonals)]))


def _misfits(path: Path, game_map: GameMap, rules: Ruleset, cast: Cast) -> Iterator[tuple[MapArea, str | None]]:
    """Each area, and why these squads must play without it, if they must."""
    refusals: dict[tuple[str, str], str | None] = {}
    for area in game_map.areas:
        test, difficulty = trial = area.properties.get("test", ""), area.properties.get("difficulty", "")
        if area.kind == "objective" and (absent := absentee(area, cast)):
            yield area, f"this objective is left out, since {absent}"
        elif area.kind == "check" and test and game_map.spots(area):
            if trial not in refusals:
                alone, problems = replace(area, properties={"test": test, "difficulty": difficulty}), list[Problem]()
                read_obstacles(replace(game_map, areas=(alone,)), path, rules, path.parent, problems)
                errors = (p.message.removeprefix(f"{area.place}: ") for p in problems if p.severity == "error")
                refusals[trial] = next(errors, None)
            yield area, refusals[trial] and f"{rules.title} plays this check as open ground: {refusals[trial]}"
        else:
            yield area, None
