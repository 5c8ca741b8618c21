"""A character as its sheet gives it. What changes in a battle is in `components`."""

from game.engine.components import Component
from game.rules.threed.model.cards import Armor, Culture, Gear, Item, Profession, Skill, Weapon
from game.rules.threed.model.terms import Points


class Character(Component, frozen=True, kw_only=True, cache_hash=True, tag="threed.character"):
    """No two of its weapons, armour, items and skills share a name."""

    name: str
    maps: Points
    age: int
    """Human Age."""
    height: int
    weight: int
    body_flesh: int
    movement: int | None = None
    """Set outright, for a creature that the formula does not suit."""
    look: str = "duelist"
    culture: Culture | None = None
    professions: tuple[Profession, ...] = ()
    skills: tuple[Skill, ...] = ()
    untrained: tuple[Skill, ...] = ()
    """The skills that it has not learned but may try."""
    weapons: tuple[Weapon, ...] = ()
    """It starts with the first in hand."""
    armor: tuple[Armor, ...] = ()
    """From the skin outward."""
    items: tuple[Item, ...] = ()

    @property
    def gear(self) -> tuple[Gear, ...]:
        return (*self.weapons, *self.armor, *self.items)
