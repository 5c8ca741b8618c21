"""Rolling a character, and settling its culture, age and build."""

from itertools import count
from random import Random

from msgspec.structs import replace

from game.engine.dice import mix
from game.engine.mechanics.chance import Roller
from game.engine.showing.looks import LOOKS
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.stock import Stock
from game.rules.threed.model import Culture, Points, Skill, rounded
from game.rules.threed.numbers import human_age
from game.rules.threed.record import ROLLS, Creation, summed_maps, within_limits
from game.rules.threed.sheet.body import OLDEST, flesh_ends
from game.rules.threed.sheet.fields import MOST_YEARS

PLAIN_LOOK = "duelist"
MOST_LXP = 50
PURSE = 300
CHILDHOOD = 12
"""The Human Age before which nobody trains."""


def roller(*seed: int | str) -> Roller:
    throws = count()
    return lambda sides, why: mix(*seed, next(throws)) % sides + 1


def roller_of(chance: Random) -> Roller:
    return lambda sides, why: chance.randint(1, sides)


def percentile(roll: Roller, discard: int = 0) -> int:
    """Two d10, whose 10 reads as 0, and 00 as 100. A score of `discard` or more is thrown out."""
    while True:
        score = 10 * (roll(10, "the tens") % 10) + roll(10, "the ones") % 10 or 100
        if not discard or score < discard:
            return score


def rolled(person: Person, roll: Roller) -> Person:
    discard = person.creation.discard if person.creation else 0
    creation = Creation(tuple(percentile(roll, discard) for _ in range(ROLLS)), discard)
    experience = person.experience
    person = person.with_experience(axp=sum(experience.age_points), aptitude_lxp=sum(experience.life_points))
    return resummed(replace(person, creation=creation))


def discarding(person: Person, least: int, roll: Roller) -> Person:
    """Only the scores that are thrown out are rolled again."""
    rolls = person.creation.rolls if person.creation else ()
    kept = tuple(percentile(roll, least) if 0 < least <= score else score for score in rolls)
    return following(person, replace(person, creation=Creation(kept, least)))


def swapped(person: Person, one: int, other: int) -> Person:
    """Any pairing, and any assigning of the pairs, is a few swaps away."""
    assert person.creation is not None
    rolls = list(person.creation.rolls)
    rolls[one], rolls[other] = rolls[other], rolls[one]
    return following(person, replace(person, creation=person.creation._replace(rolls=tuple(rolls))))


def summed(person: Person) -> Points:
    return summed_maps(person.creation or Creation(), person.experience, person.culture)


def resummed(person: Person) -> Person:
    return person.with_maps(summed(person))


def following(before: Person, after: Person) -> Person:
    """With maximums that move as their parts have. So a number that was edited by hand keeps its difference."""
    if after.is_rolled:
        shift = summed(before).less(summed(after))
    else:
        old, new = before.experience, after.experience
        shift = old.age_points.less(new.age_points).less(new.life_points.less(old.life_points))
    return after.with_maps(within_limits(before.maps.less(shift), after.culture))


def real_age_of(age: int, span: int) -> int:
    """The years that come nearest to a Human Age, and to at least 1."""
    years = max(1, rounded(age * span, 100))
    return min(MOST_YEARS, years + (human_age(years, span) < 1))


def age_refusal(person: Person, real_age: int) -> str:
    if real_age > MOST_YEARS or not 1 <= human_age(real_age, person.span) <= OLDEST:
        least, most = real_age_of(1, person.span), min(MOST_YEARS, OLDEST * person.span // 100)
        return f"Human Age runs from 1 to {OLDEST}; give from {least} to {most} years"
    return ""


def aged(person: Person, real_age: int) -> Person:
    """For a character in the making. Age points that it is no longer owed, or no longer owes, are taken back."""
    older = replace(person, real_age=real_age).with_body(age=human_age(real_age, person.span))
    if not person.is_rolled:
        return older.with_experience(axp=older.age_points - person.free_axp)
    if person.career:
        return older
    due, placed = older.age_points, list(person.experience.age_points)
    while sum(placed) > max(due, 0):
        placed[placed.index(max(placed))] -= 1
    while sum(placed) < min(due, 0):
        placed[placed.index(min(placed))] += 1
    return following(person, older.with_experience(age_points=Points(*placed), axp=sum(placed)))


def flesh_range(person: Person) -> tuple[int, int] | None:
    ends = person.culture and flesh_ends(person.culture, person.gender)
    return (min(ends), max(ends)) if ends else None


def gendered(person: Person, gender: str) -> Person:
    person = replace(person, gender=gender)
    return person.with_body(body_flesh=_within(person.character.body_flesh, flesh_range(person)))


def born(person: Person, culture: Culture, stock: Stock) -> Person:
    """At the same Human Age, and with a build that lies as far along the new culture's ranges as it did the old."""
    character, old, changed = person.character, person.culture, person
    for skill in (skill for skill in character.skills if skill not in person.learned):
        changed = changed.without(skill)
    changed = changed.with_body(
        culture=culture,
        look=look_of(culture) or (PLAIN_LOOK if character.look == look_of(old) else character.look),
        height=_moved(character.height, old.height if old else None, culture.height, 1),
        weight=_moved(character.weight, old.weight if old else None, culture.weight, 10),
    )
    refund = sum(skill.lxp for skill in person.learned if skill.name in culture.skills)
    for inborn in (stock.named(Skill, name) for name in culture.skills if not changed.has(name)):
        changed = changed.holding(inborn) if inborn else changed
    changed = following(person, changed.with_experience(skill_lxp=person.experience.skill_lxp - refund))
    real_age = real_age_of(character.age, culture.age_span)
    changed = changed.with_experience(axp=changed.age_points - person.free_axp) if not person.is_rolled else changed
    return aged(gendered(changed, person.gender), real_age)


def look_of(culture: Culture | None) -> str | None:
    """For one that has a figure of its own."""
    name = culture.name.casefold() if culture else ""
    return "drake" if name == "dragon" else name if name in LOOKS else None


def _moved(value: int, old: tuple[int, int] | None, new: tuple[int, int], step: int) -> int:
    if old and old[1] > old[0]:
        value = step * rounded(new[0] + rounded((value - old[0]) * (new[1] - new[0]), old[1] - old[0]), step)
    return _within(value, new)


def _within(value: int, ends: tuple[int, int] | None) -> int:
    return max(ends[0], min(value, ends[1])) if ends else value


def months_spare(person: Person) -> int:
    """Of its life since childhood, less its professions' training."""
    grown = max(0, 12 * person.real_age - rounded(12 * CHILDHOOD * person.span, 100))
    return grown - sum(profession.months for profession in person.character.professions)


def coin_spare(person: Person) -> int:
    return PURSE - sum(card.cost * card.count for card in person.character.gear)
