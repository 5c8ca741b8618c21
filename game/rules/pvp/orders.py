"""The orders that PVP-RP adds to moving, facing and ending."""

from typing import Self

from game.board.space import LEVEL, Spot
from game.engine.orders import Aimed, Order
from game.engine.places import surfaces_at
from game.engine.refusals import OrderError, Refusal
from game.engine.view import View
from game.engine.words import Words
from game.rules.pvp.aiming import can_hit_block, can_reach
from game.rules.pvp.blocks import breakable_tops
from game.rules.pvp.fitness import afflictions_of
from game.rules.pvp.model import Ailment, Command, Sheet, Trait, Trigger

TURNING = "turning"
"""The topic of the reaction that every unit has: turning to face an attacker."""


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
        victim = unit if target is None and not command.is_hostile else victim
        if victim is None:
            mend = f"write 'use {command.name} on UNIT at PART'"
            raise OrderError(Refusal("no-target", f"'at' picks a part of a unit, and no unit is named; {mend}"))
        parts = view.get(victim, Sheet).anatomy.parts
        return cls(unit, command.name, target=target, aim=words.name("part", (part.name for part in parts)))

    def arguments(self) -> str:
        return self.command + (f" on {self.target}" if self.target else "") + (f" at {self.aim}" if self.aim else "")


def _read_target(unit: str, command: Command, words: Words, view: View) -> str | Spot:
    """A tile with no height means whoever is there; or else the block or surface in reach that is most in the way."""
    place = words.find_place()
    if place is None:
        return words.name("unit", view.known_units(), before=r"\sat\s|#")
    board, origin = view.board, view.spot(unit)
    if taken := [spot for spot in view.occupants() if place.matches(spot)]:
        return max(taken, key=lambda spot: (can_reach(board, origin, command, spot), spot.h))
    if command.attack and not command.takes_tile:
        tops = [top for top in breakable_tops(board, place.x, place.y) if place.matches(top)]
        if tops:
            return min(
                tops, key=lambda top: (not can_hit_block(board, origin, command, top), abs(top.h - origin.h - LEVEL))
            )
    surfaces = surfaces_at(board, place)
    if isinstance(surfaces, Refusal):
        raise OrderError(surfaces)
    return max(surfaces, key=lambda spot: (can_reach(board, origin, command, spot), spot.h))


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


def topics_of(sheet: Sheet) -> list[str]:
    return [*(command.name for command in sheet.commands if command.trigger not in (None, Trigger.ALWAYS)), TURNING]


class Adjust(Order, frozen=True):
    """Enters part of a manual command's result. `what` is a part or a stock of the target, `MP` or an ailment."""

    usage = "adjust UNIT PART|STOCK|MP|AILMENT +N|-N"
    target: str
    what: str
    amount: int

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        target = words.name("unit", view.known_units(), before=r"\s")
        what = words.name("part, stock or ailment", adjustables(view, unit, target), before=r"\s[-+]?[0-9]|#")
        words.take("+")
        return cls(unit, target, what, words.number())

    def arguments(self) -> str:
        return f"{self.target} {self.what} {self.amount:+}"


def adjustables(view: View, user: str, target: str) -> list[str]:
    return [*_amounts(view.get(target, Sheet)), *enterable_ailments(view, user, target)]


def enterable_ailments(view: View, user: str, target: str) -> dict[str, Ailment]:
    """By name, as the user's sheet has them, or else the target. A part or a stock keeps its name to itself."""
    sheet = view.get(target, Sheet)
    held = (each.ailment for each in afflictions_of(view, target).held)
    taken = {name.casefold() for name in _amounts(sheet)}
    ailments = (*sheet.ailments, *held, *view.get(user, Sheet).ailments)
    return {ailment.name: ailment for ailment in ailments if ailment.name.casefold() not in taken}


def _amounts(sheet: Sheet) -> list[str]:
    return [*(part.name for part in sheet.anatomy.parts), *(stock.label for stock in sheet.stocks), Trait.MP]
