"""Makes sounds from the recipes in `assets/sounds.toml`."""

from collections.abc import Sequence
from functools import cache
from typing import Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.files.shipped import ASSETS

RATE = 22050
_DECAY = 4.5
"""How many times a layer's loudness falls by e in its length."""
_GRAIN = 0.5
"""The width of a band of noise, as a share of its pitch."""

Samples = NDArray[np.float64]


class Layer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    wave: Literal["sine", "triangle", "saw", "square", "noise"]
    pitch: tuple[float, float]
    length: float
    gain: float
    at: float = 0
    attack: float = 0.002
    times: int = 1
    every: float = 0


@cache
def recipes() -> dict[str, list[Layer]]:
    return msgspec.toml.decode((ASSETS / "sounds.toml").read_bytes(), type=dict[str, list[Layer]])


def mixed(layers: Sequence[Layer]) -> NDArray[np.int16]:
    notes = [
        (round((layer.at + time * layer.every) * RATE), _note(layer, seed=place * 16 + time))
        for place, layer in enumerate(layers)
        for time in range(layer.times)
    ]
    whole = np.zeros(max(start + len(note) for start, note in notes))
    for start, note in notes:
        whole[start : start + len(note)] += note
    return (np.tanh(whole) * np.iinfo(np.int16).max).astype(np.int16)  # loud layers round off, and never clip


def _note(layer: Layer, seed: int) -> Samples:
    count = round(layer.length * RATE)
    turns = np.cumsum(np.geomspace(*layer.pitch, count)) / RATE
    seconds = np.arange(count) / RATE
    age = ((seconds - layer.attack) / (layer.length - layer.attack)).clip(0, 1)
    # It starts and ends in silence, or the speaker would click.
    envelope = (seconds / layer.attack).clip(0, 1) * np.exp(-_DECAY * age) * (1 - age**4)
    note: Samples = _wave(layer.wave, turns, seed) * envelope * layer.gain
    return note


def _wave(kind: str, turns: Samples, seed: int) -> Samples:
    sine, saw = np.sin(2 * np.pi * turns), 2 * (turns % 1) - 1
    if kind != "noise":
        return {"sine": sine, "saw": saw, "triangle": 2 * abs(saw) - 1, "square": np.sign(sine)}[kind]
    # Two waves a quarter turn apart, each with a loudness that wanders, make a band of noise about their pitch.
    places = turns * 2 * _GRAIN
    knots = np.random.default_rng(seed).normal(0, 0.6, (2, int(places[-1]) + 2))
    first, second = (np.interp(places, np.arange(len(each)), each) for each in knots)
    noise: Samples = first * sine + second * np.cos(2 * np.pi * turns)
    return noise
