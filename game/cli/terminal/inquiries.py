"""The commands that only tell. Each is given the words after its own, and reads only the viewer's view."""

import re

from game import ai
from game.board.space import Cell
from game.cli.terminal.cards import preview_lines
from game.cli.terminal.choices import action_lines, move_lines, order_lines, row_lines
from game.cli.terminal.looking import around_lines, portrait_lines, tile_lines, unit_lines, way_lines
from game.cli.terminal.news import aim_lines, log_lines, question_lines, turn_lines
from game.cli.terminal.phrases import COMPASS, as_typed, closed, way_named
from game.cli.terminal.reading import NO_REFEREE, read_order, refused
from game.cli.terminal.surveying import strip_lines, survey_lines
from game.cli.terminal.table import Table
from game.engine.orders import Aimed, Intervention, Move, Order
from game.engine.problems import hint
from game.engine.refereeing.rulings import fields_of
from game.engine.refusals import OrderError
from game.engine.view import View
from game.engine.words import Words
from game.play.ascii_board import MOST, TILE_WIDTH, board_lines, last_seen, legend_lines
from game.play.record import known_entries

_LOG_LINES = 10
_MARGIN = 5  # for the numbers of the rows


def look(table: Table, words: str) -> list[str]:
    view, onlooker = table.view, table.onlooker
    words = words if _unit_named(view, words) else re.sub(r"(?i)^(at|to the|to)\s+", "", words)
    if unit := _unit_named(view, words):
        return portrait_lines(view, table.viewer, unit, onlooker, in_full=False)
    if words.casefold() in ("", "around"):
        return around_lines(view, table.viewer, onlooker)
    if place := Words(words).find_place():
        return tile_lines(view, place, onlooker, can_move=_is_ordering(table))
    if (way := way_named(words)) and onlooker:
        return way_lines(view, onlooker, way)
    names = [*view.known_units(), *last_seen(view), *COMPASS]
    raise refused(f"you know of no unit, tile or direction '{words[:60]}'; {hint(words, names)}")


def sheet(table: Table, words: str) -> list[str]:
    view = table.view
    unit = _unit_named(view, words) if words else table.onlooker
    if unit is None:
        raise refused(f"you know of no unit '{words[:60]}'; {hint(words, view.known_units())}")
    return portrait_lines(view, table.viewer, unit, table.onlooker, in_full=True)


def units(table: Table, words: str) -> list[str]:
    return unit_lines(table.view, table.viewer, table.onlooker)


