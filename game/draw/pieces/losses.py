"""How a figure shows its lost parts: which of its look's are left off, where it is scarred, and how far it sinks."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.draw.pieces.looks import WHOLE, Cuts, Look, View, parts_of
from game.draw.pieces.part_names import Sense, is_plural, sense_of

_HELD_BY = {"hand": "arm", "foot": "leg", "jaw": "head"}
_HEIGHTS = {"head": -1, "neck": -1, "eye": -1, "jaw": -1, "leg": 1, "foot": 1, "tail": 1, "belly": 1}


class Scar(NamedTuple):
    """The place of a lost part that is not drawn apart from the body."""

    height: int
    """-1 at the head, 0 at the chest and 1 below it."""
    side: int


class Losses(NamedTuple):
    cuts: Cuts = WHOLE
    scars: tuple[Scar, ...] = ()


NONE_LOST = Losses()


@lru_cache(maxsize=512)
def losses_of(names: tuple[str, ...], drawn: tuple[Sense, ...], mirrored: bool, floats: bool) -> Losses:
    """`drawn` are the parts that can be left off. A mirrored drawing has its left where its right should be."""
    cut: list[Sense] = []
    unseen = []
    for name in names:
        lost = sense_of(name)
        lost = lost._replace(side=-lost.side) if mirrored else lost
        found = _meant(lost, is_plural(name), drawn, cut)
        # A flier may have more rotors than its look, and must not be left hanging from none.
        if floats and lost.kind == "wing" and _has_none("wing", drawn, [*cut, *found]):
            found = []
        cut += found
        unseen += [] if found else [lost]
    carried = {part for part in (*drawn, *unseen) if _went_with(part, cut)}
    scars = {Scar(_HEIGHTS.get(part.kind, 0), part.side) for part in unseen if part not in carried}
    return Losses(Cuts(frozenset({*cut, *carried}), frozenset(cut) - carried), tuple(sorted(scars)))


def drop_of(look: Look, view: View, cuts: Cuts) -> int:
    """How far the body of one that is on the ground comes down, in the units of the source."""
    drawn = parts_of(look, view)
    if look.gait == "hover" or _has_none("leg", drawn, cuts.gone):
        return look.drops[0]
    return look.drops[-1] if _has_none("foot", drawn, cuts.gone) else 0


def _meant(lost: Sense, is_several: bool, drawn: Sequence[Sense], cut: Sequence[Sense]) -> list[Sense]:
    """A name that could mean several, as Leg 3 could, takes the first that is still there."""
    suited = [part for part in drawn if part.suits(lost)]
    return suited if is_several else ([part for part in suited if part not in cut] or suited)[:1]


def _went_with(part: Sense, cut: Sequence[Sense]) -> bool:
    return part.kind in _HELD_BY and any(part._replace(kind=_HELD_BY[part.kind]).suits(limb) for limb in cut)


def _has_none(kind: str, drawn: Sequence[Sense], gone: Collection[Sense]) -> bool:
    own = [part for part in drawn if part.kind == kind]
    return bool(own) and all(part in gone for part in own)
