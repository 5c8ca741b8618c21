"""The best order for one command from one spot at one mark."""

from collections.abc import Hashable

from game.board.space import Spot, distance
from game.engine.tactics.sandbox import Work
from game.rules.pvp.aiming import barred_parts, can_reach, chooses_part, default_part, parts_for
from game.rules.pvp.components import Body
from game.rules.pvp.model import Command, Push, Sheet
from game.rules.pvp.orders import Use
from game.rules.pvp.sight import notices
from game.rules.pvp.tactics.briefing import Briefing
from game.rules.pvp.tactics.scales import Scales, Shot
from game.rules.pvp.tactics.walks import Walk
from game.rules.pvp.worth import ranked_aims

_PARTS_TRIED = 2


class Shots:
    """Values one unit's commands as things stand. Most spots give the same answer, so answers are remembered."""

    def __init__(self, briefing: Briefing) -> None:
        self._box, self._unit = box, unit = briefing.box, briefing.unit
        self._scales, self._is_beginner = Scales(briefing), briefing.style.is_beginner
        self._board = box.board
        self.others = {spot: other for spot, other in box.occupants().items() if other != unit}
        self._known: dict[Hashable, Shot | None] = {}
        self._angles: dict[tuple[Spot, str], Hashable] = {}

    def best(self, walk: Walk, command: Command, centre: Spot, uses: int, is_wall: bool = False) -> Work[Shot | None]:
        """The best order for so many uses at the end of a walk, on a mark in reach. None if none is legal."""
        key = (command, uses, is_wall, self._situation(walk.end, command, centre))
        if key not in self._known:
            with self._box.trial():
                self._box.walk(self._unit, walk.end, walk.cost)
                shots = []
                for order in self._orders(command, centre, uses):
                    yield
                    shots.append((yield from self._scales.weigh(order, command, uses, is_wall)))
                self._known[key] = max(filter(None, shots), key=lambda shot: shot.value, default=None)
        return self._known[key]

    def _situation(self, origin: Spot, command: Command, centre: Spot) -> Hashable:
        """All about the two spots that can change the answer."""
        attack = command.attack
        if centre == origin and not (attack or command.radius or command.is_hostile):
            return None
        if distance(origin, centre) <= spread_of(command) or command.group:
            return origin, centre
        dx, dy = centre.x - origin.x, centre.y - origin.y
        has_direction = (attack and attack.behind_percent) or any(isinstance(e, Push) for e in command.effects)
        direction = (_sign(dx), _sign(dy), _sign(abs(dx) - abs(dy))) if has_direction else None
        target = self.others.get(centre)
        return centre, direction, self._angle(origin, target) if target and command.is_hostile else None

    def _angle(self, origin: Spot, target: str) -> Hashable:
        """Which of the target's parts are open from a spot, and which of its counters could answer."""
        if (origin, target) not in self._angles:
            box, spot = self._box, self._box.spot(target)
            counters = [c for c in box.get(target, Sheet).commands if c.trigger and c.trigger.is_counter]
            is_aware = bool(counters) and notices(box, target, origin)
            answers = tuple(can_reach(self._board, spot, c, origin) for c in counters) if is_aware else None
            self._angles[origin, target] = tuple(barred_parts(box, origin, target)), answers
        return self._angles[origin, target]

    def _orders(self, command: Command, centre: Spot, uses: int) -> list[Use]:
        box, unit = self._box, self._unit
        origin = box.spot(unit)
        target = unit if centre == origin else self.others.get(centre)
        mark = (target or centre) if command.reach else None
        if target is None or not chooses_part(box, command):
            return [Use(unit, command.name, target=mark)]
        anatomy, parts = box.get(target, Sheet).anatomy, parts_for(box, origin, command, target)
        if command.attack and self._is_beginner:
            parts = [default_part(box, origin, target)]
        elif command.attack:
            ranked = ranked_aims(anatomy, box.get(target, Body), command.attack.blow, command.accuracy, uses)
            # The ranking is exact unless the blow spreads to linked parts.
            tried = _PARTS_TRIED + 1 if command.attack.linked_percent else 1
            parts = [part for _, part in ranked if part in parts][:tried] or parts[:1]
        elif target == unit and command.reach is None and len(parts) > _PARTS_TRIED:
            thinnest = min(parts[1:], key=box.get(unit, Body).armor.__getitem__)  # the cheapest plate to eject
            parts = [parts[0], thinnest]
        else:
            parts = parts[:_PARTS_TRIED]
        names = [anatomy.parts[part].name for part in parts] or [""]
        return [Use(unit, command.name, target=mark, aim=name) for name in names]


def spread_of(command: Command) -> int:
    """How far from its mark a command is felt."""
    splash = command.attack.splash if command.attack else None
    return max(command.radius, splash.far if splash else 0)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
