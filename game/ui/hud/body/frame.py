"""Reads a body's links and names as a spine down the middle, with limbs to either side."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.draw.pieces.part_names import side_of
from game.engine.showing.panels import BodyPart
from game.ui.hud.body.plates import height_of, number_of


class Limb(NamedTuple):
    hub: BodyPart
    """The part of the spine that it is beside."""
    parts: list[BodyPart]
    """From the hub outwards, each before those that hang from it."""
    side: int
    height: int
    """Above its hub if negative, and below if positive."""


def bulk(part: BodyPart) -> int:
    return max(1, sum(layer.maximum for layer in (part.flesh, part.armor) if layer))


class Frame:
    """A tree of all the parts. Loose ones, and loops of links, are hung from the root."""

    def __init__(self, parts: Sequence[BodyPart]) -> None:
        names = {part.name for part in parts}
        self._children: dict[str, list[BodyPart]] = {name: [] for name in names}
        linked: dict[str, list[BodyPart]] = {}
        for part in parts:
            linked.setdefault(part.parent, []).append(part)
        tops = sorted(parts, key=lambda part: (part.parent in names, bool(side_of(part.name)), -bulk(part)))
        self.root = tops[0]
        for top in tops:
            if top.name in names:
                names.remove(top.name)
                if top is not self.root:
                    self._children[self.root.name].append(top)
                self._adopt(top, linked, names)
        self.spine = self._spine()
        self.limbs = self._limbs()

    def branch(self, top: BodyPart) -> Iterator[BodyPart]:
        """A part and all that hang from it, depth first."""
        waiting = [top]
        while waiting:
            part = waiting.pop()
            yield part
            waiting += reversed(self._children[part.name])

    def _adopt(self, top: BodyPart, linked: dict[str, list[BodyPart]], unclaimed: set[str]) -> None:
        waiting = [top]
        while waiting:
            name = waiting.pop().name
            children = [child for child in linked.get(name, ()) if child.name in unclaimed]
            unclaimed -= {child.name for child in children}
            self._children[name] += children
            waiting += children

    def _spine(self) -> list[BodyPart]:
        """One chain of links through the root, so that no strut has to pass behind a plate."""
        # What is named for the top or the bottom is placed first, and any other part fills an end still bare.
        spine = [self.root]
        for fussy in (True, False):
            for way in (-1, 1):
                while part := self._next(spine, way, fussy):
                    spine.insert(len(spine) if way > 0 else 0, part)
        return spine

    def _next(self, spine: list[BodyPart], way: int, fussy: bool) -> BodyPart | None:
        end = spine[-1 if way > 0 else 0]
        children = [child for child in self._children[end.name] if not side_of(child.name) and child not in spine]
        # One of a numbered set, such as four rotors, belongs with the others at the sides.
        numbered = [child for child in children if number_of(child.name)]
        children = [child for child in children if len(numbered) < 2 or child not in numbered]
        if end is self.root:
            children = [child for child in children if (height_of(child.name) or 0) * way >= fussy]
        return max(children, key=lambda child: (child.vital, bulk(child)), default=None)

    def _limbs(self) -> list[Limb]:
        limbs = [
            Limb(hub, list(self.branch(child)), side_of(child.name), height_of(child.name) or 0)
            for hub in self.spine
            for child in sorted(self._children[hub.name], key=lambda child: number_of(child.name))
            if child not in self.spine
        ]
        load = {side: sum(len(limb.parts) for limb in limbs if limb.side == side) for side in (-1, 1)}
        for index, limb in enumerate(limbs):
            if not limb.side:
                side = min(load, key=load.__getitem__)
                load[side] += len(limb.parts)
                limbs[index] = limb._replace(side=side)
        return limbs
