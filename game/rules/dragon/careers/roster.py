"""The dice and items of a shelf that a character could have. A faulty card is never offered."""

from functools import lru_cache

from game.engine.ruleset import Shelf
from game.rules.dragon.model import Class, Die, Item, Species
from game.rules.dragon.sheet.choosing import NAMED_ONLY
from game.rules.dragon.sheet.dice import PLAIN_ICONS
from game.rules.dragon.sheet.keys import Kind
from game.rules.dragon.sheet.stock import stock_of

MONSTER_HEALTH = 4
CLASSES = tuple(kind for kind in Class if kind not in NAMED_ONLY)
LORD = "Dragonlord"
"""The one title with a species of its own, to which nobody is born."""


class Roster:
    def __init__(self, shelf: Shelf) -> None:
        self.stock = stock = stock_of(shelf)
        self.codex = stock.codex
        named = {"", *(species.name for species in self.codex.species)}
        self.dice: list[Die] = [die for die in stock.sound(stock.names.of(Kind.DIE)) if die.species in named]
        self.items: tuple[Item, ...] = stock.sound(stock.names.of(Kind.ITEM))
        self._sound = set(self.dice)
        peopled = {die.species for die in self.dice if die.kind in CLASSES and die.name != LORD}
        self.species: list[Species] = [species for species in self.codex.species if species.name in peopled]
        self.great = [die for die in self.dice if die.health == MONSTER_HEALTH and die.kind is not Class.DRAGON]

    def usual(self, species: str, kind: Class, health: int) -> Die | None:
        """The die that a sheet gets by its species, class and level."""
        die = self.stock.die_for(species, kind, health)
        return die if die in self._sound else None

    def is_usual(self, die: Die) -> bool:
        is_small = die.kind in CLASSES and die.health < MONSTER_HEALTH
        return bool(die.species) and is_small and self.usual(die.species, die.kind, die.health) == die

    def mount_for(self, die: Die) -> Die | None:
        return None if die.kind in NAMED_ONLY else self.usual(die.species, Class.CAVALRY, die.health)

    def monsters(self, species: str) -> list[Die]:
        """Dragonkin have none by that class, but have dice of that health."""
        return [die for die in self.great if die.species == species]


@lru_cache(maxsize=8)
def roster_of(shelf: Shelf) -> Roster:
    return Roster(shelf)


def grade_of(item: Item) -> int:
    """From 1 to 4, as the dice game's small, medium and large items and its artifacts."""
    if item.is_artifact:
        return 4
    is_plain = all(face.icon in PLAIN_ICONS for face in item.faces)
    return min(3, max(1, *(face.amount - 1 for face in item.faces))) if is_plain else 3
