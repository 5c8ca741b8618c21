"""The ground's part in a fight: blocks that break, falls, knock-back and clouds."""

from collections.abc import Iterable, Mapping

from game.board.areas import surfaces_within
from game.board.blocks import Edit, Terrain
from game.board.sight import spots_facing
from game.board.space import Spot, distance
from game.engine.components import Out, Position, TerrainEdits
from game.engine.index import reads
from game.engine.mechanics.fog import FOG, note_sightings
from game.engine.state import State
from game.engine.steps import Procedure, Steps
from game.engine.view import View
from game.rules.pvp.blocks import block_under, dp_left
from game.rules.pvp.body import landing_parts
from game.rules.pvp.components import Cloud, Clouds, Cracks
from game.rules.pvp.events import Changed, Cracked, Fell
from game.rules.pvp.fitness import mobility_of
from game.rules.pvp.model import Blow, Sheet
from game.rules.pvp.routes import ways_of
from game.rules.pvp.spread import push_path
from game.rules.pvp.steps.harm import hurt

_TUMBLE = 3  # how far a falling unit may roll to find a free tile


def crack(state: State, damage: Mapping[Spot, int]) -> None:
    board = state.board
    left = {top: dp_left(state, top) - amount for top, amount in damage.items() if amount}
    standing = tuple((top, block_under(board, top).terrain, dp) for top, dp in left.items() if dp > 0)
    for top, terrain, dp in standing:
        cracks = Cracks((*(state.shared(Cracks) or Cracks()).damage, (top, damage[top])))
        state.share(cracks)
        if FOG in state.setup.options:  # each block has its own watchers
            watchers = state.watchers(spots := spots_facing(board, top))
            state.keep_secret(cracks.latest, spots, watchers)
            state.tell(Cracked(None, ((top, terrain, dp),)), watchers)
    if standing and FOG not in state.setup.options:
        state.emit(Cracked(None, standing))
    for top in (top for top, dp in left.items() if dp <= 0):
        state.edit_terrain(Edit(top.x, top.y, block_under(board, top)._replace(terrain=Terrain.VOID)))


class Settle(Procedure, frozen=True, tag="pvp.settle"):
    """The unsupported fall, and each side notes whom it sees. Even a cost paid can end a unit's hovering."""

    def run(self, state: State) -> Steps:
        settle(state)
        note_sightings(state, lambda unit: state.get(unit, Sheet).look)
        return ()


def settle(state: State) -> None:
    """Drop everyone who has nothing to stand on, and cannot hover there."""
    board = state.board
    for unit in _aloft(state):
        spot, is_out = state.spot(unit), state.has(unit, Out)
        if below := [floor for floor in board.surfaces(spot.x, spot.y) if floor.h < spot.h]:
            if is_out:
                state.step_to(unit, below[-1])
            else:
                _fall(state, unit, below[-1])
        elif not (is_out or mobility_of(state, unit).hovers):
            state.take_out(unit, "fell into the void")


@reads(Position, TerrainEdits)
def _aloft(view: View) -> list[str]:
    board, void = view.board, Terrain.VOID
    return [unit for unit, position in view.each(Position) if board.terrain(position.spot) is void]


def _fall(state: State, unit: str, floor: Spot) -> None:
    start, taken = state.spot(unit), state.occupants()
    free = (spot for spot in surfaces_within(state.board, floor, _TUMBLE) if spot not in taken and spot.h < start.h)
    end = min(free, key=lambda spot: (distance(spot, floor), abs(spot.h - floor.h)), default=None)
    state.step_to(unit, end or floor)
    if end is None:
        state.take_out(unit, "fell with nowhere to land")
    else:
        land(state, unit, start, chosen=False)


def land(state: State, unit: str, start: Spot, chosen: bool = True) -> None:
    """Suffer the drop from `start` to where the unit is. A harmless one that it chose is not worth a line."""
    end = state.spot(unit)
    damage = ways_of(state, unit).fall_damage(start, end) if end.h < start.h else 0
    if damage or not chosen:
        state.emit(Fell(unit, start.h - end.h, state.board.terrain(end)))
    if damage:
        hurt(state, unit, Blow(damage), landing_parts(state.get(unit, Sheet).anatomy), 1, "a fall")


def push(state: State, unit: str, source: Spot, tiles: int) -> None:
    path = push_path(state, unit, source, tiles)
    for spot in path:
        state.step_to(unit, spot)
    state.emit(Changed(unit, f"is knocked back to {path[-1]}" if path else "is pushed, but holds its ground"))
    settle(state)


def raise_clouds(state: State, maker: str, spots: Iterable[Spot], rounds: int) -> None:
    new = tuple(Cloud(spot, maker, state.clock.round + rounds) for spot in spots)
    state.share(Clouds((*(state.shared(Clouds) or Clouds()).clouds, *new)))


def clear_clouds(state: State, maker: str | None) -> None:
    """Those that end as this unit's turn begins; with None, those left over from an earlier round."""
    if clouds := state.shared(Clouds):
        now = state.clock.round
        state.share(Clouds(tuple(c for c in clouds.clouds if c.until + (c.maker != maker) > now)))
