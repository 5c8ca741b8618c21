"""The controls of a replay: the order's line, the bar, and the buttons that move along it."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from game.draw.ink import blend
from game.draw.scene import Colour
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.replay.projector import SPEEDS, Projector

BAR = "bar"
_LEAST_PITCH = 22  # between the numbers of two rounds

_Shape = tuple[tuple[float, float], ...]


def _triangle(left: float, width: float = 8, half: float = 5) -> _Shape:
    return (left, -half), (left + width, 0), (left, half)


def _post(left: float, width: float = 1.5, half: float = 5) -> _Shape:
    return (left, -half), (left + width, -half), (left + width, half), (left, half)


_PLAY, _PAUSE = (_triangle(-4, 10, 6),), (_post(-5, 3, 6), _post(2, 3, 6))
STEP, ROUND, END = (_post(-6), _triangle(-2)), (_triangle(-7, 7), _triangle(0, 7)), (_triangle(-6), _post(4))


def draw_frame(canvas: Canvas, name: str, box: FRect) -> FRect:
    """Returns the room inside."""
    canvas.hotspot(name, box)
    canvas.box(box, theme.PANEL, theme.EDGE, 8)
    return box.inflate(-24, -16)


def draw_line(canvas: Canvas, row: FRect, projector: Projector) -> None:
    """The step being played, or else the last one, and how many there are."""
    beat, colours = projector.beat, projector.tableau.colours
    total = f"{len(projector.beats)}{'' if projector.reel.is_read else '…'}"
    count = canvas.label(f"{projector.count} / {total}", row.midright, 12, theme.MUTED, anchor="midright")
    if beat is None:
        words = "The start" if projector.beats or not projector.reel.is_read else "Nothing has happened yet"
        canvas.label(words, row.midleft, 14, theme.MUTED)
        return
    left, words = row.x, beat.line or (f"{beat.unit} acts." if beat.unit else "Something stirs.")
    if who := "Referee" if beat.is_ruling else beat.side:
        colour = blend(colours.get(beat.side or "", theme.GOLD), theme.TEXT, 0.45)
        left = canvas.label(who.upper(), row.midleft, 10, colour, bold=True, width=110).right + 8
    words += f"  ·  dice typed in: {', '.join(beat.dice)}" * bool(beat.dice)
    room = count.left - 12 - left
    canvas.hotspot("line", row, tip=words * (canvas.measure(words, 14, True) > room))
    canvas.label(words, (left, row.centery), 14, bold=True, width=room)


def place_at(track: FRect, x: float, projector: Projector) -> int:
    share = (x - track.x) / (track.w * projector.reel.share_read)
    return round(max(0, min(share, 1)) * len(projector.beats))


def draw_bar(
    canvas: Canvas, row: FRect, projector: Projector, colours: Mapping[str, Colour], grab: Callable[[], object] | None
) -> FRect:
    """`colours` are the units'. Without `grab` it only shows the progress. Returns the track."""
    beats, track = projector.beats, FRect(row.x + 4, row.centery - 3, row.w - 8, 6)
    pitch = track.w * projector.reel.share_read / max(1, len(beats))
    canvas.box(track, theme.WELL, radius=3)
    _fill(canvas, track.move_to(w=pitch * len(beats)), theme.EDGE)
    _fill(canvas, track.move_to(w=pitch * projector.count), theme.GOLD)
    if grab is None:
        return track

    free = track.x
    for place, number in projector.round_starts().items():
        x = track.x + place * pitch
        _fill(canvas, FRect(x, track.bottom, 1, 4), theme.MUTED)
        if x >= free:
            canvas.label(str(number), (x + 0.5, track.bottom + 10), 10, theme.MUTED, anchor="center")
            free = x + _LEAST_PITCH
    for place, beat in enumerate(beats, 1):
        for index, unit in enumerate(beat.fallen[:3]):
            x, y = track.x + place * pitch - 4 * index, track.y - 3
            canvas.polygon([(x, y), (x - 4, y - 7), (x + 4, y - 7)], colours.get(unit, theme.DANGER))
    thumb = FRect(0, 0, 8, 16).move_to(center=(track.x + projector.count * pitch, track.centery))
    canvas.box(thumb, theme.TEXT, theme.WELL, 3)
    tip = _bar_tip(projector, place_at(track, canvas.mouse[0], projector), pitch) if canvas.mouse and beats else ""
    canvas.hotspot(BAR, row.inflate(12, 0), grab, tip)
    return track


def _bar_tip(projector: Projector, place: int, pitch: float) -> str:
    beats, near = projector.beats, int(4 / pitch)
    beat = beats[max(0, place - 1)]
    fallen = [unit for each in beats[max(0, place - 1 - near) : place + near] for unit in each.fallen]
    first = f"Round {beat.round} · {beat.line}".rstrip(" ·") if place else "The start"
    return "\n".join([first, *(f"{unit} is out" for unit in fallen[:6])])


def _fill(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    """Plainly, since `box` keeps a picture of each size."""
    canvas.surface.fill(colour, canvas.pixels(rect))


def draw_key(
    canvas: Canvas,
    name: str,
    rect: FRect,
    action: Callable[[], object],
    shapes: tuple[_Shape, ...],
    key: str,
    way: int = 1,
) -> None:
    """A button with a sign on it, mirrored if `way` is -1, and its key beneath."""
    canvas.button(name, rect, action, "", tip=name)
    for shape in shapes:
        canvas.polygon([(rect.centerx + x * way, rect.y + 12 + y) for x, y in shape], theme.TEXT)
    canvas.label(key, (rect.centerx, rect.bottom - 8), 9, theme.MUTED, anchor="center")


def draw_play(canvas: Canvas, rect: FRect, projector: Projector) -> None:
    name, shapes = ("Pause", _PAUSE) if projector.is_playing else ("Play", _PLAY)
    draw_key(canvas, name, rect, projector.toggle, shapes, "Space")


def draw_speed(canvas: Canvas, rect: FRect, projector: Projector) -> None:
    slower, faster = rect.move_to(w=38), rect.move_to(w=38, right=rect.right)
    faster.right = rect.right
    for name, place, steps, key in (("Slower", slower, -1, "Down"), ("Faster", faster, 1, "Up")):
        is_enabled = projector.speed != SPEEDS[0 if steps < 0 else -1]
        canvas.button(name, place, partial(projector.change_speed, steps), "", enabled=is_enabled, tip=name)
        ink, (x, y) = theme.TEXT if is_enabled else theme.FAINT, (place.centerx, place.y + 12)
        _fill(canvas, FRect(x - 5, y - 1, 10, 2), ink)
        _fill(canvas, FRect(x - 1, y - 5, 2, 10 * (steps > 0)), ink)
        canvas.label(key, (x, place.bottom - 8), 9, theme.MUTED, anchor="center")
    words = f"{projector.speed:g}\N{MULTIPLICATION SIGN}"
    canvas.label(words, rect.center, 14, theme.GOLD, bold=True, anchor="center")
