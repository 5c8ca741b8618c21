"""The orders that The Dark Order adds to moving and ending."""

from typing import ClassVar, Self

from game.engine.orders import Aimed, Order
from game.engine.places import surfaces_at
from game.engine.refusals import OrderError, Refusal
from game.engine.view import View
from game.engine.words import Words
from game.rules.darkorder.model import Aim, Character


class Attack(Aimed, frozen=True):
    """With no `weapon`, by the first that it can use and that reaches."""

    usage = "attack UNIT [with WEAPON]"
    weapon: str = ""

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        target = words.name("unit", view.known_units(), before=r"\swith\s|#")
        names = (weapon.name for weapon in view.get(unit, Character).weapons)
        return cls(unit, words.name("weapon", names) if words.take("with") else "", target=target)

    def arguments(self) -> str:
        return f"{self.target}" + f" with {self.weapon}" * bool(self.weapon)


class Invoke(Aimed, frozen=True):
    """The base of the two orders that name a power. Either verb serves for any."""

    what: ClassVar[str]
    power: str

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        powers = {power.name: power for power in view.get(unit, Character).powers}
        power = powers[words.name(cls.what, powers, before=r"\s(on|at)\s|#")]
        if not (words.take("on") or words.take("at")):
            return cls(unit, power.name)
        if (place := words.find_place()) is None:
            target = words.name("unit", view.known_units())
            return cls(unit, power.name, target=view.spot(target) if power.aim is Aim.SQUARE else target)
        there = [other for spot, other in view.occupants().items() if place.matches(spot)]
        surfaces = surfaces_at(view.board, place)
        if isinstance(surfaces, Refusal):
            raise OrderError(surfaces)
        return cls(unit, power.name, target=there[0] if there and power.aim is not Aim.SQUARE else surfaces[-1])

    def arguments(self) -> str:
        return self.power + f" on {self.target}" * bool(self.target)


class Cast(Invoke, frozen=True):
    usage = "cast SPELL [on UNIT|X,Y]"
    what = "spell or ability"


class Use(Invoke, frozen=True):
    usage = "use ITEM [on UNIT|X,Y]"
    what = "item"


class Hide(Order, frozen=True):
    usage = "hide"


class Search(Order, frozen=True):
    usage = "search"
