"""The walks open to a unit, and what each risks on the way: falls and overwatch."""

from typing import NamedTuple

from game.board.paths import Links, flood
from game.board.space import Spot
from game.engine.components import Stance
from game.engine.orders import Move
from game.engine.places import Place
from game.engine.view import View
from game.rules.pvp.fitness import passives
from game.rules.pvp.model import Sheet, Trigger
from game.rules.pvp.passives import answers, is_ready
from game.rules.pvp.routes import links_of, mp_to_move, ways_of
from game.rules.pvp.tactics.arms import punch

_FALL = 0.003  # for each DP that a drop costs a leg
_EFFORT = 0.0002  # for moving at all, so that a unit does not shuffle between equal tiles


class Walk(NamedTuple):
    """`toll` is the worth that it is expected to lose. `via` is set when it is not the cheapest way in MP."""

    end: Spot
    cost: int = 0
    toll: float = 0.0
    via: tuple[Spot, ...] = ()

    def orders(self, unit: str) -> tuple[Move, ...]:
        return (Move(unit, Place(*self.end), tuple(Place(*spot) for spot in self.via)),) if self.cost else ()


class Walker:
    def __init__(self, view: View, unit: str, wariness: float) -> None:
        """`wariness` scales the harm of overwatch."""
        self._view, self._unit = view, unit
        self._watches = [
            (foe, command, wariness * punch(view, command, unit))
            for foe in view.enemies(unit)
            for command in passives(view.get(foe, Sheet), Trigger.SIGHTED)
            if view.stance(foe, command.name) is not Stance.NEVER and is_ready(view, foe, command)
        ]
        self._watched: dict[Spot, frozenset[int]] = {}

    def walks(self) -> dict[Spot, Walk]:
        """The best way to each free spot, from where the unit is now. Staying there comes first."""
        view, unit = self._view, self._unit
        links, ways = links_of(view, unit), ways_of(view, unit)

        def risk(start: Spot, end: Spot) -> float:
            fall = _FALL * ways.fall_damage(start, end) if start.h > end.h else 0.0
            return fall + self._overwatch(start, end) if self._watches else fall

        def safe_links(start: Spot) -> list[tuple[Spot, int]]:
            return [link for link in links(start) if not risk(start, link[0])]

        here = view.spot(unit)
        walks = {here: Walk(here)}
        for spot, way in flood([here], links, mp_to_move(view, unit)):
            if way.previous:
                toll = walks[way.previous].toll or _EFFORT
                walks[spot] = Walk(spot, way.cost, toll + risk(way.previous, spot))
        if any(walk.toll > _EFFORT for walk in walks.values()):
            walks |= {walk.end: walk for walk in self._detours(safe_links) if walks[walk.end].toll > _EFFORT}
        taken = view.occupants().keys() - {here}
        return {spot: walk for spot, walk in walks.items() if spot not in taken}

    def _detours(self, links: Links) -> list[Walk]:
        here = self._view.spot(self._unit)
        walks = {here: Walk(here)}
        for spot, way in flood([here], links, mp_to_move(self._view, self._unit)):
            if way.previous:
                via = () if way.previous == here else (*walks[way.previous].via, way.previous)
                walks[spot] = Walk(spot, way.cost, _EFFORT, via)
        return list(walks.values())

    def _overwatch(self, start: Spot, end: Spot) -> float:
        return sum(self._watches[watch][2] for watch in self._watching(end) - self._watching(start))

    def _watching(self, spot: Spot) -> frozenset[int]:
        if spot not in self._watched:
            self._watched[spot] = frozenset(
                number
                for number, (foe, command, _) in enumerate(self._watches)
                if answers(self._view, foe, command, self._unit, spot)
            )
        return self._watched[spot]