def board(table: Table, words: str) -> list[str]:
    view = table.view
    if strip := re.fullmatch(r"(?i)(row|column)\s*(-?[0-9]{1,9})", words):
        return strip_lines(view, strip[1].casefold() == "row", int(strip[2]))
    manner = re.fullmatch(r"(?i)(?:(?:in\s+)?(words|letters)\b)?\s*(.*)", words)
    assert manner is not None
    centre = _centre(table, manner[2])
    if manner[1].casefold() == "words" if manner[1] else table.console.in_words:
        return [*survey_lines(view, centre, table.onlooker), *units(table, "")]
    most = min(MOST[0], (table.console.width - _MARGIN) // TILE_WIDTH), MOST[1]
    table.console.draw(*board_lines(view, centre, most))
    return legend_lines(view)


def _centre(table: Table, words: str) -> Cell | None:
    view = table.view
    if place := Words(words).find_place():
        return place.x, place.y
    unit = _unit_named(view, words) if words else table.onlooker
    if words and unit is None:
        raise refused(f"cannot read '{words[:60]}'; after board, type words, a unit, a tile, or a line like row 3")
    return None if unit is None else (seen.spot if (seen := last_seen(view).get(unit)) else view.spot(unit)).cell


def orders(table: Table, words: str) -> list[str]:
    question, view, unit = table.asked(), table.view, table.unit
    if question.kind != "order" or unit is None:
        return question_lines(view, question)[question.kind == "dice" :]  # a die's prompt is said every time
    if other := _unit_named(view, words):
        if other not in question.actors(view):
            raise refused(f"{other} cannot be given an order now; type sheet {other} for what it has")
        return order_lines(view, other)
    if not words:
        return order_lines(view, unit)
    if words.casefold() in ("move", "moves"):
        return moves(table, "")
    actions = {action.name: action for action in view.rules.actions(view, unit)}
    return action_lines(view, actions[Words(words).name(f"order of {unit}'s called", actions)])


def moves(table: Table, words: str) -> list[str]:
    view, unit = table.view, _ordered(table)
    if not (reach := list(view.rules.reach(view, unit))):
        return [f"{unit} cannot move now."]
    return list(row_lines(view, reach)) if words.casefold() == "all" else move_lines(view, unit, reach)


def odds(table: Table, words: str) -> list[str]:
    view, unit = table.view, _ordered(table)
    if not words or _unit_named(view, words):
        return _comparison(view, unit, _unit_named(view, words))
    order = read_order(table, words)
    if order is None or isinstance(order, Intervention):
        raise refused(f"'{words[:60]}' is no unit's order; type odds alone for some that are")
    if refusal := table.battle.refusal(order):
        raise OrderError(refusal)
    return preview_lines(view, view.rules.preview(view, order), isinstance(order, Move))


def _comparison(view: View, unit: str, target: str | None) -> list[str]:
    """A line for each way to use a command on `target`, or on each of the nearest enemies."""
    firsts: dict[str, dict[str, Order]] = {}
    for action in view.rules.actions(view, unit):
        for order in action.orders:
            if isinstance(order, Aimed) and isinstance(order.target, str):
                firsts.setdefault(order.target, {}).setdefault(action.name, order)
    enemies = sorted((other for other in view.enemies(unit) if other in firsts), key=lambda e: view.distance(unit, e))
    offered = [order for other in ([target] if target else enemies[:3]) for order in firsts.get(other, {}).values()]
    if not offered:
        return [f"{unit} can use nothing on {target or 'an enemy'} now. Type odds and then any order, such as a move."]
    lines = [closed(f"{as_typed(order)}: {view.rules.preview(view, order).headline}") for order in offered]
    return [*lines, f"For one in full, type a line like: odds {as_typed(offered[0])}."]


def suggest(table: Table, words: str) -> list[str]:
    if table.asked().kind == "dice":
        return ["Nobody chooses a die. Type roll to have the game roll it."]
    level = Words(words).name("AI level", ai.LEVELS) if words else "normal"
    return [closed(f"The {level} AI would order {ai.decide(table.battle, level)}")]


def turns(table: Table, words: str) -> list[str]:
    if table.viewer and table.battle.decision and not table.question:  # the second could be an unseen unit's
        return [f"Round {table.view.clock.round}. It is not your turn."]
    return turn_lines(table.view)


def goals(table: Table, words: str) -> list[str]:
    return aim_lines(table.view, table.viewer, table.onlooker)


def log(table: Table, words: str) -> list[str]:
    entries = known_entries(table.battle.log, table.viewer)
    if not re.fullmatch(r"(?i)|all|0*[1-9][0-9]{0,8}", words):
        raise refused(f"cannot read '{words[:60]}'; type log, log all, or a line like log 30")
    count = len(entries) if words.casefold() == "all" else int(words or _LOG_LINES)
    return log_lines(entries[-count:], table.gives_reasons) or ["Nothing has happened yet."]


def why(table: Table, words: str) -> list[str]:
    entries = [entry for entry in table.news if entry.event.why()]
    return log_lines(entries, with_reasons=True) or ["Nothing since your last order has dice or modifiers behind it."]


def fields(table: Table, words: str) -> list[str]:
    """The one inquiry that is the referee's, and so reads the whole battle."""
    if not table.match.sitting.referee:
        raise OrderError(NO_REFEREE)
    view = table.battle.view()
    unit = table.onlooker if table.onlooker and not words else Words(words).name("unit", view.known_units())
    groups: dict[str, list[str]] = {}
    for field in fields_of(view, unit):
        groups.setdefault(field.group, []).append(f"{field.name} {field.value}")
    lines = [f"{group}: {'; '.join(values)}." for group, values in groups.items()]
    return [*lines, f"To change one, type set {unit}, the field, and its value."]


def _is_ordering(table: Table) -> bool:
    return table.question is not None and table.question.kind == "order"


def _ordered(table: Table) -> str:
    question = table.asked()
    if question.kind != "order" or table.unit is None:
        raise refused("a question is waiting for your answer; type orders to hear it", "not-asked")
    return table.unit


def _unit_named(view: View, words: str) -> str | None:
    """Only one that the view has seen, so that a hidden unit's name is like any other wrong word."""
    for unit in (*view.known_units(), *last_seen(view)):
        if (rest := Words(words.strip('"'))).take(unit) and rest.is_finished:
            return unit
    return None
