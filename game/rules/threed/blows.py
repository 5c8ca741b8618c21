"""What a blow is made of, and what stands against it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from game.engine.components import Stance
from game.engine.events import Delivery
from game.engine.view import View
from game.rules.threed.components import Caps, Effects, Kit, Stats
from game.rules.threed.gear import holdings_of
from game.rules.threed.model import Aptitude, Area, Armor, Character, Points, rounded
from game.rules.threed.numbers import bonus_from
from game.rules.threed.options import OVERFLOW_PENALTY
from game.rules.threed.orders import DESIRE
from game.rules.threed.random_damage import GLANCE, Row

LOCATIONS = (*[Area.HEAD] * 2, *[Area.BODY] * 5, *[Area.ARMS] * 2, *[Area.LEGS] * 3)
"""The area for each face of the d12."""

_PLACES = {area: place for place, area in enumerate(Area)}
_WEAR = 25  # points of damage to a rank


def called_penalty(aim: str) -> int:
    return 50 if aim == Area.HEAD else 25 if aim else 0


class Blow(Struct, frozen=True):
    """`attack` is the number to roll: for a spell, its skill check. With no `areas`, a die picks one."""

    means: str
    delivery: Delivery
    attack: int
    damage_force: int
    movement_force: int = 0
    extra: int = 0
    """From skills and other cards."""
    kind: str = ""
    areas: tuple[Area, ...] = ()
    no_defense: bool = False

    def force_on(self, row: Row) -> int:
        return -(-self.damage_force // 2) if row is GLANCE else self.damage_force

    def total(self, row: Row, random: int) -> int:
        return max(0, self.force_on(row) + self.movement_force + self.extra + random)


class Guard(NamedTuple):
    """All about a defender that bears on one kind of damage. `ranks` are in the order of `Area`."""

    defense: int
    ranks: tuple[int, ...]
    toughness: int
    caps: Points
    maps: Points
    uses_desire: bool
    counts_overflow: bool

    def rank(self, areas: Sequence[Area]) -> int:
        return rounded(sum(self.ranks[_PLACES[area]] for area in areas), len(areas))


def guard_of(view: View, unit: str, kind: str = "") -> Guard:
    stats, held = view.get(unit, Stats), holdings_of(view, unit)
    warding = bonus_from(held, view.get(unit, Effects)).armor
    return Guard(
        stats.defense,
        ranks_against(held.armor, kind, warding),
        stats.toughness,
        view.get(unit, Caps).points,
        view.get(unit, Character).maps,
        view.stance(unit, DESIRE) is not Stance.NEVER,
        OVERFLOW_PENALTY in view.setup.options,
    )


@lru_cache(maxsize=1024)
def ranks_against(armor: tuple[Armor, ...], kind: str, warding: int) -> tuple[int, ...]:
    ranks = (sum(rank_against(piece, kind) for piece in armor if area in piece.areas) for area in Area)
    return tuple(max(0, rank + warding) for rank in ranks)


def rank_against(piece: Armor, kind: str) -> int:
    return max(0, piece.rank + dict(piece.against).get(kind, 0))


def worn_down(view: View, unit: str, areas: Sequence[Area], total: int) -> dict[str, int]:
    """The ranks that a heavy blow takes off the outermost sound piece over each area that it strikes."""
    sound = [piece for piece in reversed(holdings_of(view, unit).armor) if piece.rank]
    outermost = (next((piece for piece in sound if area in piece.areas), None) for area in areas)
    return {piece.name: min(piece.rank, total // _WEAR) for piece in outermost if piece and total >= _WEAR}


def chosen_force(stats: Stats, kit: Kit) -> int:
    return stats.movement_force if kit.force is None else min(kit.force, stats.movement_force)


def struck_aptitudes(areas: Sequence[Area]) -> tuple[Aptitude, ...]:
    return tuple(dict.fromkeys(area.aptitude for area in areas))
