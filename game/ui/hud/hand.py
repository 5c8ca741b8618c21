"""A hand of cards: a row of small ones, and beside the panel the whole of the one under the mouse."""

from pygame import FRect

from game.draw.symbols.emblems import emblem
from game.draw.text import caption
from game.engine.showing.panels import Hand, PlayingCard
from game.ui import theme
from game.ui.canvas import Canvas, line_height

_SMALL, _GAP, _LEAST_PITCH = (25.0, 30.0), 2, 19
_TWO_ROWS = 22
"""The height of a small card when one row will not hold them."""
_WIDTH, _PADDING, _HEADING, _SIZE = 250, 12, 58, 12
_BESIDE = 22


def draw_hand(canvas: Canvas, room: FRect, unit: str, hand: Hand) -> float:
    """From the top of the room. Returns its bottom."""
    rows = 1 + (len(hand.cards) * _LEAST_PITCH > room.w)
    across, height = -(-len(hand.cards) // rows), _SMALL[1] if rows == 1 else _TWO_ROWS
    pitch = min(_SMALL[0] + _GAP, (room.w + _GAP) / across)
    for index, card in enumerate(hand.cards):
        rect = FRect(room.x + index % across * pitch, room.y + index // across * (height + _GAP), pitch - _GAP, height)
        hovered = canvas.hotspot(f"card {unit} {card.name}", rect.inflate(_GAP, _GAP))
        _draw_small(canvas, rect, card, hovered)
        if hovered:
            _draw_whole(canvas, (room.x - _BESIDE, rect.centery), card)
    return room.y + rows * (height + _GAP) - _GAP


def _draw_small(canvas: Canvas, rect: FRect, card: PlayingCard, hovered: bool) -> None:
    fill = theme.BUTTON_CHOSEN if card.in_play else theme.BUTTON_HOVER if hovered else theme.BUTTON
    canvas.box(rect, fill, theme.CURSOR if hovered else theme.GOLD if card.in_play else theme.EDGE, 3)
    canvas.picture(emblem(card.emblem, round(min(rect.w - 1, rect.h - 1) * canvas.scale)), rect)
    if card.count != 1:
        count = caption(str(card.count), round(10 * canvas.scale), theme.TEXT if card.count else theme.DANGER)
        canvas.surface.blit(count, count.get_rect(bottomright=canvas.pixels(rect).bottomright))


def _draw_whole(canvas: Canvas, midright: tuple[float, float], card: PlayingCard) -> None:
    inner = _WIDTH - 2 * _PADDING
    figures = sum(len(canvas.wrap(line, inner, _SIZE)) for line in card.figures)
    story = len(canvas.wrap(card.text, inner, _SIZE))
    height = _HEADING + (figures + story) * line_height(_SIZE) + 11 * bool(story) + _PADDING + 6
    box = FRect(0, 0, _WIDTH, height).move_to(midright=midright).clamp(canvas.area.inflate(-20, -20))
    canvas.box(box, theme.TIP[:3], theme.GOLD if card.in_play else theme.MUTED, 10)
    picture = FRect(box.x + _PADDING, box.y + 10, 42, 42)
    canvas.box(picture, theme.BUTTON_CHOSEN if card.in_play else theme.BUTTON)
    canvas.picture(emblem(card.emblem, round(38 * canvas.scale)), picture)
    left, room = picture.right + 9, box.right - picture.right - 9 - _PADDING
    size = 15 if canvas.measure(card.name, 15, True) <= room else 12
    canvas.label(card.name, (left, box.y + 21), size, theme.GOLD, bold=True, width=room)
    state = [card.kind, *[f"{card.count} left"] * (card.count != 1), *["in play"] * card.in_play]
    canvas.label(" · ".join(state), (left, box.y + 41), 11, theme.MUTED, width=room)
    top = box.y + _HEADING + 2
    for line in card.figures:
        top = canvas.paragraph(line, (box.x + _PADDING, top), inner, _SIZE)
    if card.text:
        canvas.box(FRect(box.x + _PADDING, top + 5, inner, 1), theme.EDGE, radius=0)
        canvas.paragraph(card.text, (box.x + _PADDING, top + 10), inner, _SIZE, theme.MUTED)
