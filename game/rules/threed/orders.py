"""The orders that The 3D RPG adds to moving and ending."""

from collections.abc import Iterable
from typing import Self

from game.engine.english import counted
from game.engine.orders import Aimed, Order
from game.engine.view import View
from game.engine.words import Words
from game.rules.threed.gear import holdings_of
from game.rules.threed.model import FISTS, Aptitude, Area, Character

DESIRE = "desire"
"""The topic of the one reaction: taking damage on Desire."""
FORCE, PENETRATION = "force", "penetration"
SPRINTING = (Aptitude.REACTION, Aptitude.VIGOR)

_NEXT_PART = r"\s(with|at|on)\s|#"


def _weapon_names(view: View, unit: str) -> Iterable[str]:
    """Lost ones too, so that the refusal can say where they went."""
    return dict.fromkeys([*(weapon.name for weapon in view.get(unit, Character).weapons), FISTS.name])


class Attack(Aimed, frozen=True):
    """With no `weapon`, by the one in hand."""

    usage = "attack UNIT [with WEAPON] [at AREA]"
    weapon: str = ""

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        target, weapon, aim = words.name("unit", view.known_units(), before=_NEXT_PART), "", ""
        for _ in range(2):  # in either order
            if not weapon and words.take("with"):
                weapon = words.name("weapon", _weapon_names(view, unit), before=_NEXT_PART)
            if not aim and words.take("at"):
                aim = words.name("area", (area.value for area in Area), before=_NEXT_PART)
        return cls(unit, weapon, target=target, aim=aim)

    def arguments(self) -> str:
        return f"{self.target}" + f" with {self.weapon}" * bool(self.weapon) + f" at {self.aim}" * bool(self.aim)


class Throw(Attack, frozen=True):
    """With no `weapon`, the first that can be thrown."""

    usage = "throw UNIT [with WEAPON] [at AREA]"

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        if "at" not in map(str.casefold, view.known_units()):
            words.take("at")
        return super().read(unit, words, view)

    def in_words(self) -> str:
        return f"throw {self.weapon or 'a weapon'} at {self.target}"


class Use(Aimed, frozen=True):
    usage = "use SKILL|ITEM [on UNIT]"
    card: str

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        character = view.get(unit, Character)
        cards = (*character.skills, *character.untrained, *character.items)
        # The rulebook prints "Sweeping Blow (Type 1)", and a card that has no other type needs no number.
        names = {card.name: card.name for card in cards}
        for name in list(names):
            family, _, number = name.rpartition(" ")
            if number.isdigit():
                names |= {f"{family} (Type {number})": name, f"{family} Type {number}": name}
                if sum(card.name.startswith(family) for card in cards) == 1:
                    names[family] = name
        card = names[words.name("skill or item", names, before=_NEXT_PART)]
        return cls(unit, card, target=words.name("unit", view.known_units()) if words.take("on") else None)

    def arguments(self) -> str:
        return self.card + f" on {self.target}" * bool(self.target)


class Sprint(Order, frozen=True):
    usage = "sprint N reaction|vigor"
    points: int
    aptitude: Aptitude

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        points = words.number()
        if words.take("vigour"):
            return cls(unit, points, Aptitude.VIGOR)
        return cls(unit, points, Aptitude(words.name("aptitude to sprint on", SPRINTING)))

    def arguments(self) -> str:
        return f"{self.points} {self.aptitude}"

    def in_words(self) -> str:
        return f"sprint on {self.points} {self.aptitude.title()}"


class Wait(Order, frozen=True):
    usage = "wait [SECONDS]"
    seconds: int = 1

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        seconds = words.find_number()
        return cls(unit, 1 if seconds is None else seconds)

    def arguments(self) -> str:
        return "" if self.seconds == 1 else str(self.seconds)

    def in_words(self) -> str:
        return f"wait {counted(self.seconds, 'second')}"


class Handling(Order, frozen=True):
    card: str

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        return cls(unit, words.name("item", (card.name for card in view.get(unit, Character).gear)))

    def arguments(self) -> str:
        return self.card


class Drop(Handling, frozen=True):
    """Of a mount, it is to get down."""

    usage = "drop ITEM"


class Take(Handling, frozen=True):
    """Picks up what the unit itself dropped or threw."""

    usage = "take ITEM"


class Set(Order, frozen=True):
    """Chooses Movement Force, or a weapon's Penetration, until set again. None is the most."""

    usage = "set force|penetration N|max [for WEAPON]"
    what: str
    amount: int | None
    weapon: str = ""

    @classmethod
    def read(cls, unit: str, words: Words, view: View) -> Self:
        words.take("movement")
        what = words.name("setting", (FORCE, PENETRATION), before=r"\s")
        words.take("to")
        amount = None if words.take("max") else words.number()
        if what == FORCE:
            return cls(unit, what, amount)
        named = words.name("weapon", _weapon_names(view, unit)) if words.take("for") else ""
        return cls(unit, what, amount, named or holdings_of(view, unit).in_hand.name)

    def arguments(self) -> str:
        amount = "max" if self.amount is None else self.amount
        return f"{self.what} {amount}" + f" for {self.weapon}" * bool(self.weapon)
