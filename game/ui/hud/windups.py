"""Under the ribbon: each blow that is being wound up, as a bar from the second that it began to the one it lands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.draw.ink import blend
from game.draw.symbols.emblems import emblem
from game.engine.mechanics.timeline import SECONDS
from game.engine.showing.panels import Turn
from game.ui import theme
from game.ui.battle.tableau import Tableau
from game.ui.canvas import Canvas

_LANE, _TIGHT_LANE, _ROOMY_LANES = 20.0, 16.0, 5
_SIZE, _LONGEST_WORDS, _EMBLEM_ROOM = 11, 150, 22
_GUIDE, _GUIDE_NOW = (10, 12, 24, 120), (150, 116, 50, 110)


class _Bar(NamedTuple):
    """`words` lie in `left` to `right`, or else to the left of them as far as `reach`."""

    turn: Turn
    words: str
    left: float
    right: float
    reach: float
    is_ghost: bool


def draw_windups(
    canvas: Canvas, columns: Sequence[FRect], tableau: Tableau, ghost: Turn | None, pick: Callable[[str], object]
) -> float:
    """`columns` are the ribbon's cells: the ten seconds, and later. `ghost` is the order being considered.

    Returns the bottom.
    """
    turns = sorted((turn for turn in tableau.turns if turn.since is not None), key=lambda turn: turn.second or 0)
    lanes = _packed([_bar(canvas, columns, turn, is_ghost=False) for turn in turns])
    pitch, top = _LANE if len(lanes) <= _ROOMY_LANES else _TIGHT_LANE, columns[0].bottom + 3
    if ghost:
        lanes.append([_bar(canvas, columns, ghost, is_ghost=True)])
    bottom, now = top + len(lanes) * pitch, tableau.clock.second or 0
    for second, column in enumerate(columns):
        if lanes and second >= now:
            guide = FRect(column.x, top - 1, column.w, bottom - top + 1)
            canvas.box(guide, _GUIDE_NOW if second == now else _GUIDE, radius=3)
    if ghost:
        column = columns[min(ghost.second or 0, SECONDS)]
        canvas.box(column.move_to(h=bottom - column.y).inflate(3, 3), (255, 255, 255, 20), theme.CURSOR)
    for number, lane in enumerate(lanes):
        for bar in lane:
            rect = FRect(bar.left, top + number * pitch, bar.right - bar.left, pitch - 2)
            if not bar.is_ghost:
                canvas.hotspot(f"windup {bar.turn.unit}", rect, partial(pick, bar.turn.unit), _told(bar.turn))
            _draw_bar(canvas, rect, bar, tableau, columns[now].x)
    return bottom


def _bar(canvas: Canvas, columns: Sequence[FRect], turn: Turn, is_ghost: bool) -> _Bar:
    since, second = turn.since or 0, turn.second or 0
    left = columns[min(since, SECONDS)].x if since >= 0 else columns[0].x - 8
    right = columns[min(max(second, 0), SECONDS)].right
    words = f"{turn.unit} \N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK} {turn.target}" if turn.target else turn.unit
    words += ", too late" if turn.done else f" (on {second % SECONDS})" if second >= SECONDS and turn.emblem else ""
    needed = min(canvas.measure(words, _SIZE, True), _LONGEST_WORDS) + _EMBLEM_ROOM + 8
    return _Bar(turn, words, left, right, left if right - left >= needed else left - needed + _EMBLEM_ROOM, is_ghost)


def _packed(bars: list[_Bar]) -> list[list[_Bar]]:
    lanes: list[list[_Bar]] = []
    for bar in bars:
        if lane := next((lane for lane in lanes if lane[-1].right < bar.reach), None):
            lane.append(bar)
        else:
            lanes.append([bar])
    return lanes


def _draw_bar(canvas: Canvas, rect: FRect, bar: _Bar, tableau: Tableau, now: float) -> None:
    """The seconds already gone, left of `now`, are darker. A blow meant for the unit in hand has a bright edge."""
    turn, colour = bar.turn, tableau.units[bar.turn.unit].colour
    is_threat = turn.target == tableau.actor and not turn.done
    if bar.reach < rect.x:
        canvas.box(FRect(bar.reach, rect.y, rect.right - bar.reach, rect.h), theme.TIP, radius=5)
    fill = blend(colour, theme.WELL, 0.8 if turn.done or bar.is_ghost else 0.4)
    edge = theme.CURSOR if bar.is_ghost else theme.GOLD if is_threat else theme.FAINT if turn.done else colour
    canvas.box(rect, fill, edge, 5)
    canvas.box(rect.move_to(w=min(now, rect.right) - rect.x).inflate(-2, -2), (0, 0, 0, 110), radius=4)
    ink = theme.DANGER if turn.done else theme.TEXT
    words_end = (rect.x - 3 if bar.reach < rect.x else rect.right - _EMBLEM_ROOM - 2, rect.centery - 0.5)
    canvas.label(bar.words, words_end, _SIZE, ink, bold=True, anchor="midright", width=_LONGEST_WORDS + 1)
    if turn.emblem:
        place = FRect(rect.right - _EMBLEM_ROOM, rect.y, _EMBLEM_ROOM, rect.h)
        canvas.picture(emblem(turn.emblem, round((rect.h + 1) * canvas.scale)), place)


def _told(turn: Turn) -> str:
    what = f"{turn.unit}'s {turn.label}" + f" on {turn.target}" * bool(turn.target)
    if turn.done:
        return f"{what} will be cut off by the end of the round."
    rounds, second = divmod(turn.second or 0, SECONDS)
    return f"{what} lands on second {second}{('', ' of the next round', f', {rounds} rounds on')[min(rounds, 2)]}."
