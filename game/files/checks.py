"""How a file is read, and everything that is wrong with it."""

from collections.abc import Callable
from pathlib import Path

from msgspec.structs import asdict

from game.board.blocks import Board, floors_of
from game.board.space import levels
from game.engine.components import Identity, Side
from game.engine.english import counted
from game.engine.goals import Goal, middle
from game.engine.mechanics.obstacles import Obstacle
from game.engine.problems import InputError, Problem
from game.engine.ruleset import Ruleset
from game.engine.setup import Setup
from game.engine.view import View
from game.files.cards import read_cards
from game.files.findings import Findings
from game.files.reach import deploy_warnings, reach_warnings
from game.files.saves import open_save, read_version
from game.files.scenarios import Scenario, ScenarioError, load_scenario, scenario_in_map
from game.files.sheets import read_sheet
from game.files.sitting import Sitting
from game.files.sources import NO_UNITS, Kind, Source, identify
from game.files.tiled import GameMap, salvage_map
from game.files.warbands.accounts import describe_campaign, describe_warband

Stocker = Callable[[Path, GameMap], Scenario]


def check(name: str | Path, stock: Stocker | None = None) -> Findings:
    """With `stock`, a map is judged as the battle that this makes of it, and not by its own units."""
    findings = Findings()
    try:
        source = identify(name)
        findings.kind = source.kind
        match source.kind:
            case Kind.SHEET:
                _check_sheet(source, findings)
            case Kind.CARDS:
                _check_cards(source, findings)
            case Kind.MAP:
                _check_map(source.path, findings, stock or scenario_in_map)
            case Kind.SCENARIO:
                _describe_scenario(load_scenario(source.path), findings)
            case Kind.SAVE:
                _check_save(source.path, findings)
            case Kind.CAMPAIGN:
                describe_campaign(source.path, findings)
            case Kind.WARBAND:
                describe_warband(source.path, findings)
    except InputError as error:
        findings.problems += error.problems
        if isinstance(error, ScenarioError) and error.rest:
            findings.problems += reach_warnings(error.rest)
    return findings


def _check_sheet(source: Source, findings: Findings) -> None:
    assert source.rules is not None
    profile, problems, account = read_sheet(source.path, source.rules)
    findings.problems += problems
    findings.fields["ruleset"] = source.rules.name
    if profile:
        findings.account += [f"{profile.name}, a {source.rules.title.removeprefix('The ')} unit.", *account]
        findings.fields["unit"] = {"name": profile.name, **source.rules.unit_fields(profile.components)}


def _check_cards(source: Source, findings: Findings) -> None:
    assert source.rules is not None
    cards, problems, account = read_cards(source.path, source.rules)
    findings.problems += problems
    findings.account += [f"{counted(len(cards), 'card')} for {source.rules.title}.", *account]
    findings.fields |= {"ruleset": source.rules.name, "cards": [{"kind": kind, "name": name} for kind, name in cards]}


def _check_map(path: Path, findings: Findings, read: Stocker) -> None:
    game_map = salvage_map(path, findings.problems)
    board = game_map.board
    width, height = board.bounds.width, board.bounds.height
    surfaces = _surfaces(board)
    findings.fields |= {"width": width, "height": height, "tiles": game_map.tiles, "objects": game_map.objects}
    findings.fields["surfaces"] = surfaces
    findings.account.append(
        f"A map of {width} x {height} cells: {game_map.tiles} tiles, {game_map.objects} objects, "
        f"{len(surfaces)} places to stand."
    )
    findings.problems += _barren_areas(path, game_map)
    scenario = read(path, game_map)
    if len(scenario.sides) < 2:
        findings.problems += [*scenario.warnings, Problem(NO_UNITS, None, str(path), "warning")]
        findings.problems += deploy_warnings(path, game_map, scenario.rules)
        findings.account += map(_describe_obstacle, scenario.setup.obstacles)
    else:
        _describe_scenario(scenario, findings)


def _surfaces(board: Board) -> list[tuple[int, int, float, str]]:
    """Row by row. Equal columns are one object, and hashing each of them afresh would take most of the time."""
    distinct = {id(column): column for column in board.columns.values()}
    tops = {key: [(levels(h), terrain) for h, terrain in floors_of(column).items()] for key, column in distinct.items()}
    return [(x, y, z, terrain) for (x, y), column in board.columns.items() for z, terrain in tops[id(column)]]


def _barren_areas(path: Path, game_map: GameMap) -> list[Problem]:
    """A barren objective or check is an error, found when the scenario is read."""
    message = "{}: there is nothing to stand on in this {} area; move it onto ground, or change its level"
    areas = (area for area in game_map.areas if area.kind in ("deploy", "landmark") and area.cells)
    return [
        Problem(message.format(a.place, a.kind), None, str(path), "warning") for a in areas if not game_map.spots(a)
    ]


