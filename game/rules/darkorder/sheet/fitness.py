"""Warns of the cards that the rules let a character hold, but not use."""

from game.rules.darkorder.model import Armor, Character, Do, Power, Stat, Weapon
from game.rules.darkorder.sheet.hand import Hand
from game.rules.darkorder.traits import clamped, trained


def warn_of_idle(character: Character, hand: Hand) -> None:
    for card, entry, key in hand.held:
        if isinstance(card, Weapon | Power) and (fault := _hindrance(character, card)):
            entry.warn(key, f"{card.name} cannot be used, since {fault}")
        elif isinstance(card, Armor) and card.is_heavy and (barred := _barred_by_armor(character)):
            entry.warn(key, f"{card.name} is heavy, which forbids {', '.join(barred)}; wear something lighter")


def _hindrance(character: Character, card: Weapon | Power) -> str:
    if not card.training:
        subject = card.type if isinstance(card, Weapon) else card.name
        return f'it has no training; add a line under [training], like: "{subject}" = 2'
    if isinstance(card, Power):
        fault = f"it costs {card.cost} MP and the character has {character.most_mp}; raise Willpower or the level"
        return fault * (card.cost > character.most_mp)
    lacks = ((stat, need, has) for stat in Stat if (need := card.requires.of(stat)) > (has := _stat(character, stat)))
    return next(
        (f"it needs {stat.title()} {need}, not {has}; raise that, or change it" for stat, need, has in lacks), ""
    )


def _stat(character: Character, stat: Stat) -> int:
    """With its passives."""
    passives = (power for power in character.powers if power.is_passive)
    boons = (trained(effect.boon, power.training) for power in passives for effect in power.effects if effect.boon)
    return clamped(character.stats.of(stat) + sum(boon.stats.of(stat) for boon in boons))


def _barred_by_armor(character: Character) -> list[str]:
    powers = character.powers
    return [power.name for power in powers if power.is_arcane or any(each.do is Do.HIDE for each in power.effects)]
