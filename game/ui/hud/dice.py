"""A unit's icon dice in the side panel: every face, with those that would count lit."""

from collections.abc import Collection

from pygame import FRect

from game.draw.symbols.icons import die_face
from game.engine.showing.panels import DieFaces
from game.ui import theme
from game.ui.battle.tableau import Dossier
from game.ui.canvas import Canvas

_FACE, _ITEM_FACE, _LEAST_FACE, _GAP, _NAME = 36, 25, 24, 3, 19
_MOST_BESIDE_NAME = 6


def draw_dice(canvas: Canvas, room: FRect, unit: Dossier, scoring: Collection[str] | None) -> float:
    """Its own die, and then its items'. With `scoring`, the other icons are dim. Returns their bottom."""
    top = room.y
    for index, die in enumerate(panel for panel in unit.card.panels if isinstance(panel, DieFaces)):
        words, ink = die.name + " (not rolled)" * die.is_idle, theme.FAINT if die.is_idle else theme.MUTED
        if index and len(die.faces) <= _MOST_BESIDE_NAME:
            row = FRect(room.x, top, room.w * 0.62, _ITEM_FACE)
            left = _draw_faces(canvas, row, unit, die, scoring).right + 6
            canvas.label(words, (left, row.centery), 11, ink, width=room.right - left)
            top = row.bottom + _GAP
        else:
            canvas.label(words, (room.x, top + _NAME / 2), 11, ink, width=room.w)
            row = FRect(room.x, top + _NAME, room.w, _ITEM_FACE if index else _FACE)
            top = _draw_faces(canvas, row, unit, die, scoring).bottom + _GAP
    return top


def _draw_faces(canvas: Canvas, row: FRect, unit: Dossier, die: DieFaces, scoring: Collection[str] | None) -> FRect:
    """On more rows, if they would be too small for one. Returns the room that they took."""
    rows = -(-len(die.faces) // max(1, int((row.w + _GAP) / (_LEAST_FACE + _GAP)))) or 1
    across = -(-len(die.faces) // rows) or 1
    pitch = min((row.h if rows == 1 else min(row.h, 30)) + _GAP, (row.w + _GAP) // across)
    for index, (icon, amount, meaning) in enumerate(die.faces):
        down, along = divmod(index, across)
        rect = FRect(row.x + along * pitch, row.y + down * pitch, pitch - _GAP, pitch - _GAP)
        is_lit = scoring is not None and icon in scoring and not die.is_idle
        hovered = canvas.hotspot(f"die {unit.id} {die.name} {index + 1}", rect.inflate(_GAP, _GAP), tip=meaning)
        if is_lit or hovered:
            canvas.box(rect.inflate(3, 3), theme.CURSOR if hovered else theme.GOLD, radius=7)
        canvas.picture(die_face(icon, amount, round(rect.w * canvas.scale), unit.colour), rect)
        if die.is_idle or (scoring is not None and not is_lit):
            canvas.box(rect, theme.VEIL, radius=5)
    return FRect(row.x, row.y, across * pitch - _GAP, rows * pitch - _GAP)