def _describe_scenario(scenario: Scenario, findings: Findings) -> None:
    setup = scenario.setup
    findings.problems += [*scenario.warnings, *reach_warnings(scenario)]
    findings.account.append(_terms(scenario.rules, setup))
    findings.account += [
        f"{unit.side}: {unit.id} ({unit.profile.name}) at {unit.spot} facing {unit.facing or 'the nearest enemy'}."
        for unit in scenario.units
    ]
    findings.account += [
        f"{side.name} is allied with {', '.join(side.allies)}." for side in scenario.sides if side.allies
    ]
    findings.account += map(_describe_goal, setup.goals)
    findings.fields["goals"] = [
        {"kind": g.kind, "side": g.side, "unit": g.unit, "rounds": g.rounds, "at": [[*s.cell, s.z] for s in g.spots]}
        for g in setup.goals
    ]
    findings.account += map(_describe_obstacle, setup.obstacles)
    findings.fields["obstacles"] = [_obstacle_json(obstacle) for obstacle in setup.obstacles]
    findings.fields |= {"name": setup.name, "ruleset": scenario.rules.name}
    findings.fields |= {"region": setup.region or None, "indoors": setup.indoors}
    findings.fields["sides"] = [side.name for side in scenario.sides]


def _terms(rules: Ruleset, setup: Setup) -> str:
    terms = [rules.title, setup.turn_order, setup.region, "indoors" * setup.indoors, *setup.options]
    terms += [f"{setup.round_limit} rounds at most"] if setup.round_limit else []
    return f"{setup.name}: {', '.join(term for term in terms if term)}."


def _describe_goal(goal: Goal) -> str:
    ground = f" ({len(goal.spots)} tiles around {middle(goal.spots)})" if goal.spots else ""
    return f"Goal for {goal.side or 'any side'}: {goal.task()}{ground}."


def _describe_obstacle(obstacle: Obstacle) -> str:
    trial, spots = obstacle.trial, obstacle.spots
    test = f"{trial.skill}, or else " * bool(trial.skill) + " and ".join(trial.stats)
    ground = f"{len(spots)} tiles around {middle(spots)}" if len(spots) > 1 else spots[0]
    ending = ", and it is gone once passed" * obstacle.once
    return (
        f"Obstacle {obstacle.name} ({ground}): tests {test}, at difficulty {trial.difficulty}. "
        f"Failure {obstacle.penalty()}{ending}."
        + " It is hidden." * obstacle.hidden
        + f" It is open to {obstacle.only} alone." * bool(obstacle.only)
    )


def _obstacle_json(obstacle: Obstacle) -> dict[str, object]:
    fields = {"name": obstacle.name, "stops": obstacle.stops, "damage": obstacle.damage, "once": obstacle.once}
    fields |= {"hidden": obstacle.hidden, "only": obstacle.only or None}
    return fields | asdict(obstacle.trial) | {"at": [[*spot.cell, spot.z] for spot in obstacle.spots]}


def _check_save(path: Path, findings: Findings) -> None:
    """It tells of no unit's place or state, since whoever asks may be playing a side in fog."""
    (battle, sitting), version = open_save(path), read_version(path)
    view, start = battle.view(), battle.from_the_start().view()
    orders, bounds = len(battle.history.orders), view.base.bounds
    findings.account += [
        f"A save of {_terms(battle.rules, view.setup)}",
        f"It is in format version {version}, and holds a map of {bounds.width} x {bounds.height} cells, "
        f"{counted(orders, 'order')} and {counted(len(battle.log), 'log line')}.",
        *(_describe_side(start, side, sitting) for side in view.sides),
    ]
    if battle.decision:
        wanted = {"order": "an order", "reaction": "a reaction", "dice": "a die"}[battle.decision.kind]
        findings.account.append(f"Round {view.clock.round}: waiting for {wanted} from {battle.decision.side}.")
    elif view.outcome:
        findings.account.append(f"It ended in round {view.clock.round}. Winner: {view.outcome.winner or 'none'}.")
    findings.fields |= {"name": view.setup.name, "ruleset": battle.rules.name, "version": version}
    findings.fields |= {"sides": [side.name for side in view.sides], "round": view.clock.round, "orders": orders}
    findings.fields["over"] = battle.decision is None


def _describe_side(view: View, side: Side, sitting: Sitting) -> str:
    units = sum(identity.owner == side.name for _, identity in view.each(Identity))
    player = sitting.names.get(side.name) or sitting.seats.get(side.name)
    allies = f", allied with {', '.join(side.allies)}" * bool(side.allies)
    return f"{side.name}{f' ({player})' * bool(player)}: began with {counted(units, 'unit')}{allies}."
