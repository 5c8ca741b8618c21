"""A warband standing round its fire, with the words that lie over that picture."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from itertools import chain, repeat

from pygame import FRect

from game.board.space import Spot, towards
from game.draw.scene import Colour, Figure, Scene
from game.engine.setup import Profile
from game.engine.showing.panels import Card
from game.files.shipped import ASSETS
from game.files.tiled import GameMap, load_map
from game.files.warbands.layout import Journey
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas, line_height
from game.ui.lens import Lens
from game.ui.skirmish.board import COLOURS

COLOUR = COLOURS["blue"]
_FIRE = Spot(4, 4, 0)
_PLACES = ((4, 2), (2, 4), (6, 2), (2, 6), (7, 4), (4, 7), (2, 2), (6, 6), (7, 1), (1, 7), (8, 3), (3, 8))
"""The first are behind the fire, where they face the player."""
_STAGE = 30
_UNHURT = Card(Fraction(1), ())


@cache
def _site() -> GameMap:
    return load_map(ASSETS / "camp.tmx")


def draw_fireside(
    canvas: Canvas, app: App, lens: Lens, stage: FRect, profiles: Sequence[Profile], cards: Sequence[Card] = ()
) -> None:
    """It covers the whole window."""
    site = _site()
    spots = (site.board.surfaces(*cell)[-1] for cell in _PLACES)
    figures = [
        Figure(
            str(spot),
            spot,
            towards(spot, _FIRE),
            COLOUR,
            (1, 1),
            float(card.health),
            label=each.name,
            look=each.look,
            picture=each.picture,
            lost=card.lost,
            grounded=card.is_grounded,
        )
        for each, spot, card in zip(profiles, spots, chain(cards, repeat(_UNHURT)), strict=False)
    ]
    lens.frame(canvas, stage, site.board)
    app.painter.paint(canvas.surface, lens.camera, Scene(site.board, figures, art=site.art))


def draw_lines(canvas: Canvas, room: FRect, lines: Iterable[tuple[str, Colour]], size: float = 13) -> int:
    """As many rows as fit. Returns how many did not."""
    rows = [(row, colour) for words, colour in lines for row in canvas.wrap(words, room.w, size)]
    fitting = int(room.h / line_height(size))
    for number, (row, colour) in enumerate(rows[:fitting]):
        canvas.label(row, (room.x, room.y + number * line_height(size)), size, colour, anchor="topleft")
    return max(0, len(rows) - fitting)


def draw_road(canvas: Canvas, row: FRect, journey: Journey) -> None:
    """The campaign's battles in a line: won, next, and to come. Of many, those about the next."""
    most = max(1, int(row.w // 130))
    first = max(0, min(journey.reached - most // 2, len(journey.chapters) - most))
    shown = list(enumerate(journey.chapters))[first : first + most]
    pitch, y = row.w / max(1, len(shown)), row.y + _STAGE / 2
    canvas.box(FRect(row.x + pitch / 2, y - 1, row.w - pitch, 2), theme.EDGE, radius=0)
    for place, (number, chapter) in enumerate(shown):
        x, is_won, is_next = row.x + (place + 0.5) * pitch, number < journey.reached, number == journey.reached
        disc = FRect(0, 0, _STAGE, _STAGE).move_to(center=(x, y))
        fill = theme.CHANCES["good"] if is_won else theme.BUTTON_CHOSEN if is_next else theme.BUTTON_OFF
        canvas.box(disc, fill, theme.GOLD if is_next else theme.EDGE, _STAGE / 2)
        if is_won:
            tick = ((-7, 0), (-4.5, -2.5), (-2, 1), (5, -6.5), (7.5, -4), (-2, 6))
            canvas.polygon([(x + dx, y + dy) for dx, dy in tick], theme.TEXT)
        else:
            canvas.label(str(number + 1), disc.center, 14, bold=True, anchor="center")
        ink = theme.GOLD if is_next else theme.MUTED
        canvas.label(chapter.title, (x, disc.bottom + 11), 12, ink, bold=is_next, anchor="center", width=pitch - 6)
