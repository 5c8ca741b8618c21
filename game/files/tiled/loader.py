"""Takes a map through each stage, from its file to a `GameMap`."""

from pathlib import Path

from game.engine.problems import InputError, Problem
from game.files.tiled.art import ArtReader
from game.files.tiled.columns import build_board
from game.files.tiled.documents import read_document
from game.files.tiled.doubts import warn_of_doors_on_roofs, warn_of_misspelt_sides
from game.files.tiled.grids import read_grids
from game.files.tiled.layers import flatten
from game.files.tiled.markers import read_areas, read_units, warn_of_slips
from game.files.tiled.model import GameMap
from game.files.tiled.objects import ObjectReader
from game.files.tiled.paths import folder_of
from game.files.tiled.pictures import warn_of_missing_images
from game.files.tiled.plain import load_plain
from game.files.tiled.projects import find_project
from game.files.tiled.report import Report
from game.files.tiled.shapes import Projection
from game.files.tiled.slips import check_properties
from game.files.tiled.tilesets import Tilesets


def load_map(path: Path) -> GameMap:
    """Read a map saved by Tiled, as XML or JSON. Raises `InputError` with every problem found."""
    errors: list[Problem] = []
    game_map = salvage_map(path, errors)
    if errors:
        raise InputError(*errors, *game_map.warnings)
    return game_map


def salvage_map(path: Path, errors: list[Problem]) -> GameMap:
    """The map with stand-ins for what is at fault, so that the rest can be judged. Those faults go to `errors`.

    Raises `InputError` if a part is lost that nothing can stand in for.
    """
    report = Report(path)
    with report.catching():
        game_map = _load(path, report)
        if report.is_whole:
            errors += report.errors
            return game_map
    raise InputError(*report.errors, *report.warnings)


def _load(path: Path, report: Report) -> GameMap:
    """Faults that leave the rest readable go to `report`; those that do not are raised."""
    root = read_document(path, "map")
    projection = Projection.of(root)
    folder = folder_of(path, root)
    project = find_project(folder, path.parent, report)
    properties = project.properties(root, folder)
    check_properties(report, "", "map", properties, project.written(root, folder), root.line)

    tilesets = Tilesets(root, folder, project, report)
    layers = flatten(root, project, report)
    for layer in layers:
        if not layer.ignored:
            warn_of_missing_images([layer.node], folder, layer.place, report)
    objects = ObjectReader(projection, tilesets, project, report).read(layers)
    grids = read_grids(root, [layer for layer in layers if layer.node.tag == "layer"], report)

    plain = load_plain(grids, objects, projection)

    board = build_board(plain, grids.bounds, tilesets, report)
    warn_of_slips(plain.objects, report)
    units = read_units(plain.objects, board, report)
    areas = read_areas(plain.objects, grids.bounds, report)
    warn_of_misspelt_sides(units, areas, report)
    warn_of_doors_on_roofs(areas, board, report)
    object_count = sum(len(layer.node.all("object")) for layer in layers)
    art = None if report.failed else ArtReader(projection, tilesets, folder, report).read(root, layers, grids, objects)
    return GameMap(board, units, areas, properties, grids.tiles, object_count, report.warnings, art)
