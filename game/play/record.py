"""The public JSON for a battle's state and log."""

from collections.abc import Iterable
from typing import Any

from game.board.space import Direction, Spot
from game.engine.battle import Battle
from game.engine.components import Facing, Hidden, Identity, Out
from game.engine.events import Entry, Event
from game.engine.problems import InputError, Problem, hint
from game.engine.view import View

Json = dict[str, Any]


def side_named(battle: Battle, name: str | None) -> str | None:
    """A side by its name in any letter case."""
    sides = {side.name.casefold(): side.name for side in battle.view().sides}
    if name is not None and name.strip().casefold() not in sides:
        raise InputError(Problem(f"the battle has no side '{name}'; {hint(name, sides.values())}"))
    return None if name is None else sides[name.strip().casefold()]


def known_entries(entries: Iterable[Entry[Event]], side: str | None) -> list[Entry[Event]]:
    return [entry for entry in entries if side is None or side in entry.seen_by]


def state_json(battle: Battle, side: str | None) -> Json:
    view, decision = battle.view(side), battle.decision
    outcome, units, is_veiled = view.outcome, view.known_units(), battle.is_veiled_from(side)
    actor = decision.unit if decision and decision.unit in units else None
    sightings = {unit: hidden.last_seen for unit, hidden in view.each(Hidden) if hidden.last_seen}
    last_seen = {unit: _stand_json(seen.spot, seen.way) for unit, seen in sightings.items()}
    return {
        "round": view.clock.round,
        "second": None if is_veiled else view.clock.second,
        "to_act": decision and {"side": decision.side, "unit": actor, "kind": "order" if is_veiled else decision.kind},
        "outcome": outcome and {"winner": outcome.winner, "winners": list(outcome.winners)},
        "dice_left": len(battle.snapshot().dice.entered),
        "units": {unit: _unit_json(view, unit) for unit in units},
        **({"last_seen": last_seen} if last_seen else {}),
        "log": log_json(known_entries(battle.log, side)),
    }


def log_json(entries: Iterable[Entry[Event]]) -> list[Json]:
    return [
        {
            "round": entry.round,
            "second": entry.second,
            "kind": entry.event.kind,
            "unit": entry.event.unit,
            "text": entry.event.text(),
            "why": list(entry.event.why()),
        }
        for entry in entries
        if entry.event.text()
    ]


def _stand_json(spot: Spot, way: Direction) -> Json:
    return {"at": [spot.x, spot.y, spot.z], "facing": way.value}


def _unit_json(view: View, unit: str) -> Json:
    identity = view.get(unit, Identity)
    return {
        "name": identity.name,
        "side": identity.owner,
        **({"controller": identity.controller} if identity.controller != identity.owner else {}),
        **_stand_json(view.spot(unit), view.get(unit, Facing).way),
        "out": view.has(unit, Out),
        **view.rules.unit_fields(view.components(unit)),
    }
