"""Warns of the cards that the rules let a character hold, but not use."""

from game.rules.darkorder.model import Armor, Boon, Character, Do, Power, Stat, Weapon
from game.rules.darkorder.sheet.hand import Hand
from game.rules.darkorder.traits import clamped, trained


def warn_of_idle(character: Character, hand: Hand) -> None:
    for card, entry, key in hand.held:
        if isinstance(card, Weapon | Power) and (fault := _hindrance(character, card)):
            entry.warn(key, f"{card.name} cannot be used, since {fault}")
        elif isinstance(card, Armor) and card.is_heavy and (barred := barred_by_armor(character)):
            entry.warn(key, f"{card.name} is heavy, which forbids {', '.join(barred)}; wear something lighter")


def _hindrance(character: Character, card: Weapon | Power) -> str:
    if not card.training:
        subject = card.type if isinstance(card, Weapon) else card.name
        return f'it has no training; add a line under [training], like: "{subject}" = 2'
    if isinstance(card, Power):
        fault = f"it costs {card.cost} magic and the character has {character.most_mp}; raise Willpower or the level"
        return fault * (card.cost > character.most_mp)
    return f"it needs {lack}; raise that, or change it" if (lack := lack_for(character, card)) else ""


def lack_for(character: Character, weapon: Weapon) -> str:
    """The first requirement that is not met, such as `Fortitude 15, not 12`."""
    needs = ((stat, need, standing(character, stat)) for stat in Stat if (need := weapon.requires.of(stat)))
    return next((f"{stat.title()} {need}, not {has}" for stat, need, has in needs if need > has), "")


def passive_boons(character: Character) -> list[Boon]:
    passives = (power for power in character.powers if power.is_passive)
    return [trained(effect.boon, power.training) for power in passives for effect in power.effects if effect.boon]


def standing(character: Character, stat: Stat) -> int:
    """With its passives."""
    return clamped(character.stats.of(stat) + sum(boon.stats.of(stat) for boon in passive_boons(character)))


def barred_by_armor(character: Character) -> list[str]:
    powers = character.powers
    return [power.name for power in powers if power.is_arcane or power.does(Do.HIDE)]
