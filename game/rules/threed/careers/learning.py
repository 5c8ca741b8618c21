"""Professions and skills: who may take them up, what that costs, and what comes back when they are given up."""

from math import ceil
from typing import Literal

from msgspec.structs import replace

from game.engine.english import listed
from game.engine.mechanics.chance import Roller, roll_chance
from game.engine.showing.forms import Change
from game.rules.threed.careers.creation import CHILDHOOD, months_spare
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.stock import Stock
from game.rules.threed.downtime import MONTH, months_to_learn, refund
from game.rules.threed.durations import months_text
from game.rules.threed.model import Aptitude, Category, Profession, Skill
from game.rules.threed.record import Training
from game.rules.threed.sheet.fitness import closed

WORKING_DAY, LEAST_WORK = 10, 2
"""Hours. Each skill that is practised takes one of them from training."""
TEACHER_FEE = 5
"""Coin, for each month of training that is still to do."""
MOST_CARDS = 60
"""In one of a sheet's lists."""


def points_refusal(person: Person, card: Skill | Profession) -> str:
    for each in (each for each in Aptitude if person.maps.of(each) < card.requires.of(each)):
        return f"{card.name} needs {card.requires.of(each)} {each.title()}, not {person.maps.of(each)}; raise it"
    return ""


def _shut(skill: Skill, professions: tuple[Profession, ...]) -> list[Category]:
    """A higher type of skill needs a profession even in the categories that are otherwise open to all."""
    if not skill.builds_on:
        return closed(skill, professions)
    return [each for each in skill.categories if not any(each in held.categories for held in professions)]


def category_refusal(person: Person, skill: Skill) -> str:
    shut = listed(each.title() for each in _shut(skill, person.character.professions))
    return shut and f"{skill.name} needs {shut} training; take up a profession that opens it"


def misfits(person: Person) -> list[str]:
    """Why it could not take up each card that it holds, for lack of points or of a profession."""
    cards: list[Profession | Skill] = [*person.character.professions, *person.learned]
    unfit = [*(points_refusal(person, card) for card in cards), *(category_refusal(person, s) for s in person.learned)]
    return [*filter(None, unfit)]


def lesser_of(person: Person, skill: Skill) -> Skill | None:
    """The one that could be traded in for it."""
    return next((each for each in person.learned if each.name == skill.builds_on), None)


def price(skill: Skill, traded: Skill | None) -> int:
    return skill.lxp - (refund(traded, "upgraded") if traded else 0)


def skill_refusal(person: Person, skill: Skill, traded: Skill | None = None) -> str:
    if skill.builds_on and not person.has(skill.builds_on):
        return f"{skill.name} builds on {skill.builds_on}; learn that first"
    if refusal := category_refusal(person, skill) or points_refusal(person, skill):
        return refusal
    if (cost := price(skill, traded)) > max(0, person.free_lxp):
        mend = "win more in battle, or unlearn a skill" if person.career else "grant more, or take some back"
        return f"{skill.name} costs {cost} LXPs, and {max(0, person.free_lxp)} are left; {mend}"
    return f"a sheet lists at most {MOST_CARDS} skills; give one up" * (len(person.learned) >= MOST_CARDS)


def years_refusal(person: Person, profession: Profession) -> str:
    if (short := profession.months - months_spare(person)) > 0 and profession.months:
        fault = f"{profession.name} takes {months_text(profession.months)}, from a Human Age of {CHILDHOOD}"
        return f"{fault}; be {months_text(short)} older"
    return ""


def spending(person: Person, lxp: int) -> Person:
    return person.with_experience(skill_lxp=max(0, person.experience.skill_lxp + lxp))


def knowing(person: Person, skill: Skill, traded: Skill | None = None) -> Person:
    """At once, as a character in the making does."""
    return spending((person.without(traded) if traded else person).holding(skill), price(skill, traded))


def losing(person: Person, skill: Skill, how: Literal["upgraded", "unlearned", "lapsed"]) -> Person:
    return spending(person.without(skill), -refund(skill, how))


