"""New characters: a blank one for the builder, and random ones, which make the choices that a player could."""

from collections.abc import Iterator, Sequence
from random import Random

from game.engine.reading.drafts import Draft
from game.engine.reading.naming import name_key
from game.engine.ruleset import Shelf
from game.rules.darkorder.careers import outfitting, schooling
from game.rules.darkorder.careers.creation import pool_left, step_cost, with_stats
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.careers.market import market_of
from game.rules.darkorder.careers.offers import Offer
from game.rules.darkorder.model import MOST_TRAINING, Armor, Do, Form, Power, Stat, Stats, Weapon
from game.rules.darkorder.sheet.career import MOST_LEVEL
from game.rules.darkorder.sheet.fitness import barred_by_armor
from game.rules.darkorder.sheet.keys import SHEET_SPELLINGS, Kind
from game.rules.darkorder.sheet.origins import Background, Calling
from game.rules.darkorder.sheet.purchase import LEAST, MOST
from game.rules.darkorder.sheet.signs import SIGNS
from game.rules.darkorder.sheet.training import subject

USUAL_LEVELS = (3, 4, 5)
_VETERANS_GAINS, _LEVELS_A_POINT = (4, 9, 16, 28, 45), 4
_LOOKS = {"paladin": "paladin", "ranger": "archer", "rogue": "rogue", "mage": "mage"}
_STARTS = ("Al", "Bran", "Cor", "Dag", "Ed", "Fen", "Gal", "Hes", "Is", "Jor", "Kes", "Mar", "Ned", "Os", "Tor", "Ys")
_ENDS = ("a", "wyn", "ric", "eth", "mund", "ra", "win", "ett", "olt", "ian", "rith", "ek")


def look_for(calling: Calling | None) -> str:
    return _LOOKS.get(name_key(calling.name) if calling else "", "duelist")


def fresh_sheet(shelf: Shelf, seed: int) -> str:
    """With every point, lesson and coin still to spend."""
    return _blank(shelf, Random(seed), USUAL_LEVELS[0])


def random_sheet(shelf: Shelf, seed: int) -> str:
    chance = Random(seed)
    hero = finished(Hero(_blank(shelf, chance, chance.choice(USUAL_LEVELS)), shelf), chance)
    who = " ".join(filter(None, (hero.character.background, hero.character.calling))) or "wanderer"
    return hero.draft.with_values(summary=f"A level {hero.level} {who}, with {hero.character.weapons[0].name}.").text


