"""The orders that Dragon Dice adds to moving and ending."""

from typing import Self

from game.board.space import Spot
from game.engine.components import Out
from game.engine.orders import Aimed, Order
from game.engine.places import Place, surfaces_at
from game.engine.refusals import OrderError, Refusal
from game.engine.view import View
from game.engine.words import Words
from game.rules.dragon.model import Aim
from game.rules.dragon.traits import codex_of

FREE_ATTACKS, CHOICES = "free attacks", "choices"
"""The topics of the two reactions."""


class Assault(Aimed, frozen=True):
    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        return cls(unit, target=words.name("unit", view.known_units()))

    def arguments(self) -> str:
        return str(self.target)


class Attack(Assault, frozen=True):
    usage = "attack UNIT"


class Charge(Assault, frozen=True):
    usage = "charge UNIT"


class Shoot(Assault, frozen=True):
    usage = "shoot UNIT"


class Conjure(Order, frozen=True):
    """Rolls for spell points. Casting follows."""

    usage = "magic"

    def in_words(self) -> str:
        return "roll for magic"


class Stand(Order, frozen=True):
    usage = "stand"

    def in_words(self) -> str:
        return "stand up"


def _surface(view: View, place: Place) -> Spot:
    surfaces = surfaces_at(view.board, place)
    if isinstance(surfaces, Refusal):
        raise OrderError(surfaces)
    return surfaces[-1]


class Cast(Aimed, frozen=True):
    usage = "cast SPELL [on UNIT|X,Y]"
    spell: str

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        spells = codex_of(view).spell_named
        spell = spells[words.name("spell", spells, before=r"\s(on|at)\s|#")]
        if not (words.take("on") or words.take("at")):
            return cls(unit, spell.name)
        if (place := words.find_place()) is None:
            return cls(unit, spell.name, target=words.name("unit", view.known_units()))
        there = [other for other in view.known_units() if any(map(place.matches, view.footprint(other)))]
        there.sort(key=lambda other: view.has(other, Out) != (spell.aim is Aim.DEAD))
        wants_dead = spell.aim in (Aim.DEAD, Aim.HURT_OR_LATELY_DEAD)
        if there and spell.aim is not Aim.TILE and (wants_dead or not view.has(there[0], Out)):
            return cls(unit, spell.name, target=there[0])
        return cls(unit, spell.name, target=_surface(view, place))

    def arguments(self) -> str:
        return self.spell + f" on {self.target}" * bool(self.target)


class Teleport(Aimed, frozen=True):
    """For a unit that an icon has given the power."""

    usage = "teleport X,Y [with UNIT, UNIT ...]"
    passengers: tuple[str, ...] = ()

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        words.take("to")
        spot, passengers = _surface(view, words.place()), list[str]()
        while words.take("with") or (passengers and (words.take(",") | words.take("and"))):
            passengers.append(words.name("unit", view.known_units(), before=r",|\sand\s|#"))
        return cls(unit, tuple(passengers), target=spot)

    def arguments(self) -> str:
        return f"{self.target}" + f" with {', '.join(self.passengers)}" * bool(self.passengers)
