"""The corner of the skirmish screen that tells how even the match is, as its games are played."""

from collections.abc import Callable

from pygame import FRect

from game.engine.english import counted, listed
from game.play.skirmishing.skirmish import Skirmish
from game.sim.rates import Rate
from game.sim.series import Team
from game.sim.trial import GAMES, STAND_IN, Trial
from game.sim.verdict import verdict
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.skirmish.board import COLOURS
from game.ui.widgets import legible, panel

WIDTH = 236
_BUTTON, _ROW, _PAD = 34, 34, 12
_TIP = (
    f"Play this set-up up to {GAMES} times\nEach AI keeps its level, and a {STAND_IN} AI takes a person's place. "
    "A draw is shared. The bar is the 95% interval, and the line an equal share."
)


def draw_evenness(
    canvas: Canvas, corner: FRect, skirmish: Skirmish, trial: Trial | None, toggle: Callable[[], object]
) -> None:
    """The button is at the top of `corner`, and any result hangs below it."""
    button, is_running = corner.move_to(h=_BUTTON), bool(trial and trial.is_running)
    label, tip = ("Stop playing", "") if is_running else ("How even is it?", "" if trial else _TIP)
    canvas.button("How even", button, toggle, label, key="H", chosen=is_running, enabled=not skirmish.fault(), tip=tip)
    if trial is None:
        return
    tally = trial.tally
    failure = next(iter(tally.failures.values()), None)
    box = FRect(button.x, button.bottom + 4, button.w, 58 + _ROW * len(tally.teams) + 18 * bool(failure))
    panel(canvas, box)
    canvas.hotspot("verdict", box, tip=f"The first that failed\n{failure.what[:300]}" if failure else _TIP)
    room = box.inflate(-2 * _PAD, -2 * _PAD)
    canvas.label(verdict(tally), (room.x, room.y + 6), 15, theme.GOLD, bold=True, width=room.w)
    played = f"{counted(tally.finished, 'game')}{' so far' * is_running}, {counted(tally.draws, 'draw')}"
    canvas.label(played, (room.x, room.y + 26), 12, theme.MUTED)
    for place, team in enumerate(tally.teams):
        row = FRect(room.x, room.y + 38 + place * _ROW, room.w, _ROW)
        _draw_rate(canvas, row, team, tally.side_rate(team[0]) if tally.finished else None, 1 / len(tally.teams))
    if failure:
        canvas.label(f"{counted(len(tally.failures), 'game')} failed", (room.x, room.bottom - 4), 12, theme.DANGER)


def _draw_rate(canvas: Canvas, row: FRect, team: Team, rate: Rate | None, fair: float) -> None:
    colour, track = legible(COLOURS[team[0]]), FRect(row.x, row.y + 19, row.w, 8)
    figure = canvas.label(str(rate or ""), (row.right, row.y + 8), 12, anchor="midright")
    canvas.label(listed(map(str.title, team)), (row.x, row.y + 8), 12, colour, bold=True, width=figure.x - row.x - 4)
    canvas.box(track, theme.WELL, radius=4)
    if rate:
        span = track.move_to(x=track.x + track.w * rate.low, w=track.w * (rate.high - rate.low))
        canvas.box(span, colour, radius=4)
    canvas.box(FRect(track.x + track.w * fair - 1, track.y - 2, 2, track.h + 4), theme.TEXT, radius=0)
