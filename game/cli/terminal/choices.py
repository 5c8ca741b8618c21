"""What a unit may do now, gathered so that hundreds of legal orders make a dozen lines."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from game.board.blocks import Board
from game.board.space import Spot, distance
from game.cli.terminal.looking import goal_areas
from game.cli.terminal.phrases import COMPASS, as_typed, closed, listed, sentence, tile
from game.engine.english import counted
from game.engine.orders import Aimed, End, Move, Order
from game.engine.showing.panels import Action
from game.engine.tactics.distances import field
from game.engine.view import View
from game.play.ascii_board import last_seen

_FEW = 3


def order_lines(view: View, unit: str) -> list[str]:
    """What can be done comes first, each with words to type, and then what cannot, by reason."""
    decision = view.decision
    assert decision is not None
    actions = view.rules.actions(view, unit)
    shown = {order for action in actions for order in action.orders}
    others = [order for order in decision.options(view) if order.unit == unit and order not in shown]
    lines = []
    if moves := [order for order in others if isinstance(order, Move)]:
        lines.append(f"Move: {counted(len(moves), 'tile')} in reach. Type move X,Y, or moves to hear where.")
    lines += [_offer(view, action) for action in actions if action.orders and not action.is_setting]
    by_verb: dict[str, list[Order]] = {}
    covered = {type(order) for action in actions for order in (*action.orders, action.untargeted)}
    for order in others:
        if not isinstance(order, Move | End) and type(order) not in covered:
            by_verb.setdefault(order.verb(), []).append(order)
    lines += [f"{verb.capitalize()}: type {_either(orders)}." for verb, orders in by_verb.items()]
    if at_ground := [order for order in others if type(order) in covered and _is_on_tile(order)]:
        lines.append(f"At the ground or a wall: type a line like {as_typed(at_ground[0])}.")
    if End(unit) in others:
        lines.append(f"{view.rules.phases(view, unit).ending}: type end.")
    barred: dict[str, list[str]] = {}
    for action in actions:
        if not action.orders:
            barred.setdefault(action.refusal, []).append(action.name)
    lines += [closed(f"Not now, {listed(names)}: {why}") for why, names in barred.items()]
    if settings := [f"{action.name} {action.detail}" for action in actions if action.is_setting]:
        lines.append(f"{view.rules.phases(view, unit).settings}: {listed(settings)}.")
    return [*lines, f"For more about one, type a line like: orders {actions[0].name}."] if actions else lines


def action_lines(view: View, action: Action) -> list[str]:
    """One command in full."""
    detail = "" if action.help.startswith(action.detail) else _detail(action)
    lines = [" ".join(filter(None, (f"{action.name}:", closed(detail), closed(action.help))))]
    if not action.orders:
        return [*lines, closed(f"Not now: {action.refusal}")]
    if action.menu:
        entries = zip(action.menu, action.orders, strict=True)
        return [*lines, *(f"{label}. Type {as_typed(order)}." for label, order in entries)]
    for target, orders in _by_target(action).items():
        aims = listed((order.aim for order in orders if order.aim), "or", most=30)
        lines.append(f"On {target}: type {as_typed(orders[0])}." + f" It can aim at {aims}." * bool(aims))
    if tiles := _tiles(action):
        lines += [f"On a tile: type a line like {as_typed(_on_tile(action))}.", *row_lines(view, tiles)]
    plain = [order for order in action.orders if not (isinstance(order, Aimed) and order.target)]
    return [*lines, f"Type {_either(plain, 12)}."] if plain else lines


def move_lines(view: View, unit: str, reach: Sequence[Spot]) -> list[str]:
    """The tiles most likely to be wanted."""
    origin = view.spot(unit)
    lines = [f"{unit}, at {tile(view, origin)}, can reach {counted(len(reach), 'tile')}."]
    enemies = sorted(view.enemies(unit), key=lambda enemy: view.distance(unit, enemy))[:_FEW]
    lures: list[tuple[str, Sequence[Spot]]] = [(enemy, view.footprint(enemy)) for enemy in enemies]
    lures += [(f"where {enemy} was last seen", [seen.spot]) for enemy, seen in last_seen(view).items()][:_FEW]
    for name, spots in (*lures, *goal_areas(view)):
        lines.append(f"Nearest to {name}: {tile(view, nearest_to(view.board, origin, reach, spots))}.")
    for way, (east, south) in list(COMPASS.items())[::2]:
        spot = max(reach, key=lambda spot: (spot.x * east + spot.y * south, -distance(origin, spot)))
        if (spot.x - origin.x) * east + (spot.y - origin.y) * south > 0:
            lines.append(f"Farthest {way}: {tile(view, spot)}.")
    if (top := max(reach, key=lambda spot: (spot.h, -distance(origin, spot)))).h > origin.h:
        lines.append(f"Highest: {tile(view, top)}, at height {top.z}.")
    return [*lines, "Type moves all for every tile, or odds move X,Y for what a move would bring."]


def nearest_to(board: Board, origin: Spot, reach: Sequence[Spot], spots: Sequence[Spot]) -> Spot:
    """By the walk that is left, then as the crow flies, and then by the shortest move."""
    walk = field(board, tuple(spots))
    for _ in walk.measure(reach):
        pass

    def farness(spot: Spot) -> tuple[int, float, int]:
        squares = (sum((a - b) ** 2 for a, b in zip(spot.cell, other.cell, strict=True)) for other in spots)
        heights = (abs(spot.h - other.h) / 2 for other in spots)
        direct = min(flat + rise for flat, rise in zip(squares, heights, strict=True))
        return walk.squares(spot), direct, distance(origin, spot)

    return min(reach, key=farness)


def row_lines(view: View, spots: Iterable[Spot]) -> Iterator[str]:
    """Many tiles, as runs along each row."""
    cells = sorted({(spot.y, spot.x) for spot in spots})
    for y, row in groupby(cells, key=lambda cell: cell[0]):
        runs = ([x for _, (_, x) in run] for _, run in groupby(enumerate(row), key=lambda each: each[1][1] - each[0]))
        spans = (f"{run[0]},{y}" + f" to {run[-1]},{y}" * (len(run) > 1) for run in runs)
        yield f"Row {y}: {listed(spans, most=30)}."


def _offer(view: View, action: Action) -> str:
    title = closed(f"{action.name}: {_detail(action)}" if action.detail else action.name)
    targets, tiles = _by_target(action), _tiles(action)
    if not (targets or tiles) and len(action.orders) > _FEW:
        return f"{title} Type {as_typed(action.orders[0])}, or orders {action.name} for the other choices."
    if not (targets or tiles):
        return f"{title} Type {_either(action.orders)}."
    enemies = [target for target in targets if view.are_enemies(action.orders[0].unit, target)]
    names = [*enemies, *(target for target in targets if target not in enemies)]
    example = _on_tile(action) if tiles and not enemies else targets[names[0]][0]
    choices = [*names, *[counted(len(tiles), "tile")] * bool(tiles)]
    whom = sentence(f"on {listed(choices, 'or', most=8)}") + " " if len(targets) + len(tiles) > 1 else ""
    return f"{title} {whom}Type {as_typed(example)}."


def _detail(action: Action) -> str:
    return f"costs {action.detail}" if action.detail.isdecimal() else action.detail


def _by_target(action: Action) -> dict[str, list[Aimed]]:
    targets: dict[str, list[Aimed]] = {}
    for order in action.orders:
        if isinstance(order, Aimed) and isinstance(order.target, str):
            targets.setdefault(order.target, []).append(order)
    return targets


def _tiles(action: Action) -> list[Spot]:
    return [order.target for order in action.orders if isinstance(order, Aimed) and isinstance(order.target, Spot)]


def _is_on_tile(order: Order) -> bool:
    return isinstance(order, Aimed) and isinstance(order.target, Spot)


def _on_tile(action: Action) -> Order:
    return next(filter(_is_on_tile, action.orders))


def _either(orders: Sequence[Order], most: int = _FEW) -> str:
    if len(orders) > most:
        return f"a line like {as_typed(orders[0])}"
    return listed(map(as_typed, orders), "or")
