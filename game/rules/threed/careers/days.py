"""What time in camp does to a character: it heals, trains, forgets and grows older."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.english import counted
from game.rules.threed.careers.creation import age_refusal
from game.rules.threed.careers.growth import declined
from game.rules.threed.careers.learning import daily_hours, days_to_go, days_to_lapse, graduated, losing
from game.rules.threed.careers.person import Person
from game.rules.threed.careers.stock import Stock
from game.rules.threed.downtime import DAY, YEAR, refund, share_of_rest
from game.rules.threed.model import Points, Skill, rounded
from game.rules.threed.numbers import human_age

_LONGEST_REST = YEAR * DAY


class Passage(NamedTuple):
    person: Person
    news: tuple[str, ...]
    lapsed: tuple[Skill, ...]


def enlisted(person: Person) -> Person:
    """With a career. A sheet that holds more than it has earned starts with no debt."""
    if person.career:
        return person
    return person.with_career().with_experience(earned_lxp=person.experience.earned_lxp - min(0, person.free_lxp))


def rest(person: Person, hours: int) -> tuple[Person, int]:
    """Also how many of the hours it needed. A day of rest is reckoned whole, however it is broken up."""
    caps, maps, recovery = person.current.caps, person.maps, rounded(person.maps.vigor, 10)
    done, limit, spent = person.career_so_far.rest_hours, person.career_so_far.rest_limit, 0
    while spent < hours and caps != maps:
        limit = limit if done else caps.vigor
        had, need = _share(recovery, done, limit), max(maps.less(caps))
        until = min(DAY, done + hours - spent)
        if _share(recovery, until, limit) - had >= need:
            until = next(hour for hour in range(done + 1, until + 1) if _share(recovery, hour, limit) - had >= need)
        gain = _share(recovery, until, limit) - had
        caps = Points(*(min(own + gain, most) for own, most in zip(caps, maps, strict=True)))
        spent, done = spent + until - done, until % DAY
    done *= caps != maps
    return person.with_caps(caps).with_career(rest_hours=done, rest_limit=limit * bool(done)), spent


def _share(recovery: int, hours: int, limit: int) -> int:
    """Under 4 Vigor would heal nothing for ever, so a whole day gives at least a point."""
    return max(share_of_rest(recovery, hours, limit), hours // DAY)


def hours_to_heal(person: Person) -> int:
    return rest(person, _LONGEST_REST)[1]


def hours_to_finish(person: Person, clock: int) -> int:
    """Its training, which waits for its wounds. `clock` is the camp's hours so far."""
    if not person.career_so_far.training:
        return 0
    return (_first_day_of_work(clock, hours_to_heal(person)) + days_to_go(person)) * DAY - clock


def _first_day_of_work(clock: int, resting: int) -> int:
    return -(-(clock + resting) // DAY) if resting else clock // DAY


def passed(person: Person, clock: int, hours: int, stock: Stock) -> Passage:
    """All but rest is counted in the midnights that go by."""
    before, today, last = person, clock // DAY, (clock + hours) // DAY
    person, resting = rest(enlisted(person), hours)
    news = [f"{person.name} {_mending(before, person)}."] * (person.current.caps != before.current.caps)
    lapsed: list[Skill] = []

    def idle(days: int) -> None:
        nonlocal person
        going = [skill for skill in person.learned if (days_to_lapse(person, skill) or days + 1) <= days]
        earlier = dict(person.career_so_far.unused)
        unused = {s.name: earlier.get(s.name, 0) + days for s in person.learned if days_to_lapse(person, s)}
        person = person.with_career(unused=tuple(sorted(unused.items()))) if days else person
        for skill in going:
            person = losing(person, skill, "lapsed")
            lapsed.append(skill)
            news.append(f"{person.name} has forgotten {skill.name}, and has {refund(skill, 'lapsed')} LXPs back.")

    worked = min(days_to_go(person), max(0, last - _first_day_of_work(clock, resting)))
    is_over, done = worked == days_to_go(person), worked * daily_hours(person)
    idle(last - today)
    if worked and (training := person.career_so_far.training):
        training = replace(training, hours=max(0, training.hours - done), days=training.days + worked)
        person, told = graduated(person, training, stock) if is_over else (person.with_career(training=training), ())
        news += told
    older = _older(person, last - today)
    return Passage(older, (*news, *_birthday(person, older)), tuple(lapsed))


def _mending(before: Person, after: Person) -> str:
    return f"recovers {after.current.caps.less(before.current.caps)}" if after.is_hurt else "is healed"


def _older(person: Person, days: int) -> Person:
    years, days = divmod(person.career_so_far.days + days, YEAR)
    if years and not age_refusal(person, person.real_age + years):
        real_age = person.real_age + years
        age = human_age(real_age, person.span) if person.culture else person.character.age + years
        person = replace(person, real_age=real_age).with_body(age=age)
    return declined(person.with_career(days=days))


def _birthday(before: Person, after: Person) -> list[str]:
    lost, gained = before.maps.less(after.maps), after.free_axp - max(0, before.free_axp)
    turns = [f"{after.name} turns {after.real_age}."] * (after.real_age != before.real_age)
    return [
        *turns,
        *[f"{after.name} has {counted(gained, 'age point')} more to place."] * (gained > 0),
        *[f"Age takes {lost} from {after.name}."] * any(lost),
    ]
