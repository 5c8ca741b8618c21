"""Buying and selling gear, and how much of it one character can have."""

from collections import Counter

from game.engine.english import listed
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.careers.listing import with_card, without, without_training, written_refusal
from game.rules.darkorder.careers.market import Gear, kind_of
from game.rules.darkorder.careers.offers import Offer, first_of
from game.rules.darkorder.model import Armor, Power, Weapon
from game.rules.darkorder.sheet.fitness import lack_for
from game.rules.darkorder.sheet.keys import Kind
from game.rules.darkorder.sheet.training import subject

MOST_WEAPONS = 3
MOST_ITEMS = 6
_PLACES = {"shield": "shield", "helm": "helm", "gauntlet": "pair of gauntlets", "boot": "pair of boots", "ring": "ring"}


def place_of(piece: Armor) -> str:
    """A character wears one piece in each."""
    return _PLACES.get(piece.picture, "suit of armour")


def refund(hero: Hero, card: Gear) -> int:
    return hero.price(card) // 2 if hero.in_camp else hero.price(card)


def replaced_by(hero: Hero, card: Gear) -> list[Armor]:
    return [worn for worn in hero.character.armor if isinstance(card, Armor) and place_of(worn) == place_of(card)]


def net_price(hero: Hero, card: Gear) -> int:
    """Less what the armour that it replaces will fetch."""
    return hero.price(card) - sum(refund(hero, worn) for worn in replaced_by(hero, card))


def blow_of(hero: Hero, weapon: Weapon) -> int:
    """A hit with it, if this character had it."""
    known = hero.subjects.get(subject(weapon))
    return 0 if lack_for(hero.character, weapon) else weapon.damage * (known.points if known else weapon.training)


def wares_for(hero: Hero, kind: Kind) -> list[Gear]:
    return [card for card in hero.market.wares(kind) if not hero.holds(card.name)]


def buying(hero: Hero, card: Gear) -> Offer:
    """Of a card that it lacks. A weapon that hits harder than all the others is put first."""
    cost, old = net_price(hero, card), replaced_by(hero, card)

    def take() -> Hero:
        draft = hero.draft
        for worn in old:
            draft = without(hero, draft, Kind.ARMOR, worn.name)
        is_best = isinstance(card, Weapon) and all(blow_of(hero, card) > blow_of(hero, each) for each in hero.weapons)
        return hero.revised(with_card(hero, draft, kind_of(card), card.name, is_first=is_best), coin=-cost)

    refusals = [written_refusal(hero, worn) for worn in old]
    if isinstance(card, Weapon):
        lack, mend = lack_for(hero.character, card), "" if hero.in_camp else "; raise that first"
        refusals += [f"It needs {lack}{mend}."] * bool(lack)
        refusals += [f"Nobody carries more than {MOST_WEAPONS} weapons; sell one."] * (
            len(hero.weapons) >= MOST_WEAPONS
        )
    refusals += [_pack_refusal(hero)] * isinstance(card, Power)
    return Offer(take, first_of(*refusals, _short_of(hero, cost)), _parting_warning(hero, *old))


def selling(hero: Hero, card: Weapon | Armor) -> Offer:
    def take() -> Hero:
        return hero.revised(without(hero, hero.draft, kind_of(card), card.name), coin=refund(hero, card))

    return Offer(take, written_refusal(hero, card), _parting_warning(hero, card))


def preferring(hero: Hero, weapon: Weapon) -> Offer:
    def take() -> Hero:
        return hero.revised(with_card(hero, hero.draft, Kind.WEAPON, weapon.name, is_first=True))

    return Offer(
        take, first_of("It is the first already." * (weapon == hero.weapons[0]), written_refusal(hero, weapon))
    )


def one_more(hero: Hero, item: Power) -> Offer:
    """It makes up for one that was used, if any was."""
    cost = hero.price(item)
    if hero.used[item.name]:
        used, refusal = hero.used - Counter([item.name]), _short_of(hero, cost) * hero.in_camp
        return Offer(lambda: hero.revised(hero.draft, coin=-cost, used=used), refusal)
    refusal = first_of(
        written_refusal(hero, item),
        "A second would add nothing." * item.is_passive,
        _pack_refusal(hero),
        _short_of(hero, cost),
    )
    return Offer(
        lambda: hero.revised(with_card(hero, hero.draft, Kind.ITEM, item.name, item.count + 1), coin=-cost), refusal
    )


def one_fewer(hero: Hero, item: Power) -> Offer:
    """With none left, it only frees the place in the pack."""

    def take() -> Hero:
        if item.count > 1:
            draft = with_card(hero, hero.draft, Kind.ITEM, item.name, item.count - 1)
        else:
            draft = without(hero, hero.draft, Kind.ITEM, item.name)
            draft = draft if hero.in_camp else without_training(draft, [item.name])
        return hero.revised(draft, coin=refund(hero, item) * bool(hero.left(item)))

    return Offer(take, written_refusal(hero, item), _parting_warning(hero, item))


def restocked(hero: Hero) -> Hero:
    """With as many of its used items as it can pay for."""
    for name in list(hero.used.elements()):
        offer = one_more(hero, next(item for item in hero.items if item.name == name))
        hero = hero if offer.refusal else offer.take()
    return hero


def can_restock(hero: Hero) -> bool:
    return any(hero.used[item.name] and hero.price(item) <= hero.coin for item in hero.items)


def _parting_warning(hero: Hero, *cards: Gear) -> str:
    """The builder can undo, and selling what can be bought again is only trade."""
    rare = [card.name for card in cards if card.name not in {each.name for each in hero.market.wares(kind_of(card))}]
    return f"Nobody sells {listed(rare, 'or')}, so what you part with is gone for good." * (hero.in_camp and bool(rare))


def _pack_refusal(hero: Hero) -> str:
    is_full = sum(item.count for item in hero.items) >= MOST_ITEMS
    return f"A pack has places for {MOST_ITEMS} items; give one up." * is_full


def _short_of(hero: Hero, cost: int) -> str:
    mend = "sell something, or work for a day" if hero.in_camp else "sell something, or raise the level"
    has = max(hero.coin, 0)
    return f"It costs {cost} coin, and {hero.name} has {has}; {mend}." * (cost > has)
