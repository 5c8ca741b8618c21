"""Flattens groups into one list of layers, each with the level, flags and offset that it inherits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from game.board.blocks import MAX_LEVELS
from game.board.space import LEVEL, Cell
from game.engine.art import CLEAR, Tint
from game.files.tiled.nodes import Node, to_number
from game.files.tiled.pictures import colour
from game.files.tiled.properties import Project, flag
from game.files.tiled.report import LimitError, MapError, Report, quoted
from game.files.tiled.slips import check_properties

_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_LEVEL_NAME = re.compile(r"level\s*(-?\d+(?:\.\d+)?)", re.IGNORECASE)
_ALMOST_LEVEL_NAME = re.compile(r"(?:level|levl|leve|lvl|lvel|levle)[\s_:#-]*(\d+)", re.IGNORECASE)


@dataclass(frozen=True)
class Layer:
    node: Node
    set_level: float | None = None
    named_level: float | None = None
    fill: bool = False
    ignored: bool = False
    offset: tuple[float, float] = (0, 0)
    hidden: bool = False
    """In the editor."""
    invisible: bool = False
    tint: Tint = CLEAR

    @property
    def is_drawn(self) -> bool:
        """People hide the floors that they are not editing, so hiding leaves out only a layer with no level."""
        return not (self.ignored or self.invisible or (self.hidden and self.level is None))

    @property
    def level(self) -> float | None:
        """A property, on the layer or a group around it, overrules a name."""
        return self.named_level if self.set_level is None else self.set_level

    @property
    def place(self) -> str:
        return _place(self.node)

    def at(self, cell: Cell) -> str:
        return f"{self.place}, cell {cell[0]},{cell[1]}"


def flatten(root: Node, project: Project, report: Report) -> list[Layer]:
    """The tile, object and image layers of a map, from the bottom up."""

    def below(parent: Layer) -> Iterator[Layer]:
        for node in parent.node.children:
            if node.tag not in _TAGS:
                continue
            layer = Layer(node, ignored=True)  # If its settings are wrong, its contents would only add noise.
            with report.catching(_place(node), node.line):
                layer = _inherit(node, parent, project, report)
            yield from below(layer) if node.tag == "group" else [layer]

    return list(below(Layer(root)))


def read_level(text: str) -> float:
    """A height that a unit could stand at. The top of a half block on level 0 is the lowest."""
    level = to_number(text)
    if level is None or level * LEVEL % 1:
        raise MapError(f"the level is {quoted(text)}; make it a number such as 0, 1 or 2")
    if not -1 < level <= MAX_LEVELS:
        fault = LimitError if level > 0 else MapError
        raise fault(f"level {text} is out of range; keep levels between 0 and {MAX_LEVELS}")
    return level if level % 1 else int(level)


def _inherit(node: Node, parent: Layer, project: Project, report: Report) -> Layer:
    properties = project.properties(node, project.folder)
    if parent.ignored or flag(properties, "ignore"):
        return Layer(node, ignored=True)
    check_properties(report, _place(node), "layer", properties, project.written(node, project.folder), node.line)

    set_level = read_level(properties["level"]) if properties.get("level") else parent.set_level
    name = node.get("name").strip()
    named = _LEVEL_NAME.fullmatch(name) if set_level is None else None
    layer = Layer(
        node,
        set_level,
        named_level=read_level(named[1]) if named else parent.named_level,
        fill=flag(properties, "fill") if "fill" in properties else parent.fill,
        offset=(parent.offset[0] + node.number("offsetx"), parent.offset[1] + node.number("offsety")),
        hidden=parent.hidden or node.get("visible") in ("0", "false"),
        invisible=parent.invisible or flag(properties, "invisible"),
        tint=_tint(node, parent.tint),
    )
    if layer.level is None and (almost := _ALMOST_LEVEL_NAME.search(name)):
        mend = f"name it 'Level {almost[1]}', or give it a 'level' property"
        report.warn(layer.place, f"this name sets no level; {mend}", node.line)
    if node.tag == "layer" and layer.level and layer.level % 1:
        raise MapError(f"level {layer.level} is not whole; use the next level up, and tiles with the property 'half'")
    return layer


def _tint(node: Node, inherited: Tint) -> Tint:
    own = colour(node.get("tintcolor")) or CLEAR
    red, green, blue, alpha = (one * other / 255 for one, other in zip(own, inherited, strict=True))
    return round(red), round(green), round(blue), round(alpha * min(max(node.number("opacity", 1), 0), 1))


def _place(node: Node) -> str:
    return f'{"group" if node.tag == "group" else "layer"} "{node.get("name")}"'
