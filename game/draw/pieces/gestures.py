"""How a figure stands in each frame of a gesture. Lengths are in the units of the sources, and angles in degrees."""

from functools import cache
from math import cos, sin, tau
from typing import Literal, NamedTuple

from game.draw.scene import FRAMES, Gesture

Gait = Literal["legs", "beast", "slither", "hover"]

LANDING = 5
"""The frame of a fall from which the figure is down."""


class Stance(NamedTuple):
    lean: float = 0
    """Forward, about the feet."""
    step: float = 0
    """The way that it faces."""
    lift: float = 0
    stretch: float = 1
    """Of its height. It narrows as it grows."""
    stride: float = 0
    """From -1 to 1: which leg is in front."""
    knee: float = 0
    """From -1 to 1: which foot is off the ground."""
    swing: float = 0
    """Of the weapon, from -1 when it is drawn back to 1 when it has struck."""
    glow: float = 0


AT_REST = Stance()

_KEYS: dict[Gesture, dict[str, tuple[float, ...]]] = {
    "strike": {
        "lean": (-4, -9, -11, 8, 17, 14, 7, 2),
        "step": (-2, -6, -8, 14, 28, 24, 12, 3),
        "lift": (0, 0, 1, 5, 0, 0, 0, 0),
        "stretch": (0.98, 1.02, 1.04, 1, 0.94, 0.96, 0.99, 1),
        "stride": (0, 0.2, 0.3, 0.7, 0.9, 0.8, 0.4, 0.1),
        "swing": (-0.35, -0.8, -1, 0.2, 1, 0.9, 0.45, 0.1),
    },
    "shoot": {
        "lean": (2, 4, 4, -10, -8, -4, -2, 0),
        "step": (1, 2, 2, -8, -9, -5, -2, -1),
        "stretch": (0.99, 0.97, 0.97, 1.01, 1, 1, 1, 1),
        "stride": (0.15, 0.35, 0.35, 0.45, 0.45, 0.3, 0.2, 0.1),
        "swing": (0.05, 0.15, 0.15, -0.7, -0.55, -0.3, -0.12, -0.04),
    },
    "cast": {
        "lean": (2, -2, -5, -6, -5, 7, 5, 1),
        "lift": (0, 4, 9, 13, 14, 11, 5, 1),
        "stretch": (0.94, 1.02, 1.05, 1.05, 1.05, 1.02, 1, 0.98),
        "swing": (0, -0.25, -0.5, -0.6, -0.6, 0.5, 0.35, 0.1),
        "glow": (0.15, 0.4, 0.7, 0.9, 1, 1, 0.55, 0.2),
    },
    "flinch": {
        "lean": (-10, -17, -15, -9, -2, 4, 3, 1),
        "step": (-6, -12, -13, -10, -6, -3, -1, 0),
        "stretch": (0.96, 0.92, 0.93, 0.96, 0.98, 0.99, 1, 1),
        "stride": (-0.2, -0.5, -0.5, -0.3, -0.1, 0, 0, 0),
        "swing": (-0.2, -0.4, -0.35, -0.2, 0, 0.1, 0.05, 0),
    },
    "fall": {
        "lean": (-7, -16, -30, -49, -70, 0, 0, 0),
        "lift": (0, 2, 3, 0, -4, 0, 5, 0),
        "stretch": (0.98, 0.95, 0.92, 0.88, 0.82, 0.9, 1.04, 1),
        "stride": (0, -0.2, -0.4, -0.5, -0.5, 0, 0, 0),
        "swing": (-0.2, -0.4, -0.1, 0.4, 0.8, 0, 0, 0),
    },
}


@cache
def stance_of(gesture: Gesture, frame: int, gait: Gait) -> Stance:
    if not gesture:
        return AT_REST
    if gesture in ("walk", "climb"):
        return _going(gesture, tau * (frame % FRAMES) / FRAMES, gait)
    frame = min(max(frame, 0), FRAMES - 1)
    stance = Stance(**{name: keys[frame] for name, keys in _KEYS[gesture].items()})
    if gait in ("legs", "hover"):
        return stance
    # What is longer than it is tall would dig into the ground if it leant as far, and it sinks where another topples.
    sunk = 0.06 * (frame + 1) if gesture == "fall" and frame < LANDING else 0
    return stance._replace(lean=stance.lean * (0.15 if sunk else 0.4), stretch=1 - sunk if sunk else stance.stretch)


def _going(gesture: Gesture, phase: float, gait: Gait) -> Stance:
    wave, beat = sin(phase), cos(phase)
    if gait == "hover":
        return Stance(lean=9 + 2 * beat, lift=4 + 4 * wave, stride=wave, swing=0.1 * beat)
    rearing = -16 if gesture == "climb" else 0
    if gait == "slither":
        return Stance(lean=rearing + 4 * beat, step=4 * wave, stretch=1 - 0.09 * wave, swing=0.35 * wave)
    if gait == "beast":
        return Stance(lean=rearing + 1.5 * wave, lift=2.5 * abs(beat), stride=wave, knee=beat, swing=0.12 * beat)
    if gesture == "climb":
        return Stance(10 + 3 * beat, 2, 3 + 3 * sin(2 * phase), 1.02, 0.5 * wave, 2.2 * wave, -0.7 - 0.3 * wave)
    return Stance(lean=4 + beat, lift=3.5 * abs(beat), stride=wave, knee=beat, swing=-0.16 * wave)


def limb_transform(limb: str, stance: Stance, share: float) -> str:
    """About its joint, for a figure that faces right. `share` is how much of the usual turn this one makes."""
    if limb in ("leg", "other-leg"):
        sign = 1 if limb == "leg" else -1
        # A figure at rest has its feet apart already, so they cross by more than they spread.
        forward = sign * stance.stride * (27 if stance.stride < 0 else 21)
        return f"rotate({-forward * share:.1f}) scale(1 {1 - 0.15 * max(sign * stance.knee, 0):.2f})"
    if limb == "shaft":
        return f"translate({9 * stance.swing:.1f} 0) rotate({13 * stance.swing * share:.1f})"
    turn = {
        "arm": 52 * stance.swing if stance.swing > 0 else 40 * stance.swing,
        "head": 22 * stance.swing,
        "tail": 10 * stance.stride + 10 * stance.swing,
        "wing": -12 * stance.stride - 16 * stance.swing,
    }[limb]
    return f"rotate({turn * share:.1f})"
