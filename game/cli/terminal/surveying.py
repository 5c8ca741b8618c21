"""The board in words: its usual ground, and then the patches that differ."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from game.board.space import Cell, Spot
from game.cli.terminal.looking import area_line, areas_of, extent
from game.cli.terminal.phrases import bearing, sentence
from game.engine.english import counted
from game.engine.view import View
from game.play.ascii_board import window_of

_MOST_KINDS, _MOST_PATCHES = 16, 6


def survey_lines(view: View, centre: Cell | None, onlooker: str | None) -> list[str]:
    """Of as much of the map as a drawn board would show. The nearest kinds of ground come first."""
    (xs, ys), bounds = window_of(view, centre), view.board.bounds
    origin = view.spot(onlooker) if onlooker else None
    grounds = {(x, y): _ground(view, (x, y)) for y in ys for x in xs}
    ((usual, _),) = Counter(grounds.values()).most_common(1)
    lines = [extent(view)]
    if len(grounds) < bounds.width * bounds.height:
        lines.append(f"This is the part from {xs[0]},{ys[0]} to {xs[-1]},{ys[-1]}.")
    kinds: dict[str, list[list[Cell]]] = {}
    patches = _patches({cell: ground for cell, ground in grounds.items() if ground != usual})
    for patch in sorted(patches, key=lambda patch: _farness(origin, _nearest(origin, patch)) if origin else 0):
        kinds.setdefault(grounds[patch[0]], []).append(patch)
    lines.append(f"{'The commonest ground is' if kinds else 'All of it is'} {usual}.")
    lines += [f"The rest, from the nearest to {onlooker}:"] * bool(kinds and origin)
    lines += [_kind_line(ground, each, origin) for ground, each in list(kinds.items())[:_MOST_KINDS]]
    if len(kinds) > _MOST_KINDS:
        lines.append(f"Farther off: {counted(len(kinds) - _MOST_KINDS, 'more kind')} of ground.")
    lines += [area_line(view, name, spots, origin) for name, spots in areas_of(view)]
    return [*lines, "For every tile of one line, type a line like: board row 3, or board column 5."]


def strip_lines(view: View, is_row: bool, number: int) -> list[str]:
    """One row or column, with like tiles told together."""
    left, top, width, height = view.board.bounds
    cells = (
        [(x, number) for x in range(left, left + width)] if is_row else [(number, y) for y in range(top, top + height)]
    )
    title = f"{'Row' if is_row else 'Column'} {number}"
    if not view.board.bounds.holds(*cells[0]):
        return [f"{title} is off the map. {extent(view)}"]
    occupants = {spot.cell: f", with {unit}" for spot, unit in view.occupants().items()}
    lines = [f"{title}, from the {'west' if is_row else 'north'}:"]
    for words, run in groupby(cells, key=lambda cell: _ground(view, cell) + occupants.get(cell, "")):
        (x, y), *rest = run
        lines.append(f"{x},{y}{f' to {rest[-1][0]},{rest[-1][1]}' if rest else ''}: {words}.")
    return lines


def _ground(view: View, cell: Cell) -> str:
    board = view.board
    return " under ".join(f"{board.terrain(spot)} at height {spot.z}" for spot in board.surfaces(*cell)) or "void"


def _patches(grounds: dict[Cell, str]) -> Iterator[list[Cell]]:
    """Like tiles that touch, even at a corner."""
    left = dict(grounds)
    while left:
        ground = left.pop(first := next(iter(left)))
        patch = [first]
        for x, y in patch:
            for cell in ((x + east, y + south) for east in (-1, 0, 1) for south in (-1, 0, 1)):
                if left.get(cell) == ground:
                    patch.append(cell)
                    del left[cell]
        yield patch


def _kind_line(ground: str, patches: list[list[Cell]], origin: Spot | None) -> str:
    """Semicolons part the patches, since a tile has a comma of its own."""
    more = [f"and {len(patches) - _MOST_PATCHES} more"] * (len(patches) > _MOST_PATCHES)
    line = sentence(f"{ground}: {'; '.join([*map(_whereabouts, patches[:_MOST_PATCHES]), *more])}")
    if origin is None or (nearest := _nearest(origin, patches[0])) == origin.cell:
        return line
    return f"{line} Nearest, {bearing(origin, Spot(*nearest, origin.h))}."


def _whereabouts(patch: list[Cell]) -> str:
    xs, ys = zip(*patch, strict=True)
    first, last = f"{min(xs)},{min(ys)}", f"{max(xs)},{max(ys)}"
    if len(patch) == (max(xs) - min(xs) + 1) * (max(ys) - min(ys) + 1):
        return first if len(patch) == 1 else f"{first} to {last}"
    if len(patch) <= 3:
        return "; ".join(f"{x},{y}" for x, y in patch)
    return f"{len(patch)} tiles between {first} and {last}"


def _nearest(origin: Spot, patch: list[Cell]) -> Cell:
    return min(patch, key=lambda cell: _farness(origin, cell))


def _farness(origin: Spot, cell: Cell) -> int:
    return abs(cell[0] - origin.x) + abs(cell[1] - origin.y)
