"""Says how a sheet or a card was understood."""

from game.rules.darkorder.model import Armor, Card, Character, Form, Power, Stat, Stats, Weapon
from game.rules.darkorder.sheet.origins import Background, Calling
from game.rules.darkorder.sheet.purchase import LEAST, MOST, POOL, price
from game.rules.darkorder.wording import figures


def describe(character: Character, background: Background | None, raised: Stats) -> list[str]:
    who = " ".join(filter(None, (f"Level {character.level}", character.background, character.calling)))
    return [
        f"{who}: {character.most_hp} health and {character.most_mp} magic.",
        ", ".join(f"{stat.title()} {character.stats.of(stat)}" for stat in Stat) + ".",
        _purchase(character.stats.minus(raised), background),
        *(card_line(card) for cards in (character.weapons, character.armor, character.powers) for card in cards),
    ]


def card_line(card: Card) -> str:
    match card:
        case Background():
            title, terms = "Background", [bonus_text(card), *[f"the skill {card.skill}"] * bool(card.skill)]
        case Calling():
            taught = ", ".join(f"{key} {points}" for key, points in (card.training or {}).items())
            title, terms = "Class", [", ".join(card.powers), f"training in {taught or 'nothing'}"]
            terms += [f"can learn {', '.join(card.studies)}"] * bool(card.studies)
        case Weapon():
            title, terms = "Weapon", [f"type {card.type}", *figures(card)]
        case Armor():
            title, terms = "Armour", [*figures(card)]
        case _:
            assert isinstance(card, Power)
            title, terms = card.form.title(), [*[f"{card.count} carried"] * (card.form is Form.ITEM), *figures(card)]
    return f"{title} {card.name}: {'; '.join(filter(None, terms))}."


def bonus_text(background: Background) -> str:
    bonus = background.bonus
    return " and ".join(f"{bonus.of(stat):+} {stat.title()}" for stat in Stat if bonus.of(stat)) or "no bonus"


def _purchase(stats: Stats, background: Background | None) -> str:
    bonus = background.bonus if background else Stats()
    cost = price(stats.minus(bonus))
    subject = f"Before the {background.name}'s {bonus_text(background)}, the" if background and any(bonus) else "The"
    if cost is None:
        return f"{subject} stats are no legal {POOL}-point buy, in which each is from {LEAST} to {MOST}."
    if cost > POOL:
        return f"{subject} stats are no legal {POOL}-point buy: they cost {cost}."
    return f"{subject} stats are a legal {POOL}-point buy" + f", with {POOL - cost} unspent" * (cost < POOL) + "."
