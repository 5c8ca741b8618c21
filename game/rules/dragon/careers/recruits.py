"""New characters: the one that a builder opens with, and random ones. Both are drawn from the cards at hand."""

from random import Random

from game.engine.dice import mix
from game.engine.reading.drafts import Draft
from game.engine.ruleset import Shelf
from game.rules.dragon.careers.character import Character, character_of
from game.rules.dragon.careers.roster import grade_of, roster_of
from game.rules.dragon.model import Class, Die, Item, Result
from game.rules.dragon.sheet.account import class_name
from game.rules.dragon.sheet.signs import SIGNS

_LEVELS = (1, 2, 2, 3)
_RIDERS = 0.2
"""The share of heavy characters that start mounted. A light rider is the cavalry class, and the others lose by it."""
_STARTS = (
    *("Ar", "Bel", "Bru", "Cal", "Dor", "Esk", "Fen", "Gar", "Hal", "Is", "Jor", "Kel", "Lor"),
    *("Mar", "Nis", "Or", "Pel", "Quil", "Ras", "Sel", "Tor", "Ul", "Var", "Wen", "Yr", "Zan"),
)
_ENDS = ("a", "ach", "ain", "ara", "dis", "eth", "ga", "ia", "ik", "in", "issa", "mund", "na", "o", "ok", "ric", "una")


def fresh_sheet(shelf: Shelf, seed: int) -> str:
    return _sheet(_first_dice(shelf)[0], 1, Random(mix(seed, "recruit")))


def random_sheet(shelf: Shelf, seed: int) -> str:
    chance = Random(mix(seed, "recruit"))
    die = chance.choice(_first_dice(shelf))
    character = character_of(_sheet(die, chance.choice(_LEVELS), chance), shelf)
    if die.kind is Class.HEAVY and character.other_die and chance.random() < _RIDERS:
        character = character.remounted()
    suited = [item for item in character.roster.items if grade_of(item) == 1 and _suits(character, item)]
    if suited := [item for item in suited if item.kind.value == die.kind.value] or suited:
        character = character.with_item(chance.choice(suited).name)
    riding = ", mounted" * (character.fighter.die != die)
    return character.changed(summary=f"A {class_name(die.kind)} recruit of the {die.species}{riding}.").text


def _first_dice(shelf: Shelf) -> list[Die]:
    """Kin are left to the spells that summon them."""
    roster = roster_of(shelf)
    peoples = {species.name for species in roster.species if not (species.rises or species.is_kin)}
    return [die for die in roster.dice if die.health == 1 and die.species in peoples and roster.is_usual(die)]


def _sheet(die: Die, level: int, chance: Random) -> str:
    name = chance.choice(_STARTS) + chance.choice(_ENDS)
    keys = {"name": name, "species": die.species, "class": die.kind.value, "level": level}
    return Draft(f'ruleset = "{SIGNS.ruleset}"\n', {}).with_values(**keys).text


def _suits(character: Character, item: Item) -> bool:
    """It could use it, and its die has a face to set it off."""
    is_armed = item.kind is not Result.MISSILE or character.fighter.has_missile_weapon
    return is_armed and character.shows(item.kind) and not character.why_idle(item)
