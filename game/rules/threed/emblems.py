"""The picture on a card: its own, or else one that suits its name and what it does."""

import re

from game.rules.threed.model import (
    POUND,
    Area,
    Armor,
    Category,
    Culture,
    Item,
    Profession,
    Skill,
    Weapon,
)
from game.rules.threed.model.cards import Card

_EMBLEMS_BY_WORD = {
    "crossbow": "crossbow|arbalest",
    "bow": "bow",
    "sling": "sling",
    "dagger": "dagger|knife|knives|dirk",
    "axe": "axe|hatchet|cleaver",
    "hammer": "hammer|mace|maul|club|flail",
    "spear": "spear|pike|lance|javelin|halberd|glaive|trident",
    "staff": "staff|wand|rod",
    "sword": "sword|blade|sabre|saber|rapier",
}
_EMBLEMS_BY_AREA = {Area.HEAD: "helm", Area.ARMS: "gauntlet", Area.LEGS: "boot"}
_EMBLEMS_BY_DAMAGE = {"fire": "flame", "frost": "frost", "cold": "frost", "ice": "frost"}
_EMBLEMS_BY_CATEGORY = {Category.MENTAL: "book", Category.PHYSICAL: "fist", Category.REACTIVE: "wind"}


def emblem_of(card: Card) -> str:
    if card.picture:
        return card.picture
    match card:
        case Culture():
            return "people"
        case Profession():
            return "banner"
        case Skill():
            return _skill_emblem(card)
        case Weapon():
            named = (emblem for emblem, words in _EMBLEMS_BY_WORD.items() if re.search(words, card.name.casefold()))
            return next(named, "claw" if card.natural else "bow" if card.is_fired else "sword")
        case Armor():
            if card.held or card.natural:
                return "shield" if card.held else "leather"
            return "mail" if Area.BODY in card.areas else _EMBLEMS_BY_AREA.get(card.areas[0], "mail")
        case Item():
            return "horse" if card.speed else "potion" if card.heal else "pack" if card.weight > POUND else "ring"
    return "card"


def _skill_emblem(card: Skill) -> str:
    if card.sweep:
        return "sweep"
    if card.damage_force:
        return _EMBLEMS_BY_DAMAGE.get(card.damage_kind, "bolt")
    if card.heal:
        return "heart"
    if card.bonus.defense > 0 or card.bonus.armor > 0:
        return "shield"
    return "sword" if card.one_blow else _EMBLEMS_BY_CATEGORY.get(card.check, "star")
