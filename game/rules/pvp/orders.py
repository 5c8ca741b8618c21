"""The orders that PVP-RP adds to moving, facing and ending."""

from typing import Self

from game.board.space import Spot
from game.engine.orders import Aimed, Order
from game.engine.places import surfaces_at
from game.engine.refusals import OrderError, Refusal
from game.engine.view import View
from game.engine.words import Words
from game.rules.pvp.aiming import can_reach
from game.rules.pvp.model import Command, Sheet


class Use(Aimed, frozen=True):
    usage = "use COMMAND [on UNIT|X,Y] [at PART]"
    command: str

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        sheet = view.get(unit, Sheet)
        command = sheet.command(words.name("command", (c.name for c in sheet.commands), before=r"\s(on|at)\s|#"))
        target = _read_target(unit, command, words, view) if words.take("on") else None
        if not words.take("at"):
            return cls(unit, command.name, target=target)
        victim = view.occupants().get(target) if isinstance(target, Spot) else target
        if victim is None:
            mend = f"write 'use {command.name} on UNIT at PART'"
            raise OrderError(Refusal("no-target", f"'at' picks a part of a unit, and no unit is named; {mend}"))
        parts = view.get(victim, Sheet).anatomy.parts
        return cls(unit, command.name, target=target, aim=words.name("part", (part.name for part in parts)))

    def arguments(self) -> str:
        return self.command + (f" on {self.target}" if self.target else "") + (f" at {self.aim}" if self.aim else "")


def _read_target(unit: str, command: Command, words: Words, view: View) -> str | Spot:
    """A tile with no height means the surface that someone stands on, or else the highest one in reach."""
    place = words.find_place()
    if place is None:
        return words.name("unit", view.known_units(), before=r"\sat\s|#")
    surfaces = surfaces_at(view.board, place)
    if isinstance(surfaces, Refusal):
        raise OrderError(surfaces)
    occupants, origin = view.occupants(), view.spot(unit)
    return max(surfaces, key=lambda spot: (spot in occupants, can_reach(view.board, origin, command, spot), spot.h))


class Equip(Order, frozen=True):
    """Takes a weapon in hand, as a Secondary. Without it, an empty weapon once put away could never be reloaded."""

    usage = "equip WEAPON"
    weapon: str

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        sheet = view.get(unit, Sheet)
        weapons = {command.name: command.weapon for command in sheet.commands if command.weapon}
        weapons |= {weapon: weapon for weapon in sheet.weapons()}
        return cls(unit, weapons[words.name("weapon", weapons)])

    def arguments(self) -> str:
        return self.weapon
