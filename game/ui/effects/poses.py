"""How a figure stands part of the way through an event."""

from game.board.space import LEVEL
from game.draw.markings.marks import cells_leapt
from game.draw.scene import FRAMES, Figure, Gesture
from game.engine.events import Attacked, Event, Harmed, Joined, Stepped, Teleported, Turned, WentOut
from game.ui.effects.flights import flight_of
from game.ui.effects.sparks import along

_FLIGHT = 5 * LEVEL  # how high a large unit has risen by the time that it is gone
_GESTURES: dict[str, Gesture] = {
    "swing": "strike",
    "lob": "strike",
    "gunshot": "shoot",
    "arrow": "shoot",
    "bolt": "cast",
}


def is_a_climb(event: Stepped) -> bool:
    return event.end.h - event.start.h >= LEVEL and not cells_leapt(event.start, event.end)


def posed(figure: Figure, event: Event, after: Figure | None, progress: float) -> Figure:
    """`after` is how the event leaves it. At a `progress` of 1 it is at rest again."""

    def making(gesture: Gesture, share: float = progress) -> Figure:
        is_over = progress == 1 or figure.prone
        return figure._replace(gesture="" if is_over else gesture, frame=int(share * FRAMES) % FRAMES * (not is_over))

    match event:
        case Teleported():
            return figure._replace(at=event.start if progress < 0.5 else event.end, fade=1 - abs(2 * progress - 1))
        case Stepped() if figure.at == event.end:  # one that swung round is there already
            return making("")
        case Stepped() if is_a_climb(event) and not figure.floats:
            # Up the face, and only then over the edge.
            over = 0.4 * min(1, progress / 0.2) + 0.6 * max(0, progress - 0.75) / 0.25
            (x, y, _), (_, _, h) = (along(event.start, event.end, s) for s in (over, min(1, progress / 0.8)))
            return making("climb")._replace(at=event.end if progress == 1 else (x, y, h))
        case Stepped():
            leap = LEVEL * 0.6 if cells_leapt(event.start, event.end) else 0
            lift = max(leap, abs(event.end.h - event.start.h) / 2) * (event.start.cell != event.end.cell)
            stride = ((event.start.x + event.start.y) % 2 + progress) / 2  # each tile is one foot's
            return making("walk", stride)._replace(at=along(event.start, event.end, progress, lift))
        case Turned():
            return figure._replace(facing=event.after)
        case Attacked():
            return making(_GESTURES[flight_of(event, figure)])
        case Harmed():
            return making("flinch")._replace(flash=1 - progress)
        case Joined():
            return figure._replace(at=event.spot, out=False, fade=1 - progress)
        case WentOut() if after and after.fade:
            x, y, h = after.at
            rise = _FLIGHT * progress**2 * (max(after.size) > 1)
            return figure._replace(at=(x, y, h + rise), fade=progress**2, out=progress == 1)
        case WentOut():
            return making("fall")._replace(out=figure.out or figure.prone or progress == 1)
    return figure
