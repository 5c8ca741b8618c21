"""The builder's page for who a character is."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.engine.problems import InputError, Problem
from game.engine.reading.tables import tidy
from game.engine.showing.forms import Change, Choice, Control, Page, Pick, Stepper, Typed
from game.engine.showing.looks import LOOKS
from game.rules.threed.careers import creation
from game.rules.threed.careers.controls import Desk, typed_number
from game.rules.threed.model import POUND, Aptitude, Culture
from game.rules.threed.numbers import human_age
from game.rules.threed.sheet.fields import MOST_INCHES, MOST_POUNDS, MOST_YEARS
from game.rules.threed.sheet.origins import MOST_FLESH
from game.rules.threed.wording import pounds

GENDERS = ("female", "male", "other")
_LONGEST_NAME = 80


def origin_page(desk: Desk[str]) -> Page[str]:
    person, culture, stock = desk.person, desk.person.culture, desk.stock

    def name(typed: str) -> Change[str]:
        if not 0 < len(words := " ".join(typed.split())) <= _LONGEST_NAME:
            raise InputError(Problem(f"a name has from 1 to {_LONGEST_NAME} characters; type one that does"))
        return desk.change(lambda: person.with_body(name=words))

    def real_age(typed: str) -> Change[str]:
        years = typed_number(typed, "Real age", MOST_YEARS)
        if refusal := creation.age_refusal(person, years):
            raise InputError(Problem(refusal))
        return desk.change(lambda: creation.aged(person, years))

    own, look = person.gender, person.character.look
    looks = (desk.choice(each.title(), partial(person.with_body, look=each), is_on=each == look) for each in LOOKS)
    genders = (desk.choice(g.title(), partial(creation.gendered, person, g), is_on=g == tidy(own)) for g in GENDERS)
    cultures = (
        desk.offer(
            card, partial(creation.born, person, card, stock), "", _culture_detail(card, card in stock.monstrous)
        )
        for card in stock.of(Culture)
    )
    cultures = (replace(each, is_on=bool(culture and each.label == culture.name)) for each in cultures)
    controls: tuple[Control[str], ...] = (
        Typed("Name", person.name, name),
        Pick("Look", look.title(), tuple(looks), "Its figure on the board."),
        Pick("Culture", culture.name if culture else "None", tuple(cultures), "It gives bonuses, limits and a build."),
        Pick("Gender", own.title() or "Not given", tuple(genders), "It picks the culture's range of Body Flesh."),
        Typed("Real age", str(person.real_age), real_age, f"of {person.span} years", "The years that it has lived."),
        _human_age(desk),
        *_build(desk),
    )
    return Page("Origin", controls, "A culture sets the ranges. Youth, height and leanness all add to Movement.")


def _culture_detail(card: Culture, is_monstrous: bool) -> str:
    return "monster, " * is_monstrous + " ".join(f"{each[0].upper()}{card.bonuses.of(each):+}" for each in Aptitude)


def _human_age(desk: Desk[str]) -> Stepper[str]:
    person, age = desk.person, desk.person.character.age

    def step(way: int) -> Choice[str]:
        years = creation.real_age_of(age + way, person.span)
        if human_age(years, person.span) == age:  # a short life has no year for each Human Age
            years = person.real_age + way
        return desk.choice(f"{way:+}", lambda: creation.aged(person, years), creation.age_refusal(person, years))

    help = "Each year of it up to the peak gives an age point, and each year after that takes one."
    return Stepper("Human Age", str(age), step(-1), step(1), f"peak at {person.peak}", help)


def _build(desk: Desk[str]) -> Iterator[Stepper[str]]:
    person, culture = desk.person, desk.person.culture

    def stepper(field: str, ends: tuple[int, int], step: int, shown: Callable[[int], str], help: str) -> Stepper[str]:
        value, (least, most) = getattr(person.character, field), ends
        span = f"{shown(least)} to {shown(most)}"

        def choice(way: int, is_at_end: bool) -> Choice[str]:
            edit = partial(person.with_body, **{field: max(least, min(value + way * step, most))})
            return desk.choice(f"{way:+}", edit, f"it runs from {span}; choose another culture for more" * is_at_end)

        less, more = choice(-1, value <= least), choice(1, value >= most)
        return Stepper(field.replace("_", " ").title(), shown(value), less, more, span * bool(culture), help)

    heights, weights = (culture.height, culture.weight) if culture else ((1, MOST_INCHES), (POUND, MOST_POUNDS * POUND))
    yield stepper("height", heights, 1, "{} in".format, "A longer stride adds to Movement, and eases a load.")
    yield stepper("weight", weights, 5 * POUND, lambda n: f"{pounds(n)} lb", "Each 10 lb is a point of Movement Force.")
    flesh = creation.flesh_range(person) or (0, MOST_FLESH)
    yield stepper("body_flesh", flesh, 1, "{}%".format, "It adds to Toughness, and takes from Initiative and Movement.")
