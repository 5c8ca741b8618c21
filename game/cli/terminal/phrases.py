"""Small pieces of English."""

import re
from collections.abc import Iterable

from game.board.space import Spot, levels
from game.engine import english
from game.engine.english import capital, counted
from game.engine.orders import Order
from game.engine.view import View

COMPASS = {
    "north": (0, -1),
    "northeast": (1, -1),
    "east": (1, 0),
    "southeast": (1, 1),
    "south": (0, 1),
    "southwest": (-1, 1),
    "west": (-1, 0),
    "northwest": (-1, -1),
}
_SHORT = dict(zip(("n", "ne", "e", "se", "s", "sw", "w", "nw"), COMPASS, strict=True))
_SHORT_FORMS = (
    (r"(?<![\w,-])(\d+)-(\d+)(?![\w-])", r"\1 to \2"),
    (r"(?<![\d.])1 s\b", "1 second"),
    (r"(?<=\d) s\b", " seconds"),
    (r"(?<=\d) ft\b", " feet"),
    (r"(?<=\d) lb\b", " pounds"),
    (r"(?<= )x ?(?=\d)", "times "),
)


def spelled_out(text: str) -> str:
    """Without the rulesets' short forms, which a screen reader says as letters or as a sum."""
    for pattern, words in _SHORT_FORMS:
        text = re.sub(pattern, words, text)
    return text


def way_named(text: str) -> str | None:
    word = text.casefold().replace("-", "").replace(" ", "")
    return word if word in COMPASS else _SHORT.get(word)


def sentence(text: str) -> str:
    """For the game's own words. Never for text that begins with a unit's name, whose letter case is its player's."""
    return closed(capital(text))


def closed(text: str) -> str:
    """A screen reader pauses at a full stop, and runs a line without one into the next."""
    text = text.strip()
    return text if not text or text.rstrip('"').endswith((".", "?", "!", ":")) else f"{text}."


def listed(names: Iterable[str], joint: str = "and", most: int = 12) -> str:
    items = list(names)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    return english.listed(items, joint)


def tile(view: View, spot: Spot) -> str:
    """As it is typed, with its height only where the cell has another floor or none."""
    return f"{spot.x},{spot.y}" if view.board.surfaces(*spot.cell) == [spot] else str(spot)


def bearing(origin: Spot, spot: Spot) -> str:
    """Tiles along each axis, since the rulesets count a diagonal differently."""
    east, south, up = spot.x - origin.x, spot.y - origin.y, spot.h - origin.h
    legs = [(abs(south), "south" if south > 0 else "north"), (abs(east), "east" if east > 0 else "west")]
    legs = sorted((leg for leg in legs if leg[0]), reverse=True)
    words = [f"{counted(far, 'tile') if index == 0 else far} {way}" for index, (far, way) in enumerate(legs)]
    height = f", {counted(levels(abs(up)), 'level')} {'higher' if up > 0 else 'lower'}" * bool(up)
    return (" and ".join(words) or "on the same tile") + height


def as_typed(order: Order) -> str:
    """Without its unit, which the prompt supplies."""
    return f"{order.verb()} {order.arguments()}".rstrip()
