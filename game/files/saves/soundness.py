"""Whether what a save holds could be a battle. Its checksum tells of accidents, but anyone can work out a new one.

Only what would make the game fail or hang is refused. A unit that has merely been made stronger is let be.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from game.board.blocks import MAX_LEVELS, MAX_SIDE, Block, Board, Terrain
from game.board.space import LEVEL, Spot
from game.engine.art import Art, Image, ImageLayer, Picture, Prop, PropLayer, Tile, TileLayer
from game.engine.battle import Battle
from game.engine.components import (
    Clock,
    Facing,
    Hidden,
    Identity,
    Position,
    Secret,
    SheetText,
    Sides,
    Sighting,
    TerrainEdits,
)
from game.engine.dice import MAX_TOTAL
from game.engine.goals import Goal, GoalKind, goal_lines, goal_markers
from game.engine.mechanics.obstacles import Obstacle
from game.engine.rounds import Round
from game.engine.ruleset import Ruleset
from game.engine.state import AnySnapshot
from game.engine.steps import AskDie, Decision, Step
from game.engine.view import View
from game.engine.world import BATTLE
from game.files.saves.layout import AnyContents, PackedBoard

_LARGEST = 10**12
_DEEPEST = 100
_WIDEST_BODY = 64


class UnsoundError(Exception):
    """Its text completes "this save is damaged"."""


def require_board(packed: PackedBoard) -> None:
    left, top, width, height = packed.bounds
    _require(max(abs(left), abs(top)) < _LARGEST and 0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE, "the map's size")
    _require(len(packed.rows) == height and all(len(row) == width for row in packed.rows), "the map's size")
    _require(all(min(row) >= 0 and max(row) < len(packed.columns) for row in packed.rows), "a cell of the map")
    for column in packed.columns:
        levels = [block.level for block in column]
        is_solid = all(_is_level(block.level) and block.terrain is not Terrain.VOID for block in column)
        _require(is_solid and levels == sorted(set(levels)), "a column of the map")


def require_contents(whole: AnyContents, rules: Ruleset, board: Board) -> None:
    """Every snapshot that play, undo or a replay can come to, and the history that joins them."""
    history, seen = whole.history, set[tuple[str, object]]()
    later = [given.after for given in history.orders if given.after]
    for snapshot in (whole.snapshot, history.origin, *later):
        with _asking("the list of units"):
            view = View(rules, whole.setup, board, snapshot.entities, snapshot.stack)
            _require_entities(view, snapshot)
        for unit, components in snapshot.entities:
            for component in (component for component in components if (unit, component) not in seen):
                seen.add((unit, component))
                _require_records(view, unit, component, f"'{_tag(component)}' of {unit or 'the battle'}")
        for step in snapshot.stack:
            _require_records(view, next(iter(step.units()), BATTLE), step, f"the step '{_tag(step)}'")
        with _asking("what comes next"):
            _require(_goes_on(view, snapshot, snapshot is not history.origin), "what comes next")
        if snapshot is whole.snapshot:
            _require_records(view, BATTLE, whole.setup, "the set-up")
            _require_history(whole, view)


def rehearse(battle: Battle) -> None:
    """Ask all that showing it will ask. No order is tried: a fault in one must not lock a player out of the rest."""
    rules, decision = battle.rules, battle.decision
    with _asking("the log"):
        for entry in battle.log:
            entry.event.text(), entry.event.why()
    with _asking("the battle's opening"):
        battle.from_the_start()
    with _asking("what the sides know"):
        everything = battle.view()
        for view in {everything, *(battle.view(side.name) for side in everything.sides)}:
            rules.coming(view), goal_lines(view, None), goal_markers(view), rules.markers and rules.markers(view)
    for unit in everything.known_units():
        with _asking(f"the unit {unit}"):
            rules.card(everything, unit), rules.unit_fields(everything.components(unit))
    if decision:
        with _asking("the open decision"):  # listing every legal order of a large battle could take a minute
            answers = decision.actors(battle.view(decision.side)) if decision.kind == "order" else battle.options()
            _require(bool(decision.prompt() and answers), "the open decision")


def _require(is_so: bool, what: str) -> None:
    if not is_so:
        raise UnsoundError(f"{what} makes no sense")


@contextmanager
def _asking(what: str) -> Iterator[None]:
    """The rules trust their battle, so of one that is not sound they may raise anything."""
    try:
        yield
    except UnsoundError:
        raise
    except Exception as error:
        raise UnsoundError(f"{what} makes no sense") from error


def _require_entities(view: View, snapshot: AnySnapshot) -> None:
    ids, sides = [unit for unit, _ in snapshot.entities], _sides(view)
    _require(len(set(ids)) == len(ids) > 1, "the list of units")
    _require(len(set(sides)) == len(sides) and any(side.seated for side in view.sides), "the list of sides")
    for unit, components in snapshot.entities:
        kinds = {type(component) for component in components}
        shared, own = {Sides, Clock, TerrainEdits}, {Identity, Position, Facing}
        needed, barred = (own, shared) if unit else (shared, own)
        is_whole = len(kinds) == len(components) and needed <= kinds and kinds.isdisjoint({*barred, Hidden})
        _require(is_whole, f"the unit {unit}" if unit else "the battle's own record")


def _goes_on(view: View, snapshot: AnySnapshot, has_begun: bool) -> bool:
    """Taking up a battle runs its steps as far as a decision, so a save must be at one already."""
    if view.outcome:
        return not snapshot.stack
    is_waiting = view.decision is not None and not view.decision.is_automatic(view)
    return any(isinstance(step, Round) for step in snapshot.stack) and (is_waiting or not has_begun)


def _require_history(whole: AnyContents, view: View) -> None:
    history, sides, units = whole.history, _sides(view), {None, *view.known_units()}
    told = [0, history.told, *(given.told for given in history.orders), len(whole.log)]
    _require(told == sorted(told) and all(given.side in sides for given in history.orders), "the history")
    _require(all(entry.event.unit in units for entry in whole.log), "the log")
    _require(all(moment >= 0 for moment in whole.sitting.looked.values()), "the list of players")


def _require_records(view: View, unit: str, whole: Struct, what: str) -> None:
    with _asking(what):
        for record in _records([whole], what):
            _require(_is_sound(view, record) and view.rules.is_sound(view, unit, record), what)


def _records(values: Iterable[Any], what: str) -> Iterator[object]:
    """Level by level. Numbers and nesting are held to a limit on the way, whatever they stand for."""
    for _ in range(_DEEPEST):
        inner: list[Any] = []
        for value in values:
            if type(value) is int:
                _require(-_LARGEST < value < _LARGEST, what)
            elif type(value) is tuple:
                inner += value
            elif isinstance(value, Struct | tuple):
                inner += value if isinstance(value, tuple) else astuple(value)
                yield value
        if not (values := inner):
            return
    _require(False, what)


def _is_sound(view: View, record: object) -> bool:
    match record:
        case Spot():
            return _is_near(view, record)
        case Block():
            return _is_level(record.level)
        case Identity():
            return {record.owner, record.controller} <= {*_sides(view)}
        case Position() | Sighting():
            return all(0 < cells <= _WIDEST_BODY for cells in record.size)
        case Secret():
            return {*record.kept_from} <= {*_sides(view)}
        case SheetText():  # the referee's `reload` opens it
            return PurePath(record.file).name == record.file
        case Clock():
            return record.round >= 0
        case Step():
            return _is_sound_step(view, record)
        case Goal():
            has_ground = bool(record.spots) or record.kind not in (GoalKind.HOLD, GoalKind.REACH)
            return has_ground and record.side in (None, *_sides(view)) and record.unit in (None, *view.known_units())
        case Obstacle():
            return bool(record.spots and record.trial.stats)
        case Art():
            return min(record.cell) > 0
        case TileLayer() | ImageLayer() | PropLayer():
            return _is_colour(record.tint)
        case Image():
            return _is_colour(record.key or ())
        case Picture():
            is_there = view.setup.art is not None and 0 <= record.image < len(view.setup.art.images)
            return is_there and min(record.box[2:]) > 0
        case Tile() | Prop():
            return record.picture is None or min(record.box[2:]) > 0
    return True


def _is_sound_step(view: View, step: Step) -> bool:
    if isinstance(step, AskDie) and not 0 < step.sides <= MAX_TOTAL:
        return False
    return {*step.units()} <= {*view.known_units()} and (not isinstance(step, Decision) or step.side in _sides(view))


def _is_near(view: View, spot: Spot) -> bool:
    """A unit may be thrown off the map's edge."""
    left, top, width, height = view.base.bounds
    beyond = max(left - spot.x, spot.x - left - width, top - spot.y, spot.y - top - height)
    return beyond <= _WIDEST_BODY and _is_level(spot.h // LEVEL)


def _is_colour(channels: Iterable[int]) -> bool:
    return all(0 <= channel <= 255 for channel in channels)


def _is_level(level: int) -> bool:
    return abs(level) <= 4 * MAX_LEVELS


def _sides(view: View) -> list[str]:
    return [side.name for side in view.sides]


def _tag(record: Struct) -> object:
    return record.__struct_config__.tag
