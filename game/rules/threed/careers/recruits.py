"""Draws a character from the cards, by the same rules that the builder keeps to."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.engine.dice import mix
from game.engine.ruleset import Shelf
from game.rules.threed.careers import creation, learning, trade
from game.rules.threed.careers.controls import lessons
from game.rules.threed.careers.figures import number_advice
from game.rules.threed.careers.growth import spread
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.sheets import Sheet, open_person
from game.rules.threed.careers.stock import Stock, stock_of
from game.rules.threed.careers.strength import worth
from game.rules.threed.components import Kit
from game.rules.threed.gear import holdings
from game.rules.threed.model import POUND, Armor, Category, Culture, Gear, Item, Profession, Skill, Weapon
from game.rules.threed.record import ROLLS, Creation

_BLANK = """ruleset = "3d-rpg"
name = "Nameless"
look = "duelist"
gender = "other"

desire = 100
mind = 100
reaction = 100
vigor = 100

real_age = 24
height = 69
weight = 170
body_flesh = 17
"""
_ONSETS = (
    *("Al", "Bran", "Cor", "Dag", "Ed", "Fen", "Gar", "Hal", "Is", "Jor", "Kel", "Lor", "Mar"),
    *("Nes", "Od", "Per", "Quen", "Ros", "Sig", "Tam", "Ul", "Var", "Wen", "Yor"),
)
_ENDINGS = {
    "female": ("a", "eth", "ild", "wyn", "issa", "una", "ora", "ine"),
    "male": ("ic", "an", "ek", "mund", "o", "ulf", "in", "ard"),
}
_TRIES = 8
_ODD_ITEM = 0.3
_WEAKEST, _STRONGEST = 60, 200
"""The dice can make a weakling, or one who strikes in every second and is worth six. Those are drawn again."""


def fresh_sheet(shelf: Shelf, seed: int) -> str:
    """Rolled and named, with all else left to choose."""
    blank, stock, chance = open_person(_BLANK, shelf), stock_of(shelf), Random(mix(seed, "fresh"))
    person = _named(creation.rolled(blank.person, creation.roller_of(chance)), chance)
    for culture in stock.offered(Culture)[:1]:
        person = creation.born(person, culture, stock)
    return blank.written(person.with_experience(earned_lxp=person.character.age))


def random_sheet(shelf: Shelf, seed: int) -> str:
    blank, stock, chance = open_person(_BLANK, shelf), stock_of(shelf), Random(mix(seed, "random"))
    drawn: list[Person] = []
    while len(drawn) < _TRIES and (not drawn or any(_flaws(drawn[-1]))):
        drawn.append(_drawn(blank, stock, chance))
    person = min(drawn, key=_flaws)
    return blank.written(person.with_body(look=_look(person)))


def _flaws(person: Person) -> tuple[float, ...]:
    """The worst first."""
    return len(number_advice(person)), max(0, _WEAKEST - _worth(person)), max(0, _worth(person) - _STRONGEST)


def _worth(person: Person) -> float:
    return worth(person.character, Kit(), person.maps)


def _named(person: Person, chance: Random) -> Person:
    gender = chance.choice(list(_ENDINGS))
    name = chance.choice(_ONSETS) + chance.choice(_ENDINGS[gender])
    return creation.gendered(person.with_body(name=name), gender)


def _drawn(blank: Sheet, stock: Stock, chance: Random) -> Person:
    person = _named(creation.rolled(blank.person, creation.roller_of(chance)), chance)
    if cultures := stock.offered(Culture):
        person = _built(creation.born(person, chance.choice(cultures), stock), chance)
    person = creation.aged(person, creation.real_age_of(chance.randint(18, 36), person.span))
    person = spread(_employed(person, stock, chance), "age", chance.choice)
    person = person.with_experience(earned_lxp=min(creation.MOST_LXP, person.character.age + chance.randint(0, 16)))
    person = _equipped(_schooled(person, stock, chance, is_armed=False), stock, chance)
    return spread(_schooled(person, stock, chance, is_armed=True), "life", chance.choice)


def _built(person: Person, chance: Random) -> Person:
    culture, flesh = person.culture, creation.flesh_range(person)
    assert culture and flesh
    tall, (light, heavy) = chance.random(), culture.weight
    height = round(culture.height[0] + tall * (culture.height[1] - culture.height[0]))
    weight = POUND * round((light + (tall + chance.random()) / 2 * (heavy - light)) / POUND)
    return person.with_body(height=height, weight=max(light, min(weight, heavy)), body_flesh=chance.randint(*flesh))


def _employed(person: Person, stock: Stock, chance: Random) -> Person:
    """The dice are paired high with low, so that no aptitude is a mortal weakness, unless a profession needs more."""
    assert person.creation is not None
    rolls, professions = sorted(person.creation.rolls), stock.offered(Profession)
    chance.shuffle(professions)
    for profession in (each for each in professions if not learning.years_refusal(person, each)):
        for pairs in (_high_with_low(rolls), [*_high_with_low(rolls[:-2]), (rolls[-2], rolls[-1])]):
            wants = sorted(range(ROLLS // 2), key=lambda n: (profession.requires[n], chance.random()))
            placed = tuple(score for n in range(ROLLS // 2) for score in pairs[wants.index(n)])
            paired = creation.resummed(replace(person, creation=Creation(placed)))
            if not learning.points_refusal(paired, profession):
                return paired.holding(profession)
    return person


def _high_with_low(rolls: Sequence[int]) -> list[tuple[int, int]]:
    """From the least sum up."""
    return sorted(((rolls[n], rolls[-1 - n]) for n in range(len(rolls) // 2)), key=sum)


def _schooled(person: Person, stock: Stock, chance: Random, is_armed: bool) -> Person:
    """Spells come before gear, since they shape what is bought, and the rest after, since they may need it."""
    for _ in range(chance.randint(2, 4) if is_armed else chance.randint(1, 2) * _is_scholar(person)):
        fit = [
            (skill, traded)
            for _, skill, traded in lessons(person, stock)
            if (_serves(person, skill) if is_armed else _is_spell(skill))
            and not learning.skill_refusal(person, skill, traded)
        ]
        if fit:
            weights = [_appeal(person, skill) for skill, _ in fit]
            person = learning.knowing(person, *chance.choices(fit, weights)[0])
    return person


def _is_scholar(person: Person) -> bool:
    return any(each.categories[:1] == (Category.MENTAL,) for each in person.character.professions)


def _appeal(person: Person, skill: Skill) -> int:
    """A profession's first categories are its own, and skills of battle are more use than those of the road."""
    own = [category for each in person.character.professions for category in each.categories]
    fondness = (12, 6, 2)[min(own.index(skill.check), 2)] if skill.check in own else 1
    return fondness * (4 if skill.is_usable or skill.passive else 1)


