"""The rules of the toy: wizards on the timeline, with one order a second and a deed for each feature of the engine."""

from typing import NamedTuple

from msgspec.structs import replace

from game.board.blocks import Block, Edit, Terrain
from game.board.paths import flood, openings, path_to
from game.board.space import LEVEL, Direction, Spot, gap, towards
from game.engine.components import Component, Facing, Identity, Out, Position
from game.engine.events import Attacked, Delivery, Harmed
from game.engine.mechanics import timeline
from game.engine.orders import Aimed, End, Move, React
from game.engine.places import Place, surfaces_at
from game.engine.refusals import OrderError, Refusal
from game.engine.rounds import CheckVictory, Round
from game.engine.setup import Profile
from game.engine.steps import Decision, Reaction, UnitProcedure

STRIDE, HEALTH, MANA = 2, 4, 3
JAB_NEEDS, HEAVE_SECONDS, HEAVE_DAMAGE = 7, 3, 4


class Deed(NamedTuple):
    reach: int
    mana: int
    help: str


DEEDS = {
    "Jab": Deed(3, 0, "2d6 of 7 or more deals 2, or 1 if the foe ducks."),
    "Heave": Deed(3, 0, "Deals 4, three seconds from now."),
    "Charm": Deed(2, 3, "Takes control of a foe."),
    "Raise": Deed(2, 1, "Revives a fallen unit."),
    "Summon": Deed(1, 2, "Calls an imp."),
    "Wall": Deed(1, 1, "Builds a block."),
}


class Wizard(Component, frozen=True, tag="toy.wizard"):
    health: int = HEALTH
    mana: int = MANA
    initiative: int = 130
    resting: bool = False


def change(state, unit, **fields):
    state.put(unit, replace(state.get(unit, Wizard), **fields))


class Do(Aimed, frozen=True):
    usage = "do DEED on UNIT|X,Y"
    deed: str

    @classmethod
    def read(cls, unit, words, view):
        deed = words.name("deed", DEEDS, before=r"\s")
        words.take("on")
        if not (place := words.find_place()):
            return cls(unit, deed, target=words.name("unit", view.known_units()))
        if isinstance(surfaces := surfaces_at(view.board, place), Refusal):
            raise OrderError(surfaces)
        return cls(unit, deed, target=surfaces[-1])

    def arguments(self):
        return f"{self.deed} on {self.target}"


class Struck(Attacked, frozen=True, tag="toy.struck"):
    dice: tuple[int, ...] = ()

    def text(self):
        return f"{self.unit} {'hits' if self.hits else 'misses'} at {self.at}."

    def why(self):
        return tuple(f"d6: {die}" for die in self.dice)


class Hurt(Harmed, frozen=True, tag="toy.hurt"):
    amount: int

    def text(self):
        return f"{self.unit} loses {self.amount} health."

    def caption(self):
        return f"-{self.amount}"


def routes(view, unit):
    """The path to each spot within a stride."""
    start, size = view.spot(unit), view.get(unit, Position).size

    def links(spot):
        ends = (end for end in openings(view.board, spot) if abs(end.h - spot.h) <= LEVEL)
        return [(end, 1) for end in ends if view.has_room(end, size, unit)]

    reached = dict(flood([start], links, STRIDE))
    return {spot: path_to(reached, spot) for spot in reached if spot != start}


def has_room_to_rise(view, unit):
    position = view.get(unit, Position)
    return view.has(unit, Out) and view.has_room(position.spot, position.size)


def uses(view, unit, name):
    """Every legal way to do a deed."""
    deed, own = DEEDS[name], view.footprint(unit)
    if view.get(unit, Wizard).mana < deed.mana:
        return []
    if name in ("Summon", "Wall"):
        around = dict.fromkeys(end for spot in own for end in openings(view.board, spot) if end.h == spot.h)
        return [Do(unit, name, target=spot) for spot in around if view.has_room(spot, (1, 1))]
    others = [u for u in view.known_units() if has_room_to_rise(view, u)] if name == "Raise" else view.enemies(unit)
    near = (other for other in others if gap(own, view.footprint(other)) <= deed.reach and view.has_line(unit, other))
    return [Do(unit, name, target=other) for other in near]


class ToyRound(Round, frozen=True, tag="toy.round"):
    def play(self, state):
        units = state.standing()
        for unit in units:
            change(state, unit, resting=False)
        return [*(timeline.RollInitiative(unit, state.get(unit, Wizard).initiative) for unit in units), ToySecond()]


class ToySecond(timeline.Second, frozen=True, tag="toy.second"):
    def act(self, unit, start):
        return [Prompt(unit)]


class Prompt(UnitProcedure, frozen=True, tag="toy.prompt"):
    def run(self, state):
        unit = self.unit
        idle = not (state.has(unit, Out) or state.has(unit, Heaving) or state.get(unit, Wizard).resting)
        return [Command(state.controller(unit), unit)] if idle else ()


