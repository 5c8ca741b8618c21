"""Plays a sketch forward from the end of a plan, with every unit striking the best blow that it can get to.

The units' choices are loosened by chance. If they were not, a plan could be picked for a quirk of theirs.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.board.space import Spot
from game.board.squares import squares_apart
from game.engine.tactics.plans import Gist
from game.engine.tactics.sandbox import Work
from game.engine.tactics.sketch import Legs, Piece, Range, Sketch

_ALIVE = 0.35  # the share of a unit's worth that only its fall takes
_LUCK = 0.9  # how far a blow may fall from its mean, as a share of it
_TASTE = 0.35  # the same for how much a target is wanted
_FADING = 0.75  # what each round counts for, against the one before
_SPOTS = 6  # the best places to go, of which chance picks one
_KEPT = 1 << 14  # answers, from one thought to the next
_WOUND = 0.95  # the most that a blow takes without killing


class Turn(NamedTuple):
    unit: str
    luck: float
    whim: int
    weight: float


class Future(NamedTuple):
    """One way that things might go. Every plan meets the same ones, so that luck does not pick the winner."""

    turns: list[Turn]
    tastes: Mapping[str, float]
    luck: float
    """Of the plan's own blows."""


def futures(sketch: Sketch, seed: int) -> Iterator[Future]:
    """In pairs: what is lucky in the first of each is as unlucky in the second."""
    chance = Random(seed)
    while True:
        units = [*sketch.turns, *(unit for _ in range(sketch.rounds) for unit in sketch.later(chance))]
        fading = _FADING ** ((sketch.rounds + 0.5) / max(1, len(units)))
        own, *swings = (chance.uniform(-_LUCK, _LUCK) for _ in range(len(units) + 1))
        for sign in (1, -1):
            turns = [Turn(u, 1 + sign * swings[n], chance.randrange(60), fading**n) for n, u in enumerate(units)]
            tastes = {piece.unit: 1 + chance.uniform(-_TASTE, _TASTE) for piece in sketch.pieces}
            yield Future(turns, tastes, 1 + sign * own)


