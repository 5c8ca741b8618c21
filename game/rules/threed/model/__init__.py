"""Cards and characters, as frozen data. No rule names a weapon, a skill or a culture."""

from game.rules.threed.model.cards import (
    FISTS,
    Armor,
    Bonus,
    Change,
    Culture,
    Gear,
    Item,
    Profession,
    Skill,
    Target,
    Weapon,
)
from game.rules.threed.model.character import Character
from game.rules.threed.model.terms import POUND, Aptitude, Area, Category, Points, rounded

__all__ = [
    "FISTS",
    "POUND",
    "Aptitude",
    "Area",
    "Armor",
    "Bonus",
    "Category",
    "Change",
    "Character",
    "Culture",
    "Gear",
    "Item",
    "Points",
    "Profession",
    "Skill",
    "Target",
    "Weapon",
    "rounded",
]