def closing(person: Person, profession: Profession) -> list[Skill]:
    """The skills that only this profession opens."""
    held, others = person.character.professions, person.without(profession).character.professions
    return [skill for skill in person.learned if _shut(skill, others) and not _shut(skill, held)]


def leaving(person: Person, profession: Profession) -> Person:
    for skill in closing(person, profession):
        person = losing(person, skill, "lapsed")
    return person.without(profession)


def daily_hours(person: Person) -> int:
    return max(LEAST_WORK, WORKING_DAY - len(person.career_so_far.practises))


def days_to_go(person: Person) -> int:
    training = person.career_so_far.training
    return max(1, ceil(training.hours / daily_hours(person))) if training else 0


def apprenticed(person: Person, profession: Profession) -> Person:
    if not profession.months:
        return person.holding(profession)
    return person.with_career(
        training=Training(profession=profession.name, hours=profession.months * MONTH * WORKING_DAY)
    )


def studying(person: Person, skill: Skill, traded: Skill | None, roll: Roller) -> Change[Person]:
    """The LXPs are paid now, and the skill that is traded in serves until the training is over."""
    if not skill.lore_months:
        return Change(knowing(person, skill, traded), (f"{person.name} has learned {skill.name}.",))
    check, desire = roll_chance(roll, "the Desire check"), person.current.caps.desire
    margin, paid = desire - check.total, max(0, price(skill, traded))
    hours = ceil(months_to_learn(skill, margin) * MONTH * WORKING_DAY)
    training = Training(skill=skill.name, hours=hours, paid=paid, replaces=traded.name if traded else "")
    result = (
        f"made by {margin}, so it is learned {margin}% faster" if margin >= 0 else "failed, so it takes its full time"
    )
    news = f"{person.name} begins {skill.name}. Desire {desire}: {check}, {result}."
    return Change(spending(person, paid).with_career(training=training), (news,))


def teacher_fee(training: Training) -> int:
    return ceil(TEACHER_FEE * training.hours / (MONTH * WORKING_DAY))


def taught(person: Person, training: Training) -> Person:
    """A teacher saves a third of the hours that are left."""
    return person.with_career(training=replace(training, hours=training.hours - training.hours // 3, taught=True))


def quitting(person: Person) -> Person:
    """Half of what was paid comes back, as for a skill unlearned. So a Desire check is not rolled again for free."""
    training = person.career_so_far.training
    return spending(person, -(training.paid // 2) if training else 0).with_career(training=None)


def graduated(person: Person, training: Training, stock: Stock) -> Change[Person]:
    """A new skill is practised until its player says otherwise."""
    person = spending(person, -training.paid).with_career(training=None)
    if profession := stock.named(Profession, training.profession) if training.profession else None:
        return Change(person.holding(profession), (f"{person.name} has finished training as {profession.name}.",))
    skill = stock.named(Skill, training.skill) if training.skill else None
    if skill is None or person.has(skill.name):
        return Change(person, (f"{person.name} has no {training.name} to learn, and has the LXPs back.",))
    traded = next((each for each in person.learned if each.name == training.replaces), None)
    person = knowing(person, skill, traded)
    learned_in = tuple(sorted((dict(person.career_so_far.learned_in) | {skill.name: training.days}).items()))
    person = person.with_career(learned_in=learned_in, practises=(*person.career_so_far.practises, skill.name))
    return Change(
        person, (f"{person.name} has learned {skill.name}{f', in place of {traded.name}' if traded else ''}.",)
    )


def days_to_lapse(person: Person, skill: Skill) -> int | None:
    """It lasts unused for as long as it took to learn. None if it is in no danger."""
    career = person.career_so_far
    span = dict(career.learned_in).get(skill.name, skill.lore_months * MONTH)
    if not span or skill.name in career.practises or (career.training and career.training.replaces == skill.name):
        return None
    return max(1, span - dict(career.unused).get(skill.name, 0))


def practising(person: Person, skill: Skill, is_on: bool) -> Person:
    others = set(person.career_so_far.practises) - {skill.name}
    names = others | {skill.name} if is_on else others
    return person.with_career(practises=tuple(each.name for each in person.character.skills if each.name in names))
