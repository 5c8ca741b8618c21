"""A character's derived numbers, and how it stands with the rules of making one."""

from collections import Counter
from collections.abc import Iterator

from game.engine.english import counted, listed
from game.engine.showing.forms import Figure
from game.rules.darkorder.careers.creation import pool_left
from game.rules.darkorder.careers.hero import Hero
from game.rules.darkorder.careers.lessons import LESSONS_A_LEVEL, cost_to_learn
from game.rules.darkorder.careers.listing import written_refusal
from game.rules.darkorder.careers.market import purse_at
from game.rules.darkorder.careers.outfitting import MOST_ITEMS, MOST_WEAPONS, blow_of, place_of
from game.rules.darkorder.careers.strength import strength
from game.rules.darkorder.model import DIE, Power, Stat, Weapon
from game.rules.darkorder.sheet.career import MOST_LEVEL, experience_for
from game.rules.darkorder.sheet.fitness import barred_by_armor, lack_for, passive_boons, standing
from game.rules.darkorder.sheet.purchase import LEAST, MOST, POOL


def figures_of(hero: Hero) -> tuple[Figure, ...]:
    character, level = hero.character, hero.level
    weapon = next((each for each in character.weapons if blow_of(hero, each)), character.weapons[-1])
    armor = sum(piece.value for piece in character.armor) + sum(boon.armor for boon in passive_boons(character))
    dexterity, intellect = standing(character, Stat.DEXTERITY), standing(character, Stat.INTELLECT)
    lessons = f"They buy training, powers and, in camp, stats. Each level brings {LESSONS_A_LEVEL}."
    return (
        _experience(hero) if hero.in_camp else _funds("Stat points", pool_left(hero.bought), f"Left of the {POOL}."),
        _funds("Lessons", hero.lessons, lessons),
        _funds("Coin", hero.coin, f"A new character of level {level} has {purse_at(level)} for its gear."),
        _points("Health", hero.points.hp, character.most_hp, "Fortitude", hero.stats.fortitude, level),
        _points("Magic", hero.points.mp, character.most_mp, "Willpower", hero.stats.willpower, level),
        Figure("Armour", str(armor), f"An attack that rolls {armor} or less is blocked, and does {armor} less."),
        Figure("Hits", f"{dexterity / DIE:.0%}", f"A d20 of Dexterity {dexterity} or less."),
        Figure("Damage", str(blow_of(hero, weapon)), f"{weapon.name}: {weapon.damage} x {weapon.training} training."),
        Figure("Spells work", f"{intellect / DIE:.0%}", f"A d20 of Intellect {intellect} or less."),
        Figure(
            "A new power",
            counted(cost_to_learn(hero.stats.intellect), "lesson"),
            "To learn a spell or an ability: 10, less half of Intellect.",
        ),
        Figure("Strength", str(strength(hero.profile)), "Its worth in a fight, where the Drakorian Crusader is 100."),
    )


def progress(hero: Hero) -> str:
    return f"{hero.experience}" + f" / {experience_for(hero.level + 1)}" * (hero.level < MOST_LEVEL)


def _experience(hero: Hero) -> Figure:
    return Figure("Experience", progress(hero), f"{hero.name} is level {hero.level}. Battles bring experience.")


def _funds(label: str, left: int, help: str) -> Figure:
    return Figure(label, str(left), help, "bad" if left < 0 else "good" if left else "plain")


def _points(label: str, now: int, most: int, source: str, stat: int, level: int) -> Figure:
    help = f"{source} {stat}, and {stat // 2} for each of {counted(level - 1, 'level')} above the first."
    return Figure(label, str(most), help) if now == most else Figure(label, f"{now} / {most}", help, "bad")


def faults_of(hero: Hero) -> Iterator[str]:
    if hero.background is None:
        yield "It has no background; choose one."
    if hero.calling is None:
        yield "It has no class; choose one."
    for stat in Stat:
        value, before = hero.bought.of(stat), " before its bonus" * (hero.bought.of(stat) != hero.stats.of(stat))
        if not LEAST <= value <= MOST:
            mend = f"raise it to {LEAST}" if value < LEAST else f"lower it to {MOST}"
            yield f"{stat.title()} is {value}{before}, and a stat is bought from {LEAST} to {MOST}; {mend}."
    if (left := pool_left(hero.bought)) < 0:
        yield f"The stats cost {POOL - left} points, and there are {POOL}; lower one."
    if hero.lessons < 0:
        over = counted(-hero.lessons, "lesson")
        yield f"Its training takes {over} more than level {hero.level} brings; take some back, or raise the level."
    if hero.coin < 0:
        yield f"Its gear costs {-hero.coin} coin more than its purse holds; sell some, or raise the level."
    taught = {power.name for power in hero.market.studies(hero.calling)}
    if closed := [each.name for each in hero.learnt if each.name not in taught and not written_refusal(hero, each)]:
        yield f"Nobody teaches it {listed(closed, 'or')}; forget what its class cannot learn."
    yield from _gear_faults(hero)


def _gear_faults(hero: Hero) -> Iterator[str]:
    for weapon in hero.weapons:
        if lack := lack_for(hero.character, weapon):
            yield f"{weapon.name} needs {lack}; raise that, or sell it."
    if len(hero.weapons) > MOST_WEAPONS:
        yield f"It has {len(hero.weapons)} weapons, and can carry {MOST_WEAPONS}; sell the rest."
    for place, count in Counter(map(place_of, hero.character.armor)).items():
        if count > 1:
            yield f"It wears more than one {place}; sell the rest."
    if (count := sum(item.count for item in hero.items)) > MOST_ITEMS:
        yield f"It has {count} items, and a pack holds {MOST_ITEMS}; sell the rest."


def advice_for(hero: Hero) -> Iterator[str]:
    character = hero.character
    if not hero.in_camp and (left := pool_left(hero.bought)) > 0:
        yield f"{counted(left, 'stat point')} left to spend."
    if not hero.weapons and character.weapons[-1].training == 1:
        yield "It has no weapon but its hands."
    cards: tuple[Weapon | Power, ...] = (*hero.weapons, *character.powers)
    for card in cards:
        if not card.training:
            yield f"{card.name} cannot be used until it has a training point."
    for power in character.powers:
        if power.cost > character.most_mp:
            yield f"{power.name} costs {power.cost} magic, which is more than it has."
    if character.heavy_armor and (barred := barred_by_armor(character)):
        yield f"{character.heavy_armor.name} is heavy, which forbids {listed(barred)}."
