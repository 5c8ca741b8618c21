"""Opens a sheet as a `Person`, and writes back only what has changed."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.problems import InputError, Problem, raise_errors
from game.engine.reading.current import CURRENT, Values, without_empty
from game.engine.reading.drafts import Draft
from game.engine.reading.sheets import listed_cards
from game.engine.reading.tables import Table, tidy
from game.engine.ruleset import Shelf
from game.rules.threed.careers.card_lists import with_cards
from game.rules.threed.careers.person import HUMAN_SPAN, Person
from game.rules.threed.components import Kit
from game.rules.threed.gear import holdings
from game.rules.threed.model import POUND, Aptitude, Character, rounded
from game.rules.threed.numbers import human_age
from game.rules.threed.record import Experience, Record
from game.rules.threed.sheet import read_sheet
from game.rules.threed.sheet.account import Workings
from game.rules.threed.sheet.characters import BAGGAGE
from game.rules.threed.sheet.current import Current, current_values, read_current
from game.rules.threed.sheet.fields import MOST_YEARS, YEARS, name_key
from game.rules.threed.sheet.keys import KIND_OF_KEY, SHEET_SPELLINGS, WORKED_OUT
from game.rules.threed.sheet.record import read_record, record_values
from game.rules.threed.sheet.signs import as_read


class Sheet(NamedTuple):
    draft: Draft
    shelf: Shelf
    person: Person

    def written(self, person: Person) -> str:
        """Raises InputError if it would not read, as when one of its own cards needs another that is to go."""
        old, new = dict(_values(self.person, self.draft)), dict(_values(person, self.draft))
        changed = {key: value for key, value in new.items() if value != old.get(key)}
        if changed.keys() & {"age", "real_age", "culture", "gender"}:
            changed |= _settled(person, self.draft)
        if changed.keys() & {"creation", "career"}:
            changed["experience"] = new["experience"]
        draft = with_cards(self.draft, self.person, person, self.shelf)
        text = draft.with_values(**{key: changed[key] for key in new if key in changed and key != "culture"}).text
        open_person(text, self.shelf)
        return text


@lru_cache(maxsize=64)
def open_person(text: str, shelf: Shelf) -> Sheet:
    """Raises InputError."""
    reading = read_sheet(text, shelf)
    raise_errors(reading.problems)
    if reading.profile is None:
        raise InputError(Problem("this sheet gives no character; check it"))
    character = next(each for each in reading.profile.components if isinstance(each, Character))
    draft = Draft(text, SHEET_SPELLINGS, as_read)
    table = draft.table.reporting_to([])
    creation, experience, career = read_record(table, character)
    written = {name_key(card.entry.text("name") or "") for card in listed_cards(table, KIND_OF_KEY) if card.is_written}
    written |= {name_key(BAGGAGE)} if "carried_weight" in table else set()
    span = character.culture.age_span if character.culture else HUMAN_SPAN
    person = Person(
        character=character,
        current=read_current(table, character),
        real_age=table.whole("real_age", 1, MOST_YEARS, YEARS) or max(1, rounded(character.age * span, 100)),
        gender=table.prose("gender"),
        creation=creation,
        experience=experience,
        career=career,
        written=frozenset(card.name for card in character.gear if name_key(card.name) in written),
    )
    return Sheet(draft, shelf, replace(person, experience=_reckoned(person, table)))


def _reckoned(person: Person, sheet: Table) -> Experience:
    """The totals as the rest of the sheet bears them out. Points that were written by hand have their age in them."""
    given, training = person.experience, person.career_so_far.training
    is_new = person.is_rolled and not person.career
    skills = max(
        sum(skill.lxp for skill in person.learned) + (training.paid if training else 0), given.skill_lxp * (not is_new)
    )
    aptitudes = max(sum(given.life_points), given.aptitude_lxp * (not is_new))
    axp = sum(given.age_points) if person.is_rolled else person.age_points
    if person.career and isinstance(totals := sheet.raw("experience"), dict) and any("axp" in tidy(k) for k in totals):
        axp = given.axp
    earned = given.earned_lxp if "experience" in sheet else skills
    return replace(given, axp=axp, earned_lxp=earned, skill_lxp=skills, aptitude_lxp=aptitudes)


def _values(person: Person, draft: Draft) -> Iterator[tuple[str, object]]:
    """By the sheet's keys. What follows from the others is given only where the sheet has a line for it."""
    character, table = person.character, draft.table
    yield from {
        "name": character.name,
        "look": character.look,
        "culture": character.culture,
        "gender": person.gender or None,
        **{each.value: character.maps.of(each) for each in Aptitude},
        "age": character.age,
        "real_age": person.real_age,
        "height": character.height,
        "weight": _pounds(character.weight),
        "body_flesh": character.body_flesh,
    }.items()
    if "carried_weight" in table:
        has_baggage = any(item.name == BAGGAGE for item in character.items)
        yield "carried_weight", _pounds(holdings(character, Kit()).carried) if has_baggage else None
    if given := [key for key in WORKED_OUT if key in table]:
        numbers = Workings(character).numbers()
        yield from ((key, _pounds(rounded(numbers[key] * POUND))) for key in given)
    yield from record_values(Record(person.creation, person.experience, person.career)).items()
    is_fresh = person.current == Current(character.maps)
    yield CURRENT, None if is_fresh else _current(person)


def _current(person: Person) -> Values:
    values = without_empty(current_values(person.character, person.current))
    full = {each.value for each in Aptitude if person.current.caps.of(each) == person.maps.of(each)}
    return {key: value for key, value in values.items() if key not in full}


def _settled(person: Person, draft: Draft) -> dict[str, object]:
    """What a sheet may leave to its culture and gender is written down once those change, and its ages must agree."""
    values, table = dict(_values(person, draft)), draft.table
    # A short life has no whole year for some Human Ages.
    agrees = person.culture is None or human_age(person.real_age, person.span) == person.character.age
    needs_real = agrees and ("real_age" in table or person.real_age != person.character.age)
    ages = {"real_age": person.real_age if needs_real else None}
    ages["age"] = person.character.age if not needs_real or person.culture is None or "age" in table else None
    return {key: values[key] for key in ("height", "weight", "body_flesh") if key not in table} | ages


def _pounds(weight: int) -> float:
    return weight / POUND if weight % POUND else weight // POUND
