"""The builder's pages for who a character is, and for its dice."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.engine.forms import Change, Choice, Control, Page, Pick, Row, Stepper, Typed
from game.engine.looks import LOOKS
from game.engine.problems import InputError, Problem
from game.engine.tables import tidy
from game.rules.threed.careers import creation
from game.rules.threed.careers.controls import USES, Desk
from game.rules.threed.model import POUND, Aptitude, Culture
from game.rules.threed.numbers import human_age
from game.rules.threed.sheet.fields import MOST_INCHES, MOST_POINTS, MOST_POUNDS, MOST_YEARS
from game.rules.threed.sheet.origins import MOST_FLESH
from game.rules.threed.sheet.record import within_limits
from game.rules.threed.wording import pounds

GENDERS = ("female", "male", "other")
_DISCARDS = (0, 90, 75, 50)
_LONGEST_NAME = 80


def origin_page(desk: Desk[str]) -> Page[str]:
    person, culture, stock = desk.person, desk.person.culture, desk.stock

    def name(typed: str) -> Change[str]:
        if not 0 < len(words := " ".join(typed.split())) <= _LONGEST_NAME:
            raise InputError(Problem(f"a name has from 1 to {_LONGEST_NAME} characters; type one that does"))
        return desk.change(lambda: person.with_body(name=words))

    def real_age(typed: str) -> Change[str]:
        years = _number(typed, "Real age", MOST_YEARS)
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


def _number(typed: str, what: str, most: int) -> int:
    found = re.fullmatch(r"\s*\+?([0-9]{1,9})\s*[a-zA-Z.]*\s*", typed)
    if not found or not 1 <= int(found[1]) <= most:
        raise InputError(Problem(f"{what} cannot be '{typed[:20]}'; type a whole number from 1 to {most}"))
    return int(found[1])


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


def dice_page(desk: Desk[str]) -> Page[str]:
    person = desk.person

    def roll() -> Change[str]:
        thrown = creation.rolled(person, creation.roller(desk.seed, desk.sheet.draft.text))
        scores = ", ".join(map(str, thrown.creation.rolls if thrown.creation else ()))
        return desk.change(lambda: Change(thrown, (f"Rolled {scores}.",)))

    refusal = "a veteran keeps the dice that it was born with; begin a new character" * bool(person.career)
    buttons = [Choice("Roll again" if person.is_rolled else "Roll", roll, refusal, help="Eight percentile rolls.")]
    if not (person.creation and person.creation.rolls):
        note = "These points were written by hand. Roll to make them by the rules."
        return Page("Dice", (Row("Eight scores", "none", tuple(buttons)), *(_typed(desk, a) for a in Aptitude)), note)
    if creation.summed(person) != person.maps:
        buttons.append(desk.choice("Add up again", lambda: creation.resummed(person)))
    rolls = person.creation.rolls
    controls: tuple[Control[str], ...] = (
        Row("Eight scores", f"{sum(rolls)} in all", tuple(buttons), "They come to 404 on average."),
        _discards(desk, person.creation.discard),
        *(_die(desk, rolls, place) for place in range(len(rolls))),
    )
    return Page("Dice", controls, "Each aptitude is a pair of scores. Open a score to swap it with another.")


def _typed(desk: Desk[str], aptitude: Aptitude) -> Typed[str]:
    person, maps = desk.person, desk.person.maps
    most = within_limits(maps.plus(aptitude, MOST_POINTS), person.culture).of(aptitude)

    def enter(typed: str) -> Change[str]:
        points = _number(typed, aptitude.title(), most)
        return desk.change(lambda: person.with_maps(maps.plus(aptitude, points - maps.of(aptitude))))

    return Typed(
        aptitude.title(), str(maps.of(aptitude)), enter, f"up to {most}" * (most < MOST_POINTS), USES[aptitude]
    )


def _discards(desk: Desk[str], chosen: int) -> Pick[str]:
    def label(least: int) -> str:
        return f"{least} and over" if least else "None"

    def choice(least: int) -> Choice[str]:
        roll = creation.roller(desk.seed, desk.sheet.draft.text, least)
        return desk.choice(label(least), lambda: creation.discarding(desk.person, least, roll), is_on=least == chosen)

    help = "High scores are rolled again, which leaves a character more room to grow."
    return Pick("Throw out", label(chosen), tuple(map(choice, _DISCARDS)), help)


def _die(desk: Desk[str], rolls: tuple[int, ...], place: int) -> Pick[str]:
    person, aptitudes = desk.person, list(Aptitude)
    own, bonus = aptitudes[place // 2], person.culture.bonuses.of(aptitudes[place // 2]) if person.culture else 0

    def swap(other: int) -> Choice[str]:
        label = f"{rolls[other]}, {aptitudes[other // 2].title()}'s {('first', 'second')[other % 2]}"
        take = partial(desk.change, lambda: creation.swapped(person, place, other))
        return Choice(label, take, detail=f"{own.title()} {rolls[other] - rolls[place]:+}")

    held = person.experience
    parts = f"{rolls[place & ~1]} + {rolls[place | 1]} + culture {bonus} + age {held.age_points.of(own)}"
    help = f"{own.title()} {person.maps.of(own)} = {parts} + life {held.life_points.of(own)}, within any limit."
    others = tuple(swap(other) for other in range(len(rolls)) if other // 2 != place // 2)
    return Pick(f"{own.title()}, {('first', 'second')[place % 2]}", str(rolls[place]), others, f"{help} {USES[own]}")
