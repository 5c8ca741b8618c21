"""The unit's commands in the side panel, and the list that one of them may open."""

from functools import partial

from pygame import FRect

from game.engine.showing.panels import Action
from game.ui import theme
from game.ui.battle.commander import Commander
from game.ui.battle.director import Director
from game.ui.canvas import Canvas, columns, line_height, sentence

_ACTION, _TIGHT_ACTION, _ACTIONS_ROOM = 38, 25, 152
_ENTRY, _WIDEST_LIST, _BESIDE = 25, 460, 22


def draw_actions(canvas: Canvas, room: FRect, director: Director, commander: Commander, tight: bool) -> float:
    """Draws upward from the bottom of the room, and returns the top."""
    if commander.phases.book:
        return _draw_bookmark(canvas, room, director, commander)
    rows = -(-len(commander.actions) // 2)
    pitch = min(_TIGHT_ACTION if tight and rows > 3 else _ACTION, _ACTIONS_ROOM / max(rows, 1))
    gap = 4 if pitch > _TIGHT_ACTION else 2
    top = room.bottom - rows * pitch + gap
    for index, action in enumerate(commander.actions):
        rect = columns(FRect(room.x, top + index // 2 * pitch, room.w, pitch - gap), 2)[index % 2]
        is_chosen = action is commander.armed or action is commander.listed
        _draw_action(canvas, rect, action, canvas.keys.numbered(index), director, is_chosen, roomy=pitch == _ACTION)
    if commander.listed:
        _draw_list(canvas, (room.x - _BESIDE, room.bottom - 20), commander.listed, commander.entry, director)
    return top


def _draw_bookmark(canvas: Canvas, room: FRect, director: Director, commander: Commander) -> float:
    """In place of a book that is shut: what was picked from it, and the way back."""
    button, picked = FRect(room.x, room.bottom - 30, room.w, 30), commander.armed or commander.listed
    canvas.button("Back to the list", button, commander.reopen, key="Esc")
    if commander.listed:
        _draw_list(canvas, (room.x - _BESIDE, room.bottom - 20), commander.listed, commander.entry, director)
    if picked is None:
        return button.y
    box = FRect(room.x, 0, room.w, 30 + len(canvas.wrap(picked.help, room.w - 16, 11)) * line_height(11))
    box.bottom = button.y - 4
    canvas.box(box, theme.BUTTON_CHOSEN, theme.GOLD)
    canvas.label(f"{picked.name}, for {picked.detail}", (box.x + 8, box.y + 13), 13, bold=True, width=room.w - 16)
    canvas.paragraph(picked.help, (box.x + 8, box.y + 24), room.w - 16, 11)
    return box.y


def _draw_action(
    canvas: Canvas, rect: FRect, action: Action, key: str, director: Director, is_chosen: bool, roomy: bool
) -> None:
    told = action.help if roomy or action.cost else f"{action.name} ({action.detail}). {action.help}"
    tip = "" if action.menu and is_chosen else f"{told}\n{sentence(action.refusal)}" if action.refusal else told
    usable = bool(action.orders)
    canvas.button(action.name, rect, partial(director.press, action), "", chosen=is_chosen, enabled=usable, tip=tip)
    dim = theme.MUTED if usable else theme.FAINT
    canvas.label(key, (rect.x + 10, rect.centery), 11, dim, anchor="center", width=19)
    left, width = rect.x + 20, rect.w - 23
    if action.cost and not roomy:
        width -= canvas.label(action.cost, (rect.right - 5, rect.centery), 9, dim, anchor="midright").w + 5
    size = 12 if canvas.measure(action.name, 12, True) <= width else 11
    name_at = (left, rect.y + 11 if roomy else rect.centery)
    canvas.label(action.name, name_at, size, theme.TEXT if usable else theme.FAINT, bold=True, width=width)
    if roomy:
        canvas.label(action.detail, (left, rect.y + 25), 10, dim, width=width)
    if action.menu:
        x, y = rect.right - 9, rect.centery
        canvas.polygon([(x - 2, y - 3.5), (x + 2, y), (x - 2, y + 3.5)], dim)


def _draw_list(canvas: Canvas, corner: tuple[float, float], action: Action, entry: int, director: Director) -> None:
    """`corner` is its bottom right. A click anywhere on the board closes it."""
    canvas.hotspot("outside the list", canvas.area.move_to(w=corner[0]), partial(director.press, action))
    width = min(max(canvas.measure(label, 12) for label in action.menu) + 56, _WIDEST_LIST)
    pitch = min(_ENTRY, (corner[1] - 140) / len(action.menu))
    box = FRect(0, 0, max(width, 200), len(action.menu) * pitch + 38).move_to(bottomright=corner)
    canvas.hotspot("list", box)
    canvas.box(box, theme.TIP[:3], theme.GOLD, 8)
    canvas.label(action.name, (box.x + 12, box.y + 16), 13, theme.GOLD, bold=True)
    canvas.label("Esc", (box.right - 12, box.y + 16), 10, theme.MUTED, anchor="midright")
    for index, label in enumerate(action.menu):
        row = FRect(box.x + 6, box.y + 32 + index * pitch, box.w - 12, pitch)
        canvas.hotspot(f"entry {index}", row, partial(director.pick_entry, index))
        if index == entry:
            canvas.box(row, theme.BUTTON_HOVER)
        canvas.label(canvas.keys.numbered(index), (row.x + 12, row.centery), 11, theme.MUTED, anchor="center")
        canvas.label(label, (row.x + 28, row.centery), 12, width=row.w - 32)
