"""Dragons, which no player orders: they move, knock units down, share out their damage, breathe and leave."""

from msgspec.structs import replace

from game.board.space import Direction, footprint
from game.board.squares import squares_apart
from game.engine.components import Identity, Out, Position, Side, Sides
from game.engine.events import Delivery, Stepped
from game.engine.mechanics.crowds import crowded, nearest_free
from game.engine.state import State
from game.engine.steps import Steps, UnitProcedure
from game.rules.dragon.causes import Cause
from game.rules.dragon.components import Prone
from game.rules.dragon.dragons import Pose, advance, breath_spots, breath_starts, prey_of
from game.rules.dragon.events import Assailed, Breathed, BreathedByLot, Changed, Moved, OddPoint
from game.rules.dragon.harm import Harm
from game.rules.dragon.model import Fighter, Result
from game.rules.dragon.options import DRAGON_STAYS
from game.rules.dragon.rolls import Purpose
from game.rules.dragon.steps.attacks import Apply, Defend, OfferFreeAttack, name_for, set_off
from game.rules.dragon.steps.death import fall
from game.rules.dragon.steps.throwing import throw
from game.rules.dragon.steps.walking import look_around
from game.rules.dragon.traits import codex_of
from game.rules.dragon.zones import are_adjacent, provoked_by, threatening, zone_of


def run_wild(state: State, dragon: str) -> str:
    """Give a dragon a side of its own, with no player, and return its name."""
    taken, stem = {side.name for side in state.sides}, f"{state.get(dragon, Fighter).colour or 'red'} dragon"
    side = next(name for n in range(1, len(taken) + 2) if (name := f"{stem} {n}" if n > 1 else stem) not in taken)
    state.share(Sides((*state.sides, Side(side, seated=False))))
    state.put(dragon, replace(state.get(dragon, Identity), controller=side))
    return side


def settle(state: State, dragon: str) -> None:
    """Face along its length towards its prey, and knock aside whoever is under it."""
    position, prey = state.get(dragon, Position), prey_of(state, dragon)
    (x, y, _), (width, height) = position.spot, position.size
    there = state.spot(prey or dragon)
    if width > height:
        state.turn(dragon, Direction.EAST if 2 * there.x >= 2 * x + width - 1 else Direction.WEST)
    else:
        state.turn(dragon, Direction.SOUTH if 2 * there.y >= 2 * y + height - 1 else Direction.NORTH)
    under = crowded(state, (1, 1), [dragon])
    for unit in [unit for unit in state.standing() if unit != dragon and state.spot(unit) in under]:
        here, taken = state.spot(unit), crowded(state, (1, 1), state.standing())
        ring = sorted(
            (spot for spot in zone_of(state, dragon) if spot not in taken), key=lambda s: squares_apart(s, here)
        )
        if spot := next(iter(ring), None) or nearest_free(state, here):
            state.step_to(unit, spot)
        state.put(unit, Prone())
        state.emit(Changed(unit, "is knocked down by a dragon", "knocked down"))
    look_around(state)


class Approach(UnitProcedure, frozen=True, tag="dragon.approach"):
    def run(self, state: State) -> Steps:
        if state.has(self.unit, Out):
            return ()
        settle(state, self.unit)
        poses = advance(state, self.unit)
        return [Prowl(self.unit, poses[1:])] if len(poses) > 1 else ()


class Prowl(UnitProcedure, frozen=True, tag="dragon.prowl"):
    poses: tuple[Pose, ...]
    provoked: tuple[str, ...] = ()

    def run(self, state: State) -> Steps:
        dragon = self.unit
        if state.has(dragon, Out):
            return ()
        if not self.poses:
            state.emit(Moved(dragon, "advances to", state.spot(dragon)))
            return ()
        spot, size = self.poses[0]
        left = provoked_by(state, dragon, state.footprint(dragon), footprint(spot, size))
        # Those whom it is about to tread on have no time to strike.
        foes = [foe for foe in left if foe not in self.provoked and spot not in crowded(state, size, [foe])]
        if foes:
            return [*(OfferFreeAttack(foe, dragon) for foe in foes), replace(self, provoked=(*self.provoked, *foes))]
        start = state.spot(dragon)
        state.put(dragon, Position(spot, size))
        state.emit(Stepped(dragon, start, spot))
        settle(state, dragon)
        return [replace(self, poses=self.poses[1:])]


class Maul(UnitProcedure, frozen=True, tag="dragon.maul"):
    """Its one roll of the round, whose damage goes evenly to all around it."""

    def run(self, state: State) -> Steps:
        dragon = self.unit
        if state.has(dragon, Out):
            return ()
        around = [unit for unit in state.standing() if unit != dragon and are_adjacent(state, dragon, unit)]
        prey = prey_of(state, dragon) or dragon
        thrown, tally = throw(state, dragon, Purpose(Result.MELEE), f"{dragon}'s attack")
        at = state.spot(prey if prey in around and name_for(state, prey, dragon) == prey else dragon)
        how = "attacks all around it" if around and tally.total else "rears up"
        state.emit(Assailed(dragon, at, Delivery.BLOW, int(bool((around and tally.total) or tally.marks)), how, thrown))
        each, over = divmod(tally.total, len(around)) if around else (0, 0)
        lucky = list(around)
        for _ in range(over):
            sides = len(lucky)
            face = state.roll(sides, f"who takes a point more from {dragon}", dragon)
            state.emit(OddPoint(lucky.pop(face - 1), each, sides, face), dragon)
        harms = (
            Defend(unit, dragon, name_for(state, dragon, unit), Harm(each + (unit not in lucky), is_melee=True))
            for unit in around
        )
        return [*harms, *set_off(dragon, tally, prey)]


def breathe(state: State, unit: str, cause: Cause) -> Steps:
    """A dragon's breath starts at random in its zone, or on the dragon beside it. Any other's takes one unit."""
    fighter, victims = state.get(unit, Fighter), [cause.target]
    if fighter.is_dragon:
        starts = breath_starts(state, unit, state.get(unit, Position), cause.target)
        face = state.roll(len(starts), f"where {unit} breathes") if len(starts) > 1 else 1
        start = starts[face - 1]
        spots = breath_spots(state, unit, start)
        told = unit, tuple(spots), fighter.colour or "red", start
        state.emit(BreathedByLot(*told, len(starts), face) if len(starts) > 1 else Breathed(*told))
        others = (other for other in state.standing() if other != unit)
        victims = [other for other in others if not crowded(state, (1, 1), [other]).isdisjoint(spots)]
    effects = codex_of(state).breath_of(fighter.colour)
    name = f"{fighter.colour} breath"
    return [Apply(unit, effect, Cause(unit, name, victim)) for victim in victims for effect in effects]


def leave(state: State, unit: str) -> Steps:
    if DRAGON_STAYS in state.setup.options:
        return ()
    return [*(OfferFreeAttack(foe, unit) for foe in threatening(state, unit)), Depart(unit)]


class Depart(UnitProcedure, frozen=True, tag="dragon.depart"):
    def run(self, state: State) -> Steps:
        if not state.has(self.unit, Out):
            fall(state, self.unit, "it has left the battle", is_gone=True)
        return ()
