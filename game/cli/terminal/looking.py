"""All that is on the board, in sentences. Every function is given one side's view."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from game.board.blocks import Terrain
from game.board.space import Spot, distance
from game.cli.terminal.cards import brief_lines, full_lines
from game.cli.terminal.phrases import COMPASS, bearing, closed, listed, sentence, tile
from game.engine.components import Facing, Identity, Out, Position
from game.engine.english import counted
from game.engine.goals import area_of
from game.engine.mechanics.obstacles import obstacles
from game.engine.places import Place
from game.engine.view import View
from game.play.ascii_board import last_seen, markers_of

_NEAREST = 8
_FARTHEST_LOOK = 20
_MARKS = {
    "cloud": "smoke",
    "danger": "ground where a blow will land",
    "threat": "ground that an enemy threatens",
    "item": "a dropped item",
}


def around_lines(view: View, side: str | None, unit: str | None) -> list[str]:
    """The nearest units and features, from where `unit` stands."""
    if unit is None:
        return unit_lines(view, side, None)
    origin, lines = view.spot(unit), [whereabouts(view, unit)]
    others = sorted((other for other in view.standing() if other != unit), key=lambda o: view.distance(unit, o))
    enemies = [other for other in others if view.are_enemies(unit, other)]
    lines += [sighted(view, side, other, unit) for other in enemies[:_NEAREST]] or ["No enemy is in sight."]
    lines += _remembered(view, origin)
    friends = [other for other in others if other not in enemies]
    lines += [sighted(view, side, other, unit) for other in friends[:_NEAREST]]
    if max(len(enemies), len(friends)) > _NEAREST:
        lines.append("Others are farther off. Type units for them all.")
    return [*lines, *_features(view, origin), *_next_to(view, origin)]


def unit_lines(view: View, side: str | None, unit: str | None) -> list[str]:
    known = sorted(view.known_units(), key=lambda other: (view.has(other, Out), view.controller(other) != side))
    lines = [whereabouts(view, other) if other == unit else sighted(view, side, other, unit) for other in known]
    return [*lines, *_remembered(view, view.spot(unit) if unit else None)]


def whereabouts(view: View, unit: str) -> str:
    return f"{unit} is at {tile(view, view.spot(unit))}, {_stance(view, unit)}"


def _stance(view: View, unit: str) -> str:
    spot, (across, down) = view.spot(unit), view.get(unit, Position).size
    terrain = view.board.terrain(spot)
    ground = "in the air" if terrain is Terrain.VOID else f"on {terrain} at height {spot.z}"
    size = f" It covers {across} tiles east by {down} south." * (across * down > 1)
    return f"{ground}, facing {view.get(unit, Facing).way}.{size}"


def sighted(view: View, side: str | None, unit: str, onlooker: str | None) -> str:
    """One line, with the name first, so that a listener can skip the rest."""
    where = f"at {tile(view, view.spot(unit))}"
    if view.has(unit, Out):
        return f"{unit}, {_allegiance(view, side, unit)}, is out, {where}."
    if onlooker:
        pairs = ((own, theirs) for own in view.footprint(onlooker) for theirs in view.footprint(unit))
        where = f"{bearing(*min(pairs, key=lambda pair: distance(*pair)))}, {where}"
    health = view.rules.card(view, unit).health
    hurt = f" Health {max(1, min(99, round(health * 100)))}%." * (health < 1)
    screened = onlooker and view.are_enemies(onlooker, unit) and not view.has_line(onlooker, unit)
    return f"{unit}, {_allegiance(view, side, unit)}, is {where}.{hurt}{' No clear line.' * bool(screened)}"


def portrait_lines(view: View, side: str | None, unit: str, onlooker: str | None, in_full: bool) -> list[str]:
    if unit in last_seen(view):
        return list(_remembered(view, view.spot(onlooker) if onlooker else None, [unit]))
    card, name = view.rules.card(view, unit), view.get(unit, Identity).name
    lines = [f"{unit} is {view.controller(unit)}'s {name}."]
    if view.has(unit, Out):
        lines.append(sighted(view, side, unit, onlooker))
    elif onlooker in (None, unit):
        lines.append(whereabouts(view, unit))
    else:
        lines += [sighted(view, side, unit, onlooker), f"It is {_stance(view, unit)}"]
    lines += [f"It is {card.bearing}."] * (card.bearing in ("prone", "hiding"))
    return [*lines, *full_lines(card)] if in_full else [*lines, *brief_lines(card)]


def tile_lines(view: View, place: Place, onlooker: str | None, can_move: bool) -> list[str]:
    board, cell = view.board, f"{place.x},{place.y}"
    if not board.bounds.holds(place.x, place.y):
        return [f"{cell} is off the map. {extent(view)}"]
    surfaces = board.surfaces(place.x, place.y)
    floors = listed(f"{board.terrain(spot)} at height {spot.z}" for spot in surfaces)
    lines = [f"{cell} {'has floors of' if len(surfaces) > 1 else 'is'} {floors or 'void, with nothing to stand on'}."]
    if onlooker:
        origin = view.spot(onlooker)
        lines.append(f"From {onlooker} it is {bearing(origin, Spot(place.x, place.y, origin.h))}.")
    for unit in view.known_units():
        if spot := next((spot for spot in view.footprint(unit) if place.matches(spot)), None):
            height = f", at height {spot.z}" * (surfaces != [spot])
            lines.append(f"{unit} {'lies' if view.has(unit, Out) else 'is'} there{height}.")
    lines += [f"{unit} was last seen there." for unit, seen in last_seen(view).items() if place.matches(seen.spot)]
    lines += [closed(f"Here: {name}") for name, spots in areas_of(view) if any(map(place.matches, spots))]
    if onlooker and can_move:
        meaning = view.rules.phases(view, onlooker).reach
        for spot, label in view.rules.reach(view, onlooker).items():
            if place.matches(spot):
                lines.append(f"{onlooker} can move to {tile(view, spot)}. {sentence(f'{meaning}: {label}')}")
    return lines


def way_lines(view: View, unit: str, way: str) -> list[str]:
    """The ground in a straight line, with like tiles told together."""
    (east, south), origin, board = COMPASS[way], view.spot(unit), view.board
    cells = [(origin.x + east * far, origin.y + south * far) for far in range(1, _FARTHEST_LOOK + 1)]
    cells = [cell for cell in cells if board.bounds.holds(*cell)]
    occupants, areas = {spot.cell: other for spot, other in view.occupants().items()}, list(areas_of(view))

    def ground(cell: tuple[int, int]) -> str:
        things = [name for name, spots in areas if any(spot.cell == cell for spot in spots)]
        there = listed([*things, *([occupants[cell]] if cell in occupants else [])])
        return _ground(view, origin, cell) + f", with {there}" * bool(there)

    lines = [f"Looking {way} from {unit}:"]
    for words, run in groupby(cells, key=ground):
        (x, y), *rest = run
        lines.append(f"{counted(1 + len(rest), 'tile')} of {words}, {'from' if rest else 'at'} {x},{y}.")
    return [*lines, "Then the map ends." if len(cells) < _FARTHEST_LOOK else "The map goes on."]


def extent(view: View) -> str:
    left, top, width, height = view.board.bounds
    return f"The map runs from {left},{top} in the northwest to {left + width - 1},{top + height - 1} in the southeast."


def goal_areas(view: View) -> Iterator[tuple[str, list[Spot]]]:
    found = {goal.place: area for goal in view.setup.goals if (area := area_of(view, goal))}
    return iter(found.items())


def area_line(view: View, name: str, spots: list[Spot], origin: Spot | None) -> str:
    nearest = min(spots, key=lambda spot: distance(origin or spots[0], spot))
    way = f"{bearing(origin, nearest)}, " if origin else ""
    size = f"{len(spots)} tiles, the nearest " * (len(spots) > 1)
    return sentence(f"{name}: {size}{way}at {tile(view, nearest)}")


def areas_of(view: View) -> Iterator[tuple[str, list[Spot]]]:
    yield from ((f"the goal, {name}", spots) for name, spots in goal_areas(view))
    yield from ((f"the obstacle {obstacle.name}", list(obstacle.spots)) for obstacle in obstacles(view))
    marked: dict[str, list[Spot]] = {}
    for marker in markers_of(view):
        if marker.kind in _MARKS:
            name = _MARKS[marker.kind] + f", {marker.label}" * (marker.kind == "item")
            marked.setdefault(name, []).append(marker.spot)
    yield from marked.items()


def _features(view: View, origin: Spot) -> list[str]:
    def farness(area: tuple[str, list[Spot]]) -> tuple[bool, int]:
        return not area[0].startswith("the goal"), min(distance(origin, spot) for spot in area[1])

    return [area_line(view, name, spots, origin) for name, spots in sorted(areas_of(view), key=farness)[:4]]


def _next_to(view: View, origin: Spot) -> Iterator[str]:
    """Only the neighbouring ground that differs."""
    alike = _ground(view, origin, origin.cell)
    for way in ("north", "east", "south", "west"):
        cell = origin.x + COMPASS[way][0], origin.y + COMPASS[way][1]
        ground = _ground(view, origin, cell) if view.board.bounds.holds(*cell) else "the edge of the map"
        if ground != alike:
            yield f"One tile {way} is {ground}."


def _ground(view: View, origin: Spot, cell: tuple[int, int]) -> str:
    def floor(spot: Spot) -> str:
        rise = bearing(origin._replace(x=spot.x, y=spot.y), spot).partition(", ")[2]
        return f"{view.board.terrain(spot)} {rise}".rstrip()

    return " under ".join(map(floor, view.board.surfaces(*cell))) or "void"


def _allegiance(view: View, side: str | None, unit: str) -> str:
    owner = view.controller(unit)
    if side is None:
        return f"of {owner}"
    if owner == side:
        return "yours"
    kind = "an enemy" if view.are_hostile(side, owner) else "an ally"
    return kind if len(view.sides) == 2 else f"{kind} of side {owner}"


def _remembered(view: View, origin: Spot | None, units: Iterable[str] | None = None) -> Iterator[str]:
    sightings = last_seen(view)
    for unit in sightings if units is None else units:
        spot = sightings[unit].spot
        yield f"{unit} was last seen {f'{bearing(origin, spot)}, ' if origin else ''}at {tile(view, spot)}."
