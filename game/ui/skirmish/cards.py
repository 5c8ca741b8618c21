"""A card for each side of a skirmish: who plays it, its team and its units."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.reading.naming import short_forms
from game.engine.ruleset import Ruleset
from game.files.shipped import is_shipped
from game.play.skirmishing.balance import squad_strength
from game.play.skirmishing.fairness import strength_of
from game.play.skirmishing.skirmish import SIDES, Skirmish
from game.play.skirmishing.squads import MOST_UNITS, Member, Squad
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.skirmish.board import COLOURS
from game.ui.skirmish.scales import draw_strength
from game.ui.skirmish.seats import SEAT_NAMES, SEAT_NOTES, face
from game.ui.widgets import chooser, first_to_fit, grid, legible, panel

HEIGHT = 242
_VACANT = (0, 0, 0, 50)
_NAMED = 62
"""The narrowest slot that has room for a name."""
_WIDEST, _ADD_WIDTH, _GAP = 372, 100, 8


def draw_cards(canvas: Canvas, room: FRect, skirmish: Skirmish, edit: Callable[[Squad], object]) -> None:
    count = len(skirmish.squads)
    spare = (_ADD_WIDTH + _GAP) * (count < len(SIDES))
    cards = room.move_to(w=min(room.w - spare, count * (_WIDEST + _GAP)))
    cards.x += (room.w - spare - cards.w) / 2
    for rect, squad in zip(grid(cards, count, 1, _GAP), skirmish.squads, strict=True):
        _draw_card(canvas, rect, skirmish, squad, partial(edit, squad))
    if spare:
        rect = FRect(cards.right + _GAP, room.y, _ADD_WIDTH, room.h)
        hovered = canvas.hotspot("Add a side", rect, skirmish.add_side)
        canvas.box(rect, theme.BUTTON if hovered else theme.PANEL, theme.EDGE, 10)
        canvas.label("+", (rect.centerx, rect.centery - 16), 30, theme.MUTED, anchor="center")
        canvas.label("Add a side", (rect.centerx, rect.centery + 14), 13, theme.MUTED, bold=True, anchor="center")


def _draw_card(canvas: Canvas, rect: FRect, skirmish: Skirmish, squad: Squad, edit: Callable[[], object]) -> None:
    side, room = squad.side, rect.inflate(-20, -20)
    panel(canvas, rect, COLOURS[side])
    canvas.hotspot(f"{side} card", rect)  # to know whose a dropped sheet is
    canvas.label(side.title(), (room.x + 2, room.y + 12), 18, legible(COLOURS[side]), bold=True)
    if len(skirmish.squads) > 2:
        team = FRect(room.right - 96, room.y, 66, 25)
        change = partial(setattr, squad, "team", (squad.team + 1) % len(SIDES))
        tip = "Change team\nSides on one team are allies, and win together."
        canvas.button(f"{side} team", team, change, f"Team {squad.team + 1}", tip=tip)
        remove = partial(skirmish.remove_side, squad)
        cross = FRect(room.right - 26, room.y, 26, 25)
        canvas.button(f"remove {side}", cross, remove, "\N{MULTIPLICATION SIGN}", tip=f"Remove {side}")
    seat = FRect(room.x, room.y + 32, room.w, 30)
    chooser(canvas, f"{side} seat", seat, SEAT_NAMES, squad.seat, partial(setattr, squad, "seat"))
    canvas.label(
        SEAT_NOTES[squad.seat], (room.centerx, seat.bottom + 10), 11, theme.MUTED, anchor="center", width=room.w
    )

    slots = FRect(room.x, seat.bottom + 22, room.w, 102)
    for number, slot in enumerate(grid(slots, MOST_UNITS // 2, 2)):
        member = squad.members[number] if number < len(squad.members) else None
        if member:
            draw_member(canvas, slot, f"{side} unit {number + 1}", skirmish.rules, squad, member, edit)
        elif number == len(squad.members):
            hovered = canvas.hotspot(f"{side} next unit", slot, edit)
            canvas.box(slot, theme.BUTTON if hovered else _VACANT, theme.EDGE)
            canvas.label("+", slot.center, 20, theme.MUTED, anchor="center")
        else:
            canvas.box(slot, _VACANT)
    total, button = grid(FRect(room.x, room.bottom - 30, room.w, 30), 2, 1)
    canvas.label(f"Strength {squad_strength(skirmish, squad)}", total.midleft, 13, bold=True, width=total.w)
    canvas.button(f"{side} units", button, edit, "Choose units" if button.w > 110 else "Units")


def draw_member(
    canvas: Canvas, slot: FRect, name: str, rules: Ruleset, squad: Squad, member: Member, action: Callable[[], object]
) -> None:
    """A portrait and its strength, over a name. The leader's has a gold edge."""
    leads = member is squad.members[0]
    tip = f"{member.id}{', the leader' * leads}\n{member.profile.name}. {member.profile.summary}".strip()
    hovered = canvas.hotspot(name, slot, action, tip)
    edge = theme.DANGER if member.spot is None else theme.GOLD if leads else theme.EDGE
    canvas.box(slot, theme.BUTTON_HOVER if hovered else theme.BUTTON_OFF, edge)
    room = FRect(slot.x + 2, slot.y + 2, slot.w - 4, slot.h * 0.8 - 4)
    face(canvas, room, COLOURS[squad.side], member.profile.look, member.profile.picture)
    size = 10 if slot.w < 70 else 11 if slot.h < 70 else 12
    strength, foot = strength_of(rules, member.profile), (slot.centerx, slot.bottom - size + 2)
    if slot.w < _NAMED:
        draw_strength(canvas, (slot.right - 2, slot.bottom - size - 5), strength, size)
    else:
        draw_strength(canvas, (slot.right - 2, slot.y + 2), strength, size)
        canvas.label(first_to_fit(canvas, _names(member), size, slot.w), foot, size, anchor="center", width=slot.w - 2)


def _names(member: Member) -> list[str]:
    """A stock unit's last words tell most, since a species comes before a class. A character's first do."""
    name = member.profile.name
    if not is_shipped(member.sheet):
        return short_forms(name)
    words = name.split()
    return [" ".join(words[first:]) for first in range(len(words))]