def veterans(sheet: str, shelf: Shelf) -> Iterator[str]:
    """With more levels, and a training point in all that it uses for every few."""
    hero = Hero(sheet, shelf)
    used = [each for each in hero.subjects.values() if each.points]
    for gain in _VETERANS_GAINS:
        training = {each.name: min(each.points + gain // _LEVELS_A_POINT, MOST_TRAINING) for each in used}
        yield hero.draft.with_values(level=min(hero.level + gain, MOST_LEVEL), training=training).text


def _blank(shelf: Shelf, chance: Random, level: int) -> str:
    market = market_of(shelf)
    background = chance.choice(market.of(Background)) if market.of(Background) else None
    calling = chance.choice(market.of(Calling)) if market.of(Calling) else None
    values = {
        "name": chance.choice(_STARTS) + chance.choice(_ENDS),
        "look": look_for(calling),
        "background": background and background.name,
        "class": calling and calling.name,
        "level": level,
    }
    draft = Draft(f'ruleset = "{SIGNS.ruleset}"\n', SHEET_SPELLINGS).with_values(**values)
    return with_stats(draft, Stats(*[LEAST] * len(Stat)), background.bonus if background else Stats()).text


def finished(hero: Hero, chance: Random) -> Hero:
    """With what it has left spent sensibly, and nothing that it has chosen undone."""
    return schooled(equipped(with_stats_bought(hero, chance), chance), chance)


def with_stats_bought(hero: Hero, chance: Random) -> Hero:
    """Each point goes where the need is greatest, give or take a whim."""
    needs, bought = _needs(hero), hero.bought
    whims = {stat: needs[stat] + chance.uniform(-2, 2) for stat in Stat}
    while open_ := [s for s in Stat if bought.of(s) < MOST and step_cost(bought.of(s)) <= pool_left(bought)]:
        stat = max(open_, key=lambda each: whims[each] - bought.of(each))
        bought = bought._replace(**{stat.value: bought.of(stat) + 1})
    return hero.revised(with_stats(hero.draft, bought, hero.stats.minus(hero.bought)))


def _needs(hero: Hero) -> dict[Stat, int]:
    if _is_caster(hero):
        return dict(zip(Stat, (10, 13, 17, 10, 15), strict=True))
    spells = sum(power.check is Stat.INTELLECT for power in hero.character.powers)
    return dict(zip(Stat, (16, 15, 9 + spells, 11, 11), strict=True))


def _is_caster(hero: Hero) -> bool:
    return len([power for power in _harmful(hero) if power.check is Stat.INTELLECT]) > 1


def _harmful(hero: Hero) -> list[Power]:
    powers = (power for power in hero.character.powers if power.form is not Form.ITEM and power.is_hostile)
    return [power for power in powers if power.does(Do.DAMAGE, Do.DRAIN)]


def equipped(hero: Hero, chance: Random) -> Hero:
    """A better weapon and better armour, as far as its coin goes, and then an item or two."""

    def might(weapon: Weapon) -> float:
        return outfitting.blow_of(hero, weapon) * (1 + min(weapon.range - 1, 4) / 20)

    best = max(map(might, hero.character.weapons))
    weapons = [each for each in outfitting.wares_for(hero, Kind.WEAPON) if isinstance(each, Weapon)]
    weapons = sorted((each for each in weapons if might(each) > best), key=lambda w: -might(w) * chance.uniform(1, 1.3))
    hero = _first(hero, [outfitting.buying(hero, weapon) for weapon in weapons])
    for _ in ("a suit", "a shield"):
        pieces = [each for each in outfitting.wares_for(hero, Kind.ARMOR) if isinstance(each, Armor)]
        pieces = [each for each in pieces if not (each.is_heavy and barred_by_armor(hero.character))]
        gains = {each: each.value - sum(old.value for old in outfitting.replaced_by(hero, each)) for each in pieces}
        pieces = sorted((each for each in pieces if gains[each] > 0), key=lambda each: -gains[each])
        hero = _first(hero, [outfitting.buying(hero, piece) for piece in pieces])
    items = [each for each in outfitting.wares_for(hero, Kind.ITEM) if isinstance(each, Power) and each.training]
    for item in chance.sample(items, max(0, min(len(items), 2 - len(hero.items)))):
        hero = _first(hero, [outfitting.buying(hero, item)])
    return hero


def schooled(hero: Hero, chance: Random) -> Hero:
    """What it fights with comes first. In camp it saves up for that, and otherwise it spends what is over."""
    while True:
        main: Sequence[Weapon | Power] = _harmful(hero) if _is_caster(hero) else hero.character.weapons[:1]
        subjects = [hero.subjects[subject(card)] for card in sorted(main, key=lambda card: -card.training)]
        offers = [schooling.training(hero, each) for each in subjects]
        if not hero.in_camp:
            others = [schooling.learning(hero, each) for each in schooling.studies_for(hero)]
            others += [schooling.training(hero, hero.subjects[subject(each)]) for each in hero.character.powers]
            chance.shuffle(others)
            offers = [*others, *offers] if chance.random() < 0.3 else [*offers, *others]
        if (after := _first(hero, offers)) is hero:
            return hero
        hero = after


def _first(hero: Hero, offers: Sequence[Offer]) -> Hero:
    return next((offer.take() for offer in offers if not offer.refusal), hero)
