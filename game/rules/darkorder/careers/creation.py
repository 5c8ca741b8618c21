"""What is chosen only when a character is made: its stats, background, class and level."""

from game.engine.reading.drafts import Draft
from game.engine.reading.naming import name_key
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.careers.listing import keys_of, without, without_training, written_refusal
from game.rules.darkorder.careers.offers import Offer, first_of
from game.rules.darkorder.model import Card, Stat, Stats
from game.rules.darkorder.sheet.career import MOST_LEVEL
from game.rules.darkorder.sheet.keys import Kind
from game.rules.darkorder.sheet.origins import Background, Calling
from game.rules.darkorder.sheet.purchase import LEAST, MOST, POOL, price_of
from game.rules.darkorder.traits import clamped


def pool_left(bought: Stats) -> int:
    return POOL - sum(map(price_of, bought))


def step_cost(value: int) -> int:
    """Of one more than this."""
    return price_of(value + 1) - price_of(value)


def raising(hero: Hero, stat: Stat) -> Offer:
    value, left = hero.bought.of(stat), pool_left(hero.bought)
    refusal = first_of(
        f"No stat is bought above {MOST}. Only a background's bonus goes higher." * (value >= MOST),
        f"This step costs {step_cost(value)}, and {max(left, 0)} of the {POOL} points are left; lower another stat."
        * (step_cost(value) > max(left, 0)),
    )
    return Offer(lambda: hero.with_values(**{stat.value: clamped(hero.stats.of(stat) + 1)}), refusal)


def lowering(hero: Hero, stat: Stat) -> Offer:
    refusal = f"Every stat starts at {LEAST}, and none goes lower." * (hero.bought.of(stat) <= LEAST)
    return Offer(lambda: hero.with_values(**{stat.value: clamped(hero.stats.of(stat) - 1)}), refusal)


def with_stats(draft: Draft, bought: Stats, extra: Stats) -> Draft:
    finals = {stat.value: clamped(bought.of(stat) + extra.of(stat)) for stat in Stat}
    return draft.with_values(**{key: value for key, value in finals.items() if draft.table.raw(key) != value})


def levelling(hero: Hero, step: int) -> Offer:
    level = hero.level + step
    refusal = f"Levels run from 1 to {MOST_LEVEL}." * (not 1 <= level <= MOST_LEVEL)
    return Offer(lambda: hero.with_values(level=level, experience=None), refusal)


def being_born(hero: Hero, background: Background) -> Offer:
    """The bonus moves to the new background's stat."""

    def take() -> Hero:
        draft = _with_origin(hero.draft, Kind.BACKGROUND, background)
        draft = without_training(draft, [hero.background.skill] if hero.background else [])
        return hero.revised(with_stats(draft, hero.bought, background.bonus.plus(hero.career.raised)))

    return _change_of(hero, hero.background, background, Offer(take))


def being_called(hero: Hero, calling: Calling) -> Offer:
    """What only the old class could learn is forgotten, with the training in it."""

    def take() -> Hero:
        draft, old = _with_origin(hero.draft, Kind.CLASS, calling), hero.calling or Calling(name="")
        kept = set(map(name_key, (*calling.powers, *calling.studies)))
        written = {name_key(power.name) for power in hero.learnt if written_refusal(hero, power)}
        lost = [name for name in (*old.powers, *old.studies) if name_key(name) not in kept | written]
        for name in lost:
            draft = without(hero, draft, Kind.SPELL, name)
        return hero.revised(without_training(draft, lost))

    return _change_of(hero, hero.calling, calling, Offer(take))


def _change_of(hero: Hero, old: Card | None, new: Card, offer: Offer) -> Offer:
    if old and old.name == new.name:
        return Offer(lambda: hero)
    return offer._replace(refusal=written_refusal(hero, old)) if old else offer


def _with_origin(draft: Draft, kind: Kind, card: Card) -> Draft:
    return draft.with_values(**dict.fromkeys(keys_of(kind)) | {kind.value: card.name})
