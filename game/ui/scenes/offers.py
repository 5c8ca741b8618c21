"""The right of the menu: the chosen battle and its seats, or else its problems."""

from functools import partial

from pygame import FRect

from game.draw.backdrop import backdrop
from game.draw.scene import Colour
from game.files.sources import Kind
from game.play.match import SEATS
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.lens import Lens
from game.ui.scenes.listings import Listing, Offer
from game.ui.widgets import grid, legible, panel, switch

MOST_SEATS = 8
_SEAT_ROW = 36
_BAKING = 0.03  # seconds of each frame
_SEAT_NAMES = {seat: seat.title() for seat in SEATS}


def draw_offer(canvas: Canvas, app: App, lens: Lens, room: FRect, offer: Offer) -> bool:
    """Returns whether its picture is done. Until then it is baked a little at a time, and the list stays quick."""
    seat_rows = -(-min(len(offer.seats), MOST_SEATS) // 2)
    choices = room.move_to(h=seat_rows * _SEAT_ROW + 74).move_to(bottom=room.bottom)
    lens.frame(canvas, FRect(room.x, 84, room.w, choices.y - 86), offer.picture.board)
    ground = app.painter.aim(canvas.surface.size, lens.camera, offer.picture)
    if is_done := ground.is_ready or not app.settings.motion:
        app.painter.paint(canvas.surface, lens.camera, offer.picture)
    else:
        canvas.surface.blit(backdrop(canvas.surface.size))
        app.painter.work(_BAKING)

    left = room.x + 14
    canvas.label(offer.title, (left, 38), 24, theme.GOLD, bold=True, width=room.w - 330)
    canvas.label(
        offer.ruleset,
        (room.right - 14, 68 if offer.kind is Kind.MAP else 40),
        13,
        theme.FAINT,
        bold=True,
        anchor="midright",
    )
    top = canvas.paragraph(offer.description[:400], (left, 58), room.w - 28, 14, theme.MUTED) + 6
    for line in offer.goals[:4]:
        top = canvas.paragraph(line, (left, top), 290, 13, theme.GOLD)
    _draw_choices(canvas, choices, offer, seat_rows)
    return is_done


def _draw_choices(canvas: Canvas, rect: FRect, offer: Offer, seat_rows: int) -> None:
    def lead(cell: FRect, key: str, words: str, colour: Colour) -> FRect:
        canvas.label(key, cell.midleft, 10, theme.FAINT)
        canvas.label(words, (cell.x + 26, cell.centery), 15, colour, bold=True, width=60)
        return FRect(cell.x + 88, cell.y, cell.w - 88, cell.h)

    panel(canvas, rect)
    cells = grid(FRect(rect.x + 14, rect.y + 12, rect.w - 28, seat_rows * _SEAT_ROW - 5), 2, seat_rows, 5)
    for number, (cell, (side, seat)) in enumerate(zip(cells, offer.seats.items(), strict=False), 1):
        inset = cell.move_to(w=cell.w - 10, x=cell.x + 10 * (number % 2 == 0))
        room = lead(inset, str(number), side.title(), legible(offer.colours[side]))
        canvas.crest(offer.colours[side], (inset.x + 16, inset.centery))
        if side in offer.wild:
            canvas.label("Moves by itself, as the rules say", room.midleft, 13, theme.MUTED)
        else:
            switch(canvas, side, room, _SEAT_NAMES, seat, partial(offer.seats.__setitem__, side))
    if offer.turn_orders:
        room = lead(cells[0].move_to(w=cells[0].w - 10, y=rect.bottom - 50), "T", "Turns", theme.MUTED)
        labels = {name: name.title() for name in offer.turn_orders}
        switch(canvas, "turns", room, labels, offer.turn_order, partial(setattr, offer, "turn_order"))


def draw_problems(canvas: Canvas, room: FRect, listing: Listing) -> None:
    canvas.box(canvas.area, theme.WELL, radius=0)
    left, top = room.x + 14, 70.0
    canvas.label(f"{listing.title} cannot be played yet", (left, 38), 24, theme.DANGER, bold=True, width=room.w - 330)
    for problem in listing.problems[:6]:
        top = canvas.paragraph(str(problem)[:400], (left, top), room.w - 28, 14) + 10