def _is_spell(skill: Skill) -> bool:
    return skill.damage_force > 0 and skill.range > 5


def _serves(person: Person, card: Skill | Gear) -> bool:
    weapons = person.character.weapons
    if isinstance(card, Skill) and card.needs_weapon and not (weapons and not weapons[0].is_fired):
        return False
    return not card.changes or any(person.has(name) for change in card.changes for name in change.cards)


def _equipped(person: Person, stock: Stock, chance: Random) -> Person:
    """One of the better weapons, and then whatever else does it some good, as far as the purse goes."""
    person = _armed(person, stock.offered(Weapon), chance)
    if any(weapon.is_fired for weapon in person.character.weapons):
        person = _armed(person, [weapon for weapon in stock.offered(Weapon) if not weapon.is_fired], chance)
    wares: list[Gear] = [*stock.offered(Armor), *(item for item in stock.offered(Item) if chance.random() < _ODD_ITEM)]
    chance.shuffle(wares)
    for card in sorted(wares[:20], key=lambda card: not isinstance(card, Armor)):
        if _can_buy(person, card) and _serves(person, card) and not _overlaps(person, card):
            laden = trade.bought(person, card)
            if _worth(laden) > _worth(person) and not number_advice(laden):
                person = laden
    return person


def _can_buy(person: Person, card: Gear) -> bool:
    return not person.has(card.name) and not trade.buying_refusal(person, card, creation.coin_spare(person))


def _armed(person: Person, weapons: Sequence[Weapon], chance: Random) -> Person:
    affordable = [weapon for weapon in weapons if _can_buy(person, weapon)]
    armed = [trade.bought(person, weapon) for weapon in chance.sample(affordable, min(5, len(affordable)))]
    handy = [each for each in armed if not number_advice(each)]
    return max(
        handy, key=lambda each: _worth(each.with_body(weapons=each.character.weapons[-1:], skills=())), default=person
    )


def _overlaps(person: Person, card: Gear) -> bool:
    """The rules let helmets stack, but nobody wears two."""
    if not isinstance(card, Armor):
        return False
    if card.held:
        return any(piece.held for piece in person.character.armor) or any(w.is_fired for w in person.character.weapons)
    return any(set(piece.areas) & set(card.areas) for piece in person.character.armor if not piece.held)


def _look(person: Person) -> str:
    held = holdings(person.character, Kit())
    if look := creation.look_of(person.culture):
        return look
    signs = {
        "rider": held.mount,
        "mage": any(map(_is_spell, held.skills)),
        "archer": held.in_hand.is_fired,
        "priest": any(skill.heal and any(skill.drain) for skill in held.skills),
        "spearman": held.in_hand.reach > 5,
        "knight": any(piece.weight >= 14 * POUND for piece in held.armor),
        "barbarian": held.in_hand.penetration >= 35,
        "rogue": held.in_hand.length < 40,
    }
    return next((look for look, sign in signs.items() if sign), creation.PLAIN_LOOK)
