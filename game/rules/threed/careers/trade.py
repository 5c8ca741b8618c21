"""Buying, selling and making good a character's gear."""

from msgspec.structs import replace

from game.rules.threed.careers.learning import MOST_CARDS
from game.rules.threed.careers.person import Person
from game.rules.threed.gear import tallied
from game.rules.threed.model import Armor, Gear, Weapon
from game.rules.threed.sheet.equipment import MOST_COUNT

_QUIVERS = 5
"""That cost as much as their weapon."""


def held_like(person: Person, card: Gear) -> Gear | None:
    return next((each for each in person.character.gear if type(each) is type(card) and each.name == card.name), None)


def left_of(person: Person, card: Gear) -> int:
    return card.count - dict(person.kit.gone).get(card.name, 0)


def lot_of(person: Person, card: Gear) -> int:
    """How many are bought together: its card's count at first, and then one at a time."""
    return 1 if held_like(person, card) else card.count


def buying_refusal(person: Person, card: Gear, coin: int) -> str:
    held = held_like(person, card)
    if held is None and person.has(card.name):
        return f"it has another card named {card.name}; give that up first"
    if held is None and card.is_mount and any(item.speed for item in person.character.items):
        return "a character rides one mount; part with the other first"
    if held is None and sum(type(each) is type(card) for each in person.character.gear) >= MOST_CARDS:
        return f"a sheet lists at most {MOST_CARDS} such cards; part with one"
    if held and left_of(person, held) == held.count:
        if held.name in person.written:
            return f"the sheet writes {held.name} out; change its count in the text"
        if held.count >= (1 if card.comes_singly else MOST_COUNT):
            return f"a character has at most {held.count} of {held.name}; choose something else"
    return coin_refusal(card.cost * lot_of(person, card), coin)


def coin_refusal(cost: int, coin: int) -> str:
    return f"it costs {cost}, and the purse has {max(0, coin)}; part with something else" * (cost > max(0, coin))


def bought(person: Person, card: Gear) -> Person:
    """One that is missing is replaced first."""
    if (held := held_like(person, card)) is None:
        return person.holding(card)
    if left_of(person, held) < held.count:
        return person.with_kit(gone=tallied(person.kit.gone, held.name, -1))
    return person.holding(replace(held, count=held.count + 1))


def parted(person: Person, card: Gear) -> Person:
    """With one of them. The last takes its card with it."""
    if left_of(person, card) <= 1:
        return person.without(card)
    if card.name in person.written:
        return person.with_kit(gone=tallied(person.kit.gone, card.name, 1))
    return person.holding(replace(card, count=card.count - 1))


def needs_mending(person: Person, card: Gear) -> bool:
    return bool(dict((*person.kit.shots, *person.kit.wear)).get(card.name)) and left_of(person, card) > 0


def mending_cost(person: Person, card: Gear) -> int:
    """Rounded up. Armour that is worn to nothing costs half its price."""
    if isinstance(card, Weapon) and card.is_fired:
        return -(-card.cost * dict(person.kit.shots).get(card.name, 0) // (_QUIVERS * card.ammunition))
    if isinstance(card, Armor) and card.rank:
        return -(-card.cost * min(card.rank, dict(person.kit.wear).get(card.name, 0)) // (2 * card.rank))
    return 0


def mended(person: Person, card: Gear) -> Person:
    shots, wear = (
        tuple(pair for pair in tally if pair[0] != card.name) for tally in (person.kit.shots, person.kit.wear)
    )
    return person.with_kit(shots=shots, wear=wear)


def made_good(person: Person) -> tuple[Person, int]:
    """With everything replaced and mended, and what that costs."""
    gone = dict(person.kit.gone)
    cost = sum(card.cost * gone.get(card.name, 0) + mending_cost(person, card) for card in person.character.gear)
    return person.with_kit(gone=(), shots=(), wear=()), cost


def selling_price(person: Person, card: Gear) -> int:
    """Half its cost, less what it would take to mend."""
    return max(0, card.cost // 2 - mending_cost(person, card)) if left_of(person, card) else 0
