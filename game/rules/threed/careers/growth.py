"""Placing the points that age and life give, and giving up those that old age takes."""

from collections.abc import Callable
from typing import Literal

from game.rules.threed.careers.creation import following
from game.rules.threed.careers.person import Person
from game.rules.threed.model import Aptitude
from game.rules.threed.record import within_limits

Source = Literal["age", "life"]


def free(person: Person, source: Source) -> int:
    return person.free_axp if source == "age" else person.free_lxp


def placed(person: Person, source: Source, aptitude: Aptitude) -> int:
    return (person.experience.age_points if source == "age" else person.experience.life_points).of(aptitude)


def with_points(person: Person, source: Source, aptitude: Aptitude, amount: int) -> Person:
    held = person.experience
    if source == "age":
        after = person.with_experience(age_points=held.age_points.plus(aptitude, amount), axp=held.axp + amount)
    else:
        points = held.life_points.plus(aptitude, amount)
        after = person.with_experience(life_points=points, aptitude_lxp=held.aptitude_lxp + amount)
    if person.career:  # what a limit wasted at its making is no cushion against old age
        return after.with_maps(within_limits(person.maps.plus(aptitude, amount), person.culture))
    return following(person, after)


def raising_refusal(person: Person, source: Source, aptitude: Aptitude, amount: int) -> str:
    if (left := free(person, source)) < amount:
        mend = "more come with the years, up to the peak" if source == "age" else "more come with battles"
        return f"{max(0, left)} {source} points are left; {mend if person.career else 'take some back from elsewhere'}"
    if source == "life" and person.aptitude_room < amount:
        return f"{person.experience.skill_percent}% of its LXPs are for skills only; spend these on a skill"
    most = within_limits(person.maps.plus(aptitude, amount), person.culture).of(aptitude)
    if most < person.maps.of(aptitude) + amount:
        return f"its culture limits {aptitude.title()} to {most}; raise another aptitude"
    return ""


def lowering_refusal(person: Person, source: Source, aptitude: Aptitude, amount: int) -> str:
    """In the making, points that were placed may be taken back, and those that old age is owed may be given up."""
    own = placed(person, source, aptitude)
    if own < amount and not (source == "age" and -person.free_axp >= amount):
        return f"{aptitude.title()} has {max(0, own)} {source} points to take back; choose another aptitude"
    if person.maps.of(aptitude) <= amount:
        return f"{aptitude.title()} cannot go below 1; choose another aptitude"
    return ""


def spread(person: Person, source: Source, pick: Callable[[list[Aptitude]], Aptitude] | None = None) -> Person:
    """All that are left, a point at a time, and by default evenly."""
    while left := max(free(person, source), 0) if source == "life" else free(person, source):
        step, refusal = (1, raising_refusal) if left > 0 else (-1, lowering_refusal)
        able = [each for each in Aptitude if not refusal(person, source, each, 1)]
        if not able:
            break
        able.sort(key=lambda each: step * placed(person, source, each))
        person = with_points(person, source, pick(able) if pick else able[0], step)
    return person


def declining(person: Person) -> Aptitude:
    """The one that its player has chosen, while that has a point to spare, and otherwise the highest."""
    chosen = person.career_so_far.declines
    return chosen if chosen and person.maps.of(chosen) > 1 else max(Aptitude, key=person.maps.of)


def declined(person: Person) -> Person:
    """With every point that it owes to old age given up."""
    for _ in range(-person.free_axp):
        person = with_points(person, "age", declining(person), -1)
    return person