class Playouts:
    def __init__(self, sketch: Sketch, unit: str) -> None:
        self._pieces, self._unit = {piece.unit: piece for piece in sketch.pieces}, unit
        self._swing = sketch.swing
        self._stands: dict[tuple[str, int, Spot, Spot], list[Spot]] = {}
        self._advances: dict[tuple[str, Spot, tuple[Spot, ...]], list[Spot]] = {}
        self._spots: dict[str, Spot] = {}
        self._lives: dict[str, float] = {}
        """Of the units that are still standing."""
        self._wants: dict[str, float] = {}
        self._hiding: set[str] = set()

    @property
    def has_fallen(self) -> bool:
        """Whether the unit whose plan was last played was down by the end."""
        return self._unit not in self._lives

    def play(self, gist: Gist, future: Future) -> Work[float]:
        """What the turns after a plan gain. What the plan itself gains is known exactly, and is left out."""
        pieces = self._pieces
        self._spots = {unit: piece.spot for unit, piece in pieces.items()} | {self._unit: gist.end}
        self._lives = dict.fromkeys(pieces, 1.0)
        self._wants = {unit: abs(piece.worth) * future.tastes[unit] for unit, piece in pieces.items()}
        hides = future.luck > 1 + _LUCK * (1 - 2 * gist.cover)
        self._hiding = {unit for unit, piece in pieces.items() if (hides if unit == self._unit else piece.is_hiding)}
        for unit, harm in gist.harms.items():
            if unit in pieces:
                self._hurt(unit, _dealt(harm, gist.kills.get(unit, 0.0), future.luck, self._swing))
        idle = {unit: piece.idle + gist.busy * (unit == self._unit) for unit, piece in pieces.items()}
        total = 0.0
        for unit, luck, whim, weight in future.turns:
            if unit not in self._lives:
                continue
            if idle[unit]:
                idle[unit] -= 1
            else:
                total += weight * (yield from self._turn(pieces[unit], luck, whim))
        return total

    def _turn(self, piece: Piece, luck: float, whim: int) -> Work[float]:
        spots, lives = self._spots, self._lives
        here, best, choice = spots[piece.unit], 0.0, None
        foes = [foe for foe in piece.foes if foe in lives and foe not in self._hiding]
        for foe in foes:
            want, life, there = self._wants[foe], lives[foe], spots[foe]
            for number, blow in enumerate(piece.blows):
                if (gain := want * _loss(life if life < 1 else 1.0, harm := blow.harms.get(foe, 0.0))) <= best:
                    continue
                if (stands := self._stands.get(key := (piece.unit, number, here, there))) is None:
                    stands = self._stands[key] = _stands(blow.range, blow.legs, piece.post, here, there)
                    yield
                if stands and (stand := self._free(stands, here, whim)):
                    best, choice = gain, (foe, _rolled(blow.rolls[foe], luck) if blow.rolls else harm * luck, stand)
        if choice:
            self._hiding.discard(piece.unit)
            foe, harm, spots[piece.unit] = choice
            return self._hurt(foe, harm)
        if here not in piece.post and (goals := piece.post or self._nearest(here, foes)):
            if (ends := self._advances.get(way := (piece.unit, here, goals))) is None:
                ends = self._advances[way] = _advances(piece.legs, here, goals)
                yield
            spots[piece.unit] = self._free(ends, here, whim) or here
        return 0.0

    def _nearest(self, here: Spot, foes: Iterable[str]) -> tuple[Spot, ...]:
        return tuple(sorted((self._spots[foe] for foe in foes), key=lambda spot: squares_apart(here, spot))[:1])

    def _free(self, spots: list[Spot], here: Spot, whim: int) -> Spot | None:
        taken, first = self._spots.values(), whim % len(spots)
        for place in range(first - len(spots), first):
            if (spot := spots[place]) == here or spot not in taken:
                return spot
        return None

    def _hurt(self, unit: str, harm: float) -> float:
        life = self._lives[unit]
        if harm < life:
            self._lives[unit] = life - harm
        else:
            del self._lives[unit], self._spots[unit]
        return -self._pieces[unit].worth * _loss(life, harm)


def _dealt(harm: float, kill: float, luck: float, swing: float) -> float:
    """The luckiest rolls kill, as often as the exact odds say."""
    if luck >= 1 + _LUCK * (1 - 2 * kill):
        return 1.0
    return min(_WOUND, max(0.0, harm - kill) / (1 - kill) * (1 + (luck - 1) * swing)) if harm > 0 else harm


def _rolled(rolls: Sequence[float], luck: float) -> float:
    return rolls[min(len(rolls) - 1, int(len(rolls) * (luck - 1 + _LUCK) / (2 * _LUCK)))]


def _loss(life: float, harm: float) -> float:
    """As a share of the unit's worth, which does not take in what the plan has healed."""
    if life > 1:
        life, harm = 1.0, max(0.0, harm - (life - 1))
    return (1 - _ALIVE) * harm if harm < life else _ALIVE + (1 - _ALIVE) * life


@lru_cache(_KEPT)
def _stands(span: Range, legs: Legs | None, post: tuple[Spot, ...], here: Spot, there: Spot) -> list[Spot]:
    """As far from the target as can be, and then by the shortest walk."""
    reach = legs.reach(here) if legs else {here: 0}
    found = span.stands(there).intersection(reach)
    if here in post:
        found = found.intersection(post)
    return sorted(found, key=lambda spot: (-squares_apart(spot, there), reach[spot], spot))[:_SPOTS]


@lru_cache(_KEPT)
def _advances(legs: Legs, here: Spot, goals: tuple[Spot, ...]) -> list[Spot]:
    reach, costs = legs.reach(here), legs.ways.to(goals)
    if ends := [spot for spot in reach if spot in costs]:
        return sorted(ends, key=costs.__getitem__)[:_SPOTS]
    return sorted(reach, key=lambda spot: squares_apart(spot, goals[0]))[:_SPOTS]
