"""What the state of a body means: which parts are gone, and which Critical lines apply."""

from functools import lru_cache
from typing import NamedTuple

from game.engine.components import Hidden, Identity, Out, Outcome, Sides
from game.engine.index import reads
from game.engine.rounds import last_side_fighting
from game.engine.view import View
from game.rules.pvp.components import Body, Stumps
from game.rules.pvp.model import Anatomy, Consequence, Critical, Sheet, Stock


class Injuries(NamedTuple):
    lost: frozenset[int]
    """The destroyed parts, and all that hangs from them."""
    open_wounds: int
    criticals: tuple[Critical, ...]

    def cause(self, consequence: Consequence) -> bool:
        return any(critical.consequence is consequence for critical in self.criticals)

    def have_taken(self, stock: Stock) -> bool:
        return bool(stock.stored_on) and self.lost.issuperset(stock.stored_on)

    @property
    def mp_penalty(self) -> int:
        added = sum(critical.mp for critical in self.criticals if not critical.inclusive)
        return max([added, *(critical.mp for critical in self.criticals)])


@lru_cache(maxsize=1024)
def injuries(anatomy: Anatomy, body: Body) -> Injuries:
    parts = anatomy.parts
    return _injuries(anatomy, frozenset(i for i, flesh in enumerate(body.flesh) if not flesh and parts[i].flesh))


def injuries_of(view: View, unit: str) -> Injuries:
    anatomy, body, stumps = view.get(unit, Sheet).anatomy, view.get(unit, Body), view.find(unit, Stumps)
    hurts = injuries(anatomy, body)
    return hurts if stumps is None else hurts._replace(open_wounds=open_wounds(anatomy, body, stumps))


def severed(anatomy: Anatomy, body: Body) -> list[int]:
    """Where each lost limb came off: the destroyed parts that hang from nothing lost."""
    lost = injuries(anatomy, body).lost
    return [part for part in sorted(lost) if anatomy.parts[part].parent not in lost]


def open_wounds(anatomy: Anatomy, body: Body, stumps: Stumps) -> int:
    return sum(anatomy.parts[part].name not in stumps.parts for part in severed(anatomy, body))


@reads(Identity, Sides, Hidden, Out, Sheet, Body)
def outcome(view: View) -> Outcome | None:
    return last_side_fighting(view, can_fight)


def can_fight(view: View, unit: str) -> bool:
    """Not if a Critical line says so, or if such lines have between them taken away every attack."""
    hurts = injuries_of(view, unit)
    if disabled := {name for critical in hurts.criticals for name in critical.disables}:
        attacks = {command.name for command in view.get(unit, Sheet).commands if command.is_hostile}
        if attacks and attacks <= disabled:
            return False
    return not hurts.cause(Consequence.NO_FIGHT)


@lru_cache(maxsize=256)
def vital_parts(anatomy: Anatomy) -> tuple[int, ...]:
    """The parts that an Instant Kill line names."""
    kills = (critical for critical in anatomy.criticals if critical.consequence is Consequence.KILL)
    return tuple(sorted({part for critical in kills for loss in critical.losses for part in loss.parts}))


def ancestors(anatomy: Anatomy, part: int) -> list[int]:
    """What a part hangs from, nearest first."""
    parent = anatomy.parts[part].parent
    return [] if parent is None else [parent, *ancestors(anatomy, parent)]


def linked_parts(anatomy: Anatomy, part: int) -> tuple[int, ...]:
    """What a part hangs from, and what hangs straight from it."""
    parent = anatomy.parts[part].parent
    return tuple(index for index, other in enumerate(anatomy.parts) if index == parent or other.parent == part)


def core_part(anatomy: Anatomy) -> int:
    """The part that most of the body hangs from."""
    roots = [[part, *ancestors(anatomy, part)][-1] for part, each in enumerate(anatomy.parts) if each.flesh]
    return max(roots, key=roots.count)


def landing_parts(anatomy: Anatomy) -> list[int]:
    """What takes a fall: the Legs or, with none, the core."""
    legs = [index for index, part in enumerate(anatomy.parts) if {"leg", "legs"} & set(part.name.casefold().split())]
    return legs or [core_part(anatomy)]


@lru_cache(maxsize=1024)
def _injuries(anatomy: Anatomy, destroyed: frozenset[int]) -> Injuries:
    hanging = {part for part in range(len(anatomy.parts)) if not destroyed.isdisjoint(ancestors(anatomy, part))}
    lost = destroyed | hanging

    def applies(critical: Critical) -> bool:
        # Only a part's own flesh kills: a head is not at 0 because the neck is.
        gone = destroyed if critical.consequence is Consequence.KILL else lost
        return any(len(gone.intersection(loss.parts)) >= loss.count for loss in critical.losses)

    return Injuries(lost, len(destroyed - hanging), tuple(filter(applies, anatomy.criticals)))