class Command(Decision, frozen=True, tag="toy.command"):
    def prompt(self):
        return f"{self.unit} acts."

    def options(self, view):
        """The first is what a side with no seat does: jab if it can, or else rest."""
        jabs, *others = (uses(view, self.unit, name) for name in DEEDS)
        moves = [Move(self.unit, Place(*spot)) for spot in routes(view, self.unit)]
        return [*jabs, End(self.unit), *moves, *(order for orders in others for order in orders)]

    def refusal(self, view, order):
        if isinstance(order, Move) and order.unit == self.unit and path_of(view, order):
            return None
        return super().refusal(view, order)

    def answer(self, view, order):
        match order:
            case Move():
                return [Walk(self.unit, path_of(view, order)[1:])]
            case Do(target=Spot() as spot):
                return [Conjure(self.unit, order.deed, spot)]
            case Do():
                return [Cast(self.unit, order.deed, order.target), CheckVictory()]
        return [Rest(self.unit)]


def path_of(view, move):
    paths = (path for spot, path in routes(view, move.unit).items() if move.to.matches(spot) and not move.via)
    return next(paths, None)


class Rest(UnitProcedure, frozen=True, tag="toy.rest"):
    def run(self, state):
        change(state, self.unit, resting=True)
        return ()


class Walk(UnitProcedure, frozen=True, tag="toy.walk"):
    ahead: tuple[Spot, ...]

    def run(self, state):
        unit = self.unit
        if not self.ahead or not state.has_room(self.ahead[0], state.get(unit, Position).size, unit):
            return ()
        state.turn(unit, towards(state.spot(unit), self.ahead[0], Direction.SOUTH))
        state.step_to(unit, self.ahead[0])
        return [Walk(unit, self.ahead[1:])]


def pay(state, unit, deed):
    change(state, unit, mana=state.get(unit, Wizard).mana - DEEDS[deed].mana)


class Conjure(UnitProcedure, frozen=True, tag="toy.conjure"):
    deed: str
    spot: Spot

    def run(self, state):
        pay(state, self.unit, self.deed)
        x, y, h = self.spot
        if not state.has_room(self.spot, (1, 1)):  # someone unseen stands there
            return ()
        if self.deed == "Summon":
            state.spawn(self.unit, Profile("Imp", (Wizard(health=1, mana=0),)), self.spot)
        else:
            state.edit_terrain(Edit(x, y, Block(h // LEVEL + 1, Terrain.EARTH)))
        return ()


class Cast(UnitProcedure, frozen=True, tag="toy.cast"):
    deed: str
    target: str

    def run(self, state):
        unit, target = self.unit, self.target
        pay(state, unit, self.deed)
        state.turn(unit, towards(state.spot(unit), state.spot(target), state.get(unit, Facing).way))
        if self.deed == "Jab":
            dice = state.roll(6, f"{unit}'s jab"), state.roll(6, f"{unit}'s jab")
            hits = int(sum(dice) >= JAB_NEEDS)
            state.emit(Struck(unit, state.spot(target), Delivery.SHOT, hits, dice))
            return [MayDuck(state.controller(target), target)] if hits else ()
        if self.deed == "Heave":
            state.put(unit, Heaving(target, HEAVE_SECONDS))
        elif self.deed == "Charm":
            state.put(target, replace(state.get(target, Identity), controller=state.controller(unit)))
        elif has_room_to_rise(state, target):
            change(state, target, health=1)
            state.revive(target)
        return ()


class MayDuck(Reaction, frozen=True, tag="toy.may_duck"):
    def prompt(self):
        return f"{self.unit} is hit. Duck?"

    def choices(self, view):
        return "stand firm", "duck"

    def answer(self, view, order):
        if order == React(self.unit, "duck"):
            return [Rest(self.unit), Wound(self.unit, 1)]
        return [Wound(self.unit, 2)]


class Heaving(timeline.Ongoing, frozen=True, tag="toy.heaving"):
    target: str
    seconds: int

    def resume(self, state, unit):
        if self.seconds:
            state.put(unit, replace(self, seconds=self.seconds - 1))
            return ()
        state.drop(unit, Heaving)
        if self.target not in state.standing():  # fallen, or hidden from a fork
            return ()
        state.emit(Struck(unit, state.spot(self.target), Delivery.THROW, 1))
        return [Wound(self.target, HEAVE_DAMAGE)]


class Wound(UnitProcedure, frozen=True, tag="toy.wound"):
    amount: int

    def run(self, state):
        unit, health = self.unit, state.get(self.unit, Wizard).health
        if health:
            change(state, unit, health=max(0, health - self.amount))
            state.emit(Hurt(unit, min(health, self.amount)))
            if health <= self.amount:
                state.drop(unit, Heaving)
                state.take_out(unit, "no health left")
        return ()
