"""A character as it would come to a battle: its figure on a plinth, its body, and all that its panel shows."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect, Surface
from pygame.transform import smoothscale_by

from game.board.space import Direction, Spot
from game.draw.cache import cached
from game.draw.ink import rasterise
from game.draw.pieces.figures import body
from game.draw.projection import Projection
from game.draw.scene import SIDE_COLOURS, Figure
from game.engine.english import capital
from game.engine.ruleset import Ruleset
from game.engine.setup import Profile
from game.engine.showing.panels import Action, BodyDiagram, Card, Gauge, Note
from game.play.building.proving import panel_of
from game.ui import theme
from game.ui.battle.tableau import Dossier
from game.ui.canvas import Canvas, below, line_height, sentence
from game.ui.forms.pictures import clauses_within
from game.ui.hud.body import areas
from game.ui.hud.body.diagram import draw_body
from game.ui.hud.facts import draw_details, draw_gauges, is_detailed
from game.ui.widgets import grid

_NAME, _BODY, _LEGEND = 30, (126, 250), 16
_LOWEST, _TALLEST, _STACKED, _AREAS = 110, 300, 330, 146
_ACTION = 37
_panel_of = lru_cache(maxsize=32)(panel_of)
_PLINTH = """<svg width="200" height="200"><defs><radialGradient id="g">
<stop offset="0" stop-color="#5d7fb8" stop-opacity=".55"/><stop offset="1" stop-color="#5d7fb8" stop-opacity="0"/>
</radialGradient></defs><circle cx="100" cy="100" r="100" fill="url(#g)"/>
<g stroke="#12141e" stroke-width="1.5"><path d="M38 168v9a62 19 0 0 0 124 0v-9z" fill="#2c3450"/>
<ellipse cx="100" cy="168" rx="62" ry="19" fill="#505c82"/></g>
<ellipse cx="100" cy="168" rx="54" ry="15.5" fill="#434e70" stroke="#e8c478" stroke-opacity=".7"/>
<ellipse cx="100" cy="168" rx="32" ry="9" fill="#12141e" fill-opacity=".4"/></svg>"""


def draw_character(canvas: Canvas, rect: FRect, rules: Ruleset, profile: Profile) -> float:
    """It needs about 300 x 500, and is drawn last, since a card that is pointed at opens beside it.

    Returns its bottom.
    """
    card, actions = _panel_of(rules, profile)
    dossier = Dossier("own", profile.name, "", SIDE_COLOURS[0], Direction.SOUTH, card, profile.picture)
    canvas.label(profile.name, (rect.centerx, rect.y + 12), 22, theme.GOLD, bold=True, anchor="center", width=rect.w)
    room = below(rect, rect.y + _NAME)
    need = _draw_facts(canvas.unseen(), room, dossier) - room.y + 8
    stage = room.move_to(h=max(_LOWEST, room.h - need))
    bottom = _draw_stage(canvas, stage, profile, dossier)
    bottom = _draw_facts(canvas, below(room, bottom + 8), dossier)
    return _draw_actions(canvas, below(room, bottom + 8), actions)


def _draw_stage(canvas: Canvas, room: FRect, profile: Profile, dossier: Dossier) -> float:
    """The figure, and its body beside it or, if that is small and there is room, beneath. Returns their bottom."""
    diagram, stage = dossier.diagram, room.move_to(h=min(room.h, _TALLEST))
    if diagram is None:
        _draw_figure(canvas, stage, profile, dossier.card)
        return stage.bottom
    is_small = areas.has_areas(diagram.parts)
    if is_small and room.h >= _STACKED:
        stage.h = min(room.h - _AREAS, _TALLEST)
        place = FRect(0, 0, areas.WIDTH, _AREAS - 6).move_to(midtop=(stage.centerx, stage.bottom + 6))
    else:
        width, stage.h = areas.WIDTH if is_small else _BODY[0], min(room.h, 200 if is_small else _BODY[1])
        place = stage.move_to(x=stage.right - width, w=width)
        stage.w -= width + 4
    _draw_figure(canvas, stage, profile, dossier.card)
    _draw_diagram(canvas, place, diagram)
    return place.bottom


def _draw_actions(canvas: Canvas, room: FRect, actions: Sequence[Action]) -> float:
    """As many as there is room for. Returns their bottom."""
    rows = min(-(-len(actions) // 2), int((room.h + 3) // _ACTION))
    if rows < 1:
        return room.y - 8
    cells = grid(room.move_to(h=rows * _ACTION - 3), 2, rows, 3)
    if len(actions) > len(cells):
        last, rest = cells.pop(), actions[len(cells) :]
        canvas.hotspot("more actions", last, tip=", ".join(action.name for action in rest[:40]))
        canvas.label(f"and {len(rest)} more", last.center, 12, theme.MUTED, anchor="center")
    for cell, action in zip(cells, actions, strict=False):
        hovered = canvas.hotspot(f"action {action.name}", cell, tip=" ".join(action.help.split()))
        canvas.box(cell, theme.BUTTON if hovered else theme.WELL)
        canvas.label(action.name, (cell.x + 8, cell.y + 10), 12, bold=True, width=cell.w - 12)
        detail = clauses_within(canvas, action.detail, cell.w - 12, 10)
        canvas.label(detail, (cell.x + 8, cell.y + 24), 10, theme.MUTED)
    return room.y + rows * _ACTION - 3


def _draw_facts(canvas: Canvas, room: FRect, dossier: Dossier) -> float:
    card = dossier.card
    top = draw_gauges(canvas, room, [panel for panel in card.panels if isinstance(panel, Gauge)], is_detailed(card))
    top = draw_details(canvas, below(room, top + 4), dossier, None)
    if notes := [panel for panel in card.panels if isinstance(panel, Note)]:
        row = FRect(room.x, top + 4, room.w, line_height(12))
        canvas.hotspot("notes", row, tip=" ".join(sentence(note.text) for note in notes))
        heads = [note.badge or note.text.partition(":")[0] for note in notes]
        wordings = (
            " · ".join([*heads[:n], *[f"{len(heads) - n} more"] * (n < len(heads))]) for n in range(len(heads), 0, -1)
        )
        whole = " · ".join(note.text for note in notes)
        words = next((each for each in (whole, *wordings) if canvas.measure(each, 12) <= row.w), heads[0])
        canvas.label(capital(words), row.midleft, 12, theme.NOTES[notes[0].tone], width=row.w)
        top = row.bottom
    return top


def _draw_diagram(canvas: Canvas, room: FRect, diagram: BodyDiagram) -> None:
    is_written_out = areas.has_areas(diagram.parts)
    rect = room.move_to(h=min(room.h - _LEGEND, 150 if is_written_out else _BODY[1]))
    rect.bottom = room.bottom - _LEGEND
    first = len(canvas.hotspots)
    draw_body(canvas, rect, diagram, (), "", None)
    parts = {f"part {part.name}": part for part in diagram.parts}
    for index, spot in enumerate(canvas.hotspots[first:], first):
        part = parts[spot.name]
        layers = (f"{each.material} {each.value} / {each.maximum}" for each in (part.armor, part.flesh) if each)
        state = " (lost)" if part.lost else " (vital)" * part.vital
        canvas.hotspots[index] = spot._replace(tip=f"{part.name}{state}: {', '.join(layers)}")
    legend = diagram.legend if is_written_out else "Point at a part"
    canvas.label(legend, (rect.centerx, rect.bottom + 9), 10, theme.FAINT, anchor="center", width=rect.w)


def _draw_figure(canvas: Canvas, stage: FRect, profile: Profile, card: Card) -> None:
    side = min(stage.w * 1.3, stage.h)
    square = FRect(0, 0, side, side).move_to(midbottom=stage.midbottom)
    canvas.picture(_plinth(round(side * canvas.scale)), square)
    figure = Figure("", Spot(0, 0, 0), Direction.EAST, SIDE_COLOURS[0], look=card.look, picture=profile.picture)
    feet = square.y + 0.875 * side
    room = canvas.pixels(FRect(stage.x, stage.y, stage.w, min(feet - stage.y, 0.95 * side)))
    picture = _standing(figure._replace(health=float(card.health), lost=card.lost), room.size)
    canvas.surface.blit(picture, picture.get_rect(midbottom=(room.centerx, feet * canvas.scale)))


@cached(megabytes=4)
def _plinth(size: int) -> Surface:
    return rasterise(_PLINTH, (size, size))


@cached(megabytes=8)
def _standing(figure: Figure, room: tuple[int, int]) -> Surface:
    """As large as fits, but a small creature stays smaller than a tall one."""
    sample, _ = body(figure, Projection(128, False))
    ink = sample.get_bounding_rect()
    tile = min(128 * room[0] / max(ink.w, 1), 128 * room[1] / max(ink.h, 1), 1.15 * room[1])
    picture, _ = body(figure, Projection(max(4, int(tile) // 4 * 4), False))
    picture = picture.subsurface(picture.get_bounding_rect())
    return smoothscale_by(picture, min(1, room[0] / max(picture.width, 1), room[1] / max(picture.height, 1)))
