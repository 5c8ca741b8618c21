"""Where a command is worth aiming: at units, at tiles beside them, and at a wall that bars the way."""

from collections.abc import Iterator, Mapping, Sequence

from game.board.areas import surfaces_within
from game.board.blocks import Board
from game.board.sight import cells_crossed, has_line
from game.board.space import LEVEL, Spot, distance
from game.engine.view import View
from game.rules.pvp.aiming import Aim, can_reach, target_refusal
from game.rules.pvp.blocks import block_under, breakable_tops
from game.rules.pvp.model import Command, Smoke
from game.rules.pvp.tactics.shots import spread_of
from game.rules.pvp.targeting import aim_refusal


class Marks:
    def __init__(
        self, view: View, unit: str, others: Mapping[Spot, str], foes: Sequence[str], walled_off: Sequence[Spot]
    ) -> None:
        """Only these `foes` are aimed at. `walled_off` is what the unit is after, if it has no way to walk there."""
        self._view, self._unit, self._others, self._walled_off = view, unit, others, walled_off
        self._board, self._here = view.board, view.spot(unit)
        self._foes = [spot for spot, other in others.items() if other in foes]
        self._friends = [spot for spot, other in others.items() if not view.are_enemies(unit, other)]
        self._around: dict[tuple[Spot, int], list[Spot]] = {}

    def centres(self, origin: Spot, command: Command) -> list[Spot]:
        if command.reach is None:
            return [origin]
        if not (command.attack or command.is_hostile) and any(isinstance(e, Smoke) for e in command.effects):
            return self._screens(origin, command)
        spread = spread_of(command) if command.takes_tile else 0
        units = self._foes if command.is_hostile else [origin, *self._friends]
        near = [spot for spot in units if distance(origin, spot) <= command.reach[1] + spread]
        centres = [spot for spot in near if self._allows(origin, command, spot)]
        if centres or not spread:
            return centres
        # A tile is worth aiming at only when no unit itself is in reach.
        tiles = dict.fromkeys(tile for spot in near for tile in self._tiles_around(spot, spread))
        return [tile for tile in tiles if self._allows(origin, command, tile)]

    def wall(self, origin: Spot, command: Command) -> Spot | None:
        """The first block on the line to the nearest goal, if the command could hit it."""
        if not (self._walled_off and command.attack and command.reach):
            return None
        goal = min(self._walled_off, key=lambda goal: distance(origin, goal))
        if has_line(self._board, origin, goal):
            return None
        top = next(_blocks_between(self._board, origin, goal), None)
        if top is None or top in self._others or aim_refusal(self._view, self._unit, origin, command, Aim(top)):
            return None
        return top

    def _screens(self, origin: Spot, command: Command) -> list[Spot]:
        """Each end of the line to the nearest foe. Smoke is slow to weigh, so only from where the unit is."""
        if origin != self._here or not self._foes:
            return []
        foe = min(self._foes, key=lambda foe: distance(origin, foe))
        line = [spot for cell in cells_crossed(origin, foe) for spot in self._board.surfaces(*cell)]
        open_to = [spot for spot in line if self._allows(origin, command, spot)]
        return list(dict.fromkeys([*open_to[:1], *open_to[-1:]]))

    def _allows(self, origin: Spot, command: Command, spot: Spot) -> bool:
        if not can_reach(self._board, origin, command, spot):
            return False
        target = self._unit if spot == origin else self._others.get(spot)
        return not target_refusal(self._view, self._unit, origin, command, target)

    def _tiles_around(self, spot: Spot, spread: int) -> list[Spot]:
        if (spot, spread) not in self._around:
            self._around[spot, spread] = surfaces_within(self._board, spot, spread)
        return self._around[spot, spread]


def _blocks_between(board: Board, origin: Spot, goal: Spot) -> Iterator[Spot]:
    """Those at the height of a body at `origin`, nearest first."""
    for cell in cells_crossed(origin, goal)[1:]:
        for top in breakable_tops(board, *cell):
            if block_under(board, top).bottom < origin.h + LEVEL <= top.h:
                yield top
