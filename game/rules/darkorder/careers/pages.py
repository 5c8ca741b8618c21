"""The pages that the builder and a member's tent share: training, powers and gear."""

from typing import TypeVar

from msgspec.structs import replace

from game.engine.english import counted
from game.engine.showing.forms import Choice, Control, Page, Pick, Row, Stepper
from game.rules.darkorder.careers import outfitting, schooling
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.careers.lessons import QUICK_WITS, Subject, cost_to_learn
from game.rules.darkorder.careers.market import Gear
from game.rules.darkorder.careers.offers import Put
from game.rules.darkorder.model import MOST_TRAINING, Armor, Form, Power, Stat, Weapon
from game.rules.darkorder.sheet.keys import Kind
from game.rules.darkorder.sheet.training import subject as key_of
from game.rules.darkorder.wording import emblem_of, figures

S = TypeVar("S")

STAT_USES = {
    Stat.DEXTERITY: "Hits with weapons, hides, and dodges traps. Some weapons need it.",
    Stat.FORTITUDE: "Gives health, forces doors, and resists poison. Some weapons need it.",
    Stat.INTELLECT: "Makes spells work, and makes spells and abilities easier to learn.",
    Stat.PERCEPTION: "Acts first, and finds hidden foes and traps.",
    Stat.WILLPOWER: "Gives magic, and resists fear and curses.",
}
FOR_GOOD = " One click spends the lessons, and they do not come back."
"""Ends the note of each page of a tent on which they are spent."""


def told(card: Gear) -> str:
    return f"{card.description} {'. '.join(figures(card))}.".strip()


def training_page(hero: Hero, put: Put[S]) -> Page[S]:
    subjects = [each for each in hero.subjects.values() if isinstance(each.card, Weapon) or each.card.form is Form.ITEM]
    subjects.sort(key=lambda each: (not hero.holds(each.card.name), not isinstance(each.card, Weapon)))
    note = "Training multiplies a weapon's damage and an item's effect. A point costs its own number in lessons."
    return Page("Training", tuple(_stepper(hero, put, each) for each in subjects), note + FOR_GOOD * hero.in_camp)


def powers_page(hero: Hero, put: Put[S]) -> Page[S]:
    powers = [power for power in hero.character.powers if power.form is not Form.ITEM]
    controls: list[Control[S]] = [_stepper(hero, put, hero.subjects[key_of(power)]) for power in powers]
    cost = counted(cost_to_learn(hero.stats.intellect), "lesson")
    if studies := schooling.studies_for(hero):
        choices = (
            schooling.learning(hero, each).choice(hero, put, each.name, cost, told(each), emblem_of(each))
            for each in studies
        )
        controls.append(Pick("Learn a power", cost, tuple(choices), "Those of its class, and those open to everyone."))
    if hero.learnt and not hero.in_camp:
        choices = (schooling.forgetting(hero, each).choice(hero, put, each.name) for each in hero.learnt)
        controls.append(Pick("Forget a power", "Choose one", tuple(choices), "Its lessons come back."))
    note = (
        f"With Intellect {hero.stats.intellect}, a new spell or ability takes {cost}."
        f" From Intellect {QUICK_WITS}, each training point in one takes a lesson less."
    )
    return Page("Powers", tuple(controls), note + FOR_GOOD * hero.in_camp)


def _stepper(hero: Hero, put: Put[S], subject: Subject) -> Stepper[S]:
    card, points = subject.card, subject.points
    is_open = points < MOST_TRAINING and subject.can_improve and not hero.is_inborn(card)
    note = f"next: {counted(subject.next_cost(hero.stats.intellect), 'lesson')}" * is_open
    if isinstance(card, Weapon):
        kin = dict.fromkeys(each.name for each in (card, *hero.market.of(Weapon)) if key_of(each) == key_of(card))
        label, help = subject.name.capitalize(), f"For {', '.join(kin)}."
    else:
        label, help = subject.name, told(replace(card, training=points or 1))
    gain = "Then: " + told(replace(card, description="", training=points + 1))
    less = schooling.untraining(hero, subject).choice(hero, put, "Less")
    more = schooling.training(hero, subject).choice(hero, put, "More", help=gain)
    return Stepper(label, f"{points} / {MOST_TRAINING}", less, more, note, help)


def gear_page(hero: Hero, put: Put[S]) -> Page[S]:
    controls: list[Control[S]] = [
        *(_held(hero, put, weapon) for weapon in hero.weapons),
        *_shop(hero, put, Kind.WEAPON, "Buy a weapon"),
        *(_held(hero, put, piece) for piece in hero.character.armor),
        *_shop(hero, put, Kind.ARMOR, "Buy armour"),
        *(_carried(hero, put, item) for item in hero.items),
        *_shop(hero, put, Kind.ITEM, "Buy an item"),
    ]
    note = "An attack takes the first weapon that reaches. New armour is traded for the old."
    return Page("Gear", tuple(controls), note + " Gear sells for half its price." * hero.in_camp)


def _held(hero: Hero, put: Put[S], card: Weapon | Armor) -> Row[S]:
    choices = [outfitting.selling(hero, card).choice(hero, put, f"Sell for {outfitting.refund(hero, card)}")]
    if isinstance(card, Weapon) and card != hero.weapons[0]:
        choices.insert(0, outfitting.preferring(hero, card).choice(hero, put, "Put first"))
    return Row(card.name, _worth(card), tuple(choices), told(card), emblem_of(card))


def _carried(hero: Hero, put: Put[S], item: Power) -> Stepper[S]:
    left = hero.left(item)
    sale = f"Sell one for {outfitting.refund(hero, item)}." if left else "Free its place in the pack."
    less = outfitting.one_fewer(hero, item).choice(hero, put, "Fewer", help=sale)
    more = outfitting.one_more(hero, item).choice(hero, put, "More", help=f"Buy one for {hero.price(item)}.")
    value = f"{left}" + f" of {item.count}" * (left < item.count)
    return Stepper(item.name, value, less, more, f"{hero.price(item)} coin each", told(item))


def _shop(hero: Hero, put: Put[S], kind: Kind, label: str) -> list[Pick[S]]:
    choices = tuple(_ware(hero, put, card) for card in outfitting.wares_for(hero, kind))
    return [Pick(label, f"{sum(not each.refusal for each in choices)} within reach", choices)] if choices else []


def _ware(hero: Hero, put: Put[S], card: Gear) -> Choice[S]:
    shown = card
    if not isinstance(card, Armor):
        known, taught = hero.subjects.get(key_of(card)), (hero.calling and hero.calling.training) or {}
        card = replace(card, training=known.points if known else taught.get(key_of(card), card.training))
        shown = replace(card, training=card.training or 1)
    detail = ", ".join(filter(None, (_worth(card), f"{hero.price(card)} coin")))
    trade = "".join(
        f" {worn.name} is sold for {outfitting.refund(hero, worn)}." for worn in outfitting.replaced_by(hero, card)
    )
    return outfitting.buying(hero, card).choice(hero, put, card.name, detail, told(shown) + trade, emblem_of(card))


def _worth(card: Gear) -> str:
    if isinstance(card, Armor):
        return f"armour {card.value}" + ", heavy" * card.is_heavy
    if not card.training:
        return "untrained"
    if isinstance(card, Power):
        return ""
    return f"{card.damage * card.training} damage" + f", range {card.range}" * (card.range > 1)
